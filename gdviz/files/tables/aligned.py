"""Aligned text, where a gap may lie inside a name and a missing cell leaves no mark."""

from itertools import groupby, pairwise

from gdviz.files.tables.dialect import GAPS, PIECES, WIDE_GAPS, Row, is_value, pieces


class Alignment:
    def __init__(self, rows: list[Row], gaps: str) -> None:
        """From rows of data that have all of their cells."""
        self._width = len(rows[0].cells)
        places = zip(
            *([piece.span() for piece in PIECES[gaps].finditer(row.text)] for row in rows), strict=True
        )
        spans = [(min(left for left, _ in each), max(right for _, right in each)) for each in places]
        # Only where no two columns ever overlap does a cell's place tell its column.
        self._spans = spans if all(a[1] < b[0] for a, b in pairwise(spans)) else []

    def cells(self, text: str) -> list[str] | None:
        text = text.partition(" #")[0]
        words = pieces(text, GAPS)
        names_whole = [
            cell for value, run in groupby(words, is_value) for cell in (run if value else [" ".join(run)])
        ]
        for cells in (pieces(text, WIDE_GAPS), words, names_whole):
            if len(cells) == self._width:
                return cells
        return self._by_place(text, WIDE_GAPS) or self._by_place(text, GAPS)

    def names(self, text: str, row_names: bool) -> list[str]:
        """One short where the first column may be of row names, and has none."""
        text = text.replace("#", " ", 1) if text.startswith("#") else text
        placed, ways = self._by_place(text, WIDE_GAPS), [pieces(text, gaps) for gaps in (WIDE_GAPS, GAPS)]
        if placed and all(placed[row_names:]):
            return placed if placed[0] else placed[1:]
        return next(
            (way for short in range(1 + row_names) for way in ways if len(way) == self._width - short), []
        )

    def _by_place(self, text: str, gaps: str) -> list[str] | None:
        cells = [""] * self._width
        for piece in PIECES[gaps].finditer(text):
            under = [
                n
                for n, (left, right) in enumerate(self._spans)
                if piece.start() < right and left < piece.end()
            ]
            if len(under) != 1 or cells[under[0]]:
                return None
            cells[under[0]] = piece[0].strip('"')
        return cells
