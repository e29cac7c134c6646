"""A message that lies over a bar for a while: it interrupts nothing, moves nothing and hides no data."""

import time
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QFrame, QHBoxLayout, QPushButton, QWidget

from gdviz.text.sentences import shorten
from gdviz.text.translation import translate
from gdviz.ui import speech, theme
from gdviz.ui.theme import GAP, PAD, TIGHT
from gdviz.ui.widgets.buttons import CloseButton, push_button
from gdviz.ui.widgets.labels import text_label

LONGEST = 600
CONFIRM_MS, READING_SECONDS = 3000, 1.5
type Offer = tuple[str, Callable[[], object]]  # a button’s text and effect


class Notice(QFrame):
    def __init__(self, parent: QWidget, over: QWidget) -> None:
        super().__init__(parent)
        self.setObjectName("notice")
        self._over, self._label, self._shown_at = over, text_label(), 0.0
        self._label.setFont(theme.far_font(1.05))
        self._label.setWordWrap(True)
        self._label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._close = CloseButton(translate("Notice", "Dismiss"))
        self._close.clicked.connect(self.hide)
        self._buttons, self._timer = list[QPushButton](), QTimer(self, singleShot=True, interval=CONFIRM_MS)
        self._timer.timeout.connect(self.hide)
        row = self._row = QHBoxLayout(self)
        row.setContentsMargins(PAD, TIGHT, GAP, TIGHT)
        row.addWidget(self._label, stretch=1)
        row.addWidget(self._close)
        self.hide()

    def text(self) -> str:
        return self._label.text()

    def warn(self, message: str, *offers: Offer) -> None:
        """Of something that went wrong."""
        self._show(message, offers, calm=False)

    def inform(self, message: str, *offers: Offer) -> None:
        self._show(message, offers, calm=True)

    def confirm(self, message: str) -> None:
        """It goes by itself."""
        self.inform(message)
        self._timer.start()

    def _show(self, message: str, offers: tuple[Offer, ...], calm: bool) -> None:
        self._timer.stop()
        self._shown_at = time.monotonic()
        self._label.setText(shorten(message, LONGEST))
        self.setProperty("calm", calm)
        self.style().polish(self)
        while self._buttons:
            self._buttons[-1].hide()
            self._buttons.pop().deleteLater()
        for text, effect in offers:
            self._buttons.append(button := push_button(text, "", partial(self._take_offer, effect)))
            self._row.insertWidget(self._row.count() - 1, button)
            button.setAccessibleDescription(self.text())
            button.show()
        self.show()
        self.raise_()
        self.place()
        speech.announce(self, self.text())

    def _take_offer(self, effect: Callable[[], object]) -> None:
        self.hide()
        effect()

    def give_way(self) -> None:
        """Unless it tells of a failure too recent to have been read."""
        if self.property("calm") or time.monotonic() - self._shown_at > READING_SECONDS:
            self.hide()

    def place(self) -> None:
        room = self._over.geometry()
        room.setTop(min(room.top(), room.bottom() + 1 - self.heightForWidth(room.width())))
        self.setGeometry(room)
