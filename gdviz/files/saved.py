"""The .gdviz file: an experiment's inputs and its step, as JSON. docs/files.md describes it."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import msgspec
import numpy as np
from msgspec import Meta, Raw, Struct, field

from gdviz.core.arrays import Array
from gdviz.core.dataset import LARGEST_VALUE, Dataset
from gdviz.core.experiment import MAX_RUNS, Experiment, MethodSettings, Model, Moment, Recording
from gdviz.core.progress import Progress, unwatched, watched
from gdviz.core.run import MAX_KEPT_STEPS, MAX_STEPS
from gdviz.core.settings import SETTINGS
from gdviz.files import limits
from gdviz.files.names import tidy_name
from gdviz.files.reading import count_of, read_bytes
from gdviz.text import names, numbers
from gdviz.text.errors import InputError
from gdviz.text.objections import check_among, objection, parse_setting
from gdviz.text.translation import translate

VERSION = 1
NUMBERS_AT_ONCE = 20_000
MOST_GROUPS = 100_000
MOST_FACTOR_ENTRIES = 20_000_000
type Step = Annotated[int, Meta(ge=0, le=MAX_STEPS)]


class _Label(Struct):
    format: str = ""
    version: int = 0


class _Model(Struct, forbid_unknown_fields=True):
    intercept: bool = True
    degree: int = 1
    scale: bool = False
    cost: str = "squared"
    landscape: str | None = None


class _Run(Struct, forbid_unknown_fields=True):
    method: str = "batch"
    alpha: Annotated[float, Meta(gt=0)] | None = None
    settings: dict[str, float] = {}
    colour: Annotated[int, Meta(ge=0, lt=MAX_RUNS)] | None = None
    path: Annotated[list[list[float]], Meta(min_length=1, max_length=MAX_KEPT_STEPS + 2)] | None = None


class Record(Struct, forbid_unknown_fields=True):
    format: str = "gdviz"
    version: int = VERSION
    names: Annotated[list[str], Meta(min_length=2, max_length=limits.MAX_COLUMNS)] = field(
        default_factory=lambda: ["x", "y"]
    )
    model: _Model = field(default_factory=_Model)
    start: list[float] | None = None
    seed: int = 0
    runs: Annotated[list[_Run], Meta(min_length=1, max_length=MAX_RUNS)] = field(
        default_factory=lambda: [_Run()]
    )
    step: Step = 0
    origin: list[float] | None = None
    own_step: Step | None = None
    points: Raw = Raw(b"[]")
    held_out: Raw = Raw(b"[]")


def record_of(moment: Moment) -> Record:
    """Without the points."""
    experiment = moment.experiment
    return Record(
        names=list(experiment.data.names),
        model=_Model(**vars(experiment.model)),
        start=list(experiment.start),
        seed=experiment.seed,
        runs=[
            _Run(
                run.name,
                run.alpha,
                dict(run.chosen),
                run.lane,
                run.recording.thetas.tolist() if run.recording else None,
            )
            for run in experiment.methods
        ],
        step=moment.step,
        origin=None if moment.origin is None else list(moment.origin),
        own_step=moment.own_step,
    )


def encoded(moment: Moment, progress: Progress = unwatched) -> Iterator[bytes]:
    """In parts that each take a few milliseconds."""
    sets = {"points": moment.experiment.data, "held_out": moment.experiment.held_out}
    for key, value in msgspec.structs.asdict(record_of(moment)).items():
        opening = f'{"{" if key == "format" else ","}\n"{key}": '.encode()
        yield opening + (b"[" if key in sets else msgspec.json.encode(value))
        if key in sets:
            yield from _encoded_blocks(sets[key], progress)
    yield b"\n}\n"


def _encoded_blocks(data: Dataset, progress: Progress) -> Iterator[bytes]:
    stride = NUMBERS_AT_ONCE // len(data.names)
    for number, block in enumerate(data.blocks):
        for first in range(0, len(block.rows), stride):
            rows = msgspec.json.encode(block.rows[first : first + stride].tolist())[1:-1]
            yield (b",\n" if first else b"], [\n" if number else b"[\n") + rows.replace(b"],[", b"],\n[")
            progress(number / len(data.blocks))
    yield b"]]" if data.blocks else b"]"


def read_saved(path: Path, progress: Progress = unwatched) -> Moment:
    content = read_bytes(path, limits.MAX_SAVED_BYTES, progress).removeprefix(b"\xef\xbb\xbf")
    # Counted first, since a small text can stand for many large objects.
    limits.check_size(rows=count_of(b"[", content, progress) - 3 * MOST_GROUPS)
    limits.check_size(values=count_of(b",", content, progress) - 3 * MOST_GROUPS)
    try:
        label = msgspec.json.decode(content, type=_Label) if re.match(rb"\s*\{", content) else _Label()
        if label.format != "gdviz" or label.version < 1:
            raise InputError(translate("Saved", "this is not a file that gdviz saved"))
        if label.version > VERSION:
            message = translate(
                "Saved", "a newer gdviz saved this, in format {version}; update gdviz to open it"
            )
            raise InputError(message.format(version=label.version))
        progress(None)
        record = msgspec.json.decode(content, type=Record)
        progress(None)
        return moment_of(record, progress)
    except msgspec.ValidationError as error:
        raise _invalid(str(error)[:300]) from error
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        message = translate("Saved", "the file is cut short or damaged ({detail})")
        raise InputError(message.format(detail=error)) from error


def moment_of(record: Record, progress: Progress = unwatched, kept: Mapping[str, Dataset] = {}) -> Moment:
    """It is refused where it makes no sense. Points that are `kept` stand in for the record's."""
    columns = tuple(map(tidy_name, record.names))
    model = Model(**msgspec.structs.asdict(record.model))
    parse_setting("degree", str(model.degree))
    parse_setting("seed", str(record.seed))
    check_among("cost", model.cost, names.costs())
    if model.landscape is not None:
        check_among("landscape", model.landscape, names.landscapes())
    needed = len(Experiment(Dataset(columns), model=model).parameters)
    paths = (("path", theta) for run in record.runs for theta in run.path or ())
    for key, theta in (("start", record.start), ("origin", record.origin), *paths):
        if theta is not None and len(theta) != needed:
            raise _invalid(
                translate("Saved", "the length of “{key}” must be {count}").format(key=key, count=needed)
            )
    if record.runs[0].path:
        raise _invalid(translate("Saved", "only a pinned run can have a path"))
    methods = tuple(_method(run, number) for number, run in enumerate(record.runs))
    if methods[0].lane:
        raise _invalid(translate("Saved", "the current run must have colour 0"))
    if len({method.lane for method in methods}) < len(methods):
        raise _invalid(translate("Saved", "two runs have one colour"))
    data, held_out = (
        replace(kept[key], names=columns)
        if key in kept
        else _dataset(getattr(record, key), columns, progress)
        for key in ("points", "held_out")
    )
    experiment = Experiment(data, (), methods, model, record.seed, held_out)
    if reason := objection(experiment):
        raise _invalid(reason)
    origin = None if record.origin is None else tuple(record.origin)
    return Moment(
        experiment.with_start(*record.start or [0.0] * needed), record.step, origin, record.own_step
    )


