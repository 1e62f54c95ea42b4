"""The bowl's camera, which finds its own view until the user takes hold of it."""

import numpy as np
from PySide6.QtCore import QEasingCurve, QObject, QVariantAnimation, Signal

from gradviz.landscape import Framing
from gradviz.section import Section
from gradviz.ui.drawing.camera import Camera
from gradviz.ui.drawing.viewpoint import best_view
from gradviz.ui.moment import Moment
from gradviz.ui.morph import SECONDS

# A round bowl must be shallower than an open ravine for its bottom to be seen over its rim.
TALLNESS = {"round": 0.72, "ravine": 1.15}
HILLS_TALLNESS = 0.95
PATH_POINTS = 16
AROUND_THE_BOTTOM = 0.14 * np.array([[0, 0], [1, 0], [0, 1], [-1, 0], [0, -1]])


class CameraRig(QObject):
    moved = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.camera = self._source = self._target = Camera()
        self.held = False
        self._glide = QVariantAnimation(self)
        self._glide.setStartValue(0.0)
        self._glide.setEndValue(1.0)
        self._glide.setDuration(round(1000 * SECONDS))
        self._glide.setEasingCurve(QEasingCurve.Type.InOutSine)
        self._glide.valueChanged.connect(self._glide_to)

    @property
    def gliding(self) -> bool:
        return self._glide.state() == QVariantAnimation.State.Running

    def hold(self, camera: Camera) -> None:
        self._glide.stop()
        self.camera, self.held = camera, True
        self.moved.emit()

    def match(self, live: CameraRig) -> None:
        self.hold(live._target if live.gliding else live.camera)
        self.held = live.held

    def let_pass(self, seconds: float) -> None:
        """Take a glide off the clock, and move it on by this much."""
        if self._glide.state() != QVariantAnimation.State.Stopped:
            self._glide.pause()
            self._glide.setCurrentTime(self._glide.currentTime() + round(1000 * seconds))

    def aim(self, moment: Moment, section: Section, framing: Framing, at_once: bool) -> None:
        """Find a view of the run's path on the bowl of the current method, which is framed so."""
        trace, frame = moment.trace, framing.frame
        path = frame.to_unit(section.project(trace.thetas_in(section.space)[trace.excess <= framing.high]))
        path = path[np.abs(path).max(axis=1) <= 1]
        ground = (
            frame.to_unit(section.minima[:1] if section.is_hilly else section.anchor[None])
            + AROUND_THE_BOTTOM[:, None]
        )
        ground = ground.reshape(-1, 2)[: 1 if section.is_hilly else None]
        if len(path):
            reached = np.r_[0, np.hypot(*np.diff(path, axis=0).T).cumsum()]
            ground = np.r_[ground, path[reached.searchsorted(np.linspace(0, reached[-1], PATH_POINTS))]]
        points = np.c_[ground, framing.height(section.excess(frame.from_unit(ground)))]
        heights = framing.height(section.grid(frame, (65, 65)).excess)
        tallness = float(np.interp(framing.lean, [0, 0.9], list(TALLNESS.values())))

        self._glide.stop()
        self._source, self.held = Camera() if at_once else self.camera, False
        self._target = best_view(
            heights,
            points[points[:, 2] <= 1],
            self._source,
            HILLS_TALLNESS if section.is_hilly else tallness,
            highest=41 if section.is_hilly else 90,
        )
        if at_once:
            self._glide_to(1)
        elif self._target != self.camera:
            self._glide.start()

    def _glide_to(self, share: float) -> None:
        self.camera = self._source.toward(self._target, share)
        self.moved.emit()
