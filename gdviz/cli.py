"""Parses the arguments, then opens the window or runs without one.

The lazy imports let a missing library be explained, and keep Qt out of `run` and `check`.
"""

import argparse
import io
import os
import re
import sys
from collections.abc import Sequence
from itertools import combinations
from pathlib import Path
from typing import NoReturn

from gdviz import __version__
from gdviz.text import languages
from gdviz.text.errors import InputError
from gdviz.text.translation import translate
lazy from gdviz.batch import run_and_report
lazy from gdviz.checking import check_and_report
lazy from gdviz.files.reading import is_saved
lazy from gdviz.files.writing import is_same_file
lazy from gdviz.options import Request, check_work, request_from
lazy from gdviz.terminal import print_notes
lazy from gdviz.text import names
lazy from gdviz.ui.launch import export, launch
lazy from gdviz.ui.view_table import VIEWS


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        for option in ("--start", "--got"):
            if message.startswith(f"argument {option}: expected"):
                joined = translate(
                    "Command", "{option} needs values, joined to it by “=”, as in {option}=-1,2"
                )
                message = joined.format(option=option)
        raise InputError(message)


def main(arguments: Sequence[str] | None = None) -> int:
    # Every matrix here is tiny or cut into blocks, so threads would only spin.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    languages.use(languages.of_the_terminal())
    arguments = list(sys.argv[1:] if arguments is None else arguments)
    try:
        command = {"run": _run, "check": _check, "export": _export}.get(arguments[0]) if arguments else None
        return command(arguments[1:]) if command else _window(arguments)
    except InputError as error:
        return _fail(str(error))
    except ModuleNotFoundError as error:
        message = translate(
            "Command",
            "the Python package {name} is missing; in the project’s folder, run “python -m gdviz.bootstrap” "
            "or “python -m pip install .”",
        )
        return _fail(message.format(name=error.name))
    except MemoryError:
        return _fail(translate("Command", "there is not enough memory for this"))
    except KeyboardInterrupt:
        return 130


def _fail(message: str) -> int:
    print("gdviz:", " ".join(message.splitlines()), file=sys.stderr)
    return 2


def _parser(command: str, description: str, steps_help: str) -> _Parser:
    parser = _Parser(prog=command, description=description, allow_abbrev=False)
    option = parser.add_argument
    option("--version", action="version", version=f"gdviz {__version__}")
    file_help = translate("Command", "a table of numbers, a workbook or a .gdviz file")
    option("file", type=Path, nargs="?", metavar="FILE", help=file_help)
    alpha_help = translate("Command", "the learning rate (default: auto, a quarter of the stable limit)")
    option("--alpha", metavar="A", help=alpha_help)
    start_help = translate("Command", "θ at step 0, intercept first, as in --start=-1,2 (default: zeros)")
    option("--start", metavar="A,B", help=start_help)
    origin_help = translate("Command", "hold θ0 at 0, so that the line goes through the origin")
    option("--no-intercept", dest="intercept", action="store_false", default=None, help=origin_help)
    undoing_help = translate("Command", "undo that, for a saved experiment")
    option("--intercept", action="store_true", default=None, help=undoing_help)
    option("--steps", metavar="N", help=steps_help)
    _add_method_and_model(parser)
    _add_table_options(parser)
    return parser


def _add_table_options(parser: _Parser) -> None:
    option = parser.add_argument_group(translate("Command", "reading a table")).add_argument
    x_help = translate(
        "Command", "a column for x, by name or by number from 1 (default: the other numeric ones)"
    )
    option("--x", action="append", default=[], metavar="COL", help=x_help)
    option(
        "--y", metavar="COL", help=translate("Command", "the column for y (default: the last numeric one)")
    )
    sheet_help = translate(
        "Command", "a workbook’s sheet, by name or number (default: the first with numbers)"
    )
    option("--sheet", metavar="NAME", help=sheet_help)
    header_help = translate("Command", "the line that names the columns, or 0 for none (default: found)")
    option("--header", metavar="LINE", help=header_help)
    decimal_help = translate("Command", "the decimal mark, where 1,250 could be read in two ways")
    option("--decimal", choices=("point", "comma"), help=decimal_help)
    dates_help = translate("Command", "day or month first, where 1/2/2024 could be read in two ways")
    option("--dates", choices=("dmy", "mdy"), help=dates_help)


def _add_method_and_model(parser: _Parser) -> None:
    def choice(flag: str, among: dict[str, str]) -> None:
        listing = ", ".join(among)
        parser.add_argument(flag, choices=among, metavar="NAME", help=listing)

    choice("--method", names.methods())
    for name, (_, meaning) in names.settings().items():
        parser.add_argument("--" + name.replace("_", "-"), metavar="N", help=meaning)
    choice("--cost", names.costs())
    degree_help = translate("Command", "fit a polynomial in x, of a degree up to 15")
    parser.add_argument("--degree", metavar="D", help=degree_help)
    scale_help = translate("Command", "descend on z-scores; --start is then in scaled units")
    parser.add_argument("--scale", action=argparse.BooleanOptionalAction, help=scale_help)
    choice("--landscape", names.landscapes())


