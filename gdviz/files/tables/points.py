"""Makes points of the chosen columns, and accounts for every row that is left out."""

import re
from bisect import bisect_left
from collections.abc import Iterator

import numpy as np

from gdviz.core.arrays import Array, Indices
from gdviz.core.dataset import Dataset
from gdviz.core.progress import Progress, unwatched
from gdviz.files.limits import check_size
from gdviz.files.names import tidy_name
from gdviz.files.skips import Skip, TablePoints
from gdviz.files.tables.batch import Batch
from gdviz.files.tables.cells import POINT
from gdviz.files.tables.columns import Choice, column_label
from gdviz.files.tables.conventions import Conventions, TwoWays, decide, kind_of
from gdviz.files.tables.kinds import Kind, may_begin_with_years
from gdviz.files.tables.layout import Layout
from gdviz.files.tables.second_table import SecondTable
from gdviz.files.tables.summary_labels import is_bare_total, labels_in, names_nothing_else
from gdviz.files.tables.table import Table
from gdviz.files.tables.totals import summaries
from gdviz.files.tables.values import ColumnReader, Evidence
from gdviz.text.errors import InputError
from gdviz.text.objections import about_scale
from gdviz.text.translation import translate

MOST_EXPLAINED = 10_000
MANY_GAPS = 0.25  # as a share of the rows
MOST_BYTES_BY_HAND = 500_000


def take_points(
    table: Table, choice: Choice, answers: Conventions | None = None, progress: Progress = unwatched
) -> TablePoints:
    """Reads with the conventions that the sample suggests, and again if the whole columns say otherwise."""
    layout, columns, answers = table.layout, [*choice.xs, choice.y], answers or {}
    flags = [n for n, content in enumerate(layout.columns) if content.kind is Kind.HELD_OUT][:1]
    columns += flags
    names = [column_label(layout, column) for column in columns]
    for name, column in zip(names, columns, strict=True):
        if columns.count(column) > 1:
            raise InputError(translate("Table", "“{name}” is chosen twice").format(name=name))
        if (date := may_begin_with_years(layout.columns[column])) and Kind.DATES not in answers:
            message = translate(
                "Table", "“{text}” in “{name}” may begin or end with the year; give years four digits"
            )
            raise InputError(message.format(text=date, name=name))
    evidence = [Evidence.of_sample(content) for content in layout.columns]

    def read(trusting: bool) -> _Pass:
        decided = [decide(layout, column, evidence, answers) for column in columns]
        readers = [
            ColumnReader(
                name, layout.columns[column], convention or POINT, trusting and convention is not None
            )
            for name, column, convention in zip(names, columns, decided, strict=True)
        ]
        return _Pass(table, dict(zip(columns, readers, strict=True)), progress)

    done = read(trusting=True)
    if any(_misled(reader, evidence[column]) for column, reader in done.readers.items()):
        done = read(trusting=False)
    heard = {column: reader for column, reader in done.readers.items() if not reader.trusting}
    for column, reader in heard.items():
        evidence[column] = reader.evidence
    again = False
    for column, reader in heard.items():
        if witnesses := list(reader.evidence.two_ways.values()):
            if (convention := decide(layout, column, evidence, answers)) is None:
                raise TwoWays(reader.name, kind_of(layout, column), min(witnesses))
            again |= convention != reader.convention
    plain_names = ["x"] if len(choice.xs) == 1 else [f"x{n + 1}" for n in range(len(choice.xs))]
    points = (read(trusting=False) if again else done).points(
        tuple(_name(layout, c, plain) for c, plain in zip(columns, [*plain_names, "y"], strict=False))
    )
    return points._replace(hidden_rows=table.hidden_rows)


def _name(layout: Layout, column: int, plain: str) -> str:
    """Dates become decimal years, and so a slope is for a year."""
    name = layout.name_with_unit(column) or plain
    if layout.columns[column].kind is Kind.DATES and not re.search(r"years?\b|年", name, re.I):
        return tidy_name(translate("Table", "{name} (years)").format(name=name))
    return name


def _is_labelled_a_total(cells: list[str]) -> bool:
    """Beyond doubt, since a row with a gap has too few numbers to bear that out."""
    labels = labels_in(cells[:1], thoroughly=True)
    return any(is_bare_total(label) or names_nothing_else(label) for _, label in labels)


def _is_a_note(text: str, among_names: bool) -> bool:
    """“Isle of Man” may be a name, unlike “Source: the census”."""
    return len(text.split()) > (4 if among_names and ":" not in text else 2)


def _misled(reader: ColumnReader, sample: Evidence) -> bool:
    """Whether the commas that a trusting reader met could outweigh the points that it did not count."""
    commas = reader.evidence.votes[1] or reader.evidence.two_ways
    return reader.trusting and bool(commas) and sample.votes[POINT] <= reader.evidence.votes[1]


