"""Every command of the window, with its words, key and icon. Menus and buttons all show these."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenuBar

from gdviz.text.translation import translate
from gdviz.ui import theme
from gdviz.ui.icons import icon
from gdviz.ui.playback import Playback

Key = QKeySequence.StandardKey


def play_labels() -> dict[str, str]:
    """By the name of the icon that goes with each."""
    return {
        "play": translate("Actions", "Play"),
        "pause": translate("Actions", "Pause"),
        "replay": translate("Actions", "Replay"),
    }


class Actions(QObject):
    def __init__(self, parent: QObject, playback: Playback) -> None:
        super().__init__(parent)
        self._playback, self._icons = playback, dict[QAction, str]()
        add = self._add
        self.open = add("open", translate("Actions", "&Open…"), Key.Open, icon="open")
        self.example = add("example", translate("Actions", "&Example points"))
        self.quit = add("quit", translate("Actions", "&Quit"), "Ctrl+Q")
        self.undo = add("undo", translate("Actions", "&Undo"), Key.Undo)
        self.redo = add("redo", translate("Actions", "&Redo"), "Ctrl+Shift+Z", "Ctrl+Y")
        self.remove = add("remove", translate("Actions", "Remove &point"), "Del", "Backspace")
        self.clear = add("clear", translate("Actions", "&Clear"), Key.New, icon="clear")
        self.play = add("play", play_labels()["play"], "Space", icon="play")
        self.step = add("step", translate("Actions", "&Step"), "Right", icon="step")
        self.back = add("back", translate("Actions", "&Back"), "Left", icon="back")
        self.restart = add("restart", translate("Actions", "&Restart"), "Home", icon="restart")
        self.to_end = add("toEnd", translate("Actions", "To the &end"), "End", icon="end")
        self.faster = add("faster", translate("Actions", "&Faster"), "]")
        self.slower = add("slower", translate("Actions", "Slo&wer"), "[")
        self.auto = add("autoAlpha", translate("Actions", "&Auto α"), "A", checkable=True)
        self.best_line = add("bestLine", translate("Actions", "&Best line"), "B", checkable=True)
        self.log = add("logCost", translate("Actions", "&Logarithmic J"), "L", checkable=True)
        self.fit_data = add("fitData", translate("Actions", "&Fit the data"), "F")
        self.fit_cost = add("fitCost", translate("Actions", "Fit the &contours"), "Shift+F")
        self.dark = add("dark", translate("Actions", "&Dark theme"), "Ctrl+D", checkable=True)
        self.gestures = add("gestures", translate("Actions", "&Mouse gestures"), "F1")
        self.about = add("about", translate("Actions", "&About gdviz"))
        for action, short in (
            (self.auto, translate("Rate", "Auto")),
            (self.log, translate("Actions", "Log")),
            (self.fit_data, translate("Actions", "Fit")),
            (self.fit_cost, translate("Actions", "Fit")),
            (self.open, translate("Actions", "Open")),
        ):
            action.setIconText(short)
        self.play.setAutoRepeat(False)
        self.quit.setMenuRole(QAction.MenuRole.QuitRole)
        self.about.setMenuRole(QAction.MenuRole.AboutRole)
        self.paint_icons()
        playback.changed.connect(self._follow_playback)
        self._follow_playback()

    def fill(self, bar: QMenuBar) -> None:
        for title, groups in (
            (translate("Actions", "&File"), [[self.open, self.example], [self.quit]]),
            (translate("Actions", "&Edit"), [[self.undo, self.redo], [self.remove, self.clear]]),
            (
                translate("Actions", "&Run"),
                [
                    [self.play, self.step, self.back, self.restart, self.to_end],
                    [self.faster, self.slower],
                    [self.auto],
                ],
            ),
            (
                translate("Actions", "&View"),
                [[self.best_line, self.log], [self.fit_data, self.fit_cost], [self.dark]],
            ),
            (translate("Actions", "&Help"), [[self.gestures, self.about]]),
        ):
            menu = bar.addMenu(title)
            for group in groups:
                if not menu.isEmpty():
                    menu.addSeparator()
                menu.addActions(group)

    def paint_icons(self) -> None:
        for action in self._icons:
            self._paint_icon(action)

    def _add(
        self, name: str, text: str, *keys: str | Key, icon: str = "", checkable: bool = False
    ) -> QAction:
        action = QAction(self, checkable=checkable, iconVisibleInMenu=False)
        action.setObjectName(f"{name}Action")
        action.setShortcuts([QKeySequence(key) for key in keys])
        _set_text(action, text)
        if icon:
            self._icons[action] = icon
        return action

    def _paint_icon(self, action: QAction) -> None:
        action.setIcon(icon(self._icons[action], theme.current().on_accent if action is self.play else None))

    def _follow_playback(self) -> None:
        playback = self._playback
        last, step = playback.run.last_step, playback.step
        state = "pause" if playback.playing else "replay" if playback.finished and last else "play"
        if state != self._icons[self.play]:
            self._icons[self.play] = state
            self._paint_icon(self.play)
            _set_text(self.play, play_labels()[state])
        self.play.setEnabled(last > 0)
        self.step.setEnabled(step < last)
        self.to_end.setEnabled(not playback.finished or step < playback.end)
        self.back.setEnabled(step > 0)
        self.restart.setEnabled(step > 0 or playback.chasing or playback.playing)


def _set_text(action: QAction, text: str) -> None:
    action.setText(text)
    key = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
    words = text.replace("&", "").removesuffix("…")
    action.setToolTip(
        translate("Actions", "{command} ({key})").format(command=words, key=key) if key else words
    )
