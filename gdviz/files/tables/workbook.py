"""A workbook's sheet as text with tabs.

It is read in a process of its own, which can be cancelled, and which alone ends if the memory runs out.
"""

import io
import json
import subprocess
import sys
import tempfile
import zipfile
from contextlib import suppress
from pathlib import Path

from gdviz.core.progress import Progress
from gdviz.files import limits
from gdviz.text import numbers
from gdviz.text.errors import InputError, reason_for
from gdviz.text.translation import translate


def sheet_as_text(
    content: bytes, wanted: str | None, progress: Progress
) -> tuple[bytes, str, tuple[str, ...], int]:
    """With its name, those of all sheets, and how many rows it hides. By default, the first with numbers."""
    if content.startswith(b"\x09"):
        raise InputError(
            translate("Table", "this workbook is in a format from before Excel 5; save it as xlsx")
        )
    if content.startswith(b"PK"):
        _check_unpacked_size(content)
    try:
        report, _, text = _dumped(content, wanted, progress).partition(b"\n")
    except OSError as error:
        message = translate("Table", "cannot unpack the workbook: {reason}")
        raise InputError(message.format(reason=reason_for(error))) from error
    found = json.loads(report) if report else {"fault": "size"}
    if found.get("fault") == "size":
        raise InputError(
            translate("Table", "a sheet is too large to read; delete any cells far from the table")
        )
    if found.get("fault") == "password":
        raise InputError(translate("Table", "the workbook is locked by a password; save a copy without one"))
    if "fault" in found:
        raise _damaged()
    if found["name"] is None:
        message = translate("Table", "there is no sheet “{name}”; the sheets are {sheets}")
        raise InputError(message.format(name=wanted, sheets=", ".join(found["names"])))
    limits.check_size(columns=int(found["columns"]))
    limits.check_bytes(len(text), limits.MAX_TABLE_BYTES)
    return text, found["name"], tuple(found["names"]), int(found["hidden"])


def _damaged() -> InputError:
    return InputError(translate("Table", "this is a damaged or incomplete workbook, or another kind of file"))


def _check_unpacked_size(content: bytes) -> None:
    try:
        size = sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(content)).infolist())
    except (zipfile.BadZipFile, NotImplementedError, ValueError) as error:
        raise _damaged() from error
    if size > limits.MAX_UNPACKED_BYTES:
        message = translate("Table", "the workbook unpacks to more than the limit of {size} MB")
        raise InputError(message.format(size=numbers.count(limits.MAX_UNPACKED_BYTES // 10**6)))


def _dumped(content: bytes, wanted: str | None, progress: Progress) -> bytes:
    request = json.dumps([wanted, limits.MAX_COLUMNS, limits.MAX_TABLE_BYTES])
    command = [sys.executable, "-P", str(Path(__file__).with_name("sheet_dump.py")), request]
    with tempfile.TemporaryFile() as given, tempfile.TemporaryFile() as made:
        given.write(content)
        given.seek(0)
        with subprocess.Popen(command, stdin=given, stdout=made, stderr=subprocess.DEVNULL) as child:
            try:
                while child.poll() is None:
                    progress(None)
                    with suppress(subprocess.TimeoutExpired):
                        child.wait(0.01)
            finally:
                child.kill()
        made.seek(0)
        return made.read() if child.returncode == 0 else b""
