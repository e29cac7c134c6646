"""A verdict as one plain sentence."""

from typing import NamedTuple, assert_never

from gdviz.core.costs import Regression
from gdviz.core.cures import larger_batch, smaller_alpha
from gdviz.core.findings import Cure, Finding
from gdviz.core.rounding import to_significant
from gdviz.core.run import MAX_STEPS, Run
from gdviz.core.verdict import Verdict
from gdviz.text import notation, numbers
from gdviz.text.causes import how_it_moves, why_it_rattles, why_it_rises
from gdviz.text.translation import translate

MOST_MAGNIFIED = 1e13  # rounding errors; about three digits of a fit are then left


class Sentence(NamedTuple):
    headline: str
    rest: str

    @property
    def label(self) -> str:
        return self.headline.rstrip(":：")


def _many_x(run: Run) -> bool:
    """Enough different ones for a single best polynomial."""
    data = run.design.data
    return len({*data.rows(0, 1000)[:, 0].tolist()}) > run.experiment.model.degree


def about_alike_powers(run: Run) -> str:
    model = run.experiment.model
    if (
        model.degree == 1
        or run.minimum is None
        or not isinstance(run.objective, Regression)
        or not _many_x(run)
    ):
        return ""
    mean, deviation = abs(float(run.design.data.x_means()[0])), float(run.design.data.x_deviations()[0])
    # Scaled, the powers' rounding noise can pass for a difference between them.
    if run.objective.bowl.has_one_minimum and mean < deviation * MOST_MAGNIFIED ** (1 / model.degree):
        return ""
    warning = translate(
        "Verdict",
        "These powers of x are too alike to tell apart, so this best fit is one of many, and may not be the "
        "very best.",
    )
    advice = translate("Verdict", "It helps to count x from its middle, such as years from 2000.")
    return f"{warning} {advice}" if mean > deviation else warning


def word_verdict(run: Run, verdict: Verdict) -> Sentence:
    headline, rest = _template(run, verdict)
    return Sentence(
        headline,
        rest.format(
            alpha=numbers.exact(run.alpha),
            limit=numbers.limit(run.alpha_max or 0),
            theta=notation.whole(run.experiment.parameters),
            step=numbers.count(verdict.step),
            boost=numbers.exact(run.values.get("boost", 1)),
            left=_steps_left(0 if verdict.converged else verdict.steps_left),
            kept=verdict.recent_moves[0],
            tries=verdict.recent_moves[1],
            heat=numbers.brief(run.task.temperature_at(verdict.step), 2),
            # Under absolute error it takes a reading of all points.
            least="{least}" in rest and numbers.brief(run.objective.least_cost or 0, 4),
        ),
    )


def word_cure(run: Run, cure: Cure) -> str:
    match cure:
        case Cure.AUTO_ALPHA:
            return translate("Verdict", "Use α = {alpha}").format(alpha=numbers.exact(run.auto_alpha))
        case Cure.LARGER_BATCH:
            return translate("Verdict", "Use batches of {size}").format(size=numbers.count(larger_batch(run)))
        case Cure.NO_BOOST if run.settings.alpha is not None:
            return translate("Verdict", "No boost, and Auto α")
        case Cure.NO_BOOST:
            return translate("Verdict", "Use no boost")
        case Cure.SKIP_TO_END:
            return translate("Verdict", "Skip to the end")
        case Cure.ZERO_START:
            return translate("Verdict", "Start from zero")
        case Cure.SMALLER_ALPHA:
            return translate("Verdict", "Use α = {alpha}").format(alpha=numbers.exact(smaller_alpha(run)))
        case Cure.SCALE if any(method.alpha is not None for method in run.experiment.methods):
            return translate("Verdict", "Scale, and use Auto α")
        case Cure.SCALE:
            return translate("Verdict", "Scale the features")
        case Cure.SQUARED_COST:
            return translate("Verdict", "Use squared error")
        case Cure.HILL_CLIMB:
            return translate("Verdict", "Try hill climbing")
        case Cure.ANNEAL:
            return translate("Verdict", "Try annealing")


