"""What the contours and the surface share: J over two parameters."""

from collections.abc import Iterator

import numpy as np
from PySide6.QtCore import QPointF

from gdviz.core.arrays import Array, Flags
from gdviz.core.contours import Contours, contours
from gdviz.core.findings import Finding
from gdviz.core.frames import Frame, cost_frame
from gdviz.core.objectives import Bowl, embedded, modes_of
from gdviz.core.planes import Plane, best_known
from gdviz.text.translation import translate
from gdviz.ui.job import Job
from gdviz.ui.latest import Latest
from gdviz.ui.scene import Scene
from gdviz.ui.views import legend
from gdviz.ui.views.theta_plot import TOO_WIDE, ThetaPlot
lazy from gdviz.core.grids import finer_and_finer

PLAIN_CLIMB = 0.05  # of the start's height
NEARLY_ROUND = 10  # the ratio of a bowl's curvatures, as it is drawn


class PlanePlot(ThetaPlot):
    def __init__(self, scene: Scene) -> None:
        super().__init__(scene)
        self._plane = Latest[Plane]()
        self._tracing = Job[Contours](self, self.viewport().update)
        self.jobs.append(self._tracing)

    @property
    def plane(self) -> Plane:
        run = self.playback.run
        axes = self.options.axes(len(run.start))
        # Of many minima, the start picks the one at which the other parameters are held.
        held = len(run.start) > 2 and (run.start if run.minimum is None else run.minimum).tobytes()
        return self._plane.of((run.objective, axes, held), lambda: Plane(run, axes))

    def contours(self, pixels: Array) -> Contours | None:
        objective, frame = self.plane.objective, self.canvas.frame

        def trace() -> Iterator[Contours | None]:
            if isinstance(objective, Bowl):
                return iter([contours(objective, frame, pixels)])
            return finer_and_finer(objective, frame, pixels)

        if not self.playback.run.experiment.has_cost:
            return None
        return self._tracing.result((objective, frame, *pixels.tolist()), trace)

    def lack_of_contours(self) -> str:
        if self._tracing.busy:
            return translate("CostView", "Working out J…")
        return translate("CostView", "J is too large or too flat to draw here")

    def fall_asleep(self) -> None:
        super().fall_asleep()
        self._tracing.pause()

    def own_frame(self) -> Frame:
        return cost_frame(self.playback.run, self.start, self.plane)

    def too_wide(self) -> bool:
        # Most often plainly not, which spares an edit the work of a frame.
        gap = np.abs(self.plane.project(self.start - best_known(self.playback.run)))
        return bool((TOO_WIDE * gap < self.asked_frame.size / 2).all()) and super().too_wide()

    def in_view(self, thetas: Array) -> Flags:
        return self.canvas.frame.holds(self.plane.project(thetas))

    def theta_at(self, spot: QPointF, probing: bool) -> Array:
        others = self.plane.held if probing else self.start
        return embedded(self.canvas.round_value_at(spot), self.plane.axes, np.asarray(others))

    def axis_titles(self) -> tuple[str, str]:
        return self.title_of(self.plane.axes[0]), self.title_of(self.plane.axes[1])

    @np.errstate(all="ignore")
    def about_the_shadow(self, drawn: Contours | None) -> list[legend.Row]:
        """With more parameters than axes, a path that lowers J may cross the picture uphill."""
        if self.plane.whole or drawn is None or self.playback.run.unstable:
            return []
        heights = drawn.ground.excess(self.plane.project(self.playback.lane.path()))
        climbs = (heights - np.minimum.accumulate(heights)).max() > PLAIN_CLIMB * heights[0]
        note = translate("CostView", "only the path’s shadow, which can go uphill")
        if not climbs and self._hides_the_valley():
            return [legend.Row(None, translate("CostView", "the long valley lies along other axes"))]
        return [legend.Row(None, note)] if climbs else []

    def _hides_the_valley(self) -> bool:
        if self.playback.secret or self.playback.verdict.finding is not Finding.LONG_VALLEY:
            return False
        shape, sizes = self.plane.shape, self.canvas.per_pixel
        curvatures = np.empty(0) if shape is None else modes_of(shape.root * (sizes / sizes.max()))[1]
        return len(curvatures) == 2 and bool(curvatures[0] < NEARLY_ROUND * curvatures[1])
