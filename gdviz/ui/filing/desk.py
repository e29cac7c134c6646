"""What opening, saving and exporting share: the window to speak in, its file dialogs and its recent files."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QSettings
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from gdviz.core.progress import Cancelled
from gdviz.files.reading import SAVED_SUFFIX
from gdviz.files.writing import is_same_file
from gdviz.text.errors import InputError
from gdviz.text.translation import translate
from gdviz.ui.dialogs import answer_to, question
from gdviz.ui.scene import Scene
from gdviz.ui.widgets.notice import Notice, Offer

MOST_RECENT = 8


class Desk(NamedTuple):
    window: QWidget
    scene: Scene
    notice: Notice

    @contextmanager
    def explaining(self, failure: str, name: str = "", *offers: Offer) -> Iterator[None]:
        """Ends the block quietly on Cancel, and with a notice on bad input or a failed write."""
        try:
            yield
        except Cancelled:
            pass
        except InputError as error:
            self.notice.warn(failure.format(name=name, reason=error), *offers)

    def ask_to_write(
        self, title: str, kind: str, suffix: str, pattern: str = "{}", others: Collection[str] = ()
    ) -> Path | None:
        """The name on offer is the pattern, filled with the work's. The other suffixes may be typed."""
        source = self.scene.document.source
        stem = source.path.stem if source.path else translate("Files", "descent")
        offered = Path(source.path.parent if source.path else _folder(), pattern.format(stem) + suffix)
        name, _ = QFileDialog.getSaveFileName(self.window, title, str(offered), f"{kind} (*{suffix})")
        if (chosen := _chosen(name)) is None:
            return None
        path = (
            chosen if chosen.suffix.lower() in (suffix, *others) else chosen.with_name(chosen.name + suffix)
        )
        if source.path and suffix != SAVED_SUFFIX and is_same_file(path, source.path):
            refusal = translate(
                "Files", "Nothing was exported: the points came from {name}. Choose another name."
            )
            self.notice.warn(refusal.format(name=path.name))
            return None
        # The dialog has asked only about the name as it was typed.
        if path is chosen:
            return path
        text = translate("Files", "{name} already exists. Replace it?").format(name=path.name)
        button = QMessageBox.StandardButton
        if (
            path.exists()
            and answer_to(question(self.window, text, button.Yes | button.No, button.No)) != button.Yes
        ):
            return None
        return path


def ask_to_open(parent: QWidget, title: str, kinds: str) -> Path | None:
    return _chosen(QFileDialog.getOpenFileName(parent, title, _folder(), kinds)[0])


def recent_files() -> list[Path]:
    return [Path(name) for name in QSettings().value("recent", [], list)]  # type: ignore[attr-defined]


def remember(path: Path) -> None:
    paths = dict.fromkeys([path.absolute(), *recent_files()])
    QSettings().setValue("recent", [str(each) for each in paths][:MOST_RECENT])


def _folder() -> str:
    return str(QSettings().value("folder", ""))


def _chosen(name: str) -> Path | None:
    if name:
        QSettings().setValue("folder", str(Path(name).parent))
    return Path(name) if name else None
