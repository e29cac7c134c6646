"""J by step."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QMouseEvent, QPainter

from gdviz.core.frames import BLANK_DATA_FRAME
from gdviz.core.paths import EVERY_STEP_UNTIL, FINE_LEADS, cost_curve, curve_frame, drawn_steps, round_up
from gdviz.text.translation import translate
from gdviz.ui import theme
from gdviz.ui.scene import Option, Scene
from gdviz.ui.views import ink
from gdviz.ui.views.plot import Plot

FIRST_SPAN = 10


class CurveView(Plot):
    zoomable = False
    right_margin = 40

    def __init__(self, scene: Scene) -> None:
        super().__init__(scene, BLANK_DATA_FRAME)
        self.setObjectName("curveView")
        self.setAccessibleName(translate("CurveView", "Cost by step"))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.x_axis.whole_numbers = True
        self._span, self._scrubbing = FIRST_SPAN, False
        self._framed_for: object = None

    @property
    def logarithmic(self) -> bool:
        return Option.LOG_CURVE in self.options

    def catch_up(self) -> None:
        self._reframe()

    def refresh(self) -> None:
        still = self.document.gesture is None and not self._scrubbing
        if still or self.logarithmic != self.y_axis.powers_of_ten:
            self._reframe()
        super().refresh()

    def _reframe(self) -> None:
        """The axes move in round jumps, and so stand still during most of a run."""
        playback, force = self.playback, self.logarithmic != self.y_axis.powers_of_ten
        self.y_axis.powers_of_ten = self.logarithmic
        span = round_up(max(playback.step, FIRST_SPAN))
        if playback.step <= playback.end < span:
            span = round_up(max(playback.end, FIRST_SPAN), FINE_LEADS)
        self._span = round(span)
        # Not the run itself, which would keep all of its steps alive.
        subject = playback.run.objective, self._span, playback.look_ahead(self._span)
        if force or subject != self._framed_for:
            self._framed_for = subject
            frame = curve_frame(playback.run, self._span, playback.end, self.logarithmic)
            if force or frame != self.canvas.frame:
                self.set_frame(frame)

    def pressed(self, event: QMouseEvent) -> bool:
        self._scrubbing = event.button() == Qt.MouseButton.LeftButton
        if self._scrubbing:
            self.dragged(event.position())
        return self._scrubbing

    def dragged(self, spot: QPointF) -> None:
        self.playback.go_to(min(round(self.canvas.value_at(spot)[0]), self._span))

    def released(self) -> None:
        self._scrubbing = False
        self.refresh()

    def axis_titles(self) -> tuple[str, str]:
        return "", "J − min J" if self.logarithmic else "J"

    def paint_moving(self, painter: QPainter) -> None:
        colours, canvas, playback = theme.current(), self.canvas, self.playback
        run = playback.run
        if not run.experiment.data.m:
            return
        if playback.previewing:
            ahead = cost_curve(run, drawn_steps(playback.look_ahead(self._span)), self.logarithmic)
            ink.path(painter, canvas, ahead, ink.preview())
        curve = cost_curve(run, drawn_steps(playback.step), self.logarithmic)
        exits = ink.path(painter, canvas, curve, ink.pen(colours.run, ink.PATH_WIDTH))
        if self._span <= EVERY_STEP_UNTIL // 3:
            ink.step_dots(painter, canvas, curve, colours.run)
        ink.exit_marks(painter, exits, colours.run)
        if (spot := canvas.spot(curve[-1])) is not None:
            ink.current_mark(painter, spot, 4.5)
