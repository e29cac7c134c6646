"""Opens a file or pasted text as a table, whatever it was saved as."""

import io
import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple

lazy import chardet

from gdviz.core.progress import Progress, unwatched
from gdviz.files import limits
from gdviz.files.reading import read_bytes
from gdviz.files.tables.reshaping import as_lines, upright
from gdviz.files.tables.table import Table
from gdviz.text.errors import InputError
from gdviz.text.translation import translate
lazy from gdviz.files.tables.workbook import sheet_as_text

ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "gb18030", "big5", "cp1252")
# A zip archive (xlsx, ods), a compound file (xls), and the bare records of Excel 2, 3 and 4.
WORKBOOK_OPENINGS = (
    b"PK\x03\x04",
    b"\xd0\xcf\x11\xe0",
    b"\x09\x00\x04\x00",
    b"\x09\x02\x06\x00",
    b"\x09\x04\x06\x00",
)


class Sheet(NamedTuple):
    """A table's text, in UTF-8. Only one from a workbook has a name, and others beside it."""

    content: bytes
    name: str = ""
    names: tuple[str, ...] = ()
    hidden_rows: int = 0

    def table(self, header_line: int | None = None) -> Table:
        table = Table(as_lines(self.content), header_line, "\t" if self.names else None, bool(self.names))
        turned = upright(table) if header_line is None else None
        table = table if turned is None else Table(turned, 1, "\t")
        table.hidden_rows = self.hidden_rows
        return table


def sheet_of_file(path: Path, name: str | None = None, progress: Progress = unwatched) -> Sheet:
    content = read_bytes(path, limits.MAX_TABLE_BYTES, progress)
    if content.startswith(WORKBOOK_OPENINGS):
        return Sheet(*sheet_as_text(content, name, progress))
    if name is not None:
        raise InputError(translate("Table", "this is no workbook, so it has no sheets"))
    return Sheet(_in_utf8(content, _encoding(content)))


def sheet_of_text(text: str) -> Sheet:
    limits.check_bytes(len(text), limits.MAX_TABLE_BYTES)
    return Sheet(text.encode(errors="replace"))


def _encoding(content: bytes) -> str:
    encoding: str | None = "ascii"
    if not content.isascii():
        encoding = chardet.detect(
            b"".join(islice(_foreign_lines(content), 1000)), include_encodings=ENCODINGS
        )["encoding"]
    opening = content[:4096].decode(encoding or "ascii", errors="replace")
    if (
        encoding is None
        or opening.startswith("%PDF")
        or len(re.findall(r"[\x00-\x08\x0e-\x19]", opening)) > len(opening) // 8
    ):
        raise InputError(
            translate("Table", "this is neither text nor a workbook; save the table as CSV or xlsx")
        )
    if re.match(r"\s*<(\?xml|!doctype|html|table)", opening, re.I):
        raise InputError(
            translate(
                "Table", "this is a web page or XML; open it in a spreadsheet, and save it as CSV or xlsx"
            )
        )
    return encoding


def _in_utf8(content: bytes, encoding: str) -> bytes:
    if encoding.lower().startswith(("ascii", "utf-8")):
        return content
    # Decoding only what is not ASCII is several times as fast, but in UTF-16 nothing is.
    blocks = [content] if encoding.lower().startswith("utf-16") else _blocks(content)
    return b"".join(
        block if block.isascii() else block.decode(encoding, "replace").encode() for block in blocks
    )


def _foreign_lines(content: bytes) -> Iterator[bytes]:
    """Among all of a long file's digits, a detector would miss them."""
    for block in _blocks(content):
        if not block.isascii():
            yield from (line for line in block[: 1 << 20].splitlines(keepends=True) if not line.isascii())


def _blocks(content: bytes) -> Iterator[bytes]:
    stream = io.BytesIO(content)
    while block := stream.read(1 << 16) + stream.readline():
        yield block
