"""Keeps each command enabled, checked and worded to suit the experiment. A disabled one says why."""

from PySide6.QtGui import QAction

from gdviz.text import notation
from gdviz.text.objections import objection
from gdviz.text.sentences import sentence
from gdviz.text.translation import translate
from gdviz.ui import needs
from gdviz.ui.actions import Actions, set_text
from gdviz.ui.scene import Scene
from gdviz.ui.view_table import VIEWS


class Availability:
    def __init__(self, scene: Scene, commands: Actions) -> None:
        self._scene, self._commands = scene, commands
        self._subject: object = None
        # Connected before any view is shown, so that none sees a model that it cannot draw.
        scene.playback.changed.connect(self.follow)
        scene.options.changed.connect(self.follow)
        scene.document.refused.connect(self._set_checks)
        self.follow()

    def follow(self) -> None:
        experiment = self._scene.document.experiment
        axes, data = self._scene.options.axes(len(experiment.start)), experiment.data
        counts = min(data.m, 3), data.features, bool(experiment.held_out.m), len(experiment.methods)
        if (
            subject := (experiment.model, counts, axes, notation.current(), self._scene.document.generation)
        ) == self._subject:
            return
        self._subject, commands = subject, self._commands
        text = translate("Actions", "Line through the &origin: {name} = 0")
        set_text(commands.no_intercept, text.format(name=notation.name(0)), f"{notation.name(0)} = 0")
        for action, axis in zip(commands.along.actions(), axes, strict=True):
            name = notation.names(experiment.parameters)[axis]
            set_text(action, translate("Actions", "Slice along {name}").format(name=name), name)
        self._set_checks()
        if len(experiment.start) == 1 and not commands.along.actions()[1].isChecked():
            commands.along.actions()[1].setChecked(True)
        for action, wants in self._needs().items():
            reason = needs.first_unmet(wants, experiment)
            set_text(action, action.text(), action.iconText())
            if reason:
                action.setToolTip(sentence(reason))
            action.setEnabled(not reason)
        commands.along.actions()[0].setVisible(len(experiment.start) > 1)

    def _set_checks(self) -> None:
        experiment, commands = self._scene.document.experiment, self._commands
        commands.no_intercept.setChecked(not experiment.model.intercept)
        commands.scale.setChecked(experiment.model.scale)
        commands.hold_out_some.setChecked(experiment.held_out.m > 0)

    def _needs(self) -> dict[QAction, tuple[needs.Need, ...]]:
        commands = self._commands
        on_a_cost = commands.copy, commands.copy_latex, commands.copy_script, commands.export_trace
        return {
            **{commands.views[name]: view.needs for name, view in VIEWS.items()},
            **dict.fromkeys([*on_a_cost, *commands.races], (needs.a_cost,)),
            commands.along.actions()[0]: (needs.two_parameters,),
            commands.export_points: (needs.regression, needs.any_points),
            commands.no_intercept: (
                lambda now: objection(now.with_model(intercept=not now.model.intercept)),
            ),
            commands.scale: (lambda now: objection(now.with_model(scale=not now.model.scale)),),
            commands.log: (needs.a_minimum,),
            commands.best_line: (needs.regression, needs.a_minimum),
            commands.hold_out_some: (needs.regression, needs.points_to_spare),
            **dict.fromkeys([commands.earlier, commands.errors, commands.squares], (needs.regression,)),
            commands.basins: (needs.landscape,),
            commands.pin: (needs.room_for_a_pin,),
            commands.unpin: (needs.a_pin,),
        }
