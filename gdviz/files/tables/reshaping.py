"""Texts that hold a table, but not as one row to a line."""

import csv
import io
import re

from gdviz.files.tables.dialect import is_value
from gdviz.files.tables.kinds import Kind
from gdviz.files.tables.table import Table

PRINTED_ARRAY = re.compile(rb"\s*(\w+ *=\s*)?([\w.]*(array|tensor)\()?[\[({\s]*[\[(]\s*[-+.\de]+[, ]+[-+.\d]")
# A spreadsheet that took each line for one cell saves it in quotes.
QUOTED_LINES = re.compile(rb'(\xef\xbb\xbf)?("[^"\r\n]*[,;][^"\r\n]*"(\r\n?|\n|\Z)){2}')
# Arduino's serial monitor puts this before each line.
TIME_STAMP = re.compile(rb"^\d\d:\d\d:\d\d\.\d{3} -> ", re.M)
MOST_ROWS_ACROSS = 10


def as_lines(content: bytes) -> bytes:
    if TIME_STAMP.match(content):
        return TIME_STAMP.sub(b"", content)
    if opening := PRINTED_ARRAY.match(content[:200]):
        rows = re.sub(rb"[\])][,\s]*[\[(]|;\s*", b"\n", content[max(opening.end(1), opening.end(2), 0) :])
        return rows.translate(None, b"[](){}")
    return content.replace(b'"', b"") if QUOTED_LINES.match(content[:100_000]) else content


def upright(table: Table) -> bytes | None:
    """Homework often gives a row of x above a row of y. Returns such a table turned, with tabs."""
    layout = table.layout
    if layout.columns[0].kind is not Kind.TEXT or not all(column.has_values for column in layout.columns[1:]):
        return None
    if len(table.head) > 2 * MOST_ROWS_ACROSS or (batch := next(table.batches(), None)) is None:
        return None
    rows = [
        cells for row in range(len(batch.lines)) if (cells := batch.row(row)) and "".join(cells[1:]).strip()
    ]
    if layout.header_line:
        if len(rows) > 1 or not all(map(is_value, layout.names[1:])):
            return None
        rows.insert(0, layout.names)
    if not 1 < len(rows) < min(layout.width - 1, MOST_ROWS_ACROSS + 1):
        return None
    csv.writer(text := io.StringIO(), delimiter="\t").writerows(zip(*rows, strict=True))
    return text.getvalue().encode()
