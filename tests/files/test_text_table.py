import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gradviz.core import limits
from gradviz.core.problems import BadInput
from gradviz.files import text_table
from gradviz.files.reading import read_table
from gradviz.files.table import Hints, Pasted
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
    "comments that begin like a heading": "# a note\n# of some length\n#\n# " + CLEAN,
    "totals": CLEAN + "\nTotal,290\nAverage:,96.7\n",
    "a code fence": "```csv\n" + CLEAN + "```\n",
    "full-width digits": CLEAN.replace("1.5", "１．５").replace("200", "２００"),
    "money": "size,price\n1.5,$200.00\n2.25,($310.00)\n3, $400 \n",
    "units in the cells": "size,price\n1.5 m²,200kg\n2.25 m²,-310kg\n3 m²,4e2 kg\n",
    "a line break in a heading": CLEAN.replace("size", '"size\n"'),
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
        ("name,x,y\nAnn,1,2\nBo,2,4\nTotal,3,6\n", "Passed over line 4,"),
        ("x,y,\n1,2,\n2,4,\n3,7,note\n", "Left out, as not numbers: “col3”."),
        ("day,x,y\n02.01.2024,1,2\n03.01.2024,2,5\n", "Left out, as not numbers: “day”."),
        ("size,beds,y\n12k,2,1\n15k,3,5\n", "Left out, as not numbers: “size”."),
    ],
)
def test_nothing_is_left_out_without_a_word(fit, table_file, text, note):
    assert note in fit(table_file(text))["said"]


def test_a_heading_may_begin_with_a_number_sign(table_file):
    assert read_table(table_file("# of rooms,y\n1,2\n3,4\n")).names == ["# of rooms", "y"]


def test_a_unit_is_named_once_and_may_be_part_of_a_heading(table_file):
    table = read_table(table_file("bill (mm),mass\n46 mm,4 kg\n39 mm,5 kg\n"))
    assert [table.column(index).label for index in (0, 1)] == ["bill (mm)", "mass (kg)"]
    assert read_table(table_file("100 m,200 m\n11,23\n12,25\n")).names == ["100 m", "200 m"]
    assert read_table(table_file("age,y\n1 year,2\n3 years,4\n")).pick().dataset.x.tolist() == [[1], [3]]
    assert read_table(table_file("170cm 65kg\n180cm 81kg\n")).values.tolist() == [[170, 65], [180, 81]]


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
        ("x;y\n1,5;2\n3.5;4\n", "Line 3 has “3.5” in column “x”, where the decimal mark is not"),
        ("x;y\n1.200;250.000\n950;199.000\n", "Line 2 has “1.200” in column “x”, where the mark may be"),
        ("x\ty\n1 20\t250\n1 500\t300\n", "Line 2 has “1 20”"),
        ('x,y\n"1,200",2\n950,3\n', "Line 2 has “1,200” in column “x”, where the mark may be"),
        ("x,y\n1,yes\n2,yes\n", "Every row has “yes” in “y”, and one class"),
        ("x,y\ninf,2\n3,4\n", "Line 2 has “inf”"),
        ("a,x,y\n1,$5,2\n3,€7,4\n", "Line 3 has “€7” in column “x”, which is not in the unit"),
        ("x,y\n170 cm,2\n1.8 m,4\n", "Line 3 has “1.8 m” in column “x”, which is not in the unit"),
        ("x,y\n900,2\n800,3\n5m,4\n", "Line 4 has “5m” in column “x”, which is not in the unit"),
        pytest.param("x,y\n" + "5%,1\n" * 4000 + "7,2\n" * 99, "Line 4002 has “7”", id="a later block"),
        ("x,y\n0.05,2\n7%,4\n", "Line 3 has “7%”"),
        ("x,y\n1,ant\n2,bee\n3,cat\n", "3 different words, such as ant, bee and cat"),
        ("x,y\n1,2\n3,4,5\n6,7\n", "Line 3 has the wrong number of cells"),
        ("x,y\n1,5,2,5\n3,5,4,5\n", "Line 2 has the wrong number of cells"),
        ('x,y\n1,2\n"3,4\n5,6\n7,8\n', "Line 3 does not split"),
        ("x,y\n1e99,2\n3,4\n", "“x” has a value beyond"),
        ("x,y\n1e-80,2\n3e-80,4\n", "“x” varies by under"),
        ("x,y\n1,\n,2\n", "No row has a number in each of x and y"),
        ("y\n1\n2\n", "no column of numbers to use as x"),
        (b"PK\x03\x04" + bytes(range(256)) * 4, "not a workbook, or it is damaged"),
        (bytes(range(256)) * 4, "not text"),
    ],
)
def test_a_table_that_cannot_be_trusted_is_refused_with_the_cause(refusal, table_file, content, cause):
    assert cause in refusal("fit", table_file(content))


