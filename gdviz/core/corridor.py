"""Among many points, the exact fit for absolute error again after an edit, without reading them all.

An edit moves the fit a little. Only the points in a narrow corridor around it can change sides; each of
the others keeps its sign, so all those on one side count as their sum.
"""

from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np

from gdviz.core.arrays import Array
from gdviz.core.dataset import Block, Dataset
from gdviz.core.design import Design
from gdviz.core.least_absolute import SHIFT, lowest_corner, rounding_noise
from gdviz.core.progress import Progress, unwatched

POINTS_INSIDE = 3000
MOST_NEW_BLOCKS = 3


class _Part(NamedTuple):
    """Of one block. Inputs are in the first fit's coordinates, and errors are from that fit."""

    rows: Array  # those inside, as they are in the data
    inside: Array  # their inputs and errors
    sums: Array  # the same of all above, and of all below
    longest: float  # of any row's inputs


class Corridor:
    def __init__(self, design: Design, unroot: Array, theta: Array, progress: Progress) -> None:
        # It scales as that design does, but keeps no points alive.
        self._design = Design(Dataset(design.data.names), design.model, scaled_like=design)
        self._unroot, self._theta = unroot, theta
        inputs, y = design.table
        sample = slice(None, None, len(y) // 30_000 + 1)
        self._width = np.quantile(np.abs(inputs[sample] @ theta - y[sample]), min(POINTS_INSIDE / len(y), 1))
        self._noise = rounding_noise(y) + SHIFT * self._width
        self._parts: WeakKeyDictionary[Block, _Part] = WeakKeyDictionary()
        for block in design.data.blocks:
            self._part(block)
            progress(None)

    def corner(self, data: Dataset) -> tuple[Array, bool] | None:
        """The rows that the fit passes through, and whether it is the only one; None if it has left."""
        new = sum(block not in self._parts for block in data.blocks)
        if new > min(MOST_NEW_BLOCKS, len(data.blocks) - 1) or not self._width:
            return None
        rows, inside, sums, longest = zip(*map(self._part, data.blocks), strict=True)
        table, size = np.vstack([*inside, sum(sums)]), self._unroot.shape[1]
        # Points that lie on the fit itself would crowd it.
        if not 10 * size < len(table) < 10 * POINTS_INSIDE or np.linalg.matrix_rank(table[:-2, :-1]) < size:
            return None
        held, unique = lowest_corner(table[:, :-1], table[:, -1], self._width, self._noise, unwatched)
        move = np.linalg.solve(table[held, :-1], table[held, -1])
        if held.max() >= len(table) - 2 or not np.linalg.norm(move) * max(longest) < self._width:
            return None
        return np.concatenate(rows)[held], unique

    def _part(self, block: Block) -> _Part:
        if block not in self._parts:
            inputs = self._design.inputs(block.rows[:, :-1])
            table = np.vstack([self._unroot.T @ inputs.T, inputs @ self._theta - block.rows[:, -1]])
            sides = np.array([table[-1] > self._width, table[-1] < -self._width])
            inside = np.flatnonzero(~(sides[0] | sides[1]))
            longest = float(np.sqrt(np.einsum("ij,ij->j", table[:-1], table[:-1]).max()))
            self._parts[block] = _Part(block.rows[inside], table.T[inside], sides @ table.T, longest)
        return self._parts[block]
