"""Fields for a few numbers, or one field for a list of many."""

import re
from collections.abc import Sequence

import numpy as np
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QVBoxLayout, QWidget

from gradviz.core.arrays import Floats
from gradviz.core.language import tr
from gradviz.core.problems import BadInput, Problem
from gradviz.core.typed import read_number
from gradviz.ui.controls.fields import NumberField, Text, TypedField, row
from gradviz.wording.numbers import number


class ListField(TypedField):
    """Numbers between commas, or between spaces or semicolons, which leave the comma free for decimals."""

    entered = Signal(object)
    values: Floats = np.zeros(0)

    def written(self) -> str:
        return ", ".join(number(value, 6, plain=True) for value in self.values.tolist())

    def take(self, text: str) -> None:
        text = text.strip("()[] ")
        splits = [re.split(marks, text) for marks in (r"\s*;\s*|,?\s+", r"\s*,\s*")]
        # One number does for all, as in ones(n, 1).
        splits += [splits[0] * len(self.values)] * (len(splits[0]) == len(splits[1]) == 1)
        cells = next((cells for cells in splits if len(cells) == len(self.values)), None)
        if cells is None:
            raise BadInput(Problem.LIST_LENGTH, wanted=len(self.values), given=max(map(len, splits)))
        # A number that was left as it was shown keeps the digits that were not.
        shown = self.written().split(", ")
        typed = zip(cells, shown, self.values.tolist(), strict=True)
        self.entered.emit(np.array([old if cell == was else read_number(cell) for cell, was, old in typed]))


class VectorControl(QWidget):
    """`entered` gives all of the numbers, with the one that was typed."""

    entered = Signal(object)

    def __init__(self, name: str) -> None:
        super().__init__()
        self._name, self.complaint = name, Text(role="complaint", wrap=True)
        self.fields = [
            NumberField(each, self.complaint)
            for each in (tr("{name}, first", name=name), tr("{name}, second", name=name))
        ]
        self._labels = [Text(), Text()]
        self.list = ListField(tr("{name}, as a list", name=name), self.complaint)
        self.list.setMaxLength(1_000_000)
        for field in self.fields:
            field.entered.connect(self._enter_one)
        self.list.entered.connect(self.entered)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addLayout(row(self._labels[0], self.fields[0], self._labels[1], self.fields[1], self.list))
        layout.addWidget(self.complaint)

    def show_values(self, names: Sequence[str], values: Floats) -> None:
        is_list = len(values) > len(self.fields)
        for j, (label, field) in enumerate(zip(self._labels, self.fields, strict=True)):
            field.setVisible(is_shown := j < len(values) and not is_list)
            label.say(names[j] if is_shown else "")
            if is_shown:
                field.setAccessibleName(f"{self._name} {names[j]}")
                field.show_value(float(values[j]))
        self.list.setVisible(is_list)
        if not np.array_equal(values, self.list.values):
            self.list.values = values
            if is_list:
                self.list.refresh()

    def _enter_one(self, value: float) -> None:
        values = self.list.values.astype(float)
        values[[field is self.sender() for field in self.fields[: len(values)]]] = value
        self.entered.emit(values)
