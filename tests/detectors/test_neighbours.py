"""KNN, LOF and DBSCAN."""

import tracemalloc

import numpy as np
import pytest
from scipy.spatial.distance import cdist
from sklearn import cluster, neighbors

import anomaly_kit as ak

each_detector = pytest.mark.parametrize("kind", [ak.KNN, ak.LOF, ak.DBSCAN])
seeds = pytest.mark.parametrize("seed", range(5))


def normal(seed, *shape):
    return np.random.default_rng(seed).normal(size=shape)


@seeds
def test_knn_is_the_kth_sorted_distance_even_with_repeats(seed):
    rows, new, k = normal(seed, 50, 2).round(), normal(9, 10, 2), 1 + 3 * seed
    fitted = ak.KNN(k, scale=False).fit(rows)
    assert fitted.training_scores_ == pytest.approx(np.sort(cdist(rows, rows))[:, k])
    assert fitted.anomaly_score(new) == pytest.approx(np.sort(cdist(new, rows))[:, k - 1])


@seeds
def test_lof_is_scikit_learns(seed):
    rows, new, k = normal(seed, 60, 3), normal(9, 10, 3), 2 + 4 * seed
    rows[0] = rows[1]
    ours = ak.LOF(k, scale=False).fit(rows)
    theirs = neighbors.LocalOutlierFactor(k, novelty=True).fit(rows)
    assert ours.training_scores_ == pytest.approx(-theirs.negative_outlier_factor_)
    assert ours.score_samples(new) == pytest.approx(theirs.score_samples(new))


@seeds
def test_dbscan_is_scikit_learns_with_ties_and_for_new_rows(seed):
    rows, least = (4 * normal(seed, 70, 2)).round(), 2 + seed
    ours = ak.DBSCAN(2, least, scale=False).fit(rows)
    theirs = cluster.DBSCAN(2, min_samples=least).fit(rows)
    core = theirs.core_sample_indices_
    assert np.flatnonzero(ours.kinds_ == "core").tolist() == core.tolist()
    assert ((ours.kinds_ == "noise") == (theirs.labels_ == -1)).all()
    mine, other = ours.clusters()[core], theirs.labels_[core]
    assert ((mine[:, None] == mine) == (other[:, None] == other)).all()
    assert ((ours.clusters() == -1) == ours.training_flags_).all()
    for row in (5 * normal(9, 12, 2)).round():
        if (copies := (rows == row).all(axis=1)).any():
            assert ours.flag(row)[0] == ours.training_flags_[copies][0]
            continue
        theirs.fit([*rows, row])
        is_core = 70 in theirs.core_sample_indices_
        kind = "a core" if is_core else "noise" if theirs.labels_[-1] == -1 else "a border"
        assert f"It is {kind}" in ours.explain(row)
        assert ours.flag(row)[0] == (kind == "noise")


def test_dbscan_keeps_a_gap_in_its_place():
    fitted = ak.DBSCAN(1, 3, scale=False).fit([1, None, 2, 3, 9])
    assert fitted.kinds_.tolist() == ["border", "not scored", "core", "border", "noise"]
    assert fitted.clusters().tolist() == [0, -1, 0, 0, -1]


def test_dbscan_needs_little_memory_at_a_wide_radius():
    rows = normal(0, 6000, 2)
    tracemalloc.start()
    clusters = ak.DBSCAN(radius=100).fit(rows).clusters()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert not clusters.any() and peak < 10e6


@each_detector
@pytest.mark.parametrize("rest", [[20] * 8 + [21, 30, 35, 40, 45], [20] * 7 + [21], [20] * 9])
def test_repeats_do_not_outrank_or_hide_a_far_value(kind, rest):
    fitted = kind().fit([*rest, 900])
    assert fitted.training_scores_.argmax() == len(rest) and fitted.training_flags_[-1]


@each_detector
@pytest.mark.parametrize("values", [range(20), (2 * normal(0, 500)).round()])
def test_evenly_spaced_or_rounded_values_are_left_alone(kind, values):
    assert kind().fit(values).training_flags_.mean() <= 0.05


@pytest.mark.parametrize("kind", [ak.KNN, ak.LOF, ak.DBSCAN, ak.Mahalanobis])
def test_amount_does_not_swamp_hour(kind):
    assert kind().fit(normal(0, 200, 2) * [500, 2] + [2000, 14]).flag([2000, 3])[0]


@each_detector
def test_a_wild_value_does_not_shrink_its_own_column(kind):
    rows = normal(0, 20, 10)
    rows[0, 0] = 1000
    assert np.flatnonzero(kind().fit(rows).training_flags_).tolist() == [0]


@pytest.mark.parametrize(
    ("detector", "shape", "cause"),
    [
        (ak.KNN(k=9), (9, 1), "at least 10"),
        (ak.LOF(k=0), (9, 1), "k is 0"),
        (ak.LOF(scale="no"), (9, 1), "True or False"),
        (ak.DBSCAN(radius=0), (9, 1), "radius is 0"),
        (ak.DBSCAN(min_points=1), (9, 1), "min_points is 1"),
        (ak.KNN(), (100_001, 1), "100,000 rows"),
        (ak.KNN(), (10_001, 11), "10,000 rows"),
    ],
)
def test_bad_settings_and_huge_tables_are_refused(detector, shape, cause):
    with pytest.raises(ak.InputError, match=cause):
        detector.fit(normal(0, *shape))
