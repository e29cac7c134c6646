"""The languages. Their .ts files are read as they are, so nothing is compiled or needs Qt."""

import os
import re
from collections.abc import Iterable
from functools import cache
lazy from xml.etree import ElementTree

from gdviz.locations import resource
from gdviz.text.translation import use_catalogue

ENGLISH = "en"
# Each in its own words, so that anyone can find theirs.
NAMES = {ENGLISH: "English", "zh_CN": "简体中文", "zh_TW": "繁體中文"}

_current = ENGLISH


def current() -> str:
    return _current


def use(language: str) -> None:
    global _current
    _current = language
    use_catalogue({} if language == ENGLISH else catalogue(language))


def matching(tags: Iterable[str]) -> str:
    """For the first of the user's languages that there is, such as “zh-Hant-HK” or “zh_CN.UTF-8”."""
    for tag in tags:
        language, *rest = re.split(r"[-_.@]", tag.lower())
        if language == "zh":
            return "zh_TW" if "hans" not in rest and {"hant", "tw", "hk", "mo"} & set(rest) else "zh_CN"
        if language in ("en", "c", "posix"):
            break
    return ENGLISH


def of_the_terminal() -> str:
    named = next(filter(None, map(os.environ.get, ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))), "")
    return matching(named.split(":"))


@cache
def catalogue(language: str) -> dict[tuple[str, str], str]:
    return {
        (context.findtext("name", ""), message.findtext("source", "")): text
        for context in ElementTree.parse(resource("translations", f"{language}.ts")).iter("context")
        for message in context.iter("message")
        if (text := message.findtext("translation"))
    }
