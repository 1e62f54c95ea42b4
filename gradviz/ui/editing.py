"""Changing the data. Each edit makes a new data set, and the run goes on over it from the step on screen."""

import string
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial

import numpy as np

from gradviz.core import limits
from gradviz.core.arrays import Floats
from gradviz.core.dataset import Column, Dataset
from gradviz.core.language import marked
from gradviz.core.problems import BadInput, Problem
from gradviz.files.bundled import generated
from gradviz.files.generators import PLANE
from gradviz.files.table import Selection
from gradviz.files.titles import DRAWN
from gradviz.ui.session import Session

EDITED = marked("as edited")


def blank_sheet(for_classes: bool = False) -> Selection:
    *features, target = PLANE if for_classes else (Column("x"), Column("y"))
    classes = ("A", "B") if for_classes else ()
    dataset = Dataset(tuple(features), target, np.empty((0, len(features))), np.empty(0), classes=classes)
    return Selection.of(dataset, DRAWN)


def put_point(session: Session, row: int, x: Floats, y: float, continuing: bool = False) -> None:
    """Move a point, or add one as the row past the last. Raises BadInput for one that cannot be had."""
    if dataset := session.scene.dataset:
        if row >= limits.ROWS:
            raise BadInput(Problem.TOO_MANY_ROWS)
        if y == len(dataset.classes) > 0 and session.scene.model.classifies:
            dataset = _with_one_more_class(dataset)
        _replace_data(session, dataset.with_point(row, x, y), continuing)
        session.select_row(row)


def drop_point(session: Session, row: int, x: Floats, y: float) -> None:
    """Let go of a carried point. It stays where it was if it cannot be had, or the data have changed."""
    scene = session.scene
    assert scene.dataset
    moved = cache(partial(scene.dataset.with_point, row, x, y))

    def put() -> None:
        if session.scene.dataset is scene.dataset:
            with suppress(BadInput):
                _replace_data(session, moved(), continuing=False)
                session.select_row(row)

    session.remodeller.when_ready(lambda: scene.remodelled(subject=moved()), put)


def delete_points(session: Session, rows: Sequence[int]) -> None:
    if (dataset := session.scene.dataset) and len(rows):
        _replace_data(session, dataset.without(rows), continuing=False)
        session.select_row(None)


def regenerate(session: Session, name: str, value: float, continuing: bool) -> None:
    source = session.remodeller.source
    if isinstance(source, Selection) and source.table.recipe:
        table = generated(source.table.recipe.tuned(**{name: value}))
        # A saved scene has only the columns that were in use, and they are found again by name.
        x = [table.find(feature.name) for feature in source.dataset.features]
        selection = table.pick(x, table.find(source.dataset.target.name))
        session.remodeller.change(continuing, selection, subject=selection.dataset)


def _with_one_more_class(dataset: Dataset) -> Dataset:
    if len(dataset.classes) >= limits.CLASSES:
        raise BadInput(Problem.NOT_CLASSES, column=dataset.target.title, count=len(dataset.classes) + 1)
    names = [*string.ascii_uppercase, *(f"Z{n}" for n in range(2, limits.CLASSES + 2))]
    return replace(
        dataset, classes=(*dataset.classes, next(name for name in names if name not in dataset.classes))
    )


def _replace_data(session: Session, dataset: Dataset, continuing: bool) -> None:
    source, scene = session.source, session.scene
    assert isinstance(source, Selection)
    selection = source.edited(dataset, EDITED)
    session.reshape(selection, scene.remodelled(subject=dataset), continuing)
    session.work.paper.own_data = True
