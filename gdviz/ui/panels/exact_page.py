"""The normal equation: the exact θ beside descent's, and what each predicts for an x."""

import re

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFormLayout, QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from gdviz.core.arrays import Array
from gdviz.core.dataset import Dataset
from gdviz.core.planes import best_known
from gdviz.core.rounding import to_significant, to_within
from gdviz.text import notation, numbers
from gdviz.text.errors import InputError
from gdviz.text.notation import Notation
from gdviz.text.parsing import parse_number, parse_start
from gdviz.text.sentences import shorten
from gdviz.text.translation import translate
from gdviz.text.verdicts import about_alike_powers
from gdviz.ui import theme
from gdviz.ui.panels.formula import Formula
from gdviz.ui.panels.live_page import LivePage
from gdviz.ui.panels.readouts import NO_READING, WIDEST_READING
from gdviz.ui.panels.text_table import TextTable
from gdviz.ui.scene import Scene
from gdviz.ui.theme import GAP, PAD, TIGHT
from gdviz.ui.widgets.field import Field
from gdviz.ui.widgets.labels import reserve, text_label

LONGEST_NAME, MOST_LISTED = 20, 5
NORMAL_EQUATION = r"⟦ALL_PARAMETERS|{}⟧ = (⟦ALL_X|X⟧^{{T}} ⟦ALL_X|X⟧)^{{-1}} ⟦ALL_X|X⟧^{{T}} ⟦ALL_Y|y⟧"


