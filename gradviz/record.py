"""The Record: the steps that a run keeps."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Columns = tuple[NDArray[Any], ...]


class Record:
    """Columns that grow, with the steps first. Views that have been handed out never change."""

    def __init__(self) -> None:
        self._buffers: Columns = ()
        self._count = 0

    @property
    def columns(self) -> Columns:
        return tuple(buffer[: self._count] for buffer in self._buffers)

    def add(self, *columns: NDArray[Any]) -> None:
        """Where a leg ends its last step comes twice, and the later is the one to resume from."""
        if not len(columns[0]):
            return
        repeats = bool(self._count and self._buffers[0][self._count - 1] == columns[0][0])
        first = self._count - repeats
        self._count = first + len(columns[0])
        if repeats or not self._buffers or self._count > len(self._buffers[0]):
            old = self._buffers or columns
            self._buffers = tuple(np.empty((2 * self._count, *each.shape[1:]), each.dtype) for each in old)
            for buffer, each in zip(self._buffers, old, strict=True):
                buffer[:first] = each[:first]
        for buffer, each in zip(self._buffers, columns, strict=True):
            buffer[first : self._count] = each
