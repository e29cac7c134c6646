"""A diagnosis in words, for the window and the command line alike."""

import math
from typing import NamedTuple

import numpy as np

from gdviz.core.arrays import Array
from gdviz.core.diagnosis import STEPS_TOLD, Causes, Diagnosis, are_harmless, step_that_gives
from gdviz.core.mistakes import MISTAKES, mistake_under
from gdviz.core.run import Run
from gdviz.text import notation, numbers
from gdviz.text.mistakes import Wording, word_mistake
from gdviz.text.sentences import first_few
from gdviz.text.translation import translate, translated
from gdviz.text.verdicts import word_verdict

MOST_ALTERNATIVES = 4
MOST_STEPS_WORTH_TAKING = 10**6
OVERFLOWING_FLOAT32 = 1e35


class Report(NamedTuple):
    headline: str
    opening: str
    causes: list[Wording]
    notes: list[str]


def word_diagnosis(right: Run, found: Diagnosis, steps: int, skipped: int) -> Report:
    """`skipped` counts the rows of the table that are no points."""
    if found.causes == ():
        return _of_right_code(right, found, steps)
    if found.causes is None:
        report = _of_no_known_cause(right, found, steps)
    else:
        report = _of_causes(right, found, found.causes, steps)
    if np.isnan(found.answer.values).any() and (sources := _sources_of_nan(right, skipped)):
        headline = translate("Check", "The NaN may come from your data, and not from your loop.")
        otherwise = [translate("Check", "Otherwise this would do it:")] * bool(report.causes)
        return report._replace(headline=headline, opening=" ".join([*sources, *otherwise]))
    if found.leaves_at is None and (found.answer.values == right.start).all():
        headline = translate("Check", "Your numbers are still the start.")
        opening = translate(
            "Check", "Check that the loop runs, that it stores the update, and that you print its result."
        )
        simple = report.causes if len(report.causes) == 1 else []
        return Report(headline, opening, simple, [_right_theta(right, steps)])
    return report


def _sources_of_nan(right: Run, skipped: int) -> list[str]:
    data = right.experiment.data
    gaps = translate(
        "Check",
        "Some rows are skipped here ({count}). If your loop keeps one with a gap, its sums are NaN.",
    )
    level = translate("Check", "“{name}” never varies, so scaling it divides 0 by 0. Leave that column out.")
    spans = zip(data.names[:-1], data.x_ranges().tolist(), strict=True)
    constant = [
        level.format(name=name) for name, span in spans if not span and right.experiment.model.intercept
    ]
    return [gaps.format(count=numbers.count(skipped))] * (skipped > 0) + constant[:1]


def _of_right_code(right: Run, found: Diagnosis, steps: int) -> Report:
    headline, notes = translate("Check", "Your code is right."), _hidden(found)
    if doubts := _coarse(found) or _ties(right, found):
        headline, notes = (
            translate("Check", "These numbers agree with the right run, as far as they go."),
            [*doubts, _right_theta(right, steps)],
        )
    elif found.overflowed:
        headline = translate("Check", "A right loop overflows too, so your code may well be right.")
        notes += _scaling(right, found)
    return Report(headline, _state(right, found), [], notes)


def _of_no_known_cause(right: Run, found: Diagnosis, steps: int) -> Report:
    where = _right_theta(right, found.leaves_at or steps)
    if found.nearly_right:
        rounding = translate(
            "Check",
            "They differ by no more than float32 rounds. If your loop uses that, as PyTorch does, it may "
            "well be right.",
        )
        headline = translate("Check", "No known mistake gives these numbers, but they are nearly right.")
        return Report(headline, " ".join([*_leaving(found), rounding]), [], [where])
    if other := _other_step(right, found, steps):
        headline = translate("Check", "These are the numbers of the right run at step {step}.")
        stopping = translate(
            "Check", "Check the number of steps and the start, and whether your loop stops at a tolerance."
        )
        return Report(headline.format(step=numbers.count(other)), stopping, [], [where])
    return Report(
        translate("Check", "No known mistake gives these numbers."),
        " ".join([*_leaving(found), *[_state(right, found)] * found.right.diverged, where]),
        [],
        [
            *_first_row(found),
            *_held_out(right),
            *_scaling(right, found),
            _by_hand(right, found.leaves_at or 1),
        ],
    )


