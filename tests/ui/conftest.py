from contextlib import contextmanager
from itertools import count

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication, QDialog, QFileDialog
from shiboken6 import isValid

from gdviz.core.experiment import Moment
from gdviz.text import languages, notation
from gdviz.ui import theme
from gdviz.ui.application import use_language
from gdviz.ui.filing import waiting
from gdviz.ui.window import Window
from tests.support import FIVE_POINTS, experiment_of
from tests.ui.driver import Driver
from tests.ui.setting_up import set_up


@pytest.fixture
def open_window(qtbot, qapp, tmp_path):
    windows = []

    def open_window(rows=FIVE_POINTS, step=0, language=None, **settings):
        set_up(qapp, tmp_path, language)
        windows[:] = filter(isValid, windows)
        windows.append(Window(Moment(experiment_of(rows, **settings), step)))
        return Driver(windows[-1])

    yield open_window
    for window in filter(isValid, windows):
        window.close_unasked()
        window.deleteLater()
    qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    theme.present(False)
    use_language(languages.ENGLISH)
    notation.use(notation.Notation.THETA)


@pytest.fixture
def user(open_window):
    return open_window()


@pytest.fixture
def cancelling(monkeypatch):
    """Within it, work shows its progress at once, and is cancelled when it has listened that many times."""

    @contextmanager
    def cancelling(user, after=0):
        heard, listen = count(), QApplication.processEvents

        def cancel(*flags):
            listen(*flags)
            if flags and next(heard) >= after:
                user.window.findChildren(QDialog, "waitingDialog")[-1].reject()

        with monkeypatch.context() as patch:
            patch.setattr(waiting, "SHOWN_AFTER_SECONDS", 0)
            patch.setattr(waiting, "LISTEN_EVERY_SECONDS", 0)
            patch.setattr(QApplication, "processEvents", cancel)
            yield
        user.wait(1)
        user.activate()

    return cancelling


@pytest.fixture
def naming(tmp_path, monkeypatch):
    """The name that the system's file dialogs will give."""

    def naming(name, content=None):
        path = tmp_path / name
        if content is not None:
            path.write_bytes(content if isinstance(content, bytes) else content.encode())
        for dialog in ("getOpenFileName", "getSaveFileName"):
            monkeypatch.setattr(QFileDialog, dialog, lambda *_: (str(path) if name else "", ""))
        return path

    return naming
