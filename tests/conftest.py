import os
import sys
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")

os.environ["LANGUAGE"] = "en"
if sys.platform == "linux" and not (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
if os.environ.get("QT_QPA_PLATFORM") == "offscreen":
    # Qt's own screen is too small for the window. It would split the path at a drive's colon.
    _, screen = os.path.splitdrive(Path(__file__).with_name("screen.json"))
    os.environ["QT_QPA_PLATFORM"] += f":configfile={screen}"


def pytest_collection_modifyitems(items):
    if os.environ.get("QT_QPA_PLATFORM", "").startswith("offscreen"):
        for item in items:
            item.add_marker(pytest.mark.qt_log_ignore("^This plugin does not support ", extend=True))


@pytest.fixture(autouse=True)
def own_folders(tmp_path_factory, monkeypatch):
    """No test meets the user's settings or recovery copies."""
    for name in ("XDG_CONFIG_HOME", "XDG_DATA_HOME"):
        monkeypatch.setenv(name, str(tmp_path_factory.mktemp("home")))
