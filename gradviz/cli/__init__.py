"""The `gradviz` command."""

import io
import sys
from collections.abc import Sequence

from gradviz.cli import commands, options
from gradviz.core.problems import BadInput
from gradviz.wording.problems import explain

BAD_INPUT = 2


def main(arguments: Sequence[str] | None = None) -> int:
    # A pipe on Windows would otherwise fail on the first θ.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    words = list(sys.argv[1:] if arguments is None else arguments)
    try:
        match words:
            case ["fit", *rest]:
                commands.fit(options.fit_parser().parse_args(rest))
            case ["list", *rest]:
                commands.list_names(options.list_parser().parse_args(rest))
            case _:
                return commands.show(options.window_parser().parse_args(words))
    except BadInput as error:
        print(f"gradviz: {explain(error)}", file=sys.stderr)
        return BAD_INPUT
    return 0
