"""The room that a column of live numbers takes. It only grows, so that it stands still during play."""

import re
from collections.abc import Callable, Iterable
from functools import lru_cache

WHOLE_PART = re.compile(r"−?[\d,]*")
POWER = re.compile(r"\de")


class NumberColumn:
    """Numbers line up on their decimal points, or, once one has a power of ten, on the right."""

    def __init__(self, name: str, width_of: Callable[[str], int]) -> None:
        self._width_of = width_of
        self.width = self._name_width = width_of(name)
        self._before = self._after = self._widest = 0
        self._has_powers = False

    def make_room(self, cells: Iterable[str]) -> None:
        for cell in cells:
            before, width = self._width_of(_before_the_point(cell)), self._width_of(cell)
            self._before, self._after = max(self._before, before), max(self._after, width - before)
            self._widest = max(self._widest, width)
            self._has_powers = self._has_powers or POWER.search(cell) is not None
        self.width = max(self.width, self._widest if self._has_powers else self._before + self._after)

    def reserve(self, widest: str) -> None:
        self.width = max(self.width, self._width_of(widest))

    @property
    def indent_of_name(self) -> int:
        return (self.width - self._name_width) // (1 if self._has_powers else 2)

    def indent_of(self, cell: str) -> int:
        if self._has_powers:
            return self.width - self._width_of(cell)
        return (self.width + self._before - self._after) // 2 - self._width_of(_before_the_point(cell))


@lru_cache(maxsize=1024)
def _before_the_point(cell: str) -> str:
    """All of a word."""
    return str(WHOLE_PART.findall(cell)[0] or cell)
