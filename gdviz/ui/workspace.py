"""The plots and pages of the window, in their three cards."""

import re

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QSplitter, QWidget

from gdviz.text import numbers
from gdviz.text.translation import translate
from gdviz.ui.actions import Actions
from gdviz.ui.panels.parts import Card, button, reserve, switch, text_label
from gdviz.ui.panels.tabs import Page, TabbedCard
from gdviz.ui.scene import Scene
from gdviz.ui.theme import GAP
from gdviz.ui.views.cost_view import CostView
from gdviz.ui.views.curve_view import CurveView
from gdviz.ui.views.data_view import DataView
from gdviz.ui.views.theta_plot import ThetaPlot

CURVE_SHARE = 0.295
PAGE_LINES, MOST_PAGE_SHARE = 15.5, 0.5


class Workspace(QSplitter):
    """Pages that the first screen does not need are imported when they are first shown."""

    def __init__(self, scene: Scene, commands: Actions) -> None:
        super().__init__(Qt.Orientation.Vertical, handleWidth=GAP, childrenCollapsible=False)
        self._scene, self._commands = scene, commands
        self._shares: dict[
            bool, float
        ] = {}  # where the user left the divider, under a page and under the curve
        self.data_view, self.cost_view, self.curve_view = DataView(scene), CostView(scene), CurveView(scene)
        self._count = text_label(muted=True)
        self._count.setObjectName("countReadout")
        self._count.setToolTip(translate("Window", "The number of points"))

        costs = {
            commands.contours: self._contours,
            commands.slice: self._slice,
            commands.surface: self._surface,
        }
        first = commands.contours if scene.document.experiment.intercept else commands.slice
        self.cost = TabbedCard(translate("Window", "Cost J"), costs, first)
        self._before_one_parameter: QAction | None = None
        lower = {
            commands.curve: self._curve,
            commands.worked: self._worked,
            commands.derivation: self._derivation,
        }
        self.pages = TabbedCard("", lower, commands.curve)
        self.pages.setMinimumHeight(7 * self.fontMetrics().height())

        upper = QWidget()
        upper.setMinimumHeight(12 * self.fontMetrics().height())
        row = QHBoxLayout(upper)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(GAP)
        row.addWidget(self._data_card(), stretch=10)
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
        # Connected before any view is shown, so that a view of two parameters never sees a model of one.
        scene.document.changed.connect(self._follow_document)
        self._follow_document()

    def _data_card(self) -> Card:
        card, commands = Card(translate("Window", "Data")), self._commands
        card.header.insertWidget(1, self._count)
        for action in (commands.errors, commands.best_line, commands.fit_data):
            card.header.addWidget(button(action, "chip"))
        self.data_view.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.data_view.set_switches(None, switch(commands.squares, commands.errors))
        card.body.addWidget(self.data_view, stretch=1)
        return card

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

    def _fit_cost(self) -> None:
        assert isinstance(self.cost.view, ThetaPlot)
        self.cost.view.fit()

    def _copy(self, latex: bool) -> None:
        from gdviz.text.worked import as_latex, as_text
        from gdviz.ui.panels.worked_page import WorkedPage

        self.pages.show_tab(self._commands.worked)
        assert isinstance(self.pages.view, WorkedPage)
        self.pages.view.copy(as_latex if latex else as_text)

    def _follow_document(self) -> None:
        experiment, commands = self._scene.document.experiment, self._commands
        text = f"m = {numbers.count(experiment.data.m)}"
        if len(text) != len(self._count.text()):
            reserve(self._count, re.sub(r"\d", "0", text))
        self._count.setText(text)
        if not experiment.intercept and self.cost.current is not commands.slice:
            self._before_one_parameter = self.cost.current
            self.cost.show_tab(commands.slice)
        elif experiment.intercept and self._before_one_parameter:
            self.cost.show_tab(self._before_one_parameter)
            self._before_one_parameter = None

    def _name_cost_plots(self) -> None:
        """Tools find the plot of the cost by this name, whichever is showing."""
        for plot in self.cost.findChildren(ThetaPlot):
            plot.setObjectName("costView" if plot is self.cost.view else "")

    def _divide(self) -> None:
        """A page of arithmetic needs more room than the curve."""
        total, page = self.height() - self.handleWidth(), self.pages.current is not self._commands.curve
        usual = min(PAGE_LINES * self.fontMetrics().height() / total, MOST_PAGE_SHARE) if page else 0
        lower = round(total * self._shares.get(page, max(usual, CURVE_SHARE)))
        self.setSizes([total - lower, lower])

    def _remember_division(self) -> None:
        self._shares[self.pages.current is not self._commands.curve] = self.sizes()[1] / sum(self.sizes())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._divide()
        super().resizeEvent(event)


def _chips(*actions: QAction) -> list[QWidget]:
    return [button(action, "chip") for action in actions]
