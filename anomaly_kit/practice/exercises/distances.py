"""Rubrics for the functions of chapters 10 and 11."""

import math
from collections.abc import Callable
from operator import le, lt

import numpy as np

from anomaly_kit.practice.exercises.rubric import RUBRICS, Rubric
from anomaly_kit.practice.kinds import covariances, neighbours, two_features
from anomaly_kit.practice.mistakes import Mistake

Row = list[float]


def _gaps(a: Row, b: Row, sds: Row) -> Row:
    return [abs(x - y) / sd for x, y, sd in zip(a, b, sds, strict=True)]


RUBRICS["scaled_distance"] = Rubric(
    "one number",
    lambda *given: math.hypot(*_gaps(*given)),
    {
        two_features.RAW_GAPS: lambda a, b, sds: math.dist(a, b),
        neighbours.MANHATTAN: lambda *given: sum(_gaps(*given)),
        neighbours.STILL_SQUARED: lambda *given: math.hypot(*_gaps(*given)) ** 2,
    },
)


def _correlation(xs: Row, ys: Row) -> float:
    return float(np.corrcoef(xs, ys)[0, 1])


def _sds(xs: Row, ys: Row) -> float:
    return float(np.std(xs) * np.std(ys))


RUBRICS["correlation_of"] = Rubric(
    "one number from −1 to 1",
    _correlation,
    {
        two_features.STOPPED_AT_COVARIANCE: lambda xs, ys: _correlation(xs, ys) * _sds(xs, ys),
        two_features.SUM_OF_PRODUCTS: lambda xs, ys: _correlation(xs, ys) * len(xs),
        two_features.OVER_VARIANCES: lambda xs, ys: _correlation(xs, ys) / _sds(xs, ys),
    },
)


def _largest(rows: list[Row], r: float) -> float:
    return max(math.hypot(x, (y - r * x) / math.sqrt(1 - r * r)) for x, y in rows)


ADDED_THE_EXPECTED = Mistake(
    "Added the expected z",
    "A residual is what you saw minus what you expected.",
    10,
    "Distance that knows the pattern",
)

RUBRICS["largest_mahalanobis"] = Rubric(
    "one number",
    _largest,
    {
        covariances.NO_COVARIANCE: lambda rows, r: _largest(rows, 0),
        ADDED_THE_EXPECTED: lambda rows, r: _largest(rows, -r),
        neighbours.STILL_SQUARED: lambda rows, r: _largest(rows, r) ** 2,
    },
)


def _distances(rows: list[Row], i: int) -> Row:
    return [math.dist(rows[i], row) for row in rows[:i] + rows[i + 1 :]]


RUBRICS["kth_distance"] = Rubric(
    "one distance",
    lambda rows, i, k: sorted(_distances(rows, i))[k - 1],
    {
        neighbours.OWN_NEIGHBOUR: lambda rows, i, k: sorted([0, *_distances(rows, i)])[k - 1],
        neighbours.MEAN_OF_NEAREST: lambda rows, i, k: sum(sorted(_distances(rows, i))[:k]) / k,
        neighbours.NOT_RANKED: lambda rows, i, k: _distances(rows, i)[k - 1],
        neighbours.STILL_SQUARED: lambda rows, i, k: sorted(_distances(rows, i))[k - 1] ** 2,
    },
)


def _cores(
    values: Row, radius: float, least: int, within: Callable[[float, float], bool] = le
) -> Row:
    return [x for x in values if sum(within(abs(x - y), radius) for y in values) >= least]


RUBRICS["core_values"] = Rubric(
    "a list of values, in the order given",
    _cores,
    {
        neighbours.OTHER_COUNT: lambda values, radius, least: _cores(values, radius, least + 1),
        neighbours.RIM_LEFT_OUT: lambda values, radius, least: _cores(values, radius, least, lt),
    },
)


def _noise(values: Row, radius: float, cores: Row) -> Row:
    return [x for x in values if all(abs(x - core) > radius for core in cores)]


SIGNED_GAP = Mistake(
    "Let a distance be negative",
    "A value can be far below a core point as well as far above it. Use abs.",
    11,
    "Core, border and noise",
)

RUBRICS["noise_values"] = Rubric(
    "a list of values, in the order given",
    _noise,
    {
        neighbours.BORDER_AS_NOISE: lambda values, _, cores: [x for x in values if x not in cores],
        neighbours.RIM_LEFT_OUT: lambda values, radius, cores: _noise(values, radius - 1e-9, cores),
        SIGNED_GAP: lambda xs, radius, cores: [x for x in xs if all(x - c > radius for c in cores)],
    },
)
