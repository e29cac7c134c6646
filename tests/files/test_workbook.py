import io
import zipfile
from datetime import datetime

import pytest
from openpyxl import Workbook

from gdviz.cli import main
from gdviz.files import limits
from gdviz.text.errors import InputError
from tests.support import ROOT


def xlsx(arrange=lambda book: None, **sheets):
    book, file = Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for place, value in rows.items() if isinstance(rows, dict) else ():
            sheet[place] = value
        for row in rows if isinstance(rows, list) else ():
            sheet.append(row)
    arrange(book)
    book.save(file)
    return file.getvalue()


MARKS = [
    [],
    [None, "Marks of 2024"],
    [None, "a", "b"],
    [None, 1.234, "2,5"],
    [None, 2.125, "#N/A"],
    [None, 4, "3,5"],
]
BOOK = xlsx(
    Notes=[["Read me"]],
    Marks=MARKS,
    日期=[["day", "y"], [datetime(2023, 7, 2, 12), 1], [datetime(2024, 1, 1), 2]],
)


def test_the_first_sheet_with_numbers_is_read_with_its_own_rows_and_columns(read):
    points = read(BOOK, ["2"], "3")
    assert (points.data.names, points.data.rows().tolist()) == (("a", "b"), [[1.234, 2.5], [4, 3.5]])
    assert [(skip.line, skip.text) for skip in points.skips] == [(5, "#N/A")]


@pytest.mark.parametrize("sheet", ["日期", "3"])
def test_a_sheet_is_chosen_by_name_or_number(read, sheet):
    assert read(BOOK, sheet=sheet).data.rows().tolist() == [[2023.5, 1], [2024, 2]]


@pytest.mark.parametrize("kind", ["xls", "ods"])
def test_older_and_open_formats_read_alike(read, kind):
    points = read((ROOT / "tests" / "files" / "workbooks" / f"marks.{kind}").read_bytes(), sheet="marks")
    assert (points.data.names, points.data.rows().tolist()) == (("a", "b"), [[1.234, 2.5], [4, 3.5]])
    assert points.skips[0].line == 5


def test_percent_is_the_unit_only_of_numbers_that_are_in_percent(read):
    book = xlsx(Plots=[["wet", "clay"], ["%", "%"], [0.38, 38], [0.12, 12], [1.05, 0.5]])
    assert read(book).data.names == ("wet", "clay (%)")
    assert read(xlsx(Plots=[["wet (%)", "clay (%)"], [0.38, 38], [0.12, 12]])).data.names == (
        "wet",
        "clay (%)",
    )


def test_a_number_in_merged_cells_belongs_to_each_of_their_rows(read):
    def merge(book):
        for cells in ("B2:B3", "B4:B5", "B6:B7"):
            book["Doses"].merge_cells(cells)

    rows = [
        [],
        [None, "dose", "effect"],
        [],
        [None, 10, 1],
        [None, None, 2],
        [None, 20, 3],
        [None, None, 4],
        [None, None, 5],
    ]
    points = read(xlsx(merge, Doses=rows))
    assert (points.data.rows().tolist(), points.skipped) == ([[10, 1], [10, 2], [20, 3], [20, 4]], 1)


def test_tall_merged_cells_add_no_points(read):
    def merge(book):
        for cells in ("A1:A2", "B1:B2", "C1:C2", "B3:B4", "C3:C4"):
            book["Tall"].merge_cells(cells)

    rows = [["Country", 2019, 2020], [], ["A", 5, 7], ["b"], ["B", 6, 9], ["C", 8, 12]]
    assert read(xlsx(merge, Tall=rows)).data.rows().tolist() == [[5, 7], [6, 9], [8, 12]]


def test_a_sheet_that_is_too_wide_is_passed_over(read):
    book = xlsx(Wide=[list(range(limits.MAX_COLUMNS + 1))] * 3, Marks=MARKS)
    assert read(book).data.names == ("a", "b")


def test_hidden_rows_are_read_and_told_of(tmp_path, capsys):
    def hide(book):
        for sheet, row in (("Other", 1), ("Marks", 2), ("Marks", 4), ("Marks", 6), ("Marks", 50)):
            book[sheet].row_dimensions[row].hidden = True

    (path := tmp_path / "book.xlsx").write_bytes(xlsx(hide, Other=[["Read me"]], Marks=MARKS))
    assert main(["run", str(path), "--steps", "1"]) == 0
    assert "filtered rows are read too: 2." in capsys.readouterr().err


def archive():
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as made:
        made.writestr("word/document.xml", "<w/>")
    return file.getvalue()


@pytest.mark.parametrize(
    ("content", "sheet", "cause"),
    [
        (BOOK, "Prices", "the sheets are Notes, Marks, 日期"),
        (BOOK, "Notes", "no data"),
        (BOOK[:-200], None, "damaged"),
        (archive(), None, "another kind"),
        (b"\xd0\xcf\x11\xe0" + bytes(600), None, "damaged"),
        (b"\x09\x00\x04\x00\x00\x00\x10\x00", None, "save it as xlsx"),
        (xlsx(Empty=[]), None, "no data"),
        (xlsx(Wide={"A1": 1, "XFD1": 2}), None, "1,000 columns"),
        (xlsx(Sparse={"A1": 1, "XFD1048576": 2}), None, "too large"),
        (b"1,2\n", "Marks", "no sheets"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_workbook_that_cannot_be_read_is_refused_with_its_cause(read, content, sheet, cause):
    with pytest.raises(InputError, match=cause):
        read(content, sheet=sheet)


def test_a_workbook_that_unpacks_past_the_limit_is_refused(read, monkeypatch):
    monkeypatch.setattr(limits, "MAX_UNPACKED_BYTES", len(BOOK))
    with pytest.raises(InputError, match="unpacks"):
        read(BOOK)
