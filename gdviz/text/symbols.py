"""The symbols of the formulas, which can be pointed at, and what each one means."""

from enum import Enum, auto

from gdviz.core.experiment import Experiment
from gdviz.core.methods import METHODS
from gdviz.text import notation
from gdviz.text.translation import translate


class Symbol(Enum):
    COST = auto()
    HALF = auto()
    COUNT = auto()
    SUM = auto()
    X = auto()
    X_ZERO = auto()
    Y = auto()
    PREDICTION = auto()
    ERROR = auto()
    SQUARE = auto()
    POWER = auto()
    PARAMETER = auto()
    INTERCEPT = auto()
    SLOPE = auto()
    DERIVATIVE = auto()
    CHANGE = auto()
    RATE = auto()
    MINUS = auto()
    ASSIGN = auto()
    BOOST = auto()
    PAST_SLOPES = auto()
    PAST_SQUARES = auto()
    ALL_PARAMETERS = auto()
    ALL_X = auto()
    ALL_Y = auto()


# The groups that the plots light in one way.
OF_SQUARES = (Symbol.COST, Symbol.HALF, Symbol.SQUARE, Symbol.POWER)
OF_PARAMETERS = (Symbol.PARAMETER, Symbol.INTERCEPT, Symbol.SLOPE, Symbol.ALL_PARAMETERS)
OF_SLOPE = (Symbol.DERIVATIVE, Symbol.CHANGE)
OF_STEP = (Symbol.RATE, Symbol.MINUS, Symbol.ASSIGN, Symbol.BOOST, Symbol.PAST_SLOPES, Symbol.PAST_SQUARES)


def meaning(symbol: Symbol, experiment: Experiment) -> str:
    words = (_for_a_plain_line() | _where_that_is_untrue(experiment))[symbol]
    zero, slope = "z₀" if experiment.model.scale else "x₀", notation.name(1, experiment.parameters)
    return words.format(
        intercept=notation.name(0), slope=slope, zero=zero, x=notation.features(experiment)[0]
    )


def _for_a_plain_line() -> dict[Symbol, str]:
    return {
        Symbol.COST: translate("Symbols", "J, the cost: one number for how badly the line fits."),
        Symbol.HALF: translate(
            "Symbols", "The ½ moves no minimum. It is there to cancel the derivative’s 2."
        ),
        Symbol.COUNT: translate("Symbols", "m, the number of points. Dividing by it makes a sum a mean."),
        Symbol.SUM: translate("Symbols", "Add up over the points, from the first (i = 1) to the last."),
        Symbol.X: translate("Symbols", "A point’s x. The (i) numbers the point; it is not a power."),
        Symbol.X_ZERO: translate(
            "Symbols", "{zero} is 1 for every point, so {intercept} needs no rule of its own."
        ),
        Symbol.Y: translate("Symbols", "A point’s y: the value that the line should predict."),
        Symbol.PREDICTION: translate(
            "Symbols", "h(x), the prediction: the height of the line at a point’s x."
        ),
        Symbol.ERROR: translate("Symbols", "The error: how far the line is above the point, or below it."),
        Symbol.SQUARE: translate("Symbols", "Squared, errors cannot cancel, and large ones count the most."),
        Symbol.POWER: translate("Symbols", "The 2 of the square, brought down by the derivative."),
        Symbol.PARAMETER: translate(
            "Symbols", "Any parameter: j = 0 is the intercept, and for a line j = 1 is the slope."
        ),
        Symbol.INTERCEPT: translate(
            "Symbols", "{intercept}, the intercept: the height of the line at x = 0."
        ),
        Symbol.SLOPE: translate("Symbols", "{slope}, the slope: how far the line rises as x grows by 1."),
        Symbol.DERIVATIVE: translate("Symbols", "How steeply J rises as this parameter alone grows."),
        Symbol.CHANGE: translate("Symbols", "How fast what follows changes, as this parameter alone grows."),
        Symbol.RATE: translate(
            "Symbols", "α, the learning rate: it turns a slope into the length of a step."
        ),
        Symbol.MINUS: translate("Symbols", "The derivative points uphill, so the step goes the other way."),
        Symbol.ASSIGN: translate(
            "Symbols", "Assignment, not equality: the right side becomes the new value."
        ),
        Symbol.BOOST: translate(
            "Symbols", "The boost: your factor for {intercept}, and 1 for any other parameter."
        ),
        Symbol.PAST_SLOPES: translate(
            "Symbols",
            "v gathers this parameter’s derivatives so far, the older ones fading. "
            "Adam’s V is v, corrected for having begun at 0.",
        ),
        Symbol.PAST_SQUARES: translate(
            "Symbols",
            "s gathers the squares of this parameter’s derivatives so far, so a steep one takes shorter "
            "steps. Adam’s S is s, corrected for having begun at 0.",
        ),
        Symbol.ALL_PARAMETERS: translate("Symbols", "All of the parameters, as one column."),
        Symbol.ALL_X: translate(
            "Symbols",
            "X has a row for each point, and a column for what each parameter multiplies: "
            "all ones for {intercept}.",
        ),
        Symbol.ALL_Y: translate("Symbols", "The y of all points, as one column."),
    }


def _where_that_is_untrue(experiment: Experiment) -> dict[Symbol, str]:
    model, meanings = experiment.model, {}
    if model.landscape:
        meanings[Symbol.PARAMETER] = meanings[Symbol.INTERCEPT] = meanings[Symbol.SLOPE] = translate(
            "Symbols", "A parameter: one of the landscape’s two axes."
        )
    elif model.scale or experiment.parameters[-1] > 1:
        meanings[Symbol.SLOPE] = translate("Symbols", "{slope}, a weight: h(x) has the term {slope}·{x}.")
        meanings[Symbol.INTERCEPT] = translate(
            "Symbols", "{intercept}, the intercept: the prediction where all other terms are 0."
        )
    if model.scale:
        meanings[Symbol.X] = translate(
            "Symbols", "A point’s z = (x − mean) / deviation. The (i) numbers the point."
        )
    if not model.intercept:
        meanings[Symbol.ALL_X] = translate(
            "Symbols", "X has a row for each point, and a column for what each parameter multiplies."
        )
    if "momentum" in METHODS[experiment.method.name].settings:
        meanings[Symbol.MINUS] = translate(
            "Symbols", "The step goes against the derivatives so far, even where the slope has turned since."
        )
    return meanings