def _invalid(detail: str) -> InputError:
    return InputError(
        translate("Saved", "the file is not a valid experiment: {detail}").format(detail=detail)
    )


def _method(run: _Run, number: int) -> MethodSettings:
    check_among("method", run.method, names.methods())
    for name, value in run.settings.items():
        check_among("settings", name, SETTINGS)
        parse_setting(name, repr(value))
    lane = number if run.colour is None else run.colour
    recording = Recording(np.array(run.path)) if run.path else None
    return MethodSettings(run.method, run.alpha, frozendict(sorted(run.settings.items())), lane, recording)


def _dataset(text: Raw, columns: tuple[str, ...], progress: Progress) -> Dataset:
    """The sums' last digits depend on how the rows are grouped, so the groups are kept."""
    groups = msgspec.json.decode(text, type=Annotated[list[Raw], Meta(max_length=MOST_GROUPS)])
    row = Annotated[list[float], Meta(min_length=len(columns), max_length=len(columns))]
    decoder = msgspec.json.Decoder(list[row])

    def decoded(group: Raw) -> Array:
        try:
            rows = np.array(decoder.decode(group)).reshape(-1, len(columns))
        except msgspec.ValidationError as error:
            message = translate("Saved", "points are groups of rows of {count} numbers ({detail})")
            raise _invalid(message.format(count=len(columns), detail=error)) from error
        if rows.size and np.abs(rows).max() > LARGEST_VALUE:
            message = translate("Saved", "a point is past the limit of {limit}")
            raise _invalid(message.format(limit=numbers.brief(LARGEST_VALUE)))
        return rows

    pieces = map(decoded, watched(groups, progress))
    # Each block keeps two squares as wide as the table, so many small blocks could fill the memory.
    if len(groups) * (len(columns) ** 2 + 1000) > MOST_FACTOR_ENTRIES:
        return Dataset.gathered(pieces, columns)
    return Dataset(columns, tuple(*Dataset.of(rows, columns).blocks for rows in pieces))
