"""What each kind of plot shows, in words, for a screen reader."""

from gdviz.core.arrays import Array
from gdviz.core.lane import Lane
from gdviz.text import notation, numbers
from gdviz.text.sentences import first_few
from gdviz.text.translation import translate

MOST_SPELLED = 6


def _spelled(values: Array) -> str:
    return numbers.vector(first_few(map(numbers.brief, values.tolist()), MOST_SPELLED))


def of_data(lane: Lane) -> str:
    data = lane.run.experiment.data
    if not data.m:
        return translate(
            "Descriptions",
            "There are no points. Shift and an arrow moves a cursor, and Enter adds a point there.",
        )
    ranges = (
        translate("Descriptions", "{name} from {low} to {high}").format(
            name=name, low=numbers.brief(low), high=numbers.brief(high)
        )
        for name, low, high in list(zip(data.names, *data.bounds(), strict=True))[-MOST_SPELLED:]
    )
    fit = _spelled(lane.run.design.coefficients(lane.verdict.theta))
    message = translate(
        "Descriptions", "Points: {count}, with {ranges}. The fit has the coefficients {fit}, intercept first."
    )
    return message.format(count=numbers.count(data.m), ranges=", ".join(ranges), fit=fit)


def of_cost(lane: Lane) -> str:
    run, verdict = lane.run, lane.verdict
    if not run.experiment.has_cost:
        return translate("Actions", "There are no points yet")
    parts = [
        translate(
            "Descriptions", "The path began at {start}. At step {step}, {name} is {theta} and J is {cost}."
        )
    ]
    if run.minimum is not None:
        parts.append(translate("Descriptions", "The minimum is at {minimum}, where J is {least}."))
    return " ".join(parts).format(
        start=_spelled(run.start),
        step=numbers.count(lane.step),
        name=notation.whole(run.experiment.parameters),
        theta=_spelled(verdict.theta),
        cost=numbers.brief(verdict.cost),
        minimum="" if run.minimum is None else _spelled(run.minimum),
        least=numbers.brief(run.objective.least_cost or 0),
    )


def of_curve(lane: Lane) -> str:
    run = lane.run
    if not run.experiment.has_cost:
        return translate("Actions", "There are no points yet")
    return translate("Descriptions", "J was {first} at step 0, and is {cost} at step {step}.").format(
        first=numbers.brief(float(run.objective.value(run.start))),
        cost=numbers.brief(lane.verdict.cost),
        step=numbers.count(lane.step),
    )
