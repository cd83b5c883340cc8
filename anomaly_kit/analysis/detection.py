"""Score every row of a table."""

import time as clock
from typing import Any

import numpy as np
import pandas as pd
from pandas.api.types import is_datetime64_any_dtype, is_numeric_dtype

from anomaly_kit.analysis.columns import choose_columns, column_named, numbers_in
from anomaly_kit.analysis.methods import METHODS, check_settings, method_named
from anomaly_kit.analysis.reasons import reasons
from anomaly_kit.analysis.result import Result, Run
from anomaly_kit.analysis.scoring import Data, score
from anomaly_kit.detectors.rules import Rule
from anomaly_kit.errors import InputError
from anomaly_kit.stats.noise import exceeds
from anomaly_kit.steps.numbers import given

MOST_COLUMNS, MOST_GROUPS, FEWEST_IN_GROUP = 500, 2000, 10


def detect(
    table: pd.DataFrame,
    method: str | None = None,
    columns: Any = None,
    *,
    baseline: pd.DataFrame | None = None,
    context: Any = None,
    time: Any = None,
    rule: Rule | None = None,
    **settings: Any,
) -> Result:
    """Give each row a prediction, a score and a reason. Whatever you leave out is chosen for you.

    `baseline` holds normal rows to learn from. `context` names a column whose values each get their
    own baseline, and `time` one that puts a series in order. `settings` go to the detector.

    >>> result = detect(pd.DataFrame({"Amount": [60, 80, 70, 90, 50, 2500]}))
    >>> result.table["reason"][5]
    'Amount is 2500, above the usual 75. Its score is over the threshold of 3.5.'
    """
    if not all(
        isinstance(x, pd.DataFrame) for x in (table, table if baseline is None else baseline)
    ):
        raise InputError("detect takes tables; read yours with ak.read_table(...) first.")
    if table.empty or not table.columns.is_unique:
        raise InputError("The table has no rows, or two columns of one name; check its headings.")
    if rule is not None and not isinstance(rule, Rule):
        raise InputError(f"rule is {rule!r:.40}; use one such as ak.Threshold(3).")
    table = table.infer_objects()
    name = method_named(method)
    chosen, notes = METHODS[name], []
    check_settings(name, settings)
    if context is not None and chosen.takes != "columns":
        raise InputError(f"{name} takes no context; use mad, zscore or iqr, or leave it out.")
    if time is not None and chosen.takes != "series":
        raise InputError(f"{name} takes no time; use running-z, ewma or cusum, or leave it out.")
    if method is None:
        notes.append("The method was chosen for you, because wild values cannot fool it.")

    context, time = (None if x is None else column_named(table, x) for x in (context, time))
    if chosen.takes == "series":
        if time is None:
            time = next((c for c in table.columns if is_datetime64_any_dtype(table[c])), None)
        notes.append(f"The rows are taken in the order of {'the table' if time is None else time}.")
        if baseline is None:
            settings.setdefault("warm_up", int(np.clip(len(table) // 4, 5, 50)))
    if columns is None or len(columns := [columns] if np.isscalar(columns) else list(columns)) == 0:
        columns, left_out = choose_columns(table, but_not=[context, time])
        notes += ["The columns were chosen for you.", *left_out]
    columns = list(dict.fromkeys(column_named(table, column) for column in columns))
    if len(columns) > MOST_COLUMNS:
        raise InputError(f"The limit is {MOST_COLUMNS} columns at a time; choose fewer.")
    if "random_state" in chosen.defaults:
        settings.setdefault("random_state", 0)
        if settings["random_state"] in (None, "clock"):
            settings["random_state"] = clock.time_ns() // 10**6 % 10**9

    data = _data(table, columns, context, time, "The table")
    normal = None if baseline is None else _data(baseline, columns, context, None, "The baseline")
    if context is not None and _largest_group(normal or data) < FEWEST_IN_GROUP:
        raise InputError(
            f"No value of {context} has {FEWEST_IN_GROUP} rows to learn from; "
            "choose a broader context, or leave it out."
        )
    if name in ("mad", "iqr"):
        notes += _ties(columns, normal or data)
    scores = score(chosen, settings, data, normal)
    fitted = scores.fitted[~np.isnan(scores.fitted)]
    if np.isnan(scores.scores).all() or not len(fitted):
        raise InputError("No row could be scored; choose fuller columns, or give more rows.")
    threshold = rule.threshold(fitted) if rule else scores.default_threshold
    flags = exceeds(scores.scores, threshold)
    texts = reasons(chosen, columns, data, normal or data, scores, flags, threshold)
    run = Run(name, columns, baseline, context, time, rule, settings)
    return Result(table, run, data, scores.scores, flags, texts, threshold, notes)


def _largest_group(data: Data) -> int:
    return max(pd.Series(data.groups).value_counts(), default=0)


def _ties(columns: list[Any], data: Data) -> list[str]:
    """Most days have no rain, which leaves the middle of the column with little or no spread."""
    notes = []
    for name, column in zip(columns, data.rows.T, strict=True):
        values = column[~np.isnan(column)]
        middle = np.median(values) if len(values) else np.nan
        if len(values) / 2 < (values == middle).sum() < len(values):
            notes.append(
                f"More than half of {name} is {given(middle)}, so ordinary values may be flagged."
            )
    return notes


def _data(table: pd.DataFrame, columns: list[Any], context: Any, time: Any, where: str) -> Data:
    rows = np.column_stack([numbers_in(table, column_named(table, c, where)) for c in columns])
    groups = times = None
    if context is not None:
        labels = table[column_named(table, context, where)]
        if not is_numeric_dtype(labels):  # "Delhi" and "DELHI " are one place.
            labels = labels.astype("string").str.strip().str.title().replace("", None)
        groups = labels.to_numpy(dtype=object, na_value=None)
        if labels.nunique() > MOST_GROUPS:
            raise InputError(
                f"{context} has over {MOST_GROUPS:,} values; choose a broader context."
            )
    if time is not None:
        if not is_datetime64_any_dtype(table[time]) and not is_numeric_dtype(table[time]):
            raise InputError(
                f"{time} was not read as dates or numbers; choose another column, or say how "
                "its dates are written with the dates option."
            )
        times = table[time].to_numpy()
    return Data(rows, groups, times)
