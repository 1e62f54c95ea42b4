"""Array types, and the limits of their numbers."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating[Any]]
Ints = NDArray[np.integer[Any]]
Flags = NDArray[np.bool_]

EPSILON = float(np.finfo(float).eps)


def finite_or_zero(values: Floats) -> Floats:
    return np.nan_to_num(values, posinf=0, neginf=0)
