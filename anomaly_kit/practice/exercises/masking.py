"""Rubrics for the MAD, the modified z-score and setting suspects aside."""

from anomaly_kit.practice.exercises.rubric import RUBRICS, Rubric
from anomaly_kit.practice.kinds import robust_scores, zscores
from anomaly_kit.practice.mistakes import Mistake
from anomaly_kit.stats.order import median
from anomaly_kit.stats.robust import MAD_IN_SDS, mad, modified_zscore
from anomaly_kit.stats.spread import mean, zscore

PEELING = "One suspect at a time"
NO_SIGN = Mistake(
    "Lost the modified z-score's sign",
    "Below the median it is negative.",
    4,
    "The modified z-score",
)
ONE_ROUND = Mistake(
    "Stopped after one suspect", "Use while, so that the next largest is judged too.", 4, PEELING
)
OLD_RULER = Mistake(
    "Kept the first mean and sd", "Work both out again from the values that are left.", 4, PEELING
)
ALWAYS_THREE = Mistake(
    "Peeled at a fixed threshold", "Use the threshold passed in; it is not always 3.", 4, PEELING
)
ON_THE_THRESHOLD = Mistake(
    "Set aside a value exactly on the threshold", "Its z must be over the threshold.", 4, PEELING
)

RUBRICS["mad"] = Rubric(
    "one number",
    mad,
    {
        robust_scores.MEAN_FOR_MEDIAN: lambda xs: median([abs(x - mean(xs)) for x in xs]),
        robust_scores.MEAN_DISTANCE: lambda xs: mean([abs(x - median(xs)) for x in xs]),
        robust_scores.SIGNED_DISTANCES: lambda xs: median([x - median(xs) for x in xs]),
        robust_scores.FIRST_MEDIAN: median,
    },
    routines="robust_sd",
)

RUBRICS["modified_z"] = Rubric(
    "one number, with its sign",
    lambda value, baseline: modified_zscore(baseline, value),
    {
        robust_scores.NO_CONSTANT: lambda x, baseline: (x - median(baseline)) / mad(baseline),
        robust_scores.MEAN_FOR_MEDIAN: lambda x, xs: MAD_IN_SDS * (x - mean(xs)) / mad(xs),
        zscores.IN_ITS_BASELINE: lambda x, baseline: modified_zscore([*baseline, x], x),
        zscores.REVERSED_SIGN: lambda x, baseline: -modified_zscore(baseline, x),
        NO_SIGN: lambda x, baseline: abs(modified_zscore(baseline, x)),
    },
    routines="modified_zscore anomaly_score",
)


def _peel(values: list[float], threshold: float) -> list[float]:
    left, aside = sorted(values), []
    while zscore(left, left[-1]) > threshold:
        aside.append(left.pop())
    return aside


RUBRICS["peel"] = Rubric(
    "a list of the values set aside, largest first",
    _peel,
    {
        ONE_ROUND: lambda values, threshold: _peel(values, threshold)[:1],
        OLD_RULER: lambda xs, line: [x for x in sorted(xs, reverse=True) if zscore(xs, x) > line],
        ALWAYS_THREE: lambda values, _: _peel(values, 3),
        ON_THE_THRESHOLD: lambda values, threshold: _peel(values, threshold - 1e-9),
    },
    routines="generalized_esd grubbs",
)
