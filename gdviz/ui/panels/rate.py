"""The learning rate α: a field, a logarithmic slider with the stable limit on it, and Auto."""

import math

from PySide6.QtCore import QRectF
from PySide6.QtGui import QAction, QColor, QPainter

from gdviz.core.dataset import LARGEST_VALUE
from gdviz.core.rounding import to_significant
from gdviz.text import numbers
from gdviz.text.edits import Edit
from gdviz.text.parsing import parse_alpha
from gdviz.text.translation import translate
from gdviz.ui import theme
from gdviz.ui.document import Document, Gesture
from gdviz.ui.playback import Playback
from gdviz.ui.widgets.buttons import button
from gdviz.ui.widgets.cards import Card
from gdviz.ui.widgets.field import Field
from gdviz.ui.widgets.slider import TRACK_Y, Slider

DECADES = 3.0
# Where the limit is put on the track, and how far it may wander before it is put there again.
LIMIT_SHARE, LIMIT_LEEWAY = 0.8, 0.1
NUDGE = 10**0.05


class RateSlider(Slider):
    def __init__(self) -> None:
        super().__init__(translate("Rate", "Learning rate α"))
        self.setObjectName("alphaSlider")
        self.limit: float | None = None
        self._lowest = -DECADES

    def share_of(self, alpha: float) -> float:
        return (math.log10(alpha) - self._lowest) / DECADES

    def alpha_at(self, share: float) -> float:
        return float(10 ** (self._lowest + share * DECADES))

    def show_rate(self, alpha: float, limit: float | None, auto: float, hold_scale: bool) -> None:
        landmark = limit or 8 * auto
        if not hold_scale and abs(self.share_of(landmark) - LIMIT_SHARE) > LIMIT_LEEWAY:
            self._lowest = math.log10(landmark) - LIMIT_SHARE * DECADES
            self.update()
        if (limit and numbers.limit(limit)) != (self.limit and numbers.limit(self.limit)):
            self.update()
        self.limit = limit
        self.stand_at(self.share_of(alpha))
        self.setAccessibleDescription(numbers.exact(alpha))

    def paint_track(self, painter: QPainter) -> None:
        colours = theme.current()
        self.paint_span(painter, 0, 1, colours.border)
        if self.limit is None:
            self.paint_span(painter, 0, self.share, colours.accent)
            return
        mark = min(max(self.share_of(self.limit), 0), 1)
        self.paint_span(painter, 0, min(self.share, mark), colours.accent)
        self.paint_span(painter, mark, 1, colours.danger)
        painter.fillRect(QRectF(round(self.x_of(mark)) - 1, TRACK_Y - 8, 2, 16), QColor(colours.danger))

    def paint_captions(self, painter: QPainter) -> None:
        if self.limit is not None:
            caption = translate("Rate", "stable below {limit}").format(limit=numbers.limit(self.limit))
            self.paint_caption(painter, self.share_of(self.limit), caption)


class RateField(Field):
    def __init__(self, document: Document, playback: Playback) -> None:
        super().__init__(translate("Rate", "Learning rate α"), self._set_typed)
        self._document, self._playback = document, playback
        self.setToolTip(translate("Rate", "Type any positive rate, such as 0.01 or 1e-12"))
        self.refused.connect(document.refused)
        document.changed.connect(self._refresh)
        self._refresh()

    def set_alpha(self, alpha: float | None) -> None:
        self._document.edit(Edit.CHANGE_ALPHA, self._document.experiment.with_alpha(alpha))

    def _set_typed(self, text: str) -> None:
        self.set_alpha(parse_alpha(text))

    def _refresh(self) -> None:
        self.show_value(numbers.exact(self._playback.run.alpha))


class RatePanel(Card):
    def __init__(self, document: Document, playback: Playback, auto: QAction) -> None:
        super().__init__(translate("Rate", "Learning rate α"))
        self._document, self._playback, self._auto = document, playback, auto
        self._gesture: Gesture | None = None
        self._field = RateField(document, playback)
        self._field.setObjectName("alphaField")
        self._field.setFont(theme.far_font(1.2))
        self._slider = RateSlider()
        self._slider.sliderPressed.connect(self._grab)
        self._slider.dragged.connect(self._drag)
        self._slider.sliderReleased.connect(self._let_go)
        self._slider.nudged.connect(self._nudge)
        self.header.addWidget(button(auto, "chip"))
        self.body.addWidget(self._field)
        self.body.addWidget(self._slider)
        document.changed.connect(self._refresh)
        document.gesture_ended.connect(self._refresh)
        playback.secrecy_changed.connect(self._refresh)
        self._refresh()

    def set_auto(self, auto: bool) -> None:
        self._field.set_alpha(None if auto else self._playback.run.alpha)

    def _nudge(self, notches: int) -> None:
        self._field.set_alpha(_two_digits(self._playback.run.alpha * NUDGE**notches))

    def _grab(self) -> None:
        self._gesture = self._document.begin(Edit.CHANGE_ALPHA)

    def _drag(self, share: float) -> None:
        if self._gesture is not None:
            self._gesture.update(
                self._document.experiment.with_alpha(_two_digits(self._slider.alpha_at(share)))
            )

    def _let_go(self) -> None:
        if self._gesture is not None:
            self._gesture.end()

    def _refresh(self) -> None:
        run = self._playback.run
        limit = None if self._playback.secret else run.alpha_max
        self._slider.show_rate(
            run.alpha, limit, run.auto_alpha, hold_scale=self._document.gesture is not None
        )
        self._auto.setChecked(run.experiment.method.alpha is None)


def _two_digits(alpha: float) -> float:
    return min(to_significant(alpha), LARGEST_VALUE)
