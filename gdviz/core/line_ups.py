"""Races that one click sets up."""

from dataclasses import replace

from gdviz.core.experiment import Experiment, MethodSettings
from gdviz.core.rounding import to_significant
from gdviz.core.run import Run


def _race(run: Run, *methods: MethodSettings) -> Experiment:
    return replace(
        run.experiment, methods=tuple(replace(each, lane=lane) for lane, each in enumerate(methods))
    )


def three_rates(run: Run) -> Experiment:
    """About right; too large, just past the stable limit where there is one; and too small."""
    rates = (
        run.auto_alpha,
        1.06 * run.alpha_max if run.alpha_max else 10 * run.auto_alpha,
        run.auto_alpha / 10,
    )
    return _race(run, *(replace(run.settings, alpha=to_significant(rate)) for rate in rates))


def at_once_against_in_turn(run: Run) -> Experiment:
    alpha = run.settings.alpha if run.settings.name in ("batch", "sequential") else None
    alpha = Run(run.experiment, MethodSettings("batch", alpha)).alpha
    return _race(run, MethodSettings("sequential", alpha), MethodSettings("batch", alpha))


def descent_against_hill_climbing(run: Run) -> Experiment:
    return _race(run, MethodSettings("hill-climb"), MethodSettings("batch"))
