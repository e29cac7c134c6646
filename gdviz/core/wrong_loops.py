"""What each mistake does: it turns a loop into those that have it too, if it can arise there."""

import math
from collections.abc import Callable, Iterator

import numpy as np

from gdviz.core import rules
from gdviz.core.arrays import Array
from gdviz.core.costs import Regression, SquaredError
from gdviz.core.dataset import Dataset
from gdviz.core.loops import DataEdit, Gradient, Loop, RuleMaker, Scaling
from gdviz.core.progress import Progress
from gdviz.core.rules import Rule, State, Task
from gdviz.core.run import Run

type Slip = Callable[[Loop, Run], Iterator[Loop]]
MOST_ENTRIES_OF_AN_EPOCH = 2_000_000


def _has_plain_rule(loop: Loop, right: Run) -> bool:
    return right.method.rule is rules.batch and loop.descent.rule is None


def _factor(of_m: Callable[[int], float]) -> Slip:
    def slip(loop: Loop, right: Run) -> Iterator[Loop]:
        yield loop.descending(factors=(*loop.descent.factors, of_m))

    return slip


def _editing(edit: DataEdit, arises: Callable[[Run], bool]) -> Slip:
    def slip(loop: Loop, right: Run) -> Iterator[Loop]:
        if arises(right):
            yield loop.descending(
                inputs=loop.descent.inputs._replace(edits=(*loop.descent.inputs.edits, edit))
            )

    return slip


def _scaling(*ways: Scaling) -> Slip:
    def slip(loop: Loop, right: Run) -> Iterator[Loop]:
        if loop.descent.inputs.scaling is None and right.experiment.data.m > 2:
            yield from (loop.descending(inputs=loop.descent.inputs._replace(scaling=way)) for way in ways)

    return slip


def _in_turn(*_: object) -> Rule:
    return rules.sequential


def sequential_update(loop: Loop, right: Run) -> Iterator[Loop]:
    if _has_plain_rule(loop, right) and len(right.start) > 1:
        yield loop.descending(rule=_in_turn)


def _last_first(state: State, task: Task) -> State:
    theta = state.theta.copy()
    for j in reversed(range(len(theta))):
        theta[j] -= task.alpha * task.gradient(theta)[j]
    return State(theta, state.step + 1)


def _in_turn_backwards(*_: object) -> Rule:
    return _last_first


def slope_updated_first(loop: Loop, right: Run) -> Iterator[Loop]:
    if _has_plain_rule(loop, right) and len(right.start) > 1:
        yield loop.descending(rule=_in_turn_backwards)


def _none_for_the_intercept(gradient: Gradient, start: Array) -> Gradient:
    return lambda theta: np.append(0.0, gradient(theta)[1:])


def intercept_not_updated(loop: Loop, right: Run) -> Iterator[Loop]:
    if right.experiment.model.intercept:
        yield loop.descending(twists=(*loop.descent.twists, _none_for_the_intercept))


def _intercepts_for_all(gradient: Gradient, start: Array) -> Gradient:
    return lambda theta: np.full_like(theta, gradient(theta)[0])


def x_factor_missing(loop: Loop, right: Run) -> Iterator[Loop]:
    if right.experiment.model.intercept:
        yield loop.descending(twists=(*loop.descent.twists, _intercepts_for_all))


def swapped_order(loop: Loop, right: Run) -> Iterator[Loop]:
    """With several slopes, the intercept may come last, or all may be reversed as np.polyfit has them."""
    orders = (lambda thetas: thetas[..., ::-1], lambda thetas: np.roll(thetas, -1, axis=-1))
    yield from (loop._replace(order=order) for order in orders[: len(right.start) - 1])
    if (right.start != right.start[::-1]).any():
        yield loop._replace(order=orders[0]).descending(start_reversed=True)


def step_count(loop: Loop, right: Run) -> Iterator[Loop]:
    yield from (loop._replace(extra_steps=extra) for extra in (-1, 1))


def exact_solution(loop: Loop, right: Run) -> Iterator[Loop]:
    if right.minimum is not None:
        yield loop.descending(jumps=True)


def _with_mean_y(data: Dataset, progress: Progress) -> Dataset:
    """Each prediction meets every y, which on average is to meet their mean."""
    mean = sum(block.rows[:, -1].sum() for block in data.blocks) / data.m
    return data.mapped(lambda rows: np.column_stack([rows[:, :-1], np.full(len(rows), mean)]), progress)


def _deviations(data: Dataset) -> Array:
    """That of a constant column is 0, whatever rounding has left."""
    return np.where(data.x_ranges() > 0, data.x_deviations(), 0)


def _z_scores_with_y(lost: int) -> Scaling:
    def scaling(data: Dataset) -> tuple[Array, Array]:
        spreads = np.append(_deviations(data), np.linalg.norm(data.factor()[1:, -1]) / math.sqrt(data.m))
        return data.moments[0, 1:] / data.m, spreads * math.sqrt(data.m / (data.m - lost))

    return scaling


