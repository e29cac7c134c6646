"""The edits that a command or a cure makes to the experiment."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtWidgets import QWidget

from gdviz.core.cures import cured
from gdviz.core.design import with_scaling
from gdviz.core.experiment import Experiment
from gdviz.core.findings import Cure
from gdviz.core.points import with_a_quarter_held_out, with_none_held_out
from gdviz.core.progress import Cancelled
from gdviz.core.run import Run
from gdviz.text.edits import Edit
from gdviz.text.translation import translate
from gdviz.ui.scene import Scene
lazy from gdviz.ui.filing.waiting import waiting

CURE_EDITS = {
    Cure.AUTO_ALPHA: Edit.CHANGE_ALPHA,
    Cure.SMALLER_ALPHA: Edit.CHANGE_ALPHA,
    Cure.ZERO_START: Edit.SET_START,
    Cure.SCALE: Edit.CHANGE_MODEL,
    Cure.SQUARED_COST: Edit.CHANGE_MODEL,
}


class Edits:
    def __init__(self, window: QWidget, scene: Scene) -> None:
        self._window, self._document, self._playback = window, scene.document, scene.playback

    @property
    def _experiment(self) -> Experiment:
        return self._document.experiment

    def _model(self, experiment: Experiment) -> None:
        self._document.edit(Edit.CHANGE_MODEL, experiment)

    def _method(self, experiment: Experiment) -> None:
        self._document.edit(Edit.CHANGE_METHOD, experiment)

    def toggle_intercept(self) -> None:
        """It comes back with the start that it had."""
        before, source = self._experiment, self._document.source
        after = before.with_model(intercept=not before.model.intercept)
        if before.model.intercept:
            source.intercept_left = before.start[0]
        else:
            after = after.with_start(source.intercept_left, *after.start[1:])
        self._model(after)

    def toggle_scale(self) -> None:
        self._model(with_scaling(self._experiment, not self._experiment.model.scale))

    def toggle_held_out(self) -> None:
        """Rows that were not edited meanwhile come back in their order, on which a seeded run depends."""
        before, source = self._experiment, self._document.source
        if before.held_out.m:
            whole = source.whole_left.get((before.data, before.held_out)) or with_none_held_out(before)
            self._document.edit(Edit.HOLD_OUT, replace(before, data=whole.data, held_out=whole.held_out))
            return
        try:
            with waiting(self._window, translate("Window", "Holding out points…")) as progress:
                experiment = with_a_quarter_held_out(before, progress)
        except Cancelled:
            self._document.tell_of_cancelling()
        else:
            source.whole_left = {(experiment.data, experiment.held_out): before}
            self._document.edit(Edit.HOLD_OUT, experiment)

    def pin(self) -> None:
        self._document.edit(Edit.PIN, self._experiment.with_pin())

    def unpin_all(self) -> None:
        self._document.edit(Edit.UNPIN, replace(self._experiment, methods=self._experiment.methods[:1]))

    def race(self, set_up: Callable[[Run], Experiment]) -> None:
        methods = set_up(self._playback.run).methods
        self._document.source.lined_up.add(methods[1:])
        self._method(replace(self._experiment, methods=methods))
        self._playback.restart()
        self._playback.toggle()

    def cure(self, cure: Cure) -> None:
        if cure is Cure.SKIP_TO_END:
            self._playback.to_end()
        else:
            edit = CURE_EDITS.get(cure, Edit.CHANGE_METHOD)
            self._document.edit(edit, cured(self._experiment, self._playback.run, cure))
