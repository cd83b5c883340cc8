"""Sliding counts agree with counting one window at a time, and with pandas."""

import datetime

import numpy as np
import pandas as pd
import pytest

import anomaly_kit as ak

START = pd.Timestamp("2025-04-01")


@pytest.mark.parametrize("seed", range(10))
def test_counts_match_a_slow_count_with_repeats_and_disorder(seed):
    times, width = np.random.RandomState(seed).randint(0, 60, 40), seed + 1
    slow = [
        sum(t - width < u < t or (u == t and j <= i) for j, u in enumerate(times))
        for i, t in enumerate(times)
    ]
    assert ak.window_counts(times, width).tolist() == slow
    assert ak.window_counts(times / 10, width / 10).tolist() == slow
    assert ak.window_counts(times / 10 + 1.7e9, width / 10).tolist() == slow
    dates = START + pd.to_timedelta(times, unit="s")
    zoned = pd.Series(dates.tz_localize("UTC"))
    for form in (dates, zoned, dates.to_numpy(), list(dates.to_pydatetime())):
        assert ak.window_counts(form, f"{width}s").tolist() == slow


def test_later_rows_never_change_a_count():
    times = np.sort(np.random.RandomState(0).randint(0, 100, 80))
    counts = ak.window_counts(times, 7)
    rolled = pd.Series(1, START + pd.to_timedelta(times, unit="s")).rolling("7s").sum()
    assert counts.tolist() == rolled.tolist()
    for stop in range(80):
        assert ak.window_counts(times[:stop], 7).tolist() == counts[:stop].tolist()


def test_a_row_with_no_time_is_not_counted():
    np.testing.assert_equal(ak.window_counts([5, None, 3], 10), [2, np.nan, 1])
    days = [datetime.date(2025, 4, 2), None, datetime.date(2025, 4, 1)]
    np.testing.assert_equal(ak.window_counts(days, datetime.timedelta(days=2)), [2, np.nan, 1])


def test_the_narrowest_window_still_holds_its_own_row():
    assert ak.window_counts([1e9, 1e9, 2e9], 1e-12).tolist() == [1, 2, 1]


@pytest.mark.parametrize(
    ("times", "width", "cause"),
    [
        ([1, 2], 0, "above 0"),
        ([1, 2], "30s", "make it a number"),
        ([START], 30, "with dates"),
        ([START], "30", "with dates"),
        ([START], "-5s", "with dates"),
        ([START], "soon", "with dates"),
        ([START, 5], "5s", "one column of dates"),
        ([START, START.tz_localize("UTC")], "5s", "one time zone"),
        (["noon"], 5, "text"),
        ([[1, 2], [3, 4]], 5, "one column"),
    ],
)
def test_bad_input_is_named(times, width, cause):
    with pytest.raises(ak.InputError, match=cause):
        ak.window_counts(times, width)


def test_the_working_lists_each_window():
    working = ak.steps.window_counts([10, 0, 4], 10)
    assert working.steps[0].table[-1] == ["10", "0", "4, 10", "2"]
    assert working.result.tolist() == [2, 1, 2]
