"""A verdict as one plain sentence."""

from typing import NamedTuple, assert_never

from gdviz.core.run import Run
from gdviz.core.verdict import Cure, Finding, Verdict
from gdviz.text import notation, numbers
from gdviz.text.translation import translate


class Sentence(NamedTuple):
    headline: str
    rest: str


def word_verdict(run: Run, verdict: Verdict) -> Sentence:
    headline, rest = _template(run, verdict)
    return Sentence(
        headline,
        rest.format(
            alpha=numbers.exact(run.alpha),
            limit=numbers.limit(run.objective.alpha_max or 0),
            theta=notation.whole(run.experiment.parameters),
            step=numbers.count(verdict.step),
            left=_steps_left(verdict.steps_left),
        ),
    )


def word_cure(run: Run, cure: Cure) -> str:
    match cure:
        case Cure.AUTO_ALPHA:
            return translate("Verdict", "Use α = {alpha}").format(alpha=numbers.exact(run.auto_alpha))
        case Cure.SKIP_TO_END:
            return translate("Verdict", "Skip to the end")
        case Cure.ZERO_START:
            return translate("Verdict", "Start from zero")


def _steps_left(steps: float) -> str:
    if steps == 0:
        return translate("Verdict", "this run has reached one")
    if steps == 1:
        return translate("Verdict", "one step remains")
    if steps < 20:
        return translate("Verdict", "{count} steps remain").format(count=int(steps))
    if steps > 1e12:
        return translate("Verdict", "over a trillion steps remain")
    rounded = numbers.count(float(f"{steps:.2g}"))
    return translate("Verdict", "about {count} steps remain").format(count=rounded)


def _template(run: Run, verdict: Verdict) -> tuple[str, str]:
    match verdict.finding:
        case Finding.NO_POINTS:
            return translate("Verdict", "No points:"), translate(
                "Verdict", "there is nothing to fit yet, so click in the data plot to add some."
            )
        case Finding.ONE_POINT:
            return translate("Verdict", "One point:"), translate(
                "Verdict", "every line through it fits perfectly, so J has a whole valley of minima; {left}."
            )
        case Finding.ALL_X_EQUAL:
            return translate("Verdict", "All x are equal:"), translate(
                "Verdict", "any slope fits as well as any other, so J has a whole valley of minima; {left}."
            )
        case Finding.ALL_X_ZERO:
            return translate("Verdict", "All x are 0:"), translate(
                "Verdict", "a line through the origin predicts 0 there whatever its slope, so J is flat."
            )
        case Finding.DESCENDING if verdict.step == 0:
            return translate("Verdict", "Ready:"), translate(
                "Verdict", "α = {alpha} is stable, so every step will lower J; {left}."
            )
        case Finding.DESCENDING:
            return translate("Verdict", "Descending:"), translate(
                "Verdict", "α = {alpha} is stable, so each step lowers J on the way to the minimum; {left}."
            )
        case Finding.ZIGZAGGING if len(verdict.theta) == 1:
            return translate("Verdict", "Zigzagging:"), translate(
                "Verdict",
                "α = {alpha} is over half the stable limit, so each step overshoots the minimum; {left}.",
            )
        case Finding.ZIGZAGGING:
            return translate("Verdict", "Zigzagging:"), translate(
                "Verdict",
                "α = {alpha} is over half the stable limit, so each step overshoots the valley floor; "
                "{left}.",
            )
        case Finding.BOUNCING:
            return translate("Verdict", "Zigzagging for ever:"), translate(
                "Verdict", "α = {alpha} is exactly the stable limit, so the overshoots never shrink."
            )
        case Finding.SMALL_STEPS:
            return translate("Verdict", "Crawling:"), translate(
                "Verdict",
                "this is not yet the minimum, because α = {alpha} is far below the stable limit of {limit}; "
                "{left}.",
            )
        case Finding.LONG_VALLEY:
            return translate("Verdict", "Crawling:"), translate(
                "Verdict",
                "this is not yet the minimum, because the valley is long and its floor is nearly flat; "
                "{left}.",
            )
        case Finding.STEP_LIMIT:
            return translate("Verdict", "Stopped:"), translate(
                "Verdict",
                "no run goes past step {step}, and this one crawls too slowly to arrive by then; {left}.",
            )
        case Finding.CONVERGED:
            return translate("Verdict", "Converged:"), translate(
                "Verdict", "{theta} has reached the minimum of J, and the line matches the exact best fit."
            )
        case Finding.DIVERGING:
            return translate("Verdict", "Diverging:"), translate(
                "Verdict",
                "α = {alpha} is above this data’s stable limit of {limit}, so each step overshoots further "
                "than the last.",
            )
        case Finding.OVERFLOW if run.unstable:
            return translate("Verdict", "Overflow:"), translate(
                "Verdict",
                "α = {alpha} is above this data’s stable limit of {limit}, and the numbers have grown too "
                "large for the computer to hold.",
            )
        case Finding.OVERFLOW:
            return translate("Verdict", "Overflow:"), translate(
                "Verdict", "the start is so far from the data that J is too large for the computer to hold."
            )
    assert_never(verdict.finding)
