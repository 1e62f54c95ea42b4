"""Reading a table of any kind. Its first bytes say which, whatever its name says."""

import io
from collections.abc import Callable
from dataclasses import replace
from itertools import islice
from pathlib import Path

lazy import chardet

from gradviz.core import limits
from gradviz.core.problems import BadInput, Problem
from gradviz.files.table import SAMPLE_ROWS, Hints, Origin, Pasted, Table
from gradviz.files.titles import PASTED
lazy from gradviz.files.matlab import read_mat
lazy from gradviz.files.text_table import read_lines
lazy from gradviz.files.workbook import read_workbook

WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
MATS = (b"MATLAB ", b"# Created by Octave")

# It is told the share that is done, and may raise an error to stop the work.
Progress = Callable[[float], None]


def unwatched(share: float) -> None:
    pass


def read_table(origin: Origin, hints: Hints = Hints(), progress: Progress = unwatched) -> Table:
    if isinstance(origin, Pasted):
        table = _read_text(
            PASTED, origin.text.encode(errors="replace"), replace(hints, encoding="utf-8"), progress
        )
        return replace(table, origin=origin)
    data = _bytes(origin)
    # A name that is not valid Unicode could be neither shown nor saved.
    name = origin.name.encode(errors="replace").decode()
    if data.startswith(WORKBOOKS):
        table = read_workbook(name, data, hints, progress)
    elif data.startswith(MATS):
        table = read_mat(name, data, hints)
    elif hints.sheet:
        raise BadInput(Problem.UNUSED_OPTION, option="--sheet", users=["workbooks", ".mat files"])
    else:
        table = _read_text(name, data, hints, progress)
    return replace(table, origin=origin)


def _read_text(name: str, data: bytes, hints: Hints, progress: Progress) -> Table:
    if len(data) > limits.FILE_BYTES:
        raise BadInput(Problem.FILE_TOO_LARGE)
    encoding = hints.encoding or chardet.detect(data)["encoding"]
    if encoding is None:
        raise BadInput(Problem.NOT_TEXT)
    stream = io.BytesIO(data)
    try:
        lines = io.TextIOWrapper(stream, encoding, errors="replace")
        table = read_lines(name, lines, hints, lambda: progress(stream.tell() / len(data)))
    except BadInput as error:
        # For a preview, which has no rows to show.
        error.first_lines = list(
            islice(io.TextIOWrapper(io.BytesIO(data), encoding, errors="replace"), SAMPLE_ROWS)
        )
        raise
    except (LookupError, UnicodeError) as error:
        if isinstance(error, IndexError | KeyError):
            raise
        raise BadInput(Problem.WRONG_ENCODING, encoding=encoding) from error
    return replace(table, hints=replace(table.hints, encoding=encoding))


def _bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            # A pipe has no size to ask for, so the read is bounded too.
            data = b"" if path.stat().st_size > limits.FILE_BYTES else file.read(limits.FILE_BYTES)
            if file.read(1):
                raise BadInput(Problem.FILE_TOO_LARGE)
    except OSError as error:
        raise BadInput(Problem.UNREADABLE, reason=error.strerror) from error
    return data
