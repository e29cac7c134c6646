import re

import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAccessible, QAction, QPainter
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QDialogButtonBox,
    QLabel,
    QMenu,
    QWidget,
)

from gdviz.core.progress import unwatched
from gdviz.files.lessons import built_in_lessons
from gdviz.text import languages
from gdviz.ui import application, speech, theme
from gdviz.ui.filing import waiting
from gdviz.ui.lessons.sitting import Sitting
from gdviz.ui.stage import DESCRIBE_AFTER_MS, Stage
from gdviz.ui.views import stamps
from gdviz.ui.views.plot import Plot
from gdviz.ui.window import ROOM_FOR_THE_PLOTS
from tests.support import FIVE_POINTS

FIVE = [list(point) for point in FIVE_POINTS]
TABS = ("14", "25", "36", "1D", "17", "18", "19", "1=", "1C")
# Names, keys and symbols, which no language changes.
UNIVERSAL = (
    "gdviz GIF LaTeX numpy Adam AdaGrad RMSProp Nesterov Rosenbrock Himmelblau English Ctrl Shift Del "
    "Delete Backspace Enter Tab "
    "Home End PgUp PgDown Left Right Space Insert temp min dJ OpenGL"
)


def choose_language(user, language):
    next(each for each in user.stage.commands.languages.actions() if each.data() == language).trigger()
    user.wait(1)


def visit_everything(user, each_time=lambda: None):
    for fold in (user.stage.side.method, user.stage.side.model):
        fold.heading.click()
    for keys in TABS:
        user.data_view.setFocus()
        user.key(*keys)
        each_time()


@pytest.mark.parametrize("language", ["zh_CN", "zh_TW"])
def test_no_english_is_left_in_a_chinese_window(open_window, monkeypatch, language):
    user, texts, draw = open_window(alpha=0.5, language=language), [], QPainter.drawText
    monkeypatch.setattr(QPainter, "drawText", lambda *given: (texts.append(given[-1]), draw(*given))[1])
    user.key("E", "G", "P", "Right")
    visit_everything(user, user.window.grab)
    user.data_view.setFocus()
    user.key("F1")
    texts += [each.text() for kind in (QLabel, QAbstractButton) for each in user.window.findChildren(kind)]
    texts += [action.text() for menu in user.window.findChildren(QMenu) for action in menu.actions()]
    texts += [action.toolTip() for action in user.stage.commands.findChildren(QAction)]
    texts += [box.itemText(n) for box in user.window.findChildren(QComboBox) for n in range(box.count())]
    texts += [
        text for each in user.window.findChildren(QWidget) for text in (each.toolTip(), each.accessibleName())
    ]
    assert len(set(texts)) > 300
    words = set(re.findall("[A-Za-z]{2,}", re.sub("<[^>]*>|&nbsp;", "", " ".join(texts))))
    assert words - set(UNIVERSAL.split()) == set()
    box = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
    assert box.buttons()[0].text().startswith("取消")


def test_a_change_of_language_loses_no_work_and_is_remembered(user, open_window):
    user.click(user.on_data(1, 3))
    user.go_to(9)
    user.wheel(user.on_data(2, 2), 2)
    user.key("2", "5", "S")
    frame, theta = user.data_view.canvas.frame, user.theta
    choose_language(user, "zh_TW")
    commands = user.stage.commands
    assert (user.step, user.theta, user.data_view.canvas.frame) == (9, theta, frame)
    assert all(
        action.isChecked() for action in (commands.views["slice"], commands.views["worked"], commands.squares)
    )
    assert (commands.undo.text(), user.window.isWindowModified()) == ("復原(&U) 新增點", True)
    user.key("Ctrl+Z")
    assert user.rows == FIVE
    assert "學習率 α" in [label.text() for label in open_window().window.findChildren(QLabel)]


def test_without_a_chinese_font_it_says_which_to_install(user, monkeypatch):
    monkeypatch.setattr(application, "has_chinese_font", lambda: False)
    choose_language(user, "zh_CN")
    assert ("fonts-noto-cjk" in user.stage.notice.text(), languages.current()) == (True, "en")


