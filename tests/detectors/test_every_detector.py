"""What holds for every detector, with its default settings."""

import inspect
import math
import pickle

import numpy as np
import pandas as pd
import pytest
from sklearn.base import clone
from sklearn.model_selection import GridSearchCV
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

import anomaly_kit as ak

B = [60, 80, 70, 90, 50, 75, 65, 85, 55]
DETECTORS = [
    thing
    for thing in (getattr(ak, name) for name in ak.__all__)
    if inspect.isclass(thing) and issubclass(thing, ak.Detector) and thing is not ak.Detector
]
WIDE = [kind for kind in DETECTORS if not kind.one_column]


def make(kind, **settings):
    seed = {"random_state": 0} if "random_state" in kind().get_params() else {}
    return kind(**seed, **settings)


@pytest.fixture(params=DETECTORS, ids=lambda kind: kind.__name__)
def detector(request):
    return make(request.param)


def test_flags_the_night_payment_and_passes_an_ordinary_one(detector):
    assert detector.fit(B).flag([2500, 70]).tolist() == [True, False]
    assert detector.explain(2500).startswith("Anomalous")
    assert detector.explain(70).startswith("Normal")


def test_a_row_cannot_hide_in_its_own_statistics(detector):
    assert detector.fit([*B, 2500]).training_flags_.tolist() == [False] * 9 + [True]


@pytest.mark.parametrize(
    ("kind", "columns"), [(kind, 1) for kind in DETECTORS] + [(k, n) for k in WIDE for n in (2, 10)]
)
def test_few_false_alarms_on_clean_data_and_a_far_point_is_caught(kind, columns):
    rng = np.random.default_rng(columns)
    fitted = make(kind).fit(rng.normal(size=(2000, columns)))
    assert fitted.flag(rng.normal(size=(2000, columns))).mean() <= 0.05
    assert fitted.flag([[8] * columns, [-8] * columns]).all()


def test_two_hundred_clean_values_are_mostly_left_alone(detector):
    assert detector.fit(np.random.default_rng(0).normal(size=200)).n_flagged_ <= 10


@pytest.mark.parametrize("baseline", [[20] * 5, [0.1] * 3])
def test_zero_spread(detector, baseline):
    same, other = baseline[0], baseline[0] + 1
    assert detector.fit(baseline).flag([same, other]).tolist() == [False, True]
    assert detector.n_flagged_ == 0
    assert "spread is zero" in detector.explain(other)


def test_a_gap_is_not_scored_and_the_rest_keep_their_places(detector):
    whole = clone(detector).fit([5, 6, 5, 7, 90]).training_scores_
    scores = detector.fit([5, 6, 5, math.nan, 7, 90]).training_scores_
    np.testing.assert_array_equal(scores, np.insert(whole, 3, math.nan))
    assert np.isnan(detector.anomaly_score([None, 6])).tolist() == [True, False]
    assert detector.explain(None).startswith("Not scored")


def test_a_large_offset_changes_nothing(detector):
    plain = clone(detector).fit(B).anomaly_score([62, 95, 200])
    shifted = detector.fit(np.add(B, 1.7e9)).anomaly_score(np.add([62, 95, 200], 1.7e9))
    assert shifted == pytest.approx(plain, rel=1e-4, abs=1e-6)


def test_every_container_gives_the_same_scores(detector):
    expected = clone(detector).fit(B).training_scores_
    for data in (np.array(B), pd.Series(B), pd.DataFrame({"amount": B}), [[x] for x in B]):
        np.testing.assert_array_equal(detector.fit(data).training_scores_, expected)


@pytest.mark.parametrize(
    ("data", "cause"),
    [([], "no values"), ([5], "only one"), ([1, "a"], "text"), ([1, 2, math.inf], "infinite")],
)
def test_bad_data_gets_one_sentence(detector, data, cause):
    with pytest.raises(ak.InputError, match=cause) as error:
        detector.fit(data)
    assert "; " in str(error.value) and ". " not in str(error.value)


def test_misuse_is_named(detector):
    with pytest.raises(ak.InputError, match="fit"):
        detector.flag([1])
    with pytest.raises(ak.InputError, match="1 column"):
        detector.fit(B).flag([[1, 2]])
    with pytest.raises(ak.InputError, match="Contamination"):
        detector.set_params(rule=0.05).fit(B)


@pytest.mark.parametrize("kind", WIDE)
def test_columns_are_matched_by_name(kind):
    table = pd.DataFrame({"amount": B, "hour": [9, 13, 12, 18, 8, 14, 11, 17, 10]})
    fitted = make(kind).fit(table)
    scores = fitted.anomaly_score(table)
    assert fitted.anomaly_score(table[["hour", "amount"]]) == pytest.approx(scores)
    assert fitted.anomaly_score(table[["hour", "amount"]].iloc[3]) == pytest.approx(scores[3:4])
    with pytest.raises(ak.InputError, match="'hour'"):
        fitted.flag(table[["amount"]])


def test_it_is_a_scikit_learn_estimator(detector):
    rows, new = np.array(B)[:, None], [[70], [2500]]
    assert make_pipeline(StandardScaler(), clone(detector)).fit(rows).predict(new).tolist() == [
        1,
        -1,
    ]
    copy = pickle.loads(pickle.dumps(detector.fit(rows)))
    assert copy.score_samples(new).tolist() == (-detector.anomaly_score(new)).tolist()
    assert (detector.decision_function(new) < 0).tolist() == [False, True]
    grid = {"rule": [ak.Threshold(-1e6), None]}
    search = GridSearchCV(detector, grid, scoring="accuracy", cv=3).fit(rows, [1] * 9)
    assert search.best_params_ == {"rule": None}


def test_every_rule_serves_it(detector):
    data = np.random.default_rng(1).normal(size=200)
    assert detector.set_params(rule=ak.Threshold(0.6)).fit(data).threshold_ == 0.6
    scores = detector.set_params(rule=ak.MeanPlusKSigma(2)).fit(data).training_scores_
    assert detector.threshold_ == pytest.approx(scores.mean() + 2 * scores.std())
    assert detector.set_params(rule=ak.Contamination(0.05)).fit(data).n_flagged_ == 10
