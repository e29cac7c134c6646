import json
import os
import re
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image, ImageColor, ImageSequence

from gdviz.cli import main
from gdviz.core.experiment import Moment
from gdviz.core.points import with_a_quarter_held_out
from gdviz.files.saved import encoded
from gdviz.ui import theme
from gdviz.ui.view_table import VIEWS
from tests.files.test_workbook import BOOK
from tests.support import FIVE_POINTS, experiment_of, gdviz, textbook_path

NAMES = "<b>x</b> & 面积", "$y$ =1+1"


@pytest.fixture
def folder(tmp_path, monkeypatch):
    rows = "".join(f"{x},{y}\n" for x, y in FIVE_POINTS)
    (tmp_path / "five.csv").write_text(",".join(NAMES) + "\n" + rows)
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def run(folder, capsys):
    def run(arguments):
        assert main(["run", *arguments.split(), "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return run


def test_a_saved_run_replays_and_options_change_it(run):
    first = run("five.csv --method stochastic --seed 4 --scale --alpha 0.1 --steps 33 --save work.gdviz")
    assert run("work.gdviz") == first
    assert run("work.gdviz --steps 9 --alpha 0.2") == run(
        "five.csv --method stochastic --seed 4 --scale --alpha 0.2 --steps 9"
    )
    converged = run("five.csv --save named.json")
    assert (run("named.json"), converged["status"]) == (converged, "converged")


def test_a_file_cannot_ask_for_hours_of_work(folder, capsys):
    wide = {"format": "gdviz", "version": 1, "names": ["x"] * 300, "points": [[[1] * 300]], "step": 10**7}
    (folder / "wide.gdviz").write_text(json.dumps(wide))
    assert main(["run", "wide.gdviz"]) == 2
    assert "--steps 10000000" in capsys.readouterr().err
    assert main(["run", "wide.gdviz", "--steps", "2"]) == 0


@pytest.mark.parametrize(
    ("content", "option", "answer", "x"),
    [
        ("1.250;3\n2.100;4\n", "--decimal", "comma", 850),
        ("1/2/2023,3\n1/3/2023,4\n", "--dates", "mdy", 1 / 365),
    ],
)
def test_a_doubt_names_the_option_that_settles_it(run, folder, capsys, content, option, answer, x):
    (folder / "table.csv").write_text(content)
    assert main(["run", "table.csv"]) == 2
    assert f"{option} {answer}" in capsys.readouterr().err
    assert run(f"table.csv {option} {answer}")["optimum"]["theta"][1] == pytest.approx(1 / x)


def test_the_sheet_and_the_skipped_rows_are_named_on_stderr(folder):
    (folder / "book.xlsx").write_bytes(BOOK)
    assert gdviz("run", "book.xlsx").stderr.splitlines() == [
        "This is the sheet “Marks”; --sheet chooses another.",
        "Rows skipped: 1 of 3.",
        "  line 5: “b” has “#N/A”",
    ]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("run five.csv --save five.csv", "overwrite FILE"),
        ("run five.csv --save a --trace a", "overwrite --trace"),
        ("run five.csv --save absent/a.gdviz", "cannot write"),
        ("run five.csv --header two", "whole number"),
        ("export five.csv", "-o"),
        ("export five.csv -o a.jpg", ".png, .svg, .pdf, .gif"),
        ("export five.csv -o absent/a.png", "cannot write"),
        ("export --landscape hills --view data -o a.png", "no points"),
        ("export --landscape hills --view degrees -o a.png", "no points"),
    ],
)
def test_what_cannot_be_written_gets_one_line_and_leaves_no_file(folder, arguments, cause):
    done = gdviz(*arguments.split())
    assert (done.returncode, len(done.stderr.splitlines()), os.listdir(folder)) == (2, 1, ["five.csv"])  # noqa: PTH208
    assert cause in done.stderr


def test_scaling_a_saved_experiment_keeps_the_line_that_it_starts_from(run):
    run("five.csv --start=1,2 --steps 0 --save begun.gdviz")
    assert run("begun.gdviz --scale")["theta"] == pytest.approx([1, 2])


def test_a_table_and_an_experiment_do_not_replace_one_another(folder, run, capsys):
    run("five.csv --save kept.gdviz --trace kept.csv")
    run("five.csv --save kept.gdviz --trace kept.csv")
    before = {path: path.read_bytes() for path in folder.iterdir()}
    for slip in ("--trace kept.gdviz", "--save kept.csv"):
        assert main(["run", "five.csv", *slip.split()]) == 2
        assert "would overwrite kept" in capsys.readouterr().err
    assert {path: path.read_bytes() for path in folder.iterdir()} == before


def test_the_json_gives_the_cost_of_the_points_that_are_held_out(folder, run):
    experiment = with_a_quarter_held_out(experiment_of(FIVE_POINTS))
    (folder / "held.gdviz").write_bytes(b"".join(encoded(Moment(experiment, 3))))
    result, (x, y) = run("held.gdviz"), FIVE_POINTS[1]
    cost = (result["theta"][0] + result["theta"][1] * x - y) ** 2 / 2
    assert result["held_out"] == {"m": 1, "cost": pytest.approx(cost)}
    assert "held_out" not in run("five.csv")


def export(arguments):
    no_display = {name: value for name, value in os.environ.items() if "DISPLAY" not in name}
    done = gdviz("export", "five.csv", *arguments.split(), env=no_display)
    assert (done.returncode, done.stderr) == (0, "")


def share_of(colour, image):
    return (np.array(image.convert("RGB")) == ImageColor.getrgb(colour)).all(axis=2).mean()


