"""Answers that take many runs or fits. Between short bursts, each yields what it has so far, or None."""

import math
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from gdviz.core.arrays import Array, Indices
from gdviz.core.dataset import Dataset
from gdviz.core.experiment import MAX_DEGREE, Experiment
from gdviz.core.frames import Frame
from gdviz.core.landscapes import NEAR_A_MINIMUM, Landscape
from gdviz.core.rounding import to_significant
from gdviz.core.rules import State
from gdviz.core.run import Run

SWEEP_STEPS = 3000
# Some methods pass through the minimum and leave it again.
STAYING_STEPS = 500
BASIN_STEPS, BASIN_SIDES = 1500, (28, 140)
SAMPLED_FOR_ROOTS = 4000


def rates_to_try(run: Run) -> Array:
    """With few digits, so that the count of steps is true of the α that is shown."""
    if run.alpha_max is None:
        return np.array([to_significant(run.auto_alpha * times, 3) for times in np.logspace(-2, 2, 33)])
    count = 60 if run.forecast else 16
    shares = np.concatenate([np.logspace(-2.5, -0.3, count), 1 - np.logspace(-0.35, -3, count), (1.05, 2)])
    if run.forecast:
        # The best in the long run; where all curvatures are equal, it arrives in one step.
        steepest, flattest = run.forecast.curvatures[[0, -1]].tolist()
        shares = np.append(shares, min(steepest / (steepest + flattest), 0.999))
    fine = (np.abs(shares - 1) < 0.01) | np.isclose(shares, 0.5)
    return np.unique(
        [*map(to_significant, run.alpha_max * shares, np.where(fine, 6, 3).tolist(), strict=True)]
    )


def steps_by_rate(run: Run) -> Iterator[Array | None]:
    """Rows of α and the steps to converge: infinite where it does not, within SWEEP_STEPS for a trial run."""
    rates = rates_to_try(run)
    if run.forecast:
        yield np.array(
            [(alpha, run.forecast.steps_to_converge(alpha, run.start)) for alpha in rates.tolist()]
        )
        return
    rows = []
    for alpha in rates.tolist():
        trial = Run(run.experiment, replace(run.settings, alpha=alpha))
        steps, taken = 0 if run.objective.converged(run.start) else 1, 0
        for stretch in () if trial.unstable else trial.stretches():
            if len(away := np.flatnonzero(~run.objective.converged(stretch))):
                steps = taken + int(away[-1]) + 2
            taken += len(stretch)
            if taken >= steps + STAYING_STEPS or steps > SWEEP_STEPS:
                break
            yield None
        rows.append((alpha, steps if taken >= steps + STAYING_STEPS else math.inf))
        yield np.array(rows)


def basins(run: Run, landscape: Landscape, frame: Frame) -> Iterator[Indices | None]:
    """For a grid of starts, top row first: the minimum that this run's method reaches from each, or −1."""
    for side in BASIN_SIDES:
        shares = (np.arange(side) + 0.5) / side
        starts = frame.low + np.stack(np.meshgrid(shares, shares[::-1]), axis=-1).reshape(-1, 2) * frame.size
        state, found = State(starts), np.full(len(starts), -1)
        while state.step < BASIN_STEPS and found.min() < 0:
            with np.errstate(all="ignore"):
                state = run.method.rule(state, run.task)
            if state.step % 50 == 0:
                found = np.where(found < 0, landscape.basins(state.theta), found)
            yield None
        # A method that rattles round a minimum has found it, too.
        yield np.where(found < 0, landscape.basins(state.theta, NEAR_A_MINIMUM), found).reshape(side, side)


def costs_by_degree(experiment: Experiment) -> Iterator[Array | None]:
    """Rows of a degree, and the squared-error J of its exact fit: on the points, and held out (or NaN)."""
    data, intercept = experiment.data, experiment.model.intercept
    basis = _NewtonBasis(data, intercept)
    factors = []
    for points in (data, experiment.held_out):
        factor = np.zeros((0, MAX_DEGREE + 2))
        for block in points.blocks:
            factor = np.asarray(np.linalg.qr(np.vstack([factor, basis.columns(block.rows)]), mode="r"))
            yield None
        factors.append(factor / math.sqrt(max(points.m, 1)))
    # Points that were not sampled may have made some columns far longer than others.
    lengths = np.linalg.norm(factors[0], axis=0)
    lengths[-1], rows = 1, []
    factors = [each / np.where(lengths > 0, lengths, 1) for each in factors]
    for count in range(1, min(data.m, MAX_DEGREE + intercept) + 1):
        fit = np.linalg.lstsq(factors[0][:, :count], factors[0][:, -1], rcond=1e-13)[0]
        with np.errstate(all="ignore"):
            costs = [
                ((f[:, :count] @ fit - f[:, -1]) ** 2).sum() / 2 if len(f) else math.nan for f in factors
            ]
        rows.append((count - intercept, *costs))
    yield np.array(rows)


class _NewtonBasis:
    """Products of x − root. They span the same curves as powers of x, and keep their digits on any x.

    Each root is the x at which the product so far is largest.
    """

    def __init__(self, data: Dataset, intercept: bool) -> None:
        stride = data.m // SAMPLED_FOR_ROOTS + 1
        xs = np.concatenate(
            [*(end[:1] for end in data.bounds()), *(each.rows[::stride, 0] for each in data.blocks)]
        )
        self._intercept, product = intercept, np.ones(len(xs))
        self._factors: list[tuple[float, float]] = []  # a root, and what brings the product back to 1
        while len(self._factors) < MAX_DEGREE + (not intercept):
            root = float(xs[np.abs(product).argmax()]) if intercept or self._factors else 0.0
            product *= xs - root
            self._factors.append((root, size := float(np.abs(product).max()) or 1.0))
            product /= size

    @np.errstate(all="ignore")
    def columns(self, rows: Array) -> Array:
        """With y last."""
        roots, sizes = np.array(self._factors).T[..., None]
        products = np.nan_to_num(np.cumprod((rows[:, 0] - roots) / sizes, axis=0)).clip(-1e100, 1e100)
        return np.vstack([np.ones((int(self._intercept), len(rows))), products, rows[:, 1]]).T
