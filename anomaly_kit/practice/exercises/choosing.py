"""Rubrics for testing a detector honestly and fairly."""

import numpy as np

from anomaly_kit.practice.exercises.rubric import RUBRICS, Rubric
from anomaly_kit.practice.kinds import fairness
from anomaly_kit.practice.mistakes import Mistake
from anomaly_kit.stats.metrics import Confusion, confusion

LEAKS = 16, "Four ways to fool yourself"


def _zscores(values: list[float], ruler: list[float], ddof: int = 0) -> list[float]:
    return list(((np.array(values) - np.mean(ruler)) / np.std(ruler, ddof=ddof)).tolist())


RUBRICS["scale_test_set"] = Rubric(
    "a list with one z-score for each test value",
    lambda baseline, test: _zscores(test, baseline),
    {
        Mistake(
            "Let the test values into the mean and sd", "Learn both from the baseline.", *LEAKS
        ): lambda baseline, test: _zscores(test, baseline + test),
        Mistake(
            "Scaled the test values by themselves", "Use the baseline's mean and sd.", *LEAKS
        ): lambda baseline, test: _zscores(test, test),
        Mistake("Found the sd with n − 1", "This question divides by n.", 2, "The spread"): (
            lambda baseline, test: _zscores(test, baseline, ddof=1)
        ),
    },
)


def _counts(flags: list[bool], truth: list[bool], groups: list[str], group: str) -> Confusion:
    mine = np.array(groups) == group
    return confusion(np.array(truth)[mine], np.array(flags)[mine])


def _rate(counts: Confusion) -> float:
    return counts.fp / (counts.fp + counts.tn)


RUBRICS["group_alarm_rate"] = Rubric(
    "one number from 0 to 1",
    lambda *table: _rate(_counts(*table)),
    {
        fairness.OVER_EVERYONE: lambda flags, truth, *who: (
            _counts(flags, truth, *who).fp / truth.count(False)
        ),
        Mistake("Gave the overall rate", "Keep only the rows of this group.", *fairness.TAUGHT): (
            lambda flags, truth, *_: _rate(confusion(truth, flags))
        ),
        Mistake(
            "Divided by all of the group's rows",
            "Only an honest row can raise a false alarm, so leave the anomalies out.",
            *fairness.TAUGHT,
        ): lambda flags, truth, groups, group: (
            _counts(flags, truth, groups, group).fp / groups.count(group)
        ),
    },
)
