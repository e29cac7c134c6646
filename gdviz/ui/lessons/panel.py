"""A lesson's words beside the plots: what to look at, a question, a task, and then why."""

from pathlib import Path

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPalette
from PySide6.QtWidgets import (
    QFrame,
    QHBoxLayout,
    QLabel,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from gdviz.files.lessons import built_in_lessons
from gdviz.text.translation import translate
from gdviz.ui import speech, theme
from gdviz.ui.lessons.director import Director
from gdviz.ui.lessons.sitting import Sitting, finished_scenes
from gdviz.ui.theme import GAP, TIGHT
from gdviz.ui.widgets.buttons import CloseButton, push_button
from gdviz.ui.widgets.cards import Card
from gdviz.ui.widgets.labels import text_label

LINES_WIDE, MOST_OF_THE_SCREEN = 19, 0.23


def _paragraph(text: str, look: str = "", bold: bool = False) -> QLabel:
    label = text_label(text)
    label.setFont(theme.far_font(1.05, bold))
    label.setWordWrap(True)
    label.setProperty("look", look)
    label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Minimum)
    return label


class _Choice(QPushButton):
    """A button whose words wrap."""

    def __init__(self, text: str) -> None:
        super().__init__(autoDefault=True)
        self.setAccessibleName(text)
        self.setProperty("look", "choice")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        inside = QVBoxLayout(self)
        inside.setContentsMargins(GAP, GAP - 2, GAP, GAP - 2)
        inside.addWidget(_paragraph(text))
        policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Minimum)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def event(self, event: QEvent) -> bool:
        """Space chooses here, and does not play."""
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            event.setAccepted(event.key() == Qt.Key.Key_Space)
            return True
        return super().event(event)


