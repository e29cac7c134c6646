"""Times every feature, through a 1440x900 window and the command line. Exits 1 if a budget is missed.

xvfb-run -s '-screen 0 1920x1080x24' python -m tests.benchmarks.everything [WORD ...] [ROWS ...]

Words choose the cases whose names hold them, and also "switches", "jobs", "commands", "growth" or "idle".
"""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as the program does

import sys
import time
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from gdviz.core.experiment import MethodSettings
from gdviz.core.landscapes import LANDSCAPES
from gdviz.core.methods import METHODS
from tests.benchmarks import jobs, switches
from tests.benchmarks.bench import application, rest, timed, window_on
from tests.benchmarks.gestures import GESTURES
from tests.benchmarks.tables import rising_rows, write_table
from tests.support import experiment_of, run_of

SIZES = (10, 1000, 100_000, 1_000_000)
LONGEST_BLOCK_MS = 100


class Case(NamedTuple):
    keys: str = ""
    options: dict = {}  # noqa: RUF012
    step: int = 100
    features: int = 1
    race: tuple = ()


SIX = "batch", "sequential", "stochastic", "momentum", "adam", "anneal"
CASES = {
    "calm": Case(),
    "zigzagging": Case("", {"of_limit": 0.995}, 300),
    "diverging": Case("", {"of_limit": 1.01}, 300),
    "step 1,000,000": Case("", {"of_limit": 1e-5}, 1_000_000),
    "all marks": Case("E S G Shift+G Q"),
    **{
        name: Case(key)
        for name, key in zip(
            ("slice", "3D", "worked step", "derivation", "points", "best α", "by degree", "normal equation"),
            "2356D89=",
            strict=True,
        )
    },
    **{f"method {name}": Case("", {"method": name}) for name in METHODS if name != "batch"},
    "race of six": Case("7", race=SIX),
    "race of six, 3D": Case("3 7", race=SIX),
    "race of six, absolute error": Case("7", {"cost": "absolute"}, 20, race=SIX),
    "signed error": Case("", {"cost": "signed"}),
    "absolute error": Case("", {"cost": "absolute"}),
    "absolute error, all marks": Case("E S G Shift+G Q", {"cost": "absolute"}, 20),
    "absolute error, slice": Case("2", {"cost": "absolute"}, 20),
    "scaled": Case("", {"scale": True}),
    "no intercept": Case("", {"intercept": False}),
    "degree 15": Case("", {"degree": 15, "scale": True}),
    "50 features": Case(features=50),
    "50 features, points": Case("D", features=50),
    "50 features, worked step": Case("5", features=50),
    **{f"basin map, {name}": Case("M", {"landscape": name}) for name in LANDSCAPES},
}


def table_head(*cells):
    print("\n|", " | ".join(cells), "|\n" + "|---" * len(cells) + "|")


def table_row(*cells):
    print("|", " | ".join(cells), "|", flush=True)


def budget_of(name, m):
    return 50 if m > 1000 else 33 if name.endswith(("3D", "surface tab")) else 16


def time_case(case, m):
    experiment = run_of(rising_rows(m, case.features), **case.options).experiment
    if case.race:
        methods = tuple(MethodSettings(name, lane=lane) for lane, name in enumerate(case.race))
        experiment = replace(experiment, methods=methods)
    with window_on(experiment) as user:
        user.key(*case.keys.split())
        for name, gesture in GESTURES.items():
            if name != "drag a point" or user.data_view.isVisible():
                user.playback.go_to(case.step)
                user.wait_until(lambda: not user.playback.solving, seconds=120)
                yield name, timed(gesture, user)


def time_gestures(cases, sizes):
    """Each timing, as a share of its budget."""
    found = []
    for m in sizes:
        table_head(f"{m:,} rows: median ms (longest block)", *GESTURES)
        for name, case in cases.items():
            if "landscape" in case.options and m != sizes[0]:
                continue
            timings, budget = dict(time_case(case, m)), budget_of(name, m)
            table_row(
                name, *("{:.1f} ({:.0f})".format(*timings[g]) if g in timings else "" for g in GESTURES)
            )
            found += [
                (
                    max(each.median / budget, each.block / LONGEST_BLOCK_MS),
                    f"{gesture}, {name}, {m:,} rows",
                    each,
                )
                for gesture, each in timings.items()
            ]
    return found


