import ast
import contextlib
import errno
import io
import os
import subprocess
import sys
from pathlib import Path
from unittest.mock import Mock

import numpy as np
import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, QStandardPaths, Qt, QTimer, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QImage, QTextDocumentFragment
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMessageBox

from gdviz.core.progress import Cancelled
from gdviz.files.saved import read_saved
from gdviz.files.skips import TablePoints
from gdviz.ui import theme
from gdviz.ui.filing import recovery, waiting
from gdviz.ui.filing.preview_parts import FirstRows
from tests.files.test_workbook import BOOK
from tests.support import FIVE_POINTS, ROOT, noisy_rows
from tests.ui.driver import LEFT, PLAIN, SHIFT
from tests.ui.setting_up import skip_without_opengl

FIVE = [list(point) for point in FIVE_POINTS]


def title(user):
    return user.handle.title()


def notice(user):
    return user.stage.notice.text() if user.stage.notice.isVisible() else ""


def tick(dialog, name):
    columns = dialog.widget("xColumns")
    (item,) = columns.findItems(name, Qt.MatchFlag.MatchExactly)
    dialog.click(dialog.place(columns.viewport(), columns.visualItemRect(item).center()))


# In.


def test_a_clean_table_just_opens_and_undo_brings_the_work_back(user, naming):
    naming("<b>m[*].csv", "<b>hours</b>,mark\n10,50\n20,NA\n30,70\n")
    user.key("Ctrl+O")
    assert (user.rows, title(user)) == ([[10, 50], [30, 70]], "<b>m[*].csv – gdviz")
    assert user.data_view.axis_titles() == ("<b>hours</b>", "mark")
    assert user.shows(theme.LIGHT.accent, user.on_data(30, 70))
    for button in ("Show why", "1 skipped"):
        user.click_button(button)
        listing = user.widget("skips")
        assert listing.toPlainText() == "line 3: “mark” has “NA”"
        listing.window().close()
        user.activate()
    user.key("Ctrl+Z")
    assert (user.rows, title(user), user.widget("skippedButton").isVisible()) == (FIVE, "gdviz", False)


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [("a.csv", "x,y\n", "no data"), ("a.gdviz", '{"for', "the file is cut short")],
)
def test_a_bad_file_gets_a_message_and_leaves_the_work(user, naming, name, content, cause):
    user.go_to(9)
    experiment = user.document.experiment
    naming(name, content)
    user.key("Ctrl+O")
    assert f"{name} was not opened: {cause}" in notice(user)
    assert (user.document.experiment, user.step) == (experiment, 9)


def test_the_preview_offers_x_and_y(user, naming):
    def choose(dialog):
        dialog.choose("yColumn", "a")
        tick(dialog, "c")
        tick(dialog, "d")
        assert dialog.widget("previewSummary").text() == "Points: 2. Rows skipped: 1 of 3."
        dialog.click_button("Open")

    naming("wide.csv", "a,b,c,d,e\n1,2,3,4,5\n6,7,?,9,0\n5,4,3,2,1\n")
    user.in_dialog(lambda: user.key("Ctrl+O"), choose)
    assert (user.document.experiment.data.names, user.rows) == (("c", "d", "a"), [[3, 4, 1], [3, 2, 5]])
    user.in_dialog(lambda: user.key("Ctrl+O"), lambda dialog: dialog.key("Escape"))
    assert user.document.experiment.data.names == ("c", "d", "a")


def test_the_preview_asks_about_a_doubtful_number(user, naming):
    def answer(dialog):
        dialog.click_button("Open")
        assert dialog.window.isVisible()
        dialog.click_button("1250")
        dialog.click_button("Open")

    naming("a.csv", "x;y\n1.250;3\n2.100;4\n")
    user.in_dialog(lambda: user.key("Ctrl+O"), answer)
    assert user.rows == [[1250, 3], [2100, 4]]


def test_the_preview_offers_the_sheets(user, naming):
    def choose(dialog):
        dialog.choose("sheetChoice", "Notes")
        assert "No data" in dialog.widget("previewSummary").text()
        dialog.choose("sheetChoice", "日期")
        dialog.click_button("Open")

    naming("book.xlsx", BOOK)
    user.in_dialog(lambda: user.key("Ctrl+O"), choose)
    assert user.rows == [[2023.5, 1], [2024, 2]]