def test_an_svg_is_lines_and_text_with_the_names_as_they_are(folder):
    export("--alpha 0.05 --steps 20 -o figure.svg")
    root = ElementTree.parse("figure.svg").getroot()
    texts = [each.text for each in root.iter() if each.tag.endswith("}text")]
    assert all(text in "".join(texts) for text in (*NAMES, "step 20", "minimum"))
    assert {"Data, m = 5", "Cost J"} <= set(texts)
    (shown,) = (re.findall(r"[\d.]+", text) for text in texts if text.startswith("θ = "))
    assert list(map(float, shown)) == pytest.approx(
        textbook_path(FIVE_POINTS, (0, 0), 0.05, 20)[-1], rel=1e-4
    )
    drawing = (folder / "figure.svg").read_text()
    assert (drawing.count("<image"), drawing.count("non-scaling-stroke")) == (0, 0)
    assert drawing.count(f'stroke="{theme.LIGHT.run}"') > 2


def test_a_narrow_figure_has_all_of_a_long_title_and_of_theta(folder):
    title = "How far a coil spring stretches under each of eleven masses, as measured by the second group"
    gdviz(
        "export", "five.csv", "--view", "data", "--alpha", 1e-5, "--title", title, "-o", "a.svg", check=True
    )
    words = " ".join("".join(ElementTree.parse(folder / "a.svg").getroot().itertext()).split())
    assert (title in words, "θ = (" in words, "…" in words) == (True, True, False)


def test_a_line_with_greek_in_it_is_one_text_in_an_svg(folder):
    export("--view slice --steps 1 -o slice.svg")
    texts = [each.text for each in ElementTree.parse("slice.svg").iter() if each.tag.endswith("}text")]
    assert any(re.fullmatch(r"step −α·slope = \S+", text) for text in texts)


def test_a_pdf_has_fonts_and_no_image(folder):
    export("-o figure.pdf")
    content = (folder / "figure.pdf").read_bytes()
    assert (content[:4], b"/FontFile" in content, b"/Subtype /Image" in content) == (b"%PDF", True, False)


def test_a_png_shows_the_view_that_was_asked_for(folder):
    export("--view data --dark -o data.png")
    export("--view cost -o cost.PNG")
    with Image.open("data.png") as data, Image.open("cost.PNG") as cost:
        assert share_of(theme.DARK.card, data) > 0.8
        assert min(share_of(theme.DARK.accent, data), share_of(theme.LIGHT.run, cost)) > 0
        assert share_of(theme.LIGHT.card, cost) < 0.4


@pytest.mark.parametrize("name", [name for name, view in VIEWS.items() if view.exported])
def test_each_view_of_the_table_is_exported(folder, name):
    export(f"--view {name} -o view.png")
    with Image.open("view.png") as view:
        assert share_of(theme.LIGHT.run, view) > 0.0003


def test_a_gif_plays_for_about_ten_seconds_in_steady_colours(folder):
    export("--view cost -o film.gif")
    with Image.open("film.gif") as film:
        frames = [(frame.info["duration"], frame.convert("RGB")) for frame in ImageSequence.Iterator(film)]
    assert 9000 < sum(duration for duration, _ in frames) < 15_000
    first, last = frames[0][1], frames[-1][1]
    assert share_of(theme.LIGHT.run, last) > 2 * share_of(theme.LIGHT.run, first) > 0
    assert (np.array(first) == np.array(last)).mean() > 0.97


def test_a_figure_has_its_title_its_verdict_and_the_fit_in_the_datas_units(folder):
    export("--scale --title <i>A&B</i> -o figure.svg")
    texts = "".join(
        each.text for each in ElementTree.parse("figure.svg").iter() if each.tag.endswith("}text")
    )
    assert all(text in texts for text in ("<i>A&B</i>", "Converged"))
    shown = re.search(r"≈ ([\d.]+) \+ ([\d.]+) " + re.escape(NAMES[0]), texts).groups()
    assert list(map(float, shown)) == pytest.approx(np.polyfit(*np.transpose(FIVE_POINTS), 1)[::-1], rel=1e-3)


def test_a_last_column_of_near_numbers_is_named_on_stderr(tmp_path):
    (path := tmp_path / "a.csv").write_text("a,b,height\n1,2,5 ft 3 in\n2,5,5 ft 5 in\n3,5,6 ft 1 in\n")
    assert "“height” has cells such as “5 ft 3 in”" in gdviz("run", path, "--steps", 0).stderr


def test_an_empty_last_column_and_a_note_are_named_on_stderr(folder):
    (folder / "marks.csv").write_text("name,a,b,c\nx,1,2,\ny,2,3,\nz,4,4,\nSource: the town hall,,,\n")
    notes = gdviz("run", "marks.csv").stderr
    assert "“c” is empty, so y is “b”" in notes
    assert "line 5: it is a note: “Source: the town hall”" in notes


def test_a_long_equation_goes_on_in_further_lines(folder):
    names = [f"a long name for feature {letter}" for letter in "ABCDE"]
    rows = np.random.default_rng(0).normal(size=(20, 6))
    np.savetxt("wide.csv", rows, delimiter=",", header=",".join([*names, "y"]), comments="")
    assert gdviz("export", "wide.csv", "--scale", "-o", "wide.svg").returncode == 0
    texts = [each.text for each in ElementTree.parse("wide.svg").iter() if each.tag.endswith("}text")]
    assert all(re.search(rf"\d {name}", "".join(texts)) for name in names)


def test_a_figure_may_leave_out_its_numbers(folder):
    export("--steps 7 -o with.svg")
    export("--steps 7 --no-numbers -o without.svg")
    assert [">step 7<" in (folder / name).read_text() for name in ("with.svg", "without.svg")] == [
        True,
        False,
    ]
