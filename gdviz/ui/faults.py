"""On an exception that nobody expected, the work is kept and a report can be copied."""

import platform
import sys
import traceback
from pathlib import Path
from types import TracebackType

import numpy as np
from PySide6.QtCore import Qt, QTimer, qVersion
from PySide6.QtWidgets import QApplication, QDialogButtonBox, QPlainTextEdit

from gdviz import __version__
from gdviz.text.translation import translate
from gdviz.ui import dialogs, theme
from gdviz.ui.widgets.labels import text_label
from gdviz.ui.window import Window


class FaultReporter:
    """For `sys.excepthook`."""

    def __init__(self, window: Window) -> None:
        self._window, self._seen = window, set[object]()

    def __call__(self, kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        # A fault in painting would come again with every frame.
        place = kind, *((frame.filename, frame.lineno) for frame in traceback.extract_tb(trace)[-1:])
        if place in self._seen:
            return
        self._seen.add(place)
        versions = f"gdviz {__version__}, Python {platform.python_version()}, numpy {np.__version__}"
        report = f"{versions}, Qt {qVersion()}, {platform.platform()}\n\n"
        report += "".join(traceback.format_exception(error))
        # It is meant to be sent to others.
        report = report.replace(str(Path.home()), "~") if len(Path.home().parts) > 1 else report
        print(report, file=sys.stderr)
        # Not from within whatever has failed.
        QTimer.singleShot(0, self._window, lambda: self._show(report))

    def _show(self, report: str) -> None:
        dialog, form = dialogs.form_dialog(self._window, translate("Faults", "Something went wrong"))
        words = text_label(
            translate(
                "Faults",
                "gdviz has met a fault of its own. Your work is still here: save it, and use Undo if the "
                "window misbehaves. This report tells the developers where to look.",
            )
        )
        words.setWordWrap(True)
        text = QPlainTextEdit(report, readOnly=True)
        text.setObjectName("faultReport")
        text.setMinimumSize(theme.lines(42), theme.lines(16))
        buttons = dialogs.buttons(dialog, QDialogButtonBox.StandardButton.Close)
        for label, effect in (
            (translate("Export", "Copy to the clipboard"), lambda: QApplication.clipboard().setText(report)),
            (translate("Files", "Save as…"), lambda: self._window.stage.filing.saving.save_as()),
        ):
            buttons.addButton(label, QDialogButtonBox.ButtonRole.ActionRole).clicked.connect(effect)
        for part in (words, text, buttons):
            form.addRow(part)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.show()
        self._window.stage.playback.halt()
