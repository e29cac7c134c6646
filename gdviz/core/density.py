"""How many points fall in each cell of a grid."""

import numpy as np

from gdviz.core.arrays import Array, Flags, Indices
from gdviz.core.dataset import Dataset
from gdviz.core.frames import Frame

GOLDEN_RATIO = (1 + 5**0.5) / 2
MOST_NEAR_A_LONE_CELL = 4  # with itself


class Density:
    """Counts for one frame and grid. After an edit, only the blocks that changed are counted again."""

    def __init__(self, frame: Frame, columns: int, rows: int) -> None:
        self.grid = frame, columns, rows
        self._data = Dataset()
        # One spare cell all round takes the points outside, which is quicker than filtering them.
        self._padded = np.zeros((rows + 2, columns + 2), dtype=np.int32)

    def counts(self, data: Dataset) -> np.ndarray:
        """Top row first."""
        if data is not self._data:
            for changed, sign in zip(data.blocks_changed_from(self._data), (-1, 1), strict=True):
                for block in changed:
                    np.add.at(self._padded.ravel(), self._cells(block.rows), np.int32(sign))
            self._data = data
        return self._padded[1:-1, 1:-1]

    @np.errstate(all="ignore")
    def _cells(self, points: Array) -> Indices:
        frame, columns, rows = self.grid
        column = (points[:, 0] - frame.left) * (columns / (frame.right - frame.left)) + 1
        row = (frame.top - points[:, 1]) * (rows / (frame.top - frame.bottom)) + 1
        return row.clip(0, rows + 1).astype(np.int64) * (columns + 2) + column.clip(0, columns + 1).astype(
            np.int64
        )


def lone_cells(counts: np.ndarray) -> tuple[Indices, Indices]:
    """The rows and columns of the filled cells that have hardly any others within two cells."""
    (rows, columns), filled = counts.nonzero(), np.pad(counts > 0, 2)
    near = np.lib.stride_tricks.sliding_window_view(filled, (5, 5))[rows, columns].sum(axis=(1, 2))
    return rows[near <= MOST_NEAR_A_LONE_CELL], columns[near <= MOST_NEAR_A_LONE_CELL]


def points_in(frame: Frame, data: Dataset) -> Array:
    return np.concatenate([np.empty((0, 2)), *(block.rows[frame.holds(block.rows)] for block in data.blocks)])


def spread_sample(
    data: Dataset, most: int, feature: int = 0, frame: Frame | None = None
) -> tuple[Array, int]:
    """Of the rows whose point is above, in or below the frame, and how many those are in all.

    It has the highest and the lowest, and one from each of some equal stretches.
    """
    left, right = (-np.inf, np.inf) if frame is None else (frame.left, frame.right)
    found = [(block.rows[:, feature] >= left) & (block.rows[:, feature] <= right) for block in data.blocks]
    firsts = np.cumsum([0, *map(np.count_nonzero, found)])
    among = int(firsts[-1])
    places = np.arange(min(among, most))
    if among > most:
        # At the same place in each stretch, it would see only one phase of rows that come in a cycle.
        counted, stretch = places[: most - 2], -(-among // (most - 2))
        places = counted * stretch + (counted * GOLDEN_RATIO % 1 * stretch).astype(np.int64)
        places = np.union1d(places[places < among], _extremes(data, found, firsts))
    shares = np.split(places, places.searchsorted(firsts[1:-1]))
    parts = (
        block.rows[np.flatnonzero(flags)[share - first]]
        for block, flags, first, share in zip(data.blocks, found, firsts, shares, strict=False)
    )
    return np.concatenate([np.empty((0, len(data.names))), *parts]), among


def _extremes(data: Dataset, found: list[Flags], firsts: Indices) -> Indices:
    """The places, among the rows found, of the least and the greatest y of all."""
    ends, places = np.array([block.ends[:, -1] for block in data.blocks]), []
    for side, which in enumerate((ends[:, 0].argmin(), ends[:, 1].argmax())):
        ys = data.blocks[which].rows[found[which], -1]
        places += (firsts[which] + np.flatnonzero(ys == ends[which, side])[:1]).tolist()
    return np.array(places, dtype=np.int64)
