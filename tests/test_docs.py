import re
import shlex

import pytest

from tests.support import ROOT, gdviz

PAGES = {path: path.read_text() for path in (ROOT / "README.md", *ROOT.glob("docs/*.md"))}
TRANSCRIPTS = sorted(
    each for text in PAGES.values() for each in re.findall(r"\$ gdviz (.*)\n([^`]*)```", text)
)


@pytest.mark.parametrize(("command", "printed"), TRANSCRIPTS, ids=[command for command, _ in TRANSCRIPTS])
def test_each_transcript_is_what_the_command_prints(command, printed):
    assert gdviz(*shlex.split(command), cwd=ROOT).stdout.split() == printed.split()


def test_each_link_and_picture_exists_and_each_picture_is_shown():
    targets = {
        (path.parent / target).resolve()
        for path, text in PAGES.items()
        for target in re.findall(r"\]\((?!https:)([^)#]+)", text)
    }
    assert [target for target in targets if not target.exists()] == []
    assert set(ROOT.glob("docs/images/*")) <= targets
