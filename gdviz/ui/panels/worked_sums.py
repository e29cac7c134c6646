"""The arithmetic of a worked step."""

import re

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QWidget,
)

from gdviz.text import worked
from gdviz.text.translation import translate
from gdviz.ui import speech, theme
from gdviz.ui.theme import GAP, TIGHT
from gdviz.ui.widgets.labels import text_widths


class Sums(QWidget):
    """The lines of arithmetic, lined up on their signs."""

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("workedSums")
        self.setFont(theme.sized_font())
        self.setToolTip(
            translate("Worked", "Grey digits are those that a calculator needs to get the same results")
        )
        self._width_of = text_widths(self.font())
        self.lines: list[worked.Line] = []
        self.widest_number = ""  # that an update keeps room for
        self._digits, self._height = 0, self.fontMetrics().height() + TIGHT + 1
        self.forget_widths()

    def forget_widths(self) -> None:
        """Otherwise columns only grow, so that they stand still during play."""
        self._left = self._working = self._width = 0

    @property
    def has_blanks(self) -> bool:
        """In place of lines that were out of view."""
        return not all(line.sign for line in self.lines)

    def lines_near(self, top: int, height: int) -> range:
        """Those in that part, and one more on each side for the gaps between blocks."""
        return range(top // self._height - 1, (top + height) // self._height + 2)

    def show_lines(self, lines: list[worked.Line], digits: int) -> None:
        self.lines, self._digits, width_of = lines, digits, self._width_of
        spelled = [line for line in lines if line.sign]
        if speech.is_heard():
            said = (
                f"{line.left} {line.sign} {line.working}{line.result and ' = '}{line.result}"
                for line in spelled
            )
            self.setAccessibleName("; ".join(said))
        self._left = max(self._left, *(width_of(f"{line.left} {line.sign} ") for line in spelled))
        number = self.widest_number
        workings = [line.working for line in spelled if line.result]
        workings.append(number and f"{number} − 0.00 × ({number})")
        self._working = max(self._working, *map(width_of, workings))
        for line in spelled:
            rest = self._working + width_of(f" = {line.result}") if line.result else width_of(line.working)
            self._width = max(self._width, self._left + rest + width_of(self._remark(line)))
        self.setMinimumSize(
            self._width + GAP, len(lines) * self._height + sum(map(self._gap_above, range(len(lines))))
        )
        self.update()

    def _gap_above(self, number: int) -> int:
        return TIGHT if number and self.lines[number].in_words != self.lines[number - 1].in_words else 0

    def _remark(self, line: worked.Line) -> str:
        return line.remark and "   " + line.remark

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, baseline = theme.current(), (TIGHT + 1) // 2 + self.fontMetrics().ascent()
        with QPainter(self) as painter:
            top = 0
            for number, line in enumerate(self.lines):
                top += self._gap_above(number)
                if not event.rect().top() - self._height < top <= event.rect().bottom():
                    top += self._height
                    continue
                y = top + baseline
                left = f"{line.left} {line.sign} "
                if line.sign == ":=":
                    painter.fillRect(
                        QRectF(0, top, self._width + GAP, self._height), theme.tint(colours.run, 0.13)
                    )
                x = TIGHT + self._left
                painter.setPen(QColor(colours.text))
                painter.drawText(QPointF(x - self._width_of(left), y), left)
                if line.result:
                    painter.drawText(QPointF(x + self._working, y), f" = {line.result}")
                for index, part in enumerate(self._split(line.working + self._remark(line))):
                    painter.setPen(theme.tint(colours.text, 0.5 if index % 2 else 1))
                    painter.drawText(QPointF(x, y), part)
                    x += self._width_of(part)
                top += self._height

    def _split(self, working: str) -> list[str]:
        """Every second part is an operand's digits past those chosen. α, between − and ×, has none."""
        cuts = []
        for operand in re.finditer(r"(?<![\d.])(?<!− )(0\.0*(\d+)|(\d+\.\d+))", working):
            significant = len((operand[2] or operand[3]).replace(".", ""))
            extra = min(significant - self._digits, len(operand[0].partition(".")[2]))
            cuts += [operand.end() - extra, operand.end()] * (extra > 0)
        return [working[first:stop] for first, stop in zip([0, *cuts], [*cuts, None], strict=True)]
