import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gdviz.core.lane import Lane
from gdviz.files.lessons import built_in_lessons, checked_files, read_lesson
from gdviz.text.errors import InputError
from gdviz.text.expressions import Situation, compiled, filled, holds
from gdviz.ui.lessons.sitting import SHOWABLE
from tests.support import FIVE_POINTS, ROOT, run_of, textbook_cost, textbook_path

SCENE = 'title = "t"\n[[scenes]]\nsay = "s"\nexplain = "e"\n'


@pytest.fixture(scope="module")
def check(tmp_path_factory):
    path = tmp_path_factory.mktemp("lessons") / "lesson.toml"

    def check(content):
        path.write_text(content)
        checked_files(lesson := read_lesson(path), path.parent, SHOWABLE)
        return lesson

    return check


@pytest.fixture(scope="module")
def situation():
    run = run_of(FIVE_POINTS, 0.05)
    now = Lane(run)
    now.step = run.extend_to(9)
    return Situation([now], Lane(run))


def test_facts_are_those_of_a_textbook_loop(situation):
    path = textbook_path(FIVE_POINTS, (0, 0), 0.05, 9)
    expected = {
        "theta1": path[9][1],
        "at(4).theta0": path[4][0],
        "before.cost - cost": textbook_cost(FIVE_POINTS, path[0]) - textbook_cost(FIVE_POINTS, path[9]),
        "h(2)": path[9] @ (1, 2),
        "move": math.dist(path[8], path[9]),
        "0 < step < m or not converged": True,
    }
    assert {text: compiled(text)(situation) for text in expected} == pytest.approx(expected)
    assert (
        filled("{step * 1000} {method} {run2.cost} {at(10).cost} {theta7} {1 / 0}", situation)
        == "9,000 batch ? ? ? ?"
    )


def test_the_example_in_the_docs_is_a_lesson(check):
    example = (ROOT / "docs" / "lessons.md").read_text().split("```toml")[1].split("```")[0]
    assert check(example).scenes[0].task


@pytest.mark.parametrize(
    ("more", "cause"),
    [
        ("[", "not a valid lesson"),
        ("colour = 1", "unknown field"),
        ('show = ["film"]', "film"),
        ('sample = "iris"', "no sample"),
        ('file = "../work.gdviz"', "beside the lesson"),
        ('ask = "a"\nchoices = ["b"]\nanswer = 2', "“answer”"),
        ('task = "do"', "“until” or “done”"),
        ("experiment.model.degree = 99", "Degree"),
        ("experiment.step = -1", "step"),
        ('sample = "curve"\nexperiment.names = ["a", "b", "c"]', "one name for each"),
        ("solution.add = [[1]]", "2 numbers"),
        ("solution.add = [[1, nan]]", "limits"),
        ("claims = [\"__import__('os')\"]", "scene 1: .* is no sum"),
        ('claims = ["9 ** 9 ** 9"]', "is no sum"),
        ('claims = ["cost.__class__"]', "is no sum"),
        ('claims = ["degree = 5"]', "write =="),
        ('claims = ["minimum"]', "the facts are .*least"),
        ('answer = "two"', "scene 1: answer: Expected"),
    ],
)
def test_a_lesson_that_is_not_right_is_refused_with_its_cause(check, more, cause):
    with pytest.raises(InputError, match=cause):
        check(SCENE + more)


@settings(max_examples=200)
@given(st.data())
def test_any_edit_by_hand_gives_a_lesson_or_a_refusal(check, data):
    text = "".join(
        line for line in built_in_lessons()[5].read_text("utf-8").splitlines(True) if ".zh_" not in line
    )
    place = data.draw(st.integers(0, len(text)))
    insert = data.draw(st.sampled_from(["", "0", "-", "1e999", "nan", "[]", '"', "{}", "{x}", "\n"]))
    try:
        outcome = len(check(text[:place] + insert + text[place + data.draw(st.integers(0, 8)) :]).scenes)
    except InputError as error:
        outcome = len(str(error))
    assert outcome > 0


@settings(max_examples=300)
@given(
    st.lists(
        st.sampled_from(
            [*"()-*/<,.", "cost", "method", "at(", "h(", "sqrt(", "round(", "1e308", "0", " and ", "run2"]
        ),
        max_size=9,
    )
)
def test_any_expression_gives_a_value_or_a_refusal(situation, parts):
    try:
        outcome = filled("{" + "".join(parts) + "}", situation)
    except InputError as error:
        outcome = str(error)
    assert outcome


def test_what_is_not_known_meets_no_condition(situation):
    unmet = ("run2.cost != 0", "not run2.cost > 1", "not (m > 1 and run2.cost > 1)", "run2.cost > 1 or m > 9")
    assert [text for text in unmet if holds(text, situation)] == []
    assert all(holds(text, situation) for text in ("run2.cost > 1 or m > 1", "not (run2.cost > 1 and m > 9)"))
