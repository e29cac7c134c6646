"""Each mistake in words, with the line of numpy that has it and the line that should stand there."""

from typing import NamedTuple

from gdviz.text.translation import translate

GRADIENT = "grad = X.T @ (X @ theta - y) / m"
UPDATE = "theta = theta - alpha * grad"


class Wording(NamedTuple):
    title: str
    sentence: str  # with {first} and {second} for the first two parameters
    wrong: str
    right: str


def mistakes() -> dict[str, Wording]:
    return {
        "sequential-update": Wording(
            translate("Mistakes", "One after the other"),
            translate(
                "Mistakes",
                "The loop changes {first}, then uses the new {first} for the derivative of {second}. "
                "Take all derivatives first.",
            ),
            "for j in range(n): theta[j] -= alpha * (X @ theta - y) @ X[:, j] / m",
            "theta = theta - alpha * X.T @ (X @ theta - y) / m",
        ),
        "gradient-doubled": Wording(
            translate("Mistakes", "No ½ in J"),
            translate(
                "Mistakes",
                "The gradient has 2/m, as it would for the plain mean squared error. That is the same as "
                "doubling α.",
            ),
            "grad = 2 * X.T @ (X @ theta - y) / m",
            GRADIENT,
        ),
        "gradient-summed": Wording(
            translate("Mistakes", "A sum, not a mean"),
            translate("Mistakes", "The gradient is not divided by m, so each step is m times too long."),
            "grad = X.T @ (X @ theta - y)",
            GRADIENT,
        ),
        "sign-flipped": Wording(
            translate("Mistakes", "The wrong sign"),
            translate(
                "Mistakes",
                "The loop adds the gradient, and so climbs J. Taking the error as y − h(x) does the same.",
            ),
            "theta = theta + alpha * grad",
            UPDATE,
        ),
        "x-factor-missing": Wording(
            translate("Mistakes", "No factor x"),
            translate(
                "Mistakes",
                "Every parameter gets the derivative of {first}. For the others, each error must be "
                "multiplied by its x.",
            ),
            "grad = np.sum(X @ theta - y) / m",
            GRADIENT,
        ),
        "swapped-order": Wording(
            translate("Mistakes", "Slope first"),
            translate("Mistakes", "The numbers are in another order: here the intercept comes first."),
            "print(slope, intercept)",
            "print(intercept, slope)",
        ),
        "scaled-features": Wording(
            translate("Mistakes", "In scaled units"),
            translate(
                "Mistakes",
                "The loop ran on z-scores, by the population or the sample deviation, and its parameters "
                "fit those and not x.",
            ),
            "print(theta)  # for (x - mean) / sd",
            "print(theta[0] - np.sum(theta[1:] * mean / sd), theta[1:] / sd)",
        ),
        "step-count": Wording(
            translate("Mistakes", "One step off"),
            translate("Mistakes", "The loop takes one step more or fewer than you meant it to."),
            "for i in range(1, steps):",
            "for i in range(steps):",
        ),
        "first-row-dropped": Wording(
            translate("Mistakes", "A point is missing"),
            translate("Mistakes", "The first row of numbers was read as a header, so the loop never saw it."),
            'data = np.loadtxt(name, delimiter=",", skiprows=1)  # or pd.read_csv(name)',
            'data = np.loadtxt(name, delimiter=",")  # or pd.read_csv(name, header=None)',
        ),
        "exact-solution": Wording(
            translate("Mistakes", "The exact fit"),
            translate(
                "Mistakes",
                "This is the minimum itself, as a library solves for it. Descent has not got there by "
                "this step.",
            ),
            "theta = np.linalg.lstsq(X, y)[0]",
            "for i in range(steps): theta = theta - alpha * X.T @ (X @ theta - y) / m",
        ),
        "columns-swapped": Wording(
            translate("Mistakes", "x and y swapped"),
            translate("Mistakes", "The loop predicts x from y."),
            "y, x = data.T",
            "x, y = data.T",
        ),
        "broadcast": Wording(
            translate("Mistakes", "Shapes that do not match"),
            translate(
                "Mistakes",
                "An (m, 1) array minus an (m,) one is an m by m table, so each prediction is compared "
                "with every y.",
            ),
            "errors = h - y  # h.shape is (m, 1)",
            "errors = h.ravel() - y.ravel()",
        ),
        "integer-theta": Wording(
            translate("Mistakes", "An array of integers"),
            translate(
                "Mistakes", "The parameters are stored as whole numbers, so each update loses its fraction."
            ),
            "theta = np.array([0, 0])",
            "theta = np.array([0.0, 0.0])",
        ),
        "stale-predictions": Wording(
            translate("Mistakes", "Old predictions"),
            translate(
                "Mistakes", "The predictions are made once, before the loop, so every step repeats the first."
            ),
            "grad = X.T @ (h - y) / m  # h is from before the loop",
            GRADIENT,
        ),
        "sum-not-reset": Wording(
            translate("Mistakes", "A sum that is never reset"),
            translate(
                "Mistakes",
                "The gradient’s sum is not set back to 0 at each step, so it still holds the earlier ones.",
            ),
            "grad += X.T @ (X @ theta - y) / m",
            GRADIENT,
        ),
        "update-per-point": Wording(
            translate("Mistakes", "An update for each point"),
            translate(
                "Mistakes",
                "The update stands inside the loop over the points, which makes this stochastic descent.",
            ),
            "for i in range(m): theta = theta - alpha * (X[i] @ theta - y[i]) * X[i] / m",
            "theta = theta - alpha * X.T @ (X @ theta - y) / m",
        ),
        "range-scaled": Wording(
            translate("Mistakes", "Scaled by the range"),
            translate(
                "Mistakes",
                "The loop ran on x less its least value or its mean, over its range, and its parameters "
                "fit that and not x.",
            ),
            "print(theta)  # for (x - low) / width",
            "print(theta[0] - np.sum(theta[1:] * low / width), theta[1:] / width)",
        ),
    }


def other_deviation() -> Wording:
    """What `scaled-features` comes to where the right run is scaled too."""
    return Wording(
        translate("Mistakes", "The sample deviation"),
        translate(
            "Mistakes",
            "The loop divides by the sample deviation, as MATLAB and pandas do. Either deviation is sound.",
        ),
        "sd = x.std(axis=0, ddof=1)",
        "sd = x.std(axis=0)",
    )
