"""The points as the data plot shows and edits them: y against one x, the held-out ones too.

A negative index, ~i, is the held-out point i.
"""

from dataclasses import replace

import numpy as np

from gdviz.core.arrays import Array
from gdviz.core.dataset import Dataset
from gdviz.core.experiment import Experiment

HELD_OUT_EVERY = 4


class Points:
    def __init__(self, experiment: Experiment, feature: int) -> None:
        self._experiment, self.feature = experiment, min(feature, experiment.data.features - 1)
        self.shown, self.held_out = (
            data.projected(self.feature) for data in (experiment.data, experiment.held_out)
        )

    def xs(self, values: Array) -> Array:
        """Rows of all x, with those that the plot does not show at their means."""
        rows = np.tile(self._experiment.data.x_means(), (len(values), 1))
        rows[:, self.feature] = values
        return rows

    def row(self, index: int) -> Array:
        return self._owner(index).point(max(index, ~index))

    def place(self, index: int) -> Array:
        return self.row(index)[[self.feature, -1]]

    def added(self, places: Array) -> Experiment:
        rows = (
            places
            if self.shown is self._experiment.data
            else np.column_stack([self.xs(places[:, 0]), places[:, 1]])
        )
        return self._experiment.with_data(self._experiment.data.added(rows))

    def moved(self, index: int, place: Array) -> Experiment:
        row = self.row(index)
        row[[self.feature, -1]] = place
        return self._with(index, self._owner(index).moved(max(index, ~index), row))

    def removed(self, index: int) -> Experiment:
        return self._with(index, self._owner(index).removed(max(index, ~index)))

    def switched(self, index: int) -> Experiment:
        """Held out if it was not, and the reverse."""
        without = Points(self.removed(index), self.feature)
        joined = replace(without._owner(~index), names=self._experiment.data.names).added(self.row(index))
        return without._with(~index, joined)

    def _owner(self, index: int) -> Dataset:
        return self._experiment.held_out if index < 0 else self._experiment.data

    def _with(self, index: int, data: Dataset) -> Experiment:
        return replace(self._experiment, held_out=data) if index < 0 else self._experiment.with_data(data)


def with_a_quarter_held_out(experiment: Experiment) -> Experiment:
    """Every fourth along x, and never the ends, so that the fit is not asked to extrapolate."""
    rows, names = experiment.data.rows(), experiment.data.names
    held = np.zeros(len(rows), dtype=bool)
    held[rows[:, 0].argsort(kind="stable")[HELD_OUT_EVERY // 2 - 1 : -1 : HELD_OUT_EVERY]] = True
    return replace(experiment, data=Dataset.of(rows[~held], names), held_out=Dataset.of(rows[held], names))


def with_none_held_out(experiment: Experiment) -> Experiment:
    names = experiment.data.names
    return replace(
        experiment, data=experiment.data.added(experiment.held_out.rows()), held_out=Dataset(names)
    )
