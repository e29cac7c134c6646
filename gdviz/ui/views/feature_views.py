"""Pictures of a fit with several x: predicted against actual, and for two of them the plane in 3D."""

import numpy as np
from PySide6.QtGui import QPainter

from gdviz.core.arrays import Array, Flags
from gdviz.core.camera import Camera
from gdviz.core.dataset import Dataset
from gdviz.core.density import spread_sample
from gdviz.core.frames import BLANK_DATA_FRAME, Frame, data_frame
from gdviz.core.planes import best_known
from gdviz.core.surface import HEIGHT
from gdviz.text import descriptions
from gdviz.text.translation import translate
from gdviz.ui import theme
from gdviz.ui.scene import Scene
from gdviz.ui.views import glyphs, ink, legend, relief
from gdviz.ui.views.orbit_plot import OrbitPlot
from gdviz.ui.views.plot import Plot
from gdviz.ui.views.scatter import paint_dots

MOST_POINTS = 600
PLANE_CELLS = 8


class SamplePlot(Plot):
    """Every point moves at each step, so of many only a sample is drawn."""

    def __init__(self, scene: Scene) -> None:
        super().__init__(scene, BLANK_DATA_FRAME)
        self._generation, self._samples = -1, dict[Dataset, Array]()
        self.links.add(self.catch_up, scene.document.changed)

    def description(self) -> str:
        return descriptions.of_data(self.playback.lane)

    def sample(self, data: Dataset) -> Array:
        if data not in self._samples:
            experiment = self.playback.run.experiment
            kept = {
                each: rows
                for each, rows in self._samples.items()
                if each in (experiment.data, experiment.held_out)
            }
            self._samples = kept | {data: spread_sample(data, MOST_POINTS)[0]}
        return self._samples[data]

    def frame_along(self, feature: int) -> Frame:
        experiment = self.document.experiment
        sets = experiment.data, *[experiment.held_out] * bool(experiment.held_out.m)
        return data_frame(*(data.projected(feature) for data in sets))

    def y_range(self) -> tuple[float, float]:
        return self.frame_along(0)[1::2]

    def sample_note(self) -> list[legend.Row]:
        data = self.playback.run.experiment.data
        return legend.sample_note(len(self.sample(data)), data.m)

    def fit(self) -> None:
        raise NotImplementedError

    def catch_up(self) -> None:
        if self._generation != self.document.generation:
            self._generation = self.document.generation
            self.fit()


class PredictedView(SamplePlot):
    def __init__(self, scene: Scene) -> None:
        super().__init__(scene)
        self.setAccessibleName(translate("DataView", "Predicted against actual"))

    def fit(self) -> None:
        low, high = self.y_range()
        self.set_frame(Frame(low, low, high, high))

    def axis_titles(self) -> tuple[str, str]:
        actual = translate("DataView", "actual {name}").format(name=self.document.experiment.data.names[-1])
        return actual, translate("DataView", "predicted h(x)")

    def places(self, rows: Array, theta: Array) -> Array:
        return np.column_stack([rows[:, -1], self.playback.run.design.predict(theta, rows[:, :-1])])

    def paint_moving(self, painter: QPainter) -> None:
        colours, canvas, playback = theme.current(), self.canvas, self.playback
        experiment, dashed = playback.run.experiment, ink.pen(colours.text, 1.5, (4, 3))
        ink.path(painter, canvas, np.repeat([[canvas.frame.left], [canvas.frame.right]], 2, axis=1), dashed)
        in_view = 0
        for lane in reversed(playback.lanes):
            for data in (experiment.data, experiment.held_out):
                if data.m:
                    places = self.places(self.sample(data), playback.theta_drawn(lane))
                    pixels = canvas.to_pixels(places[canvas.frame.holds(places)])
                    in_view += len(pixels)
                    paint_dots(painter, pixels, theme.lane_colour(lane), hollow=data is experiment.held_out)
        if (index := self.spotlight.point) is not None and index >= 0:
            (place,) = self.places(experiment.data.point(index)[None], playback.theta_drawn())
            if (spot := canvas.spot(place)) is not None:
                glyphs.disc(painter, spot, 6, colours.run, theme.tint(colours.run, 0.3), 4)
        rows = [legend.Row(dashed, translate("DataView", "a perfect fit")), *self.sample_note()]
        if experiment.data.m and not in_view:
            rows.append(legend.Row(None, translate("DataView", "every h(x) is out of view"), muted=True))
        legend.paint(painter, rows, canvas.area, (-1, -1))


