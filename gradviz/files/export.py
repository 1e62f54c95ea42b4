"""The data, and a race step by step, as CSV."""

import codecs
import csv
import io
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import numpy as np

from gradviz.core.dataset import Dataset
from gradviz.files.atomic import write_atomically
from gradviz.files.reading import Progress, unwatched
from gradviz.run import Run
from gradviz.scene import Scene

BLOCK_CELLS = 10_000
SLICE_S = 0.02
FORMULA_SIGNS = tuple("=+-@＝＋－＠")

Rows = Iterable[Sequence[object]]


def export_data(dataset: Dataset, path: Path, progress: Progress = unwatched) -> None:
    _write(path, _data_blocks(dataset, progress))


def export_run(scene: Scene, path: Path, progress: Progress = unwatched) -> None:
    _write(path, _run_blocks(scene, progress))


def as_text(text: str) -> str:
    """A spreadsheet takes a cell that begins with an apostrophe as text, and never as a formula."""
    return "'" + text if text.lstrip().startswith(FORMULA_SIGNS) else text


def _data_blocks(dataset: Dataset, progress: Progress) -> Iterator[Rows]:
    yield [[as_text(column.heading) for column in (*dataset.features, dataset.target)]]
    classes, size = (
        dict(enumerate(map(as_text, dataset.classes))),
        1 + BLOCK_CELLS // (len(dataset.features) + 1),
    )
    for first in range(0, dataset.rows, size):
        progress(first / dataset.rows)
        block = zip(
            dataset.x[first : first + size].tolist(), dataset.y[first : first + size].tolist(), strict=True
        )
        yield [[*x, classes.get(y, y)] for x, y in block]


def _run_blocks(scene: Scene, progress: Progress) -> Iterator[Rows]:
    """A trace keeps only some of a long run's steps, so each leg is walked again."""
    names = scene.leg_at(0).space.objective.names
    yield [["runner", "optimizer", "step", *names, "J", "alpha", "gradients", "rows"]]
    for lane, solo in enumerate(scene.solos):
        run = Run(solo)
        while not run.trace.status:
            progress(lane / len(scene.solos))
            run.advance(SLICE_S)
        trace, step = run.trace, 0
        while step <= trace.last_step:
            progress((lane + step / (trace.last_step + 1)) / len(scene.solos))
            leg = solo.leg_at(step)
            if step in (0, leg.first_step):
                point = trace.point_at(step)
            end = min(
                [trace.last_step + 1, *(each.first_step for each in solo.legs if each.first_step > step)]
            )
            count = min(end - step, 1 + BLOCK_CELLS // (len(names) + 7))
            walk = leg.walk(point, count)
            scaled, steps = walk.thetas[:count], range(step, step + count)
            thetas = leg.space.scaler.to_data(scaled)
            thetas[: step == 0] = solo.start_theta
            numbers = np.c_[thetas, leg.space.objective.cost(scaled)].tolist()
            alphas = [leg.alpha_at(each) if leg.optimizer.uses_alpha else "" for each in steps]
            spent = walk.efforts[:count, :2].astype(int).tolist()
            yield [
                [lane + 1, leg.method.optimizer, k, *values, alpha, *effort]
                for k, values, alpha, effort in zip(steps, numbers, alphas, spent, strict=True)
            ]
            point, step = walk.point(count), step + count


def _write(path: Path, blocks: Iterator[Rows]) -> None:
    def pieces() -> Iterator[bytes]:
        # Without this, Excel takes UTF-8 for the system's own encoding.
        yield codecs.BOM_UTF8
        for rows in blocks:
            text = io.StringIO()
            # Quoted text cannot be split at a semicolon or a tab into a cell that begins with a sign.
            csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(rows)
            yield text.getvalue().encode(errors="replace")

    write_atomically(path, pieces())
