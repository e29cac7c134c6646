"""A plot's axis: pyqtgraph chooses the spacing of its ticks, and this spells them."""

import math
from functools import cache

import pyqtgraph as pg
from PySide6.QtGui import QFontMetrics

from gdviz.text import numbers
from gdviz.text.notation import SUPERSCRIPTS
from gdviz.ui import theme
from gdviz.ui.widgets.labels import text_widths


@cache
def _chooser(density: float) -> pg.AxisItem:
    """It is never painted, which would take as long as all the rest of a plot."""
    chooser = pg.AxisItem("bottom")
    chooser.setTickDensity(density)
    return chooser


class Axis:
    def __init__(self, upright: bool) -> None:
        self._upright, self.whole_numbers, self.powers_of_ten = upright, False, False
        self.least = -math.inf  # no tick stands below this
        self.ticks: list[tuple[float, str]] = []
        self.font = theme.far_font(0.9)
        self._width_of, self._line = text_widths(self.font), QFontMetrics(self.font).ascent()

    def span(self, low: float, high: float, pixels: float) -> None:
        """Choose round values, as many as there is room for."""
        for density in (1.5, 0.8, 0.4):
            spacing = _chooser(density).tickSpacing(low, high, pixels)[0][0]
            if self.whole_numbers or self.powers_of_ten:
                spacing = max(spacing, 1)
            values = [n * spacing for n in range(math.ceil(low / spacing), math.floor(high / spacing) + 1)]
            self.ticks = [
                (value, self._spell(value, spacing, max(-low, high)))
                for value in values
                if value >= self.least
            ]
            room = self._line if self._upright else self.widest_label() + 12
            if (crowding := room / (pixels * spacing / (high - low))) < 1:
                break
        else:
            self.ticks = self.ticks[:: math.ceil(crowding)]

    def widest_label(self) -> int:
        return max((self._width_of(label) for _, label in self.ticks), default=0)

    def _spell(self, value: float, spacing: float, largest: float) -> str:
        if self.powers_of_ten:
            return "10" + str(round(value)).translate(SUPERSCRIPTS)
        last_digit = math.floor(math.log10(spacing) + 1e-9)
        if 1e-3 <= largest < 1e7 or self.whole_numbers:
            # No separator below 10,000, where the values may be years.
            separator = "," if largest >= 1e4 or self.whole_numbers else ""
            return numbers.tidy(f"{value:{separator}.{max(-last_digit, 0)}f}")
        digits = math.floor(math.log10(largest)) - last_digit + 1
        return numbers.tidy(f"{value:.{max(digits - 1, 0)}e}") if value else "0"
