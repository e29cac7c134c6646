"""`gdviz export`: a figure without a window."""

from pathlib import Path

from gdviz.core.experiment import Experiment, Moment
from gdviz.core.progress import Progress
from gdviz.core.verdict import Verdict
from gdviz.files.writing import replacing
from gdviz.text.errors import InputError
from gdviz.text.translation import translate
from gdviz.ui import needs
from gdviz.ui.filing.figure import Figure, Look, Subject
from gdviz.ui.filing.pictures import FORMATS
from gdviz.ui.view_table import VIEWS, Menu
from gdviz.ui.views.data_view import DataView
lazy from gdviz.ui.views.feature_views import PredictedView


def write_figure(
    moment: Moment, to_end: bool, view: str, path: Path, look: Look, progress: Progress
) -> Verdict:
    if (make := FORMATS.get(path.suffix.lower())) is None:
        raise InputError(
            translate("Command", "the name after -o must end in {suffixes}").format(
                suffixes=", ".join(FORMATS)
            )
        )
    chosen = _subjects(view, moment.experiment)
    with replacing(path) as file, Figure(moment, None, chosen, look) as figure:
        figure.solve(progress, to_end)
        file.write(make(figure, progress))
        return figure.playback.verdict


def _subjects(name: str, experiment: Experiment) -> dict[str, Subject]:
    if view := VIEWS.get(name):
        if reason := needs.first_unmet(view.needs, experiment):
            raise InputError(reason)
        return {"cost" if view.menu is Menu.COST else "curve": Subject(view.load())}
    if name in ("data", "predicted"):
        if experiment.model.landscape:
            raise InputError(translate("Command", "a landscape has no points to draw"))
        return {"data": Subject(DataView if name == "data" else PredictedView)}
    # Against one x of many, even a perfect fit misses most points.
    points = "predicted" if experiment.data.features > 2 else "data"
    whole = {} if experiment.model.landscape else _subjects(points, experiment)
    whole |= _subjects("slice" if len(experiment.start) == 1 else "contours", experiment)
    whole |= _subjects("curve", experiment)
    return whole if name == "figure" else {name: whole[name]}
