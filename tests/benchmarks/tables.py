"""Fresh data for the benchmarks, so that nothing can be tuned to it."""

import numpy as np


def rising_rows(m):
    random = np.random.default_rng()
    x = random.uniform(0, 4, m)
    return np.column_stack([x, random.uniform(0.5, 1.5) + 0.7 * x + random.uniform(-0.5, 0.5, m)])


def write_table(path, rows):
    np.savetxt(
        path,
        rows,
        fmt="%.6f",
        delimiter=",",
        header=",".join([*"xabcdefgh"[: rows.shape[1] - 1], "y"]),
        comments="",
    )
    return path
