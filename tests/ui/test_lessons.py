import re

import pytest
from PySide6.QtCore import QPoint, QSize
from PySide6.QtGui import QScreen
from PySide6.QtWidgets import QLabel, QPushButton

from gdviz.files.lessons import built_in_lessons, read_lesson
from gdviz.text import languages
from gdviz.text.expressions import PLACE
from gdviz.ui.views.legend import SWATCH
from tests.support import FIVE_POINTS

OWN = """
title = "<b>Mine</b>"
[[scenes]]
file = "work.gdviz"
experiment.runs = [{ alpha = 0.01 }]
say = "There are {m} points."
task = "Take a step."
until = 1
claims = ["alpha == 0.01"]
explain = "J fell by {before.cost - cost}."
"""


def words(user):
    return " ".join(
        label.text() for label in user.widget("lessonPanel").findChildren(QLabel) if label.isVisible()
    )


def looks(user, look):
    return [
        each
        for each in user.widget("lessonPanel").findChildren(QPushButton)
        if each.property("look") == look and each.isVisible()
    ]


def press(user, button):
    user.wait_until(lambda: button.isVisible())
    user.click(user.place(button))


def enter(user, number):
    menu = user.stage.commands.learn
    menu.popup(QPoint())
    user.choose_from_menu(menu, menu.actions()[number - 1].text())
    user.activate()
    return user.stage.sitting


def enter_presented(user, number):
    user.stage.lessons.open(built_in_lessons()[number - 1])
    user.activate()
    return user.stage.sitting


@pytest.mark.parametrize("language", languages.NAMES)
@pytest.mark.parametrize("number", range(1, len(built_in_lessons()) + 1))
def test_every_scene_can_be_done_is_not_done_already_and_bears_out_its_claims(open_window, language, number):
    user = open_window(language=language)
    sitting = enter(user, number)
    for scene in sitting.lesson.scenes:
        assert (sitting.scene, user.playback.secret) == (scene, scene.ask is not None)
        if scene.ask:
            press(user, looks(user, "choice")[scene.answer - 1])
        user.wait(20)
        assert (sitting.explained, user.stage.director.strayed) == (False, False)
        press(user, looks(user, "link")[0])
        user.wait_until(lambda: sitting.explained or user.stage.director.strayed)
        assert sitting.explained, f"the claims of scene {sitting.number + 1}: {scene.claims}"
        assert scene.until <= user.playback.end, "Play would stop short of it"
        user.wait(1)
        assert sitting.text(scene.explain) in words(user)
        assert not re.search(r"[{}]|(?<![a-z])\?", sitting.text(scene.explain) + sitting.text(scene.say))
        assert user.window.width() <= 1280
        press(user, user.widget("lessonNext"))


@pytest.mark.parametrize("path", built_in_lessons(), ids=lambda path: path.stem)
def test_each_text_is_in_every_language_with_the_same_numbers(path):
    lesson = read_lesson(path)
    for text in (lesson.title, *(each for scene in lesson.scenes for each in scene.all_words())):
        if not (isinstance(text, str) and text.isdecimal()):
            assert text.keys() == languages.NAMES.keys()
            assert len({frozenset(PLACE.findall(each)) for each in text.values()}) == 1


def test_the_verdict_waits_for_a_prediction_and_the_task_for_the_learner(user):
    sitting = enter(user, 3)
    assert "Predict first" in user.verdict
    press(user, looks(user, "choice")[1])
    assert "Ready" in user.verdict
    user.key("Right")
    user.wait_until(lambda: "In fact: Left" in words(user))
    assert (sitting.explained, user.step) == (True, 1)
    assert f"= {user.number('theta1Readout'):.5g}," in words(user)


def test_play_stops_at_the_step_that_the_task_names(user):
    sitting = enter(user, 7)
    press(user, looks(user, "choice")[0])
    user.choose_speed(5000)
    user.key("Space")
    user.wait_until(lambda: sitting.explained)
    assert (user.step, user.playback.playing) == (1000, False)


