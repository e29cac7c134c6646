"""The runs of the document's experiment, and the cursor that moves along them."""

import time
from typing import NamedTuple
from weakref import WeakKeyDictionary

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from gdviz.core.arrays import Array, Indices
from gdviz.core.experiment import Experiment, Moment
from gdviz.core.lane import Lane
from gdviz.core.pace import auto_speed
from gdviz.core.paths import InView, drawn_steps, last_step_in
from gdviz.core.problem import Problem, problem_of
from gdviz.core.race import Race
from gdviz.core.run import Run
from gdviz.core.verdict import Verdict
from gdviz.ui.document import Change, Document

FRAME_MS = 16
# Of each frame. A longer solution goes on in the next, and what it leaves over is for looking ahead.
SOLVE_SECONDS, LOOK_AHEAD_SECONDS = 0.004, 0.002
SOLVE_SECONDS_AFTER_AN_EDIT = 0.0025  # which has had more to do in its frame


class Place(NamedTuple):
    """A step of a run that began at `origin`: None is the user's own start."""

    origin: tuple[float, ...] | None = None
    step: int = 0
    before_unstable: int | None = None  # the step to return to, once α is stable again


class Stance(NamedTuple):
    """What a pause would lose."""

    playing: bool
    settled: bool
    before_unstable: int | None


