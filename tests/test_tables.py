"""A table as a spreadsheet saves it gives a clean one's numbers, or a message with the cause."""

import csv
import io
import math
import re

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import pyeml
from pyeml import InputError
from pyeml.tables import read_table


@pytest.mark.parametrize("wanted", [(), ["y"]])
@pytest.mark.parametrize(
    "text",
    [
        "x,y\n1.5,-2\n1234.25,3",
        "\ufeffx;y\r\n1,5;-2\r\n1234,25;3\r\n",
        "x\ty\r1,5\t−2\r1.234,25\t3\r",
        "sep=;\nx;y\n1.5;-2\n1'234.25;3",
        "Run 7, as measured;\n;\nx;y\n\n1,5;-2\n;\n1\u202f234,25;3\n;\n",
        'A title; a long one\n\n"x", "y"\n"1.5", -2\n"1,234.25", +3\n"",""',
        ",x,y\n0,1.5,-2\n1,1234.25,3",
        "# x,y,\n1.5,-2,,,\n1.23425E+03,3",
        'x,note,y,note\n"1,5","a\n""b"",c",-2\n"1234,25",5" wide,3,',
    ],
)
def test_dialects(text, wanted):
    table = read_table(text, "t", wanted)
    assert [table.numbers(name).tolist() for name in "xy"] == [[1.5, 1234.25], [-2, 3]]


@settings(max_examples=150)
@given(
    st.lists(st.tuples(st.text('a,;\t" \n', max_size=5), st.floats(), st.floats()), min_size=1),
    st.sampled_from(",;\t"),
    st.sampled_from(".,"),
    st.sampled_from(["\n", "\r\n"]),
    st.booleans(),
)
def test_what_a_csv_writer_saves_is_read_back(rows, delimiter, mark, end, title):
    file = io.StringIO()
    writer = csv.writer(file, delimiter=delimiter, lineterminator=end)
    writer.writerows([["Results", "", ""], []] * title + [["", "durée (s)", "y"]])
    lines = []
    for label, *values in [("", 0.5, 0.5), *rows]:
        lines.append(file.getvalue().count("\n") + 1)
        writer.writerow([label, *(repr(value).replace(".", mark) for value in values)])
    table = read_table(file.getvalue(), "t")
    assert (table.names, table.lines) == (("", "durée (s)", "y"), lines)
    found = np.array([table.numbers("dure\u0301e  (s)"), table.numbers(2)]).T
    np.testing.assert_array_equal(found[1:], [row[1:] for row in rows])


@settings(max_examples=300)
@given(st.lists(st.sampled_from([*'x1,;\t" \n.\r\xa0\x0c', '""', "sep=;"])).map("".join))
def test_any_text_is_read_row_for_row_or_refused(text):
    try:
        table = read_table(text, "t")
        assert len(table.numbers(0)) == len(table.lines)
    except InputError as error:
        assert "\n" not in str(error)


@pytest.mark.parametrize(
    ("text", "decimal", "expected"),
    [
        ("x,y\n1.234,1", None, 1.234),
        ("x;y\n1.234;1,5", None, 1234),
        ("x;y\n1,234;1,5", None, 1.234),
        ('x,y\n"1,234",1.5', None, 1234),
        ("x;y\n1,234;1", ",", 1.234),
        ("x;y\n1,234;1", ".", 1234),
        ("x\n0,234", None, 0.234),
        ("Year;2027\nx;y\n4;5", None, 4),
    ],
)
def test_the_decimal_mark_comes_from_the_table(text, decimal, expected):
    assert read_table(text, "t", ["x"], decimal).numbers("x").tolist() == [expected]


def test_missing_and_complex_cells_and_labels():
    table = read_table("a,x,y\np,,1+2i\nq,#N/A,(1-2j)\nr,inf", "t")
    np.testing.assert_array_equal(table.numbers("x"), [math.nan, math.nan, math.inf])
    np.testing.assert_array_equal(table.numbers("y", complex=True), [1 + 2j, 1 - 2j, math.nan])
    assert [table.has_numbers(name) for name in "ay"] == [False, True]


