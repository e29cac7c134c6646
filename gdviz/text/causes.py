"""The part of a verdict that depends on the method: how it moves, and why it misbehaves."""

from gdviz.core.run import Run
from gdviz.text.translation import translate, translated


def how_it_moves(run: Run) -> str:
    name = run.settings.name
    if (name == "sequential" and len(run.start) == 1) or (name == "stochastic" and not run.noisy):
        return translate("Verdict", "here this method takes the same steps as plain gradient descent.")
    return translated(run.method.how_it_moves)


def why_it_rises(run: Run) -> str:
    if run.noisy:
        return translate("Verdict", "each step follows its batch alone, so J does not fall at every step.")
    if run.task.momentum:
        return translate(
            "Verdict", "the velocity carries it past the valley floor, so J does not fall at every step."
        )
    return translate(
        "Verdict", "with α = {alpha} a step overshoots the valley floor, so J does not fall at every step."
    )


def why_it_rattles(run: Run) -> str:
    if run.noisy:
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
            "the slope of absolute error does not shrink to 0 at its minimum, "
            "so a fixed α = {alpha} keeps overshooting.",
        )
    return translate("Verdict", "with α = {alpha} the steps do not shrink, so they keep overshooting.")
