"""Time gradviz beside matplotlib, and print the tables of docs/speed.md.

Runs on Linux, in an environment with `pip install -e ".[benchmark]"`, and needs Xvfb, openbox and xdotool.
"""

import compileall
import math
import os
import subprocess
import sys
import tempfile
import time
import timeit
import warnings
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import product
from pathlib import Path
from statistics import median

import numpy as np
from bench.screen import cpu_seconds, peak_megabytes, private_screen, started

import gradviz
from gradviz.core.dataset import Dataset
from gradviz.core.spec import Spec
from gradviz.files.bundled import DATA, generated, houses
from gradviz.files.generators import Recipe
from gradviz.files.openings import opening_scene
from gradviz.files.reading import read_table
from gradviz.formulas.gallery import LANDSCAPES
from gradviz.method import Method
from gradviz.models.svm import GAUSSIAN, KERNEL, SIGMA, STRICTNESS
from gradviz.optimizers import OPTIMIZERS
from gradviz.run import run_to_end
from gradviz.scene import Scene
from gradviz.solution import leaps
from gradviz.studies.basins import SIDE, basins

BENCH = Path(__file__).parent / "bench"
GRADVIZ, PEER = [sys.executable, "-m", "gradviz"], [sys.executable, BENCH / "peer.py"]
ROUNDS = 5
WATCH_S = 3
# What is done before a drag, and where it is held.
STILL, BOWL, POINT = None, ("", 1400, 280), ("key p key space", 800, 400)
RUNNERS = ["gd", "momentum", "nesterov", "adagrad", "rmsprop", "adam", "cg", "bfgs"]
EIGHT = [f"--optimizer={name}" for name in RUNNERS]
TIMED = """import pathlib, re, sys, time
{}
path, began = pathlib.Path(sys.argv[1]), time.monotonic()
{}
peak = re.search("VmHWM:(.*)kB", open("/proc/self/status").read())[1]
print(time.monotonic() - began, int(peak) / 1024)"""
READ = "from gradviz.files.reading import read_table", "read_table(path).pick()"
# pandas is told the dialect, and leaves the money as text.
GERMAN = "dict(sep=';', decimal=',') if b';' in path.open('rb').read(99) else {}"
PANDAS_READ = "import pandas", f"pandas.read_csv(path, **{GERMAN})"
NUMPY_FIT = "import sys, numpy as n; t = n.loadtxt(sys.argv[1], delimiter=',', skiprows=1); "
NUMPY_FIT += "print(n.linalg.lstsq(n.c_[n.ones(len(t)), t[:, 0]], t[:, 1])[0])"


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


def compare_windows(large: Path) -> None:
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
        "**gradviz, degree-6 logistic regression**": ([*GRADVIZ, "generated-island", *playing], STILL),
        "**gradviz, the same with 100,000 rows**": (
            [*GRADVIZ, "generated-island", "--rows", 100_000, *playing],
            STILL,
        ),
        "**gradviz, one-vs-all on the penguins**": ([*GRADVIZ, "penguins", *playing], STILL),
        "**gradviz, a plane through the houses**": ([*GRADVIZ, "--x=1", "--x=2", *playing], STILL),
        "**gradviz, a network on the spirals**": ([*GRADVIZ, "generated-spirals", *playing], STILL),
        "**gradviz, a network on the digits**": ([*GRADVIZ, "digits", *playing], STILL),
        "**gradviz, SMO with a Gaussian kernel on 1,000 rows**": (
            [*GRADVIZ, "generated-moons", "--rows=1000", "--sigma=0.3", *playing],
            STILL,
        ),
        "**gradviz, idle**": (GRADVIZ, STILL),
    }
    # Taking turns spreads any drift in the machine's speed over every case alike.
    rounds = [[watch(*case) for case in cases.values()] for _ in range(ROUNDS)]
    heading("", "first picture, s", "pictures a second", "longest gap, ms", "peak MB", "CPU, %")
    for name, (first, *rest) in zip(cases, np.median(rounds, axis=0), strict=True):
        print(f"| {name} | {first:.2f} | " + " | ".join(f"{value:.0f}" for value in rest) + " |")


def time_gestures(source: object, *options: str) -> None:
    heading(
        " ".join([Path(str(source)).name, *options]),
        "work, 95th percentile, ms",
        "work, longest, ms",
        "wait, 95th percentile, ms",
    )
    with private_screen() as screen:
        subprocess.run(
            [sys.executable, BENCH / "gestures.py", source, *options], env=screen.environment, check=True
        )


