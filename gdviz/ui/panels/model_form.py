"""What J is: the points or a landscape, the cost, the degree and scaling; and which two parameters show."""

from dataclasses import asdict
from functools import partial

from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QWidget

from gdviz.core.experiment import MAX_DEGREE, Experiment, Model
from gdviz.text import names, notation
from gdviz.text.edits import Edit
from gdviz.text.translation import translate
from gdviz.ui.actions import Actions
from gdviz.ui.panels.form import Form
from gdviz.ui.scene import Scene
from gdviz.ui.theme import TIGHT
from gdviz.ui.widgets.buttons import ElidingCombo, combo


class ModelForm(Form):
    def __init__(self, scene: Scene, commands: Actions) -> None:
        super().__init__(scene)
        landscape = translate("Model", "Landscape: {name}")
        surfaces = {"": translate("Model", "Fit the points")}
        surfaces |= {key: landscape.format(name=name) for key, name in names.landscapes().items()}
        degrees = {degree: str(degree) for degree in range(1, MAX_DEGREE + 1)}
        self._boxes = {}
        for field, name, label, choices in (
            ("landscape", translate("Model", "Landscape"), False, surfaces),
            ("cost", translate("Model", "Cost"), True, names.costs()),
            ("degree", translate("Model", "Degree"), True, degrees),
        ):
            box = self._boxes[field] = combo(name, choices, partial(self._choose, field))
            box.setObjectName(f"{field}Choice")
            self.add(name if label else "", box)

        self._axes_row, self._named = QWidget(), list[str]()
        row = QHBoxLayout(self._axes_row)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(TIGHT)
        labels = translate("Model", "Parameter across"), translate("Model", "Parameter up")
        self._axes = [
            combo(label, {}, partial(self._choose_axis, which), ElidingCombo)
            for which, label in enumerate(labels)
        ]
        for which, box in enumerate(self._axes):
            box.setObjectName(f"axis{which}Choice")
            box.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            row.addWidget(box)
        self.add(translate("Model", "Axes"), self._axes_row)
        self._for_points = [
            self._boxes["cost"],
            self._boxes["degree"],
            self.add_buttons(commands.scale, commands.hold_out_some),
            self.add_buttons(commands.views["degrees"], commands.views["exact"]),
        ]
        self._for_landscapes = self.add_buttons(commands.basins)

    def _with(self, field: str, value: object) -> Experiment:
        experiment, left = self.document.experiment, self.document.source.fit_left
        if field != "landscape":
            return experiment.with_model(**{field: value})
        if experiment.model.landscape and not value and left and left.data is experiment.data:
            return experiment.with_model(**asdict(left.model)).with_start(*left.start)
        return experiment.with_model(**asdict(Model(landscape=str(value) or None)))

    def _choose(self, field: str, value: object) -> None:
        before, after = self.document.experiment, self._with(field, value)
        if after.model.landscape and not before.model.landscape:
            self.document.source.fit_left = before
        if value != (getattr(before.model, field) or ""):
            self.document.edit(Edit.CHANGE_MODEL, after)

    def _choose_axis(self, which: int, index: int) -> None:
        """Choosing the other axis's parameter swaps the two."""
        axes = list(self.options.axes(len(self.document.experiment.start)))
        if index == axes[1 - which]:
            axes[1 - which] = axes[which]
        axes[which] = index
        self.options.choose_axes(*axes)

    def refresh(self) -> None:
        experiment = self.document.experiment
        for field, box in self._boxes.items():
            self.offer(box, getattr(experiment.model, field) or "", partial(self._with, field))
        for row in self._for_points:
            self.form.setRowVisible(row, not experiment.model.landscape)
        self.form.setRowVisible(self._for_landscapes, bool(experiment.model.landscape))
        named = [
            f"{notation.name(j, experiment.parameters)}  {notation.column_of(j, experiment)}".rstrip()
            for j in experiment.parameters
        ]
        self.form.setRowVisible(self._axes_row, len(named) > 2)
        for box, index in zip(self._axes, self.options.axes(len(named)), strict=True):
            if named != self._named:
                box.clear()
                for place, name in enumerate(named):
                    box.addItem(name, place)
            box.setCurrentIndex(index)
        self._named = named
