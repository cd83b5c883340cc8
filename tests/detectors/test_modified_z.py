"""The MAD, the modified z-score and their working."""

import numpy as np
import pytest
from scipy import stats

import anomaly_kit as ak

B = [60, 80, 70, 90, 50, 75, 65, 85, 55]


@pytest.mark.parametrize("n", [2, 3, 10, 11, 500_000])
def test_scores_agree_with_scipy(n):
    values = np.random.default_rng(n).lognormal(size=n)
    mad = stats.median_abs_deviation(values)
    scores = 0.6745 * (values - np.median(values)) / mad
    assert ak.mad(values) == pytest.approx(mad)
    np.testing.assert_allclose(ak.modified_zscore(values, values), scores, atol=1e-9)
    fitted = ak.ModifiedZScore().fit(values)
    np.testing.assert_allclose(fitted.training_scores_, abs(scores), atol=1e-9)


def test_a_zero_mad_falls_back_and_says_so():
    fares = [20] * 7 + [21, 900]
    fitted = ak.ModifiedZScore().fit(fares)
    assert fitted.training_flags_.tolist() == fitted.flag(fares).tolist() == [False] * 8 + [True]
    assert fitted.anomaly_score(900) == pytest.approx(880 / (1.253314 * 881 / 9), rel=1e-4)
    assert "mean distance from the median, 97.89, is the fallback" in fitted.explain(900)
    assert "881 / 9" in str(ak.steps.modified_zscore(fares, 900))


@pytest.mark.parametrize("odd", [[900], [21, 900], [21, 1e30], [19, 19, 25]])
def test_no_value_hides_in_the_fallback(odd):
    values = np.array([20] * (len(odd) + 2) + odd, dtype=float)
    scores = ak.ModifiedZScore().fit(values).training_scores_
    for i in np.flatnonzero(values != 20):
        rest = np.delete(values, i)
        spread = abs(rest[rest < 1e30] - 20).mean()  # A wild value is in nobody's baseline.
        wanted = 0.7979 * abs(values[i] - 20) / spread if spread else np.inf
        assert scores[i] == pytest.approx(wanted)


def test_rounding_does_not_pass_for_a_spread():
    assert ak.mad([0.3, 0.1 + 0.2, 0.3, 0.1 + 0.2, 7]) == 0


def test_the_working_is_what_a_pencil_would_write():
    working = ak.steps.modified_zscore(B, 2500)
    assert "0, 5, 5, 10, 10, 15, 15, 20, 20" in str(working)
    assert working.steps[-1].maths.endswith(r"\frac{2500 - 70}{10} \approx 163.90")
    close = ak.steps.mad([1000.1, 1000.4, 1000.2, 1000.8])
    assert "0.2, 0.1, 0.1, 0.5" in str(close)
    assert close.steps[-1].maths == r"\text{MAD} = \frac{0.1 + 0.2}{2} = 0.15"
    assert "an anomaly" in str(ak.steps.modified_zscore([5, 5], 6))