class ExactPage(LivePage):
    def __init__(self, scene: Scene) -> None:
        super().__init__(scene)
        self.setObjectName("exactPage")
        self._document = scene.document
        self._x: Array | None = None
        self._default_for: int | None = -1  # the document's generation; None once an x has been typed
        self.formula, self._about = Formula(scene, self._latex()), text_label(muted=True)
        self._about.setWordWrap(True)
        self.table = TextTable(translate("Exact", "Descent against the exact fit"), left_aligned=(0,))
        self._field = Field(translate("Exact", "The x to predict for"), self._set_x)
        self._field.setObjectName("predictField")
        self._field.takes_lists = True
        self._field.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        self._field.setToolTip(translate("Exact", "For several x, put commas between them"))
        self._field.refused.connect(scene.document.refused)
        self._field.refused.connect(self._predict)
        self._field.textChanged.connect(self._predict)
        self.predictions = [reserve(text_label(), WIDEST_READING) for _ in range(2)]
        form = QFormLayout(horizontalSpacing=PAD, verticalSpacing=TIGHT)
        self._asking = text_label(muted=True)
        self._asking.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        form.addRow(self._asking)
        form.addRow(self._field)
        for label, prediction in zip(
            (translate("Exact", "by descent"), translate("Exact", "exact")), self.predictions, strict=True
        ):
            prediction.setIndent(GAP)
            prediction.setFixedWidth(prediction.width() + GAP)
            form.addRow(text_label(label, muted=True), prediction)
        left = QVBoxLayout(words := QWidget())
        left.setContentsMargins(0, 0, 0, 0)
        words.setMaximumWidth(theme.lines(28))
        left.setSpacing(TIGHT)
        left.addWidget(self.formula)
        left.addWidget(self._about)
        left.addSpacing(TIGHT)
        left.addLayout(form)
        left.addStretch()
        row = QHBoxLayout(self.sheet)
        row.setContentsMargins(GAP, TIGHT, 0, 0)
        row.setSpacing(3 * GAP)
        row.addWidget(words, stretch=100)
        row.addWidget(self.table, alignment=Qt.AlignmentFlag.AlignTop)
        row.addStretch(1)

    def memory(self) -> Array | None:
        return self._x if self._default_for is None else None

    def recall(self, memory: Array | None) -> None:
        if memory is not None:
            self._x, self._default_for = memory, None

    def _latex(self) -> str:
        parameters, weights = self.playback.run.experiment.parameters, notation.current() is Notation.WEIGHTS
        return NORMAL_EQUATION.format(notation.whole(parameters) if weights else r"\theta")

    def _parsed(self, text: str) -> Array:
        needed = self.playback.run.experiment.data.features
        if needed == 1:
            values: tuple[float, ...] = (parse_number(text),)
        else:
            values = parse_start(re.sub(r"(?<=[\d.]) +(?=[-−\d.])", ",", text))
        if len(values) != needed:
            message = translate("Exact", "give one value for each x: {needed}, not {given}")
            raise InputError(message.format(needed=needed, given=len(values)))
        return np.array(values)

    def _set_x(self, text: str) -> None:
        self._x, self._default_for = self._parsed(text), None
        self._document.corrected.emit()
        self.refresh()

    def _predict(self) -> None:
        """For what is being typed, which is kept only once it is entered."""
        run, x = self.playback.run, self._x
        # The field may be shown before the page has caught up with other data.
        if x is None or len(x) != run.experiment.data.features:
            return
        if not run.experiment.has_cost:
            x = None
        elif self._field.isModified():
            try:
                x = self._parsed(self._field.text())
            except InputError:
                x = None
        for label, theta in zip(
            self.predictions, (self.playback.verdict.theta, best_known(run)), strict=True
        ):
            label.setText(NO_READING if x is None else numbers.reading(run.design.predict(theta, x[None])[0]))

    def _explanation(self) -> str:
        run = self.playback.run
        warning = about_alike_powers(run)
        if run.experiment.model.cost != "squared":
            caveat = translate(
                "Exact",
                "This formula is for squared error. Absolute error has none, and is solved by search.",
            )
            return f"{caveat} {warning}".rstrip()
        if warning:
            return warning
        if not run.objective.has_one_minimum:
            return translate(
                "Exact",
                "Here XᵀX has no inverse, so many fits are as good. This is the one nearest the start.",
            )
        return translate("Exact", "It sets ∇J = 0 and solves: no α and no steps. X has a row for each point.")

    def refresh(self) -> None:
        run, theta = self.playback.run, self.playback.verdict.theta
        experiment, design, best = run.experiment, run.design, best_known(run)
        if self.formula.latex != self._latex():
            self.formula.set_latex(self._latex())
        self._about.setText(self._explanation())
        columns = {
            translate("Exact", "descent"): (design.in_data_units(theta), design.digits_needed(theta)),
            translate("Exact", "exact"): (design.in_data_units(best), design.digits_needed(best)),
        }
        if experiment.model.scale:
            # Only powers of one x cancel when they are scaled, too.
            digits = [count if experiment.model.degree > 1 else 5 for _, count in columns.values()]
            columns |= {
                translate("Exact", "descent, scaled"): (theta, digits[0]),
                translate("Exact", "exact, scaled"): (best, digits[1]),
            }
        cells = (
            [numbers.reading(value, count) for value in column.tolist()] for column, count in columns.values()
        )
        inputs = zip(notation.names(experiment.parameters), notation.input_names(experiment), strict=True)
        named = (
            f"{name}  {shorten(of, LONGEST_NAME)}".rstrip() if len(theta) > 2 else name for name, of in inputs
        )
        rows = [list(row) for row in zip(named, *cells, strict=True)]
        xs = [f"x{j + 1}".translate(notation.SUBSCRIPTS) for j in range(experiment.data.features)]
        own = [shorten(name, LONGEST_NAME) for name in experiment.data.names[:-1]]
        xs = own if len(", ".join(own)) <= LONGEST_NAME else xs
        listed = ", ".join(xs if len(xs) <= MOST_LISTED else [xs[0], "…", xs[-1]])
        self._asking.setText(translate("Exact", "Predict for {names} =").format(names=listed))
        costs = [
            numbers.reading(cost) for cost in (self.playback.verdict.cost, run.objective.least_cost or 0)
        ]
        rows.append(["J", *costs * (len(columns) // 2)])
        if not experiment.has_cost:
            rows = [[name, *[NO_READING] * len(columns)] for name, *_ in rows]
        self.table.show_rows([["", *columns], *rows])

        stale = self._default_for not in (None, self._document.generation)
        if self._x is None or stale or len(self._x) != experiment.data.features:
            self._x, self._default_for = _round_means(experiment.data), self._document.generation
            self._field.setModified(False)
            self._field.keeps_what_is_refused = len(self._x) > 1
            self._field.setMaximumWidth(theme.lines(16 if len(self._x) < 4 else 28))
        self._field.show_value(", ".join(map(numbers.exact, self._x)))
        self._predict()


def _round_means(data: Dataset) -> Array:
    """Near enough to lie among the points: years round to 1975, not to 2000."""
    pairs = zip(data.x_means().tolist(), data.x_ranges().tolist(), strict=True)
    return np.array(
        [to_within(mean, spread / 20) if spread else to_significant(mean, 12) for mean, spread in pairs]
    )
