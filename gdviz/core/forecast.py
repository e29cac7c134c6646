"""What batch descent will do on a bowl, without running it.

Along an axis of curvature λ, each step multiplies the distance from the minimum by 1 − αλ.
"""

import math

from gdviz.core.arrays import Array
from gdviz.core.run import Run

OVERSHOOTS_SHOWN = 8
DIVERGED_GROWTH = 6


def _fall_per_step(alpha: float, curvature: float) -> float:
    """How much one step takes off the logarithm of that axis's share of the excess."""
    product = alpha * curvature
    if product < 0.5:
        return -2 * math.log1p(-product)
    return -2 * math.log(max(abs(1 - product), 1e-150))


def _axes(run: Run, theta: Array) -> list[tuple[float, float]]:
    shares, curvatures = run.objective.excess_by_axis(theta).tolist(), run.objective.curvatures.tolist()
    return [(share, _fall_per_step(run.alpha, c)) for share, c in zip(shares, curvatures, strict=True)]


def steps_to_converge(run: Run, theta: Array) -> float:
    """A whole number of steps from θ, or infinity."""
    goal, excess = run.objective.converged_excess, float(run.objective.excess(theta))
    if excess <= goal:
        return 0
    if run.unstable or math.isinf(excess):
        return math.inf
    axes = _axes(run, theta)
    goal -= sum(share for share, fall in axes if fall <= 0)
    logs = [(math.log(share), fall) for share, fall in axes if fall > 0 and share > 0]
    if goal <= 0 or not logs:
        return math.inf
    # Newton's method on the logarithm of the excess, which is convex in the step and so never overshoots.
    log_goal = math.log(goal)
    steps = max(0.0, *((log - log_goal) / fall for log, fall in logs))
    for _ in range(20):
        if steps > 1e15:
            return steps
        parts = [(math.exp(log - log_goal - fall * steps), fall) for log, fall in logs]
        total = sum(part for part, _ in parts)
        if total < 1 + 1e-12:
            break
        steps += math.log(total) * total / sum(part * fall for part, fall in parts)
    return max(1, math.ceil(steps))


def steps_worth_playing(run: Run) -> int:
    """Up to convergence, or until divergence is plain to see."""
    steps = steps_to_converge(run, run.start)
    if run.unstable and steps:
        axes = _axes(run, run.start)
        (steepest, fall), total = axes[0], sum(share for share, _ in axes)
        # On the valley's very floor, divergence has only rounding errors to grow from.
        lead = total / steepest if steepest > total * 1e-32 else 1e32
        if fall < 0:
            steps = max(OVERSHOOTS_SHOWN, math.log(DIVERGED_GROWTH * lead) / -fall)
    return math.ceil(min(steps, run.last_step))
