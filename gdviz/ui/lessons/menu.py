"""The lessons in the Learn menu, and a teacher's own."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu

from gdviz.files.lessons import built_in_lessons, in_language, read_lesson
from gdviz.text.translation import translate
from gdviz.ui import theme
from gdviz.ui.filing.desk import Desk, ask_to_open
from gdviz.ui.filing.waiting import reading
from gdviz.ui.lessons.sitting import Sitting, finished_scenes


class LessonMenu:
    def __init__(self, desk: Desk, chosen: Callable[[Sitting], object]) -> None:
        self._desk, self._chosen = desk, chosen
        self._entries: dict[Path, tuple[QAction, str, int]] = {}

    def fill(self, menu: QMenu) -> None:
        if not self._entries:
            first = menu.actions()[0]
            for number, path in enumerate(built_in_lessons(), start=1):
                lesson, action = read_lesson(path), QAction(menu)
                action.triggered.connect(lambda _=False, path=path: self.open(path))
                menu.insertAction(first, action)
                self._entries[path] = action, f"{number}.  {in_language(lesson.title)}", len(lesson.scenes)
            menu.insertSeparator(first)
        for path, (action, title, scenes) in self._entries.items():
            finished = len(finished_scenes(path) & set(range(scenes)))
            action.setText(
                title + ("\t✓" if finished == scenes else f"\t{finished}/{scenes}" if finished else "")
            )

    def ask(self) -> None:
        kinds = translate("Lessons", "Lessons (*.toml);;All files (*)")
        if path := ask_to_open(self._desk.window, translate("Lessons", "Open a lesson"), kinds):
            self.open(path)

    def open(self, path: Path, scene: int | None = None) -> None:
        """A learner goes on at the first scene that is not finished; a presenter begins at the beginning."""
        with self._desk.explaining(translate("Files", "{name} was not opened: {reason}."), path.name):
            with reading(self._desk.window, path.name) as progress:
                sitting = Sitting(path, progress)
            if scene is not None or theme.presenting():
                sitting.go_to((scene or 0) % len(sitting.lesson.scenes))
            sitting.from_behind = scene == -1
            self._chosen(sitting)
