"""The card of the data. With several x, it offers each of them, the predictions, and for two the plane."""

import re

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QComboBox, QSizePolicy, QStackedWidget, QWidget

from gdviz.text import numbers
from gdviz.text.translation import translate
from gdviz.ui.actions import Actions
from gdviz.ui.scene import Scene
from gdviz.ui.views.data_view import DataView
from gdviz.ui.views.plot import Plot
from gdviz.ui.widgets.buttons import ElidingCombo, button, push_button, switch
from gdviz.ui.widgets.cards import YieldingCard
from gdviz.ui.widgets.labels import reserve, text_label
lazy from gdviz.ui import dialogs
lazy from gdviz.ui.views.feature_views import PlaneView, PredictedView

PREDICTED, PLANE = -1, -2


class DataCard(YieldingCard):
    def __init__(self, scene: Scene, commands: Actions) -> None:
        super().__init__(translate("Window", "Data"))
        self._scene, self._names = scene, tuple[str, ...]()
        self.data_view, self._others = DataView(scene), dict[int, Plot]()
        self.data_view.set_switches(None, switch(commands.squares, commands.errors))
        self._count = text_label(muted=True)
        self._count.setObjectName("countReadout")
        self._count.setToolTip(translate("Window", "The number of points that descent sees"))
        self._choice = ElidingCombo(maxVisibleItems=20, minimumContentsLength=9)
        self._choice.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self._choice.setObjectName("featureChoice")
        self._choice.setProperty("look", "chip")
        self._choice.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._choice.setAccessibleName(translate("Window", "What the data plot shows"))
        self._choice.activated.connect(lambda index: self._show(self._choice.itemData(index)))
        self.header.insertWidget(1, self._choice)
        self.header.insertWidget(2, self._count)
        self._skipped = push_button("", "link", self._list_skips)
        self._skipped.setObjectName("skippedButton")
        self._skipped.setToolTip(translate("Window", "Rows of the table that are no points, and why"))
        self._source: object = None
        self.header.insertWidget(3, self._skipped)
        self._chips = [
            button(each, "chip") for each in (commands.errors, commands.best_line, commands.fit_data)
        ]
        self.chosen, self._left_out = 0, list[QAction]()
        for chip in self._chips:
            self.header.addWidget(chip)
        self._stack = QStackedWidget()
        self._stack.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._stack.addWidget(self.data_view)
        self.body.addWidget(self._stack, stretch=1)
        commands.fit_data.triggered.connect(lambda: self.view.fit())
        scene.document.changed.connect(self._follow)
        self._follow()

    @property
    def view(self) -> Plot:
        view = self._stack.currentWidget()
        assert isinstance(view, Plot)
        return view

    def leave_out(self, actions: list[QAction]) -> None:
        """Their buttons, where room is short."""
        self._left_out = actions
        self._show_chips()

    def needed_parts(self) -> list[QWidget]:
        return [
            part for part in (self.title, self._choice, self._count, self._skipped) if not part.isHidden()
        ]

    def spare_parts(self) -> list[QWidget]:
        errors, best_line, fit = self._chips
        wanted = (best_line, errors, fit) if self.chosen >= 0 else (fit,)
        return [chip for chip in wanted if chip.defaultAction() not in self._left_out]

    def _show_chips(self) -> None:
        for chip in self._chips:
            if chip not in self.spare_parts():
                chip.hide()
        self.show_what_fits()

    def choose(self, choice: int) -> None:
        """A feature or another view, if there is such a one."""
        if self._choice.findData(choice) >= 0:
            self._choice.setCurrentIndex(self._choice.findData(choice))
            self._show(choice)

    def _show(self, choice: int) -> None:
        self.chosen = choice
        if choice >= 0:
            self.data_view.show_feature(choice)
        elif choice not in self._others:
            self._others[choice] = (PredictedView if choice == PREDICTED else PlaneView)(self._scene)
            self._stack.addWidget(self._others[choice])
        self._stack.setCurrentWidget(self._others.get(choice, self.data_view))
        self._show_chips()

    def _list_skips(self) -> None:
        assert self._scene.document.source.read is not None
        dialogs.show_skips(self, self._scene.document.source.read)

    def _follow(self) -> None:
        if (source := self._scene.document.source) is not self._source:
            self._source, skipped = source, source.read.skipped if source.read else 0
            self._skipped.setText(translate("Window", "{count} skipped").format(count=numbers.count(skipped)))
            self._skipped.setVisible(skipped > 0)
            self._show_chips()
        data = self._scene.document.experiment.data
        text = f"m = {numbers.count(data.m)}"
        if len(text) != len(self._count.text()):
            reserve(self._count, re.sub(r"\d", "0", text))
            self._show_chips()
        self._count.setText(text)
        if data.names == self._names:
            return
        self._names = data.names
        self._choice.clear()
        for feature, name in enumerate(data.names[:-1]):
            self._choice.addItem(name, feature)
        self._choice.addItem(translate("Window", "Predicted"), PREDICTED)
        if data.features == 2:
            self._choice.addItem(translate("Window", "Plane in 3D"), PLANE)
        self._choice.setVisible(data.features > 1)
        self.title.setVisible(data.features == 1)
        self._show(0)
