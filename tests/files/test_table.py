import csv
import io
import random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gdviz.files import limits
from gdviz.files.tables import table as table_module
from gdviz.files.tables.cells import COMMA, DAY_FIRST, MONTH_FIRST, POINT
from gdviz.files.tables.conventions import TwoWays
from gdviz.files.tables.kinds import Kind
from gdviz.text.errors import InputError

ROWS = [[1, 2.5], [2, -3], [4, 1e3]]
BODY = "1,2.5\n2,-3\n4,1000\n"
AB, XY = ("a", "b"), ("x", "y")


@pytest.mark.parametrize(
    ("content", "names"),
    [
        ("1,2.5\n2,-3\n4,1e3", XY),
        ("a,b\r\n1,2.5\r\n\r\n2,-3\r\n4,1e3\r\n", AB),
        ("a,b\r\r\n1,2.5\r\r\n2,-3\r\r\n4,1e3\r\r\n", AB),
        ("a;b\r1;2.5\r2;−3\r4;1000\r", AB),
        ("a;b\n1;2,5\n2;-3\n4;1.000\n", AB),
        ("sep=;\na;b\n1;2,5 €\n2;-3,00 €\n4;1 000,00 €\n", AB),
        ("a;b\n1;CHF 2.50\n2;CHF -3.00\n4;CHF 1’000.00\n", AB),
        ('a,b\n1%,$2.50\n2 %,($3)\n4,"$1,000"\n', AB),
        ("a\tb\n1 kg\t2.5\n2 kg\t3-\n4kg\t1.0D+3\n", AB),
        ("a,b\n1-year,2.5\n2-year,3- $\n4-year,1000\n", AB),
        ("a,b\n1-Mar,2.5\n2-Mar,-3\n4-Mar,1000\n", AB),
        ("1,0 2,5\n2,0 -3,0\n4,0 1000,0\n", XY),
        ("a,b\n１,２．５\n2,－3\n4,1000\n", AB),
        ("a，b\n１，２．５\n2,－3\n4，1000\n", AB),
        ("a，b\n" + BODY, AB),
        ("".join(f"10:15:32.123 -> {line}\n" for line in f"a,b\n{BODY}".split()), AB),
        ("{(1, 2.5), (2, -3), (4, 1000)}", XY),
        ("  1   2.5\n  2    -3\n  4  1000\n", XY),
        ("1\t\t2.5\n2\t-3\n4   1000\n", XY),
        ("# a b\n1 2.5\n2 -3\n4 1000\n", AB),
        ("Birth rate   Life span\n   1   2.5\n   2    -3\n   4  1000\n", ("Birth rate", "Life span")),
        ("who a b\nNew Zealand 1 2.5\nChad 2 -3\nPeru 4 1000\n", AB),
        ("who          a     b\nNew Zealand  1   2.5\n             2    -3\nCosta Rica   4  1000\n", AB),
        ("   a a       b\n0    1     2.5\n1    2    -3.0\n2    4  1000.0\n", ("a a", "b")),
        ("  a    b\n1 1  2.5\n2 2   -3\n3 4 1000\n", AB),
        ('"a","b"\n"7",1,2.5\n"3",2,-3\n"9",4,1000\n', AB),
        ("a\tb\nAnn\t1\t2.5\nBo\t2\t-3\nCy\t4\t1000\n", AB),
        ("| a | b |\n| 1 | 2.5 |\n| 2 | -3 |\n| 4 | 1000 |\n", AB),
        ('"size, m"\t"b"\n"1"\t2.5\n2\t-3\n4\t1000\n', ("size, m", "b")),
        ('"a\n(kg)",b,note\n1,2.5,"two\nlines"\n2,-3,\n4,1000,5" disk\n', ("a (kg)", "b")),
        ("Marks\n\na, b,\n1, 2.5,\n2, -3,\n4, 1000,\n,,\n", AB),
        ("Marks, 2024\nTeacher,Wu\nRows,3\n\na,b\n" + BODY, AB),
        ("Marks,\n" + BODY, XY),
        ("a,b\n1,2.5,\n2,-3,\n4,1000,\n", AB),
        ("a,b,note\n" + BODY, AB),
        ("a,b\n1,2.5,checked twice\n2,-3\n4,1000\n", AB),
        (",a,b\n0,1,2.5\n1,2,-3\n2,4,1000\n", AB),
        (",0,1\n0,1.0,2.5\n1,2.0,-3.0\n2,4.0,1000.0\n", ("0", "1")),
        ("Country,2019,2020\nChad,1,2.5\nPeru,2,-3\nMali,4,1000\n", ("2019", "2020")),
        ("x,2020\n" + BODY, ("x", "2020")),
        ("ID,who,a,b\n7,Ann,1,2.5\n8,Bo 2,2,-3\n9,Cy,4,1000\n", AB),
        ("a,b,class,day\n1,2.5,1A,2024-01-05\n2,-3,2B,2024-01-06\n4,1000,3C,2024-01-09\n", AB),
        ("1,2.5,first try\n2,-3\n4,1000\n", XY),
        ("1,2.5\n2,-3,ok\n4,1000,ok\n", XY),
        ("1 2.5 # first\n2 -3\n4 1000\n", XY),
        ("who\ta\tb\nAl\t\t1\t2.5\nBartholomew\t2\t-3\nCy\t\t4\t1000\n", AB),
        ("who\ta\tb\nAl\t\t1\t2.5\nBo\t\t2\t-3\nCy\t\t4\t1000\n", AB),
        ("a,b,,,\n1,2.5,,slope,1.86\n2,-3,,intercept,0.5\n4,1000,,,\n", AB),
        ("a,b,note\n1,2.5,2nd\n2,-3,\n4,1000,\n", AB),
        ("a\tb\n1 hour\t2.5*\n2 hours\t-3\n4 hours\t1,000[2]\n", AB),
        ("a,1,2,4\nb,2.5,-3,1000\n", AB),
        ("data = np.array([[1, 2.5],\n   [2, -3], [4, 1e3]])", XY),
        ("(1, 2.5)\n(2, -3)\n(4, 1000)\n", XY),
        ("[1 2.5; 2 -3; 4 1000]", XY),
        ('"a,b"\n"1,2.5"\n"2,-3"\n"4,1000"\n', AB),
        ("0,1\n1.0,2.5\n2.0,-3.0\n4.0,1000.0\n", ("0", "1")),
        ("'=a,'-b\n" + BODY, ("=a", "-b")),
        (f"a,b\n{BODY}".encode("utf-8-sig"), AB),
        ("a\tb\n1\t2.5\n2\t-3\n4\t1000\n".encode("utf-16"), AB),
        (f"房屋面积,销售价格\n{BODY}".encode("gbk"), ("房屋面积", "销售价格")),
        (f"程式設計,學期平均\n{BODY}".encode("big5"), ("程式設計", "學期平均")),
        ("Größe;Preis\n1;2,5 €\n2;-3 €\n4;1000 €\n".encode("cp1252"), ("Größe", "Preis")),
    ],
)
def test_a_table_reads_the_same_however_it_was_saved(read, content, names):
    points = read(content)
    assert (points.data.rows().tolist(), points.data.names, points.skipped) == (ROWS, names, 0)


