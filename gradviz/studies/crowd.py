"""A Crowd: many runs of one optimizer, stepped together as one array."""

from dataclasses import replace
from typing import Any

import numpy as np

from gradviz.core.arrays import Flags, Floats
from gradviz.leg import Leg


class Crowd:
    """`members` says which of the first runs are still in it. α and any `settings` have a value for each."""

    def __init__(
        self, leg: Leg, starts: Floats, seed: int, alphas: Floats | None = None, **settings: Floats
    ) -> None:
        self._leg, self.step = leg, 0
        self.members = np.arange(len(starts))
        # With each θⱼ in one piece, numpy runs along the long axis and not the short one.
        self.thetas = np.asfortranarray(starts)
        self._alphas: Any = leg.alpha if alphas is None else alphas[:, None]
        self._settings = {name: values[:, None] for name, values in settings.items()}
        self._state = leg.optimizer.begin(self.thetas, seed)

    @np.errstate(all="ignore")
    def walk(self, count: int) -> list[Floats]:
        """Take steps, and give every θ from the present one on."""
        leg, walked = self._leg, [self.thetas]
        update = replace(leg.optimizer, **self._settings).update
        for step in range(self.step, self.step + count):
            alpha = self._alphas / (1 + leg.decay * step)
            self.thetas, self._state = update(leg.space.objective, self.thetas, self._state, alpha)
            walked.append(self.thetas)
        self.step += count
        return walked

    def keep(self, staying: Flags) -> None:
        if not staying.all():
            self.members, self.thetas = self.members[staying], _only(staying, self.thetas)
            self._alphas, self._state = _only(staying, self._alphas), _only(staying, self._state)
            self._settings = {name: values[staying] for name, values in self._settings.items()}


def _only(staying: Flags, value: Any) -> Any:  # noqa: ANN401 (each optimizer has its own kind of state)
    if isinstance(value, tuple):
        return type(value)(*(_only(staying, part) for part in value))
    return np.asfortranarray(value[staying]) if isinstance(value, np.ndarray) else value
