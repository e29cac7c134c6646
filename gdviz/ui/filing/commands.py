"""Connects the commands of the File menu. What they do is imported on first use, to keep the start quick."""

from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from gdviz.files.skips import Points
from gdviz.ui.actions import Actions
from gdviz.ui.panels.notice import Notice
from gdviz.ui.panels.parts import finish_typing
from gdviz.ui.scene import Scene
from gdviz.ui.views.plot import Plot

if TYPE_CHECKING:
    from gdviz.ui.filing.desk import Desk
    from gdviz.ui.filing.exporting import Exporting
    from gdviz.ui.filing.generator import Generator
    from gdviz.ui.filing.opening import Opening
    from gdviz.ui.filing.recovery import Recovery
    from gdviz.ui.filing.saving import Saving


class Filing:
    def __init__(
        self,
        window: QWidget,
        scene: Scene,
        notice: Notice,
        commands: Actions,
        plots: Callable[[], dict[str, Plot]],
    ) -> None:
        self._parts, self._commands, self._plots = (window, scene, notice), commands, plots
        self.recovery: Recovery | None = None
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

    def welcome(self, opened: Path | None, points: Points) -> None:
        """Tells of the file that the window began with, and of any work that is left from before."""
        from gdviz.ui.dialogs import tell_of_skips
        from gdviz.ui.filing.desk import remember
        from gdviz.ui.filing.recovery import Recovery

        if opened and opened.is_file():
            remember(opened)
        tell_of_skips(self._desk.notice, points)
        self.recovery = Recovery(self._desk, self._commands.recover)
        self.recovery.offer()

    @cached_property
    def _desk(self) -> "Desk":
        from gdviz.ui.filing.desk import Desk

        return Desk(*self._parts)

    @cached_property
    def opening(self) -> "Opening":
        from gdviz.ui.filing.opening import Opening

        return Opening(self._desk)

    @cached_property
    def saving(self) -> "Saving":
        from gdviz.ui.filing.saving import Saving

        return Saving(self._desk)

    @cached_property
    def _exporting(self) -> "Exporting":
        from gdviz.ui.filing.exporting import Exporting

        return Exporting(self._desk, self._plots)

    @cached_property
    def _generator(self) -> "Generator":
        from gdviz.ui.filing.generator import Generator

        return Generator(self._desk)
