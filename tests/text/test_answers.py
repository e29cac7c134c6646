import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gdviz.text.answers import parse_answer
from gdviz.text.errors import InputError


@pytest.mark.parametrize(
    "text",
    [
        "-3.630,1.166",
        "(−3.630, 1.166)",
        "[-3.630  1.166]",
        "array([[-3.630],\n       [ 1.166]], dtype=float32)",
        "[np.float64(-3.630), np.float64(1.166)]",
        "tensor([-3.630,  1.166], device='cuda:0', grad_fn=<SubBackward0>)",
        "<tf.Variable 'w:0' shape=(2,) dtype=float32, numpy=array([-3.630, 1.166])>",
        "theta =\n\n   -3.630\n    1.166\n",
        "theta = 2×1\n -3.630\n 1.166",
        "1.0e-02 *\n -363.0\n 116.6",
        "[1] -3.630  1.166",
        "       [,1]\n[1,] -3.630\n[2,]  1.166",
        "2-element Vector{Float64}:\n -3.630\n 1.166",
        "theta0 = -3.630, theta_1: 1.166",
        "theta[0]=-3.630 theta[1]=1.166",
        "θ₀ = -3.630; θ1 = 1.166.",
        "-3,630; 1,166",
        "w = 1.166, b = -3.630, cost = 4.48",
        "Final slope: 1.166, intercept: -3.630",
        "(w,b) found by gradient descent: (1.166, -3.630)",
        "b, w = -3.630, 1.166",
        "w = [-3.630 1.166]",
        "Coefficients: intercept -3.630, slope 1.166",
        "slope: 1.166 offset: -3.630",
        "k=1.166 截距=-3.630",
        "h(x) = 1.166*x - 3.630",
        "h(x) = -3.630 + 1.166x",
        "y = 1.166x - 3.630",
        "m = 1.166 c = -3.630",
        "0   -3.630\n1    1.166\ndtype: float64",
        "－３．６３０，１．１６６",
        "-3.630e+00 .1166E1",
    ],
)
def test_theta_is_read_as_it_was_printed(text):
    answer = parse_answer(text, 2)
    assert [*answer.values, *answer.units] == pytest.approx([-3.63, 1.166, 1e-3, 1e-3], rel=1e-12)


def test_whole_numbers_and_overflows():
    assert [part.tolist() for part in parse_answer("[[1]\n [20.]]", 2)] == [[1, 20], [1, 1]]
    assert parse_answer("1,2", 2).values.tolist() == [1, 2]
    assert [math.isfinite(value) for value in parse_answer("-Inf NaN 3", 3).values] == [False, False, True]


def test_a_wrong_count_is_refused():
    with pytest.raises(InputError, match="has 2 numbers here, but the answer has 3"):
        parse_answer("1500 [-3.6 1.2]", 2)


@settings(max_examples=300)
@given(st.text("0123456789.,e+-*[]() \nnaif=θ×１"))
def test_any_text_gives_an_answer_or_a_refusal(text):
    try:
        outcome = len(parse_answer(text, 2).values)
    except InputError:
        outcome = 2
    assert outcome == 2


@pytest.mark.parametrize(
    ("text", "theta"),
    [
        ("413,002.53 153,238.64", [413002.53, 153238.64]),
        ("[1,413,002.5, -2.5]", [1413002.5, -2.5]),
        ("3,120.5", [3, 120.5]),
    ],
)
def test_commas_are_thousands_only_where_the_count_says_so(text, theta):
    assert parse_answer(text, 2).values.tolist() == theta
