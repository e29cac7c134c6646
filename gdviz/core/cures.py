"""Which cure suits a trouble. Followed one after another, they must not lead back to where they began."""

import math
from dataclasses import replace

from gdviz.core.arrays import Array
from gdviz.core.costs import Regression
from gdviz.core.design import with_scaling
from gdviz.core.experiment import Experiment
from gdviz.core.findings import Cure, Finding, Judgement
from gdviz.core.forecast import Forecast
from gdviz.core.rounding import to_significant
from gdviz.core.run import Run

SMALLER = 5
DETOUR = 4  # a path's length over the straight way, generously
LONG_VALLEY = 100  # the ratio of its steepest curvature to its flattest
MOST_OF_THE_WAY = 0.1  # what is then left of the start's excess


def smaller_alpha(run: Run) -> float:
    return to_significant(run.alpha / SMALLER)


def larger_batch(run: Run) -> int:
    return min(4 * int(run.task.batch_size), run.design.data.m)


def cured(experiment: Experiment, run: Run, cure: Cure) -> Experiment:
    method = experiment.method
    match cure:
        case Cure.AUTO_ALPHA:
            return experiment.with_alpha(None)
        case Cure.SMALLER_ALPHA:
            return experiment.with_alpha(smaller_alpha(run))
        case Cure.LARGER_BATCH:
            return experiment.with_method(method.with_setting("batch_size", larger_batch(run)))
        case Cure.NO_BOOST:
            return experiment.with_method(method.with_setting("boost", None)).with_alpha(None)
        case Cure.ZERO_START:
            return experiment.with_start(*[0] * len(experiment.start))
        case Cure.SCALE:
            # A rate that suited the old units would leave a pinned run standing.
            on_auto = tuple(replace(each, alpha=None) for each in experiment.methods)
            return replace(with_scaling(experiment, True), methods=on_auto)
        case Cure.SQUARED_COST:
            return experiment.with_model(cost="squared")
        case Cure.HILL_CLIMB | Cure.ANNEAL:
            name = "anneal" if cure is Cure.ANNEAL else "hill-climb"
            return experiment.with_method(replace(method, name=name, alpha=None))
        case Cure.SKIP_TO_END:
            return experiment


def slower(run: Run) -> Cure:
    return Cure.AUTO_ALPHA if run.alpha > 2 * run.auto_alpha else Cure.SMALLER_ALPHA


def steadier(run: Run, step: int, theta: Array, stride: float) -> Cure | None:
    """Larger batches calm a run without slowing it. A smaller α is no cure if it would not get this far."""
    if run.noisy and run.alpha <= 2 * run.auto_alpha:
        return Cure.LARGER_BATCH
    in_time = DETOUR * math.dist(theta, run.start) < step * stride / SMALLER
    near_auto = run.alpha >= run.auto_alpha / 2 and run.task.boosts is None
    return slower(run) if in_time or near_auto else None


def of_crawling(run: Run, theta: Array) -> Judgement:
    if boost_hurts(run):
        return Finding.OVERBOOSTED, Cure.NO_BOOST
    if auto_would_help(run, theta):
        return Finding.SLOW, Cure.AUTO_ALPHA
    return Finding.SLOW, Cure.SCALE if run.experiment.model.can_be_scaled else None


def of_a_higher_valley(run: Run) -> Judgement:
    return Finding.LOCAL_MINIMUM, None if run.settings.name == "anneal" else Cure.ANNEAL


def auto_would_help(run: Run, theta: Array) -> bool:
    """Down on the floor of a long valley, no α does."""
    if run.alpha >= run.auto_alpha / 2:
        return False
    excess = run.objective.excess
    return not scaling_helps(run) or bool(excess(theta) > MOST_OF_THE_WAY * excess(run.start))


def scaling_helps(run: Run) -> bool:
    return run.experiment.model.can_be_scaled and is_a_long_valley(run)


def is_a_long_valley(run: Run) -> bool:
    return isinstance(run.objective, Regression) and _narrowness(run.objective.bowl.modes[1]) > LONG_VALLEY


def boost_hurts(run: Run) -> bool:
    if run.task.boosts is None or not isinstance(run.objective, Regression):
        return False
    bowl = run.objective.bowl
    boosted = run.forecast or run.mean_course or Forecast(bowl, run.task.boosts)
    return _narrowness(boosted.curvatures) > 4 * _narrowness(bowl.modes[1])


def _narrowness(curvatures: Array) -> float:
    return float(curvatures[0] / curvatures[-1]) if len(curvatures) else 1.0
