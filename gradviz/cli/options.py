"""The command line's options."""

import argparse
import re
from functools import cache, partial
from typing import NamedTuple, NoReturn

from gradviz.core.alpha import DEFAULT_STEPS
from gradviz.core.problems import BadInput, Problem
from gradviz.core.scaling import Scaling
from gradviz.core.setting import Setting
from gradviz.core.typed import read_number
from gradviz.core.version import __version__
from gradviz.files.generators import NOISE, ROWS
from gradviz.files.table import DECIMAL_MARKS, NO_HEADER, SEPARATORS
from gradviz.formulas.gallery import CONDITION
from gradviz.method import DECAY, SEED, Measure, StoppingRule
from gradviz.models import MODELS
from gradviz.models import SETTINGS as MODEL_SETTINGS
from gradviz.optimizers import MISTAKES, OPTIMIZERS, RULES
from gradviz.wording.problems import explain

SOURCE_HELP = "a table, a .gradviz scene, or a name from `gradviz list`"
SETTINGS = {setting.name: setting for rule in RULES.values() for setting in rule.settings}
# Where two models have a setting of one name, the first one's words are the option's.
MODEL_OPTIONS = {
    setting.option: next(each for each in MODEL_SETTINGS if each.option == setting.option)
    for setting in MODEL_SETTINGS
}


class Entry(NamedTuple):
    """An optimizer, with the options that were given for it alone."""

    optimizer: str
    options: dict[str, str]


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BadInput(Problem.USAGE, reason=argparse.ArgumentError(None, message), command=self.prog)


class Once(argparse.Action):
    """An option for which quietly taking the last of several values would mislead."""

    def __call__(
        self, parser: argparse.ArgumentParser, found: argparse.Namespace, value: object, *_: object
    ) -> None:
        if getattr(found, self.dest) is not None:
            raise argparse.ArgumentError(self, "give it only once.")
        setattr(found, self.dest, value)


def window_parser() -> Parser:
    parser = Parser(
        prog="gradviz",
        description="Watch a model learn.",
        epilog="Other commands: `gradviz fit` prints a fit without opening the window, `gradviz render` "
        "draws a picture or a film, `gradviz list` "
        "gives the names to use, and `gradviz shortcut` adds gradviz to your menu.",
    )
    _add_scene_options(parser)
    parser.add_argument("--play", action="store_true", help="start playing at once")
    parser.add_argument("--loop", action="store_true", help="start again at the end")
    parser.add_argument("--speed", type=_speed, metavar="STEPS_PER_S", help="play at this steady pace")
    parser.add_argument("--present", action="store_true", help="go full screen, for a lecture")
    _add_language(parser)
    parser.add_argument("--version", action="version", version=f"gradviz {__version__}")
    return parser


@cache
def fit_parser() -> Parser:
    parser = Parser(prog="gradviz fit", description="Fit a model and print the result.")
    _add_scene_options(parser)
    parser.add_argument("--predict", type=_numbers, metavar="V[,V…]", help="features at which to print h(x)")
    parser.add_argument(
        "--check-gradient", action="store_true", help="compare ∇J with differences, at the start"
    )
    parser.add_argument("--save", metavar="FILE.gradviz", help="save the scene, with its data")
    parser.add_argument(
        "--json", action="store_true", help="print a JSON object, or for a race a list of them"
    )
    return parser


def render_parser() -> Parser:
    parser = Parser(prog="gradviz render", description="Draw a picture or a film, with no screen.")
    _add_scene_options(parser)
    add = parser.add_argument
    add("-o", "--output", required=True, metavar="FILE", help="a .png, .svg, .pdf, .gif or .mp4")
    add("--size", type=_size, default=(1280, 720), metavar="WxH", help="in pixels (default: 1280x720)")
    add("--pane", type=_whole, metavar="N", help="draw only this pane, counting from 1")
    add("--turn", action="store_true", help="film the 3D pane turning, and not the run")
    add("--seconds", type=_number, default=10, help="a film's length (default: 10)")
    add("--theme", default="light", metavar="light|dark|projector", help="default: light")
    _add_language(parser)
    return parser


