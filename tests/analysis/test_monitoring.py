"""Through `detect`, a monitor is quiet on ordinary series and still finds real faults."""

import numpy as np
import pandas as pd
import pytest

import anomaly_kit as ak

MONITORS = {"running-z": ak.StreamingZ, "ewma": ak.EWMA, "cusum": ak.CUSUM}
CLEAN = {
    "skewed": lambda dice, t: dice.lognormal(3, 1, len(t)),
    "climbing": lambda dice, t: 20 + t / 2 + dice.randn(len(t)),
    "growing": lambda dice, t: np.exp(3 * t / len(t)) * dice.normal(1, 0.05, len(t)),
    "fading": lambda dice, t: np.exp(-4 * t / len(t)) * dice.normal(1, 0.02, len(t)),
    "daily": lambda dice, t: 30 + 10 * np.sin(t * np.pi / 12) + dice.randn(len(t)),
    "weekends": lambda dice, t: 30 + 20 * (t % 7 > 4) + dice.randn(len(t)),
}
every_shape = pytest.mark.parametrize("shape", CLEAN)
pytestmark = pytest.mark.parametrize("method", MONITORS)


def run(values, method, **settings):
    return ak.detect(pd.DataFrame({"x": values}), method, ["x"], **settings)


def noise(count=300):
    return np.random.RandomState(0).normal(50, 1, count)


@every_shape
def test_a_clean_series_is_left_alone(method, shape):
    dice = np.random.RandomState(0)
    for count, tries in [(100, 6), (600, 1)]:
        flags = [run(CLEAN[shape](dice, np.arange(count)), method).flags for _ in range(tries)]
        assert np.mean(flags) <= 0.02


@every_shape
def test_a_wild_cell_is_flagged_anywhere_even_beside_larger_ones(method, shape):
    for count, rows in [(12, [0, 1, 2]), (30, [29, 3, 15]), (200, [7, 6, 5]), (200, [99, 0, 98])]:
        x = CLEAN[shape](np.random.RandomState(1), np.arange(count))
        x[rows] = np.median(x) * np.array([1e3, 1e5, 1e7])
        flags = run(x, method).flags
        assert flags[rows].all() and np.delete(flags, rows).mean() <= 0.03


@pytest.mark.parametrize("rows", [range(5, 1000, 70), range(400, 424)])
def test_many_spikes_or_a_long_burst_do_not_hide_each_other(method, rows):
    x = noise(1000)
    x[rows] += 30
    assert np.flatnonzero(run(x, method).flags).tolist() == list(rows)


def test_a_lasting_change_is_flagged_at_its_start_unless_normal_is_given(method):
    x = noise() + 10 * (np.arange(300) >= 150)
    flags = run(x, method).flags
    assert flags[150:170].all() and not flags[:150].any() and not flags[200:].any()
    for normal in [{"target": 50}, {"baseline": pd.DataFrame({"x": noise(100)})}]:
        flags = run(x, method, **normal).flags
        assert flags[150:].mean() > 0.9 and not flags[:150].any()


def test_the_users_settings_are_kept(method):
    x = noise() + 10 * (np.arange(300) >= 150)
    own = {"ewma": {"weight": 0.1}, "cusum": {"allowance": 1}}.get(method, {})
    textbook = MONITORS[method](target=50, sd=2, **own).run(x).scores
    np.testing.assert_equal(run(x, method, target=50, sd=2, **own).scores, textbook)
    assert not run(x, method, sd=100).flags.any()
    result = run(x, method, warm_up=120)
    assert result.flags[155:200].all() and "median of the 120 before it" in repr(result)


def test_order_gaps_and_units_change_nothing(method):
    tidy = pd.DataFrame({"day": range(200), "x": noise(200)})
    gaps = pd.DataFrame({"day": [50.5, None], "x": [None, 900]}, index=[200, 201], dtype=float)
    messy = pd.concat([tidy, gaps]).sample(frac=1, random_state=0)
    messy["x"] = 1e4 - 7 * messy["x"]
    scores = np.append(ak.detect(tidy, method, time="day").scores, [np.nan] * 2)
    again = ak.detect(messy, method, time="day").scores
    np.testing.assert_allclose(again, scores[messy.index], atol=1e-6)


def test_a_flat_series_has_only_its_odd_reading_flagged(method):
    assert np.flatnonzero(run([0.3, 0.1 + 0.2] * 9 + [5, 0.3], method).flags).tolist() == [18]
