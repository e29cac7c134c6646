"""Works a window as a user does: mouse and key events go to the top-level window, and Qt routes them."""

import re
import time

import numpy as np
from PySide6.QtCore import QPoint, QPointF, Qt, QTimer
from PySide6.QtGui import QColor, QImage, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget

from gdviz.ui.panels.typesetting import typesetter
from tests.support import textbook_path

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
PLAIN, SHIFT = Qt.KeyboardModifier.NoModifier, Qt.KeyboardModifier.ShiftModifier


def numbers_in(text):
    """Those that stand alone, and not the 0 of temp0."""
    found = re.findall(r"(?<![\w.])−?\d+(?:,\d{3})*(?:\.\d+)?(?:e−?\d+)?", text)
    return [float(number.replace(",", "").replace("−", "-")) for number in found]


def colours_of(pixmap):
    image = pixmap.toImage().convertToFormat(QImage.Format.Format_RGBA8888)
    return np.array(image.constBits()).reshape(image.height(), -1, 4)[..., :3].astype(int)


class Driver:
    def __init__(self, window):
        self.window = window
        window.show()
        self.activate()
        self.handle = window.windowHandle()
        QApplication.processEvents()

    stage = property(lambda self: self.window.stage)
    playback = property(lambda self: self.stage.playback)
    document = property(lambda self: self.stage.document)
    workspace = property(lambda self: self.stage.workspace)
    spotlight = property(lambda self: self.stage.scene.spotlight)
    data_view = property(lambda self: self.stage.data_view)
    cost_view = property(lambda self: self.workspace.cost.view_of("contours"))
    curve_view = property(lambda self: self.workspace.pages.view_of("curve"))

    # Finding places.

    def widget(self, name):
        return getattr(self.window, "stage", self.window).findChild(QWidget, name) or self.window.findChild(
            QWidget, name
        )

    def place(self, widget, spot=None):
        return widget.mapTo(self.window, widget.rect().center() if spot is None else spot)

    def at(self, view, *value):
        assert view.canvas.frame.holds(np.array(value)), "out of view"
        return self.place(view, QPointF(*view.canvas.to_pixels(np.array(value, dtype=float))).toPoint())

    def on_data(self, x, y):
        return self.at(self.data_view, x, y)

    def on_cost(self, theta0, theta1):
        return self.at(self.cost_view, theta0, theta1)

    def on_slider(self, slider, share):
        return self.place(slider, QPoint(round(slider.x_of(share)), 11))

    def on_alpha(self, alpha):
        slider = self.widget("alphaSlider")
        return self.on_slider(slider, slider.share_of(alpha))

    # Acting.

    def hover(self, place):
        QTest.mouseMove(self.handle, place)
        QApplication.processEvents()

    def press(self, place, button=LEFT, keys=PLAIN):
        self.hover(place)
        QTest.mousePress(self.handle, button, keys, place)
        QApplication.processEvents()

    def release(self, place, button=LEFT):
        QTest.mouseRelease(self.handle, button, PLAIN, place)
        QApplication.processEvents()

    def click(self, place, button=LEFT):
        self.press(place, button)
        self.release(place, button)

    def drag(self, first, last, button=LEFT, keys=PLAIN):
        self.press(first, button, keys)
        for tenth in range(1, 11):
            self.hover(first + (last - first) * (tenth / 10))
        self.release(last, button)

    def wheel(self, place, notches):
        QTest.wheelEvent(self.handle, QPointF(place), QPoint(0, 120 * notches))
        QApplication.processEvents()

    def key(self, *sequences, into=None):
        for sequence in sequences:
            # A slow moment may bring up a progress dialog, and no window manager hands the keys back.
            if not (into or QApplication.activeWindow() or QApplication.activePopupWidget()):
                self.activate()
            QTest.keySequence(into or self.handle, QKeySequence(sequence))
            QApplication.processEvents()

    def click_button(self, text, within=None):
        buttons = (within or self.window).findChildren(QAbstractButton)
        self.click(
            self.place(
                next(b for b in buttons if b.text().replace("&", "").strip() == text and b.isVisible())
            )
        )

    def type_into(self, name, text):
        self.click(self.place(self.widget(name)))
        self.key("Ctrl+A")
        QTest.keyClicks(self.widget(name), str(text))
        self.key("Return")

    def go_to(self, step):
        self.type_into("stepReadout", step)
        self.wait_until(lambda: self.step == step)

    def choose_speed(self, speed):
        self.widget("speedChoice").setCurrentIndex(self.widget("speedChoice").findData(speed))

    def choose(self, name, text):
        """From a drop-down list."""
        box = self.widget(name)
        self.click(self.place(box))
        items = box.view()
        items.setCurrentIndex(items.model().index(box.findText(text), 0))
        self.key("Return", into=items)
        QApplication.processEvents()

    def wait(self, milliseconds):
        QTest.qWait(milliseconds)

    def wait_until(self, holds, seconds=20):
        deadline = time.monotonic() + seconds
        while not holds():
            assert time.monotonic() < deadline, "it never happened"
            QTest.qWait(2)

    def wait_for_formulas(self):
        self.wait_until(lambda: not typesetter().awaited)
        QApplication.processEvents()

    # Reading the screen.

    def number(self, name):
        return numbers_in(self.widget(name).text())[0]

    @property
    def step(self):
        return int(self.number("stepReadout"))

    @property
    def theta(self):
        return [self.number("theta0Readout"), self.number("theta1Readout")]

    @property
    def alpha(self):
        return self.number("alphaField")

    @property
    def verdict(self):
        return self.widget("verdictBar").text()

    @property
    def rows(self):
        return self.document.experiment.data.rows().tolist()

    @property
    def cost_plot(self):
        return self.workspace.cost.view

    @property
    def page(self):
        return self.workspace.pages.view

    def picture(self, widget):
        """Rows of red, green and blue."""
        return colours_of(widget.grab())

    def screen(self):
        """What has been painted so far, where `picture` paints it all again."""
        QApplication.processEvents()
        return colours_of(self.window.screen().grabWindow(self.window.winId()))

    def pixels_of(self, colour, widget):
        """The x and y of each pixel in that colour."""
        gaps = np.abs(self.picture(widget) - QColor(colour).getRgb()[:3]).max(axis=2)
        return np.argwhere(gaps < 25)[:, ::-1] + 0.5

    def textbook_theta(self, start=None):
        """What a student's own loop prints for the points, α and step on screen."""
        start = start or (self.number("start0Field"), self.number("start1Field"))
        return textbook_path(self.rows, start, self.alpha, self.step)[-1]

    def shows(self, colour, place, reach=3):
        image, wanted = self.window.grab().toImage(), np.array(QColor(colour).getRgb())
        centre, near = place * image.devicePixelRatio(), range(-reach, reach + 1)
        pixels = [image.pixelColor(centre + QPoint(x, y)).getRgb() for x in near for y in near]
        return bool(np.abs(np.array(pixels) - wanted).max(axis=1).min() < 40)

    # Dialogs.

    def in_dialog(self, opens, *works):
        """Calls `opens`, and each work with a driver of the next modal dialog, which it must close."""
        works, faults, poll = list(works), [], QTimer(interval=5)

        def work():
            if (
                works
                and (dialog := QApplication.activeModalWidget())
                and dialog.objectName() != "waitingDialog"
            ):
                try:
                    works.pop(0)(DialogDriver(dialog))
                except BaseException as fault:
                    faults.append(fault)
                    dialog.reject()

        poll.timeout.connect(work)
        poll.start()
        opens()
        self.wait_until(lambda: faults or not works)
        poll.stop()
        if faults:
            raise faults[0]
        if self.window.isVisible():
            self.activate()

    def activate(self):
        self.window.activateWindow()
        assert QTest.qWaitForWindowActive(self.window)

    def choose_from_menu(self, menu, text):
        """One that is open."""
        action = next(action for action in menu.actions() if action.text().replace("&", "") == text)
        QTest.mouseClick(menu, LEFT, PLAIN, menu.actionGeometry(action).center())
        QApplication.processEvents()


class DialogDriver(Driver):
    def __init__(self, dialog):
        self.window, self.handle = dialog, dialog.windowHandle()
        self.activate()
