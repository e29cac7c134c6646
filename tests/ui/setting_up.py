"""The application as the program sets it up, but with settings that are not the user's."""

import pytest
from PySide6.QtCore import QSettings
from PySide6.QtWidgets import QApplication

from gdviz.ui.application import configure, recall_choices


def set_up(app, folder, language=None):
    QSettings.setDefaultFormat(QSettings.Format.IniFormat)
    QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, str(folder))
    configure(app)
    if language:
        QSettings().setValue("language", language)
    recall_choices(app)


def skip_without_opengl():
    if QApplication.platformName() == "offscreen":
        pytest.skip("OpenGL needs a display; on Linux, python -m gdviz.bootstrap --test provides one")
