"""The command line's options."""

import argparse
import re
from typing import NoReturn

from gradviz import __version__
from gradviz.core.problems import BadInput, Problem
from gradviz.core.scaling import Scaling
from gradviz.core.typed import read_number
from gradviz.models import MODELS
from gradviz.optimizers import OPTIMIZERS
from gradviz.scene import DEFAULT_STEPS
from gradviz.wording.problems import explain

SOURCE_HELP = "a table file, or a name from `gradviz list`"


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
        description="Watch gradient descent fit a line.",
        epilog="Other commands: `gradviz fit` prints a fit without opening the window, `gradviz list` "
        "gives the names to use, and `gradviz shortcut` adds gradviz to your menu.",
    )
    parser.add_argument("source", nargs="?", default="houses", metavar="SOURCE", help=SOURCE_HELP)
    _add_scene_options(parser)
    parser.add_argument("--play", action="store_true", help="start playing at once")
    parser.add_argument("--loop", action="store_true", help="start again at the end")
    parser.add_argument("--speed", type=_speed, metavar="STEPS_PER_S", help="play at this steady pace")
    parser.add_argument("--version", action="version", version=f"gradviz {__version__}")
    return parser


def fit_parser() -> Parser:
    parser = Parser(prog="gradviz fit", description="Fit a model and print the result.")
    parser.add_argument("source", metavar="SOURCE", help=SOURCE_HELP)
    _add_scene_options(parser)
    parser.add_argument("--predict", type=_numbers, metavar="V[,V…]", help="features at which to print h(x)")
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    return parser


def list_parser() -> Parser:
    parser = Parser(prog="gradviz list", description="List the bundled data, models and optimizers.")
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    return parser


def shortcut_parser() -> Parser:
    parser = Parser(prog="gradviz shortcut", description="Add gradviz to your menu of applications.")
    choice = parser.add_mutually_exclusive_group()
    choice.add_argument("--desktop", action="store_true", help="put it on the desktop as well")
    choice.add_argument("--remove", action="store_true", help="take it off the menu and the desktop")
    return parser


def _add_scene_options(parser: Parser) -> None:
    add = parser.add_argument
    add("--x", action="append", default=[], metavar="COL", help="a feature, by name or number from 1")
    add("--y", action=Once, metavar="COL", help="the target (default: the last column)")
    add("--model", choices=list(MODELS), default="linear")
    add("--optimizer", action=Once, choices=list(OPTIMIZERS))
    add("--scaling", choices=[scaling.value for scaling in Scaling], help="default: standard for a file")
    add("--alpha", type=_number, help="the learning rate (default: one that suits the data)")
    add("--steps", type=_whole, default=DEFAULT_STEPS, help="the most steps to take (default: %(default)s)")
    add("--start", type=_numbers, metavar="A,B,…", help="θ₀, θ₁, … in the data's units, as --start=-1,2")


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
