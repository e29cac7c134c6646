"""Chance as a function of the seed and the step alone, so that any step can be taken again."""

import numpy as np

from gdviz.core.arrays import Array, Indices

DRAWN_AT_ONCE = 1024


def epochs_at_once(m: int) -> int:
    return max(4 * DRAWN_AT_ONCE // m, 1)


class Dice:
    def __init__(self, seed: int) -> None:
        self._seed = seed
        self._tries: tuple[int, Array, list[float]] = -1, np.empty(0), []
        self._orders: tuple[int, Indices] = -1, np.empty(0, dtype=np.int64)

    def try_at(self, step: int, size: int) -> tuple[Array, float]:
        """A move in a random direction and of a random length up to 1, and a number from 0 to 1."""
        block, place = divmod(step, DRAWN_AT_ONCE)
        if block != self._tries[0]:
            random = np.random.default_rng([self._seed, block])
            ways, (lengths, lucks) = (
                random.normal(size=(DRAWN_AT_ONCE, size)),
                random.random((2, DRAWN_AT_ONCE)),
            )
            self._tries = block, ways * (lengths / np.linalg.norm(ways, axis=1))[:, None], lucks.tolist()
        return self._tries[1][place], self._tries[2][place]

    def batch_at(self, step: int, m: int, size: int) -> Indices:
        """Each epoch shuffles the m rows and deals them out. Its last batch may be short."""
        epoch, batch = divmod(step, -(-m // size))
        epochs = epochs_at_once(m)
        block, place = divmod(epoch, epochs)
        if block != self._orders[0]:
            rows = np.tile(np.arange(m), (epochs, 1))
            self._orders = block, np.random.default_rng([self._seed, block]).permuted(rows, axis=1)
        return self._orders[1][place, batch * size : (batch + 1) * size]
