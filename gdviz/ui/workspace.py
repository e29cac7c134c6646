"""The plots and pages of the window, in their three cards."""

from collections.abc import Collection

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QCheckBox, QHBoxLayout, QMenu, QSplitter, QToolButton, QWidget

from gdviz.text.translation import translate
from gdviz.ui import theme
from gdviz.ui.actions import Actions
from gdviz.ui.data_card import PLANE, PREDICTED, DataCard
from gdviz.ui.panels.parts import button, switch
from gdviz.ui.panels.tabs import Page, TabbedCard
from gdviz.ui.scene import Scene
from gdviz.ui.theme import GAP
from gdviz.ui.views.cost_view import CostView
from gdviz.ui.views.curve_view import CurveView
from gdviz.ui.views.plot import Plot
from gdviz.ui.views.theta_plot import ThetaPlot

CURVE_SHARE = 0.295
PAGE_LINES, CHECK_LINES, MOST_PAGE_SHARE = 15.5, 19, 0.5


class Workspace(QSplitter):
    """Pages that the first screen does not need are imported when they are first shown."""

    def __init__(self, scene: Scene, commands: Actions) -> None:
        super().__init__(Qt.Orientation.Vertical, handleWidth=GAP, childrenCollapsible=False)
        self._scene, self._commands = scene, commands
        # Where the user left the divider, under a page and under the curve.
        self._shares: dict[bool, float] = {}
        self.data = DataCard(scene, commands)
        self.cost_view, self.curve_view = CostView(scene), CurveView(scene)

        costs = {
            commands.contours: self._contours,
            commands.slice: self._slice,
            commands.surface: self._surface,
        }
        self.cost = TabbedCard(translate("Window", "Cost J"), costs, fallback=commands.slice)
        usual = {
            commands.curve: self._curve,
            commands.worked: self._worked,
            commands.derivation: self._derivation,
            commands.points: self._points,
        }
        further = {
            commands.compare: self._compare,
            commands.rates: self._rates,
            commands.degrees: self._degrees,
            commands.exact: self._exact,
            commands.check: self._check,
        }
        self.pages = TabbedCard("", usual | further, fallback=commands.curve, on_demand=further.keys())
        self.pages.setMinimumHeight(theme.lines(7))

        upper = QWidget()
        upper.setMinimumHeight(theme.lines(12))
        row = QHBoxLayout(upper)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(GAP)
        row.addWidget(self.data, stretch=10)
        row.addWidget(self.cost, stretch=11)
        self.addWidget(upper)
        self.addWidget(self.pages)

        self.cost.switched.connect(self._name_cost_plots)
        self._name_cost_plots()
        self.pages.switched.connect(self._divide)
        self.splitterMoved.connect(self._remember_division)
        commands.fit_cost.triggered.connect(self._fit_cost)
        commands.copy.triggered.connect(lambda: self._copy(latex=False))
        commands.copy_latex.triggered.connect(lambda: self._copy(latex=True))
        scene.document.changed.connect(self._follow_document)
        self._follow_document()

    def plots(self) -> dict[str, Plot]:
        """What a figure of the window shows. The curve of J stands in for a page of text."""
        lower = self.pages.view if isinstance(self.pages.view, Plot) else self.curve_view
        assert isinstance(self.cost.view, Plot)
        plots = {"cost": self.cost.view, "curve": lower}
        return plots if self.data.isHidden() else {"data": self.data.view} | plots

    def show_tabs(self, names: Collection[str]) -> None:
        """Those that are named, and otherwise the first of each card."""
        for card in (self.cost, self.pages):
            card.show_tab(
                next(
                    (tab for tab in card.tabs if tab.objectName().removesuffix("Action") in names),
                    card.tabs[0],
                )
            )
        self.data.choose(PLANE if "plane" in names else PREDICTED if "predicted" in names else 0)
        self.data.data_view.hint_showing = False

    def take_after(self, other: "Workspace") -> None:
        self.show_tabs(
            [card.current.objectName().removesuffix("Action") for card in (other.cost, other.pages)]
        )
        self.data.choose(other.data.chosen)
        for name, plot in self.plots().items():
            if type(model := other.plots().get(name)) is type(plot):
                plot.take_after(model)

    def make_room(self) -> None:
        """For a lesson, which sets up the views itself."""
        commands = self._commands
        self._drop_switches()
        self.data.leave_out([commands.errors, commands.best_line])
        self.cost.leave_out([commands.step_arrow, commands.reset_view])
        self.pages.leave_out(
            [commands.copy, commands.copy_latex, commands.pin, commands.unpin, commands.paste]
        )

    def leave_only_plots(self) -> None:
        for card in (self.cost, self.pages):
            card.hide_header()
        self.data.leave_out(self._commands.all())
        self._drop_switches()

    def _drop_switches(self) -> None:
        for box in self.findChildren(QCheckBox):
            box.setFixedSize(0, 0)
            box.setEnabled(False)

    def _contours(self) -> Page:
        commands = self._commands
        self.cost_view.set_switches(
            *(switch(each, commands.step_arrow) for each in (commands.field, commands.equal))
        )
        return Page(self.cost_view, _chips(commands.step_arrow, commands.fit_cost))

    def _slice(self) -> Page:
        from gdviz.ui.views.slice_view import SliceView

        view = SliceView(self._scene)
        self._commands.along.triggered.connect(lambda action: view.choose(action.data()))
        view.choose(self._commands.along.checkedAction().data())
        return Page(view, _chips(*self._commands.along.actions(), self._commands.fit_cost))

    def _surface(self) -> Page:
        from gdviz.ui.views.surface_view import SurfaceView

        return Page(SurfaceView(self._scene), _chips(self._commands.log_height, self._commands.reset_view))

    def _curve(self) -> Page:
        return Page(self.curve_view, _chips(self._commands.log))

    def _worked(self) -> Page:
        from gdviz.ui.panels.worked_page import WorkedPage

        page = WorkedPage(self._scene)
        return Page(page, [page.digits, *_chips(self._commands.copy, self._commands.copy_latex)])

    def _derivation(self) -> Page:
        from gdviz.ui.panels.derivation_page import DerivationPage

        page = DerivationPage(self._scene)
        return Page(page, [page.counter, *_chips(page.all, page.previous), button(page.next, "lead")])

    def _points(self) -> Page:
        from gdviz.ui.panels.points_page import PointsPage

        commands = self._commands
        return Page(PointsPage(self._scene), _chips(commands.remove, commands.paste, commands.export_points))

    def _compare(self) -> Page:
        from gdviz.ui.panels.compare_page import ComparePage

        commands, races = self._commands, QToolButton()
        races.setText(translate("Compare", "Races") + " ▾")
        races.setProperty("look", "chip")
        races.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        races.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        races.setMenu(menu := QMenu(races))
        menu.addActions(list(commands.races))
        page = ComparePage(self._scene, CurveView(self._scene))
        return Page(page, [races, *_chips(commands.pin, commands.unpin, commands.log)])

    def _rates(self) -> Page:
        from gdviz.ui.views.survey_views import RateView

        return Page(RateView(self._scene), [])

    def _degrees(self) -> Page:
        from gdviz.ui.views.survey_views import DegreeView

        return Page(DegreeView(self._scene), _chips(self._commands.hold_out_some))

    def _exact(self) -> Page:
        from gdviz.ui.panels.exact_page import ExactPage

        return Page(ExactPage(self._scene), [])

    def _check(self) -> Page:
        from gdviz.ui.panels.check_page import CheckPage

        return Page(CheckPage(self._scene), _chips(self._commands.unpin))

    def _fit_cost(self) -> None:
        assert isinstance(self.cost.view, ThetaPlot)
        self.cost.view.fit()

    def _copy(self, latex: bool) -> None:
        from gdviz.text.copying import as_latex, as_text
        from gdviz.ui.panels.worked_page import WorkedPage

        self.pages.show_tab(self._commands.worked)
        assert isinstance(self.pages.view, WorkedPage)
        self.pages.view.copy(as_latex if latex else as_text)

    def _follow_document(self) -> None:
        experiment = self._scene.document.experiment
        if self.data.isHidden() != bool(experiment.model.landscape) and (
            self.isVisible() or experiment.model.landscape
        ):
            self.data.setHidden(bool(experiment.model.landscape))
        self.pages.keep_tab(self._commands.compare, len(experiment.methods) > 1)
        self.pages.keep_tab(self._commands.check, experiment.methods[-1].recording is not None)

    def _name_cost_plots(self) -> None:
        """Tools find the plot of the cost by this name, whichever is showing."""
        for plot in self.cost.findChildren(ThetaPlot):
            plot.setObjectName("costView" if plot is self.cost.view else "")

    def _divide(self) -> None:
        """A page of arithmetic needs more room than the curve."""
        total, page = self.height() - self.handleWidth(), self.pages.current is not self._commands.curve
        lines = CHECK_LINES if self.pages.current is self._commands.check else PAGE_LINES
        usual = min(theme.lines(lines) / total, MOST_PAGE_SHARE) if page else 0
        lower = round(total * self._shares.get(page, max(usual, CURVE_SHARE)))
        self.setSizes([total - lower, lower])

    def _remember_division(self) -> None:
        self._shares[self.pages.current is not self._commands.curve] = self.sizes()[1] / sum(self.sizes())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._divide()
        super().resizeEvent(event)


def _chips(*actions: QAction) -> list[QWidget]:
    return [button(action, "chip") for action in actions]
