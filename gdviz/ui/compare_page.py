"""The runs of a race side by side: a table of how each is doing, beside their curves of J."""

from dataclasses import replace

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QMenu, QSizePolicy, QVBoxLayout, QWidget

from gdviz.core.lane import Lane, evaluations
from gdviz.text import names, numbers
from gdviz.text.edits import Edit
from gdviz.text.sentences import shorten
from gdviz.text.translation import translate
from gdviz.text.verdicts import word_verdict
from gdviz.ui import theme
from gdviz.ui.actions import Actions
from gdviz.ui.panels.live_page import LivePage
from gdviz.ui.panels.readouts import NO_READING
from gdviz.ui.panels.text_table import TextTable
from gdviz.ui.scene import Scene
from gdviz.ui.theme import GAP
from gdviz.ui.views.curve_view import CurveView
from gdviz.ui.widgets.buttons import chips, menu_button
from gdviz.ui.widgets.labels import text_label

UNPIN = "✕"
LONGEST_NAME = 26
LEAST_CURVE_LINES = 16


def _shortened(name: str) -> str:
    """The settings tell runs apart, so the method gives way first."""
    method, comma, settings = name.partition(", ")
    return shorten(
        shorten(method, max(LONGEST_NAME - len(comma + settings), 5)) + comma + settings, LONGEST_NAME
    )


class ComparePage(LivePage):
    def __init__(self, scene: Scene) -> None:
        super().__init__(scene)
        self.setObjectName("comparePage")
        self._document = scene.document
        self.table = TextTable(translate("Compare", "The runs of the race"), left_aligned=(0, 5))
        self.table.setToolTip(
            translate("Compare", "Evaluated: how often J or its gradient was worked out, on all points")
        )
        self.table.clicked.connect(self._unpin)
        self._hint = text_label(
            translate("Compare", "Pin this run, then change the method or α; or choose a race above."),
            muted=True,
        )
        self._hint.setWordWrap(True)
        self._hint.setContentsMargins(GAP, GAP, 0, 0)
        left = QVBoxLayout()
        left.addWidget(self.table)
        left.addWidget(self._hint)
        left.addStretch()
        row = self._row_or_column = QBoxLayout(QBoxLayout.Direction.LeftToRight, self.sheet)
        row.setContentsMargins(0, 0, 0, 0)
        row.addLayout(left)
        curves = CurveView(scene)
        curves.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        curves.setMinimumSize(theme.lines(10), theme.lines(5))
        row.addWidget(curves, stretch=1)

    def controls(self, commands: Actions) -> list[QWidget]:
        (races := QMenu(self)).addActions(list(commands.races))
        return [
            menu_button(translate("Compare", "Races"), races),
            *chips(commands.pin, commands.unpin, commands.log),
        ]

    def lines_wanted(self, usual: float) -> float:
        """Seen from afar, the paths say more than the table, which gets only the room of its rows."""
        rows = self.table.row_height * (len(self.playback.lanes) + 1) + 3 * GAP
        return rows / theme.lines(1) if theme.presenting() else usual

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._arrange()

    def _arrange(self) -> None:
        """Where the curves would be squeezed beside a short table, they go below it."""
        short = (len(self.table.rows) < 5 and not theme.presenting()) or self.height() > self.width() * 2 / 3
        below = short and self.width() - self.table.width() < theme.lines(LEAST_CURVE_LINES)
        direction = QBoxLayout.Direction.TopToBottom if below else QBoxLayout.Direction.LeftToRight
        if direction != self._row_or_column.direction():
            self._row_or_column.setDirection(direction)

    def _unpin(self, row: int, column: int) -> None:
        if self.table.rows[row + 1][column:] == [UNPIN]:
            experiment = self._document.experiment
            methods = experiment.methods[:row] + experiment.methods[row + 1 :]
            self._document.edit(Edit.UNPIN, replace(experiment, methods=methods))

    def _row(self, lane: Lane) -> list[str]:
        run, verdict, name = lane.run, lane.verdict, names.method_of(lane.run)
        work = evaluations(run, lane.step)
        times = numbers.count(work) if work >= 100 else numbers.brief(work)
        return [
            _shortened(name),
            numbers.exact(run.alpha),
            numbers.count(lane.step),
            f"{times} J" if run.method.searches else f"{times} ∇J",
            numbers.reading(verdict.cost) if run.experiment.has_cost else NO_READING,
            "?" if self.playback.secret else word_verdict(run, verdict).label,
            "" if lane is self.playback.lane else UNPIN,
        ]

    def refresh(self) -> None:
        heading = [
            translate("Compare", "method"),
            "α",
            translate("Compare", "steps"),
            translate("Compare", "evaluated"),
            "J",
            translate("Compare", "verdict"),
            "",
        ]
        lanes = self.playback.lanes
        self.table.show_rows([heading, *map(self._row, lanes)], [lane.run.settings.lane for lane in lanes])
        self._hint.setVisible(not self.playback.racing)
        self._arrange()
