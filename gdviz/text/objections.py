"""Why a setting or a combination of them makes no sense. The window and the command line both ask here."""

import math
from collections.abc import Collection

import numpy as np

from gdviz.core.dataset import LARGEST_VALUE, SMALLEST_SCALE, Dataset
from gdviz.core.experiment import Experiment, Model
from gdviz.core.methods import METHODS
from gdviz.core.run import MAX_KEPT_STEPS, Run
from gdviz.core.settings import DEGREES, SETTINGS_AND_SEED
from gdviz.text import names, numbers
from gdviz.text.errors import InputError
from gdviz.text.parsing import parse_number
from gdviz.text.translation import translate, translated


def objection(experiment: Experiment) -> str | None:
    model = experiment.model
    if model.landscape:
        if model != Model(landscape=model.landscape):
            return translate(
                "Objections", "a landscape has no points, so it takes no cost, degree, scaling or intercept"
            )
        if any(METHODS[method.name].takes_batches for method in experiment.methods):
            return translate(
                "Objections", "stochastic descent draws batches of points, and a landscape has none"
            )
    if model.scale and not model.intercept:
        return translate("Objections", "scaling moves the origin, so a scaled model needs its intercept")
    # An edit may leave a column too small. The first block nearly always shows that it has not.
    data = experiment.data
    too_small = about_scale(Dataset(data.names, data.blocks[:1])) and about_scale(data)
    return too_small or (_about_powers(experiment) if model.degree > 1 else None)


def about_checking(experiment: Experiment) -> str | None:
    if experiment.model.landscape or not experiment.data.m:
        return translate("Objections", "a check needs the points that your loop ran on")
    if METHODS[experiment.method.name].random:
        return translate(
            "Objections",
            "this method draws random numbers, and yours would be others, so it cannot be checked",
        )
    return None


def most_checked_steps(run: Run) -> int:
    return min(run.step_limit, MAX_KEPT_STEPS)


def about_scale(data: Dataset) -> str | None:
    for name, size in zip(
        data.names, np.abs(data.bounds()).max(axis=0).tolist() if data.m else (), strict=False
    ):
        if size and not SMALLEST_SCALE <= size <= LARGEST_VALUE:
            message = translate(
                "Objections",
                "the largest size in “{name}” is {size}, outside the limits {low} to {high}; change its unit",
            )
            low, high = numbers.brief(SMALLEST_SCALE), numbers.brief(LARGEST_VALUE)
            return message.format(name=name, size=numbers.brief(size), low=low, high=high)
    return None


def _about_powers(experiment: Experiment) -> str | None:
    degree = experiment.model.degree
    if experiment.data.features > 1:
        return translate("Objections", "a polynomial needs a single x, and this table has several")
    sets = (data for data in (experiment.data, experiment.held_out) if data.m)
    size = max((float(np.abs(data.bounds())[:, 0].max()) for data in sets), default=0)
    if size and not math.log10(SMALLEST_SCALE) <= degree * math.log10(size) <= math.log10(LARGEST_VALUE):
        message = translate(
            "Objections", "x reaches {size}, whose power {degree} is too extreme to compute with"
        )
        return message.format(size=numbers.brief(size), degree=degree)
    return None


def check_among(key: str, name: str, known: Collection[str]) -> None:
    if name not in known:
        message = translate("Saved", "“{key}” has “{name}”, which is none of {known}")
        raise InputError(message.format(key=key, name=name[:40], known=", ".join(known)))


def parse_setting(name: str, text: str) -> float:
    """Also the seed and the degree."""
    value = parse_number(text)
    allowed = DEGREES if name == "degree" else SETTINGS_AND_SEED[name].allowed
    if not allowed.holds(value):
        label = translate("Objections", "Degree") if name == "degree" else names.settings()[name][0]
        rule = translated(allowed.words).format(low=allowed.low, high=f"{allowed.high:,}")
        message = translate("Objections", "“{setting}” must be {rule}, not {text}")
        raise InputError(message.format(setting=label, rule=rule, text=text))
    return value
