"""What `gradviz.show` runs: the window, on a scene that comes through standard input."""

import sys

from gradviz.cli import commands, options
from gradviz.files.scene_file import decode


def main() -> int:
    return commands.show(options.window_parser().parse_args(sys.argv[1:]), decode(sys.stdin.buffer.read()))
