"""The experiment on screen, and its history."""

from typing import NamedTuple

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from gdviz.core.experiment import Experiment
from gdviz.text.objections import objection

UNDO_LIMIT = 500


class Change(NamedTuple):
    replaced: bool = False  # other data altogether, as after Open or Clear
    recalled: bool = False  # by Undo or Redo


class Document(QObject):
    changed = Signal(object)
    refused = Signal(str)  # an edit that makes no sense, and why
    gesture_began = Signal()
    gesture_ended = Signal()

    def __init__(self, experiment: Experiment, title: str, parent: QObject) -> None:
        super().__init__(parent)
        self.experiment, self.title = experiment, title
        self.generation = 0  # counts the changes after which no old picture of the cost applies
        self.gesture: Gesture | None = None
        self.history = QUndoStack(self)
        self.history.setUndoLimit(UNDO_LIMIT)

    def begin(self, name: str) -> "Gesture":
        """Start a drag: any number of live changes, and one Undo."""
        self.end_gesture()
        self.gesture = Gesture(self, name)
        self.gesture_began.emit()
        return self.gesture

    def end_gesture(self) -> None:
        if gesture := self.gesture:
            self.gesture = None
            if not gesture.before.same_inputs(self.experiment):
                self.history.push(_Edit(self, gesture.name, (gesture.before, self.title), replaced=False))
            self.gesture_ended.emit()

    def edit(self, name: str, experiment: Experiment) -> None:
        self.begin(name).update(experiment)
        self.end_gesture()

    def replace(self, name: str, experiment: Experiment, title: str = "") -> None:
        self.end_gesture()
        before = self.experiment, self.title
        self.show(experiment, title, Change(replaced=True))
        self.history.push(_Edit(self, name, before, replaced=True))

    def undo(self) -> None:
        self.end_gesture()
        self.history.undo()

    def redo(self) -> None:
        self.end_gesture()
        self.history.redo()

    def show(self, experiment: Experiment, title: str, change: Change) -> None:
        """For gestures and the history; all else goes through them."""
        self.generation += change.replaced or experiment.model != self.experiment.model
        self.experiment, self.title = experiment, title
        self.changed.emit(change)


class Gesture:
    """A drag under way. Any other edit ends it, and then it does nothing."""

    def __init__(self, document: Document, name: str) -> None:
        self._document, self.name, self.before = document, name, document.experiment

    @property
    def live(self) -> bool:
        return self._document.gesture is self

    def update(self, experiment: Experiment) -> None:
        if not self.live or experiment.same_inputs(self._document.experiment):
            return
        if reason := objection(experiment):
            self._document.refused.emit(reason)
        else:
            self._document.show(experiment, self._document.title, Change())

    def end(self) -> None:
        if self.live:
            self._document.end_gesture()


class _Edit(QUndoCommand):
    """An edit that has already been made. Undo and Redo both swap the document with the other state."""

    def __init__(self, document: Document, name: str, before: tuple[Experiment, str], replaced: bool) -> None:
        super().__init__(name)
        self._document, self._other, self._undone = document, before, False
        self._change = Change(replaced, recalled=True)

    def undo(self) -> None:
        self._undone = True
        self._swap()

    def redo(self) -> None:
        if self._undone:
            self._swap()

    def _swap(self) -> None:
        other, self._other = self._other, (self._document.experiment, self._document.title)
        self._document.show(*other, self._change)