def test_presenter_mode_is_large_bare_and_steps_by_remote(user):
    def thickness():
        return len(user.pixels_of(theme.LIGHT.run, user.data_view)) / user.data_view.width()

    thin, small = thickness(), user.data_view.fontMetrics().height()
    user.key("F11")
    user.activate()
    assert (thickness() > 1.4 * thin, user.data_view.fontMetrics().height() > 1.3 * small) == (True, True)
    assert not any(each.isVisible() for each in (user.window.menuBar(), user.stage.side))
    assert user.stage.verdict_bar.isVisible()
    assert "&File" in [action.text() for action in user.stage.transport.menus.actions()]
    user.key("PgDown", "PgDown", "PgUp")
    user.type_into("presentedAlphaField", 0.01)
    assert (user.step, user.playback.run.alpha, user.window.isFullScreen()) == (1, 0.01, True)
    user.key("Escape")
    assert (user.step, user.stage.side.isVisible(), user.window.isFullScreen()) == (1, True, False)


def test_points_are_added_moved_and_removed_and_the_start_set_by_keyboard(user):
    user.key("Shift+Up", "Shift+Up", "Return")
    added = user.rows[5]
    user.key("Ctrl+Right", "Ctrl+Right")
    assert user.rows[5] == pytest.approx(
        [added[0] + 20 * user.data_view.canvas.per_pixel[0], added[1]], abs=0.03
    )
    user.key(".", ".", "Del")
    assert user.rows[:4] == [FIVE[0], *FIVE[2:]]
    while not user.cost_view.hasFocus():
        user.key("Tab")
    user.key("Shift+Left", "Return")
    centre = user.cost_view.canvas.value_at(user.cost_view.canvas.area.center() - QPoint(10, 0))
    assert user.document.experiment.start == pytest.approx(centre, abs=0.03)


def test_tab_reaches_every_control_and_each_has_a_name(user):
    def check():
        controls = [
            each
            for each in user.stage.findChildren(QWidget)
            if each.isVisible()
            and each.isEnabled()
            and not each.focusProxy()
            and (
                isinstance(each, QAbstractButton | QComboBox | Plot)
                or each.focusPolicy() & Qt.FocusPolicy.TabFocus
            )
        ]
        assert [
            each for each in controls if not (each.accessibleName() or getattr(each, "text", str)())
        ] == []
        reached = set()
        for _ in range(len(controls) + 5):
            user.key("Tab")
            reached.add(QApplication.focusWidget())
        assert [each for each in controls if each not in reached] == []

    visit_everything(user, check)


def tab_to(user, text):
    for _ in range(60):
        user.key("Tab")
        if getattr(QApplication.focusWidget(), "text", str)().strip() == text:
            return
    pytest.fail(f"Tab never reached {text}")


def test_enter_presses_whatever_has_the_focus(user):
    tab_to(user, "Slice")
    user.key("Return")
    assert user.workspace.cost.current == "slice"
    tab_to(user, "Errors")
    user.key("Return")
    assert user.stage.commands.errors.isChecked()
    tab_to(user, "Method")
    user.key("Return", "Tab", "Return")
    user.key("Down", "Return", into=QApplication.focusWidget())
    assert user.document.experiment.method.name == "sequential"


def test_tab_goes_through_one_card_after_another(user):
    user.key("2", "D")
    tab_to(user, "Open")
    stage, workspace, met = user.stage, user.workspace, []
    parts = [stage.transport, workspace.data, workspace.cost, workspace.pages, stage.side]
    while not (met and QApplication.focusWidget().property("text") == " Open"):
        met += [n for n, part in enumerate(parts) if part.isAncestorOf(QApplication.focusWidget())]
        user.key("Tab")
    assert met == sorted(met)
    assert set(met) == {0, 1, 2, 3, 4}


def test_tab_goes_on_from_a_field_that_was_left_by_enter(user):
    user.type_into("alphaField", 0.02)
    user.key("Tab")
    assert user.widget("alphaSlider").hasFocus()


def test_an_answer_can_be_typed_at_once(user):
    user.key("C", "0", ".", "3")
    assert (user.widget("checkAnswer").text(), user.workspace.cost.current) == ("0.3", "contours")
    user.key("Escape", "2")
    assert user.workspace.cost.current == "slice"


def test_the_answer_field_leaves_the_window_its_keys(user):
    user.click(user.on_data(1, 3))
    user.key("C", "Right", "Ctrl+Z")
    assert (len(user.rows), user.widget("checkAnswer").hasFocus()) == (5, True)
    user.key("1", "Space", "2", "Return", "Space")
    assert user.widget("checkAnswer").text() == "1 2"
    user.key("F11")
    user.activate()
    assert not user.widget("checkAnswer").hasFocus()


