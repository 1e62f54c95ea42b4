"""Print the tables of docs/speed.md: all of them, or those that are named.

Runs on Linux, in an environment with `pip install -e ".[benchmark]"`, and needs Xvfb, openbox and xdotool.
"""

import compileall
import sys
import tempfile
from pathlib import Path

from bench import fits, gestures, jobs, windows

import gradviz

PARTS = {
    "windows": windows.compare_windows,
    "gestures": gestures.time_gestures,
    "slides": gestures.time_slides,
    "fits": fits.compare_fits,
    "networks": jobs.compare_networks,
    "machines": jobs.compare_machines,
    "films": jobs.time_films,
    "reading": jobs.compare_reading,
    "basins": jobs.time_basins,
}

if __name__ == "__main__":
    # An installed package is compiled, and so is the peer.
    compileall.compile_dir(Path(gradviz.__file__).parent, quiet=1)
    with tempfile.TemporaryDirectory() as folder:
        for name in sys.argv[1:] or PARTS:
            PARTS[name](Path(folder))
