import re
import sys

import pytest
from PySide6.QtCore import QEvent, QPoint, QSize
from PySide6.QtGui import QAction, QPainter, QScreen
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QWidget

from gdviz.cli import main
from gdviz.ui import launch, theme
from gdviz.ui.panels.formula import Formula
from gdviz.ui.window import Window
from tests.support import SHARED, needs_shared
from tests.ui.driver import Driver


@pytest.fixture
def from_command_line(open_window, qapp, qtbot, monkeypatch):
    def from_command_line(*arguments):
        windows = []
        monkeypatch.setattr(launch, "_start_qt", lambda: qapp)
        monkeypatch.setattr(sys, "excepthook", sys.excepthook)
        monkeypatch.setattr(launch.signal, "signal", lambda *_: None)
        monkeypatch.setattr(QApplication, "exec", lambda _: windows.extend(qapp.topLevelWidgets()))
        main(list(map(str, arguments)))
        (window,) = (each for each in windows if isinstance(each, Window) and each.isVisible())
        qtbot.addWidget(window, before_close_func=Window.close_unasked)
        return Driver(window)

    return from_command_line


def test_the_first_screen_is_a_dozen_points_at_step_0(from_command_line):
    user = from_command_line()
    assert (user.number("countReadout"), user.step, user.data_view.hint_showing) == (12, 0, True)
    user.key("Space")
    assert not user.data_view.hint_showing


@pytest.mark.parametrize(
    ("screen", "maximised"), [((1280, 720), True), ((1366, 728), True), ((1920, 1040), False)]
)
def test_the_first_window_fits_the_screen_with_its_title_bar(open_window, monkeypatch, screen, maximised):
    monkeypatch.setattr(QScreen, "availableSize", lambda _: QSize(*screen))
    window = open_window().window
    assert (window.isMaximized(), window.normalGeometry().height() + 30 < screen[1]) == (maximised, True)


def test_options_set_the_windows_state(from_command_line):
    user = from_command_line("--alpha", 0.05, "--start=1,-1", "--steps", 30)
    assert (user.alpha, user.step) == (0.05, 30)
    assert user.theta == pytest.approx(user.textbook_theta((1, -1)), rel=1e-4)


@needs_shared
def test_the_first_exercise_of_ngs_course(from_command_line):
    user = from_command_line(SHARED / "data" / "course" / "ex1data1.txt", "--alpha", 0.01)
    user.choose_speed(2000)
    user.key("Space")
    user.wait_until(lambda: user.step > 1000)
    user.go_to(1500)
    assert [user.widget(f"theta{j}Readout").text() for j in (0, 1)] == ["−3.6303", "1.1664"]
    assert "not yet the minimum" in user.verdict


def test_the_theme_and_the_size_are_remembered(open_window):
    user = open_window()
    corner = user.place(user.data_view, QPoint(1, 1))
    assert user.shows(theme.LIGHT.card, corner)
    user.key("Ctrl+D")
    assert user.shows(theme.DARK.card, corner)
    user.window.resize(user.window.minimumSizeHint() + QSize(0, 20))
    size = user.window.size()
    user.window.close()
    theme.apply(theme.LIGHT)
    user = open_window()
    assert user.window.height() == size.height()
    assert user.shows(theme.DARK.card, corner)


def test_nothing_moves_while_the_numbers_change(open_window):
    user = open_window(alpha=3)
    widgets = [w for w in user.window.findChildren(QWidget) if w.isVisible() and w.objectName()]
    before = [(user.place(widget), widget.size()) for widget in widgets]
    for step in (1, 4, 200):
        user.go_to(step)
        assert [(user.place(widget), widget.size()) for widget in widgets] == before
        for label in user.window.findChildren(QLabel):
            if label.objectName().endswith("Readout"):
                assert label.fontMetrics().horizontalAdvance(label.text()) <= label.width()


def texts_of(window):
    texts = [each.text() for kind in (QLabel, QAbstractButton, QAction) for each in window.findChildren(kind)]
    return texts + [
        text for each in window.findChildren(QWidget) for text in (each.toolTip(), each.accessibleName())
    ]


def test_the_notation_changes_everywhere_at_once_and_is_remembered(open_window, monkeypatch):
    user, painted = open_window(), []
    draw = QPainter.drawText
    monkeypatch.setattr(QPainter, "drawText", lambda *given: (painted.append(given[-1]), draw(*given))[1])

    def words():
        painted.clear()
        for keys in ("15", "26", "34"):
            user.key(*keys)
            user.hover(user.place(user.cost_plot))
            user.window.grab()
        painted.extend(
            each.latex for each in user.window.findChildren(Formula) if each.isVisibleTo(each.parent())
        )
        return " ".join([*painted, *texts_of(user.window)])

    user.key("G", "End", "6")
    user.click_button("All")
    user.wait_for_formulas()
    user.wait(10)
    assert "θ₀" in words()
    user.click_button("b, w")
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    words()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    assert not re.search("θ|theta", shown := words())
    assert all(part in shown for part in ("∂J/∂w", "temp_b", "Δb"))
    assert "θ" not in " ".join(texts_of(open_window().window))


def test_every_page_fits_a_small_projector(user):
    for keys in ("15", "26", "34"):
        user.key(*keys)
        assert user.window.minimumSizeHint().boundedTo(QSize(1024, 700)) == user.window.minimumSizeHint()
    assert user.window.width() <= 1280
