"""A baseline for each group."""

import numpy as np
import pandas as pd
import pytest
from sklearn.base import clone

import anomaly_kit as ak

VALUES, CITIES = [38, 10, 40, 12, 45, 17, 30], ["Delhi", "Shimla"] * 3 + ["Goa"]


@pytest.mark.parametrize(
    "detector", [None, ak.ZScore(2), ak.TukeyFences(rule=ak.Contamination(0.1))], ids=repr
)
def test_it_matches_one_detector_for_each_group(detector):
    rng = np.random.default_rng(0)
    groups = rng.integers(4, size=300)
    values, new = rng.standard_t(2, size=(2, 300)) * (groups + 1) + 50 * groups
    fitted = ak.ByGroup(detector).fit(values, groups)
    for group in range(4):
        rows = groups == group
        twin = clone(detector or ak.ModifiedZScore()).fit(values[rows])
        centre = (np.mean if isinstance(detector, ak.ZScore) else np.median)(values[rows])
        assert fitted.training_scores_[rows] == pytest.approx(twin.training_scores_)
        assert (fitted.training_flags_[rows] == twin.training_flags_).all()
        assert fitted.training_residuals_[rows] == pytest.approx(values[rows] - centre)
        scores = fitted.anomaly_score(new, groups)
        assert scores[rows] == pytest.approx(twin.anomaly_score(new[rows]))
        assert (fitted.flag(new, groups)[rows] == twin.flag(new[rows])).all()
        assert fitted.residuals(new, groups)[rows] == pytest.approx(new[rows] - centre)
    assert fitted.n_flagged_ == fitted.training_flags_.sum() > 0


@pytest.mark.parametrize(
    ("value", "group", "reason"),
    [
        (999, "Leh", 'no values in the group "Leh"'),
        (999, "Goa", "has only 1."),
        *((999, gap, "group is missing") for gap in (None, np.nan, pd.NA, pd.NaT)),
        (None, "Delhi", "value is missing"),
    ],
)
def test_what_cannot_be_judged_is_not_guessed(value, group, reason):
    fitted = ak.ByGroup(min_size=3).fit(VALUES + [1, 2, 3], CITIES + [None] * 3)
    assert np.isnan(fitted.training_scores_).tolist() == [False] * 6 + [True] * 4
    assert np.isnan(fitted.anomaly_score([value, 1], [group, "Delhi"])).tolist() == [True, False]
    assert np.isnan(fitted.residuals(value, group)) and not fitted.flag(value, group)
    explanation = fitted.explain(value, group)
    assert explanation.startswith("Not scored") and reason in explanation


def test_a_context_may_have_several_parts():
    table = pd.DataFrame({"city": CITIES, "month": 6})
    for groups in (table, table.to_numpy().tolist(), zip(CITIES, [6.0] * 7, strict=True)):
        fitted = ak.ByGroup(min_size=3).fit(VALUES, groups)
        assert fitted.flag([40, 12], ("Shimla", 6)).tolist() == [True, False]
        assert fitted.explain(40, ("Delhi", 6)).endswith('3 values of the group "Delhi, 6".')
        assert "group is missing" in fitted.explain(40, ("Delhi", None))
    one_part = ak.ByGroup(min_size=3).fit(VALUES, table[["city"]])
    assert one_part.flag([40, 40], ("Delhi", "Shimla")).tolist() == [False, True]


def test_the_smallest_default_group_raises_under_one_false_alarm_in_twenty():
    rng, groups = np.random.default_rng(0), np.repeat(np.arange(400), ak.ByGroup().min_size)
    old, new = rng.normal(size=(2, len(groups)))
    assert ak.ByGroup().fit(old, groups).flag(new, groups).mean() < 0.05


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: ak.ByGroup().flag(1, "a"), "fit"),
        (lambda: ak.ByGroup().fit(VALUES, CITIES), "largest group has 3"),
        (lambda: ak.ByGroup().fit([], []), "largest group has 0"),
        (lambda: ak.ByGroup().fit(VALUES, CITIES[1:]), "pair them up"),
        (lambda: ak.ByGroup().fit(VALUES, "city"), "one label for each"),
        (lambda: ak.ByGroup().fit([[1, 2]], ["a"]), "one column"),
        (lambda: ak.ByGroup().fit([1], [{}]), "cannot name"),
        (lambda: ak.ByGroup(ak.ZScore).fit(VALUES, CITIES), "such as"),
        (lambda: ak.ByGroup(min_size=3).fit(VALUES, CITIES).explain([1, 2], "Goa"), "one value"),
    ],
)
def test_bad_input_is_named(call, cause):
    with pytest.raises(ak.InputError, match=cause):
        call()
