"""The points, kept in immutable blocks so that an edit costs one block, whatever m is."""

import math
from bisect import bisect
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate, chain
from operator import attrgetter
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from gdviz.core.arrays import Array, Flags, Indices
from gdviz.core.progress import Progress, watched

BLOCK_ROWS = 8192
# Added points join the last block only while it is this small, and so quick to factor again.
GROWING_ROWS = 256

# Within these, squares and their sums neither overflow nor vanish.
LARGEST_VALUE = 1e100
SMALLEST_SCALE = 1e-100


def with_powers(xs: Array, degree: int) -> Array:
    """For a column of x: x, x², x³ …"""
    return xs if degree == 1 else np.asarray(np.polynomial.polynomial.polyvander(xs[:, 0], degree)[:, 1:])


class Summary(NamedTuple):
    """Of some rows: AᵀA and the R of A = QR, where A has the columns 1, x and y."""

    moments: Array
    factor: Array


def _merged(parts: list[Summary], width: int) -> Summary:
    if len(parts) == 1 and len(parts[0].factor) == width:
        return parts[0]
    nothing = np.zeros((width, width))
    stacked = np.concatenate([*(part.factor for part in parts), nothing])
    return Summary(
        sum((part.moments for part in parts), nothing), np.asarray(np.linalg.qr(stacked, mode="r"))
    )


class Block:
    """Some rows (the x columns, then y) and all that squared error needs to know of them."""

    def __init__(self, rows: Array) -> None:
        self.rows = np.array(rows, dtype=np.float64, order="F")
        self.rows.flags.writeable, self.count = False, len(self.rows)
        self.ends = np.array([self.rows.min(axis=0), self.rows.max(axis=0)])
        self._joint: tuple[tuple[Block, ...], Summary] | None = None
        self._derived: dict[str, tuple[int, Block]] = {}

    @cached_property
    def summary(self) -> Summary:
        columns = np.ones((len(self.rows), self.rows.shape[1] + 1), order="F")
        columns[:, 1:] = self.rows
        moments = columns.T @ columns
        # Factoring the distances from one row keeps a constant column exactly constant.
        columns[:, 1:] -= self.rows[0]
        factor = np.asarray(np.linalg.qr(columns, mode="r"))
        factor[0, 1:] += factor[0, 0] * self.rows[0]
        return Summary(moments, factor)

    def summary_with(self, others: tuple[Block, ...]) -> Summary:
        """The latest is kept, so that a point added at the end does not have all blocks merged again."""
        if not others:
            return self.summary
        if self._joint is None or self._joint[0] != others:
            self._joint = others, _merged([each.summary for each in (self, *others)], self.rows.shape[1] + 1)
        return self._joint[1]

    def derived(self, kind: str, number: int, make: Callable[[Array], Array]) -> Block:
        """The latest block of each kind is kept, so that an edit remakes only its own."""
        if kind not in self._derived or self._derived[kind][0] != number:
            self._derived[kind] = number, Block(make(self.rows))
        return self._derived[kind][1]

    def expanded(self, degree: int) -> Block:
        def make(rows: Array) -> Array:
            return np.column_stack([with_powers(rows[:, :1], degree), rows[:, 1]])

        return self if degree == 1 else self.derived("powers", degree, make)


def _blocks_of(rows: Array) -> tuple[Block, ...]:
    return tuple(Block(rows[first : first + BLOCK_ROWS]) for first in range(0, len(rows), BLOCK_ROWS))


