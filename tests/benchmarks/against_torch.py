"""One bare step of each method against torch.optim's, on the same problem. Needs torch; not run in CI.

python -m tests.benchmarks.against_torch
"""

import sys
import time

import numpy as np
import torch

from gdviz.core.rules import State
from tests.benchmarks.tables import rising_rows
from tests.support import run_of

STEPS, ALPHA = 3000, 0.01
OPTIMISERS = {
    "batch": torch.optim.SGD,
    "stochastic": torch.optim.SGD,
    "momentum": lambda theta, lr: torch.optim.SGD(theta, lr, momentum=0.9),
    "nesterov": lambda theta, lr: torch.optim.SGD(theta, lr, momentum=0.9, nesterov=True),
    "adagrad": torch.optim.Adagrad,
    "rmsprop": torch.optim.RMSprop,
    "adam": torch.optim.Adam,
    # torch has none of these, so they are set against its cheapest step.
    "sequential": torch.optim.SGD,
    "hill-climb": torch.optim.SGD,
    "anneal": torch.optim.SGD,
}


def microseconds(step):
    spans = []
    for _ in range(3):
        start = time.perf_counter()
        for _ in range(STEPS):
            step()
        spans.append((time.perf_counter() - start) / STEPS * 1e6)
    return min(spans)


def time_both(method, rows):
    run = run_of(rows, ALPHA, method=method)
    states = [State(run.start)]
    x, y = torch.tensor(np.column_stack([np.ones(len(rows)), rows[:, 0]])), torch.tensor(rows[:, 1])
    if method == "stochastic":
        x, y = x[:1], y[:1]
    theta = torch.zeros(2, dtype=torch.float64, requires_grad=True)
    optimiser = OPTIMISERS[method]([theta], ALPHA)

    def ours():
        states[0] = run.method.rule(states[0], run.task)

    def theirs():
        optimiser.zero_grad()
        ((x @ theta - y).square().mean() / 2).backward()
        optimiser.step()

    return microseconds(theirs), microseconds(ours)


def main():
    torch.set_num_threads(1)
    rows, ratios = rising_rows(100), []
    print("| method | torch, µs | gdviz, µs | ratio |\n|---|---|---|---|")
    for method in OPTIMISERS:
        theirs, ours = time_both(method, rows)
        ratios.append(theirs / ours)
        print(f"| `{method}` | {theirs:.0f} | {ours:.1f} | {theirs / ours:.1f}x |")
    return 0 if min(ratios) >= 5 else 1


if __name__ == "__main__":
    sys.exit(main())
