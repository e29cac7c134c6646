"""Opens the window, or says what stands in the way where Qt would abort."""

import builtins
import gc
import os
import signal
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

lazy from PySide6.QtCore import QTimer, QtMsgType, qInstallMessageHandler
lazy from PySide6.QtWidgets import QApplication

from gdviz import system_libraries
from gdviz.core.experiment import Moment
from gdviz.options import Request
from gdviz.terminal import progress_bar
from gdviz.text.errors import InputError
from gdviz.text.translation import translate
lazy from gdviz.core.verdict import Verdict
lazy from gdviz.files.names import tidy_name
lazy from gdviz.ui import theme
lazy from gdviz.ui.application import configure, recall_choices
lazy from gdviz.ui.document import Source
lazy from gdviz.ui.faults import FaultReporter
lazy from gdviz.ui.filing.figure import Look
lazy from gdviz.ui.filing.headless import write_figure
lazy from gdviz.ui.window import Window

# What can wait until the window has been painted, does.
SETTLE_MS = 150


def launch(request: Request, file: Path | None) -> int:
    # All that is built here lives to the end. Sweeping it would slow the start, and later stall a drag.
    gc.disable()
    app = _start_qt()

    configure(app)
    recall_choices(app)
    kept = request.as_saved or request.moment.experiment
    path = file.absolute() if file else None
    window = Window(
        request.moment, Source(path.name if path else "", path, kept, bool(request.as_saved), request.points)
    )
    window.show()
    sys.excepthook = _reporting(window)
    QTimer.singleShot(SETTLE_MS, window, lambda: window.welcome(path, request.points))
    gc.freeze()
    gc.enable()
    # Qt's loop never returns to Python while idle, so Ctrl+C would go unheard.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    return app.exec()


def _reporting(window: Window) -> Callable[..., None]:
    def report(*fault: Any) -> None:
        sys.excepthook = FaultReporter(window)
        sys.excepthook(*fault)

    return report


def export(
    moment: Moment, to_end: bool, view: str, path: Path, dark: bool, title: str, captions: bool
) -> Verdict:
    """The same on any desktop, and on none. Returns how the current run stands in the picture."""
    # Elsewhere, Qt finds the system's fonts only through its own platform.
    if sys.platform == "linux":
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    app = _start_qt()

    configure(app)
    with progress_bar() as progress:
        return write_figure(
            moment,
            to_end,
            view,
            path,
            Look(theme.DARK if dark else theme.LIGHT, tidy_name(title), captions),
            progress,
        )


def _start_qt() -> QApplication:
    try:
        application = QApplication  # its first use loads Qt's libraries
    except ModuleNotFoundError:
        raise
    except ImportError as error:
        raise InputError(_obstacle(str(error))) from error

    # PySide reads the source of every module imported after it, in search of an option that is not used here.
    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
    complaints: list[str] = []

    def hear(kind: QtMsgType, _: object, message: str) -> None:
        complaints.append(message)
        if kind == QtMsgType.QtFatalMsg:
            # Qt aborts as soon as this returns.
            print("gdviz:", _obstacle(complaints[0]), file=sys.stderr, flush=True)
            os._exit(2)

    earlier = qInstallMessageHandler(hear)
    app = application(["gdviz"])
    qInstallMessageHandler(earlier)
    for complaint in complaints:
        print(complaint, file=sys.stderr)
    return app


def _obstacle(complaint: str) -> str:
    named = any(os.environ.get(name) for name in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))
    if (sys.platform == "linux" and not named) or "could not connect to display" in complaint:
        return translate(
            "Launch",
            "there is no display to open the window on; start gdviz from a desktop or through “ssh -X”, "
            "or use “gdviz run FILE”, which needs none",
        )
    if missing := system_libraries.missing():
        message = translate(
            "Launch",
            "Qt needs system libraries that are not installed ({libraries}); "
            "on Debian or Ubuntu, run: sudo apt-get install {packages}",
        )
        return message.format(
            libraries=", ".join(missing), packages=" ".join(dict.fromkeys(missing.values()))
        )
    message = translate(
        "Launch", "Qt could not start ({reason}); check QT_QPA_PLATFORM, or reinstall PySide6-Essentials"
    )
    return message.format(reason=" ".join(complaint.split()))
