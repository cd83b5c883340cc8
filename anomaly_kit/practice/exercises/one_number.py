"""Rubrics for the functions of Part I."""

from functools import partial

from anomaly_kit.practice.exercises.rubric import RUBRICS, Rubric
from anomaly_kit.practice.kinds import quartiles, spread, zscores
from anomaly_kit.practice.kinds.anomaly_types import NO_CONTEXT
from anomaly_kit.practice.kinds.everyday import (
    FIXED_WINDOWS,
    ON_THE_LIMIT,
    ONE_SIDE,
    WINDOW_TOO_LONG,
    busiest,
)
from anomaly_kit.practice.mistakes import Mistake
from anomaly_kit.stats.order import fences, iqr, median
from anomaly_kit.stats.spread import mean, sd, variance, zscore

ZERO_SPREAD = Mistake(
    "Divided by a spread of zero",
    "When every baseline value is the same, do not divide at all.",
    2,
    "A baseline with no spread",
)
FIXED_THRESHOLD = Mistake(
    "Ignored the threshold", "Use the one passed in; it is not always 3.", 2, "How far is too far"
)
UNSIGNED = Mistake("Lost the sign", "Below the mean, z is negative.", 2, "Counting the steps")
ONE_MIDDLE = Mistake(
    "Took one of the two middle values",
    "With an even count, go halfway between the two.",
    3,
    "The middle value",
)

RUBRICS["outside_limits"] = Rubric(
    "a list of the values beyond the limits, in their first order",
    lambda values, target, allowed: [x for x in values if abs(x - target) > allowed],
    {
        ONE_SIDE: lambda values, target, allowed: [x for x in values if x - target > allowed],
        ON_THE_LIMIT: lambda values, at, allowed: [x for x in values if abs(x - at) >= allowed],
    },
)

RUBRICS["odd_for_month"] = Rubric(
    "True or False",
    lambda value, month, usual: abs(value - usual[month - 1]) > 5,
    {
        Mistake(
            "Month off by one",
            "January is month 1, but a list's first place is 0.",
            1,
            "An ordinary value at the wrong time",
        ): (lambda value, month, usual: abs(value - usual[month]) > 5),
        ONE_SIDE: lambda value, month, usual: value - usual[month - 1] > 5,
        ON_THE_LIMIT: lambda value, month, usual: abs(value - usual[month - 1]) >= 5,
        NO_CONTEXT: lambda value, month, usual: abs(value - mean(usual)) > 5,
    },
)

RUBRICS["busiest"] = Rubric(
    "a count of payments",
    busiest,
    {
        WINDOW_TOO_LONG: lambda times, seconds: busiest(times, seconds + 1),
        FIXED_WINDOWS: lambda times, step: busiest(times, step, range(0, times[-1] + 1, step)),
    },
)

RUBRICS["standard_deviation"] = Rubric(
    "one number",
    sd,
    {
        spread.N_MINUS_1: partial(sd, ddof=1),
        spread.NO_ROOT: variance,
        spread.NO_DIVISION: lambda values: sd(values) * len(values) ** 0.5,
        spread.NO_SQUARES: spread.mean_distance,
    },
    routines="sd variance",
)

RUBRICS["z_score"] = Rubric(
    "one number, with its sign",
    lambda value, baseline: zscore(baseline, value),
    {
        zscores.REVERSED_SIGN: lambda value, baseline: -zscore(baseline, value),
        UNSIGNED: lambda value, baseline: abs(zscore(baseline, value)),
        zscores.BY_THE_VARIANCE: lambda x, baseline: (x - mean(baseline)) / variance(baseline),
        zscores.IN_ITS_BASELINE: lambda value, baseline: zscore([*baseline, value], value),
        spread.N_MINUS_1: lambda value, baseline: zscore(baseline, value, ddof=1),
    },
    routines="zscore standardise anomaly_score",
)


def _is_anomaly(value: float, baseline: list[float], threshold: float, ddof: int = 0) -> bool:
    return abs(float(zscore(baseline, value, ddof))) > threshold


RUBRICS["is_anomaly"] = Rubric(
    "True or False",
    _is_anomaly,
    {
        ONE_SIDE: lambda value, baseline, line: zscore(baseline, value) > line,
        ON_THE_LIMIT: lambda value, baseline, line: abs(zscore(baseline, value)) >= line,
        ZERO_SPREAD: lambda x, baseline, line: abs(x - mean(baseline)) / sd(baseline) > line,
        FIXED_THRESHOLD: lambda value, baseline, _: _is_anomaly(value, baseline, 3),
        zscores.IN_ITS_BASELINE: lambda x, baseline, line: _is_anomaly(x, [*baseline, x], line),
        spread.N_MINUS_1: partial(_is_anomaly, ddof=1),
    },
    routines="flag predict decision_function",
)

RUBRICS["median"] = Rubric(
    "one number",
    median,
    {
        quartiles.NOT_SORTED: quartiles.unsorted_middle,
        ONE_MIDDLE: lambda values: sorted(values)[len(values) // 2],
        Mistake(
            "Gave the mean", "The median is the middle of the sorted values.", 3, "The middle value"
        ): mean,
    },
    routines="quartiles",
)

RUBRICS["fences"] = Rubric(
    "two numbers, the lower fence and then the upper",
    fences,
    {
        quartiles.OTHER_CONVENTION: partial(fences, method="numpy"),
        Mistake(
            "Kept the middle value in the halves",
            "Leave it out of both.",
            3,
            "Four ways to find a quartile",
        ): (partial(fences, method="hinges")),
        quartiles.ONE_IQR: partial(fences, k=1),
        quartiles.FROM_THE_MEDIAN: lambda x: [median(x) + k * iqr(x) for k in (-1.5, 1.5)],
    },
)


def _outliers(values: list[float], method: str = "halves", slack: float = 0) -> list[float]:
    low, high = fences(values, method=method)
    return [x for x in values if not low - slack <= x <= high + slack]


RUBRICS["outliers"] = Rubric(
    "a list of the values beyond the fences, in their first order",
    _outliers,
    {
        ONE_SIDE: lambda values: [x for x in values if x > fences(values)[1]],
        ON_THE_LIMIT: partial(_outliers, slack=-1e-9),
        quartiles.OTHER_CONVENTION: partial(_outliers, method="numpy"),
        Mistake(
            "Changed the order",
            "Sort a copy for the fences, and keep the list as it came.",
            3,
            "The same in Python",
        ): (lambda values: sorted(_outliers(values))),
    },
    routines="flag predict fit_predict",
)
