"""The run of the document's experiment, and the cursor that moves along it."""

import time
from typing import NamedTuple
from weakref import WeakKeyDictionary

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from gdviz.core.arrays import Array
from gdviz.core.experiment import Experiment
from gdviz.core.forecast import steps_worth_playing
from gdviz.core.pace import auto_speed
from gdviz.core.paths import InView, last_step_in, path_to
from gdviz.core.run import Run
from gdviz.core.verdict import judge
from gdviz.ui.document import Change, Document

FRAME_MS = 16
SOLVE_SECONDS = 0.006  # of each frame; a longer solution goes on in the next
LOOK_AHEAD_SECONDS = 0.002


class Place(NamedTuple):
    """A step of a run that began at `origin`: None is the user's own start."""

    origin: tuple[float, ...] | None = None
    step: int = 0


class Playback(QObject):
    changed = Signal()
    path_left = Signal(object)  # the path so far, when a new run begins at its end

    def __init__(self, document: Document, step: int = 0) -> None:
        super().__init__(document)
        self._document = document
        self.speed: float | None = None  # steps a second; None is Auto
        self.in_view: InView | None = None  # set by the picture of the cost that is showing
        self.playing = False
        self.step = 0
        self._glide = 0.0  # how far Play has got towards the next step
        self._settled = False  # Play stopped on convergence
        self._step_before_unstable: int | None = None
        self._left_at: WeakKeyDictionary[Experiment, Place] = WeakKeyDictionary()
        self._last_tick = 0.0
        self._timer = QTimer(self, interval=FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)
        document.changed.connect(self._follow)
        self._begin(Place(step=step))
        self._seek()

    @property
    def chasing(self) -> bool:
        """This run began where the last one had got to, and not at the user's start."""
        return self._origin is not None

    @property
    def finished(self) -> bool:
        verdict = self.verdict
        return verdict.converged or self.step >= (self.end if verdict.diverged else self.run.last_step)

    @property
    def position(self) -> float:
        return self.step + self._glide

    @property
    def speed_now(self) -> float:
        return self.speed or auto_speed(self.position, self.end, self.chasing and not self.run.unstable)

    @property
    def theta_drawn(self) -> Array:
        """Between two steps while Play glides. Readouts use the verdict's θ, a true step."""
        theta = self.verdict.theta
        if not self._glide or self.step >= self.run.solved:
            return theta
        return (1 - self._glide) * theta + self._glide * self.run.theta(self.step + 1)

    @property
    def previewing(self) -> bool:
        """Whether views show faintly where the run will go: under a gesture, or when it is set to diverge."""
        about_to_diverge = self.run.unstable and not self.playing and self.step < self.end
        return about_to_diverge or self._document.gesture is not None

    def path_ahead(self) -> Array:
        """The path to the end, while `previewing`."""
        wanted = self.previewing and self.end > self.step
        return path_to(self.run, self.look_ahead(self.end) if wanted else 0)

    def look_ahead(self, step: int) -> int:
        """Solve towards a step beyond the cursor, as far as is quick."""
        return self.run.extend_to(step, LOOK_AHEAD_SECONDS)

    def toggle(self) -> None:
        if self.playing:
            self.go_to(self.step)
            return
        if self.finished:
            self.restart()
        self._set_playing(True)
        self._seek()

    def go_to(self, step: int) -> None:
        self._set_playing(False)
        self._goal, self._step_before_unstable = max(step, 0), None
        self._seek()

    def forward(self) -> None:
        self.go_to(self._goal + 1)

    def back(self) -> None:
        self.go_to(self._goal - 1)

    def restart(self) -> None:
        if self.chasing:
            self._begin(Place())
        self.go_to(0)

    def to_end(self) -> None:
        self.go_to(max(self.end, self.step + (not self.finished)))

    def _set_playing(self, playing: bool) -> None:
        if playing != self.playing:
            self._glide, self._last_tick = 0.0, time.perf_counter()
        self.playing, self._settled = playing, False

    def _begin(self, place: Place) -> None:
        experiment = self._experiment = self._document.experiment
        (self._origin, self._goal), self._step_before_unstable = place, None
        self.run = Run(experiment if place.origin is None else experiment.with_start(*place.origin))
        self.end = steps_worth_playing(self.run)

    def _follow(self, change: Change) -> None:
        before, after = self._experiment, self._document.experiment
        self._left_at[before] = Place(self._origin, self._goal)
        afresh = change.replaced or after.intercept != before.intercept or not after.data.m
        if afresh:
            self._set_playing(False)
        if change.recalled:
            self._begin(self._left_at.get(after, Place()))
        elif afresh:
            self._begin(Place())
        elif after.data is not before.data and (self.playing or self._settled):
            self.path_left.emit(path_to(self.run, self.step))
            self._begin(Place(tuple(self.verdict.theta.tolist())))
            self._set_playing(True)
        else:
            self._solve_again(self._origin if after.start == before.start else None)
        self._seek()

    def _solve_again(self, origin: tuple[float, ...] | None) -> None:
        # Until the cursor is moved, an edit that makes α stable again brings the whole path back.
        held = self._step_before_unstable
        wanted, was_stable = (self._goal, not self.run.unstable) if held is None else (held, True)
        self._begin(Place(origin, wanted))
        if was_stable and self.run.unstable and self.in_view is not None:
            self._step_before_unstable = wanted
            self._goal = last_step_in(self.in_view, self.run, self.run.extend_to(wanted, SOLVE_SECONDS))

    def _tick(self) -> None:
        now = time.perf_counter()
        elapsed, self._last_tick = min(now - self._last_tick, 0.25), now
        if self.playing and self.step == self._goal:
            steps, self._glide = divmod(self._glide + self.speed_now * elapsed, 1)
            self._step_before_unstable = self._step_before_unstable if self._document.gesture else None
            self._goal = min(self.step + int(steps), max(self.end, self.step + 1))
        self._seek()

    def _seek(self) -> None:
        run = self.run
        self.step = run.extend_to(self._goal, SOLVE_SECONDS)
        self._goal = min(self._goal, run.last_step)
        self.verdict = judge(run, self.step, run.theta(self.step), run.overflows_after(self.step))
        if self.step == self._goal:
            if self.playing and self.finished:
                self._set_playing(False)
                self._settled = True
            self._settled &= self.verdict.converged
        if not self.playing and self.step == self._goal:
            self._timer.stop()
        elif not self._timer.isActive():
            self._timer.start()
        self.changed.emit()