class LessonPanel(Card):
    left = Signal()
    went_on = Signal(object, int)  # to the lesson in this file, and to this one of its scenes

    def __init__(self, sitting: Sitting, director: Director) -> None:
        super().__init__(sitting.title)
        self.setObjectName("lessonPanel")
        self._sitting, self._director, self._told = sitting, director, list[str]()
        self.title.setWordWrap(True)
        self.title.setFont(theme.far_font(bold=True))
        self.header.setStretch(0, 100)
        leave = CloseButton(translate("Lessons", "Leave the lesson, and go back to your own work"))
        leave.setObjectName("leaveLesson")
        leave.clicked.connect(self.left)
        self.header.addWidget(leave)
        self._scroller = QScrollArea(widgetResizable=True)
        self._scroller.setAccessibleName(sitting.title)
        self._scroller.setFrameShape(QFrame.Shape.NoFrame)
        # Focus rests on the words, where it hints at no choice, and Tab leads on to them.
        self._scroller.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setFocusProxy(self._scroller)
        self._scroller.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        bar = self._scroller.verticalScrollBar()
        bar.rangeChanged.connect(
            lambda _, last: bar.setValue(last if sitting.explained or sitting.prediction else 0)
        )
        self.body.addWidget(self._scroller, stretch=1)

        self._count, footer = text_label(muted=True), QHBoxLayout()
        self._back = push_button(
            translate("Lessons", "Back"), "flat", lambda: director.go_to(sitting.number - 1)
        )
        self._next = push_button("", "flat", self._go_on)
        self._next.setObjectName("lessonNext")
        footer.addWidget(self._back)
        footer.addWidget(self._count, stretch=1, alignment=Qt.AlignmentFlag.AlignCenter)
        footer.addWidget(self._next)
        self.body.addLayout(footer)
        self.setFixedWidth(
            min(theme.lines(LINES_WIDE), round(MOST_OF_THE_SCREEN * self.screen().size().width()))
        )
        director.changed.connect(self._refresh)
        self._refresh()

    def _neighbour(self, onwards: int) -> Path | None:
        lessons = dict(enumerate(built_in_lessons()))
        return next(
            (lessons.get(n + onwards) for n, path in lessons.items() if path == self._sitting.path), None
        )

    def _go_on(self) -> None:
        if self._sitting.number + 1 < len(self._sitting.lesson.scenes):
            self._director.go_to(self._sitting.number + 1)
        elif following := self._neighbour(1):
            self.went_on.emit(following, 0)
        else:
            self.left.emit()

    def press_back(self) -> None:
        if not self._director.press_back() and (earlier := self._neighbour(-1)) and finished_scenes(earlier):
            self.went_on.emit(earlier, -1)

    def press_on(self) -> None:
        """A remote has one button for all: past the question, through the task, and to the next scene."""
        if not self._director.press_on():
            self._go_on()

    def _refresh(self) -> None:
        sitting, sheet, had_focus = self._sitting, QWidget(), self.isAncestorOf(self.window().focusWidget())
        column = QVBoxLayout(sheet)
        column.setContentsMargins(0, TIGHT, 0, TIGHT)
        column.setSpacing(GAP)
        parts = self._parts()
        for part in parts:
            column.addWidget(part)
        column.addStretch(1)
        # The old sheet holds the button that was just clicked.
        if old := self._scroller.takeWidget():
            old.deleteLater()
        self._scroller.setWidget(sheet)
        sheet.setBackgroundRole(QPalette.ColorRole.Base)
        count = len(sitting.lesson.scenes)
        self._count.setText(
            translate("Derivation", "{shown} of {all}").format(shown=sitting.number + 1, all=count)
        )
        self._back.setEnabled(sitting.number > 0)
        if sitting.number + 1 < count:
            self._next.setText(
                translate("Lessons", "Next") if sitting.explained else translate("Lessons", "Skip")
            )
        else:
            self._next.setText(
                translate("Lessons", "Next lesson") if self._neighbour(1) else translate("Lessons", "Finish")
            )
        self._next.setProperty("look", "lead" if sitting.explained else "flat")
        self._next.style().polish(self._next)
        before, self._told = self._told, [part.text() for part in parts if isinstance(part, QLabel)]
        self._scroller.setAccessibleDescription(" ".join(self._told))
        if before:
            speech.announce(self, " ".join(text for text in self._told if text not in before))
        if had_focus:
            (self._next if sitting.explained else self._scroller).setFocus()

    def _parts(self) -> list[QWidget]:
        sitting, scene, director = self._sitting, self._sitting.scene, self._director
        parts: list[QWidget] = [_paragraph(sitting.text(scene.say))]
        if scene.ask is not None:
            parts.append(_paragraph(sitting.text(scene.ask), bold=True))
        if sitting.must_predict:
            for number, words in enumerate(scene.choices, start=1):
                parts.append(choice := _Choice(sitting.text(words)))
                choice.clicked.connect(lambda _=False, number=number: director.predict(number))
            return parts
        if sitting.prediction:
            parts.append(_paragraph(self._on_the_prediction(sitting.prediction), "aside"))
        elif scene.ask is not None and not sitting.explained:
            choices = "\n".join(f"• {sitting.text(words)}" for words in scene.choices)
            parts.append(_paragraph(choices, "aside"))
        elif scene.ask is not None:
            answer = sitting.text(scene.choices[scene.answer - 1])
            parts.append(_paragraph(translate("Lessons", "In fact: {answer}").format(answer=answer), "aside"))
        if sitting.explained:
            parts.append(_paragraph(sitting.text(scene.explain), "explanation"))
            if director.moved_on:
                since = translate("Lessons", "This tells of the run before your latest changes.")
                parts.append(_paragraph(since, "aside"))
        elif scene.task is not None:
            parts.append(_paragraph(sitting.text(scene.task), "task"))
        if director.false_claim:
            untrue = translate(
                "Lessons", "The lesson’s claim “{claim}” does not hold here, so it explains nothing."
            )
            parts.append(_paragraph(untrue.format(claim=director.false_claim), "warning"))
        elif director.strayed:
            parts.append(
                _paragraph(
                    translate(
                        "Lessons",
                        "This is no longer the experiment that the scene is about. Press Reset, and try "
                        "again.",
                    ),
                    "warning",
                )
            )
        helps, row = QWidget(), QHBoxLayout()
        row.setContentsMargins(0, 0, 0, 0)
        helps.setLayout(row)
        if not sitting.explained and (scene.solution or scene.until):
            row.addWidget(push_button(translate("Lessons", "Show me"), "link", director.solve))
        row.addWidget(push_button(translate("Actions", "Reset"), "link", director.reset))
        row.addStretch()
        return [*parts, helps]

    def _on_the_prediction(self, prediction: int) -> str:
        sitting, scene = self._sitting, self._sitting.scene
        if not sitting.explained:
            message = translate("Lessons", "You said: {choice}")
        elif prediction == scene.answer:
            message = translate("Lessons", "✓ You were right: {choice}")
        else:
            message = translate("Lessons", "You said: {choice}\nIn fact: {answer}")
        return message.format(
            choice=sitting.text(scene.choices[prediction - 1]),
            answer=sitting.text(scene.choices[scene.answer - 1]),
        )
