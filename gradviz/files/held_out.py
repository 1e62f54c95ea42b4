"""Held-out rows from a table of their own."""

from dataclasses import replace
from pathlib import Path

import numpy as np

from gradviz.core.dataset import Dataset
from gradviz.core.language import marked, tr
from gradviz.core.problems import BadInput, Problem
from gradviz.files.cells import gist
from gradviz.files.reading import Progress, read_table, unwatched
from gradviz.files.table import Hints, Selection, Table, find_name

# What the course's .mat files call them.
VALIDATION_SHEET = "Xval"


def read_held_out(
    path: Path, training: Selection, hints: Hints = Hints(), progress: Progress = unwatched
) -> Dataset:
    try:
        table = read_table(path, hints, progress)
        if VALIDATION_SHEET in table.sheets and not hints.sheet:
            table = read_table(path, replace(hints, sheet=VALIDATION_SHEET), progress)
        return matching(table, training)
    except BadInput as error:
        raise BadInput(Problem.IN_HELD_OUT, error=error) from error


def spare_sheets(path: Path, training: Selection) -> list[str]:
    """Those of the training rows' own file that are not in use, the likeliest first."""
    table = training.table
    is_same = isinstance(table.origin, Path) and table.origin.resolve() == path.resolve()
    others = (sheet for sheet in table.sheets if is_same and sheet != table.hints.sheet)
    return sorted(others, key=lambda sheet: sheet != VALIDATION_SHEET)


def matching(table: Table, training: Selection) -> Dataset:
    """The training rows' columns: by name if both tables name theirs, and otherwise by place."""
    ours, columns = training.table, (*training.x, training.y)
    if _names_its_columns(table) and _names_its_columns(ours) and table.names != ours.names:
        found = [find_name(table.names, ours.names[index], marked("column")) for index in columns]
    elif len(table.headings) == len(ours.headings):
        found = list(columns)
    else:
        raise BadInput(Problem.OTHER_COLUMNS, found=len(table.headings), wanted=len(ours.headings))
    values = table.values.copy()
    for index, place in dict(zip(columns, found, strict=True)).items():
        if (labels := ours.labels.get(index, ())) or place in table.labels:
            values[:, place] = _recoded(table, place, labels)
    strays = {place: stray for place, stray in table.strays.items() if place not in table.labels}
    rows = replace(table, values=values, labels={}, strays=strays).pick(found[:-1], found[-1]).dataset
    return replace(training.dataset, x=rows.x, y=rows.y, lines=rows.lines, ids=rows.ids)


def _names_its_columns(table: Table) -> bool:
    """The x and y of a .mat file are names of ours."""
    return any(table.headings) and not table.name.lower().endswith(".mat")


def _recoded(table: Table, place: int, labels: tuple[str, ...]) -> np.ndarray:
    """A column's words as places among the training rows' words, of which it may have only some."""
    words, codes = table.labels.get(place, ()), table.values[:, place]
    usual = {gist(label): label for label in labels}
    words = tuple(word if word in labels else usual.get(gist(word), word) for word in words)
    if not words or set(words) - set(labels):
        found, wanted = list(words) or [tr("no classes")], list(labels) or [tr("numbers")]
        raise BadInput(Problem.NO_SUCH_CLASS, column=table.names[place], found=found, wanted=wanted)
    recoded: np.ndarray = np.array([*map(labels.index, words), np.nan])[
        np.nan_to_num(codes, nan=-1).astype(int)
    ]
    return recoded


def with_columns(held_out: Dataset, training: Dataset) -> Dataset:
    """The same rows, with only the columns that the training rows now have."""
    known = dict(zip(held_out.features, held_out.x.T, strict=True))
    unknown = [each for each in training.features if each not in known] + [training.target] * (
        training.target != held_out.target
    )
    if unknown:
        raise BadInput(Problem.NOT_HELD_OUT, column=unknown[0].name)
    return replace(
        held_out, features=training.features, x=np.column_stack([known[each] for each in training.features])
    )