def test_letters_typed_into_the_points_change_nothing_else(user):
    user.type_into("alphaField", 0.02)
    before = user.document.experiment
    user.key("D", "Tab", "A", "B", "Return")
    assert user.document.experiment is before
    assert "“ab” is not a number" in user.stage.notice.text().lower()


def test_plots_describe_their_state(user):
    user.go_to(3)
    plots = user.data_view, user.cost_view, user.curve_view
    user.wait_until(lambda: "step 3" in plots[1].accessibleDescription())
    theta = f"({user.theta[0]:.3g}, {user.theta[1]:.3g})"
    wanted = (
        f"Points: 5, with x from 0.5 to 3.5, y from 1.6 to 3.4. The fit has the coefficients {theta}",
        theta,
        "at step 3",
    )
    assert all(words in plot.accessibleDescription() for words, plot in zip(wanted, plots, strict=True))


def test_runs_are_numbered_in_every_view(open_window, monkeypatch):
    user, texts, draw = open_window(), [], QPainter.drawText
    user.key("P")
    user.type_into("alphaField", 0.01)
    user.go_to(5)
    monkeypatch.setattr(QPainter, "drawText", lambda *given: (texts.append(given[-1]), draw(*given))[1])
    for view in (user.data_view, user.cost_view, user.page.table, user.page.findChild(Plot)):
        texts.clear()
        stamps._picture.cache_clear()
        view.grab()
        assert {"1", "2"} <= set(texts)


def test_the_shortcut_sheet_has_every_key(user):
    user.key("F1")
    listed = [label.text() for label in user.widget("shortcutSheet").findChildren(QLabel)]
    keys = [
        action.shortcut().toString().replace("Right", "→").replace("Left", "←")
        for action in user.stage.commands.findChildren(QAction)
        if action.shortcuts()
    ]
    assert len(set(keys)) == len(keys) > 40
    assert [key for key in keys if not any(key in text.split(", ") for text in listed)] == []


def test_play_goes_on_into_a_presentation(user):
    user.key("Space", "F11")
    user.wait_until(lambda: user.step > 1)
    assert user.playback.playing


@pytest.mark.parametrize(
    ("keys", "section"),
    [("4", "Method"), ("5 2", "Model"), ("6 3", ""), ("P", ""), ("= G E", ""), ("C", ""), ("D", "")],
)
def test_every_stop_of_tab_shows_that_it_has_the_focus(user, keys, section):
    user.key("Right", *keys.split())
    if section:
        user.click_button(section)
    stops = []
    while user.key("Tab") or QApplication.focusWidget() not in stops:
        stops.append(stop := QApplication.focusWidget())
        focused = user.picture(stop)
        stop.clearFocus()
        assert not np.array_equal(focused, user.picture(stop)), (stop, stop.property("look"))
        stop.setFocus(Qt.FocusReason.TabFocusReason)
    assert len(stops) > 20


def test_a_remotes_step_takes_the_rate_that_is_being_typed(user):
    user.click(user.place(user.widget("alphaField")))
    user.key("Ctrl+A", "0", ".", "3", "PgDown")
    assert (user.step, user.playback.run.alpha) == (1, 0.3)


SWITCHES = {
    "language": lambda user: choose_language(user, "zh_CN"),
    "presenting": lambda user: user.key("F11"),
    "lesson": lambda user: user.window.stage.lesson_chosen.emit(Sitting(built_in_lessons()[0], unwatched)),
}


@pytest.mark.parametrize("switch", SWITCHES)
@pytest.mark.parametrize("after", [0, 2, 4])
def test_a_new_stage_that_is_cancelled_leaves_the_window_as_it_was(user, cancelling, switch, after):
    user.click(user.on_data(3, 1))
    user.go_to(3)
    stage, font, parentless = user.stage, QApplication.font(), len(QApplication.topLevelWidgets())
    with cancelling(user, after):
        SWITCHES[switch](user)
    assert (user.window.findChildren(Stage), QApplication.font(), languages.current()) == (
        [stage],
        font,
        "en",
    )
    assert (stage.commands.present.isChecked(), stage.commands.languages.checkedAction().data()) == (
        False,
        "en",
    )
    assert len(QApplication.topLevelWidgets()) <= parentless
    user.key("Ctrl+Z", "Right")
    assert (user.rows, user.theta) == (FIVE, pytest.approx(user.textbook_theta(), rel=1e-4))
    SWITCHES[switch](user)
    assert user.stage is not stage