def test_nothing_is_explained_of_another_experiment(user):
    sitting = enter(user, 3)
    press(user, looks(user, "choice")[0])
    user.type_into("alphaField", 5)
    user.key("Right")
    user.wait_until(lambda: "no longer the experiment" in words(user))
    user.click_button("Reset")
    user.key("Right")
    user.wait_until(lambda: sitting.explained)


def test_leaving_restores_the_work_and_its_undo_and_progress_is_remembered(user, open_window):
    user.click(user.on_data(1, 3))
    user.go_to(7)
    user.key("2", "E")
    sitting = enter(user, 6)
    press(user, looks(user, "choice")[0])
    user.key("Right")
    user.wait_until(lambda: sitting.explained)
    press(user, user.widget("leaveLesson"))
    assert (
        user.step,
        len(user.rows),
        user.stage.commands.views["slice"].isChecked(),
        user.stage.commands.errors.isChecked(),
    ) == (7, 6, True, True)
    user.key("Ctrl+Z")
    assert user.rows == [list(point) for point in FIVE_POINTS]
    later = open_window()
    assert enter(later, 6).number == 1
    later.stage.commands.learn.aboutToShow.emit()
    assert later.stage.commands.learn.actions()[5].text().endswith("1/2")


def test_a_teachers_lesson_opens_beside_a_saved_experiment(user, naming):
    naming("work.gdviz")
    user.key("Ctrl+S")
    naming("mine.toml", OWN)
    user.stage.commands.open_lesson.trigger()
    user.wait_until(lambda: "<b>Mine</b>" in words(user) and "There are 5 points." in words(user))
    user.key("Right")
    user.wait_until(lambda: "J fell by 0.3" in words(user))


def test_a_scene_is_done_by_keys_alone_and_is_found_again_as_it_was_left(user):
    sitting = enter(user, 3)
    user.wait(1)
    user.key("Tab", "Tab", "Space")
    assert (sitting.prediction, user.playback.playing) == (2, False)
    user.key("Return", "Right")
    user.wait_until(lambda: sitting.explained)
    user.wait(1)
    shown = words(user)
    user.key("Return")
    assert (sitting.number, user.step) == (1, 0)
    user.click_button("Back", within=user.widget("lessonPanel"))
    user.wait_until(lambda: words(user) == shown)
    assert user.step == 1


def test_nothing_gives_the_answer_away(user):
    enter(user, 3)
    assert (user.widget("alphaSlider").limit, user.cost_plot.legend_rows()[-1].text[-1]) == (None, "?")
    press(user, looks(user, "choice")[0])
    assert user.widget("alphaSlider").limit == user.playback.run.alpha_max


def test_a_presented_lesson_has_the_controls_only_where_a_task_needs_them(user):
    user.key("F11")
    enter(user, 5)
    user.click_button("Next line")
    user.type_into("presentedAlphaField", 0.03)
    wide = user.data_view.width()
    assert (user.playback.run.alpha, user.stage.side.isVisible()) == (0.03, False)
    user.click_button("Skip")
    user.click_button("Skip")
    assert "Type another start" in user.stage.sitting.scene.task["en"]
    assert [user.widget(name).isVisible() for name in ("start0Field", "presentedAlphaField")] == [True, False]
    assert user.data_view.width() < wide
    user.key("F11")


def test_a_lesson_fits_an_old_projector(user, monkeypatch):
    monkeypatch.setattr(QScreen, "size", lambda _: QSize(1024, 768))
    enter(user, 4)
    user.wait(50)
    assert user.window.minimumSizeHint().width() <= 1024


def test_the_legend_stays_whole_in_the_narrowest_plot(user):
    user.key("F11")
    enter(user, 1)
    user.window.showNormal()
    user.window.resize(1100, 700)
    user.wait(50)
    (legend,) = user.data_view.marks.legends
    area, metrics = user.data_view.canvas.area, user.data_view.fontMetrics()
    assert metrics.horizontalAdvance("h(x) = 0.0000 + 0.0000 x") + SWATCH > area.width()
    assert legend.right() <= area.right() + 5


