"""A table's text with its layout, handed out in batches of rows."""

import io
import re
from codecs import BOM_UTF8
from collections.abc import Iterator
from itertools import islice

import numpy as np

from gdviz.core.progress import Progress, unwatched
from gdviz.files import limits
from gdviz.files.tables.batch import Batch
from gdviz.files.tables.dialect import find_delimiter
from gdviz.files.tables.layout import Layout
from gdviz.text.errors import InputError
from gdviz.text.translation import translate

BATCH_CHARACTERS = 1 << 17
LONGEST_LINE = 1 << 20
HEAD_LINES, FURTHER_LINES = 300, 60
# Titles and notes, which count as no rows.
SPARE_LINES = 1000
WHOLE_LINE = re.compile(rb"[\r\n]([^\r\n\0]+)[\r\n]")


class Table:
    hidden_rows = 0  # of a workbook's sheet; they are read like any other

    def __init__(
        self,
        content: bytes,
        header_line: int | None = None,
        delimiter: str | None = None,
        in_workbook: bool = False,
    ) -> None:
        """The content is UTF-8."""
        self._content = content
        if self.size > 2 * limits.MAX_ROWS:
            limits.check_size(rows=(content.count(b"\n") or content.count(b"\r")) - SPARE_LINES)
        self.head = self._head()
        further = self._further_lines()
        delimiter = delimiter or find_delimiter(self.head, further)
        self.layout = Layout(self.head, further, delimiter, header_line, in_workbook)

    @property
    def size(self) -> int:
        return len(self._content)

    def batches(self, progress: Progress = unwatched) -> Iterator[Batch]:
        stream, line = self._stream(), self.layout.lines_above + 1
        for _ in range(self.layout.lines_above):
            stream.readline()
        for text in _stretches(stream):
            yield (batch := Batch(text, line, self.layout, stream))
            line += batch.lines_taken
            progress(stream.buffer.tell() / self.size)

    def _stream(self) -> io.TextIOWrapper[io.BytesIO]:
        # A stray byte in a remark should not cost the numbers.
        return io.TextIOWrapper(
            io.BytesIO(self._content),
            "utf-8-sig" if self._content.startswith(BOM_UTF8) else "utf-8",
            errors="replace",
        )

    def _head(self) -> list[str]:
        lines = (
            line
            for text in islice(_stretches(self._stream()), 2)
            for line in io.StringIO(text.replace("\0", ""))
        )
        return list(islice(lines, HEAD_LINES))

    def _further_lines(self) -> list[str]:
        """Some from all the way down, since a column may begin late."""
        below, found = len("".join(self.head).encode()) + len(self.head), dict[int, str]()
        for place in (
            np.linspace(below, self.size, FURTHER_LINES, endpoint=False) if below < self.size else ()
        ):
            if line := WHOLE_LINE.search(self._content, int(place), int(place) + BATCH_CHARACTERS):
                found[line.start(1)] = line[1].decode(errors="replace") + "\n"
        return list(found.values())


def _stretches(stream: io.TextIOWrapper) -> Iterator[str]:
    while text := stream.read(BATCH_CHARACTERS):
        end = stream.readline(LONGEST_LINE)
        if len(end) == LONGEST_LINE:
            raise InputError(translate("Table", "a line is longer than the limit of a million characters"))
        yield text + end
