import math

import numpy as np
import pytest
from sklearn.decomposition import PCA

import anomaly_kit as ak

B = [60, 80, 70, 90, 50, 75, 65, 85, 55]


def stripe(n, seed=0):
    rng = np.random.RandomState(seed)
    x = rng.uniform(0, 10, n)
    return np.column_stack([x, 1000 * x + rng.normal(0, 300, n)])


@pytest.fixture(scope="module")
def fitted():
    return ak.Autoencoder().fit(stripe(120))


def test_the_score_is_the_squared_distance_from_the_copy_in_sds(fitted):
    rows = stripe(20, seed=1)
    gaps = (rows - fitted.reconstruct(rows)) / stripe(120).std(axis=0)
    assert fitted.anomaly_score(rows) == pytest.approx((gaps**2).sum(axis=1))


def test_the_copy_is_made_from_the_code_alone(fitted):
    rows, baseline = np.array([[3, 3000], [6, 5000]]), stripe(120)
    code, weights, biases = fitted.encode(rows), fitted.network_.coefs_, fitted.network_.intercepts_
    outputs = np.tanh(code @ weights[2] + biases[2]) @ weights[3] + biases[3]
    assert code.shape == (2, 1)
    assert fitted.reconstruct(rows) == pytest.approx(outputs * baseline.std(0) + baseline.mean(0))


def test_it_flags_a_broken_pattern_and_a_far_row_that_keeps_the_pattern(fitted):
    rows = [[5, 5000], [2, 8000], [12, 12000], [-2, -2000], [1e90, 1e93]]
    assert fitted.flag(rows).tolist() == [False, True, True, True, True]
    copies, baseline = fitted.reconstruct(rows), stripe(120)
    assert (baseline.min(axis=0) <= copies).all() and (copies <= baseline.max(axis=0)).all()
    assert fitted.flag(stripe(1000, seed=2)).mean() < 0.05


def test_it_follows_a_bend_that_pca_cannot():
    x = np.linspace(0, 60, 100)
    arch = np.column_stack([x, x * (60 - x) / 50])
    pca = PCA(1).fit(arch)
    straight = ((arch - pca.inverse_transform(pca.transform(arch))) ** 2).sum(axis=1)
    bent = ak.Autoencoder(scale=False).fit(arch).anomaly_score(arch)
    assert bent.mean() < straight.mean() / 10


def test_a_far_row_cannot_hide_by_being_learnt():
    detector = ak.Autoencoder().fit(np.vstack([stripe(30), [[100, -90000]]]))
    assert detector.training_flags_[-1] and detector.training_scores_.argmax() == 30
    assert detector.flag([[100, -90000], [100, -89000]]).all()


def test_one_column_is_the_squared_z_score():
    detector, z = ak.Autoencoder().fit(B), ak.ZScore().fit(B)
    assert detector.anomaly_score([95, 2500]) == pytest.approx(z.anomaly_score([95, 2500]) ** 2)
    assert detector.training_scores_ == pytest.approx(z.training_scores_**2)
    assert detector.network_ is None and "cannot be squeezed" in detector.explain(95)
    unscaled = ak.Autoencoder(scale=False).fit(B).training_scores_
    assert unscaled == pytest.approx([(x - (sum(B) - x) / 8) ** 2 for x in B])


def test_a_column_that_never_varied():
    rows, new = np.column_stack([B, [7] * 9]), [[70, 7], [70, 8]]
    scaled = ak.Autoencoder(steps=30).fit(rows)
    assert np.isinf(scaled.anomaly_score(new)).tolist() == [False, True]
    assert "column 2 is 7, so the spread is zero" in scaled.explain(new[1])
    assert ak.Autoencoder(steps=30, scale=False).fit(rows).reconstruct(new)[:, 1].tolist() == [7, 7]


def test_a_row_with_a_gap_has_no_copy(fitted):
    for result in (fitted.reconstruct, fitted.encode):
        assert np.isnan(result([[1, math.nan], [1, 1000]])).all(axis=1).tolist() == [True, False]


def test_a_seed_repeats():
    def scores(seed):
        return ak.Autoencoder(steps=20, random_state=seed).fit(stripe(30)).training_scores_.tolist()

    assert scores(1) == scores(1) != scores(2)


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"bottleneck": 2}, "would not squeeze 2"),
        ({"bottleneck": 0}, "bottleneck is 0"),
        ({"hidden": 0}, "hidden is 0"),
        ({"steps": 1.5}, "steps is 1.5"),
        ({"scale": "no"}, "scale is 'no'"),
        ({"random_state": -1}, "random_state is -1"),
    ],
)
def test_bad_settings_are_named(settings, cause):
    with pytest.raises(ak.InputError, match=cause):
        ak.Autoencoder(**settings).fit(stripe(10))


def test_two_rows_are_too_few_to_leave_some_out():
    with pytest.raises(ak.InputError, match="at least 3"):
        ak.Autoencoder(steps=5).fit(stripe(2))
