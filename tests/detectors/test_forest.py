"""The Isolation Forest as a user meets it."""

import pickle
import tracemalloc

import numpy as np
import pandas as pd
import pytest
from sklearn import ensemble
from sklearn.base import clone

import anomaly_kit as ak
from anomaly_kit import InputError, IsolationForest

NINE = ak.data.payments()


def fitted(rows, seed=0, **settings):
    return IsolationForest(random_state=seed, **settings).fit(rows)


def test_the_running_example_for_every_seed():
    for seed in range(100):
        forest = fitted(NINE, seed)
        assert forest.flag([70, 91, 2500]).tolist() == [False, False, True]
        assert forest.n_flagged_ == 0
        assert fitted([*NINE, 2500], seed).training_flags_.tolist() == [False] * 9 + [True]


@pytest.mark.parametrize("columns", [1, 2, 10])
def test_clean_data_is_mostly_passed_and_a_far_point_flagged(columns):
    for seed in range(15):
        rows, fresh = np.random.default_rng(seed).normal(size=(2, 2000, columns))
        forest = fitted(rows, seed)
        assert forest.flag(fresh).mean() <= 0.05
        assert forest.flag([[8] * columns, [-8] * columns]).all()
        assert fitted(rows[:200], seed).n_flagged_ <= 10


def test_a_small_column_is_not_swamped_by_a_large_one():
    for seed in range(20):
        rows = np.random.default_rng(seed).normal([2000, 14], [500, 2], (200, 2))
        assert fitted(rows, seed).flag([2000, 3])[0]


def test_the_score_is_the_papers_inside_the_range_and_rises_smoothly_beyond():
    forest, inside = fitted(NINE), np.linspace(50, 90, 41)
    assert (forest.anomaly_score(inside) == forest.paper_score(inside)).all()
    beyond = [90, 90.001, 95, 130, 2500, 1e7]
    scores, paper = forest.anomaly_score(beyond), forest.paper_score(beyond)
    assert (paper == paper[0]).all()
    assert (np.diff(scores) > 0).all()
    assert scores[1] == pytest.approx(scores[0], abs=1e-4)
    assert scores[3] == pytest.approx(paper[0] ** 0.5)  # One range beyond halves the path.
    assert forest.shrinkage([10, 70, 130]).tolist() == [0.5, 1, 0.5]


@pytest.mark.parametrize("offset", [1.7e9, 1.7e12, 1.7e15])
def test_a_large_offset_changes_nothing(offset):
    values, new = np.array(NINE), np.arange(40, 100)
    shifted = fitted(values + offset).anomaly_score(new + offset)
    assert (shifted == fitted(values).anomaly_score(new)).all()


@pytest.mark.parametrize("values", [[20] * 5, [0.1] * 3, [0.3] * 30 + [0.1 + 0.2]])
def test_equal_values_have_no_spread(values):
    forest = fitted(values)
    assert forest.n_flagged_ == 0
    assert forest.flag([values[0], values[-1], values[0] + 0.001]).tolist() == [False, False, True]
    assert "spread is zero" in forest.explain(values[0])
    assert "spread is zero" in forest.explain(21)


def test_a_constant_column_is_never_cut_but_a_change_in_it_is_flagged():
    forest = fitted(pd.DataFrame({"fee": 2, "amount": [*NINE, 2500]}))
    assert forest.training_flags_.tolist() == [False] * 9 + [True]
    assert forest.flag([[2, 70], [3, 70]]).tolist() == [False, True]
    assert "in fee is 2, so the spread is zero" in forest.explain([3, 70])


def test_ties_and_gaps():
    assert fitted([20] * 7 + [21, 900]).training_scores_.argmax() == 8
    assert fitted([10] * 16 + [500] * 4, rule=ak.Contamination(0.1)).n_flagged_ == 4
    scores = fitted([5, 6, 5, np.nan, 7, 90]).training_scores_
    assert np.isnan(scores).tolist() == [False, False, False, True, False, False]
    assert np.nanargmax(scores) == 5


def test_scores_agree_with_scikit_learn():
    rows = np.random.default_rng(0).standard_t(3, (400, 3))
    theirs = (
        -ensemble.IsolationForest(n_estimators=300, random_state=0).fit(rows).score_samples(rows)
    )
    np.testing.assert_allclose(fitted(rows, n_trees=1000).training_scores_, theirs, atol=0.03)


def test_remembered_scores_are_those_of_a_fresh_walk():
    rows = np.random.default_rng(0).normal(size=(700, 3))
    forest = fitted(rows)
    forest.anomaly_score(rows)[:] = 0
    assert (forest.anomaly_score(rows) == forest.anomaly_score(rows[::-1])[::-1]).all()
    rows[350] = 50
    assert forest.flag(rows)[350]


def test_an_unseeded_run_can_be_repeated():
    forest = IsolationForest().fit(NINE)
    assert forest.random_state is None
    assert clone(forest).fit(NINE).seed_ != forest.seed_
    for again in fitted(NINE, forest.seed_), pickle.loads(pickle.dumps(forest)):
        assert again.anomaly_score(62) == forest.anomaly_score(62)


def test_a_path_can_be_read():
    forest = fitted([*NINE, 2500])
    assert forest.tree(0).size == 10
    assert [forest.path(70, t).result for t in range(100)] == pytest.approx(
        forest.path_lengths(70)[0]
    )
    assert "| 2500 | right | 1 |" in str(forest.path(2500))
    assert "outside the baseline's range of 50 to 90" in fitted(NINE).explain(2500)


def test_a_column_name_stays_text():
    shown = str(fitted(pd.DataFrame({"<b>$a|b$": NINE})).path(70))
    assert not any(part in shown for part in ("<b>", "$", "a|b"))


def test_a_deep_limit_costs_only_the_nodes_that_exist():
    forest = fitted(10.0 ** np.arange(-90, 90), max_depth=100)
    assert forest.trees_.depth.max() == 100
    assert len(forest.trees_.cut) < 2 * 100 * 180


@pytest.mark.parametrize("n", [15_000, 20_000], ids=["walked", "swept"])
def test_memory_does_not_grow_with_trees_times_rows(n):
    rows = np.random.default_rng(0).normal(size=(n, 2))
    tracemalloc.start()
    fitted(rows, n_trees=200, subsample=32).anomaly_score(rows + 1)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < n * 200 * 8 / 6


@pytest.mark.parametrize(
    "settings",
    [
        {"n_trees": 0},
        {"n_trees": 10**9},
        {"subsample": 1},
        {"subsample": 0.5},
        {"subsample": 10**6},
        {"n_trees": 10_000, "subsample": 1000},
        {"max_depth": 0},
        {"max_depth": 101},
        {"random_state": -1},
        {"random_state": "seven"},
    ],
)
def test_a_bad_setting_is_refused_by_name(settings):
    with pytest.raises(InputError, match=next(iter(settings))):
        IsolationForest(**settings).fit(np.arange(1000))


@pytest.mark.parametrize(
    "call",
    [
        lambda: IsolationForest().tree(),
        lambda: fitted(NINE).tree(100),
        lambda: fitted(NINE).path([1, 2]),
        lambda: fitted(NINE).path_lengths([1, None]),
    ],
)
def test_a_bad_question_is_refused(call):
    with pytest.raises(InputError):
        call()
