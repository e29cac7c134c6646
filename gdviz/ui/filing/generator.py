"""Makes points to order. The window follows each change, and Cancel takes them all back."""

from contextlib import suppress
from functools import partial

from PySide6.QtWidgets import QDialog, QDialogButtonBox

from gdviz.core.dataset import Dataset
from gdviz.core.progress import Cancelled
from gdviz.files.samples import generated
from gdviz.text import numbers
from gdviz.text.edits import Edit
from gdviz.text.errors import InputError
from gdviz.text.objections import about_scale, parse_setting
from gdviz.text.parsing import parse_number, parse_whole
from gdviz.text.sentences import full_sentence
from gdviz.text.translation import translate
from gdviz.ui import dialogs, theme
from gdviz.ui.document import Source
from gdviz.ui.filing.desk import Desk
from gdviz.ui.widgets.field import Field
from gdviz.ui.widgets.labels import text_label

MOST_POINTS = 1_000_000


class Generator:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._values: dict[str, float] = {"slope": 0.7, "intercept": 1, "noise": 0.3, "count": 30, "seed": 0}

    def ask(self) -> None:
        dialog, form = dialogs.form_dialog(self._desk.window, translate("Generator", "Generate points"))
        dialog.setObjectName("generator")
        self._fields, self._fault = dict[str, Field](), text_label()
        form.addRow(
            text_label(
                translate("Generator", "y = intercept + slope · x + noise, for x from 0 to 4"), muted=True
            )
        )
        for name, label in (
            ("slope", translate("Generator", "Slope")),
            ("intercept", translate("Generator", "Intercept")),
            ("noise", translate("Generator", "Noise (standard deviation)")),
            ("count", translate("Generator", "Points")),
            ("seed", translate("Names", "Seed")),
        ):
            field = self._fields[name] = Field(label, partial(self._set, name))
            field.setObjectName(f"{name}Field")
            field.keeps_what_is_refused = True
            field.refused.connect(lambda reason: self._fault.setText(full_sentence(reason)))
            form.addRow(text_label(label), field)
        self._fault.setWordWrap(True)
        self._fault.setMinimumHeight(2 * self._fault.fontMetrics().lineSpacing() + 2)
        self._fault.setStyleSheet(f"color: {theme.current().warning}")
        form.addRow(self._fault)
        button = QDialogButtonBox.StandardButton
        form.addRow(buttons := dialogs.buttons(dialog, button.Ok | button.Cancel))
        buttons.accepted.disconnect()
        buttons.accepted.connect(partial(self._accept, dialog))
        again = buttons.addButton(translate("Generator", "Next seed"), QDialogButtonBox.ButtonRole.ResetRole)
        again.clicked.connect(lambda: self._next_seed())
        # Beside the data, and not over it.
        window, size = self._desk.window.geometry(), dialog.sizeHint()
        dialog.move(
            window.right() - size.width() - window.width() // 5,
            window.top() + window.height() // 2 - size.height() // 4,
        )
        with self._desk.scene.document.on_trial():
            self._show({})
            self._fields["slope"].selectAll()
            accepted, data = dialog.exec(), self._data
        del self._data
        if accepted:
            self._replace_points(data)
        dialog.deleteLater()

    def _next_seed(self) -> None:
        self._fields["seed"].setModified(False)
        self._show({"seed": (self._values["seed"] + 1) % 2**32})

    def _accept(self, dialog: QDialog) -> None:
        """Not while a field holds what it has refused, which says why again."""
        for field in self._fields.values():
            field.editingFinished.emit()
            if field.isModified():
                field.setFocus()
                return
        dialog.accept()

    def _set(self, name: str, text: str) -> None:
        if name == "count":
            value: float = parse_whole(text, 1, MOST_POINTS, translate("Generator", "the number of points"))
        else:
            value = parse_setting(name, text) if name == "seed" else parse_number(text)
        if name == "noise" and value < 0:
            raise InputError(translate("Generator", "noise cannot be negative"))
        self._show({name: value})

    def _replace_points(self, data: Dataset) -> None:
        source = Source(translate("Generator", "Generated points"))
        with suppress(Cancelled):
            self._desk.scene.document.replace_data(Edit.GENERATE_POINTS, data, source, kept=False)

    def _show(self, change: dict[str, float]) -> None:
        slope, intercept, noise, count, seed = (self._values | change).values()
        if reason := about_scale(data := generated(slope, intercept, noise, int(count), int(seed))):
            raise InputError(reason)
        self._values |= change
        self._data = data
        self._desk.scene.document.undo()
        self._replace_points(data)
        if not any(field.isModified() for field in self._fields.values()):
            self._fault.clear()
        for name, field in self._fields.items():
            field.show_value(numbers.exact(self._values[name]))
