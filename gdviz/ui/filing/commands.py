"""Connects the commands of the File menu. What they do is imported on first use, to keep the start quick."""

from collections.abc import Callable
from functools import cached_property

from PySide6.QtWidgets import QWidget

from gdviz.ui.actions import Actions
from gdviz.ui.scene import Scene
from gdviz.ui.views.plot import Plot
from gdviz.ui.widgets.field import finish_typing
from gdviz.ui.widgets.notice import Notice
lazy from gdviz.ui.filing.desk import Desk
lazy from gdviz.ui.filing.exporting import Exporting
lazy from gdviz.ui.filing.generator import Generator
lazy from gdviz.ui.filing.opening import Opening
lazy from gdviz.ui.filing.saving import Saving


class Filing:
    def __init__(
        self,
        window: QWidget,
        scene: Scene,
        notice: Notice,
        commands: Actions,
        plots: Callable[[], dict[str, Plot]],
    ) -> None:
        self._parts, self._plots = (window, scene, notice), plots
        for action, effect in (
            (commands.open, lambda: self.opening.ask()),
            (commands.paste, lambda: self.opening.paste()),
            (commands.generate, lambda: self._generator.ask()),
            (commands.save, lambda: self.saving.save()),
            (commands.save_as, lambda: self.saving.save_as()),
            (commands.export, lambda: self._exporting.figure()),
            (commands.export_points, lambda: self._exporting.points()),
            (commands.export_trace, lambda: self._exporting.trace()),
            (commands.copy_figure, lambda: self._exporting.copy_figure()),
            (commands.copy_script, lambda: self._exporting.copy_script()),
        ):
            action.triggered.connect(finish_typing)
            action.triggered.connect(lambda _=False, effect=effect: effect())
        commands.recent.aboutToShow.connect(lambda: self.opening.fill_recent(commands.recent))
        commands.samples.aboutToShow.connect(
            lambda: self.opening.fill_samples(commands.samples, commands.generate)
        )

    @cached_property
    def desk(self) -> Desk:
        return Desk(*self._parts)

    @cached_property
    def opening(self) -> Opening:
        return Opening(self.desk)

    @cached_property
    def saving(self) -> Saving:
        return Saving(self.desk)

    @cached_property
    def _exporting(self) -> Exporting:
        return Exporting(self.desk, self._plots)

    @cached_property
    def _generator(self) -> Generator:
        return Generator(self.desk)
