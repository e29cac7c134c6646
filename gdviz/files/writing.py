"""Writing a file so that a failure leaves the old one whole."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from gdviz.text.translation import InputError, translate


@contextmanager
def replacing(path: Path) -> Iterator[TextIO]:
    try:
        if path.exists() and not path.is_file():
            # A pipe or a device must be written to, not replaced.
            with path.open("w", encoding="utf-8", newline="") as file:
                yield file
            return
        target = path.resolve()
        draft = target.with_name(f".{target.name}.{os.getpid()}.part")
        try:
            with draft.open("w", encoding="utf-8", newline="") as file:
                yield file
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        message = translate("Files", "cannot write {path}: {reason}")
        raise InputError(message.format(path=path, reason=error.strerror)) from error
