"""Keeps a copy of each piece of unsaved work, and offers back what a killed window left.

A window holds a lock on each of its copies for as long as it lives, so no other takes or overwrites them.
"""

import os
from collections.abc import Generator
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QDateTime, QLockFile, QObject, QStandardPaths, QTimer
from PySide6.QtGui import QAction

from gdviz.core.experiment import Experiment, Moment
from gdviz.files.reading import SAVED_SUFFIX
from gdviz.text.edits import Edit
from gdviz.text.errors import InputError
from gdviz.text.translation import translate
from gdviz.ui.document import Source
from gdviz.ui.filing.desk import Desk
lazy from gdviz.files.saved import encoded, read_saved
lazy from gdviz.files.writing import replacing
lazy from gdviz.ui.filing.waiting import reading

# A copy of many points takes a while to write, and so is made less often.
DELAY_MS, NUMBERS_PER_MS, LONGEST_DELAY_MS = 700, 500, 30_000
BREATH_MS = 3


class Copy:
    def __init__(self, path: Path) -> None:
        self.path, self._note = path, path.with_suffix(".from")
        self.holds: Experiment | None = None
        self.lock = QLockFile(str(path.with_suffix(".lock")))
        # Stale only once its process has gone, however old it is.
        self.lock.setStaleLockTime(0)

    @property
    def original(self) -> Path | None:
        """The file that the work began as."""
        with suppress(OSError):
            return Path(os.fsdecode(self._note.read_bytes()))
        return None

    def write(self, moment: Moment, original: Path | None) -> Generator[None]:
        self.holds = moment.experiment
        with suppress(OSError):
            self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            self.lock.tryLock(0)
            if original:
                self._note.write_bytes(bytes(original))
        with replacing(self.path, durable=False) as file:
            for part in encoded(moment):
                if file.write(part) > 10_000:
                    yield

    def remove(self) -> None:
        for path in (self.path, self._note):
            with suppress(OSError):
                path.unlink()
        self.lock.unlock()


class Recovery(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        place = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.GenericDataLocation)
        self._folder, self._warned = Path(place, "gdviz", "recovery"), False
        self._copies: dict[Source, Copy] = {}
        self._writing: tuple[Source, Generator[None]] | None = None
        self._left: Copy | None = None
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._go_on)

    def watch(self, desk: Desk, recover: QAction) -> None:
        self._desk, self._document, self._recover = desk, desk.scene.document, recover
        recover.setVisible(self._left is not None)
        self._document.changed.connect(self._follow)
        self._document.saved.connect(self._follow)
        recover.triggered.connect(self._restore)
        self._follow()

    def offer(self) -> None:
        """The latest that no living window holds."""
        self._left, found = None, []
        with suppress(OSError):
            found = sorted((-path.stat().st_mtime, path) for path in self._folder.glob(f"*{SAVED_SUFFIX}"))
        for seconds, path in found:
            if (copy := Copy(path)).lock.tryLock(0):
                self._left, original = copy, copy.original
                when = QDateTime.fromSecsSinceEpoch(int(-seconds)).toString("yyyy-MM-dd HH:mm")
                message = (
                    translate("Recovery", "gdviz was stopped with unsaved work on {name}, from {time}.")
                    if original
                    else translate("Recovery", "gdviz was stopped with unsaved work, from {time}.")
                )
                self._desk.notice.inform(
                    message.format(time=when, name=original and original.name),
                    (translate("Recovery", "Restore"), self._restore),
                    (translate("Recovery", "Discard"), self._discard),
                )
                break
        self._recover.setVisible(self._left is not None)

    def close(self) -> None:
        """The user has saved the work, or chosen not to."""
        self._timer.stop()
        self._keep_only(set())
        if self._left:
            self._left.lock.unlock()

    def _restore(self) -> None:
        if (copy := self._left) is None:
            return
        original = copy.original
        source = Source(
            original.name if original else translate("Recovery", "Recovered work"), original, restored=True
        )
        with self._desk.explaining(translate("Files", "{name} was not opened: {reason}."), str(copy.path)):
            with reading(self._desk.window, source.title) as progress:
                moment = read_saved(copy.path, progress)
            self._document.prepare(moment.experiment)
            self._copies[source], copy.holds = copy, moment.experiment
            self._document.replace(Edit.RESTORE, moment, source)
            self.offer()

    def _discard(self) -> None:
        if self._left is not None:
            self._left.remove()
        self.offer()

    def _follow(self) -> None:
        self._keep_only(set(unsaved := self._document.unsaved))
        if unsaved and not self._timer.isActive():
            data = self._document.experiment.data
            self._timer.start(min(DELAY_MS + data.m * len(data.names) // NUMBERS_PER_MS, LONGEST_DELAY_MS))

    def _keep_only(self, sources: set[Source]) -> None:
        if self._writing and self._writing[0] not in sources:
            self._writing[1].close()
            self._writing = None
        for source in self._copies.keys() - sources:
            self._copies.pop(source).remove()

    def _outdated(self) -> list[tuple[Source, Experiment]]:
        unsaved = self._document.unsaved.items()
        return [
            pair
            for pair in unsaved
            if pair[0] not in self._copies or self._copies[pair[0]].holds is not pair[1]
        ]

    def _go_on(self) -> None:
        for source, experiment in [] if self._writing else self._outdated()[:1]:
            copy = self._copies.setdefault(source, Copy(self._folder / (os.urandom(8).hex() + SAVED_SUFFIX)))
            self._writing = source, copy.write(self._desk.scene.playback.moment_of(experiment), source.path)
        try:
            for _ in self._writing[1] if self._writing else ():
                self._timer.start(BREATH_MS)
                return
        except InputError as error:
            if not self._warned:
                self._warned = True
                message = translate("Recovery", "No recovery copy can be kept, so save your work: {reason}.")
                self._desk.notice.warn(message.format(reason=error))
        self._writing = None
        if self._outdated():
            self._follow()
