import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gradviz.core import limits
from gradviz.core.problems import BadInput
from gradviz.files import text_table
from gradviz.files.text_table import read_table
from gradviz.wording.problems import explain

CLEAN = "size,price\n1.5,200\n2.25,-310\n3,4e2\n"
VALUES = [[1.5, 200], [2.25, -310], [3, 400]]
FORMS = {
    "clean": CLEAN,
    "Windows line ends": CLEAN.replace("\n", "\r\n"),
    "old Mac line ends": CLEAN.replace("\n", "\r"),
    "no last line end": CLEAN.strip(),
    "byte order mark": CLEAN.encode("utf-8-sig"),
    "UTF-16 with tabs": CLEAN.replace(",", "\t").encode("utf-16"),
    "spaces after commas": CLEAN.replace(",", ", "),
    "aligned with spaces": CLEAN.replace(",", "    ").replace("\n", "\n  "),
    "semicolons and decimal commas": CLEAN.replace(",", ";").replace(".", ","),
    "spaces and decimal commas": CLEAN.replace(",", " ").replace(".", ","),
    "quoted": '"size","price"\n"1.5","200"\n"2.25","-310"\n"3","4e2"\n',
    "blank rows": "\n" + CLEAN.replace("\n", "\n\n") + ",\n",
    "separators at the ends": CLEAN.replace("\n", ",\n"),
    "title": "Sales of 2024\n\n" + CLEAN,
    "padded title": "Sales,\n" + CLEAN,
    "row of units": CLEAN.replace("price\n", "price\nm²,€\n"),
    "comments": "# made by hand, on 3 May\n" + CLEAN + "# the end\n",
    "header in a comment": "# " + CLEAN,
    "typographic minus": CLEAN.replace("-", "−"),
}


@pytest.mark.parametrize("form", FORMS)
def test_a_table_reads_alike_however_it_was_saved(table_file, form):
    table = read_table(table_file(FORMS[form]))
    assert (table.names, table.values.tolist(), table.strays) == (["size", "price"], VALUES, {})


def test_a_table_without_a_header_keeps_its_first_row(table_file):
    table = read_table(table_file(CLEAN.split("\n", 1)[1]))
    assert (table.names, table.values.tolist()) == (["col1", "col2"], VALUES)


@pytest.mark.parametrize("text", ['"x" "y"\n"1" 10 25\n"2" 20 45\n', ",0,1\n0,10,25\n1,20,45\n"])
def test_the_row_numbers_of_r_and_pandas_are_not_fitted(fit, table_file, text):
    result = fit(table_file(text))
    assert (result["theta"], result["rows_skipped"]) == (pytest.approx([5, 2]), 0)


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("x,y\n1200 sqft,250k\n1,2\n2,3\n3,5\n", "Passed over line 2,"),
        ("name,x,y\n#1 Main St,1,2\nOak,2,4\nElm,3,7\n#4 Ash,4,8\n", "Passed over lines 2 and 5,"),
        ("size,beds,y\n12 sqft,2,1\n15 sqft,3,5\n", "Left out, as not plain numbers: “size”."),
    ],
)
def test_nothing_is_left_out_without_a_word(fit, table_file, text, note):
    assert note in fit(table_file(text))["said"]


def test_a_heading_may_begin_with_a_number_sign(table_file):
    assert read_table(table_file("# of rooms,y\n1,2\n3,4\n")).names == ["# of rooms", "y"]


def test_a_year_may_name_a_column(table_file):
    assert read_table(table_file("age,2020\n1,2\n3,4\n")).names == ["age", "2020"]


def test_only_a_gap_in_a_used_column_skips_a_row(fit, table_file):
    result = fit(table_file("x,other,y\n1,,2\n\n2,5,NA\n3,5,6\n,5,1\n4,?,8\n"), "--x x")
    assert (result["rows_used"], result["rows_skipped"]) == (3, 2)
    assert "Skipped 2 rows with a gap, at lines 4 and 6." in result["said"]


