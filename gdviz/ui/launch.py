"""Opens the window, or says what stands in the way where Qt would abort."""

import builtins
import gc
import os
import signal
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from gdviz import system_libraries
from gdviz.core.experiment import Experiment
from gdviz.text.translation import InputError, translate

if TYPE_CHECKING:
    from PySide6.QtWidgets import QApplication


def launch(experiment: Experiment, step: int, file: Path | None, note: str) -> int:
    # All that is built here lives to the end. Sweeping it would slow the start, and later stall a drag.
    gc.disable()
    app = _start_qt()

    from gdviz.ui.application import configure
    from gdviz.ui.window import Window

    configure(app)
    window = Window(experiment, step, file.name if file else "")
    window.show()
    if note:
        window.notice.say(note)
    gc.freeze()
    gc.enable()
    # Qt's loop never returns to Python while idle, so Ctrl+C would go unheard.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    return app.exec()


def _start_qt() -> "QApplication":
    try:
        from PySide6.QtCore import QtMsgType, qInstallMessageHandler
        from PySide6.QtWidgets import QApplication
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
    app = QApplication(["gdviz"])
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
