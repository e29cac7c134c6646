"""Chance as a function of the seed and the step alone, so that any step can be taken again."""

from functools import lru_cache

import numpy as np

from gdviz.core.arrays import Array, Indices

DRAWN_AT_ONCE = 1024


def epochs_at_once(m: int) -> int:
    return max(4 * DRAWN_AT_ONCE // m, 1)


class Dice:
    def __init__(self, seed: int) -> None:
        self._seed = seed

    def try_at(self, step: int, size: int) -> tuple[Array, float]:
        """A move in a random direction and of a random length up to 1, and a number from 0 to 1."""
        block, place = divmod(step, DRAWN_AT_ONCE)
        moves, lucks = _tries(self._seed, block, size)
        return moves[place], lucks[place]

    def batch_at(self, step: int, m: int, size: int) -> Indices:
        """Each epoch shuffles the m rows and deals them out. Its last batch may be short."""
        epoch, batch = divmod(step, -(-m // size))
        block, place = divmod(epoch, epochs_at_once(m))
        return _orders(self._seed, block, m)[place, batch * size : (batch + 1) * size]


# Both are remembered across runs, since each move of a drag makes a new one.


@lru_cache(maxsize=16)
def _tries(seed: int, block: int, size: int) -> tuple[Array, list[float]]:
    random = np.random.default_rng([seed, block])
    ways = random.normal(size=(DRAWN_AT_ONCE, size))
    lengths, lucks = random.random((2, DRAWN_AT_ONCE))
    return ways * (lengths / np.linalg.norm(ways, axis=1))[:, None], lucks.tolist()


@lru_cache(maxsize=3)
def _orders(seed: int, block: int, m: int) -> Indices:
    rows = np.tile(np.arange(m), (epochs_at_once(m), 1))
    return np.random.default_rng([seed, block]).permuted(rows, axis=1, out=rows)
