"""The one table of the mistakes that learners make."""

from typing import NamedTuple

from gdviz.core import wrong_loops
from gdviz.core.experiment import Model
from gdviz.core.phrases import Phrase

GRADIENT = "grad = X.T @ {of}(X @ theta - y) / m"
UPDATE = "theta = theta - {step}"


class Mistake(NamedTuple):
    made_in: wrong_loops.Slip
    title: Phrase
    sentence: Phrase  # with {first} and {second} for the first two parameters
    wrong: str  # the line of numpy that has it, with fields that `text/mistakes.py` fills for the run
    right: str
    harmless: bool = False  # the loop is sound, and only gives its result in another form


# Of explanations that tie, the earlier is given. Where loops are slow, only the common ones are paired.
COMMON = 10
MISTAKES = {
    "sequential-update": Mistake(
        wrong_loops.sequential_update,
        Phrase("Mistakes", "One after the other"),
        Phrase(
            "Mistakes",
            "The loop changes {first}, then uses the new {first} for the derivative of {second}. "
            "Take all derivatives first.",
        ),
        "for j in range(n): theta[j] -= alpha * {of}(X @ theta - y) @ X[:, j] / m",
        "theta = theta - {whole_step}",
    ),
    "gradient-doubled": Mistake(
        wrong_loops.gradient_doubled,
        Phrase("Mistakes", "No ½ in J"),
        Phrase(
            "Mistakes",
            "The gradient has 2/m, as it would for the plain mean squared error. That is the same as "
            "doubling α.",
        ),
        "grad = 2 * X.T @ {of}(X @ theta - y) / m",
        GRADIENT,
    ),
    "gradient-summed": Mistake(
        wrong_loops.gradient_summed,
        Phrase("Mistakes", "A sum, not a mean"),
        Phrase("Mistakes", "The gradient is not divided by m, so each step is m times too long."),
        "grad = X.T @ {of}(X @ theta - y)",
        GRADIENT,
    ),
    "sign-flipped": Mistake(
        wrong_loops.sign_flipped,
        Phrase("Mistakes", "The wrong sign"),
        Phrase(
            "Mistakes",
            "The loop adds the gradient, and so climbs J. Taking the error as y − h(x) does the same.",
        ),
        "theta = theta + {step}",
        UPDATE,
    ),
    "x-factor-missing": Mistake(
        wrong_loops.x_factor_missing,
        Phrase("Mistakes", "No factor x"),
        Phrase(
            "Mistakes",
            "Every parameter gets the derivative of {first}. For the others, each error must be "
            "multiplied by its x.",
        ),
        "grad = {of}(X @ theta - y).sum() / m",
        GRADIENT,
    ),
    "swapped-order": Mistake(
        wrong_loops.swapped_order,
        Phrase("Mistakes", "Slope first"),
        Phrase(
            "Mistakes",
            "The numbers are in another order: here the intercept comes first. If you have named them, "
            "check that the names are not swapped.",
        ),
        "print(slope, intercept)",
        "print(intercept, slope)",
        harmless=True,
    ),
    "scaled-features": Mistake(
        wrong_loops.scaled_features,
        Phrase("Mistakes", "In scaled units"),
        Phrase(
            "Mistakes",
            "The loop ran on z-scores, by the population or the sample deviation, and its parameters "
            "fit those and not x.",
        ),
        "print(theta)  # for (x - mean) / sd",
        "print({intercept} - np.sum({slopes} * mean / sd), {slopes} / sd)",
        harmless=True,
    ),
    "step-count": Mistake(
        wrong_loops.step_count,
        Phrase("Mistakes", "One step off"),
        Phrase("Mistakes", "The loop takes one step more or fewer than you meant it to."),
        "for i in range(1, steps):",
        "for i in range(steps):",
    ),
    "first-row-dropped": Mistake(
        wrong_loops.first_row_dropped,
        Phrase("Mistakes", "The first point is missing"),
        Phrase("Mistakes", "The first row of numbers was read as a header, so the loop never saw it."),
        'data = np.loadtxt(name, delimiter=",", skiprows=header_lines + 1)',
        'data = np.loadtxt(name, delimiter=",", skiprows=header_lines)  # if 0, pandas needs header=None',
    ),
    "exact-solution": Mistake(
        wrong_loops.exact_solution,
        Phrase("Mistakes", "The exact fit"),
        Phrase(
            "Mistakes",
            "This is the minimum itself, as a library solves for it. Descent has not got there by this step.",
        ),
        "theta = {exact_fit}",
        "for i in range(steps): theta = theta - {whole_step}",
    ),
    "last-row-dropped": Mistake(
        wrong_loops.last_row_dropped,
        Phrase("Mistakes", "The last point is missing"),
        Phrase("Mistakes", "The loop over the points stops one short, so it never sees the last."),
        "for i in range(m - 1):",
        "for i in range(m):",
    ),
    "columns-swapped": Mistake(
        wrong_loops.columns_swapped,
        Phrase("Mistakes", "x and y swapped"),
        Phrase("Mistakes", "The loop predicts x from y."),
        "y, x = data.T",
        "x, y = data.T",
    ),
    "broadcast": Mistake(
        wrong_loops.broadcast,
        Phrase("Mistakes", "Shapes that do not match"),
        Phrase(
            "Mistakes",
            "An (m, 1) array minus an (m,) one is an m by m table, so each prediction is compared "
            "with every y.",
        ),
        "errors = h - y  # h.shape is (m, 1)",
        "errors = h.ravel() - y.ravel()",
    ),
    "integer-theta": Mistake(
        wrong_loops.integer_theta,
        Phrase("Mistakes", "An array of integers"),
        Phrase("Mistakes", "The parameters are stored as whole numbers, so each update loses its fraction."),
        "theta = np.array([0, 0])",
        "theta = np.array([0.0, 0.0])",
    ),
    "stale-predictions": Mistake(
        wrong_loops.stale_predictions,
        Phrase("Mistakes", "Old predictions"),
        Phrase(
            "Mistakes", "The predictions are made once, before the loop, so every step repeats the first."
        ),
        "grad = X.T @ {of}(h - y) / m  # h is from before the loop",
        GRADIENT,
    ),
    "sum-not-reset": Mistake(
        wrong_loops.sum_not_reset,
        Phrase("Mistakes", "A sum that is never reset"),
        Phrase(
            "Mistakes",
            "The gradient’s sum is not set back to 0 at each step, so it still holds the earlier ones.",
        ),
        "grad += X.T @ {of}(X @ theta - y) / m",
        GRADIENT,
    ),
    "update-per-point": Mistake(
        wrong_loops.update_per_point,
        Phrase("Mistakes", "An update for each point"),
        Phrase(
            "Mistakes",
            "The update stands inside the loop over the points, which makes this stochastic descent.",
        ),
        "for i in range(m): theta = theta - alpha * {of}(X[i] @ theta - y[i]) * X[i] / m",
        "theta = theta - {whole_step}",
    ),
    "range-scaled": Mistake(
        wrong_loops.range_scaled,
        Phrase("Mistakes", "Scaled by the range"),
        Phrase(
            "Mistakes",
            "The loop ran on x less its least value or its mean, over its range, and its parameters "
            "fit that and not x.",
        ),
        "print(theta)  # for (x - low) / width",
        "print({intercept} - np.sum({slopes} * low / width), {slopes} / width)",
        harmless=True,
    ),
    "slope-updated-first": Mistake(
        wrong_loops.slope_updated_first,
        Phrase("Mistakes", "One after the other, slope first"),
        Phrase(
            "Mistakes",
            "The loop changes {second}, then uses the new {second} for the derivative of {first}. "
            "Take all derivatives first.",
        ),
        "for j in reversed(range(n)): theta[j] -= alpha * {of}(X @ theta - y) @ X[:, j] / m",
        "theta = theta - {whole_step}",
    ),
    "gradient-halved": Mistake(
        wrong_loops.gradient_halved,
        Phrase("Mistakes", "The ½ is left in"),
        Phrase(
            "Mistakes",
            "The gradient has 1/(2m), but the square’s 2 cancels the ½. That is the same as halving α.",
        ),
        "grad = X.T @ {of}(X @ theta - y) / (2 * m)",
        GRADIENT,
    ),
    "intercept-not-updated": Mistake(
        wrong_loops.intercept_not_updated,
        Phrase("Mistakes", "The intercept never moves"),
        Phrase("Mistakes", "{first} keeps its start. It has a derivative like the others, with x₀ = 1."),
        "theta[1:] = theta[1:] - {step}[1:]",
        UPDATE,
    ),
    "y-scaled": Mistake(
        wrong_loops.y_scaled,
        Phrase("Mistakes", "y is scaled too"),
        Phrase("Mistakes", "The loop scaled both x and y, and its parameters fit those."),
        "y = (y - y.mean()) / y.std()  # or by its range",
        "y = data[:, -1]",
        harmless=True,
    ),
    "max-scaled": Mistake(
        wrong_loops.max_scaled,
        Phrase("Mistakes", "Scaled by the largest x"),
        Phrase(
            "Mistakes", "The loop ran on x over its largest value, and its parameters fit that and not x."
        ),
        "print(theta)  # for x / largest",
        "print({intercept_first}{slopes} / largest)",
        harmless=True,
    ),
    "centred": Mistake(
        wrong_loops.centred,
        Phrase("Mistakes", "Centred"),
        Phrase("Mistakes", "The loop ran on x less its mean, so its intercept is the height at that mean."),
        "print(theta)  # for x - mean",
        "print({intercept} - np.sum({slopes} * mean), {slopes})",
        harmless=True,
    ),
    "converted-back": Mistake(
        wrong_loops.converted_back,
        Phrase("Mistakes", "Scaled, and converted back"),
        Phrase(
            "Mistakes",
            "The loop ran on scaled or centred values, which gives it another path, and then converted its "
            "parameters to the data’s units.",
        ),
        "X[:, 1:] = (x - centre) / spread",
        "X[:, 1:] = x",
        harmless=True,
    ),
}


# What `scaled-features` comes to where the right run is scaled too.
OTHER_DEVIATION = Mistake(
    wrong_loops.scaled_features,
    Phrase("Mistakes", "The sample deviation"),
    Phrase(
        "Mistakes",
        "The loop divides by the sample deviation, as MATLAB and pandas do. Either deviation is sound.",
    ),
    "sd = x.std(axis=0, ddof=1)",
    "sd = x.std(axis=0)",
)
# Only squared error has a ½ to get wrong.
FACTORS = {
    "gradient-doubled": (
        Phrase("Mistakes", "Twice the gradient"),
        Phrase("Mistakes", "The gradient has 2/m, though this cost has no square to give a 2."),
    ),
    "gradient-halved": (
        Phrase("Mistakes", "Half the gradient"),
        Phrase("Mistakes", "The gradient has 1/(2m), though this cost has no ½."),
    ),
}


def mistake_under(model: Model, cause: str) -> Mistake:
    if cause == "scaled-features" and model.scale:
        return OTHER_DEVIATION
    if cause in FACTORS and model.cost != "squared":
        return MISTAKES[cause]._replace(title=FACTORS[cause][0], sentence=FACTORS[cause][1])
    return MISTAKES[cause]