def test_the_limits_are_refused(refusal, table_file, monkeypatch):
    assert "2,001 features" in refusal("fit", table_file([[1, 2]] * 2002))
    monkeypatch.setattr(limits, "ROWS", 2)
    assert "rows, the most" in refusal("fit", table_file(CLEAN))
    monkeypatch.setattr(limits, "FILE_BYTES", 10)
    assert "MB, as it is or unpacked" in refusal("fit", table_file(CLEAN))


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


@pytest.mark.parametrize("gap", ["", "NA", "?", "***", "-", "#N/A", "null", "."])
def test_each_way_of_writing_a_gap_skips_its_row(table_file, gap):
    assert read_table(table_file(f"x,y\n1,2\n2,{gap}\n3,4\n")).pick().skipped_lines.tolist() == [3]


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ('x,y\n1,"$3,000"\n2,$547.00\n', [3000, 547]),
        ('x,y\n1,"$3,000"\n2,$547\n', [3000, 547]),
        ('x,y\n1,"3,000"\n2,"1,234,567"\n', [3000, 1234567]),
        ('x,y\n1.5,"3,000"\n2,950\n', [3000, 950]),
        ('x,y\n"1,5",25.461\n2,28.972\n', [25.461, 28.972]),
        ('x,y\n1,"12,34,567.5"\n2,-1\n', [1234567.5, -1]),
        ("x;y\n1,5;3.500\n2;950\n", [3500, 950]),
        ("x;y\n1;1.234,5 €\n2;-7 €\n", [1234.5, -7]),
        ("x;y\n1;0,125\n2;1,250\n", [0.125, 1.25]),
        ("x\ty\n1\t1\u202f200,5\n2\t3 000\n", [1200.5, 3000]),
        ("x;y\n1;1'200.5\n2;7\n", [1200.5, 7]),
        ("x,y\n1,12.5%\n2,7%\n", [12.5, 7]),
    ],
)
def test_thousands_are_told_from_decimals_by_what_the_file_proves(table_file, text, values):
    assert read_table(table_file(text)).pick().dataset.y.tolist() == values


def test_a_proof_far_down_the_file_settles_the_cells_above_it(table_file, monkeypatch):
    monkeypatch.setattr(text_table, "BLOCK_LINES", 2)
    rows = "".join(f"1;{cell}\n" for cell in ["1.001", "2.500", "7", "8", "9.000", "3,5"])
    assert read_table(table_file("x;y\n" + rows)).values[:, 1].tolist() == [1001, 2500, 7, 8, 9000, 3.5]


@pytest.mark.parametrize(("mark", "slope"), [("comma", 1.25), ("point", 1250)])
def test_the_decimal_mark_can_be_named(fit, table_file, mark, slope):
    assert fit(table_file("x;y\n1;1,250\n2;2,500\n"), f"--decimal {mark}")["theta"][1] == pytest.approx(slope)


def test_the_separator_and_the_encoding_can_be_named(fit, refusal, table_file):
    path = table_file("é,y\n1,5\n2,25\n".encode("cp850"))
    assert fit(path, "--encoding cp850 --separator comma")["columns"] == ["é", "y"]
    assert "no column of numbers" in refusal("fit", path, "--separator", ";")
    assert all(
        "encoding" in refusal("fit", path, "--encoding", name) for name in ("klingon", "hex", "utf-16")
    )


def test_two_classes_in_gbk_count_as_0_and_1(fit, table_file):
    text = "编号,颜色,密度,好瓜\n1,青绿,1,是\n2,乌黑,2,否\n3,浅白,3,否\n4,青绿,0,是\n"
    result = fit(table_file(text.encode("gbk")), "--model linear")
    assert (result["columns"], result["classes"]) == (["编号", "颜色", "密度", "好瓜"], ["否", "是"])
    assert result["theta"] == pytest.approx(np.polyfit([1, 2, 3, 0], [1, 0, 0, 1], 1)[::-1])


def test_a_quoted_line_break_may_fall_between_blocks(table_file, monkeypatch):
    monkeypatch.setattr(text_table, "BLOCK_LINES", 2)
    table = read_table(table_file('x,note,y\n1,a,2\n2,"b\nc",4\n3,d,6\n'))
    assert (table.lines.tolist(), table.values[:, 2].tolist()) == ([2, 3, 5], [2, 4, 6])


def test_pasted_cells_are_read_like_a_file():
    assert read_table(Pasted(CLEAN.replace(",", "\t")), Hints()).values.tolist() == VALUES


