"""Keeps each command enabled, checked and worded to suit the experiment. A disabled one says why."""

from PySide6.QtGui import QAction

from gdviz.core.experiment import MAX_RUNS
from gdviz.text import notation
from gdviz.text.objections import objection
from gdviz.text.translation import sentence, translate
from gdviz.ui.actions import Actions, set_text
from gdviz.ui.scene import Scene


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
        if (subject := (experiment.model, counts, axes, notation.current())) == self._subject:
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
        for action, reason in self._reasons().items():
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

    def _reasons(self) -> dict[QAction, str | None]:
        experiment, commands = self._scene.document.experiment, self._commands
        model, data = experiment.model, experiment.data

        def when(condition: object, reason: str) -> str | None:
            return reason if condition else None

        no_points = when(model.landscape, translate("Actions", "A landscape has no points"))
        empty = when(not experiment.has_cost, translate("Actions", "There are no points yet"))
        one = when(
            len(experiment.start) == 1,
            translate("Actions", "With one parameter, the slice is the whole cost"),
        )
        endless = when(model.cost == "signed", translate("Actions", "Signed error has no minimum"))
        not_squared = when(
            model.cost != "squared", translate("Actions", "This is the derivation for squared error")
        )
        few = when(data.m < 3 and not experiment.held_out.m, translate("Actions", "There are too few points"))
        full = when(len(experiment.methods) == MAX_RUNS, translate("Actions", "Six runs are the most"))
        return {
            commands.contours: one,
            commands.surface: one,
            commands.along.actions()[0]: one,
            commands.copy: empty,
            commands.copy_latex: empty,
            commands.copy_script: empty,
            commands.export_trace: empty,
            commands.export_points: no_points or (None if experiment.held_out.m else empty),
            commands.points: no_points,
            commands.derivation: no_points or not_squared,
            commands.no_intercept: objection(experiment.with_model(intercept=not model.intercept)),
            commands.scale: objection(experiment.with_model(scale=not model.scale)),
            commands.degrees: no_points or objection(experiment.with_model(degree=2)),
            commands.exact: no_points or endless,
            commands.rates: endless,
            commands.log: endless,
            commands.best_line: no_points or endless,
            commands.hold_out_some: no_points or few,
            commands.basins: when(
                not model.landscape, translate("Actions", "A regression has only one basin")
            ),
            commands.pin: full,
            commands.unpin: when(len(experiment.methods) == 1, translate("Actions", "No run is pinned")),
        } | dict.fromkeys(commands.races, empty)