def seconds_for(*command: object) -> float:
    began = time.monotonic()
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return time.monotonic() - began


def time_films(folder: Path) -> None:
    heading("`gradviz render`, 10 s at 1280×720", "MP4", "GIF")
    for words in ("houses", "houses --turn", "generated-spirals"):
        cells = []
        for path in (folder / "film.mp4", folder / "film.gif"):
            took = seconds_for(*GRADVIZ, "render", *words.split(), "-o", path)
            cells.append(f"{took:.1f} s, {path.stat().st_size / 1e6:.1f} MB")
        print(f"| `{words}` | " + " | ".join(cells) + " |")


def compare_fits(tables: list[Path]) -> None:
    heading("rows", "`gradviz fit`, s", "with `--optimizer gd`, s", "`loadtxt` and `lstsq`, s")
    for table in tables:
        fit = (*GRADVIZ, "fit", table)
        commands = [fit, (*fit, "--optimizer", "gd"), (sys.executable, "-c", NUMPY_FIT, table)]
        times = [median(seconds_for(*command) for _ in range(ROUNDS)) for command in commands]
        print(f"| {int(table.stem):,} | " + " | ".join(f"{each:.2f}" for each in times) + " |")


def typical_seconds(job: Callable[[], object]) -> float:
    return median(timeit.repeat(job, number=1, repeat=ROUNDS))


def compare_networks() -> None:
    """Epochs a second for a 2-16-16-1 network of sigmoids on 500 points, by plain descent."""
    from sklearn.datasets import make_moons
    from sklearn.neural_network import MLPClassifier

    warnings.simplefilter("ignore")
    heading("2-16-16-1, 500 rows", "`gradviz.fit`, epochs a second", "`MLPClassifier`", "ratio")
    x, y = make_moons(500, noise=0.2, random_state=0)
    for size, epochs, rule in ((32, 300, {"optimizer": "sgd", "batch_size": 32}), (500, 2000, {})):
        steps = epochs * math.ceil(len(x) / size)
        job = partial(gradviz.fit, x, y, hidden="16,16", alpha=0.1, steps=steps, **rule)
        assert job()["steps"] == steps
        peer = MLPClassifier(
            (16, 16),
            "logistic",
            solver="sgd",
            batch_size=size,
            learning_rate_init=0.1,
            momentum=0,
            alpha=0,
            max_iter=epochs,
            n_iter_no_change=epochs,
        )
        ours, theirs = epochs / typical_seconds(job), epochs / typical_seconds(partial(peer.fit, x, y))
        print(f"| batches of {size} | {ours:,.0f} | {theirs:,.0f} | {ours / theirs:.1f} |")


def compare_machines(folder: Path) -> None:
    """A solution from nothing, as after each edit. The course's table is used if it is there."""
    from sklearn.svm import SVC

    course = Path(os.environ.get("GRADVIZ_OUTSIDE_DATA", folder)) / "course/ex6data2.csv"
    tables = {
        f"moons, {rows:,} rows": (generated(Recipe("generated-moons", rows, 2)), 0.3)
        for rows in (1000, 10_000)
    }
    tables |= {"`ex6data2.csv`": (read_table(course), 0.1)} if course.exists() else {}
    heading("Gaussian kernel", "C", "exact solver, ms", "SMO, ms", "`SVC`, ms")
    for (name, (table, sigma)), strictness in product(tables.items(), (0.01, 1, 10, 100)):
        data = table.pick().dataset
        spec = Spec("svm").tuned(KERNEL, GAUSSIAN).tuned(SIGMA, sigma).tuned(STRICTNESS, strictness)

        def edited(data: Dataset = data, spec: Spec = spec) -> Scene:
            return Scene(replace(data), spec, Method("smo"))

        times = [
            typical_seconds(lambda: [*leaps(edited().legs[0].space.objective)]),
            typical_seconds(lambda: run_to_end(edited())),
            typical_seconds(partial(SVC(C=strictness, gamma=0.5 / sigma**2, tol=1e-5).fit, data.x, data.y)),
        ]
        print(f"| {name} | {strictness:g} | " + " | ".join(f"{1000 * each:,.0f}" for each in times) + " |")
    if course.exists():
        time_gestures(course, "--sigma=0.1", "--C=100", "--scaling=none")


