"""Every visible string passes through here.

Qt Linguist extracts calls of `translate` whose first two arguments are literals. Going through this
function, and not Qt's, lets code that runs without Qt share its sentences with the window.
"""

from collections.abc import Mapping

from gdviz.core.phrases import Phrase

_catalogue: Mapping[tuple[str, str], str] = {}


def use_catalogue(catalogue: Mapping[tuple[str, str], str]) -> None:
    global _catalogue
    _catalogue = catalogue


def translate(context: str, text: str) -> str:
    return _catalogue.get((context, text), text)


def translated(phrase: Phrase) -> str:
    return _catalogue.get(phrase, phrase.text)
