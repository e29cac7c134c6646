"""The part of a verdict that depends on the method: why it misbehaves."""

from gdviz.core.run import Run
from gdviz.text.translation import translate


def why_it_rises(run: Run) -> str:
    if run.task.batch_size < run.experiment.data.m and run.settings.name == "stochastic":
        return translate("Verdict", "this step suited its batch but not all of the points, so J rose.")
    if run.task.momentum:
        return translate(
            "Verdict", "the velocity carries it past the valley floor, so J does not fall at every step."
        )
    return translate(
        "Verdict", "with α = {alpha} a step overshoots the valley floor, so J does not fall at every step."
    )


def why_it_rattles(run: Run) -> str:
    if run.settings.name == "stochastic":
        return translate(
            "Verdict", "each batch pulls its own way, so a fixed α = {alpha} keeps it wandering."
        )
    if run.settings.name == "adagrad":
        return translate(
            "Verdict", "each step overshoots the minimum, though by ever less as its divisor grows."
        )
    if run.experiment.model.cost == "absolute":
        return translate(
            "Verdict",
            "absolute error is as steep near its minimum as far off, "
            "so a fixed α = {alpha} keeps overshooting.",
        )
    return translate("Verdict", "with α = {alpha} the steps do not shrink, so they keep overshooting.")
