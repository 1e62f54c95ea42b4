"""Bad input, as a value. `wording.problems` has the sentence for each kind."""

from enum import Enum, auto


class Problem(Enum):
    USAGE = auto()
    SHORTCUT_FAILED = auto()
    DAMAGED_SCENE = auto()
    LATER_SCENE = auto()
    SCENE_SUFFIX = auto()
    UNWRITABLE = auto()
    LOCKED_WORKBOOK = auto()
    BROKEN_WORKBOOK = auto()
    NEW_MAT = auto()
    BROKEN_MAT = auto()
    NO_X_AND_Y = auto()
    MAT_SHAPES = auto()
    WRONG_ENCODING = auto()
    NOT_A_TABLE = auto()
    UNEQUAL_LENGTHS = auto()
    NO_SOURCE = auto()
    TWO_SOURCES = auto()
    UNUSED_OPTION = auto()
    NO_SUCH_SCALING = auto()
    NO_SUCH_SOURCE = auto()
    UNREADABLE = auto()
    FILE_TOO_LARGE = auto()
    NOT_TEXT = auto()
    BROKEN_ROW = auto()
    RAGGED_ROW = auto()
    NO_ROWS = auto()
    TOO_MANY_ROWS = auto()
    TOO_MANY_FEATURES = auto()
    TOO_MANY_CELLS = auto()
    TOO_MANY_WEIGHTS = auto()
    TOO_MANY_VALUES = auto()
    TOO_MANY_FOR_KERNEL = auto()
    TOO_MANY_LANDMARKS = auto()
    LANDMARK_LENGTH = auto()
    NO_PARAMETERS = auto()
    NEGATIVE_ROOT = auto()
    NEGATIVE_COUNT = auto()
    NOT_CLASSES = auto()
    CLASSES_AS_NUMBERS = auto()
    NO_SUCH_CLASS = auto()
    OTHER_COLUMNS = auto()
    IN_HELD_OUT = auto()
    NEGATIVE_QUERY = auto()
    ONE_CLASS = auto()
    NOT_HELD_OUT = auto()
    QUERY_UNDEFINED = auto()
    NO_SUCH_NAME = auto()
    AMBIGUOUS_NAME = auto()
    NO_FEATURES = auto()
    TEXT_IN_COLUMN = auto()
    AMBIGUOUS_CELL = auto()
    ONLY_TEXT = auto()
    MANY_CLASSES = auto()
    MIXED_MARKS = auto()
    OTHER_MARK = auto()
    MIXED_UNITS = auto()
    NO_COMPLETE_ROWS = auto()
    COLUMN_TOO_LARGE = auto()
    COLUMN_TOO_SMALL = auto()
    NOT_A_NUMBER = auto()
    AMBIGUOUS_NUMBER = auto()
    NUMBER_TOO_LARGE = auto()
    ALPHA_NOT_POSITIVE = auto()
    STEPS_OUT_OF_RANGE = auto()
    START_LENGTH = auto()
    START_IN_HOLE = auto()
    SETTING_OUT_OF_RANGE = auto()
    NO_SUCH_SETTING = auto()
    UNSUITED = auto()
    TOO_MANY_RACERS = auto()
    NEEDS_DATA = auto()
    FORMULA_EMPTY = auto()
    FORMULA_TOO_LONG = auto()
    FORMULA_TOO_DEEP = auto()
    FORMULA_UNKNOWN_SIGN = auto()
    FORMULA_UNKNOWN_NAME = auto()
    FORMULA_COMMA = auto()
    FORMULA_STRAY_NUMBER = auto()
    FORMULA_NEEDS_VALUE = auto()
    FORMULA_ENDS_EARLY = auto()
    FORMULA_NEEDS_BRACKETS = auto()
    FORMULA_UNCLOSED = auto()
    FORMULA_UNOPENED = auto()
    FORMULA_MIXED_NAMES = auto()
    FORMULA_CONSTANT = auto()
    FORMULA_UNDEFINED = auto()
    LIST_LENGTH = auto()
    QUERY_LENGTH = auto()
    NO_SCREEN = auto()


class BadInput(Exception):
    """Input that cannot be used, with the facts that name the cause."""

    def __init__(self, problem: Problem, **facts: object) -> None:
        super().__init__(problem, facts)
        self.problem = problem
        self.facts = facts
        self.first_lines: list[str] = []


class Typo(BadInput):
    """A mistake in a typed formula, which lies in the characters from `start` up to `end`."""

    def __init__(self, problem: Problem, formula: str, start: int, end: int, **facts: object) -> None:
        super().__init__(problem, text=formula[start:end], place=start + 1, **facts)
        self.formula, self.start, self.end = formula, start, end
