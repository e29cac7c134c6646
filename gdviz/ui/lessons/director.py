"""Sets up each scene on the stage, and watches the run for its task."""

from collections.abc import Callable, Collection

from PySide6.QtCore import QObject, QTimer, Signal

from gdviz.core.experiment import Experiment
from gdviz.files.lessons import solved
from gdviz.text.edits import Edit
from gdviz.ui.document import Source
from gdviz.ui.lessons.sitting import Sitting, finished_scenes
from gdviz.ui.scene import Scene

NO_PREDICTION = 0  # the choices count from 1
FEW_STEPS = 12


class Director(QObject):
    changed = Signal()

    def __init__(
        self, parent: QObject, scene: Scene, sitting: Sitting, arrange: Callable[[Collection[str]], None]
    ) -> None:
        super().__init__(parent)
        self._document = scene.document
        self._playback = scene.playback
        self._sitting = sitting
        self._arrange = arrange
        self._options = scene.options
        self.watching = True
        self.strayed = False  # from the experiment that the explanation is about, before it is given
        self.moved_on = False  # to another experiment, after that
        self.false_claim = ""  # one that fails though the experiment is the author's own
        self._solved: Experiment | None = None  # as the scene's solution leaves it
        self._tried: Experiment | None = None  # on which the task has been carried through
        # A look changes the cursor, and so waits until all have heard of the last change.
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._look)
        for signal in (scene.playback.changed, scene.document.gesture_ended):
            signal.connect(self._soon.start)
        if not sitting.is_set_up:
            self._set_up()
        self._playback.keep_secret(sitting.must_predict)
        if sitting.from_behind:
            sitting.from_behind = False
            self._recall()

    def go_to(self, number: int) -> None:
        self._sitting.leave_at(self._playback.moment)
        self._sitting.go_to(number)
        self._set_up()

    def reset(self) -> None:
        self._begin_again(self._sitting.prediction)

    def _begin_again(self, prediction: int | None) -> None:
        self._sitting.go_to(self._sitting.number)
        self._sitting.prediction = prediction
        self._set_up()

    def predict(self, choice: int) -> None:
        self._sitting.prediction = choice
        self._playback.keep_secret(False)
        self.changed.emit()

    def solve(self, playing: bool = False) -> None:
        """A task that asks to play is played, or else taken straight to its last step."""
        self.reset()
        scene, playback = self._sitting.scene, self._playback
        self._document.edit(Edit.SOLUTION, solved(scene, self._sitting.moment).experiment)
        self._solved = self._document.experiment
        step = scene.solution.step if scene.solution else None
        if playing and (step == "end" or scene.until > FEW_STEPS):
            playback.toggle()
            return
        self._tried = self._document.experiment
        if step == "end":
            playback.to_end()
        else:
            playback.go_to(scene.until if step is None else step)

    def press_on(self) -> bool:
        """A task of a few steps is stepped through. A longer one is played, until the next press.

        False once nothing is left to do in the scene.
        """
        sitting, scene, playback = self._sitting, self._sitting.scene, self._playback
        # Until it has been looked at, the task may yet prove met.
        tried = self._tried is self._document.experiment and not (playback.solving or self._soon.isActive())
        if sitting.must_predict:
            self.predict(NO_PREDICTION)
        elif sitting.explained or self.false_claim or tried:
            return False
        elif playback.step < scene.until <= FEW_STEPS:
            playback.forward()
        elif scene.solution or scene.until:
            self.solve(playing=not (playback.playing or playback.step))
        elif playback.playing or playback.finished:
            playback.to_end()
            self._tried = self._document.experiment
        else:
            playback.toggle()
        return True

    def press_back(self) -> bool:
        """Retraces `press_on`. False at the very beginning of the lesson."""
        sitting, scene, playback = self._sitting, self._sitting.scene, self._playback
        if playback.step and 0 < scene.until <= FEW_STEPS:
            step = min(playback.step, scene.until) - 1
            self.reset()
            playback.go_to(step)
        elif (scene.until or scene.done) and (sitting.explained or playback.playing or playback.step):
            self.reset()
        elif sitting.prediction is not None:
            self._begin_again(None)
        elif sitting.number:
            self.go_to(sitting.number - 1)
            self._recall()
        else:
            return False
        return True

    def _recall(self) -> None:
        """A scene that was finished at another sitting is shown finished."""
        sitting = self._sitting
        if not sitting.explained and sitting.number in finished_scenes(sitting.path):
            if sitting.must_predict:
                self.predict(NO_PREDICTION)
            self.solve()

    def _set_up(self) -> None:
        sitting, scene, self.strayed, self.moved_on = self._sitting, self._sitting.scene, False, False
        self.false_claim, self._solved, self._tried = "", None, None
        self._document.replace(Edit.SOLUTION, sitting.moment, Source(kept=sitting.moment.experiment))
        self._document.history.clear()
        self._playback.keep_secret(sitting.must_predict)
        self._options.choose_axes(*scene.axes)
        self._arrange(scene.show)
        sitting.note(self._playback.lanes, scene.say, scene.ask, *scene.choices, scene.task)
        sitting.is_set_up = True
        self.changed.emit()

    def _look(self) -> None:
        sitting, playback, until = self._sitting, self._playback, self._sitting.scene.until
        busy = self._document.gesture or playback.solving
        if sitting.must_predict or busy or not self.watching:
            return
        experiment = self._document.experiment
        if sitting.explained:
            if self.moved_on == sitting.tells_of(experiment):
                self.moved_on = not self.moved_on
                self.changed.emit()
            return
        met = playback.step >= until and sitting.is_done(playback.lanes)
        # The explanation is of the step that the task named, or at which it was met.
        if met and (playback.playing or playback.step != (until or playback.step)) and not self.strayed:
            playback.go_to(until or playback.step)
            return
        failing = sitting.failing_claim(playback.lanes) if met else ""
        # A stray step should not spoil a task that is about the start.
        if failing and playback.step and sitting.is_borne_out_at_the_start(playback.lanes):
            playback.go_to(0)
            return
        strayed = not sitting.keeps_to_the_scene(experiment, playback.run) or bool(failing)
        as_set = until and not sitting.scene.solution and experiment.same_inputs(sitting.as_set_up.experiment)
        false_claim = failing if experiment is self._solved or (as_set and playback.step == until) else ""
        if met and not strayed:
            sitting.finish(playback.lanes, experiment)
        if sitting.explained or (strayed, false_claim) != (self.strayed, self.false_claim):
            self.strayed, self.false_claim = strayed, false_claim
            self.changed.emit()
