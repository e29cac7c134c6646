"""The main window: it lays out the views and panels, and connects the actions to them."""

from pathlib import Path

from PySide6.QtCore import QByteArray, QSettings, QSize
from PySide6.QtGui import QAction, QCloseEvent, QResizeEvent
from PySide6.QtWidgets import QGridLayout, QMainWindow, QSizePolicy, QVBoxLayout, QWidget

from gdviz.core.experiment import Experiment
from gdviz.core.verdict import Cure
from gdviz.files.columns import choose_columns, take_points
from gdviz.files.samples import first_points
from gdviz.files.table import read_table
from gdviz.text import numbers
from gdviz.text.translation import InputError, translate
from gdviz.ui import dialogs, theme
from gdviz.ui.actions import Actions
from gdviz.ui.document import Document
from gdviz.ui.icons import program_icon
from gdviz.ui.panels.notice import Notice
from gdviz.ui.panels.parts import Card, button, reserve, text_label
from gdviz.ui.panels.rate import RatePanel
from gdviz.ui.panels.readouts import Readouts, StartPanel
from gdviz.ui.panels.transport import Transport
from gdviz.ui.panels.verdict_bar import VerdictBar
from gdviz.ui.playback import Playback
from gdviz.ui.theme import GAP, PAD, TIGHT
from gdviz.ui.views.cost_view import CostView
from gdviz.ui.views.curve_view import CurveView
from gdviz.ui.views.data_view import DataView

FIRST_SIZE, LEAST_SIZE = QSize(1280, 720), QSize(940, 560)


