"""The array types of the whole program."""

import numpy as np
from numpy.typing import NDArray

type Array = NDArray[np.float64]
type Indices = NDArray[np.int64]
type Flags = NDArray[np.bool_]

EPSILON = float(np.finfo(np.float64).eps)


def finite_start(rows: Array) -> Array:
    """The rows before the first that has overflowed."""
    return np.array(rows[np.logical_and.accumulate(np.isfinite(rows).all(axis=1))])
