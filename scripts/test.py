"""Run the tests, which need no screen, setting up first if need be. Arguments go to pytest."""

import sys

import environment

environment.prepare("test")
sys.exit(
    environment.run("pytest", "--numprocesses=auto", "--maxprocesses=4", *sys.argv[1:], cwd=environment.ROOT)
)
