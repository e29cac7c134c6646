"""Keeps the window alive during long work, and soon shows how far that is, with a button to cancel it."""

import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager

from PySide6.QtCore import QEventLoop, Qt
from PySide6.QtWidgets import QApplication, QDialog, QDialogButtonBox, QProgressBar, QWidget

from gdviz.core.progress import Cancelled, Progress
from gdviz.text.translation import translate
from gdviz.ui import dialogs, theme
from gdviz.ui.widgets.labels import text_label

SHOWN_AFTER_SECONDS, LISTEN_EVERY_SECONDS = 0.3, 0.015
PARTS = 1000


@contextmanager
def waiting(parent: QWidget, doing: str) -> Iterator[Progress]:
    began = listened = time.perf_counter()
    shown: list[tuple[QDialog, QProgressBar]] = []

    def progress(share: float | None) -> None:
        nonlocal listened
        if time.perf_counter() - listened < LISTEN_EVERY_SECONDS:
            return
        if not shown and time.perf_counter() - began >= SHOWN_AFTER_SECONDS:
            shown.append(_dialog(parent, doing))
        # Until the dialog stands between them, a click must not reach the work that is being read or written.
        flags = QEventLoop.ProcessEventsFlag
        QApplication.processEvents(flags.AllEvents if shown else flags.ExcludeUserInputEvents)
        listened = time.perf_counter()
        for dialog, bar in shown:
            if dialog.isHidden():
                raise Cancelled
            bar.setMaximum(0 if share is None else PARTS)
            bar.setValue(round((share or 0) * PARTS))

    try:
        yield progress
    finally:
        for dialog, _ in shown:
            dialog.hide()
            dialog.deleteLater()


def reading(parent: QWidget, name: str) -> AbstractContextManager[Progress]:
    return waiting(parent, translate("Files", "Reading {name}…").format(name=name))


def writing(parent: QWidget, name: str) -> AbstractContextManager[Progress]:
    return waiting(parent, translate("Files", "Writing {name}…").format(name=name))


def _dialog(parent: QWidget, doing: str) -> tuple[QDialog, QProgressBar]:
    dialog, form = dialogs.form_dialog(parent, "gdviz")
    dialog.setObjectName("waitingDialog")
    bar = QProgressBar(textVisible=False, maximum=0)
    bar.setMinimumWidth(theme.lines(24))
    form.addRow(text_label(doing))
    form.addRow(bar)
    form.addRow(dialogs.buttons(dialog, QDialogButtonBox.StandardButton.Cancel))
    dialog.setWindowModality(Qt.WindowModality.ApplicationModal)
    dialog.show()
    return dialog, bar
