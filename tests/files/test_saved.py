import json

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gdviz.core.experiment import MethodSettings, Model, Moment
from gdviz.core.methods import METHODS
from gdviz.core.run import Run
from gdviz.files import limits, saved
from gdviz.files.saved import encoded, read_saved
from gdviz.files.writing import write_parts
from gdviz.text.errors import InputError
from tests.support import ROOT, experiment_of, noisy_rows

FILES = ROOT / "tests" / "files" / "saved"
VERSION_1 = (FILES / "version-1.gdviz").read_text()


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    return tmp_path_factory.mktemp("saved") / "work.gdviz"


def test_there_is_a_file_of_each_version():
    assert {each.name for each in FILES.iterdir()} == {f"version-{n + 1}.gdviz" for n in range(saved.VERSION)}


def test_a_file_of_version_1_opens_whole():
    experiment, step, origin, own_step = read_saved(FILES / "version-1.gdviz")
    assert (step, origin, own_step) == (40, (0.5, 0.25, 0), 38)
    assert experiment.data.rows().tolist() == [[0.5, 1.6], [1, 2.2], [2, 2.3], [3, 3.4], [3.5, 3.1]]
    assert (experiment.data.names, experiment.held_out.rows().tolist()) == (("hours", "成績"), [[2.5, 2.9]])
    assert (experiment.model, experiment.start, experiment.seed) == (Model(True, 2, True), (1, -1, 0.5), 7)
    assert experiment.methods == (
        MethodSettings("momentum", 0.05, frozendict(momentum=0.5)),
        MethodSettings("stochastic", None, frozendict(batch_size=2), 3),
    )


@pytest.mark.parametrize("method", METHODS)
def test_a_saved_run_replays_to_the_last_bit_however_its_points_were_edited(path, method):
    experiment = experiment_of(noisy_rows(1, m=9000, features=2), method=method, seed=3)
    data = experiment.data.removed(np.array([5, 8300])).added(noisy_rows(2, m=300, features=2))
    before = Run(experiment.with_data(data))
    write_parts(path, encoded(Moment(before.experiment, 60)))
    after = Run(read_saved(path).experiment)
    assert before.extend_to(60) == after.extend_to(60) == 60
    assert after.theta(60).tolist() == before.theta(60).tolist()


def test_a_file_written_by_hand_needs_only_its_points(path):
    path.write_text('\ufeff{"format": "gdviz", "version": 1, "points": [[[1, 2], [3, 4]]]}')
    moment = read_saved(path)
    assert (moment.experiment.data.m, moment.experiment.start, moment.step) == (2, (0, 0), 0)


def edited(**changes):
    return json.dumps(json.loads(VERSION_1) | changes)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "not a file that gdviz saved"),
        ("x,y\n1,2\n", "not a file that gdviz saved"),
        ('{"version": 1}', "not a file that gdviz saved"),
        (VERSION_1[:-30], "cut short"),
        ('{"a":' + "[" * 100_000, "damaged"),
        (edited(version=2, novelty=[]), "newer gdviz"),
        (edited(alpha=1), "unknown field `alpha`"),
        (edited(step=10**9), r"\$.step"),
        (edited(seed=-1), "Seed"),
        (edited(start=[0]), "“start” must be 3"),
        (edited(model={"degree": 10**9}), "Degree"),
        (edited(model={"cost": "hinge"}), "hinge"),
        (edited(model={"scale": True, "intercept": False, "degree": 3}), "needs its intercept"),
        (edited(runs=[{}] * 7), r"\$.runs"),
        (edited(runs=[{"method": "os.system"}]), "none of batch"),
        (edited(runs=[{"alpha": 0}]), "alpha"),
        (edited(runs=[{"settings": {"momentum": 2}}]), "below 1"),
        (edited(runs=[{}, {"colour": 0}]), "one colour"),
        (edited(runs=[{"colour": 1}]), "colour 0"),
        (edited(points=[[[1, 2, 3]]]), "rows of 2 numbers"),
        (edited(points=[[1, 2]]), "rows of 2 numbers"),
        (edited(points=[[[1, None]]]), "rows of 2 numbers"),
        (edited(points=[[[1, 1e200]]]), "past the limit"),
        (edited(points=[[]] * 200_000), "length"),
    ],
    ids=lambda value: value[:24],
)
def test_a_file_that_is_not_right_is_refused_with_its_cause(path, content, cause):
    path.write_text(content)
    with pytest.raises(InputError, match=cause):
        read_saved(path)


def test_a_file_past_the_size_limit_is_refused(monkeypatch):
    monkeypatch.setattr(limits, "MAX_SAVED_BYTES", 100)
    with pytest.raises(InputError, match="limit"):
        read_saved(FILES / "version-1.gdviz")


def test_many_tiny_groups_of_wide_rows_do_not_fill_the_memory(path):
    path.write_text(
        json.dumps({"format": "gdviz", "version": 1, "names": ["x"] * 1000, "points": [[[1] * 1000]] * 50})
    )
    assert len(read_saved(path).experiment.data.blocks) == 1


@settings(max_examples=300)
@given(
    st.integers(0, len(VERSION_1)),
    st.integers(0, 6),
    st.sampled_from(["", "0", "-1", "1e308", "null", "[]", '"', "{}"]),
)
def test_any_edit_by_hand_gives_a_run_or_a_refusal(path, place, length, text):
    path.write_text(VERSION_1[:place] + text + VERSION_1[place + length :])
    try:
        outcome = Run(read_saved(path).as_run).extend_to(3)
    except InputError as error:
        outcome = len(str(error))
    assert outcome >= 0
