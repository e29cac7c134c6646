"""The program that `workbook` runs: a workbook on stdin; on stdout a line of JSON, then one sheet as text."""

import csv
import io
import json
import posixpath
import re
import sys
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date
from itertools import islice
from xml.etree.ElementTree import ParseError, fromstring
from zipfile import BadZipFile, ZipFile

from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    MergedCellsNotSupported,
    PasswordError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

MOST_MEMORY = 6 << 30
ROWS_LOOKED_AT = 300
PARTS = "workbook.xml", "_rels/workbook.xml.rels"
# With two cells that hold a value, and so no mere title.
HIDDEN_ROW = re.compile(
    rb'<(?:\w+:)?row [^>]*hidden="(?:1|true)"[^>]*(?<!/)>(?>(?:(?!row>).)*?<(?:\w+:)?(?:v|is)>){2}', re.S
)


def spelled(cell: object) -> str:
    if not isinstance(cell, float):
        # Line breaks go, so that a line's number is its row's.
        return " ".join(str(cell).split())
    text = repr(cell).removesuffix(".0")
    # As text, 1.234 could be taken for a thousand and more; 1.2340 cannot.
    return text + "0" if text[-4:-3] == "." and "e" not in text else text


def width_of(sheet: CalamineSheet) -> int:
    return sheet.end[1] + 1 if sheet.end else 0


def is_number(cell: object) -> bool:
    if isinstance(cell, str):
        return (digits := sum(map(str.isdigit, cell))) > 0 and len(cell) <= 2 * digits + 2
    return isinstance(cell, int | float | date)


def has_numbers(sheet: CalamineSheet) -> bool:
    rows = islice(sheet.iter_rows(), ROWS_LOOKED_AT) if sheet.start else ()
    return sum(sum(map(is_number, row)) > 1 for row in rows) > 1


def rows_of(sheet: CalamineSheet, columns: int) -> Iterator[list[str]]:
    """A number that is merged down a column belongs to each of those rows that has a number of its own."""
    merges = defaultdict[int, list[tuple[int, int]]](list)
    with suppress(CalamineError):
        for (top, column), (bottom, _) in sheet.merged_cell_ranges:
            merges[top].append((column, bottom))
    running: list[tuple[int, int, str]] = []
    rows: Iterator[Sequence[object]] = sheet.iter_rows(preserve_errors=True)
    for line, row in enumerate(rows):
        padding = columns - len(row)
        cells = [""] * padding + [spelled(getattr(cell, "value", cell)) for cell in row]
        running = running and [each for each in running if each[1] >= line]
        if running and any(map(is_number, row)):
            for column, _, text in running:
                cells[column] = text
        for column, bottom in merges.get(line, ()):
            if padding <= column < columns and is_number(row[column - padding]):
                running.append((column, bottom, cells[column]))
        yield cells


def hidden_rows(content: bytes, name: str) -> int:
    """Of an xlsx, by hand or by a filter. python-calamine does not tell."""
    with suppress(BadZipFile, KeyError, StopIteration, ParseError):
        book = ZipFile(io.BytesIO(content))
        sheets, links = (fromstring(book.read(f"xl/{part}")) for part in PARTS)
        sheet = next(each for each in sheets.iterfind(".//{*}sheet") if each.get("name") == name)
        link = next(each for each in links if each.get("Id") in sheet.attrib.values())
        with book.open(posixpath.join("xl", link.attrib["Target"]).lstrip("/")) as cells:
            count, unfinished = 0, b""
            while stretch := cells.read(1 << 22):
                whole, _, unfinished = (unfinished[-(1 << 20) :] + stretch).rpartition(b"row>")
                count += len(HIDDEN_ROW.findall(whole)) if b" hidden=" in whole else 0
            return count
    return 0


def dump(wanted: str | None, most_columns: int, most_bytes: int) -> None:
    book = CalamineWorkbook.from_filelike(io.BytesIO(content := sys.stdin.buffer.read()))

    def load(name: str) -> CalamineSheet:
        try:
            return book.get_sheet_by_name(name, load_merged_cells=True)
        except MergedCellsNotSupported:
            return book.get_sheet_by_name(name, load_merged_cells=False)

    sheets = [each for each in book.sheets_metadata if each.typ == SheetTypeEnum.WorkSheet]
    names = [each.name for each in sheets if each.visible == SheetVisibleEnum.Visible or each.name == wanted]
    if wanted is None:
        usable = (each for each in map(load, names) if width_of(each) <= most_columns and has_numbers(each))
        sheet = next(usable, None) or load(names[0])
    else:
        known = {str(n): name for n, name in enumerate(names, start=1)} | {
            name.casefold(): name for name in names
        }
        if (name := known.get(wanted.casefold())) is None:
            print(json.dumps({"name": None, "names": names}))
            return
        sheet = load(name)
    columns, hidden = width_of(sheet), hidden_rows(content, sheet.name)
    print(json.dumps({"name": sheet.name, "names": names, "columns": columns, "hidden": hidden}))
    writer, written = csv.writer(sys.stdout, delimiter="\t", lineterminator="\n"), 0
    for cells in rows_of(sheet, columns) if 0 < columns <= most_columns else ():
        written += writer.writerow(cells)
        if written > most_bytes:
            break


if __name__ == "__main__":
    if sys.platform == "linux":
        import resource

        with suppress(ValueError):
            resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    sys.stdout = io.TextIOWrapper(sys.stdout.buffer, encoding="utf-8", errors="replace", newline="")
    try:
        dump(*json.loads(sys.argv[1]))
    except (CalamineError, IndexError) as error:
        fault = (
            "password" if isinstance(error, PasswordError) else "size" if "limit" in str(error) else "damage"
        )
        print(json.dumps({"fault": fault}))
