"""A lesson's file: scenes, each an experiment with words and a task. docs/lessons.md describes it."""

import re
import tomllib
from collections.abc import Collection, Iterator, Mapping
from dataclasses import astuple
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from gdviz.core.dataset import Dataset
from gdviz.core.experiment import Experiment, Moment
from gdviz.core.problem import prepared
from gdviz.core.progress import Progress, unwatched
from gdviz.core.run import MAX_STEPS
from gdviz.files.reading import read_bytes
from gdviz.files.samples import sample_points, samples
from gdviz.files.saved import Record, moment_of, read_saved, record_of
from gdviz.locations import resource
from gdviz.text import languages
from gdviz.text.errors import InputError
from gdviz.text.expressions import PLACE, compiled
from gdviz.text.objections import about_scale, check_among, objection
from gdviz.text.translation import translate

MOST_BYTES = 1_000_000
type Words = str | Annotated[dict[str, str], Meta(min_length=1)]  # in one language, or by language
type Step = Annotated[int, Meta(ge=0, le=MAX_STEPS)]


class Solution(Struct, forbid_unknown_fields=True):
    experiment: dict[str, Any] = {}
    add: list[list[float]] = []
    step: Step | Literal["end"] | None = None


class LessonScene(Struct, forbid_unknown_fields=True):
    say: Words
    explain: Words
    sample: str | None = None
    file: str | None = None
    experiment: dict[str, Any] = {}
    show: list[str] = []
    axes: tuple[Annotated[int, Meta(ge=0)], Annotated[int, Meta(ge=0)]] = (0, 1)
    ask: Words | None = None
    choices: Annotated[list[Words], Meta(max_length=6)] = []
    answer: int = 0  # from 1
    task: Words | None = None
    until: Step = 0
    done: str | None = None
    claims: list[str] = []
    solution: Solution | None = None

    @property
    def needs_controls(self) -> bool:
        """False if it only asks to step or play."""
        edits = self.solution.experiment or self.solution.add if self.solution else self.done
        return bool(edits or {"method", "model"} & set(self.show))

    def all_words(self) -> Iterator[Words]:
        return filter(None, (self.say, self.ask, *self.choices, self.task, self.explain))


class Lesson(Struct, forbid_unknown_fields=True):
    title: Words
    scenes: Annotated[list[LessonScene], Meta(min_length=1, max_length=50)]
    version: Literal[1] = 1


def in_language(words: Words) -> str:
    """Failing the user's, English; failing that, the first."""
    if isinstance(words, str):
        return words.strip()
    return (
        words.get(languages.current()) or words.get(languages.ENGLISH) or next(iter(words.values()))
    ).strip()


def translations(words: Words) -> list[str]:
    return [words] if isinstance(words, str) else list(words.values())


def built_in_lessons() -> list[Path]:
    return sorted(resource("lessons").glob("*.toml"))


def read_lesson(path: Path) -> Lesson:
    try:
        return msgspec.convert(tomllib.loads(read_bytes(path, MOST_BYTES).decode("utf-8-sig")), Lesson)
    except (ValueError, msgspec.ValidationError, RecursionError) as error:
        message = translate("Lessons", "this is not a valid lesson: {detail}")
        raise InputError(message.format(detail=_located(str(error))[:300])) from error


def _located(complaint: str) -> str:
    """msgspec counts the scenes from 0, and people from 1."""
    if not (found := re.fullmatch(r"(.*) - at `\$\.scenes\[(\d+)\]\.?(.*)`", complaint)):
        return complaint
    reason, number, key = found.groups()
    return _in_scene(int(number) + 1, f"{key}: {reason}" if key else reason)


def _in_scene(number: int, reason: object) -> str:
    return translate("Lessons", "scene {number}: {reason}").format(number=number, reason=reason)


def checked_files(
    lesson: Lesson, folder: Path, showable: Collection[str], progress: Progress = unwatched
) -> dict[str, Moment]:
    """Those that its scenes name. All scenes are checked at once, so that none fails during a class."""
    files: dict[str, Moment] = {}
    for number, scene in enumerate(lesson.scenes, start=1):
        try:
            for name in scene.show:
                check_among("show", name, showable)
            _check_scene(scene)
            if scene.file is not None and scene.file not in files:
                files[scene.file] = _read_beside(folder, scene.file, progress)
            moment = set_up(scene, files)
            solved(scene, moment)
            # The sums and the exact fit stay with the points, so the scene will open at once.
            if scene.file is not None:
                prepared(moment.experiment, progress)
        except InputError as error:
            raise InputError(_in_scene(number, error)) from error
    return files


