"""Run the tests, which need no screen, setting up first if need be. Arguments go to pytest."""

import os
import sys

import environment

environment.prepare("test")
# The tests already use every core, and BLAS' own threads would only fight them for it.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
sys.exit(
    environment.run("pytest", "--numprocesses=auto", "--maxprocesses=4", *sys.argv[1:], cwd=environment.ROOT)
)
