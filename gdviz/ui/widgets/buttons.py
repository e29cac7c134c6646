"""Buttons and check boxes that stand for a command, and drop-down lists."""

from collections.abc import Callable, Mapping
from typing import Any

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QAction, QPaintEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QCheckBox,
    QComboBox,
    QMenu,
    QPushButton,
    QStyle,
    QStyleOptionComboBox,
    QStylePainter,
    QToolButton,
    QWidget,
)

from gdviz.ui import theme
from gdviz.ui.icons import ICON_SIZE, icon


class CloseButton(QToolButton):
    def __init__(self, meaning: str) -> None:
        super().__init__()
        self.setToolTip(meaning)
        self.setAccessibleName(meaning)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._theme: theme.Theme | None = None

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._theme is not theme.current():
            self._theme = theme.current()
            self.setIcon(icon("close"))
        super().paintEvent(event)


class ElidingCombo(QComboBox):
    """For names of any length. Its list is as wide as they are."""

    def paintEvent(self, event: QPaintEvent) -> None:
        self.initStyleOption(option := QStyleOptionComboBox())
        whole, part = QStyle.ComplexControl.CC_ComboBox, QStyle.SubControl.SC_ComboBoxEditField
        room = self.style().subControlRect(whole, option, part, self).width() - 2
        option.currentText = self.fontMetrics().elidedText(
            self.currentText(), Qt.TextElideMode.ElideRight, room
        )
        painter = QStylePainter(self)
        with painter:
            painter.drawComplexControl(whole, option)
            painter.drawControl(QStyle.ControlElement.CE_ComboBoxLabel, option)

    def showPopup(self) -> None:
        self.view().setMinimumWidth(min(self.view().sizeHintForColumn(0) + theme.lines(2), theme.lines(32)))
        super().showPopup()


def button(action: QAction, look: str = "icon") -> QToolButton:
    """Its icon if it has one, and otherwise its word."""
    made, style = QToolButton(), Qt.ToolButtonStyle
    made.setDefaultAction(action)
    made.setToolButtonStyle(style.ToolButtonTextOnly if action.icon().isNull() else style.ToolButtonIconOnly)
    _dress(made, look)
    if look == "chip" and not action.icon().isNull():
        made.setProperty("look", "icon-chip")
        made.setIconSize(QSize(*[made.fontMetrics().height()] * 2))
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


def push_button(text: str, look: str, effect: Callable[[], object]) -> QPushButton:
    made = QPushButton(text, autoDefault=True)
    _dress(made, look)
    made.clicked.connect(lambda: effect())
    return made


def menu_button(text: str, menu: QMenu) -> QToolButton:
    made = QToolButton(popupMode=QToolButton.ToolButtonPopupMode.InstantPopup)
    made.setText(f"{text} ▾")
    made.setMenu(menu)
    _dress(made, "chip")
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


def _dress(made: QAbstractButton, look: str) -> None:
    made.setProperty("look", look)
    made.setIconSize(QSize(ICON_SIZE, ICON_SIZE))
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)


def combo(
    name: str, labels: Mapping[Any, str], chosen: Callable[[Any], object], kind: type[QComboBox] = QComboBox
) -> QComboBox:
    made = kind(maxVisibleItems=20)
    made.setAccessibleName(name)
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    made.setProperty("look", "chip")
    for key, label in labels.items():
        made.addItem(label, key)
    made.activated.connect(lambda index: chosen(made.itemData(index)))
    return made


def chips(*actions: QAction) -> list[QWidget]:
    return [button(action, "chip") for action in actions]
