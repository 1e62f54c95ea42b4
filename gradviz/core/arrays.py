"""Array types, and the limits of their numbers."""

from typing import Any, cast

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating[Any]]
Ints = NDArray[np.integer[Any]]
Flags = NDArray[np.bool_]

EPSILON = float(np.finfo(float).eps)
CACHED_NUMBERS = 16_384
# numpy's QR holds the GIL, and so the window, unless it is given over 500 columns in all. A matrix that is
# wide enough for this to be felt is given as a stack of its two halves.
WIDE = 250


def finite_or_zero(values: Floats) -> Floats:
    return np.nan_to_num(values, posinf=0, neginf=0)


def triangle_of(matrix: Floats) -> Floats:
    """The R of QR, whose columns have the same lengths and angles as the matrix' own."""
    size = max(CACHED_NUMBERS // (matrix.shape[-1] or 1), 16 * matrix.shape[-1])
    if matrix.ndim == 2 and len(matrix) > 2 * size:
        # A block that fits the processor's cache is several times quicker, and its R can stand in for it.
        matrix = np.concatenate(
            [triangle_of(matrix[first : first + size]) for first in range(0, len(matrix), size)]
        )
    if matrix.ndim == 2 and WIDE < matrix.shape[1] < len(matrix) / 4:
        half = len(matrix) // 2
        halves = triangle_of(matrix[: 2 * half].reshape(2, half, -1))
        matrix = np.concatenate([*halves, matrix[2 * half :]])
    return cast(Floats, np.linalg.qr(matrix, mode="r"))


def half_square(vectors: Floats) -> Floats:
    squares: Floats = np.einsum("...i,...i", vectors, vectors)
    return squares / 2
