"""The program that `workbook` runs: a workbook on stdin; on stdout a line of JSON, then one sheet as text."""

import csv
import io
import json
import sys
from contextlib import suppress
from datetime import date
from itertools import islice

from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    PasswordError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

MOST_MEMORY = 6 << 30
ROWS_LOOKED_AT = 300


def spelled(cell: object) -> str:
    if not isinstance(cell, float):
        # Line breaks go, so that a line's number is its row's.
        return " ".join(str(cell).split())
    text = repr(cell).removesuffix(".0")
    # As text, 1.234 could be taken for a thousand and more; 1.2340 cannot.
    return text + "0" if text[-4:-3] == "." and "e" not in text else text


def has_numbers(sheet: CalamineSheet) -> bool:
    def is_number(cell: object) -> bool:
        return isinstance(cell, int | float | date) or (
            isinstance(cell, str) and 0 < len(cell) < 2 * sum(map(str.isdigit, cell)) + 2
        )

    rows = islice(sheet.iter_rows(), ROWS_LOOKED_AT) if sheet.start else ()
    return sum(sum(map(is_number, row)) > 1 for row in rows) > 1


def dump(wanted: str | None, most_columns: int, most_bytes: int) -> None:
    book = CalamineWorkbook.from_filelike(io.BytesIO(sys.stdin.buffer.read()))
    sheets = [each for each in book.sheets_metadata if each.typ == SheetTypeEnum.WorkSheet]
    names = [each.name for each in sheets if each.visible == SheetVisibleEnum.Visible or each.name == wanted]
    if wanted is None:
        sheet = next(filter(has_numbers, map(book.get_sheet_by_name, names)), None) or book.get_sheet_by_name(
            names[0]
        )
    else:
        known = {str(n): name for n, name in enumerate(names, start=1)} | {
            name.casefold(): name for name in names
        }
        if (name := known.get(wanted.casefold())) is None:
            print(json.dumps({"name": None, "names": names}))
            return
        sheet = book.get_sheet_by_name(name)
    columns = sheet.end[1] + 1 if sheet.end else 0
    print(json.dumps({"name": sheet.name, "names": names, "columns": columns}))
    writer, written = csv.writer(sys.stdout, delimiter="\t", lineterminator="\n"), 0
    for row in sheet.iter_rows(preserve_errors=True) if 0 < columns <= most_columns else ():
        cells = [spelled(getattr(cell, "value", cell)) for cell in row]
        written += writer.writerow([""] * (columns - len(cells)) + cells)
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
