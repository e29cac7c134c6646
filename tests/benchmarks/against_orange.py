"""gdviz against Orange's Gradient Descent widget, by the two timing tools in ../shared/tools.

python -m tests.benchmarks.against_orange ORANGE_PYTHON [ROUNDS]

The two programs take turns, so that both meet the same state of the machine. Exits 1 if a goal is missed.
"""

import json
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.benchmarks.tables import rising_rows, write_table
from tests.support import ROOT, SHARED, run_of

GOALS = {
    100: {"start_s": 3, "step_ms": 2, "edit_ms": 10, "rss_mb": 2},
    1_000_000: {"step_ms": 5, "edit_ms": 200, "rss_mb": 20},
}
HARD_RUNS = {"zigzagging": 0.99, "diverging": 1.1}


def timed(python, tool, *arguments):
    screen = ["xvfb-run", "-a", "-s", "-screen 0 1920x1080x24"]
    command = [*screen, python, SHARED / "tools" / tool, *map(str, arguments)]
    return json.loads(subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, check=True).stdout)


def measure(orange_python, m, rounds):
    rows = rising_rows(m)
    with tempfile.TemporaryDirectory() as folder:
        table = write_table(Path(folder, "table.csv"), rows)
        commands = {
            "Orange": (orange_python, "time_orange.py", table),
            "calm": (sys.executable, "time_window.py", table),
        }
        for name, of_limit in HARD_RUNS.items():
            commands[name] = (*commands["calm"], "--alpha", run_of(rows, of_limit=of_limit).alpha)
        results = [{name: timed(*command) for name, command in commands.items()} for _ in range(rounds)]
    return {
        name: {key: statistics.median(result[name][key] for result in results) for key in figures}
        for name, figures in results[0].items()
    }


def main(orange_python, rounds="5"):
    met = True
    print("| rows | figure | goal | Orange | calm | zigzagging | diverging |\n" + "|---" * 7 + "|")
    for m, goals in GOALS.items():
        medians = measure(orange_python, m, int(rounds))
        for key, goal in goals.items():
            theirs, *ours = (figures[key] for figures in medians.values())
            met &= theirs / max(ours) >= goal and max(ours) <= 2 * ours[0]
            cells = [f"{m:,}", key, f"{goal}x", theirs, *(f"{each} ({theirs / each:.1f}x)" for each in ours)]
            print("|", " | ".join(map(str, cells)), "|", flush=True)
        stalls = [figures["stall_ms"] for name, figures in medians.items() if name != "Orange"]
        met &= max(stalls) < 50
        print(f"| {m:,} | stall_ms | under 50 | | {stalls[0]} | {stalls[1]} | {stalls[2]} |")
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
