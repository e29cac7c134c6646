"""What J is: the points or a landscape, the cost, the degree and scaling; and which two parameters show."""

from functools import partial

from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QWidget

from gdviz.core.experiment import MAX_DEGREE, Experiment
from gdviz.text import names, notation
from gdviz.text.edits import Edit
from gdviz.text.translation import translate
from gdviz.ui import choices
from gdviz.ui.actions import Actions
from gdviz.ui.panels.form import Form
from gdviz.ui.scene import Scene
from gdviz.ui.theme import TIGHT
from gdviz.ui.widgets.buttons import ElidingCombo, combo


class ModelForm(Form):
    def __init__(self, scene: Scene, commands: Actions) -> None:
        super().__init__(scene)
        self._landscape = choices.of_landscape(scene.document, translate("Model", "Landscape: {name}"))
        self._surface = combo(translate("Model", "Landscape"), self._landscape.offers, self._landscape.choose)
        self._surface.setObjectName("landscapeChoice")
        self.add("", self._surface)
        self._boxes = {}
        for field, name, offers in (
            ("cost", translate("Model", "Cost"), names.costs()),
            ("degree", translate("Model", "Degree"), {n: str(n) for n in range(1, MAX_DEGREE + 1)}),
        ):
            box = self._boxes[field] = combo(name, offers, partial(self._choose, field))
            box.setObjectName(f"{field}Choice")
            self.add(name, box)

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
            *self._boxes.values(),
            self.add_buttons(commands.scale, commands.hold_out_some),
            self.add_buttons(commands.views["degrees"], commands.views["exact"]),
        ]
        self._for_landscapes = self.add_buttons(commands.basins)

    def _with(self, field: str, value: object) -> Experiment:
        return self.document.experiment.with_model(**{field: value})

    def _choose(self, field: str, value: object) -> None:
        self.document.edit(Edit.CHANGE_MODEL, self._with(field, value))

    def _choose_axis(self, which: int, index: int) -> None:
        """Choosing the other axis's parameter swaps the two."""
        axes = list(self.options.axes(len(self.document.experiment.start)))
        if index == axes[1 - which]:
            axes[1 - which] = axes[which]
        axes[which] = index
        self.options.choose_axes(*axes)

    def refresh(self) -> None:
        experiment = self.document.experiment
        self.offer(self._surface, self._landscape.current(), self._landscape.made_by)
        for field, box in self._boxes.items():
            self.offer(box, getattr(experiment.model, field), partial(self._with, field))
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
