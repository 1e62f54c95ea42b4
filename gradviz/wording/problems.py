"""The sentence for each kind of bad input."""

from gradviz.core import limits
from gradviz.core.dataset import Place
from gradviz.core.language import tr
from gradviz.core.optimizer import Optimizer
from gradviz.core.problems import BadInput, Problem
from gradviz.core.setting import Setting
from gradviz.wording.numbers import listing, number

LONGEST_QUOTE = 60
CELL = "Line {line} has “{text}” in column “{column}”"
HERE = "“{text}” at character {place}"
LARGEST = number(limits.LARGEST_NUMBER)

# `scripts/translations.py` takes these with their limits filled in, so they need no marks.
SENTENCES = {
    Problem.USAGE: "{reason} (see `{command} --help`)",
    Problem.SHORTCUT_FAILED: "The shortcut could not be changed. {reason}",
    Problem.DAMAGED_SCENE: "This is not a gradviz scene, or it is damaged ({reason}).",
    Problem.LATER_SCENE: "This scene was saved by a later gradviz, in format {version}. Upgrade to open it.",
    Problem.SCENE_SUFFIX: "A scene’s name must end in .gradviz, so that it cannot replace a table.",
    Problem.UNWRITABLE: "“{name}” could not be written: {reason}. Any earlier copy is unchanged.",
    Problem.LOCKED_WORKBOOK: "The workbook is locked with a password. Save a copy without one.",
    Problem.BROKEN_WORKBOOK: "The file is not a workbook, or it is damaged ({reason}).",
    Problem.NEW_MAT: "This .mat file is of version 7.3, which gradviz cannot read. Save it with -v7.",
    Problem.BROKEN_MAT: "The .mat file is damaged.",
    Problem.NO_X_AND_Y: "A .mat file must hold real matrices called X and y. This one has {names}.",
    Problem.MAT_SHAPES: "{x} is {x_shape} and {y} is {y_shape}, but {y} needs a value for each row of {x}.",
    Problem.WRONG_ENCODING: "The file cannot be read in the encoding “{encoding}”.",
    Problem.NOT_A_TABLE: "Give x and y as arrays of one or two dimensions, or as data frames.",
    Problem.UNEQUAL_LENGTHS: "The columns must be equally long, and they have {lengths} rows.",
    Problem.NO_SOURCE: "Give a SOURCE to fit, or a --formula. `gradviz list` has the bundled names.",
    Problem.TWO_SOURCES: "Give a SOURCE or a --formula, not both. Put a formula in quotation marks.",
    Problem.UNUSED_OPTION: "{option} would have no effect here. It is for {users}.",
    Problem.NO_SUCH_SCALING: "There is no scaling “{name}”. There are {names}.",
    Problem.NO_SUCH_SOURCE: "There is no file or data set called “{source}”. See `gradviz list`.",
    Problem.UNREADABLE: "The file cannot be read: {reason}.",
    Problem.FILE_TOO_LARGE: f"The file is over {limits.FILE_BYTES // 10**6} MB, as it is or unpacked. "
    "That is the most that gradviz reads.",
    Problem.NOT_TEXT: "The file is not text, a workbook or a .mat file.",
    Problem.BROKEN_ROW: "Line {line} does not split into cells. Look for an unclosed quotation mark.",
    Problem.RAGGED_ROW: "Line {line} has the wrong number of cells: {found}, where the table has {wanted}.",
    Problem.NO_ROWS: "The file has no rows of numbers.",
    Problem.TOO_MANY_ROWS: f"The table has over {limits.ROWS:,} rows, the most that gradviz reads.",
    Problem.TOO_MANY_FEATURES: f"There are {{count:,}} features, and gradviz fits up to {limits.FEATURES:,}.",
    Problem.TOO_MANY_CELLS: f"{{rows:,}} rows of {{count:,}} features are over {limits.CELLS:,} numbers, "
    "the most that gradviz fits. Use a lower degree.",
    Problem.TOO_MANY_WEIGHTS: f"The model would have {{count:,}} parameters, "
    f"and gradviz fits up to {limits.WEIGHTS:,}.",
    Problem.TOO_MANY_FOR_KERNEL: f"A kernel takes up to {limits.KERNEL_ROWS:,} rows, and up to "
    f"{limits.MULTIPLIERS:,} rows times classes. Here are {{rows:,}} rows and {{classes}} classes. "
    "Use the linear kernel, or fewer rows.",
    Problem.TOO_MANY_LANDMARKS: f"There is room for up to {limits.LANDMARKS} landmarks.",
    Problem.LANDMARK_LENGTH: "A landmark needs a number for each feature, "
    "which makes {wanted}, and has {given}.",
    Problem.TOO_MANY_VALUES: "{option} takes up to {most} numbers.",
    Problem.NO_PARAMETERS: "With degree 0 and no intercept, there is no θ left to fit.",
    Problem.NEGATIVE_ROOT: "{place} has {value} in “{column}”, which has no square root.",
    Problem.NEGATIVE_COUNT: "{place} has {value} in “{column}”, and a count cannot be negative.",
    Problem.NOT_CLASSES: "“{column}” has {count:,} different values, so it is not classes. "
    f"Those are two values, or up to {limits.CLASSES} words or whole numbers.",
    Problem.CLASSES_AS_NUMBERS: "“{column}” has {count} classes, which are not amounts. "
    "Use logistic regression.",
    Problem.NO_SUCH_CLASS: "“{column}” has {found}, where the training rows have {wanted}.",
    Problem.OTHER_COLUMNS: "There are {found} columns, where the training rows have {wanted}.",
    Problem.IN_HELD_OUT: "In the held-out rows: {error}",
    Problem.NO_SUCH_NAME: "There is no {kind} “{name}”. The {kind}s are {names}.",
    Problem.AMBIGUOUS_NAME: "More than one {kind} is called “{name}”. Give its number instead.",
    Problem.NO_FEATURES: "The table has no column of numbers to use as x, beside y (“{column}”).",
    Problem.TEXT_IN_COLUMN: f"{CELL}, which is not a number.",
    Problem.ONLY_TEXT: f"{CELL}, which has no numbers in it at all. Choose other columns as x and y.",
    Problem.MANY_CLASSES: "Column “{column}” has {count} different words, such as {labels}. "
    "A feature may have two, and y any that come more than once, so choose other columns.",
    Problem.AMBIGUOUS_CELL: f"{CELL}, where the mark may be for thousands or for decimals. "
    "Say whether the decimal mark is a point or a comma (--decimal).",
    Problem.MIXED_MARKS: f"{CELL}, where the decimal mark is not that of the cells above it.",
    Problem.OTHER_MARK: f"{CELL}, where the decimal mark is not the one that you named.",
    Problem.MIXED_UNITS: f"{CELL}, which is not in the unit of the cells above it.",
    Problem.NO_COMPLETE_ROWS: "No row has a number in each of {names}.",
    Problem.COLUMN_TOO_LARGE: "Column “{column}” has a value beyond ±{limit}. Use a larger unit.",
    Problem.COLUMN_TOO_SMALL: "Column “{column}” varies by under {limit}. Use a smaller unit.",
    Problem.NOT_A_NUMBER: "“{text}” is not a number.",
    Problem.AMBIGUOUS_NUMBER: "“{text}” could mean {whole} or {decimal}. Type one of those.",
    Problem.NUMBER_TOO_LARGE: f"“{{text}}” is beyond ±{LARGEST}.",
    Problem.ALPHA_NOT_POSITIVE: "α must be greater than 0.",
    Problem.STEPS_OUT_OF_RANGE: f"The number of steps must be from 0 to {limits.STEPS:,}.",
    Problem.START_LENGTH: "The start needs a number for each parameter ({names}), but has {given}.",
    Problem.START_IN_HOLE: "J is undefined at that start, or too large to work with.",
    Problem.SETTING_OUT_OF_RANGE: "{setting}",
    Problem.NO_SUCH_SETTING: "{rule} has no setting “{name}”.",
    Problem.UNSUITED: "{rule} does not suit this cost: {reason}.",
    Problem.TOO_MANY_RACERS: f"A race takes up to {limits.RACERS} runs.",
    Problem.NEEDS_DATA: "{option} is for a table, and a formula has no data.",
    Problem.FORMULA_EMPTY: "Type a formula, such as x^2 + 10y^2.",
    Problem.FORMULA_TOO_LONG: f"A formula may have up to {limits.FORMULA_CHARACTERS} characters.",
    Problem.FORMULA_TOO_DEEP: f"Brackets may nest {limits.FORMULA_BRACKETS} deep, and at character {{place}} "
    "they go deeper.",
    Problem.FORMULA_UNKNOWN_SIGN: f"{HERE} has no meaning in a formula. Use + − * / ^ and brackets.",
    Problem.FORMULA_UNKNOWN_NAME: f"{HERE} is not known. Use x and y, or θ0 and θ1; pi and e; "
    "and {functions}.",
    Problem.FORMULA_COMMA: "There is a comma at character {place}. Write decimals with a point, "
    "and give a function one argument.",
    Problem.FORMULA_STRAY_NUMBER: f"{HERE} needs a sign before it: * to multiply, or ^ for a power.",
    Problem.FORMULA_NEEDS_VALUE: f"A number or a variable is missing before {HERE}.",
    Problem.FORMULA_ENDS_EARLY: f"The formula ends too soon, after {HERE}.",
    Problem.FORMULA_NEEDS_BRACKETS: f"{HERE} needs brackets straight after it, as in {{text}}(x).",
    Problem.FORMULA_UNCLOSED: f"{HERE} is never closed.",
    Problem.FORMULA_UNOPENED: f"{HERE} has no bracket to close.",
    Problem.FORMULA_MIXED_NAMES: f"{HERE} mixes two ways of naming. Use x and y, or θ0 and θ1.",
    Problem.FORMULA_CONSTANT: "The formula has no x or y in it, so there is nothing to descend.",
    Problem.FORMULA_UNDEFINED: "The formula is undefined, or too large, wherever gradviz looked.",
    Problem.LIST_LENGTH: "Give {wanted} numbers, not {given}.",
    Problem.QUERY_LENGTH: "--predict takes one value for each feature ({names}), "
    "and its commas separate {given}.",
    Problem.QUERY_UNDEFINED: "h is too large to write at that query.",
    Problem.NEGATIVE_QUERY: "The query has {value}, which has no square root.",
    Problem.ONE_CLASS: "Every row has “{text}” in “{column}”, and one class has no other to be told from.",
    Problem.NOT_HELD_OUT: "The held-out rows were read without “{column}”. "
    "Drop them, change the columns, and hold their file out again.",
    Problem.NO_SCREEN: "There is no screen to open the window on. `gradviz fit` works without one.",
    Problem.PICTURE_FORMAT: "“{name}” must end in .png, .svg, .pdf, .gif or .mp4.",
    Problem.PICTURE_SIZE: "Each side must be from {least} to {most} pixels, "
    "and at most {ratio} times the other.",
    Problem.FILM_LENGTH: "A film must last from {least} to {most} seconds.",
    Problem.NO_SUCH_PANE: "There is no pane {place}. This scene has panes 1 to {count}.",
    Problem.NO_SUCH_THEME: "There is no theme “{name}”. The themes are {names}.",
    Problem.NOTHING_TO_TURN: "Only a pane in three dimensions can turn, and this picture has none.",
    Problem.STILL_CANNOT_TURN: "Only a film can turn. Give a name that ends in .gif or .mp4.",
    Problem.NO_VIDEO_EXTRA: "MP4 needs gradviz’s “video” extra, which `pip install imageio-ffmpeg` adds. "
    "GIF works without it.",
    Problem.VIDEO_FAILED: "ffmpeg could not make the film ({reason}). Any earlier copy is unchanged.",
}


