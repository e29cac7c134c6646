"""How fast Play goes when the speed is Auto."""

import math

RUN_SECONDS, CHASE_SECONDS = 10.0, 3.5
SLOWEST = 1.5


def auto_speed(position: float, end: int, chasing: bool) -> float:
    """Steps a second, growing in proportion to the steps taken.

    A run from the start glides through its first steps, which remove most of the cost. A line that
    chases new points sets off briskly, since each edit begins its run again.
    """
    head_start, seconds = (max(end / 20, 20), CHASE_SECONDS) if chasing else (3.0, RUN_SECONDS)
    return max(SLOWEST, (position + head_start) * math.log1p(end / head_start) / seconds)