def test_pasted_columns_are_added_to_those_of_their_names(user):
    QApplication.clipboard().setText("Y\tx\n12\t1\n14\t2\n")
    user.key("Ctrl+V")
    user.click_button("Add to those instead")
    assert user.rows == [*FIVE, [1, 12], [2, 14]]
    for text in ("y\tx\n1\t2\n3\t4\n", "5\t6\n7\t8\n"):
        QApplication.clipboard().setText(text)
        user.key("Ctrl+V")
    user.click_button("Add to those instead")
    assert user.rows == [[1, 2], [3, 4], [5, 6], [7, 8]]


def test_a_table_is_pasted_or_dropped(user, naming):
    QApplication.clipboard().setText("面积\t价格\n1\t2,5\n3\t4\n")
    user.key("Ctrl+V")
    assert (user.rows, title(user)) == ([[1, 2.5], [3, 4]], "Pasted table* – gdviz")
    user.click_button("Add to those instead")
    assert user.rows == [*FIVE, [1, 2.5], [3, 4]]
    QApplication.clipboard().setText("just words")
    user.key("Ctrl+V")
    assert "Nothing was pasted: no data" in notice(user)
    offer, place = QMimeData(), user.place(user.data_view)
    offer.setUrls([QUrl.fromLocalFile(naming("a.csv", "7,8\n9,9\n"))])
    for kind in (QDragEnterEvent, QDropEvent):
        QApplication.sendEvent(
            user.handle, kind(QPointF(place), Qt.DropAction.CopyAction, offer, LEFT, PLAIN)
        )
    user.wait_until(lambda: user.rows == [[7, 8], [9, 9]])
    (several := QMimeData()).setUrls([QUrl.fromLocalFile(naming(name, "1,2\n3,4\n")) for name in "bc"])
    QApplication.clipboard().setMimeData(several)
    user.key("Ctrl+V")
    QApplication.clipboard().clear()
    assert (user.rows, "one file at a time" in notice(user)) == ([[7, 8], [9, 9]], True)


def test_a_long_read_shows_progress_and_can_be_cancelled(user, naming, cancelling):
    naming("long.csv", "1,2\n3,4\n" * 100_000)
    with cancelling(user, after=3):
        user.key("Ctrl+O")
    assert (user.rows, notice(user)) == (FIVE, "")


def test_the_preview_of_a_wide_table_scrolls_to_y(user, naming):
    def look(dialog):
        rows = dialog.window.findChild(FirstRows)
        for narrower in (0, 60):
            rows.setFixedWidth(rows.width() - narrower)
            dialog.wait(5)
            assert 0 < rows.columnViewportPosition(39) <= rows.viewport().width() - rows.columnWidth(39)
        dialog.key("Escape")

    naming("wide.csv", "\n".join(",".join(str(n * n + m) for n in range(40)) for m in (1, 5, 3)))
    user.in_dialog(lambda: user.key("Ctrl+O"), look)


def test_the_preview_shows_the_column_that_is_ticked_and_no_rounding_noise(user, naming):
    def look(dialog):
        rows, xs = dialog.window.findChild(FirstRows), dialog.widget("xColumns")
        assert rows.columnViewportPosition(2) < 0
        dialog.click(dialog.place(xs.viewport(), xs.visualItemRect(xs.item(2)).center()))
        assert rows.columnViewportPosition(2) >= 0
        assert rows.item(0, 2).text() == "0.3"
        dialog.key("Escape")

    naming("wide.csv", "\n".join(",".join(str(0.1 * m + 0.1 * n) for n in range(40)) for m in (1, 5, 3)))
    user.in_dialog(lambda: user.key("Ctrl+O"), look)


def test_the_skipped_rows_can_be_listed_later(user, naming):
    def read(dialog):
        first, second = dialog.widget("skips").toPlainText().splitlines()
        assert ("3" in first, "n/a" in first, "5" in second) == (True, True, True)
        dialog.click_button("Close")

    naming("gaps.csv", "x,y\n1,2\n2,n/a\n4,4\n6,\n7,9\n")
    user.key("Ctrl+O", "Right")
    user.in_dialog(lambda: user.click_button("2 skipped"), read)


