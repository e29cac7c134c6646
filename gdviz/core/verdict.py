"""How a run is going at one step, and why."""

import math
from dataclasses import dataclass

import numpy as np

from gdviz.core import cures, observation
from gdviz.core.arrays import Array
from gdviz.core.costs import Regression
from gdviz.core.findings import Cure, Finding, Judgement
from gdviz.core.forecast import Forecast
from gdviz.core.landscapes import Landscape
from gdviz.core.observation import CRAWL_SHARE
from gdviz.core.run import MAX_STEPS, Run

TOO_MANY_STEPS = 100_000
_STILL_ON_ITS_WAY = (
    Finding.DESCENDING,
    Finding.SMALL_STEPS,
    Finding.LONG_VALLEY,
    Finding.OVERBOOSTED,
    Finding.SLOW,
)


@dataclass(frozen=True)
class Verdict:
    finding: Finding
    step: int
    theta: Array
    cost: float
    gradient: Array
    converged: bool
    steps_left: float | None  # where there is a forecast
    recent_moves: tuple[int, int]  # how many of the latest steps moved θ, and of how many
    cure: Cure | None

    @property
    def diverged(self) -> bool:
        return self.finding in (Finding.DIVERGING, Finding.OVERFLOW, Finding.NO_MINIMUM)

    @property
    def status(self) -> str:
        return "converged" if self.converged else "diverged" if self.diverged else "unfinished"


@np.errstate(all="ignore")
def judge(
    run: Run, step: int, recent: Array, overflows_next: bool = False, limit: int = MAX_STEPS
) -> Verdict:
    """`recent` holds the latest θ, up to that of this step."""
    theta, objective = np.array(recent[-1]), run.objective
    gradient, cost = objective.gradient_as_read(theta), float(objective.value(theta))
    steps_left = run.forecast.steps_to_converge(run.alpha, theta) if run.forecast else None
    converged = run.experiment.has_cost and (
        steps_left == 0 if run.forecast else bool(objective.converged(theta))
    )
    moves = int(np.diff(recent, axis=0).any(axis=1).sum()) if run.method.searches else len(recent) - 1
    cure: Cure | None
    if not run.experiment.has_cost:
        finding, cure = Finding.NO_POINTS, None
    elif overflows_next or math.isinf(cost):
        too_fast = run.unstable or math.isfinite(objective.value(run.start))
        finding, cure = Finding.OVERFLOW, cures.slower(run) if too_fast else Cure.ZERO_START
    elif run.minimum is None:
        finding, cure = Finding.NO_MINIMUM, Cure.SQUARED_COST
    elif converged:
        finding, cure = _arrived(run, recent)
    elif run.unstable:
        finding, cure = Finding.DIVERGING, Cure.AUTO_ALPHA
    elif run.forecast:
        finding, cure = _forecast_trouble(run, run.forecast, theta) or (
            Finding.DESCENDING,
            Cure.SCALE if (steps_left or 0) > MAX_STEPS and run.experiment.model.can_be_scaled else None,
        )
    elif run.method.searches:
        finding, cure = observation.of_a_search(run, step, recent, gradient, moves)
    else:
        finding, cure = observation.of_a_descent(run, step, recent, gradient)
    if finding in (Finding.DESCENDING, Finding.MOVING, Finding.SEARCHING):
        finding = _degenerate(run) or finding
    if step == limit and finding in _STILL_ON_ITS_WAY:
        finding = Finding.STEP_LIMIT
    if cure is Cure.SKIP_TO_END and step + (steps_left or 0) > limit:
        cure = None
    return Verdict(
        finding, step, theta, cost, gradient, converged, steps_left, (moves, len(recent) - 1), cure
    )


def _degenerate(run: Run) -> Finding | None:
    """Why a straight line has no one best fit, if so."""
    experiment, objective = run.experiment, run.objective
    if (
        not isinstance(objective, Regression)
        or objective.bowl.has_one_minimum
        or experiment.parameters[-1] > 1
    ):
        return None
    if not experiment.model.intercept:
        return Finding.ALL_X_ZERO
    return Finding.ONE_POINT if experiment.data.m == 1 else Finding.ALL_X_EQUAL


def _arrived(run: Run, recent: Array) -> Judgement:
    objective, theta = run.objective, recent[-1]
    if isinstance(objective, Landscape) and not objective.lowest[objective.basins(theta)]:
        return cures.of_a_higher_valley(run)
    if run.unstable and objective.gradient(theta).any():
        return Finding.PASSING_THROUGH, Cure.AUTO_ALPHA
    if not (run.forecast or run.method.searches) and observation.is_passing_through(run, recent):
        return Finding.PASSING_THROUGH, None
    return _degenerate(run) or (
        Finding.CONVERGED if objective.has_one_minimum else Finding.ONE_OF_MANY_MINIMA
    ), None


def _forecast_trouble(run: Run, forecast: Forecast, theta: Array) -> Judgement | None:
    shares, rates = forecast.excess_by_axis(theta), run.alpha * forecast.curvatures
    shares /= shares.sum()
    # The next gradient points against this one.
    if (shares * rates * (1 - rates)).sum() < -1e-9 * (shares * rates).sum():
        on_the_limit = math.isclose(rates[0], 2, rel_tol=1e-12)
        cure = Cure.SCALE if _needs_scaling(run, forecast, theta) else Cure.AUTO_ALPHA
        return Finding.BOUNCING if on_the_limit else Finding.ZIGZAGGING, cure
    if not _crawls(shares, rates):
        return None
    if run.alpha < run.auto_alpha / 2 and not (
        _crawls(shares, run.auto_alpha * forecast.curvatures) and _needs_scaling(run, forecast, theta)
    ):
        return Finding.SMALL_STEPS, Cure.AUTO_ALPHA
    if cures.boost_hurts(run):
        return Finding.OVERBOOSTED, Cure.NO_BOOST
    return Finding.LONG_VALLEY, Cure.SCALE if run.experiment.model.can_be_scaled else Cure.SKIP_TO_END


def _needs_scaling(run: Run, forecast: Forecast, theta: Array) -> bool:
    """Since Auto α alone would leave a hopeless wait."""
    return (
        run.experiment.model.can_be_scaled
        and forecast.steps_to_converge(run.auto_alpha, theta) > TOO_MANY_STEPS
    )


def _crawls(shares: Array, rates: Array) -> bool:
    return bool((shares * rates * (2 - rates)).sum() < CRAWL_SHARE)
