"""A card that shows one of several pages. A page is built when it is first shown."""

from collections.abc import Callable, Collection
from itertools import filterfalse
from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QStackedWidget, QWidget

from gdviz.ui.theme import GAP
from gdviz.ui.widgets.buttons import button
from gdviz.ui.widgets.cards import YieldingCard


class Page(NamedTuple):
    view: QWidget
    controls: list[QWidget]  # for the right of the card's header


def essential(*controls: QWidget) -> list[QWidget]:
    """They stay when the rest of the header goes."""
    for control in controls:
        control.setProperty("essential", True)
    return list(controls)


def _is_spare(control: QWidget) -> bool:
    """A menu has its command too."""
    return bool(control.actions()) and not control.property("essential")


class TabbedCard(YieldingCard):
    """While the chosen tab is disabled, the first that is not shows in its place."""

    switched = Signal()

    def __init__(self, title: str, tabs: dict[str, QAction], build: Callable[[str], Page]) -> None:
        super().__init__(title)
        if not title:
            self.title.hide()
        self.tabs, self._build = tabs, build
        self._pages: dict[str, Page] = {}
        self._buttons: dict[str, QWidget] = {}
        self._staying: Collection[str] = ()
        self._left_out: Collection[QAction] = ()
        self._bare = False
        self._stack, self._row, group = QStackedWidget(), QHBoxLayout(), QActionGroup(self)
        self._stack.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.body.addWidget(self._stack, stretch=1)
        self._row.setSpacing(0)
        self.header.insertLayout(1, self._row)
        for name, action in tabs.items():
            group.addAction(action)
            action.enabledChanged.connect(self._follow)
            action.triggered.connect(lambda _=False, name=name: self.show_tab(name))
        self._chosen = self.current = next(iter(tabs))
        self._follow()

    @property
    def view(self) -> QWidget:
        return self._pages[self.current].view

    @property
    def built(self) -> dict[str, QWidget]:
        return {name: page.view for name, page in self._pages.items()}

    def view_of(self, name: str) -> QWidget:
        if name not in self._pages:
            page = self._pages[name] = self._build(name)
            self._stack.addWidget(page.view)
            for control in page.controls:
                control.hide()
                self.header.addWidget(control)
                for action in control.actions():
                    action.visibleChanged.connect(self._follow)
        return self._pages[name].view

    def show_tab(self, name: str) -> None:
        self._chosen = name
        self._follow()

    def keep_tabs(self, names: Collection[str]) -> None:
        """Any other shows only while it is the current one."""
        if names != self._staying:
            self._staying = names
            self._follow()

    def hide_header(self) -> None:
        """All but the title."""
        self._bare = True
        self._follow()

    def leave_out(self, actions: Collection[QAction]) -> None:
        """Their buttons, where room is short."""
        self._left_out = actions
        self._follow()
        self.header.invalidate()

    def needed_parts(self) -> list[QWidget]:
        tab = [self._buttons[self.current]] if self.current in self._buttons and not self._bare else []
        title = [] if self.title.isHidden() else [self.title]
        return [*title, *tab, *filterfalse(_is_spare, self._wanted())]

    def spare_parts(self) -> list[QWidget]:
        others = (name for name in self.tabs if name != self.current and self._has_tab(name))
        tabs = [self._buttons[name] for name in others if name in self._buttons]
        return [*tabs, *filter(_is_spare, self._wanted())][::-1]

    def room_for(self, part: QWidget) -> int:
        """Tabs touch."""
        return super().room_for(part) - GAP * (
            part.property("look") == "tab" and not part.property("checked")
        )

    def _has_tab(self, name: str) -> bool:
        return (name == self.current or name in self._staying) and not self._bare

    def _wanted(self) -> list[QWidget]:
        page = self._pages.get(self.current)  # none while it is being built
        return [
            control
            for control in (page.controls if page else ())
            if all(each.isVisible() and each not in self._left_out for each in control.actions())
            and (not self._bare or control.property("essential"))
        ]

    def _follow(self) -> None:
        self.current = next(name for name in (self._chosen, *self.tabs) if self.tabs[name].isEnabled())
        # Hidden first, or for a moment the header would ask for the room of two pages, and widen the window.
        wanted = self._wanted()
        for page in self._pages.values():
            for control in page.controls:
                if control not in wanted:
                    control.hide()
        for name, action in self.tabs.items():
            if name in self._buttons:
                self._buttons[name].setVisible(self._has_tab(name))
            elif self._has_tab(name):
                self._buttons[name] = button(action, "tab")
                self._row.insertWidget(
                    [each for each in self.tabs if each in self._buttons].index(name), self._buttons[name]
                )
        self.tabs[self.current].setChecked(True)
        view = self.view_of(self.current)
        for control in self._wanted():
            if not _is_spare(control):
                control.show()
        self.show_what_fits()
        # Before anything is resized: the page that leaves may be unable to show the new experiment.
        self._stack.setCurrentWidget(view)
        self.switched.emit()
