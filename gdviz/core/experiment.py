"""One frozen record of all inputs. Undo, the window and the command line all pass this around."""

from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from gdviz.core.arrays import Array
from gdviz.core.dataset import Dataset

MAX_DEGREE = 15
MAX_RUNS = 6


@dataclass(frozen=True)
class Model:
    """What J is. With a landscape, the points and the other fields play no part."""

    intercept: bool = True  # without one, θ0 is held at 0 and is no part of θ
    degree: int = 1
    scale: bool = False
    cost: str = "squared"
    landscape: str | None = None

    @property
    def can_be_scaled(self) -> bool:
        return self.intercept and not (self.scale or self.landscape)


@dataclass(frozen=True, eq=False)
class Recording:
    """θ at each step of someone else's loop. It is shown as it is, whatever becomes of the points."""

    thetas: Array


@dataclass(frozen=True)
class MethodSettings:
    name: str = "batch"
    alpha: float | None = None  # None is Auto
    chosen: frozendict[str, float] = frozendict()  # the settings that the user has changed
    lane: int = 0  # picks the run's colour
    recording: Recording | None = None  # for a pinned run, in place of a method

    def with_setting(self, name: str, value: float | None) -> MethodSettings:
        changed = sorted((self.chosen | {name: value}).items())
        return replace(self, chosen=frozendict({key: each for key, each in changed if each is not None}))


@dataclass(frozen=True, eq=False)
class Experiment:
    data: Dataset = field(default_factory=Dataset)
    start: tuple[float, ...] = (0.0, 0.0)
    methods: tuple[MethodSettings, ...] = (MethodSettings(),)  # the current run, then the pinned ones
    model: Model = Model()
    seed: int = 0
    held_out: Dataset = field(default_factory=Dataset)  # points that descent never sees

    @property
    def method(self) -> MethodSettings:
        """The settings that the controls edit."""
        return self.methods[0]

    @property
    def parameters(self) -> range:
        """The j of each θj in θ."""
        if self.model.landscape:
            return range(2)
        return range(0 if self.model.intercept else 1, self.data.features * self.model.degree + 1)

    @property
    def has_cost(self) -> bool:
        return bool(self.data.m or self.model.landscape)

    def with_data(self, data: Dataset) -> Experiment:
        return replace(self, data=data)

    def with_start(self, *start: float) -> Experiment:
        return replace(self, start=tuple(map(float, start)))

    def with_method(self, method: MethodSettings) -> Experiment:
        return replace(self, methods=(method, *self.methods[1:]))

    def with_alpha(self, alpha: float | None) -> Experiment:
        return self.with_method(replace(self.method, alpha=alpha))

    def with_model(self, **changes: Any) -> Experiment:
        """Parameters that stay keep their start, unless they have come to mean something else."""
        changed = replace(self, model=replace(self.model, **changes))
        changed = changed if changed.model == self.model else changed.with_recording(None)
        alike = (self.model.scale, self.model.landscape) == (changed.model.scale, changed.model.landscape)
        starts = dict(zip(self.parameters, self.start, strict=True)) if alike else {}
        return changed.with_start(*(starts.get(j, 0.0) for j in changed.parameters))

    def with_pin(self, pinned: MethodSettings | None = None) -> Experiment:
        """Of the current run, unless another is given, in the first colour that is free."""
        lane = min(set(range(1, MAX_RUNS)) - {method.lane for method in self.methods})
        return replace(self, methods=(*self.methods, replace(pinned or self.method, lane=lane)))

    def with_recording(self, recording: Recording | None) -> Experiment:
        """In place of any earlier one, and of the last pin if there is no room."""
        own = tuple(method for method in self.methods if method.recording is None)
        if recording is None:
            return replace(self, methods=own)
        pinned = MethodSettings(alpha=self.method.alpha, recording=recording)
        return replace(self, methods=own[: MAX_RUNS - 1]).with_pin(pinned)

    def afresh(self, data: Dataset, held_out: Dataset | None = None) -> Experiment:
        """The same kind of model and method on other data. What suited the old data's units goes."""
        degree = self.model.degree if data.features == 1 else 1
        model = replace(self.model, landscape=None, degree=degree, scale=False)
        fresh = Experiment(
            data, (), (replace(self.method, alpha=None),), model, self.seed, held_out or Dataset(data.names)
        )
        return fresh.with_start(*[0.0] * len(fresh.parameters))

    def same_inputs(self, other: Experiment) -> bool:
        return vars(self) == vars(other)


class Moment(NamedTuple):
    """An experiment at a step: all that a saved file holds."""

    experiment: Experiment
    step: int = 0
    origin: tuple[float, ...] | None = None  # where the runs began, if they chased new points from there
    own_step: int | None = None  # of the current run, if it ended before the others in a race

    @property
    def step_of_run(self) -> int:
        return self.step if self.own_step is None else self.own_step

    @property
    def as_run(self) -> Experiment:
        return self.experiment if self.origin is None else self.experiment.with_start(*self.origin)

    def work(self) -> float:
        """Roughly, the multiplications that it takes to get here."""
        experiment, size, total = self.experiment, len(self.experiment.start), 0.0
        for method in experiment.methods:
            batch = method.chosen.get("batch_size", 1) * (method.name == "stochastic")
            rows = experiment.data.m if experiment.model.cost == "absolute" else min(batch, experiment.data.m)
            total += size * (rows + size) * (size if method.name == "sequential" else 1)
        return total * self.step
