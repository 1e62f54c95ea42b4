"""What `gradviz fit` prints."""

from collections.abc import Iterable, Sequence

import numpy as np

from gradviz.core.scaling import Scaling
from gradviz.diagnosis import diagnose
from gradviz.files.openings import Source
from gradviz.files.table import Selection
from gradviz.trace import Status, Trace
from gradviz.wording import data, runs, tables
from gradviz.wording.numbers import count, listing, number
from gradviz.wording.problems import printable


class Report:
    def __init__(self, source: Source, trace: Trace, query: tuple[float, ...] | None) -> None:
        self._source, self.trace, self._query = source, trace, query
        self._selection = source if isinstance(source, Selection) else None
        self._diagnosis = diagnose(trace, trace.last_step)
        self._leg = self._diagnosis.leg
        self._theta = trace.thetas[-1]
        self._scaled = None if self._leg.method.scaling is Scaling.NONE else trace.scaled_thetas[-1].tolist()
        self._prediction = None
        if query:
            self._prediction = float(trace.scene.model.hypothesis(self._theta, np.array([query]))[0])

    def as_json(self) -> dict[str, object]:
        selection, leg = self._selection, self._leg
        return {
            "status": str(self.trace.status),
            "steps": self.trace.last_step,
            "cost": self._diagnosis.cost,
            "theta": self._theta.tolist(),
            "theta_scaled": self._scaled,
            "alpha_limit": leg.curvature.alpha_limit,
            "columns": selection and selection.table.names,
            "rows_used": selection and selection.dataset.rows,
            "rows_skipped": selection and len(selection.skipped_lines),
            "classes": (selection and list(selection.dataset.classes)) or None,
            "accuracy": None,
            "prediction": self._prediction,
            "gradient_error": None,
            "messages": self._messages(),
        }

    def as_text(self) -> str:
        lines = self._subject() | {
            "method": ", ".join([self._leg.optimizer.title, *runs.tuning(self._leg, 8, plain=True)]),
            "θ": _vector(self._theta),
            "scaled θ": _vector(self._scaled) if self._scaled else "",
            "J": _precise(self._diagnosis.cost),
            f"h{_vector(self._query or ())}": "" if self._prediction is None else _precise(self._prediction),
        }
        width = max(len(label) for label, text in lines.items() if text)
        table = [f"{label:{width}}  {printable(text)}" for label, text in lines.items() if text]
        return "\n".join([*table, "", *self._messages()])

    def _subject(self) -> dict[str, str]:
        if not isinstance(self._source, Selection):
            formula = " ".join(self._source.formula.text.split())
            return {"formula": formula, "start": _vector(self.trace.scene.start_theta)}
        dataset = self._source.dataset
        features = listing([feature.label for feature in dataset.features])
        origin = "" if self.trace.scene.intercept else ", with no intercept"
        return {"data": f"{dataset.target.label} against {features}, {count(dataset.rows, 'row')}{origin}"}

    def _messages(self) -> list[str]:
        messages = [runs.verdict(self._diagnosis)]
        if self.trace.status is not Status.CONVERGED:
            messages += map(runs.remedy_advice, self._diagnosis.remedies)
        if self._scaled:
            scaling, formula = self._leg.method.scaling, runs.scaled_feature(self._leg)
            messages.append(f"The features had {scaling} scaling, {formula}. θ is in the data’s own units.")
        if self._selection:
            messages += data.notes(self._selection, self.trace.scene.model.redundancy)
        # A file's own words must not steer the terminal.
        return [printable(message) for message in messages]


def standings(reports: Sequence[Report]) -> str:
    rows = tables.standings([(report.trace, report.trace.last_step) for report in reports], plain=True)
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)


def _precise(value: float) -> str:
    return number(value, 8, plain=True)


def _vector(values: Iterable[float]) -> str:
    return f"({', '.join(map(_precise, values))})"
