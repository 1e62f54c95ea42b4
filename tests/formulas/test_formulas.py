import json

import numpy as np
import pytest
import sympy
from hypothesis import assume, example, given, settings
from hypothesis import strategies as st

from gradviz.cli.report import Report
from gradviz.core.problems import BadInput, Typo
from gradviz.files.openings import opening_scene
from gradviz.formulas.field import Field
from gradviz.formulas.functions import FUNCTIONS
from gradviz.formulas.gallery import Exhibit
from gradviz.formulas.syntax import read
from gradviz.formulas.tape import Tape
from gradviz.landscape import Landscape, frame_around
from gradviz.method import Method
from gradviz.run import run_to_end
from gradviz.scene import Scene
from gradviz.section import Section
from gradviz.wording.problems import explain

X, Y = 0.7, -1.3


@pytest.mark.parametrize(
    ("typed", "value"),
    [
        ("x^2 + 10y^2", X**2 + 10 * Y**2),
        ("x**2*y", X**2 * Y),
        ("sin(x)*cos(y)", np.sin(X) * np.cos(Y)),
        ("2 sin(x) cos(y)", 2 * np.sin(X) * np.cos(Y)),
        ("exp(x) + log(x) + ln(x) + abs(y) + pi", np.exp(X) + 2 * np.log(X) + abs(Y) + np.pi),
        ("θ0^2 + 3θ1", X**2 + 3 * Y),
        ("θ₀² − θ₁³", X**2 - Y**3),
        ("theta0 theta_1", X * Y),
        ("J(x, y) = 2xy", 2 * X * Y),
        ("z = (x+1)(y-1)2", (X + 1) * (Y - 1) * 2),
        ("-x^2 + y", -(X**2) + Y),
        ("2^-x^2 + y", 2 ** -(X**2) + Y),
        ("x⁻² y", Y / X**2),
        ("1/2x + y", X / 2 + Y),
        ("2e^x + 2e-1y + 2ey", 2 * np.exp(X) + 0.2 * Y + 2 * np.e * Y),
        ("|x - |y|| + 2|y|", abs(X - abs(Y)) + 2 * abs(Y)),
        ("[x + y]^2 ÷ {2×π}", (X + Y) ** 2 / (2 * np.pi)),
        ("SIN(X) + Y", np.sin(X) + Y),
        ("（ｘ＋１）＾２\u3000＋ｙ", (X + 1) ** 2 + Y),
        ("  007x +\n .5y\t", 7 * X + 0.5 * Y),
        ("sinh(x) + log10(x) + √(x) + arctan(y)", np.sinh(X) + np.log10(X) + np.sqrt(X) + np.arctan(Y)),
    ],
)
def test_a_formula_is_read_as_people_type_it(typed, value):
    assert Field(typed).cost(np.array([X, Y])) == pytest.approx(value, rel=1e-14)


@pytest.mark.parametrize(("typed", "names"), [("x^2", "x"), ("y^2", "x y"), ("θ^2", "θ"), ("θ0 θ1", "θ₀ θ₁")])
def test_a_formula_in_x_alone_is_a_curve(typed, names):
    assert read(typed).names == tuple(names.split())


@pytest.mark.parametrize(
    ("marked", "cause"),
    [
        ("x^2 + «sine»(y)", "is not known"),
        ("x + «z»", "is not known"),
        ("«__import__»('os')", "is not known"),
        ("x.«real»", "is not known"),
        ("x «%» 2", "no meaning"),
        ("x^2 «=» 4", "no meaning"),
        ("x«2» + y", "needs a sign"),
        ("1 «000» x", "needs a sign"),
        ("0«,»5x", "decimals with a point"),
        ("x + «*» y", "missing before"),
        ("sin(«)»", "missing before"),
        ("x^2 «+»", "ends too soon"),
        ("«sin» x", "needs brackets"),
        ("«cos»^2(x)", "needs brackets"),
        ("2«(»x + (y)", "never closed"),
        ("x + y«)»", "no bracket to close"),
        ("(x«]»", "no bracket to close"),
        ("x + «θ1»", "mixes"),
        ("«1e99»x", "beyond"),
        ("(" * 50 + "«(»x", "50 deep"),
    ],
)
def test_a_mistake_is_pointed_at(marked, cause):
    with pytest.raises(Typo) as caught:
        read(marked.replace("«", "").replace("»", ""))
    assert (caught.value.start, caught.value.end) == (marked.index("«"), marked.index("»") - 1)
    assert cause in explain(caught.value)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("", "Type a formula"),
        ("2pi", "no x or y"),
        ("x+" * 250 + "x", "500"),
        ("log(-1-x^2)", "undefined"),
        ("9^9^9^9x", "too large"),
    ],
)
def test_a_formula_with_nothing_to_show_is_refused(refusal, typed, cause):
    assert cause in refusal("fit", "--formula", typed)


