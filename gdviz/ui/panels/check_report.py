"""What a check has found, as a short page of text that can be selected and copied."""

from html import escape

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QFontDatabase, QTextDocumentFragment
from PySide6.QtWidgets import QLabel

from gdviz.core.diagnosis import Diagnosis
from gdviz.core.lane import Lane
from gdviz.core.run import Run
from gdviz.text.diagnoses import word_diagnosis
from gdviz.text.numbers import unbroken
from gdviz.text.translation import translate, translated
from gdviz.ui import speech, theme

MARKS = "❶❷❸❹❺❻"


class CheckReport(QLabel):
    shown: tuple[Run, Diagnosis, int, int] | None = None

    def __init__(self) -> None:
        super().__init__(
            textFormat=Qt.TextFormat.RichText, wordWrap=True, alignment=Qt.AlignmentFlag.AlignTop
        )
        self.setObjectName("checkReport")
        self.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.setContentsMargins(0, theme.TIGHT, 0, 0)

    def show_invitation(self) -> None:
        self.shown, question = None, translate("Check", "Does your own loop print other numbers?")
        self.setText(
            _paragraph(f"<b>{escape(question)}</b>")
            + _paragraph(
                escape(
                    translate(
                        "Check",
                        "Open or paste the data that it ran on, fill in the rest, and press Check. gdviz "
                        "runs the usual "
                        "mistakes on that data to see which gives your numbers. It never runs your code.",
                    )
                )
            )
        )

    def show_fault(self, message: str) -> None:
        self.shown = None
        self.setText(_paragraph(escape(message), theme.current().warning))
        speech.announce(self, message)

    def show_report(self, right: Run, found: Diagnosis, steps: int, skipped: int) -> None:
        self.shown = right, found, steps, skipped
        self._set_report(*self.shown)
        if speech.is_heard():
            speech.announce(self, QTextDocumentFragment.fromHtml(self.text()).toPlainText())

    def _set_report(self, right: Run, found: Diagnosis, steps: int, skipped: int) -> None:
        report, colours = word_diagnosis(right, found, steps, skipped), theme.current()
        tone = (
            colours.good
            if found.causes == () and not found.alternatives
            else colours.warning
            if found.causes is None
            else colours.accent
        )
        parts = [
            _paragraph(
                f'<b style="color: {tone}">{escape(report.headline)}</b> {escape(unbroken(report.opening))}'
            )
        ]
        code = f"font-family: '{QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont).family()}'"
        for cause in report.causes:
            tones = (colours.muted, colours.muted) if cause.harmless else (colours.danger, colours.good)
            lines = zip(cause.labels, tones, (cause.wrong, cause.right), strict=True)
            rows = "".join(
                f'<tr><td style="color: {colour}; white-space: nowrap">{escape(label)}&nbsp;&nbsp;</td>'
                f'<td width="100%" style="{code}">{escape(line)}</td></tr>'
                for label, colour, line in lines
            )
            parts.append(_paragraph(f"<b>{escape(cause.title)}.</b> {escape(cause.sentence)}"))
            parts.append(
                f'<table width="100%" cellspacing="0" cellpadding="2" bgcolor="{colours.window}" '
                f'style="margin-bottom: 6px">{rows}</table>'
            )
        parts += [_paragraph(escape(unbroken(note))) for note in report.notes]
        self.setText("".join(parts))

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange and self.shown:
            self._set_report(*self.shown)
        super().changeEvent(event)


class ColourKey(QLabel):
    """Which path is whose, while the student's is drawn."""

    def show_runs(self, lanes: list[Lane]) -> None:
        named = [(lane, translated(lane.run.method.title)) for lane in lanes if lane.run.settings.recording]
        named = [(lanes[0], translate("Check", "The right run"))] * len(named) + named
        dots = (
            f'<span style="color: {theme.lane_colour(lane)}">{MARKS[lane.run.settings.lane]}</span> '
            + escape(name)
            for lane, name in named
        )
        self.setText(" &nbsp; ".join(dots))


def _paragraph(markup: str, colour: str = "") -> str:
    return f'<p style="margin: 0 0 5px 0; {"color: " + colour if colour else ""}">{markup}</p>'
