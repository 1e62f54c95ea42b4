import datetime
import io
import zipfile

import numpy as np
import openpyxl
import pandas as pd
import pytest
import xlwt
from hypothesis import given
from hypothesis import strategies as st
from scipy.io import savemat

from gradviz.core import limits
from gradviz.core.problems import BadInput
from gradviz.files.reading import read_table
from gradviz.wording.problems import explain

ROWS = [
    ["Sales by size", None],
    [None, None],
    ["size", "price"],
    [1.234, 2000],
    [2.5, None],
    [3.125, -4.5e-7],
]


def xlsx(path, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(path)
    return path


def xls(path, **sheets):
    book = xlwt.Workbook()
    for name, rows in sheets.items():
        sheet = book.add_sheet(name)
        for place, value in np.ndenumerate(pd.DataFrame(rows).to_numpy(object)):
            if not pd.isna(value):
                sheet.write(*place, value)
    book.save(path)
    return path


def ods(path, **sheets):
    with path.open("wb") as file, pd.ExcelWriter(file, engine="odf") as book:
        for name, rows in sheets.items():
            pd.DataFrame(rows).to_excel(book, sheet_name=name, header=False, index=False)
    return path


@pytest.mark.parametrize("write", [xlsx, xls, ods])
def test_a_workbook_is_read_from_its_first_sheet_with_a_table_whatever_its_name(tmp_path, write):
    table = read_table(write(tmp_path / "sales.csv", Notes=[["Read me"]], Data=ROWS))
    assert (table.names, table.hints.sheet, table.lines.tolist()) == (["size", "price"], "Data", [4, 5, 6])
    np.testing.assert_array_equal(table.values, np.array(ROWS[3:], float))


def test_a_sheet_goes_by_name_or_number(fit, refusal, tmp_path):
    path = xlsx(tmp_path / "a.xlsx", One=[[0, 0], [1, 1]], Two=[[0, 0], [1, 2]])
    assert [fit(path, options)["theta"][1] for options in ("", "--sheet two", "--sheet 2")] == pytest.approx(
        [1, 2, 2]
    )
    assert "Read “One”, one of 2 sheets" in fit(path)["said"]
    assert "The sheets are One and Two" in refusal("fit", path, "--sheet", "3")


@pytest.mark.parametrize("cell", ["#DIV/0!", "n/k", datetime.date(2024, 5, 3)])
def test_what_is_no_number_in_a_sheet_is_reported_with_its_row(refusal, tmp_path, cell):
    path = xlsx(tmp_path / "a.xlsx", One=[["x", "y"], [1, 1], [cell, 2], [3, 3]])
    assert f"Line 3 has “{cell}” in column “x”" in refusal("fit", path)


def test_a_workbook_that_unpacks_past_the_limit_is_refused(refusal, tmp_path, monkeypatch):
    path = xlsx(tmp_path / "a.xlsx", One=ROWS)
    with zipfile.ZipFile(path, "a", zipfile.ZIP_DEFLATED) as book:
        book.writestr("padding", bytes(200_000))
    monkeypatch.setattr(limits, "FILE_BYTES", 100_000)
    assert "unpacked" in refusal("fit", path)


def mat(**matrices):
    savemat(file := io.BytesIO(), matrices, do_compression=True)
    return file.getvalue()


OCTAVE = """# Created by Octave 8.4.0
# name: X
# type: matrix
# rows: 3
# columns: 1
 1
 2
 3


# name: y
# type: matrix
# rows: 1
# columns: 3
 3 5 7
"""


@pytest.mark.parametrize(
    "content", [mat(X=[[1], [2], [3]], y=[[3], [5], [7]]), mat(x=[1.0, 2, 3], Y=[3, 5, 7]), OCTAVE]
)
def test_x_and_y_are_read_from_a_mat_file(fit, table_file, content):
    assert fit(table_file(content, "ex.mat"))["theta"] == pytest.approx([1, 2])


def test_each_pair_in_a_mat_file_is_a_sheet(fit, table_file):
    path = table_file(mat(Xval=[0, 1], yval=[0, 5], X=[0, 1], y=[0, 1]), "ex.mat")
    assert [fit(path, options)["theta"][1] for options in ("", "--sheet Xval")] == pytest.approx([1, 5])


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (mat(data=[1, 2]), "This one has data"),
        (mat(X=np.ones((3, 2)), y=np.ones((4, 1))), "X is 3 × 2 and y is 4 × 1"),
        (mat(X=[1j, 2], y=[1, 2]), "real matrices"),
        (mat(X=[1, 2], y=[1, 2])[:150], "damaged"),
        (b"MATLAB 7.3 MAT-file".ljust(124) + b"\0\2IM" + bytes(400), "version 7.3"),
    ],
)
def test_a_mat_file_that_cannot_be_used_says_why(refusal, table_file, content, cause):
    assert cause in refusal("fit", table_file(content, "ex.mat"))


@pytest.mark.parametrize("write", [xlsx, ods])
@given(st.floats(0.02, 0.999))
def test_a_workbook_that_is_cut_short_gets_a_sentence(tmp_path_factory, write, share):
    path = write(tmp_path_factory.mktemp("cut") / "book", Data=ROWS)
    path.write_bytes(path.read_bytes()[: int(share * path.stat().st_size)])
    with pytest.raises(BadInput) as caught:
        read_table(path)
    assert "damaged" in explain(caught.value)
