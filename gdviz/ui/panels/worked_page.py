"""This step, worked out: the table of errors, the rule, and the rule with this step's numbers."""

from collections.abc import Callable

from PySide6.QtCore import QSettings, Qt
from PySide6.QtGui import QPalette, QResizeEvent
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
from gdviz.core.workings import sums_of
from gdviz.text import formulas, notation, worked
from gdviz.text.translation import translate
from gdviz.ui import theme
from gdviz.ui.actions import Actions
from gdviz.ui.panels.formula import Formula
from gdviz.ui.panels.live_page import LivePage
from gdviz.ui.panels.worked_sums import Sums
from gdviz.ui.panels.worked_table import WorkedTable
from gdviz.ui.scene import Scene
from gdviz.ui.theme import GAP, PAD
from gdviz.ui.widgets.buttons import chips
from gdviz.ui.widgets.labels import text_label

# A page this wide, and two more for each digit, keeps room for the numbers to come, so that nothing moves.
ROOMY_LINES = 52
USUAL_SUMS, LINES_FOR_A_SUM = 6, 1.45


class WorkedPage(LivePage):
    def __init__(self, scene: Scene) -> None:
        super().__init__(scene)
        self.setObjectName("workedPage")
        self._document = scene.document
        self._subject: object = None
        self._ruled: object = None
        self._shown: WorkedStep | None = None
        self.table, self.sums = WorkedTable(scene.spotlight), Sums()
        self.rule = Formula(scene, formulas.rule(*self._what_rules()))
        self.heading = text_label(muted=True)
        self.heading.setWordWrap(True)
        self.heading.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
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
        self.links.add(
            self.refresh, scene.document.gesture_ended, self._scroller.verticalScrollBar().valueChanged
        )
        self.links.add(self.table.follow_spotlight, scene.spotlight.changed)

    def _what_rules(self) -> tuple[range, str, bool]:
        run = self.playback.run
        return run.experiment.parameters, run.settings.name, run.task.boosts is not None

    def controls(self, commands: Actions) -> list[QWidget]:
        return [self.digits, *chips(commands.copy, commands.copy_latex)]

    def lines_to_show_all(self, usual: float) -> float:
        return usual + LINES_FOR_A_SUM * max(len(self.sums.lines) - USUAL_SUMS, 0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self.isVisible() and self._shown and self._shown.run is self.playback.run:
            if self._widest_number(self._shown) != self.sums.widest_number:
                self._subject = None
                self.refresh()
            elif self.sums.has_blanks:
                self._spell_sums(self._shown)
            self._share_width()

    def copy(self, spell: Callable[[WorkedStep, int], str]) -> None:
        if work := self._work():
            QApplication.clipboard().setText(spell(work, int(self.digits.currentData())))

    def _work(self) -> WorkedStep | None:
        lane = self.playback.lane
        if self._shown and self._shown.run is lane.run and self._shown.step == lane.step:
            return self._shown
        return WorkedStep.at(lane.run, lane.step) if lane.run.experiment.has_cost else None

    def _choose_digits(self) -> None:
        QSettings().setValue("digits", self.digits.currentData())
        self.refresh()

    def refresh(self) -> None:
        work, digits = self._work(), int(self.digits.currentData())
        self._shown = work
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
        if (ruled := (self._what_rules(), notation.current())) != self._ruled:
            self._ruled = ruled
            self.rule.set_latex(formulas.rule(*ruled[0]))
        self.table.widest_number = self.sums.widest_number = self._widest_number(work)
        if work.cost is not None:
            self.table.show_work(work, digits)
        self._spell_sums(work)
        self._share_width()

    def _widest_number(self, work: WorkedStep) -> str:
        """To keep room for, if there is room to spare."""
        digits = int(self.digits.currentData())
        brief = len(work.theta) <= 2 and len(sums_of(work.run.method.rule)) == 1
        roomy = brief and self.width() > theme.lines(ROOMY_LINES + 2 * digits)
        return f"−0.{'0' * (digits - 1)}e−0" * roomy

    def _spell_sums(self, work: WorkedStep) -> None:
        digits = int(self.digits.currentData())
        in_view = self.sums.lines_near(self._scroller.verticalScrollBar().value(), self.height())
        self.sums.show_lines(worked.lines(work, digits, in_view), digits)

    def _share_width(self) -> None:
        room = self.viewport().width() - self.table.minimumWidth() - 2 * GAP
        self._scroller.setMinimumWidth(max(min(self.sums.minimumWidth() + PAD, room), 0))
