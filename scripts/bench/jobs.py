"""The jobs that have a target of their own: films, networks, kernels, reading and basin maps."""

import math
import os
import subprocess
import sys
import time
import warnings
from dataclasses import replace
from functools import partial
from itertools import product
from pathlib import Path

import numpy as np

import gradviz
from bench.report import GRADVIZ, heading, seconds_for, typical_seconds
from gradviz.core.dataset import Dataset
from gradviz.core.spec import Spec
from gradviz.files.bundled import generated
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


def time_films(folder: Path) -> None:
    heading("`gradviz render`, 10 s at 1280×720", "MP4", "GIF")
    for words in ("houses", "houses --turn", "generated-spirals"):
        cells = []
        for path in (folder / "film.mp4", folder / "film.gif"):
            took = seconds_for(*GRADVIZ, "render", *words.split(), "-o", path)
            cells.append(f"{took:.1f} s, {path.stat().st_size / 1e6:.1f} MB")
        print(f"| `{words}` | " + " | ".join(cells) + " |")


def compare_networks(folder: Path) -> None:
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
    for (name, (table, sigma)), strictness in product(tables.items(), (1, 100)):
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


def time_basins(folder: Path) -> None:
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
