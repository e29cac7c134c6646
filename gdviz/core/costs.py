"""The costs of a regression: J(θ) is the mean, over the points, of a loss of the error h(x) − y."""

import math
from collections.abc import Callable, Iterator
from functools import cached_property

import numpy as np

from gdviz.core.absolute_fits import Fit, exact_fit
from gdviz.core.arrays import EPSILON, Array, Flags, Indices
from gdviz.core.dataset import BLOCK_ROWS
from gdviz.core.design import Design
from gdviz.core.objectives import WORK_AT_ONCE, Bowl, Objective
from gdviz.core.progress import Progress

CONVERGED_WITHIN = 1e-4
ERRORS_AT_ONCE = 1 << 15  # they stay in the processor's cache
WORK_OF_A_CORNER = 8  # in readings of its point
WORK_WORTH_REMEMBERING, FEW_THETAS, MOST_REMEMBERED = 50_000, 10, 5000


class Regression(Objective):
    design: Design
    bowl: SquaredError  # of the same inputs; it gives every cost its scales

    def loss(self, errors: Array) -> Array:
        raise NotImplementedError

    def pull(self, errors: Array) -> Array:
        """The loss's derivative. The gradient is the mean of pull·x."""
        raise NotImplementedError

    def find_minimum(self, progress: Progress) -> None:
        """Beforehand, where that is long work."""

    def gradient_on(self, rows: Indices, theta: Array) -> Array:
        inputs, y = self.design.table
        some = inputs[rows]
        return self.pull(some.dot(theta) - y[rows]).dot(some) / max(len(some), 1)  # type: ignore[no-any-return]


class SquaredError(Bowl, Regression):
    """J(θ) = (1/2m) Σ (θᵀx − y)². The data is reduced once, so that nothing here depends on m."""

    def __init__(self, design: Design) -> None:
        # The minimum comes from the QR factor, since plain sums have lost half of the digits.
        y_part = design.factor[:, -1]
        # Powers of many different x may be nearly alike, as on years, but none follows from the others.
        independent = design.model.degree > 1 and design.data.has_more_x_than(design.model.degree)
        rows_summed = 0 if independent else min(design.data.m, BLOCK_ROWS)
        super().__init__(design.factor[:, design.used], y_part, rows_summed=rows_summed)
        # Plain sums make the gradient exact on the round numbers of a hand calculation.
        self.design, used, self._count = design, design.used, np.array(float(max(design.data.m, 1)))
        self._xx, self._xy = design.moments[used, used].copy(), design.moments[used, -1].copy()
        self.hessian = self._xx / self._count
        spread, size = math.hypot(*y_part[1:]), abs(float(y_part[0]))
        self.y_scale = (spread if spread > self.noise else size) or 1.0
        self.y_size = math.hypot(spread, size) or 1.0
        self.converged_excess = (CONVERGED_WITHIN * self.y_scale) ** 2 / 2
        self.steepness = float(self.hessian.trace()) or 1.0
        self.steady_rate, self.reach = 0.5 / self.steepness, self.y_size / math.sqrt(self.steepness)

    @property
    def bowl(self) -> SquaredError:  # type: ignore[override]
        return self

    def loss(self, errors: Array) -> Array:
        return errors**2 / 2

    def pull(self, errors: Array) -> Array:
        return errors

    def gradient(self, theta: Array) -> Array:
        return (self._xx.dot(theta) - self._xy) / self._count  # type: ignore[no-any-return]

    def gradient_as_read(self, theta: Array) -> Array:
        gradient, sizes = self.gradient(theta), np.abs(self.hessian).dot(np.abs(theta))
        return np.where(np.abs(gradient) < 16 * EPSILON * sizes, 0.0, gradient)


class _FlatSided(Regression):
    """A cost whose slope does not grow with the errors, so that no rate is unstable."""

    def __init__(self, design: Design) -> None:
        self.design, self.bowl = design, SquaredError(design)
        self.steady_rate, self.reach = 0.1 * self.bowl.y_size * self.bowl.steady_rate, self.bowl.reach


