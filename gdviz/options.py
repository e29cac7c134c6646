"""Turns the options of the command line into an experiment."""

from argparse import Namespace

from gdviz.core.dataset import Dataset
from gdviz.core.experiment import Experiment, MethodSettings, Model
from gdviz.core.methods import METHODS
from gdviz.text import names
from gdviz.text.numbers import parse_alpha, parse_start
from gdviz.text.objections import objection, parse_setting
from gdviz.text.translation import InputError, translate


def experiment_from(options: Namespace, data: Dataset) -> Experiment:
    degree, seed = (
        int(parse_setting("degree", options.degree)),
        int(parse_setting("seed", options.seed or "0")),
    )
    model = Model(options.intercept, degree, options.scale, options.cost, options.landscape)
    experiment = Experiment(data, (), (_method(options),), model, seed, Dataset(data.names))
    if reason := objection(experiment):
        raise InputError(reason)
    needed = len(experiment.parameters)
    start = (0.0,) * needed if options.start is None else parse_start(options.start)
    if len(start) != needed:
        message = (
            translate("Command", "--start needs {needed} values, the intercept first, but has {given}")
            if options.intercept
            else translate("Command", "--start needs one value for each x ({needed}), but has {given}")
        )
        raise InputError(message.format(needed=needed, given=len(start)))
    return experiment.with_start(*start)


def _method(options: Namespace) -> MethodSettings:
    method = MethodSettings(options.method, None if options.alpha is None else parse_alpha(options.alpha))
    for name in names.settings().keys() - {"seed"}:
        if (text := getattr(options, name)) is None:
            continue
        if name not in METHODS[method.name].settings:
            message = translate(
                "Command", "--{setting} does not apply to --method {method}, only to {others}"
            )
            others = ", ".join(other for other, each in METHODS.items() if name in each.settings)
            raise InputError(
                message.format(setting=name.replace("_", "-"), method=method.name, others=others)
            )
        if name == "boost" and not options.intercept:
            raise InputError(
                translate("Command", "--boost enlarges the intercept’s gradient, and there is none")
            )
        method = method.with_setting(name, parse_setting(name, text))
    return method
