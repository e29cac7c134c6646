"""A figure for export: plots of its own, at a fixed size, under a line of numbers for each run."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from PySide6.QtCore import QObject, QPointF, QRect, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QImage, QPainter
from PySide6.QtWidgets import QApplication

from gdviz.core.experiment import Moment
from gdviz.core.progress import Progress
from gdviz.text import names, numbers
from gdviz.text.translation import translate
from gdviz.ui import theme
from gdviz.ui.document import Document, Source
from gdviz.ui.filing.captions import Captions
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
WRAPPED = Qt.TextFlag.TextWordWrap


class Subject(NamedTuple):
    """A kind of plot, and the one in the window whose zoom and choices it takes over."""

    kind: Callable[[Scene], Plot]
    model: Plot | None = None


class Look(NamedTuple):
    colours: theme.Theme = theme.LIGHT
    title: str = ""
    captions: bool = True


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
        self._line = line = QFontMetrics(theme.sized_font()).height()
        self._upper = [name for name in subjects if name != "curve"]
        narrow = RACE_WIDTH if self.playback.racing else ALONE_WIDTH
        self._width = line * (WHOLE_WIDTH if len(self._upper) == 2 else narrow)
        title_box = QFontMetrics(theme.sized_font(TITLE_SCALE, bold=True)).boundingRect(
            QRect(PAD, PAD, self._width - PAD, 0), WRAPPED, look.title
        )
        top = title_box.bottom() + GAP if look.title else PAD
        self._captions = Captions(self.playback, top, self._width, len(self._upper) < 2, look.captions)
        self._top = self._captions.bottom + GAP + line * bool(self._upper)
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
        while (share := self.playback.solve_some()) is not None:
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
            self._captions.paint(painter, self._plots[0][0], self._step)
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
            "cost": names.cost_title(experiment.model),
        }
        painter.setFont(theme.sized_font(bold=True))
        painter.setPen(QColor(theme.current().text))
        for name, (plot, place) in zip(self._places, self._plots, strict=True):
            if name in headings:
                painter.drawText(
                    QPointF(place.left() + plot.canvas.area.left(), place.top() - 2), headings[name]
                )
