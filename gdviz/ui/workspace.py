"""The plots and pages of the window, in their three cards."""

from collections.abc import Collection

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QCheckBox, QHBoxLayout, QSplitter, QWidget

from gdviz.core.experiment import Experiment
from gdviz.core.progress import Progress
from gdviz.text import names
from gdviz.text.translation import translate
from gdviz.ui import theme
from gdviz.ui.actions import Actions
from gdviz.ui.data_card import PLANE, PREDICTED, DataCard
from gdviz.ui.panels.live_page import LivePage
from gdviz.ui.scene import Scene
from gdviz.ui.theme import GAP
from gdviz.ui.view_table import PAGE_LINES, VIEWS, Menu
from gdviz.ui.views.plot import Plot
from gdviz.ui.views.theta_plot import ThetaPlot
from gdviz.ui.widgets.tabs import Page, TabbedCard
lazy from gdviz.text.copying import as_latex, as_text
lazy from gdviz.ui.panels.worked_page import WorkedPage

CURVE_SHARE = 0.295
ALMOST_CURVE_SHARE = 0.35
MOST_PAGE_SHARE = 0.5
RACE_TABLE_LINES = 45  # across


class Workspace(QSplitter):
    def __init__(self, parent: QWidget, scene: Scene, commands: Actions, progress: Progress) -> None:
        super().__init__(Qt.Orientation.Vertical, parent, handleWidth=GAP, childrenCollapsible=False)
        self._scene, self._commands = scene, commands
        # Where the user left the divider, under a page and under the curve.
        self._shares: dict[bool, float] = {}
        self._divided_for: object = None
        self._only_plots = False
        self._memories: dict[str, object] = {}  # of an earlier stage's pages that are not yet built here
        self.addWidget(upper := QWidget())
        upper.setMinimumHeight(theme.lines(12))
        row = QHBoxLayout(upper)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(GAP)
        self.data = DataCard(scene, commands)
        row.addWidget(self.data, stretch=10)
        progress(None)
        costs = {name: commands.views[name] for name, view in VIEWS.items() if view.menu is Menu.COST}
        others = {name: action for name, action in commands.views.items() if name not in costs}
        self.cost = TabbedCard(translate("Window", "Cost J"), costs, self._page)
        row.addWidget(self.cost, stretch=11)
        self.pages = TabbedCard("", others, self._page)
        self.pages.setMinimumHeight(theme.lines(7))
        self.addWidget(self.pages)
        progress(None)

        self.cost.switched.connect(self._name_cost_plots)
        self._name_cost_plots()
        self.pages.switched.connect(self._divide)
        for action in others.values():
            action.triggered.connect(self._focus_on_page)
        self.splitterMoved.connect(self._remember_division)
        commands.fit_cost.triggered.connect(self._fit_cost)
        commands.copy.triggered.connect(lambda: self._copy(latex=False))
        commands.copy_latex.triggered.connect(lambda: self._copy(latex=True))
        scene.document.changed.connect(self._follow_document)
        self._follow_document()

    def plots(self) -> dict[str, Plot]:
        """What a figure of the window shows. The curve of J stands in for a page of text."""
        lower = self.pages.view if isinstance(self.pages.view, Plot) else self.pages.view_of("curve")
        assert isinstance(self.cost.view, Plot)
        assert isinstance(lower, Plot)
        plots = {"cost": self.cost.view, "curve": lower}
        return plots if self.data.isHidden() else {"data": self.data.view} | plots

    def show_tabs(self, names: Collection[str]) -> None:
        """Those that are named, and otherwise the first of each card."""
        for card in (self.cost, self.pages):
            card.show_tab(min(card.tabs, key=lambda name: name not in names))
        self.data.choose(PLANE if "plane" in names else PREDICTED if "predicted" in names else 0)
        self.data.data_view.hint_showing = False

    def take_after(self, other: Workspace) -> None:
        pages = other.pages.built.items()
        self._memories = other._memories | {
            name: page.memory() for name, page in pages if isinstance(page, LivePage)
        }
        self.show_tabs([other.cost.current, other.pages.current])
        self.data.choose(other.data.chosen)
        for name, plot in self.plots().items():
            if type(model := other.plots().get(name)) is type(plot):
                plot.take_after(model)

    def make_room(self) -> None:
        """For a lesson, which sets up the views itself."""
        commands = self._commands
        self._drop_switches()
        self.data.leave_out([commands.errors, commands.best_line])
        self.cost.leave_out([commands.step_arrow])
        self.pages.leave_out(
            [commands.copy, commands.copy_latex, commands.pin, commands.unpin, commands.paste]
        )

    def leave_only_plots(self) -> None:
        self._only_plots = True
        for card in (self.cost, self.pages):
            card.hide_header()
        self.data.leave_out(self._commands.all())
        self._drop_switches()

    def _drop_switches(self) -> None:
        for box in self.findChildren(QCheckBox):
            box.setFixedSize(0, 0)
            box.setEnabled(False)

    def _page(self, name: str) -> Page:
        view = VIEWS[name].load()(self._scene)
        if name in self._memories:
            view.recall(self._memories.pop(name))
        return Page(view, view.controls(self._commands))

    def _focus_on_page(self) -> None:
        """If it is for typing in, and only when the user has asked for it."""
        if first := getattr(self.pages.view, "first_in_focus", None):
            first.setFocus()

    def _fit_cost(self) -> None:
        assert isinstance(self.cost.view, ThetaPlot)
        self.cost.view.fit()

    def _copy(self, latex: bool) -> None:
        self.pages.show_tab("worked")
        assert isinstance(self.pages.view, WorkedPage)
        self.pages.view.copy(as_latex if latex else as_text)

    def _follow_document(self) -> None:
        experiment = self._scene.document.experiment
        on_a_landscape = bool(experiment.model.landscape)
        if on_a_landscape and self.data.view.hasFocus():
            self.cost.view.setFocus()
        if self.data.isHidden() != on_a_landscape and (self.isVisible() or on_a_landscape):
            self.data.setHidden(on_a_landscape)
        for card in (self.cost, self.pages):
            card.keep_tabs([name for name in card.tabs if VIEWS[name].tab_stays(experiment)])
        if theme.presenting():
            self.cost.title.setText(self._title(experiment))
        method, runs = experiment.method, len(experiment.methods)
        subject = experiment.parameters, method.name, method.chosen, on_a_landscape, runs
        if subject != self._divided_for and self.isVisible():
            self._divided_for = subject
            self._divide()

    def _title(self, experiment: Experiment) -> str:
        """With what the hidden controls would say. A race has its table."""
        title = names.cost_title(experiment.model)
        if len(experiment.methods) > 1 or experiment.method.name == "batch":
            return title
        return f"{title}  ·  {names.methods()[experiment.method.name]}"

    def _name_cost_plots(self) -> None:
        """Tools find the plot of the cost by this name, whichever is showing."""
        for plot in self.cost.findChildren(ThetaPlot):
            plot.setObjectName("costView" if plot is self.cost.view else "")

    @property
    def _side_by_side(self) -> bool:
        """In large type, a race's table would flatten a landscape that had the whole width."""
        landscape = self._scene.document.experiment.model.landscape
        roomy = self.width() > 1.8 * theme.lines(RACE_TABLE_LINES)
        return bool(self._only_plots and landscape and roomy and self.pages.current == "compare")

    def _divide(self) -> None:
        """A page of arithmetic needs more room than the curve."""
        beside = self._side_by_side
        self.setOrientation(Qt.Orientation.Horizontal if beside else Qt.Orientation.Vertical)
        if beside:
            self.setSizes([self.width() - theme.lines(RACE_TABLE_LINES), theme.lines(RACE_TABLE_LINES)])
            return
        total, lines = self.height() - self.handleWidth(), VIEWS[self.pages.current].lines
        wanted = lines
        if isinstance(page := self.pages.view, LivePage):
            wanted = page.lines_wanted(lines)
            if theme.lines(whole := page.lines_to_show_all(wanted)) < MOST_PAGE_SHARE * total:
                wanted = whole
        # Where a page needs little more, the curve gets as much, and the plots stand still as tabs change.
        if theme.lines(PAGE_LINES) < ALMOST_CURVE_SHARE * total:
            wanted = max(wanted, PAGE_LINES)
        usual = min(max(theme.lines(wanted) / total, CURVE_SHARE), MOST_PAGE_SHARE)
        lower = round(total * self._shares.get(lines > 0, usual))
        self.setSizes([total - lower, lower])

    def _remember_division(self) -> None:
        if not self._side_by_side:
            self._shares[VIEWS[self.pages.current].lines > 0] = self.sizes()[1] / sum(self.sizes())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._divide()
        super().resizeEvent(event)
