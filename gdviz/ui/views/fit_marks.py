"""Draws the fit over the points: each run's line or curve, those before it, the best one, and the errors."""

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPen

from gdviz.core.arrays import Array
from gdviz.core.clipping import clip_line
from gdviz.core.density import spread_sample
from gdviz.core.points import Points
from gdviz.text import numbers
from gdviz.text.symbols import OF_SQUARES, Symbol
from gdviz.text.translation import translate
from gdviz.ui import theme
from gdviz.ui.latest import Latest
from gdviz.ui.scene import Option, Scene
from gdviz.ui.views import glyphs, ink, legend, lettering
from gdviz.ui.views.canvas import Canvas
from gdviz.ui.views.error_marks import Errors, light_parameters
from gdviz.ui.views.scatter import dot_radius, paint_dots

EARLIER_LINES = 6
# More errors than this would only hide one another.
MOST_ERRORS = 150
MOST_AVOIDED = 500  # among more points, a legend may cover a few
LIKE_A_LINE = "h(x) = 0.00000 + 0.00000 x"
CURVE_SAMPLES = 320
NUMBER_SHARES = np.linspace(0, 1, 51)


class FitMarks:
    def __init__(self, scene: Scene) -> None:
        _, self._playback, self._options, self._spotlight = scene
        self._sample = Latest[tuple[Array, int]]()
        self._corners = Latest[tuple[legend.Corner, legend.Corner]]()
        self.legends: list[QRectF] = []  # as last painted

    @property
    def best_line_showing(self) -> bool:
        run = self._playback.run
        wanted = Option.BEST_LINE in self._options or self._playback.verdict.converged
        return wanted and bool(run.experiment.data.m) and run.minimum is not None

    def straight_fits(self, thetas: Array, points: Points) -> Array:
        """The intercept and slope of a straight fit, along the x that is shown."""
        coefficients = self._playback.run.design.coefficients(thetas)
        if coefficients.shape[-1] == 2:
            return coefficients
        with np.errstate(all="ignore"):
            intercepts = coefficients[..., 0] + coefficients[..., 1:] @ points.xs(np.zeros(1))[0]
        return np.nan_to_num(np.stack([intercepts, coefficients[..., 1 + points.feature]], axis=-1))

    def errors_of(self, rows: Array, canvas: Canvas, points: Points) -> Errors:
        playback = self._playback
        predictions = playback.run.design.predict(playback.theta_drawn(), rows[:, :-1])
        return Errors(canvas, rows[:, [points.feature, -1]], predictions)

    def paint(self, painter: QPainter, canvas: Canvas, points: Points) -> None:
        colours, playback = theme.current(), self._playback
        run, verdict, theta = playback.run, playback.verdict, playback.theta_drawn()
        straight = run.experiment.model.degree == 1

        def draw(theta: Array, stroke: QPen) -> bool:
            if straight:
                return _paint_line(painter, canvas, self.straight_fits(theta, points), stroke)
            return self._paint_curve(painter, canvas, theta, stroke)

        error_rows = self._paint_errors(painter, canvas, points) if run.experiment.data.m else []
        if run.method.takes_batches:
            error_rows += self._paint_batch(painter, canvas, points)
        if Option.EARLIER_LINES in self._options and straight and not playback.racing:
            self._paint_earlier_lines(painter, canvas, points)
        for lane in reversed(playback.lanes[1:]):
            draw(playback.theta_drawn(lane), ink.pen(theme.lane_colour(lane), 2.2))
        rows = [legend.Row(ink.pen(colours.run, 3), self._equation("h(x)", verdict.theta))]
        in_view = draw(theta, ink.pen(colours.run, 3))
        if self.best_line_showing and run.minimum is not None:
            dashed = ink.pen(colours.text, 1.5, (4, 3))
            single = run.objective.has_one_minimum
            name = translate("DataView", "best") if single else translate("DataView", "one of the best")
            rows.append(legend.Row(dashed, self._equation(name, run.minimum)))
            draw(run.minimum, dashed)
        if (probe := self._spotlight.theta) is not None and len(probe) == len(theta):
            draw(probe, ink.pen(colours.muted, 2, (1, 1.5)))
        corner, errors_corner = self._corners.of(
            (points.shown, points.held_out, canvas, len(rows), len(error_rows)),
            lambda: _free_corners(painter, canvas, points, len(rows), len(error_rows)),
        )
        like = "−0.00000 + 0.00000 x" * (corner[0] > 0 and len(theta) < 3)
        self.legends = [legend.paint(painter, rows, canvas.area, corner, like)]
        if error_rows:
            self.legends.append(
                legend.paint(painter, error_rows, canvas.area, errors_corner, like="0.000000")
            )
        if not in_view:
            middle = points.xs(np.array([canvas.frame.left / 2 + canvas.frame.right / 2]))
            above = run.design.predict(theta, middle)[0] > canvas.frame.top
            _paint_line_is_away(painter, canvas, above, corner, self.legends[0])
        if playback.racing:
            self._number_lines(painter, canvas, points)
        if self._spotlight.symbol is not None and straight:
            light_parameters(
                painter,
                canvas,
                self.straight_fits(theta, points),
                self._spotlight.symbol,
                run,
                points.feature,
            )

    def _number_lines(self, painter: QPainter, canvas: Canvas, points: Points) -> None:
        """Each at an x of its own, since the lines end up on one another."""
        playback, x = self._playback, canvas.frame.left + NUMBER_SHARES * canvas.frame.size[0]
        xs, places = points.xs(x), np.empty((len(playback.lanes), len(x), 2))
        places[..., 0], thetas = x, [playback.theta_drawn(lane) for lane in playback.lanes]
        places[..., 1] = playback.run.design.predict(np.transpose(thetas), xs).T
        across, up = 0.04 * canvas.area.width(), 0.04 * canvas.area.height()
        inside = canvas.frame_of(canvas.area.adjusted(across, up, -across, -up)).holds(places)
        for box in self.legends:
            inside &= ~canvas.frame_of(box.adjusted(-8, -8, 8, 8)).holds(places)
        # Where a line is out of view at its own x, at the nearest that shows it.
        own = 0.6 - 0.08 * np.arange(len(places))
        nearest = np.where(inside, np.abs(NUMBER_SHARES - own[:, None]), np.inf).argmin(axis=1).tolist()
        for row, (lane, column) in enumerate(zip(playback.lanes, nearest, strict=True)):
            if inside[row, column]:
                glyphs.run_mark(painter, canvas.pixel(places[row, column]), lane.run.settings.lane)

    def _equation(self, name: str, theta: Array) -> str:
        experiment = self._playback.run.experiment
        if experiment.model.degree > 1:
            return translate("DataView", "{name}, of degree {degree}").format(
                name=name, degree=experiment.model.degree
            )
        if experiment.data.features > 1:
            return translate("DataView", "{name}, other x at their means").format(name=name)
        intercept, slope = self._playback.run.design.coefficients(theta).tolist()
        if not experiment.model.intercept:
            return f"{name} = {numbers.reading(slope)} x"
        sign = "−" if slope < 0 else "+"
        digits = self._playback.run.design.digits_needed(theta)
        return f"{name} = {numbers.reading(intercept, digits)} {sign} {numbers.reading(abs(slope), digits)} x"

    def _paint_curve(self, painter: QPainter, canvas: Canvas, theta: Array, stroke: QPen) -> bool:
        xs = np.linspace(canvas.frame.left, canvas.frame.right, CURVE_SAMPLES)
        ys = self._playback.run.design.predict(theta, xs[:, None])
        ink.curve(painter, canvas, np.column_stack([xs, ys]), stroke)
        return not ((ys > canvas.frame.top).all() or (ys < canvas.frame.bottom).all())

    def _paint_earlier_lines(self, painter: QPainter, canvas: Canvas, points: Points) -> None:
        playback, frame = self._playback, canvas.frame
        steps = slice(
            max(playback.step - EARLIER_LINES, 0), playback.step + (playback.position > playback.step)
        )
        lines = self.straight_fits(
            np.concatenate((playback.run.thetas(steps), playback.theta_drawn()[None])), points
        ).tolist()
        (intercept, slope), least = lines.pop(), 3 * float(canvas.per_pixel[1])
        for age, earlier in enumerate(reversed(lines)):
            shift, turn = earlier[0] - intercept, earlier[1] - slope
            # Lines that lie on one another would only thicken it.
            if max(abs(shift + turn * frame.left), abs(shift + turn * frame.right)) > least:
                intercept, slope = earlier
                stroke = ink.pen(theme.tint(theme.current().run, 0.42 * 0.76**age), 1.6)
                _paint_line(painter, canvas, np.array(earlier), stroke)

    def _paint_batch(self, painter: QPainter, canvas: Canvas, points: Points) -> list[legend.Row]:
        """The points that the next step looks at."""
        data = self._playback.run.experiment.data
        batch = self._playback.run.task.batch_at(self._playback.lane.step)
        if batch is None:
            return []
        for index in batch[:MOST_ERRORS].tolist():
            if (spot := canvas.spot(points.place(index))) is not None:
                glyphs.halo(painter, spot, dot_radius(data.m) + 6)
                glyphs.disc(painter, spot, dot_radius(data.m), theme.current().run, theme.current().card, 1)
        return [legend.Row(ink.glow(), translate("DataView", "this step’s batch"))]

    def _paint_errors(self, painter: QPainter, canvas: Canvas, points: Points) -> list[legend.Row]:
        colours, symbol, run = theme.current(), self._spotlight.symbol, self._playback.run
        squares = Option.SQUARES in self._options or symbol in OF_SQUARES
        segments = squares or Option.ERRORS in self._options or symbol is Symbol.ERROR
        if not segments and symbol is None:
            return []
        data, rows = run.experiment.data, []
        sample, among = self._sample.of(
            (data, canvas.frame, points.feature),
            lambda: spread_sample(data, MOST_ERRORS, points.feature, canvas.frame),
        )
        errors = self.errors_of(sample, canvas, points)
        if segments and len(sample) < among:
            # The chosen few stand out from a faded crowd.
            painter.fillRect(canvas.area, theme.tint(colours.card, 0.72))
            paint_dots(painter, errors.points)
        if squares:
            errors.paint_squares(painter)
        if symbol is not None:
            errors.light(painter, symbol)
        if segments:
            errors.paint_segments(painter)
            rows = [
                legend.Row(ink.pen(colours.over, 2), "h(x) − y > 0"),
                legend.Row(ink.pen(colours.under, 2), "h(x) − y < 0"),
            ]
        if squares and run.experiment.model.cost == "squared":
            area = translate("DataView", "mean area 2J = {value}")
            rows = [legend.Row(None, area.format(value=numbers.reading(2 * self._playback.verdict.cost)))]
        return rows + legend.sample_note(len(sample), among) if segments else rows


