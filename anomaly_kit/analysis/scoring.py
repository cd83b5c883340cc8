"""Fit a method and score the rows. With no baseline, no row is allowed to hide in the fit."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from anomaly_kit.analysis.methods import Method
from anomaly_kit.detectors.groups import ByGroup
from anomaly_kit.stats.inputs import Floats


@dataclass(frozen=True)
class Data:
    """The chosen columns, and each row's context and time where those are used."""

    rows: Floats
    groups: Any = None
    times: Any = None


@dataclass(frozen=True)
class Scores:
    """`by_column` is None for a method that judges whole rows. `fitted` is the baseline's."""

    scores: Floats
    fitted: Floats
    default_threshold: float
    by_column: Floats | None = None


def score(method: Method, settings: dict[str, Any], data: Data, baseline: Data | None) -> Scores:
    """A method for one column is applied to each, and a row gets the highest of its scores."""
    if method.takes == "rows":
        detector = method.build(settings).fit((baseline or data).rows)
        scores = detector.anomaly_score(data.rows) if baseline else detector.training_scores_
        return Scores(scores, detector.training_scores_, detector.threshold_)
    one = _series if method.takes == "series" else _column
    results = [one(method.build(settings), i, data, baseline) for i in range(data.rows.shape[1])]
    by_column, fitted = (np.column_stack([result[i] for result in results]) for i in (0, 1))
    return Scores(by_column.max(axis=1), fitted.max(axis=1), results[0][2], by_column)


def _column(
    detector: Any, i: int, data: Data, baseline: Data | None
) -> tuple[Floats, Floats, float]:
    def parts(source: Data) -> list[Any]:
        return [source.rows[:, i], *([] if source.groups is None else [source.groups])]

    model = detector if data.groups is None else ByGroup(detector)
    model.fit(*parts(baseline or data))
    scores = model.anomaly_score(*parts(data)) if baseline else model.training_scores_
    fitted = model if data.groups is None else next(iter(model.detectors_.values()))
    return scores, model.training_scores_, fitted.threshold_


def _series(
    monitor: Any, i: int, data: Data, baseline: Data | None
) -> tuple[Floats, Floats, float]:
    if baseline:
        monitor.fit(baseline.rows[:, i])
    scores = monitor.run(data.rows[:, i], data.times).scores
    return scores, scores, monitor.threshold
