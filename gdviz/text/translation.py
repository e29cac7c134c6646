"""The one door through which every visible string passes.

Qt Linguist extracts calls of `translate` whose first two arguments are literals. Going through this
function, and not Qt's, lets code that runs without Qt share its sentences with the window.
"""

from collections.abc import Callable

Translator = Callable[[str, str], str]

_translator: Translator | None = None


def use_translator(translator: Translator | None) -> None:
    global _translator
    _translator = translator


def translate(context: str, text: str) -> str:
    return _translator(context, text) if _translator else text


def sentence(clause: str) -> str:
    return clause[:1].upper() + clause[1:]


class InputError(Exception):
    """Something that the user can put right. The message is one line that names the cause."""