def test_a_sample_under_another_method_offers_the_one_that_it_speaks_of(open_window):
    user = open_window(method="adam", cost="absolute")
    user.stage.filing.opening.show_sample("outlier")
    assert ("under plain descent" in notice(user), user.playback.run.settings.name) == (True, "adam")
    user.click_button("Use plain descent")
    user.key("Right")
    assert user.theta == pytest.approx(user.textbook_theta(), rel=1e-4)
    user.stage.filing.opening.show_sample("curve")
    assert "plain descent" not in notice(user)


def test_a_sample_says_what_it_teaches_and_where_it_is_from(user):
    menu = user.stage.commands.samples
    menu.popup(QPoint())
    user.choose_from_menu(menu, "Income and food, 1857")
    assert (user.number("countReadout"), user.data_view.axis_titles()[0]) == (235, "income")
    assert all(words in notice(user) for words in ("households", "Engel", "Public domain"))
    user.activate()
    user.key("Ctrl+Z")
    assert user.rows == FIVE


@pytest.mark.parametrize("button", ["OK", "Cancel"])
def test_generated_points_follow_their_fields_and_are_one_undo(user, button):
    def fill(dialog):
        for name, value in (("slope", -2), ("noise", 0), ("count", 0), ("count", 7)):
            dialog.type_into(f"{name}Field", value)
        x, y = np.array(user.rows).T
        assert (len(x), y.tolist()) == (7, pytest.approx(1 - 2 * x))
        dialog.click_button(button)

    user.in_dialog(user.stage.commands.generate.trigger, fill)
    user.key(*["Ctrl+Z"] * (button == "OK"))
    assert (user.rows, user.stage.commands.undo.isEnabled()) == (FIVE, False)


# The TablePoints tab.


def cell(user, row, column):
    table = user.widget("pointsTable")
    table.scrollTo(index := table.model().index(row, column))
    return user.place(table.viewport(), table.visualRect(index).center())


def type_keys(user, text):
    user.key(*({"\n": "Return", "\t": "Tab"}.get(key, key) for key in text))


def test_points_are_typed_in_the_table_and_undone(user):
    user.key("D")
    user.click(cell(user, 1, 1))
    type_keys(user, "-1.25\n3\n")
    assert user.rows[1:3] == [[1, -1.25], [2, 3]]
    type_keys(user, "1x\n")
    assert ("not a number" in notice(user), user.rows[3]) == (True, FIVE[3])
    user.click(cell(user, 5, 0))
    type_keys(user, "4\t5\n6\n7\n")
    assert (user.rows[5:], user.number("countReadout")) == ([[4, 5], [6, 7]], 7)
    user.key(*["Ctrl+Z"] * 4)
    assert (user.rows, user.widget("pointsTable").model().rowCount()) == (FIVE, 6)


def test_delete_in_the_table_removes_its_row_wherever_the_mouse_rests(user):
    user.key("D")
    user.click(cell(user, 0, 0))
    user.hover(user.on_data(*FIVE[3]))
    user.key("Del")
    assert user.rows == FIVE[1:]


def test_the_table_and_the_plot_share_their_selection(user):
    user.key("D")
    user.click(user.on_data(*FIVE[3]))
    assert [index.row() for index in user.widget("pointsTable").selectionModel().selectedRows()] == [3]
    before = user.picture(user.data_view)
    user.click(cell(user, 0, 0))
    QTest.mouseClick(user.handle, LEFT, SHIFT, cell(user, 2, 0))
    assert (user.picture(user.data_view) != before).any()
    user.key("Ctrl+C")
    assert QApplication.clipboard().text() == "x\ty\n0.5\t1.6\n1.0\t2.2\n2.0\t2.3\n"
    user.key("X")
    assert (user.rows, user.document.experiment.held_out.rows().tolist()) == (FIVE[3:], FIVE[:3])
    user.click(cell(user, 1, 0))
    QTest.mouseClick(user.handle, LEFT, SHIFT, cell(user, 2, 0))
    user.key("Del")
    assert (user.rows, user.document.experiment.held_out.rows().tolist()) == (FIVE[3:4], FIVE[1:3])


