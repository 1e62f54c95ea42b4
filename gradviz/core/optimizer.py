"""What an optimizer declares."""

from dataclasses import dataclass
from typing import ClassVar, cast

from gradviz.core.alpha import Rates
from gradviz.core.anatomy import Anatomy
from gradviz.core.arrays import Floats
from gradviz.core.language import tr
from gradviz.core.objective import Objective
from gradviz.core.setting import Setting
from gradviz.core.working import Term


@dataclass(frozen=True)
class Optimizer[State]:
    """An update rule. A subclass has a field for each of its `settings`.

    The State is what the rule remembers between steps. It is replaced, never changed, so a run can go on
    from any step. A rule that uses α takes many θ at once, along the last axis, and an α for each.
    """

    name: ClassVar[str]
    title: ClassVar[str]
    # A sentence on how it moves, for when nothing more pressing is to be said.
    about: ClassVar[str]
    settings: ClassVar[tuple[Setting, ...]] = ()
    uses_alpha: ClassVar[bool] = True
    takes_batches: ClassVar[bool] = False
    solves_dual: ClassVar[bool] = False
    # Whether a step that leaves θ where it is may still be progress.
    may_pause: ClassVar[bool] = False
    # Whether each step is −α∇J, so that J's curvature tells how it will go.
    follows_gradient: ClassVar[bool] = False
    # A rule that jumps to the bottom of a quadratic J has no path to speak of, and says why.
    lands_because: ClassVar[str] = ""

    @classmethod
    def unsuited(cls, objective: Objective) -> str:
        """Why the rule cannot work on this J, or nothing if it can."""
        if cls.solves_dual:
            return "" if objective.duals else tr("it solves only a support vector machine")
        if not objective.has_surface:
            return tr("a kernel is solved through its dual")
        # A rule that chooses its own step length would stall at the first kink.
        return tr("the hinge has a kink") if objective.duals and not cls.uses_alpha else ""

    def begin(self, theta: Floats, seed: int) -> State:
        return cast(State, None)

    def update(self, objective: Objective, theta: Floats, state: State, alpha: float) -> tuple[Floats, State]:
        raise NotImplementedError

    def rates(self, objective: Objective, start: Floats) -> Rates:
        """A rule that does not use α leaves this as it is."""
        return Rates(1.0)

    def working(self, objective: Objective, theta: Floats, state: State, alpha: float) -> list[Term]:
        """The rule, written out with one step's numbers."""
        raise NotImplementedError

    def anatomy(self, objective: Objective, theta: Floats, state: State, alpha: float) -> Anatomy:
        return Anatomy()

    def remark(self, objective: Objective, theta: Floats, state: State, alpha: float) -> str:
        """A sentence on this very step, to take the place of `about`."""
        return ""
