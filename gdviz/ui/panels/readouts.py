"""θ, J and ∇J at the current step."""

from itertools import islice

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QGridLayout, QLabel, QSizePolicy, QWidget

from gdviz.core.arrays import Array
from gdviz.core.experiment import Experiment
from gdviz.text import notation, numbers
from gdviz.text.sentences import first_few
from gdviz.text.translation import translate
from gdviz.ui import theme
from gdviz.ui.scene import Scene
from gdviz.ui.theme import GAP, TIGHT
from gdviz.ui.widgets.buttons import button, push_button
from gdviz.ui.widgets.cards import Card
from gdviz.ui.widgets.labels import reserve, text_label

SHOWN, LEAST_READ_OUT, MOST_READ_OUT, MOST_SPELLED = 2, 3, 6, 3
LINES_FOR_A_PARAMETER = 3.2
WIDEST_READING = "−0000000.0000"
NO_READING = "–"


def on_show(scene: Scene) -> list[tuple[int, int | None]]:
    """The j of the two parameters on show, each with its place in θ. A θ0 that is held at 0 has none."""
    parameters = scene.document.experiment.parameters
    if len(parameters) == 1:
        return [(0, None), (1, 0)]
    return [(parameters[index], index) for index in scene.options.axes(len(parameters))]


def _read_out(scene: Scene, count: int) -> list[tuple[int, int | None]]:
    """Those on show, and then the first of the others."""
    shown = on_show(scene)
    others = ((j, index) for index, j in enumerate(scene.document.experiment.parameters))
    return [*shown, *islice((each for each in others if each not in shown), count - SHOWN)]


