"""A run as a short numpy script, written as a student would write it."""

import ast
import inspect
import textwrap

from gdviz.core import rules
from gdviz.core.dice import DRAWN_AT_ONCE, epochs_at_once
from gdviz.core.landscapes import Landscape
from gdviz.core.run import Run
from gdviz.core.workings import assignments_of
from gdviz.text.translation import translate

MOST_NUMBERS = 20_000
POINTS_FILE = "points.csv"

COSTS = {
    "squared": ("np.mean((X @ theta - y) ** 2) / 2", "X.T @ (X @ theta - y) / len(y)"),
    "absolute": ("np.mean(np.abs(X @ theta - y))", "X.T @ np.sign(X @ theta - y) / len(y)"),
    "signed": ("np.mean(X @ theta - y)", "X.mean(axis=0)"),
}
SEARCH = """move, luck = next(tries)
tried = theta + alpha * move
if cost(tried) < cost(theta){allowance}:
    theta = tried"""
# The rules that do more than arithmetic on one gradient. Any other is copied line by line.
STEPS: dict[rules.Rule, str] = {
    rules.sequential: "for j in range(len(theta)):\n    theta[j] = theta[j] - alpha * gradient(theta)[j]",
    rules.stochastic: "rows = next(batches)\ntheta = theta - alpha * gradient(theta, X[rows], y[rows])",
}
BATCHES = """def deal(m):
    for block in range(10**9):
        random = np.random.default_rng([{seed}, block])
        for order in random.permuted(np.tile(np.arange(m), ({epochs}, 1)), axis=1):
            yield from np.split(order, range(batch_size, m, batch_size))

batches = deal(len(y))"""
TRIES = """def draw(size):
    for block in range(10**9):
        random = np.random.default_rng([{seed}, block])
        ways, (lengths, lucks) = random.normal(size=({count}, size)), random.random((2, {count}))
        yield from zip(ways * (lengths / np.linalg.norm(ways, axis=1))[:, None], lucks)

tries = draw(len(theta))"""


def has_its_points(run: Run) -> bool:
    data = run.design.data
    return data.m * len(data.names) <= MOST_NUMBERS


def script(run: Run, step: int) -> str:
    memory, update = _memory_and_step(run)
    values = {name: value for name, value in run.values.items() if name != "boost"}
    settings = [
        f"alpha = {run.alpha!r}",
        *(f"{name} = {int(value) if name == 'batch_size' else value!r}" for name, value in values.items()),
        f"theta = np.array({run.start.tolist()})",
        memory,
    ]
    parts = [
        "import numpy as np",
        _terrain(run.objective) if isinstance(run.objective, Landscape) else _points(run),
        _functions(run),
        "\n".join(filter(None, settings)),
        _chance(run),
        f"for step in range({step}):\n" + textwrap.indent(update, "    "),
        "print(theta.tolist())",
    ]
    return "\n\n".join(filter(None, parts)) + "\n"


def _memory_and_step(run: Run) -> tuple[str, str]:
    if run.method.searches:
        allowance = " - temperature * cooling**step * np.log1p(-luck)" if run.task.temperature else ""
        return "", SEARCH.format(allowance=allowance)
    if run.method.rule in STEPS:
        return "", STEPS[run.method.rule]
    lines = assignments_of(run.method.rule)
    memory = (f"{line.result} = 0" for line in lines if line.result in ("v", "s"))
    return "\n".join(memory), "\n".join(f"{line.result} = {line.code}" for line in lines)


def _points(run: Run) -> str:
    data, model = run.design.data, run.experiment.model
    if has_its_points(run):
        rows = (
            ", ".join(str(row).replace(" ", "\0") for row in data.rows().tolist())
            .replace(".0,", ",")
            .replace(".0]", "]")
        )
        listing = textwrap.fill(
            rows,
            100,
            initial_indent="    ",
            subsequent_indent="    ",
            break_long_words=False,
            break_on_hyphens=False,
        )
        source = "np.array([\n" + listing.replace("\0", " ") + "\n], dtype=float)"
    else:
        size = f"max_rows={data.m}, usecols=range({len(data.names)})"
        source = f'np.loadtxt("{POINTS_FILE}", delimiter=",", skiprows=1, {size}, encoding="utf-8")'
    # `repr` keeps any name on this one line.
    lines = ["# " + ", ".join(map(repr, data.names)), f"data = {source}", "X, y = data[:, :-1], data[:, -1]"]
    if model.degree > 1:
        lines.append(f"X = X ** np.arange(1, {model.degree + 1})")
    if model.scale:
        # A column that does not vary is left undivided.
        spreads = (
            f"np.array({run.design.spreads.tolist()})" if (run.design.spreads == 1).any() else "X.std(axis=0)"
        )
        lines.append(f"X = (X - X.mean(axis=0)) / {spreads}  # " + translate("Script", "z-scores"))
    if model.intercept:
        lines.append("X = np.column_stack([np.ones(len(y)), X])")
    return "\n".join(lines)


def _terrain(landscape: Landscape) -> str:
    """The program's own function, without its types."""
    (function,) = ast.parse(inspect.getsource(landscape.terrain)).body
    assert isinstance(function, ast.FunctionDef)
    function.name, function.returns = "terrain", None
    function.body = function.body[ast.get_docstring(function) is not None :]
    for argument in function.args.args:
        argument.annotation = None
    return "# " + translate("Script", "J and its two slopes") + "\n" + ast.unparse(function)


def _functions(run: Run) -> str:
    on_points = not run.experiment.model.landscape
    cost, gradient = (
        COSTS[run.experiment.model.cost]
        if on_points
        else ("terrain(*theta)[0]", "np.array(terrain(*theta)[1:])")
    )
    if run.method.searches:
        return f"def cost(theta):\n    return {cost}"
    if run.task.boosts is not None:
        gradient = f"np.array({run.task.boosts.tolist()}) * ({gradient})"
    arguments = "theta, X, y" if run.method.takes_batches else "theta"
    return f"def gradient({arguments}):\n    return {gradient}"


def _chance(run: Run) -> str:
    seed = run.experiment.seed
    if run.method.searches:
        return TRIES.format(seed=seed, count=DRAWN_AT_ONCE)
    return BATCHES.format(seed=seed, epochs=epochs_at_once(run.design.data.m)) if run.method.random else ""
