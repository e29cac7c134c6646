"""A page of text and formulas that follows the run while it is shown, and sleeps while it is not."""

from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QHideEvent, QPalette, QShowEvent
from PySide6.QtWidgets import QFrame, QScrollArea, QWidget

from gdviz.ui.actions import Actions
from gdviz.ui.links import Links
from gdviz.ui.scene import Scene


class LivePage(QScrollArea):
    def __init__(self, scene: Scene) -> None:
        super().__init__(widgetResizable=True)
        self.playback, self.spotlight, self.sheet = scene.playback, scene.spotlight, QWidget()
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setWidget(self.sheet)
        self.sheet.setBackgroundRole(QPalette.ColorRole.Base)
        self.links = Links()
        self.links.add(self.refresh, scene.playback.changed, scene.options.changed)

    def controls(self, commands: Actions) -> list[QWidget]:
        """For the header of its card. It is asked once."""
        return []

    def lines_wanted(self, usual: float) -> float:
        return usual

    def lines_to_show_all(self, usual: float) -> float:
        """It gets these where the plots can spare them."""
        return usual

    def memory(self) -> Any:
        """What the user has typed or chosen on it, for the page that replaces it in a new stage."""

    def recall(self, memory: Any) -> None:
        """Before it is first shown."""

    def refresh(self) -> None:
        raise NotImplementedError

    def showEvent(self, event: QShowEvent) -> None:
        self.links.join()
        self.refresh()

    def hideEvent(self, event: QHideEvent) -> None:
        self.links.part()
