"""The method and the landscape, as their lists and the Run menu both offer them."""

from collections.abc import Callable
from dataclasses import asdict, replace
from functools import partial
from typing import NamedTuple

from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QMenu

from gdviz.core.experiment import Experiment, Model
from gdviz.text import names
from gdviz.text.edits import Edit
from gdviz.text.objections import objection
from gdviz.text.sentences import sentence
from gdviz.text.translation import translate
from gdviz.ui.document import Document


class Choice(NamedTuple):
    offers: dict[str, str]
    current: Callable[[], str]
    made_by: Callable[[str], Experiment]
    choose: Callable[[str], None]


def of_method(document: Document) -> Choice:
    def made_by(name: str) -> Experiment:
        return document.experiment.with_method(replace(document.experiment.method, name=name))

    def choose(name: str) -> None:
        document.edit(Edit.CHANGE_METHOD, made_by(name))

    return Choice(names.methods(), lambda: document.experiment.method.name, made_by, choose)


def of_landscape(document: Document, wording: str = "{name}") -> Choice:
    """Or of the points, which come back with the model and the start that they had."""

    def current() -> str:
        return document.experiment.model.landscape or ""

    def made_by(name: str) -> Experiment:
        experiment, left = document.experiment, document.source.fit_left
        if current() and not name and left and left.data is experiment.data:
            return experiment.with_model(**asdict(left.model)).with_start(*left.start)
        return experiment.with_model(**asdict(Model(landscape=name or None)))

    def choose(name: str) -> None:
        if name != current():
            if not current():
                document.source.fit_left = document.experiment
            document.edit(Edit.CHANGE_MODEL, made_by(name))

    offers = {key: wording.format(name=name) for key, name in names.landscapes().items()}
    return Choice({"": translate("Model", "Fit the points")} | offers, current, made_by, choose)


def fill(menu: QMenu, choice: Choice) -> None:
    menu.clear()
    menu.setToolTipsVisible(True)
    group = menu.findChild(QActionGroup) or QActionGroup(menu)
    for name, text in choice.offers.items():
        action = group.addAction(menu.addAction(text, partial(choice.choose, name)))
        action.setCheckable(True)
        action.setChecked(name == choice.current())
        reason = objection(choice.made_by(name)) or ""
        action.setEnabled(not reason)
        action.setToolTip(sentence(reason))
