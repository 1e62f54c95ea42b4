"""Words for the runs of an α sweep."""

from gradviz.core.language import tr
from gradviz.studies.sweep import DIVERGES, NEVER, RUNNING, Sweep
from gradviz.wording.numbers import clauses, count, number


def outcome(found: Sweep, row: int, column: int) -> str:
    steps = int(found.steps[row, column])
    result = {DIVERGES: escape(found.has_floor), NEVER: unfinished(found), RUNNING: tr("still running")}.get(
        steps
    )
    setting = [f"{tr(found.setting.label)} = {number(found.values[row])}"] if found.setting else []
    return clauses(f"α = {number(found.alphas[column])}", *setting, result or count(steps, "step"))


def unfinished(found: Sweep) -> str:
    return tr("not by step {most_steps:,}", most_steps=found.most_steps)


def escape(has_floor: bool) -> str:
    """Where J has no floor, a run may be lost downhill as well as up."""
    return tr("diverges") if has_floor else tr("runs away")
