"""Finds the fewest mistakes that give a student's numbers."""

from collections.abc import Iterator, Mapping
from itertools import combinations
from typing import NamedTuple

import numpy as np

from gdviz.core.arrays import Array, Flags, Indices
from gdviz.core.costs import SquaredError
from gdviz.core.lane import Lane
from gdviz.core.loops import DataEdit, Descent, Loop, Scaling, Walk, cost_on, edited, is_linear
from gdviz.core.mistakes import COMMON, MISTAKES
from gdviz.core.progress import Progress
from gdviz.core.run import Run
from gdviz.core.verdict import Verdict

RELATIVE = 1e-9
# A part of θ that should be 0 prints as rounding noise, which no other loop repeats.
NOISE = 1e-13
# Loops differ in the step at which their sums overflow, so from here on all count as having done so.
OVERFLOWING = 1e290
STEPS_LOOKED_THROUGH = 20_000
WORK_FOR_A_DOUBT = 300_000  # in rows read, by each mistake that might fit a right answer too
STEPS_TOLD = {"step-count", "exact-solution"}  # these are the right run at another step
type Causes = tuple[str, ...]


class Answer(NamedTuple):
    """θ as it was printed, with the unit of each last digit. A trace has a row for each step."""

    values: Array
    units: Array

    @np.errstate(all="ignore")
    def matches(self, thetas: Array) -> Flags:
        size = np.abs(self.values)
        slack = np.maximum(
            self.units * (1 + 1e-9), np.maximum(RELATIVE * size, NOISE * size.max(axis=-1, keepdims=True))
        )
        near = (np.abs(thetas - self.values) <= slack).all(axis=-1)
        both_huge = ~(size < OVERFLOWING).all(axis=-1) & ~(np.abs(thetas) < OVERFLOWING).all(axis=-1)
        return np.asarray(both_huge | (near & np.isfinite(size).all(axis=-1)))

    @np.errstate(all="ignore")
    def within_float32_of(self, thetas: Array) -> bool:
        """Its rounding goes by the largest part of θ, and piles up over many steps."""
        size = np.abs(thetas)
        slack = np.minimum(5e-5 * size.max(axis=-1, keepdims=True), 1e-3 * size)
        return bool((np.abs(self.values - thetas) <= slack + self.units).all() and np.isfinite(size).all())

    def row(self, index: int) -> Answer:
        return Answer(self.values[index], self.units[index])

    def has_fewer_digits_than(self, digits: int) -> bool:
        return bool((np.abs(self.values) < self.units * 10 ** (digits - 1)).all())


class Trace(NamedTuple):
    """θ at rising steps from 0, which need not be all of them."""

    steps: Indices
    rows: Answer
    may_be_later: bool = False  # by a step, if the loop printed after its update

    @property
    def has_every_step(self) -> bool:
        return bool(self.steps[-1] == len(self.steps) - 1)


class Diagnosis(NamedTuple):
    right: Verdict  # of the correct run
    answer: Answer  # of a trace, the row that leaves the path, or else the last
    causes: Causes | None  # empty for right code; None where nothing known gives the numbers
    alternatives: tuple[Causes, ...] = ()  # also of right code, where its digits are few
    loop: Loop | None = None  # that has the causes
    leaves_at: int | None = None  # the first step of a trace that is off the right path
    explains_all: bool = True  # and not only that step
    nearly_right: bool = False  # at every step given, as a right loop in float32 would be

    @property
    def sound(self) -> bool:
        return self.causes is not None and are_harmless(self.causes)

    @property
    def scales(self) -> bool:
        return self.loop is not None and self.loop.descent.inputs.scaling is not None

    @property
    def overflowed(self) -> bool:
        return not np.isfinite(self.answer.values).all()


def are_harmless(causes: Causes) -> bool:
    return all(MISTAKES[cause].harmless for cause in causes)


@np.errstate(all="ignore")
def diagnose(right: Run, steps: int, answer: Answer, progress: Progress) -> Diagnosis:
    verdict = _verdict_at(right, steps, progress)
    if is_right(right, thetas := right_thetas(right, np.array([steps])), answer).all():
        quick = is_linear(right) or steps * (right.objective.work + 100) < WORK_FOR_A_DOUBT
        doubtful = quick and steps > 1 and answer.has_fewer_digits_than(6) and not verdict.converged
        also = _search(right, {steps: answer}, progress, most_causes=1) if doubtful else {}
        faults = (causes for causes in also if not (are_harmless(causes) or STEPS_TOLD.intersection(causes)))
        return Diagnosis(verdict, answer, (), tuple(faults))
    # The very start is no rounding of something else.
    exact = answer._replace(units=0 * answer.units) if (answer.values == right.start).all() else answer
    found = _explained(verdict, answer, _search(right, {steps: exact}, progress))
    return found._replace(nearly_right=answer.within_float32_of(thetas))


def diagnose_trace(right: Run, trace: Trace, progress: Progress) -> Diagnosis:
    found = _diagnose_rows(right, trace.steps, trace.rows, progress)
    if trace.may_be_later and (found.causes is None or not found.explains_all):
        later = _diagnose_rows(right, trace.steps + (trace.steps > 0), trace.rows, progress)
        return later if later.causes is not None and later.explains_all else found
    return found


