"""Tells a screen reader of what appears away from the focus."""

from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QWidget


def is_heard() -> bool:
    return QAccessible.isActive()


def announce(widget: QWidget, text: str) -> None:
    if text and is_heard():
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget.window(), text))
