"""Every command of the window, with its words, key and icon. Menus and buttons all show these."""

import re

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar, QWidget

from gdviz.core import line_ups
from gdviz.text import languages
from gdviz.text.translation import translate, translated
from gdviz.ui import theme
from gdviz.ui.icons import icon
from gdviz.ui.scene import Option, Scene
from gdviz.ui.view_table import VIEWS, Menu
lazy from gdviz.ui import choices

# Qt's Traditional Chinese for these keys is also that for the buttons of a mouse.
ARROWS = {"Left": "←", "Right": "→"}


def play_labels() -> dict[str, str]:
    """By the name of the icon that goes with each."""
    return {
        "play": translate("Actions", "Play"),
        "pause": translate("Actions", "Pause"),
        "replay": translate("Actions", "Replay"),
    }


class Actions(QObject):
    def __init__(self, parent: QWidget, scene: Scene) -> None:
        super().__init__(parent)
        self._scene, self._icons = scene, dict[QAction, str]()
        self.options: dict[Option, QAction] = {}
        self._add_file_commands(parent)
        self._add_edit_commands()
        self._add_run_commands(parent)
        self._add_view_commands()
        self._add_window_commands(parent)
        self._add_compare_commands()
        self._add_show_commands()
        self.gestures = self._add("gestures", translate("Actions", "&Keys and gestures"), "F1")
        self.open_lesson = self._add("openLesson", translate("Actions", "&Open a lesson…"))
        self.about = self._add("about", translate("Actions", "&About gdviz"))
        self.about.setMenuRole(QAction.MenuRole.AboutRole)
        self.paint_icons()
        scene.playback.changed.connect(self._follow_playback)
        self._follow_playback()

    def _add_file_commands(self, window: QWidget) -> None:
        add = self._add
        self.open = add("open", translate("Actions", "&Open…"), "Ctrl+O", icon="open")
        self.recent, self.samples = QMenu(translate("Actions", "Open &recent"), window), QMenu(window)
        set_text(self.samples.menuAction(), translate("Actions", "Sa&mples"))
        self.samples.menuAction().setIconVisibleInMenu(False)
        self._icons[self.samples.menuAction()] = "samples"
        self.generate = add("generate", translate("Actions", "&Generate points…"))
        self.recover = add("recover", translate("Actions", "Restore &unsaved work"))
        self.recover.setVisible(False)
        self.save = add("save", translate("Actions", "&Save"), "Ctrl+S")
        self.save_as = add("saveAs", translate("Actions", "Save &as…"), "Ctrl+Shift+S")
        self.export = add("export", translate("Actions", "&Export a picture or a GIF…"), "Ctrl+E")
        text, short = translate("Actions", "Export the &points…"), translate("Actions", "Export")
        self.export_points = add("exportPoints", text, short=short)
        self.export_trace = add("exportTrace", translate("Actions", "Export the &trace…"))
        self.quit = add("quit", translate("Actions", "&Quit"), "Ctrl+Q")
        self.quit.setMenuRole(QAction.MenuRole.QuitRole)

    def _add_edit_commands(self) -> None:
        add = self._add
        self.undo = add("undo", translate("Actions", "&Undo"), "Ctrl+Z")
        self.redo = add("redo", translate("Actions", "&Redo"), "Ctrl+Shift+Z", "Ctrl+Y")
        self.remove = add(
            "remove",
            translate("Actions", "Remove &point"),
            "Del",
            "Backspace",
            short=translate("Actions", "Remove"),
        )
        self.hold_out = add("holdOut", translate("Actions", "&Hold out this point, or take it back"), "X")
        text = translate("Actions", "Hold out a &quarter of the points")
        short = translate("Actions", "Hold out ¼")
        self.hold_out_some = add("holdOutSome", text, "Shift+X", short=short, checkable=True)
        self.clear = add("clear", translate("Actions", "&Clear"), "Ctrl+N", icon="clear")
        text, short = translate("Actions", "Copy this step as &text"), translate("Actions", "Copy")
        self.copy = add("copy", text, "Ctrl+C", short=short)
        text, short = translate("Actions", "Copy this step as &LaTeX"), translate("Actions", "LaTeX")
        self.copy_latex = add("copyLatex", text, "Ctrl+Shift+C", short=short)
        self.copy_script = add("copyScript", translate("Actions", "Copy as &numpy"), "Ctrl+Shift+N")
        self.copy_figure = add("copyFigure", translate("Actions", "Copy the &figure"), "Ctrl+Shift+E")
        text, short = translate("Actions", "Paste a ta&ble"), translate("Actions", "Paste")
        self.paste = add("paste", text, "Ctrl+V", short=short)

    def _add_run_commands(self, window: QWidget) -> None:
        add = self._add
        self.play = add("play", play_labels()["play"], "Space", icon="play")
        self.play.setAutoRepeat(False)
        self.step = add("step", translate("Actions", "&Step"), "Right", "PgDown", icon="step")
        self.back = add("back", translate("Actions", "&Back"), "Left", "PgUp", icon="back")
        self.restart = add("restart", translate("Actions", "&Restart"), "Home", icon="restart")
        self.to_end = add("toEnd", translate("Actions", "To the &end"), "End", icon="end")
        self.faster = add("faster", translate("Actions", "&Faster"), "]")
        self.slower = add("slower", translate("Actions", "Slo&wer"), "[")
        short = translate("Rate", "Auto")
        self.auto = add("autoAlpha", translate("Actions", "&Auto α"), "A", short=short, checkable=True)
        self.no_intercept = add("noIntercept", "", "0", checkable=True)
        text, short = translate("Actions", "S&cale the features"), translate("Actions", "Scale")
        self.scale = add("scale", text, "Z", short=short, checkable=True)
        # A presentation has no other way to these.
        document = self._scene.document
        self.methods = QMenu(translate("Actions", "&Method"), window)
        self.methods.aboutToShow.connect(lambda: choices.fill(self.methods, choices.of_method(document)))
        self.landscapes = QMenu(translate("Actions", "&Landscape"), window)
        self.landscapes.aboutToShow.connect(
            lambda: choices.fill(self.landscapes, choices.of_landscape(document))
        )

    def _add_view_commands(self) -> None:
        self.views = {
            name: self._add(
                name,
                translated(view.title),
                view.key,
                short=translated(view.tab_title) if view.tab_title else "",
                checkable=True,
            )
            for name, view in VIEWS.items()
        }
        self.fit_data = self._add("fitData", translate("Actions", "Zoom to &fit the data"), "F", icon="frame")
        self.fit_cost = self._add(
            "fitCost", translate("Actions", "Zoom to fit the c&ost"), "Shift+F", icon="frame"
        )
        self.weights = self._add(
            "weights", translate("Actions", "&Notation b, w"), "N", short="b, w", checkable=True
        )
        self.dark = self._add("dark", translate("Actions", "&Dark theme"), "Ctrl+D", checkable=True)
        self.along = QActionGroup(self)
        for j in (0, 1):
            action = self.along.addAction(self._add(f"along{j}", "", checkable=True))
            action.setData(j)
            action.setChecked(j == 1)

    def _add_window_commands(self, parent: QWidget) -> None:
        self.present = self._add("present", translate("Actions", "P&resenter mode"), "F11", checkable=True)
        self.languages = QActionGroup(self)
        self._language_menu = QMenu(translate("Actions", "&Language"), parent)
        for code, name in languages.NAMES.items():
            action = self.languages.addAction(self._add(code, name, checkable=True))
            action.setData(code)
        self._language_menu.addActions(self.languages.actions())
        self.learn = QMenu(translate("Actions", "&Learn"), parent)
        self.check_window_commands()

    def check_window_commands(self) -> None:
        self.present.setChecked(theme.presenting())
        for action in self.languages.actions():
            action.setChecked(action.data() == languages.current())

    def _add_compare_commands(self) -> None:
        self.pin = self._add(
            "pin", translate("Actions", "&Pin this run"), "P", short=translate("Actions", "Pin")
        )
        self.unpin = self._add("unpin", translate("Actions", "&Unpin all"), "Shift+P")
        self.races = {
            self._add(set_up.__name__, text): set_up
            for set_up, text in (
                (line_ups.three_rates, translate("Actions", "Three &rates")),
                (
                    line_ups.at_once_against_in_turn,
                    translate("Actions", "&At once against one after the other"),
                ),
                (
                    line_ups.descent_against_hill_climbing,
                    translate("Actions", "Descent against &hill climbing"),
                ),
            )
        }

    def _add_show_commands(self) -> None:
        def show(option: Option, text: str, key: str, short: str = "") -> QAction:
            action = self._add(option.name.lower(), text, key, short=short, checkable=True)
            action.setChecked(option in self._scene.options)
            action.toggled.connect(lambda chosen: self._scene.options.choose(option, chosen))
            self.options[option] = action
            return action

        log = translate("Actions", "Log")
        self.best_line = show(Option.BEST_LINE, translate("Actions", "&Best line"), "B")
        self.earlier = show(Option.EARLIER_LINES, translate("Actions", "Earlier &lines"), "T")
        self.errors = show(Option.ERRORS, translate("Actions", "&Errors"), "E")
        self.squares = show(Option.SQUARES, translate("Actions", "&Squares"), "S")
        text, short = translate("Actions", "The &gradient’s step"), translate("Actions", "Gradient")
        self.step_arrow = show(Option.STEP_ARROW, text, "G", short)
        text, short = translate("Actions", "&Field of arrows"), translate("Actions", "Field")
        self.field = show(Option.FIELD, text, "Shift+G", short)
        self.equal = show(Option.EQUAL_AXES, translate("Actions", "E&qual axes"), "Q")
        self.basins = show(Option.BASINS, translate("Actions", "Basin &map"), "M")
        self.log = show(Option.LOG_CURVE, translate("Actions", "Logarithmic &J by step"), "L", log)
        self.log_height = show(Option.LOG_HEIGHT, translate("Actions", "Logarithmic &height"), "H", log)

    def views_in(self, menu: Menu) -> list[QAction]:
        return [self.views[name] for name, view in VIEWS.items() if view.menu is menu]

    def menus(self) -> dict[str, list[list[QAction]]]:
        return {
            translate("Actions", "&File"): [
                [self.open, self.recent.menuAction(), self.samples.menuAction(), self.recover],
                [self.save, self.save_as],
                [self.export, self.export_points, self.export_trace],
                [self.quit],
            ],
            translate("Actions", "&Edit"): [
                [self.undo, self.redo],
                [self.remove, self.hold_out, self.hold_out_some, self.clear],
                [self.copy, self.copy_latex, self.copy_script, self.copy_figure, self.paste],
            ],
            translate("Actions", "&Run"): [
                [self.play, self.step, self.back, self.restart, self.to_end],
                [self.faster, self.slower],
                [self.auto, self.no_intercept, self.scale],
                [self.methods.menuAction(), self.landscapes.menuAction()],
            ],
            translate("Actions", "&View"): [
                self.views_in(Menu.COST),
                self.views_in(Menu.VIEW),
                [self.fit_data, self.fit_cost],
                [self.weights, self.dark, self.present, self._language_menu.menuAction()],
            ],
            translate("Actions", "&Show"): [
                [self.best_line, self.earlier, self.errors, self.squares],
                [self.step_arrow, self.field, self.equal, self.basins],
                [self.log, self.log_height],
            ],
            translate("Actions", "&Compare"): [
                [self.pin, self.unpin],
                list(self.races),
                self.views_in(Menu.COMPARE),
            ],
            self.learn.title(): [[self.open_lesson], self.views_in(Menu.LEARN)],
            translate("Actions", "&Help"): [[self.gestures, self.about]],
        }

    def all(self) -> list[QAction]:
        return [*group for groups in self.menus().values() for group in groups]

    def fill(self, bar: QMenuBar | QMenu) -> None:
        for title, groups in self.menus().items():
            bar.addMenu(menu := self.learn if title == self.learn.title() else QMenu(title, bar))
            for group in groups:
                if not menu.isEmpty():
                    menu.addSeparator()
                menu.addActions(group)

    def paint_icons(self) -> None:
        for action in self._icons:
            self._paint_icon(action)

    def _add(
        self, name: str, text: str, *keys: str, icon: str = "", short: str = "", checkable: bool = False
    ) -> QAction:
        action = QAction(self, checkable=checkable, iconVisibleInMenu=False)
        action.setObjectName(f"{name}Action")
        action.setShortcuts([QKeySequence(key) for key in keys])
        set_text(action, text, short)
        if icon:
            self._icons[action] = icon
        return action

    def _paint_icon(self, action: QAction) -> None:
        action.setIcon(icon(self._icons[action], theme.current().on_accent if action is self.play else None))

    def _follow_playback(self) -> None:
        playback = self._scene.playback
        last, step = playback.last_step, playback.step
        state = "pause" if playback.playing else "replay" if playback.finished and last else "play"
        if state != self._icons[self.play]:
            self._icons[self.play] = state
            self._paint_icon(self.play)
            set_text(self.play, play_labels()[state])
        self.play.setEnabled(last > 0)
        self.step.setEnabled(step < last)
        self.to_end.setEnabled(not playback.finished or step < playback.end)
        self.back.setEnabled(step > 0)
        self.restart.setEnabled(step > 0 or playback.chasing or playback.playing)


def plain_words(text: str) -> str:
    """Without the mark of a menu's key, which in Chinese stands in brackets."""
    return re.sub(r"\(&\w\)|&|…$|\t.*", "", text)


def key_name(key: QKeySequence) -> str:
    return ARROWS.get(key.toString()) or key.toString(QKeySequence.SequenceFormat.NativeText)


def set_text(action: QAction, text: str, short: str = "") -> None:
    """`short` is for a button."""
    words = plain_words(text)
    key = key_name(action.shortcut())
    action.setText(f"{text}\t{key}" if key in ARROWS.values() and "\t" not in text else text)
    action.setWhatsThis(words)
    action.setIconText(short or words)
    action.setToolTip(
        translate("Actions", "{command} ({key})").format(command=words, key=key) if key else words
    )
