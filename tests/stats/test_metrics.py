"""Judging a detector, against scikit-learn and against counting one row at a time."""

import math

import numpy as np
import pandas as pd
import pytest
from sklearn import metrics as sk

import anomaly_kit as ak
from anomaly_kit.stats import metrics

NAN = math.nan


def trial(seed):
    """Labels of both kinds, and scores with many ties."""
    chance = np.random.RandomState(seed)
    truth = np.append(chance.rand(chance.randint(3, 60)) < 0.3, [True, False])
    return truth, (chance.normal(size=len(truth)) + truth).round(1)


@pytest.mark.parametrize("seed", range(10))
def test_the_matrix_agrees_with_scikit_learn_however_the_labels_are_written(seed):
    truth, scores = trial(seed)
    flags = scores > np.median(scores)
    m = metrics.confusion(truth, flags)
    assert [m.tn, m.fp, m.fn, m.tp] == sk.confusion_matrix(truth, flags).ravel().tolist()
    for name in ("precision", "recall", "f1", "accuracy"):
        assert getattr(m, name) == pytest.approx(getattr(sk, f"{name}_score")(truth, flags))
    styles = [list, iter, pd.Series, lambda x: x.astype(int), lambda x: np.where(x, -1, 1)]
    assert all(metrics.confusion(a(truth), b(flags)) == m for a in styles for b in styles)


def test_a_list_of_only_ones_is_never_guessed():
    assert metrics.confusion([1, 1, -1], [1, 1, 1]).recall == 0
    assert metrics.confusion([1, 1, 1], [1, 1, -1]) == metrics.Confusion(0, 1, 0, 2)
    with pytest.raises(ValueError, match="only 1s"):
        metrics.confusion([0, 0, 1], [1, 1, 1])
    assert metrics.confusion([1, -1], [True, True]) == metrics.Confusion(1, 1, 0, 0)


def test_an_undefined_measure_is_not_a_number():
    silent = metrics.confusion([True, False], [False, False])
    assert math.isnan(silent.precision)
    assert (silent.recall, silent.f1) == (0, 0)
    assert "Precision undefined" in repr(silent)
    assert "recall undefined" in metrics.confusion([False], [True])._repr_html_()


def test_the_table_is_labelled_and_rounds_as_at_school():
    page = metrics.Confusion(tp=1, fp=15, fn=2, tn=7)._repr_html_()
    assert "actual: anomaly</th><td>TP = 1 (caught)</td><td>FN = 2 (missed)" in page
    assert page.index("predicted: anomaly") < page.index("predicted: normal")
    assert "Precision 6.3%" in page


@pytest.mark.parametrize("seed", range(10))
def test_the_curves_agree_with_scikit_learn(seed):
    truth, scores = trial(seed)
    theirs = sk.roc_curve(truth, scores, drop_intermediate=False)
    np.testing.assert_allclose(metrics.roc_curve(truth, scores)[:2], theirs[:2])
    assert metrics.auc(np.where(truth, -1, 1), scores) == pytest.approx(
        sk.roc_auc_score(truth, scores)
    )
    theirs = np.array(sk.precision_recall_curve(truth, scores)[:2])[:, -2::-1]
    np.testing.assert_allclose(metrics.precision_recall_curve(truth, scores)[:2], theirs)


@pytest.mark.parametrize("seed", range(10))
def test_every_cost_is_that_of_flagging_over_its_threshold_with_gaps_and_infinities(seed):
    truth, scores = trial(seed)
    scores[:3] = NAN, math.inf, NAN
    curve = metrics.cost_curve(truth, scores, false_alarm=7, miss=30)
    slow = [metrics.confusion(truth, scores > t).cost(7, 30) for t in curve.thresholds]
    assert curve.costs.tolist() == slow
    assert len(slow) == len(set(scores[~np.isnan(scores)])) + 1
    assert metrics.confusion(truth, scores > curve.cheapest).cost(7, 30) == min(slow)


def test_an_unscored_anomaly_counts_against_the_detector():
    truth, scores = [True, True, False, False], [9, None, 1, NAN]
    assert metrics.auc(truth, scores) == (1 + 1 + 0 + 0.5) / 4
    assert metrics.precision_recall_curve(truth, scores).recall.max() == 0.5


def test_scores_that_differ_only_by_rounding_tie():
    assert metrics.auc([True, False], [0.1 + 0.2, 0.3]) == 0.5


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: metrics.confusion([], []), "no rows"),
        (lambda: metrics.confusion([True], [True, False]), "1 rows but flags has 2"),
        (lambda: metrics.confusion([True, False], [1, 1]), "flags holds only 1s"),
        (lambda: metrics.confusion([1, 1], [1, 1]), "truth holds only 1s"),
        (lambda: metrics.confusion([-1, 0], [0, 1]), "both −1 and 0"),
        (lambda: metrics.confusion([0, 1], [0.2, 3.5]), "0.2, which is not a label"),
        (lambda: metrics.confusion([None, True], [0, 1]), "has a gap"),
        (lambda: metrics.confusion([[0, 1]], [0, 1]), "is a table"),
        (lambda: metrics.Confusion(1, -2, 3, 4), "fp is -2"),
        (lambda: metrics.Confusion(1, 2, 3, 4).cost(-5, 1), "false_alarm is -5"),
        (lambda: metrics.auc([False, False], [1, 2]), "no anomalies"),
        (lambda: metrics.auc([True, True], [1, 2]), "no normal rows"),
        (lambda: metrics.auc([True, False], [NAN, NAN]), "Every score is missing"),
        (lambda: metrics.auc([True, False], ["a", "b"]), "is text"),
    ],
)
def test_bad_input_is_explained(call, words):
    with pytest.raises(ak.InputError, match=words):
        call()
