"""Choosing a learning rate."""

import math
from dataclasses import dataclass

from gradviz.core.objective import Curvature

DEFAULT_STEPS = 100_000
KINK_DECAY = 0.1


@dataclass(frozen=True)
class Rates:
    """What is known of α for one optimizer on one J, from one start.

    `decay` goes with the `suggested` α. A rule whose steps do not grow with the gradient has no `limit`.
    """

    suggested: float
    limit: float | None = None
    fastest: float | None = None
    decay: float = 0.0

    @property
    def span(self) -> tuple[float, float]:
        """The α that are worth trying."""
        highest = self.limit or 30 * self.suggested
        return highest * 1e-3, highest * 10**0.6

    def over_kinks(self, curvature: Curvature) -> Rates:
        """At a kink the slope never fades, so no α is stable or unstable, and θ settles only as α decays."""
        decay = self.decay or rounded_down(max(KINK_DECAY / curvature.condition_number, 1 / DEFAULT_STEPS))
        return Rates(self.suggested, decay=decay)


def watchable_alpha(curvature: Curvature, gentle: float, boldest: float, gain: float = 1) -> float:
    """A round α that is `gentle` where it can be, yet crosses a long ravine in time.

    `gain` is how many times farther than plain descent the rule goes along a ravine's floor.
    """
    # About 20 / αλ steps bring the flattest direction home. Aim for a third of the default limit.
    in_time = 60 / (DEFAULT_STEPS * gain * curvature.smallest) if curvature.smallest else math.inf
    alpha = min(max(gentle, in_time), boldest)
    # Where no α can get there in time, there is nothing to gain by zigzagging.
    if in_time > 10 * alpha:
        alpha = gentle
    # One digit is easier to work with by hand, but a long ravine cannot spare what rounding down loses.
    return rounded_down(alpha, 1 if alpha == gentle else 2)


def rounded_down(value: float, digits: int = 1) -> float:
    # Cut as text, since the power of ten of a tiny α would underflow. Ten digits forgive any rounding.
    figures, exponent = f"{value:.9e}".split("e")
    return float(f"{figures[: digits + 1]}e{exponent}")
