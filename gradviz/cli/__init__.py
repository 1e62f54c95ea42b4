"""The `gradviz` command."""

import io
import sys
from collections.abc import Sequence

from gradviz.cli import commands, options
from gradviz.cli.scenes import document_for
from gradviz.core.problems import BadInput
from gradviz.wording.problems import explain
lazy from gradviz.cli.fitting import fit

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
                fit(options.fit_parser().parse_args(rest))
            case ["render", *rest]:
                commands.render(options.render_parser().parse_args(rest))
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
        given = parser.parse_args(words)
        document = document_for(given, for_window=True)
    except BadInput as error:
        if has_console:
            raise
        # A file that was dropped on the app goes to the window's own opener, which can ask about it.
        trouble = (
            {"then_open": words[0]}
            if len(words) == 1 and words[0][:1] != "-"
            else {"complaint": explain(error)}
        )
        given = parser.parse_args([])
        return commands.show(given, document_for(given, for_window=True), **trouble)
    return commands.show(given, document)


def _prepare_streams() -> None:
    # Without a console, Windows gives no streams at all.
    sys.stdout, sys.stderr = sys.stdout or io.StringIO(), sys.stderr or io.StringIO()
    # And a pipe there would fail on the first θ.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
