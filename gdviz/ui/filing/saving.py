"""Saves the experiment, and asks before unsaved work is closed."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QMessageBox

from gdviz.files.reading import SAVED_SUFFIX
from gdviz.files.writing import write_parts
from gdviz.text.edits import Edit
from gdviz.text.translation import translate
from gdviz.ui.dialogs import answer_to, question
from gdviz.ui.filing.desk import Desk, remember
from gdviz.ui.filing.waiting import writing
lazy from gdviz.files.saved import encoded


class Saving:
    def __init__(self, desk: Desk) -> None:
        self._desk, self._document = desk, desk.scene.document

    def save(self) -> bool:
        """Never over the table that the points came from."""
        source = self._document.source
        if not (source.path and source.saves):
            return self.save_as()
        if source.file_state() in (source.file_as_known, None):
            return self._write(source.path)
        return self._ask_about_a_changed_file(source.path)

    def _ask_about_a_changed_file(self, path: Path) -> bool:
        button = QMessageBox.StandardButton
        text = translate("Files", "{name} has changed since this work was read from it or saved to it.")
        box = question(
            self._desk.window,
            text.format(name=path.name),
            button.Save | button.Yes | button.Cancel,
            button.Save,
        )
        box.button(button.Save).setText(translate("Files", "Save as…"))
        box.button(button.Yes).setText(translate("Files", "Replace it"))
        answer = answer_to(box)
        return self._write(path) if answer == button.Yes else answer == button.Save and self.save_as()

    def save_as(self) -> bool:
        self._desk.scene.playback.go_to(self._desk.scene.playback.moment.step)
        title, kind = translate("Files", "Save the experiment"), translate("Files", "gdviz experiment")
        path = self._desk.ask_to_write(title, kind, SAVED_SUFFIX)
        return path is not None and self._write(path)

    def ask_before(self, closing: Callable[[], object], staying: Callable[[], object]) -> None:
        button, document = QMessageBox.StandardButton, self._document
        on_screen, (source, experiment) = document.at_risk, [*document.unsaved.items()][-1]
        if on_screen:
            text = translate("Files", "Save your work before closing?")
        elif source.title and (source.path or not source.restored):
            text = translate("Files", "Your work on {name} is not saved. Only Undo still holds it.")
        else:
            text = translate("Files", "Some of your earlier work is not saved. Only Undo still holds it.")
        text = text.format(name=source.title)
        box = question(self._desk.window, text, button.Save | button.Discard | button.Cancel, button.Save)
        box.button(button.Discard).setText(translate("Files", "Close without saving"))
        if not on_screen:
            box.button(button.Save).setText(translate("Files", "Go back to it"))

        def follow() -> None:
            answer = box.standardButton(box.clickedButton())
            if answer == button.Discard:
                closing()
            elif answer == button.Save and not on_screen:
                document.replace(Edit.GO_BACK, self._desk.scene.playback.moment_of(experiment), source)
            elif answer == button.Save and self.save():
                self._desk.window.window().close()
            elif answer != button.Save:
                staying()

        box.finished.connect(follow)
        box.open()

    def _write(self, path: Path) -> bool:
        self._document.end_gesture()
        moment = self._desk.scene.playback.moment
        elsewhere = translate("Files", "Save as…"), self.save_as
        with self._desk.explaining(translate("Files", "Your work was not saved: {reason}."), "", elsewhere):
            with writing(self._desk.window, path.name) as progress:
                write_parts(path, encoded(moment, progress))
            self._document.mark_saved(moment.experiment, path)
            remember(path)
            self._desk.notice.confirm(translate("Files", "Saved {name}.").format(name=path.name))
            return True
        return False
