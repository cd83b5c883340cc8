import math

import numpy as np
import pytest

import anomaly_kit as ak

B = [60, 80, 70, 90, 50, 75, 65, 85, 55]


@pytest.mark.parametrize(
    ("scores", "share", "count"),
    [
        (range(100), 0.07, 7),
        (range(9), 0.05, 1),
        ([1] * 16 + [5] * 4, 0.1, 4),
        ([1] * 19 + [5], 0.1, 1),
        ([0] + [1] * 18 + [5], 0.1, 1),
        ([0] * 16 + [1] * 3 + [5], 0.15, 4),
        ([1] * 20, 0.1, 0),
        ([0] * 19 + [math.inf], 0.05, 1),
    ],
)
def test_tied_rows_go_together(scores, share, count):
    scores = np.array(scores, dtype=float)
    assert (scores > ak.Contamination(share).threshold(scores)).sum() == count


@pytest.mark.parametrize("kind", [ak.ZScore, ak.IsolationForest])
def test_the_real_count_is_reported(kind):
    fitted = kind(rule=ak.Contamination(0.1)).fit([10] * 16 + [500] * 4)
    assert fitted.n_flagged_ == 4
    assert fitted.training_flags_[-4:].all()


@pytest.mark.parametrize(
    "make", [lambda: ak.Contamination(5), lambda: ak.Threshold("3"), lambda: ak.MeanPlusKSigma(-1)]
)
def test_a_bad_rule_is_refused(make):
    with pytest.raises(ak.InputError, match="make it a number"):
        make()


@pytest.mark.parametrize(
    ("threshold", "low", "high"), [(1.5, 50.64, 89.36), (3, 31.27, 108.73), (5, 5.45, 134.55)]
)
def test_the_accepted_range(threshold, low, high):
    flags = ak.ZScore(threshold).fit(B).flag([low - 0.01, low + 0.01, high - 0.01, high + 0.01])
    assert flags.tolist() == [True, False, False, True]


def test_the_convention_decides_115():
    assert not ak.TukeyFences().fit(B).flag(115)[0]
    assert ak.TukeyFences(method="numpy").fit(B).flag(115)[0]


@pytest.mark.parametrize("scale", [1, 0.1, 0.01, 0.07])
def test_a_value_on_a_fence_passes_in_any_unit(scale):
    fitted = ak.TukeyFences().fit(np.multiply(B, scale))
    assert fitted.flag(np.multiply([20, 120, 120.01], scale)).tolist() == [False, False, True]


def test_a_near_miss_is_not_explained_as_three_over_three():
    assert "2.9996, is not over the threshold of 3" in ak.ZScore().fit([-1, 1]).explain(2.9996)
