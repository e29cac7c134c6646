"""The colours and spacing of the whole window, light and dark."""

from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from functools import lru_cache
from string import Template

from PySide6.QtGui import QColor, QFont, QFontInfo, QPalette
from PySide6.QtWidgets import QApplication

from gdviz.core.lane import Lane
from gdviz.locations import resource

# The one spacing scale.
TIGHT, GAP, PAD = 4, 8, 12


@dataclass(frozen=True, eq=False)
class Theme:
    """Blue and orange, and no meaning carried by red against green, for colour-blind readers."""

    name: str
    window: str
    card: str
    border: str
    grid: str
    hover: str
    text: str
    muted: str
    faint: str
    accent: str
    on_accent: str
    accent_wash: str
    run: str
    pins: tuple[str, ...]  # the first is also a student's wrong path, so it is not green
    over: str  # the line is above a point
    under: str
    glow: str
    floor: str
    rim: str
    good: str
    warning: str
    danger: str

    @property
    def lanes(self) -> tuple[str, ...]:
        return self.run, *self.pins


LIGHT = Theme(
    name="light",
    window="#f1f3f7",
    card="#ffffff",
    border="#d9dee7",
    grid="#eceff4",
    hover="#e4e8ef",
    text="#1b2330",
    muted="#5c6779",
    faint="#aab2c0",
    accent="#1f6bd0",
    on_accent="#ffffff",
    accent_wash="#e1edfc",
    run="#e25a0c",
    pins=("#b03a9c", "#00896c", "#8a6d00", "#26328c", "#70757d"),
    over="#b03a9c",
    under="#00896c",
    glow="#ffc61a",
    floor="#6ea6e2",
    rim="#f6f9fe",
    good="#0a7d66",
    warning="#996400",
    danger="#c42b45",
)
DARK = Theme(
    name="dark",
    window="#12161d",
    card="#1b212b",
    border="#313a48",
    grid="#252c38",
    hover="#2b3442",
    text="#e7ebf2",
    muted="#9aa6b8",
    faint="#576274",
    accent="#6aaaf8",
    on_accent="#0d1826",
    accent_wash="#223753",
    run="#ff9a47",
    pins=("#e98ad8", "#3fcfa6", "#e9dc5c", "#c3cbff", "#9c9690"),
    over="#e98ad8",
    under="#3fcfa6",
    glow="#ffd84d",
    floor="#4a8fdc",
    rim="#171e29",
    good="#45cbad",
    warning="#e8b64a",
    danger="#ff7b8e",
)

PRESENTED_TYPE, PRESENTED_INK = 1.5, 1.7
LEAST_PRESENTED_WORDS = 1.25

_current, _presenting, _largest_type = LIGHT, False, PRESENTED_TYPE


def presenting() -> bool:
    return _presenting


def present(wanted: bool) -> None:
    global _presenting
    _presenting = wanted


def limit_type(scale: float) -> None:
    global _largest_type
    _largest_type = min(scale, PRESENTED_TYPE)


def type_scale() -> float:
    return _largest_type if _presenting else 1


def ink_scale() -> float:
    return PRESENTED_INK if _presenting else 1


def current() -> Theme:
    return _current


def look() -> Hashable:
    """Changes whenever a mark would be painted differently."""
    return _current, _presenting, _largest_type


@contextmanager
def painting_in(theme: Theme) -> Iterator[None]:
    """For plots that are painted within the block, and not for the window."""
    global _current
    before, _current = _current, theme
    try:
        yield
    finally:
        _current = before


def lane_colour(lane: Lane) -> str:
    return _current.lanes[lane.run.settings.lane]


@lru_cache(maxsize=256)
def tint(colour: str, opacity: float) -> QColor:
    """It is shared, so it must be copied to be changed."""
    tinted = QColor(colour)
    tinted.setAlphaF(opacity)
    return tinted


def lines(count: float) -> int:
    """A length in lines of text, whatever room the font leaves between its own."""
    return round(count * 1.15 * QFontInfo(QApplication.font()).pixelSize())


def sized_font(scale: float = 1.0, bold: bool = False) -> QFont:
    font = QApplication.font()
    font.setPointSizeF(font.pointSizeF() * scale)
    font.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    font.setFeature(QFont.Tag("tnum"), 1)
    return font


def far_font(scale: float = 1.0, bold: bool = False) -> QFont:
    """For what a class must read, even on a screen that has no room to enlarge the rest."""
    further = max(LEAST_PRESENTED_WORDS / type_scale(), 1) if _presenting else 1
    return sized_font(scale * further, bold)


def apply(theme: Theme) -> None:
    global _current
    _current = theme
    role = QPalette.ColorRole
    palette = QPalette(QColor(theme.card), QColor(theme.window))
    for colour, roles in (
        (theme.text, (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)),
        (theme.card, (role.Base, role.Button, role.ToolTipBase)),
        (theme.accent, (role.Highlight, role.Accent, role.Link)),
        (theme.on_accent, (role.HighlightedText,)),
        (theme.muted, (role.PlaceholderText,)),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(theme.faint))
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    # Qt replaces one style sheet by another four times as slowly as it sets a first one.
    app.setStyleSheet("")
    app.setPalette(palette)
    sheet = Template(resource("style.qss").read_text())
    app.setStyleSheet(sheet.substitute(asdict(theme), icons=resource("icons").as_posix()))
