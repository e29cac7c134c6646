"""What the pictures of J over θ share: how they frame themselves, and that a click sets the start."""

from typing import Self

import numpy as np
from PySide6.QtCore import QEasingCurve, QPointF, Qt, QVariantAnimation
from PySide6.QtGui import QMouseEvent, QPainter

from gdviz.core.arrays import Array, Flags
from gdviz.core.frames import BLANK_COST_FRAME, Frame
from gdviz.core.planes import best_known
from gdviz.core.rounding import to_significant
from gdviz.text import descriptions, notation, numbers
from gdviz.text.edits import Edit
from gdviz.text.symbols import OF_PARAMETERS
from gdviz.text.translation import translate
from gdviz.ui import theme
from gdviz.ui.document import Change
from gdviz.ui.scene import Scene
from gdviz.ui.views import glyphs, lettering
from gdviz.ui.views.plot import Plot

EASE_MS = 400
TOO_WIDE = 3  # times the frame that is needed


def _spelled(part: float) -> str:
    """A value under the mouse is a round one. One that is held at the run's reads as in the readouts."""
    return numbers.brief(part, 8) if to_significant(part, 13) == part else numbers.reading(part)


class ThetaPlot(Plot):
    names_columns = True  # in the titles of its axes

    def __init__(self, scene: Scene) -> None:
        super().__init__(scene, BLANK_COST_FRAME)
        self._user_framed = False
        self._framed_for: object = None
        self._widened_from: object = None  # the start that the frame last had to move for
        self._ease_ends = (self.canvas.frame, self.canvas.frame)
        self._ease = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=EASE_MS)
        self._ease.setEasingCurve(QEasingCurve.Type.InOutCubic)
        self._ease.valueChanged.connect(self._ease_to)
        self.links.add(self._follow, scene.document.changed)
        self.links.add(self._ease.stop, scene.document.gesture_began)
        self.links.add(self._keep_in_frame, scene.document.gesture_ended)

    @property
    def start(self) -> Array:
        return np.array(self.document.experiment.start)

    def title_of(self, index: int) -> str:
        experiment = self.playback.run.experiment
        j = experiment.parameters[index]
        column = notation.column_of(j, experiment) * self.names_columns
        name = f"{notation.name(j, experiment.parameters)} {column}".rstrip()
        return translate("CostView", "{name} (scaled)").format(name=name) if experiment.model.scale else name

    # What a view fills in.

    def own_frame(self) -> Frame:
        raise NotImplementedError

    def in_view(self, thetas: Array) -> Flags:
        raise NotImplementedError

    def theta_at(self, spot: QPointF, probing: bool) -> Array:
        """Parameters with no axis are as in the picture when `probing`, and otherwise as in the start."""
        raise NotImplementedError

    def well_framed(self) -> bool:
        return bool(self.in_view(np.array([self.start, best_known(self.playback.run)])).all())

    def too_wide(self) -> bool:
        """Two close points throw the minimum far away, and a third brings it back."""
        return bool((self.asked_frame.size > TOO_WIDE * self.own_frame().size).any())

    @property
    def subject(self) -> object:
        """When this changes, the old frame means nothing."""
        return self.document.generation, self.options.axes(len(self.start))

    # Framing.

    def fit(self) -> None:
        self._ease.stop()
        self._user_framed, self._framed_for = False, self.subject
        self.set_frame(self.own_frame())

    def catch_up(self) -> None:
        self.playback.in_view = self.in_view
        if self._framed_for != self.subject or not (self._user_framed or self.well_framed()):
            self.fit()

    def follow_options(self) -> None:
        if self._framed_for != self.subject:
            self.fit()
        else:
            super().follow_options()

    def set_frame(self, frame: Frame) -> None:
        super().set_frame(frame)
        # Another θ now lies under the resting mouse.
        if self.pointer is not None:
            self.point_at(self.pointer)

    def fall_asleep(self) -> None:
        self._ease.stop()

    def moved_by_user(self, frame: Frame) -> None:
        self._ease.stop()
        self._user_framed = True
        self.set_frame(frame)

    def take_after(self, other: Self) -> None:
        super().take_after(other)
        self._user_framed = other._user_framed
        self.set_frame(self.asked_frame)

    def description(self) -> str:
        return descriptions.of_cost(self.playback.lane)

    def place_in_words(self, spot: QPointF) -> str:
        return self.probe_text()

    def _follow(self, change: Change) -> None:
        # A scale of J may lie outside the part that `refresh` repaints.
        self.viewport().update(self.canvas.area.toRect().adjusted(0, -6, self.right_margin, theme.lines(1)))
        if self._framed_for != self.subject:
            self.fit()
        elif change.recalled:
            self._keep_in_frame()

    def _keep_in_frame(self) -> None:
        start = self.document.experiment.start
        if not self._user_framed and (
            not self.well_framed() or (start == self._widened_from and self.too_wide())
        ):
            self._widened_from = start
            self._ease.stop()
            self._ease_ends = self.asked_frame, self.own_frame()
            self._ease.start()

    def _ease_to(self, share: float) -> None:
        self.set_frame(self._ease_ends[0].towards(self._ease_ends[1], share))

    # Gestures.

    def pressed(self, event: QMouseEvent) -> bool:
        if (
            event.button() != Qt.MouseButton.LeftButton
            or event.modifiers() & Qt.KeyboardModifier.ControlModifier
        ):
            return False
        self.gesture = self.document.begin(Edit.SET_START)
        self.point_at(None)
        self.dragged(event.position())
        return True

    def dragged(self, spot: QPointF) -> None:
        if self.gesture is not None and self.gesture.live:
            self.gesture.update(self.document.experiment.with_start(*self.theta_at(spot, probing=False)))

    def hovered(self) -> None:
        self.viewport().setCursor(Qt.CursorShape.CrossCursor)
        self.spotlight.on_theta(self._probe())

    def _probe(self) -> Array | None:
        return None if self.pointer is None else self.theta_at(self.pointer, probing=True)

    def probe_text(self) -> str:
        if (theta := self._probe()) is None:
            return ""
        run = self.playback.run
        values = numbers.vector(map(_spelled, theta.tolist()))
        text = f"{notation.whole(run.experiment.parameters)} = {values}"
        if len(theta) > 2:
            names, axes = notation.names(run.experiment.parameters), self.options.axes(len(theta))
            text = ", ".join(f"{names[axis]} = {_spelled(float(theta[axis]))}" for axis in axes)
        if run.experiment.has_cost:
            text += f"\nJ = {numbers.reading(float(run.objective.value(theta)))}"
        return text

    # Painting.

    def paint_probe(self, painter: QPainter) -> None:
        if self.pointer is not None:
            flip = 1 if self.pointer.y() < self.canvas.area.top() + 70 else -1
            anchor = self.pointer + QPointF(0, 18 * flip)
            lettering.chip(painter, self.probe_text(), anchor, (0, flip), self.canvas.area)

    def paint_current(self, painter: QPainter, spot: QPointF) -> None:
        if self.spotlight.symbol in OF_PARAMETERS:
            glyphs.halo(painter, spot, 16)
        self.paint_run(painter, spot, self.playback.lane, 6)

    def paint_out_of_view(self, painter: QPainter, near: QPointF) -> None:
        text = translate("CostView", "{theta} is out of view")
        text = text.format(theta=notation.whole(self.playback.run.experiment.parameters))
        lettering.chip(painter, text, near, (0, 0), self.canvas.area.adjusted(14, 14, -14, -14))

    def paint_start(self, painter: QPainter, spot: QPointF) -> None:
        glyphs.disc(painter, spot, 4.5, theme.current().card, theme.current().run, 2.5)
