"""Sets up the QApplication: its names, language, notation, font and theme."""

from functools import cache

from PySide6.QtCore import QLibraryInfo, QLocale, QSettings, Qt, QTranslator
from PySide6.QtGui import QFont, QFontDatabase, QFontInfo
from PySide6.QtWidgets import QApplication

from gdviz.text import languages, notation
from gdviz.text.notation import Notation
from gdviz.ui import theme
from gdviz.ui.overrides import guard_overrides

LEAST_POINT_SIZE = 10
# Left to itself, Qt may take a Japanese font, in which many characters have other shapes.
CHINESE_FONTS = {
    "zh_CN": (
        "Noto Sans CJK SC",
        "Source Han Sans SC",
        "Microsoft YaHei UI",
        "PingFang SC",
        "WenQuanYi Micro Hei",
    ),
    "zh_TW": (
        "Noto Sans CJK TC",
        "Source Han Sans TC",
        "Microsoft JhengHei UI",
        "PingFang TC",
        "WenQuanYi Micro Hei",
    ),
}
LATIN_FONTS = ("DejaVu Sans", "Segoe UI", "Noto Sans")
# Not translated, since it is shown where no translation could be read.
FONT_ADVICE = (
    "No Chinese font is installed, so gdviz stays in English. Install Noto Sans CJK (on Debian or Ubuntu: "
    "sudo apt-get install fonts-noto-cjk), then start gdviz again."
)

_wanted = languages.ENGLISH


def configure(app: QApplication) -> None:
    guard_overrides()
    app.setOrganizationName("gdviz")
    app.setApplicationName("gdviz")
    app.setDesktopFileName("gdviz")
    app.setStyle("Fusion")
    use_language(languages.current())


def recall_choices(app: QApplication) -> None:
    settings = QSettings()
    language = str(settings.value("language", ""))
    language = language if language in languages.NAMES else languages.matching(QLocale.system().uiLanguages())
    if language != _wanted:
        use_language(language)
    system = theme.DARK if app.styleHints().colorScheme() == Qt.ColorScheme.Dark else theme.LIGHT
    notation.use(Notation.WEIGHTS if settings.value("notation") == Notation.WEIGHTS.value else Notation.THETA)
    chosen = settings.value("theme")
    theme.apply(next((each for each in (theme.LIGHT, theme.DARK) if each.name == chosen), system))


def use_language(language: str) -> None:
    """For all that is built from now on, Qt's own dialogs too."""
    global _wanted
    _wanted = language
    language = language if language == languages.ENGLISH or has_chinese_font() else languages.ENGLISH
    languages.use(language)
    QApplication.removeTranslator(translator := _qt_translator())
    folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    if language != languages.ENGLISH and translator.load(f"qtbase_{language}", folder):
        QApplication.installTranslator(translator)
    _use_font()


def wanted_language() -> str:
    return _wanted


def _use_font() -> None:
    font = QFont(_system_font())
    font.setPointSizeF(max(font.pointSizeF(), LEAST_POINT_SIZE) * theme.type_scale())
    if chinese := CHINESE_FONTS.get(languages.current()):
        # A Chinese font sets signs such as ∂ and · a whole character wide, so another takes those.
        own = QFontInfo(font).family()
        has_chinese = QFontDatabase.WritingSystem.SimplifiedChinese in QFontDatabase.writingSystems(own)
        font.setFamilies([*LATIN_FONTS * has_chinese, *[own] * (not has_chinese), *chinese])
    QApplication.setFont(font)


def has_chinese_font() -> bool:
    systems = QFontDatabase.WritingSystem.SimplifiedChinese, QFontDatabase.WritingSystem.TraditionalChinese
    return any(QFontDatabase.families(system) for system in systems)


def font_advice() -> str:
    return FONT_ADVICE if _wanted != languages.current() else ""


@cache
def _system_font() -> QFont:
    return QApplication.font()


@cache
def _qt_translator() -> QTranslator:
    return QTranslator(QApplication.instance())
