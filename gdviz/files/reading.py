"""A file's bytes, or the reason why not."""

import re
from contextlib import suppress
from pathlib import Path

from gdviz.files.limits import check_bytes
from gdviz.text.translation import InputError, translate

SAVED_SUFFIX = ".gdviz"


def is_saved(path: Path) -> bool:
    """An experiment, and not a table."""
    with suppress(OSError):
        if path.is_file() and path.suffix.lower() != SAVED_SUFFIX:
            with path.open("rb") as file:
                return bool(re.match(rb'\s*\{\s*"format": ?"gdviz"', file.read(64)))
    return path.suffix.lower() == SAVED_SUFFIX


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        check_bytes(path.stat().st_size, limit)
        with path.open("rb") as file:
            # A pipe has no size to ask for.
            content = file.read() if path.is_file() else file.read(limit + 1)
    except OSError as error:
        message = translate("Files", "cannot read the file: {reason}")
        raise InputError(message.format(reason=error.strerror)) from error
    check_bytes(len(content), limit)
    return content
