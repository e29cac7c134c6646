"""The one door through which every visible string passes.

Qt Linguist extracts calls of `translate` whose first two arguments are literals. Going through this
function, and not Qt's, lets code that runs without Qt share its sentences with the window.
"""

import re
from collections.abc import Iterable, Mapping
from itertools import islice

from gdviz.core.phrases import Phrase

_catalogue: Mapping[tuple[str, str], str] = {}


def use_catalogue(catalogue: Mapping[tuple[str, str], str]) -> None:
    global _catalogue
    _catalogue = catalogue


def translate(context: str, text: str) -> str:
    return _catalogue.get((context, text), text)


def spoken(phrase: Phrase) -> str:
    return _catalogue.get(phrase, phrase.text)


def sentence(clause: str) -> str:
    """A symbol such as θ keeps its case."""
    return clause[:1].upper() + clause[1:] if re.match("[a-z]{2}|a ", clause) else clause


def full_sentence(clause: str) -> str:
    return translate("Input", "{clause}.").format(clause=sentence(clause).rstrip(".。"))


def shorten(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 1] + "…"


def first_few(parts: Iterable[str], most: int) -> list[str]:
    few = list(islice(parts, most + 1))
    return few if len(few) <= most else [*few[:most], "…"]


class InputError(Exception):
    """Something that the user can put right. The message is one line that names the cause."""
