"""The inputs that a model makes of the points: x0 = 1, each x or its powers, and their z-scores if asked."""

import math
from functools import cached_property

import numpy as np

from gdviz.core.arrays import EPSILON, Array
from gdviz.core.dataset import Dataset, with_powers
from gdviz.core.experiment import Experiment, Model
from gdviz.core.progress import Progress, unwatched, watched

FIT_WITHIN = 1e-3  # of the spread of y


class Design:
    """`moments` and `factor` are those of the columns 1, the inputs and y, even with no intercept."""

    def __init__(self, data: Dataset, model: Model, scaled_like: Design | None = None) -> None:
        self.data, self.model = data, model
        self.used = slice(0 if model.intercept else 1, -1)
        expanded, count = data.expanded(model.degree), max(data.m, 1)
        self.moments, self.factor = expanded.moments, expanded.factor() / math.sqrt(count)
        self.centres, self.spreads = np.zeros(expanded.features), np.ones(expanded.features)
        if not model.scale:
            return
        if scaled_like is not None:
            self.centres, self.spreads = scaled_like.centres, scaled_like.spreads
        else:
            self.centres = expanded.x_means()
            spreads = expanded.x_deviations()
            self.spreads = np.where(spreads > 8 * EPSILON * np.abs(self.centres), spreads, 1.0)
        centred = self.factor[:, 1:-1] - np.outer(self.factor[:, 0], self.centres)
        if scaled_like is None:
            centred[0] = 0  # all that is left there is rounding
        self.factor[:, 1:-1] = centred / self.spreads
        self.moments = self.factor.T @ self.factor * count

    @np.errstate(all="ignore")
    def inputs(self, xs: Array) -> Array:
        """For rows of x in the data's units, what θ multiplies."""
        features = with_powers(xs, self.model.degree)
        if self.model.scale:
            features = (features - self.centres) / self.spreads
        return np.concatenate((np.ones((1, len(xs))), features.T)).T if self.model.intercept else features

    @np.errstate(all="ignore")
    def predict(self, theta: Array, xs: Array) -> Array:
        return np.asarray(self.inputs(xs) @ theta)

    @cached_property
    def table(self) -> tuple[Array, Array]:
        """The inputs and y of all points, for the costs and methods that have to read them."""
        return self._filled_table(unwatched)

    def tabulate(self, progress: Progress) -> None:
        if "table" not in vars(self):
            self.table = self._filled_table(progress)

    def _filled_table(self, progress: Progress) -> tuple[Array, Array]:
        expanded, first = self.data.expanded(self.model.degree), 0
        columns = np.empty((len(expanded.names) + 1, self.data.m))
        for block in watched(expanded.blocks, progress):
            part, first = columns[:, first : first + block.count], first + block.count
            part[0], part[1:] = 1, block.rows.T
            self._scale_in_place(part)
        return columns[self.used].T, columns[-1]

    def _scale_in_place(self, columns: Array) -> None:
        if self.model.scale:
            columns[1:-1] -= self.centres[:, None]
            columns[1:-1] /= self.spreads[:, None]

    @np.errstate(all="ignore")
    def in_data_units(self, thetas: Array) -> Array:
        if not self.model.scale:
            return thetas
        slopes = thetas[..., 1:] / self.spreads
        return np.concatenate([thetas[..., :1] - slopes @ self.centres[:, None], slopes], axis=-1)

    @np.errstate(all="ignore")
    def from_data_units(self, theta: Array) -> Array:
        if not self.model.scale:
            return theta
        slopes = theta[..., 1:]
        return np.concatenate(
            [theta[..., :1] + slopes @ self.centres[:, None], slopes * self.spreads], axis=-1
        )

    @np.errstate(all="ignore")
    def digits_needed(self, theta: Array) -> int:
        """Of θ in the data's units, to give its own fit back. On years its terms dwarf their sum."""
        sizes, deviations, y_spread = self._scales
        terms, gaps = float(np.abs(self.in_data_units(theta)).dot(sizes)), deviations.dot(theta)
        share = terms / (max(math.sqrt(gaps.dot(gaps)), y_spread) or math.inf)
        return min(max(math.ceil(math.log10(5 * share / FIT_WITHIN)), 5), 17) if 0 < share < 1e300 else 5

    @cached_property
    def _scales(self) -> tuple[Array, Array, float]:
        """Each input's size in the data's units, what gives a fit's spread, and y's spread or size."""
        squares = self.data.expanded(self.model.degree).moments.diagonal()[self.used]
        level, spread = abs(float(self.factor[0, -1])), math.hypot(*self.factor[1:, -1])
        sizes = np.sqrt(squares / max(self.data.m, 1))
        return sizes, self.factor[1:, self.used], spread if spread > 1e-12 * level else level

    def coefficients(self, thetas: Array) -> Array:
        """θ0, θ1 … in the data's units, whether or not θ0 is a parameter."""
        return self.in_data_units(thetas) if self.model.intercept else np.insert(thetas, 0, 0.0, axis=-1)


def with_scaling(experiment: Experiment, scale: bool) -> Experiment:
    """The start stays the same line."""
    after = experiment.with_model(scale=scale)
    if not after.model.intercept:
        return after
    line = Design(experiment.data, experiment.model).in_data_units(np.array(experiment.start))
    return after.with_start(*Design(after.data, after.model).from_data_units(line))