@pytest.mark.parametrize("path", built_in_lessons(), ids=lambda path: path.stem)
def test_a_remote_alone_gets_through_a_presented_lesson_and_goes_back(user, path):
    user.key("F11")
    user.activate()
    user.stage.lessons.open(path)
    user.wait(10)
    sitting, explained = user.stage.sitting, set()
    for _ in range(100):
        user.key("PgDown")
        user.wait_until(lambda: not user.playback.solving)
        user.wait(5)
        explained |= {sitting.number} if sitting.explained else set()
        if len(explained) == len(sitting.lesson.scenes):
            break
    assert len(explained) == len(sitting.lesson.scenes)
    for _ in range(100):
        if not (sitting.number or sitting.explained or sitting.prediction is not None or user.step):
            break
        user.key("PgUp")
        user.wait(5)
    assert (user.stage.sitting, sitting.number, sitting.explained, user.step) == (sitting, 0, False, 0)


def test_a_remote_plays_a_long_task_cuts_it_short_and_retraces_its_way(user):
    user.key("F11")
    sitting, states = enter_presented(user, 4), []
    for key in ("PgDown", "PgDown", "PgDown", "PgUp", "PgUp"):
        user.key(key)
        user.wait_until(lambda: not user.playback.solving)
        user.wait(5)
        states.append((sitting.must_predict, user.playback.playing, sitting.explained))
    task = False, False, False
    assert states == [task, (False, True, False), (False, False, True), task, (True, False, False)]


def test_a_presenter_begins_a_rehearsed_lesson_at_its_beginning(user):
    user.key("F11")
    sitting = enter_presented(user, 4)
    while not sitting.explained:
        user.key("PgDown")
        user.wait(5)
    assert enter_presented(user, 4).number == 0
    user.key("F11")
    assert enter(user, 4).number == 1


def test_a_remote_that_has_run_into_the_next_lesson_goes_back_and_no_further(user):
    user.key("F11")
    first = enter_presented(user, 4)
    user.key("PgUp")
    assert user.stage.sitting is first
    while user.stage.sitting is first:
        user.key("PgDown")
        user.wait(5)
    user.activate()
    user.key("PgUp")
    user.activate()
    sitting = user.stage.sitting
    user.wait_until(lambda: sitting.explained)
    assert (sitting.path, sitting.number) == (first.path, 3)
    while sitting.number == 3:
        user.key("PgUp")
    user.wait_until(lambda: sitting.explained)
    assert (sitting.number, user.step) == (2, 6)
    user.key("PgUp")
    assert (sitting.explained, user.step) == (False, 5)


def test_closing_asks_about_the_work_behind_a_lesson_and_cancel_returns_to_the_scene(user):
    user.click(user.on_data(1, 3))
    enter(user, 4)
    press(user, user.widget("lessonNext"))
    user.in_dialog(user.window.close, lambda dialog: dialog.click_button("Cancel"))
    assert (user.stage.sitting.number, user.widget("lessonPanel").isVisible()) == (1, True)
    press(user, user.widget("leaveLesson"))
    assert user.number("countReadout") == 6


def test_a_task_that_is_met_by_another_method_or_model_is_not_explained(user):
    sitting = enter(user, 4)
    user.stage.director.go_to(3)
    user.stage.director.predict(2)
    user.click_button("Method")
    user.type_into("boostField", 10)
    user.wait_until(lambda: user.stage.director.strayed)
    assert not sitting.explained


def test_an_explanation_says_when_the_run_has_changed_since(user):
    sitting = enter(user, 10)
    user.stage.director.predict(1)
    user.stage.director.solve()
    user.wait_until(lambda: sitting.explained)
    assert "latest changes" not in words(user)
    user.click_button("Try annealing")
    user.wait_until(lambda: "latest changes" in words(user))
    user.key("Ctrl+Z")
    user.wait_until(lambda: "latest changes" not in words(user))


def test_a_run_that_can_no_longer_reach_the_tasks_step_is_told_so(user):
    enter(user, 7)
    user.stage.director.predict(1)
    user.key("Z", "End")
    user.wait_until(lambda: "Press Reset" in words(user))


