"""A Setting: a number that can be tuned. Its controls and its command-line option are made from it."""

from dataclasses import dataclass

from gradviz.core.problems import BadInput, Problem

# Finer toward 1, where a memory of 1 / (1 − β) steps grows fastest.
MEMORY_NOTCHES = (*(n / 100 for n in (*range(0, 70, 5), *range(70, 100))), 0.995, 0.999)


@dataclass(frozen=True)
class Setting:
    """The type of `default` says whether it is a switch, a whole number or any number.

    A slider stops at the `notches`, while anything from `low` to `high` may be typed. A share from 0
    to 1 that an optimizer can take as an array is `swept` against α. A `default` under `low` stands for a
    value that is chosen to suit the data.
    """

    name: str
    label: str
    meaning: str
    default: float
    low: float = 0
    high: float = 1
    notches: tuple[float, ...] = ()
    swept: bool = False
    # A choice's value is a place in `choices`. The settings of a `group` share one option, which lists them.
    choices: tuple[str, ...] = ()
    group: str = ""
    # It counts only while a choice has this value.
    needs: tuple[Setting, int] | None = None

    @classmethod
    def choice(cls, name: str, label: str, meaning: str, choices: tuple[str, ...]) -> Setting:
        return cls(name, label, meaning, 0, 0, len(choices) - 1, choices=choices)

    @classmethod
    def memory(cls, name: str, label: str, meaning: str, default: float) -> Setting:
        """The share of something that is kept from one step to the next."""
        return cls(name, label, meaning, default, 0, 0.9999, MEMORY_NOTCHES, swept=True)

    @property
    def option(self) -> str:
        return self.group or self.name

    @property
    def is_switch(self) -> bool:
        return isinstance(self.default, bool)

    def checked(self, value: float) -> float:
        whole = isinstance(self.default, int)
        if not self.low <= value <= self.high or (whole and value != int(value)):
            raise BadInput(Problem.SETTING_OUT_OF_RANGE, setting=self)
        return type(self.default)(value)