@pytest.mark.parametrize("heading", ["", "No", "id"])
def test_row_numbers_and_words_are_not_features(table_file, heading):
    assert read_table(table_file(f"{heading},name,x,y\n1,Ann,5,2\n2,Bo,3,4\n")).pick().x == (2,)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("x,y\n1,2\n3,four\n", "Line 3 has “four” in column “y”"),
        ("x,y\nabout 1,2\n3,4\n5,6\n", "Line 2 has “about 1” in column “x”"),
        ("l.5,2\n3,4\n5,6\n", "Line 1 has “l.5” in column “col1”"),
        ("x;y\n1,250;2\n3,500;4\n", "Line 2 has “1,250”"),
        ("x;y\n1,5;2\n3.500;4\n", "Line 3 has “3.500”"),
        ("x;y\n1.200;250.000\n950;199.000\n", "Line 2 has “1.200” in column “x”, where the mark may be"),
        ("x\ty\n1 200\t250\n1 500\t300\n", "Line 2 has “1 200”"),
        ("x,y,\n1,2,\n2,4,\n3,7,note\n", "Line 4 has “note”"),
        ("x,y\ninf,2\n3,4\n", "Line 2 has “inf”"),
        ("a,x,y\n1,$5,2\n3,$7,4\n", "Line 2 has “$5”"),
        ("x,y\n1,2\n3,4,5\n6,7\n", "Line 3 has the wrong number of cells"),
        ("x,y\n1,5,2,5\n3,5,4,5\n", "Line 2 has the wrong number of cells"),
        ('x,y\n1,2\n"3,4\n5,6\n7,8\n', "Line 3 does not split"),
        ("x,y\n1e99,2\n3,4\n", "“x” has a value beyond"),
        ("x,y\n1e-80,2\n3e-80,4\n", "“x” varies by under"),
        ("x,y\n1,\n,2\n", "No row has a number in each of x and y"),
        ("y\n1\n2\n", "no column of numbers to use as x"),
        (b"PK\x03\x04" + bytes(range(256)) * 4, "not text"),
    ],
)
def test_a_table_that_cannot_be_trusted_is_refused_with_the_cause(refusal, table_file, content, cause):
    assert cause in refusal("fit", table_file(content))


def test_the_limits_are_refused(refusal, table_file, monkeypatch):
    assert "2,001 features" in refusal("fit", table_file([[1, 2]] * 2002))
    monkeypatch.setattr(limits, "ROWS", 2)
    assert "rows, the most" in refusal("fit", table_file(CLEAN))
    monkeypatch.setattr(limits, "FILE_BYTES", 10)
    assert "MB, the most" in refusal("fit", table_file(CLEAN))


def test_line_numbers_hold_across_clean_and_messy_blocks(table_file, monkeypatch):
    monkeypatch.setattr(text_table, "BLOCK_LINES", 2)
    table = read_table(table_file("x,y\n1,1\n2,2\n\n\n3,\n4,4\n5,5\n"))
    assert table.lines.tolist() == [2, 3, 6, 7, 8]
    assert table.pick().skipped_lines.tolist() == [6]


@given(
    st.lists(st.tuples(*[st.floats(-1e30, 1e30)] * 2), min_size=1), st.sampled_from(",;\t "), st.booleans()
)
def test_numbers_come_back_to_the_last_bit(tmp_path_factory, rows, separator, header):
    path = tmp_path_factory.mktemp("numbers") / "table"
    np.savetxt(path, rows, "%.17g", separator, header=f"x{separator}y" * header, comments="")
    assert read_table(path).values.tolist() == list(map(list, rows))


@given(st.text('0123456789,,,;.\t "-e#x\n\n\n\r\0', max_size=60))
def test_any_text_gives_a_data_set_or_a_sentence(tmp_path_factory, text):
    path = tmp_path_factory.mktemp("any") / "table"
    path.write_bytes(text.encode())
    try:
        understood = np.isfinite(read_table(path).pick().dataset.x).all()
    except BadInput as error:
        understood = explain(error).endswith(".")
    assert understood
