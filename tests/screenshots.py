"""Remakes the pictures in docs/images from the real window.

xvfb-run -s '-screen 0 2560x1440x24' python -m tests.screenshots
"""

import os
import tempfile
from dataclasses import replace

os.environ["QT_SCALE_FACTOR"] = "1.5"

from PySide6.QtCore import QPoint
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from gdviz.core.experiment import Experiment, MethodSettings, Moment
from gdviz.files.lessons import built_in_lessons
from gdviz.files.samples import first_points
from gdviz.files.tables.source import sheet_of_text
from gdviz.locations import resource
from gdviz.ui.filing.preview import Preview
from gdviz.ui.window import Window
from tests.core.test_diagnosis import student
from tests.support import ROOT, gdviz
from tests.ui.driver import Driver
from tests.ui.setting_up import set_up

IMAGES = ROOT / "docs" / "images"
UNTIDY_TABLE = """Flats sold in spring

Street;Sold;Area;Price
Mill Lane;04.03.2024;48,5;182.000 €
Canal Row;19.03.2024;71;249.500 €
Park View;02.04.2024;n/a;310.000 €
High Street;23.04.2024;95,25;344.000 €
Orchard Way;14.05.2024;62;221.900 €
Total;;276,75;1.307.400 €
"""
FOUR_METHODS = tuple(
    MethodSettings(name, lane=n) for n, name in enumerate(("momentum", "batch", "adam", "hill-climb"))
)
EXAMPLE = Experiment(first_points())
PICTURES = {
    # the experiment, its step, and keys
    "window": (EXAMPLE.with_alpha(0.28), 12, ""),
    "diverging": (EXAMPLE.with_alpha(0.34), 8, "Ctrl+D"),
    "worked-step": (EXAMPLE.with_alpha(0.05), 2, "5 E G Q"),
    "derivation": (EXAMPLE.with_alpha(0.05), 2, "6 2 S"),
    "one-parameter": (EXAMPLE.with_model(intercept=False).with_alpha(0.34), 4, "Ctrl+D"),
    "surface": (EXAMPLE.with_alpha(0.28), 30, "3 H"),
    "race": (replace(EXAMPLE, methods=FOUR_METHODS), 150, "7 L"),
    "overfitting": (EXAMPLE.with_model(degree=8, scale=True), 200, "Shift+X B 9"),
    "check": (EXAMPLE.with_alpha(0.1), 0, "C"),
    "lesson": (EXAMPLE, 0, ""),
    "basins": (EXAMPLE.with_model(landscape="hills"), 37, "M"),
}


def main():
    app = QApplication([])
    for name, (experiment, step, keys) in PICTURES.items():
        with tempfile.TemporaryDirectory() as folder:
            set_up(app, folder)
            user = Driver(Window(Moment(experiment, step)))
            user.key(*keys.split())
            if name == "derivation":
                for _ in range(2):
                    user.click_button("Next line")
            if name == "lesson":
                user.stage.lessons.open(built_in_lessons()[3])
                user.stage.director.go_to(2)
                user.stage.director.predict(2)
                user.stage.director.solve()
            if name == "check":
                theta = student(
                    experiment.data.rows(), (0, 0), 0.1, 12, {"gradient-doubled", "sequential-update"}
                )
                user.type_into("checkSteps", 12)
                user.type_into("checkAnswer", "[{:.6f} {:.6f}]".format(*theta))
            user.hover(QPoint(1, 1))
            while user.cost_plot.catch_up_on_jobs():
                QApplication.processEvents()
            user.wait_for_formulas()
            QTest.qWait(500)
            save(user.window, name)
            user.window.close_unasked()
    picture_of_the_preview()
    film = ["export", resource("samples", "first-points.csv"), "--alpha", 0.28, "-o", IMAGES / "descent.gif"]
    gdviz(*film, check=True, env=os.environ | {"QT_SCALE_FACTOR": "1"})


def picture_of_the_preview():
    sheet = sheet_of_text(UNTIDY_TABLE)
    preview = Preview(None, "flats.csv", sheet, lambda *_: sheet)
    preview.resize(760, 340)
    save(preview, "preview")


def save(widget, name):
    picture = widget.grab().toImage().convertToFormat(QImage.Format.Format_RGB888)
    picture.save(str(IMAGES / f"{name}.png"), quality=0)


if __name__ == "__main__":
    main()
