"""J over two of the parameters, which is all that contours and a surface can show."""

from collections.abc import Iterator

import numpy as np

from gdviz.core.arrays import Array
from gdviz.core.costs import Regression
from gdviz.core.objectives import Bowl, Objective, embedded
from gdviz.core.run import Run


class Section(Objective):
    """J over some parameters, with the others held."""

    def __init__(self, whole: Objective, axes: list[int], held: Array) -> None:
        self._whole, self._axes, self._held = whole, axes, held
        self.least_cost, self.work = whole.least_cost, whole.work

    def value(self, thetas: Array) -> Array:
        return self._whole.value(embedded(thetas, self._axes, self._held))

    def work_of_a_line(self, count: int) -> int:
        return self._whole.work_of_a_line(count)

    def along_lines(self, starts: Array, index: int, shifts: Array) -> Iterator[Array | None]:
        return self._whole.along_lines(embedded(starts, self._axes, self._held), self._axes[index], shifts)

    def gradient(self, theta: Array) -> Array:
        return self._whole.gradient(embedded(theta, self._axes, self._held))[self._axes]

    def gradients(self, thetas: Array) -> Array:
        return self._whole.gradients(embedded(thetas, self._axes, self._held))[:, self._axes]


def best_known(run: Run) -> Array:
    """The minimum; for a cost that has none, that of squared error."""
    if run.minimum is None and isinstance(run.objective, Regression):
        return run.objective.bowl.minimum_near(run.start)
    return run.start if run.minimum is None else run.minimum


class Plane:
    """Any other parameters are held at their best values, so the picture is still and has the minimum."""

    def __init__(self, run: Run, axes: tuple[int, int]) -> None:
        self.whole, self.held = len(run.start) == 2, best_known(run)
        self.axes = [0, 1] if self.whole else list(axes)
        self.objective = run.objective
        # Squared error on the same inputs, which gives any regression its proportions.
        self.shape: Bowl | None = None
        if isinstance(run.objective, Regression):
            self.shape = bowl = run.objective.bowl
            if not self.whole:
                root = np.vstack([bowl.root[:, self.axes], np.zeros((2, 2))])
                self.shape = Bowl(root, root @ self.held[self.axes], bowl.least_cost)
                self.objective = (
                    self.shape if run.objective is bowl else Section(run.objective, self.axes, self.held)
                )

    def project(self, thetas: Array) -> Array:
        return thetas if self.whole else thetas[..., self.axes]
