"""The main window: it lays out the views and panels, and connects the actions to them."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QByteArray, QSettings, QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QResizeEvent
from PySide6.QtWidgets import QGridLayout, QMainWindow, QWidget

from gdviz.core.dataset import Dataset
from gdviz.core.experiment import Experiment, Moment
from gdviz.core.run import Run
from gdviz.text import notation
from gdviz.text.notation import Notation
from gdviz.text.translation import translate
from gdviz.ui import theme
from gdviz.ui.actions import Actions
from gdviz.ui.availability import Availability
from gdviz.ui.document import Document, Source
from gdviz.ui.edits import Edits
from gdviz.ui.filing.commands import Filing
from gdviz.ui.icons import program_icon
from gdviz.ui.panels.notice import Notice
from gdviz.ui.panels.parts import finish_typing
from gdviz.ui.panels.side import Side
from gdviz.ui.panels.transport import Transport
from gdviz.ui.panels.verdict_bar import VerdictBar
from gdviz.ui.playback import Playback
from gdviz.ui.scene import Options, Scene, Spotlight
from gdviz.ui.theme import GAP, PAD, TIGHT
from gdviz.ui.workspace import Workspace

FIRST_SIZE = QSize(1280, 720)


class Window(QMainWindow):
    def __init__(self, moment: Moment, source: Source | None = None) -> None:
        super().__init__()
        self.document = Document(moment.experiment, source or Source(kept=moment.experiment), self)
        # Made next, so that it has followed an edit before any view hears of that edit.
        self.playback = Playback(self.document, moment.step, moment.origin)
        self.scene = Scene(self.document, self.playback, Options(self), Spotlight(self))
        self.commands = commands = Actions(self, self.scene)
        commands.fill(self.menuBar())

        self._availability, self._edits = Availability(self.scene, commands), Edits(self.scene)
        self.transport = Transport(self.playback, commands)
        self.workspace, self.side = Workspace(self.scene, commands), Side(self.scene, commands)
        self.data_view = self.workspace.data.data_view
        self.verdict_bar = VerdictBar(self.playback)
        self.setCentralWidget(page := self._lay_out())
        self.notice = Notice(page, above=self.verdict_bar)
        self.filing = Filing(self, self.scene, self.notice, commands, self.workspace.plots)
        self._may_close = False
        self._connect()
        self.setAcceptDrops(True)

        self.setWindowIcon(program_icon())
        self.resize(FIRST_SIZE.boundedTo(self.screen().availableSize()))
        if isinstance(geometry := QSettings().value("geometry"), QByteArray):
            self.restoreGeometry(geometry)
        self.data_view.setFocus()

    def _lay_out(self) -> QWidget:
        page = QWidget()
        # Buttons take no focus from a click, so this does: a field that was being typed in then takes effect.
        page.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        grid = QGridLayout(page)
        grid.setContentsMargins(PAD, TIGHT, PAD, PAD)
        grid.setSpacing(GAP)
        grid.addWidget(self.transport, 0, 0, 1, 2)
        grid.addWidget(self.workspace, 1, 0)
        grid.addWidget(self.side, 1, 1)
        grid.addWidget(self.verdict_bar, 2, 0, 1, 2)
        grid.setColumnStretch(0, 1)
        grid.setRowStretch(1, 1)
        return page

    def _connect(self) -> None:
        commands, document, playback = self.commands, self.document, self.playback
        for action, effect in (
            (commands.quit, self.close),
            (commands.undo, document.undo),
            (commands.redo, document.redo),
            (commands.remove, self.data_view.remove_target),
            (commands.clear, self._clear),
            (commands.play, playback.toggle),
            (commands.step, playback.forward),
            (commands.back, playback.back),
            (commands.restart, playback.restart),
            (commands.to_end, playback.to_end),
            (commands.faster, lambda: self.transport.change_speed(1)),
            (commands.slower, lambda: self.transport.change_speed(-1)),
            (commands.no_intercept, self._edits.toggle_intercept),
            (commands.scale, self._edits.toggle_scale),
            (commands.hold_out, self.data_view.hold_out_target),
            (commands.hold_out_some, self._edits.toggle_held_out),
            (commands.pin, self._pin),
            (commands.unpin, self._edits.unpin_all),
            *((action, partial(self._race, set_up)) for action, set_up in commands.races.items()),
            (commands.gestures, self._show_gestures),
            (commands.about, self._show_about),
        ):
            action.triggered.connect(lambda _=False, effect=effect: effect())
        commands.auto.triggered.connect(lambda: self.side.rate.set_auto(commands.auto.isChecked()))
        commands.weights.setChecked(notation.current() is Notation.WEIGHTS)
        commands.weights.toggled.connect(self._set_notation)
        commands.dark.setChecked(theme.current() is theme.DARK)
        commands.dark.toggled.connect(self._set_dark)
        for action in (commands.remove, commands.hold_out):
            action.setEnabled(False)
            self.data_view.target_changed.connect(action.setEnabled)
        self.verdict_bar.cure_chosen.connect(self._edits.cure)
        for panel in (self.transport, self.side.rate, self.side.start, document):
            panel.refused.connect(self._explain_refusal)
        document.changed.connect(self.notice.hide)
        document.changed.connect(self._follow_document)
        document.saved.connect(self._follow_document)
        document.history.indexChanged.connect(self._follow_history)
        self._follow_document()
        self._follow_history()

    def _show_gestures(self) -> None:
        from gdviz.ui import dialogs

        dialogs.show_gestures(self)

    def _show_about(self) -> None:
        from gdviz.ui import dialogs

        dialogs.show_about(self)

    def _clear(self) -> None:
        self.document.replace_data(translate("Window", "clear"), Dataset(), Source())

    def _pin(self) -> None:
        self._edits.pin()
        self.commands.compare.trigger()

    def _race(self, set_up: Callable[[Run], Experiment]) -> None:
        self._edits.race(set_up)
        self.commands.compare.trigger()

    def _explain_refusal(self, reason: str) -> None:
        self.notice.say(translate("Window", "Nothing changed: {reason}.").format(reason=reason))

    def _set_notation(self, weights: bool) -> None:
        self.scene.options.use_notation(Notation.WEIGHTS if weights else Notation.THETA)
        QSettings().setValue("notation", notation.current().value)
        self.verdict_bar.refresh()

    def _set_dark(self, dark: bool) -> None:
        theme.apply(theme.DARK if dark else theme.LIGHT)
        QSettings().setValue("theme", theme.current().name)
        self.commands.paint_icons()
        self.verdict_bar.refresh()
        self.update()

    def _follow_document(self) -> None:
        # Qt shows the modified mark in place of [*], and takes two of them for a literal one.
        name = self.document.source.title.replace("[*]", "[*][*]")
        self.setWindowTitle(f"{name}[*] – gdviz" if name else "gdviz[*]")
        self.setWindowModified(self.document.modified)

    def _follow_history(self) -> None:
        history, commands = self.document.history, self.commands
        commands.undo.setEnabled(history.canUndo())
        commands.redo.setEnabled(history.canRedo())
        commands.undo.setText(translate("Window", "&Undo {edit}").format(edit=history.undoText()).strip())
        commands.redo.setText(translate("Window", "&Redo {edit}").format(edit=history.redoText()).strip())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.notice.place()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls() or event.mimeData().hasText():
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        """As a copy, or the source deletes its own; and opened later, or it hangs behind a dialog."""
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        QTimer.singleShot(
            0, self, partial(self.filing.opening.take, event.mimeData().urls(), event.mimeData().text())
        )

    def close_unasked(self) -> None:
        self._may_close = True
        self.close()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.playback.go_to(self.playback.step)
        finish_typing()
        if self.document.unsaved and not self._may_close:
            event.ignore()
            self.filing.saving.ask_before(self.close_unasked)
            return
        if self.filing.recovery:
            self.filing.recovery.close()
        QSettings().setValue("geometry", self.saveGeometry())
        super().closeEvent(event)
