"""Run ``auto`` on a table, and wrap what it finds as a result."""

from typing import Any

import numpy as np
import pandas as pd

from anomaly_kit.analysis.auto.account import account
from anomaly_kit.analysis.auto.explaining import Explainer
from anomaly_kit.analysis.auto.judging import judge
from anomaly_kit.analysis.reasons import why_not_scored
from anomaly_kit.analysis.result import Result, Run
from anomaly_kit.analysis.scoring import Data

NORMAL = "Nothing in it stands out."


def score_auto(
    table: pd.DataFrame,
    run: Run,
    data: Data,
    baseline: Data | None,
    signed: list[int],
    notes: list[str],
) -> Result:
    """`signed` has the places of the columns that hold money in and money out."""
    count, both = len(table), _stacked(data, baseline) if baseline else data
    learn = np.arange(len(both.rows)) >= (count if baseline else 0)
    judgement = judge(both, learn, signed)
    scores = judgement.scores[:count]
    threshold, flags = run.draw_line(scores, judgement.scores[learn], 1)

    explainer = Explainer(judgement, both, run.columns, np.pad(flags, (0, len(learn) - count)))
    reasons = [NORMAL] * count
    for row in np.flatnonzero(np.isnan(scores)).tolist():
        reasons[row] = why_not_scored(run.columns, data, row)
    for row, reason in explainer.reasons.items():
        if row < count:  # The rest are the baseline's.
            reasons[row] = reason
    notes = [*notes, *account(judgement, run.columns, run.context, run.time)]
    if len(run.columns) > 1 and np.isnan(data.rows).any():
        notes.append("A row with a gap is judged on the values that it has.")
    events, measures = explainer.events(), judgement.measures
    return Result(table, run, data, scores, flags, reasons, threshold, notes, events, measures)


def _stacked(data: Data, baseline: Data) -> Data:
    """The table's rows, then the baseline's. One that lacks the table's kind of time has none."""
    groups: Any = None if data.groups is None else np.concatenate([data.groups, baseline.groups])
    times = data.times
    if times is not None:
        fits = baseline.times is not None and baseline.times.dtype.kind == times.dtype.kind
        missing = np.full(len(baseline.rows), None).astype(times.dtype)
        times = np.concatenate([times, baseline.times if fits else missing])
    return Data(np.vstack([data.rows, baseline.rows]), groups, times)
