"""Rounding for people: what a sum on paper gives, where floating point gives nearly that."""

import math

import numpy as np

from gdviz.core.arrays import EPSILON, Array, Indices
from gdviz.core.dataset import LARGEST_VALUE

MOST_BY_HAND = 12


def to_significant(value: float, digits: int = 2) -> float:
    """The number that its first digits spell, so that what is shown is what is used."""
    return float(f"{value:.{digits}g}")


def to_within(value: float, slack: float) -> float:
    """With no more decimals than it takes."""
    places = -math.floor(math.log10(max(2 * slack, 1e-300)))
    return round(min(max(value, -LARGEST_VALUE), LARGEST_VALUE), places) + 0.0


@np.errstate(all="ignore")
def rounded(values: Array, digits: int | Indices, sizes: Array | None = None) -> Array:
    """To significant digits, of the values or of `sizes`."""
    unit = 10.0 ** (np.floor(np.log10(np.abs(values if sizes is None else sizes))) + 1 - digits)
    result = np.rint(values / unit) * unit
    return np.where(np.isfinite(result), result, values) + 0.0


@np.errstate(all="ignore")
def settled(values: Array, sizes: Array) -> Array:
    """Sums of terms of these sizes. One within noise of a short decimal becomes it: 0.1 + 0.2 − 0.3 is 0."""
    brief = rounded(values, 12, sizes)
    return np.where(np.abs(brief - values) <= 16 * EPSILON * np.abs(sizes), brief, values)


@np.errstate(all="ignore")
def digits_shown(values: Array, digits: int | Indices) -> Indices:
    """An exact half keeps its 5. Rounding it either way would disagree with someone's calculator."""
    longer = rounded(values, digits + 1)
    last = np.rint(np.abs(longer) / 10.0 ** (np.floor(np.log10(np.abs(longer))) - digits)) % 10
    return np.asarray(digits + ((last == 5) & (np.abs(longer - values) <= 4 * EPSILON * np.abs(values))))


def carried_on(values: Array, digits: int | Indices) -> Array:
    """For the next line of a calculation. Halves are kept where it is short enough to do by hand."""
    return rounded(values, digits_shown(values, digits) if values.size <= MOST_BY_HAND else digits)
