import os
import runpy
import subprocess
import sys
import tomllib
import venv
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


def test_an_older_python_is_told_which_one_is_needed(monkeypatch):
    needed = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["requires-python"].removeprefix(
        ">="
    )
    major, minor = map(int, needed.split("."))
    monkeypatch.setattr(sys, "version_info", (major, minor - 1, 9))
    with pytest.raises(SystemExit, match=f"needs Python {needed} or later"):
        runpy.run_path(ROOT / "gdviz" / "__init__.py")


@pytest.mark.skipif(sys.platform == "win32", reason="stands a shell script in for Python")
def test_set_up_clears_an_environment_only_if_another_python_made_it(tmp_path, monkeypatch):
    python, package, run = tmp_path / "bin" / "python", tmp_path / "package", subprocess.run
    monkeypatch.setattr(bootstrap, "ENVIRONMENT", tmp_path)
    monkeypatch.setattr(bootstrap, "PYTHON", python)
    monkeypatch.setattr(subprocess, "run", lambda command, **how: "-m" in command or run(command, **how))
    venv.create(tmp_path, symlinks=True)
    package.touch()
    bootstrap.install_python_packages(testing=False)
    assert package.exists()

    python.unlink()
    python.write_text("#!/bin/sh\necho Python 3.1.5\n")
    python.chmod(0o755)
    bootstrap.install_python_packages(testing=False)
    assert not package.exists()
    assert bootstrap.has_this_python()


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
