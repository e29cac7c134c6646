"""This step, worked out: the table of errors, the rule, and the rule with this step's numbers."""

import re
from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, QSettings, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPalette
from PySide6.QtWidgets import (
    QApplication,
    QComboBox,
    QFrame,
    QHBoxLayout,
    QScrollArea,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from gdviz.core.worked import WorkedStep
from gdviz.text import formulas, notation, worked
from gdviz.text.translation import translate
from gdviz.ui import theme
from gdviz.ui.panels.formula import Formula
from gdviz.ui.panels.live_page import LivePage
from gdviz.ui.panels.parts import text_label
from gdviz.ui.panels.worked_table import WorkedTable
from gdviz.ui.scene import Scene
from gdviz.ui.theme import GAP, PAD, TIGHT


class Sums(QWidget):
    """The lines of arithmetic, lined up on their signs."""

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("workedSums")
        self.setFont(theme.sized_font())
        self.setToolTip(
            translate("Worked", "Grey digits are those that a calculator needs to get the same results")
        )
        self.lines: list[worked.Line] = []
        self._digits, self._height = 0, self.fontMetrics().height() + TIGHT + 1
        self.forget_widths()

    def forget_widths(self) -> None:
        """Otherwise columns only grow, so that they stand still during play."""
        self._left = self._working = self._width = 0

    def show_lines(self, lines: list[worked.Line], digits: int) -> None:
        self.lines, self._digits, width_of = lines, digits, self.fontMetrics().horizontalAdvance
        self._left = max(width_of(f"{line.left} {line.sign} ") for line in lines)
        self._working = max(self._working, *(width_of(line.working) for line in lines if line.result))
        for line in lines:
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
        colours, metrics = theme.current(), self.fontMetrics()
        with QPainter(self) as painter:
            top = 0
            for number, line in enumerate(self.lines):
                top += self._gap_above(number)
                if not event.rect().top() - self._height < top <= event.rect().bottom():
                    top += self._height
                    continue
                y = top + (self._height - metrics.height()) // 2 + metrics.ascent()
                left = f"{line.left} {line.sign} "
                if line.sign == ":=":
                    painter.fillRect(
                        QRectF(0, top, self._width + GAP, self._height), theme.tint(colours.run, 0.13)
                    )
                x = TIGHT + self._left
                painter.setPen(QColor(colours.text))
                painter.drawText(QPointF(x - metrics.horizontalAdvance(left), y), left)
                if line.result:
                    painter.drawText(QPointF(x + self._working, y), f" = {line.result}")
                for index, part in enumerate(self._split(line.working + self._remark(line))):
                    painter.setPen(theme.tint(colours.text, 0.5 if index % 2 else 1))
                    painter.drawText(QPointF(x, y), part)
                    x += metrics.horizontalAdvance(part)
                top += self._height

    def _split(self, working: str) -> list[str]:
        """Every second part is an operand's digits past those chosen. α, between − and ×, has none."""
        cuts = []
        for operand in re.finditer(r"(?<![\d.])(?<!− )(0\.0*(\d+)|(\d+\.\d+))", working):
            significant = len((operand[2] or operand[3]).replace(".", ""))
            extra = min(significant - self._digits, len(operand[0].partition(".")[2]))
            cuts += [operand.end() - extra, operand.end()] * (extra > 0)
        return [working[first:stop] for first, stop in zip([0, *cuts], [*cuts, None], strict=True)]


class WorkedPage(LivePage):
    def __init__(self, scene: Scene) -> None:
        super().__init__(scene)
        self.setObjectName("workedPage")
        self._document = scene.document
        self._subject: object = None
        self.table, self.sums = WorkedTable(scene.spotlight), Sums()
        self.rule = Formula(scene.spotlight, formulas.rule(self.playback.run.experiment.parameters))
        self.heading = text_label(muted=True)
        self.heading.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._empty = text_label(
            translate("Worked", "The arithmetic appears with the first point"), muted=True
        )
        self._empty.setAlignment(Qt.AlignmentFlag.AlignCenter)

        self.digits = QComboBox()
        self.digits.setObjectName("digitsChoice")
        self.digits.setProperty("look", "chip")
        self.digits.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.digits.setAccessibleName(translate("Worked", "Significant digits"))
        self.digits.setToolTip(self.digits.accessibleName())
        for digits in range(worked.LEAST_DIGITS, worked.MOST_DIGITS + 1):
            self.digits.addItem(translate("Worked", "{count} digits").format(count=digits), str(digits))
        self.digits.setMaxVisibleItems(self.digits.count())
        for digits in (worked.USUAL_DIGITS, QSettings().value("digits")):
            if (index := self.digits.findData(str(digits))) >= 0:
                self.digits.setCurrentIndex(index)
        self.digits.currentIndexChanged.connect(self._choose_digits)

        top = QHBoxLayout()
        top.setSpacing(3 * GAP)
        top.addWidget(self.rule)
        top.addWidget(self.heading, stretch=1)
        # Many parameters make many lines, which scroll beside the table.
        self._scroller = QScrollArea(widgetResizable=True)
        self._scroller.setFrameShape(QFrame.Shape.NoFrame)
        self._scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._scroller.setWidget(self.sums)
        self._scroller.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self.sums.setBackgroundRole(QPalette.ColorRole.Base)
        right = QVBoxLayout()
        right.setSpacing(0)
        right.addLayout(top)
        right.addWidget(self._scroller, stretch=1)
        row = QHBoxLayout(self.sheet)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(2 * GAP)
        row.addWidget(self.table, stretch=1000)
        row.addLayout(right, stretch=1)
        row.addWidget(self._empty, stretch=1000)
        self.links.add(self.refresh, scene.document.gesture_ended)
        self.links.add(self.table.follow_spotlight, scene.spotlight.changed)

    def copy(self, spell: Callable[[WorkedStep, int], str]) -> None:
        if work := self._work():
            QApplication.clipboard().setText(spell(work, int(self.digits.currentData())))

    def _work(self) -> WorkedStep | None:
        lane = self.playback.lane
        return WorkedStep.at(lane.run, lane.step) if lane.run.experiment.has_cost else None

    def _choose_digits(self) -> None:
        QSettings().setValue("digits", self.digits.currentData())
        self.refresh()

    def refresh(self) -> None:
        work, digits = self._work(), int(self.digits.currentData())
        self._empty.setVisible(work is None)
        self.table.setVisible(work is not None and work.cost is not None)
        for part in (self.rule, self._scroller):
            part.setVisible(work is not None)
        self.heading.setText(worked.heading(work) if work else "")
        if work is None:
            return
        subject = self._document.generation, digits, notation.current(), work.run.settings, work.step == 0
        if subject != self._subject and self._document.gesture is None:
            self._subject = subject
            self.table.forget_widths()
            self.sums.forget_widths()
        if (rule := formulas.rule(work.parameters, work.run.settings.name)) != self.rule.latex:
            self.rule.set_latex(rule)
        if work.cost is not None:
            self.table.show_work(work, digits)
        self.sums.show_lines(worked.lines(work, digits), digits)
        room = self.viewport().width() - self.table.minimumWidth() - 2 * GAP
        self._scroller.setMinimumWidth(max(min(self.sums.minimumWidth() + PAD, room), 0))
