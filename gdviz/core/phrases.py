"""Words that a table holds beside what they name. They are translated when they are shown."""

from typing import NamedTuple


class Phrase(NamedTuple):
    """Both are literals, so that Qt Linguist can extract them."""

    context: str
    text: str