@given(
    st.lists(st.tuples(*[st.integers(-(10**9), 10**9) | st.none()] * 2), min_size=2, max_size=12),
    st.sampled_from([(",", ".", ","), (";", ",", "."), ("\t", ",", " "), ("\t", ".", ""), (",", ",", "")]),
    st.sampled_from(["", "$", "€"]),
    st.sampled_from(["\n", "\r\n", "\r"]),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
    st.sampled_from(["", "Sales report\n", "# exported\n\n"]),
)
def test_any_mix_of_habits_gives_the_same_numbers(
    tmp_path_factory, cents, marks, symbol, line_end, encoding, title
):
    separator, decimal, thousands = marks
    cents = [(150, 275), *(row for row in cents if row != (None, None))]

    def cell(amount):
        plain = f"{symbol}{amount / 100:,.2f}" if amount is not None else "NA"
        text = plain.translate({ord(","): thousands, ord("."): decimal})
        return f'"{text}"' if separator in text else text

    text = title + "".join(
        separator.join(row) + "\n" for row in [("cost", "price"), *(map(cell, row) for row in cents)]
    )
    path = tmp_path_factory.mktemp("habits") / "table.csv"
    path.write_bytes(text.replace("\n", line_end).encode(encoding))
    table = read_table(path)
    assert (table.names, table.strays) == (["cost", "price"], {})
    np.testing.assert_array_equal(table.values, np.array(cents, float) / 100)


def test_a_row_is_not_a_total_just_for_beginning_with_the_word(table_file):
    assert len(read_table(table_file("kind,x,y\nlow,1,2\nmean,2,5\npeak,3,4\n")).lines) == 3


@pytest.mark.parametrize(
    "text",
    [
        "2019,2020\n1,3\n2,5\n4,9\n",
        "Country,1990,2020\nUK,1,3\nPeru,2,5\nChad,4,9\n",
        "0,1\n1,3.0\n2,5.0\n4,9.0\n",
        "name,x,y\nA,1,3\nB,2,5\nC,4,9\nTotal,7,17\nSource: survey of 2024,,\n",
        "name,x,y\nA,1,3\nB,2,5\nC,4,9\nTotal (all),7,17\nAvg,2.3,5.7\nSD,1.5,3.1\n",
        "name;x;y\nA;1;3\nB;2;5\nC;4;9\nGesamt;7;17\n",
        "x,y\n1,3\n2,5\n4,9\n\n7,17\n",
        "x,y,note\n1,3,late\n2,5,\n4,9,redo\n5,11,\n",
        "x,y,,,\n1,3,,slope,2\n2,5,,intercept,1\n4,9,,,\n",
        "Student ID,x,y\n101,1,3\n102,2,5\n104,4,9\n",
        '"x" "y"\n"2" 1 3\n"3" 4 9\n"5" 2 5\n',
        '"x" "y"\n"Mazda RX4" 1 3\n"Fiat" 4 9\n"Volvo" 2 5\n',
    ],
)
def test_what_surrounds_the_data_on_a_sheet_is_not_fitted(fit, table_file, text):
    assert fit(table_file(text))["theta"] == pytest.approx([1, 2])


@pytest.mark.parametrize(
    ("text", "doubt"), [("0,1\n1,3\n2,6\n", "may be a header"), ("1,2\n2,4\n3,7\n6,13\n", "the sum")]
)
def test_a_row_that_may_not_be_one_is_kept_and_named(fit, table_file, text, doubt):
    result = fit(table_file(text))
    assert (result["rows_used"], doubt in result["said"]) == (text.count("\n"), True)


@pytest.mark.parametrize(
    ("text", "header", "columns"),
    [
        ("0,1\n1,3\n2,5\n", "1", ["0", "1"]),
        ("Rate,100\nChannels,2\ntime,volt\n1,3\n2,5\n", "3", ["time", "volt"]),
        ("2019,4039\n2,5\n", "none", ["col1", "col2"]),
    ],
)
def test_the_headers_line_can_be_named(fit, table_file, text, header, columns):
    result = fit(table_file(text), f"--header {header}")
    assert (result["columns"], result["rows_used"], result["theta"]) == (columns, 2, pytest.approx([1, 2]))


@pytest.mark.parametrize("text", ["x\ty\n1\t950\n2\t1.900\n", "x\ty\n50\t150.000 €\n60\t180.000 €\n"])
def test_points_that_may_mark_thousands_are_asked_about(refusal, table_file, text):
    assert "may be for thousands" in refusal("fit", table_file(text))


def test_a_mark_assumed_for_one_column_does_not_settle_the_next(refusal, table_file):
    text = 'x,y\n1.250,"1,250"\n2.500,"2,500"\n3.750,"4,100"\n'
    assert "“1,250” in column “y”, where the mark may be for thousands" in refusal("fit", table_file(text))


@pytest.mark.parametrize("odd", ["CAFÉ", "café.", "cafe\u0301", "ｃａｆé", "café\u200b"])
def test_a_class_that_is_spelt_in_two_ways_is_one_class(fit, table_file, odd):
    text = "x,y\n1,{}\n2,tea\n3,café\n4,tea\n5,café\n"
    clean, messy = (fit(table_file(text.format(word))) for word in ("café", odd))
    assert (messy["classes"], messy["theta"], "is taken for “café”" in messy["said"]) == (
        ["café", "tea"],
        clean["theta"],
        True,
    )


def test_classes_that_differ_only_in_case_stay_apart(table_file):
    assert read_table(table_file("x,y\n1,AA\n2,Aa\n3,aa\n4,AA\n")).labels == {1: ("AA", "Aa", "aa")}
