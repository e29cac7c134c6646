"""The main window. It holds a stage, and builds another for a language, a lesson or a presentation."""

from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QByteArray, QCoreApplication, QEvent, QSettings, QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent
from PySide6.QtWidgets import QMainWindow, QMenuBar, QStackedWidget

from gdviz.core.experiment import Moment
from gdviz.core.progress import Cancelled
from gdviz.files.skips import TablePoints
from gdviz.text.translation import translate
from gdviz.ui import application, theme
from gdviz.ui.document import Document, Source
from gdviz.ui.icons import program_icon
from gdviz.ui.keyboard import TabOrder, press
from gdviz.ui.stage import Stage
from gdviz.ui.widgets.field import finish_typing
lazy from gdviz.ui.dialogs import tell_of_skips
lazy from gdviz.ui.filing.desk import remember
lazy from gdviz.ui.filing.recovery import Recovery
lazy from gdviz.ui.filing.waiting import waiting
lazy from gdviz.ui.lessons.sitting import Sitting

FIRST_SIZE = QSize(1280, 720)
ROOM_FOR_THE_PLOTS = QSize(850, 410)  # with the transport and the verdict, in the usual type
ROOM_FOR_A_FRAME = QSize(16, 48)  # its true size is known only once the window is shown


class StageMode(NamedTuple):
    """What a stage is built for."""

    language: str
    presenting: bool
    sitting: "Sitting | None"  # noqa: UP037  (unquoted, NamedTuple would import it)


