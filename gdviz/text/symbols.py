"""The symbols of the formulas, which can be pointed at, and what each one means."""

from enum import Enum, auto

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


# The groups that the plots light in one way.
OF_SQUARES = (Symbol.COST, Symbol.HALF, Symbol.SQUARE, Symbol.POWER)
OF_PARAMETERS = (Symbol.PARAMETER, Symbol.INTERCEPT, Symbol.SLOPE)
OF_SLOPE = (Symbol.DERIVATIVE, Symbol.CHANGE)
OF_STEP = (Symbol.RATE, Symbol.MINUS, Symbol.ASSIGN)


def meaning(symbol: Symbol) -> str:
    meanings = {
        Symbol.COST: translate("Symbols", "J, the cost: one number for how badly the line fits."),
        Symbol.HALF: translate(
            "Symbols", "The ½ moves no minimum. It is there to cancel the derivative’s 2."
        ),
        Symbol.COUNT: translate("Symbols", "m, the number of points. Dividing by it makes a sum a mean."),
        Symbol.SUM: translate("Symbols", "Add up over the points, from the first (i = 1) to the last."),
        Symbol.X: translate("Symbols", "A point’s x. The (i) numbers the point; it is not a power."),
        Symbol.X_ZERO: translate(
            "Symbols", "x₀ is 1 for every point, so {intercept} needs no rule of its own."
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
    }
    return meanings[symbol].format(intercept=notation.name(0), slope=notation.name(1))
