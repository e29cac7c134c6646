"""Fresh data for the benchmarks, so that nothing can be tuned to it."""

import numpy as np


def rising_rows(m, features=1):
    random = np.random.default_rng()
    xs = random.uniform(0, 4, (m, features))
    slopes = random.uniform(0.5, 0.9, features) / features
    return np.column_stack([xs, random.uniform(0.5, 1.5) + xs @ slopes + random.uniform(-0.5, 0.5, m)])


def write_table(path, rows):
    names = [f"x{j}" for j in range(1, rows.shape[1])] if rows.shape[1] > 2 else ["x"]
    np.savetxt(path, rows, fmt="%.6f", delimiter=",", header=",".join([*names, "y"]), comments="")
    return path
