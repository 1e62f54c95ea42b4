"""Words for a slice through θ-space."""

import math

from gradviz.section import Section


def slice_note(section: Section, share: float, brief: bool) -> str:
    """`share` is how much of the path lies in its plane."""
    if section.home is not section:
        held = "at this step"
    elif not section.objective.is_charted:
        held = "at the path’s end"
    else:
        held = "at the optimum" if len(section.minima) else "far downhill"
    return f"Other θ {held}." + f" The plane holds {percent_held(share)}% of the path." * (not brief)


def percent_held(share: float) -> int:
    """It is 100 only for a path that is wholly in the plane."""
    return math.floor(100 * share + 1e-6)
