"""The runs of an experiment, taken to a step together. With nothing pinned, it is a race of one."""

from gdviz.core.experiment import Experiment
from gdviz.core.lane import Lane, horizon_after
from gdviz.core.run import Run


class Race:
    """Each run stops at its own end, so its step may lag behind the race's."""

    def __init__(self, experiment: Experiment, goal: int) -> None:
        self.lanes = [Lane(Run(experiment, settings)) for settings in experiment.methods]
        self.goal = goal  # the step that is wanted
        self.step = self.end = 0
        # Against a recording, runs are compared step for step, and none stops at its own end.
        self._in_step = len(self.lanes) == 1 or any(settings.recording for settings in experiment.methods)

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

    def end_of(self, lane: Lane) -> int:
        return lane.end(horizon_after(self.goal - 1))

    def end_after(self, step: int) -> int:
        return max(lane.end(horizon_after(step)) for lane in self.lanes)

    def moves_on(self, lane: Lane) -> bool:
        """Whether the race's next step is one for this run too."""
        return lane.step == self.step and (self._in_step or lane.step < self.end_of(lane))

    def look_for_ends(self, seconds: float) -> None:
        for lane in self.without_end:
            lane.run.extend_to(self.end_of(lane), seconds / len(self.lanes))

    def advance(self, seconds: float, past_the_end_to: int | None) -> None:
        """Towards the goal, for about that long. With a step given, it passes the end only as far as that."""
        lanes = self.lanes
        for lane in lanes:
            lane.run.extend_to(self._wanted_of(lane), seconds / len(lanes))
        self.end = max(map(self.end_of, lanes))
        if past_the_end_to is not None:
            self.goal = min(self.goal, max(self.end, past_the_end_to))
        self.goal = min(self.goal, self.last_step)
        wanted = {lane: self._wanted_of(lane) for lane in lanes}
        self.step = min([self.goal, *(lane.run.solved for lane in lanes if lane.run.solved < wanted[lane])])
        for lane in lanes:
            lane.step = min(self.step, wanted[lane], lane.run.solved)

    def _wanted_of(self, lane: Lane) -> int:
        """Past the end of a race, all runs go on together from where they stopped."""
        if self._in_step:
            return min(self.goal, lane.run.last_step)
        beyond = max(self.goal - max(map(self.end_of, self.lanes)), 0)
        return min(min(self.goal, self.end_of(lane)) + beyond, lane.run.last_step)
