"""`gdviz export`: a figure without a window."""

from pathlib import Path

from gdviz.core.experiment import Moment
from gdviz.core.progress import Progress
from gdviz.files.writing import replacing
from gdviz.text.translation import InputError, translate
from gdviz.ui.filing.figure import Figure, Look, Subject
from gdviz.ui.filing.pictures import FORMATS
from gdviz.ui.views.cost_view import CostView
from gdviz.ui.views.curve_view import CurveView
from gdviz.ui.views.data_view import DataView
from gdviz.ui.views.slice_view import SliceView


def write_figure(moment: Moment, to_end: bool, view: str, path: Path, look: Look, progress: Progress) -> int:
    """Returns the step that was drawn."""
    if (make := FORMATS.get(path.suffix.lower())) is None:
        raise InputError(
            translate("Command", "the name after -o must end in {suffixes}").format(
                suffixes=", ".join(FORMATS)
            )
        )
    experiment = moment.experiment
    if experiment.model.landscape and view == "data":
        raise InputError(translate("Command", "a landscape has no points to draw"))
    subjects = {
        "data": Subject(DataView),
        "cost": Subject(SliceView if view == "slice" or len(experiment.start) == 1 else CostView),
        "curve": Subject(CurveView),
    }
    wanted = {
        "figure": subjects.keys() - {"data" if experiment.model.landscape else ""},
        "slice": {"cost"},
    }.get(view, {view})
    chosen = {name: subject for name, subject in subjects.items() if name in wanted}
    with replacing(path) as file, Figure(moment, None, chosen, look) as figure:
        figure.solve(progress, to_end)
        file.write(make(figure, progress))
        return figure.playback.step
