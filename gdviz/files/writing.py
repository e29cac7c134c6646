"""Writing a file so that a failure leaves the old one whole."""

import errno
import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from gdviz.text.errors import InputError, reason_for
from gdviz.text.translation import translate


@contextmanager
def replacing(path: Path, durable: bool = True) -> Iterator[BinaryIO]:
    """A durable file is on the disk before it takes the old one's place, and so outlives a power cut."""
    try:
        if path.exists() and not path.is_file():
            # A pipe or a device must be written to, not replaced.
            with path.open("wb") as file:
                yield file
            return
        target = path.resolve()
        if target.exists() and not os.access(target, os.W_OK):
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
        draft = target.with_name(f".{target.name[:40]}.{os.getpid()}.{os.urandom(3).hex()}.part")
        try:
            with draft.open("xb") as file:
                if target.exists():
                    shutil.copymode(target, draft)
                yield file
                if durable:
                    file.flush()
                    os.fsync(file.fileno())
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        message = translate("Files", "cannot write {path}: {reason}")
        raise InputError(message.format(path=path, reason=reason_for(error))) from error


def write_parts(path: Path, parts: Iterable[bytes]) -> None:
    with replacing(path) as file:
        file.writelines(parts)


def is_same_file(path: Path, other: Path) -> bool:
    """Neither need exist yet."""
    return path.samefile(other) if path.exists() and other.exists() else path.resolve() == other.resolve()
