import numpy as np
import pytest
from PySide6.QtGui import QTextDocumentFragment
from PySide6.QtWidgets import QApplication

from gdviz.files.lessons import built_in_lessons
from gdviz.ui import theme
from tests.core.test_diagnosis import student
from tests.support import FIVE_POINTS


def report(user):
    return QTextDocumentFragment.fromHtml(user.widget("checkReport").text()).toPlainText()


def check(user, made):
    theta = student(FIVE_POINTS, (1, -1), 0.02, 12, made)
    user.key("C")
    for name, value in (("checkAlpha", 0.02), ("checkStart", "[1. -1.]"), ("checkSteps", 12)):
        user.type_into(name, value)
    QApplication.clipboard().setText(str(np.array(theta)[:, None]))
    user.key("Ctrl+V", "Return")
    return theta


def test_a_mistake_is_named_and_its_path_drawn_until_something_changes(user):
    theta = check(user, {"gradient-doubled"})
    assert ("No ½ in J" in report(user), user.step) == (True, 12)
    assert user.theta == pytest.approx(user.textbook_theta(), rel=1e-4)
    assert user.shows(theme.LIGHT.pins[0], user.on_cost(*theta), reach=1)
    user.click(user.on_data(1, 3))
    assert "No ½ in J" not in report(user)
    user.key("0")
    assert not user.playback.racing


def test_right_code_pins_nothing_and_a_bad_answer_is_explained(user):
    check(user, ())
    assert (report(user).startswith("Your code is right"), user.playback.racing) == (True, False)
    user.type_into("checkAnswer", "1 2 3")
    assert "the answer has 3" in report(user)


def test_a_trace_is_pinned_step_for_step_and_saved(user, naming, open_window):
    thetas = [student(FIVE_POINTS, (0, 0), 0.2, steps, {"sequential-update"}) for steps in range(1, 400, 1)]
    naming("trace.csv", "".join(f"{a!r},{b!r}\n" for a, b in thetas))
    user.key("C")
    user.type_into("checkAlpha", 0.2)
    user.click_button("Load a trace…")
    assert all(words in report(user) for words in ("leaves the right path at step 1,", "One after the other"))
    assert [lane.step for lane in user.playback.lanes] == [399, 399]
    user.click_button("Go to step 1")
    assert user.playback.lanes[1].verdict.theta.tolist() == thetas[0]
    for keys in ("27", "35", "18"):
        user.key(*keys, "Right")
        user.window.repaint()
    path = naming("work.gdviz")
    user.key("Ctrl+S")
    other = open_window()
    other.stage.filing.opening.open(path)
    assert other.playback.lanes[1].verdict.theta.tolist() == thetas[3]


def test_the_steps_are_those_on_screen_unless_others_are_typed(user):
    user.go_to(150)
    theta = user.textbook_theta()
    user.key("C")
    user.type_into("checkAnswer", "not numbers")
    assert user.step == 150
    user.widget("checkSteps").clear()
    user.type_into("checkAnswer", "[{:.8f} {:.8f}]".format(*theta))
    assert "Your code is right" in report(user)


def test_steps_that_were_not_typed_follow_the_window_after_a_check(open_window):
    user = open_window(alpha=0.02, step=7)
    user.key("C")
    for step in (7, 30):
        user.go_to(step)
        user.type_into("checkAnswer", "{:.7f} {:.7f}".format(*user.textbook_theta()))
        assert ("Your code is right" in report(user), user.step) == (True, step)


def test_a_check_is_still_there_after_a_lesson(user):
    check(user, {"gradient-doubled"})
    typed = user.widget("checkAnswer").text()
    user.stage.lessons.open(built_in_lessons()[0])
    user.widget("leaveLesson").click()
    assert ("No ½ in J" in report(user), user.widget("checkAnswer").text()) == (True, typed)


def test_a_scaled_answer_is_followed_with_the_students_own_rate(user):
    theta = check(user, {"scaled-features"})
    user.click_button("Scale, and check again")
    assert (report(user).startswith("Your code is right"), user.alpha, user.step) == (True, 0.02, 12)
    assert user.theta == pytest.approx(theta, rel=1e-4)


def test_check_takes_a_loaded_trace_again_and_no_older_answer(user, naming):
    check(user, ())
    thetas = [student(FIVE_POINTS, (1, -1), 0.03, steps, {"sequential-update"}) for steps in range(1, 9)]
    naming("trace.csv", "".join(f"{a!r},{b!r}\n" for a, b in thetas))
    user.click_button("Load a trace…")
    assert "No known mistake" in report(user)
    user.type_into("checkAlpha", 0.03)
    user.click_button("Check")
    assert "One after the other" in report(user)


def test_a_report_keeps_its_steps_and_its_offer_through_a_step_a_notation_and_a_presentation(open_window):
    user = open_window(alpha=0.02, step=12)
    user.key("C")
    user.type_into("checkAnswer", str(student(FIVE_POINTS, (0, 0), 0.02, 12, {"scaled-features"})))
    user.key("Escape", "Right", "N", "4")
    for _ in range(2):
        user.key("F11")
        user.activate()
    user.key("C")
    assert ("In scaled units" in report(user), user.widget("checkSteps").text()) == (True, "12")
    user.click_button("Scale, and check again")
    assert report(user).startswith("Your code is right")


def test_a_report_does_not_stand_beside_the_path_of_an_earlier_answer(user):
    check(user, {"gradient-doubled"})
    user.type_into("checkAnswer", str(student(FIVE_POINTS, (1, -1), 0.02, 12, ())))
    user.key("Escape", "Ctrl+Z")
    assert (user.playback.racing, "Your code is right" in report(user)) == (True, False)