@np.errstate(all="ignore")
def _diagnose_rows(right: Run, steps: Indices, rows: Answer, progress: Progress) -> Diagnosis:
    last = len(steps) - 1
    verdict = _verdict_at(right, int(steps[last]), progress)
    on_path = is_right(right, thetas := right_thetas(right, steps), rows)
    if on_path.all():
        return Diagnosis(verdict, rows.row(last), ())
    off = min(max(int(on_path.argmin()), 1), last)
    finite = int(np.flatnonzero(np.isfinite(rows.values).all(axis=1))[-1])
    # Later rows tell apart mistakes that agree on this one.
    near = {off - 1, off}
    far = near | {min(off + 1, last), max(finite // 2, off), max(finite, off)}
    for wanted in (far, near):
        answers = {int(steps[index]): rows.row(index) for index in wanted if index > 0}
        if found := _search(right, answers, progress, of_trace=True):
            return _explained(verdict, rows.row(off), found)._replace(
                leaves_at=int(steps[off]), explains_all=wanted is far
            )
    nearly = rows.within_float32_of(thetas)
    return Diagnosis(verdict, rows.row(off), None, leaves_at=int(steps[off]), nearly_right=nearly)


@np.errstate(all="ignore")
def step_that_gives(right: Run, answer: Answer, steps: int) -> int | None:
    """The first at which the right run has this θ. Where steps are cheap, it is followed past those given."""
    last = right.extend_to(max(steps, STEPS_LOOKED_THROUGH) if right.forecast else steps)
    matches = is_right(right, right.thetas(slice(min(last, STEPS_LOOKED_THROUGH) + 1)), answer)
    return int(matches.argmax()) if matches.any() else None


@np.errstate(all="ignore")
def path_of(loop: Loop, right: Run, steps: int, progress: Progress) -> Array:
    """As the loop would print it."""
    edits, scaling = loop.descent.inputs
    walk = Walk(loop.descent, cost_on(edited(edits, right, progress), scaling, right, progress), right)
    return loop.printed(walk.converted(walk.path(steps + loop.extra_steps, progress)))


def _verdict_at(right: Run, step: int, progress: Progress) -> Verdict:
    while (reached := right.extend_to(step, 0.02)) < min(step, right.last_step):
        progress(reached / step)
    return Lane(right, reached).verdict


def right_thetas(right: Run, steps: Indices) -> Array:
    """Of a run that is solved as far as it goes; infinite past an overflow."""
    thetas = right.thetas(steps[steps <= right.solved])
    return np.pad(thetas, ((0, len(steps) - len(thetas)), (0, 0)), constant_values=np.inf)


def is_right(right: Run, thetas: Array, answer: Answer) -> Flags:
    """A scaled θ may be printed as it is, or in the data's units."""
    return answer.matches(thetas) | answer.matches(right.design.in_data_units(thetas))


def _explained(verdict: Verdict, answer: Answer, found: dict[Causes, Loop]) -> Diagnosis:
    if not found:
        return Diagnosis(verdict, answer, None)
    causes, *alternatives = found
    return Diagnosis(verdict, answer, causes, tuple(alternatives), found[causes])


def _loops(causes: Causes, right: Run) -> list[Loop]:
    loops = [Loop()]
    for cause in causes:
        loops = [*MISTAKES[cause].made_in(loop, right) for loop in loops]
    # Any other exact fit is sought among the points as they are, and is remembered with them.
    from_the_sums = isinstance(right.objective, SquaredError)
    return [
        loop for loop in loops if from_the_sums or not (loop.descent.jumps and loop.descent.inputs.scaling)
    ]


def _search(
    right: Run,
    answers: Mapping[int, Answer],
    progress: Progress,
    of_trace: bool = False,
    most_causes: int = 2,
) -> dict[Causes, Loop]:
    """The shortest explanations, in the table's order."""
    steps = sorted({max(step + extra, 0) for step in answers for extra in (-1, 0, 1)})
    whole = not any((np.nan_to_num(answer.values) % 1).any() for answer in answers.values())
    printed: dict[Descent, dict[int, list[Array]]] = {}

    def fits(loop: Loop) -> bool:
        if (of_trace and loop.extra_steps) or min(answers) + loop.extra_steps < 0:
            return False
        return all(
            any(
                answer.matches(loop.printed(theta))
                for theta in printed[loop.descent][step + loop.extra_steps]
            )
            for step, answer in answers.items()
        )

    for count in range(1, most_causes + 1):
        tried = combinations(list(MISTAKES)[: None if count == 1 or is_linear(right) else COMMON], count)
        loops = [(causes, loop) for causes in tried for loop in _loops(causes, right)]
        loops = [(causes, loop) for causes, loop in loops if whole or not loop.descent.whole_numbers]
        descents = list(dict.fromkeys(loop.descent for _, loop in loops if loop.descent not in printed))
        printed |= _walked(descents, right, steps, progress)
        found: dict[Causes, Loop] = {}
        for causes, loop in loops:
            if fits(loop):
                found.setdefault(causes, loop)
        if found:
            return found
    return {}


def _walked(
    descents: list[Descent], right: Run, steps: list[int], progress: Progress
) -> Iterator[tuple[Descent, dict[int, list[Array]]]]:
    """θ at those steps, in each unit that it may be printed in. Each version of the data is made once."""
    versions: dict[tuple[DataEdit, ...], dict[Scaling | None, list[Descent]]] = {}
    for descent in descents:
        versions.setdefault(descent.inputs.edits, {}).setdefault(descent.inputs.scaling, []).append(descent)
    done = 0

    def report(share: float | None) -> None:
        progress((done + (share or 0)) / len(descents))

    for edits, scalings in versions.items():
        data = edited(edits, right, report)
        for scaling, group in scalings.items():
            cost = cost_on(data, scaling, right, report)
            units = [cost.design.in_data_units] * cost.design.model.scale
            for descent in group:
                report(0)
                walk = Walk(descent, cost, right)
                thetas = {step: walk.converted(theta) for step, theta in walk.at(steps, report).items()}
                yield descent, {step: [theta, *(to(theta) for to in units)] for step, theta in thetas.items()}
                done += 1
