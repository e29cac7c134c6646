"""The edits that a command or a cure makes to the experiment."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np
from PySide6.QtWidgets import QWidget

from gdviz.core.design import Design
from gdviz.core.experiment import Experiment
from gdviz.core.points import with_a_quarter_held_out, with_none_held_out
from gdviz.core.progress import Cancelled
from gdviz.core.run import Run
from gdviz.core.verdict import Cure, larger_batch, smaller_alpha
from gdviz.text.edits import Edit
from gdviz.text.translation import translate
from gdviz.ui.scene import Scene
lazy from gdviz.ui.filing.waiting import waiting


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
        self._model(self._experiment.with_model(intercept=not self._experiment.model.intercept))

    def toggle_scale(self) -> None:
        self._model(self._scaled(not self._experiment.model.scale))

    def _scaled(self, scale: bool) -> Experiment:
        """The start stays the same line."""
        after = self._experiment.with_model(scale=scale)
        if not after.model.intercept:
            return after
        line = self._playback.run.design.in_data_units(np.array(self._experiment.start))
        return after.with_start(*Design(after.data, after.model).from_data_units(line))

    def toggle_held_out(self) -> None:
        if self._experiment.held_out.m:
            self._document.edit(Edit.HOLD_OUT, with_none_held_out(self._experiment))
            return
        try:
            with waiting(self._window, translate("Window", "Holding out points…")) as progress:
                experiment = with_a_quarter_held_out(self._experiment, progress)
        except Cancelled:
            self._document.tell_of_cancelling()
        else:
            self._document.edit(Edit.HOLD_OUT, experiment)

    def pin(self) -> None:
        self._document.edit(Edit.PIN, self._experiment.with_pin())

    def unpin_all(self) -> None:
        self._document.edit(Edit.UNPIN, replace(self._experiment, methods=self._experiment.methods[:1]))

    def race(self, set_up: Callable[[Run], Experiment]) -> None:
        self._method(replace(self._experiment, methods=set_up(self._playback.run).methods))
        self._playback.restart()
        self._playback.toggle()

    def cure(self, cure: Cure) -> None:
        experiment, rate = self._experiment, Edit.CHANGE_ALPHA
        match cure:
            case Cure.AUTO_ALPHA:
                self._document.edit(rate, experiment.with_alpha(None))
            case Cure.SMALLER_ALPHA:
                self._document.edit(rate, experiment.with_alpha(smaller_alpha(self._playback.run)))
            case Cure.LARGER_BATCH:
                size = larger_batch(self._playback.run)
                self._method(experiment.with_method(experiment.method.with_setting("batch_size", size)))
            case Cure.SKIP_TO_END:
                self._playback.to_end()
            case Cure.ZERO_START:
                self._document.edit(Edit.SET_START, experiment.with_start(*[0] * len(experiment.start)))
            case Cure.SCALE:
                # A rate that suited the old units would leave a pinned run standing.
                on_auto = tuple(replace(method, alpha=None) for method in experiment.methods)
                self._model(replace(self._scaled(True), methods=on_auto))
            case Cure.SQUARED_COST:
                self._model(experiment.with_model(cost="squared"))
            case Cure.HILL_CLIMB | Cure.ANNEAL:
                name = "anneal" if cure is Cure.ANNEAL else "hill-climb"
                self._method(experiment.with_method(replace(experiment.method, name=name, alpha=None)))
