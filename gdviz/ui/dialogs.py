"""The window's few dialogs."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QMessageBox,
    QPlainTextEdit,
    QWidget,
)

from gdviz import __version__
from gdviz.files.skips import TablePoints
from gdviz.text.translation import translate
from gdviz.ui.theme import GAP, PAD
from gdviz.ui.widgets.labels import text_label
from gdviz.ui.widgets.notice import Notice


def question(
    parent: QWidget, text: str, answers: QMessageBox.StandardButton, usual: QMessageBox.StandardButton
) -> QMessageBox:
    box = QMessageBox(QMessageBox.Icon.NoIcon, "gdviz", text, answers, parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setDefaultButton(usual)
    box.setContentsMargins(GAP, PAD, GAP, GAP)
    box.finished.connect(box.deleteLater)
    return box


def answer_to(box: QMessageBox) -> QMessageBox.StandardButton:
    """`exec` itself gives none, if the box is deleted before it returns."""
    answers = []
    box.finished.connect(lambda: answers.append(box.standardButton(box.clickedButton())))
    box.exec()
    return answers[0] if answers else QMessageBox.StandardButton.Cancel


def tell_of_skips(notice: Notice, points: TablePoints) -> None:
    why = translate("Dialogs", "Show why"), lambda: show_skips(notice.window(), points)
    if words := [points.count_of_skips] * bool(points.skipped) + points.doubts[:1]:
        (notice.warn if points.doubts else notice.inform)(
            " ".join(words), *[why] * bool(points.skipped or points.doubts[1:])
        )


def show_skips(parent: QWidget, points: TablePoints) -> None:
    dialog, form = form_dialog(parent, translate("Dialogs", "Skipped rows"))
    listing, line = QPlainTextEdit(readOnly=True), dialog.fontMetrics().height()
    listing.setObjectName("skips")
    listing.setPlainText("\n".join(points.doubts + points.reasons(len(points.skips))))
    listing.setMinimumSize(28 * line, 12 * line)
    form.addRow(text_label(points.count_of_skips, bold=True))
    form.addRow(listing)
    form.addRow(buttons(dialog, QDialogButtonBox.StandardButton.Close))
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.open()


def show_about(parent: QWidget) -> None:
    about = translate("Dialogs", "Gradient descent that you can touch, and whose every number you can check.")
    QMessageBox.about(parent, translate("Dialogs", "About gdviz"), f"gdviz {__version__}\n\n{about}")


def form_dialog(parent: QWidget, title: str) -> tuple[QDialog, QFormLayout]:
    dialog = QDialog(parent)
    dialog.setWindowTitle(title)
    form = QFormLayout(dialog, horizontalSpacing=2 * PAD, verticalSpacing=GAP)
    form.setContentsMargins(2 * PAD, 2 * GAP, 2 * PAD, 2 * GAP)
    return dialog, form


def buttons(dialog: QDialog, which: QDialogButtonBox.StandardButton) -> QDialogButtonBox:
    box = QDialogButtonBox(which)
    box.accepted.connect(dialog.accept)
    box.rejected.connect(dialog.reject)
    return box
