import errno
import math
import os
import subprocess
import sys

import numpy as np
import pytest

from gdviz.files.csv_out import csv_rows
from gdviz.files.writing import replacing
from gdviz.text.errors import InputError
from tests.support import ROOT, gdviz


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


posix_only = pytest.mark.skipif(os.name != "posix", reason="it needs POSIX limits, modes and signals")


@pytest.fixture
def saving(tmp_path):
    """The arguments of a command that saves many points over an old file, alone in its folder."""
    table, old = tmp_path / "table.csv", tmp_path / "folder" / "work.gdviz"
    np.savetxt(table, np.random.default_rng(0).random((100_000, 2)), delimiter=",")
    old.parent.mkdir()
    old.write_text("old")
    return old, ["run", table, "--steps", "1", "--save", old]


@posix_only
def test_a_disk_that_fills_up_is_explained(saving):
    import resource

    old, arguments = saving
    done = gdviz(*arguments, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (10**6, 10**6)))
    assert (done.returncode, done.stderr.count("\n"), "too large" in done.stderr) == (2, 1, True)
    assert [each.read_text() for each in old.parent.iterdir()] == ["old"]


@posix_only
def test_a_read_only_folder_is_explained(saving):
    old, arguments = saving
    old.parent.chmod(0o500)
    if os.access(old.parent, os.W_OK):
        pytest.skip("this user may write anywhere")
    done = gdviz(*arguments)
    assert (done.returncode, "denied" in done.stderr, old.read_text()) == (2, True, "old")


@posix_only
def test_a_kill_in_the_middle_of_a_save_leaves_the_old_file(tmp_path):
    old = tmp_path / "work.gdviz"
    old.write_text("old")
    script = """
import os, pathlib, sys
from gdviz.files.writing import write_parts
def parts():
    yield bytes(10**6)
    os.kill(os.getpid(), 9)
write_parts(pathlib.Path(sys.argv[1]), parts())
"""
    assert subprocess.run([sys.executable, "-c", script, old], cwd=ROOT, check=False).returncode == -9
    assert old.read_text() == "old"


def test_infinity_keeps_its_sign():
    assert csv_rows([[1, -math.inf, math.inf, 0.5]]) == b"1,-inf,inf,0.5\n"
