"""The verdict's sentence, and the button that cures what it names."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QLabel, QSizePolicy

from gdviz.core.findings import Cure, Finding
from gdviz.core.verdict import Verdict
from gdviz.text import numbers
from gdviz.text.translation import translate
from gdviz.text.verdicts import word_cure, word_verdict
from gdviz.ui import speech, theme
from gdviz.ui.playback import Playback
from gdviz.ui.theme import GAP, PAD, TIGHT
from gdviz.ui.widgets.buttons import push_button
from gdviz.ui.widgets.cards import Panel


class _Words(QLabel):
    """Painted by hand, since a label that wraps would have the window laid out again at each step."""

    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setFont(theme.far_font(1.05))
        self._bold, self._shown = theme.far_font(1.05, bold=True), ("", "", "")

    @property
    def headline(self) -> str:
        return self._shown[0]

    def show_words(self, headline: str, rest: str, colour: str) -> None:
        if (headline, rest, colour) != self._shown:
            self._shown = headline, rest, colour
            self.setAccessibleName(f"{headline} {rest}")
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        (headline, rest, colour), room, middle = self._shown, self.rect(), Qt.AlignmentFlag.AlignVCenter
        with QPainter(self) as painter:
            painter.setFont(self._bold)
            painter.setPen(QColor(colour))
            room.setLeft(painter.drawText(room, middle, headline).right() + GAP - 1)
            painter.setFont(self.font())
            painter.setPen(QColor(theme.current().text))
            painter.drawText(room, middle | Qt.TextFlag.TextWordWrap, rest)


class VerdictBar(Panel):
    cure_chosen = Signal(object)

    def __init__(self, playback: Playback) -> None:
        super().__init__()
        self.setObjectName("verdictBar")
        self._playback, self._words = playback, _Words()
        self._offers_edits = True
        self._announced: tuple[str, str] | None = None
        self._cure = push_button("", "", self._choose_cure)
        self._cure.setObjectName("cureButton")
        self.setFixedHeight(2 * self._words.fontMetrics().height() + PAD)
        row = QHBoxLayout(self)
        row.setContentsMargins(PAD, TIGHT, GAP, TIGHT)
        row.setSpacing(GAP - 2)
        row.addWidget(self._words, stretch=1)
        row.addWidget(self._cure)
        playback.changed.connect(self.refresh)
        self.refresh()

    def text(self) -> str:
        return self._words.accessibleName()

    def announce(self) -> None:
        """The step and its J, and the verdict if it is of another kind."""
        verdict, headline = self._playback.verdict, self._words.headline
        reading = translate("Descriptions", "Step {step}, J = {cost}.")
        reading = reading.format(step=numbers.count(verdict.step), cost=numbers.reading(verdict.cost))
        before, self._announced = self._announced, (reading, headline)
        if before and before != self._announced and self._playback.run.experiment.has_cost:
            speech.announce(self, reading if headline == before[1] else f"{reading} {self.text()}")

    def refresh(self) -> None:
        run, verdict = self._playback.run, self._playback.verdict
        secret = self._playback.secret
        waiting = (
            translate("Verdict", "Predict first:"),
            translate("Verdict", "the verdict appears once you have answered."),
        )
        headline, rest = waiting if secret else word_verdict(run, verdict)
        self._words.show_words(headline, rest, theme.current().muted if secret else _colour_of(verdict))
        if verdict.cure is not None:
            self._cure.setText(word_cure(run, verdict.cure))
        offered = verdict.cure is Cure.SKIP_TO_END or (verdict.cure is not None and self._offers_edits)
        self._cure.setVisible(offered and not secret)

    def offer_edits(self, offered: bool) -> None:
        """A cure that changes the experiment would spoil a lesson's task."""
        self._offers_edits = offered
        self.refresh()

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
