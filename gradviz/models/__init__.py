"""The models, by the name that the command line uses."""

from gradviz.core.model import Model
from gradviz.core.spec import Spec
from gradviz.models.linear import LinearRegression, LogisticRegression, PoissonRegression
from gradviz.models.local import LocalRegression
from gradviz.models.network import Network

MODELS: dict[str, type[Model]] = {
    model.name: model
    for model in (LinearRegression, LogisticRegression, PoissonRegression, LocalRegression, Network)
}
SETTINGS = {setting.name: setting for model in MODELS.values() for setting in model.settings}


def switched(spec: Spec, name: str) -> Spec:
    """Another model, with the settings that the two share."""
    if name == spec.name:
        return spec
    shared = {setting.name for setting in MODELS[name].settings}
    return Spec(
        name,
        spec.intercept or not MODELS[name].is_linear,
        tuple(each for each in spec.settings if each[0] in shared),
    )
