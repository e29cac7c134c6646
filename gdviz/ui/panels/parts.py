"""The small widgets of which the panels are made."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QAction, QColor, QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QCheckBox,
    QDialog,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QPushButton,
    QTableView,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from gdviz.text.translation import InputError
from gdviz.ui import theme
from gdviz.ui.icons import ICON_SIZE
from gdviz.ui.theme import GAP, PAD, TIGHT

CORNER = 8


def text_label(text: str = "", *, muted: bool = False, scale: float = 1.0, bold: bool = False) -> QLabel:
    """Always plain text, so that a name such as <b>x</b> stays what it is."""
    label = QLabel(text, textFormat=Qt.TextFormat.PlainText)
    label.setFont(theme.sized_font(scale, bold))
    if muted:
        label.setProperty("tone", "muted")
    return label


def reserve(label: QLabel, widest: str) -> QLabel:
    """A fixed size keeps the layout still, and spares it a pass at each new value."""
    metrics = label.fontMetrics()
    label.setFixedSize(metrics.horizontalAdvance(widest) + 2, metrics.height() + 2)
    return label


def button(action: QAction, look: str = "icon") -> QToolButton:
    """An icon alone, or under any other look a word alone."""
    made, style = QToolButton(), Qt.ToolButtonStyle
    made.setDefaultAction(action)
    made.setToolButtonStyle(style.ToolButtonIconOnly if look == "icon" else style.ToolButtonTextOnly)
    _dress(made, look)
    return made


def worded_button(action: QAction, look: str = "flat") -> QPushButton:
    """An icon and a word, centred, which a QToolButton would not do."""
    made = QPushButton()

    def follow() -> None:
        made.setText(f" {action.iconText()}")
        made.setIcon(action.icon())
        made.setToolTip(action.toolTip())
        made.setEnabled(action.isEnabled())

    action.changed.connect(follow)
    made.clicked.connect(action.trigger)
    made.setAutoDefault(True)
    follow()
    _dress(made, look)
    return made


def switch(action: QAction, detail_of: QAction) -> QCheckBox:
    """A check box that stays out of sight until it, or what it is a detail of, is on."""
    made = QCheckBox(action.iconText())
    made.hide()
    made.setToolTip(action.toolTip())
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    made.setCursor(Qt.CursorShape.ArrowCursor)
    made.toggled.connect(action.setChecked)
    action.toggled.connect(made.setChecked)
    for each in (action, detail_of):
        each.toggled.connect(lambda: made.setVisible(action.isChecked() or detail_of.isChecked()))
    made.setChecked(action.isChecked())
    if action.isChecked() or detail_of.isChecked():
        QTimer.singleShot(0, made, made.show)
    return made


def dress_table(table: QTableView) -> None:
    table.setProperty("look", "sheet")
    table.setFont(theme.sized_font())
    table.setWordWrap(False)
    table.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
    for header in (table.horizontalHeader(), table.verticalHeader()):
        header.setHighlightSections(False)
    table.verticalHeader().setMinimumSectionSize(1)
    table.verticalHeader().setDefaultSectionSize(table.fontMetrics().height() + GAP - 2)
    table.verticalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
    table.horizontalHeader().setTextElideMode(Qt.TextElideMode.ElideMiddle)
    table.horizontalHeader().setMinimumSectionSize(theme.lines(4))


def finish_typing() -> None:
    """What stands in a field or a cell takes effect."""
    if isinstance(field := QApplication.focusWidget(), QLineEdit):
        field.clearFocus()


def _dress(made: QAbstractButton, look: str) -> None:
    made.setProperty("look", look)
    made.setIconSize(QSize(ICON_SIZE, ICON_SIZE))
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)


class Surface(QWidget):
    """A rounded panel on the window's background."""

    def __init__(self) -> None:
        super().__init__()
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.current()
        with QPainter(self) as painter:
            # During play only readouts well inside the edge are repainted.
            if self.rect().adjusted(CORNER, 1, -CORNER, -1).contains(event.rect()):
                painter.fillRect(event.rect(), QColor(colours.card))
                return
            painter.fillRect(event.rect(), QColor(colours.window))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QColor(colours.border))
            painter.setBrush(QColor(colours.card))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), CORNER, CORNER)


class Card(Surface):
    """A surface with a title, and with controls at the right of that."""

    def __init__(self, title: str) -> None:
        super().__init__()
        self.title = text_label(title, bold=True)
        self.title.setMinimumHeight(self.fontMetrics().height() + PAD)
        self.header = QHBoxLayout()
        self.header.setSpacing(GAP)
        self.header.addWidget(self.title)
        self.header.addStretch()
        self.body = QVBoxLayout(self)
        self.body.setContentsMargins(PAD, GAP, PAD, GAP)
        self.body.setSpacing(TIGHT)
        self.body.addLayout(self.header)


class Field(QLineEdit):
    """Shows a live value, and hands what is typed over it to `accept`, which may refuse."""

    refused = Signal(str)
    takes_lists = False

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
            if not self.isModified():
                selected = self.hasSelectedText()
                self.setText(text)
                if selected:
                    self.selectAll()

    def _commit(self) -> None:
        if self.isModified():
            typed = self.text()
            self.setText(self._value)
            try:
                self._accept(typed)
            except InputError as error:
                self.refused.emit(str(error))

    def event(self, event: QEvent) -> bool:
        if not (isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride):
            return super().event(event)
        # A space means Play, except after a comma; and with nothing typed, Undo is the window's.
        undoes = event.key() in (Qt.Key.Key_Z, Qt.Key.Key_Y) and event.modifiers() and not self.isModified()
        in_a_list = self.isModified() and (
            self.takes_lists or self.text()[: self.cursorPosition()].endswith(",")
        )
        if (event.key() != Qt.Key.Key_Space or in_a_list) and not undoes:
            super().event(event)
        # A command must not run on one value while the field shows another.
        commands = event.modifiers() & Qt.KeyboardModifier.ControlModifier and event.key() < Qt.Key.Key_Escape
        if not event.isAccepted() and (commands or event.key() == Qt.Key.Key_Space):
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
            self.selectAll()
            event.setAccepted(typed)
        else:
            self.clearFocus()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if self._just_focused and not self.hasSelectedText():
            self.selectAll()
        self._just_focused = False

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self._just_focused = event.reason() == Qt.FocusReason.MouseFocusReason
