"""Bad input, as a value. `wording.problems` has the sentence for each kind."""

from enum import Enum, auto


class Problem(Enum):
    USAGE = auto()
    SHORTCUT_FAILED = auto()
    SCENE_FILE = auto()
    NO_SUCH_SOURCE = auto()
    UNREADABLE = auto()
    FILE_TOO_LARGE = auto()
    NOT_TEXT = auto()
    BROKEN_ROW = auto()
    RAGGED_ROW = auto()
    NO_ROWS = auto()
    TOO_MANY_ROWS = auto()
    TOO_MANY_FEATURES = auto()
    NO_SUCH_COLUMN = auto()
    AMBIGUOUS_COLUMN = auto()
    NO_FEATURES = auto()
    TEXT_IN_COLUMN = auto()
    AMBIGUOUS_CELL = auto()
    NO_COMPLETE_ROWS = auto()
    COLUMN_TOO_LARGE = auto()
    COLUMN_TOO_SMALL = auto()
    NOT_A_NUMBER = auto()
    AMBIGUOUS_NUMBER = auto()
    NUMBER_TOO_LARGE = auto()
    ALPHA_NOT_POSITIVE = auto()
    STEPS_OUT_OF_RANGE = auto()
    START_LENGTH = auto()
    QUERY_LENGTH = auto()
    WINDOW_NEEDS_ONE_FEATURE = auto()
    NO_SCREEN = auto()


class BadInput(Exception):
    """Input that cannot be used, with the facts that name the cause."""

    def __init__(self, problem: Problem, **facts: object) -> None:
        super().__init__(problem, facts)
        self.problem = problem
        self.facts = facts
