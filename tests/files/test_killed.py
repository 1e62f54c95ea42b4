"""A process that is killed in the middle of a write."""

import subprocess
import sys

import pytest

# The file has been written out, and has yet to take the old one's place.
KILLED = """import os, sys
from gradviz.cli import main
os.fsync = lambda file: os._exit(9)
main(sys.argv[1:])"""


@pytest.mark.parametrize(
    ("words", "name"),
    [
        ("fit houses --save", "talk.gradviz"),
        ("render houses -o", "talk.png"),
        ("render houses --seconds 1 --size 320x180 -o", "talk.gif"),
    ],
)
def test_the_earlier_file_is_untouched(tmp_path, words, name):
    (path := tmp_path / name).write_bytes(b"earlier work")
    done = subprocess.run([sys.executable, "-c", KILLED, *words.split(), path], timeout=60)
    assert (done.returncode, path.read_bytes()) == (9, b"earlier work")
