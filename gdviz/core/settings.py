"""The one table of the methods' settings, which the controls, the command line and saved files all read."""

import math
from typing import NamedTuple

from gdviz.core.dataset import SMALLEST_SCALE
from gdviz.core.experiment import MAX_DEGREE
from gdviz.core.phrases import Phrase

MAX_SEED = 2**32 - 1


class Range(NamedTuple):
    low: float
    high: float
    words: Phrase
    whole: bool = False

    def holds(self, value: float) -> bool:
        return self.low <= value <= self.high and (value.is_integer() or not self.whole)


def _whole(low: int, high: int) -> Range:
    return Range(low, high, Phrase("Objections", "a whole number from {low} to {high}"), whole=True)


_POSITIVE = Range(SMALLEST_SCALE, math.inf, Phrase("Objections", "positive, from {low} up"))
_SHARE = Range(0, math.nextafter(1, 0), Phrase("Objections", "at least 0 and below 1"))
_FACTOR = Range(math.nextafter(0, 1), 1, Phrase("Objections", "above 0 and at most 1"))


class Setting(NamedTuple):
    label: Phrase
    meaning: Phrase
    allowed: Range = _POSITIVE
    latex: str = ""  # in a typeset rule


SETTINGS = {
    "boost": Setting(
        Phrase("Names", "Boost"),
        Phrase("Names", "a factor on the first parameter’s gradient, which on a line is the intercept’s"),
    ),
    "batch_size": Setting(
        Phrase("Names", "Batch size"), Phrase("Names", "the points in each stochastic step"), _whole(1, 10**9)
    ),
    "momentum": Setting(
        Phrase("Names", "Momentum β"),
        Phrase("Names", "the share of the velocity that is kept"),
        _SHARE,
        r"\beta",
    ),
    "decay": Setting(
        Phrase("Names", "Decay ρ"),
        Phrase("Names", "the share of the mean square that is kept"),
        _SHARE,
        r"\rho",
    ),
    "epsilon": Setting(
        Phrase("Names", "ε"),
        Phrase("Names", "what is added to a divisor, to keep it above 0"),
        latex=r"\epsilon",
    ),
    "temperature": Setting(Phrase("Names", "Temperature"), Phrase("Names", "the temperature T at step 0")),
    "cooling": Setting(Phrase("Names", "Cooling"), Phrase("Names", "the factor on T at each step"), _FACTOR),
}
# The seed belongs to the whole experiment, but is set beside them.
SETTINGS_AND_SEED = SETTINGS | {
    "seed": Setting(
        Phrase("Names", "Seed"),
        Phrase("Names", "picks the random numbers, for all runs of a race"),
        _whole(0, MAX_SEED),
    )
}
DEGREES = _whole(1, MAX_DEGREE)
