import re
from decimal import Decimal

import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

import anomaly_kit as ak
from anomaly_kit.stats.order import Q1_POSITION

B = [60, 80, 70, 90, 50, 75, 65, 85, 55]
samples = st.builds(
    lambda digits, scale: [x / scale for x in digits],
    st.lists(st.integers(-9999, 9999), min_size=2, max_size=10),
    st.sampled_from([1, 10, 100, 10**6]),
)


def arithmetic(tex):
    """What a reader's calculator gives for one side of a line, or None if it has symbols."""
    text = re.sub(r"\\frac\{([^{}]*)\}\{([^{}]*)\}", r"((\1)/(\2))", tex)
    text = re.sub(r"\\sqrt\{([^{}]*)\}", r"(\1)**0.5", text).replace(r"\times", "*")
    return eval(text) if re.fullmatch(r"[-+*/(). \d]+", text) else None


def assert_every_line_checks_out(working):
    checked = 0
    for step in working.steps:
        *sides, last = [side.strip() for side in re.split(r"=|\\approx", step.maths)]
        for value in (arithmetic(side) for side in sides):
            if value is not None:
                half_unit = 0.5 * 10 ** Decimal(last).as_tuple().exponent
                slack = half_unit if "approx" in step.maths else 0
                assert value == pytest.approx(float(last), abs=slack + 1e-11, rel=1e-12), step.maths
                checked += 1
    assert checked


@given(samples, st.integers(-9999, 9999), st.sampled_from([0, 1]))
def test_the_written_arithmetic_of_z_is_right(values, x, ddof):
    assume(len(set(values)) > 1)
    working = ak.steps.zscore(values, x, ddof)
    assert working.result == pytest.approx((x - np.mean(values)) / np.std(values, ddof=ddof))
    assert_every_line_checks_out(working)


@given(samples, st.sampled_from(list(Q1_POSITION)))
def test_the_written_arithmetic_of_the_fences_is_right(values, method):
    working = ak.steps.fences(values, method=method)
    assert working.result == ak.fences(values, method=method)
    assert_every_line_checks_out(working)


def test_the_running_example_reads_as_on_a_board():
    text = str(ak.steps.zscore(B, 2500))
    for line in [r"\frac{630}{9} = 70", "**1500**", r"\frac{2500 - 70}{12.91} \approx 188.23"]:
        assert line in text
    assert "lower half: 50, 55, 60, 65." in str(ak.steps.quartiles(B))
    assert "lower half: 50, 55, 60, 65, 70." in str(ak.steps.quartiles(B, "hinges"))


def test_zero_spread_is_explained_and_not_divided_by():
    assert "spread is zero" in str(ak.steps.zscore([0.1] * 3, 0.2))


def test_a_long_list_stays_short():
    assert len(str(ak.steps.sd(range(5000))) + str(ak.steps.fences(range(5000)))) < 2500


def test_quartile_working_gives_each_position_as_a_number():
    def says(values, method):
        return " ".join(step.say for step in ak.steps.quartiles(values, method).steps)

    eight = [2, 4, 6, 8, 10, 12, 14, 24]
    assert "$(n + 1)/4 = 2.25$" in says(eight, "n+1")
    assert "$3(n + 1)/4 = 6.75$" in says(eight, "n+1")
    assert "$1 + 3(n - 1)/4 = 6.25$" in says(eight, "numpy")
    assert "= 0.75$. That is outside the list" in says([1, 2], "n+1")
