"""The ways in: a file, the clipboard, a drop and a sample. Each is one Undo; a failure changes nothing."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from html import escape
from itertools import groupby
from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication, QMenu

from gdviz.core.dataset import Dataset
from gdviz.core.experiment import MethodSettings, Model
from gdviz.core.progress import Cancelled, Progress, unwatched
from gdviz.files.reading import is_saved
from gdviz.files.samples import Sample, sample_points, samples
from gdviz.files.skips import TablePoints
from gdviz.files.tables.columns import choose_columns
from gdviz.files.tables.conventions import TwoWays
from gdviz.files.tables.kinds import Kind
from gdviz.files.tables.points import take_points
from gdviz.files.tables.source import Sheet, sheet_of_file, sheet_of_text
from gdviz.text import numbers
from gdviz.text.edits import Edit
from gdviz.text.errors import InputError
from gdviz.text.translation import translate
from gdviz.ui import dialogs
from gdviz.ui.document import Source
from gdviz.ui.filing.desk import Desk, ask_to_open, recent_files, remember
from gdviz.ui.filing.waiting import reading
lazy from gdviz.files.saved import read_saved
lazy from gdviz.ui.filing.preview import Preview

type SheetReader = Callable[[str | None, Progress], Sheet]


def _places_of(names: tuple[str, ...], among: tuple[str, ...]) -> list[int] | None:
    """A column goes with that of its name, or else with that in its place. None if they do not pair off."""
    folded = [name.casefold() for name in among]
    # These are the names of a table that has no header.
    if (among[0], among[-1]) in (("x", "y"), ("x1", "y")) or len(set(folded)) < len(folded):
        folded = []
    places = [
        folded.index(name.casefold()) if name.casefold() in folded else n for n, name in enumerate(names)
    ]
    return places if sorted(places) == list(range(len(among))) else None


class Opening:
    def __init__(self, desk: Desk) -> None:
        self._desk, self._document = desk, desk.scene.document

    def ask(self) -> None:
        patterns = "*.csv *.tsv *.txt *.dat *.xlsx *.xlsm *.xls *.ods *.gdviz"
        kinds = translate("Files", "Tables and experiments ({patterns});;All files (*)").format(
            patterns=patterns
        )
        if path := ask_to_open(self._desk.window, translate("Files", "Open"), kinds):
            self.open(path)

    def open(self, path: Path) -> None:
        with self._desk.explaining(translate("Files", "{name} was not opened: {reason}."), path.name):
            if is_saved(path):
                self._open_saved(path)
            else:
                points = self._points(path.name, partial(sheet_of_file, path))
                self._show(Edit.OPEN_TABLE, points, Source(path.name, path))
            remember(path)

    def paste(self) -> None:
        offer = QApplication.clipboard().mimeData()
        self.take(offer.urls() if offer else [], offer.text() if offer else "")

    def take(self, urls: list[QUrl], text: str) -> None:
        if files := [url.toLocalFile() for url in urls if url.isLocalFile()]:
            if files[1:]:
                self._desk.notice.warn(translate("Files", "Nothing was opened: give one file at a time."))
            else:
                self.open(Path(files[0]))
            return
        title = translate("Files", "Pasted table")
        with self._desk.explaining(translate("Files", "Nothing was pasted: {reason}.")):
            if not text.strip():
                raise InputError(translate("Files", "first copy two or more columns in a spreadsheet"))
            points = self._points(title, lambda *_: sheet_of_text(text))
            before = self._document.experiment.data
            self._show(Edit.PASTE, points, Source(title), kept=False)
            plain = not (points.skipped or points.doubtful or points.held_out)
            if before.m and plain and (order := _places_of(before.names, points.data.names)):
                message = translate("Files", "The pasted points have replaced the earlier {count}.")
                add = partial(self._add_instead, points.data, order)
                instead = translate("Files", "Add to those instead"), add
                self._desk.notice.inform(message.format(count=numbers.count(before.m)), instead)

    def _add_instead(self, pasted: Dataset, order: list[int]) -> None:
        if order != sorted(order):
            pasted = pasted.mapped(lambda rows: rows[:, order], unwatched)
        self._document.undo()
        experiment = self._document.experiment
        self._document.edit(Edit.PASTE, experiment.with_data(experiment.data.joined(pasted)))
        self._desk.scene.spotlight.typed.emit()

    def show_sample(self, name: str) -> None:
        sample = samples()[name]
        # What a sample teaches, it teaches of a plain line.
        line = Model(cost=self._document.experiment.model.cost)
        with suppress(Cancelled):
            self._document.replace_data(Edit.SAMPLE, sample_points(name), Source(sample.title), model=line)
            self._tell_of(sample)

    def _tell_of(self, sample: Sample) -> None:
        experiment, notice = self._document.experiment, self._desk.notice
        if self._desk.scene.playback.run.follows_gradient and experiment.model.cost == "squared":
            notice.inform(f"{sample.teaches} {sample.credit}")
            return
        caveat = translate("Samples", "That is under plain descent on squared error.")
        plain = replace(experiment.with_model(cost="squared"), methods=(MethodSettings(),))
        switch = partial(self._document.edit, Edit.CHANGE_METHOD, plain)
        notice.inform(
            f"{sample.teaches} {caveat} {sample.credit}", (translate("Samples", "Use plain descent"), switch)
        )

    def fill_samples(self, menu: QMenu, generate: QAction) -> None:
        if not menu.isEmpty():
            return
        menu.setToolTipsVisible(True)
        for _, group in groupby(samples().items(), lambda pair: bool(pair[1].source)):
            for name, sample in group:
                action = menu.addAction(sample.title, partial(self.show_sample, name))
                action.setToolTip(f"<p>{escape(sample.teaches)}</p><p>{escape(sample.credit)}</p>")
            menu.addSeparator()
        menu.addAction(generate)

    def fill_recent(self, menu: QMenu) -> None:
        menu.clear()
        menu.setToolTipsVisible(True)
        for path in recent_files():
            action = menu.addAction(path.name.replace("&", "&&"), partial(self.open, path))
            action.setToolTip(f"<nobr>{escape(str(path))}</nobr>")
            action.setEnabled(path.exists())
        if menu.isEmpty():
            menu.addAction(translate("Files", "No files yet")).setEnabled(False)

    def _open_saved(self, path: Path) -> None:
        with reading(self._desk.window, path.name) as progress:
            moment = read_saved(path, progress)
        source = Source(path.name, path, moment.experiment, saves=True)
        self._document.replace(Edit.OPEN_EXPERIMENT, moment, source)

    def _points(self, name: str, read_sheet: SheetReader) -> TablePoints:
        with reading(self._desk.window, name) as progress:
            sheet = read_sheet(None, progress)
            if len(sheet.names) < 2:
                table = sheet.table()
                choice = choose_columns(table)
                columns = zip(table.layout.names, table.layout.columns, strict=True)
                # An empty column with a name may be the y that was meant.
                if sum(bool(name) or column.kind is not Kind.EMPTY for name, column in columns) == 2:
                    with suppress(TwoWays):
                        return take_points(table, choice, None, progress)
        return Preview(self._desk.window, name, sheet, read_sheet).ask()

    def _show(self, edit: Edit, points: TablePoints, source: Source, kept: bool = True) -> None:
        source.read = points
        self._document.replace_data(edit, points.data, source, kept)
        dialogs.tell_of_skips(self._desk.notice, points)
