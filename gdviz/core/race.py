"""The runs of an experiment, taken to a step together. With nothing pinned, it is a race of one."""

import time
from dataclasses import replace

from gdviz.core.experiment import Experiment, MethodSettings
from gdviz.core.lane import Lane, horizon_after
from gdviz.core.run import Run


class Race:
    """Each run stops at its own end, so its step may lag behind the race's."""

    def __init__(self, experiment: Experiment, goal: int, earlier: Race | None = None) -> None:
        """An earlier race gives up those of its pinned runs that would come out the same."""
        kept = earlier._lanes_for(experiment) if earlier else {}
        self.lanes = [
            kept.get(settings) or Lane(Run(experiment, settings)) for settings in experiment.methods
        ]
        for lane in self.lanes:
            lane.run.experiment, lane.step = experiment, 0
        self.goal = goal  # the step that is wanted
        self.step = self.end = 0
        # Against a recording, runs are compared step for step, and none stops at its own end.
        self._in_step = len(self.lanes) == 1 or any(settings.recording for settings in experiment.methods)

    def _lanes_for(self, experiment: Experiment) -> dict[MethodSettings, Lane]:
        own = self.lanes[0].run.experiment
        if not own.same_inputs(replace(experiment, methods=own.methods)):
            return {}
        return {lane.run.settings: lane for lane in self.lanes[1:]}

    @property
    def last_step(self) -> int:
        """Past this no run can go."""
        return max(lane.run.last_step for lane in self.lanes)

    @property
    def finished(self) -> bool:
        if self.step >= self.last_step:
            return True
        at_end = self.step >= self.end and all(lane.has_end for lane in self.lanes)
        if len(self.lanes) > 1:
            return at_end
        (lane,) = self.lanes
        return lane.verdict.converged or (at_end and (lane.verdict.diverged or not lane.run.forecast))

    @property
    def without_end(self) -> list[Lane]:
        """The runs that have still to be looked through for where they end."""
        return [lane for lane in self.lanes if lane.run.solved < self.end_of(lane) and not lane.has_end]

    @property
    def _horizon(self) -> int:
        return horizon_after(self.goal - 1)

    def end_of(self, lane: Lane) -> int:
        return lane.end(self._horizon)

    def end_after(self, step: int) -> int:
        return max(lane.end(horizon_after(step)) for lane in self.lanes)

    def moves_on(self, lane: Lane) -> bool:
        """Whether the race's next step is one for this run too."""
        return lane.step == self.step and (self._in_step or lane.step < self.end_of(lane))

    def look_for_ends(self, seconds: float) -> None:
        deadline = time.perf_counter() + seconds
        for lane in self.without_end:
            if (left := deadline - time.perf_counter()) > 0:
                lane.run.extend_to(self.end_of(lane), left)

    def advance(self, seconds: float, past_the_end_to: int | None) -> None:
        """Towards the goal, for about that long. With a step given, it passes the end only as far as that."""
        lanes = self.lanes
        self._solve_abreast(seconds)
        self.end = max(map(self.end_of, lanes))
        if past_the_end_to is not None:
            self.goal = min(self.goal, max(self.end, past_the_end_to))
        self.goal = min(self.goal, self.last_step)
        wanted = self._wanted()
        # A verdict looks one step ahead, which at the last one solved would cost each run another stretch.
        reached = (max(lane.run.solved - 1, 0) for lane in lanes if lane.run.solved < wanted[lane])
        self.step = min([self.goal, *reached])
        for lane in lanes:
            lane.step = min(self.step, wanted[lane], lane.run.solved)
        if len(lanes) == 1:
            lanes[0].look_past_a_lucky_end()
            self.end = self.end_of(lanes[0])

    def _solve_abreast(self, seconds: float) -> None:
        """The slowest run sets the step that can be shown, so time spent on a run ahead of it is lost."""
        wanted, now = self._wanted(), time.perf_counter()
        deadline = now + seconds
        while behind := {
            lane.run: step for lane, step in wanted.items() if lane.run.solved < min(step, lane.run.last_step)
        }:
            began, rear = now, min(run.solved for run in behind)
            for run, step in behind.items():
                if run.solved == rear:
                    run.extend_to(step, 0)
            now = time.perf_counter()
            # Most of another round would be past the deadline.
            if now + (now - began) / 2 > deadline:
                break

    def _wanted(self) -> dict[Lane, int]:
        """Past the end of a race, all runs go on together from where they stopped."""
        if self._in_step:
            return {lane: min(self.goal, lane.run.last_step) for lane in self.lanes}
        ends = {lane: lane.end_so_far(self._horizon) for lane in self.lanes}
        beyond = max(self.goal - max(ends.values()), 0)
        return {lane: min(min(self.goal, end) + beyond, lane.run.last_step) for lane, end in ends.items()}
