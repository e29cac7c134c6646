"""Where the gradient comes from, a line at a time."""

from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QVBoxLayout, QWidget

from gdviz.text import formulas, notation, numbers
from gdviz.text.translation import translate
from gdviz.ui import theme
from gdviz.ui.actions import Actions
from gdviz.ui.panels.formula import Formula, order
from gdviz.ui.panels.live_page import LivePage
from gdviz.ui.scene import Scene
from gdviz.ui.theme import GAP, TIGHT
from gdviz.ui.widgets.buttons import button, chips
from gdviz.ui.widgets.labels import reserve, text_label
from gdviz.ui.widgets.tabs import essential

FORMULA_COLUMN, LEAST_REASON_COLUMN = 28, 16  # in heights of a line of text


class Row(QWidget):
    """A formula, its value at this step where it has one, and the reason for it."""

    def __init__(self, scene: Scene, step: formulas.Step) -> None:
        super().__init__()
        self.step, self.formula = step, Formula(scene, step.latex)
        self.value = reserve(text_label(scale=1.1), "= −0000000.0000")
        self.reason = text_label(step.reason, muted=True)
        self.reason.setWordWrap(True)
        left = QHBoxLayout()
        left.setSpacing(TIGHT)
        left.addWidget(self.formula)
        if step.shows_cost or step.shows_derivative is not None:
            self.formula.laid_out.connect(self._align)
            self._align()
            left.addWidget(self.value)
        left.addStretch()
        self._grid = QGridLayout(self)
        self._grid.setVerticalSpacing(0)
        self._grid.setContentsMargins(GAP, 0, GAP, 0)
        self._grid.addLayout(left, 0, 0)

    def arrange(self, beside: bool) -> None:
        """The reason stands beside the formula, or else below it."""
        self._grid.setColumnMinimumWidth(0, theme.lines(FORMULA_COLUMN) * beside)
        self._grid.setColumnStretch(1, beside)
        self._grid.addWidget(self.reason, int(not beside), int(beside))

    def _align(self) -> None:
        """The value's equals sign with the formula's."""
        lower = round(2 * self.formula.axis_height) - self.formula.height()
        self.value.setContentsMargins(0, max(lower, 0), 0, max(-lower, 0))
        self.value.setFixedHeight(self.formula.height())


class DerivationPage(LivePage):
    def __init__(self, scene: Scene) -> None:
        super().__init__(scene)
        self.setObjectName("derivationPage")
        self._scene, self.shown = scene, 1
        self._subject: object = None
        self._steps: list[formulas.Step] = []
        self.rows: list[Row] = []
        self.counter = text_label(muted=True)
        self.previous = QAction(translate("Derivation", "Previous"), self)
        self.next = QAction(translate("Derivation", "Next line"), self)
        self.all = QAction(translate("Derivation", "All"), self)
        self.previous.triggered.connect(lambda: self._show(self.shown - 1))
        self.next.triggered.connect(lambda: self._show(self.shown + 1))
        self.all.triggered.connect(lambda: self._show(len(self._steps)))
        self._hint = text_label(
            translate("Derivation", "Point at any symbol to see it in the plots."), muted=True
        )
        self._hint.setContentsMargins(GAP, GAP, 0, 0)
        self._column = QVBoxLayout(self.sheet)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.setSpacing(0)
        self._column.addWidget(self._hint)
        self._column.addStretch()
        self._beside = True
        self.verticalScrollBar().rangeChanged.connect(self._scroll_to_the_newest)

    def _scroll_to_the_newest(self) -> None:
        if self.rows:
            self.verticalScrollBar().setValue(self.rows[-1].y())

    def resizeEvent(self, event: QResizeEvent) -> None:
        if (beside := self.width() > theme.lines(FORMULA_COLUMN + LEAST_REASON_COLUMN)) != self._beside:
            self._beside = beside
            for row in self.rows:
                row.arrange(beside)
        super().resizeEvent(event)

    def controls(self, commands: Actions) -> list[QWidget]:
        return essential(self.counter, *chips(self.all, self.previous), button(self.next, "lead"))

    def memory(self) -> int:
        return self.shown

    def recall(self, memory: int) -> None:
        self.shown = memory

    def _show(self, count: int) -> None:
        self.shown = min(max(count, 1), len(self._steps))
        while len(self.rows) > self.shown:
            self._drop_row()
        for step in self._steps[len(self.rows) : self.shown]:
            self.rows.append(Row(self._scene, step))
            self.rows[-1].arrange(self._beside)
            self._column.insertWidget(len(self.rows) - 1, self.rows[-1])
        self._show_values()
        counter = translate("Derivation", "{shown} of {all}")
        self.counter.setText(counter.format(shown=self.shown, all=len(self._steps)))
        self._hint.setVisible(self.shown < 4)
        self.previous.setEnabled(self.shown > 1)
        for action in (self.next, self.all):
            action.setEnabled(self.shown < len(self._steps))

    def _drop_row(self) -> None:
        row = self.rows.pop()
        row.hide()
        row.deleteLater()

    def refresh(self) -> None:
        parameters, model = self.playback.run.experiment.parameters, self.playback.run.experiment.model
        if (subject := (notation.current(), parameters, model)) == self._subject:
            self._show_values()
            return
        finished = self.shown == len(self._steps)
        self._subject, self._steps = subject, formulas.derivation(parameters, model)
        # The later lines are then ready when they are asked for.
        for step in self._steps:
            order(step.latex)
        while self.rows:
            self._drop_row()
        self._show(len(self._steps) if finished else self.shown)

    def _show_values(self) -> None:
        verdict, known = self.playback.verdict, self.playback.run.experiment.has_cost
        for row in self.rows:
            index = row.step.shows_derivative
            if row.step.shows_cost or index is not None:
                value = verdict.cost if index is None else verdict.gradient[index]
                row.value.setText(f"= {numbers.reading(value)}" if known else "")
