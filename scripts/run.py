"""Open gradviz, setting it up first if need be. Arguments go to the `gradviz` command."""

import sys

import environment

environment.prepare(screen=sys.argv[1:2] not in (["fit"], ["list"]))
sys.exit(environment.run("gradviz", *sys.argv[1:]))