class Readouts(Card):
    def __init__(self, scene: Scene, weights: QAction, all_parameters: QAction) -> None:
        super().__init__(translate("Readouts", "At this step"))
        self._scene, self._names = scene, dict[QLabel, QLabel]()
        self._worded_for: object = None
        self._count = LEAST_READ_OUT
        self._all = push_button("", "link", all_parameters.trigger)
        self._all.setObjectName("allParameters")
        self._all.setToolTip(translate("Readouts", "Show every parameter, beside its exact value"))
        all_parameters.enabledChanged.connect(self._all.setEnabled)
        self.header.addWidget(self._all)
        self.header.addWidget(button(weights, "chip"))
        self.gradient_part = QWidget()
        upper, lower = self._grids = QGridLayout(), QGridLayout(self.gradient_part)
        for grid in (upper, lower):
            grid.setContentsMargins(0, 0, 0, 0)
            grid.setColumnStretch(0, 1)
        self._theta = [self._add(upper, f"theta{slot}Readout", 1.2) for slot in range(MOST_READ_OUT)]
        self._cost = self._add(upper, "costReadout", 1.2)
        heading = self._heading = text_label(bold=True)
        heading.setContentsMargins(0, GAP - 2, 0, 0)
        lower.addWidget(heading, 0, 0, 1, 2)
        self._gradient = [self._add(lower, f"gradient{slot}Readout", 1.0) for slot in range(MOST_READ_OUT)]
        self._note = text_label(muted=True, scale=0.9)
        self._note.setObjectName("originNote")
        self._note.setWordWrap(True)
        self._note.setAlignment(Qt.AlignmentFlag.AlignBottom)
        self._note.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.body.addLayout(upper)
        self.body.addWidget(self.gradient_part)
        self.body.addWidget(self._note, stretch=1)
        for signal in (scene.playback.changed, scene.options.changed):
            signal.connect(self._refresh)
        self._refresh()

    def use_spare_height(self, height: int) -> None:
        """For more parameters."""
        more = max(height // theme.lines(LINES_FOR_A_PARAMETER), 0)
        if (count := min(LEAST_READ_OUT + more, MOST_READ_OUT)) != self._count:
            self._count = count
            self._refresh()

    def _add(self, grid: QGridLayout, object_name: str, scale: float) -> QLabel:
        value = reserve(text_label(scale=scale), WIDEST_READING)
        value.setObjectName(object_name)
        value.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        row, self._names[value] = grid.rowCount(), text_label(muted=True)
        grid.addWidget(self._names[value], row, 0)
        grid.addWidget(value, row, 1, Qt.AlignmentFlag.AlignRight)
        return value

    def _reword(self, experiment: Experiment, shown: list[tuple[int, int | None]]) -> None:
        parameters, model = experiment.parameters, experiment.model

        def role(j: int) -> str:
            if model.landscape or model.scale:
                return translate("Readouts", "scaled") * model.scale
            if j == 0:
                return translate("Readouts", "intercept")
            return (
                translate("Readouts", "slope")
                if parameters[-1] == 1
                else translate("Readouts", "for {x}").format(x=notation.features(experiment)[j - 1])
            )

        names = {self._cost: "J  " + translate("Readouts", "cost")}
        for theta, gradient, (j, index) in zip(self._theta, self._gradient, shown, strict=False):
            names[theta] = f"{notation.name(j, parameters)}  {role(j)}"
            if index is not None:
                names[gradient] = notation.derivative(j, parameters)
        for value, label in self._names.items():
            label.setText(names.get(value, ""))
            for each in (label, value):
                each.setHidden(value not in names)
        # The rows close up to make room for θ in the data's units.
        for grid in self._grids:
            grid.setVerticalSpacing(TIGHT - 1 if model.scale and len(shown) > SHOWN else GAP - 2)
        self._all.setText(translate("Readouts", "all {count}").format(count=len(parameters)))
        self._all.setVisible(len(parameters) > len(shown))

    def _refresh(self) -> None:
        playback, shown = self._scene.playback, _read_out(self._scene, self._count)
        run, verdict, known = playback.run, playback.verdict, playback.run.experiment.has_cost
        if (
            subject := (shown, run.experiment.model, run.experiment.parameters, notation.current())
        ) != self._worded_for:
            self._worded_for = subject
            self._reword(run.experiment, shown)
        for slot, (_, index) in enumerate(shown):
            self._theta[slot].setText("0" if index is None else numbers.reading(verdict.theta[index]))
            slope = numbers.reading(verdict.gradient[index]) if known and index is not None else NO_READING
            self._gradient[slot].setText(slope)
        self._cost.setText(numbers.reading(verdict.cost) if known else NO_READING)

        of_all = translate("Readouts", "Gradient ∇J, on all points")
        self._heading.setText(of_all if run.noisy else translate("Readouts", "Gradient ∇J"))

        stopped = translate("Readouts", "At step {step}").format(step=numbers.count(verdict.step))
        self.title.setText(
            translate("Readouts", "At this step") if verdict.step == playback.step else stopped
        )

        def spelled(theta: Array, digits: int = 5) -> str:
            most = MOST_SPELLED if digits < 7 else MOST_SPELLED - 1
            return numbers.vector(first_few((numbers.brief(part, digits) for part in theta), most))

        note = ""
        if run.experiment.model.scale:
            order = [index or 0 for _, index in shown]
            heading = translate("Readouts", "In the data’s units:")
            if order == sorted(order) and order[-1] < len(order):
                order = list(range(len(verdict.theta)))
            else:
                listed = ", ".join(notation.name(j, run.experiment.parameters) for j in order)
                heading = translate("Readouts", "{names} in data units:").format(names=listed)
            values = run.design.in_data_units(verdict.theta)[order]
            note = f"{heading}\n{spelled(values, run.design.digits_needed(verdict.theta))}"
            if playback.chasing:
                began = translate("Readouts", "This run began at, scaled:")
                note = f"{began}\n{spelled(run.start)}\n{note}"
        elif playback.chasing:
            note = translate(
                "Readouts", "The data changed, so this run began at {theta}. Restart returns to your start."
            )
            note = note.format(theta=spelled(run.start))
        self._note.setText(note)
        lines = run.experiment.model.scale * (note.count("\n") + 1)
        self._note.setMinimumHeight(lines * self._note.fontMetrics().lineSpacing())