def _of_causes(right: Run, found: Diagnosis, causes: Causes, steps: int) -> Report:
    parameters, faults = right.experiment.parameters, sum(not MISTAKES[cause].harmless for cause in causes)
    names = {"first": notation.name(parameters[0]), "second": notation.name(parameters[0] + 1, parameters)}
    # The right run, its limit and its steps then say nothing of the student's.
    apart = found.scales and not right.experiment.model.scale
    opening = _leaving(found) if faults or not found.explains_all else []
    if found.right.diverged and faults and not apart:
        opening.append(_state(right, found))
    if not found.explains_all:
        headline = translate("Check", "This explains the first wrong step, but not all that follow.")
    elif found.overflowed and np.abs(found.right.theta).max() > OVERFLOWING_FLOAT32 and not apart:
        headline = translate("Check", "Your numbers have overflowed, which need not be a mistake.")
        opening.append(
            translate("Check", "In float32 it overflows much sooner than here. Otherwise this would do it:")
        )
    elif not faults:
        headline = translate("Check", "Your loop is sound, but it gives its result in another form.")
    elif not found.overflowed and any(map(are_harmless, found.alternatives)):
        headline = translate("Check", "A mistake gives these numbers, but so does a sound loop.")
    elif faults < len(causes):
        headline = translate("Check", "One mistake gives these numbers, which are also in another form.")
    elif faults == 1:
        headline = translate("Check", "One mistake gives these numbers.")
    else:
        headline = translate("Check", "Two mistakes together give these numbers.")
    if not STEPS_TOLD.intersection(causes) and (other := _other_step(right, found, steps)) and other < steps:
        early = translate(
            "Check",
            "But so does the right run at step {step}. If your loop stops at a tolerance, give more digits.",
        )
        opening.append(early.format(step=numbers.count(other)))
    where = _right_theta(right, found.leaves_at or steps)
    if apart:
        where = translate("Check", "The run here is on x as it is, so it goes another way than yours.")
        if "scaled-features" in causes:
            where = translate("Check", "The run here is on x as it is. To follow yours, scale the features.")
    worded = [word_mistake(cause, right, found, names) for cause in causes]
    return Report(
        headline,
        " ".join(opening),
        worded,
        [*_ties(right, found), *(_coarse(found) or _by_chance(found)), where],
    )


def _leaving(found: Diagnosis) -> list[str]:
    if found.leaves_at is None:
        return []
    leaving = translate("Check", "Your trace leaves the right path at step {step}, where it has {theta}.")
    return [leaving.format(step=numbers.count(found.leaves_at), theta=_digits(found.answer.values))]


def _digits(theta: Array) -> str:
    return numbers.vector(numbers.brief(part, 8) for part in theta.tolist())


def _right_theta(right: Run, step: int) -> str:
    if step > right.solved:
        return translate("Check", "The right run overflows by step {step}.").format(
            step=numbers.count(right.solved + 1)
        )
    return translate("Check", "At step {step} the right run has {name} = {theta}.").format(
        step=numbers.count(step),
        name=notation.whole(right.experiment.parameters),
        theta=_digits(right.theta(step)),
    )