@pytest.mark.parametrize(
    ("text", "squeezed"), [("exp(-x^2-y^2)", False), ("x^2+y^2", False), ("cosh(3x)+y^2", True)]
)
def test_only_steep_edges_make_the_height_logarithmic(text, squeezed):
    scene = opening_scene(Exhibit.typed(text))
    framing = frame_around(Section(scene.leg_at(0).space), scene.start_theta[None], 0)
    assert (framing.knee is not None, framing.frame.holds(np.zeros(2))) == (squeezed, True)


def test_whole_powers_become_products():
    tape = Tape()
    program = tape.program([tape.record(read("x^5 + y^-2").tree)])
    assert np.power not in [operation for _, operation, *_ in program._steps]


def combined(parts):
    call = st.builds("{}({})".format, st.sampled_from([name for name in FUNCTIONS if name != "sign"]), parts)
    power = st.builds("({})**{}".format, parts, st.sampled_from(["2", "3", "-1", "0.5", "1.5", "x"]))
    return call | power | st.builds("({} {} {})".format, parts, st.sampled_from("+-*/"), parts)


formulas = st.recursive(st.sampled_from(["x", "y", "x", "y", "2", "0.3", "pi"]), combined, max_leaves=6)


@settings(max_examples=120)
@given(formulas, st.sampled_from([(0.37, 0.81), (1.9, -0.6), (-0.45, 1.3)]))
def test_values_and_derivatives_agree_with_sympy(text, theta):
    text = f"{text} * x + y"
    field, point = Field(text), np.array(theta)
    ours = np.r_[field.cost(point), field.gradient(point), field.hessian(point).ravel()]
    assume((np.abs(ours) < 1e6).all())
    x, y = sympy.symbols("x y", real=True)
    logs = {"log2": lambda u: sympy.log(u, 2), "log10": lambda u: sympy.log(u, 10)}
    # At a real point |u| is √u², which sympy can differentiate without asking whether u is real.
    cost = sympy.parse_expr(text, {"x": x, "y": y, "abs": lambda u: sympy.sqrt(u**2, evaluate=False), **logs})
    parts = [cost, cost.diff(x), cost.diff(y), *(cost.diff(a).diff(b) for a in (x, y) for b in (x, y))]
    exact = [complex(part.subs({x: theta[0], y: theta[1]}).evalf(30)) for part in parts]
    assert ours == pytest.approx(np.array(exact), rel=1e-7, abs=1e-7)


PIECES = "x y x y 2 0 1e9 .5 e pi θ1 + - * / ^ ** ( ) ( ) | ² , = sin( log( exp( sqrt( tan( abs( ' ; \\ \n"
typings = (
    st.text(max_size=30) | st.lists(st.sampled_from(PIECES.split(" ")), max_size=12).map("".join) | formulas
)


@settings(max_examples=400)
@given(typings, st.sampled_from(["gd", "newton", "adam", "bfgs", "cg"]))
@example("x^" * 249 + "x", "gd")
@example("-" * 499 + "x", "gd")
@example("sin(" * 50 + "xy" + ")" * 50, "newton")
@example("x" * 500, "bfgs")
@example("exp(exp(exp(x)))-1e50y^64", "newton")
@example("\ud800x\0", "gd")
def test_any_text_gives_a_landscape_or_a_clear_message(text, optimizer):
    exhibit = Exhibit.typed(text)
    try:
        scene = opening_scene(exhibit)
    except BadInput as error:
        message = explain(error)
    else:
        section = Section(scene.leg_at(0).space)
        framing = frame_around(section, scene.start_theta[None], 0)
        assert framing.low < framing.high
        if scene.parameters == 2:
            assert np.isfinite(
                Landscape(section, framing, section.excess(framing.frame.grid(81, 81))).heights
            ).any()
        trace = run_to_end(Scene(scene.subject, method=Method(optimizer), start=scene.start, steps=40))
        message = json.loads(json.dumps(Report(exhibit, trace, None).as_json(), allow_nan=False))["messages"][
            0
        ]
    assert message.endswith(".")
    assert message.isprintable()