# Saving.


def test_saved_work_opens_at_the_same_digits_even_after_a_chase(user, naming, open_window):
    user.key("P")
    user.type_into("alphaField", 0.03)
    user.choose_speed(200)
    user.key("Space")
    user.wait_until(lambda: user.step > 5)
    user.click(user.on_data(1, 3))
    user.wait_until(lambda: user.step > 5)
    user.key("Space")
    assert title(user) == "gdviz*"
    path = naming("work")
    user.key("Ctrl+S")
    assert (title(user), user.playback.chasing) == ("work.gdviz – gdviz", True)
    other = open_window([(1, 1)])
    other.stage.commands.recent.popup(QPoint())
    tip = QTextDocumentFragment.fromHtml(other.stage.commands.recent.actions()[0].toolTip())
    assert tip.toPlainText() == f"{path}.gdviz"
    other.choose_from_menu(other.stage.commands.recent, "work.gdviz")
    thetas = [[lane.verdict.theta.tolist() for lane in each.playback.lanes] for each in (user, other)]
    assert (thetas[0], user.step, user.rows) == (thetas[1], other.step, other.rows)


def test_the_modified_mark_follows_undo_and_save_never_writes_over_the_table(user, naming):
    table = naming("a.csv", "1,2\n3,4\n")
    user.key("Ctrl+O")
    user.click(user.on_data(2, 2))
    assert title(user) == "a.csv* – gdviz"
    saved = naming("a.gdviz")
    user.key("Ctrl+S", "Ctrl+Z")
    assert title(user) == "a.gdviz* – gdviz"
    naming("")
    user.key("Ctrl+S")
    assert (title(user), read_saved(saved).experiment.data.m) == ("a.gdviz – gdviz", 2)
    assert table.read_text() == "1,2\n3,4\n"