def _free_corners(
    painter: QPainter, canvas: Canvas, points: Points, rows: int, error_rows: int
) -> tuple[legend.Corner, legend.Corner]:
    """For the two legends. They go by the points alone, and so stand still during play."""
    side = 1 if points.shown.m >= 8 and _falls(points) else -1
    every = [each.rows() for each in (points.shown, points.held_out) if each.m <= MOST_AVOIDED]
    places = np.concatenate([np.empty((0, 2)), *every])
    pixels = canvas.to_pixels(places[canvas.frame.holds(places)])
    offers = [(side, -1), (-side, -1), (-side, 1), (side, 1)]
    first = legend.free_corner(painter, canvas.area, offers, LIKE_A_LINE, rows, pixels)
    # Side by side, the two would run into one another.
    offers = [(across, -first[1]) for across in (-side, side)]
    return first, legend.free_corner(painter, canvas.area, offers, "h(x) − y > 0", error_rows, pixels)


def _falls(points: Points) -> bool:
    (m, x, y), (_, _, xy), _ = points.shown.moments.tolist()
    return bool(xy / m < (x / m) * (y / m))


def _paint_line(painter: QPainter, canvas: Canvas, line: Array, stroke: QPen) -> bool:
    ends = clip_line(line, canvas.frame)
    if ends is not None:
        painter.setPen(stroke)
        painter.drawLine(QLineF(*canvas.pixel_of(*ends[0]), *canvas.pixel_of(*ends[1])))
    return ends is not None


def _paint_line_is_away(
    painter: QPainter, canvas: Canvas, above: bool, legend_at: legend.Corner, taken: QRectF
) -> None:
    area, side = canvas.area, -legend_at[0] if above == (legend_at[1] < 0) else legend_at[0]
    tip = QPointF(
        area.center().x() + side * (area.width() / 2 - 24), area.top() + 2 if above else area.bottom() - 2
    )
    glyphs.arrowhead(painter, tip, QPointF(0, -1 if above else 1), theme.current().run)
    text = translate("DataView", "line above") if above else translate("DataView", "line below")
    painter.setPen(QColor(theme.current().run))
    anchor, beside = tip - QPointF(12 * side, 0), (-side, 1 if above else -1)
    if lettering.placed(painter, text, anchor, beside, area).intersects(taken):
        anchor.setY(taken.bottom() if above else taken.top())
    lettering.label(painter, text, anchor, beside, area)
