"""What the methods, their settings, the costs and the landscapes are called."""

from gdviz.core.experiment import Experiment, Model
from gdviz.core.landscapes import LANDSCAPES
from gdviz.core.methods import METHODS
from gdviz.core.run import Run
from gdviz.core.settings import SETTINGS_AND_SEED
from gdviz.text import numbers
from gdviz.text.translation import translate, translated


def methods() -> dict[str, str]:
    return {name: translated(method.title) for name, method in METHODS.items()}


def settings() -> dict[str, tuple[str, str]]:
    """A label, and what the setting does."""
    return {
        name: (translated(each.label), translated(each.meaning)) for name, each in SETTINGS_AND_SEED.items()
    }


def costs() -> dict[str, str]:
    return {
        "squared": translate("Names", "Squared error"),
        "absolute": translate("Names", "Absolute error"),
        "signed": translate("Names", "Signed error"),
    }


def landscapes() -> dict[str, str]:
    return {name: translated(landscape.title) for name, landscape in LANDSCAPES.items()}


def method_of(run: Run) -> str:
    """With those of its settings that the user has changed."""
    method, seed = translated(run.method.title), run.experiment.seed
    chosen = [(name, value) for name, value in run.settings.chosen.items() if name in run.values]
    changed = (
        f"{translated(SETTINGS_AND_SEED[name].label).removeprefix(method).strip()} {numbers.exact(value)}"
        for name, value in chosen + [("seed", seed)] * bool(seed and run.method.random)
    )
    return ", ".join([method, *changed])


def cost_title(model: Model) -> str:
    """For a picture that stands without the controls."""
    if model.landscape or model.cost != "squared":
        name = landscapes()[model.landscape] if model.landscape else costs()[model.cost]
        return translate("Window", "Cost J: {name}").format(name=name)
    return translate("Window", "Cost J")


def model_of(experiment: Experiment) -> str:
    model, features = experiment.model, experiment.data.features
    if model.landscape:
        return landscapes()[model.landscape]
    shape = translate("Names", "Line")
    if model.degree > 1:
        shape = translate("Names", "Degree {degree}").format(degree=model.degree)
    elif features > 1:
        shape = translate("Names", "{count} features").format(count=features)
    parts = [
        shape,
        costs()[model.cost] * (model.cost != "squared"),
        translate("Names", "Scaled") * model.scale,
    ]
    return ", ".join(filter(None, parts))
