"""The ways out, besides saving: figures, tables and a script."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from weakref import WeakKeyDictionary

from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

from gdviz.core.progress import Cancelled, Progress
from gdviz.files.writing import write_parts
from gdviz.text.translation import translate
from gdviz.ui.document import Source
from gdviz.ui.filing import pictures
from gdviz.ui.filing.desk import Desk
from gdviz.ui.filing.export_dialog import COPY, ExportDialog
from gdviz.ui.filing.figure import Figure, Look, Subject
from gdviz.ui.filing.waiting import waiting, writing
from gdviz.ui.views.cost_view import CostView
from gdviz.ui.views.plot import Plot
lazy from gdviz.files.csv_out import points_csv, trace_csv
lazy from gdviz.text.script import POINTS_FILE, has_its_points, script

WHOLE = "figure"


class Exporting:
    def __init__(self, desk: Desk, plots: Callable[[], dict[str, Plot]]) -> None:
        self._desk, self._plots, self._playback = desk, plots, desk.scene.playback
        self._titles = WeakKeyDictionary[Source, str]()
        self._view, self._look = WHOLE, Look()  # as last chosen

    def points(self, pattern: str = "{}-points") -> None:
        experiment = self._desk.scene.document.experiment
        title, kind = translate("Export", "Export the points"), translate("Export", "Table")
        if path := self._desk.ask_to_write(title, kind, ".csv", pattern):
            self._write(path, partial(points_csv, experiment))

    def trace(self) -> None:
        """Up to the step on screen; from step 0, the whole run."""
        lane, title = self._playback.lane, translate("Export", "Export θ and J by step")
        last = lane.step or self._playback.end_of(lane)
        if path := self._desk.ask_to_write(title, translate("Export", "Table"), ".csv", "{}-trace"):
            self._write(path, partial(trace_csv, lane.run, last))

    def copy_script(self) -> None:
        lane = self._playback.lane
        QApplication.clipboard().setText(script(lane.run, lane.step))
        if has_its_points(lane.run):
            self._desk.notice.confirm(translate("Export", "Copied a script that prints this step’s θ."))
        else:
            message = translate(
                "Export", "Copied. With so many points, the script reads them from {name} beside it."
            )
            self._desk.notice.inform(
                message.format(name=POINTS_FILE),
                (
                    translate("Export", "Export the points"),
                    lambda: self.points(POINTS_FILE.removesuffix(".csv")),
                ),
            )

    def copy_figure(self) -> None:
        self._copy(WHOLE, Look())

    def _copy(self, view: str, look: Look) -> None:
        with suppress(Cancelled):
            with waiting(self._desk.window, translate("Export", "Drawing…")) as progress:
                image = self._image(view, ".png", look, pictures.PNG_SCALE, progress)
            QApplication.clipboard().setImage(image)
            self._desk.notice.confirm(translate("Export", "Copied the picture."))

    def figure(self) -> None:
        self._playback.go_to(self._playback.step)
        views = {name: plot.accessibleName() for name, plot in self._plots().items()}
        dialog = ExportDialog(
            self._desk.window,
            {WHOLE: translate("Export", "Whole figure")} | views,
            self._preview,
            self._view,
            self._look._replace(title=self._titles.get(self._desk.scene.document.source, "")),
        )
        result = dialog.exec()
        view = self._view = dialog.view.currentData()
        suffix = dialog.format.currentData()
        kind = dialog.format.currentText()
        look = self._look = dialog.look
        dialog.deleteLater()

        def made(suffix: str, progress: Progress) -> Iterator[bytes]:
            with self._figure(view, suffix, look, progress) as figure:
                yield pictures.FORMATS[suffix](figure, progress)

        if result == COPY:
            self._copy(view, look)
        elif result:
            title = translate("Export", "Export a picture")
            if path := self._desk.ask_to_write(title, kind, suffix, others=pictures.FORMATS):
                self._write(
                    path, partial(made, path.suffix.lower()), self._stand_in(view, path.suffix.lower())
                )
        self._titles[self._desk.scene.document.source] = look.title

    def _preview(self, view: str, suffix: str, look: Look, progress: Progress) -> tuple[QImage, str]:
        image = self._image(view, suffix, look, self._desk.window.devicePixelRatioF(), progress)
        return image, self._remark(view, suffix)

    def _remark(self, view: str, suffix: str) -> str:
        if suffix == ".gif":
            return translate("Export", "It plays from the start to this picture, in about ten seconds.")
        return self._stand_in(view, suffix) or translate(
            "Export", "The plots are zoomed and marked as in the window."
        )

    def _stand_in(self, view: str, suffix: str) -> str:
        if all(subject.model is not None for subject in self._subjects(view, suffix).values()):
            return ""
        return translate(
            "Export", "The 3D surface has no vector form, so the contours stand in. PNG shows it."
        )

    def _subjects(self, view: str, suffix: str) -> dict[str, Subject]:
        return {
            name: Subject(type(plot), plot)
            if plot.has_vector_form or suffix not in pictures.VECTOR
            else Subject(CostView)
            for name, plot in self._plots().items()
            if view in (WHOLE, name)
        }

    @contextmanager
    def _figure(self, view: str, suffix: str, look: Look, progress: Progress) -> Iterator[Figure]:
        """A film goes to the step on screen; from step 0, to the end."""
        moment = self._playback.moment
        with Figure(moment, self._desk.scene.options, self._subjects(view, suffix), look) as figure:
            figure.solve(progress, to_end=suffix == ".gif" and not moment.step)
            yield figure

    def _image(self, view: str, suffix: str, look: Look, scale: float, progress: Progress) -> QImage:
        with self._figure(view, suffix, look, progress) as figure:
            figure.prepare(progress)
            return figure.image(scale, progress)

    def _write(self, path: Path, parts: Callable[[Progress], Iterable[bytes]], caution: str = "") -> None:
        with self._desk.explaining(translate("Export", "Nothing was exported: {reason}.")):
            with writing(self._desk.window, path.name) as progress:
                write_parts(path, parts(progress))
            done = translate("Export", "Exported {name}.").format(name=path.name)
            if caution:
                self._desk.notice.inform(f"{done} {caution}")
            else:
                self._desk.notice.confirm(done)
