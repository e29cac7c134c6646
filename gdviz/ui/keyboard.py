"""Working the window's controls by keyboard: where Tab goes, and what Enter does there."""

from collections.abc import Iterator

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QLayout,
    QScrollArea,
    QWidget,
)

DIRECT = Qt.FindChildOption.FindDirectChildrenOnly


class TabOrder(QObject):
    """As the window reads, card by card. Qt's own order is that of building, and pages are built late."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._latest: QWidget | None = None
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusChanged.connect(self._remember)

    def _remember(self, _: QWidget | None, focused: QWidget | None) -> None:
        """A field gives the keys back on Enter, and Tab then goes on from it."""
        if focused is not None and focused.window() is self._window:
            self._latest = focused

    def move(self, onwards: bool) -> bool:
        here = self._window.focusWidget() or self._latest
        widgets = list(_as_read(self._window))[:: 1 if onwards else -1]
        after = next((n + 1 for n, each in enumerate(widgets) if each is here), 0)
        if (stop := next(filter(_is_a_stop, widgets[after:] + widgets[:after]), None)) is None:
            return False
        stop.setFocus(Qt.FocusReason.TabFocusReason if onwards else Qt.FocusReason.BacktabFocusReason)
        for scroller in self._window.findChildren(QScrollArea):
            if scroller.isAncestorOf(stop):
                scroller.ensureWidgetVisible(stop, 0, 0)
        return True


def press(control: QWidget | None) -> bool:
    """For Enter, since Space is Play. Returns whether it is a thing to press."""
    if isinstance(control, QComboBox):
        control.showPopup()
    elif isinstance(control, QAbstractButton):
        control.click()
    return isinstance(control, QComboBox | QAbstractButton)


def _is_a_stop(widget: QWidget) -> bool:
    takes_focus = bool(widget.focusPolicy() & Qt.FocusPolicy.TabFocus) and widget.focusProxy() is None
    return takes_focus and widget.isVisible() and widget.isEnabled()


def _as_read(widget: QWidget) -> Iterator[QWidget]:
    yield widget
    laid_out = {each: place for place, each in enumerate(_laid_out(widget.layout()))}
    children = [child for child in widget.findChildren(QWidget, options=DIRECT) if not child.isWindow()]
    for child in sorted(children, key=lambda each: (laid_out.get(each, len(laid_out)), each.y(), each.x())):
        yield from _as_read(child)


def _laid_out(layout: QLayout | None) -> Iterator[QWidget]:
    for item in map(layout.itemAt, range(layout.count())) if layout is not None else ():
        if item is not None:
            yield from _laid_out(item.layout()) if (widget := item.widget()) is None else [widget]