@pytest.mark.parametrize(
    ("content", "lines"),
    [
        ("a,b\nn/a,-\n" + BODY, [2]),
        ("Missing: -999\na,b\n7,-999\n" + BODY, [3]),
        ("who,a,b\n全  国,7,999.5\nA,1,2.5\nB,2,-3\nC,4,1000\n", [2]),
        (
            "who,a,b\nA,1,2.5\nB,2,-3\nMax,4,1000\nClass average,2.3,333\nCount,3,3\n**All**,7,999.5\n",
            [5, 6, 7],
        ),
        ("a,b\n7,***\nNA,?\n" + BODY + "3,inf\n5,1_0\n6,12a\nSource: made up\n", [2, 3, 7, 8, 9, 10]),
        ("| a | b |\n|---|--:|\n| 1 | 2.5 |\n| 2 | -3 |\n| 4 | 1000 |\n", [2]),
        ("a,b\n1,2.5\na,b\n2,-3\n4,1000\n", [3]),
        ("who,a,b\nA,1,2.5\nB,2,-3\nC,4,1000\nTotal:,7,999.5\nMean,2.33,333.2\n", [5, 6]),
        ("who,a,b\nA,1,2.5\nB,2,-3\nC,4,1000\nTotal,,999.5\nMean,2.33,333.2\n", [5, 6]),
        ("who,a,b\nA,1,2.5\nB,2,-3\nC,4,1000\nMax,,1000\nSD,1.53,\nMean,2.33,333.2\n", [5, 6, 7]),
        ("who,a,b\nA,1,2.5\nB,2,-3\nC,4,1000\nMean,2.33,333.2\nTarget,,400\n", [5, 6]),
        ("who,a,b\nA,1,2.5\nB,2,-3\nSubtotal,,-0.5\nC,4,1000\nD,3,\nMean,2.5,333.2\n", [4, 6, 7]),
        ("who,a,b\nTotal,,999.5\nA,1,2.5\nB,2,-3\nC,4,1000\nMean,2.33,333.2\n", [2, 6]),
        ("who,a,b\nA,1,2.5\nB,2,-3\nX,about 9,0.5\nMean,4,0\nC,4,1000\n", [4, 5]),
        ("who,a,b\n合计,7,999.5\nA,1,2.5\nB,2,-3\nC,4,1000\n", [2]),
        ("who,a,b\nA,1,2.5\nB,2,-3\nSubtotal,3,-0.5\nC,4,1000\nD,3,\nTotal,10,999.5\n", [4, 6, 7]),
        ("  a     b\n  1   2.5\n  3\n  2    -3\n        7\n  4  1000\nas of last May\n", [3, 5, 7]),
    ],
)
def test_rows_that_are_no_points_are_skipped_with_their_lines(read, content, lines):
    points = read(content)
    assert (points.data.rows().tolist(), points.data.names) == (ROWS, AB)
    assert (points.skipped, [skip.line for skip in points.skips]) == (len(lines), lines)


@pytest.mark.parametrize(
    ("head", "names"),
    [
        ("a,b\n(m),[kg]\n", ("a (m)", "b (kg)")),
        ("Flats\n\na,b\nm2,in USD\n", ("a (m2)", "b (USD)")),
        ("a (V),b\nV,mA\n", ("a (V)", "b (mA)")),
        ("a,b\n,%\n", ("a", "b (%)")),
        ("a,b\nm/s^2,$/ha\n", ("a (m/s^2)", "b ($/ha)")),
    ],
)
def test_a_row_of_units_is_skipped_and_joins_the_names(read, head, names):
    points = read(head + BODY)
    assert (points.data.rows().tolist(), points.data.names, points.skipped) == (ROWS, names, 1)
    assert points.skips[0].reason == "it is the row of units"


def test_one_rare_unit_does_not_make_names_of_the_units(read):
    points = read("rate,rain,crop\nkg/ha,mm,bushels\n1,5,2\n3,4,7\n")
    assert points.data.names == ("rate (kg/ha)", "rain (mm)", "crop (bushels)")


