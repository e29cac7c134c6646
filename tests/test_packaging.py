import os
import subprocess
import sys
import zipfile

import pytest
from hatchling.builders.wheel import WheelBuilder

from gdviz import bootstrap
from tests.support import ROOT

OPEN_THE_WINDOW = """
import gdviz.cli
from PySide6.QtWidgets import QApplication, QLabel

def report(app):
    window, = (each for each in app.topLevelWidgets() if each.isVisible())
    print(gdviz.cli.__file__, window.findChild(QLabel, "countReadout").text(), window.windowIcon().isNull())

QApplication.exec = report
gdviz.cli.main([])
"""


def test_the_wheel_opens_the_window_outside_the_checkout(tmp_path):
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    site = tmp_path / "site"
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(site)
    assert [path.name for path in site.iterdir() if path.suffix != ".dist-info"] == ["gdviz"]
    variables = os.environ | {"PYTHONPATH": str(site), "XDG_CONFIG_HOME": str(tmp_path)}
    done = subprocess.run(
        [sys.executable, "-c", OPEN_THE_WINDOW], cwd=tmp_path, env=variables, capture_output=True, text=True
    )
    assert done.stdout.strip() == f"{site / 'gdviz' / 'cli.py'} m = 12 False", done.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="about Debian's packages")
def test_set_up_installs_only_missing_system_packages_and_says_so(monkeypatch, capsys):
    commands = []
    monkeypatch.setattr(bootstrap.subprocess, "run", lambda command, check: commands.append(command))
    monkeypatch.setattr(bootstrap.shutil, "which", lambda program: program != "xvfb-run")
    monkeypatch.setattr(bootstrap.system_libraries, "DEBIAN_PACKAGES", {"libc.so.6": "libc6"})
    monkeypatch.setattr(bootstrap, "CHINESE_FONTS", ("absent-*",))
    bootstrap.install_system_packages(bootstrap.missing_system_packages(testing=False))
    assert commands == []

    bootstrap.system_libraries.DEBIAN_PACKAGES["libabsent.so.1"] = "libabsent1"
    bootstrap.install_system_packages(bootstrap.missing_system_packages(testing=True))
    assert commands[-1][-4:] == ["--no-install-recommends", "libabsent1", "xvfb", "fonts-wqy-microhei"]
    assert "missing: libabsent1 xvfb" in capsys.readouterr().out
