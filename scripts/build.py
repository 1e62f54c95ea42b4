"""Build the app that needs no Python, for the system that this runs on. The download appears in `dist`."""

import sys

import environment

environment.prepare("build", screen=True)
sys.exit(environment.run("bundle", cwd=environment.ROOT / "scripts"))
