import errno

import pytest

from gdviz.files.writing import replacing
from gdviz.text.translation import InputError


def test_a_failed_write_leaves_the_old_file_and_nothing_else(tmp_path):
    path = tmp_path / "trace.csv"
    path.write_text("old")

    def fill_the_disk():
        with replacing(path) as file:
            file.write(b"half of the new")
            raise OSError(errno.ENOSPC, "No space left on device")

    with pytest.raises(InputError, match="No space left"):
        fill_the_disk()
    assert [(each.name, each.read_text()) for each in tmp_path.iterdir()] == [("trace.csv", "old")]
