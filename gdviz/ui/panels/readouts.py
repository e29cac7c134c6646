"""The numbers of the run: where it starts, and θ, J and ∇J at the current step."""

from functools import partial

import numpy as np
from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QLabel

from gdviz.text import notation, numbers
from gdviz.text.translation import translate
from gdviz.ui.document import Document
from gdviz.ui.panels.parts import Card, Field, button, reserve, text_label
from gdviz.ui.playback import Playback
from gdviz.ui.theme import GAP, TIGHT

PARAMETERS = 2
WIDEST_READING = "−0000000.0000"
NO_READING = "–"


class StartPanel(Card):
    refused = Signal(str)

    def __init__(self, document: Document, no_intercept: QAction) -> None:
        super().__init__(translate("Readouts", "Start"))
        self._document, self._rows = document, []
        self.header.addWidget(button(no_intercept, "chip"))
        row = QHBoxLayout()
        row.setSpacing(GAP)
        for j in range(PARAMETERS):
            label, field = text_label(muted=True), Field("", partial(self._set, j))
            field.setObjectName(f"start{j}Field")
            field.setToolTip(translate("Readouts", "Type a start, or click on the cost"))
            field.refused.connect(self.refused)
            row.addWidget(label)
            row.addWidget(field)
            self._rows.append((label, field))
        self.body.addLayout(row)
        self.body.addSpacing(TIGHT)
        document.changed.connect(self._refresh)
        self._refresh()
        self.reword()

    def reword(self) -> None:
        for j, (label, field) in enumerate(self._rows):
            label.setText(notation.name(j))
            field.setAccessibleName(translate("Readouts", "{name} at the start").format(name=label.text()))

    def set_start(self, *start: float) -> None:
        self._document.edit(translate("Readouts", "set start"), self._document.experiment.with_start(*start))

    def _set(self, j: int, text: str) -> None:
        experiment = self._document.experiment
        start = dict(zip(experiment.parameters, experiment.start, strict=True)) | {
            j: numbers.parse_number(text)
        }
        self.set_start(*(start[each] for each in experiment.parameters))

    def _refresh(self) -> None:
        experiment = self._document.experiment
        for j, value in enumerate(experiment.line(np.array(experiment.start)).tolist()):
            self._rows[j][1].show_value(numbers.exact(value))
            self._rows[j][1].setEnabled(j in experiment.parameters)


class Readouts(Card):
    def __init__(self, playback: Playback, weights: QAction) -> None:
        super().__init__(translate("Readouts", "At this step"))
        self._playback, self._grid, self._names = playback, QGridLayout(), dict[QLabel, QLabel]()
        self.header.addWidget(button(weights, "chip"))
        self._grid.setVerticalSpacing(GAP)
        self._grid.setColumnStretch(0, 1)
        self._theta = [self._add(f"theta{j}Readout", 1.2) for j in range(PARAMETERS)]
        self._cost = self._add("costReadout", 1.2)
        self._grid.setRowMinimumHeight(self._grid.rowCount(), TIGHT)
        heading = text_label(translate("Readouts", "Gradient ∇J"), bold=True)
        self._grid.addWidget(heading, self._grid.rowCount(), 0, 1, 2)
        self._gradient = [self._add(f"gradient{j}Readout", 1.0) for j in range(PARAMETERS)]
        self._origin = text_label(muted=True, scale=0.9)
        self._origin.setObjectName("originNote")
        self._origin.setWordWrap(True)
        self.body.addLayout(self._grid)
        self.body.addStretch()
        self.body.addWidget(self._origin)
        playback.changed.connect(self._refresh)
        self.reword()

    def _add(self, object_name: str, scale: float) -> QLabel:
        value = reserve(text_label(scale=scale), WIDEST_READING)
        value.setObjectName(object_name)
        value.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        row, self._names[value] = self._grid.rowCount(), text_label(muted=True)
        self._grid.addWidget(self._names[value], row, 0)
        self._grid.addWidget(value, row, 1, Qt.AlignmentFlag.AlignRight)
        return value

    def reword(self) -> None:
        self._parameters = self._playback.run.experiment.parameters
        names = [
            notation.name(0) + "  " + translate("Readouts", "intercept"),
            notation.name(1) + "  " + translate("Readouts", "slope"),
            "J  " + translate("Readouts", "cost"),
            *(notation.derivative(j, self._parameters) for j in range(PARAMETERS)),
        ]
        for (value, label), name in zip(self._names.items(), names, strict=True):
            label.setText(name)
            value.setAccessibleName(name)
        for each in (self._gradient[0], self._names[self._gradient[0]]):
            each.setHidden(0 not in self._parameters)
        self._refresh()

    def _refresh(self) -> None:
        run, verdict = self._playback.run, self._playback.verdict
        if run.experiment.parameters != self._parameters:
            self.reword()
        for j, value in enumerate(run.experiment.line(verdict.theta).tolist()):
            self._theta[j].setText(numbers.reading(value) if j in self._parameters else "0")
        labels = [self._cost, *(self._gradient[j] for j in self._parameters)]
        for label, value in zip(labels, [verdict.cost, *verdict.gradient.tolist()], strict=True):
            label.setText(numbers.reading(value) if run.experiment.data.m else NO_READING)
        note = ""
        if self._playback.chasing:
            note = translate(
                "Readouts",
                "The data changed, so this run began at {name} = {theta}. Restart returns to your start.",
            ).format(
                name=notation.whole(self._parameters),
                theta=numbers.vector(map(numbers.reading, run.start.tolist())),
            )
        self._origin.setText(note)
