"""The `fit` command."""

import json
from argparse import Namespace
from pathlib import Path

from gradviz.cli.report import Report, standings
from gradviz.cli.scenes import document_for
from gradviz.core.problems import BadInput, Problem
from gradviz.files.sources import is_scene_file
from gradviz.files.table import Table
from gradviz.run import run_to_end
lazy from gradviz.files.scene_file import save


def fit(options: Namespace) -> None:
    reports = run_fit(options)
    if options.json:
        print(json.dumps(results(reports), allow_nan=False))
    else:
        texts = [report.as_text() for report in reports]
        print("\n\n".join([*texts, standings(reports)] if len(reports) > 1 else texts))


def run_fit(options: Namespace, table: Table | None = None) -> list[Report]:
    if options.save is not None and not is_scene_file(options.save):
        raise BadInput(Problem.SCENE_SUFFIX)
    document = document_for(options, for_window=False, table=table)
    dataset = document.scene.dataset
    if dataset and not dataset.rows:
        raise BadInput(Problem.NO_ROWS)
    if options.predict:
        if not dataset:
            raise BadInput(Problem.NEEDS_DATA, option="--predict")
        if len(options.predict) != len(names := [feature.name for feature in dataset.features]):
            raise BadInput(Problem.QUERY_LENGTH, names=names, given=len(options.predict))
    if options.save:
        save(document, Path(options.save))
    return [
        Report(document.source, run_to_end(solo), options.predict, options.check_gradient)
        for solo in document.scene.solos
    ]


def results(reports: list[Report]) -> dict[str, object] | list[dict[str, object]]:
    return [report.as_json() for report in reports] if len(reports) > 1 else reports[0].as_json()
