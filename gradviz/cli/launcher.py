"""What a double-click runs. There may be no console, so bad input is shown in the window."""

import sys

from gradviz.cli import main


def launch() -> int:
    return main(has_console=False)


if __name__ == "__main__":
    sys.exit(launch())
