"""A run as CSV: one row a step, with every digit."""

from typing import TextIO

from gdviz.core.arrays import Array
from gdviz.core.run import Run


class TraceWriter:
    def __init__(self, file: TextIO, run: Run) -> None:
        self._file, self._objective, self._step = file, run.objective, 0
        self._design = run.design
        names = ["step", *(f"theta{j}" for j in run.experiment.parameters), "cost"]
        self._row = ",".join(["{!r}"] * len(names)) + "\n"
        file.write(",".join(names) + "\n")
        self.write(run.start[None])

    def write(self, thetas: Array) -> None:
        steps = range(self._step, self._step + len(thetas))
        costs = self._objective.value(thetas).tolist()
        self._file.write(
            "".join(map(self._row.format, steps, *self._design.in_data_units(thetas).T.tolist(), costs))
        )
        self._step = steps.stop
