"""The cost that an experiment defines. All runs of a race share it, and so do edits of α and the start."""

from functools import cached_property
from weakref import WeakValueDictionary

import numpy as np

from gdviz.core.costs import COSTS, Regression
from gdviz.core.dataset import Dataset
from gdviz.core.design import Design
from gdviz.core.experiment import Experiment, Model
from gdviz.core.landscapes import LANDSCAPES
from gdviz.core.methods import METHODS
from gdviz.core.objectives import Objective
from gdviz.core.progress import Progress


class Problem:
    def __init__(self, experiment: Experiment) -> None:
        model, self._held_out = experiment.model, experiment.held_out
        self.design = Design(Dataset(), Model()) if model.landscape else Design(experiment.data, model)
        self.objective: Objective = (
            LANDSCAPES[model.landscape] if model.landscape else COSTS[model.cost](self.design)
        )

    @cached_property
    @np.errstate(all="ignore")
    def held_out(self) -> Regression | None:
        """The same cost on the held-out points. Their own best fit may overflow, and is not used."""
        if not (isinstance(self.objective, Regression) and self._held_out.m):
            return None
        model = self.design.model
        return COSTS[model.cost](Design(self._held_out, model, scaled_like=self.design))


_IN_USE: WeakValueDictionary[tuple[Dataset, Model, Dataset], Problem] = WeakValueDictionary()


def problem_of(experiment: Experiment) -> Problem:
    """The same one, for as long as anything holds it."""
    inputs = experiment.data, experiment.model, experiment.held_out
    return _IN_USE.get(inputs) or _IN_USE.setdefault(inputs, Problem(experiment))


def prepared(experiment: Experiment, progress: Progress) -> Problem:
    """With all that reads every point done beforehand, a little at a time."""
    if not experiment.model.landscape:
        for data in (experiment.data, experiment.held_out):
            data.summarise(experiment.model.degree, progress)
    problem = problem_of(experiment)
    if isinstance(problem.objective, Regression):
        problem.objective.find_minimum(progress)
    if any(METHODS[each.name].takes_batches for each in experiment.methods):
        problem.design.tabulate(progress)
    return problem
