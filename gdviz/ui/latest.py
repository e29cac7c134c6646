"""A value that is worked out again only when what it depends on has changed."""

from collections.abc import Callable


class Latest[Value]:
    def __init__(self) -> None:
        self._kept: tuple[object, Value] | None = None

    def of(self, subject: object, work_out: Callable[[], Value]) -> Value:
        """The subject must hold all that `work_out` reads."""
        if self._kept is None or self._kept[0] != subject:
            self._kept = subject, work_out()
        return self._kept[1]

    def forget(self) -> None:
        self._kept = None