def test_a_lesson_stands_still_while_its_stage_is_replaced(user, monkeypatch):
    monkeypatch.setattr(waiting, "LISTEN_EVERY_SECONDS", 0)
    user.stage.lessons.open(built_in_lessons()[1])
    user.stage.director.predict(1)
    until = user.stage.sitting.scene.until
    user.playback.go_to(until + 20)
    user.stage.commands.present.trigger()
    user.wait_until(lambda: user.stage.sitting.explained)
    assert user.step == until


def test_a_fault_while_a_stage_is_built_leaves_the_work_and_its_history(user, qtbot, monkeypatch):
    user.click(user.on_data(3, 1))
    monkeypatch.setattr(Stage, "_connect", lambda _: 1 / 0)
    with qtbot.capture_exceptions() as faults:
        user.key("F11")
    user.wait(1)
    assert (len(faults), len(user.rows), theme.presenting()) == (1, 6, False)
    user.key("Ctrl+Z")
    assert user.rows == FIVE


def test_the_screen_is_painted_after_a_switch_that_began_before_the_last_paint(user, monkeypatch):
    painted, paint = [], Plot._paint_top
    monkeypatch.setattr(
        Plot, "_paint_top", lambda plot, painter: (painted.append(plot), paint(plot, painter))
    )
    monkeypatch.setattr(waiting, "LISTEN_EVERY_SECONDS", 0)
    user.key("F11")
    user.stage.notice.inform("Something")
    user.wait(50)
    user.stage.notice.hide()
    user.playback.forward()
    user.stage.commands.languages.actions()[0].trigger()
    user.wait_until(lambda: user.data_view in painted, seconds=3)


def test_a_presentation_takes_up_the_work_as_it_stands(user):
    user.key("=")
    user.type_into("predictField", 3.7)
    user.click_button("Model")
    user.key("6")
    user.click_button("Next line")
    user.choose_speed(100_000)
    user.key("Space")
    user.wait_until(lambda: not user.playback.playing)
    for _ in range(2):
        user.key("F11")
        user.activate()
    assert (len(user.page.rows), user.stage.side.model.heading.isChecked()) == (2, True)
    user.key("=")
    assert user.widget("predictField").text() == "3.7"
    user.click(user.on_data(1, 3))
    assert user.playback.chasing


def test_a_presentation_changes_and_names_its_landscape_and_method(user):
    user.key("F11")
    for menu, text in (("landscapes", "Hills"), ("methods", "Adam")):
        menu = getattr(user.stage.commands, menu)
        menu.popup(user.window.pos())
        menu.setActiveAction(next(each for each in menu.actions() if each.text() == text))
        user.key("Return", into=menu)
    assert user.workspace.cost.title.text() == "Cost J: Hills  ·  Adam"
    assert (user.playback.run.settings.name, user.data_view.isVisible()) == ("adam", False)


def test_a_presentation_needs_no_more_width_than_its_type_is_fitted_to(user, monkeypatch):
    monkeypatch.setattr(theme, "PRESENTED_TYPE", 1)
    user.key("F11")
    user.wait(20)
    assert 1 < user.window.minimumWidth() <= ROOM_FOR_THE_PLOTS.width()


def test_a_screen_reader_is_told_what_appears_away_from_the_focus(user, monkeypatch):
    heard = []
    monkeypatch.setattr(speech, "is_heard", lambda: True)
    monkeypatch.setattr(
        speech.QAccessible, "updateAccessibility", lambda event: heard.append(event.message())
    )
    user.wait(2 * DESCRIBE_AFTER_MS)
    user.key("Right")
    user.wait_until(lambda: heard)
    assert heard.pop() == f"Step 1, J = {user.widget('costReadout').text()}. {user.verdict}"
    user.key("Right")
    user.wait_until(lambda: heard)
    assert heard.pop() == f"Step 2, J = {user.widget('costReadout').text()}."
    user.type_into("alphaField", "abc")
    assert heard.pop() == user.stage.notice.text()
    reading = QAccessible.queryAccessibleInterface(user.widget("costReadout")).text(QAccessible.Text.Name)
    assert reading == user.widget("costReadout").text()