class _Pass:
    """One reading of the chosen columns, from top to bottom."""

    def __init__(self, table: Table, readers: dict[int, ColumnReader], progress: Progress) -> None:
        self.readers, contents = readers, table.layout.columns
        self._parts, self._count = [np.empty((len(readers), 0))], 0
        self._skipped, self._skips = 0, list[Skip]()
        self._labels, self._lines = dict[int, str](), dict[int, int]()
        self._last_line, self._missing_values = 0, table.layout.missing_values
        self._units_line = table.layout.units_line
        self._rows_have_names = contents[0].kind is Kind.TEXT
        self._second = SecondTable([table.layout.name_with_unit(n) for n in readers])
        self._kept_by_hand = table.size <= MOST_BYTES_BY_HAND
        texts = [n for n, content in enumerate(contents) if content.kind is Kind.TEXT]
        label_columns = {0, *texts[:2]} - readers.keys()
        all_plain = all(reader.trusting for reader in readers.values()) and all(
            content.kind in (Kind.NUMBERS, Kind.EMPTY) and not content.unit for content in contents
        )
        for batch in table.batches(progress):
            if all_plain and (numbers := batch.numbers()) is not None:
                self._take(
                    batch,
                    numbers.T[list(readers)],
                    {n for n in label_columns if np.isnan(numbers[:, n]).any()},
                )
            else:
                lines, has_underscores = batch.lines, "_" in batch.text
                values = [
                    reader.read(batch.column(n), lines, has_underscores) for n, reader in readers.items()
                ]
                self._take(batch, np.array(values), label_columns)
            check_size(self._count, len(readers))

    def _take(self, batch: Batch, values: Array, label_columns: set[int]) -> None:
        for mark in self._missing_values:
            values[values == mark] = np.nan
        finite, lines = np.isfinite(values), batch.lines
        whole = np.asarray(finite.all(axis=0))
        kept: Indices | range = range(len(whole))
        if not whole.all():
            values[~finite] = np.nan
            # Rows with some values are kept for now, since totals include them.
            some, lacking = finite.any(axis=0), ~whole
            kept, values = np.flatnonzero(some), values.compress(some, axis=1)
            for row in np.flatnonzero(~some).tolist():
                lacking[row] = (cells := batch.row(row)) is None or bool("".join(cells).strip())
            self._skipped += int(lacking.sum())
            rows = np.flatnonzero(lacking)[: MOST_EXPLAINED - len(self._skips)]
            self._skips += self._explained(batch, rows.tolist(), finite[:, rows].argmin(axis=0).tolist())
        for column in label_columns:
            for row, label in labels_in(batch.column(column), thoroughly=self._kept_by_hand):
                if finite[:, row].any():
                    index = self._count + bisect_left(kept, row)
                    self._labels[index], self._lines[index] = label, lines[row]
        if self._kept_by_hand:
            self._lines.update(enumerate((lines[int(row)] for row in kept), start=self._count))
        self._last_line = lines[int(kept[-1])] if len(kept) else self._last_line
        self._parts.append(values)
        self._count += len(kept)

    def _explained(self, batch: Batch, rows: list[int], culprits: list[int]) -> Iterator[Skip]:
        readers, lines = list(self.readers.items()), batch.lines
        for row, culprit in zip(rows, culprits, strict=True):
            (column, reader), cells = readers[culprit], batch.row(row)
            if self._kept_by_hand and cells:
                self._second.hear(lines[row], [cells[n] for n in self.readers])
            if cells is None:
                yield Skip(lines[row], "", "")
            elif lines[row] == self._units_line:
                yield Skip(lines[row], is_units=True)
            elif self._kept_by_hand and _is_labelled_a_total(cells):
                yield Skip(lines[row])
            elif not "".join(cells[1:]).strip() and _is_a_note(cells[0], self._rows_have_names):
                yield Skip(lines[row], text=cells[0], is_note=True)
            else:
                yield Skip(lines[row], reader.name, cells[column])

    def _without_another_table(self, rows: Array) -> Array:
        lines = sorted(self._lines.values())
        if (header := self._second.header_among(rows, lines)) is None:
            return rows
        count = bisect_left(lines, header)
        self._skipped += int(np.isfinite(rows[count:]).all(axis=1).sum())
        self._skips = [skip for skip in self._skips if skip.line < header]
        self._skips.append(Skip(header, text=", ".join(self._second.headings[header]), begins_table=True))
        self._labels = {row: label for row, label in self._labels.items() if row < count}
        return rows[:count]

    def points(self, names: tuple[str, ...]) -> TablePoints:
        rows = self._without_another_table(np.concatenate(self._parts, axis=1).T)
        self._parts.clear()
        # One with a gap has been skipped already.
        totals, doubtful = (
            [row for row in found if np.isfinite(rows[row]).all()]
            for found in summaries(rows, self._labels, self._kept_by_hand)
        )
        gappiest = ""
        if self._skipped or totals:
            gaps = np.isnan(rows).sum(axis=0)
            name = list(self.readers.values())[int(gaps.argmax())].name
            if gaps.max() == len(rows):
                raise InputError(translate("Table", "“{name}” is not a column of numbers").format(name=name))
            gappiest = name if len(names) > 2 and gaps.max() > max(MANY_GAPS * len(rows), 1) else ""
            whole = np.asarray(np.isfinite(rows).all(axis=1))
            whole[totals] = False
            rows = rows.T.compress(whole, axis=1).T
        held_out = None
        if rows.shape[1] > len(names):
            held = rows[:, -1] == 1
            rows, held_out = rows[~held, :-1], Dataset.of(rows[held, :-1], names)
        if not len(rows):
            message = translate("Table", "no usable rows: none has a number in every chosen column")
            advice = translate("Table", "; “{name}” has the most gaps, so choose the columns without it")
            raise InputError(message + advice.format(name=gappiest) * bool(gappiest))
        data = Dataset.of(rows, names)
        if reason := about_scale(data) or (held_out and about_scale(held_out)):
            raise InputError(reason)
        skips = sorted([*self._skips, *(Skip(self._line_of(row)) for row in totals[:MOST_EXPLAINED])])
        points = TablePoints(data, self._skipped + len(totals), tuple(skips[:MOST_EXPLAINED]), held_out)
        return points._replace(
            gappiest=gappiest, doubtful=tuple((self._line_of(row), self._labels[row]) for row in doubtful)
        )

    def _line_of(self, row: int) -> int:
        """Of a labelled row, of any in a table kept by hand, or of the last."""
        return self._lines.get(row, self._last_line)
