"""The points and the line through them."""

from typing import Self

import numpy as np
from PySide6.QtCore import QLineF, QMarginsF, QPointF, QRect, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter
from PySide6.QtWidgets import QApplication, QTableView

from gdviz.core.arrays import Indices
from gdviz.core.dataset import Dataset
from gdviz.core.density import points_in
from gdviz.core.frames import BLANK_DATA_FRAME, Frame, data_frame
from gdviz.core.handles import Handle, handles
from gdviz.core.points import Points
from gdviz.text import descriptions, numbers
from gdviz.text.edits import Edit
from gdviz.text.translation import translate
from gdviz.ui import theme
from gdviz.ui.document import Change
from gdviz.ui.latest import Latest
from gdviz.ui.scene import Scene
from gdviz.ui.views import data_hints, glyphs, lettering
from gdviz.ui.views.data_gestures import Drag, MoveLine, MovePoint, Spray
from gdviz.ui.views.fit_marks import FitMarks
from gdviz.ui.views.plot import Plot
from gdviz.ui.views.scatter import MOST_DOTS, Scatter, dot_radius, paint_dots

GRAB_PIXELS = 10
MOST_LIT = 300
MOST_DODGED = 40  # among more points, a handle may lie on one


class DataView(Plot):
    target_changed = Signal(bool)  # whether there is a point for Delete to remove

    def __init__(self, scene: Scene) -> None:
        super().__init__(scene, BLANK_DATA_FRAME)
        self.setObjectName("dataView")
        self.setAccessibleName(translate("DataView", "Data plot"))
        self.hint_showing = not (
            scene.playback.step or scene.document.history.count() or scene.document.source.path
        )
        self.marks = FitMarks(scene)
        self._scene, self._scatter = scene, Scatter()
        self._under_pointer: int | None = None
        self._visited: int | None = None
        self._drag: Drag | None = None
        self._over_handle = False
        self._feature = 0
        self._near_points = Latest[list[Frame]]()
        self._points = Latest[Points]()
        self._counts = self.data.m, self.points.held_out.m
        self.fit()
        scene.document.changed.connect(self._follow)
        scene.playback.changed.connect(self._drop_hint_once_moving)
        scene.spotlight.selected.connect(self._follow_selection)
        scene.spotlight.typed.connect(self._show_all_points)

    @property
    def points(self) -> Points:
        experiment, feature = self.document.experiment, self._feature
        return self._points.of((experiment, feature), lambda: Points(experiment, feature))

    @property
    def data(self) -> Dataset:
        return self.points.shown

    def place_in_words(self, spot: QPointF) -> str:
        return numbers.vector(map(numbers.exact, self.canvas.round_value_at(spot).tolist()))

    def description(self) -> str:
        return descriptions.of_data(self.playback.lane)

    def show_feature(self, feature: int) -> None:
        self._feature = feature
        self.fit()

    def take_after(self, other: Self) -> None:
        self.show_feature(other._feature)
        super().take_after(other)

    def handles(self) -> list[Handle]:
        """Only a straight line in one x can be held."""
        run = self.playback.run
        if not run.experiment.data.m or run.experiment.parameters[-1] > 1:
            return []
        line = run.design.coefficients(self.playback.theta_drawn())
        clear = QMarginsF(*[(glyphs.HANDLE_RADIUS + 2) * theme.ink_scale()] * 4)
        covered = [self.canvas.frame_of(box + clear) for box in self.marks.legends]
        dodged = self._near_points.of((self.data, self.canvas), self._boxes_round_points)
        return handles(line, self.canvas.frame, run.experiment.model.intercept, covered, dodged)

    def _boxes_round_points(self) -> list[Frame]:
        if self.data.m > MOST_DODGED:
            return []
        reach = (glyphs.HANDLE_RADIUS + 6) * theme.ink_scale() * self.canvas.per_pixel
        rows = self.data.rows()
        return [Frame(*box) for box in np.hstack([rows - reach, rows + reach]).tolist()]

    def fit(self) -> None:
        self._stretched = False
        self.set_frame(data_frame(self.data, self.points.held_out))

    def moved_by_user(self, frame: Frame) -> None:
        self._stretched = False
        super().moved_by_user(frame)

    def _show_all_points(self) -> None:
        sets = (data for data in (self.data, self.points.held_out) if data.m)
        outside = not all(self.canvas.frame.holds(np.array(data.bounds())).all() for data in sets)
        # A typo stretches the frame, and its correction brings it back.
        needed = data_frame(self.data, self.points.held_out).size
        if outside or (self._stretched and (2 * needed < self.canvas.frame.size).any()):
            self.fit()
            self._stretched = True

    def landmark(self, onwards: int) -> QPointF | None:
        """The points in their order, then those held out, then the line's handles."""
        seen, held, grips = self.data.m, self.points.held_out.m, self.handles()
        for _ in range(min(count := seen + held + len(grips), MOST_LIT)):
            at = self._visited = (
                (-(onwards > 0) if self._visited is None else self._visited) + onwards
            ) % count
            place = (
                grips[at - seen - held].place
                if at >= seen + held
                else self.points.place(at if at < seen else ~(at - seen))
            )
            if (spot := self.canvas.spot(place)) is not None:
                return spot
        return None

    def fall_asleep(self) -> None:
        self._forget_targets()

    def remove_target(self) -> None:
        if len(targets := self._targets):
            self.document.edit(Edit.REMOVE_POINT, self.points.removed(targets))

    def hold_out_target(self) -> None:
        if len(targets := self._targets):
            self.document.edit(Edit.HOLD_OUT, self.points.switched(targets))

    @property
    def _targets(self) -> Indices:
        """While the user is in the table, the mouse may rest over any point."""
        in_the_table = len(self.spotlight.selection) and isinstance(QApplication.focusWidget(), QTableView)
        if self._under_pointer is None or in_the_table:
            return self.spotlight.selection
        return np.array([self._under_pointer])

    def _follow_selection(self) -> None:
        self.target_changed.emit(len(self._targets) > 0)
        self.refresh()

    def _follow(self, change: Change) -> None:
        self.hint_showing = False
        if change.replaced:
            self.fit()
        elif change.recalled and self._stretched:
            self._show_all_points()
        # A new point goes last, so the others keep their numbers.
        counts = self.data.m, self.points.held_out.m
        if change.replaced or change.recalled or counts[0] < self._counts[0] or counts[1] < self._counts[1]:
            self._forget_targets()
        self._counts = counts

    def _forget_targets(self) -> None:
        self.spotlight.select([])
        self._set_under_pointer(None)
        self.spotlight.on_point(None)

    def _drop_hint_once_moving(self) -> None:
        self.hint_showing &= not (self.playback.step or self.playback.playing)

    # Gestures.

    def _set_under_pointer(self, index: int | None) -> None:
        if index != self._under_pointer:
            self._under_pointer = index
            self.spotlight.on_point(index)
        self.target_changed.emit(len(self._targets) > 0)

    def _point_near(self, spot: QPointF) -> int | None:
        found = [self._scatter.nearest(self.canvas, self.data, spot, GRAB_PIXELS)]
        held = (
            self.points.held_out.nearest(self.canvas.value_at(spot), GRAB_PIXELS * self.canvas.per_pixel)
            if self.points.held_out.m
            else None
        )
        near = [index for index in (*found, None if held is None else ~held) if index is not None]
        return min(
            near, key=lambda i: QLineF(spot, self.canvas.pixel(self.points.place(i))).length(), default=None
        )

    def _grabbed_at(self, spot: QPointF) -> tuple[int | None, Handle | None]:
        """A point or a handle. A handle wins within its own ring, so that a cloud cannot bury it."""
        near = {QLineF(spot, self.canvas.pixel(handle.place)).length(): handle for handle in self.handles()}
        distance = min(near, default=np.inf)
        index = None if distance <= glyphs.HANDLE_RADIUS else self._point_near(spot)
        return index, near[distance] if index is None and distance <= GRAB_PIXELS else None

    def hovered(self) -> None:
        index, handle = (None, None) if self.pointer is None else self._grabbed_at(self.pointer)
        shape = Qt.CursorShape
        self.viewport().setCursor(
            shape.SizeVerCursor if handle else shape.CrossCursor if index is None else shape.OpenHandCursor
        )
        if self._over_handle != (handle is not None):
            self._over_handle = handle is not None
            self.refresh()
        self._set_under_pointer(index)

    def pressed(self, event: QMouseEvent) -> bool:
        if event.button() != Qt.MouseButton.LeftButton:
            return False
        grip, self._drag = (self._scene, self.canvas, event.position()), None
        if event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self._drag = Spray(*grip, self._feature)
            return True
        index, handle = self._grabbed_at(event.position())
        if index is not None or handle is not None:
            self.spotlight.select([] if index is None else [index])
        if index is not None and event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self._under_pointer = index
            self.hold_out_target()
            return True
        if index is not None:
            self._set_under_pointer(index)
            self._drag = MovePoint(*grip, self.points, index)
            self.viewport().setCursor(Qt.CursorShape.ClosedHandCursor)
        elif handle is not None:
            self._drag = MoveLine(*grip, handle)
        return self._drag is not None

    def dragged(self, spot: QPointF) -> None:
        if self._drag is not None:
            self._drag.move_to(self.canvas, spot)

    def released(self) -> None:
        if (drag := self._drag) is not None and drag.gesture.live:
            drag.gesture.end()
            # The line moves during play, so a click for a new point may land on a handle by chance.
            if isinstance(drag, MoveLine) and not drag.moved and self._point_near(drag.pressed_at) is None:
                self.clicked(drag.pressed_at, Qt.MouseButton.LeftButton)

    def clicked(self, spot: QPointF, button: Qt.MouseButton) -> None:
        if button == Qt.MouseButton.LeftButton:
            before, place = self.data.m, self.canvas.round_value_at(spot)
            self.document.edit(Edit.ADD_POINT, self.points.added(place[None]))
            self.spotlight.select([before] if self.data.m > before else [])
        elif button == Qt.MouseButton.RightButton and (index := self._point_near(spot)) is not None:
            self._under_pointer = index
            self.remove_target()

    # Painting.

    def axis_titles(self) -> tuple[str, str]:
        return self.data.names[0], self.data.names[-1]

    def still_key(self) -> object:
        return (
            self._scatter.look(self.canvas, self.data),
            dot_radius(self.data.m),
            self.points.held_out.blocks,
        )

    def stale_part(self) -> QRect | None:
        return self._scatter.changed_part(self.canvas, self.data)

    def paint_still(self, painter: QPainter) -> None:
        painter.setClipRect(self.canvas.area.toRect(), Qt.ClipOperation.IntersectClip)
        self._scatter.paint(painter, self.canvas, self.data)
        if not (self.data.m or self.points.held_out.m or self.in_figure):
            data_hints.paint_invitation(painter, self.canvas.area, self.text_font)
        if self.points.held_out.m:
            held = points_in(self.canvas.frame, self.points.held_out)
            pixels = self.canvas.to_pixels(held[:: len(held) // MOST_DOTS + 1])
            paint_dots(painter, pixels, theme.current().text, hollow=True, among=self.data.m)

    def paint_moving(self, painter: QPainter) -> None:
        self.marks.paint(painter, self.canvas, self.points)
        if self.in_figure:
            return
        self._paint_handles(painter)
        for index in {
            *self.spotlight.selection[:MOST_LIT].tolist(),
            self._under_pointer,
            self.spotlight.point,
        }:
            if index is not None:
                self._paint_lit_point(painter, index)
        if self.hint_showing:
            data_hints.paint_hint(painter, self.canvas, self.data)

    def _paint_handles(self, painter: QPainter) -> None:
        places = [handle.place for handle in self.handles()]
        if isinstance(drag := self._drag, MoveLine) and drag.gesture.live:
            # They keep their x under the hand, though the part of the line in view changes.
            line = self.playback.run.design.coefficients(self.playback.theta_drawn())
            places = [
                np.array((x, line[0] + line[1] * x)) for x, _ in drag.handle[: len(self.playback.run.start)]
            ]
        for place in places:
            if (spot := self.canvas.spot(place)) is not None:
                glyphs.handle(painter, spot, lit=self._over_handle)

    def _paint_lit_point(self, painter: QPainter, index: int) -> None:
        colours, point = theme.current(), self.points.place(index)
        if (spot := self.canvas.spot(point)) is None:
            return
        if index == self.spotlight.point:
            error = self.marks.errors_of(self.points.row(index)[None], self.canvas, self.points)
            error.paint_segments(painter, width=3)
            error.paint_feet(painter)
        glyphs.disc(
            painter,
            spot,
            6,
            colours.accent if index >= 0 else colours.text,
            theme.tint(colours.accent, 0.3),
            4,
        )
        if index == self.spotlight.point:
            # On the side away from its error.
            side = 1 if error.feet[0, 1] < spot.y() else -1
            room = self.canvas.area.bottom() - spot.y() if side > 0 else spot.y() - self.canvas.area.top()
            side = side if room > 28 + painter.fontMetrics().height() else -side
            text = numbers.vector(numbers.brief(part, 10) for part in point)
            lettering.chip(painter, text, spot + QPointF(0, 14 * side), (0, side), self.canvas.area)
