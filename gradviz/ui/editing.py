"""Changing the data. Each edit makes a new data set, and the run goes on over it from the step on screen."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from gradviz.core import limits
from gradviz.core.dataset import Column, Dataset
from gradviz.core.problems import BadInput, Problem
from gradviz.files.bundled import generated
from gradviz.files.table import Selection
from gradviz.method import Method
from gradviz.ui.session import Session

EDITED = "as edited"


def blank_sheet() -> Selection:
    return Selection.of(Dataset((Column("x"),), Column("y"), np.empty((0, 1)), np.empty(0)), "Your points")


def put_point(session: Session, row: int, x: float, y: float, continuing: bool = False) -> None:
    """Move a point, or add one as the row past the last. Raises BadInput for one that cannot be had."""
    if dataset := session.scene.dataset:
        if row >= limits.ROWS:
            raise BadInput(Problem.TOO_MANY_ROWS)
        _replace_data(session, dataset.with_point(row, x, y), continuing)
        session.select_row(row)


def delete_points(session: Session, rows: Sequence[int]) -> None:
    if (dataset := session.scene.dataset) and len(rows):
        _replace_data(session, dataset.without(rows), continuing=False)
        session.select_row(None)


def regenerate(session: Session, name: str, value: float, continuing: bool) -> None:
    source = session.source
    if isinstance(source, Selection) and source.table.recipe:
        selection = generated(source.table.recipe.tuned(**{name: value})).pick()
        session.reshape(selection, replace(session.scene, subject=selection.dataset), continuing)


def _replace_data(session: Session, dataset: Dataset, continuing: bool) -> None:
    source, scene = session.source, session.scene
    assert isinstance(source, Selection)
    if not dataset.rows:
        # Some methods have no meaning without rows.
        scene = scene.with_methods((Method(scaling=scene.method.scaling),))
    selection = Selection.of(dataset, source.table.name, EDITED)
    session.reshape(selection, replace(scene, subject=dataset), continuing)
    session.work.paper.own_data = True
