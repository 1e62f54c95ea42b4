"""The `gradviz` command."""

import io
import sys
from collections.abc import Sequence

from gradviz.cli import commands, options
from gradviz.core.problems import BadInput, Problem
from gradviz.wording.problems import explain

BAD_INPUT = 2


def main(arguments: Sequence[str] | None = None, has_console: bool = True) -> int:
    _prepare_streams()
    words = list(sys.argv[1:] if arguments is None else arguments)
    # argparse would take the -5,3 of `--start -5,3` for an option.
    for index in reversed(range(len(words) - 1)):
        if words[index] in ("--start", "--predict", "--formula"):
            words[index : index + 2] = ["=".join(words[index : index + 2])]
    try:
        match words:
            case ["fit", *rest]:
                commands.fit(options.fit_parser().parse_args(rest))
            case ["list", *rest]:
                commands.list_names(options.list_parser().parse_args(rest))
            case ["shortcut", *rest]:
                commands.make_shortcut(options.shortcut_parser().parse_args(rest))
            case _:
                return _show(words, has_console)
    except BadInput as error:
        print(f"gradviz: {explain(error)}", file=sys.stderr)
        return BAD_INPUT
    return 0


def _show(words: list[str], has_console: bool) -> int:
    parser = options.window_parser()
    try:
        return commands.show(parser.parse_args(words))
    except BadInput as error:
        if has_console or error.problem is Problem.NO_SCREEN:
            raise
        complaint = explain(error)
    return commands.show(parser.parse_args([]), complaint)


def _prepare_streams() -> None:
    # Without a console, Windows gives no streams at all.
    sys.stdout, sys.stderr = sys.stdout or io.StringIO(), sys.stderr or io.StringIO()
    # And a pipe there would fail on the first θ.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
