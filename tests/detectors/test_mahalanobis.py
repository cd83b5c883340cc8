import numpy as np
import pytest
from scipy.spatial.distance import mahalanobis

import anomaly_kit as ak

plain_and_robust = pytest.mark.parametrize("robust", [False, True])


def cloud(seed, n=60, columns=3):
    rng = np.random.default_rng(seed)
    return rng.normal(size=(n, columns)) @ rng.normal(size=(columns, columns))


def textbook(row, baseline):
    inverse = np.linalg.inv(np.atleast_2d(np.cov(baseline.T, ddof=0)))
    return mahalanobis(row, baseline.mean(axis=0), inverse)


@pytest.mark.parametrize("seed", range(6))
def test_scores_are_scipys_and_a_fitted_row_is_left_out(seed):
    rows = cloud(seed, 20, columns=1 + seed)
    rows[0] *= 10**seed
    fitted, new = ak.Mahalanobis().fit(rows), cloud(99, 5, 1 + seed)
    assert fitted.anomaly_score(new) == pytest.approx([textbook(x, rows) for x in new], rel=1e-3)
    wild = [0] if seed >= 2 else []
    rest = [textbook(x, np.delete(rows, [i, *wild], axis=0)) for i, x in enumerate(rows)]
    assert fitted.training_scores_ == pytest.approx(rest, rel=1e-3)


@plain_and_robust
def test_constant_and_repeated_columns_change_nothing_until_a_row_breaks_them(robust):
    rows = cloud(0, columns=2)
    wide = np.column_stack([rows, 1.8 * rows[:, 0] + 32, np.full(60, 0.1)])
    narrow, fitted = ak.Mahalanobis(robust).fit(rows), ak.Mahalanobis(robust).fit(wide)
    assert fitted.training_scores_ == pytest.approx(narrow.training_scores_)
    assert fitted.threshold_ == narrow.threshold_
    assert fitted.flag([[0, 0, 32, 0.1], [0, 0, 33, 0.1], [0, 0, 32, 1]]).tolist() == [0, 1, 1]
    assert "follows exactly" in fitted.explain([0, 0, 33, 0.1])
    assert "column 4" in fitted.explain([0, 0, 32, 1])
    wide[7, 2] += 1
    assert fitted.fit(wide).training_scores_.argmax() == 7


@pytest.mark.parametrize("far", [12, 1e9])
def test_only_the_robust_fit_sees_a_gang(far):
    rows = np.random.default_rng(0).normal(size=(100, 2))
    rows[:20, 0] += far
    assert ak.Mahalanobis().fit(rows).training_flags_[:20].sum() <= 2
    flags = ak.Mahalanobis(robust=True).fit(rows).training_flags_
    assert flags[:20].all() and flags[20:].sum() <= 2


def test_the_robust_fit_keeps_most_of_a_short_clean_table():
    used = [ak.Mahalanobis(robust=True).fit(cloud(seed, 50, 10)).n_used_ for seed in range(5)]
    assert np.mean(used) >= 47


def test_a_flat_half_falls_back_and_says_so():
    fitted = ak.Mahalanobis(robust=True).fit([20] * 7 + [21, 900])
    assert fitted.training_flags_.tolist() == [False] * 8 + [True]
    assert "plain fit" in fitted.explain(900)


@plain_and_robust
def test_units_and_offsets_change_nothing(robust):
    rows, detector = cloud(1), ak.Mahalanobis(robust)
    before = detector.fit(rows).training_scores_
    after = detector.fit(rows * [1e-6, 1, 1e6] + [0, 1.7e9, 0]).training_scores_
    assert after == pytest.approx(before, rel=1e-4)


@pytest.mark.parametrize(
    ("robust", "shape", "cause"),
    [(False, (4, 3), "least 5"), (True, (9, 2), "least 10"), (True, (9, 51), "50 columns")],
)
def test_a_table_of_the_wrong_shape_is_refused(robust, shape, cause):
    with pytest.raises(ak.InputError, match=cause):
        ak.Mahalanobis(robust).fit(cloud(0, *shape))
