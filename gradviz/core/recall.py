"""Remembering what was last worked out at a θ, since one picture asks for it many times."""

from collections.abc import Callable
from functools import lru_cache
from typing import TypeVar

import numpy as np

from gradviz.core.arrays import Floats

Result = TypeVar("Result")


def recall(function: Callable[[Floats], Result], most: int) -> Callable[[Floats], Result]:
    """Many θ at once are passed straight on."""

    @lru_cache(maxsize=most)
    def at(theta: bytes) -> Result:
        return function(np.frombuffer(theta))

    return lambda theta: function(theta) if theta.ndim > 1 else at(theta.astype(float).tobytes())
