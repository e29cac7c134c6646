import weakref

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gdviz.core import dataset
from gdviz.core.costs import SquaredError
from gdviz.core.dataset import BLOCK_ROWS, Dataset
from gdviz.core.density import Density, lone_cells, spread_sample
from gdviz.core.design import Design
from gdviz.core.experiment import Model
from gdviz.core.frames import Frame
from gdviz.core.points import with_a_quarter_held_out, with_none_held_out
from gdviz.core.problem import problem_of
from tests.support import experiment_of, noisy_rows, textbook_cost

coordinates = st.tuples(st.floats(-9, 9), st.floats(-9, 9))


@given(
    st.lists(
        st.tuples(st.sampled_from(["add", "add", "move", "remove"]), st.integers(0, 99), coordinates),
        max_size=40,
    )
)
def test_edits_match_a_plain_list_across_block_boundaries(edits):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(dataset, "BLOCK_ROWS", 3)
        rows = noisy_rows(0, m=7).tolist()
        data = Dataset.of(rows)
        for kind, index, point in edits:
            if kind == "add" or not rows:
                data, rows = data.added([point]), [*rows, list(point)]
            elif kind == "move":
                data, rows[index % len(rows)] = data.moved(index % len(rows), point), list(point)
            else:
                data = data.removed(np.array([index % len(rows)]))
                del rows[index % len(rows)]
            assert data.moments[0].tolist() == pytest.approx(
                [len(rows), *np.reshape(rows, (-1, 2)).sum(axis=0)], abs=1e-9
            )
    assert data.rows().tolist() == rows
    if rows:
        assert SquaredError(Design(data, Model())).value(np.array([1.0, -2.0])) == pytest.approx(
            textbook_cost(rows, [1, -2])
        )


def test_an_edit_shares_every_other_block_and_leaves_the_original_alone():
    rows = noisy_rows(1, m=3 * BLOCK_ROWS)
    data = Dataset.of(rows)
    moved = data.moved(BLOCK_ROWS + 5, (9, 9))
    assert [a is b for a, b in zip(data.blocks, moved.blocks, strict=True)] == [True, False, True]
    assert np.array_equal(data.rows(), rows)


def test_removing_a_wild_outlier_leaves_no_trace_of_it():
    data = Dataset.of(noisy_rows(2))
    after = data.added([(1e40, -1e40)]).removed(np.array([data.m]))
    assert np.array_equal(after.factor(), data.factor())


def test_nearest_measures_in_the_given_reach_and_finds_later_blocks():
    data = Dataset.of(np.zeros((BLOCK_ROWS, 2))).added([(5.0, 100.0), (5.5, 130.0)])
    assert data.nearest(np.array([5.4, 110.0]), np.array([1.0, 1000.0])) == BLOCK_ROWS + 1
    assert data.nearest(np.array([5.4, 110.0]), np.array([100.0, 50.0])) == BLOCK_ROWS
    assert data.nearest(np.array([5.4, 110.0]), np.array([0.5, 11.0])) is None


def test_density_after_edits_equals_a_fresh_histogram():
    data, density = Dataset.of(noisy_rows(3, m=2 * BLOCK_ROWS + 9)), Density(Frame(1, 1, 3, 4), 20, 30)
    density.counts(data)
    data = data.moved(3, (2.01, 3.95)).removed(np.array([BLOCK_ROWS])).added([(1.5, 1.05), (1e90, 2)])
    expected, *_ = np.histogram2d(*data.rows().T, bins=(20, 30), range=((1, 3), (1, 4)))
    assert np.array_equal(density.counts(data), expected.T[::-1])


@given(st.integers(0, 3 * BLOCK_ROWS), st.integers(0, 2 * BLOCK_ROWS))
def test_a_range_of_rows_crosses_blocks(first, count):
    rows = np.arange(5.0 * BLOCK_ROWS).reshape(-1, 2)
    assert np.array_equal(Dataset.of(rows).rows(first, first + count), rows[first : first + count])


def test_a_sample_is_spread_over_the_points_above_or_below_the_frame():
    rows = noisy_rows(1, m=3 * BLOCK_ROWS)
    between = rows[(rows[:, 0] >= 1) & (rows[:, 0] <= 3)]
    sample, among = spread_sample(Dataset.of(rows), 100, 0, Frame(1, 0, 3, 1))
    assert among == len(between)
    (places,) = np.isin(between[:, 0], sample[:, 0]).nonzero()
    assert 97 <= len(places) == len(sample) <= 100
    assert np.diff([0, *places, among]).max() < 2.1 * among / 100


def test_one_more_point_leaves_a_sample_as_it_was():
    data = Dataset.of(noisy_rows(1, m=3001))
    before, after = (spread_sample(each, 150)[0].tolist() for each in (data, data.added(data.rows(0, 1))))
    assert all(row in after for row in before)


def test_only_cells_apart_from_the_crowd_are_lone():
    counts = np.zeros((20, 30), dtype=np.int32)
    counts[5:10, 5:10], counts[0, 29], counts[19, 3] = 7, 1, 500
    assert np.transpose(lone_cells(counts)).tolist() == [[0, 29], [19, 3]]


def test_a_sample_has_the_extremes_and_every_phase_of_a_cycle():
    rows = np.column_stack([np.arange(40_000) % 4, np.zeros(40_000)])
    rows[[12_345, 33_333], 1] = 99, -99
    for most in (100, 102, 500, 502):
        sample, _ = spread_sample(Dataset.of(rows), most)
        assert set(sample[:, 1].tolist()) == {-99, 0, 99}
        assert np.bincount(sample[:, 0].astype(int), minlength=4).min() > most / 8


@given(st.lists(st.sampled_from([0, 1, 700, BLOCK_ROWS - 1, BLOCK_ROWS, 2 * BLOCK_ROWS + 5]), max_size=5))
def test_gathered_pieces_make_the_same_blocks_as_their_rows(counts):
    rows = np.arange(2.0 * sum(counts)).reshape(-1, 2)
    gathered = Dataset.gathered(np.split(rows, np.cumsum(counts, dtype=int)), ("x", "y"))
    assert [block.count for block in gathered.blocks] == [block.count for block in Dataset.of(rows).blocks]
    assert np.array_equal(gathered.rows(), rows)


def test_holding_out_again_and_again_keeps_every_point_in_few_blocks():
    rows = noisy_rows(0, 5 * BLOCK_ROWS + 77)
    experiment = experiment_of(rows)
    for _ in range(4):
        parted = with_a_quarter_held_out(experiment)
        assert sorted(parted.held_out.rows()[:, 0]) == sorted(rows[:, 0])[1:-1:4]
        experiment = with_none_held_out(parted)
    assert len(experiment.data.blocks) <= 7
    assert sorted(experiment.data.rows().tolist()) == sorted(rows.tolist())


def test_a_problem_is_shared_only_while_it_is_held():
    experiment = experiment_of(noisy_rows(0))
    problem = problem_of(experiment)
    assert problem_of(experiment.with_alpha(0.5)) is problem
    assert problem_of(experiment.with_model(scale=True)) is not problem
    points = weakref.ref(experiment.data)
    del problem, experiment
    assert points() is None
