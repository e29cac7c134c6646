"""One mistake in words, with its wrong and its right line of numpy for the model and method that are set."""

from typing import NamedTuple

from gdviz.core.diagnosis import Diagnosis
from gdviz.core.mistakes import MISTAKES, mistake_under
from gdviz.core.run import Run
from gdviz.core.wrong_loops import DIVIDED_AGAIN
from gdviz.text.translation import translate, translated


class Wording(NamedTuple):
    title: str
    sentence: str
    wrong: str
    right: str
    harmless: bool

    @property
    def labels(self) -> tuple[str, str]:
        """Of the two lines."""
        return translate("Check", "yours"), translate("Check", "here") if self.harmless else translate(
            "Check", "right"
        )


def word_mistake(cause: str, right: Run, found: Diagnosis, names: dict[str, str]) -> Wording:
    mistake, code = mistake_under(right.experiment.model, cause), code_of(right)
    one_more = cause == "step-count" and found.loop and found.loop.extra_steps > 0
    wrong = "for i in range(steps + 1):" if one_more else mistake.wrong
    if cause == "sum-not-reset" and found.loop and found.loop.descent.rule is DIVIDED_AGAIN:
        wrong = "grad = (grad + X.T @ {of}(X @ theta - y)) / m"
    return Wording(
        translated(mistake.title),
        translated(mistake.sentence).format(**names),
        wrong.format(**code),
        mistake.right.format(**code),
        MISTAKES[cause].harmless,
    )


def code_of(right: Run) -> dict[str, str]:
    """The parts of a mistake's lines that depend on the model and the method."""
    model = right.experiment.model
    of = {"squared": "", "absolute": "np.sign", "signed": "np.ones_like"}[model.cost]
    return {
        "of": of,
        "step": "alpha * grad" if right.follows_gradient else "step",
        "whole_step": f"alpha * X.T @ {of}(X @ theta - y) / m" if right.follows_gradient else "step(theta)",
        "exact_fit": "QuantReg(y, X).fit(q=0.5).params" if of else "np.linalg.lstsq(X, y)[0]",
        "intercept": "theta[0]" if model.intercept else "0",
        "intercept_first": "theta[0], " * model.intercept,
        "slopes": "theta[1:]" if model.intercept else "theta",
    }
