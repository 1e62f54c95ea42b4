"""Remembering what has been worked out, since one picture asks for it many times."""

import functools
from collections.abc import Callable
from typing import Any

import numpy as np

from gradviz.core.arrays import Floats


def recall[Result](function: Callable[[Floats], Result], most: int) -> Callable[[Floats], Result]:
    """Many θ at once are passed straight on."""

    @functools.lru_cache(maxsize=most)
    def at(theta: bytes) -> Result:
        return function(np.frombuffer(theta))

    def recalled(theta: Floats) -> Any:  # noqa: ANN401 (a batch of one has an axis more)
        if theta.shape[:-1] == (1,):
            return np.asarray(recalled(theta[0]))[None]
        return function(theta) if theta.ndim > 1 else at(theta.astype(float).tobytes())

    return recalled
