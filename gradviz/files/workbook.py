"""Reading xlsx, xls and ods. A sheet becomes lines of text, so that one reader finds headers and numbers."""

import io
import zipfile
from collections.abc import Callable, Iterator
from dataclasses import replace

from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    CellError,
    PasswordError,
    SheetVisibleEnum,
)

from gradviz.core import limits
from gradviz.core.language import marked
from gradviz.core.problems import BadInput, Problem
from gradviz.files.table import Hints, Table, find_name
from gradviz.files.text_table import read_lines


def read_workbook(name: str, data: bytes, hints: Hints, progress: Callable[[float], None]) -> Table:
    """Unless told which, this takes the first visible sheet that has a table on it."""
    try:
        if data.startswith(b"PK") and _unpacked_bytes(data) > limits.FILE_BYTES:
            raise BadInput(Problem.FILE_TOO_LARGE)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        sheets = book.sheet_names
        visible = [each.name for each in book.sheets_metadata if each.visible == SheetVisibleEnum.Visible]
        for sheet in [sheets[find_name(sheets, hints.sheet, marked("sheet"))]] if hints.sheet else visible:
            progress(0.1)
            try:
                table = _read_sheet(
                    name, book.get_sheet_by_name(sheet, load_merged_cells=False), hints, progress
                )
            except BadInput as error:
                if error.problem is not Problem.NO_ROWS:
                    raise
            else:
                if hints.sheet or len(table.headings) > 1 or sheet == visible[-1]:
                    return replace(
                        table,
                        sheets=tuple(sheets),
                        hints=Hints(sheet, decimal=hints.decimal, header=table.hints.header),
                    )
    except PasswordError as error:
        raise BadInput(Problem.LOCKED_WORKBOOK) from error
    except (CalamineError, zipfile.BadZipFile, NotImplementedError, UnicodeError, OSError) as error:
        raise BadInput(Problem.BROKEN_WORKBOOK, reason=str(error)) from error
    except BaseException as error:
        # A panic in the library's Rust code is no Exception, and has no class that can be imported.
        if type(error).__name__ != "PanicException":
            raise
        raise BadInput(Problem.BROKEN_WORKBOOK, reason=str(error)) from None
    raise BadInput(Problem.NO_ROWS)


def _unpacked_bytes(data: bytes) -> int:
    return sum(member.file_size for member in zipfile.ZipFile(io.BytesIO(data)).infolist())


def _read_sheet(name: str, sheet: CalamineSheet, hints: Hints, progress: Callable[[float], None]) -> Table:
    done = 0

    def lines() -> Iterator[str]:
        nonlocal done
        for row in sheet.iter_rows(preserve_errors=True):
            done += 1
            yield "\t".join(_text(cell, hints.decimal) for cell in row) + "\n"

    def tick() -> None:
        progress(0.3 + 0.7 * done / (sheet.total_height + 1))

    return read_lines(name, lines(), replace(hints, separator="\t"), tick)


def _text(cell: object, decimal: str) -> str:
    if isinstance(cell, float):
        text = repr(cell).removesuffix(".0")
        # A fourth decimal shows that the mark in 1.234 cannot be for thousands.
        return (text + "0" if text[-4:-3] == "." and "e" not in text else text).replace(".", decimal or ".")
    text = " ".join(str(cell.value if isinstance(cell, CellError) else cell).split())
    return '"' + text.replace('"', '""') + '"' if '"' in text or text.startswith(("#", "%")) else text
