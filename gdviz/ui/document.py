"""The experiment on screen, and its history."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from gdviz.core.dataset import Dataset
from gdviz.core.experiment import Experiment, MethodSettings, Model, Moment
from gdviz.core.progress import Cancelled
from gdviz.files.skips import TablePoints
from gdviz.text.edits import Edit
from gdviz.text.objections import objection
from gdviz.text.translation import translate

UNDO_LIMIT = 500


class Change(NamedTuple):
    replaced: Moment | None = None  # by other data altogether, as after Open or Clear
    recalled: bool = False  # by Undo or Redo


@dataclass(eq=False)
class Source:
    """Where the work came from, and where it is saved. All of its edits share one."""

    title: str = ""
    path: Path | None = None
    kept: Experiment | None = None  # as it can be had again, from its file or its sample
    saves: bool = False  # whether the path is a .gdviz file
    read: TablePoints | None = None  # if from a table
    restored: bool = False  # from a recovery copy
    # The pinned runs of each race that one click sets up again.
    lined_up: set[tuple[MethodSettings, ...]] = field(default_factory=set)
    # What comes back with the intercept, with the points after a landscape, and with a held-out quarter.
    intercept_left: float = 0.0
    fit_left: Experiment | None = None
    whole_left: dict[tuple[Dataset, Dataset], Experiment] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.file_as_known = self.file_state()  # when it was read or written

    def file_state(self) -> tuple[int, int] | None:
        """Its time and its size; None if there is no file."""
        with suppress(OSError):
            if self.path:
                return (found := self.path.stat()).st_mtime_ns, found.st_size
        return None


class Document(QObject):
    changed = Signal(object)
    refused = Signal(str)  # an edit that makes no sense, and why
    corrected = Signal()  # a value was taken that changes no experiment
    saved = Signal()
    gesture_began = Signal()
    gesture_ended = Signal()

    def __init__(self, experiment: Experiment, source: Source, history: QUndoStack | None = None) -> None:
        super().__init__()
        self.experiment, self.source = experiment, source
        self.generation = 0  # counts the changes after which no old picture of the cost applies
        self.gesture: Gesture | None = None
        # Does any long work that showing an experiment needs, and may raise `Cancelled`.
        self.prepare: Callable[[Experiment], None] = lambda _: None
        self._shelved: dict[Source, Experiment] = {}
        self.history = QUndoStack(undoLimit=UNDO_LIMIT) if history is None else history
        self.history.setParent(self)

    def successor(self) -> Document:
        """It takes over the work and its history, but none of those who listen."""
        self.end_gesture()
        successor = Document(self.experiment, self.source, self.history)
        successor._shelved = self._shelved
        return successor

    @contextmanager
    def on_trial(self) -> Iterator[None]:
        """The edits made within it are taken back, and leave no trace in the history."""
        self.end_gesture()
        history, self.history = self.history, QUndoStack(self)
        try:
            yield
        finally:
            self.history.setIndex(0)
            self.history.deleteLater()
            self.history = history

    def begin(self, name: Edit) -> Gesture:
        """Start a drag: any number of live changes, and one Undo."""
        self.end_gesture()
        self.gesture = Gesture(self, name)
        self.gesture_began.emit()
        return self.gesture

    def end_gesture(self) -> None:
        if gesture := self.gesture:
            self.gesture = None
            if not gesture.before.same_inputs(self.experiment):
                self.history.push(_Edit(self, gesture.name, (gesture.before, self.source), replaced=False))
            self.gesture_ended.emit()

    def edit(self, name: Edit, experiment: Experiment) -> None:
        self.begin(name).update(experiment)
        self.end_gesture()

    def replace(self, name: Edit, moment: Moment, source: Source) -> None:
        self.end_gesture()
        self.prepare(moment.experiment)
        before = (self.experiment, self.source)
        self.shelve(cleared=not moment.experiment.has_cost)
        self.show(moment.experiment, source, Change(replaced=moment))
        self.history.push(_Edit(self, name, before, replaced=True))

    def shelve(self, cleared: bool) -> None:
        """Unsaved work is still asked about once it has been replaced, unless it was cleared on purpose."""
        if self.at_risk and (not cleared or self.source.saves or self.source.restored):
            self._shelved[self.source] = self.experiment

    def replace_data(
        self, name: Edit, data: Dataset, source: Source, kept: bool = True, model: Model | None = None
    ) -> None:
        """Under the present model, unless another is given. Points are `kept` if they can be had again."""
        experiment = replace(self.experiment, model=model or self.experiment.model)
        experiment = experiment.afresh(data, source.read.held_out if source.read else None)
        experiment = experiment.with_model(degree=1) if objection(experiment) else experiment
        source.kept = experiment if kept else None
        self.replace(name, Moment(experiment), source)

    def tell_of_cancelling(self) -> None:
        self.refused.emit(translate("Window", "it was cancelled"))

    def mark_saved(self, experiment: Experiment, path: Path) -> None:
        source = self.source
        source.title, source.path, source.kept, source.saves = path.name, path, experiment, True
        source.file_as_known = source.file_state()
        self.saved.emit()

    def look_for_its_file(self) -> None:
        """With that gone, the work is unsaved again."""
        if self.source.saves and self.source.file_state() is None:
            self.source.kept = None
            self.saved.emit()

    @property
    def at_risk(self) -> bool:
        """Whether closing would lose points, pinned runs, or changes to a saved experiment."""
        now, kept = self.experiment, self.source.kept
        if self.source.saves:
            return kept is None or not now.same_inputs(kept)
        if now.methods[1:] and now.methods[1:] not in self.source.lined_up:
            return True
        as_kept = kept is not None and (now.data, now.held_out) == (kept.data, kept.held_out)
        return not as_kept and bool(now.data.blocks or now.held_out.blocks)

    @property
    def unsaved(self) -> dict[Source, Experiment]:
        """Work that something else has replaced, and that only Undo still holds; then that on screen."""
        return self._shelved | {self.source: self.experiment} if self.at_risk else self._shelved

    def undo(self) -> None:
        self.end_gesture()
        self._recall(self.history.index() - 1, self.history.undo)

    def redo(self) -> None:
        self.end_gesture()
        self._recall(self.history.index(), self.history.redo)

    def _recall(self, index: int, move: Callable[[], None]) -> None:
        if isinstance(edit := self.history.command(index), _Edit):
            with suppress(Cancelled):
                self.prepare(edit.other[0])
                move()

    def show(self, experiment: Experiment, source: Source, change: Change) -> None:
        """For gestures and the history; all else goes through them."""
        self._shelved.pop(source, None)
        self.generation += bool(change.replaced) or experiment.model != self.experiment.model
        self.experiment, self.source = experiment, source
        self.changed.emit(change)


class Gesture:
    """A drag under way. Any other edit ends it, and then it does nothing."""

    def __init__(self, document: Document, name: Edit) -> None:
        self._document, self.name, self.before = document, name, document.experiment

    @property
    def live(self) -> bool:
        return self._document.gesture is self

    def update(self, experiment: Experiment) -> None:
        if not self.live or experiment.same_inputs(self._document.experiment):
            return
        if reason := objection(experiment):
            self._document.refused.emit(reason)
            return
        try:
            self._document.prepare(experiment)
        except Cancelled:
            self._document.tell_of_cancelling()
        else:
            self._document.show(experiment, self._document.source, Change())

    def end(self) -> None:
        if self.live:
            self._document.end_gesture()


class _Edit(QUndoCommand):
    """An edit that has already been made. Undo and Redo both swap the document with the other state."""

    def __init__(
        self, document: Document, name: Edit, before: tuple[Experiment, Source], replaced: bool
    ) -> None:
        super().__init__(name.name)
        self._history, self.other, self._undone = document.history, before, False
        self._replaced = replaced
        # To undo a paste is to reject it, but work that was brought back has no other copy.
        self._brings_back = name in (Edit.RESTORE, Edit.GO_BACK)

    @property
    def _document(self) -> Document:
        document = self._history.parent()
        assert isinstance(document, Document)
        return document

    def undo(self) -> None:
        self._undone = True
        if self._brings_back:
            self._document.shelve(cleared=False)
        self._swap()

    def redo(self) -> None:
        if not self._undone:
            return
        if self._replaced:
            self._document.shelve(cleared=not self.other[0].has_cost)
        self._swap()

    def _swap(self) -> None:
        other, self.other = self.other, (self._document.experiment, self._document.source)
        self._document.show(*other, Change(Moment(other[0]) if self._replaced else None, recalled=True))
