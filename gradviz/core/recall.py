"""Remembering what has been worked out, since one picture asks for it many times."""

import functools
from collections.abc import Callable
from contextlib import nullcontext
from typing import Any, TypeVar

import numpy as np

from gradviz.core.arrays import Floats

Result = TypeVar("Result")


class cached_property(functools.cached_property[Result]):
    """Without the lock that Python 3.11 shares among all instances, for which the window would wait."""

    def __init__(self, function: Callable[[Any], Result]) -> None:
        super().__init__(function)
        self.lock = nullcontext()


def recall(function: Callable[[Floats], Result], most: int) -> Callable[[Floats], Result]:
    """Many θ at once are passed straight on."""

    @functools.lru_cache(maxsize=most)
    def at(theta: bytes) -> Result:
        return function(np.frombuffer(theta))

    def recalled(theta: Floats) -> Any:  # noqa: ANN401 (a batch of one has an axis more)
        if theta.shape[:-1] == (1,):
            return np.asarray(recalled(theta[0]))[None]
        return function(theta) if theta.ndim > 1 else at(theta.astype(float).tobytes())

    return recalled
