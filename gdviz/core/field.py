"""The gradient all over a frame."""

from collections.abc import Iterator

import numpy as np

from gdviz.core.arrays import Array
from gdviz.core.frames import Frame
from gdviz.core.objectives import Objective

SPACING = 34  # pixels
NO_FIELD = np.empty((2, 0, 2))


def gradient_field(objective: Objective, frame: Frame, pixels: Array) -> Iterator[Array | None]:
    """The θ and the gradients there; while those take long, first none of either. None is a pause."""
    counts = np.maximum(pixels // SPACING, 1)
    shares = np.stack(np.meshgrid(*((np.arange(n) + 0.5) / n for n in counts)), axis=-1).reshape(-1, 2)
    thetas, stride = frame.low + shares * frame.size, objective.thetas_at_once
    gradients = np.empty_like(thetas)
    for first in range(0, len(thetas), stride):
        if first:
            yield NO_FIELD if first == stride else None
        with np.errstate(all="ignore"):
            gradients[first : first + stride] = objective.gradients(thetas[first : first + stride])
    yield np.array([thetas, gradients])
