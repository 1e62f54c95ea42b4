"""gradviz from Python. Keywords are turned into the command line's options, so the two cannot differ."""

import os
import subprocess
import sys
import threading
from argparse import Namespace
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from numbers import Real
from pathlib import Path
from typing import Any

import numpy as np

from gradviz.cli import commands
from gradviz.cli.fitting import results, run_fit
from gradviz.cli.options import Parser, fit_parser, flag, window_parser
from gradviz.cli.scenes import document_for
from gradviz.core.problems import BadInput
from gradviz.files.arrays import columns_of, table_of
from gradviz.files.document import Document
from gradviz.files.scene_file import encode
from gradviz.files.table import Opening, Selection, Table
from gradviz.wording.data import notes
from gradviz.wording.problems import explain

# Arrays, lists, data frames and paths have no type in common, and a result's values are JSON's.
Anything = Any

PLAYBACK = ("play", "loop", "speed", "present", "lang")
HANDOVER = (
    "import sys; sys.path.append(sys.argv.pop(1)); from gradviz.cli.handover import main; sys.exit(main())"
)


def fit(x: Anything = None, y: Anything = None, **options: Anything) -> Anything:
    """Fit a model, and return what `gradviz fit --json` prints: a dict, or for a race a list of them.

    `x` and `y` are arrays or data frames. Or `x` is a whole table, as a data frame, a path or a bundled name,
    and `y` and `features` name its columns. Other keywords are the command line's options. Bad input
    raises ValueError.

        gradviz.fit([1, 2, 3], [2, 4, 6], alpha=0.1, scaling="none")["theta"]
    """
    with _value_errors():
        parsed, table = _request(fit_parser(), x, y, options)
        return results(run_fit(parsed, table))


def show(x: Anything = None, y: Anything = None, *, wait: bool | None = None, **options: Anything) -> None:
    """Open the window on what `fit` would take. It also takes the window's options.

    By default a script waits until the window is closed, and a notebook or a prompt goes on at once.
    The window has a process of its own, so it neither needs nor disturbs any event loop of yours.
    """
    with _value_errors():
        parsed, table = _request(window_parser(), x, y, options)
        document = document_for(parsed, for_window=True, table=table)
        commands.check_screen()
    playback = _words({name: options.get(name) for name in PLAYBACK})
    command = [sys.executable, "-P", "-c", HANDOVER, str(Path(__file__).parents[1]), *playback]
    # In a session of its own, the window and its unsaved work outlive an interrupt of the notebook.
    window = subprocess.Popen(command, stdin=subprocess.PIPE, start_new_session=True)
    assert window.stdin
    with window.stdin as pipe:
        pipe.write(encode(_with_its_notes(document)))
    interactive = hasattr(sys, "ps1") or "ipykernel" in sys.modules or bool(sys.flags.interactive)
    if not interactive if wait is None else wait:
        window.wait()
    else:
        threading.Thread(target=window.wait, daemon=True).start()


def _with_its_notes(document: Document) -> Document:
    """Only the rows in use go to the window, so what became of the rest goes as words."""
    source = document.source
    if not isinstance(source, Selection) or source.table.about:
        return document
    about = " ".join(["from Python.", *notes(source, None)]).removesuffix(".")
    return replace(document, source=replace(source, table=replace(source.table, about=about)))


@contextmanager
def _value_errors() -> Iterator[None]:
    try:
        yield
    except BadInput as error:
        raise ValueError(explain(error)) from None


def _request(parser: Parser, x: object, y: object, options: dict[str, Any]) -> tuple[Namespace, Table | None]:
    # `lambda` is a word of Python's own.
    options = {name.removesuffix("_"): value for name, value in options.items()}
    rows = options.get("validation")
    if rows is None or isinstance(rows, str | os.PathLike | Real):
        return _parsed(parser, x, y, options)
    parsed, table = _parsed(parser, x, y, options | {"validation": None})
    is_pair = isinstance(rows, tuple) and len(rows) == 2
    parsed.validation = table_of(
        columns_of(rows[0], "x") + columns_of(rows[1], "y") if is_pair else columns_of(rows, "col")
    )
    return parsed, table


def _parsed(parser: Parser, x: object, y: object, options: dict[str, Any]) -> tuple[Namespace, Table | None]:
    known = vars(parser.parse_args([])).keys() - {"source", "x", "y"} | {"features"}
    if unknown := options.keys() - known:
        raise TypeError(f"There is no option “{min(unknown)}”. There are {', '.join(sorted(known))}.")
    options = {"x" if name == "features" else name: value for name, value in options.items()}
    names_a_column = y is None or isinstance(y, str | int)
    if x is None or isinstance(x, str | os.PathLike):
        if not names_a_column:
            raise TypeError("With a file or a bundled name as x, y is the name or the number of a column.")
        source = [] if x is None else ["--", os.fspath(x)]
        return parser.parse_args([*_words(options | {"y": y}), *source]), None
    if names_a_column:
        return parser.parse_args(_words(options | {"y": y})), table_of(columns_of(x, "col"))
    features, targets = columns_of(x, "x"), columns_of(y, "y")
    if len(targets) != 1:
        raise ValueError(f"y must be one column, and it has {len(targets)}.")
    table = table_of(features + targets)
    # Every column that was handed over as x is meant as one, even if it looks like row numbers or is text.
    return parser.parse_args(_words(options)), replace(table, opening=Opening(x=tuple(range(len(features)))))


def _words(options: Mapping[str, Any]) -> list[str]:
    words = []
    for name, value in options.items():
        if isinstance(value, bool | np.bool_):
            words += [flag(name)] * bool(value)
        elif name == "landmark" and np.ndim(value) == 2:
            words += [word for point in value for word in _words({name: point})]
        elif value is not None:
            parts = [_text(each) for each in (value if np.ndim(value) else [value])]
            values = parts if name in ("x", "optimizer") else [(":" if name == "stop" else ",").join(parts)]
            words += [f"{flag(name)}={each}" for each in values]
    return words


def _text(value: object) -> str:
    return repr(float(value)) if isinstance(value, float | np.floating) else str(value)