class PlaneView(OrbitPlot, SamplePlot):
    def __init__(self, scene: Scene) -> None:
        super().__init__(scene)
        self.setAccessibleName(translate("DataView", "The plane in 3D"))
        self._heights = 0.0, 1.0

    def fit(self) -> None:
        (left, _, right, _), (bottom, _, top, _) = map(self.frame_along, (0, 1))
        # The box is high enough for the best plane, whose corners lie beyond the points.
        run, corners = self.playback.run, np.array([(x, y) for x in (left, right) for y in (bottom, top)])
        heights = [*self.y_range(), *np.nan_to_num(run.design.predict(best_known(run), corners)).tolist()]
        self._heights, self.camera = (min(heights), max(heights)), Camera(azimuth=-125)
        self.set_frame(Frame(left, bottom, right, top))

    def axis_titles(self) -> tuple[str, str]:
        first, second, *_ = self.document.experiment.data.names
        return first, second

    def still_key(self) -> object:
        return self.camera

    def paint_still(self, painter: QPainter) -> None:
        (low, high), names = self._heights, self.document.experiment.data.names
        self.y_axis.span(low, high, 160)
        ticks = [(HEIGHT * (value - low) / (high - low), text) for value, text in self.y_axis.ticks]
        painter.setFont(self.small_font)
        self.box.paint(painter, self.canvas.frame, (names[0], names[1], names[2]), ticks, self.y_axis)

    @np.errstate(all="ignore")
    def in_pixels(self, xs: Array, y: Array) -> Array:
        frame, (low, high) = self.canvas.frame, self._heights
        heights = np.nan_to_num((y - low) / (high - low)).clip(-20, 20) * HEIGHT
        return self.box.to_pixels(np.column_stack([(xs - frame.low) / frame.size * 2 - 1, heights]))

    def paint_moving(self, painter: QPainter) -> None:
        colours, playback, frame = theme.current(), self.playback, self.canvas.frame
        rows, design = self.sample(playback.run.experiment.data), playback.run.design
        predictions = design.predict(playback.theta_drawn(), rows[:, :2])
        points, under = self.in_pixels(rows[:, :2], rows[:, 2]), predictions > rows[:, 2]
        errors = np.hstack([points, self.in_pixels(rows[:, :2], predictions)])

        def paint_points(which: Flags, colour: str) -> None:
            if len(rows) <= 150:
                ink.segments(painter, errors[which], ink.pen(colour, 1.2))
            paint_dots(painter, points[which], among=4 * len(rows))

        paint_points(under, colours.over)
        shares = np.linspace(0, 1, PLANE_CELLS + 1)
        ends = (
            np.array([((s, 0), (s, 1), (0, s), (1, s)) for s in shares]).reshape(-1, 2) * frame.size
            + frame.low
        )
        for lane in reversed(playback.lanes):
            pixels = self.in_pixels(ends, design.predict(playback.theta_drawn(lane), ends))
            colour = theme.lane_colour(lane)
            painter.setPen(ink.pen(colour, 1.5))
            painter.setBrush(theme.tint(colour, 0.2 / len(playback.lanes)))
            painter.drawPolygon(relief.polygon(pixels[[0, 1, -3, -4]]))
            if lane is playback.lane:
                ink.segments(painter, pixels.reshape(-1, 4), ink.pen(theme.tint(colour, 0.35)))
        paint_points(~under, colours.under)
        if (held_out := playback.run.experiment.held_out).m:
            held = self.sample(held_out)
            pixels = self.in_pixels(held[:, :2], held[:, 2])
            paint_dots(painter, pixels, colours.text, hollow=True, among=4 * len(rows))
        if note := self.sample_note():
            legend.paint(painter, note, self.canvas.area, (1, -1))
