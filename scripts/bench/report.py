"""What the benchmarks share: timing a job, and printing a table in Markdown."""

import subprocess
import sys
import time
import timeit
from collections.abc import Callable
from statistics import median

GRADVIZ = [sys.executable, "-m", "gradviz"]
ROUNDS = 5


def heading(*titles: str) -> None:
    print("\n| " + " | ".join(titles) + " |\n" + "|---" * len(titles) + "|", flush=True)


def row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def seconds_for(*command: object) -> float:
    began = time.monotonic()
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return time.monotonic() - began


def typical_seconds(job: Callable[[], object]) -> float:
    return median(timeit.repeat(job, number=1, repeat=ROUNDS))
