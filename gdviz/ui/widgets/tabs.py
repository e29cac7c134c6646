"""A card that shows one of several pages. A page is built when it is first shown."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QAction, QActionGroup, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QStackedWidget, QWidget

from gdviz.ui.theme import GAP, PAD
from gdviz.ui.widgets.buttons import button
from gdviz.ui.widgets.cards import Card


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


class TabbedCard(Card):
    """While the chosen tab is disabled, the first that is not shows in its place.

    It leaves out the buttons that do not fit, which would widen the window.
    """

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

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._show_controls()

    def minimumSizeHint(self) -> QSize:
        size = super().minimumSizeHint()
        size.setWidth(self._width_with([each for each in self._wanted() if not _is_spare(each)]))
        return size

    def _wanted(self) -> list[QWidget]:
        page = self._pages.get(self.current)  # none while it is being built
        return [
            control
            for control in (page.controls if page else ())
            if all(each.isVisible() and each not in self._left_out for each in control.actions())
            and (not self._bare or control.property("essential"))
        ]

    def _width_with(self, controls: list[QWidget]) -> int:
        parts = controls if self.title.isHidden() else [self.title, *controls]
        return 2 * PAD + self._row.sizeHint().width() + sum(each.sizeHint().width() + GAP for each in parts)

    def _show_controls(self) -> None:
        wanted = self._wanted()
        for spare in list(filter(_is_spare, reversed(wanted))):
            if self._width_with(wanted) > self.width():
                wanted.remove(spare)
        for control in self._pages[self.current].controls:
            control.setVisible(control in wanted)

    def _follow(self) -> None:
        self.current = next(name for name in (self._chosen, *self.tabs) if self.tabs[name].isEnabled())
        # Hidden first, or for a moment the header would ask for the room of two pages, and widen the window.
        for page in self._pages.values():
            for control in page.controls:
                control.hide()
        for name, action in self.tabs.items():
            wanted = (name == self.current or name in self._staying) and not self._bare
            if name in self._buttons:
                self._buttons[name].setVisible(wanted)
            elif wanted:
                self._buttons[name] = button(action, "tab")
                self._row.insertWidget(
                    [each for each in self.tabs if each in self._buttons].index(name), self._buttons[name]
                )
        self.tabs[self.current].setChecked(True)
        view = self.view_of(self.current)
        self._show_controls()
        # Before anything is resized: the page that leaves may be unable to show the new experiment.
        self._stack.setCurrentWidget(view)
        self.switched.emit()