def _run(arguments: list[str]) -> int:
    parser = _parser(
        "gdviz run",
        translate("Command", "Run gradient descent on a table, without a window."),
        translate("Command", "take exactly N steps (default: until converged, up to a cap)"),
    )
    parser.add_argument("--json", action="store_true", help=translate("Command", "print the result as JSON"))
    trace_help = translate("Command", "write θ and J at every step to this file")
    parser.add_argument("--trace", type=Path, metavar="OUT.csv", help=trace_help)
    save_help = translate("Command", "save the experiment, at its last step")
    parser.add_argument("--save", type=Path, metavar="OUT.gdviz", help=save_help)
    options = parser.parse_args(arguments)

    request = _batch_request(options)
    _check_apart({"FILE": options.file, "--trace": options.trace})
    _check_apart(
        {"FILE": None if request.as_saved else options.file, "--trace": options.trace, "--save": options.save}
    )
    run_and_report(request, options.trace, options.save, as_json=options.json)
    print_notes(request.points)
    return 0


def _check(arguments: list[str]) -> int:
    parser = _parser(
        "gdviz check",
        translate("Command", "Say why your own loop prints other numbers. Your code is never run."),
        translate("Command", "the steps that your loop took"),
    )
    answers = parser.add_mutually_exclusive_group(required=True)
    answers.add_argument(
        "--got", metavar="A,B", help=translate("Command", "the θ that it printed, as in --got=-3.63,1.17")
    )
    trace_help = translate("Command", "a file with the θ that it printed at each step")
    answers.add_argument("--got-trace", type=Path, metavar="TRACE.csv", help=trace_help)
    parser.add_argument("--json", action="store_true", help=translate("Command", "print the result as JSON"))
    options = parser.parse_args(arguments)

    request = _batch_request(options)
    check_and_report(request, options.got_trace or options.got, as_json=options.json)
    print_notes(request.points)
    return 0


def _export(arguments: list[str]) -> int:
    parser = _parser(
        "gdviz export",
        translate("Command", "Draw the figure, or the descent as a GIF, without a window."),
        translate("Command", "draw step N, or play up to it (default: the end of the run)"),
    )
    output_help = translate("Command", "the picture to write: .png, .svg, .pdf or .gif")
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="OUT", help=output_help)
    view_help = translate("Command", "the whole figure (default), or one of its views")
    views = ["figure", "data", "predicted", "cost", *(name for name, view in VIEWS.items() if view.exported)]
    parser.add_argument("--view", choices=views, default="figure", help=view_help)
    bare_help = translate("Command", "leave out the numbers above the figure")
    parser.add_argument("--no-numbers", action="store_true", help=bare_help)
    parser.add_argument("--dark", action="store_true", help=translate("Command", "use the dark theme"))
    parser.add_argument(
        "--title", default="", metavar="TEXT", help=translate("Command", "a title above the figure")
    )
    options = parser.parse_args(arguments)

    request = _batch_request(options)
    _check_apart({"FILE": options.file, "-o": options.output})
    # A film of step 0 is no film.
    unplayed = options.output.suffix.lower() == ".gif" and options.steps is None and not request.moment.step
    to_end = unplayed or not request.has_step
    drawn = export(
        request.moment,
        to_end,
        options.view,
        options.output,
        options.dark,
        options.title,
        not options.no_numbers,
    )
    if to_end and not (drawn.converged or drawn.diverged):
        note = translate(
            "Command", "The picture is of step {step}, where Play pauses; --steps chooses another."
        )
        print(note.format(step=drawn.step), file=sys.stderr)
    elif drawn.step < request.moment.step_of_run:
        note = translate("Command", "The picture is of step {step}, where the run ends.")
        if len(request.moment.experiment.methods) > 1:
            note = translate("Command", "Run 1 ends at step {step}, and is drawn there.")
        print(note.format(step=drawn.step), file=sys.stderr)
    print_notes(request.points)
    return 0


def _window(arguments: list[str]) -> int:
    parser = _parser(
        "gdviz",
        translate(
            "Command",
            "Watch gradient descent fit a line. “gdviz run”, “check” and “export” work without a window.",
        ),
        translate("Command", "open at step N (default: 0)"),
    )
    if len(arguments) > 1 and not arguments[1].startswith("-") and re.fullmatch(r"\w+", word := arguments[0]):
        message = translate("Command", "“{word}” is no command; the commands are run, check and export")
        raise InputError(message.format(word=word))
    options = parser.parse_args(arguments)

    request = request_from(options)
    return launch(request, options.file)


def _batch_request(options: argparse.Namespace) -> Request:
    if options.file is None and options.landscape is None:
        raise InputError(translate("Command", "name a FILE, or a fixed surface with --landscape"))

    request = request_from(options)
    check_work(request, options)
    return request


def _check_apart(paths: dict[str, Path | None]) -> None:
    given = [(name, path) for name, path in paths.items() if path is not None]
    if dashed := [name for name, path in given if str(path) == "-"]:
        raise InputError(translate("Command", "{option} needs the name of a file").format(option=dashed[0]))
    message = translate("Command", "{option} would overwrite {other}; name another file")
    for (name, path), (later, other) in combinations(given, 2):
        if is_same_file(path, other):
            raise InputError(message.format(option=later, other=name))
    # A table in place of an experiment, or the reverse, is a slip.
    for name, path in given:
        if (
            name in ("--trace", "--save")
            and path.is_file()
            and path.stat().st_size
            and is_saved(path) != (name == "--save")
        ):
            raise InputError(message.format(option=name, other=path))
