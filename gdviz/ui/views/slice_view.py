"""J against one parameter, the tangent at the current θ, and the step that its slope gives."""

import math
from typing import Self

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QLineF, QPointF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from gdviz.core import rules
from gdviz.core.arrays import Array
from gdviz.core.frames import Frame
from gdviz.core.objectives import embedded
from gdviz.core.paths import EVERY_STEP_UNTIL, drawn_steps
from gdviz.core.planes import best_known
from gdviz.core.slices import Slice, hops, slice_frame
from gdviz.text import notation, numbers
from gdviz.text.symbols import OF_SLOPE, OF_STEP, Symbol
from gdviz.text.translation import translate
from gdviz.ui import theme
from gdviz.ui.actions import Actions
from gdviz.ui.latest import Latest
from gdviz.ui.scene import Scene
from gdviz.ui.views import glyphs, ink, legend, lettering, race_marks
from gdviz.ui.views.theta_plot import ThetaPlot
from gdviz.ui.widgets.buttons import chips
from gdviz.ui.widgets.tabs import essential

TANGENT_PIXELS = 95
LANE_PIXELS = 11


class SliceView(ThetaPlot):
    def __init__(self, scene: Scene) -> None:
        super().__init__(scene)
        self.setAccessibleName(translate("SliceView", "The cost along one parameter"))
        self._along = 1
        self._curve = Latest[Array]()

    def controls(self, commands: Actions) -> list[QWidget]:
        commands.along.triggered.connect(lambda action: self.choose(action.data()))
        self.choose(commands.along.checkedAction().data())
        return [*essential(*chips(*commands.along.actions())), *chips(commands.fit_cost)]

    def choose(self, along: int) -> None:
        """The first or the second of the two parameters on show."""
        self._along = along
        self.fit()

    def take_after(self, other: Self) -> None:
        self.choose(other._along)
        super().take_after(other)

    def fall_asleep(self) -> None:
        super().fall_asleep()
        self._curve.forget()

    @property
    def _index(self) -> int:
        return self.options.axes(len(self.playback.run.start))[self._along]

    @property
    def name(self) -> str:
        return notation.names(self.playback.run.experiment.parameters)[self._index]

    def fit(self) -> None:
        self.y_axis.least = -math.inf if self.playback.run.minimum is None else 0
        super().fit()

    @property
    def whole_cost(self) -> bool:
        return len(self.playback.run.start) == 1

    @property
    def slice(self) -> Slice:
        return Slice(self.playback.run.objective, self.playback.verdict.theta, self._index)

    def own_frame(self) -> Frame:
        return slice_frame(self.playback.run, self.start, self.playback.verdict.theta, self._index)

    def well_framed(self) -> bool:
        """The start and the minimum show, as far as a fresh frame would show them."""
        thetas = np.array([self.start, best_known(self.playback.run)])
        return bool((self.in_view(thetas) | ~self.own_frame().holds(self._places(thetas))).all())

    def in_view(self, thetas: Array) -> NDArray[np.bool_]:
        return self.canvas.frame.holds(self._places(thetas))

    def _places(self, thetas: Array) -> Array:
        return np.column_stack([thetas[:, self._index], self.playback.run.objective.value(thetas)])

    def theta_at(self, spot: QPointF, probing: bool) -> Array:
        others = self.playback.verdict.theta if probing else self.start
        return embedded(self.canvas.round_value_at(spot)[:1], [self._index], others)

    def axis_titles(self) -> tuple[str, str]:
        return self.title_of(self._index), "J"

    def paint_moving(self, painter: QPainter) -> None:
        colours, canvas, playback, cut = theme.current(), self.canvas, self.playback, self.slice
        if not playback.run.experiment.has_cost:
            self.paint_notice(painter, translate("SliceView", "The curve of J appears with the first point"))
            return
        subject = playback.run.task, playback.lane.step, self._index, canvas.frame
        curve = self._curve.of(subject, lambda: cut.curve(canvas.frame))
        if self.spotlight.symbol is Symbol.COST:
            ink.path(painter, canvas, curve, ink.glow())
        ink.path(painter, canvas, curve, ink.path_pen(colours.accent))
        if self.whole_cost:
            self._paint_hops(painter)
        if not playback.secret:
            self._paint_step(painter, cut)
        self._paint_tangent(painter, cut)
        here, following = cut.points(cut.here, cut.here + self.next_move)
        glide = playback.glide_of(playback.lane)
        with np.errstate(all="ignore"):
            place = here + glide * (following - here) if glide else here
        if glide and (touching := canvas.spot(here)) is not None:
            glyphs.disc(painter, touching, 4, colours.over, colours.card)
        if (spot := canvas.spot(place)) is not None:
            self.paint_current(painter, spot)
        else:
            side = canvas.pixel(canvas.frame.edge_towards(np.array((cut.here, canvas.frame.bottom))))
            self.paint_out_of_view(painter, QPointF(side.x(), canvas.area.bottom() - 5 * LANE_PIXELS))
        if cut.lowest is not None and (lowest := canvas.spot(cut.points(cut.lowest)[0])) is not None:
            glyphs.cross(painter, lowest)
        if playback.racing:
            self._paint_numbers(painter, spot)
        # In a low plot the first rows give way to the curve.
        rows = self.legend_rows()[-max(int(canvas.area.height()) // theme.lines(3.2), 1) :]
        # Hops that have left the view did so at the top, where the rows would cover them.
        if spot is not None or not self.whole_cost:
            legend.paint(painter, rows, canvas.area, (0, -1), like="−0.000000")
        self.paint_probe(painter)

    @property
    def next_move(self) -> float:
        return float(self.playback.lane.next_move()[self._index])

    def legend_rows(self) -> list[legend.Row]:
        colours, run, theta = theme.current(), self.playback.run, self.playback.verdict.theta
        parameters = run.experiment.parameters
        slope = translate("SliceView", "slope {derivative} = {value}").format(
            derivative=notation.derivative(parameters[self._index], parameters),
            value=numbers.reading(self.slice.slope),
        )
        step = (
            translate("SliceView", "step −α·slope = {value}")
            if run.follows_gradient
            else translate("SliceView", "step = {value}")
        )
        rows = [
            legend.Row(ink.pen(colours.over, 2), slope),
            legend.Row(
                ink.pen(colours.text, 2.2),
                step.format(value="?" if self.playback.secret else numbers.reading(self.next_move)),
            ),
        ]
        if len(theta) == 2:
            other = 1 - self._index
            held = translate("SliceView", "held: {name} = {value}")
            held = held.format(name=notation.names(parameters)[other], value=numbers.reading(theta[other]))
        else:
            held = translate("SliceView", "the others held as they are")
        return rows if self.whole_cost else [legend.Row(ink.pen(colours.accent, 2.2), held), *rows]

    def explanation(self) -> str:
        """Only of a step that follows this slope."""
        slope = self.slice.slope
        if slope and self.playback.verdict.converged and abs(self.next_move) < self.canvas.per_pixel[0]:
            text = translate("SliceView", "almost no slope, so {name} barely moves")
        elif slope > 0:
            text = translate("SliceView", "positive slope, so {name} falls")
        elif slope < 0:
            text = translate("SliceView", "negative slope, so {name} grows")
        else:
            text = translate("SliceView", "no slope, so {name} stays")
        return text.format(name=self.name) if self.playback.run.method.rule is rules.batch else ""

    def _paint_hops(self, painter: QPainter) -> None:
        canvas, playback = self.canvas, self.playback
        if playback.previewing:
            self.trails[None].path(painter, canvas, hops(playback.run, playback.steps_ahead()), ink.preview())
        for lane in race_marks.longest_first(self.playback.lanes):
            path, colour = hops(lane.run, drawn_steps(lane.step)), theme.lane_colour(lane)
            exits = self.trails[lane.run.settings.lane].path(painter, canvas, path, ink.path_pen(colour))
            ink.step_dots(painter, canvas, path[: EVERY_STEP_UNTIL + 1], colour)
            glyphs.exit_marks(painter, exits, colour)
        if (start := canvas.spot(self._places(self.start[None])[0])) is not None:
            self.paint_start(painter, start)

    def _paint_numbers(self, painter: QPainter, current: QPointF | None) -> None:
        """A pinned run is at its own value of this parameter and its own J, or at the nearest edge."""
        (own, *pinned), frame = self.playback.lanes, self.canvas.frame
        edge = LANE_PIXELS / 2 * theme.ink_scale() * self.canvas.per_pixel
        spots = {own: current}
        for lane in pinned:
            place = np.nan_to_num((lane.verdict.theta[self._index], lane.verdict.cost))
            spots[lane] = self.canvas.pixel(place.clip(frame.low + edge, frame.high - edge))
        race_marks.paint_numbers(painter, self.canvas.area, self.playback.lanes, spots)

    @np.errstate(all="ignore")
    def _paint_tangent(self, painter: QPainter, cut: Slice) -> None:
        across, up = self.canvas.per_pixel
        ends = cut.tangent(TANGENT_PIXELS / np.hypot(1 / across, cut.slope / up))
        if self.spotlight.symbol in OF_SLOPE:
            ink.path(painter, self.canvas, ends, ink.glow())
        ink.path(painter, self.canvas, ends, ink.pen(theme.current().over, 2))

    @np.errstate(all="ignore")
    def _paint_step(self, painter: QPainter, cut: Slice) -> None:
        """The arrow along the axis, true to scale, after the trail of the earlier steps."""
        colours, canvas = theme.current(), self.canvas
        lane = canvas.frame.bottom + LANE_PIXELS * canvas.per_pixel[1]
        tail, tip = np.array([(cut.here, lane), (cut.here + self.next_move, lane)])
        if (origin := canvas.spot(tail)) is None or not math.isfinite(tip[0]):
            return
        earlier = self.playback.lane.path()[:, self._index]
        trail = np.column_stack([earlier, np.full_like(earlier, lane)])
        ink.path(painter, canvas, trail[[earlier.argmin(), earlier.argmax()]], ink.preview())
        ink.step_dots(painter, canvas, trail[: EVERY_STEP_UNTIL + 1], colours.run)
        for value, height in cut.points(tail[0], tip[0]).tolist():
            if (spot := canvas.spot(np.array((value, min(height, canvas.frame.top))))) is not None:
                painter.setPen(ink.pen(colours.muted, 1, (3, 3)))
                painter.drawLine(QLineF(spot, QPointF(spot.x(), origin.y())))
        glyphs.arrow(painter, canvas, tail, tip, colours.text, self.spotlight.symbol in OF_STEP)

        # The words go where the dots are not: ahead of the arrow, or else above it.
        ahead = canvas.pixel(tip.clip(canvas.frame.low, canvas.frame.high))
        words, side = self.explanation(), -1 if cut.slope > 0 else 1
        room = ahead.x() - canvas.area.left() if side < 0 else canvas.area.right() - ahead.x()
        passed = ((earlier - tip[0]) * side > 0).any()
        painter.setPen(ink.pen(colours.text))
        if room > painter.fontMetrics().horizontalAdvance(words) + 12 and not passed:
            lettering.label(painter, words, ahead + QPointF(9 * side, 0), (side, 0), canvas.area)
        else:
            lettering.backed_label(painter, words, (origin + ahead) / 2 - QPointF(0, 6), (0, -1), canvas.area)