def _check_scene(scene: LessonScene) -> None:
    if bool(scene.ask) != (1 <= scene.answer <= len(scene.choices)):
        raise InputError(
            translate("Lessons", "“ask” needs “choices”, and the number of the right one as “answer”")
        )
    if bool(scene.task) != bool(scene.until or scene.done):
        raise InputError(translate("Lessons", "a “task” needs “until” or “done” to tell when it is met"))
    if scene.axes[0] == scene.axes[1]:
        raise InputError(translate("Lessons", "“axes” needs two different parameters"))
    places = (
        place for words in scene.all_words() for text in translations(words) for place in PLACE.findall(text)
    )
    for expression in filter(None, (scene.done, *scene.claims, *places)):
        compiled(expression)


def _read_beside(folder: Path, name: str, progress: Progress) -> Moment:
    if Path(name).name != name or not (folder / name).is_file():
        raise InputError(translate("Lessons", "there is no file {name} beside the lesson").format(name=name))
    try:
        return read_saved(folder / name, progress)
    except InputError as error:
        raise InputError(f"{name}: {error}") from error


def set_up(scene: LessonScene, files: Mapping[str, Moment]) -> Moment:
    if scene.file is not None:
        return _changed(files[scene.file], scene.experiment)
    if scene.sample is not None and scene.sample not in samples():
        message = translate("Lessons", "there is no sample “{name}”; the samples are {samples}")
        raise InputError(message.format(name=scene.sample, samples=", ".join(samples())))
    blank = moment_of(Record()).experiment
    return _changed(
        Moment(blank.afresh(sample_points(scene.sample)) if scene.sample else blank), scene.experiment
    )


def solved(scene: LessonScene, moment: Moment) -> Moment:
    """As the scene's solution leaves it, but for the step."""
    solution = scene.solution or Solution()
    moment = _changed(moment, solution.experiment)
    if not solution.add:
        return moment
    data = moment.experiment.data
    if any(len(row) != len(data.names) for row in solution.add):
        raise InputError(
            translate("Lessons", "each point of “add” needs {count} numbers").format(count=len(data.names))
        )
    experiment = moment.experiment.with_data(data.added(solution.add))
    if reason := about_scale(Dataset.of(solution.add, data.names)) or objection(experiment):
        raise InputError(reason)
    return moment._replace(experiment=experiment)


def choices_in(scene: LessonScene, begun: Moment, experiment: Experiment) -> list[object]:
    """A scene about one step, or about a race, also rests on α, the start and its own pins."""
    method, raced = experiment.method, len(begun.experiment.methods)
    of_the_run = (
        [method.alpha, experiment.start, experiment.methods[1:raced]] if scene.until or raced > 1 else []
    )
    return [*astuple(experiment.model), method.name, method.chosen, *of_the_run]


def fixed_choices(scene: LessonScene, begun: Moment) -> dict[int, object]:
    """Those that the scene's solution leaves alone, by their places."""
    if scene.done and scene.solution is None:
        return {}
    at_first, at_last = (choices_in(scene, begun, each.experiment) for each in (begun, solved(scene, begun)))
    return {place: each for place, each in enumerate(at_first) if each == at_last[place]}


def _changed(moment: Moment, changes: dict[str, Any]) -> Moment:
    """With some keys of a saved file given anew. Those of the model are given one by one."""
    fields = msgspec.json.decode(msgspec.json.encode(record_of(moment)))
    if isinstance(model := changes.get("model"), dict):
        changes = {"start": None} | changes | {"model": fields["model"] | model}
    own = moment.experiment.data, moment.experiment.held_out
    try:
        record = msgspec.json.decode(msgspec.json.encode(fields | changes), type=Record)
    except (msgspec.ValidationError, RecursionError, OverflowError) as error:
        raise InputError(str(error)[:300]) from error
    kept = {
        key: data
        for key, data in zip(("points", "held_out"), own, strict=True)
        if key not in changes and data.m
    }
    if any(len(data.names) != len(record.names) for data in kept.values()):
        raise InputError(translate("Lessons", "“names” needs one name for each column"))
    return moment_of(record, kept=kept)
