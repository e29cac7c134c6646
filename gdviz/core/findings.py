"""What a verdict can find, and what it can offer."""

from enum import Enum, auto


class Finding(Enum):
    NO_POINTS = auto()
    ONE_POINT = auto()
    ALL_X_EQUAL = auto()
    ALL_X_ZERO = auto()
    DESCENDING = auto()
    ZIGZAGGING = auto()
    BOUNCING = auto()
    SMALL_STEPS = auto()
    LONG_VALLEY = auto()
    OVERBOOSTED = auto()
    STEP_LIMIT = auto()
    CONVERGED = auto()
    PASSING_THROUGH = auto()
    ONE_OF_MANY_MINIMA = auto()
    LOCAL_MINIMUM = auto()
    DIVERGING = auto()
    NO_MINIMUM = auto()
    OVERFLOW = auto()
    RUNAWAY = auto()
    MOVING = auto()
    RISING = auto()
    UNSETTLED = auto()
    SLOW = auto()
    SHAKEN = auto()
    THROWN = auto()
    NO_SLOPE = auto()
    SEARCHING = auto()
    STALLED = auto()
    NEARLY_THERE = auto()


class Cure(Enum):
    AUTO_ALPHA = auto()
    SMALLER_ALPHA = auto()
    LARGER_BATCH = auto()
    SCALE = auto()
    NO_BOOST = auto()
    SKIP_TO_END = auto()
    ZERO_START = auto()
    SQUARED_COST = auto()
    HILL_CLIMB = auto()
    ANNEAL = auto()


type Judgement = tuple[Finding, Cure | None]
