"""Which rows a model learns from, and which are held out to judge it."""

from dataclasses import dataclass

import numpy as np

from gradviz.core.arrays import Flags, Ints
from gradviz.core.dataset import Dataset
from gradviz.core.language import marked
from gradviz.core.setting import Setting

SHARES = tuple(n / 20 for n in range(17))
HELD_OUT = Setting(
    "validation", marked("Held out"), marked("the share of the rows that is held out"), 0.0, 0, 0.99, SHARES
)


@dataclass(frozen=True, eq=False)
class Split:
    """`held` flags the rows of `whole` that are held out.

    None are, if those come from a table of their own.
    """

    whole: Dataset
    training: Dataset
    validation: Dataset | None
    held: Flags

    @classmethod
    def of(cls, whole: Dataset, held_out: Dataset | float = 0.0, seed: int = 0) -> Split:
        held = np.zeros(whole.rows, bool)
        if isinstance(held_out, Dataset):
            return cls(whole, whole, held_out, held)
        if not held_out or whole.rows < 2:
            return cls(whole, whole, None, held)
        count = min(max(round(held_out * whole.rows), 1), whole.rows - 1)
        # Each row draws a lot of its own, so that a row more or less, or a larger share, leaves the rest as
        # they were.
        lots = np.random.default_rng([seed, 1]).random(int(whole.row_ids.max()) + 1)[whole.row_ids]
        held[lots.argpartition(count)[:count]] = True
        return cls(whole, whole.only(~held), whole.only(held), held)

    def rows_of(self, training_rows: Ints) -> Ints:
        """Where some training rows are in the whole."""
        return training_rows if self.training is self.whole else np.flatnonzero(~self.held)[training_rows]

    def training_row(self, row: int) -> int | None:
        return None if self.held[row] else row - int(self.held[:row].sum())