def time_switches(sizes):
    """A first use is longer work, as is whatever restyles or rebuilds the whole window."""
    columns, found = [switches.first_and_later(m) for m in sizes], []
    table_head("switches: ms (longest block), the first time and later", *(f"{m:,} rows" for m in sizes))
    for name in columns[0]:
        table_row(name, *(", ".join("{:.0f} ({:.0f})".format(*each) for each in c[name]) for c in columns))
        for m, (first, later) in zip(sizes, (column[name] for column in columns), strict=True):
            late = later.median / budget_of(name, m) if name in switches.GESTURES else 0
            found += [
                (first.block / LONGEST_BLOCK_MS, f"first {name}, {m:,} rows", first),
                (max(late, later.block / LONGEST_BLOCK_MS), f"{name}, {m:,} rows", later),
            ]
    return found


def time_jobs(sizes, folder):
    columns = []
    for m in sizes:
        table = write_table(folder / "table.csv", rising_rows(m))
        with window_on(experiment_of(rising_rows(3))) as user:
            columns.append(
                {name: timed(job, user) for name, job in jobs.in_the_window(table, folder).items()}
            )
    table_head("in the window: ms (longest block)", *(f"{m:,} rows" for m in sizes))
    for name in columns[0]:
        table_row(name, *("{:,.0f} ({:.0f})".format(*column[name]) for column in columns))
    return [
        (each.block / LONGEST_BLOCK_MS, f"{name}, {m:,} rows", each)
        for m, column in zip(sizes, columns, strict=True)
        for name, each in column.items()
    ]


def time_commands(sizes, folder):
    columns = []
    for m in sizes:
        table, wide = (write_table(folder / f"{n}.csv", rising_rows(m, n)) for n in (1, 50))
        commands = jobs.on_the_command_line(table, wide, folder)
        columns.append(
            {name: jobs.seconds_and_megabytes_of(arguments)[0] for name, arguments in commands.items()}
        )
    table_head("`gdviz …`: seconds", *(f"{m:,} rows" for m in sizes))
    for name in columns[0]:
        table_row(name, *(f"{column[name]:.2f}" for column in columns))


def time_growth(folder):
    """Whether each grows by at most the factor of its input, and a fifth for noise."""
    table_of = cache(lambda m: write_table(folder / f"{m}.csv", rising_rows(m)))
    table_head("ten times the", "100,000: s, MB", "1,000,000: s, MB", "time", "memory")
    factors = []
    for name, command in jobs.growing(table_of, folder).items():
        small, large = (jobs.seconds_and_megabytes_of(command(size)) for size in SIZES[-2:])
        factors += [large[0] / small[0], large[1] / small[1]]
        table_row(
            name,
            *("{:.2f}, {:.0f}".format(*each) for each in (small, large)),
            *(f"{each:.1f}x" for each in factors[-2:]),
        )
    return max(factors) <= 12


def idle_share():
    """Of one core, in a window that has been played with every tab opened."""
    with window_on(experiment_of(rising_rows(1000))) as user:
        user.key(*"2356D789=14", "Space", "End")
        rest(1500)
        began = time.process_time()
        rest(3000)
        return (time.process_time() - began) / 3


def main(arguments):
    sizes = [int(each) for each in arguments if each.isdigit()] or SIZES
    words = [each for each in arguments if not each.isdigit()] or [
        "",
        "switches",
        "jobs",
        "commands",
        "growth",
        "idle",
    ]
    cases = {name: case for name, case in CASES.items() if any(word in name for word in words)}
    with application() as folder:
        found = time_gestures(cases, sizes) if cases else []
        found += time_switches(sizes) if "switches" in words else []
        found += time_jobs(sizes, folder) if "jobs" in words else []
        if "commands" in words:
            time_commands(sizes, folder)
        grows_evenly = "growth" not in words or time_growth(folder)
        if "idle" in words:
            print(f"\nIdle: {idle_share():.2%} of a core")
    missed = sum(share > 1 for share, *_ in found)
    if not found:
        return int(not grows_evenly)
    print(f"\n{len(found) - missed} of {len(found)} are within budget. The slowest for their budgets:")
    for _, name, each in sorted(found, reverse=True)[: max(missed, 5)]:
        print(f"- {name}: {each.median:,.1f} ms, with a block of {each.block:,.0f} ms")
    return int(missed > 0 or not grows_evenly)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
