"""Every puzzle is fair, judged from its values alone."""

import numpy as np
import pytest
from numpy.lib.stride_tricks import sliding_window_view as windows

from anomaly_kit.data.puzzles import KINDS, puzzle
from anomaly_kit.errors import InputError


@pytest.fixture(scope="module")
def puzzles():
    return {kind: [puzzle(kind, seed) for seed in range(500)] for kind in KINDS}


def split(made):
    return made.values[made.answer], np.delete(made.values, made.answer)


def assert_nothing_odd(rest):
    """No value stands apart, and no five in a row are flat or all on one side."""
    span, middle = np.ptp(rest), (rest.min() + rest.max()) / 2
    assert np.diff(np.sort(rest)).max() < 0.25 * span
    fives = windows(rest, 5)
    assert np.ptp(fives, axis=1).min() > 0.18 * span
    assert (fives.min(axis=1) < middle).all()
    assert (fives.max(axis=1) > middle).all()


def test_a_point_anomaly_is_far_from_a_featureless_crowd(puzzles):
    for made in puzzles["point"]:
        (odd,), rest = split(made)
        assert max(odd - rest.max(), rest.min() - odd) > 0.65 * np.ptp(rest)
        assert ("above" if odd > rest.max() else "below") in made.why
        assert_nothing_odd(rest)


def test_a_contextual_anomaly_is_ordinary_overall_and_alone_in_breaking_the_day(puzzles):
    for made in puzzles["contextual"]:
        (odd,), rest = split(made)
        assert np.quantile(rest, 0.2) < odd < np.quantile(rest, 0.8)
        days = made.values.reshape(-1, 24)
        assert ((days.min(axis=1) < odd) & (odd < days.max(axis=1))).all()
        surprise = np.abs(days - np.median(days, axis=0)).ravel() / np.ptp(rest)
        assert surprise[made.answer[0]] > 0.38
        assert np.delete(surprise, made.answer).max() < 0.08


def test_a_collective_anomaly_is_the_only_calm_stretch_and_each_value_is_ordinary(puzzles):
    for made in puzzles["collective"]:
        odd, rest = split(made)
        span = np.ptp(rest)
        assert (rest <= odd.min()).sum() >= 5
        assert (rest >= odd.max()).sum() >= 5
        assert_nothing_odd(rest)
        assert np.ptp(odd) < 0.5 * np.ptp(windows(rest, len(odd)), axis=1).min()
        for neighbour in made.values[[made.answer.start - 1, made.answer.stop]]:
            assert np.abs(odd - neighbour).min() > 0.18 * span
        if "the same" in made.why:
            assert np.ptp(odd) == 0
        else:
            assert ((odd > np.median(rest)) == ("stay high" in made.why)).all()


@pytest.mark.parametrize("kind", KINDS)
def test_a_seed_repeats_and_seeds_differ(kind, puzzles):
    assert puzzle(kind, 7).values.tolist() == puzzles[kind][7].values.tolist()
    assert len({made.values.tobytes() for made in puzzles[kind]}) == 500
    starts = [made.answer.start for made in puzzles[kind]]
    assert np.bincount(starts).max() < 40
    assert min(starts) > 0  # The game's ring starts at 0.


@pytest.mark.parametrize("arguments", [("spike", 0), ("point", -1), ("point", "7")])
def test_bad_settings_are_refused(arguments):
    with pytest.raises(InputError):
        puzzle(*arguments)
