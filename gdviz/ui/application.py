"""Sets up the QApplication: its names, language, notation, font and theme."""

from PySide6.QtCore import QCoreApplication, QSettings, Qt
from PySide6.QtWidgets import QApplication

from gdviz.text import notation
from gdviz.text.notation import Notation
from gdviz.text.translation import use_translator
from gdviz.ui import theme

LEAST_POINT_SIZE = 10


def configure(app: QApplication) -> None:
    app.setOrganizationName("gdviz")
    app.setApplicationName("gdviz")
    use_translator(QCoreApplication.translate)
    app.setStyle("Fusion")
    font = app.font()
    font.setPointSizeF(max(font.pointSizeF(), LEAST_POINT_SIZE))
    app.setFont(font)


def recall_choices(app: QApplication) -> None:
    system = theme.DARK if app.styleHints().colorScheme() == Qt.ColorScheme.Dark else theme.LIGHT
    notation.use(
        Notation.WEIGHTS if QSettings().value("notation") == Notation.WEIGHTS.value else Notation.THETA
    )
    chosen = QSettings().value("theme")
    theme.apply(next((each for each in (theme.LIGHT, theme.DARK) if each.name == chosen), system))
