"""A learner's way through one lesson: the scene, their prediction, and whether the task is done."""

import hashlib
from pathlib import Path

from PySide6.QtCore import QSettings

from gdviz.core.experiment import Experiment, Moment
from gdviz.core.lane import Lane
from gdviz.core.progress import Progress
from gdviz.core.run import Run
from gdviz.files.lessons import (
    LessonScene,
    Words,
    checked_files,
    choices_in,
    fixed_choices,
    in_language,
    read_lesson,
    set_up,
    translations,
)
from gdviz.locations import resource
from gdviz.text import notation, numbers
from gdviz.text.expressions import Situation, filled, holds
from gdviz.ui.scene import Option
from gdviz.ui.view_table import VIEWS

SHOWABLE = (*VIEWS, "plane", "predicted", *(option.name.lower() for option in Option), "method", "model")


def finished_scenes(path: Path) -> set[int]:
    return {int(each) for each in str(QSettings().value(_key(path), "")).split() if each.isdecimal()}


def _key(path: Path) -> str:
    own = path.parent == resource("lessons")
    return "lessons/" + (path.stem if own else hashlib.sha256(bytes(path.resolve())).hexdigest()[:16])


class Sitting:
    def __init__(self, path: Path, progress: Progress) -> None:
        """It begins at the first scene that is not finished."""
        self.path, self.lesson = path, read_lesson(path)
        self._files = checked_files(self.lesson, path.parent, SHOWABLE, progress)
        self._left: dict[int, tuple[Moment, int | None, bool, dict[str, str]]] = {}
        self._explained_for: dict[int, Experiment] = {}
        self.from_behind = False  # entered by going back from the next lesson
        self.go_to(min(set(range(len(self.lesson.scenes))) - finished_scenes(path), default=0))

    @property
    def title(self) -> str:
        return in_language(self.lesson.title)

    @property
    def scene(self) -> LessonScene:
        return self.lesson.scenes[self.number]

    @property
    def must_predict(self) -> bool:
        return self.scene.ask is not None and self.prediction is None

    def leave_at(self, moment: Moment) -> None:
        """The scene is found again as it was left."""
        self._left[self.number] = moment, self.prediction, self.explained, self._filled

    def go_to(self, number: int) -> None:
        self.number, self.is_set_up = number, False
        self.prediction: int | None = None
        self.explained = False
        self.moment = self.as_set_up = set_up(self.scene, self._files)
        self._fixed = fixed_choices(self.scene, self.moment)
        run = Run(self.moment.as_run)
        self._before = Lane(run)
        self._filled: dict[str, str] = {}
        if number in self._left:
            self.moment, self.prediction, self.explained, self._filled = self._left.pop(number)

    def note(self, lanes: list[Lane], *words: Words | None) -> None:
        """Fixes the numbers in these words, in every language, as the runs now have them."""
        for text in (*translations(each) for each in words if each):
            spelled = filled(text, Situation(lanes, self._before)).strip()
            self._filled.setdefault(text.strip(), numbers.unbroken(spelled))

    def text(self, words: Words) -> str:
        return notation.renamed(self._filled[in_language(words)], self.as_set_up.experiment.parameters)

    def is_done(self, lanes: list[Lane]) -> bool:
        return self.scene.done is None or holds(self.scene.done, Situation(lanes, self._before))

    def keeps_to_the_scene(self, experiment: Experiment, run: Run) -> bool:
        # Auto and the α that it chose are the same.
        alpha = self._before.run.settings.alpha if run.alpha == self._before.run.alpha else run.settings.alpha
        own = choices_in(self.scene, self.as_set_up, experiment.with_alpha(alpha))
        return all(own[place] == choice for place, choice in self._fixed.items())

    def tells_of(self, experiment: Experiment) -> bool:
        """Whether the explanation is of this one."""
        return self._explained_for[self.number].same_inputs(experiment)

    def failing_claim(self, lanes: list[Lane]) -> str:
        return next(
            (each for each in self.scene.claims if not holds(each, Situation(lanes, self._before))), ""
        )

    def is_borne_out_at_the_start(self, lanes: list[Lane]) -> bool:
        first = [Lane(lane.run) for lane in lanes]
        return not self.scene.until and self.is_done(first) and not self.failing_claim(first)

    def finish(self, lanes: list[Lane], experiment: Experiment) -> None:
        self.explained, self._explained_for[self.number] = True, experiment
        self.note(lanes, self.scene.explain)
        QSettings().setValue(
            _key(self.path), " ".join(map(str, sorted({*finished_scenes(self.path), self.number})))
        )