UNFINISHABLE = """
title = "Mine"
[[scenes]]
sample = "first-points"
say = "One."
task = "Press Play."
done = "converged"
explain = "It has arrived."
[[scenes]]
sample = "first-points"
say = "Two."
task = "Scale it."
done = "scaled"
explain = "Never."
[[scenes]]
sample = "first-points"
say = "Three."
task = "Take a step."
until = 1
claims = ["cost > before.cost"]
explain = "Never."
[[scenes]]
say = "Four."
explain = "The end."
"""


def test_no_scene_traps_the_remote(user, tmp_path):
    (path := tmp_path / "mine.toml").write_text(UNFINISHABLE)
    user.key("F11")
    user.stage.lessons.open(path)
    user.activate()
    seen = []
    while user.stage.sitting.number < 3 and len(seen) < 10:
        user.key("PgDown")
        user.wait(30)
        seen.append(words(user))
    assert user.stage.sitting.number == 3
    assert any("It has arrived." in each for each in seen)
    assert any("“cost > before.cost” does not hold" in each for each in seen)
    assert not any("Press Reset" in each or "Never." in each for each in seen)


def test_a_learner_who_plays_in_place_of_the_task_is_not_told_that_the_lesson_is_wrong(user):
    sitting = enter(user, 2)
    user.stage.director.go_to(1)
    if sitting.must_predict:
        user.stage.director.predict(1)
    user.key("End")
    user.wait_until(lambda: "Press Reset" in words(user))


@pytest.mark.parametrize(
    "stray",
    [
        lambda user: user.type_into("alphaField", 0.32),
        lambda user: user.type_into("start0Field", -60),
        lambda user: user.key("Shift+P"),
    ],
)
def test_a_run_with_another_rate_start_or_rival_is_not_explained(user, stray):
    sitting = enter(user, 11)
    user.stage.director.predict(1)
    stray(user)
    user.wait_until(lambda: "Press Reset" in words(user))
    user.go_to(600)
    user.wait(30)
    assert not sitting.explained


def test_a_scene_rests_on_the_pins_that_come_with_its_file(user, naming):
    user.key("P")
    naming("work.gdviz")
    user.key("Ctrl+S")
    naming("mine.toml", OWN.replace("experiment.runs = [{ alpha = 0.01 }]", "").replace("== 0.01", "> 0"))
    user.stage.commands.open_lesson.trigger()
    user.wait_until(lambda: "There are 5 points." in words(user))
    user.activate()
    user.key("Shift+P")
    user.wait_until(lambda: "Press Reset" in words(user))


def test_a_learner_may_pin_a_run_to_compare_and_switch_auto_off(user):
    sitting = enter(user, 7)
    user.stage.director.predict(1)
    user.click_button("Auto")
    user.key("P")
    user.go_to(1000)
    user.wait_until(lambda: sitting.explained)


def test_a_task_about_the_start_is_met_after_a_stray_step_and_told_in_b_and_w(user):
    sitting = enter(user, 1)
    user.click_button("Skip")
    user.stage.director.predict(1)
    user.key("Right", "N")
    user.wait_until(lambda: "type a b of 30" in words(user))
    user.type_into("start0Field", 35)
    user.wait_until(lambda: sitting.explained)
    assert (user.step, "θ" in words(user)) == (0, False)


def test_an_unfinished_scene_is_found_again_as_it_was_left(user):
    sitting = enter(user, 9)
    user.stage.director.go_to(2)
    user.stage.director.predict(1)
    user.click(user.on_data(1.3, 3))
    for text in ("Back", "Skip"):
        user.click_button(text, user.widget("lessonPanel"))
    assert (user.number("countReadout"), sitting.prediction, sitting.explained) == (9, 1, False)


def test_no_cure_leads_out_of_a_task(user):
    sitting = enter(user, 10)
    user.stage.director.go_to(3)
    user.stage.director.predict(1)
    assert user.playback.verdict.cure is not None
    assert not user.widget("cureButton").isVisible()
    user.click_button("Show me")
    user.wait_until(lambda: sitting.explained and user.widget("cureButton").isVisible())
