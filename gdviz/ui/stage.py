"""All that the window shows of one document: its views and panels, and the commands that work them."""

from collections.abc import Callable, Collection
from functools import cached_property, partial

from PySide6.QtCore import QSettings, Qt, QTimer, Signal
from PySide6.QtGui import QKeySequence, QResizeEvent, QShortcut
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from gdviz.core.dataset import Dataset
from gdviz.core.experiment import Experiment, Moment
from gdviz.core.problem import Problem, prepared
from gdviz.core.progress import Progress, unwatched
from gdviz.core.run import Run
from gdviz.text import notation
from gdviz.text.edits import Edit, edit_names
from gdviz.text.notation import Notation
from gdviz.text.translation import translate
from gdviz.ui import theme
from gdviz.ui.actions import Actions
from gdviz.ui.availability import Availability
from gdviz.ui.document import Document, Source
from gdviz.ui.edits import Edits
from gdviz.ui.filing.commands import Filing
from gdviz.ui.panels.side import Side
from gdviz.ui.panels.transport import Transport
from gdviz.ui.panels.verdict_bar import VerdictBar
from gdviz.ui.playback import Playback
from gdviz.ui.scene import Option, Options, Scene, Spotlight
from gdviz.ui.theme import GAP, PAD, TIGHT
from gdviz.ui.views.plot import Plot
from gdviz.ui.widgets.notice import Notice
from gdviz.ui.workspace import Workspace
lazy from gdviz.ui import dialogs
lazy from gdviz.ui.filing.waiting import waiting
lazy from gdviz.ui.lessons.director import Director
lazy from gdviz.ui.lessons.menu import LessonMenu
lazy from gdviz.ui.lessons.panel import LessonPanel
lazy from gdviz.ui.lessons.sitting import Sitting
lazy from gdviz.ui.shortcut_sheet import show_shortcuts

DESCRIBE_AFTER_MS = 300
FEW_NUMBERS = 5000  # any fit of these is found within a moment


