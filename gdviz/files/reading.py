"""A file's bytes, or the reason why not."""

import io
import re
from contextlib import suppress
from pathlib import Path

from gdviz.core.progress import Progress, unwatched
from gdviz.files.limits import check_bytes
from gdviz.text.errors import InputError, reason_for
from gdviz.text.translation import translate

SAVED_SUFFIX = ".gdviz"
BYTES_AT_ONCE = 1 << 20


def is_saved(path: Path) -> bool:
    """An experiment, and not a table."""
    with suppress(OSError):
        if path.is_file() and path.suffix.lower() != SAVED_SUFFIX:
            with path.open("rb") as file:
                return bool(re.match(rb'\s*\{\s*"format": ?"gdviz"', file.read(64)))
    return path.suffix.lower() == SAVED_SUFFIX


def read_bytes(path: Path, limit: int, progress: Progress = unwatched) -> bytes:
    content = io.BytesIO()
    try:
        check_bytes(path.stat().st_size, limit)
        with path.open("rb") as file:
            while content.write(file.read(BYTES_AT_ONCE)):
                # A pipe has no size to ask for.
                check_bytes(content.tell(), limit)
                progress(None)
    except OSError as error:
        message = translate("Files", "cannot read the file: {reason}")
        raise InputError(message.format(reason=reason_for(error))) from error
    return content.getvalue()


def count_of(byte: bytes, content: bytes, progress: Progress) -> int:
    count = 0
    for first in range(0, len(content), BYTES_AT_ONCE):
        count += content.count(byte, first, first + BYTES_AT_ONCE)
        progress(None)
    return count
