"""A message that floats over the window: it interrupts nothing and moves nothing."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QToolButton, QWidget

from gdviz.text.translation import translate
from gdviz.ui.icons import icon
from gdviz.ui.panels.parts import text_label
from gdviz.ui.theme import GAP, PAD

WIDEST = 640
LONGEST = 600


class Notice(QFrame):
    def __init__(self, parent: QWidget, above: QWidget) -> None:
        super().__init__(parent)
        self.setObjectName("notice")
        self._above, self._label = above, text_label()
        self._label.setWordWrap(True)
        self._label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._close = QToolButton()
        self._close.setToolTip(translate("Notice", "Dismiss"))
        self._close.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._close.clicked.connect(self.hide)
        row = QHBoxLayout(self)
        row.setContentsMargins(PAD + GAP, GAP, GAP, GAP)
        row.addWidget(self._label, stretch=1)
        row.addWidget(self._close)
        self.hide()

    def text(self) -> str:
        return self._label.text()

    def say(self, message: str) -> None:
        shown = message if len(message) <= LONGEST else message[:LONGEST] + "…"
        self._label.setText(shown)
        self._close.setIcon(icon("close"))
        self.show()
        self.raise_()
        self.place()

    def place(self) -> None:
        below = self._above.geometry()
        width = min(self._label.fontMetrics().horizontalAdvance(self.text()) + 8 * PAD, WIDEST, below.width())
        height = self.heightForWidth(width)
        self.setGeometry(below.center().x() - width // 2, below.top() - height - 2 * GAP, width, height)
