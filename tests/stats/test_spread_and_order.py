import math
import statistics
from fractions import Fraction

import numpy as np
import pandas as pd
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from scipy import stats

import anomaly_kit as ak
from anomaly_kit.stats.order import Q1_POSITION, quartiles_of_the_rest
from anomaly_kit.stats.spread import zscores_against_the_rest

B = [60, 80, 70, 90, 50, 75, 65, 85, 55]
amounts = st.integers(-(10**7), 10**7).map(lambda paise: paise / 100)
samples = st.lists(amounts | st.sampled_from([0.1, 20.0]), min_size=3, max_size=40)


def test_the_running_example():
    assert (ak.mean(B), ak.median(B), ak.iqr(B), ak.fences(B)) == (70, 70, 25, (20, 120))
    found = [ak.variance(B), ak.sd(B), ak.sd(B, 1), ak.zscore(B, 2500), ak.zscore(B, 2500, 1)]
    assert np.round(found, 2).tolist() == [166.67, 12.91, 13.69, 188.23, 177.46]
    assert round(ak.zscore([*B, 2500], 2500), 4) == 2.9996


@given(samples, st.sampled_from([0, 1]))
def test_spread_agrees_with_numpy_and_scipy(values, ddof):
    assume(len(set(values)) > 1)
    assert ak.mean(values) == pytest.approx(np.mean(values), abs=1e-9)
    assert ak.sd(values, ddof) == pytest.approx(np.std(values, ddof=ddof))
    assert ak.zscore(values, values, ddof) == pytest.approx(
        stats.zscore(values, ddof=ddof), abs=1e-7
    )


@given(samples)
def test_quartiles_agree_with_their_definitions(values):
    ordered, n = sorted(values), len(values)
    for method, half in {"halves": n // 2, "hinges": (n + 1) // 2}.items():
        expected = map(statistics.median, [ordered[:half], ordered, ordered[-half:]])
        assert ak.quartiles(values, method) == pytest.approx(tuple(expected), abs=1e-9)
    for method, theirs in {"numpy": "linear", "n+1": "weibull"}.items():
        expected = np.percentile(values, [25, 50, 75], method=theirs)
        assert ak.quartiles(values, method) == pytest.approx(expected, abs=1e-9)


@given(samples, st.sampled_from([0, 1]), st.sampled_from(list(Q1_POSITION)))
def test_leaving_one_out_agrees_with_really_deleting_it(values, ddof, method):
    column = np.array(values)
    rests = [np.delete(column, i) for i in range(len(column))]
    slow = [ak.zscore(rest, x, ddof) for rest, x in zip(rests, column, strict=True)]
    assert zscores_against_the_rest(column, ddof) == pytest.approx(slow, rel=1e-6, abs=1e-7)
    slow = np.array([ak.quartiles(rest, method)[::2] for rest in rests])
    assert pytest.approx(slow) == np.array(quartiles_of_the_rest(column, method)).T


@pytest.mark.parametrize("values", [[20] * 5, [0.1] * 3, [0.3, 0.1 + 0.2, 0.3]])
def test_equal_values_have_no_spread(values):
    assert ak.sd(values) == ak.iqr(values) == 0
    assert ak.zscore(values, [values[0], 21, -1]).tolist() == [0, math.inf, -math.inf]


def test_a_large_offset_changes_nothing():
    assert ak.sd(np.add(B, 1.7e12)) == pytest.approx(ak.sd(B))


@pytest.mark.parametrize(
    "values",
    [
        [1, None, 3],
        (1, math.nan, 3),
        pd.Series([1, None, 3], dtype="Int64"),
        pd.DataFrame({"amount": [1, 3]}),
        np.ma.array([1, 99, 3], mask=[0, 1, 0]),
        [Fraction(1), 3],
        range(1, 4),
    ],
)
def test_any_container_is_read_and_gaps_are_left_out(values):
    assert ak.mean(values) == 2


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: ak.mean([]), "no values"),
        (lambda: ak.sd([5], ddof=1), "only one value"),
        (lambda: ak.mean([1, "two"]), "'two' is text"),
        (lambda: ak.mean([1, math.inf]), "infinite"),
        (lambda: ak.mean([1, 10**400]), "infinite"),
        (lambda: ak.mean([1, 2j]), "not a number"),
        (lambda: ak.mean({1, 2}), "put the numbers in a list"),
        (lambda: ak.mean([[1, 2], [3]]), "differ in length"),
        (lambda: ak.mean([[1, 2], [3, 4]]), "pick a column"),
        (lambda: ak.mean(pd.date_range("2025", periods=2)), "Dates"),
        (lambda: ak.sd(B, ddof=2), "divide by n"),
        (lambda: ak.quartiles(B, "excel"), "'halves'"),
        (lambda: ak.fences(B, k=-1), "k is -1"),
    ],
)
def test_bad_input_names_its_cause(call, cause):
    with pytest.raises(ak.InputError, match=cause):
        call()
