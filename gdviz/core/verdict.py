"""How a run is going at one step, and why."""

import math
from dataclasses import dataclass
from enum import Enum, auto

import numpy as np

from gdviz.core.arrays import Array
from gdviz.core.forecast import steps_to_converge
from gdviz.core.run import MAX_STEPS, Run

# A step that removes less of J − J_min than this crawls: such a run needs thousands of steps.
CRAWL_SHARE = 0.01


class Finding(Enum):
    NO_POINTS = auto()
    ONE_POINT = auto()
    ALL_X_EQUAL = auto()
    ALL_X_ZERO = auto()
    DESCENDING = auto()
    ZIGZAGGING = auto()
    BOUNCING = auto()
    SMALL_STEPS = auto()
    LONG_VALLEY = auto()
    STEP_LIMIT = auto()
    CONVERGED = auto()
    DIVERGING = auto()
    OVERFLOW = auto()


class Cure(Enum):
    AUTO_ALPHA = auto()
    SKIP_TO_END = auto()
    ZERO_START = auto()


@dataclass(frozen=True)
class Verdict:
    finding: Finding
    step: int
    theta: Array
    cost: float
    gradient: Array
    steps_left: float
    cure: Cure | None

    @property
    def converged(self) -> bool:
        return self.steps_left == 0 and self.finding is not Finding.NO_POINTS

    @property
    def diverged(self) -> bool:
        return self.finding in (Finding.DIVERGING, Finding.OVERFLOW)

    @property
    def status(self) -> str:
        return "converged" if self.converged else "diverged" if self.diverged else "unfinished"


@np.errstate(all="ignore")
def judge(run: Run, step: int, theta: Array, overflows_next: bool = False) -> Verdict:
    cost, gradient = float(run.objective.value(theta)), run.objective.gradient(theta)
    steps_left = steps_to_converge(run, theta)
    cure: Cure | None
    if overflows_next or math.isinf(cost):
        finding, cure = Finding.OVERFLOW, Cure.AUTO_ALPHA if run.unstable else Cure.ZERO_START
    else:
        finding, cure = _find(run, theta, steps_left)
    if step == MAX_STEPS and finding in (Finding.DESCENDING, Finding.SMALL_STEPS, Finding.LONG_VALLEY):
        finding = Finding.STEP_LIMIT
    if cure is Cure.SKIP_TO_END and step + steps_left > MAX_STEPS:
        cure = None
    return Verdict(finding, step, theta, cost, gradient, steps_left, cure)


def _find(run: Run, theta: Array, steps_left: float) -> tuple[Finding, Cure | None]:
    if not run.experiment.data.m:
        return Finding.NO_POINTS, None
    if steps_left and (trouble := _trouble(run, theta)):
        return trouble
    if not run.objective.has_one_minimum and run.experiment.data.features == 1:
        if not run.experiment.intercept:
            return Finding.ALL_X_ZERO, None
        return Finding.ONE_POINT if run.experiment.data.m == 1 else Finding.ALL_X_EQUAL, None
    return Finding.DESCENDING if steps_left else Finding.CONVERGED, None


def _trouble(run: Run, theta: Array) -> tuple[Finding, Cure] | None:
    if run.unstable:
        return Finding.DIVERGING, Cure.AUTO_ALPHA
    shares, rates = run.objective.excess_by_axis(theta), run.alpha * run.objective.curvatures
    shares /= shares.sum()
    # The next gradient points against this one.
    if (shares * rates * (1 - rates)).sum() < -1e-9 * (shares * rates).sum():
        on_the_limit = math.isclose(rates[0], 2, rel_tol=1e-12)
        return Finding.BOUNCING if on_the_limit else Finding.ZIGZAGGING, Cure.AUTO_ALPHA
    if (shares * rates * (2 - rates)).sum() < CRAWL_SHARE:
        if run.alpha < run.auto_alpha / 2:
            return Finding.SMALL_STEPS, Cure.AUTO_ALPHA
        return Finding.LONG_VALLEY, Cure.SKIP_TO_END
    return None
