"""Rubrics for squeezing a row and rebuilding it."""

import math

import numpy as np

from anomaly_kit.practice.exercises.rubric import RUBRICS, Rubric
from anomaly_kit.practice.kinds import copies, covariances
from anomaly_kit.practice.mistakes import Mistake

Row = list[float]


def _error(row: Row, copy: Row) -> float:
    return math.dist(row, copy) ** 2


RUBRICS["reconstruction_error"] = Rubric(
    "one number",
    _error,
    {
        covariances.ROOT_OF_ERROR: math.dist,
        covariances.PER_FEATURE: lambda row, copy: _error(row, copy) / len(row),
        copies.UNSQUARED_GAPS: lambda row, copy: np.abs(np.subtract(row, copy)).sum(),
        copies.SQUARED_TOTAL: lambda row, copy: (sum(row) - sum(copy)) ** 2,
    },
)


def _along(gaps: Row, direction: Row) -> np.ndarray:
    return np.multiply(direction, np.dot(gaps, direction) / np.dot(direction, direction))


def _rebuild(row: Row, mean: Row, direction: Row) -> Row:
    return list((mean + _along(np.subtract(row, mean).tolist(), direction)).tolist())


RUBRICS["rebuild_on_line"] = Rubric(
    "a list with one number for each feature",
    _rebuild,
    {
        covariances.NOT_CENTRED: lambda row, mean, d: (mean + _along(row, d)).tolist(),
        covariances.NOT_UNIT: lambda row, mean, d: (
            mean + np.multiply(d, np.dot(np.subtract(row, mean), d))
        ).tolist(),
        Mistake(
            "Did not add the mean back",
            "The walk along the line starts at the mean.",
            15,
            "Rebuilding by hand",
        ): lambda row, mean, d: np.subtract(_rebuild(row, mean, d), mean).tolist(),
    },
)

NEURON = 15, "A network that can bend"

RUBRICS["neuron"] = Rubric(
    "one number between −1 and 1",
    lambda inputs, weights, bias: math.tanh(np.dot(inputs, weights) + bias),
    {
        Mistake("Left out the bend", "Pass the total through tanh.", *NEURON): (
            lambda inputs, weights, bias: np.dot(inputs, weights) + bias
        ),
        Mistake("Left out the bias", "Add it once, to the dot product.", *NEURON): (
            lambda inputs, weights, _: math.tanh(np.dot(inputs, weights))
        ),
        Mistake("Added the bias after the bend", "The bias goes inside tanh.", *NEURON): (
            lambda inputs, weights, bias: math.tanh(np.dot(inputs, weights)) + bias
        ),
    },
)
