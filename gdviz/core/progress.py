"""How long work reports back, and so lets a window live and a user cancel."""

from collections.abc import Callable, Iterator, Sequence

# Takes the share that is done, or None where that is unknown. It may raise `Cancelled`.
type Progress = Callable[[float | None], object]


class Cancelled(Exception):
    pass


def unwatched(share: float | None) -> None:
    pass


def watched[Item](items: Sequence[Item], progress: Progress) -> Iterator[Item]:
    for done, item in enumerate(items, start=1):
        yield item
        progress(done / len(items))
