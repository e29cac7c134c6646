"""A card that shows one of several pages. A page is built when it is first shown."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QStackedWidget, QWidget

from gdviz.ui.panels.parts import Card, button


class Page(NamedTuple):
    view: QWidget
    controls: list[QWidget]  # for the right of the card's header


class TabbedCard(Card):
    switched = Signal()

    def __init__(self, title: str, tabs: dict[QAction, Callable[[], Page]], first: QAction) -> None:
        super().__init__(title)
        if not title:
            self.title.hide()
        self._tabs, self._pages, self.current = tabs, dict[QAction, Page](), first
        self._stack, row, group = QStackedWidget(), QHBoxLayout(), QActionGroup(self)
        self._stack.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.body.addWidget(self._stack, stretch=1)
        row.setSpacing(0)
        self.header.insertLayout(1, row)
        for action in tabs:
            group.addAction(action)
            row.addWidget(button(action, "tab"))
        group.triggered.connect(self.show_tab)
        self.show_tab(first)

    @property
    def view(self) -> QWidget:
        return self._pages[self.current].view

    def show_tab(self, action: QAction) -> None:
        # Hidden first, or for a moment the header would ask for the room of two pages, and widen the window.
        for page in self._pages.values():
            for control in page.controls:
                control.hide()
        if action not in self._pages:
            page = self._pages[action] = self._tabs[action]()
            self._stack.addWidget(page.view)
            for control in page.controls:
                self.header.addWidget(control)
        self.current = action
        action.setChecked(True)
        for control in self._pages[action].controls:
            control.show()
        self._stack.setCurrentWidget(self.view)
        self.switched.emit()
