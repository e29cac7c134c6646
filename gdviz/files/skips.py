"""What reading a table gives: its points, and the rows that were left out."""

from typing import NamedTuple

from gdviz.core.dataset import Dataset
from gdviz.files.names import tidy_name
from gdviz.text import numbers
from gdviz.text.translation import translate

LONGEST_QUOTE = 40


class Skip(NamedTuple):
    line: int
    column: str = ""  # none for a row that is left out as a whole
    text: str | None = None  # None for a row of totals
    is_note: bool = False  # the text is all that the row holds
    is_units: bool = False
    begins_table: bool = False  # another, which is left out with it

    @property
    def reason(self) -> str:
        if self.is_units:
            return translate("Table", "it is the row of units")
        if self.text is None:
            return translate("Table", "it is a summary of other rows")
        if not (self.column or self.is_note or self.begins_table):
            return translate("Table", "its cells do not match the columns")
        text = " ".join(self.text.split())
        message = (
            translate("Table", "“{name}” has “{text}”") if text else translate("Table", "“{name}” is empty")
        )
        message = translate("Table", "it is a note: “{text}”") if self.is_note else message
        if self.begins_table:
            message = translate("Table", "another table begins here, of “{text}”, and all of it is left out")
        text = "".join(filter(str.isprintable, text[:LONGEST_QUOTE])) + "…" * (len(text) > LONGEST_QUOTE)
        return message.format(name=self.column, text=text)


class TablePoints(NamedTuple):
    data: Dataset
    skipped: int = 0
    skips: tuple[Skip, ...] = ()  # the first of them
    held_out: Dataset | None = None
    # A column that would have been y, with an example of what it holds in place of numbers, if anything.
    passed_over: tuple[str, str] | None = None
    sheet: str = ""  # named where it was one of several, and nobody chose it
    # Lines that are labelled as summaries and are none, with the labels.
    doubtful: tuple[tuple[int, str], ...] = ()
    hidden_rows: int = 0
    gappiest: str = ""  # of several x and y, a column that alone costs many of the rows

    @property
    def doubts(self) -> list[str]:
        message = translate(
            "Table",
            "Line {line} says “{label}”, but its numbers do not fit the rows above, so it counts as a point.",
        )
        hidden = translate(
            "Table",
            "Hidden or filtered rows are read too: {count}. To leave them out, copy and paste the rest.",
        ).format(count=numbers.count(self.hidden_rows))
        labelled = [message.format(line=line, label=tidy_name(label)) for line, label in self.doubtful]
        return [hidden] * bool(self.hidden_rows) + labelled

    @property
    def count_of_skips(self) -> str:
        message = translate("Table", "Rows skipped: {skipped} of {all}.")
        count = message.format(
            skipped=numbers.count(self.skipped), all=numbers.count(self.skipped + self.data.m)
        )
        cause = translate("Table", "“{name}” has the most gaps.").format(name=self.gappiest)
        return f"{count} {cause}" if self.gappiest else count

    def reasons(self, most: int) -> list[str]:
        line, listed = translate("Table", "line {line}: {reason}"), self.skips[:most]
        lines = [line.format(line=skip.line, reason=skip.reason) for skip in listed]
        if more := self.skipped - len(listed):
            lines.append(translate("Table", "and {count} more").format(count=numbers.count(more)))
        return lines