def _from_0_to_1_with_y(data: Dataset) -> tuple[Array, Array]:
    lows, highs = data.bounds()
    return lows, highs - lows


def converted_back(loop: Loop, right: Run) -> Iterator[Loop]:
    if right.experiment.model.can_be_scaled:
        for slip in (scaled_features, range_scaled, centred, y_scaled):
            yield from (scaled.descending(converts_back=True) for scaled in slip(loop, right))


def integer_theta(loop: Loop, right: Run) -> Iterator[Loop]:
    if right.method.rule is rules.batch and (right.start % 1 == 0).all():
        yield loop.descending(whole_numbers=True)


def _as_at_the_start(gradient: Gradient, start: Array) -> Gradient:
    first = gradient(start)
    return lambda theta: first


def stale_predictions(loop: Loop, right: Run) -> Iterator[Loop]:
    if right.method.rule is rules.batch:
        yield loop.descending(twists=(*loop.descent.twists, _as_at_the_start))


def _keeping(share_of_m: Callable[[int], float]) -> RuleMaker:
    def rule(task: Task, cost: Regression, factor: float) -> Rule:
        task.momentum = share_of_m(cost.design.data.m)
        return rules.momentum

    return rule


# The old sum is kept whole, or divided by m again with the new one.
_KEPT_WHOLE, DIVIDED_AGAIN = _keeping(lambda m: 1), _keeping(lambda m: 1 / m)


def sum_not_reset(loop: Loop, right: Run) -> Iterator[Loop]:
    if _has_plain_rule(loop, right):
        yield from (loop.descending(rule=rule) for rule in (_KEPT_WHOLE, DIVIDED_AGAIN))


def _point_by_point(task: Task, cost: Regression, factor: float) -> Rule:
    """Each point's update is a matrix on θ and a 1, so a pass over the points is their product."""
    inputs, y = cost.design.table
    pulls, errors = np.column_stack([inputs, np.zeros_like(y)]), np.column_stack([inputs, -y])
    same = np.eye(pulls.shape[1])
    updates = same - task.alpha * factor / len(y) * pulls[:, :, None] * errors[:, None, :]
    while len(updates) > 1:
        updates = np.concatenate([updates, same[None][: len(updates) % 2]])
        updates = updates[1::2] @ updates[::2]
    return lambda state, _: State(updates[0, :-1] @ np.append(state.theta, 1), state.step + 1)


def update_per_point(loop: Loop, right: Run) -> Iterator[Loop]:
    descent, entries = loop.descent, right.experiment.data.m * (len(right.start) + 1) ** 2
    plain = right.follows_gradient and not (descent.rule or descent.twists or descent.whole_numbers)
    if plain and isinstance(right.objective, SquaredError) and entries <= MOST_ENTRIES_OF_AN_EPOCH:
        yield loop.descending(rule=_point_by_point)


gradient_doubled = _factor(lambda m: 2)
_halved = _factor(lambda m: 0.5)
gradient_summed = _factor(lambda m: m)
sign_flipped = _factor(lambda m: -1)
scaled_features = _scaling(
    lambda data: (data.x_means(), _deviations(data)),
    lambda data: (data.x_means(), _deviations(data) * math.sqrt(data.m / (data.m - 1))),
)
y_scaled = _scaling(_z_scores_with_y(0), _z_scores_with_y(1), _from_0_to_1_with_y)
range_scaled = _scaling(
    lambda data: (data.bounds()[0][:-1], data.x_ranges()), lambda data: (data.x_means(), data.x_ranges())
)
max_scaled = _scaling(lambda data: (np.zeros(data.features), data.bounds()[1][:-1]))
centred = _scaling(lambda data: (data.x_means(), np.ones(data.features)))
first_row_dropped = _editing(
    lambda data, _: data.removed(np.array([0])), lambda right: right.experiment.data.m > 1
)
_without_the_last = _editing(
    lambda data, _: data.removed(np.array([data.m - 1])), lambda right: right.experiment.data.m > 2
)
_over_one_more = _factor(lambda m: m / (m + 1))
columns_swapped = _editing(
    lambda data, progress: data.mapped(np.fliplr, progress),
    lambda right: right.experiment.parameters[-1] == 1,
)
broadcast = _editing(_with_mean_y, lambda right: isinstance(right.objective, SquaredError))


def gradient_halved(loop: Loop, right: Run) -> Iterator[Loop]:
    if isinstance(right.objective, SquaredError):
        yield from _halved(loop, right)


def last_row_dropped(loop: Loop, right: Run) -> Iterator[Loop]:
    """The sum may still be divided by the count of all the points."""
    for short in _without_the_last(loop, right):
        yield short
        yield from _over_one_more(short, right)
