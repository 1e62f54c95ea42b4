"""The models, by the name that the command line uses."""

from collections.abc import Callable

from gradviz.core.dataset import Dataset
from gradviz.core.model import Model
from gradviz.models.linear import LinearRegression

# Each is made from a data set, and whether it has an intercept.
MODELS: dict[str, Callable[[Dataset, bool], Model]] = {"linear": LinearRegression}
