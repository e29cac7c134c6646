"""Shows how a table was read, and asks what only the user knows: the sheet, x and y, and any convention."""

from collections.abc import Callable
from contextlib import suppress

from PySide6.QtWidgets import QDialog, QDialogButtonBox, QGridLayout, QHBoxLayout, QSpinBox, QWidget

from gdviz.core.progress import Cancelled, Progress
from gdviz.files.skips import TablePoints
from gdviz.files.tables.columns import Choice, choose_columns
from gdviz.files.tables.conventions import TwoWays
from gdviz.files.tables.kinds import Kind
from gdviz.files.tables.points import take_points
from gdviz.files.tables.source import Sheet
from gdviz.files.tables.table import HEAD_LINES, Table
from gdviz.text import numbers
from gdviz.text.errors import InputError
from gdviz.text.sentences import full_sentence
from gdviz.text.translation import translate
from gdviz.ui import dialogs, theme
from gdviz.ui.filing.preview_parts import ColumnChooser, FirstRows, Question
from gdviz.ui.filing.waiting import reading
from gdviz.ui.theme import GAP, PAD
from gdviz.ui.widgets.buttons import combo
from gdviz.ui.widgets.labels import text_label

# A table up to this size is read whole at each choice; a larger one only on Open.
READ_AT_ONCE_BYTES = 600_000
# With more than this, the user most likely wants one of them.
MOST_X_OFFERED = 3


class Preview(QDialog):
    def __init__(
        self, parent: QWidget, name: str, sheet: Sheet, read_sheet: Callable[[str | None, Progress], Sheet]
    ) -> None:
        super().__init__(parent)
        self.setObjectName("preview")
        self.setWindowTitle(name.replace("[*]", "[*][*]"))
        self._name, self._sheet, self._read_sheet = name, sheet, read_sheet
        self._table: Table | None = None
        self._points: TablePoints | None = None
        self._answers: dict[Kind, int] = {}

        self._sheets = combo(
            translate("Preview", "Sheet"), {each: each for each in sheet.names}, self._choose_sheet
        )
        self._sheets.setObjectName("sheetChoice")
        self._header = QSpinBox(maximum=HEAD_LINES)
        self._header.setSpecialValueText(translate("Preview", "none"))
        self._header.setObjectName("headerLine")
        self._header.setAccessibleName(translate("Preview", "Names on line"))
        self._header.setKeyboardTracking(False)
        self._header.valueChanged.connect(self._lay_out_table)
        self._chooser, self._rows = ColumnChooser(), FirstRows()
        self._chooser.changed.connect(self._follow_choice)
        self._questions = {kind: Question(kind, self._answer) for kind in (Kind.NUMBERS, Kind.DATES)}
        self._summary = text_label()
        self._summary.setObjectName("previewSummary")
        self._summary.setWordWrap(True)
        button = QDialogButtonBox.StandardButton
        self._buttons = dialogs.buttons(self, button.Open | button.Cancel)
        self._arrange()
        self._lay_out_table()

    def ask(self) -> TablePoints:
        accepted = self.exec()
        self.deleteLater()
        if not accepted or self._points is None:
            raise Cancelled
        return self._points

    def accept(self) -> None:
        if self._points is None:
            with suppress(Cancelled):
                self._read()
        if self._points is not None:
            super().accept()

    def _arrange(self) -> None:
        top = QHBoxLayout()
        if len(self._sheet.names) > 1:
            top.addWidget(text_label(self._sheets.accessibleName(), muted=True))
            top.addWidget(self._sheets)
        top.addStretch()
        top.addWidget(text_label(self._header.accessibleName(), muted=True))
        top.addWidget(self._header)
        bottom = QHBoxLayout()
        bottom.addWidget(self._summary, stretch=1)
        bottom.addWidget(self._buttons)
        grid = QGridLayout(self)
        grid.setContentsMargins(*[2 * GAP] * 4)
        grid.setSpacing(PAD)
        grid.addWidget(self._chooser, 0, 0, 2, 1)
        grid.addLayout(top, 0, 1)
        grid.addWidget(self._rows, 1, 1)
        for row, question in enumerate(self._questions.values(), start=2):
            grid.addWidget(question, row, 0, 1, 2)
        grid.addLayout(bottom, 4, 0, 1, 2)
        grid.setColumnStretch(1, 1)
        grid.setRowStretch(1, 1)
        self.resize(theme.lines(56), theme.lines(31))

    def _choose_sheet(self, name: str) -> None:
        try:
            with reading(self, name) as progress:
                self._sheet = self._read_sheet(name, progress)
        except (Cancelled, InputError) as error:
            self._sheets.setCurrentText(self._sheet.name)
            if isinstance(error, InputError):
                message = translate("Files", "{name} was not opened: {reason}.")
                self._say(message.format(name=name, reason=error), warning=True)
            return
        self._lay_out_table()

    def _lay_out_table(self, header_line: int | None = None) -> None:
        self._sheets.setCurrentText(self._sheet.name)
        self._table = self._points = None
        self._answers.clear()
        for question in self._questions.values():
            question.hide()
        try:
            table = self._sheet.table(header_line)
            self._rows.show_table(table)
        except InputError as error:
            self._chooser.offer(None, None)
            self._rows.show_table(None)
            self._report(error)
            return
        self._table, choice = table, None
        self._header.blockSignals(True)
        self._header.setValue(table.layout.header_line)
        self._header.blockSignals(False)
        with suppress(InputError):
            xs, y = choose_columns(table)
            choice = Choice(xs if len(xs) <= MOST_X_OFFERED else xs[:1], y)
        self._chooser.offer(table.layout, choice)
        self._follow_choice()

    def _answer(self, kind: Kind, convention: int) -> None:
        self._answers[kind] = convention
        self._follow_choice()

    def _follow_choice(self) -> None:
        choice, self._points = self._chooser.choice, None
        self._rows.mark(choice)
        for kind, question in self._questions.items():
            question.setVisible(kind in self._answers)
        if self._table is None or choice is None or not choice.xs:
            self._report(InputError(translate("Preview", "tick at least one column for x")))
        elif self._table.size <= READ_AT_ONCE_BYTES:
            with suppress(Cancelled):
                self._read()
        else:
            self._report(None, translate("Preview", "These are the first rows of a long table."))

    def _read(self) -> None:
        if self._table is None or (choice := self._chooser.choice) is None:
            return
        try:
            with reading(self, self._name) as progress:
                self._points = points = take_points(self._table, choice, self._answers, progress)
        except TwoWays as doubt:
            self._questions[doubt.kind].ask(doubt)
            self._report(doubt, translate("Preview", "Choose one reading to go on."))
        except InputError as error:
            self._report(error)
        else:
            self._rows.mark(choice, {skip.line for skip in points.skips})
            found = translate("Preview", "Points: {count}.").format(count=numbers.count(points.data.m))
            self._report(None, f"{found} {points.count_of_skips}" if points.skipped else found)

    def _report(self, error: InputError | None, text: str = "") -> None:
        self._say(text or full_sentence(str(error)), warning=error is not None)
        self._buttons.button(QDialogButtonBox.StandardButton.Open).setEnabled(error is None)

    def _say(self, text: str, warning: bool) -> None:
        self._summary.setText(text)
        self._summary.setStyleSheet(f"color: {theme.current().warning if warning else theme.current().muted}")
