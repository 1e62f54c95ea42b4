"""Use the Linux download as a student would. Run it with the Python of `.venv`, after `scripts/build.py`.

It is unpacked into a read-only folder with spaces and Chinese in its name, and started through its desktop
entry, by an ordinary user with no Python on the PATH. Needs Xvfb, openbox, xdotool and GLib.

Whatever brings a new library or resource into the app gets a check here.
"""

import compileall
import json
import os
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median

import openpyxl
from bench.screen import Screen, private_screen
from PIL import Image
from scipy.io import savemat

from gradviz.desktop.linux import desktop_entry

ROOT = Path(__file__).parents[1]
LARGEST_MB = 100
SLOWEST_START = 1.3
ROUNDS = 7
NOBODY = 65534
TABLE = "面积,价格\n1,3\n2,5\n4,9\n5,11\n"

# What a file manager does with a desktop entry. `gio launch` differs, as it leaves out the entry's place.
DOUBLE_CLICK = """
import ctypes, os, sys
os.setuid(int(sys.argv[1]))
gio, pointer = ctypes.CDLL("libgio-2.0.so.0"), ctypes.c_void_p
gio.g_desktop_app_info_new_from_filename.restype = gio.g_file_new_for_path.restype = pointer
gio.g_list_append.restype = pointer
entry, files = gio.g_desktop_app_info_new_from_filename(os.fsencode(sys.argv[2])), None
for path in sys.argv[3:]:
    files = gio.g_list_append(pointer(files), pointer(gio.g_file_new_for_path(os.fsencode(path))))
gio.g_app_info_launch(pointer(entry), pointer(files), None, None)
"""


class Student:
    """Someone with an empty home and nothing on the PATH. Root would not notice a read-only folder."""

    def __init__(self, home: Path) -> None:
        home.mkdir()
        self.home, self.identity = home, {"user": NOBODY, "group": NOBODY} if os.geteuid() == 0 else {}
        if self.identity:
            os.chown(home, NOBODY, NOBODY)
        self.environment = {"HOME": str(home), "PATH": str(home / "nothing"), "LANG": "C.UTF-8"}

    def run(self, *command: object) -> str:
        options = {"env": self.environment, "cwd": self.home, "encoding": "utf-8", **self.identity}
        return subprocess.check_output(command, **options)


@contextmanager
def opened(
    screen: Screen, student: Student, entry: Path, *files: Path, as_student: bool = True
) -> Iterator[float]:
    """Start a desktop entry and give the seconds to its first picture."""
    environment = student.environment | {"DISPLAY": screen.environment["DISPLAY"]}
    began = time.monotonic()
    user = student.identity["user"] if as_student and student.identity else os.getuid()
    command = [sys.executable, "-S", "-c", DOUBLE_CLICK, str(user), entry, *files]
    launcher = subprocess.Popen(command, env=environment, cwd=student.home, start_new_session=True)
    try:
        screen.wait_for_plot()
        yield time.monotonic() - began
    finally:
        os.killpg(launcher.pid, signal.SIGTERM)
        launcher.wait()
        time.sleep(0.4)


def xdotool(screen: Screen, words: str) -> str:
    return subprocess.check_output(["xdotool", *words.split()], env=screen.environment, encoding="utf-8")


def check(claim: str, holds: bool) -> None:
    print(f"{'ok  ' if holds else 'FAIL'}  {claim}", flush=True)
    if not holds:
        sys.exit(1)