def list_parser() -> Parser:
    parser = Parser(
        prog="gradviz list", description="List the bundled data, landscapes, models and optimizers."
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    return parser


def shortcut_parser() -> Parser:
    parser = Parser(prog="gradviz shortcut", description="Add gradviz to your menu of applications.")
    choice = parser.add_mutually_exclusive_group()
    choice.add_argument("--desktop", action="store_true", help="put it on the desktop as well")
    choice.add_argument("--remove", action="store_true", help="take it off the menu and the desktop")
    return parser


def _add_language(parser: Parser) -> None:
    parser.add_argument("--lang", choices=["en", "zh"], help="English or Simplified Chinese")


def _add_scene_options(parser: Parser) -> None:
    add = parser.add_argument
    add("source", nargs="?", metavar="SOURCE", help=SOURCE_HELP)
    add("--formula", action=Once, metavar="TEXT", help='a cost in x and y in place of SOURCE, as "x^2+10y^2"')
    add("--slide", type=_whole, metavar="N", help="a slide of a lesson or a deck, from 1")
    add("--x", action="append", default=[], metavar="COL", help="a feature, by name or number from 1")
    add("--y", action=Once, metavar="COL", help="the target (default: the last column)")
    add("--sheet", help="a workbook's sheet, by name or number from 1 (default: the first with a table)")
    add(
        "--header",
        type=_header,
        metavar="LINE|none",
        help="the line that names the columns (default: worked out)",
    )
    add("--encoding", help="a text file's encoding, such as utf-8 or gbk (default: worked out)")
    add(
        "--separator",
        type=partial(_mark, SEPARATORS),
        metavar="|".join(SEPARATORS),
        help="what lies between cells",
    )
    add(
        "--decimal",
        type=partial(_mark, DECIMAL_MARKS),
        metavar="|".join(DECIMAL_MARKS),
        help="the decimal mark",
    )
    add("--model", choices=list(MODELS), help="default: one that suits y")
    for setting in MODEL_OPTIONS.values():
        _add_setting(parser, setting)
    add(
        "--landmark",
        action="append",
        type=_numbers,
        metavar="V[,V…]",
        help="a point for the Gaussian kernel to use in place of the rows. Repeat it for more",
    )
    add("--positive", metavar="CLASS", help="which of two classes counts as 1 (default: the later)")
    add(
        "--validation",
        action=Once,
        metavar="FILE|SHARE",
        help="rows to hold out: a table, or a share such as 0.3",
    )
    add("--no-intercept", action="store_true", default=None, help="leave θ₀ out of the hypothesis")
    add(
        "--optimizer",
        action="append",
        default=[],
        type=_entry,
        metavar="NAME[:OPTION=V,…]",
        help=f"one of {', '.join(OPTIMIZERS)}, or a classic mistake: {', '.join(MISTAKES)}. "
        "Repeat it to race, and give one runner its own options as momentum:alpha=0.1,beta=0.5",
    )
    add("--scaling", choices=[scaling.value for scaling in Scaling], help="default: standard for a file")
    add("--alpha", type=_number, help="the learning rate (default: one that suits the data)")
    add("--steps", type=_whole, help=f"the most steps to take (default: {DEFAULT_STEPS})")
    add(
        "--start",
        type=_numbers,
        metavar="A,B,…",
        help="θ₀, θ₁, … in the data's units, as --start=-1,2. A lone 0 is all zeros",
    )
    add("--stop", type=_rule, metavar="WHAT[:TOLERANCE]", help=f"stop once small: {', '.join(Measure)}")
    for setting in (DECAY, *SETTINGS.values(), SEED, CONDITION, ROWS, NOISE):
        _add_setting(parser, setting)


def _add_setting(parser: Parser, setting: Setting) -> None:
    if setting.is_switch:
        parser.add_argument(flag(setting.name), action="store_true", default=None, help=setting.meaning)
    elif setting.choices:
        parser.add_argument(
            flag(setting.name),
            choices=setting.choices,
            help=f"{setting.meaning} (default: {setting.choices[0]})",
        )
    elif setting.group:
        parser.add_argument(flag(setting.group), type=_numbers, metavar="N[,N…]", help=setting.meaning)
    else:
        usual = f"{setting.default:g}" if setting.default >= setting.low else "one that suits the data"
        meaning = f"{setting.meaning} (default: {usual})"
        parser.add_argument(flag(setting.name), type=_number, metavar="V", help=meaning)


def flag(name: str) -> str:
    return "--" + name.replace("_", "-")


def _entry(text: str) -> Entry:
    name, _, rest = text.partition(":")
    if name not in RULES:
        raise argparse.ArgumentTypeError(f"invalid choice: “{name}”. Choose from {', '.join(OPTIMIZERS)}.")
    options = {}
    for option in filter(None, rest.split(",")):
        key, sign, value = option.partition("=")
        key = key.strip().replace("-", "_")
        options[key] = "1" if not sign and key in SETTINGS and SETTINGS[key].is_switch else value
    return Entry(name, options)


def _mark(marks: dict[str, str], text: str) -> str:
    mark = marks.get(text, text.replace("\\t", "\t"))
    if mark not in marks.values():
        raise argparse.ArgumentTypeError(f"give one of {', '.join(marks)}.")
    return mark


def _size(text: str) -> tuple[int, int]:
    if not (sides := re.fullmatch(r"(\d{1,9})[xX×](\d{1,9})", text)):
        raise argparse.ArgumentTypeError("give a width and a height in pixels, as in 1280x720.")
    return int(sides[1]), int(sides[2])


def _header(text: str) -> str:
    if text != NO_HEADER and not re.fullmatch(r"[1-9]\d{0,2}", text):
        raise argparse.ArgumentTypeError(f"give a line’s number, or {NO_HEADER}.")
    return text


def _rule(text: str) -> StoppingRule:
    measure, _, tolerance = text.partition(":")
    if measure not in list(Measure):
        raise argparse.ArgumentTypeError(f"give one of {', '.join(Measure)}, as in cost:0.001.")
    return StoppingRule(Measure(measure), _number(tolerance)) if tolerance else StoppingRule(Measure(measure))


def _number(text: str) -> float:
    try:
        return read_number(text)
    except BadInput as error:
        raise argparse.ArgumentTypeError(explain(error)) from error


def _numbers(text: str) -> tuple[float, ...]:
    return tuple(map(_number, text.split(",")))


def _whole(text: str) -> int:
    value = _number(text.replace(",", "") if re.fullmatch(r"\d{1,3}(,\d{3})+", text) else text)
    if not value.is_integer():
        raise argparse.ArgumentTypeError(f"“{text}” is not a whole number.")
    return int(value)


def _speed(text: str) -> float:
    if (speed := _number(text)) <= 0:
        raise argparse.ArgumentTypeError("the speed must be greater than 0.")
    return speed
