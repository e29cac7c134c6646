"""The verdict's sentence, and the button that cures what it names."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QSizePolicy

from gdviz.core.verdict import Finding, Verdict
from gdviz.text.translation import translate
from gdviz.text.verdicts import word_cure, word_verdict
from gdviz.ui import theme
from gdviz.ui.playback import Playback
from gdviz.ui.theme import GAP, PAD, TIGHT
from gdviz.ui.widgets.cards import Panel
from gdviz.ui.widgets.labels import text_label


class VerdictBar(Panel):
    cure_chosen = Signal(object)

    def __init__(self, playback: Playback) -> None:
        super().__init__()
        self.setObjectName("verdictBar")
        self._playback, self._colour = playback, ""
        self._headline, self._rest = text_label(scale=1.05, bold=True), text_label(scale=1.05)
        self._rest.setWordWrap(True)
        self._rest.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._cure = QPushButton(autoDefault=True)
        self._cure.setObjectName("cureButton")
        self._cure.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._cure.clicked.connect(self._choose_cure)
        self.setFixedHeight(2 * self._rest.fontMetrics().height() + PAD)
        row = QHBoxLayout(self)
        row.setContentsMargins(PAD, TIGHT, GAP, TIGHT)
        row.setSpacing(GAP - 2)
        row.addWidget(self._headline)
        row.addWidget(self._rest, stretch=1)
        row.addWidget(self._cure)
        playback.changed.connect(self.refresh)
        self.refresh()

    def text(self) -> str:
        return f"{self._headline.text()} {self._rest.text()}"

    def refresh(self) -> None:
        run, verdict = self._playback.run, self._playback.verdict
        secret = self._playback.secret
        waiting = (
            translate("Verdict", "Predict first:"),
            translate("Verdict", "the verdict appears once you have answered."),
        )
        headline, rest = waiting if secret else word_verdict(run, verdict)
        self._headline.setText(headline)
        self._rest.setText(rest)
        if (colour := theme.current().muted if secret else _colour_of(verdict)) != self._colour:
            self._colour = colour
            self._headline.setStyleSheet(f"color: {colour}")
        if verdict.cure is not None:
            self._cure.setText(word_cure(run, verdict.cure))
        self._cure.setVisible(verdict.cure is not None and not secret)

    def _choose_cure(self) -> None:
        self.cure_chosen.emit(self._playback.verdict.cure)


def _colour_of(verdict: Verdict) -> str:
    colours = theme.current()
    if verdict.finding in (Finding.LOCAL_MINIMUM, Finding.RUNAWAY):
        return colours.warning if verdict.converged else colours.danger
    if verdict.converged or verdict.diverged:
        return colours.good if verdict.converged else colours.danger
    untroubled = (
        Finding.DESCENDING,
        Finding.MOVING,
        Finding.SEARCHING,
        Finding.NO_POINTS,
        Finding.ONE_POINT,
        Finding.ALL_X_EQUAL,
    )
    return colours.accent if verdict.finding in untroubled else colours.warning
