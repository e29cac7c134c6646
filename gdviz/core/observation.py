"""Judges a run that cannot be foreseen by its latest steps."""

import math

import numpy as np

from gdviz.core import cures
from gdviz.core.arrays import Array
from gdviz.core.costs import AbsoluteError, Regression, SquaredError
from gdviz.core.findings import Cure, Finding, Judgement
from gdviz.core.forecast import Forecast
from gdviz.core.landscapes import NEAR_A_MINIMUM, Landscape
from gdviz.core.run import Run

# A step that removes less of J − J_min than this crawls: such a run needs thousands of steps.
CRAWL_SHARE = 0.01
RECENT_STEPS = 60
CRAWLED = (1 - CRAWL_SHARE) ** (RECENT_STEPS / 2)  # what is left of the excess after those steps
# A rise of J is told for this many steps, or the verdict would flicker. For fewer where J reads many rows.
SWING_STEPS, COSTLY_SWING_STEPS, COSTLY_WORK = 20, 4, 500
FAR_ABOVE = 100
LONG_RUN = 500  # steps
FAR_FOR_A_SEARCH = 200  # in α
SEARCH_STRIDE = 0.1  # of α; about how far a step gets downhill, failed tries counted


def far_above(run: Run, at_start: float) -> float:
    """The excess at which a run has run away. From beside the minimum, any step multiplies the excess."""
    least = abs(run.objective.least_cost or 0)
    return FAR_ABOVE * max(at_start + least, 1e4 * run.objective.converged_excess) - least


def of_a_search(run: Run, step: int, recent: Array, gradient: Array, moves: int) -> Judgement:
    if len(recent) <= RECENT_STEPS:
        return Finding.SEARCHING, None
    theta = recent[-1]
    # By the whole run, since a few dozen tries are too much a matter of luck.
    if run.minimum is not None and gradient.any() and isinstance(run.objective, Regression):
        if math.dist(theta, run.minimum) > FAR_FOR_A_SEARCH * run.alpha and cures.auto_would_help(run, theta):
            return Finding.SLOW, Cure.AUTO_ALPHA
        if step >= LONG_RUN and run.alpha <= 2 * run.auto_alpha and cures.scaling_helps(run):
            at_start, now = _along_the_valley(run, np.array([run.start, theta])).tolist()
            cold = run.task.temperature_at(step) < now * now / 20
            if cold and abs(at_start) / 2 < abs(now) < 1.5 * abs(at_start):
                return Finding.SLOW, Cure.SCALE
    return (Finding.SEARCHING, None) if moves else _stalled(run, step, theta, gradient)


def _stalled(run: Run, step: int, theta: Array, gradient: Array) -> Judgement:
    objective = run.objective
    if not gradient.any():
        # Only a longer try can leave level ground.
        return Finding.STALLED, Cure.AUTO_ALPHA if run.alpha < run.auto_alpha else None
    if isinstance(objective, Landscape) and (basin := objective.basins(theta, NEAR_A_MINIMUM)) >= 0:
        if not objective.lowest[basin]:
            return cures.of_a_higher_valley(run)
        return Finding.NEARLY_THERE, Cure.AUTO_ALPHA if run.alpha > run.auto_alpha else None
    if run.alpha <= 2 * run.auto_alpha and cures.scaling_helps(run):
        return Finding.STALLED, Cure.SCALE
    return Finding.STALLED, cures.steadier(run, step, theta, SEARCH_STRIDE * run.alpha)


def of_a_descent(run: Run, step: int, recent: Array, gradient: Array) -> Judgement:
    objective = run.objective
    if isinstance(objective, Landscape) and _was_thrown(run, objective, recent, gradient):
        return Finding.THROWN, cures.slower(run)
    if not gradient.any() and (recent[-2:] == recent[-1]).all() and not run.method.takes_batches:
        return Finding.NO_SLOPE, Cure.HILL_CLIMB
    if len(recent) == 1:
        return Finding.MOVING, None
    earliest, span = (
        (recent[:SWING_STEPS], SWING_STEPS)
        if objective.work < COSTLY_WORK
        else (recent[:1], COSTLY_SWING_STEPS)
    )
    heights = objective.excess(np.concatenate((run.start[None], earliest, recent[-span - 1 :])))
    at_start, early, late = float(heights[0]), heights[1 : len(earliest) + 1], heights[len(earliest) + 1 :]
    rises = int((late[1:] > late[:-1]).sum())
    # The slope of absolute error is bounded, and so are its swings.
    bounded = isinstance(objective, AbsoluteError) and len(recent) > RECENT_STEPS
    if late[-1] > far_above(run, at_start) and not bounded:
        return Finding.RUNAWAY, cures.slower(run)
    if len(recent) > RECENT_STEPS:
        if run.noisy and run.mean_course:
            trouble = _beneath_the_noise(run, run.mean_course, step, recent[-1])
        else:
            crawled = CRAWLED < late[-len(early) :].max() / early.max() < 1 / CRAWLED
            trouble = _trouble_of_late(run, step, recent, crawled, hops=rises > span / 10)
        if trouble:
            return trouble
    return Finding.RISING if rises else Finding.MOVING, None