def _steps_left(steps: float | None) -> str:
    if steps is None:
        return translate("Verdict", "more steps remain")
    if steps == 0:
        return translate("Verdict", "this run has reached one")
    if steps == 1:
        return translate("Verdict", "one step remains")
    if steps < 20:
        return translate("Verdict", "{count} steps remain").format(count=int(steps))
    if steps > 1e12:
        return translate("Verdict", "over a trillion steps remain")
    rounded = numbers.count(to_significant(steps))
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
        case Finding.LONG_VALLEY | Finding.STEP_LIMIT if (
            run.experiment.model.scale
            and run.experiment.model.degree > 2
            and verdict.cure not in (Cure.AUTO_ALPHA, Cure.NO_BOOST)
            and (verdict.steps_left or 0) > MAX_STEPS
        ):
            return translate("Verdict", "Crawling:"), translate(
                "Verdict",
                "even scaled, the powers of x are so alike that {left}. Best line shows the end.",
            )
        case Finding.LONG_VALLEY:
            return translate("Verdict", "Crawling:"), translate(
                "Verdict",
                "this is not yet the minimum, because the valley is long and its floor is nearly flat; "
                "{left}.",
            )
        case Finding.OVERBOOSTED:
            return translate("Verdict", "Crawling:"), translate(
                "Verdict", "a boost of {boost} makes the valley longer here than it is with none; {left}."
            )
        case Finding.STEP_LIMIT:
            return translate("Verdict", "Stopped:"), translate(
                "Verdict",
                "no run goes past step {step}, and this one crawls too slowly to arrive by then; {left}.",
            )
        case Finding.CONVERGED if run.experiment.model.landscape:
            return translate("Verdict", "Converged:"), translate(
                "Verdict", "{theta} has reached a minimum, and no place is lower."
            )
        case Finding.PASSING_THROUGH if run.unstable:
            return translate("Verdict", "Converged for now:"), translate(
                "Verdict", "it is within a hair of the minimum, but α = {alpha} is too large for it to stay."
            )
        case Finding.PASSING_THROUGH:
            return translate("Verdict", "Converged for now:"), translate(
                "Verdict", "it is within a hair of the minimum, but further steps can carry it off again."
            )
        case Finding.ONE_OF_MANY_MINIMA:
            return translate("Verdict", "Converged:"), translate(
                "Verdict", "{theta} has reached a minimum of J, though others fit these points just as well."
            )
        case Finding.LOCAL_MINIMUM if not verdict.converged:
            return translate("Verdict", "Local minimum:"), translate(
                "Verdict", "the tries find nothing lower nearby, yet another valley goes down to J = {least}."
            )
        case Finding.LOCAL_MINIMUM:
            return translate("Verdict", "Local minimum:"), translate(
                "Verdict", "every way leads up from here, yet another valley goes down to J = {least}."
            )
        case Finding.NO_MINIMUM if not verdict.gradient.any():
            return translate("Verdict", "No minimum:"), translate(
                "Verdict", "signed errors cancel, so here every line has the same J, however badly it fits."
            )
        case Finding.NO_MINIMUM:
            return translate("Verdict", "No minimum:"), translate(
                "Verdict", "signed errors cancel, so a worse line can have a lower J, and J falls for ever."
            )
        case Finding.RUNAWAY:
            return translate("Verdict", "Running away:"), translate(
                "Verdict", "with α = {alpha} the steps overshoot, and J has grown far above where it began."
            )
        case Finding.MOVING:
            headline = translate("Verdict", "Descending:") if verdict.step else translate("Verdict", "Ready:")
            return headline, how_it_moves(run)
        case Finding.RISING:
            return translate("Verdict", "Swinging:"), why_it_rises(run)
        case Finding.UNSETTLED:
            return translate("Verdict", "Not settling:"), why_it_rattles(run)
        case Finding.SLOW if verdict.cure is Cure.AUTO_ALPHA:
            return translate("Verdict", "Crawling:"), translate(
                "Verdict", "this is not yet a minimum, because α = {alpha} makes very short steps."
            )
        case Finding.SLOW if (
            run.noisy
            and run.task.boosts is None
            and max(run.alpha, run.auto_alpha) < run.objective.steady_rate / 100
        ):
            return translate("Verdict", "Crawling:"), translate(
                "Verdict",
                "α = {alpha} makes very short steps. Auto has to suit the farthest x, which lies far beyond "
                "the rest.",
            )
        case Finding.SLOW | Finding.SHAKEN if run.noisy:
            return translate("Verdict", "Crawling:"), translate(
                "Verdict",
                "the batches shake it across the valley, but along its nearly flat floor it barely moves.",
            )
        case Finding.SHAKEN:
            return translate("Verdict", "Crawling:"), translate(
                "Verdict", "it hops across a long valley, but along its nearly flat floor it barely moves."
            )
        case Finding.SLOW:
            return translate("Verdict", "Crawling:"), translate(
                "Verdict", "this is not yet a minimum, but the way down is nearly flat here."
            )
        case Finding.THROWN:
            return translate("Verdict", "Overshot:"), translate(
                "Verdict",
                "α = {alpha} threw it too far, onto ground that is nearly flat and above the start.",
            )
        case Finding.NO_SLOPE:
            return translate("Verdict", "Stuck:"), translate(
                "Verdict", "the gradient is 0 here though this is no minimum, so descent has no way to go."
            )
        case Finding.SEARCHING if not verdict.step:
            return translate("Verdict", "Ready:"), translate(
                "Verdict", "each step tries a random place up to α = {alpha} away, and needs no gradient."
            )
        case Finding.SEARCHING if run.task.temperature:
            return translate("Verdict", "Searching:"), translate(
                "Verdict",
                "at T = {heat} a worse try may be kept too; tries kept: {kept} of the latest {tries}.",
            )
        case Finding.SEARCHING:
            return translate("Verdict", "Searching:"), translate(
                "Verdict", "a try is kept only if it lowers J; tries kept: {kept} of the latest {tries}."
            )
        case Finding.NEARLY_THERE:
            return translate("Verdict", "Nearly there:"), translate(
                "Verdict",
                "this is close to the lowest place, and few tries of up to α = {alpha} land closer.",
            )
        case Finding.STALLED:
            return translate("Verdict", "Stalled:"), translate(
                "Verdict",
                "none of the last {tries} tries was kept, since so little within α = {alpha} is lower.",
            )
        case Finding.CONVERGED:
            return translate("Verdict", "Converged:"), translate(
                "Verdict",
                "the line is within a hair of the best fit, and J of its minimum.",
            )
        case Finding.DIVERGING if run.alpha_max is None:
            return translate("Verdict", "Diverging:"), translate(
                "Verdict", "with α = {alpha} this method overshoots further and further on these points."
            )
        case Finding.DIVERGING:
            return translate("Verdict", "Diverging:"), translate(
                "Verdict",
                "α = {alpha} is above this data’s stable limit of {limit}, so each step overshoots further "
                "than the last.",
            )
        case Finding.OVERFLOW if run.unstable and run.alpha_max:
            return translate("Verdict", "Overflow:"), translate(
                "Verdict",
                "α = {alpha} is above this data’s stable limit of {limit}, and the numbers have grown too "
                "large for the computer to hold.",
            )
        case Finding.OVERFLOW if verdict.cure is not Cure.ZERO_START:
            return translate("Verdict", "Overflow:"), translate(
                "Verdict", "with α = {alpha} the numbers have grown too large for the computer to hold."
            )
        case Finding.OVERFLOW:
            return translate("Verdict", "Overflow:"), translate(
                "Verdict", "the start is so far from the data that J is too large for the computer to hold."
            )
    assert_never(verdict.finding)