def test_lines_that_are_not_rows_are_reported():
    assert read_table("sep=;\nx;y\n\n1;2", "t").notes == ()
    title, joined = read_table('Title\nx,y\n1,"a\n2,b"', "t").notes
    assert "line 2 is the header" in title
    assert "lines 3 to 4" in joined
    assert "line 3 is read as data" in read_table("a,x\np,1\nTotal,1", "t").notes[0]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "is empty"),
        ("x\0\n\0", "not UTF-8"),
        ("1,2\n3,4", "line 1: add a line above that names the columns"),
        ("X\n1", "one column named x, but its columns are 'X'"),
        ("x y\n1 2", "part them with commas"),
        ("x,x\n1,2", "it has 2"),
        ("x\n(3)", "'(3)' is not a number"),
        ("x\n1\n\nabc", "line 4, column x: 'abc' is not a number"),
        ("x,y\ns,m\n1,2", "line 2, column x: 's' is not a number"),
        ("x,y\n1,2\n1,5,2", "line 3: 3 cells, for 2 columns"),
        ('x,y\n1,"a\n2,b\n3,"c', "line 2: a cell opens a quote"),
        ("x;y\n1,5;1\n2.5;1", "line 3, column x: '2.5' does not fit the decimal comma"),
        ("x;y\n1;1\n1.234;1", "line 3, column x: '1.234' may have a decimal mark or a thousands"),
        ('x,y\n"1,234",1', "pass --decimal"),
        ("x,y\n1,1\n,1", "line 3, column x: '' is a missing value"),
        ("x\n1e999", "is not finite"),
        ("x\n2j", "is not a real number"),
    ],
)
def test_a_bad_table(text, message):
    with pytest.raises(InputError, match=re.escape(message)):
        read_table(text, "t", ["x"]).numbers("x", finite=True)


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("table", "added"),
    [
        (
            'y, x ,result{}\n1,800,"a,b"{}\n\n,1{}\n2, -1e3 ,é{}',
            [",result_", ",801.0", ",,nan", ",-998.0"],
        ),
        ("sep=;\nTitle\nx;y{}\n1,5;1{}", [";result", ";2,5"]),
        ("x\ty{}\n1.5\t1j{}", ["\tresult", "\t(1.5+1j)"]),
        ('x,y{}\n"1,5",1{}', [",result", ',"2,5"']),
        ("x,y{}", [",result"]),
    ],
)
def test_eval_adds_a_column_in_the_tables_dialect(cli, table, added, end):
    table = table.replace("\n", end)
    result = cli("eval", pyeml.compile("x+y").rpn(), "--csv", "-", stdin=table.replace("{}", ""))
    assert result.out == table.format(*added)


def test_eval_prints_nothing_for_a_table_in_doubt(cli):
    arguments = ("eval", "x", "--csv", "-")
    assert cli(*arguments, stdin="x;y\n1,234;1")[:2] == (2, "")
    assert cli(*arguments, "--decimal", ".", stdin="x;y\n1,234;1").out.endswith(";1234.0")


def test_eval_tells_once_of_points_that_are_too_large(cli):
    tree = pyeml.compile("1/log(exp(exp(x)) + x)").rpn()
    result = cli("eval", tree, "--csv", "-", stdin="x\n1e6\n2e6")
    assert result[:2] == (0, "x,result\n1e6,nan\n2e6,nan")
    assert result.err.count("too large") == 1


def test_eval_finds_a_column_by_the_name_that_fit_gave_it(cli):
    tree = cli("compile", "2 * length_m").out
    assert cli("eval", tree, "--csv", "-", stdin="length (m)\n1.5\n").out.endswith("1.5,3.0")