@dataclass(frozen=True, eq=False)
class Dataset:
    """m points. Edits return a new dataset, which shares the untouched blocks with this one."""

    names: tuple[str, ...] = ("x", "y")
    blocks: tuple[Block, ...] = ()

    @classmethod
    def of(cls, rows: ArrayLike, names: tuple[str, ...] = ("x", "y")) -> Dataset:
        return cls(names, _blocks_of(np.asarray(rows, dtype=np.float64).reshape(-1, len(names))))

    @classmethod
    def gathered(cls, pieces: Iterable[Array], names: tuple[str, ...]) -> Dataset:
        """As `of` their rows, which are never all in one array."""
        blocks, waiting, count = list[Block](), [np.empty((0, len(names)))], 0
        for piece in pieces:
            waiting.append(piece)
            if (count := count + len(piece)) >= BLOCK_ROWS:
                whole, rest = np.split(np.concatenate(waiting), [count - count % BLOCK_ROWS])
                blocks += _blocks_of(whole)
                waiting, count = [rest], len(rest)
        return cls(names, (*blocks, *_blocks_of(np.concatenate(waiting))))

    @cached_property
    def _firsts(self) -> list[int]:
        """The index of each block's first row, and then m."""
        return list(accumulate(map(attrgetter("count"), self.blocks), initial=0))

    @cached_property
    def m(self) -> int:
        return self._firsts[-1]

    @property
    def features(self) -> int:
        return len(self.names) - 1

    def rows(self, first: int = 0, stop: int | None = None) -> Array:
        parts, stop = [np.empty((0, len(self.names)))], self.m if stop is None else stop
        for block in self.blocks:
            if stop <= 0:
                break
            if first < len(block.rows):
                parts.append(block.rows[max(first, 0) : stop])
            first, stop = first - len(block.rows), stop - len(block.rows)
        return np.concatenate(parts)

    def point(self, index: int) -> Array:
        block, offset = self._locate(index)
        return np.array(self.blocks[block].rows[offset])

    def bounds(self) -> tuple[Array, Array]:
        """Each column's least and greatest value. There must be a point."""
        ends = np.concatenate([block.ends for block in self.blocks])
        return ends.min(axis=0), ends.max(axis=0)

    @cached_property
    def _summary(self) -> Summary:
        earlier = [self.blocks[0].summary_with(self.blocks[1:-1])] if len(self.blocks) > 1 else []
        return _merged([*earlier, *(block.summary for block in self.blocks[-1:])], len(self.names) + 1)

    @property
    def moments(self) -> Array:
        """AᵀA, where A has the columns 1, x and y."""
        return self._summary.moments

    def x_means(self) -> Array:
        return self.moments[0, 1:-1] / max(self.m, 1)

    def x_ranges(self) -> Array:
        return np.diff(self.bounds(), axis=0)[0, :-1] if self.m else np.zeros(self.features)

    def x_deviations(self) -> Array:
        """Of the population."""
        return np.asarray(np.linalg.norm(self.factor()[1:, 1:-1] / math.sqrt(max(self.m, 1)), axis=0))

    def has_more_x_than(self, count: int) -> bool:
        """Different values, in the first column."""
        seen = set[float]()
        for x in (block.rows[:, 0] for block in self.blocks):
            seen.update(x[: count + 1].tolist())
            if len(seen) > count or len(seen := seen.union(np.unique(x)[: count + 1].tolist())) > count:
                return True
        return False

    def factor(self) -> Array:
        """The square, triangular R of A = QR."""
        return self._summary.factor

    def expanded(self, degree: int) -> Dataset:
        """With the powers of its one x as its columns."""
        if degree == 1:
            return self
        names = (*[self.names[0]] * degree, self.names[-1])
        return Dataset(names, tuple(block.expanded(degree) for block in self.blocks))

    def summarise(self, degree: int, progress: Progress) -> None:
        """Does beforehand, a block at a time, what `moments` and `factor` of that degree would do at once."""
        for block in watched(self.blocks, progress):
            _ = block.expanded(degree).summary

    def mapped(self, change: Callable[[Array], Array], progress: Progress) -> Dataset:
        """With the rows of each block changed."""
        return replace(
            self, blocks=tuple(Block(change(each.rows)) for each in watched(self.blocks, progress))
        )

    def flagged(self, flags: Flags, progress: Progress) -> Dataset:
        """Only the rows that have one."""
        pieces = (
            block.rows.compress(flags[first : first + block.count], axis=0)
            for block, first in zip(watched(self.blocks, progress), self._firsts, strict=False)
        )
        return Dataset.gathered(pieces, self.names)

    def joined(self, other: Dataset) -> Dataset:
        """Many rows are shared, and not copied."""
        return (
            self.added(other.rows())
            if other.m <= BLOCK_ROWS
            else replace(self, blocks=self.blocks + other.blocks)
        )

    def projected(self, feature: int) -> Dataset:
        """With only one of its x columns."""
        if self.features == 1:
            return self
        blocks = (
            block.derived("column", feature, lambda rows: rows[:, [feature, -1]]) for block in self.blocks
        )
        return Dataset((self.names[feature], self.names[-1]), tuple(blocks))

    def nearest(self, place: Array, reach: Array) -> int | None:
        """The index of the point nearest to `place`, within an ellipse with the semi-axes `reach`."""
        found, least, first = None, 1.0, 0
        (left, bottom), (right, top) = (place - reach).tolist(), (place + reach).tolist()
        for block in self.blocks:
            x, y = block.rows.T
            near = ((x >= left) & (x <= right) & (y >= bottom) & (y <= top)).nonzero()[0]
            if len(near):
                distances = np.hypot((x[near] - place[0]) / reach[0], (y[near] - place[1]) / reach[1])
                if distances[best := distances.argmin()] <= least:
                    found, least = first + int(near[best]), distances[best]
            first += len(block.rows)
        return found

    def blocks_changed_from(self, other: Dataset) -> tuple[set[Block], set[Block]]:
        """Those that have gone, and those that have come."""
        old, new = set(other.blocks), set(self.blocks)
        return old - new, new - old

    def changes_from(self, other: Dataset) -> Array | None:
        """The rows that differ, as they were and as they are; None if more than one block does."""
        old, new = self.blocks_changed_from(other)
        if len(old) > 1 or len(new) > 1 or len(self.names) != len(other.names):
            return None
        before, after = (each.pop().rows if each else np.empty((0, len(self.names))) for each in (old, new))
        common = min(len(before), len(after))
        moved = np.flatnonzero((before[:common] != after[:common]).any(axis=1))
        return np.concatenate([before[moved], after[moved], before[common:], after[common:]])

    def added(self, rows: ArrayLike) -> Dataset:
        joins_last = bool(self.blocks) and len(self.blocks[-1].rows) < GROWING_ROWS
        last = len(self.blocks) - joins_last
        return self._with_block(last, np.vstack([*(block.rows for block in self.blocks[last:]), rows]))

    def moved(self, index: int, place: ArrayLike) -> Dataset:
        block, offset = self._locate(index)
        rows = self.blocks[block].rows.copy(order="F")
        rows[offset] = place
        return self._with_block(block, rows)

    def taken(self, indices: Indices) -> Array:
        """The rows at these indices, which are in order."""
        parts = (block.rows[offsets] for block, offsets in self._by_block(indices))
        return np.concatenate([np.empty((0, len(self.names))), *parts])

    def removed(self, indices: Indices) -> Dataset:
        parts = (
            _blocks_of(np.delete(block.rows, offsets, axis=0)) if len(offsets) else (block,)
            for block, offsets in self._by_block(indices)
        )
        return replace(self, blocks=tuple(chain.from_iterable(parts))) if len(indices) else self

    def _by_block(self, indices: Indices) -> Iterator[tuple[Block, Indices]]:
        cuts = indices.searchsorted(self._firsts).tolist()
        for block, first, low, high in zip(self.blocks, self._firsts, cuts, cuts[1:], strict=False):
            yield block, indices[low:high] - first

    def _with_block(self, block: int, rows: Array) -> Dataset:
        return Dataset(self.names, self.blocks[:block] + _blocks_of(rows) + self.blocks[block + 1 :])

    def _locate(self, index: int) -> tuple[int, int]:
        if not 0 <= index < self.m:
            raise IndexError("no such point")
        block = bisect(self._firsts, index) - 1
        return block, index - self._firsts[block]
