"""A figure for export: plots of its own, at a fixed size, under a line of numbers for each run."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QObject, QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QImage, QPainter
from PySide6.QtWidgets import QApplication

from gdviz.core.arrays import Array
from gdviz.core.experiment import Moment
from gdviz.core.lane import Lane
from gdviz.core.planes import best_known
from gdviz.core.progress import Progress
from gdviz.text import names, notation, numbers
from gdviz.text.translation import translate
from gdviz.text.verdicts import word_verdict
from gdviz.ui import theme
from gdviz.ui.document import Document, Source
from gdviz.ui.playback import Playback
from gdviz.ui.scene import Options, Scene, Spotlight
from gdviz.ui.theme import GAP, PAD
from gdviz.ui.views.plot import Plot
from gdviz.ui.views.stamps import FINE

# In lines of text.
WHOLE_WIDTH, UPPER_HEIGHT, LOWER_HEIGHT = 66, 24, 11
ALONE_WIDTH, ALONE_HEIGHT, ALONE_LOWER_HEIGHT = 46, 30, 20
RACE_WIDTH = 58  # for θ beside the rest
DATA_SHARE, TITLE_SCALE = 0.475, 1.35
MOST_EQUATION_LINES, EQUATION_INDENT, WIDEST_USUAL = 4, "\u2003" * 2, -1.2345e-5
WRAPPED = Qt.TextFlag.TextWordWrap


class Subject(NamedTuple):
    """A kind of plot, and the one in the window whose zoom and choices it takes over."""

    kind: Callable[[Scene], Plot]
    model: Plot | None = None


class Look(NamedTuple):
    colours: theme.Theme = theme.LIGHT
    title: str = ""


class Figure(QObject):
    def __init__(
        self, moment: Moment, options: Options | None, subjects: Mapping[str, Subject], look: Look
    ) -> None:
        """The subjects are some of “data”, “cost” and “curve”."""
        super().__init__()
        document = Document(moment.experiment, Source())
        document.setParent(self)
        self.playback = Playback(document, moment.step, moment.origin)
        self._scene = Scene(document, self.playback, options or Options(self), Spotlight(self))
        self._subjects, self._plots = subjects, list[tuple[Plot, QRect]]()
        self._step, self.look = moment.step, look
        self._font = theme.sized_font()
        self._metrics = QFontMetrics(self._font)
        self._line = line = self._metrics.height()
        experiment = moment.experiment
        self._upper = [name for name in subjects if name != "curve"]
        narrow = RACE_WIDTH if self.playback.racing else ALONE_WIDTH
        self._width = line * (WHOLE_WIDTH if len(self._upper) == 2 else narrow)
        self._equation_lines = self._lines_for_the_equation()
        # A narrow figure has no room for θ beside the rest.
        self._theta_below = len(self._upper) < 2 and not self.playback.racing and experiment.has_cost
        self._title_box = QFontMetrics(theme.sized_font(TITLE_SCALE, bold=True)).boundingRect(
            QRect(PAD, PAD, self._width - PAD, 0), WRAPPED, look.title
        )
        self._captions_top = self._title_box.bottom() + GAP if look.title else PAD
        self._caption_lines = len(self.playback.lanes) + self._theta_below
        self._top = (
            self._captions_top
            + (self._caption_lines + self._equation_lines) * (line + GAP)
            + GAP
            + line * bool(self._upper)
        )
        self._places = self._arranged()
        corner = QRect()
        for place in self._places.values():
            corner |= place
        self.size = QSize(corner.right() + PAD, corner.bottom() + PAD)

    def __enter__(self) -> Figure:
        return self

    def __exit__(self, *_: object) -> None:
        self.playback.go_to(0)
        for plot, _place in self._plots:
            plot.hide()
            plot.deleteLater()
        self.deleteLater()

    def _arranged(self) -> dict[str, QRect]:
        line, upper, width = self._line, self._upper, self._width
        height = line * (ALONE_HEIGHT if len(self._subjects) == 1 else UPPER_HEIGHT) * bool(upper)
        edges = [0, round(DATA_SHARE * width), width] if len(upper) == 2 else [0, width]
        places = {
            name: QRect(PAD + left, self._top, right - left - GAP, height)
            for name, left, right in zip(upper, edges, edges[1:], strict=False)
        }
        if "curve" in self._subjects:
            lower = line * (LOWER_HEIGHT if upper else ALONE_LOWER_HEIGHT)
            places["curve"] = QRect(PAD, self._top + height + GAP * bool(upper), width - GAP, lower)
        return places

    def solve(self, progress: Progress, to_end: bool = False) -> None:
        self._catch_up(progress)
        if to_end:
            self.playback.to_end()
            self._catch_up(progress)
        self._step = self.playback.step

    def _catch_up(self, progress: Progress) -> None:
        while (share := self.playback.catch_up()) is not None:
            progress(share)

    def prepare(self, progress: Progress) -> None:
        """Finishes what a window would draw coarsely at first."""
        for name, place in list(self._places.items())[len(self._plots) :]:
            self._plots.append((self._plot(name), place))
            progress(None)
        for plot, _ in self._plots:
            while plot.catch_up_on_jobs():
                progress(None)

    def _plot(self, name: str) -> Plot:
        kind, model = self._subjects[name]
        plot = kind(self._scene)
        plot.figure_step = self._step
        # Showing an ordinary window would close any list or menu that the user has open.
        plot.setWindowFlag(Qt.WindowType.Tool, QApplication.activePopupWidget() is not None)
        plot.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
        plot.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        plot.resize(self._places[name].size())
        plot.show()
        if model is not None:
            plot.take_after(model)
        return plot

    def image(self, scale: float, progress: Progress) -> QImage:
        image = QImage(self.size * scale, QImage.Format.Format_RGB32)
        image.setDevicePixelRatio(scale)
        with QPainter(image) as painter:
            self.paint(painter, progress)
        image.setDevicePixelRatio(1)
        return image

    def paint(self, painter: QPainter, progress: Progress) -> None:
        painter.setRenderHint(FINE)
        painter.fillRect(QRect(0, 0, self.size.width(), self.size.height()), QColor(self.look.colours.card))
        for plot, place in self._plots:
            # The window may be painted meanwhile, in its own colours.
            progress(None)
            painter.save()
            painter.translate(place.topLeft())
            with theme.painting_in(self.look.colours):
                plot.paint_whole(painter)
            painter.restore()
        with theme.painting_in(self.look.colours):
            self._paint_title(painter)
            self._paint_headings(painter)
            self._paint_captions(painter)
            if self._equation_lines:
                self._paint_equation(painter)
        progress(None)

    def _paint_title(self, painter: QPainter) -> None:
        painter.setFont(theme.sized_font(TITLE_SCALE, bold=True))
        painter.setPen(QColor(theme.current().text))
        painter.drawText(QRect(PAD, PAD, self._width - PAD, self._top), WRAPPED, self.look.title)

    def _paint_headings(self, painter: QPainter) -> None:
        experiment, data = self.playback.run.experiment, translate("Figure", "Data, m = {count}")
        if experiment.held_out.m:
            data = translate("Figure", "Data, m = {count}; ○ held out")
        headings = {
            "data": data.format(count=numbers.count(experiment.data.m)),
            "cost": translate("Window", "Cost J"),
        }
        painter.setFont(theme.sized_font(bold=True))
        painter.setPen(QColor(theme.current().text))
        for name, (plot, place) in zip(self._places, self._plots, strict=True):
            if name in headings:
                painter.drawText(
                    QPointF(place.left() + plot.canvas.area.left(), place.top() - 2), headings[name]
                )

    def _caption(self, lane: Lane) -> list[tuple[str, str]]:
        """Each part with the widest that it may become, so that nothing jumps in a film."""
        run, verdict, step = lane.run, lane.verdict, translate("Figure", "step {number}")
        theta = notation.whole(run.experiment.parameters) + " = {}"
        if run.experiment.model.scale:
            theta = translate("Report", "scaled θ").replace("θ", theta)
        parts = [
            (names.method_of(run), ""),
            (f"α = {numbers.exact(run.alpha)}", ""),
            (
                step.format(number=numbers.count(lane.step)),
                step.format(number=numbers.count(10 ** len(str(self._step)))),
            ),
            (word_verdict(run, verdict).label, translate("Verdict", "Descending:")),
            (f"J = {numbers.reading(verdict.cost)}", "J = 0.0000e−00"),
            (theta.format(numbers.vector(map(numbers.reading, verdict.theta[:20].tolist()))), ""),
        ]
        return parts if run.experiment.has_cost else []

    def _paint_captions(self, painter: QPainter) -> None:
        lanes, width_of = self.playback.lanes, self._metrics.horizontalAdvance
        rows = [self._caption(lane) for lane in lanes]
        widths = [
            max(width_of(text) for part in column for text in part) for column in zip(*rows, strict=True)
        ]
        painter.setFont(self._font)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for number, (lane, parts) in enumerate(zip(lanes, rows, strict=True)):
            top, left = self._captions_top + number * (self._line + GAP), PAD + self._line + GAP
            if parts:
                self._plots[0][0].paint_run(
                    painter, QPointF(PAD + self._line / 2, top + self._line / 2), lane, 5
                )
            painter.setPen(QColor(theme.current().text))
            for column, ((text, _), width) in enumerate(zip(parts, widths, strict=True), start=1):
                if self._theta_below and column == len(parts):
                    top, left = top + self._line + GAP, PAD + self._line + GAP
                room = self.size.width() - PAD - left
                shown = self._metrics.elidedText(text, Qt.TextElideMode.ElideRight, room)
                if shown != text:
                    # A number cut short would be another number.
                    whole_numbers, comma, _ = shown.rpartition(", ")
                    shown = f"{whole_numbers}, …" * bool(comma)
                painter.drawText(
                    QRectF(left, top, max(room, 0), self._line), Qt.AlignmentFlag.AlignVCenter, shown
                )
                left += width + 2 * GAP

    def _equation(self, theta: Array, most_lines: int) -> list[str]:
        """In the data's own units and words, with as many whole terms as there is room for."""
        run, room = self.playback.run, self._width - self._line - 2 * GAP
        digits, values = run.design.digits_needed(theta), run.design.in_data_units(theta).tolist()
        first, *others = (
            f"{numbers.reading(value, digits)} {name}".rstrip()
            for value, name in zip(values, notation.input_names(run.experiment), strict=True)
        )
        lines = [f"{run.experiment.data.names[-1]} ≈ {first}"]
        for term in others:
            signed = f"− {term[1:]}" if term.startswith("−") else f"+ {term}"
            if self._metrics.horizontalAdvance(f"{lines[-1]} {signed} + …") <= room:
                lines[-1] += f" {signed}"
            elif len(lines) < most_lines:
                lines.append(EQUATION_INDENT + signed)
            else:
                return [*lines[:-1], f"{lines[-1]} + …"]
        return lines

    def _lines_for_the_equation(self) -> int:
        """For any step, since the figure's size is fixed before the run is solved."""
        run = self.playback.run
        # Of a plain line the legend and θ say it all.
        if not (run.experiment.data.m and (run.experiment.model.scale or len(run.start) > 2)):
            return 0
        thetas = best_known(run), np.full(len(run.start), WIDEST_USUAL)
        return max(len(self._equation(theta, MOST_EQUATION_LINES)) for theta in thetas)

    def _paint_equation(self, painter: QPainter) -> None:
        lines = self._equation(self.playback.verdict.theta, self._equation_lines)
        if self.playback.racing:
            middle = self._captions_top + self._caption_lines * (self._line + GAP) + self._line / 2
            self._plots[0][0].paint_run(painter, QPointF(PAD + self._line / 2, middle), self.playback.lane, 5)
            painter.setPen(QColor(theme.current().text))
        for number, text in enumerate(lines, start=self._caption_lines):
            top = self._captions_top + number * (self._line + GAP)
            painter.drawText(QPointF(PAD + self._line + GAP, top + self._metrics.ascent()), text)
