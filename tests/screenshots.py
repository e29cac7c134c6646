"""Remakes the pictures in docs/images from the real window.

xvfb-run -s '-screen 0 2560x1440x24' python -m tests.screenshots
"""

import os
import tempfile

os.environ["QT_SCALE_FACTOR"] = "1.5"

from PySide6.QtCore import QPoint, QSettings
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

from gdviz.core.experiment import Experiment
from gdviz.files.samples import first_points
from gdviz.ui.application import configure
from gdviz.ui.window import Window
from tests.support import ROOT
from tests.ui.driver import Driver

PICTURES = {
    # α, step, keys
    "window": (0.28, 12, ""),
    "diverging": (0.34, 8, "Ctrl+D"),
    "worked-step": (0.05, 2, "5 E G Q"),
    "derivation": (0.05, 2, "6 2 S"),
    "one-parameter": (0.34, 0, "0 Ctrl+D Right Right Right Right"),
    "surface": (0.28, 30, "3 H"),
}


def main():
    app = QApplication([])
    QSettings.setDefaultFormat(QSettings.Format.IniFormat)
    for name, (alpha, step, keys) in PICTURES.items():
        with tempfile.TemporaryDirectory() as folder:
            QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, folder)
            configure(app)
            user = Driver(Window(Experiment(first_points()).with_alpha(alpha), step))
            user.key(*keys.split())
            if name == "derivation":
                for _ in range(2):
                    user.click_button("Next line")
            user.hover(QPoint(1, 1))
            picture = user.window.grab().toImage().convertToFormat(QImage.Format.Format_RGB888)
            picture.save(str(ROOT / "docs" / "images" / f"{name}.png"), quality=0)
            user.window.close()


if __name__ == "__main__":
    main()
