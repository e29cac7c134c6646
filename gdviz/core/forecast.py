"""What batch descent will do on a bowl, without running it.

Along an axis of curvature λ, each step multiplies the distance from the minimum by 1 − αλ.
"""

import math

import numpy as np

from gdviz.core.arrays import Array
from gdviz.core.objectives import Bowl, modes_of

OVERSHOOTS_SHOWN = 8
DIVERGED_GROWTH = 6


def _fall_per_step(product: float) -> float:
    """How much one step with this αλ takes off the logarithm of that axis's share of the excess."""
    if product < 0.5:
        return -2 * math.log1p(-product)
    return -2 * math.log(max(abs(1 - product), 1e-150))


class Forecast:
    def __init__(self, bowl: Bowl, boosts: Array | None) -> None:
        """Boosting a parameter's gradient is the same as stretching the bowl along it."""
        self.bowl, self._asked = bowl, b""
        self._modes, self.curvatures = bowl.modes if boosts is None else modes_of(bowl.root * np.sqrt(boosts))

    @np.errstate(all="ignore")
    def excess_by_axis(self, theta: Array) -> Array:
        """The excess, split over the bowl's axes, steepest first."""
        return np.asarray(((self.bowl.root @ theta - self.bowl.target) @ self._modes) ** 2 / 2)

    def _excess(self, theta: Array) -> tuple[float, list[float]]:
        """Whole and by axis. A chart asks about one θ for many rates."""
        if (key := theta.tobytes()) != self._asked:
            self._asked, self._answer = (
                key,
                (float(self.bowl.excess(theta)), self.excess_by_axis(theta).tolist()),
            )
        return self._answer

    def _axes(self, alpha: float, theta: Array) -> list[tuple[float, float]]:
        shares, curvatures = self._excess(theta)[1], self.curvatures.tolist()
        return [(share, _fall_per_step(alpha * c)) for share, c in zip(shares, curvatures, strict=True)]

    def excess_after(self, steps: int, alpha: float, theta: Array) -> float:
        return sum(share * math.exp(min(-fall * steps, 700)) for share, fall in self._axes(alpha, theta))

    def steps_to_converge(self, alpha: float, theta: Array) -> float:
        """A whole number of steps from θ, or infinity."""
        goal, excess = self.bowl.converged_excess, self._excess(theta)[0]
        if excess <= goal:
            return 0
        if alpha > 2 / float(self.curvatures[0]) or math.isinf(excess):
            return math.inf
        axes = self._axes(alpha, theta)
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

    def steps_worth_playing(self, alpha: float, start: Array) -> float:
        """Up to convergence, or until divergence is plain to see."""
        steps = self.steps_to_converge(alpha, start)
        if math.isinf(steps):
            axes = self._axes(alpha, start)
            (steepest, fall), total = axes[0], sum(share for share, _ in axes)
            # On the valley's very floor, divergence has only rounding errors to grow from.
            lead = total / steepest if steepest > total * 1e-32 else 1e32
            if fall < 0:
                steps = max(OVERSHOOTS_SHOWN, math.log(DIVERGED_GROWTH * lead) / -fall)
        return steps