def test_a_failed_save_leaves_the_old_file_and_the_window(user, naming, monkeypatch):
    def fail(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    path = naming("a.gdviz")
    user.key("Ctrl+S")
    before = path.read_bytes()
    user.click(user.on_data(1, 3))
    monkeypatch.setattr(os, "fsync", fail)
    user.in_dialog(user.window.close, lambda dialog: dialog.click_button("Save"))
    assert "not saved" in notice(user)
    assert (path.read_bytes(), title(user), user.window.isVisible()) == (before, "a.gdviz* – gdviz", True)


@pytest.mark.parametrize(
    ("answer", "name", "stays"),
    [
        ("Cancel", "", True),
        ("Save", "", True),
        ("Save", "a.gdviz", False),
        ("Close without saving", "", False),
    ],
)
def test_closing_asks_about_unsaved_points(user, naming, answer, name, stays):
    user.click(user.on_data(1, 3))
    path = naming(name)
    user.in_dialog(lambda: user.key("Ctrl+Q"), lambda dialog: dialog.click_button(answer))
    assert (user.window.isVisible(), path.is_file()) == (stays, bool(name))


def test_closing_asks_about_points_that_only_undo_still_holds(user):
    user.click(user.on_data(1, 3))
    user.go_to(15)
    user.stage.filing.opening.show_sample("curve")
    user.in_dialog(user.window.close, lambda dialog: dialog.click_button("Go back to it"))
    assert (user.window.isVisible(), user.number("countReadout"), user.step) == (True, 6, 15)


def test_save_takes_the_cell_that_is_being_typed(user, naming):
    user.key("D")
    user.click(cell(user, 0, 0))
    path = naming("a.gdviz")
    user.key("4", "5", "Ctrl+S")
    assert read_saved(path).experiment.data.point(0).tolist() == [45, 1.6]
    assert user.data_view.canvas.frame.right > 45


def test_closing_does_not_ask_about_a_mere_rate(user):
    user.type_into("alphaField", 0.01)
    assert "*" not in title(user)
    user.key("Ctrl+Q")
    assert (user.window.isVisible(), user.window.findChild(QMessageBox)) == (False, None)


def test_closing_asks_about_a_race_on_a_table(user, naming):
    naming("a.csv", "1,2\n3,4\n")
    user.key("Ctrl+O", "P")
    user.in_dialog(user.window.close, lambda dialog: dialog.click_button("Cancel"))
    assert (user.window.isVisible(), title(user)) == (True, "a.csv* – gdviz")


def test_closing_asks_about_points_that_a_redo_has_replaced(user, naming):
    user.click(user.on_data(1, 3))
    naming("a.csv", "1,2\n3,4\n")
    user.key("Ctrl+O", "Ctrl+Z", "Ctrl+Y")
    user.in_dialog(user.window.close, lambda dialog: dialog.click_button("Go back to it"))
    assert user.number("countReadout") == 6


@pytest.mark.parametrize(("answer", "m"), [("Cancel", 7), ("Save as…", 7), ("Replace it", 5)])
def test_save_asks_before_it_replaces_what_another_window_saved(user, open_window, naming, answer, m):
    path = naming("a.gdviz")
    user.key("Ctrl+S")
    open_window(noisy_rows(0, m=7)).key("Ctrl+S")
    user.activate()
    other = naming("b.gdviz")
    user.in_dialog(lambda: user.key("Ctrl+S"), lambda dialog: dialog.click_button(answer))
    assert (read_saved(path).experiment.data.m, other.exists()) == (m, answer == "Save as…")


def test_work_that_was_brought_back_is_still_asked_about_after_an_undo(user):
    user.click(user.on_data(1, 3))
    user.stage.filing.opening.show_sample("curve")
    user.key("Ctrl+N")
    for _ in range(2):
        user.in_dialog(user.window.close, lambda dialog: dialog.click_button("Go back to it"))
        assert user.number("countReadout") == 6
        user.key("Ctrl+Z")


def test_closing_asks_if_the_saved_file_has_gone(user, naming):
    path = naming("a.gdviz")
    user.key("Ctrl+S")
    path.unlink()
    user.in_dialog(user.window.close, lambda dialog: dialog.click_button("Save"))
    assert (user.window.isVisible(), read_saved(path).experiment.data.m) == (False, 5)


@pytest.mark.parametrize("name", ["a.csv", "a"])
def test_no_export_replaces_the_table_that_was_opened(user, naming, name):
    table = naming("a.csv", "1,2\n3,4\n")
    user.key("Ctrl+O")
    naming(name)
    user.stage.commands.export_trace.trigger()
    assert (table.read_text(), "came from a.csv" in notice(user)) == ("1,2\n3,4\n", True)


def test_another_table_opens_unscaled(user, naming):
    naming("a.csv", "1,2\n3,4\n")
    user.key("Z")
    assert user.stage.commands.scale.isChecked()
    user.key("Ctrl+O")
    assert not user.stage.commands.scale.isChecked()


# Recovery.

KILLED = """
import os
from pathlib import Path
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
from gdviz.cli import main
from gdviz.text.edits import Edit

def work(app):
    (window,) = (each for each in app.topLevelWidgets() if each.isVisible())
    experiment = window.stage.document.experiment
    window.stage.document.edit(Edit.ADD_POINT, experiment.with_data(experiment.data.added([(9, 9)])))
    copied = QTimer(interval=20)
    copied.timeout.connect(lambda: any(Path(os.environ["XDG_DATA_HOME"]).rglob("*.gdviz")) and os._exit(9))
    copied.start()
    return run()

run, QApplication.exec = QApplication.exec, work
main([])
"""


@pytest.fixture
def copies():
    folder = Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.GenericDataLocation))
    return lambda: sorted(read_saved(path).experiment.data.m for path in folder.rglob("*.gdviz"))


@pytest.fixture
def start(open_window, monkeypatch):
    monkeypatch.setattr(recovery, "DELAY_MS", 0)

    def start(rows=FIVE_POINTS):
        user = open_window(rows)
        user.window.welcome(None, TablePoints(user.document.experiment.data))
        return user

    return start


