"""Sets up a checkout on a machine that has only Python and pip, then opens the window or runs the tests.

    python -m gdviz.bootstrap [gdviz's arguments]
    python -m gdviz.bootstrap --test [pytest's arguments]

Python's packages go into .venv. Nothing that is already there is installed again.
"""

import hashlib
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

from gdviz import system_libraries

ROOT = Path(__file__).resolve().parent.parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
TEST_PROGRAMS = {"xvfb-run": "xvfb", "xauth": "xauth"}
CHINESE_FONTS = ("NotoSansCJK*", "wqy-*")
SCREEN = "-screen 0 1920x1080x24"


def main(arguments: list[str]) -> int:
    testing = arguments[:1] == ["--test"]
    try:
        if arguments[:1] not in (["run"], ["check"]):
            install_system_packages(missing_system_packages(testing))
        install_python_packages(testing)
    except subprocess.CalledProcessError as error:
        sys.exit(f"Set-up stopped, because this failed: {' '.join(map(str, error.cmd))}")
    if not testing:
        return subprocess.call([PYTHON, ROOT / "main.py", *arguments])
    # On a screen of their own, the tests neither take the user's mouse nor lose theirs.
    screen = ["xvfb-run", "--auto-servernum", "--server-args", SCREEN] if sys.platform == "linux" else []
    platform = {"QT_QPA_PLATFORM": "xcb" if screen else "offscreen"}
    return subprocess.call(
        [*screen, PYTHON, "-m", "pytest", *arguments[1:]], cwd=ROOT, env=os.environ | platform
    )


def missing_system_packages(testing: bool) -> list[str]:
    packages = list(system_libraries.missing().values())
    if testing and sys.platform == "linux":
        packages += [package for program, package in TEST_PROGRAMS.items() if not shutil.which(program)]
        if not any(next(Path("/usr/share/fonts").rglob(name), None) for name in CHINESE_FONTS):
            packages.append("fonts-wqy-microhei")
    return packages


def install_system_packages(packages: list[str]) -> None:
    if not packages:
        return
    names = " ".join(packages)
    as_root = [] if sys.platform == "win32" or os.geteuid() == 0 else ["sudo"]
    if not all(shutil.which(program) for program in (*as_root, "apt-get")):
        sys.exit(f"Install these system packages as root (the names are Debian's), then try again: {names}")
    print(f"Installing the system packages that are missing: {names}", flush=True)
    apt = [*as_root, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    # One unreachable source fails the update, yet the packages may come from another.
    subprocess.run([*apt, "update"], check=False)
    subprocess.run([*apt, "install", "--yes", "--no-install-recommends", *packages], check=True)


def install_python_packages(testing: bool) -> None:
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    stamp = ENVIRONMENT / "installed-for"
    enough = {f"{wanted} tests"} if testing else {f"{wanted} tests", wanted}
    usable = has_this_python()
    if usable and stamp.exists() and stamp.read_text() in enough:
        return
    print(f"Installing gdviz and its Python packages into {ENVIRONMENT}", flush=True)
    # Debian's Python cannot give an environment a pip of its own, so the outer one installs into it.
    venv.create(ENVIRONMENT, clear=not usable, symlinks=sys.platform != "win32")
    activated = Path(sys.prefix).resolve() == ENVIRONMENT.resolve()
    outer = getattr(sys, "_base_executable", sys.executable) if activated else sys.executable
    pip = [outer, "-m", "pip", "--python", str(PYTHON), "install", "--quiet"]
    subprocess.run([*pip, "--editable", ".[dev]" if testing else "."], cwd=ROOT, check=True)
    subprocess.run([PYTHON, "-m", "compileall", "-q", ROOT / "gdviz"], check=True)
    stamp.write_text(f"{wanted} tests" if testing else wanted)


def has_this_python() -> bool:
    """Packages built for one version of Python are of no use to another."""
    if not PYTHON.exists():
        return False
    answer = subprocess.run([PYTHON, "--version"], capture_output=True, text=True, check=False)
    return answer.stdout.startswith(f"Python {sys.version_info.major}.{sys.version_info.minor}.")


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
