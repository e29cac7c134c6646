"""Check my answer: what the student's loop was given and what it printed, beside the reason for that."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFormLayout, QHBoxLayout, QLineEdit, QWidget

from gdviz.core.arrays import Array, finite_start
from gdviz.core.diagnosis import Diagnosis, diagnose, diagnose_trace, path_of
from gdviz.core.experiment import Recording
from gdviz.core.forecast import OVERSHOOTS_SHOWN
from gdviz.core.loops import as_drawn
from gdviz.core.progress import Cancelled, Progress
from gdviz.core.run import Run
from gdviz.text import notation, numbers
from gdviz.text.answers import parse_answer, printed_numbers
from gdviz.text.edits import Edit
from gdviz.text.errors import InputError
from gdviz.text.objections import about_checking, most_checked_steps
from gdviz.text.parsing import parse_alpha, parse_number, parse_whole
from gdviz.text.sentences import full_sentence
from gdviz.text.translation import translate
from gdviz.ui import theme
from gdviz.ui.actions import Actions
from gdviz.ui.document import Source
from gdviz.ui.filing.desk import ask_to_open
from gdviz.ui.filing.waiting import waiting
from gdviz.ui.panels.check_report import CheckReport, ColourKey
from gdviz.ui.panels.live_page import LivePage
from gdviz.ui.scene import Scene
from gdviz.ui.theme import GAP, PAD, TIGHT
from gdviz.ui.widgets.buttons import chips, push_button
from gdviz.ui.widgets.field import AnswerField, Field, finish_typing, select_from_the_start
from gdviz.ui.widgets.labels import text_label
lazy from gdviz.files.own_trace import read_trace

FORM_LINES = 21
FAR = 1e4
# What a check finds: the diagnosis, the steps, and the student's path.
type Outcome = tuple[Diagnosis, int, Array | None]


class _LastCheck(NamedTuple):
    step: int | None = None  # that it took the window to
    path: Recording | None = None


class _Memory(NamedTuple):
    typed: list[tuple[str, bool]]
    trace: Path | None
    shown: tuple[Run, Diagnosis, int, int] | None
    last: _LastCheck
    checked: object
    source: Source


class CheckPage(LivePage):
    def __init__(self, scene: Scene) -> None:
        super().__init__(scene)
        self.setObjectName("checkPage")
        self._document = scene.document
        self._checked: object = None
        self._last, self._notation = _LastCheck(), notation.current()
        self._source = scene.document.source
        self._trace: Path | None = None  # it stands for the answer while none is typed
        self._alpha = Field("α", self._set_alpha)
        self._start = Field(translate("Check", "Start"), self._set_start)
        self._start.takes_lists = True
        self._steps, self._got, self._got_label = QLineEdit(), AnswerField(), text_label(muted=True)
        self._steps.setAlignment(Qt.AlignmentFlag.AlignRight)
        self._use_trace(None)
        self.first_in_focus = self._got  # elsewhere the digits of an answer would run as commands
        self.report = CheckReport()
        form = self._form = QFormLayout(holder := QWidget(), horizontalSpacing=GAP, verticalSpacing=TIGHT + 2)
        form.setContentsMargins(0, TIGHT, 0, 0)
        for name, label, field in (
            ("checkAlpha", text_label(translate("Check", "Your α"), muted=True), self._alpha),
            ("checkStart", text_label(translate("Check", "Your start"), muted=True), self._start),
            ("checkSteps", text_label(translate("Check", "Your steps"), muted=True), self._steps),
            ("checkAnswer", self._got_label, self._got),
        ):
            field.setObjectName(name)
            field.setAccessibleName(label.text() or translate("Check", "Your answer"))
            form.addRow(label, field)
        for field in (self._alpha, self._start):
            field.refused.connect(self._document.refused)
        for field in (self._steps, self._got):
            field.textEdited.connect(self._forget)
        self._got.textEdited.connect(self.refresh)
        for field, following in pairwise((self._alpha, self._start, self._steps, self._got)):
            field.returnPressed.connect(partial(following.setFocus, Qt.FocusReason.TabFocusReason))
        self._got.returnPressed.connect(self._check_answer)
        buttons = QHBoxLayout()
        buttons.setSpacing(GAP)
        buttons.addWidget(push_button(translate("Check", "Load a trace…"), "", self._load_trace))
        buttons.addWidget(push_button(translate("Check", "Check"), "primary", self._check_answer))
        self._key, self._leaves_at = ColourKey(), 0
        self._jump = push_button("", "link", lambda: self.playback.go_to(self._leaves_at))
        form.addRow(buttons)
        form.addRow(self._key)
        form.addRow(self._jump)
        self._scale = push_button(translate("Check", "Scale, and check again"), "link", self._check_scaled)
        form.addRow(self._scale)
        holder.setFixedWidth(theme.lines(FORM_LINES))
        row = QHBoxLayout(self.sheet)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(2 * PAD)
        row.addWidget(holder)
        row.addWidget(self.report, stretch=1)

    def controls(self, commands: Actions) -> list[QWidget]:
        return chips(commands.unpin)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and (self._got.hasFocus() or self._steps.hasFocus()):
            finish_typing()
        else:
            super().keyPressEvent(event)

    def memory(self) -> _Memory:
        typed = [(field.text(), field.isModified()) for field in (self._steps, self._got)]
        return _Memory(typed, self._trace, self.report.shown, self._last, self._checked, self._source)

    def recall(self, memory: _Memory) -> None:
        typed, trace, shown, self._last, self._checked, self._source = memory
        for field, (text, modified) in zip((self._steps, self._got), typed, strict=True):
            field.setText(text)
            field.setModified(modified)
        self._use_trace(trace)
        if shown is None:
            self._forget()
        else:
            self._tell(*shown)

    def _subject(self) -> object:
        """A report holds for as long as this stays."""
        experiment = self._document.experiment
        return experiment.data, experiment.model, experiment.start, experiment.method

    def refresh(self) -> None:
        experiment = self._document.experiment
        self._alpha.show_value(numbers.exact(self.playback.run.alpha))
        self._start.show_value(", ".join(map(numbers.exact, experiment.start)))
        self._steps.setPlaceholderText(numbers.count(self.playback.step))
        self._got_label.setText(
            translate("Check", "Your {theta}").format(theta=notation.whole(experiment.parameters))
        )
        subject, source = self._subject(), self._document.source
        changed = subject != self._checked
        # Undo can bring back the path of an earlier answer.
        other_path = any(each.recording not in (None, self._last.path) for each in experiment.methods)
        if changed or (other_path and self.report.shown):
            self._forget()
        elif self.report.shown and notation.current() is not self._notation:
            self._tell(*self.report.shown)
        # Steps that were not typed follow the window again, once it has moved on and their report is gone.
        moved_on = changed or self._last.step not in (None, self.playback.moment.step)
        if (moved_on and not (self._steps.isModified() or self.report.shown)) or source is not self._source:
            self._steps.clear()
        if source is not self._source:
            self._use_trace(None)
        self._checked, self._source = subject, source
        self._key.show_runs(self.playback.lanes)

    def _forget(self) -> None:
        self.report.show_invitation()
        for offer in (self._jump, self._scale):
            self._form.setRowVisible(offer, False)

    def _tell(self, right: Run, found: Diagnosis, steps: int, skipped: int) -> None:
        self.report.show_report(right, found, steps, skipped)
        self._notation, self._leaves_at = notation.current(), found.leaves_at or 0
        self._jump.setText(
            translate("Check", "Go to step {step}").format(step=numbers.count(self._leaves_at))
        )
        self._form.setRowVisible(self._jump, found.leaves_at is not None)
        can_follow = "scaled-features" in (found.causes or ()) and right.experiment.model.can_be_scaled
        self._form.setRowVisible(self._scale, can_follow)

    def _use_trace(self, path: Path | None) -> None:
        self._trace = path
        self._got.setPlaceholderText(path.name if path else translate("Check", "type or paste it as printed"))

    def _check_scaled(self) -> None:
        """With the student's own α, start and steps, where the verdict's cure would take others."""
        experiment = self._document.experiment
        self._steps.setModified(True)
        self._got.setFocus()
        scaled = experiment.with_alpha(self.playback.run.alpha).with_model(scale=True)
        self._document.edit(Edit.CHANGE_MODEL, scaled.with_start(*experiment.start))
        self._check_answer()

    def _set_alpha(self, text: str) -> None:
        self._document.edit(Edit.CHANGE_ALPHA, self._document.experiment.with_alpha(parse_alpha(text)))

    def _set_start(self, text: str) -> None:
        start, experiment = [value for value, _ in printed_numbers(text)], self._document.experiment
        start *= len(experiment.start) if len(start) == 1 else 1
        if len(start) != len(experiment.start):
            raise InputError(
                translate("Check", "the start needs {count} numbers").format(count=len(experiment.start))
            )
        start = [parse_number(repr(value)) for value in start]
        self._document.edit(Edit.SET_START, experiment.with_start(*start))

    def _check_answer(self) -> None:
        if self._trace and not self._got.text().strip():
            self._check_trace(self._trace)
            return
        self._use_trace(None)
        # The next answer is then typed or pasted over this one.
        select_from_the_start(self._got)
        typed = self._steps.text() or self._steps.placeholderText()

        def work(right: Run, progress: Progress) -> Outcome:
            steps = parse_whole(
                typed, 1, most_checked_steps(right), translate("Check", "the number of steps")
            )
            if not self._steps.text():
                self._steps.setText(numbers.count(steps))
            found = diagnose(right, steps, parse_answer(self._got.text(), len(right.start)), progress)
            return found, steps, path_of(found.loop, right, steps, progress) if found.loop else None

        self._check(work)

    def _load_trace(self) -> None:
        kinds = translate("Check", "Traces (*.csv *.tsv *.txt *.log);;All files (*)")
        if path := ask_to_open(self, translate("Check", "Load your trace: θ at each step"), kinds):
            self._got.clear()
            self._use_trace(path)
            self._check_trace(path)

    def _check_trace(self, path: Path) -> None:
        def work(right: Run, progress: Progress) -> Outcome:
            try:
                trace = read_trace(path, right, progress)
            except InputError as error:
                raise InputError(
                    translate("Files", "{name} was not opened: {reason}.").format(
                        name=path.name, reason=error
                    )
                ) from error
            found, steps = diagnose_trace(right, trace, progress), int(trace.steps[-1])
            if trace.has_every_step:
                return found, steps, finite_start(trace.rows.values)
            return found, steps, path_of(found.loop, right, steps, progress) if found.loop else None

        self._check(work)

    def _check(self, work: Callable[[Run, Progress], Outcome]) -> None:
        self._last = self._last._replace(step=None)
        if self.playback.chasing:
            self.playback.restart()
        self.playback.go_to(self.playback.step)
        right = Run(self._document.experiment)
        # On a low page, the way to Check leads past the report's first line.
        self.verticalScrollBar().setValue(0)
        try:
            if reason := about_checking(right.experiment):
                raise InputError(reason)
            with waiting(self.window(), translate("Check", "Trying the usual mistakes…")) as progress:
                found, steps, path = work(right, progress)
                path = None if path is None else as_drawn(path, found.loop, right, progress)
        except InputError as error:
            self.report.show_fault(full_sentence(str(error)))
            return
        except Cancelled:
            return
        recording = None if path is None else Recording(path)
        self._document.edit(Edit.CHECK, right.experiment.with_recording(recording))
        # Far into a divergence there is nothing to see.
        runs_away = right.unstable or (
            path is not None and np.abs(path[-1]).max() > FAR * right.objective.reach
        )
        runs_away &= not found.scales or found.overflowed
        self.playback.go_to(min(steps, max(OVERSHOOTS_SHOWN, found.leaves_at or 0)) if runs_away else steps)
        read = self._document.source.read
        self._last = _LastCheck(self.playback.moment.step, recording)
        self._tell(right, found, steps, read.skipped if read else 0)
