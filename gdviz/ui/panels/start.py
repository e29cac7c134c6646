"""The fields of θ at step 0."""

from functools import partial

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QHBoxLayout

from gdviz.text import notation, numbers
from gdviz.text.edits import Edit
from gdviz.text.parsing import parse_number
from gdviz.text.translation import translate
from gdviz.ui.panels.readouts import SHOWN, on_show
from gdviz.ui.scene import Scene
from gdviz.ui.theme import GAP, TIGHT
from gdviz.ui.widgets.buttons import button
from gdviz.ui.widgets.cards import Card
from gdviz.ui.widgets.field import Field
from gdviz.ui.widgets.labels import text_label


class StartPanel(Card):
    def __init__(self, scene: Scene, no_intercept: QAction) -> None:
        super().__init__(translate("Readouts", "Start"))
        self._scene, self._rows = scene, []
        self.header.addWidget(button(no_intercept, "chip"))
        row = QHBoxLayout()
        row.setSpacing(GAP)
        for slot in range(SHOWN):
            label, field = text_label(muted=True), Field("", partial(self._set, slot))
            field.setObjectName(f"start{slot}Field")
            field.setToolTip(translate("Readouts", "Type a start, or click on the cost"))
            field.refused.connect(scene.document.refused)
            row.addWidget(label)
            row.addWidget(field)
            self._rows.append((label, field))
        self.body.addLayout(row)
        self.body.addSpacing(TIGHT)
        for signal in (scene.document.changed, scene.options.changed):
            signal.connect(self._refresh)
        self._refresh()

    def _set(self, slot: int, text: str) -> None:
        document, index = self._scene.document, on_show(self._scene)[slot][1]
        start = [parse_number(text) if n == index else old for n, old in enumerate(document.experiment.start)]
        document.edit(Edit.SET_START, document.experiment.with_start(*start))

    def _refresh(self) -> None:
        experiment = self._scene.document.experiment
        for (label, field), (j, index) in zip(self._rows, on_show(self._scene), strict=True):
            if (name := notation.name(j, experiment.parameters)) != label.text():
                label.setText(name)
                field.setAccessibleName(translate("Readouts", "{name} at the start").format(name=name))
            field.show_value("0" if index is None else numbers.brief(experiment.start[index], 15))
            field.setEnabled(index is not None)
