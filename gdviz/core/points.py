"""The points as the data plot shows and edits them: y against one x, the held-out ones too.

A negative index, ~i, is the held-out point i.
"""

from dataclasses import replace

import numpy as np

from gdviz.core.arrays import Array, Indices
from gdviz.core.dataset import Dataset
from gdviz.core.experiment import Experiment
from gdviz.core.progress import Progress, unwatched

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
        return self.with_row(index, row)

    def with_row(self, index: int, row: Array) -> Experiment:
        return self._with(index, self._owner(index).moved(max(index, ~index), row))

    def rows(self, indices: Indices) -> Array:
        seen, held = _split(indices)
        return np.vstack([self._experiment.data.taken(seen), self._experiment.held_out.taken(held)])

    def removed(self, indices: Indices) -> Experiment:
        experiment, (seen, held) = self._experiment, _split(indices)
        return replace(
            experiment, data=experiment.data.removed(seen), held_out=experiment.held_out.removed(held)
        )

    def switched(self, indices: Indices) -> Experiment:
        """Held out if they were not, and the reverse."""
        before, without, (seen, held) = self._experiment, self.removed(indices), _split(indices)
        data = without.data.added(before.held_out.taken(held)) if len(held) else without.data
        held_out = replace(without.held_out, names=data.names)
        return replace(
            before, data=data, held_out=held_out.added(before.data.taken(seen)) if len(seen) else held_out
        )

    def _owner(self, index: int) -> Dataset:
        return self._experiment.held_out if index < 0 else self._experiment.data

    def _with(self, index: int, data: Dataset) -> Experiment:
        return replace(self._experiment, held_out=data) if index < 0 else self._experiment.with_data(data)


def _split(indices: Indices) -> tuple[Indices, Indices]:
    return np.sort(indices[indices >= 0]), np.sort(~indices[indices < 0])


def with_a_quarter_held_out(experiment: Experiment, progress: Progress = unwatched) -> Experiment:
    """Every fourth along x, and never the ends, so that the fit is not asked to extrapolate."""
    x = np.concatenate([np.empty(0), *(block.rows[:, 0] for block in experiment.data.blocks)])
    held = np.zeros(len(x), dtype=bool)
    # Keeping equal x in their order takes six times as long.
    order = x.argsort(kind="stable" if len(x) < 100_000 else "quicksort")
    held[order[HELD_OUT_EVERY // 2 - 1 : -1 : HELD_OUT_EVERY]] = True
    data, held_out = (experiment.data.flagged(flags, progress) for flags in (~held, held))
    return replace(experiment, data=data, held_out=held_out)


def with_none_held_out(experiment: Experiment) -> Experiment:
    data = experiment.data.joined(experiment.held_out)
    return replace(experiment, data=data, held_out=Dataset(data.names))
