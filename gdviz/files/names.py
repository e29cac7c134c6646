"""A column's name, which comes from the user and must stay mere text wherever it goes."""

import re
import unicodedata

LONGEST_NAME = 200
HELD_OUT = "held out"  # of the column, of yes and no, that exported points have for those
FORMULA_SIGNS = "=+-@"


def tidy_name(name: str) -> str:
    """On one line, without what XML forbids, and without the apostrophe of `inert`."""
    words = re.sub(
        r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufeff\ufffe\uffff]", " ", unicodedata.normalize("NFC", name)
    ).split()
    name = " ".join(words)
    return (name[1:] if name == inert(name[1:]) else name)[:LONGEST_NAME].rstrip()


def inert(name: str) -> str:
    """So that a spreadsheet does not run it as a formula."""
    return "'" + name if name.startswith(tuple(FORMULA_SIGNS)) else name