def _state(right: Run, found: Diagnosis) -> str:
    """How the right run stands, and what would bring it to the minimum."""
    verdict, forecast = found.right, right.forecast
    if verdict.converged:
        return translate("Check", "The run has converged: this is the best fit.")
    if forecast is None:
        return " ".join(word_verdict(right, verdict))
    own, auto = (forecast.steps_to_converge(alpha, right.start) for alpha in (right.alpha, right.auto_alpha))
    if right.unstable:
        parts = [
            translate(
                "Check",
                "With α = {alpha} even a right loop diverges: on this data it is stable only below {limit}.",
            )
        ]
    elif own < 1e12:
        parts = [
            translate(
                "Check", "The run is unfinished: with α = {alpha} it reaches the minimum at step {own}."
            )
        ]
    else:
        parts = [
            translate("Check", "The run is unfinished, and with α = {alpha} it needs over a trillion steps.")
        ]
    if auto < min(own / 1.5, 1e12):
        parts.append(translate("Check", "With α = {better} it takes {auto} steps."))
    elif right.unstable:
        parts.append(translate("Check", "Try α = {better}."))
    if min(own, auto) > MOST_STEPS_WORTH_TAKING / 10 and right.experiment.model.can_be_scaled:
        parts.append(translate("Check", "With scaled features it takes far fewer."))
    own_count, auto_count = (numbers.count(steps) if math.isfinite(steps) else "" for steps in (own, auto))
    return " ".join(parts).format(
        alpha=numbers.exact(right.alpha),
        limit=numbers.limit(right.alpha_max or 0),
        better=numbers.exact(right.auto_alpha),
        own=own_count,
        auto=auto_count,
    )


def _coarse(found: Diagnosis) -> list[str]:
    if (found.answer.units == 1).all() and np.abs(found.answer.values).max() < 1000:
        return [
            translate(
                "Check",
                "Whole numbers match many loops, so give more digits. If your loop prints not even a "
                "decimal point, its array holds integers: begin with 0.0, not 0.",
            )
        ]
    return []


def _by_chance(found: Diagnosis) -> list[str]:
    message = translate(
        "Check", "So few digits may match by chance, as from a random start. Give more of them to be sure."
    )
    return [message] * (
        found.leaves_at is None and not found.alternatives and found.answer.has_fewer_digits_than(4)
    )


def _first_row(found: Diagnosis) -> list[str]:
    message = translate("Check", "If its first row is where your loop starts, give that as the start here.")
    return [message] * (found.leaves_at == 1)


def _other_step(right: Run, found: Diagnosis, steps: int) -> int | None:
    of_one_step = found.leaves_at is None and not (found.overflowed or _coarse(found))
    return step_that_gives(right, found.answer, steps) if of_one_step else None


def _held_out(right: Run) -> list[str]:
    seen, held = right.experiment.data.m, right.experiment.held_out.m
    message = translate(
        "Check",
        "Points are held out here, so this run sees {seen} of the {all}. If your loop takes them all, put "
        "them back and check again.",
    )
    return [message.format(seen=numbers.count(seen), all=numbers.count(seen + held))] * (held > 0)


def _scaling(right: Run, found: Diagnosis) -> list[str]:
    if not right.experiment.model.scale:
        message = translate("Check", "If your loop scales the features, scale them here and check again.")
        return [message] * (found.right.diverged and right.experiment.model.can_be_scaled)
    message = translate(
        "Check", "The features are scaled here. If your loop takes x as it is, check without scaling."
    )
    return [message]


def _hidden(found: Diagnosis) -> list[str]:
    if found.right.converged or not math.isfinite(found.right.cost):
        return [
            translate("Check", "Some wrong loops end the same way. To be sure, check a run of ten steps too.")
        ]
    return []


def _ties(right: Run, found: Diagnosis) -> list[str]:
    model = right.experiment.model
    titles = [
        " + ".join(translated(mistake_under(model, cause).title) for cause in causes)
        for causes in found.alternatives
    ]
    listing = "; ".join(first_few(titles, MOST_ALTERNATIVES))
    message = translate(
        "Check", "These fit just as well: {others}. To tell them apart, give a shorter run, or more digits."
    )
    if not found.causes:
        message = translate(
            "Check",
            "With so few digits these mistakes fit too: {others}. To be sure, give more digits, or check "
            "a run of ten steps.",
        )
    return [message.format(others=listing)] if titles else []


def _by_hand(right: Run, step: int) -> str:
    if right.extend_to(step) < step:
        return translate("Check", "Check that your data, α and start are the ones given here.")
    before = right.theta(step - 1)
    return translate(
        "Check",
        "Check one step by hand. From {before} the gradient is {gradient}, so your loop must print "
        "{after} next. "
        "If it does not, compare your data, α and start with those given here.",
    ).format(
        before=_digits(before),
        gradient=_digits(right.objective.gradient(before)),
        after=_digits(right.theta(step)),
    )