class Window(QMainWindow):
    def __init__(self, moment: Moment, source: Source | None = None) -> None:
        super().__init__()
        self._own_work: Stage | None = None  # put aside, during a lesson
        self._recovery: Recovery | None = None
        self._may_close, self._place_before = False, QByteArray()
        self._tab_order = TabOrder(self)
        self.setAcceptDrops(True)
        self.setWindowIcon(program_icon())
        self._stages = QStackedWidget()
        self.setCentralWidget(self._stages)
        self._show(
            Stage(self._stages, Document(moment.experiment, source or Source(kept=moment.experiment)), moment)
        )
        self._take_place()

    def _take_place(self) -> None:
        room = self.screen().availableSize()
        self.resize(FIRST_SIZE.boundedTo(room - ROOM_FOR_A_FRAME))
        if isinstance(geometry := QSettings().value("geometry"), QByteArray):
            self.restoreGeometry(geometry)
        elif self.size() != FIRST_SIZE:
            self.setWindowState(Qt.WindowState.WindowMaximized)

    def welcome(self, opened: Path | None, points: TablePoints) -> None:
        """Tells of the file that the window began with, and of any work that is left from before."""
        stage = self._own_work or self.stage
        if opened and opened.is_file():
            remember(opened)
        if advice := application.font_advice():
            stage.notice.warn(advice)
        tell_of_skips(stage.notice, points)
        self._recovery = Recovery(self)
        self._recovery.watch(stage.filing.desk, stage.commands.recover)
        self._recovery.offer()

    def _show(self, stage: Stage) -> None:
        self.stage, commands = stage, stage.commands
        self.setMenuBar(bar := QMenuBar())
        commands.fill(stage.transport.menus or bar)
        self._stages.setCurrentIndex(self._stages.addWidget(stage))
        if theme.presenting():
            # A key works only while something that shows its command is in sight.
            bar.hide()
            stage.addActions(commands.all())
        commands.quit.triggered.connect(self.close)
        commands.present.triggered.connect(self._toggle_presenting)
        commands.languages.triggered.connect(lambda action: self._choose_language(action.data()))
        stage.lesson_chosen.connect(self._enter_lesson)
        stage.lesson_left.connect(self._leave_lesson)
        for signal in (stage.document.changed, stage.document.saved):
            signal.connect(self._follow_document)
        self._follow_document()
        stage.first_in_focus.setFocus()
        if self._recovery and stage.sitting is None:
            self._recovery.watch(stage.filing.desk, commands.recover)

    def _replace_stage(self, like: Stage | None, mode: StageMode) -> bool:
        """By one with the work of another, or else with a lesson's scene. False if that is cancelled."""
        old, before = self.stage, self._mode
        finish_typing()
        stance = old.playback.stance
        old.hold_still(True)
        if like is not None:
            moment, document = like.playback.moment, like.document.successor()
        else:
            assert mode.sitting is not None
            moment = mode.sitting.moment
            document = Document(moment.experiment, Source(kept=moment.experiment))
        # The old picture stays in sight, while the font and the language change.
        self.setUpdatesEnabled(False)
        # In a larger font the old stage would widen the window, even past the screen.
        self.setMinimumSize(1, 1)
        try:
            with waiting(self, translate("Window", "Setting up the window…")) as progress:
                self._use(mode)
                stage = Stage(self._stages, document, moment, like, mode.sitting, progress)
        except Exception as stop:
            # After a fault too, the old stage must be whole.
            self._use(before)
            if like is not None:
                like.document.history.setParent(like.document)
            (document.parent() or document).deleteLater()
            old.hold_still(False)
            old.commands.check_window_commands()
            if isinstance(stop, Cancelled):
                old.playback.take_stance(stance)
                return False
            raise
        finally:
            self.setUpdatesEnabled(True)
            QTimer.singleShot(0, self, self._keep_to_least_size)
            # If Qt has dropped a request to paint meanwhile, it never makes another.
            QCoreApplication.postEvent(self, QEvent(QEvent.Type.UpdateRequest))
        self._stages.removeWidget(old)
        old.put_away()
        self._show(stage)
        stage.show()
        if like is not None:
            stage.take_after(like)
            like.deleteLater()
        if like is old:
            stage.playback.take_stance(stance)
        return True

    def _keep_to_least_size(self) -> None:
        self.setMinimumSize(0, 0)
        self._stages.updateGeometry()

    @property
    def _mode(self) -> StageMode:
        return StageMode(application.wanted_language(), theme.presenting(), self.stage.sitting)

    def _use(self, mode: StageMode) -> None:
        """Type grows only as far as the screen has room. Beside a lesson, everything stays on show."""
        screen, needed = self.screen().size(), FIRST_SIZE if mode.sitting else ROOM_FOR_THE_PLOTS
        room = min(screen.width() / needed.width(), screen.height() / needed.height())
        theme.present(mode.presenting)
        theme.limit_type(max(room, 1))
        application.use_language(mode.language)

    def _choose_language(self, language: str) -> None:
        if self._replace_stage(self.stage, self._mode._replace(language=language)):
            QSettings().setValue("language", language)
            if advice := application.font_advice():
                self.stage.notice.warn(advice)

    def _toggle_presenting(self) -> None:
        presenting = not theme.presenting()
        if self._replace_stage(self.stage, self._mode._replace(presenting=presenting)):
            if presenting:
                self._place_before = self.saveGeometry()
            # A maximised window stays so underneath: to be asked that anew is fatal on Wayland.
            state, full = self.windowState(), Qt.WindowState.WindowFullScreen
            self.setWindowState(state | full if presenting else state & ~full)

    def _enter_lesson(self, sitting: Sitting) -> None:
        old = self.stage
        if self._replace_stage(None, self._mode._replace(sitting=sitting)):
            if self._own_work is None:
                self._own_work = old
            else:
                old.deleteLater()

    def _leave_lesson(self) -> None:
        lesson = self.stage
        if self._own_work and self._replace_stage(self._own_work, self._mode._replace(sitting=None)):
            self._own_work = None
            lesson.deleteLater()

    def _follow_document(self) -> None:
        sitting, document = self.stage.sitting, self.stage.document
        # Qt shows the modified mark in place of [*], and takes two of them for a literal one.
        name = (sitting.title if sitting else document.source.title).replace("[*]", "[*][*]")
        self.setWindowTitle(f"{name}[*] – gdviz" if name else "gdviz[*]")
        if (modified := document.at_risk and not sitting) != self.isWindowModified():
            self.setWindowModified(modified)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and theme.presenting():
            self._toggle_presenting()
        elif not (event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and press(self.focusWidget())):
            super().keyPressEvent(event)

    def focusNextPrevChild(self, onwards: bool) -> bool:
        return self._tab_order.move(onwards)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if (event.mimeData().hasUrls() or event.mimeData().hasText()) and self.stage.sitting is None:
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        """As a copy, or the source deletes its own; and opened later, or it hangs behind a dialog."""
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        take = partial(self.stage.filing.opening.take, event.mimeData().urls(), event.mimeData().text())
        QTimer.singleShot(0, self.stage, take)

    def close_unasked(self) -> None:
        self._may_close = True
        self.close()

    def _ask_before_closing(self) -> None:
        """With the work in sight, so a lesson makes way until the question is cancelled."""
        sitting, moment = self.stage.sitting, self.stage.playback.moment

        def stay() -> None:
            if sitting:
                sitting.leave_at(moment)
                sitting.go_to(sitting.number)
                self._enter_lesson(sitting)

        self._leave_lesson()
        if self._own_work is None:
            self.stage.filing.saving.ask_before(self.close_unasked, stay)

    @property
    def _closing_loses_work(self) -> bool:
        return bool((self._own_work or self.stage).document.unsaved) and not self._may_close

    def closeEvent(self, event: QCloseEvent) -> None:
        # Already, in case what follows meets a fault.
        event.setAccepted(not self._closing_loses_work)
        self.stage.playback.go_to(self.stage.playback.step)
        finish_typing()
        (self._own_work or self.stage).document.look_for_its_file()
        if self._closing_loses_work:
            event.ignore()
            self._ask_before_closing()
            return
        if self._recovery:
            self._recovery.close()
        QSettings().setValue("geometry", self._place_before if theme.presenting() else self.saveGeometry())
        super().closeEvent(event)
