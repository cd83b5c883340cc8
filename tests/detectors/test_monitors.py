"""The three stream monitors."""

import math
import pickle

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose, assert_array_equal

import anomaly_kit as ak
from anomaly_kit.stats.running import Welford

B = [60, 80, 70, 90, 50, 75, 65, 85, 55]


@pytest.fixture(params=["StreamingZ", "EWMA", "CUSUM"])
def kind(request):
    return getattr(ak, request.param)


def noise(count, seed=0):
    return np.random.RandomState(seed).normal(size=count)


@pytest.mark.parametrize("offset", [0, 1e9])
def test_welford_matches_numpy_after_every_value(offset):
    values, summary = offset + noise(100), Welford()
    for count, value in enumerate(values, 1):
        summary.add(value)
        assert summary.mean == pytest.approx(values[:count].mean(), abs=1e-5)
        assert summary.sd == pytest.approx(values[:count].std(), abs=1e-5)


def test_streaming_z_judges_against_the_earlier_readings_that_passed():
    values = noise(300)
    values[[70, 200]] = 3.6, -50
    scores, flags = ak.StreamingZ().run(values)
    assert flags[[70, 200]].all()
    for i in range(50, 300):
        earlier = values[:i][~flags[:i]]
        assert scores[i] == pytest.approx(abs(values[i] - earlier.mean()) / earlier.std())


@pytest.mark.parametrize("weight", [0.05, 0.2, 1])
def test_ewma_matches_pandas(weight):
    z = noise(300)
    average = pd.Series([0, *z]).ewm(alpha=weight, adjust=False).mean()[1:]
    wobble = np.linalg.norm(weight * (1 - weight) ** np.arange(1000))
    assert_allclose(ak.EWMA(weight, target=40, sd=3).run(40 + 3 * z).scores, abs(average) / wobble)


def test_cusum_is_the_largest_excess_of_any_run_that_ends_now():
    z = noise(150)
    slow = [
        max((sign * z[start:end] - 0.3).sum() for start in range(end + 1) for sign in (1, -1))
        for end in range(1, 151)
    ]
    assert_allclose(ak.CUSUM(0.3, 20, target=40, sd=3).run(40 + 3 * z).scores, slow, atol=1e-9)


def test_the_three_ways_to_get_a_baseline(kind):
    scores, flags = kind().run(noise(60))
    assert np.isnan(scores).tolist() == [True] * 50 + [False] * 10 and not flags[:50].any()
    ready = [kind().fit(B), kind(target=70, sd=ak.sd(B)), kind(warm_up=9)]
    ready[2].run(B)
    assert [monitor.update(2500) for monitor in ready] == [True] * 3
    assert_allclose([monitor.score_ for monitor in ready], ready[0].score_)


def test_what_is_given_stays_and_the_rest_is_learnt(kind):
    centred, scaled = kind(target=0), kind(sd=2)
    for monitor in centred, scaled:
        monitor.run(0.2 + noise(500))
    assert centred.mean_ == 0 and centred.sd_ == pytest.approx(1, abs=0.1)
    assert scaled.sd_ == 2 and scaled.mean_ == pytest.approx(0.2, abs=0.1)


def test_later_values_change_no_earlier_score(kind):
    values = noise(150)
    for cut in 20, 50, 51, 149:
        changed = np.r_[values[:cut], 100 * noise(150 - cut, seed=1)]
        before, after = kind().run(values).scores, kind().run(changed).scores
        assert_array_equal(before[:cut], after[:cut])
        assert before[-1] != after[-1]


def test_run_is_update_in_a_loop_and_can_be_repeated(kind):
    values = noise(100) + np.repeat([0, 4], 50)
    live, replay = kind().fit(noise(30, seed=1)), kind().fit(noise(30, seed=1))
    flags, scores = zip(*((live.update(x), live.score_) for x in values), strict=True)
    for _ in range(2):
        assert_array_equal(replay.run(values), [scores, flags])
    assert replay.explain() == live.explain()


def test_memory_does_not_grow(kind):
    def size(count):
        monitor = kind()
        monitor.run(noise(count))
        return len(pickle.dumps(monitor))

    assert size(3000) == size(300)


def test_few_points_of_a_clean_stream_are_flagged(kind):
    shares = [kind().run(noise(1500, seed)).flags.mean() for seed in range(10)]
    assert np.mean(shares) < 0.012 and max(shares) < 0.03


@pytest.mark.parametrize("sign", [1, -1])
@pytest.mark.parametrize("change", [np.full(30, 1.5), np.linspace(0, 2, 80)], ids=["jump", "drift"])
def test_monitors_with_a_memory_catch_a_small_change(change, sign):
    for seed in range(10):
        values = noise(100 + len(change), seed) + sign * np.r_[np.zeros(100), change]
        share = [kind().run(values).flags[-15:].mean() for kind in (ak.EWMA, ak.CUSUM)]
        assert min(share) > ak.StreamingZ().run(values).flags[-15:].mean()
        assert share[1] > 0.5


