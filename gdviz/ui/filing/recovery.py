"""Keeps a copy of unsaved work, and offers back what a killed window left.

Each window writes a file of its own, and holds a lock on it for as long as it lives.
"""

import os
from collections.abc import Generator
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QDateTime, QLocale, QLockFile, QObject, QStandardPaths, QTimer
from PySide6.QtGui import QAction

from gdviz.core.experiment import Moment
from gdviz.files.reading import SAVED_SUFFIX
from gdviz.text.translation import InputError, translate
from gdviz.ui.document import Source
from gdviz.ui.filing.desk import Desk

# A copy of many points takes a while to write, and so is made less often.
DELAY_MS, NUMBERS_PER_MS, LONGEST_DELAY_MS = 700, 500, 30_000
BREATH_MS = 3


class Recovery(QObject):
    def __init__(self, desk: Desk, recover: QAction) -> None:
        super().__init__(desk.window)
        self._desk, self._document, self._recover = desk, desk.scene.document, recover
        place = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.GenericDataLocation)
        self._folder = Path(place, "gdviz", "recovery")
        self._path = self._folder / (os.urandom(8).hex() + SAVED_SUFFIX)
        self._lock, self._warned = _lock_of(self._path), False
        self._of: Source | None = None  # whose work the copy holds
        self._due: Moment | None = None
        self._writing: Generator[None] | None = None
        self._left: tuple[Path, QLockFile] | None = None
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._go_on)
        self._document.changed.connect(self._follow)
        self._document.saved.connect(self._follow)
        recover.triggered.connect(self._restore)
        self._follow()

    def offer(self) -> None:
        """The latest that no living window holds."""
        self._left, found = None, []
        with suppress(OSError):
            found = sorted(
                ((path.stat().st_mtime, path) for path in self._folder.glob(f"*{SAVED_SUFFIX}")), reverse=True
            )
        for seconds, path in found:
            if path != self._path and (lock := _lock_of(path)).tryLock(0):
                self._left = path, lock
                when = QLocale().toString(
                    QDateTime.fromSecsSinceEpoch(int(seconds)), QLocale.FormatType.ShortFormat
                )
                self._desk.notice.tell(
                    translate("Recovery", "gdviz was stopped with unsaved work, from {time}.").format(
                        time=when
                    ),
                    (translate("Recovery", "Restore"), self._restore),
                    (translate("Recovery", "Discard"), self._discard),
                )
                break
        self._recover.setVisible(self._left is not None)

    def close(self) -> None:
        """The user has saved the work, or chosen not to."""
        self._drop_copy()
        self._lock.unlock()
        if self._left:
            self._left[1].unlock()

    def _restore(self) -> None:
        from gdviz.files.saved import read_saved
        from gdviz.ui.filing.waiting import waiting

        if self._left is None:
            return
        (path, lock), title = self._left, translate("Recovery", "Recovered work")
        with self._desk.explaining(translate("Files", "{name} was not opened: {reason}."), str(path)):
            with waiting(
                self._desk.window, translate("Files", "Reading {name}…").format(name=title)
            ) as progress:
                moment = read_saved(path, progress)
            self._document.replace(translate("Recovery", "restore"), moment, Source(title))
            # It becomes this window's copy, so that there is no moment without one.
            with suppress(OSError):
                self._lock.tryLock(0)
                path.replace(self._path)
            lock.unlock()
            self.offer()

    def _discard(self) -> None:
        if self._left is not None:
            with suppress(OSError):
                self._left[0].unlink()
            self._left[1].unlock()
        self.offer()

    def _follow(self) -> None:
        """Work that a sample has replaced keeps its copy, since only Undo holds it now."""
        document = self._document
        if document.at_risk:
            self._of, self._due = document.source, self._desk.scene.playback.moment
            if not self._timer.isActive():
                self._wait()
        elif self._of is document.source:
            self._drop_copy()

    def _wait(self) -> None:
        data = self._document.experiment.data
        self._timer.start(min(DELAY_MS + data.m * len(data.names) // NUMBERS_PER_MS, LONGEST_DELAY_MS))

    def _drop_copy(self) -> None:
        self._timer.stop()
        if self._writing:
            self._writing.close()
        self._of = self._due = self._writing = None
        with suppress(OSError):
            self._path.unlink()

    def _go_on(self) -> None:
        if self._writing is None and self._due is not None:
            self._writing, self._due = self._write(self._due), None
        for _ in self._writing or ():
            self._timer.start(BREATH_MS)
            return
        self._writing = None
        if self._due is not None:
            self._wait()

    def _write(self, moment: Moment) -> Generator[None]:
        from gdviz.files.saved import encoded
        from gdviz.files.writing import replacing

        with suppress(OSError):
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        self._lock.tryLock(0)
        try:
            with replacing(self._path, durable=False) as file:
                for part in encoded(moment):
                    if file.write(part) > 10_000:
                        yield
        except InputError as error:
            if not self._warned:
                self._warned = True
                message = translate("Recovery", "No recovery copy can be kept, so save your work: {reason}.")
                self._desk.notice.say(message.format(reason=error))


def _lock_of(path: Path) -> QLockFile:
    lock = QLockFile(str(path.with_suffix(".lock")))
    # Stale only once its process has gone, however old it is.
    lock.setStaleLockTime(0)
    return lock
