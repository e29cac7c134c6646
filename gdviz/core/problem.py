"""The cost that an experiment defines. All runs of a race share it, and so do edits of α and the start."""

from functools import cached_property

from gdviz.core.costs import COSTS, Regression
from gdviz.core.dataset import Dataset
from gdviz.core.design import Design
from gdviz.core.experiment import Experiment, Model
from gdviz.core.landscapes import LANDSCAPES
from gdviz.core.objectives import Objective


class Problem:
    def __init__(self, experiment: Experiment) -> None:
        self._inputs = experiment.data, experiment.model, experiment.held_out
        model = experiment.model
        self.design = Design(Dataset(), Model()) if model.landscape else Design(experiment.data, model)
        self.objective: Objective = (
            LANDSCAPES[model.landscape] if model.landscape else COSTS[model.cost](self.design)
        )

    def serves(self, experiment: Experiment) -> bool:
        return self._inputs == (experiment.data, experiment.model, experiment.held_out)

    @cached_property
    def held_out(self) -> Regression | None:
        """The same cost on the points that are held out."""
        _, model, points = self._inputs
        if model.landscape or not points.m:
            return None
        return COSTS[model.cost](Design(points, model, scaled_like=self.design))