@pytest.mark.parametrize("places", [[0], [49], [50], [90], [3, 4, 20]], ids=str)
def test_a_wild_value_neither_blinds_nor_jams_the_monitor(kind, places):
    values = noise(160)
    values[places], values[150:] = 1e12, -5
    flags = kind().run(values).flags
    assert flags[places].tolist() == [place >= 50 for place in places]
    assert not flags[125:150].any() and flags[152:].all()


def test_a_wild_value_in_a_fitted_baseline_is_left_out(kind):
    monitor = kind().fit([*B, 2500])
    assert (monitor.mean_, monitor.sd_) == pytest.approx((70, ak.sd(B)))


def test_the_alarm_lasts_as_long_as_the_trouble(kind):
    flags = kind().run(noise(460) + np.repeat([0, 8, 0], [100, 300, 60])).flags
    assert flags[101:400].all() and not flags[420:].any()


@pytest.mark.parametrize("usual", [20, 0.1, 0])
def test_no_spread(kind, usual):
    monitor = kind()
    scores, flags = monitor.run([usual] * 60 + [21] + [usual] * 20 + [-5])
    assert np.flatnonzero(flags).tolist() == [60, 81] and scores[59] == 0
    assert "the spread is zero, and −5 is different" in monitor.explain()


@pytest.mark.parametrize(("offset", "scale"), [(1.7e12, 1), (0, 1e-12), (0, 1e90)])
def test_units_do_not_matter(kind, offset, scale):
    values = noise(300)
    assert_allclose(
        kind().run(offset + scale * values).scores, kind().run(values).scores, atol=0.02
    )


def test_a_gap_is_not_scored_and_changes_nothing(kind):
    values = noise(80)
    holed = np.insert(values.astype(object), [10, 60], [None, math.nan])
    scores, flags = kind().run(holed)
    assert np.isnan(scores[[10, 61]]).all() and not flags[[10, 61]].any()
    assert_array_equal(np.delete(scores, [10, 61]), kind().run(values).scores)


@pytest.mark.parametrize(
    "times",
    [np.arange(80), pd.date_range("2025-01-01", periods=80, freq="ns", tz="Asia/Kolkata")],
    ids=["numbers", "dates"],
)
def test_rows_out_of_order_keep_their_own_scores(kind, times):
    table = pd.DataFrame({"time": times, "value": noise(80)})
    mixed = table.sample(frac=1, random_state=0)
    scores = kind().run(mixed["value"], mixed["time"]).scores
    assert_array_equal(scores, kind().run(table["value"]).scores[mixed.index])


def test_equal_times_go_in_row_order_and_a_missing_time_is_a_gap(kind):
    values, monitor = noise(81), kind(target=0, sd=1)
    scores = monitor.run(values, [2, 1] * 40 + [None]).scores
    order = [*range(1, 80, 2), *range(0, 80, 2)]
    assert_array_equal(scores[order], monitor.run(values[order]).scores)
    assert np.isnan(scores[80])


def test_explains_the_last_verdict_with_the_baseline_that_judged_it(kind):
    monitor = kind(warm_up=9)
    assert monitor.explain() == "Not scored: no reading has arrived yet."
    monitor.run(B)
    assert "reading 9 of 9 in the warm-up" in monitor.explain()
    monitor.update(95)
    assert monitor.explain().startswith("Normal. 95 is 1.94 sd above the mean (mean 70, sd 12.91).")
    monitor.update(-500)
    assert monitor.explain().startswith("Anomalous")
    assert {ak.StreamingZ: "below", ak.EWMA: "too low", ak.CUSUM: "fall"}[kind] in monitor.explain()
    assert monitor.update(None) is False
    assert monitor.explain() == "Not scored: the reading is missing."


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: ak.EWMA(0), "weight"),
        (lambda: ak.EWMA(1.5), "weight"),
        (lambda: ak.CUSUM(-1), "allowance"),
        (lambda: ak.CUSUM(sd=-1), "sd"),
        (lambda: ak.CUSUM(warm_up=1), "warm_up"),
        (lambda: ak.CUSUM().fit([1]), "only one value"),
        (lambda: ak.CUSUM().update([1, 2]), "one reading"),
        (lambda: ak.CUSUM().update("3"), "text"),
        (lambda: ak.CUSUM().update(math.inf), "infinite"),
        (lambda: ak.CUSUM().run([[1, 2]]), "one column"),
        (lambda: ak.CUSUM().run([1, 2], [1]), "pair them up"),
        (lambda: ak.CUSUM().run([1, 2], ["9 May", "10 May"]), "text"),
        (lambda: ak.CUSUM().run([1, 2], [1, pd.Timestamp(2025, 1, 1)]), "not one column of dates"),
    ],
)
def test_bad_input_is_named(call, words):
    with pytest.raises(ak.InputError, match=words):
        call()
