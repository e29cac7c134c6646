"""Reports an exception in a method that Qt calls, before it can reach Qt.

PySide would keep it pending until Qt returns to Python. Any override that is first called meanwhile
is dropped and its function freed, which crashes the program with the user's work in it.
"""

import sys
from collections.abc import Callable
from contextlib import suppress
from functools import wraps
from types import FunctionType
from typing import Any

from PySide6.QtCore import QObject

_guarded: set[type] = set()


def guard_overrides() -> None:
    """Of gdviz's classes, both those that exist and those that are yet to be imported."""
    QObject.__init_subclass__ = classmethod(_guard_class)  # type: ignore[assignment]
    classes: list[type] = [QObject]
    for each in classes:
        classes += each.__subclasses__()
        _guard_class(each)


def _guard_class(made: type) -> None:
    own = [each for each in made.__mro__ if each.__module__.startswith("gdviz.") and each not in _guarded]
    for each in own:
        _guarded.add(each)
        qt_class = next(base for base in made.__mro__ if base.__module__.startswith("PySide6."))
        for name, method in list(vars(each).items()):
            if isinstance(method, FunctionType) and not name.startswith("_") and hasattr(qt_class, name):
                setattr(each, name, _reporting(method, qt_class))


def _reporting(method: FunctionType, qt_class: type) -> Callable[..., Any]:
    @wraps(method)
    def guarded(*arguments: Any) -> Any:
        try:
            return method(*arguments)
        except Exception as error:
            sys.excepthook(type(error), error, error.__traceback__)
        # Where Qt is waiting for an answer, it gets its own.
        if method.__annotations__["return"] is not None:
            with suppress(NotImplementedError):
                return getattr(qt_class, method.__name__)(*arguments)
        return None

    return guarded
