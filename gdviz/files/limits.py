"""How large an input may be. Past these it is refused before any long work."""

from gdviz.text import numbers
from gdviz.text.errors import InputError
from gdviz.text.translation import translate

MAX_ROWS = 10_000_000
MAX_COLUMNS = 1_000
MAX_NUMBERS = 100_000_000  # in the chosen columns
MAX_TABLE_BYTES = 1_000_000_000
MAX_UNPACKED_BYTES = 1_000_000_000
# Enough for MAX_NUMBERS with all of their digits, so that whatever opens can be saved and opened again.
MAX_SAVED_BYTES = 2_800_000_000


def check_size(rows: int = 0, columns: int = 0, values: int = 0) -> None:
    for size, limit, message in (
        (rows, MAX_ROWS, translate("Files", "there are more than the limit of {count} rows")),
        (columns, MAX_COLUMNS, translate("Files", "there are more than the limit of {count} columns")),
        (
            values or rows * columns,
            MAX_NUMBERS,
            translate("Files", "x and y hold more than the limit of {count} numbers"),
        ),
    ):
        if size > limit:
            raise InputError(message.format(count=numbers.count(limit)))


def check_bytes(size: int, limit: int) -> None:
    if size > limit:
        message = translate("Files", "the file is larger than the limit of {size} MB")
        raise InputError(message.format(size=numbers.count(limit // 10**6)))