def compare_solvers() -> None:
    """`gradviz.fit` on arrays, beside scikit-learn's exact solvers on the same problem."""
    from sklearn.linear_model import LogisticRegression, PoissonRegressor, Ridge

    heading("λ = 1, 20 features", "rows", "`gradviz.fit`, ms", "scikit-learn, ms")
    random, exact = np.random.default_rng(0), {"solver": "newton-cholesky", "tol": 1e-10}
    for rows in (500, 100_000):
        x = random.normal(size=(rows, 20))
        z = x @ random.normal(0, 0.2, 20)
        for model, y, peer in (
            ("linear", z + random.normal(size=rows), Ridge(1)),
            ("logistic", z > random.logistic(size=rows), LogisticRegression(**exact)),
            ("poisson", random.poisson(np.exp(z)), PoissonRegressor(alpha=1 / rows, **exact)),
        ):
            ours = typical_seconds(partial(gradviz.fit, x, y, model=model, lambda_=1, scaling="none"))
            theirs = typical_seconds(partial(peer.fit, x, y))
            print(f"| {model} | {rows:,} | {1000 * ours:.0f} | {1000 * theirs:.0f} |")


def compare_reading(folder: Path) -> None:
    """A million rows of three numbers: clean, and as a German or an accountant would save them."""
    random = np.random.default_rng(0)
    rows = np.c_[
        random.uniform(1, 9, 10**6), random.normal(0, 30, 10**6), random.uniform(1, 9e5, 10**6)
    ].tolist()
    money = (
        f'{a:.3f},{"NA" if a < 1.1 else round(b, 2)},"${c:,.2f}"' + "\n" * (a > 8.99) for a, b, c in rows
    )
    forms = {
        "clean": (f"{a:.3f},{b:.2f},{c:.2f}" for a, b, c in rows),
        "semicolons and decimal commas": (f"{a:.3f};{b:.2f};{c:.2f}".replace(".", ",") for a, b, c in rows),
        "money, gaps and blank rows": money,
    }
    heading("a million rows", "reading, s", "peak MB", "`pandas.read_csv`, s")
    for name, lines in forms.items():
        (path := folder / "million.csv").write_text("\n".join(lines))
        ours, theirs = (
            np.median(
                [
                    np.array(subprocess.check_output([sys.executable, "-c", code, path]).split(), float)
                    for _ in range(3)
                ],
                axis=0,
            )
            for code in (TIMED.format(*READ), TIMED.format(*PANDAS_READ))
        )
        print(f"| {name} | {ours[0]:.2f} | {ours[1]:.0f} | {theirs[0]:.2f} |")


def time_basins() -> None:
    """Seconds until every one of the map's starts has arrived or taken its first 500 steps."""

    def seconds(scene: Scene) -> float:
        began, frame = time.monotonic(), scene.leg_at(0).space.objective.frame
        next(found for found in basins(scene, frame) if found and len(found.reached) == SIDE)
        return time.monotonic() - began

    optimizers = [name for name, rule in OPTIMIZERS.items() if rule.uses_alpha and not rule.takes_batches]
    heading("basin map, s", *optimizers)
    for exhibit in LANDSCAPES.values():
        if len(exhibit.start) == 2:
            scenes = (opening_scene(exhibit).with_method(Method(name)) for name in optimizers)
            print(f"| {exhibit.title} | " + " | ".join(f"{seconds(scene):.2f}" for scene in scenes) + " |")


def heading(*titles: str) -> None:
    print("\n| " + " | ".join(titles) + " |\n" + "|---" * len(titles) + "|", flush=True)


def main() -> None:
    # An installed package is compiled, and so is the peer.
    compileall.compile_dir(Path(gradviz.__file__).parent, quiet=1)
    parts = sys.argv[1:] or [
        "windows",
        "gestures",
        "models",
        "networks",
        "machines",
        "lessons",
        "fit",
        "reading",
        "basins",
    ]
    with tempfile.TemporaryDirectory() as folder:
        small, large, huge = (generated_houses(Path(folder), rows) for rows in (50, 100_000, 1_000_000))
        if "windows" in parts:
            compare_windows(large)
        if "gestures" in parts:
            time_gestures("houses")
            time_gestures(large)
            time_gestures("rosenbrock")
        if "models" in parts:
            time_gestures("generated-island")
            time_gestures("generated-island", "--rows=100000")
            time_gestures("motorcycle")
            compare_solvers()
        if "networks" in parts:
            compare_networks()
        if "machines" in parts:
            compare_machines(Path(folder))
            time_gestures("generated-street")
        if "lessons" in parts:
            time_gestures("lesson-1")
            time_films(Path(folder))
        if "fit" in parts:
            compare_fits([small, large, huge])
        if "reading" in parts:
            compare_reading(Path(folder))
        if "basins" in parts:
            time_basins()


if __name__ == "__main__":
    main()
