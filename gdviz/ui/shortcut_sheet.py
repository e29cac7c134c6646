"""Help's sheet of all keys and gestures. The commands' keys are read from the menus."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFrame,
    QGridLayout,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from gdviz.text.translation import translate
from gdviz.ui import dialogs
from gdviz.ui.actions import Actions, key_name, plain_words
from gdviz.ui.theme import GAP, PAD, TIGHT
from gdviz.ui.widgets.labels import text_label

type Sections = dict[str, list[tuple[str, str]]]


def _gestures() -> Sections:
    return {
        translate("Keys", "On the data"): [
            (translate("Keys", "Click"), translate("Keys", "Add a point")),
            (translate("Keys", "Drag a point"), translate("Keys", "Move it")),
            (translate("Keys", "Right-click a point"), translate("Keys", "Remove it")),
            (translate("Keys", "Ctrl-click a point"), translate("Keys", "Hold it out, or take it back")),
            (translate("Keys", "Shift-drag"), translate("Keys", "Spray many points")),
            (translate("Keys", "Drag a diamond"), translate("Keys", "Move the line by hand")),
        ],
        translate("Keys", "On the cost"): [
            (translate("Keys", "Click or drag"), translate("Keys", "Set the start; in 3D, turn the view")),
            (
                translate("Keys", "Hover"),
                translate("Keys", "See J there, and its line on the data; not in 3D"),
            ),
        ],
        translate("Keys", "On either"): [
            (translate("Keys", "Wheel"), translate("Keys", "Zoom; over an axis, that axis alone")),
            (translate("Keys", "Right-drag"), translate("Keys", "Pan")),
        ],
        translate("Keys", "Without a mouse"): [
            ("Tab", translate("Keys", "Go to the next plot or control")),
            (translate("Keys", "Shift+arrows"), translate("Keys", "Move a plot’s cursor")),
            ("Enter", translate("Keys", "Press a button, or click at the cursor")),
            (translate("Keys", "Ctrl+arrows"), translate("Keys", "Drag what is under the cursor")),
            (",   .", translate("Keys", "Go to the previous or the next point")),
            ("+   −", translate("Keys", "Zoom")),
            ("↑   ↓", translate("Keys", "Move a slider")),
            ("Shift+F2", translate("Points", "Rename the column")),
        ],
    }


def _commands(commands: Actions) -> Sections:
    return {
        plain_words(title): [
            (", ".join(map(key_name, action.shortcuts())), action.whatsThis())
            for group in groups
            for action in group
            if action.shortcuts()
        ]
        for title, groups in commands.menus().items()
    }


def show_shortcuts(parent: QWidget, commands: Actions) -> None:
    dialog, sheet = QDialog(parent), QWidget()
    dialog.setObjectName("shortcutSheet")
    dialog.setWindowTitle(translate("Keys", "Keys and gestures"))
    grid, row = QGridLayout(sheet), 0
    grid.setHorizontalSpacing(2 * PAD)
    grid.setVerticalSpacing(TIGHT)
    for title, entries in (_gestures() | _commands(commands)).items():
        heading = text_label(title, bold=True)
        heading.setContentsMargins(0, PAD * bool(row), 0, 0)
        grid.addWidget(heading, row, 0, 1, 4)
        half = -(-len(entries) // 2)
        for place, (keys, effect) in enumerate(entries):
            side, line = divmod(place, half)
            grid.addWidget(text_label(keys, muted=True), row + 1 + line, 2 * side)
            grid.addWidget(text_label(effect), row + 1 + line, 2 * side + 1)
        row += half + 1
    scroller = QScrollArea(widgetResizable=True)
    scroller.setFrameShape(QFrame.Shape.NoFrame)
    scroller.setAccessibleName(dialog.windowTitle())
    scroller.setWidget(sheet)
    column = QVBoxLayout(dialog)
    column.setContentsMargins(2 * GAP, GAP, GAP, PAD)
    column.addWidget(scroller)
    column.addWidget(dialogs.buttons(dialog, QDialogButtonBox.StandardButton.Close))
    dialog.resize(min(sheet.sizeHint().width() + 4 * PAD, parent.width()), parent.height() * 9 // 10)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.show()
    scroller.setFocus()
