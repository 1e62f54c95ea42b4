"""What `gradviz fit` prints."""

from collections.abc import Iterable

import numpy as np

from gradviz.core.scaling import Scaling
from gradviz.diagnosis import diagnose
from gradviz.files.table import Selection
from gradviz.trace import Status, Trace
from gradviz.wording import data, runs
from gradviz.wording.numbers import count, listing, number


class Report:
    def __init__(self, selection: Selection, trace: Trace, query: tuple[float, ...] | None) -> None:
        self._selection, self._trace, self._query = selection, trace, query
        self._diagnosis = diagnose(trace, trace.last_step)
        self._leg = self._diagnosis.leg
        self._cost = self._leg.space.objective.minimum + self._diagnosis.excess
        self._theta = trace.thetas[-1]
        self._scaled = None if self._leg.method.scaling is Scaling.NONE else trace.scaled_thetas[-1].tolist()
        model = trace.scene.model
        self._prediction = float(model.hypothesis(self._theta, np.array([query]))[0]) if query else None

    def as_json(self) -> dict[str, object]:
        return {
            "status": self._trace.status,
            "steps": self._trace.last_step,
            "cost": self._cost,
            "theta": self._theta.tolist(),
            "theta_scaled": self._scaled,
            "alpha_limit": self._leg.space.objective.curvature.alpha_limit,
            "columns": self._selection.table.names,
            "rows_used": self._selection.dataset.rows,
            "rows_skipped": len(self._selection.skipped_lines),
            "classes": None,
            "accuracy": None,
            "prediction": self._prediction,
            "gradient_error": None,
            "messages": self._messages(),
        }

    def as_text(self) -> str:
        dataset, leg = self._selection.dataset, self._leg
        features = listing([feature.label for feature in dataset.features])
        alpha = f", α = {_precise(leg.alpha)}" if leg.optimizer.uses_alpha else ""
        lines = {
            "data": f"{dataset.target.label} against {features}, {count(dataset.rows, 'row')}",
            "method": leg.optimizer.title + alpha,
            "θ": _vector(self._theta),
            "scaled θ": _vector(self._scaled) if self._scaled else "",
            "J": _precise(self._cost),
            f"h{_vector(self._query or ())}": "" if self._prediction is None else _precise(self._prediction),
        }
        width = max(len(label) for label, text in lines.items() if text)
        table = [f"{label:{width}}  {text}" for label, text in lines.items() if text]
        return "\n".join([*table, "", *self._messages()])

    def _messages(self) -> list[str]:
        messages = [runs.verdict(self._diagnosis)]
        if self._trace.status is not Status.CONVERGED:
            messages += map(runs.remedy_advice, self._diagnosis.remedies)
        if self._scaled:
            scaling = self._leg.method.scaling
            formula = runs.SCALED_FEATURE[scaling]
            messages.append(f"The features had {scaling} scaling, {formula}. θ is in the data’s own units.")
        return messages + data.notes(self._selection, self._trace.scene.model.redundancy)


def _precise(value: float) -> str:
    return number(value, 8, plain=True)


def _vector(values: Iterable[float]) -> str:
    return f"({', '.join(map(_precise, values))})"
