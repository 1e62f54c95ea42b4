"""What `gradviz fit` prints."""

import math
from collections.abc import Iterable, Sequence

import numpy as np

from gradviz.core.arrays import Floats
from gradviz.core.model import Model
from gradviz.core.problems import BadInput, Problem
from gradviz.core.scaling import Scaling
from gradviz.diagnosis import Cure, diagnose
from gradviz.files.openings import Source
from gradviz.files.table import Selection
from gradviz.models.svm import SupportVectorMachine
from gradviz.studies.gradient_check import checks
from gradviz.studies.margins import Margins
from gradviz.studies.scores import Score, scorers
from gradviz.trace import Status, Trace
from gradviz.wording import data, margins, models, networks, runs, tables
from gradviz.wording.numbers import count, listing, number
from gradviz.wording.problems import printable


class Report:
    def __init__(
        self, source: Source, trace: Trace, query: tuple[float, ...] | None, check: bool = False
    ) -> None:
        self._source, self.trace, self._query = source, trace, query
        self._selection = source if isinstance(source, Selection) else None
        self._diagnosis = diagnose(trace, trace.last_step)
        self._leg = self._diagnosis.leg
        self._theta = trace.thetas[-1]
        self._scaled = None if self._leg.method.scaling is Scaling.NONE else trace.scaled_thetas[-1]
        # At the end the gradient is nearly 0, and a relative difference would be all rounding.
        self._check = (
            [*checks(trace.scene.leg_at(0).space.objective, trace.scaled_thetas[0])][-1] if check else None
        )
        self._model = model = trace.scene.model if self._selection else None
        self._scores = [scorer(self._theta) for scorer in scorers(model)] if model else []
        self._prediction = _prediction(model, self._theta, query) if model and query else None

    def as_json(self) -> dict[str, object]:
        selection, leg, classes = self._selection, self._leg, self._model and self._model.classes
        scores = [*map(_score_json, self._scores), None]
        return {
            "status": str(self.trace.status),
            "steps": self.trace.last_step,
            "cost": self._diagnosis.cost,
            "theta": self._by_class(self._theta),
            "theta_scaled": None if self._scaled is None else self._by_class(self._scaled),
            "alpha_limit": None if leg.space.objective.duals else leg.curvature.alpha_limit,
            "columns": selection and selection.table.names,
            "rows_used": self._model and self._model.dataset.rows,
            "rows_skipped": selection and len(selection.skipped_lines),
            "classes": list(classes.labels)
            if classes
            else (selection and list(selection.dataset.classes)) or None,
            "accuracy": self._scores[0].accuracy if self._scores else None,
            "prediction": self._prediction,
            "gradient_error": self._check.error if self._check and math.isfinite(self._check.error) else None,
            "scores": {"training": scores[0], "validation": scores[1]} if self._scores else None,
            "messages": self._messages(),
        }

    def as_text(self) -> str:
        lines = self._subject()
        lines["method"] = ", ".join([self._leg.optimizer.title, *runs.tuning(self._leg, 8, plain=True)])
        lines |= self._theta_lines("θ", self._theta)
        if self._scaled is not None and self.trace.scene.can_carry_on(Scaling.NONE):
            lines |= self._theta_lines("scaled θ", self._scaled)
        lines["J"] = _precise(self._diagnosis.cost)
        lines |= zip(("training", "held out"), map(models.score_line, self._scores), strict=False)
        if (said := self._prediction) is not None:
            lines[f"h{_vector(self._query or ())}"] = _precise(said) if isinstance(said, float) else str(said)
        width = max(len(label) for label, text in lines.items() if text)
        table = [f"{label:{width}}  {printable(text)}" for label, text in lines.items() if text]
        return "\n".join([*table, "", *self._messages()])

    def _subject(self) -> dict[str, str]:
        if not isinstance(self._source, Selection):
            formula = " ".join(self._source.formula.text.split())
            return {"formula": formula, "start": _vector(self.trace.scene.start_theta)}
        dataset = self._source.dataset
        features = listing([feature.label for feature in dataset.features])
        return {
            "data": f"{dataset.target.label} against {features}, {count(dataset.rows, 'row')}",
            "model": models.description(self.trace.scene.model),
        }

    def _by_class(self, theta: Floats) -> object:
        members = self._leg.space.objective.members
        return (theta.reshape(len(members), -1) if members else theta).tolist()

    def _theta_lines(self, label: str, theta: Floats) -> dict[str, str]:
        if not (self._model and self._model.classes and self._leg.space.objective.members):
            return {label: self._written(theta)}
        names = self._model.classes.names
        return {
            f"{label} for {printable(name)}": self._written(part)
            for name, part in zip(names, np.split(theta, len(names)), strict=True)
        }

    def _written(self, theta: Floats) -> str:
        if self._leg.space.objective.has_surface:
            return _vector(theta)
        used = np.count_nonzero(theta[1:])
        return f"θ₀ = {_precise(theta[0])}, and one for each row, of which {used:,} are not 0"

    def _messages(self) -> list[str]:
        messages = [runs.verdict(self._diagnosis)]
        for remedy in self._diagnosis.remedies:
            if self.trace.status is not Status.CONVERGED or remedy.cure in (Cure.PENALISE, Cure.UNSCALE):
                messages.append(runs.remedy_advice(remedy))
        if isinstance(model := self._model, SupportVectorMachine):
            found = Margins.of(model, self._theta, self._diagnosis.multipliers)
            messages += margins.summary(model, self._leg.space, self._theta, found)
        if self._check:
            messages.append(
                f"Gradient check at the start. {networks.check_verdict(self._check).removesuffix('.')}."
            )
        if self._scaled is not None:
            scaling, formula = self._leg.method.scaling, runs.scaled_feature(self._leg)
            is_by_distance = not self.trace.scene.can_carry_on(Scaling.NONE)
            units = (
                "The kernel compares the scaled ones" if is_by_distance else "θ is in the data’s own units"
            )
            messages.append(f"The features had {scaling} scaling, {formula}. {units}.")
        if self._selection:
            messages += data.notes(self._selection, self._model)
        # A file's own words must not steer the terminal.
        return [printable(message) for message in messages]


def standings(reports: Sequence[Report]) -> str:
    rows = tables.standings([(report.trace, report.trace.last_step) for report in reports], plain=True)
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths, strict=True)).rstrip() for row in rows)


@np.errstate(all="ignore")
def _prediction(model: Model, theta: Floats, query: tuple[float, ...]) -> str | float:
    if model.expansion.root and min(query) < 0:
        raise BadInput(Problem.NEGATIVE_QUERY, value=min(query))
    z = model.outputs(theta, model.expansion(np.array([query])))
    if not np.isfinite([*z.ravel(), *model.loss.mean(z).ravel()]).all():
        raise BadInput(Problem.QUERY_UNDEFINED)
    if model.classes and (len(z) > 1 or model.loss.has_margin or not model.is_linear):
        return model.classes.labels[int(model.classes.decide(z)[0])]
    return float(model.loss.mean(z)[0, 0])


def _score_json(score: Score) -> dict[str, object]:
    numbers = {"error": score.error, "rmse": score.rmse, "r2": score.r2, "accuracy": score.accuracy}
    finite = {
        name: value if value is None or math.isfinite(value) else None for name, value in numbers.items()
    }
    return {
        "rows": score.rows,
        **finite,
        "confusion": None if score.confusion is None else score.confusion.tolist(),
    }


def _precise(value: float) -> str:
    return number(value, 8, plain=True)


def _vector(values: Iterable[float]) -> str:
    return f"({', '.join(map(_precise, values))})"