@pytest.mark.parametrize(
    ("head", "names"),
    [
        ("Year,Sales,,Costs\n,north,south,web\n", ("Year", "north", "south", "web")),
        ("Year,Age,Result,\n,,before,after\n", ("Year", "Age", "before", "after")),
        ("Trial 3\nInputs,,Soil,Crop\nseed,water,clay,\n", ("seed", "water", "clay", "Crop")),
    ],
)
def test_a_header_in_two_rows_names_every_column(read, head, names):
    points = read(head + "2010,3,5,8\n2011,2,7,6\n2012,9,4,1\n")
    assert (points.data.names, points.data.m, points.skipped) == (names, 3, 0)


@pytest.mark.parametrize(
    "head",
    [
        "year,hours,points\n,thousands,millions\n",
        "year,hours,points\nNorth region\n",
        "year,hours,points\nAnn,absent,\n",
        "Student,Ann Lee,Period B\nyear,hours,points\n",
    ],
)
def test_a_line_beside_a_whole_header_changes_no_name(read, head):
    assert read(head + "2010,3,5\n2012,2,7\n2015,9,4\n").data.names == ("year", "hours", "points")


def test_missing_values_are_no_units(read):
    assert read("x,y,z\nn/a,n/a,pending\n1,3,5\n4,2,7\n5,9,4\n").data.names == ("x", "y", "z")


@pytest.mark.parametrize("first", [0, 1, 2010])
def test_a_note_above_a_nameless_index_does_not_name_it(read, first):
    rows = "".join(f"{first + n},{n * n + 5},{9 - n}\n" for n in range(4))
    assert read("Course,Statistics\n,a,b\n" + rows).data.names == AB


def test_a_total_with_a_gap_is_explained_as_a_total(read):
    skips = read("film,a,b\nUp,9,8\nTotal Recall,,3\nJaws,7,7\nTotal,,18\n").skips
    assert [skip.reason for skip in skips] == ["“a” is empty", "it is a summary of other rows"]


def test_a_name_that_resembles_a_summary_stays_a_point_above_a_row_with_a_gap(read):
    assert read("who,a,b\nAnn,9,8\nBo,7,7\nMax,5,6\nZoe,3,\n").data.m == 3


def test_each_skipped_row_has_its_reason(read):
    points = read("who,a,b\nA,,1\nB,2,absent\nC,1,1\nD,2,4\nTotal,5,6\nso, it, goes, on\n")
    assert [skip.reason for skip in points.skips] == [
        "“a” is empty",
        "“b” has “absent”",
        "it is a summary of other rows",
        "its cells do not match the columns",
    ]


@pytest.mark.parametrize(
    "content",
    [
        "firm,a,b\nShell,9,8\nTotal,5,6\nBP,7,7\n",
        "who,a,b\nAnn,9,8\nBo,7,7\nMax,5,6\n",
        "1,2\n2,4\n3,6\n6,12\n",
        "2000,2001\n2003,2002\n1999,2005\n",
        "0,1\n0.5,1.5\n1.0,2.5\n",
        "film,a,b\nUp,1,2\nJaws,2,2\nTotal Recall,9,8\n",
    ],
)
def test_a_row_that_only_resembles_a_total_or_a_header_is_a_point(read, content):
    assert read(content).data.m == content.count("\n") - content[0].isalpha()


@pytest.mark.parametrize("end", ["\n", "\r\n"])
@pytest.mark.parametrize("column", range(3))
@pytest.mark.parametrize("text", ['"Ann\nLee"', '"Lee, Ann\nroom 4\nnew"', '"Ann\n"'])
def test_a_line_break_in_a_cell_of_any_column_is_read(read, text, column, end):
    table = [["a", "b"], *([*map(str, row)] for row in ROWS)]
    for row, cell in zip(table, ["who", text, "Bo", text], strict=True):
        row.insert(column, cell)
    points = read("".join(",".join(row) + end for row in table))
    assert (points.data.rows().tolist(), points.skipped) == (ROWS, 0)


def test_an_unlabelled_row_of_sums_is_skipped(read):
    assert read("1,2\n2,3\n3,5\n4,4\n5,8\n6,7\n21,29\n").skips[0].line == 7


def test_the_header_can_be_named(read):
    assert read("0,1\n" + BODY, header=1).data.rows().tolist() == ROWS
    assert read("Country,2019,2020\nChad,1,2.5\n", header=0).data.m == 2


@pytest.mark.parametrize(
    ("content", "rows"),
    [
        ('"1,250",3.5\n"2,100",4\n', [[1250, 3.5], [2100, 4]]),
        ("1,250;3,5\n2,100;4\n", [[1.25, 3.5], [2.1, 4]]),
        ("1.250;3,5\n2.100;4\n", [[1250, 3.5], [2100, 4]]),
        ("1.25;3,5\n2.100;4,250\n", [[1.25, 3.5], [2.1, 4.25]]),
        ("0,250;1\n2,100;2\n", [[0.25, 1], [2.1, 2]]),
        ("1.250,3.125\n2.100,4.000\n", [[1.25, 3.125], [2.1, 4]]),
        ("1.250\t3.125\n2.100\t4.000\n", [[1.25, 3.125], [2.1, 4]]),
        ("$1,250\t$3,000\n$900\t$4,000\n", [[1250, 3000], [900, 4000]]),
        ("12,34,567\t1\n2,5\t2\n", [[1234567, 1], [2.5, 2]]),
    ],
)
def test_the_decimal_mark_is_decided_by_the_column_then_by_the_others(read, content, rows):
    assert read(content).data.rows().tolist() == rows


