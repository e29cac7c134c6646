"""A card that shows one of several pages. A page is built when it is first shown."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QStackedWidget, QWidget

from gdviz.ui.panels.parts import Card, button


class Page(NamedTuple):
    view: QWidget
    controls: list[QWidget]  # for the right of the card's header


class TabbedCard(Card):
    """While the chosen tab is disabled, the fallback shows. A tab on demand shows only while in use."""

    switched = Signal()

    def __init__(
        self,
        title: str,
        tabs: dict[QAction, Callable[[], Page]],
        fallback: QAction,
        on_demand: Collection[QAction] = (),
    ) -> None:
        super().__init__(title)
        if not title:
            self.title.hide()
        self._tabs, self._pages, self._fallback = tabs, dict[QAction, Page](), fallback
        self._on_demand, self._kept, self._buttons = set(on_demand), set[QAction](), dict[QAction, QWidget]()
        self._stack, self._row, group = QStackedWidget(), QHBoxLayout(), QActionGroup(self)
        self._stack.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.body.addWidget(self._stack, stretch=1)
        self._row.setSpacing(0)
        self.header.insertLayout(1, self._row)
        for action in tabs:
            group.addAction(action)
            action.enabledChanged.connect(self._follow)
        group.triggered.connect(self.show_tab)
        self._bare, self._left_out, self.tabs = False, list[QAction](), list(tabs)
        self._chosen = self.current = next(iter(tabs))
        self._follow()

    @property
    def view(self) -> QWidget:
        return self._pages[self.current].view

    def show_tab(self, action: QAction) -> None:
        self._chosen = action
        self._follow()

    def hide_header(self) -> None:
        """All but the title."""
        self._bare = True
        self._follow()

    def leave_out(self, actions: list[QAction]) -> None:
        """Their buttons, where room is short."""
        self._left_out = actions
        self._follow()
        self.header.invalidate()

    def keep_tab(self, action: QAction, kept: bool) -> None:
        if kept != (action in self._kept):
            self._kept ^= {action}
            self._follow()

    def _follow(self) -> None:
        action = self._chosen if self._chosen.isEnabled() else self._fallback
        # Hidden first, or for a moment the header would ask for the room of two pages, and widen the window.
        for page in self._pages.values():
            for control in page.controls:
                control.hide()
        for tab in self._tabs:
            wanted = (tab is action or tab in self._kept or tab not in self._on_demand) and not self._bare
            if tab in self._buttons:
                self._buttons[tab].setVisible(wanted)
            elif wanted:
                self._buttons[tab] = button(tab, "tab")
                self._row.addWidget(self._buttons[tab])
        if action not in self._pages:
            page = self._pages[action] = self._tabs[action]()
            self._stack.addWidget(page.view)
            for control in page.controls:
                self.header.addWidget(control)
        self.current = action
        action.setChecked(True)
        for control in self._pages[action].controls:
            control.setVisible(not self._bare and not set(control.actions()) & set(self._left_out))
        self._stack.setCurrentWidget(self.view)
        self.switched.emit()
