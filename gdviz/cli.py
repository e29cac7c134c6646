"""Parses the arguments, then opens the window or runs without one."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

from gdviz import __version__
from gdviz.text.translation import InputError, translate

# All else is imported on use, so that a missing library can be explained and `run` never loads Qt.
if TYPE_CHECKING:
    from gdviz.core.experiment import Experiment


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        if message.startswith("argument --start"):
            message = translate("Command", "--start needs values, joined to it by “=”, as in --start=-1,2")
        raise InputError(message)


def main(arguments: Sequence[str] | None = None) -> int:
    # Every matrix here is tiny or cut into blocks, so threads would only spin.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    arguments = list(sys.argv[1:] if arguments is None else arguments)
    try:
        return _run(arguments[1:]) if arguments[:1] == ["run"] else _window(arguments)
    except InputError as error:
        return _fail(str(error))
    except ModuleNotFoundError as error:
        message = translate(
            "Command",
            "the Python package {name} is missing; in the project’s folder, run “python -m gdviz.bootstrap” "
            "or “python -m pip install .”",
        )
        return _fail(message.format(name=error.name))
    except KeyboardInterrupt:
        return 130


def _fail(message: str) -> int:
    print("gdviz:", " ".join(message.splitlines()), file=sys.stderr)
    return 2


def _parser(command: str, description: str, steps_help: str) -> _Parser:
    parser = _Parser(prog=command, description=description, allow_abbrev=False)
    option = parser.add_argument
    option("--version", action="version", version=f"gdviz {__version__}")
    x_help = translate(
        "Command", "a column for x, by name or by number from 1 (default: the other numeric ones)"
    )
    option("--x", action="append", default=[], metavar="COL", help=x_help)
    option(
        "--y", metavar="COL", help=translate("Command", "the column for y (default: the last numeric one)")
    )
    alpha_help = translate("Command", "the learning rate (default: auto, a quarter of the stable limit)")
    option("--alpha", metavar="A", help=alpha_help)
    start_help = translate("Command", "θ at step 0, intercept first, as in --start=-1,2 (default: zeros)")
    option("--start", metavar="A,B", help=start_help)
    origin_help = translate("Command", "hold θ0 at 0, so that the line goes through the origin")
    option("--no-intercept", dest="intercept", action="store_false", help=origin_help)
    option("--steps", metavar="N", help=steps_help)
    _add_method_and_model(parser)
    return parser


def _add_method_and_model(parser: _Parser) -> None:
    from gdviz.text import names

    def choice(flag: str, among: dict[str, str], default: str | None) -> None:
        listing = ", ".join(among)
        parser.add_argument(flag, choices=among, default=default, metavar="NAME", help=listing)

    choice("--method", names.methods(), "batch")
    for name, (_, meaning) in names.settings().items():
        parser.add_argument("--" + name.replace("_", "-"), metavar="N", help=meaning)
    choice("--cost", names.costs(), "squared")
    degree_help = translate("Command", "fit a polynomial in x, of a degree up to 15")
    parser.add_argument("--degree", default="1", metavar="D", help=degree_help)
    scale_help = translate("Command", "descend on z-scores; --start is then in scaled units")
    parser.add_argument("--scale", action="store_true", help=scale_help)
    choice("--landscape", names.landscapes(), None)


def _run(arguments: list[str]) -> int:
    parser = _parser(
        "gdviz run",
        translate("Command", "Run gradient descent on a table, without a window."),
        translate("Command", "take exactly N steps (default: until converged, up to a cap)"),
    )
    parser.add_argument(
        "file", type=Path, nargs="?", metavar="FILE", help=translate("Command", "a table of numbers")
    )
    parser.add_argument("--json", action="store_true", help=translate("Command", "print the result as JSON"))
    trace_help = translate("Command", "write θ and J at every step to this file")
    parser.add_argument("--trace", type=Path, metavar="OUT.csv", help=trace_help)
    options = parser.parse_args(arguments)
    if options.file is None and options.landscape is None:
        raise InputError(translate("Command", "name a FILE, or a fixed surface with --landscape"))

    from gdviz.batch import run_and_report
    from gdviz.text.numbers import parse_steps

    steps = None if options.steps is None else parse_steps(options.steps)
    experiment, skipped, note = _experiment(options)
    if options.trace and options.file and options.trace.exists() and options.trace.samefile(options.file):
        raise InputError(translate("Command", "--trace would overwrite the table; name another file"))
    run_and_report(experiment, skipped, steps, options.trace, as_json=options.json)
    if note:
        print(note, file=sys.stderr)
    return 0


def _window(arguments: list[str]) -> int:
    parser = _parser(
        "gdviz",
        translate("Command", "Watch gradient descent fit a line. “gdviz run FILE” works without a window."),
        translate("Command", "open at step N (default: 0)"),
    )
    file_help = translate("Command", "a table of numbers (default: a dozen made-up points)")
    parser.add_argument("file", type=Path, nargs="?", metavar="FILE", help=file_help)
    options = parser.parse_args(arguments)

    from gdviz.text.numbers import parse_steps

    step = parse_steps(options.steps or "0")
    experiment, _, note = _experiment(options)

    from gdviz.ui.launch import launch

    return launch(experiment, step, options.file, note)


def _experiment(options: argparse.Namespace) -> tuple["Experiment", int, str]:
    """The experiment, how many rows were skipped, and a note that says so."""
    from gdviz.files.columns import choose_columns, take_points
    from gdviz.files.samples import first_points
    from gdviz.files.table import read_table
    from gdviz.options import experiment_from

    if options.file is None:
        if options.x or options.y:
            raise InputError(translate("Command", "--x and --y choose the columns of a file, so name one"))
        return experiment_from(options, first_points()), 0, ""
    if options.landscape:
        raise InputError(
            translate("Command", "--landscape stands in place of FILE, so give only one of them")
        )
    try:
        table = read_table(options.file)
        points = take_points(table, choose_columns(table, options.x, options.y))
    except InputError as error:
        raise InputError(f"{options.file}: {error}") from error
    return (
        experiment_from(options, points.data),
        points.skipped,
        points.skipped_note() if points.skipped else "",
    )
