"""What a command may need of the experiment. Each gives the reason where that is lacking, or else None."""

from collections.abc import Callable, Iterable

from gdviz.core.experiment import MAX_RUNS, Experiment
from gdviz.text.objections import objection
from gdviz.text.translation import translate

type Need = Callable[[Experiment], str | None]


def _unless(met: object, reason: str) -> str | None:
    return None if met else reason


def regression(experiment: Experiment) -> str | None:
    return _unless(not experiment.model.landscape, translate("Actions", "A landscape has no points"))


def landscape(experiment: Experiment) -> str | None:
    return _unless(experiment.model.landscape, translate("Actions", "A regression has only one basin"))


def a_cost(experiment: Experiment) -> str | None:
    return _unless(experiment.has_cost, translate("Actions", "There are no points yet"))


def any_points(experiment: Experiment) -> str | None:
    return None if experiment.held_out.m else a_cost(experiment)


def points_to_spare(experiment: Experiment) -> str | None:
    return _unless(
        experiment.data.m > 2 or experiment.held_out.m, translate("Actions", "There are too few points")
    )


def two_parameters(experiment: Experiment) -> str | None:
    return _unless(
        len(experiment.start) > 1, translate("Actions", "With one parameter, the slice is the whole cost")
    )


def a_minimum(experiment: Experiment) -> str | None:
    return _unless(experiment.model.cost != "signed", translate("Actions", "Signed error has no minimum"))


def squared_error(experiment: Experiment) -> str | None:
    return _unless(
        experiment.model.cost == "squared", translate("Actions", "This is the derivation for squared error")
    )


def powers_of_x(experiment: Experiment) -> str | None:
    return objection(experiment.with_model(degree=2))


def a_pin(experiment: Experiment) -> str | None:
    return _unless(len(experiment.methods) > 1, translate("Actions", "No run is pinned"))


def room_for_a_pin(experiment: Experiment) -> str | None:
    return _unless(len(experiment.methods) < MAX_RUNS, translate("Actions", "Six runs are the most"))


def first_unmet(wants: Iterable[Need], experiment: Experiment) -> str | None:
    return next(filter(None, (need(experiment) for need in wants)), None)
