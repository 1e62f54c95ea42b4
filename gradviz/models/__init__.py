"""The models, by the name that the command line uses."""

from gradviz.core.model import Model
from gradviz.core.spec import Spec
from gradviz.models.linear import LinearRegression, LogisticRegression, PoissonRegression
from gradviz.models.local import LocalRegression
from gradviz.models.network import Network
from gradviz.models.svm import SupportVectorMachine

MODELS: dict[str, type[Model]] = {
    model.name: model
    for model in (
        LinearRegression,
        LogisticRegression,
        PoissonRegression,
        LocalRegression,
        SupportVectorMachine,
        Network,
    )
}
# Two models may each have a setting of one name, with a default of its own.
SETTINGS = tuple(dict.fromkeys(setting for model in MODELS.values() for setting in model.settings))


def switched(spec: Spec, name: str) -> Spec:
    """Another model, with the settings that the two share."""
    if name == spec.name:
        return spec
    shared = {setting.name for setting in MODELS[name].settings if setting in MODELS[spec.name].settings}
    return Spec(
        name,
        spec.intercept or not MODELS[name].is_linear,
        tuple(each for each in spec.settings if each[0] in shared),
    )
