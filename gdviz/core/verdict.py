"""How a run is going at one step, and why."""

import math
from dataclasses import dataclass
from enum import Enum, auto
from itertools import pairwise

import numpy as np

from gdviz.core import rules
from gdviz.core.arrays import Array
from gdviz.core.costs import AbsoluteError, SquaredError
from gdviz.core.forecast import Forecast
from gdviz.core.landscapes import NEAR_A_MINIMUM, Landscape
from gdviz.core.rounding import short
from gdviz.core.run import MAX_STEPS, Run

# A step that removes less of J − J_min than this crawls: such a run needs thousands of steps.
CRAWL_SHARE = 0.01
# Where there is no forecast, a run is judged by this many of its latest steps.
RECENT_STEPS = 60
SWING_STEPS = 4  # a rise of J is told for this many steps, or a zigzag's verdict would flicker
RUNAWAY_GROWTH, FAR_ABOVE = 1e4, 100  # of the excess, and of J itself
CRAWLED = (1 - CRAWL_SHARE) ** (RECENT_STEPS / 2)  # what is left of the excess after the latest steps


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
    ONE_OF_MANY_MINIMA = auto()
    LOCAL_MINIMUM = auto()
    DIVERGING = auto()
    NO_MINIMUM = auto()
    OVERFLOW = auto()
    RUNAWAY = auto()
    MOVING = auto()
    RISING = auto()
    UNSETTLED = auto()
    SLOW = auto()
    THROWN = auto()
    NO_SLOPE = auto()
    SEARCHING = auto()
    STALLED = auto()
    NEARLY_THERE = auto()


class Cure(Enum):
    AUTO_ALPHA = auto()
    SMALLER_ALPHA = auto()
    LARGER_BATCH = auto()
    SCALE = auto()
    SKIP_TO_END = auto()
    ZERO_START = auto()
    SQUARED_COST = auto()
    HILL_CLIMB = auto()
    ANNEAL = auto()


type Judgement = tuple[Finding, Cure | None]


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


def smaller_alpha(run: Run) -> float:
    return short(run.alpha / 5)


def larger_batch(run: Run) -> int:
    return min(4 * int(run.task.batch_size), run.design.data.m)


@np.errstate(all="ignore")
def judge(
    run: Run, step: int, recent: Array, overflows_next: bool = False, limit: int = MAX_STEPS
) -> Verdict:
    """`recent` holds the latest θ, up to that of this step."""
    theta, objective = np.array(recent[-1]), run.objective
    gradient, cost = objective.gradient(theta), float(objective.value(theta))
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
        finding, cure = Finding.OVERFLOW, _slower(run) if too_fast else Cure.ZERO_START
    elif run.minimum is None:
        finding, cure = Finding.NO_MINIMUM, Cure.SQUARED_COST
    elif converged:
        finding, cure = _arrived(run, theta)
    elif run.unstable:
        finding, cure = Finding.DIVERGING, Cure.AUTO_ALPHA
    elif run.forecast:
        finding, cure = _forecast_trouble(run, run.forecast, theta) or (
            _degenerate(run) or Finding.DESCENDING,
            Cure.SCALE if (steps_left or 0) > MAX_STEPS and _can_scale(run) else None,
        )
    elif run.method.searches:
        stalled = moves == 0 and len(recent) > RECENT_STEPS
        finding, cure = _stalled(run, theta, gradient) if stalled else (Finding.SEARCHING, None)
    else:
        finding, cure = _observe(run, step, recent, gradient)
    if step == limit and finding in (
        Finding.DESCENDING,
        Finding.SMALL_STEPS,
        Finding.LONG_VALLEY,
        Finding.SLOW,
    ):
        finding = Finding.STEP_LIMIT
    if cure is Cure.SKIP_TO_END and step + (steps_left or 0) > limit:
        cure = None
    return Verdict(
        finding, step, theta, cost, gradient, converged, steps_left, (moves, len(recent) - 1), cure
    )


def _slower(run: Run) -> Cure:
    return Cure.AUTO_ALPHA if run.alpha > run.auto_alpha else Cure.SMALLER_ALPHA


def _steadier(run: Run) -> Cure:
    """Larger batches calm a run without slowing it."""
    return Cure.LARGER_BATCH if run.noisy and run.alpha <= 2 * run.auto_alpha else _slower(run)


def _can_scale(run: Run) -> bool:
    model = run.experiment.model
    return model.intercept and not (model.scale or model.landscape)


def _degenerate(run: Run) -> Finding | None:
    """Why a straight line has no one best fit, if so."""
    experiment = run.experiment
    if (
        run.objective.has_one_minimum
        or not isinstance(run.objective, SquaredError)
        or experiment.parameters[-1] > 1
    ):
        return None
    if not experiment.model.intercept:
        return Finding.ALL_X_ZERO
    return Finding.ONE_POINT if experiment.data.m == 1 else Finding.ALL_X_EQUAL


def _arrived(run: Run, theta: Array) -> Judgement:
    objective = run.objective
    if isinstance(objective, Landscape) and not objective.lowest[objective.basins(theta)]:
        return _in_a_higher_valley(run)
    return _degenerate(run) or (
        Finding.CONVERGED if objective.has_one_minimum else Finding.ONE_OF_MANY_MINIMA
    ), None


def _in_a_higher_valley(run: Run) -> Judgement:
    return Finding.LOCAL_MINIMUM, None if run.settings.name == "anneal" else Cure.ANNEAL


