"""What the tests share: a textbook's loops in plain Python, and ways to make runs."""

import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from gdviz.core.dataset import Dataset
from gdviz.core.experiment import Experiment, MethodSettings, Model
from gdviz.core.run import Run

ROOT = Path(__file__).resolve().parent.parent
SHARED = ROOT.parent / "shared"
needs_shared = pytest.mark.skipif(not SHARED.is_dir(), reason="the reference folder ../shared is absent")

FIVE_POINTS = [(0.5, 1.6), (1.0, 2.2), (2.0, 2.3), (3.0, 3.4), (3.5, 3.1)]
# XᵀX/m is [[1, 2], [2, 5.3]].
FIVE_POINTS_LIMIT = 2 / (3.15 + (2.15**2 + 2**2) ** 0.5)


def inputs(xs, theta):
    """A θ with no more parts than there are x has no intercept."""
    return [1.0, *xs][-len(theta) :]


def errors(rows, theta):
    return [sum(t * x for t, x in zip(theta, inputs(xs, theta), strict=True)) - y for *xs, y in rows]


def textbook_cost(rows, theta):
    return sum(error * error for error in errors(rows, theta)) / (2 * len(rows))


def textbook_gradient(rows, theta):
    sums = [0.0] * len(theta)
    for (*xs, _), error in zip(rows, errors(rows, theta), strict=True):
        for j, x in enumerate(inputs(xs, theta)):
            sums[j] += error * x
    return [total / len(rows) for total in sums]


def textbook_path(rows, start, alpha, steps):
    rows, path = np.asarray(rows).tolist(), [list(start)]
    for _ in range(steps):
        gradient = textbook_gradient(rows, path[-1])
        path.append([t - alpha * g for t, g in zip(path[-1], gradient, strict=True)])
    return np.array(path)


def noisy_rows(seed, m=20, features=1, x_scale=4.0, x_offset=0.0):
    random = np.random.default_rng(seed)
    xs = random.uniform(0, 1, (m, features))
    y = 1.5 + xs @ random.normal(2, 0.5, features) + random.normal(0, 0.3, m)
    return np.column_stack([x_offset + x_scale * xs, y])


def experiment_of(rows, alpha=None, start=None, method="batch", settings=None, seed=0, **model):
    rows = np.asarray(rows, dtype=float)
    width = rows.shape[1]
    names = ("x", "y") if width == 2 else (*(f"x{j}" for j in range(1, width)), "y")
    chosen = MethodSettings(method, alpha, frozendict(settings or {}))
    experiment = Experiment(Dataset.of(rows, names), (), (chosen,), Model(**model), seed, Dataset(names))
    return experiment.with_start(*start or [0.0] * len(experiment.parameters))


def run_of(rows, alpha=None, start=None, of_limit=None, **others):
    if of_limit is not None:
        alpha = of_limit * Run(experiment_of(rows, **others)).alpha_max
    return Run(experiment_of(rows, alpha, start, **others))


def gdviz(*arguments, **options):
    command = [sys.executable, ROOT / "main.py", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=60, **options)


def rounding_of_sums(rows, alpha, steps):
    """Where large terms of a gradient cancel, no loop in floating point knows θ more closely than this."""
    return 1e-15 * steps * alpha * max(max(1, *map(abs, xs)) * abs(y) for *xs, y in rows)
