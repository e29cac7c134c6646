"""The numbers of the run: where it starts, and θ, J and ∇J at the current step."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QLabel

from gdviz.text import numbers
from gdviz.text.translation import translate
from gdviz.ui.document import Document
from gdviz.ui.panels.parts import Card, Field, reserve, text_label
from gdviz.ui.playback import Playback
from gdviz.ui.theme import GAP, TIGHT

PARAMETERS = 2
WIDEST_READING = "−0000000.0000"
NO_READING = "–"


class StartPanel(Card):
    refused = Signal(str)

    def __init__(self, document: Document) -> None:
        super().__init__(translate("Readouts", "Start"))
        self._document, self._fields = document, []
        row = QHBoxLayout()
        row.setSpacing(GAP)
        for index in range(PARAMETERS):
            name = numbers.parameter_name(index)
            field = Field(
                translate("Readouts", "{name} at the start").format(name=name), partial(self._set, index)
            )
            field.setObjectName(f"start{index}Field")
            field.setToolTip(translate("Readouts", "Type a start, or click on the contours"))
            field.refused.connect(self.refused)
            row.addWidget(text_label(name, muted=True))
            row.addWidget(field)
            self._fields.append(field)
        self.body.addLayout(row)
        self.body.addSpacing(TIGHT)
        document.changed.connect(self._refresh)
        self._refresh()

    def set_start(self, *start: float) -> None:
        self._document.edit(translate("Readouts", "set start"), self._document.experiment.with_start(*start))

    def _set(self, index: int, text: str) -> None:
        start = list(self._document.experiment.start)
        start[index] = numbers.parse_number(text)
        self.set_start(*start)

    def _refresh(self) -> None:
        for field, value in zip(self._fields, self._document.experiment.start, strict=True):
            field.show_value(numbers.exact(value))


class Readouts(Card):
    def __init__(self, playback: Playback) -> None:
        super().__init__(translate("Readouts", "At this step"))
        self._playback, self._grid = playback, QGridLayout()
        self._grid.setVerticalSpacing(GAP)
        self._grid.setColumnStretch(0, 1)
        names = [numbers.parameter_name(index) for index in range(PARAMETERS)]
        roles = translate("Readouts", "intercept"), translate("Readouts", "slope")
        self._theta = [self._add(f"theta{i}Readout", names[i], roles[i], 1.2) for i in range(PARAMETERS)]
        self._cost = self._add("costReadout", "J", translate("Readouts", "cost"), 1.2)
        self._grid.setRowMinimumHeight(self._grid.rowCount(), TIGHT)
        self._grid.addWidget(
            text_label(translate("Readouts", "Gradient ∇J"), bold=True), self._grid.rowCount(), 0, 1, 2
        )
        self._gradient = [
            self._add(f"gradient{i}Readout", f"∂J/∂{names[i]}", "", 1.0) for i in range(PARAMETERS)
        ]
        self._origin = text_label(muted=True, scale=0.9)
        self._origin.setObjectName("originNote")
        self._origin.setWordWrap(True)
        self.body.addLayout(self._grid)
        self.body.addStretch()
        self.body.addWidget(self._origin)
        playback.changed.connect(self._refresh)
        self._refresh()

    def _add(self, object_name: str, symbol: str, role: str, scale: float) -> QLabel:
        value = reserve(text_label(scale=scale), WIDEST_READING)
        value.setObjectName(object_name)
        value.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        value.setAccessibleName(symbol)
        row = self._grid.rowCount()
        self._grid.addWidget(text_label(f"{symbol}  {role}", muted=True), row, 0)
        self._grid.addWidget(value, row, 1, Qt.AlignmentFlag.AlignRight)
        return value

    def _refresh(self) -> None:
        run, verdict = self._playback.run, self._playback.verdict
        for label, value in zip(self._theta, verdict.theta.tolist(), strict=True):
            label.setText(numbers.reading(value))
        for label, value in zip(
            [self._cost, *self._gradient], [verdict.cost, *verdict.gradient.tolist()], strict=True
        ):
            label.setText(numbers.reading(value) if run.experiment.data.m else NO_READING)
        note = ""
        if self._playback.chasing:
            note = translate(
                "Readouts",
                "The data changed, so this run began at θ = {theta}. Restart returns to your start.",
            ).format(theta=numbers.vector(map(numbers.reading, run.start.tolist())))
        self._origin.setText(note)
