"""The exact fits for absolute error, which are costly, and so are kept for as long as their points are."""

from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np

from gdviz.core.arrays import Array
from gdviz.core.corridor import POINTS_INSIDE, Corridor
from gdviz.core.dataset import BLOCK_ROWS, Dataset
from gdviz.core.design import Design
from gdviz.core.experiment import Model
from gdviz.core.least_absolute import least_absolute_fit
from gdviz.core.objectives import Bowl
from gdviz.core.progress import Progress, unwatched, watched


class Fit(NamedTuple):
    theta: Array
    unique: bool
    corridor: Corridor | None = None


_FITS: WeakKeyDictionary[Dataset, dict[Model, Fit]] = WeakKeyDictionary()


def exact_fit(design: Design, bowl: Bowl, progress: Progress = unwatched) -> Fit:
    """`bowl` is squared error on the same design."""
    known = _FITS.setdefault(design.data, {})
    if design.model not in known:
        known[design.model] = _near_the_last(design, bowl) or _afresh(design, bowl, progress)
    return known[design.model]


def _near_the_last(design: Design, bowl: Bowl) -> Fit | None:
    earlier = [fits[design.model].corridor for fits in list(_FITS.values()) if design.model in fits]
    corridor = earlier[-1] if earlier and bowl.has_one_minimum else None
    if corridor is None or (corner := corridor.corner(design.data)) is None:
        return None
    rows, unique = corner
    return Fit(
        bowl.unroot @ np.linalg.solve(design.inputs(rows[:, :-1]) @ bowl.unroot, rows[:, -1]),
        unique,
        corridor,
    )


def _afresh(design: Design, bowl: Bowl, progress: Progress) -> Fit:
    inputs, y = design.table
    columns = np.empty((bowl.unroot.shape[1], len(y)))
    for first in watched(range(0, len(y), BLOCK_ROWS), progress):
        columns[:, first : first + BLOCK_ROWS] = bowl.unroot.T @ inputs[first : first + BLOCK_ROWS].T
    solution, unique = least_absolute_fit(columns.T, y, progress)
    theta, many = bowl.unroot @ solution, bowl.has_one_minimum and len(y) > 10 * POINTS_INSIDE
    return Fit(theta, unique, Corridor(design, bowl.unroot, theta, progress) if many else None)
