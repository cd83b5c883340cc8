"""The scheduler copes with any history. fsrs 6.0.0 crashed on a topic learnt, lost and retried."""

from itertools import product

from anomaly_kit.practice.progress import Try
from anomaly_kit.practice.revision import _standing

DAY = 86_400


def test_any_week_of_right_and_wrong_answers_is_scheduled():
    for week in product([True, False], repeat=7):
        tries = [Try(day * DAY, "kind", "topic", right, 0) for day, right in enumerate(week, 1)]
        soon, later = (_standing("topic", tries, day * DAY) for day in (8, 400))
        assert soon.mastery == sum(week) / 7
        assert later.due and 0 < later.recall < soon.recall <= 1
