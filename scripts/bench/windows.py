"""The window beside matplotlib, each judged by its pixels alone."""

import math
import sys
import time
from pathlib import Path

import numpy as np

from bench.report import GRADVIZ, ROUNDS, heading
from bench.screen import cpu_seconds, peak_megabytes, private_screen, started
from gradviz.files.bundled import DATA, houses
from gradviz.scene import Scene

PEER = [sys.executable, Path(__file__).with_name("peer.py")]
WATCH_S = 3
# What is done before a drag, and where it is held.
STILL, BOWL, POINT = None, ("", 1400, 280), ("key p key space", 800, 400)
RUNNERS = ["gd", "momentum", "nesterov", "adagrad", "rmsprop", "adam", "cg", "bfgs"]
EIGHT = [f"--optimizer={name}" for name in RUNNERS]


def watch(command: list[object], gesture: tuple[str, int, int] | None = None) -> list[float]:
    """Seconds to the first picture, pictures a second, the longest gap in ms, MB at most, and CPU in %."""
    with private_screen() as screen:
        began = time.monotonic()
        with started(command, screen.environment) as program:
            screen.wait_for_plot()
            first = time.monotonic() - began
            time.sleep(1)
            with started(
                ["xdotool", *(dragging(*gesture) if gesture else ["sleep", "0"])], screen.environment
            ):
                cpu = cpu_seconds(program)
                gaps = np.diff(screen.picture_times(WATCH_S))[1:]
                cpu = cpu_seconds(program) - cpu
            return [
                first,
                len(gaps) / WATCH_S,
                1000 * gaps.max(initial=0),
                peak_megabytes(program),
                100 * cpu / WATCH_S,
            ]


def dragging(first: str, x: int, y: int) -> list[str]:
    words = f"mousemove {x} {y} {first} sleep 0.05 mousedown 1"
    for tick in range(250 * WATCH_S):
        words += f" mousemove {x + round(120 * math.sin(tick / 50))} {y + tick % 2} sleep 0.004"
    return words.split()


def generated_houses(folder: Path, rows: int) -> Path:
    random = np.random.default_rng(rows)
    size = random.lognormal(0.3, 0.3, rows)
    path = folder / f"{rows}.csv"
    price = 10 + 115 * size + random.normal(0, 40, rows)
    np.savetxt(path, np.c_[size, price], "%.4f", ",", header="size,price", comments="")
    return path


def compare_windows(folder: Path) -> None:
    large = generated_houses(folder, 100_000)
    limit = Scene(houses().pick().dataset).leg_at(0).curvature.alpha_limit
    small, playing = DATA / "houses.csv", ["--play", "--loop"]
    cases = {
        "matplotlib, playing": ([*PEER, small], STILL),
        "matplotlib with blitting, playing": ([*PEER, small, "--blit"], STILL),
        "**gradviz, playing**": ([*GRADVIZ, *playing], STILL),
        "**gradviz, a zigzag at 3,000 steps a second**": (
            [*GRADVIZ, *playing, "--alpha", 0.999 * limit, "--speed", 3000],
            STILL,
        ),
        "**gradviz, a race of eight on the houses**": ([*GRADVIZ, *playing, *EIGHT], STILL),
        "**gradviz, a race of eight on Rosenbrock**": ([*GRADVIZ, "rosenbrock", *playing, *EIGHT], STILL),
        "matplotlib, turning the bowl": ([*PEER, small], BOWL),
        "**gradviz, turning the bowl**": (GRADVIZ, BOWL),
        "**gradviz, dragging a point while playing**": (GRADVIZ, POINT),
        "matplotlib with blitting, 100,000 rows": ([*PEER, large, "--blit"], STILL),
        "**gradviz, 100,000 rows**": ([*GRADVIZ, large, *playing], STILL),
        "**gradviz, a network on the digits**": ([*GRADVIZ, "digits", *playing], STILL),
        "**gradviz, idle**": (GRADVIZ, STILL),
    }
    # Taking turns spreads any drift in the machine's speed over every case alike.
    rounds = [[watch(*case) for case in cases.values()] for _ in range(ROUNDS)]
    heading("", "first picture, s", "pictures a second", "longest gap, ms", "peak MB", "CPU, %")
    for name, (first, *rest) in zip(cases, np.median(rounds, axis=0), strict=True):
        print(f"| {name} | {first:.2f} | " + " | ".join(f"{value:.0f}" for value in rest) + " |")
