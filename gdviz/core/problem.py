"""The cost that an experiment defines. All runs of a race share it, and so do edits of α and the start."""

from functools import cached_property

from gdviz.core.absolute_fits import exact_fit
from gdviz.core.costs import COSTS, Regression, SquaredError
from gdviz.core.dataset import Dataset
from gdviz.core.design import Design
from gdviz.core.experiment import Experiment, Model
from gdviz.core.landscapes import LANDSCAPES
from gdviz.core.objectives import Objective
from gdviz.core.progress import Progress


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


def prepare(experiment: Experiment, earlier: Experiment, progress: Progress) -> None:
    """Does, a little at a time, the work that would make a `Problem` slow to set up after the earlier one."""
    model = experiment.model
    if model.landscape:
        return
    for data, old in ((experiment.data, earlier.data), (experiment.held_out, earlier.held_out)):
        # An edit of a few points leaves the first or the second block as it was.
        if model != earlier.model or not set(data.blocks[:2]) & set(old.blocks[:2]):
            for done, block in enumerate(data.blocks):
                _ = block.expanded(model.degree).summary
                progress(done / len(data.blocks))
    if model.cost == "absolute" and experiment.data.m:
        design = Design(experiment.data, model)
        exact_fit(design, SquaredError(design), progress)