class Window(QMainWindow):
    def __init__(self, experiment: Experiment, step: int = 0, title: str = "") -> None:
        super().__init__()
        self.document = Document(experiment, title, self)
        # Made next, so that it has followed an edit before any view hears of that edit.
        self.playback = Playback(self.document, step)
        self.commands = Actions(self, self.playback)
        self.commands.fill(self.menuBar())

        self.transport = Transport(self.playback, self.commands)
        self.data_view = DataView(self.document, self.playback)
        self.cost_view = CostView(self.document, self.playback)
        self.curve_view = CurveView(self.document, self.playback)
        self.rate = RatePanel(self.document, self.playback, self.commands.auto)
        self.start = StartPanel(self.document)
        self.verdict_bar = VerdictBar(self.playback)
        self._count = reserve(text_label(muted=True), "m = 00,000,000")
        self._count.setObjectName("countReadout")
        self._count.setToolTip(translate("Window", "The number of points"))
        self.setCentralWidget(page := self._lay_out())
        self.notice = Notice(page, above=self.verdict_bar)
        self._connect()

        self.setWindowIcon(program_icon())
        self.setMinimumSize(LEAST_SIZE)
        self.resize(FIRST_SIZE.boundedTo(self.screen().availableSize()))
        if isinstance(geometry := QSettings().value("geometry"), QByteArray):
            self.restoreGeometry(geometry)
        self.data_view.setFocus()

    def _lay_out(self) -> QWidget:
        commands = self.commands
        data = _card(translate("Window", "Data"), self.data_view, commands.best_line, commands.fit_data)
        data.header.insertWidget(1, self._count)
        cost = _card(translate("Window", "Cost J(θ₀, θ₁)"), self.cost_view, commands.fit_cost)
        curve = _card(translate("Window", "J by step"), self.curve_view, commands.log)
        readouts = Readouts(self.playback)
        side = QVBoxLayout()
        for panel in (self.rate, self.start, readouts):
            panel.setFixedWidth(readouts.sizeHint().width())
            side.addWidget(panel, stretch=panel is readouts)

        page = QWidget()
        grid = QGridLayout(page)
        grid.setContentsMargins(PAD, TIGHT, PAD, PAD)
        grid.setSpacing(GAP)
        grid.addWidget(self.transport, 0, 0, 1, 3)
        grid.addWidget(data, 1, 0)
        grid.addWidget(cost, 1, 1)
        grid.addWidget(curve, 2, 0, 1, 2)
        grid.addLayout(side, 1, 2, 2, 1)
        grid.addWidget(self.verdict_bar, 3, 0, 1, 3)
        for line, stretch in ((0, 10), (1, 11)):
            grid.setColumnStretch(line, stretch)
        for line, stretch in ((1, 12), (2, 5)):
            grid.setRowStretch(line, stretch)
        return page

    def _connect(self) -> None:
        commands, document, playback = self.commands, self.document, self.playback
        for action, effect in (
            (commands.open, self._open),
            (commands.example, self._show_example),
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
            (commands.fit_data, self.data_view.fit),
            (commands.fit_cost, self.cost_view.fit),
            (commands.gestures, lambda: dialogs.show_gestures(self)),
            (commands.about, lambda: dialogs.show_about(self)),
        ):
            action.triggered.connect(effect)
        commands.auto.triggered.connect(lambda: self.rate.set_auto(commands.auto.isChecked()))
        commands.best_line.toggled.connect(self.data_view.want_best_line)
        commands.log.toggled.connect(self.curve_view.set_logarithmic)
        commands.dark.setChecked(theme.current() is theme.DARK)
        commands.dark.toggled.connect(self._set_dark)
        commands.remove.setEnabled(False)
        self.data_view.target_changed.connect(commands.remove.setEnabled)
        self.cost_view.probed.connect(self.data_view.show_probe)
        self.verdict_bar.cure_chosen.connect(self._cure)
        for panel in (self.transport, self.rate, self.start):
            panel.refused.connect(self._refuse_typing)
        document.changed.connect(self.notice.hide)
        document.changed.connect(self._follow_document)
        document.history.indexChanged.connect(self._follow_history)
        self._follow_document()
        self._follow_history()

    def open_table(self, path: Path) -> None:
        """A table that cannot be read leaves the work as it was."""
        try:
            table = read_table(path)
            choice = choose_columns(table)
            if len(choice.xs) > 1:
                if (asked := dialogs.ask_for_columns(self, table, choice)) is None:
                    return
                choice = asked
            points = take_points(table, choice)
        except InputError as error:
            message = translate("Window", "{name} was not opened: {reason}.")
            self.notice.say(message.format(name=path.name, reason=error))
            return
        self.document.replace(translate("Window", "open table"), Experiment(points.data), path.name)
        if points.skipped:
            self.notice.say(points.skipped_note())

    def _open(self) -> None:
        if path := dialogs.ask_for_table(self):
            self.open_table(path)

    def _show_example(self) -> None:
        self.document.replace(translate("Window", "example points"), Experiment(first_points()))

    def _clear(self) -> None:
        self.document.replace(translate("Window", "clear"), Experiment())

    def _cure(self, cure: Cure) -> None:
        match cure:
            case Cure.AUTO_ALPHA:
                self.rate.set_alpha(None)
            case Cure.SKIP_TO_END:
                self.playback.to_end()
            case Cure.ZERO_START:
                self.start.set_start(0, 0)

    def _refuse_typing(self, reason: str) -> None:
        self.notice.say(translate("Window", "Nothing changed: {reason}.").format(reason=reason))

    def _set_dark(self, dark: bool) -> None:
        theme.apply(theme.DARK if dark else theme.LIGHT)
        QSettings().setValue("theme", theme.current().name)
        self.commands.paint_icons()
        self.verdict_bar.refresh()
        self.update()

    def _follow_document(self) -> None:
        self._count.setText(f"m = {numbers.count(self.document.experiment.data.m)}")
        self.setWindowTitle(" – ".join(filter(None, (self.document.title, "gdviz"))))

    def _follow_history(self) -> None:
        history, commands = self.document.history, self.commands
        commands.undo.setEnabled(history.canUndo())
        commands.redo.setEnabled(history.canRedo())
        commands.undo.setText(translate("Window", "&Undo {edit}").format(edit=history.undoText()).strip())
        commands.redo.setText(translate("Window", "&Redo {edit}").format(edit=history.redoText()).strip())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.notice.place()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.playback.go_to(self.playback.step)
        QSettings().setValue("geometry", self.saveGeometry())
        super().closeEvent(event)


def _card(title: str, view: QWidget, *actions: QAction) -> Card:
    card = Card(title)
    for action in actions:
        card.header.addWidget(button(action, "chip"))
    view.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
    card.body.addWidget(view, stretch=1)
    return card
