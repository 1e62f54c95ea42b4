"""Array types, and the limits of their numbers."""

from typing import Any, cast

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating[Any]]
Ints = NDArray[np.integer[Any]]
Flags = NDArray[np.bool_]

EPSILON = float(np.finfo(float).eps)


def finite_or_zero(values: Floats) -> Floats:
    return np.nan_to_num(values, posinf=0, neginf=0)


def triangle_of(matrix: Floats) -> Floats:
    """The R of QR, whose columns have the same lengths and angles as the matrix' own."""
    return cast(Floats, np.linalg.qr(matrix, mode="r"))


def half_square(vectors: Floats) -> Floats:
    squares: Floats = np.einsum("...i,...i", vectors, vectors)
    return squares / 2
