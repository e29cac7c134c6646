"""Brings the .ts files up to date with the source. New strings are left unfinished.

python -m tests.translations
"""

import subprocess
import sysconfig
from pathlib import Path

from gdviz.text.languages import ENGLISH, NAMES
from tests.support import ROOT

FILES = [ROOT / "resources" / "translations" / f"{language}.ts" for language in NAMES if language != ENGLISH]


def extract(*files):
    tool = Path(sysconfig.get_path("scripts"), "pyside6-lupdate")
    sources = sorted((ROOT / "gdviz").rglob("*.py"))
    options = ["-no-obsolete", "-locations", "none", "-disable-heuristic", "sametext"]
    options += ["-tr-function-alias", "translate+=Phrase"]
    subprocess.run([tool, *options, *sources, "-ts", *files], check=True, capture_output=True)


if __name__ == "__main__":
    extract(*FILES)
