"""The data that ships with the program, and made-up points to order."""

from typing import NamedTuple

import numpy as np

from gdviz.core.dataset import Dataset
from gdviz.locations import resource
from gdviz.text.translation import translate


class Sample(NamedTuple):
    title: str
    teaches: str
    names: tuple[str, ...] = ("x", "y")
    source: str = ""  # none for made-up points

    @property
    def credit(self) -> str:
        if self.source:
            return translate("Samples", "Source: {source}. Public domain.").format(source=self.source)
        return translate("Samples", "These points are made up.")


def samples() -> dict[str, Sample]:
    """By the name of the file in resources/samples."""
    programming, average = translate("Samples", "programming mark"), translate("Samples", "term average")
    return {
        "first-points": Sample(
            translate("Samples", "A dozen points"),
            translate(
                "Samples", "A calm descent: a quick fall into the valley, then a walk along its floor."
            ),
        ),
        "marks-one-subject": Sample(
            translate("Samples", "Exam marks, one subject"),
            translate(
                "Samples",
                "One mark predicts the term’s average. With x near 70, the slope settles at once and the "
                "intercept crawls.",
            ),
            (programming, average),
        ),
        "marks-two-subjects": Sample(
            translate("Samples", "Exam marks, two subjects"),
            translate(
                "Samples",
                "A second mark adds a parameter, and the line becomes a plane. The rule stays the same.",
            ),
            (programming, translate("Samples", "linear algebra mark"), average),
        ),
        "outlier": Sample(
            translate("Samples", "An outlier"),
            translate(
                "Samples",
                "Squaring lets one stray point pull the whole line. Under Model, absolute error resists it.",
            ),
        ),
        "curve": Sample(
            translate("Samples", "A curve"),
            translate(
                "Samples",
                "Descent finds the best line even where no line fits. Under Model, raise the degree.",
            ),
        ),
        "badly-scaled": Sample(
            translate("Samples", "Badly scaled x"),
            translate(
                "Samples",
                "With x in the thousands only a tiny α is stable, and the valley is very long. Scaling "
                "cures both.",
            ),
            (translate("Samples", "floor area, sq ft"), translate("Samples", "price, thousands")),
        ),
        "engel": Sample(
            translate("Samples", "Income and food, 1857"),
            translate(
                "Samples",
                "In 235 Belgian households the errors grow with income, so the richest few weigh most in J.",
            ),
            (translate("Samples", "income"), translate("Samples", "spending on food")),
            "Engel 1857; Koenker & Bassett 1982",
        ),
        "co2": Sample(
            translate("Samples", "CO₂ at Mauna Loa, 1958–2001"),
            translate(
                "Samples",
                "Years lie far from 0, so descent needs scaling; and the rise bends, so a line is not "
                "enough.",
            ),
            (translate("Samples", "year"), translate("Samples", "CO₂, ppm")),
            "Keeling & Whorf 2004",
        ),
        "stack-loss": Sample(
            translate("Samples", "A chemical plant’s losses"),
            translate("Samples", "Three features that rise together: even scaled, their bowl is not round."),
            (
                translate("Samples", "air flow"),
                translate("Samples", "water temperature"),
                translate("Samples", "acid concentration"),
                translate("Samples", "stack loss"),
            ),
            "Brownlee 1965",
        ),
    }


def sample_points(name: str) -> Dataset:
    rows = np.loadtxt(resource("samples", f"{name}.csv").read_text("ascii").splitlines()[1:], delimiter=",")
    return Dataset.of(rows, samples()[name].names)


def first_points() -> Dataset:
    """On 0…4, where the path bends pleasantly and ends within a few hundred steps."""
    return sample_points("first-points")


def generated(slope: float, intercept: float, noise: float, count: int, seed: int) -> Dataset:
    """x is even on 0…4, and the noise normal. A larger count keeps the earlier points."""
    across, up = (np.random.default_rng([seed, axis]) for axis in (0, 1))
    x = across.uniform(0, 4, count).round(2 if count <= 1000 else 4)
    y = intercept + slope * x + noise * up.normal(size=count)
    # Short decimals can be copied into a calculation; they stay well below the noise.
    places = 2 - min(int(np.floor(np.log10(noise / 0.1))), 0) if noise > 1e-9 else None
    return Dataset.of(np.column_stack([x, y if places is None else y.round(places)]))