@pytest.mark.skipif(sys.platform != "linux", reason="only there can a test choose the folder of the copies")
class TestRecovery:
    @pytest.mark.parametrize(("answer", "m", "left"), [("Restore", 13, [13]), ("Discard", 5, [])])
    def test_after_a_kill_the_work_is_offered_back_once(self, start, copies, answer, m, left):
        assert subprocess.run([sys.executable, "-c", KILLED], cwd=ROOT, timeout=60).returncode == 9
        user, second = start(), start()
        assert ("unsaved work" in notice(user), notice(second), QApplication.activeModalWidget()) == (
            True,
            "",
            None,
        )
        user.activate()
        user.click_button(answer)
        assert (user.number("countReadout"), copies(), user.window.isWindowModified()) == (m, left, m == 13)
        user.key("Ctrl+Z")
        assert copies() == left

    def test_two_windows_keep_their_own_copies_until_each_is_saved_or_closed(self, start, copies, naming):
        first = start()
        first.click(first.on_data(1, 3))
        first.wait_until(lambda: copies() == [6])
        second = start(noisy_rows(0, m=30_000))
        assert notice(second) == ""
        second.click(second.on_data(4, 0.2))
        second.wait_until(lambda: copies() == [6, 30_001])
        naming("a.gdviz")
        second.key("Ctrl+S")
        assert copies() == [6]
        first.activate()
        first.stage.filing.opening.show_sample("curve")
        first.click(first.on_data(1, 3))
        first.wait_until(lambda: copies() == [6, 21])
        first.in_dialog(first.window.close, lambda dialog: dialog.click_button("Close without saving"))
        assert copies() == []


# Out.


def test_a_new_preview_leaves_an_open_list_open(user):
    def type_then_choose(dialog):
        before = dialog.widget("picturePreview").pixmap().cacheKey()
        QTest.keyClicks(dialog.widget("figureTitle"), "Rents")
        dialog.widget("formatChoice").showPopup()
        dialog.wait_until(lambda: dialog.widget("picturePreview").pixmap().cacheKey() != before)
        assert dialog.widget("formatChoice").view().isVisible()
        dialog.widget("formatChoice").hidePopup()
        dialog.window.reject()

    user.in_dialog(lambda: user.key("Ctrl+E"), type_then_choose)


def test_a_title_stays_with_its_table(user, naming):
    titles = []

    def retitle(dialog):
        titles.append(dialog.widget("figureTitle").text())
        QTest.keyClicks(dialog.widget("figureTitle"), "Rents")
        dialog.click_button("Cancel")

    naming("other.csv", "1,2\n3,5\n")
    for keys in ((), (), ("Ctrl+O",)):
        user.key(*keys)
        user.in_dialog(lambda: user.key("Ctrl+E"), retitle)
    assert titles == ["", "Rents", ""]


@pytest.mark.parametrize(
    ("typed", "written", "mark"), [("a.PDF", "a.PDF", b"PDF"), ("rate 0.1", "rate 0.1.png", b"PNG")]
)
def test_a_typed_suffix_chooses_the_format(user, naming, typed, written, mark):
    path = naming(typed)
    user.in_dialog(lambda: user.key("Ctrl+E"), lambda dialog: dialog.click_button("Save"))
    assert path.with_name(written).read_bytes()[1:4] == mark


def test_the_figure_is_exported_as_it_is_zoomed_and_the_run_stays_where_it_was(user, naming):
    def choose(dialog):
        dialog.choose("viewChoice", "Data plot")
        dialog.choose("formatChoice", "SVG drawing")
        assert not dialog.widget("picturePreview").pixmap().isNull()
        dialog.click_button("Save")

    user.go_to(7)
    user.wheel(user.on_data(2, 2.3), 14)
    path = naming("figure.svg")
    user.in_dialog(lambda: user.key("Ctrl+E"), choose)
    drawing = path.read_text()
    assert (">step 7<" in drawing, ">2.3<" in drawing, "minimum" in drawing) == (True, True, False)
    assert (user.step, notice(user)) == (7, "Exported figure.svg.")