class AbsoluteError(_FlatSided):
    """J(θ) = (1/m) Σ |θᵀx − y|. At a corner the derivative is taken as 0."""

    def __init__(self, design: Design) -> None:
        super().__init__(design)
        self._count, self.converged_excess = max(design.data.m, 2), CONVERGED_WITHIN * self.bowl.y_scale / 10
        self._breadth = max(len(self.bowl.hessian) // 4, 1)
        self.work = self._count * self._breadth
        # A step, its verdict and the next step all ask about the same few θ.
        self._values: dict[bytes, Array] = {}
        self._gradients: dict[bytes, Array] = {}

    def find_minimum(self, progress: Progress) -> None:
        if self.design.data.m:
            self.design.tabulate(progress)
            exact_fit(self.design, self.bowl, progress)

    @cached_property
    def _fit(self) -> Fit:
        return exact_fit(self.design, self.bowl)

    @cached_property
    def least_cost(self) -> float:  # type: ignore[override]
        return float(self.value(self._fit.theta))

    @property
    def has_one_minimum(self) -> bool:  # type: ignore[override]
        return self._fit.unique and self.bowl.has_one_minimum

    def loss(self, errors: Array) -> Array:
        return np.abs(errors)

    def pull(self, errors: Array) -> Array:
        return np.sign(errors)

    def value(self, thetas: Array) -> Array:
        if self.work < WORK_WORTH_REMEMBERING or not 0 < thetas.size <= FEW_THETAS * thetas.shape[-1]:
            return self._value(thetas)
        each = thetas.reshape(-1, thetas.shape[-1])
        return np.reshape([_recalled(self._values, self._value, theta) for theta in each], thetas.shape[:-1])

    def gradient(self, theta: Array) -> Array:
        if self.work >= WORK_WORTH_REMEMBERING:
            return _recalled(self._gradients, self._gradient_with_value, theta)
        inputs, y = self.design.table
        return self.pull(inputs @ theta - y) @ inputs / max(len(y), 1)  # type: ignore[no-any-return]

    def gradients(self, thetas: Array) -> Array:
        sums = np.zeros(thetas.shape)
        for some, inputs, errors in self._errors(thetas):
            sums[some] += self.pull(errors) @ inputs
        return np.asarray(sums / max(self.design.data.m, 1))

    def work_of_a_line(self, count: int) -> int:
        return self.work + WORK_OF_A_CORNER * self._count

    def along_lines(self, starts: Array, index: int, shifts: Array) -> Iterator[Array | None]:
        """In one reading of the points for each line."""
        sums, done = np.zeros((len(starts), len(shifts))), 0
        for some, inputs, errors in self._errors(starts):
            if done > WORK_AT_ONCE:
                done = 0
                yield None
            with np.errstate(all="ignore"):
                sums[some] += _sums_of_sizes(errors, inputs[:, index], shifts)
            done += errors.size * (self._breadth + WORK_OF_A_CORNER)
        yield self._means(sums)

    @np.errstate(all="ignore")
    def _value(self, thetas: Array) -> Array:
        # A search asks this at each step, and on a few points the parts would take most of its time.
        if thetas.ndim == 1 and len(self._parts) == 1:
            ((inputs, y),) = self._parts
            if math.isfinite(total := np.abs(inputs @ thetas - y).sum()):
                return total / len(y)  # type: ignore[no-any-return]
        each = thetas.reshape(-1, thetas.shape[-1])
        sums = np.zeros(len(each))
        for some, _, errors in self._errors(each):
            sums[some] += np.abs(errors, out=errors).sum(axis=1)
        return self._means(sums).reshape(thetas.shape[:-1])

    def _errors(self, thetas: Array) -> Iterator[tuple[slice, Array, Array]]:
        """In parts: some of the θ, the inputs of some points, and a row of their errors for each θ."""
        for inputs, y in self._parts:
            stride = max(ERRORS_AT_ONCE // len(y), self._breadth)
            for first in range(0, len(thetas), stride):
                with np.errstate(all="ignore"):
                    errors = thetas[first : first + stride] @ inputs.T
                    errors -= y
                yield slice(first, first + stride), inputs, errors

    @np.errstate(all="ignore")
    def _gradient_with_value(self, theta: Array) -> Array:
        """J is remembered from the same reading, so a run's verdict and curve need none of their own."""
        sums, sizes = np.zeros(len(theta)), np.zeros(1)
        for _, inputs, errors in self._errors(theta[None]):
            sums += self.pull(errors[0]) @ inputs
            sizes += np.abs(errors, out=errors).sum(axis=1)
        _recalled(self._values, lambda _: self._means(sizes).reshape(()), theta)
        return sums / self.design.data.m

    def _means(self, sums: Array) -> Array:
        return np.where(np.isnan(sums), np.inf, sums / max(self.design.data.m, 1))

    @cached_property
    def _parts(self) -> list[tuple[Array, Array]]:
        inputs, y = self.design.table
        parts = (slice(first, first + ERRORS_AT_ONCE) for first in range(0, len(y), ERRORS_AT_ONCE))
        return [(inputs[part], y[part]) for part in parts]

    @np.errstate(all="ignore")
    def converged(self, thetas: Array) -> Flags:
        best, unique, _ = self._fit
        gaps = np.linalg.norm((thetas - best) @ self.bowl.root.T, axis=-1)
        near = gaps <= CONVERGED_WITHIN * self.bowl.y_scale
        return np.asarray(near if unique else near | (self.excess(thetas) <= 1e-9 * self.bowl.y_scale))

    def minimum_near(self, theta: Array) -> Array:
        best, sizes = self._fit.theta, np.sqrt(self.bowl.hessian.diagonal())
        return self.bowl.level_with(np.where(np.abs(best) * sizes <= self.bowl.noise, 0.0, best), theta)


def _sums_of_sizes(errors: Array, x: Array, shifts: Array) -> Array:
    """Σ |error + shift·x|, by row and shift. Each point adds a V, with its corner where that is 0."""
    rows, count = len(errors), len(shifts)
    corners = errors * ((1 - count) / shifts[-1] / x)
    passed_at = np.fmin(np.fmax(np.ceil(corners, out=corners), 0, out=corners), count, out=corners)
    bins = (passed_at.astype(np.int64) + (count + 1) * np.arange(rows)[:, None]).ravel()

    def passed_less_ahead(weights: Array) -> Array:
        passed = np.bincount(bins, weights.ravel(), rows * (count + 1)).reshape(rows, -1).cumsum(axis=1)
        return np.asarray(2 * passed[:, :-1] - passed[:, -1:])

    slopes = passed_less_ahead(np.broadcast_to(np.abs(x), errors.shape))
    return passed_less_ahead(errors * np.copysign(1, x)) + slopes * shifts


def _recalled(known: dict[bytes, Array], work_out: Callable[[Array], Array], theta: Array) -> Array:
    if (key := theta.tobytes()) not in known:
        if len(known) > MOST_REMEMBERED:
            known.clear()
        known[key] = work_out(theta)
    return known[key].copy()


class SignedError(_FlatSided):
    """J(θ) = (1/m) Σ (θᵀx − y): a tilted plane, since the errors cancel."""

    has_one_minimum = False

    def __init__(self, design: Design) -> None:
        super().__init__(design)
        means = design.moments[0] / max(design.data.m, 1)
        self._tilt, self._mean_y = means[design.used], float(means[-1])

    def loss(self, errors: Array) -> Array:
        return errors

    def pull(self, errors: Array) -> Array:
        return np.ones_like(errors)

    @np.errstate(all="ignore")
    def value(self, thetas: Array) -> Array:
        return np.asarray(thetas @ self._tilt - self._mean_y)

    def gradient(self, theta: Array) -> Array:
        return np.array(self._tilt)


COSTS: dict[str, type[SquaredError | _FlatSided]] = {
    "squared": SquaredError,
    "absolute": AbsoluteError,
    "signed": SignedError,
}
