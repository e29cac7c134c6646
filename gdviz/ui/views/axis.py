"""A plot's axis: pyqtgraph chooses and places the ticks, and this spells them."""

import math

import pyqtgraph as pg
from PySide6.QtCore import Qt
from PySide6.QtGui import QFontMetricsF, QPen

from gdviz.text import numbers
from gdviz.text.notation import SUPERSCRIPTS
from gdviz.ui import theme


class Axis(pg.AxisItem):
    def __init__(self, orientation: str) -> None:
        super().__init__(orientation, pen=QPen(Qt.PenStyle.NoPen), maxTickLength=0)
        self.whole_numbers = self.powers_of_ten = False
        self.least = -math.inf  # no tick stands below this
        self.ticks: list[tuple[float, str]] = []
        font = theme.sized_font(0.9)
        self._metrics = QFontMetricsF(font)
        self.setStyle(tickFont=font, maxTickLevel=0, autoExpandTextSpace=False, autoReduceTextSpace=False)
        self.setStyle(hideOverlappingLabels=24, tickAlpha=0)

    def span(self, low: float, high: float, pixels: float) -> None:
        """Choose round values, as many as there is room for."""
        self.setRange(low, high)
        for density in (1.5, 0.8, 0.4):
            self.setTickDensity(density)
            spacing = self.tickSpacing(low, high, pixels)[0][0]
            if self.whole_numbers or self.powers_of_ten:
                spacing = max(spacing, 1)
            values = [n * spacing for n in range(math.ceil(low / spacing), math.floor(high / spacing) + 1)]
            self.ticks = [
                (value, self._spell(value, spacing, max(-low, high)))
                for value in values
                if value >= self.least
            ]
            crowding = (self.widest_label() + 12) / (pixels * spacing / (high - low))
            if self.orientation == "left" or crowding < 1:
                break
        else:
            self.ticks = self.ticks[:: math.ceil(crowding)]
        self.setTicks([self.ticks])

    def widest_label(self) -> float:
        return max((self._metrics.horizontalAdvance(label) for _, label in self.ticks), default=0)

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