@pytest.mark.parametrize("keys", ["1 4", "2 8 E", "3 9", "1 5 G Shift+G Q"])
def test_every_view_is_copied_as_a_picture(user, keys):
    if "3" in keys:
        skip_without_opengl()
    user.key(*keys.split(), "End", "Ctrl+Shift+E")
    image = QApplication.clipboard().image().convertToFormat(QImage.Format.Format_RGBA8888)
    pixels = np.array(image.constBits()).reshape(image.height(), -1, 4)[100:, :, :3]
    in_run_colour = (pixels == tuple(bytes.fromhex(theme.LIGHT.run[1:]))).all(axis=2)
    upper, lower = np.array_split(in_run_colour, [len(pixels) * 7 // 10])
    assert all(part.sum() > 50 for part in (*np.array_split(upper, 2, axis=1), lower))


def test_the_trace_the_points_and_the_script_are_those_on_screen(user, naming):
    user.go_to(25)
    trace = naming("trace.csv")
    user.stage.commands.export_trace.trigger()
    points = naming("points.csv")
    user.stage.commands.export_points.trigger()
    user.key("Ctrl+Shift+N")
    with contextlib.redirect_stdout(io.StringIO()) as output:
        exec(QApplication.clipboard().text(), {})
    last = np.loadtxt(trace, delimiter=",", skiprows=1)[-1]
    assert [*last[:3], *ast.literal_eval(output.getvalue())] == pytest.approx(
        [25, *[*user.textbook_theta()] * 2]
    )
    assert np.loadtxt(points, delimiter=",", skiprows=1).tolist() == FIVE


def test_points_whose_fit_is_cancelled_leave_the_last_edit_alone(user):
    user.click(user.on_data(1, 3))
    user.document.prepare = Mock(side_effect=Cancelled)
    user.in_dialog(user.stage.commands.generate.trigger, lambda dialog: dialog.click_button("Cancel"))
    user.stage.filing.opening.take([], "1\t2\n3\t5\n")
    assert (len(user.rows), user.stage.notice.isVisible()) == (6, False)


def test_an_undo_whose_fit_is_cancelled_can_be_tried_again(user):
    user.click(user.on_data(1, 3))
    user.document.prepare = Mock(side_effect=[Cancelled, None])
    user.key("Ctrl+Z")
    assert len(user.rows) == 6
    user.key("Ctrl+Z")
    assert len(user.rows) == 5


def test_typing_a_title_goes_on_while_the_preview_is_drawn(user, monkeypatch):
    def type_slowly(dialog):
        monkeypatch.setattr(waiting, "SHOWN_AFTER_SECONDS", 0)
        monkeypatch.setattr(waiting, "LISTEN_EVERY_SECONDS", 0)
        title, picture = dialog.widget("figureTitle"), dialog.widget("picturePreview")
        before, in_front, watch = picture.pixmap().cacheKey(), set(), QTimer(interval=0)
        watch.timeout.connect(lambda: in_front.add(QApplication.activeModalWidget().objectName()))
        watch.start()
        QTest.keyClicks(title, "Three")
        dialog.wait_until(lambda: picture.pixmap().cacheKey() != before)
        watch.stop()
        assert in_front == {"exportDialog"}
        dialog.window.reject()

    user.in_dialog(lambda: user.key("Ctrl+E"), type_slowly)


def test_a_typed_pdf_of_the_surface_says_that_the_contours_stand_in(user, naming):
    skip_without_opengl()
    naming("surface.pdf")
    user.key("3")
    user.in_dialog(lambda: user.key("Ctrl+E"), lambda dialog: dialog.click_button("Save"))
    assert "contours stand in" in notice(user)


def test_the_generator_stays_open_on_a_value_that_it_cannot_read(user):
    def mistype(dialog):
        QTest.keyClicks(dialog.widget("slopeField"), "1/2")
        dialog.click_button("OK")
        assert (dialog.window.isVisible(), dialog.widget("slopeField").text()) == (True, "1/2")
        dialog.widget("slopeField").selectAll()
        QTest.keyClicks(dialog.widget("slopeField"), "5")
        dialog.click_button("OK")

    user.in_dialog(user.stage.commands.generate.trigger, mistype)
    assert np.polyfit(*np.array(user.rows).T, 1)[0] == pytest.approx(5, abs=0.3)


def test_cancelling_the_generator_leaves_redo_as_it_was(user):
    user.click(user.on_data(1, 3))
    user.key("Ctrl+Z")
    user.in_dialog(user.stage.commands.generate.trigger, lambda dialog: dialog.click_button("Cancel"))
    user.key("Ctrl+Y")
    assert len(user.rows) == len(FIVE) + 1
