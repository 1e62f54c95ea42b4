"""The classes that a y stands for."""

from dataclasses import dataclass

import numpy as np

from gradviz.core import limits
from gradviz.core.arrays import Floats, Ints
from gradviz.core.dataset import Column, Dataset
from gradviz.core.problems import BadInput, Problem


@dataclass(frozen=True)
class Classes:
    """Each class's name as `written` in its table, and the y that stands for it.

    Of two, the second is the positive one.
    """

    written: tuple[str, ...]
    values: tuple[float, ...]
    are_words: bool
    column: Column

    @classmethod
    def of(cls, dataset: Dataset, held_out: Dataset | None = None, positive: str = "") -> Classes:
        values = dataset.levels.tolist()
        if dataset.classes:
            # A class that has lost all its rows drops out, as long as two are left.
            wanted = {*values, *(held_out.levels.tolist() if held_out else ())}
            values = sorted(
                [*wanted, *(float(code) for code in (0, 1) if code not in wanted)][: max(len(wanted), 2)]
            )
            names = [dataset.classes[int(value)] for value in values]
        elif len(values) > 2 and (len(values) > limits.CLASSES or not all(map(float.is_integer, values))):
            raise BadInput(Problem.NOT_CLASSES, column=dataset.target.title, count=len(values))
        else:
            # One class alone still needs another to be told from.
            values = sorted({*values, 0.0} if any(values) else {0.0, 1.0}) if len(values) < 2 else values
            names = [repr(value + 0).removesuffix(".0") for value in values]
        if held_out and not set(found := held_out.levels.tolist()) <= set(values):
            error = BadInput(Problem.NO_SUCH_CLASS, column=dataset.target.title, found=found, wanted=names)
            raise BadInput(Problem.IN_HELD_OUT, error=error)
        order = -1 if len(names) == 2 and names[0] == positive else 1
        return cls(tuple(names[::order]), tuple(values[::order]), bool(dataset.classes), dataset.target)

    def __len__(self) -> int:
        return len(self.written)

    @property
    def names(self) -> tuple[str, ...]:
        """Each as it is shown."""
        return tuple(map(self.column.shown, self.written))

    @property
    def labels(self) -> tuple[str | float, ...]:
        """Each as the table has it."""
        numbers = (int(value) if value.is_integer() else value for value in self.values)
        return self.written if self.are_words else tuple(numbers)

    def codes(self, y: Floats) -> Ints:
        """Each y's place among the classes."""
        order = np.argsort(self.values)
        codes: Ints = order[np.searchsorted(self.values, y, sorter=order)]
        return codes

    def targets(self, y: Floats) -> Floats:
        """The 0s and 1s that each classifier learns: one for two classes, and else one for each."""
        wanted = np.array(self.values[1:] if len(self) == 2 else self.values)
        targets: Floats = (y == wanted[:, None]).astype(float)
        return targets

    def decide(self, z: Floats) -> Ints:
        """The class of each row, from each classifier's θᵀx. The most confident wins."""
        codes: Ints = (z[0] >= 0).astype(int) if len(z) == 1 else z.argmax(axis=0)
        return codes
