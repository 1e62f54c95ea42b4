"""Check style, types and the direction of imports."""

import subprocess
import sys

import environment

CHECKS = ["ruff check .", "ruff format --check .", "mypy", "lint-imports"]

environment.prepare("lint")
failures = [
    subprocess.call([environment.PROGRAMS / program, *arguments], cwd=environment.ROOT)
    for program, *arguments in map(str.split, CHECKS)
]
sys.exit(any(failures))