def explain(error: BadInput) -> str:
    return tr(SENTENCES[error.problem]).format(**{name: _quoted(fact) for name, fact in error.facts.items()})


def printable(text: str) -> str:
    return "".join(letter if letter.isprintable() else " " for letter in text)


def _quoted(fact: object) -> object:
    if isinstance(fact, Setting):
        name, low, high = tr(fact.label), number(fact.low), number(fact.high)
        if isinstance(fact.default, int):
            return tr("{name} must be a whole number from {low} to {high}.", name=name, low=low, high=high)
        return tr("{name} must be from {low} to {high}.", name=name, low=low, high=high)
    if isinstance(fact, type) and issubclass(fact, Optimizer):
        return tr(fact.title)
    if isinstance(fact, BadInput):
        return explain(fact)
    if isinstance(fact, Place):
        if fact.line in (None, fact.row):
            return tr("Row {row}", row=fact.row)
        return tr("Row {row}, on line {line},", row=fact.row, line=fact.line)
    if isinstance(fact, float):
        return number(fact, 7)
    if isinstance(fact, list):
        return listing([_quoted(item) for item in fact], most=16)
    if isinstance(fact, str):
        text = printable(fact[-4 * LONGEST_QUOTE :])
        return text if len(fact) <= LONGEST_QUOTE else "…" + text[-LONGEST_QUOTE:]
    return fact
