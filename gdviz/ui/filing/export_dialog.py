"""Chooses what to export and in which format, beside a picture of the result."""

from collections.abc import Callable, Mapping
from contextlib import suppress

from PySide6.QtCore import QMargins, QSettings, QSize, Qt, QTimer
from PySide6.QtGui import QImage, QPixmap
from PySide6.QtWidgets import (
    QApplication,
    QCheckBox,
    QDialog,
    QDialogButtonBox,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QVBoxLayout,
    QWidget,
)

from gdviz.core.progress import Cancelled, Progress
from gdviz.files.names import tidy_name
from gdviz.text.translation import translate
from gdviz.ui import dialogs, theme
from gdviz.ui.filing.figure import Look
from gdviz.ui.filing.waiting import waiting
from gdviz.ui.theme import GAP, PAD
from gdviz.ui.widgets.buttons import combo
from gdviz.ui.widgets.labels import text_label

COPY = 2  # a result, beside Accepted and Rejected
PREVIEW_LINES, MOST_OF_THE_SCREEN = (44, 26), 0.55
TYPING_PAUSE_MS = 250
# For a view, a suffix and a look: the picture, and a remark on it.
type Previewer = Callable[[str, str, Look, Progress], tuple[QImage, str]]


class ExportDialog(QDialog):
    def __init__(
        self, parent: QWidget, views: Mapping[str, str], previewer: Previewer, view: str, look: Look
    ) -> None:
        super().__init__(parent)
        self.setObjectName("exportDialog")
        self.setWindowTitle(translate("Export", "Export a picture"))
        kinds = {
            ".png": translate("Export", "PNG picture"),
            ".svg": translate("Export", "SVG drawing"),
            ".pdf": translate("Export", "PDF drawing"),
            ".gif": translate("Export", "GIF of the descent"),
        }
        self._previewer, self._remark = previewer, text_label(muted=True)
        self.view = combo(translate("Export", "Show"), views, lambda _: self._refresh())
        self.view.setObjectName("viewChoice")
        self.view.setCurrentIndex(max(self.view.findData(view), 0))
        self.format = combo(translate("Export", "Format"), kinds, lambda _: self._refresh())
        self.format.setObjectName("formatChoice")
        self.format.setCurrentIndex(max(self.format.findData(QSettings().value("format")), 0))
        self.accepted.connect(lambda: QSettings().setValue("format", self.format.currentData()))
        self._captions = QCheckBox(translate("Export", "Numbers"), self)
        self._dark = QCheckBox(translate("Export", "Dark"), self)
        for tick, checked in ((self._captions, look.captions), (self._dark, look.colours is theme.DARK)):
            tick.setChecked(checked)
            tick.toggled.connect(self._refresh)
        self._drawing = self._outdated = False
        self._title = QLineEdit(look.title, placeholderText=translate("Export", "none"))
        self._title.setObjectName("figureTitle")
        self._title.setAccessibleName(translate("Export", "Title"))
        pause = QTimer(self, singleShot=True, interval=TYPING_PAUSE_MS)
        self._title.textEdited.connect(lambda: pause.start())
        pause.timeout.connect(self._refresh)
        self.finished.connect(pause.stop)
        self._picture = QLabel(alignment=Qt.AlignmentFlag.AlignCenter)
        self._picture.setObjectName("picturePreview")
        usual = QSize(*(theme.lines(lines / theme.type_scale()) for lines in PREVIEW_LINES))
        self._picture.setMinimumSize(usual.boundedTo(self.screen().availableSize() * MOST_OF_THE_SCREEN))
        button = QDialogButtonBox.StandardButton
        buttons = dialogs.buttons(self, button.Save | button.Cancel)
        copy = buttons.addButton(
            translate("Export", "Copy to the clipboard"), QDialogButtonBox.ButtonRole.ResetRole
        )
        copy.clicked.connect(lambda: self.done(COPY))

        top, below, column = QHBoxLayout(), QHBoxLayout(), QVBoxLayout(self)
        for row, box in ((top, self.view), (top, self.format), (below, self._title)):
            row.addWidget(text_label(box.accessibleName(), muted=True))
            row.addWidget(box, stretch=1)
        below.addWidget(self._captions)
        below.addWidget(self._dark)
        column.setContentsMargins(*[2 * GAP] * 4)
        column.setSpacing(PAD)
        column.addLayout(top)
        column.addLayout(below)
        for part in (self._picture, self._remark, buttons):
            column.addWidget(part)
        buttons.button(button.Save).setFocus()
        with suppress(Cancelled), waiting(parent, translate("Export", "Drawing…")) as progress:
            self._draw(progress)

    @property
    def look(self) -> Look:
        colours = theme.DARK if self._dark.isChecked() else theme.LIGHT
        return Look(colours, tidy_name(self._title.text()), self._captions.isChecked())

    def _refresh(self) -> None:
        """The dialog keeps listening, and a change made meanwhile begins the picture again."""
        self._outdated = True
        if self._drawing:
            return
        self._drawing = True
        try:
            while self._outdated and self.isVisible():
                self._outdated = False
                self._remark.setText(translate("Export", "Drawing…"))
                with suppress(Cancelled):
                    self._draw(self._listen)
        finally:
            self._drawing = False

    def _listen(self, _share: float | None) -> None:
        QApplication.processEvents()
        if self._outdated or not self.isVisible():
            raise Cancelled

    def _draw(self, progress: Progress) -> None:
        image, remark = self._previewer(
            self.view.currentData(), self.format.currentData(), self.look, progress
        )
        self._remark.setText(remark)
        scale = self.devicePixelRatioF()
        room = self._picture.minimumSize().shrunkBy(QMargins(*[GAP] * 4)) * scale
        picture = QPixmap.fromImage(
            image.scaled(room, Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation)
        )
        picture.setDevicePixelRatio(scale)
        self._picture.setPixmap(picture)
