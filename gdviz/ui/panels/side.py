"""The column beside the plots: α, the start, the readouts, and the folded Method and Model sections."""

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QScrollArea, QVBoxLayout, QWidget

from gdviz.text import names
from gdviz.text.translation import translate
from gdviz.ui import theme
from gdviz.ui.actions import Actions
from gdviz.ui.panels.rate import RatePanel
from gdviz.ui.panels.readouts import Readouts
from gdviz.ui.panels.start import StartPanel
from gdviz.ui.scene import Scene
from gdviz.ui.theme import GAP, TIGHT
from gdviz.ui.widgets.fold import Fold
lazy from gdviz.ui.panels.method_form import MethodForm
lazy from gdviz.ui.panels.model_form import ModelForm

LINES_WIDE, USUAL_LINES_HIGH = 17, 40


class _Sheet(QWidget):
    laid_out = Signal()

    def event(self, event: QEvent) -> bool:
        taken = super().event(event)
        if event.type() == QEvent.Type.LayoutRequest:
            self.laid_out.emit()
        return taken


class Side(QWidget):
    """α stays put. For an open section the gradient and then the start make way, and the rest scrolls."""

    def __init__(self, scene: Scene, commands: Actions) -> None:
        super().__init__()
        self._scene, self._commands = scene, commands
        self._summarised: object = None
        self.rate = RatePanel(scene.document, scene.playback, commands.auto)
        self.start = StartPanel(scene, commands.no_intercept)
        self.readouts = Readouts(scene, commands.weights, commands.views["exact"])
        self.method = Fold(translate("Window", "Method"), self._method_form)
        self.model = Fold(translate("Window", "Model"), self._model_form)

        sheet, self._scroller = _Sheet(), QScrollArea(widgetResizable=True)
        for holder, parts in (
            (sheet, (self.start, self.readouts, self.method, self.model)),
            (self, (self.rate, self._scroller)),
        ):
            column = QVBoxLayout(holder)
            column.setContentsMargins(0, 0, 0, 0)
            column.setSpacing(GAP)
            for part in parts:
                column.addWidget(part, stretch=part in (self.readouts, self._scroller))
        self._scroller.setObjectName("side")
        self._scroller.setWidget(sheet)
        self._scroller.setFrameShape(QFrame.Shape.NoFrame)
        self._scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._scroller.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFixedWidth(max(self.readouts.sizeHint().width(), theme.lines(LINES_WIDE)))

        bar = self._scroller.verticalScrollBar()
        bar.rangeChanged.connect(lambda _, last: bar.setValue(last if self._unfolded else 0))
        for fold, other in ((self.method, self.model), (self.model, self.method)):
            fold.heading.clicked.connect(lambda _=False, other=other: other.heading.setChecked(False))
        self._sheet = sheet
        sheet.laid_out.connect(self._make_room)
        scene.document.changed.connect(self._summarise)
        self._summarise()

    def take_after(self, other: Side) -> None:
        self.method.heading.setChecked(other.method.heading.isChecked())
        self.model.heading.setChecked(other.model.heading.isChecked())

    @property
    def _unfolded(self) -> bool:
        return self.method.heading.isChecked() or self.model.heading.isChecked()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.readouts.use_spare_height(self.height() - theme.lines(USUAL_LINES_HIGH))
        self._make_room()

    def _make_room(self) -> None:
        spare = {
            part: part.minimumSizeHint().height() + gap
            for part, gap in ((self.readouts.gradient_part, TIGHT), (self.start, GAP))
        }
        needed = self._sheet.minimumSizeHint().height() + sum(
            spare[part] for part in spare if part.isHidden()
        )
        for part, height in spare.items():
            part.setHidden(self._unfolded and needed > self._scroller.height())
            needed -= height

    def _method_form(self) -> QWidget:
        return MethodForm(self._scene, self._commands)

    def _model_form(self) -> QWidget:
        return ModelForm(self._scene, self._commands)

    def _summarise(self) -> None:
        experiment = self._scene.document.experiment
        subject = experiment.method.name, experiment.method.chosen, experiment.model, experiment.data.features
        if subject != self._summarised:
            self._summarised = subject
            self.method.summarise(names.method_of(self._scene.playback.run))
            self.model.summarise(names.model_of(experiment))