def check_commands(student: Student, app: Path, table: Path) -> None:
    theta = json.loads(student.run(app / "gradviz", "fit", table, "--json"))["theta"]
    check("fits a UTF-16 table", [round(value, 9) for value in theta] == [1, 2])
    theta = json.loads(student.run(app / "gradviz", "fit", table, "--optimizer", "sgd", "--json"))["theta"]
    check("shuffles rows", [round(value, 3) for value in theta] == [1, 2])
    folder = student.home
    savemat(folder / "a.mat", {"X": [[0], [1], [2]], "y": [[1], [3], [5]]})
    book = openpyxl.Workbook()
    for row in ([0, 1], [1, 3], [2, 5]):
        book.active.append(row)
    book.save(folder / "a.xlsx")
    for name in ("a.mat --save a.gradviz", "a.xlsx", "a.gradviz"):
        theta = json.loads(student.run(app / "gradviz", "fit", *name.split(), "--json"))["theta"]
        check(f"fits {name}", [round(value, 9) for value in theta] == [1, 2])
    penguin = student.run(app / "gradviz", "fit", "penguins", "--predict=47,220", "--json")
    check("tells a penguin", json.loads(penguin)["prediction"] == "Gentoo")
    digits = student.run(app / "gradviz", "fit", "digits", "--json")
    check("reads the digits", json.loads(digits)["accuracy"] > 0.95)
    machine = student.run(app / "gradviz", "fit", "generated-moons", "--sigma=0.5", "--json")
    check("trains a support vector machine", json.loads(machine)["accuracy"] > 0.95)
    student.run(app / "gradviz", "render", "lesson-4", "--slide=2", "--lang=zh", "--seconds=1", "-o", "a.gif")
    check("films a lesson in Chinese", Image.open(folder / "a.gif").n_frames > 5)
    student.run(app / "gradviz", "render", "lesson-4", "--slide=2", "-o", "a.svg")
    check("typesets its formulas", "\\partial" not in (folder / "a.svg").read_text("utf-8"))
    notices = (app / "NOTICES.txt").read_text("utf-8")
    check(
        "carries its licences",
        all(word in notices for word in ("LESSER GENERAL", "De Cock", "Inter", "numpy")),
    )
    chinese = ("interface_zh_CN.qm", "qtbase_zh_CN.qm", "NotoSansSC-Regular.otf", "NotoSansSC-Bold.otf")
    check("has its Chinese", all(any(app.rglob(name)) for name in chinese))
    check("has no network library", not [*app.rglob("*Qt6Network*"), *app.rglob("*ssl*")])


def check_window(screen: Screen, student: Student, app: Path, table: Path) -> None:
    student.run(app / "gradviz", "fit", "generated-island", "--save", "island.gradviz")
    with opened(screen, student, app / "gradviz.desktop", student.home / "island.gradviz"):
        time.sleep(0.5)
        check("opens a classifier", "island" in xdotool(screen, "getactivewindow getwindowname"))
    with opened(screen, student, app / "gradviz.desktop"):
        time.sleep(0.5)
        xdotool(screen, "key space")
        rate = len(screen.picture_times(2)) / 2
        check(f"plays the default scene, at {rate:.0f} pictures a second", rate > 30)
    student.run(app / "gradviz", "shortcut")
    in_menu = student.home / ".local/share/applications/gradviz.desktop"
    for name, entry in (("its own entry", app / "gradviz.desktop"), ("the menu", in_menu)):
        with opened(screen, student, entry, table):
            time.sleep(0.5)
            check(
                f"opens a table from {name}", table.name in xdotool(screen, "getactivewindow getwindowname")
            )
    check("logs no error", not list(student.home.rglob("errors.log")))


def check_start(screen: Screen, student: Student, app: Path) -> None:
    compileall.compile_dir(ROOT / "gradviz", quiet=1)
    source = app.parent / "source.desktop"
    source.write_text(desktop_entry([sys.executable, "-m", "gradviz"]))
    seconds: dict[Path, list[float]] = {app / "gradviz.desktop": [], source: []}
    for _ in range(ROUNDS):
        for entry, times in seconds.items():
            with opened(screen, student, entry, as_student=entry != source) as first:
                times.append(first)
    bundled, installed = map(median, seconds.values())
    claim = f"first picture in {bundled:.2f} s, {bundled / installed:.2f} times the source install's"
    check(claim, bundled <= SLOWEST_START * installed)


def main() -> None:
    archive = max((ROOT / "dist").glob("gradviz-*-linux-*.tar.gz"), key=lambda path: path.stat().st_mtime)
    check(f"the download is {archive.stat().st_size / 1e6:.0f} MB", archive.stat().st_size < LARGEST_MB * 1e6)
    with tempfile.TemporaryDirectory() as temporary, private_screen() as screen:
        Path(temporary).chmod(0o755)
        (folder := Path(temporary, "我的 下载")).mkdir()
        subprocess.run(["tar", "-xf", archive, "-C", folder], check=True)
        app, table, student = folder / "gradviz", folder / "房价 1.csv", Student(Path(temporary, "home"))
        subprocess.run(["chmod", "-R", "a-w", app], check=True)
        table.write_text(TABLE, "utf-16")
        check_commands(student, app, table)
        check_window(screen, student, app, table)
        check_start(screen, student, app)


if __name__ == "__main__":
    main()
