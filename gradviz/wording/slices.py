"""Words for a slice through θ-space."""

import math

from gradviz.core.language import tr
from gradviz.section import Section
from gradviz.wording.numbers import paragraph


def slice_note(section: Section, share: float, brief: bool) -> str:
    """`share` is how much of the path lies in its plane."""
    if section.home is not section:
        held = tr("Other θ at this step.")
    elif not section.objective.is_charted:
        held = tr("Other θ at the path’s end.")
    else:
        held = tr("Other θ at the optimum.") if len(section.minima) else tr("Other θ far downhill.")
    return (
        held
        if brief
        else paragraph(held, tr("The plane holds {percent}% of the path.", percent=percent_held(share)))
    )


def percent_held(share: float) -> int:
    """It is 100 only for a path that is wholly in the plane."""
    return math.floor(100 * share + 1e-6)
