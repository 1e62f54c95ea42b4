"""Every model at every size in the window, with every gesture in every pane."""

import json
import subprocess
import sys
import time
from pathlib import Path

from bench.problems import PROBLEMS
from bench.report import GRADVIZ, heading, row
from bench.screen import private_screen, started

# Of each kind of gesture, the table has the worst.
COLUMNS = {
    "playing, a second": ("play", "rate"),
    "with any extra, a second": ("extra", "rate"),
    "view, ms": ("view", "wait"),
    "start or α, ms": ("start", "wait"),
    "point, ms": ("point", "wait"),
    "setting, ms": ("setting", "wait"),
}


def tour(words: list[object]) -> tuple[float, list[dict]]:
    """Seconds to the first picture of the real program, and the figures of each gesture."""
    with private_screen() as screen:
        began = time.monotonic()
        with started([*GRADVIZ, *words], screen.environment):
            screen.wait_for_plot()
            first = time.monotonic() - began
        command, scripts = [sys.executable, "-m", "bench.tour", *map(str, words)], Path(__file__).parents[1]
        printed = subprocess.check_output(command, env=screen.environment, cwd=scripts)
    return first, [json.loads(line) for line in printed.splitlines()]


def worst(gestures: list[dict], kind: str, figure: str) -> str:
    found = [each[figure] for each in gestures if each["kind"] == kind]
    return f"{(min if figure == 'rate' else max)(found):.0f}" if found else ""


def time_gestures(folder: Path) -> None:
    cases = {(name, ""): [name] for name in ("houses", "rosenbrock")}
    for name, problem in PROBLEMS.items():
        cases |= {
            (name, f"{rows:,}"): [problem.saved(rows, folder), *problem.words] for rows in problem.sizes
        }
    heading("", "rows", "first picture, s", "work, ms", *COLUMNS, "stall, ms")
    for labels, words in cases.items():
        first, gestures = tour(words)
        figures = (worst(gestures, *column) for column in COLUMNS.values())
        stall = max(each["stall"] for each in gestures)
        row(*labels, f"{first:.2f}", worst(gestures, "play", "work"), *figures, f"{stall:.0f}")


def time_slides(folder: Path) -> None:
    _, (changes,) = tour(["lesson-1"])
    heading("a change of slide, ms", "stall, ms")
    row(f"{changes['wait']:.0f}", f"{changes['stall']:.0f}")
