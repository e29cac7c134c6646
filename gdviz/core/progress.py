"""How long work reports back, and so lets a window live and a user cancel."""

from collections.abc import Callable

# Takes the share that is done, or None where that is unknown. It may raise `Cancelled`.
Progress = Callable[[float | None], object]


class Cancelled(Exception):
    pass


def unwatched(share: float | None) -> None:
    pass
