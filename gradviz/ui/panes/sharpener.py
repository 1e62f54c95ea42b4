"""The heights of a landscape: at once from a sample of the rows, and then from more in the background."""

from functools import partial

from gradviz.core.arrays import Floats
from gradviz.core.frame import Frame
from gradviz.core.language import tr
from gradviz.section import AT_REST, HURRIED, Heights, Section
from gradviz.ui.study import Study


class Sharpener(Study):
    """`note` says how many rows the last heights came from, unless that was all of them."""

    note = ""

    def excess(self, section: Section, frame: Frame, shape: tuple[int, int], hurried: bool) -> Floats:
        """On a grid that is indexed [up, across]."""
        question, rows = (section, frame, shape), section.objective.rows
        if hurried or question != self.question:
            self.drop()
        is_affordable = (
            section.objective.is_charted and shape[0] * shape[1] * section.objective.terms <= AT_REST
        )
        heights: Heights = self.result or section.grid(
            frame, shape, AT_REST if is_affordable and not hurried else HURRIED
        )
        if not (heights.is_sharp or hurried):
            self.ask(question, partial(section.sharpen, frame, shape))
        note = tr("From {some} of the {all} rows", some=f"{heights.rows:,}", all=f"{rows:,}")
        self.note = note * (heights.rows < rows and not hurried)
        return heights.excess
