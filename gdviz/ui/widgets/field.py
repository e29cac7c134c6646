"""A field for a number that the run also changes."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import (
    QApplication,
    QDialog,
    QLineEdit,
)

from gdviz.text import numbers
from gdviz.text.errors import InputError
from gdviz.ui import theme
from gdviz.ui.widgets.labels import text_widths


def finish_typing() -> None:
    """What stands in a field or a cell takes effect."""
    if isinstance(field := QApplication.focusWidget(), QLineEdit):
        field.clearFocus()


def select_from_the_start(field: QLineEdit) -> None:
    """All of it, with its sign and first digits in view."""
    field.setSelection(len(field.text()), -len(field.text()))


def _undoes(event: QKeyEvent) -> bool:
    return event.key() in (Qt.Key.Key_Z, Qt.Key.Key_Y) and bool(event.modifiers())


MARGINS = 18  # on both sides of the text together
COMMAND_KEYS = (Qt.Key.Key_Space, Qt.Key.Key_PageDown, Qt.Key.Key_PageUp)


class Field(QLineEdit):
    """Shows a live value, and hands what is typed over it to `accept`, which may refuse."""

    refused = Signal(str)
    takes_lists = keeps_what_is_refused = False

    def __init__(self, name: str, accept: Callable[[str], None]) -> None:
        super().__init__()
        self._accept, self._value, self._just_focused = accept, "", False
        self.setAccessibleName(name)
        self.setAcceptDrops(False)
        self.setFont(theme.sized_font())
        self.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.editingFinished.connect(self._commit)

    def show_value(self, text: str) -> None:
        if text != self._value:
            self._value = text
            self._show()

    def _show(self) -> None:
        """Whole with the focus. Otherwise Qt would show its last digits, which read as another number."""
        text = self._value if self.window().focusWidget() is self else numbers.fitted(self._value, self._fits)
        if not self.isModified() and text != self.text():
            selected = self.hasSelectedText()
            self.setText(text)
            if selected:
                select_from_the_start(self)

    def _fits(self, text: str) -> bool:
        return not self.isVisible() or text_widths(self.font())(text) <= self.width() - MARGINS

    def _commit(self) -> None:
        if self.isModified():
            typed = self.text()
            self.setText(self._value)
            try:
                self._accept(typed)
            except InputError as error:
                if self.keeps_what_is_refused:
                    self.setText(typed)
                    self.setModified(True)
                self.refused.emit(str(error))

    def event(self, event: QEvent) -> bool:
        if not (isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride):
            return super().event(event)
        # A space means Play, except after a comma; and with nothing typed, Undo is the window's.
        undoes = _undoes(event) and not self.isModified()
        in_a_list = self.isModified() and (
            self.takes_lists or self.text()[: self.cursorPosition()].endswith(",")
        )
        if (event.key() != Qt.Key.Key_Space or in_a_list) and not undoes:
            super().event(event)
        # A command must not run on one value while the field shows another.
        commands = event.modifiers() & Qt.KeyboardModifier.ControlModifier and event.key() < Qt.Key.Key_Escape
        if not event.isAccepted() and (commands or event.key() in COMMAND_KEYS):
            self._commit()
        return event.isAccepted()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.setText(self._value)
        typed = self.isModified()
        super().keyPressEvent(event)
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Escape):
            return
        if isinstance(self.window(), QDialog):
            # The first Enter takes the value; only a second one closes the dialog.
            select_from_the_start(self)
            event.setAccepted(typed)
        else:
            self.clearFocus()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if self._just_focused and not self.hasSelectedText():
            select_from_the_start(self)
        self._just_focused = False

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._show()
        super().focusInEvent(event)
        if self.hasSelectedText() and self.selectedText() == self.text():
            select_from_the_start(self)
        self._just_focused = event.reason() == Qt.FocusReason.MouseFocusReason

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._show()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._show()

    def showEvent(self, event: QShowEvent) -> None:
        self._show()


class AnswerField(QLineEdit):
    """While it is empty or wholly selected, Space and Undo are the window's; while empty, the arrows too."""

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            steps = event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right) and not self.text()
            if steps or (
                self.selectedText() == self.text() and (event.key() in COMMAND_KEYS or _undoes(event))
            ):
                return False
        return super().event(event)