def is_passing_through(run: Run, recent: Array) -> bool:
    """Whether a run at the minimum would leave it, if its steps went on as the last two have."""
    # RMSProp's divisor fades there, so its steps grow again, unless the gradient reaches 0 first.
    if run.settings.name == "rmsprop" and run.objective.gradient(recent[-1]).any():
        return True
    if len(recent) < 3:
        return False
    before, last = np.diff(recent[-3:], axis=0)
    share = before @ last / (before @ before) if before.any() and not run.noisy else 1
    return not run.objective.converged(recent[-1] + share * last)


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


def _beneath_the_noise(run: Run, course: Forecast, step: int, theta: Array) -> Judgement | None:
    """By the run's mean course, which no lucky or unlucky batch changes."""
    bowl = run.objective
    assert isinstance(bowl, SquaredError)
    earlier, now = (course.excess_after(each, run.alpha, run.start) for each in (step - RECENT_STEPS, step))
    # The excess that batches drawn at will would keep up. Dealing them out in epochs keeps up less.
    noise = run.alpha * bowl.least_cost * bowl.steepness / (2 * run.task.batch_size)
    if now < noise / 4:
        return Finding.UNSETTLED, cures.steadier(run, step, theta, 0)
    return cures.of_crawling(run, theta) if CRAWLED * earlier < now <= earlier else None


def _trouble_of_late(run: Run, step: int, recent: Array, crawled: bool, hops: bool) -> Judgement | None:
    lengths = np.linalg.norm(np.diff(recent, axis=0), axis=1)
    early, _, late = (part.sum() for part in np.array_split(lengths, 3))
    # Steps that neither shrink nor get anywhere.
    restless = run.noisy or (
        late > 0.6 * early and lengths.sum() > 8 * np.linalg.norm(recent[-1] - recent[0])
    )
    suits = run.auto_alpha / 2 <= run.alpha <= 2 * run.auto_alpha
    if suits and (restless or step >= LONG_RUN) and _is_far_along_a_valley(run, recent):
        return Finding.SHAKEN if restless else Finding.SLOW, Cure.SCALE
    if restless and _wanders_round_the_minimum(run, recent):
        cure = cures.steadier(run, step, recent[-1], float(lengths.mean()))
        return Finding.UNSETTLED if run.alpha_max is None else Finding.RISING, cure
    if not crawled or (isinstance(run.objective, Landscape) and _closes_in(run.objective, recent)):
        return None
    finding, cure = cures.of_crawling(run, recent[-1])
    if finding is Finding.SLOW and cure is not Cure.AUTO_ALPHA and hops and not run.noisy:
        return (Finding.SHAKEN, cure) if cures.is_a_long_valley(run) else None
    return finding, cure


def _closes_in(landscape: Landscape, recent: Array) -> bool:
    """On a minimum, by hopping across it, or on a higher one, where the excess cannot shrink."""
    basin, (before, last) = landscape.basins(recent[-1], NEAR_A_MINIMUM), np.diff(recent[-3:], axis=0)
    return bool(basin >= 0 and (before @ last < 0 or not landscape.lowest[basin]))


def _is_far_along_a_valley(run: Run, recent: Array) -> bool:
    """One that scaling would widen. A smaller α would calm the run there, but leave it even slower."""
    if not cures.scaling_helps(run) or run.minimum is None:
        return False
    along = _along_the_valley(run, recent)
    return bool(abs(along.mean()) > 10 * np.ptp(along))


def _along_the_valley(run: Run, thetas: Array) -> Array:
    """How far each is from the minimum in the flattest direction."""
    assert run.minimum is not None
    assert isinstance(run.objective, Regression)
    bowl = run.objective.bowl
    return np.asarray((thetas - run.minimum) @ bowl.root.T @ bowl.modes[0][:, -1])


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
    return bool(middle < max(8 * wander, np.ptp(around)))
