"""A table from arrays or data frames. Frames are known by what they can do, so pandas is not needed."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from gradviz.core import limits
from gradviz.core.problems import BadInput, Problem
from gradviz.files.column import ColumnReader
from gradviz.files.table import Table
from gradviz.files.text_table import assemble

Named = list[tuple[str, np.ndarray]]


def columns_of(given: Any, default_name: str) -> Named:  # noqa: ANN401 (anything that numpy or a frame can be)
    if hasattr(given, "iloc") and hasattr(given, "columns"):
        # By position, as two columns may share a name.
        return [(str(name), np.asarray(given.iloc[:, j])) for j, name in enumerate(given.columns)]
    if isinstance(given, Mapping) or hasattr(given, "columns"):
        return [(str(name), _array(given[name], 1)) for name in getattr(given, "columns", given)]
    array = _array(given, 2)
    if array.ndim == 1 or array.shape[1] == 1:
        return [(str(getattr(given, "name", None) or default_name), array.ravel())]
    return [(f"{default_name}{j + 1}", column) for j, column in enumerate(array.T)]


def table_of(named: Named) -> Table:
    """Rows are matched by position, and numbered from 1."""
    lengths = [len(column) for _, column in named]
    if len(set(lengths)) > 1:
        raise BadInput(Problem.UNEQUAL_LENGTHS, lengths=list(dict.fromkeys(lengths)))
    if not any(lengths):
        raise BadInput(Problem.NO_ROWS)
    if lengths[0] > limits.ROWS:
        raise BadInput(Problem.TOO_MANY_ROWS)
    lines, readers = np.arange(lengths[0]) + 1, [ColumnReader() for _ in named]
    for reader, (_, column) in zip(readers, named, strict=True):
        if column.dtype.kind in "biuf":
            reader.add_numbers(column.astype(float), 1)
        else:
            reader.add_cells(list(map(str, column)), lines)
    return assemble("Your data", tuple(name for name, _ in named), readers, lines)


def _array(given: object, most_axes: int) -> np.ndarray:
    try:
        array = (
            np.ma.filled(given.astype(float), np.nan)
            if isinstance(given, np.ma.MaskedArray)
            else np.asarray(given)
        )
    except ValueError as error:
        raise BadInput(Problem.NOT_A_TABLE) from error
    if not 1 <= array.ndim <= most_axes:
        raise BadInput(Problem.NOT_A_TABLE)
    return array
