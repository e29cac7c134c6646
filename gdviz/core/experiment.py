"""One frozen record of all inputs. Undo, the window and the command line all pass this around."""

from dataclasses import dataclass, field, replace

import numpy as np

from gdviz.core.arrays import Array
from gdviz.core.dataset import Dataset


@dataclass(frozen=True)
class MethodSettings:
    name: str = "batch"
    alpha: float | None = None  # None is Auto


@dataclass(frozen=True, eq=False)
class Experiment:
    data: Dataset = field(default_factory=Dataset)
    start: tuple[float, ...] = (0.0, 0.0)
    methods: tuple[MethodSettings, ...] = (MethodSettings(),)
    intercept: bool = True  # without one, θ0 is held at 0 and is no part of θ

    @property
    def parameters(self) -> range:
        """The j of each θj in θ."""
        return range(0 if self.intercept else 1, self.data.features + 1)

    def line(self, thetas: Array) -> Array:
        """θ0, θ1 …, whether or not θ0 is a parameter."""
        return thetas if self.intercept else np.insert(thetas, 0, 0.0, axis=-1)

    @property
    def method(self) -> MethodSettings:
        """The settings that the controls edit."""
        return self.methods[0]

    def with_data(self, data: Dataset) -> "Experiment":
        return replace(self, data=data)

    def with_start(self, *start: float) -> "Experiment":
        return replace(self, start=tuple(map(float, start)))

    def with_alpha(self, alpha: float | None) -> "Experiment":
        return replace(self, methods=(replace(self.method, alpha=alpha), *self.methods[1:]))

    def with_intercept(self, intercept: bool) -> "Experiment":
        slopes = self.start[-self.data.features :]
        if intercept == self.intercept:
            return self
        return replace(self, intercept=intercept, start=(0.0, *slopes) if intercept else slopes)

    def afresh(self, data: Dataset) -> "Experiment":
        """The same model on other data, with the default start and Auto α."""
        return Experiment(data, (0.0,) * (data.features + self.intercept), intercept=self.intercept)

    def same_inputs(self, other: "Experiment") -> bool:
        return vars(self) == vars(other)
