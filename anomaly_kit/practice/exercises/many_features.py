"""Rubrics for the functions of Part III."""

import math

import numpy as np

from anomaly_kit.practice.exercises.rubric import RUBRICS, Rubric
from anomaly_kit.practice.kinds import forests, kernels, svms
from anomaly_kit.practice.kinds.zscores import NO_SCALING, REVERSED_SIGN
from anomaly_kit.practice.mistakes import Mistake
from anomaly_kit.stats.kernels import linear, polynomial, rbf
from anomaly_kit.stats.paths import average_path, harmonic, isolation_score
from anomaly_kit.stats.spread import mean


def _path_length(target: float, values: list[float], cuts: list[float]) -> int:
    group, length = np.array(values), 0
    for cut in cuts:
        same_side = (group < cut) == (target < cut)
        group, length = group[same_side], length + (not same_side.all())
    return length


RUBRICS["path_length"] = Rubric(
    "a count of cuts",
    _path_length,
    {
        forests.COUNTED_NODES: lambda *tree: _path_length(*tree) + 1,
        forests.STOPPED_EARLY: lambda *tree: _path_length(*tree) - 1,
        forests.EVERY_CUT: lambda target, values, cuts: len(cuts),
    },
)

RUBRICS["average_path"] = Rubric(
    "one number",
    average_path,
    {
        forests.ONE_TERM_MORE: lambda n: average_path(n) + 2 / n,
        forests.NO_CORRECTION: lambda n: 2 * harmonic(n - 1),
        forests.APPROXIMATED: lambda n: 2 * (math.log(n - 1) + np.euler_gamma) - 2 * (n - 1) / n,
        Mistake(
            "Stopped the sum early",
            "range(1, n) ends at n − 1, the last term needed.",
            12,
            "From path length to score",
        ): (lambda n: average_path(n) - 2 / (n - 1)),
    },
    routines="average_paths",
)

RUBRICS["forest_score"] = Rubric(
    "one number between 0 and 1",
    lambda paths, n: isolation_score(mean(paths), n),
    {
        forests.NO_MINUS: lambda paths, n: 1 / isolation_score(mean(paths), n),
        forests.SUMMED_PATHS: lambda paths, n: isolation_score(sum(paths), n),
        forests.UPSIDE_DOWN: lambda paths, n: 2 ** (-average_path(n) / mean(paths)),
        forests.NO_POWER: lambda paths, n: mean(paths) / average_path(n),
    },
    routines="isolation_score",
)

TWO_FEATURES = Mistake(
    "Used only two features",
    "A point can have any number of them.",
    13,
    "Two ways to compare points",
)

RUBRICS["dot"] = Rubric(
    "one number",
    linear,
    {
        kernels.ADDED: lambda x, y: sum(x) + sum(y),
        TWO_FEATURES: lambda x, y: linear(x[:2], y[:2]),
        Mistake(
            "Did not add the products",
            "The dot product is one number: their total.",
            13,
            "Two ways to compare points",
        ): (lambda x, y: np.multiply(x, y).tolist()),
    },
    routines="linear",
)

RUBRICS["polynomial"] = Rubric(
    "one number",
    polynomial,
    {
        kernels.NO_GAMMA: lambda x, y, gamma, r, d: polynomial(x, y, 1, r, d),
        kernels.NO_R: lambda x, y, gamma, r, d: polynomial(x, y, gamma, 0, d),
        kernels.R_OUTSIDE: lambda x, y, gamma, r, d: polynomial(x, y, gamma, 0, d) + r,
        kernels.NO_DEGREE: lambda x, y, gamma, r, d: polynomial(x, y, gamma, r, 1),
    },
)

RUBRICS["rbf"] = Rubric(
    "one number between 0 and 1",
    rbf,
    {
        kernels.NOT_SQUARED: lambda x, y, gamma: math.exp(-gamma * math.dist(x, y)),
        kernels.NO_GAMMA: lambda x, y, gamma: rbf(x, y),
        kernels.NO_MINUS: lambda x, y, gamma: 1 / rbf(x, y, gamma),
        TWO_FEATURES: lambda x, y, gamma: rbf(x[:2], y[:2], gamma),
    },
)

RUBRICS["scale"] = Rubric(
    "a list with one number for each feature",
    lambda row, means, sds: (np.subtract(row, means) / sds).tolist(),
    {
        REVERSED_SIGN: lambda row, means, sds: (np.subtract(means, row) / sds).tolist(),
        NO_SCALING: lambda row, means, sds: np.subtract(row, means).tolist(),
        Mistake(
            "Divided before subtracting",
            "Put brackets round the value minus the mean.",
            2,
            "Counting the steps",
        ): (lambda row, means, sds: (row - np.divide(means, sds)).tolist()),
    },
    routines="standardise",
)


def _decision(point: list, supports: list, multipliers: list, gamma: float, rho: float) -> float:
    return float(np.dot(multipliers, rbf(point, supports, gamma))) - rho


RUBRICS["decision_value"] = Rubric(
    "one number, negative outside the boundary",
    _decision,
    {
        svms.RHO_FIRST: lambda *model: -_decision(*model),
        svms.NO_RHO: lambda x, supports, weights, gamma, _: _decision(
            x, supports, weights, gamma, 0
        ),
        svms.NO_WEIGHTS: lambda x, supports, _, gamma, rho: np.sum(rbf(x, supports, gamma)) - rho,
        kernels.NO_GAMMA: lambda x, supports, weights, _, rho: _decision(
            x, supports, weights, 1, rho
        ),
    },
)


def _errors(flags: list[bool], truth: list[bool]) -> tuple[int, int]:
    pairs = list(zip(flags, truth, strict=True))
    return pairs.count((True, False)), pairs.count((False, True))


RUBRICS["count_errors"] = Rubric(
    "two counts, the false alarms and then the misses",
    _errors,
    {
        Mistake(
            "Swapped false alarms and misses",
            "A false alarm flags a normal row. A miss lets an anomaly pass.",
            1,
            "One value far from the rest",
        ): lambda flags, truth: _errors(truth, flags),
    },
)
