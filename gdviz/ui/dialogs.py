"""The window's few dialogs."""

from pathlib import Path

from PySide6.QtCore import QSettings, Qt
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFileDialog,
    QFormLayout,
    QMessageBox,
    QWidget,
)

from gdviz import __version__
from gdviz.files.columns import Choice, column_label, numeric_columns
from gdviz.files.table import Table
from gdviz.text.translation import translate
from gdviz.ui.panels.parts import text_label
from gdviz.ui.theme import GAP, PAD

ALL = -1


def ask_for_table(parent: QWidget) -> Path | None:
    settings = QSettings()
    kinds = translate("Dialogs", "Tables (*.csv *.tsv *.txt *.dat);;All files (*)")
    title = translate("Dialogs", "Open a table")
    name, _ = QFileDialog.getOpenFileName(parent, title, str(settings.value("folder", "")), kinds)
    if not name:
        return None
    settings.setValue("folder", str(Path(name).parent))
    return Path(name)


def ask_for_columns(parent: QWidget, table: Table, default: Choice) -> Choice | None:
    dialog, form = _form(parent, translate("Dialogs", "Choose the columns"))
    form.addRow(
        text_label(translate("Dialogs", "This table has several columns of numbers. Which are x and y?"))
    )
    boxes = []
    for axis, chosen in (("x", default.xs[0]), ("y", default.y)):
        box = QComboBox()
        box.setObjectName(f"{axis}Column")
        for column in numeric_columns(table):
            box.addItem(column_label(table, column), column)
        if axis == "x":
            box.addItem(translate("Dialogs", "All the others"), ALL)
        box.setCurrentIndex(box.findData(chosen))
        form.addRow(axis, box)
        boxes.append(box)
    _add_buttons(dialog, form, QDialogButtonBox.StandardButton.Ok | QDialogButtonBox.StandardButton.Cancel)
    accepted = dialog.exec() == QDialog.DialogCode.Accepted
    dialog.deleteLater()
    x, y = (box.currentData() for box in boxes)
    others = tuple(column for column in (*default.xs, default.y) if column != y)
    return Choice(others if x == ALL else (x,), y) if accepted else None


def show_gestures(parent: QWidget) -> None:
    dialog, form = _form(parent, translate("Dialogs", "Mouse gestures"))
    for heading, rows in (
        (
            translate("Dialogs", "On the data"),
            (
                (translate("Dialogs", "Click"), translate("Dialogs", "add a point")),
                (translate("Dialogs", "Drag a point"), translate("Dialogs", "move it")),
                (
                    translate("Dialogs", "Right-click a point"),
                    translate("Dialogs", "remove it; so does Delete"),
                ),
                (translate("Dialogs", "Shift-drag"), translate("Dialogs", "spray many points")),
                (
                    translate("Dialogs", "Ctrl-click a point"),
                    translate("Dialogs", "hold it out, or take it back"),
                ),
                (translate("Dialogs", "Drag a diamond"), translate("Dialogs", "move the line by hand")),
                (translate("Dialogs", "Drag elsewhere"), translate("Dialogs", "pan")),
            ),
        ),
        (
            translate("Dialogs", "On the contours and the slice"),
            (
                (translate("Dialogs", "Click or drag"), translate("Dialogs", "set the start")),
                (
                    translate("Dialogs", "Hover"),
                    translate("Dialogs", "see J there, and its line on the data"),
                ),
            ),
        ),
        (
            translate("Dialogs", "On all three"),
            (
                (translate("Dialogs", "Wheel"), translate("Dialogs", "zoom; over an axis, that axis alone")),
                (translate("Dialogs", "Right-drag or Ctrl-drag"), translate("Dialogs", "pan")),
            ),
        ),
        (
            translate("Dialogs", "In 3D"),
            (
                (translate("Dialogs", "Drag"), translate("Dialogs", "orbit")),
                (translate("Dialogs", "Wheel"), translate("Dialogs", "zoom")),
            ),
        ),
    ):
        form.addRow(text_label(heading, bold=True))
        for gesture, effect in rows:
            form.addRow(text_label(gesture, muted=True), text_label(effect))
    _add_buttons(dialog, form, QDialogButtonBox.StandardButton.Close)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.show()


def show_about(parent: QWidget) -> None:
    about = translate("Dialogs", "Gradient descent that you can touch, and whose every number you can check.")
    QMessageBox.about(parent, translate("Dialogs", "About gdviz"), f"gdviz {__version__}\n\n{about}")


def _form(parent: QWidget, title: str) -> tuple[QDialog, QFormLayout]:
    dialog = QDialog(parent)
    dialog.setWindowTitle(title)
    form = QFormLayout(dialog, horizontalSpacing=2 * PAD, verticalSpacing=GAP)
    form.setContentsMargins(2 * PAD, 2 * GAP, 2 * PAD, 2 * GAP)
    return dialog, form


def _add_buttons(dialog: QDialog, form: QFormLayout, which: QDialogButtonBox.StandardButton) -> None:
    buttons = QDialogButtonBox(which)
    buttons.accepted.connect(dialog.accept)
    buttons.rejected.connect(dialog.reject)
    form.addRow(buttons)
