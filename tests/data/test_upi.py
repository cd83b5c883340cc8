from collections import Counter

import pytest

import anomaly_kit as ak
from anomaly_kit.data.upi import THEFTS, when


@pytest.mark.parametrize("seed", range(8))
def test_a_month_is_well_formed(seed):
    accounts = ak.data.upi_month(seed)
    for account in accounts:
        payments = account.history + account.month
        assert payments == sorted(payments, key=when)
        assert -59 <= account.history[0]["day"] <= account.history[-1]["day"] <= 0
        assert 1 <= account.month[0]["day"] <= account.month[-1]["day"] <= 30
        assert all(0 <= p["hour"] < 24 and p["amount"] > 0 for p in payments)
        # Only plain values can be sent to a student's function when it is marked.
        assert {tuple(map(type, p.values())) for p in payments} == {(int, float, int, int, bool)}
        assert len(set(account.stories) & set(THEFTS)) <= 1
    stories = Counter(story for account in accounts for story in set(account.stories))
    assert [stories[theft] for theft in THEFTS] == [6, 6, 6, 6]
    assert min(stories[story] for story in ("college fees", "wedding", "laptop")) >= 3


def test_a_seed_repeats_and_seeds_differ():
    assert ak.data.upi_month(3) == ak.data.upi_month(3) != ak.data.upi_month(4)


def test_a_bad_seed_is_refused():
    with pytest.raises(ak.InputError, match="seed"):
        ak.data.upi_month("June")
