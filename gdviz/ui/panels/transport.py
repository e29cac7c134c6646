"""The bar above the plots: Play and its neighbours, the timeline, the step and the speed."""

import math

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QMenu, QWidget

from gdviz.core.run import MAX_STEPS
from gdviz.text import numbers
from gdviz.text.parsing import parse_steps
from gdviz.text.translation import translate
from gdviz.ui import theme
from gdviz.ui.actions import Actions, play_labels
from gdviz.ui.panels.rate import RateField
from gdviz.ui.playback import Playback
from gdviz.ui.scene import Scene
from gdviz.ui.theme import GAP, PAD, TIGHT
from gdviz.ui.widgets.buttons import button, menu_button, worded_button
from gdviz.ui.widgets.cards import show_those_that_fit
from gdviz.ui.widgets.field import Field
from gdviz.ui.widgets.labels import text_label
from gdviz.ui.widgets.slider import Slider

SPEEDS = (*(lead * 10**power for power in range(5) for lead in (1, 2, 5)), 100_000)
# The timeline is nearly even over this many steps, and logarithmic after them.
EVEN_STEPS = 3
LEAST_TIMELINE_LINES = 6


class Timeline(Slider):
    """Early steps get the most room, since they do the most."""

    def __init__(self, playback: Playback) -> None:
        super().__init__(translate("Transport", "Timeline"))
        self.setObjectName("timeline")
        self.setMinimumWidth(theme.lines(LEAST_TIMELINE_LINES))
        self._playback, self.last, self._secret = playback, 1, False
        self._reached = playback.run.task, 0
        self.dragged.connect(self._scrub)
        self.nudged.connect(self._nudge)

    def share_of(self, step: float) -> float:
        return math.log1p(step / EVEN_STEPS) / math.log1p(self.last / EVEN_STEPS)

    def refresh(self) -> None:
        playback = self._playback
        # Steps taken past the end stay within reach until the run changes or restarts.
        task, furthest = self._reached
        same = task is playback.run.task and (playback.step or self.isSliderDown())
        furthest = max(playback.step, furthest if same else 0)
        self._reached = playback.run.task, furthest
        if (last := max(playback.end, furthest, 1)) != self.last or playback.secret != self._secret:
            self.last, self._secret = last, playback.secret
            self.update()
        self.setEnabled(playback.last_step > 0)
        self.stand_at(self.share_of(playback.position))

    def _scrub(self, share: float) -> None:
        self._playback.go_to(round(EVEN_STEPS * math.expm1(share * math.log1p(self.last / EVEN_STEPS))))

    def _nudge(self, steps: int) -> None:
        self._playback.go_to(self._playback.step + steps)

    def paint_track(self, painter: QPainter) -> None:
        colours = theme.current()
        self.paint_span(painter, 0, 1, colours.border)
        if self.isEnabled():
            self.paint_span(painter, 0, self.share, colours.accent)

    def paint_captions(self, painter: QPainter) -> None:
        if not self.isEnabled():
            return
        right = math.inf
        powers = [10**power for power in range(len(str(self.last)))]
        for step in (0,) if self._playback.secret else (self.last, *reversed(powers), 0):
            text, share = numbers.count(step), self.share_of(step)
            half = self.width_of(text) / 2
            centre = min(self.x_of(share), self.width() - half)
            if centre + half + PAD < right and 2 * half <= self.width():
                self.paint_caption(painter, share, text)
                right = centre - half