@pytest.mark.parametrize(
    ("content", "point", "comma"),
    [
        ('x,y\n"1,250",3\n"2,100",4\n', 1250, 1.25),
        ("x;y\n1.250;3\n2.100;4\n", 1.25, 1250),
        ("x\ty\n1.012\t3\n987\t4\n", 1.012, 1012),
        ("x\ty\tz\n1,250\t3.5\t1,5\n2,100\t4\t2\n", 1250, 1.25),
    ],
)
def test_a_number_that_reads_in_two_ways_needs_an_answer(read, content, point, comma):
    with pytest.raises(TwoWays, match="line 2 of “x”"):
        read(content, ["x"], "y")
    firsts = [read(content, ["x"], "y", {Kind.NUMBERS: mark}).data.point(0)[0] for mark in (POINT, COMMA)]
    assert firsts == [point, comma]


@pytest.mark.parametrize(
    ("usual", "late", "first", "last"),
    [("1.250", "2,5", 1250, 2.5), ("1,250", "2.5", 1250, 2.5), ("1,250", "2,5", 1.25, 2.5)],
)
def test_one_cell_far_down_decides_for_its_column(read, usual, late, first, last):
    data = read(f"{usual}\t1\n" * 20_000 + f"{late}\t1\n" + f"{usual}\t1\n" * 9).data
    assert (data.point(0)[0], data.point(20_000)[0]) == (first, last)


def test_a_column_that_begins_far_down_is_found(read):
    points = read("a,b,c\n" + "1,2,\n" * 30_000 + "3,4,5\n" * 30_000)
    assert (points.data.names, points.data.m, points.skipped) == (("a", "b", "c"), 30_000, 30_000)


@pytest.mark.parametrize(
    "noon",
    ["2023-07-02 12:00", "2023/7/2T12:00:00Z", "2.7.2023 12:00", "2 Jul 2023 12:00 pm", "July 2, 2023 12:00"],
)
def test_a_date_is_x_as_decimal_years(read, noon):
    points = read(f"day;y\n{noon};1\n2024年1月;2\n2024 Q3;3\n31-Dec-99;3\n")
    assert points.data.rows()[:, 0] == pytest.approx(
        [2023.5, 2024, 2024 + 182 / 366, 1999 + 364 / 365], abs=1e-9
    )


@pytest.mark.parametrize(
    ("dates", "years"),
    [
        (["2008-09", "2009-10"], [2008, 2009]),
        (["2008-01", "2009-01"], [2008, 2009]),
        (["20230101", "20240101"], [2023, 2024]),
        (["Jan-20", "Q1 2021"], [2020, 2021]),
        (["112/01/01", "Jan-1-1995"], [2023, 1995]),
        (["01/01/05", "01/01/06"], [2005, 2006]),
    ],
)
def test_other_ways_of_writing_dates(read, dates, years):
    assert read("Date,y\n" + "".join(f"{date},1\n" for date in dates)).data.rows()[:, 0].tolist() == years


def test_day_and_month_are_told_apart_by_any_date_of_the_column_or_by_an_answer(read):
    january_2, february_1 = 2023 + 1 / 365, 2023 + 31 / 365
    assert read("1/2/2023,1\n13/2/2023,2\n").data.point(0)[0] == february_1
    assert read("1/2/2023,1\n2/13/2023,2\n").data.point(0)[0] == january_2
    content = "1/2/2023,1\n1/3/2023,2\n"
    with pytest.raises(TwoWays, match="day or the month"):
        read(content)
    firsts = [
        read(content, answers={Kind.DATES: order}).data.point(0)[0] for order in (DAY_FIRST, MONTH_FIRST)
    ]
    assert firsts == [february_1, january_2]


def test_columns_are_chosen_by_name_in_any_case_or_by_number(read):
    content = "Size,Rooms,Price\n1,5,9\n3,7,8\n"
    assert read(content).data.names == ("Size", "Rooms", "Price")
    assert read(content, ["price", "2"], "1").data.rows().tolist() == [[9, 5, 1], [8, 7, 3]]
    assert read(content, ["3"]).data.names == ("Price", "Rooms")


@pytest.mark.parametrize(
    ("content", "names"),
    [
        ("day,a,b\n1,5,9\n2,7,8\n", ("day", "a", "b")),
        ("id,a,b\n1,5,9\n3,7,8\n", ("id", "a", "b")),
        ("id,b\n1,9\n2,8\n", ("id", "b")),
        ("id,a,b\n" + "".join(f"{n + (n > 20_000)},1,2\n" for n in range(30_000)), ("id", "a", "b")),
        ("id,a,b\n" + "".join(f"{n},1,2\n" for n in range(30_000)), AB),
    ],
    ids=range(5),
)
def test_only_a_true_row_counter_is_dropped(read, content, names):
    assert read(content).data.names == names


