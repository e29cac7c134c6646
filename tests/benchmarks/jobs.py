"""Work that may take longer than a frame: in the window, where it must not block, and on the command line."""

import subprocess
import sys
import time
from unittest.mock import patch

from PySide6.QtWidgets import QDialog, QFileDialog

from gdviz.text.edits import Edit
from gdviz.ui.filing.export_dialog import ExportDialog
from tests.benchmarks.bench import rest, spans_ms
from tests.support import ROOT


def once(work):
    """Until it is over: its progress is painted long before."""

    def spans(user):
        began = time.perf_counter()
        work(user)
        return [1e3 * (time.perf_counter() - began)]

    return spans


def written(command, path):
    def write(user):
        def choose_format(dialog):
            dialog.format.setCurrentIndex(dialog.format.findData(path.suffix))
            return QDialog.DialogCode.Accepted

        with (
            patch.object(QFileDialog, "getSaveFileName", return_value=(str(path), "")),
            patch.object(ExportDialog, "exec", choose_format),
        ):
            getattr(user.stage.commands, command).trigger()
        assert path.stat().st_size

    return once(write)


def check(user):
    user.stage.commands.views["check"].trigger()
    user.widget("checkSteps").setText("1500")
    # No mistake gives this, so all are tried.
    user.widget("checkAnswer").setText(", ".join(["0.123456"] * len(user.playback.verdict.theta)))
    user.widget("checkAnswer").returnPressed.emit()


def there_and_back(**changes):
    def change(user):
        user.document.edit(Edit.CHANGE_MODEL, user.document.experiment.with_model(**changes))
        rest(1)
        user.document.undo()

    return once(change)


def twice(command):
    return lambda user: spans_ms(
        user, lambda _: (getattr(user.stage.commands, command).trigger(), rest(5)), [0, 1]
    )


def in_the_window(table, folder):
    saved = folder / "work.gdviz"
    return {
        "open a table": once(lambda user: user.stage.filing.opening.open(table)),
        "save": written("save_as", saved),
        "open a saved file": once(lambda user: user.stage.filing.opening.open(saved)),
        "export the points": written("export_points", folder / "points.csv"),
        "export the trace": written("export_trace", folder / "trace.csv"),
        **{f"export {kind}": written("export", folder / f"a.{kind.lower()}") for kind in FIGURES},
        "choose degree 15": there_and_back(degree=15),
        "choose absolute error": there_and_back(cost="absolute"),
        "hold out a quarter": twice("hold_out_some"),
        "check an answer": once(check),
    }


FIGURES = ("PNG", "SVG", "PDF", "GIF")


def on_the_command_line(table, wide, folder):
    saved, crawl = folder / "run.gdviz", ("--alpha", 1e-6, "--steps")
    return {
        "run": ("run", table),
        "run --save": ("run", table, "--save", saved),
        "run, a saved file": ("run", saved),
        "run, 50 features": ("run", wide, "--steps", 1000),
        "run, 100,000 steps traced": ("run", table, *crawl, 10**5, "--trace", folder / "trace.csv"),
        "run, 1,000,000 steps traced": ("run", table, *crawl, 10**6, "--trace", folder / "trace.csv"),
        "run, 100,000 steps of Adam": ("run", table, "--method", "adam", *crawl, 10**5),
        "run, 100 steps of absolute error": ("run", table, "--cost", "absolute", "--steps", 100),
        "check": ("check", table, "--alpha", 0.01, "--steps", 1500, "--got=0.123456,0.123456"),
        "export PDF": ("export", table, "-o", folder / "a.pdf"),
    }


def growing(table_of, folder):
    """Each takes a size: of the rows, or of the steps."""
    crawl, picture = (table_of(100), "--alpha", 1e-7, "--steps"), ("-o", folder / "a.png")
    return {
        "rows: run": lambda m: ("run", table_of(m)),
        "rows: run, absolute error": lambda m: ("run", table_of(m), "--cost", "absolute", "--steps", 100),
        "rows: check": lambda m: (
            "check",
            table_of(m),
            "--alpha",
            0.01,
            "--steps",
            1500,
            "--got=0.123,0.123",
        ),
        "rows: export": lambda m: ("export", table_of(m), *picture),
        "steps: run, traced": lambda n: ("run", *crawl, n, "--trace", folder / "trace.csv"),
        "steps: run, Adam": lambda n: ("run", *crawl, n, "--method", "adam"),
        "steps: export, which keeps each step as the window does": lambda n: ("export", *crawl, n, *picture),
        "steps: export, Adam": lambda n: ("export", *crawl, n, "--method", "adam", *picture),
    }


# The peak that the system reports for a child begins at its parent's size, so the child reports its own.
MEASURED = """import sys, gdviz.cli
assert gdviz.cli.main(sys.argv[1:]) == 0
print(*(line.split()[1] for line in open("/proc/self/status") if line.startswith("VmHWM")))"""


def seconds_and_megabytes_of(arguments):
    began = time.perf_counter()
    printed = subprocess.check_output([sys.executable, "-c", MEASURED, *map(str, arguments)], cwd=ROOT)
    return time.perf_counter() - began, int(printed.split()[-1]) / 1024
