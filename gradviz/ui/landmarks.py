"""Placing landmarks by hand, and setting their θ. The θ that is set is the run's start."""

from dataclasses import replace

import numpy as np

from gradviz.core import limits
from gradviz.core.arrays import Floats
from gradviz.models.svm import GAUSSIAN, KERNEL
from gradviz.ui.session import Session

# As in the course's example: a point is positive once it is half like the landmark.
FIRST_THETA = (-0.5, 1.0)


def place(session: Session, x: Floats) -> None:
    spec = session.scene.spec
    placed = spec.landmarks if spec[KERNEL] == GAUSSIAN else ()
    if len(placed) < limits.LANDMARKS:
        start = (*session.scene.start_theta.tolist(), 1.0) if placed else FIRST_THETA
        _take(session, (*placed, tuple(x.tolist())), start)
        if not placed and session.scene.start:
            session.seek(0)


def move(session: Session, index: int, x: Floats, continuing: bool) -> None:
    placed = list(session.scene.spec.landmarks)
    if index < len(placed):
        placed[index] = tuple(x.tolist())
        session.remodeller.change(continuing, spec=replace(session.scene.spec, landmarks=tuple(placed)))


def remove(session: Session, index: int) -> None:
    placed, start = list(session.scene.spec.landmarks), session.scene.start_theta.tolist()
    if index < len(placed):
        del placed[index], start[index + 1]
        _take(session, tuple(placed), tuple(start) if placed else ())


def set_weight(session: Session, j: int, value: float, continuing: bool) -> None:
    """The other θ stay as they are on screen, even if they were learnt."""
    theta = session.moment.theta.round(2)
    if j < len(theta) == session.scene.parameters:
        session.set_start(np.where(np.arange(len(theta)) == j, value, theta), continuing)


def _take(session: Session, placed: tuple[tuple[float, ...], ...], start: tuple[float, ...]) -> None:
    spec = session.scene.spec.tuned(KERNEL, GAUSSIAN)
    # One-vs-all has too many θ to set by hand.
    is_single = len(session.scene.model.classes or ()) == 2
    session.remodeller.change(spec=replace(spec, landmarks=placed), start=start if is_single else ())
