"""Each gesture works the window through real events, and returns how long each took to be painted."""

import time

from PySide6.QtCore import QPoint

from tests.benchmarks.bench import spans_ms


def wiggle(place, towards=-1):
    return [place + QPoint(towards * (n % 7 + 3), 4 * (n % 5)) for n in range(12)]


def drag(user, first, places):
    user.press(first)
    spans = spans_ms(user, user.hover, places)
    user.release(places[-1])
    return spans


def edit(user, place, towards=-1):
    before, spans = user.document.experiment, drag(user, place, wiggle(place, towards))
    if user.document.experiment is not before:
        user.key("Ctrl+Z")
    return spans


def drag_a_point(user):
    view = user.data_view
    return edit(user, user.place(view, view.canvas.spot(view.points.place(0)).toPoint()))


def drag_alpha(user):
    slider = user.widget("alphaSlider")
    # A tiny α holds the handle at the left end, where only a move to the right changes anything.
    return edit(user, user.on_slider(slider, slider.share), towards=3 if slider.share == 0 else -3)


def undo(user):
    user.type_into("start1Field", 0.125)
    if user.data_view.isVisible():
        user.click(user.place(user.data_view, QPoint(130, 90)))
    user.cost_plot.setFocus()
    spans = spans_ms(user, user.key, ["Ctrl+Z", "Ctrl+Y"] * 3)
    while user.document.history.canUndo():
        user.key("Ctrl+Z")
    return spans


def look_around(user):
    """The slower of the two upper plots, under a moving mouse and its wheel."""
    found = []
    for place in (
        user.place(view) for view in (user.workspace.data.view, user.cost_plot) if view.isVisible()
    ):
        found.append(spans_ms(user, user.hover, wiggle(place)))
        found.append(spans_ms(user, lambda notches, place=place: user.wheel(place, notches), [1, -1] * 3))
    return max(found, key=lambda spans: sorted(spans)[len(spans) // 2])


def scrub(user):
    places = [user.on_slider(user.widget("timeline"), share / 12) for share in range(13)]
    return drag(user, places[0], places[1:])


def play(user):
    user.choose_speed(100_000)
    user.key("Home")
    spans, deadline = spans_ms(user, user.key, ["Space"]), time.perf_counter() + 0.25
    while user.playback.playing and time.perf_counter() < deadline:
        spans += [span for span in spans_ms(user, lambda _: None, [None]) if span > 0.3]
    user.key("Home")
    return spans


GESTURES = {
    "step": lambda user: spans_ms(user, user.key, ["Left", "Right"] * 6),
    "drag a point": drag_a_point,
    "drag α": drag_alpha,
    "drag in the cost": lambda user: edit(user, user.place(user.cost_plot) + QPoint(-60, 40)),
    "Undo": undo,
    "hover, zoom": look_around,
    "scrub": scrub,
    "Play": play,
}