class Playback(QObject):
    changed = Signal()
    secrecy_changed = Signal()
    path_left = Signal(object)  # the path so far, when a new run begins at its end

    def __init__(self, document: Document, step: int = 0, origin: tuple[float, ...] | None = None) -> None:
        super().__init__(document)
        self._document = document
        self.speed: float | None = None  # steps a second; None is Auto
        self.in_view: InView | None = None  # set by the picture of the cost that is showing
        self.playing = False
        self.secret = False  # a lesson waits for a prediction, so nothing may tell how the run will go
        self._glide = 0.0  # how far Play has got towards the next step
        self._settled = False  # Play stopped on convergence
        self._last_tick = self._changed_at = self._spare_seconds = 0.0
        self._step_before_unstable: int | None = None
        self._left_at: WeakKeyDictionary[Experiment, Place] = WeakKeyDictionary()
        self._timer = QTimer(self, interval=FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)
        document.changed.connect(self._follow)
        self._begin(Place(origin, step))
        self._seek()

    @property
    def lanes(self) -> list[Lane]:
        return self._race.lanes

    @property
    def step(self) -> int:
        return self._race.step

    @property
    def end(self) -> int:
        return self._race.end

    @property
    def lane(self) -> Lane:
        """Of the current run, which the controls edit."""
        return self.lanes[0]

    @property
    def run(self) -> Run:
        return self.lanes[0].run

    @property
    def verdict(self) -> Verdict:
        return self.lanes[0].verdict

    @property
    def moment(self) -> Moment:
        """While a far step is still being solved, it is that one."""
        lagging = self.lane.step != self.step == self._race.goal
        return Moment(self._experiment, self._race.goal, self._origin, self.lane.step if lagging else None)

    def moment_of(self, experiment: Experiment) -> Moment:
        """As it is on screen, or as it was left."""
        place = self._left_at.get(experiment, Place())
        return self.moment if experiment is self._experiment else Moment(experiment, place.step, place.origin)

    @property
    def racing(self) -> bool:
        return len(self.lanes) > 1

    @property
    def chasing(self) -> bool:
        """This run began where the last one had got to, and not at the user's start."""
        return self._origin is not None

    @property
    def last_step(self) -> int:
        return self._race.last_step

    @property
    def finished(self) -> bool:
        return self._race.finished

    @property
    def position(self) -> float:
        return self.step + self._glide

    @property
    def speed_now(self) -> float:
        return self.speed or auto_speed(self.position, self.end, self.chasing and not self.run.unstable)

    def glide_of(self, lane: Lane) -> float:
        return self._glide if self._race.moves_on(lane) else 0.0

    def theta_drawn(self, lane: Lane | None = None) -> Array:
        """Between two steps while Play glides. Readouts use the verdict's θ, a true step."""
        lane = lane or self.lane
        return lane.theta_towards_next(self.glide_of(lane))

    def end_of(self, lane: Lane) -> int:
        return self._race.end_of(lane)

    @property
    def previewing(self) -> bool:
        """Whether views show faintly where the run will go: under a gesture, or when it is set to diverge."""
        about_to_diverge = self.run.unstable and not self.playing and self.step < self.end
        return (about_to_diverge or self._document.gesture is not None) and not self.secret

    def steps_ahead(self) -> Indices:
        """Those to draw of the current run's way to its end."""
        end = self.end_of(self.lane)
        return drawn_steps(self.look_ahead(end) if end > self.step else 0)

    def look_ahead(self, step: int) -> int:
        """Solve towards a step past the cursor, as far as is quick, unless the cursor or a drag waits."""
        crowded = self._document.gesture and time.perf_counter() - self._changed_at > FRAME_MS / 2000
        if self._spare_seconds > 0 and not (self.solving or crowded):
            began = time.perf_counter()
            self.run.extend_to(step, self._spare_seconds)
            self._spare_seconds -= time.perf_counter() - began
        return min(step, self.run.solved)

    @property
    def solving(self) -> bool:
        """The cursor is on its way to a step that has still to be worked out."""
        return self.step != self._race.goal and not self.playing

    @property
    def stance(self) -> Stance:
        return Stance(self.playing, self._settled, self._step_before_unstable)

    def take_stance(self, stance: Stance) -> None:
        if stance.playing:
            self.toggle()
        else:
            self._settled, self._step_before_unstable = stance.settled, stance.before_unstable

    def keep_secret(self, secret: bool) -> None:
        self.secret = secret
        self.secrecy_changed.emit()
        self.changed.emit()

    def toggle(self) -> None:
        if self.playing:
            self.go_to(self.step)
            return
        if self.finished:
            self.restart()
        self._set_playing(True)
        self._seek()

    def go_to(self, step: int, no_further_than_end: bool = False) -> None:
        self._set_playing(False)
        self._race.goal, self._bound_for_end = max(step, 0), no_further_than_end
        self._step_before_unstable = None
        self._seek()

    def solve_some(self) -> float | None:
        """Solves a little more without waiting for the timer. Returns the share done, or None at last."""
        if not self._timer.isActive():
            return None
        self._tick()
        return self.step / self._race.goal if self._race.goal else 0.0

    def halt(self) -> None:
        """Without telling anyone, who may be what has failed."""
        self._timer.stop()
        self._set_playing(False)

    def forward(self) -> None:
        self.go_to(self._race.goal + 1)

    def back(self) -> None:
        self.go_to(self._race.goal - 1)

    def restart(self) -> None:
        if self.chasing:
            self._begin(Place())
        self.go_to(0)

    def to_end(self) -> None:
        end = self._race.end_after(self.step)
        self.go_to(max(end, self.step + (not self.finished)), no_further_than_end=True)

    def _set_playing(self, playing: bool) -> None:
        if playing != self.playing:
            self._glide, self._last_tick = 0.0, time.perf_counter()
        self.playing, self._settled, self._set_out_from = playing, False, self.step

    def _begin(self, place: Place, earlier: Race | None = None) -> None:
        experiment = self._experiment = self._document.experiment
        self._origin, self._step_before_unstable = place.origin, place.before_unstable
        # Play and To the end stop at the end of the race, but always get one step past where they set out.
        self._bound_for_end, self._set_out_from = False, place.step
        as_run = Moment(experiment, origin=place.origin).as_run
        self._race: Race = Race(as_run, place.step, earlier)

    def _follow(self, change: Change) -> None:
        before, after, began = self._experiment, self._document.experiment, time.perf_counter()
        self._left_at[before] = Place(self._origin, self._race.goal, self._step_before_unstable)
        old, new = before.model, after.model
        other_cost = (old.intercept, old.cost, old.landscape) != (new.intercept, new.cost, new.landscape)
        afresh = change.replaced is not None or other_cost or not after.has_cost
        if afresh or (change.recalled and len(before.methods) != len(after.methods)):
            self._set_playing(False)
        if change.recalled:
            self._begin(self._left_at.get(after, Place()), self._race)
        elif change.replaced:
            self._begin(Place(change.replaced.origin, change.replaced.step))
        elif afresh:
            self._begin(Place())
        elif old != new or [m.name for m in before.methods] != [m.name for m in after.methods]:
            # A pin is of the run on screen, wherever that began.
            same_run = (old, before.method) == (new, after.method)
            on_screen = self.lane.step * same_run
            self._begin(Place(self._origin if same_run else None, self._race.goal), self._race)
            self._race.goal = min(self._race.goal, max(self._race.end_after(0), on_screen))
            self._bound_for_end, self._set_out_from = True, max(on_screen - 1, 0)
        elif after.data.blocks is not before.data.blocks and (self.playing or self._settled):
            self._chase(problem_of(after))
        else:
            self._solve_again(self._origin if after.start == before.start else None)
        # The edit is painted before any tick that fell due meanwhile.
        if not self.playing:
            self._timer.stop()
        # An exact fit that was slow to find has used up this frame.
        self._seek(SOLVE_SECONDS_AFTER_AN_EDIT if time.perf_counter() - began < SOLVE_SECONDS else 0)

    def _chase(self, problem: Problem) -> None:
        """The line stays where it is, though new points change what a scaled θ means."""
        self.path_left.emit(self.lane.path())
        theta = problem.design.from_data_units(self.run.design.in_data_units(self.verdict.theta))
        self._begin(Place(tuple(theta.tolist())))
        self._set_playing(True)

    def _solve_again(self, origin: tuple[float, ...] | None) -> None:
        # Until the cursor is moved, an edit that makes α stable again brings the whole path back.
        held = self._step_before_unstable
        wanted, was_stable = (self._race.goal, not self.run.unstable) if held is None else (held, True)
        self._begin(Place(origin, wanted), self._race)
        if was_stable and self.run.unstable and self.in_view is not None and not self.racing:
            self._step_before_unstable = wanted
            self._race.goal = last_step_in(self.in_view, self.run, self.run.extend_to(wanted, SOLVE_SECONDS))

    def _tick(self) -> None:
        now = time.perf_counter()
        elapsed, self._last_tick = min(now - self._last_tick, 0.25), now
        if self.playing and self.step == self._race.goal:
            steps, self._glide = divmod(self._glide + self.speed_now * elapsed, 1)
            self._step_before_unstable = self._step_before_unstable if self._document.gesture else None
            self._race.goal = min(self.step + int(steps), max(self.end, self.step + 1))
        if self.step == self._race.goal or self.playing:
            self._race.look_for_ends(SOLVE_SECONDS / 2)
        self._seek()

    def _seek(self, seconds: float = SOLVE_SECONDS) -> None:
        self._changed_at = time.perf_counter()
        self._race.advance(seconds, self._set_out_from + 1 if self._bound_for_end or self.playing else None)
        self._spare_seconds = min(self._changed_at + seconds - time.perf_counter(), LOOK_AHEAD_SECONDS)
        if self.step == self._race.goal:
            if self.playing and (self.finished or self.step == self.end > self._set_out_from):
                self._set_playing(False)
                self._settled = True
            self._settled &= self.verdict.converged
        if not self.playing and self.step == self._race.goal and not self._race.without_end:
            self._timer.stop()
        elif not self._timer.isActive():
            self._timer.start()
        self.changed.emit()
        # After a frame that overran, the user's own events come before the next tick.
        if self._timer.isActive() and time.perf_counter() - self._changed_at > FRAME_MS / 1000:
            self._timer.start()