@pytest.mark.parametrize(
    ("content", "columns", "cause"),
    [
        ("", (), "no data"),
        ("x,y\n", (), "no data"),
        ("x\n1\n2\n", (), "two numbers"),
        ("x,y\n1,2\n2,3\n3,1,200\n", (), "line 4 has 3 cells"),
        ("x,y,note\n1,2,a\n2,3,b\n3,1,200,c\n", (), "line 4 has 4 cells"),
        ("x,y\n1,2,5\n2,3,5\n", (), "has 2 names, but rows have 3"),
        ('x,y,note\n1,2,a\n2,3,"b\n3,4,c\n', (), "quote on line 3"),
        ('x,y,note\n1,2,a\n2,3,"\n3,4,c\n4,5,"\n', (), "quote on line 3"),
        ('who,x,y\nA,1,2\n"B,2,3\nC",3,4\nD,4,5\n', (), "quote on line 3"),
        ("x,y\n24-01-05,1\n24-01-06,2\n", (), "four digits"),
        ("x,y\n10:05,1\n10:15,2\n", (), "line 2 is “10:05,1”"),
        ("x,y\n1,$2\n2,$3\n3,€4\n", (), "one unit"),
        ("x,y\n1,2k\n2,3k\n3,900\n", (), "one unit"),
        ("x,y\n1,2\n2,1e200\n", (), "outside the limits"),
        ("x,y\n1e-200,2\n0,1\n", (), "outside the limits"),
        ("x,y\n1,2\n", (["z"],), r"no column “z”; the columns are 1 \(x\), 2 \(y\)"),
        ("x,y\n1,2\n", (["y"], "y"), "chosen twice"),
        ("a,a,y\n1,2,3\n", (["a"],), "several columns"),
        ("who,x,y\nAnn,1,2\n", (["who"],), "not a column of numbers"),
        ("<html><table><tr><td>1</td>", (), "web page"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\1\0\0\0\1\0\x08\x06\0\0\0", (), "neither text nor"),
        (b"1," * 2_000_000, (), "line is longer"),
    ],
    ids=lambda value: str(value)[:40],
)
def test_what_cannot_be_read_for_certain_is_refused_with_its_cause(read, content, columns, cause):
    with pytest.raises(InputError, match=cause):
        read(content, *columns)


@pytest.mark.parametrize("limit", ["MAX_TABLE_BYTES", "MAX_ROWS", "MAX_COLUMNS", "MAX_NUMBERS"])
def test_a_table_past_a_limit_is_refused(read, monkeypatch, limit):
    monkeypatch.setattr(limits, limit, 2)
    with pytest.raises(InputError, match="limit"):
        read("1,2,3\n" * 200)


@settings(max_examples=400)
@given(st.one_of(st.binary(), st.text('0123456789.,;-e\t\n\r "xNA#|/$(）%，\0')))
def test_any_content_gives_points_or_a_refusal(read, content):
    try:
        outcome = read(content).data.m
    except InputError as error:
        outcome = len(str(error))
    assert outcome > 0


def spelled(value, mark, group, sign, minus, wide):
    text = f"{abs(value):,.2f}".translate({ord(","): group, ord("."): mark})
    text = sign.format(text)
    text = minus.format(text) if value < 0 else text
    return text.translate({digit: digit + 0xFEE0 for digit in range(48, 58)}) if wide else text


@settings(max_examples=250)
@given(st.randoms(use_true_random=True))
def test_a_table_in_any_dialect_reads_back(read, random):
    encoding, names = random.choice(
        [
            ("utf-8", ["größe", "價格", "Net, total"]),
            ("utf-8-sig", ["Area", "Rooms", "Price paid"]),
            ("utf-16", ["面积", "Rooms", "Price"]),
            ("gbk", ["房屋面积", "房间数量", "销售价格"]),
            ("big5", ["程式設計", "線性代數", "學期平均"]),
            ("cp1252", ["Größe", "Höhe über", "Preis"]),
        ]
    )
    unicode, delimiter = encoding.startswith("utf"), random.choice(",;\t|")
    styles = [
        (
            *random.choice([(".", ""), (".", ","), (".", "'"), (",", ""), (",", "."), (",", " ")]),
            random.choice(["{}", "{}", "${}", "{}%", *["{} €"] * unicode]),
            random.choice(["-{}", "({})", *["−{}"] * unicode]),
            unicode and random.random() < 0.1,
        )
        for _ in names
    ]
    labelled, rows, wanted, skipped = random.random() < 0.5, [], [], []
    rows += [["Survey of 2024, part 2"], []] * random.randint(0, 1)
    rows.append(["who"] * labelled + names)
    for number in range(random.randint(4, 60)):
        values = [round(random.uniform(-1, 3) * 10 ** random.randint(0, 6), 2) for _ in names]
        cells = [spelled(value, *style) for value, style in zip(values, styles, strict=True)]
        if number > 2 and random.random() < 0.1:
            cells[random.randrange(3)] = random.choice(["", "NA", "?", "-", "#N/A", "***", "null"])
            skipped.append(len(rows) + 1)
        else:
            wanted.append(values)
        rows += [[random.choice(["Ann Lee", "Wu, Bo", "R2"])] * labelled + cells] + [[]] * (
            random.random() < 0.05
        )
    if random.random() < 0.3:
        rows.append(["Source: a survey; see page 3"])
        skipped.append(len(rows))
    text = io.StringIO()
    quoting, ending = random.choice([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]), random.choice(["\n", "\r\n", "\r"])
    csv.writer(text, delimiter=delimiter, quoting=quoting, lineterminator=ending).writerows(rows)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(table_module, "BATCH_CHARACTERS", random.choice([600, 1 << 17]))
        points = read(text.getvalue().encode(encoding))
    assert points.data.names == tuple(names)
    assert np.array_equal(points.data.rows(), wanted)
    assert [skip.line for skip in points.skips] == skipped


SUMMARIES = {
    "Total": np.nansum,
    "Average": np.nanmean,
    "Median": np.nanmedian,
    "Max": np.nanmax,
    "Min": np.nanmin,
    "SD": lambda column: np.nanstd(column, ddof=1),
}


@pytest.mark.parametrize("seed", range(4))
def test_any_summaries_are_skipped_with_gaps_and_as_a_sheet_rounds_them(read, seed):
    chance = random.Random(seed)
    for _ in range(40):
        m, places = chance.randint(5, 12), [chance.choice([0, 0, 1, 2]) for _ in "xy"]
        columns = [
            [round(chance.uniform(2, 40) * 10 ** (1 - each) / 2, each) for _ in range(m)] for each in places
        ]
        for row in chance.sample(range(m), chance.randint(0, 2)):
            columns[chance.randrange(2)][row] = np.nan
        table = [(f"shop {n}", *values) for n, values in enumerate(zip(*columns, strict=True))]
        for label in chance.sample(list(SUMMARIES), chance.randint(1, 4)):
            values = [SUMMARIES[label](column) for column in columns]
            if chance.random() < 0.3:
                values[chance.randrange(2)] = np.nan
            table.append((label, *values))
        content = "who,a,b\n" + "".join(
            f"{who},{x:.{places[0]}f},{y:.{places[1]}f}\n".replace("nan", "") for who, x, y in table
        )
        whole = [[x, y] for x, y in zip(*columns, strict=True) if x == x and y == y]
        assert read(content).data.rows().tolist() == whole, content


GROUP_LABELS = {
    "Total {}": np.nansum,
    "Summe {}": np.nansum,
    "{} average": np.nanmean,
    "Durchschnitt": np.nanmean,
    "{}小计": np.nansum,
    "Q{}": np.nansum,
}
CLOSING_LABELS = {"Grand total": np.nansum, "Overall average": np.nanmean, "Highest": np.nanmax}


@pytest.mark.parametrize("label", GROUP_LABELS)
def test_the_summaries_of_groups_are_skipped_and_then_those_of_all(read, label):
    chance = random.Random(label)
    for _ in range(25):
        lines, points, skipped = ["who,a,b"], [], []

        def summary(name, statistic, rows, lines=lines, skipped=skipped):
            lines.append("{},{:.1f},{:.1f}".format(name, *statistic(rows, axis=0)))
            skipped.append(len(lines))

        for number in range(chance.randint(2, 4)):
            group = [[chance.randint(10, 90), chance.randint(100, 900)] for _ in range(chance.randint(3, 6))]
            lines += [f"{chance.choice(['Ann', 'Bo', 'Cy', 'Max'])},{x},{y}" for x, y in group]
            points += group
            summary(label.format(number + 1), GROUP_LABELS[label], group)
        for name in chance.sample(list(CLOSING_LABELS), chance.randint(0, 3)):
            summary(name, CLOSING_LABELS[name], points)
        found = read("\n".join(lines))
        assert (found.data.rows().tolist(), [skip.line for skip in found.skips]) == (points, skipped), lines


@pytest.mark.parametrize("label", ["2026 so far", "YTD", "Year to date", "2026", "Winter", "本年累计"])
def test_one_subtotal_is_skipped_whatever_its_label_and_the_total_after_it(read, label):
    chance = random.Random(label)
    for _ in range(20):
        months = np.array([[chance.randint(-30, 200) / 10, chance.randint(200, 900)] for _ in range(17)])
        lines = [f"Month {n},{x},{y:.0f}" for n, (x, y) in enumerate(months)]
        named = {12: ("2025 total", months[:12]), 18: (label, months[12:]), 19: ("TOTAL", months)}
        for place, (name, group) in named.items():
            lines.insert(place, f"{name},{group[:, 0].mean():.1f},{group[:, 1].sum():.0f}")
        if months[12:, 1].sum() % 100:
            assert read("\n".join(["when,temp,gas", *lines])).data.rows().tolist() == months.tolist(), lines


@pytest.mark.parametrize("label", ["{} subtotal", "Total {}", "{}合计"])
@pytest.mark.parametrize("starred", range(3))
def test_a_subtotal_that_left_out_a_starred_cell_is_skipped_and_spoils_no_other(read, label, starred):
    lines, points = ["week,temp,gas"], []
    for number, month in enumerate(["Jan", "Feb", "Mar"]):
        group = [[3 * number + x, 500 - 60 * number - 23 * x] for x in (1, 0, 5, 2)]
        lines += [f"w,{x},{y}" for x, y in group]
        lines[-1] += "*" * (number == starred)
        total = sum(y for _, y in group[: -1 if number == starred else None])
        lines.append(f"{label.format(month)},{3 * number + 2},{total}")
        points += group
    found = read("\n".join(lines))
    assert (found.data.rows().tolist(), found.doubtful) == (points, ())


def test_totals_that_all_miss_are_all_named(read):
    found = read("who,a,b\n" + "".join(f"A,1,20\nB,2,30\nC,4,25\nTotal {n},9,60\n" for n in "XY") + "D,1,9\n")
    assert [line for line, _ in found.doubtful] == [5, 9]


@pytest.mark.parametrize("padding", ["", ",,,"])
def test_a_note_beside_the_units_changes_no_name(read, padding):
    points = read("a,b,Notes,,\n(m),(kg),,Price,0.07\n" + BODY.replace("\n", padding + "\n"))
    assert (points.data.rows().tolist(), points.data.names) == (ROWS, ("a (m)", "b (kg)"))


@pytest.mark.parametrize(("head", "m"), [("t [°C],b", 4), ("t,b\n°C,kg", 4), ("t (°F),b", 3), ("t,b", 3)])
def test_a_unit_among_bare_numbers_is_read_if_the_heading_gives_it(read, head, m):
    assert read(f"{head}\n{BODY}7.7 °C,5\n").data.m == m


@pytest.mark.parametrize("xs", [(0, 1, 2, 3, 4), (1, 2, 3, 6), (1, 2, 3, 4, 10, 20)])
@pytest.mark.parametrize("groups", [0, 1, 2])
def test_a_proportional_point_is_not_taken_for_the_sum_of_those_above(read, xs, groups):
    body = "".join(f"run,{x},{9.81 * x:.2f}\n" for x in xs)
    total = f"Total,{sum(xs)},{9.81 * sum(xs):.2f}\n"
    assert read("what,t,v\n" + ((body + total) * groups or body)).data.m == len(xs) * max(groups, 1)


@pytest.mark.parametrize("seed", range(3))
def test_small_counts_and_names_are_not_taken_for_summaries(read, seed):
    chance = random.Random(seed)
    for _ in range(60):
        names = [chance.choice(["Max", "Min", "Average", "Average", "Low", "N"]) for _ in range(15)] + ["Zoe"]
        content = "who,a,b\nAl,1,1\n" + "".join(
            f"{n},{chance.randint(1, 4)},{chance.randint(1, 4)}\n" for n in names
        )
        assert read(content).data.m == 17, content


def test_a_summary_whose_numbers_do_not_fit_stays_a_point_and_is_named(read):
    points = read("who,a,b\nA,1,2.5\nB,2,-3\nC,4,1000\nAverage,3,20\n")
    assert (points.data.m, points.doubtful) == (4, ((5, "average"),))
    assert points.doubts[0].startswith("Line 5 says")


def test_sums_that_overflow_get_the_usual_refusal(read):
    with pytest.raises(InputError, match="1e100"):
        read("who,a,b\n" + "A,1e308,1e308\n" * 8 + "Mean,1e308,1e308\n")


@pytest.mark.parametrize("xs", [["9:00", "9:30", "10:00", "10:30"], ["30-Jan", "31-Jan", "1-Feb", "2-Feb"]])
def test_a_time_or_a_day_without_its_year_is_named_as_the_cause(read, xs):
    with pytest.raises(InputError, match=f"“{xs[0]}” is no full date"):
        read("when,y\n" + "".join(f"{x},{n}\n" for n, x in enumerate(xs)))


@pytest.mark.parametrize(("heading", "name"), [("Date", "Date (years)"), ("School year", "School year")])
def test_a_column_of_dates_says_that_it_is_in_years(read, heading, name):
    assert read(f"{heading},y\n2024-01-31,1\n2024-02-29,2\n").data.names == (name, "y")


@pytest.mark.parametrize(
    ("between", "joined"),
    [
        ("\nheight,weight\n", False),
        (",\nClass B,\nheight,weight\n", False),
        ("\nmark,hours\n", False),
        ("\nHours,Marks\n", True),
        ("\nClass B,\nhours,mark\nh,points\n", True),
        ("\nhrs,mark\n", True),
        ("\n<0.5,<1\n", True),
        ("absent,sick\n", True),
        ("\nn/a,absent\n", True),
    ],
)
def test_a_second_table_is_read_on_only_if_it_is_of_the_same_things(read, between, joined):
    points = read(f"hours,mark\n{BODY}{between}170,60\n180,\n190,80\n")
    assert points.data.rows().tolist() == ROWS + [[170, 60], [190, 80]] * joined
    assert points.skipped == sum(map(bool, between.replace(",", "").split("\n"))) + 3 - 2 * joined
    assert ("another table" in points.skips[-1].reason) != joined


def test_a_caption_between_groups_of_like_numbers_is_no_header(read):
    assert read(f"hours,mark\n{BODY}\nClass B,Mr Lee\n{BODY}").data.m == 6
    assert read("t,v\n1,2\n2,4\n3,6\n\nDay 2,morning\n4,8\n5,10\n").data.m == 5


@pytest.mark.parametrize("cell", ["10²", "2³", "1½"])
def test_a_power_or_a_fraction_is_not_taken_for_a_unit(read, cell):
    with pytest.raises(InputError):
        read("a,b\n" + f"{cell},1\n" * 3)
    assert read("a,b\n1 m²,2.5\n2 m²,-3\n4 m²,1000\n").data.rows().tolist() == ROWS


@pytest.mark.parametrize("delimiter", ["\t", ",", ", ", " | "])
@pytest.mark.parametrize(
    ("form", "factor"),
    [
        ("{} ± 0.1", 1),
        ("{}+/-0.1 cm", 1),
        ("{}(1)", 1),
        ("{} (0.1)", 1),
        ("{}(123)", 1),
        ("{} (15)", 1),
        ("{} (4.5%)", 1),
        ("{}m (499ft)", 1),
        ("{} °C (−4 °F)", 1),
        ("{} m/s^2", 1),
        ("{} m (499 ft)", 1),
        ("{}⁰C", 1),
        ("{}×10^3", 1e3),
        ("{} x 10^-3", 1e-3),
        ("{} × 10¹⁴", 1e14),
    ],
)
def test_measurements_are_read_as_a_lab_sheet_has_them(read, delimiter, form, factor):
    body = "".join(f"{x}{delimiter}{form.format(y)}\n" for x, y in ROWS)
    points = read(f"Mass (g){delimiter}Length\n{body}")
    assert points.data.rows() == pytest.approx(np.array(ROWS) * (1, factor))
    assert points.data.names == ("Mass (g)", "Length")


@pytest.mark.parametrize("delimiter", ["\t", ",", ", "])
@pytest.mark.parametrize("form", ["5 ft {} in", "1h {}0m", "1 to {}"])
def test_cells_with_spaces_are_not_cut_up_where_a_delimiter_parts_them(read, delimiter, form):
    with pytest.raises(InputError, match=form.format(3)):
        read("a,b\n12,{}\n13,{}\n15,{}\n".format(*map(form.format, "357")).replace(",", delimiter))


@pytest.mark.parametrize(
    "content",
    [
        "who,a,b\n    Points Possible,20,100\nAnn,1,2.5\nBo,2,-3\nCy,4,1000\n",
        f"# (-999.99 = no data)\na,b\n{BODY}5,-999.99\n",
        *(
            f"# {words}\na,b\n{BODY}5,-999\n"
            for words in (
                "-999 indicates missing data",
                "-999: missing",
                "−999 stands for no data",
                "-999=missing",
            )
        ),
    ],
)
def test_full_marks_and_a_declared_gap_are_no_points(read, content):
    points = read(content)
    assert (points.data.rows().tolist(), points.skipped) == (ROWS, 1)


def test_an_instruments_settings_beside_its_readings_are_no_x(read):
    points = read("".join(f"{'Gain,5' if n < 3 else ','},,{n / 4},{n % 7}\n" for n in range(100)))
    assert (points.data.m, points.data.features) == (100, 1)


@pytest.mark.parametrize(
    "dates", [("202301", "202401"), ("2023/01/01 12:00 AM EST", "2024/01/01 0:00 GMT+1")]
)
def test_a_compact_month_and_a_named_time_zone_are_dates(read, dates):
    assert read("Date,y\n{},1\n{},2\n".format(*dates)).data.rows().tolist() == [[2023, 1], [2024, 2]]


@pytest.mark.parametrize(
    "content",
    [
        "who,2010 (000s),2020 (1)\nA,1,2.5\nB,2,-3\nC,4,1000\n",
        "who,1 (10 pts),2 (20 pts)\nA,1,2.5\nB,2,-3\nC,4,1000\n",
        f"Year,Rate\n{BODY}\nYear,Rebate\n100,7\n101,8\n",
        "Area,m2   Price\n1   $2.5\n2   -$3\n4   $1,000\n",
        "a,,b,,Pass mark,50\n1,,2.5,,,\n2,,-3,,,\n4,,1000,,,\n",
        f"Year,Sales\n{BODY}\nMonth,Sales\n100,7\n101,8\n",
        "who,a,b\nA,1,2.5\nB,2,-3\nC,4,1000\nClass A all,7,999.5\n",
        "who,2019 (000s),2020 (000s)\nA,1,2.5\nB,2,(3)\nC,4,1000\n",
        "a,b\n1,2.5(1)\n2,-3\n4,1000\n",
        "a,b\n1,2.5 (0.4)\n2,-3 (0.5)\n3,NA (NA)\n4,1000 (8)\n",
        f"# -999, missing data\na,b\n{BODY}5,-999\n",
        "who,2010(1),2020(2)\nA,1,2.5\nB,2,-3\nC,4,1000\n",
        f"year,Total sales\n{BODY}\nyear,Total staff\n100,7\n101,8\n",
        f"Area,Price\n{BODY}\nAge,Price index\n100,7\n101,8\n",
        "a,b,,slope,6.1\n1,2.5,,intercept,4\n2,-3,,,\n4,1000,,,\n",
        f"# Season 1998-99: missing values are -999\na,b\n{BODY}99,-999\n",
        "Day 1\t2.5\nDay 2\t-3\nDay 4\t1000\n",
        f"Time (s),Distance (m)\n{BODY}\nTime (s),Speed (m/s)\n100,7\n101,8\n",
    ],
)
def test_what_only_resembles_a_measurement_is_none(read, content):
    assert read(content).data.rows().tolist() == ROWS


@pytest.mark.parametrize(
    ("first", "x"), [("185001", 1850), ("210101", 210101), ("209901", 2099), ("112110", 112110)]
)
def test_six_digits_are_a_month_unless_they_look_like_a_day_without_its_century(read, first, x):
    assert read(f"date,y\n{first},1\n{int(first) + 1},2\n").data.point(0)[0] == x


def test_a_measurement_may_look_like_a_year_or_like_a_gap(read):
    assert read("n,k\n1,1650(2)\n2,1950(3)\n3,2050 (15%)\n").data.rows()[:, 1].tolist() == [1650, 1950, 2050]
    assert read("# Lowest reading -99 °C, no missing data\na,b\n1,-99\n2,5\n").data.m == 2


@pytest.mark.parametrize(
    "content",
    [
        "'a' 'b'\n1 2.5\n2 -3\n4 1000\n",
        '"a","b"\n1,"2.5"\n2,"-3"\n4,"1000\x1a"\n',
        "film,a,b\n300 (2006),1,2.5\nUp (2009),2,-3\n21 (2008),4,1000\n",
    ],
)
def test_oddities_of_published_tables_cost_no_row_or_name(read, content):
    points = read(content)
    assert (points.data.rows().tolist(), points.data.names) == (ROWS, ("a", "b"))


def test_r_may_name_its_columns_by_numbers(read):
    assert read('"","0","1"\n"H",3,2\n"D",1,4\n"A",2,2\n').data.names == ("0", "1")


def test_groups_whose_names_begin_with_a_digit_are_no_column_of_numbers(read):
    points = read(
        "a,b,treat\n" + "".join(f"{n},{n % 5},{'6-MP' if n % 2 else 'control'}\n" for n in range(20))
    )
    assert (points.data.names, points.data.m) == (("a", "b"), 20)


def test_a_name_with_the_world_in_it_is_no_summary(read):
    assert read("journal,a,b\nA,1,2\nB,3,6\nJournal of World Trade,2,4\nC,9,9\n").data.m == 4


def test_the_column_that_costs_most_rows_is_named(read):
    assert "“b” has the most gaps" in read("a,b,c\n1,,2\n2,,3\n3,4,5\n4,5,7\n").count_of_skips
    with pytest.raises(InputError, match="“b” has the most gaps"):
        read("a,b,c\n1,,2\n2,,3\n3,,4\n,4,5\n,5,7\n")
