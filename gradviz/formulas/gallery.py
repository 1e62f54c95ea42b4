"""The bundled landscapes, and a typed formula as one more of them."""

from dataclasses import dataclass, replace

from gradviz.core.frame import Frame
from gradviz.core.language import marked
from gradviz.core.setting import Setting
from gradviz.formulas.objective import Formula

CONDITIONS = (1, 1.5, 2, 3, 5, 7, 10, 15, 20, 25, 30, 50, 70, 100, 150, 200, 300, 500, 1000)
CONDITION = Setting("condition", "κ", marked("the ravine’s condition number"), 25.0, 1, 1e6, CONDITIONS)
TYPED = marked("Your formula")


@dataclass(frozen=True)
class Exhibit:
    """A formula with what it takes to show it well. In `text`, {} stands for the value of the `knob`."""

    title: str
    text: str
    about: str = ""
    start: tuple[float, ...] = ()
    frame: Frame | None = None
    knob: Setting | None = None
    turned_to: float | None = None

    @classmethod
    def typed(cls, text: str) -> Exhibit:
        return cls(TYPED, text)

    @property
    def knob_value(self) -> float:
        assert self.knob
        return self.knob.default if self.turned_to is None else self.turned_to

    @property
    def formula(self) -> Formula:
        return Formula(self.text.format(f"{self.knob_value:.12g}") if self.knob else self.text, self.frame)

    def turned(self, value: float) -> Exhibit:
        assert self.knob
        return replace(self, turned_to=self.knob.checked(value))


def _square(half: float, x: float = 0, y: float = 0) -> Frame:
    return Frame((x, y), (half, half))


LANDSCAPES = {
    "convex-curve": Exhibit(
        marked("Convex curve"),
        "exp(x) - 2x",
        marked("One minimum, but no parabola: Newton’s method needs several tangents."),
        (2.6,),
        Frame((1,), (1.9,)),
    ),
    "two-dips": Exhibit(
        marked("Two dips"),
        "x^4 - 3x^2 + x + 4",
        marked("Descent ends in the dip that lies downhill, which need not be the deeper."),
        (2.0,),
        Frame((0,), (2.2,)),
    ),
    "two-valleys": Exhibit(
        marked("Two valleys"),
        "0.1(x^2 + y^2) - 2exp(-(x + 1.2)^2 - y^2) - 1.4exp(-(x - 1.2)^2 - y^2) + 2",
        marked("Starts on either side of the ridge end in different minima."),
        (0.2, 2.5),
        _square(3),
    ),
    "saddle": Exhibit(
        marked("Saddle"),
        "x^2 - y^2 + y^4/8 + 2",
        marked("At the centre the slope is zero, yet J falls away on two sides."),
        (2.2, 0.001),
        Frame((0, 0), (2.5, 3)),
    ),
    "plateau": Exhibit(
        marked("Plateau"),
        "1 - exp(-x^2 - y^2/2)",
        marked("Far from the well there is almost no slope, so plain descent barely moves."),
        (-2.0, 2.2),
        _square(3.2),
    ),
    "ravine": Exhibit(
        marked("Ravine"),
        "(x^2 + {}y^2)/2",
        marked("The walls curve κ times as much as the floor. They limit α, so the floor is slow."),
        (-2.6, 0.9),
        Frame((0, 0), (3, 1.5)),
        CONDITION,
    ),
    "rosenbrock": Exhibit(
        "Rosenbrock",
        "(1 - x)^2 + 100(y - x^2)^2",
        marked("The valley is easy to find and slow to follow. It bends round to (1, 1)."),
        (-1.2, 1.0),
        _square(2, y=1),
    ),
    "himmelblau": Exhibit(
        "Himmelblau",
        "(x^2 + y - 11)^2 + (x + y^2 - 7)^2",
        marked("Four minima, all equally low. The start decides which is found."),
        (-0.5, -0.5),
        _square(5),
    ),
    "beale": Exhibit(
        "Beale",
        "(1.5 - x + xy)^2 + (2.25 - x + xy^2)^2 + (2.625 - x + xy^3)^2",
        marked("Steep corners and long, flat valleys. Only one of them leads to the minimum at (3, 0.5)."),
        (0.7, 1.4),
        Frame((0.5, 0), (4, 2.5)),
    ),
    "bumpy-bowl": Exhibit(
        marked("Bumpy bowl"),
        "(x^2 + y^2)/3 + 1 - (cos(3x) + cos(3y))/2",
        marked("A bowl from afar, but its dents can trap a ball that has no momentum."),
        (-2.9, 2.8),
        _square(3.2),
    ),
}
