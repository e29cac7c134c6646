"""A state machine works the real window at random. GDVIZ_STRESS_ACTIONS and _SEED lengthen and vary it."""

import os
import sys

import numpy as np
import pytest
from hypothesis import HealthCheck, Phase, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)
from PySide6.QtCore import QEvent, QPoint
from PySide6.QtWidgets import QApplication, QComboBox, QPushButton

from gdviz.core.run import Run
from gdviz.files.lessons import built_in_lessons
from gdviz.files.samples import samples
from gdviz.text import numbers
from gdviz.ui import theme
from gdviz.ui.faults import FaultReporter
from gdviz.ui.views.survey_view import SurveyView
from tests.support import rounding_of_sums, textbook_path
from tests.ui.driver import LEFT, PLAIN, RIGHT, SHIFT, DialogDriver

ACTIONS, AT_A_TIME = int(os.environ.get("GDVIZ_STRESS_ACTIONS", 500)), 100
NAMED_KEYS = (
    "Space Space Space Right Right Left Home End Del Return Tab PgDown Ctrl+Z Ctrl+Z Ctrl+Y Ctrl+N Ctrl+C "
    "Ctrl+Shift+N Ctrl+D Ctrl+Left Shift+F Shift+G Shift+X Shift+P Shift+Up"
)
KEYS = [*NAMED_KEYS.split(), *".[]=ABCDEFGHLMNPQSTXZ0123456789"]
EXTREMES = ["0", "1", "-3.5", "1e-300", "1e-100", "1e-12", "1e12", "1e100", "-1e100", "1e300", "nan", "x"]
shares = st.tuples(st.floats(0, 1), st.floats(0, 1))
indices = st.integers(0, 59)


def pick(choices, index):
    return choices[index % len(choices)]


