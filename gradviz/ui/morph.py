"""The change from one scaling's bowl to another's, spread over time."""

from gradviz.leg import Space
from gradviz.scene import Scene

SECONDS = 0.8
# Each picture of a morph is a fresh fit, so one that takes more nanoseconds than this jumps instead.
MOST_EFFORT = 1_000_000


class Morph:
    def __init__(self, space: Space) -> None:
        self.space = self._source = self._target = space
        self._progress = 1.0

    @property
    def moving(self) -> bool:
        return self._progress < 1

    def advance(self, scene: Scene, target: Space, seconds: float) -> None:
        if target is not self._target:
            self._source, self._target, self._progress = self.space, target, 0.0
            objective = target.objective
            if len(objective.names) > 2 or (objective.terms and scene.model.effort > MOST_EFFORT):
                self._progress = 1.0
        self._progress += seconds / SECONDS
        if self.moving:
            eased = self._progress**2 * (3 - 2 * self._progress)
            scaler = self._source.scaler.toward(target.scaler, eased)
            self.space = Space(scaler, scene.model.objective(scaler))
        else:
            self.space = target
