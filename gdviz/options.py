"""Turns the file and the options of the command line into an experiment."""

from argparse import Namespace
from dataclasses import replace
from typing import NamedTuple

from gdviz.core.design import with_scaling
from gdviz.core.experiment import Experiment, MethodSettings, Moment
from gdviz.core.methods import METHODS
from gdviz.core.settings import SETTINGS
from gdviz.files.reading import is_saved
from gdviz.files.skips import TablePoints
from gdviz.terminal import progress_bar
from gdviz.text.errors import InputError
from gdviz.text.objections import objection, parse_setting
from gdviz.text.parsing import parse_alpha, parse_start, parse_steps, parse_whole
from gdviz.text.translation import translate
lazy from gdviz.files.samples import first_points
lazy from gdviz.files.saved import read_saved
lazy from gdviz.files.tables.cells import COMMA, DAY_FIRST, MONTH_FIRST, POINT
lazy from gdviz.files.tables.columns import choose_columns
lazy from gdviz.files.tables.conventions import TwoWays
lazy from gdviz.files.tables.kinds import Kind
lazy from gdviz.files.tables.points import take_points
lazy from gdviz.files.tables.source import sheet_of_file
lazy from gdviz.files.tables.table import HEAD_LINES

TABLE_OPTIONS = ("x", "y", "sheet", "header", "decimal", "dates")
# The work that a file may ask of a command unasked, in multiplications: about a minute's.
MOST_WORK_OF_A_FILE = 5e10


class Request(NamedTuple):
    moment: Moment
    steps_given: bool
    points: TablePoints
    as_saved: Experiment | None = None  # what a .gdviz file held, before the options

    @property
    def has_step(self) -> bool:
        """From the options or the file."""
        return self.steps_given or self.as_saved is not None


def request_from(options: Namespace) -> Request:
    steps = None if options.steps is None else parse_steps(options.steps)
    if options.file is not None and options.landscape:
        raise InputError(
            translate("Command", "--landscape stands in place of FILE, so give only one of them")
        )
    saved = options.file is not None and is_saved(options.file)
    if (saved or options.file is None) and (given := [n for n in TABLE_OPTIONS if getattr(options, n)]):
        raise InputError(
            translate("Command", "--{option} is about a table, so name one").format(option=given[0])
        )
    try:
        moment, points = _saved(options) if saved else _table(options)
    except InputError as error:
        raise InputError(f"{options.file}: {error}") from error
    before, after = moment.experiment, _with_options(moment.experiment, options)
    # As in the window, runs that chased new points keep their origin until they come to be other runs.
    same_runs = (after.model, after.method.name, options.start) == (before.model, before.method.name, None)
    if not (same_runs and after.same_inputs(before)):
        moment = Moment(after, moment.step, moment.origin if same_runs else None)
    if steps is not None:
        moment = moment._replace(step=steps, own_step=None)
    return Request(moment, steps is not None, points, before if saved else None)


def check_work(request: Request, options: Namespace) -> None:
    """For a command that takes all steps before it answers, as the window does not."""
    if not request.steps_given and request.moment.work() > MOST_WORK_OF_A_FILE:
        message = translate(
            "Command",
            "{file}: its {steps} steps would take many minutes; to take them all the same, add --steps "
            "{steps}",
        )
        raise InputError(message.format(file=options.file, steps=request.moment.step))


def _saved(options: Namespace) -> tuple[Moment, TablePoints]:
    with progress_bar() as progress:
        moment = read_saved(options.file, progress)
    return moment, TablePoints(moment.experiment.data)


def _table(options: Namespace) -> tuple[Moment, TablePoints]:
    points = TablePoints(first_points()) if options.file is None else _points_of_table(options)
    return Moment(Experiment().afresh(points.data, points.held_out)), points


def _points_of_table(options: Namespace) -> TablePoints:
    chosen = {
        Kind.NUMBERS: {"point": POINT, "comma": COMMA}.get(options.decimal),
        Kind.DATES: {"dmy": DAY_FIRST, "mdy": MONTH_FIRST}.get(options.dates),
    }
    answers = {kind: convention for kind, convention in chosen.items() if convention is not None}
    header = None if options.header is None else parse_whole(options.header, 0, HEAD_LINES, "--header")
    with progress_bar() as progress:
        sheet = sheet_of_file(options.file, options.sheet, progress)
    unchosen = sheet.name if len(sheet.names) > 1 and options.sheet is None else ""
    try:
        with progress_bar() as progress:
            table = sheet.table(header)
            choice = choose_columns(table, options.x, options.y)
            points = take_points(table, choice, answers, progress)
    except TwoWays as doubt:
        message = (
            translate("Command", "{doubt}; add --dates dmy or --dates mdy")
            if doubt.kind is Kind.DATES
            else translate(
                "Command", "{doubt}; add --decimal point or --decimal comma to name the decimal mark"
            )
        )
        raise InputError(message.format(doubt=doubt)) from doubt
    except InputError as error:
        message = translate("Command", "{reason} (this is the sheet “{name}”; --sheet chooses another)")
        raise InputError(message.format(reason=error, name=unchosen) if unchosen else str(error)) from error
    after_y = list(zip(table.layout.names, table.layout.columns, strict=True))[choice.y + 1 :]
    passed_over = (
        (name, example)
        for name, column in after_y
        if name and options.y is None and ((example := column.near_numbers()) or column.kind is Kind.EMPTY)
    )
    return points._replace(sheet=unchosen, passed_over=next(passed_over, None))


def _with_options(experiment: Experiment, options: Namespace) -> Experiment:
    model = {name: getattr(options, name) for name in ("intercept", "cost", "landscape")}
    model["degree"] = None if options.degree is None else int(parse_setting("degree", options.degree))
    remodelled = experiment.with_model(**{name: value for name, value in model.items() if value is not None})
    experiment = remodelled.with_model(
        scale=remodelled.model.scale if options.scale is None else options.scale
    )
    experiment = experiment.with_method(_method(experiment, options))
    if options.seed is not None:
        experiment = replace(experiment, seed=int(parse_setting("seed", options.seed)))
    if reason := objection(experiment):
        raise InputError(reason)
    if experiment.model != remodelled.model and any(remodelled.start):
        experiment = experiment.with_start(*with_scaling(remodelled, experiment.model.scale).start)
    start = experiment.start if options.start is None else parse_start(options.start)
    needed = len(experiment.parameters)
    if len(start) != needed:
        message = (
            translate("Command", "--start needs {needed} values, the intercept first, but has {given}")
            if experiment.model.intercept
            else translate("Command", "--start needs one value for each x ({needed}), but has {given}")
        )
        raise InputError(message.format(needed=needed, given=len(start)))
    return experiment.with_start(*start)


def _method(experiment: Experiment, options: Namespace) -> MethodSettings:
    method = replace(experiment.method, name=options.method or experiment.method.name)
    if options.alpha is not None:
        method = replace(method, alpha=parse_alpha(options.alpha))
    for name in SETTINGS:
        if (text := getattr(options, name)) is None:
            continue
        if name not in METHODS[method.name].settings:
            message = translate(
                "Command", "--{setting} does not apply to --method {method}, only to {others}"
            )
            others = ", ".join(other for other, each in METHODS.items() if name in each.settings)
            raise InputError(
                message.format(setting=name.replace("_", "-"), method=method.name, others=others)
            )
        if name == "boost" and not experiment.model.intercept:
            raise InputError(
                translate("Command", "--boost enlarges the intercept’s gradient, and there is none")
            )
        method = method.with_setting(name, parse_setting(name, text))
    return method