class RandomUse(RuleBasedStateMachine):
    taken = 0

    def __init__(self, open_window, capfd, folder):
        super().__init__()
        self.user, self.capfd, self.folder = open_window(), capfd, folder
        self.history, self.known = None, {}

    def teardown(self):
        self.user.window.close_unasked()
        self.user.window.deleteLater()
        theme.present(False)
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def spot(self, which, share):
        user = self.user
        data = user.workspace.data.view
        widgets = [
            data,
            data,
            data,
            user.cost_plot,
            user.page,
            *map(user.widget, ("alphaSlider", "timeline")),
        ]
        widget = pick(
            [each for each in widgets if each.isVisible() and each.objectName() != "checkPage"], which
        )
        return user.place(
            widget, QPoint(int(share[0] * (widget.width() - 1)), int(share[1] * (widget.height() - 1)))
        )

    def free_keys(self):
        """From any field, and from a button that Return would press."""
        self.user.stage.notice.hide()
        self.user.cost_plot.setFocus()

    @rule(which=indices, share=shares, button=st.sampled_from([LEFT, LEFT, RIGHT]))
    def click(self, which, share, button):
        self.user.click(self.spot(which, share), button)

    @rule(
        which=indices,
        first=shares,
        last=shares,
        button=st.sampled_from([LEFT, RIGHT]),
        keys=st.sampled_from([PLAIN, SHIFT]),
    )
    def drag(self, which, first, last, button, keys):
        self.user.press(self.spot(which, first), button, keys)
        self.user.hover(self.spot(which, last))
        self.user.release(self.spot(which, last), button)

    @precondition(lambda self: self.user.data_view.isVisible() and self.user.data_view.data.m)
    @rule(point=indices, last=shares, key=st.sampled_from([None, *KEYS]))
    def drag_a_point_with_a_key_on_the_way(self, point, last, key):
        view = self.user.data_view
        if spot := view.canvas.spot(view.points.place(point % view.data.m)):
            self.user.press(self.user.place(view, spot.toPoint()))
            self.user.key(*[key] * (key is not None))
            self.user.hover(place := self.spot(0, last))
            self.user.release(place)

    @rule(which=indices, share=shares, notches=st.sampled_from([-20, -3, -1, 1, 3, 20]))
    def wheel(self, which, share, notches):
        self.user.wheel(self.spot(which, share), notches)

    @rule(keys=st.lists(st.sampled_from(KEYS), min_size=1, max_size=2))
    def keys(self, keys):
        for key in keys:
            self.free_keys()
            self.user.key(key)

    @rule(
        name=st.sampled_from(["alphaField", "alphaField", "start1Field", "stepReadout"]),
        text=st.sampled_from([*EXTREMES, "0.01", "0.3", "77"]),
    )
    def type_a_number(self, name, text):
        if (field := self.user.widget(name)).isVisible() and not field.visibleRegion().isEmpty():
            self.free_keys()
            self.user.type_into(name, text)

    @precondition(lambda self: self.user.stage.commands.views["points"].isEnabled())
    @rule(row=indices, column=indices, text=st.sampled_from(EXTREMES))
    def type_in_the_table(self, row, column, text):
        self.user.stage.commands.views["points"].trigger()
        model = self.user.widget("pointsTable").model()
        model.setData(model.index(row % model.rowCount(), column % model.columnCount()), text)

    @rule(box=indices, entry=indices)
    def choose(self, box, entry):
        side = self.user.stage.side
        pick([side.method, side.model], box // 7).heading.setChecked(True)
        boxes = [
            each for each in self.user.stage.findChildren(QComboBox) if each.isVisible() and each.isEnabled()
        ]
        if (chosen := pick(boxes, box)).model().item(entry := entry % chosen.count()).isEnabled():
            chosen.setCurrentIndex(entry)
            chosen.activated.emit(entry)

    @rule(index=indices)
    def race_cure_or_sample(self, index):
        stage, cure = self.user.stage, self.user.widget("cureButton")
        if cure.isVisible():
            cure.click()
        elif index % 3 or stage.sitting:
            pick(list(stage.commands.races), index // 3).trigger()
        else:
            stage.filing.opening.show_sample(pick(list(samples()), index // 3))

    @rule(index=indices)
    def rarely(self, index):
        """These take a tenth of a second or more."""
        user, stage = self.user, self.user.stage
        if index < 2:
            pick(stage.commands.languages.actions(), self.taken).trigger()
        elif index < 3:
            stage.commands.present.trigger()
            user.activate()
        elif index < 4:
            stage.lessons.open(pick(built_in_lessons(), self.taken))
        elif index < 5 and stage.playback.step < 10_000:
            stage.commands.copy_figure.trigger()
        elif index < 12 and not stage.sitting:
            stage.document.mark_saved(stage.document.experiment, path := self.folder / "work.gdviz")
            stage.filing.saving.save()
            stage.filing.opening.open(path)
            assert not stage.notice.isVisible(), stage.notice.text()
        elif index < 18:
            stage.commands.views["check"].trigger()
            user.widget("checkSteps").setText("9")
            user.widget("checkAnswer").setText(
                ",".join(repr(round(2 * part, 1)) for part in stage.playback.verdict.theta.tolist())
            )
            user.widget("checkAnswer").returnPressed.emit()
        elif stage.sitting:
            panel = user.widget("lessonPanel")
            pick(
                [each for each in panel.findChildren(QPushButton) if each.isVisible()]
                + [user.widget("leaveLesson")],
                index,
            ).click()

    @rule()
    def wait(self):
        self.user.wait(17)

    @invariant()
    def the_screen_shows_a_fresh_run(self):
        user, RandomUse.taken = self.user, RandomUse.taken + 1
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        moment = user.playback.moment
        assert moment.experiment is user.document.experiment
        for lane, method in zip(user.playback.lanes, moment.experiment.methods, strict=True):
            if lane.step < 300 or lane.run.forecast:
                fresh = Run(moment.as_run, method)
                assert np.array_equal(lane.verdict.theta, fresh.theta(fresh.extend_to(lane.step)))
        theta, run = user.playback.verdict.theta, user.playback.run
        assert user.widget("theta1Readout").text() == numbers.reading(
            theta[user.stage.scene.options.axes(len(theta))[1]]
        )
        plain = run.follows_gradient and vars(run.experiment.model) == vars(type(run.experiment.model)())
        if plain and not run.unstable and 0 < user.playback.lane.step * run.experiment.data.m < 2000:
            expected = textbook_path(user.rows, run.start.tolist(), run.alpha, user.playback.lane.step)
            if np.isfinite(expected).all():
                slack = 1e-9 * np.abs(expected).max() + rounding_of_sums(user.rows, run.alpha, len(expected))
                assert theta == pytest.approx(expected[-1], rel=1e-6, abs=slack)

    @invariant()
    def undo_returns_exactly(self):
        """Each entry of the history leads back to the experiment that was first seen at it."""
        document = self.user.document
        history, index = document.history, document.history.index()
        if history is not self.history or not history.count():
            self.history, self.known = history, {}
        entry = history.command(index - 1) if index else None
        if document.gesture is None and (entry or history.count()):
            assert self.known.setdefault(entry, document.experiment).same_inputs(document.experiment)

    @invariant()
    def nothing_reached_stderr(self):
        if printed := self.capfd.readouterr().err:
            experiment = self.user.document.experiment
            pytest.fail(f"{printed}\n{experiment.model}, {experiment.methods}\n{self.user.rows[:20]}")


@pytest.mark.qt_no_exception_capture
def test_whatever_is_done_the_window_stays_true(open_window, capfd, tmp_path):
    RandomUse.taken, round_ = 0, 1000 * int(os.environ.get("GDVIZ_STRESS_SEED", 0))
    rounds = settings(
        max_examples=5,
        stateful_step_count=AT_A_TIME,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    while RandomUse.taken < ACTIONS:
        round_ += 1
        run_state_machine_as_test(
            seed(round_)(lambda: RandomUse(open_window, capfd, tmp_path)), settings=rounds
        )


@pytest.mark.qt_no_exception_capture
def test_an_unexpected_exception_shows_one_report_and_keeps_the_work(user, monkeypatch, naming):
    user.click(user.on_data(1, 3))
    monkeypatch.setattr(sys, "excepthook", FaultReporter(user.window))
    user.key("Space")
    user.playback.changed.connect(lambda: 1 / 0)
    user.wait_until(lambda: user.widget("faultReport"))
    user.playback.forward()
    user.wait(20)
    (report,) = user.window.findChildren(type(user.widget("faultReport")))
    dialog, path = DialogDriver(report.window()), naming("work.gdviz")
    dialog.click_button("Copy to the clipboard")
    dialog.click_button("Save as…")
    assert "ZeroDivisionError" in QApplication.clipboard().text()
    assert (len(user.rows), user.playback.playing, path.exists()) == (6, False, True)


@pytest.mark.qt_no_exception_capture
def test_an_exception_while_a_view_is_being_shown_leaves_its_other_handlers_working(user, monkeypatch):
    faults = []
    monkeypatch.setattr(sys, "excepthook", lambda kind, *_: faults.append(kind))
    with monkeypatch.context() as broken:
        broken.setattr(SurveyView, "catch_up", lambda _: 1 / 0)
        broken.setattr(user.data_view, "lay_out", lambda _: 1 / 0)
        user.key("8")
    assert faults == [ZeroDivisionError] * 2
    alpha = user.alpha
    user.click(user.place(user.page))
    assert (user.alpha != alpha, len(faults)) == (True, 2)


@pytest.mark.qt_no_exception_capture
def test_an_exception_while_closing_keeps_unsaved_work_open(user, monkeypatch):
    faults = []
    user.click(user.on_data(1, 3))
    with monkeypatch.context() as broken:
        broken.setattr(sys, "excepthook", lambda kind, *_: faults.append(kind))
        broken.setattr(user.playback, "go_to", lambda _: 1 / 0)
        user.window.close()
    assert (faults, user.window.isVisible()) == ([ZeroDivisionError], True)
