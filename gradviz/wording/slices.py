"""Words for a slice through θ-space."""

import math

from gradviz.section import Section


def slice_note(section: Section, share: float) -> str:
    """`share` is how much of the path lies in its plane."""
    if section.home is not section:
        held = "at this step"
    else:
        held = "at the optimum" if len(section.minima) else "far downhill"
    return f"Other θ {held}. The plane holds {math.floor(100 * share + 1e-6)}% of the path."
