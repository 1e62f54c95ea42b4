import pytest

from gradviz.wording.numbers import listing, number, tick_labels


@pytest.mark.parametrize(
    ("value", "text"),
    [
        (0.0, "0"),
        (-0.0, "0"),
        (-3.63029, "−3.63"),
        (9.99999, "10"),
        (1200, "1200"),
        (71270.49, "71,270"),
        (0.000123456, "0.0001235"),
        (4.3334e-7, "4.333e−7"),
        (2e9, "2e9"),
        (float("inf"), "too large"),
    ],
)
def test_numbers_are_short_and_never_nan(value, text):
    assert number(value) == text


def test_ticks_have_the_digits_that_tell_them_apart():
    assert tick_labels([-0.1, 1e-17, 0.1], 0.1) == ["−0.1", "0", "0.1"]
    assert tick_labels([1.7e9, 1.7e9 + 50], 50) == ["1.7e9", "1.70000005e9"]
    assert tick_labels([-5000, 15000], 5000) == ["−5,000", "15,000"]
    assert tick_labels([2019.5, 2020], 0.5) == ["2019.5", "2020"]


def test_a_long_list_is_cut_short():
    assert listing([1, 2, 3]) == "1, 2 and 3"
    assert listing(range(10), most=2) == "0, 1 and 8 more"
