"""The one table of views, from which their tabs, menu entries and keys are made."""

import pkgutil
from collections.abc import Callable
from enum import Enum, auto
from typing import Any, NamedTuple

from gdviz.core.experiment import Experiment
from gdviz.core.phrases import Phrase
from gdviz.ui import needs
from gdviz.ui.needs import Need

PAGE_LINES = 15.5


class Menu(Enum):
    """Where a view is listed. Those of the cost go in the upper card, and all others in the lower one."""

    COST = auto()
    VIEW = auto()
    COMPARE = auto()
    LEARN = auto()


class View(NamedTuple):
    definition: (
        str  # a widget that is made from the `Scene`, and has `controls(commands)` for its card's header
    )
    menu: Menu
    key: str
    title: Phrase
    tab_title: Phrase | None = None
    needs: tuple[Need, ...] = ()
    tab_stays: Callable[[Experiment], bool] = lambda _: True  # while another view is showing
    lines: float = PAGE_LINES  # of text, that it wants room for in the lower card
    exported: bool = False  # `gdviz export --view` can draw it, with no screen

    def load(self) -> Any:
        """Not before it is first shown, so that the window opens quickly."""
        return pkgutil.resolve_name(f"gdviz.ui.{self.definition}")


def _never(_: Experiment) -> bool:
    return False


VIEWS = {
    "contours": View(
        "views.cost_view:CostView",
        Menu.COST,
        "1",
        Phrase("Actions", "&Contours"),
        needs=(needs.two_parameters,),
        exported=True,
    ),
    "slice": View("views.slice_view:SliceView", Menu.COST, "2", Phrase("Actions", "&Slice"), exported=True),
    "surface": View(
        "views.surface_view:SurfaceView",
        Menu.COST,
        "3",
        Phrase("Actions", "S&urface in 3D"),
        Phrase("Actions", "3D"),
        needs=(needs.two_parameters,),
    ),
    "curve": View(
        "views.curve_view:CurveView", Menu.VIEW, "4", Phrase("Actions", "&J by step"), lines=0, exported=True
    ),
    "worked": View(
        "panels.worked_page:WorkedPage", Menu.VIEW, "5", Phrase("Actions", "This step, &worked out")
    ),
    "derivation": View(
        "panels.derivation_page:DerivationPage",
        Menu.VIEW,
        "6",
        Phrase("Actions", "Where the &gradient comes from"),
        Phrase("Actions", "Derivation"),
        needs=(needs.regression, needs.squared_error),
    ),
    "points": View(
        "panels.points_page:PointsPage",
        Menu.VIEW,
        "D",
        Phrase("Actions", "&Points"),
        needs=(needs.regression,),
    ),
    "compare": View(
        "compare_page:ComparePage",
        Menu.COMPARE,
        "7",
        Phrase("Actions", "&Table of runs"),
        Phrase("Actions", "Compare"),
        tab_stays=lambda experiment: len(experiment.methods) > 1,
    ),
    "rates": View(
        "views.rate_view:RateView",
        Menu.COMPARE,
        "8",
        Phrase("Actions", "&Best α"),
        needs=(needs.a_minimum,),
        tab_stays=_never,
        exported=True,
    ),
    "degrees": View(
        "views.degree_view:DegreeView",
        Menu.VIEW,
        "9",
        Phrase("Actions", "J by d&egree"),
        Phrase("Actions", "By degree"),
        needs=(needs.regression, needs.powers_of_x),
        tab_stays=_never,
        exported=True,
    ),
    "exact": View(
        "panels.exact_page:ExactPage",
        Menu.VIEW,
        "=",
        Phrase("Actions", "Predict, and the normal e&quation"),
        Phrase("Actions", "Normal equation"),
        needs=(needs.regression, needs.a_minimum),
        tab_stays=_never,
    ),
    "check": View(
        "panels.check_page:CheckPage",
        Menu.LEARN,
        "C",
        Phrase("Actions", "&Check my answer"),
        tab_stays=lambda experiment: experiment.methods[-1].recording is not None,
        lines=19,
    ),
}
