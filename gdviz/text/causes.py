"""The part of a verdict that depends on the method: how it moves, and why it misbehaves."""

from gdviz.core.run import Run
from gdviz.text.translation import translate


def how_it_moves(run: Run) -> str:
    match run.settings.name:
        case "sequential":
            return translate(
                "Verdict",
                "each parameter sees the new value of the last, so the step is not −α∇J, "
                "though it often converges too.",
            )
        case "stochastic":
            return translate(
                "Verdict", "each step follows the gradient of its batch alone, which is cheap but noisy."
            )
        case "momentum" | "nesterov":
            return translate(
                "Verdict", "each step adds the gradient to a velocity, which gathers speed along a valley."
            )
        case "adagrad" | "rmsprop" | "adam":
            return translate(
                "Verdict", "each parameter’s step is divided by the size of its own past gradients."
            )
    return translate(
        "Verdict", "each step goes against the gradient; for this cost no exact stable limit is known."
    )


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