class Transport(QWidget):
    def __init__(self, scene: Scene, actions: Actions, files: bool) -> None:
        super().__init__()
        self._document, playback = scene.document, scene.playback
        self._playback, self._timeline = playback, Timeline(playback)
        self._step = Field(translate("Transport", "Step number"), self._go_to_typed)
        self._step.setObjectName("stepReadout")
        self._step.setToolTip(translate("Transport", "Type a step to go there"))
        self._step.setFixedWidth(
            self._step.fontMetrics().horizontalAdvance(numbers.count(MAX_STEPS)) + 2 * PAD
        )
        self._step.refused.connect(scene.document.refused)

        self._speed = QComboBox()
        self._speed.setObjectName("speedChoice")
        self._speed.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._speed.setAccessibleName(translate("Transport", "Speed"))
        self._speed.setToolTip(translate("Transport", "Steps a second (slower: [, faster: ])"))
        self._speed.addItem(translate("Transport", "Auto"))
        for speed in SPEEDS:
            self._speed.addItem(
                translate("Transport", "{count} / s").format(count=numbers.count(speed)), speed
            )
        self._speed.setMaxVisibleItems(self._speed.count())
        self._speed.setCurrentIndex(max(self._speed.findData(playback.speed), 0))
        self._speed.currentIndexChanged.connect(self._set_speed)

        play = worded_button(actions.play, "primary")
        play.setFont(theme.sized_font(bold=True))
        play.setFixedWidth(
            max(play.fontMetrics().horizontalAdvance(text) for text in play_labels().values()) + 52
        )

        self._rate: tuple[QWidget, ...] = ()
        if theme.presenting():
            field = RateField(scene.document, playback)
            field.setObjectName("presentedAlphaField")
            field.setFixedWidth(self._step.width())
            self._rate = text_label("α", muted=True), field
        samples = worded_button(actions.samples.menuAction())
        samples.setMenu(actions.samples)
        # Qt misses that the mouse has left it while its menu was open.
        actions.samples.aboutToHide.connect(
            lambda: samples.setAttribute(Qt.WidgetAttribute.WA_UnderMouse, False)
        )

        self._dispensable: list[QWidget] = [
            worded_button(each) for each in (actions.open, actions.clear) if files
        ]
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(TIGHT)
        groups = (
            (self._dispensable[0], samples, self._dispensable[1]) if files else (),
            (
                button(actions.restart),
                button(actions.back),
                play,
                button(actions.step),
                button(actions.to_end),
            ),
            (self._timeline,),
            (text_label(translate("Transport", "Step"), muted=True), self._step),
            self._rate,
            (speed_label := text_label(translate("Transport", "Speed"), muted=True), self._speed),
        )
        speed_label.setBuddy(self._speed)
        if theme.presenting():
            self._dispensable += speed_label, self._speed
        for group in filter(None, groups):
            if row.count():
                row.addSpacing(GAP + TIGHT)
            for widget in group:
                row.addWidget(widget)
        self.menus = QMenu(self) if theme.presenting() else None  # in place of the menu bar
        if self.menus is not None:
            row.addWidget(menu_button(translate("Transport", "&Menu"), self.menus))
        playback.changed.connect(self._refresh)
        self._refresh()

    def _spare(self) -> dict[QWidget, int]:
        """In a narrow window these are left to the menus."""
        return {part: part.sizeHint().width() + TIGHT for part in self._dispensable}

    def minimumSizeHint(self) -> QSize:
        spare = sum(width for part, width in self._spare().items() if not part.isHidden())
        return super().minimumSizeHint() - QSize(spare, 0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        show_those_that_fit(self, self._spare())

    def show_rate(self, shown: bool) -> None:
        """For when a presentation has no other place for α."""
        for part in self._rate:
            part.setVisible(shown)

    def change_speed(self, by: int) -> None:
        """From Auto, go to the fixed speed next to the one in effect."""
        now = self._playback.speed_now
        faster = [speed for speed in SPEEDS if speed > now]
        slower = [speed for speed in SPEEDS if speed < now]
        speed = min(faster, default=SPEEDS[-1]) if by > 0 else max(slower, default=SPEEDS[0])
        self._speed.setCurrentIndex(self._speed.findData(speed))

    def _set_speed(self) -> None:
        self._playback.speed = self._speed.currentData()

    def _go_to_typed(self, text: str) -> None:
        self._playback.go_to(parse_steps(text))
        self._document.corrected.emit()

    def _refresh(self) -> None:
        self._timeline.refresh()
        self._step.show_value(numbers.count(self._playback.step))