class Stage(QWidget):
    lesson_chosen = Signal(object)
    lesson_left = Signal()

    def __init__(
        self,
        parent: QWidget,
        document: Document,
        moment: Moment,
        like: Stage | None = None,
        sitting: Sitting | None = None,
        progress: Progress = unwatched,
    ) -> None:
        super().__init__(parent)
        self.document, self.sitting = document, sitting
        document.setParent(self)
        self._problem: Problem | None = None  # held until the playback takes it up
        # A scene must be set up whatever happens, so in a lesson nothing can be cancelled.
        if sitting is None:
            document.prepare = self._prepare
        # Made next, so that it has followed an edit before any view hears of that edit.
        self.playback: Playback = Playback(document, moment.step, moment.origin)
        self.playback.speed = like.playback.speed if like else None
        self.scene: Scene = Scene(
            document, self.playback, Options(self, like.scene.options if like else None), Spotlight(self)
        )
        self.commands = commands = Actions(self, self.scene)
        self._availability, self._edits = Availability(self.scene, commands), Edits(self, self.scene)
        progress(None)
        self.workspace = Workspace(self, self.scene, commands, progress)
        self.side = Side(self.scene, commands)
        self._edit_names = edit_names()
        self.transport = Transport(self.scene, commands, files=not (theme.presenting() or sitting))
        self.data_view = self.workspace.data.data_view
        self.verdict_bar = VerdictBar(self.playback)
        row = self._lay_out()
        progress(None)
        self.notice = Notice(self, over=self.verdict_bar)
        self.filing = Filing(self, self.scene, self.notice, commands, self.workspace.plots)
        self._connect()
        self.first_in_focus: QWidget = next(iter(self.workspace.plots().values()))
        progress(None)
        if sitting:
            self.first_in_focus = self._lesson_panel(sitting)
            row.insertWidget(0, self.first_in_focus)
        elif theme.presenting():
            self.workspace.leave_only_plots()
        self._follow_lesson()
        progress(None)

    def hold_still(self, still: bool) -> None:
        """While another is built from it."""
        self.playback.go_to(self.playback.step)
        if self.sitting:
            self.director.watching = not still

    def put_away(self) -> None:
        """Its pictures go first, since memory that is used again is quicker than new."""
        self.hide()
        for plot in self.findChildren(Plot):
            plot.forget_pictures()

    def take_after(self, other: Stage) -> None:
        self.workspace.take_after(other.workspace)
        self.side.take_after(other.side)

    def _lay_out(self) -> QHBoxLayout:
        # Buttons take no focus from a click, so this does: a field that was being typed in then takes effect.
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        column, row = QVBoxLayout(self), QHBoxLayout()
        column.setContentsMargins(PAD, TIGHT, PAD, PAD)
        column.setSpacing(GAP)
        column.addWidget(self.transport)
        column.addLayout(row, stretch=1)
        column.addWidget(self.verdict_bar)
        row.addWidget(self.workspace, stretch=1)
        row.addWidget(self.side)
        return row

    def _lesson_panel(self, sitting: Sitting) -> QWidget:
        commands = self.commands
        # What these brought in would be lost with the lesson.
        for action in (
            commands.open,
            commands.recent.menuAction(),
            commands.samples.menuAction(),
            commands.paste,
        ):
            action.setEnabled(False)
        self.workspace.make_room()
        self.director = Director(self, self.scene, sitting, self._arrange)
        panel = LessonPanel(sitting, self.director)
        panel.left.connect(self.lesson_left)
        panel.went_on.connect(self.lessons.open)
        self.director.changed.connect(self._follow_lesson)
        commands.weights.toggled.connect(self.director.changed)
        if theme.presenting():
            for action, key, effect in (
                (commands.step, "PgDown", panel.press_on),
                (commands.back, "PgUp", panel.press_back),
            ):
                action.setShortcuts(action.shortcuts()[:1])
                QShortcut(QKeySequence(key), self).activated.connect(effect)
        return panel

    def _follow_lesson(self) -> None:
        self.verdict_bar.offer_edits(self.sitting is None or self.sitting.explained)
        # A presentation gives the controls' room to the plots, unless the scene needs them.
        if theme.presenting():
            needed = self.sitting is not None and self.sitting.scene.needs_controls
            self.side.setVisible(needed)
            self.transport.show_rate(not needed)

    def _arrange(self, shown: Collection[str]) -> None:
        """For a scene: these views and marks, and no others."""
        commands = self.commands
        for option, action in commands.options.items():
            action.setChecked(option.name.lower() in shown or option is Option.EARLIER_LINES)
        self.workspace.show_tabs(shown)
        self.side.method.heading.setChecked("method" in shown)
        self.side.model.heading.setChecked("model" in shown)

    @cached_property
    def lessons(self) -> LessonMenu:
        return LessonMenu(self.filing.desk, self.lesson_chosen.emit)

    def _connect(self) -> None:
        commands, document, playback = self.commands, self.document, self.playback
        for action, effect in (
            (commands.open_lesson, lambda: self.lessons.ask()),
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
        document.changed.connect(self._release_problem)
        document.refused.connect(self._explain_refusal)
        for signal in (document.changed, document.corrected):
            signal.connect(self.notice.hide)
        for action in (commands.play, commands.step, commands.back, commands.to_end):
            action.triggered.connect(self.notice.give_way)
        commands.learn.aboutToShow.connect(lambda: self.lessons.fill(commands.learn))
        # A screen reader is told once things have come to rest.
        rest = QTimer(self, singleShot=True, interval=DESCRIBE_AFTER_MS)
        rest.timeout.connect(self._describe)
        for signal in (playback.changed, self.workspace.cost.switched, self.workspace.pages.switched):
            signal.connect(rest.start)
        rest.start()
        document.history.indexChanged.connect(self._follow_history)
        self._follow_history()

    def _prepare(self, experiment: Experiment) -> None:
        if experiment.data.m * len(experiment.start) > FEW_NUMBERS:
            with waiting(self, translate("Window", "Finding the exact fit…")) as progress:
                self._problem = prepared(experiment, progress)

    def _release_problem(self) -> None:
        self._problem = None

    def _show_gestures(self) -> None:
        show_shortcuts(self, self.commands)

    def _show_about(self) -> None:
        dialogs.show_about(self)

    def _clear(self) -> None:
        self.document.replace_data(Edit.CLEAR, Dataset(), Source())

    def _pin(self) -> None:
        self._edits.pin()
        self.commands.views["compare"].trigger()

    def _race(self, set_up: Callable[[Run], Experiment]) -> None:
        self._edits.race(set_up)
        self.commands.views["compare"].trigger()

    def _explain_refusal(self, reason: str) -> None:
        self.notice.warn(translate("Window", "Nothing changed: {reason}.").format(reason=reason))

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

    def _describe(self) -> None:
        for plot in self.findChildren(Plot):
            if plot.isVisible():
                plot.setAccessibleDescription(plot.description())
        self.verdict_bar.announce()

    def _follow_history(self) -> None:
        history, commands = self.document.history, self.commands
        commands.undo.setEnabled(history.canUndo())
        commands.redo.setEnabled(history.canRedo())
        for action, text, name in (
            (commands.undo, translate("Window", "&Undo {edit}"), history.undoText()),
            (commands.redo, translate("Window", "&Redo {edit}"), history.redoText()),
        ):
            action.setText(text.format(edit=self._edit_names[Edit[name]] if name else "").strip())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.notice.place()
