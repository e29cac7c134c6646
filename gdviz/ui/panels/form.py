"""What the Method and Model sections share: a form that follows the experiment while it is unfolded."""

from collections.abc import Callable
from typing import Any

from PySide6.QtGui import QAction, QHideEvent, QShowEvent, QStandardItemModel
from PySide6.QtWidgets import QComboBox, QFormLayout, QHBoxLayout, QSizePolicy, QWidget

from gdviz.core.experiment import Experiment
from gdviz.text.objections import objection
from gdviz.text.sentences import sentence
from gdviz.ui.links import Links
from gdviz.ui.scene import Scene
from gdviz.ui.theme import GAP, TIGHT
from gdviz.ui.widgets.buttons import button
from gdviz.ui.widgets.labels import text_label


class Form(QWidget):
    def __init__(self, scene: Scene) -> None:
        super().__init__()
        self.document, self.playback, self.options = scene.document, scene.playback, scene.options
        self.form = QFormLayout(self, horizontalSpacing=GAP, verticalSpacing=TIGHT)
        self.form.setContentsMargins(0, 0, 0, TIGHT)
        self._links = Links()
        self._links.add(self.refresh, scene.document.changed, scene.document.refused, scene.options.changed)

    def refresh(self) -> None:
        raise NotImplementedError

    def add(self, label: str, widget: QWidget) -> None:
        widget.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        if label:
            self.form.addRow(text_label(label, muted=True), widget)
        else:
            self.form.addRow(widget)

    def add_buttons(self, *actions: QAction) -> QWidget:
        holder = QWidget()
        row = QHBoxLayout(holder)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(TIGHT)
        for action in actions:
            row.addWidget(chip := button(action, "chip"))
            chip.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.add("", holder)
        return holder

    def offer(self, box: QComboBox, current: object, made_by: Callable[[Any], Experiment]) -> None:
        """A choice that would make no sense is disabled, and its tooltip says why."""
        box.setCurrentIndex(box.findData(current))
        items = box.model()
        assert isinstance(items, QStandardItemModel)
        for index in range(box.count()):
            reason = objection(made_by(box.itemData(index))) or ""
            items.item(index).setEnabled(not reason)
            items.item(index).setToolTip(sentence(reason))

    def showEvent(self, event: QShowEvent) -> None:
        self._links.join()
        self.refresh()

    def hideEvent(self, event: QHideEvent) -> None:
        self._links.part()
