"""The error that is shown to the user as it is."""

import errno

from gdviz.text.translation import translate


class InputError(Exception):
    """Something that the user can put right. The message is one line that names the cause."""


def reason_for(error: OSError) -> str:
    """The system's own words are English whatever the language."""
    usual: dict[int | None, str] = {
        errno.ENOENT: translate("Files", "No such file or directory"),
        errno.EACCES: translate("Files", "Permission denied"),
        errno.EISDIR: translate("Files", "Is a directory"),
        errno.ENOSPC: translate("Files", "No space left on device"),
        errno.EROFS: translate("Files", "Read-only file system"),
    }
    return usual.get(error.errno) or error.strerror or str(error)
