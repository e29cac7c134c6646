"""The method, its settings, and the way to a race."""

from dataclasses import replace
from functools import partial

from gdviz.text import names, numbers
from gdviz.text.edits import Edit
from gdviz.text.objections import parse_setting
from gdviz.text.sentences import sentence
from gdviz.text.translation import translate
from gdviz.ui import choices
from gdviz.ui.actions import Actions
from gdviz.ui.panels.form import Form
from gdviz.ui.scene import Scene
from gdviz.ui.widgets.buttons import combo
from gdviz.ui.widgets.field import Field


class MethodForm(Form):
    def __init__(self, scene: Scene, commands: Actions) -> None:
        super().__init__(scene)
        self._choice = choices.of_method(scene.document)
        self._method = combo(translate("Window", "Method"), self._choice.offers, self._choice.choose)
        self._method.setObjectName("methodChoice")
        self.add("", self._method)
        self._fields = {}
        for name, (label, meaning) in names.settings().items():
            field = self._fields[name] = Field(label, partial(self._set, name))
            field.setObjectName(f"{name}Field")
            field.setToolTip(sentence(meaning))
            field.refused.connect(scene.document.refused)
            self.add(label, field)
        self.add_buttons(commands.pin, commands.views["compare"], commands.views["rates"])

    def _set(self, name: str, text: str) -> None:
        """An empty field goes back to the default."""
        experiment, value = self.document.experiment, parse_setting(name, text) if text.strip() else None
        if name == "seed":
            self.document.edit(Edit.CHANGE_METHOD, replace(experiment, seed=int(value or 0)))
        else:
            self.document.edit(
                Edit.CHANGE_METHOD, experiment.with_method(experiment.method.with_setting(name, value))
            )

    def refresh(self) -> None:
        run = self.playback.run
        self.offer(self._method, run.settings.name, self._choice.made_by)
        values = run.values | ({"seed": run.experiment.seed} if run.method.random else {})
        for name, field in self._fields.items():
            self.form.setRowVisible(field, name in values)
            field.show_value(numbers.exact(values.get(name, 0)))
