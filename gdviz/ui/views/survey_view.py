"""A chart that sums up many runs or fits. A click on it applies that one."""

import numpy as np
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QMouseEvent, QPainter

from gdviz.core.arrays import Array
from gdviz.core.experiment import Experiment
from gdviz.core.frames import BLANK_DATA_FRAME, Frame
from gdviz.text.edits import Edit
from gdviz.text.translation import translate
from gdviz.ui import theme
from gdviz.ui.job import Job
from gdviz.ui.scene import Scene
from gdviz.ui.views import ink
from gdviz.ui.views.plot import Plot


class SurveyView(Plot):
    zoomable = False
    right_margin = 12

    def __init__(self, scene: Scene, edit_name: Edit) -> None:
        super().__init__(scene, BLANK_DATA_FRAME)
        self.y_axis.powers_of_ten = True
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.job, self._edit_name = Job[Array](self, self.refresh), edit_name
        self.jobs.append(self.job)

    def rows(self) -> Array | None:
        raise NotImplementedError

    def frame_for(self, rows: Array) -> Frame:
        raise NotImplementedError

    def applied(self, x: float) -> Experiment:
        raise NotImplementedError

    def paint_rows(self, painter: QPainter, rows: Array) -> None:
        raise NotImplementedError

    def catch_up(self) -> None:
        self.refresh()

    def fall_asleep(self) -> None:
        self.job.pause()

    def refresh(self) -> None:
        rows = (
            self.rows() if self.playback.run.experiment.has_cost and self.document.gesture is None else None
        )
        if rows is not None and (frame := self.frame_for(rows)) != self.canvas.frame:
            self.set_frame(frame)
        super().refresh()

    def pressed(self, event: QMouseEvent) -> bool:
        if event.button() == Qt.MouseButton.LeftButton:
            self.gesture = self.document.begin(self._edit_name)
            self.dragged(event.position())
        return event.button() == Qt.MouseButton.LeftButton

    def dragged(self, spot: QPointF) -> None:
        if self.gesture is not None:
            frame = self.canvas.frame
            self.gesture.update(
                self.applied(min(max(self.canvas.value_at(spot)[0], frame.left), frame.right))
            )

    def paint_moving(self, painter: QPainter) -> None:
        if not self.playback.run.experiment.has_cost:
            self.paint_notice(painter, translate("Surveys", "This chart appears with the first point"))
        elif (rows := self.rows()) is None:
            self.paint_notice(painter, translate("Surveys", "Working it out…"))
        else:
            self.paint_rows(painter, rows)

    def paint_marker(self, painter: QPainter, x: float) -> None:
        """Where the current run stands."""
        frame = self.canvas.frame
        ink.path(
            painter,
            self.canvas,
            np.array([(x, frame.bottom), (x, frame.top)]),
            ink.pen(theme.current().run, 2),
        )
