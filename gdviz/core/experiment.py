"""One frozen record of all inputs. Undo, the window and the command line all pass this around."""

from dataclasses import dataclass, field, replace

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

    def same_inputs(self, other: "Experiment") -> bool:
        return self.data is other.data and (self.start, self.methods) == (other.start, other.methods)
