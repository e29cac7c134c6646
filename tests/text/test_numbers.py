import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gdviz.text import numbers
from gdviz.text.errors import InputError
from gdviz.text.parsing import parse_alpha, parse_number, parse_start, parse_steps


@pytest.mark.parametrize(
    ("value", "text"),
    [
        (-3.63029143940436, "−3.6303"),
        (199.99285, "199.9929"),
        (-5.65625, "−5.6563"),
        (math.nextafter(2556.03125, 0), "2556.0313"),
        (0.0889365, "0.088937"),
        (-0.0, "0.0000"),
        (-5.98017e35, "−5.9802e35"),
        (2.5e-7, "2.5000e−7"),
        (math.inf, "∞"),
    ],
)
def test_readings(value, text):
    assert numbers.reading(value) == text


@given(st.floats(1e-300, 1e100))
def test_a_shown_rate_reads_back_as_itself_and_a_shown_limit_is_never_too_high(value):
    assert parse_alpha(numbers.exact(value)) == value
    assert 0.99 * value <= parse_number(numbers.limit(value)) <= value * (1 + 1e-13)


def test_numbers_are_read_as_people_type_them():
    assert parse_start("(−1, ２.5)") == (-1, 2.5)
    assert [parse_steps(text) for text in ("1,500", "1e6", " 7 ")] == [1500, 1_000_000, 7]
    assert parse_alpha("Auto") is None


@pytest.mark.parametrize(
    ("parse", "text"),
    [
        *((parse_alpha, text) for text in ("0", "-1", "nan", "inf", "", "0,5", "1e-999")),
        *((parse_steps, text) for text in ("-1", "1.5", "1,5", "1e99", "nan", "ten")),
        (parse_start, "1,,2"),
    ],
)
def test_bad_numbers_are_refused(parse, text):
    with pytest.raises(InputError):
        parse(text)


@pytest.mark.parametrize(
    ("text", "room", "shown"),
    [
        ("89597.9095445", 13, "89597.9095445"),
        ("89597.9095445", 8, "89597.9…"),
        ("89597.9095445", 7, "8.95…e4"),
        ("−7.3645400123e−8", 9, "−7.36…e−8"),
        ("0.000598846212", 9, "5.988…e−4"),
        ("10000000000000", 9, "1e13"),
        ("1,000,000", 4, "1e6"),
        ("1.5, 2.25, 3.125", 12, "1.5, 2.25, …"),
        ("−1.2345e−12", 8, "−1.2e−12"),
        ("123456", 2, "…"),
    ],
)
def test_a_number_that_does_not_fit(text, room, shown):
    assert numbers.fitted(text, lambda each: len(each) <= room) == shown


@given(st.floats(-1e100, 1e100, allow_subnormal=False), st.integers(10, 20))
def test_a_shortened_number_reads_as_nearly_the_same(value, room):
    shown = numbers.fitted(numbers.exact(value), lambda each: len(each) <= room)
    assert len(shown) <= room
    assert parse_number(shown.replace("…", "")) == pytest.approx(value, rel=0.1, abs=0)


@pytest.mark.parametrize(("text", "value"), [("1,234,567", 1234567), ("−413,002.5", -413002.5)])
def test_thousands_are_read_where_they_can_be_nothing_else(text, value):
    assert parse_number(text) == value


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("400,000", "write 400000 or 400.000"),
        ("0,010", "like 0.01"),
        ("1,23,456", "like 0.01"),
        ("1,500e3", "two ways"),
    ],
)
def test_a_doubtful_comma_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_number(text)
