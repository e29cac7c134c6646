"""Each rule as a student writes it out for one parameter: the sums in order, the last giving the new θj.

g is the derivative that the rule uses. v and s are the velocity and the squares, until a sum replaces them.
"""

from collections.abc import Callable
from string import Formatter
from typing import NamedTuple

import numpy as np

from gdviz.core.arrays import Array


class Sum(NamedTuple):
    result: str
    text: str
    compute: Callable[..., Array]

    @property
    def operands(self) -> set[str]:
        return {name for _, name, _, _ in Formatter().parse(self.text) if name}


_PLAIN = Sum("new", "{theta} − {alpha} × {g}", lambda theta, alpha, g: theta - alpha * g)
_VELOCITY = Sum("v", "{momentum} × {v} + {g}", lambda momentum, v, g: momentum * v + g)
_MEAN_SQUARE = Sum(
    "s", "{decay} × {s} + (1 − {decay}) × {g}²", lambda decay, s, g: decay * s + (1 - decay) * g * g
)
_DIVIDED = Sum(
    "new",
    "{theta} − {alpha} × {g} / (√{s} + {epsilon})",
    lambda theta, alpha, g, s, epsilon: theta - alpha * g / (np.sqrt(s) + epsilon),
)
BOOST = Sum("g", "{boost} × {g}", lambda boost, g: boost * g)
TRY = Sum("new", "{theta} + {move}", lambda theta, move: theta + move)

WORKINGS = {
    "momentum": [_VELOCITY, Sum("new", "{theta} − {alpha} × {v}", lambda theta, alpha, v: theta - alpha * v)],
    "nesterov": [
        _VELOCITY,
        Sum(
            "new",
            "{theta} − {alpha} × ({g} + {momentum} × {v})",
            lambda theta, alpha, g, momentum, v: theta - alpha * (g + momentum * v),
        ),
    ],
    "adagrad": [Sum("s", "{s} + {g}²", lambda s, g: s + g * g), _DIVIDED],
    "rmsprop": [_MEAN_SQUARE, _DIVIDED],
    "adam": [
        Sum(
            "v",
            "{momentum} × {v} + (1 − {momentum}) × {g}",
            lambda momentum, v, g: momentum * v + (1 - momentum) * g,
        ),
        _MEAN_SQUARE,
        Sum("V", "{v} / (1 − {momentum}^{t})", lambda v, momentum, t: v / (1 - momentum**t)),
        Sum("S", "{s} / (1 − {decay}^{t})", lambda s, decay, t: s / (1 - decay**t)),
        Sum(
            "new",
            "{theta} − {alpha} × {V} / (√{S} + {epsilon})",
            lambda theta, alpha, V, S, epsilon: theta - alpha * V / (np.sqrt(S) + epsilon),
        ),
    ],
}


def working_of(method: str) -> list[Sum]:
    return WORKINGS.get(method, [_PLAIN])