def _forecast_trouble(run: Run, forecast: Forecast, theta: Array) -> Judgement | None:
    shares, rates = forecast.excess_by_axis(theta), run.alpha * forecast.curvatures
    shares /= shares.sum()
    # The next gradient points against this one.
    if (shares * rates * (1 - rates)).sum() < -1e-9 * (shares * rates).sum():
        on_the_limit = math.isclose(rates[0], 2, rel_tol=1e-12)
        return Finding.BOUNCING if on_the_limit else Finding.ZIGZAGGING, Cure.AUTO_ALPHA
    if (shares * rates * (2 - rates)).sum() < CRAWL_SHARE:
        if run.alpha < run.auto_alpha / 2:
            return Finding.SMALL_STEPS, Cure.AUTO_ALPHA
        return Finding.LONG_VALLEY, Cure.SCALE if _can_scale(run) else Cure.SKIP_TO_END
    return None


def _stalled(run: Run, theta: Array, gradient: Array) -> Judgement:
    objective = run.objective
    if not gradient.any():
        # Only a longer try can leave level ground.
        return Finding.STALLED, Cure.AUTO_ALPHA if run.alpha < run.auto_alpha else None
    if isinstance(objective, Landscape) and (basin := objective.basins(theta, NEAR_A_MINIMUM)) >= 0:
        if not objective.lowest[basin]:
            return _in_a_higher_valley(run)
        return Finding.NEARLY_THERE, Cure.AUTO_ALPHA if run.alpha > run.auto_alpha else None
    return Finding.STALLED, Cure.SMALLER_ALPHA


def _crawling(run: Run) -> Judgement:
    if run.alpha < run.auto_alpha / 2:
        return Finding.SLOW, Cure.AUTO_ALPHA
    return Finding.SLOW, Cure.SCALE if _can_scale(run) else None


def _observe(run: Run, step: int, recent: Array, gradient: Array) -> Judgement:
    objective = run.objective
    if isinstance(objective, Landscape) and _was_thrown(run, objective, recent, gradient):
        return Finding.THROWN, _slower(run)
    if not gradient.any() and (recent[-2:] == recent[-1]).all() and run.method.rule is not rules.stochastic:
        return Finding.NO_SLOPE, Cure.HILL_CLIMB
    if len(recent) == 1:
        return Finding.MOVING, None
    looked_at = np.concatenate((run.start[None], recent[:1], recent[-2 if run.noisy else -SWING_STEPS - 1 :]))
    at_start, earliest, *latest = objective.excess(looked_at).tolist()
    last, now = latest[-2:]
    least = abs(objective.least_cost or 0)
    if now > RUNAWAY_GROWTH * at_start or now + least > FAR_ABOVE * (at_start + least):
        return Finding.RUNAWAY, _slower(run)
    if len(recent) > RECENT_STEPS:
        if run.noisy and run.mean_course:
            trouble = _beneath_the_noise(run, run.mean_course, step)
        else:
            trouble = _trouble_of_late(run, recent, crawled=now > CRAWLED * earliest, fell=now <= last)
        if trouble:
            return trouble
    rose = any(later > earlier for earlier, later in pairwise(latest))
    return Finding.RISING if rose else Finding.MOVING, None


def _was_thrown(run: Run, landscape: Landscape, recent: Array, gradient: Array) -> bool:
    """Onto level ground above the start, where no small steps could have led."""
    theta = recent[-1]
    stride = max(math.dist(theta, recent[-2:][0]), run.alpha * math.hypot(*gradient))
    return bool(
        stride < 1e-3 * landscape.reach
        and landscape.value(theta) > landscape.value(run.start)
        and landscape.basins(theta, 3 * NEAR_A_MINIMUM) < 0
        and run.alpha > run.auto_alpha
    )


def _beneath_the_noise(run: Run, course: Forecast, step: int) -> Judgement | None:
    """By the run's mean course, which no lucky or unlucky batch changes."""
    bowl = run.objective
    assert isinstance(bowl, SquaredError)
    earlier, now = (course.excess_after(each, run.alpha, run.start) for each in (step - RECENT_STEPS, step))
    # The excess that batches drawn at will would keep up. Dealing them out in epochs keeps up less.
    noise = run.alpha * bowl.least_cost * bowl.steepness / (2 * run.task.batch_size)
    if now < noise / 4:
        return Finding.UNSETTLED, _steadier(run)
    return _crawling(run) if CRAWLED * earlier < now <= earlier else None


def _trouble_of_late(run: Run, recent: Array, crawled: bool, fell: bool) -> Judgement | None:
    lengths = np.linalg.norm(np.diff(recent, axis=0), axis=1)
    early, _, late = (part.sum() for part in np.array_split(lengths, 3))
    # Steps that neither shrink nor get anywhere.
    restless = run.noisy or (
        late > 0.6 * early and lengths.sum() > 8 * np.linalg.norm(recent[-1] - recent[0])
    )
    if restless and _wanders_round_the_minimum(run, recent):
        return Finding.UNSETTLED if run.alpha_max is None else Finding.RISING, _steadier(run)
    return _crawling(run) if crawled and (restless or fell) else None


def _wanders_round_the_minimum(run: Run, recent: Array) -> bool:
    """And not round some place far along a valley, where the trouble is the valley."""
    objective, centre = run.objective, recent.mean(axis=0)
    if isinstance(objective, Landscape):
        # It has several minima, and a run may also bound from one valley to another.
        stride = float(np.linalg.norm(np.diff(recent, axis=0), axis=1).mean())
        if stride > objective.reach / 20 or objective.basins(centre, stride) >= 0:
            return True
    middle, *around = objective.excess(np.vstack([centre, recent[-8:]])).tolist()
    wander = float(np.mean(around)) - middle
    if isinstance(objective, AbsoluteError):
        # Its cycles can sit off the minimum, by a small part of what one step does to J.
        wander = max(wander, run.alpha * objective.bowl.steepness / 80)
    return bool(middle < 8 * wander)
