"""What a run found, as a table, a summary, a picture, a file, and the code that repeats it."""

import html
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from pandas.api.types import infer_dtype, is_datetime64_any_dtype

from anomaly_kit import saving
from anomaly_kit.analysis.methods import METHODS
from anomaly_kit.analysis.scoring import Data
from anomaly_kit.data import writing
from anomaly_kit.detectors.rules import Rule
from anomaly_kit.errors import InputError
from anomaly_kit.stats.inputs import Floats
from anomaly_kit.steps.numbers import number

ADDED = ["prediction", "score", "reason"]
SHOWN, CHUNK = 200, 10_000


@dataclass(frozen=True, eq=False)
class Run:
    """Every choice that was made, by the user or for them."""

    method: str
    columns: list[Any]
    baseline: pd.DataFrame | None
    context: Any
    time: Any
    rule: Rule | None
    settings: dict[str, Any]


@dataclass(frozen=True, eq=False, repr=False)
class Result:
    """Made by ``ak.detect``."""

    source: pd.DataFrame
    run: Run
    data: Data
    scores: Floats
    flags: NDArray[np.bool_]
    reasons: list[str]
    threshold: float
    notes: list[str]

    @cached_property
    def table(self) -> pd.DataFrame:
        """The input's columns, then prediction, score and reason."""
        verdicts = np.array(["normal", "anomalous", "not scored"], dtype=object)
        predictions = verdicts[np.where(np.isnan(self.scores), 2, self.flags)]
        table = self.source.set_axis(self._headings()[:-3], axis="columns")
        return table.assign(prediction=predictions, score=self.scores, reason=self.reasons)

    @property
    def summary(self) -> list[str]:
        """What was done and what was found, in a few lines."""
        run, gaps = self.run, int(np.isnan(self.scores).sum())
        finite = self.scores[np.isfinite(self.scores)]
        spread = (
            f"mean {number(finite.mean())} and sd {number(finite.std())}" if len(finite) else ""
        )
        endless = " (without the infinite ones)" * (len(finite) + gaps < len(self.scores))
        settings = ", ".join(f"{name}={value}" for name, value in run.settings.items())
        return [
            f"Method: {METHODS[run.method].title}, on {', '.join(map(str, run.columns))}"
            + f", within each {run.context}" * (run.context is not None)
            + f" ({settings})" * bool(settings),
            *self.notes,
            f"The threshold is {number(self.threshold)}. "
            f"The scores have {spread or 'no mean'}{endless}.",
            f"Of {len(self.scores):,} rows: {self.flags.sum():,} anomalous, "
            f"{len(self.scores) - self.flags.sum() - gaps:,} normal, {gaps:,} not scored.",
        ]

    @property
    def code(self) -> str:
        """The Python that repeats this run."""
        run = self.run
        lines = ["import anomaly_kit as ak", "", f"table = {_call(self.source)}"]
        arguments = ["table", repr(run.method), repr(run.columns)]
        if run.baseline is not None:
            lines.append(f"baseline = {_call(run.baseline)}")
            arguments.append("baseline=baseline")
        named = {"context": run.context, "time": run.time, **run.settings}
        arguments += [f"{name}={value!r}" for name, value in named.items() if value is not None]
        arguments += [f"rule=ak.{run.rule!r}"] * (run.rule is not None)
        return "\n".join([*lines, f"result = ak.detect({', '.join(arguments)})", "result"])

    def picture(self) -> Any:
        """The data with its anomalies marked, beside the scores and the threshold."""
        from anomaly_kit.plots.verdicts import verdicts  # Matplotlib is slow to load.

        order = np.arange(1, len(self.scores) + 1) if self.data.times is None else self.data.times
        names = [
            str(x) for x in ("row" if self.run.time is None else self.run.time, *self.run.columns)
        ]
        return verdicts(order, self.data.rows, names, self.scores, self.flags, self.threshold)

    def spreadsheet(self, name: str) -> bytes:
        """The table as the content of a .csv or .xlsx file."""
        return writing.as_spreadsheet(name, self._headings(), self.cells(), self.table.size)

    def save(self, path: str | Path) -> None:
        """Write a .csv or .xlsx file. It may replace an unedited result, but never the input."""
        path = Path(path).expanduser()
        for table in (self.source, self.run.baseline):
            origin = None if table is None else table.attrs.get("origin")
            if origin and origin.path and _is_same_file(path, origin.path):
                raise InputError(f"{path} is the input, which is never overwritten; name another.")
        saving.save(path, self.spreadsheet(path.name))

    def cells(self, rows: Any = None) -> Iterator[tuple[Any, ...]]:
        """Plain values, row by row. A cell that could not be read, such as AB, is put back."""
        origin = self.source.attrs.get("origin")
        unread: list[Any] = [
            origin.unread.get(name, {}) if origin else {} for name in self.source.columns
        ]
        unread += [{}] * len(ADDED)
        table = self.table if rows is None else self.table.iloc[rows]
        with_times = [_has_times(table.iloc[:, i]) for i in range(table.shape[1])]
        for start in range(0, len(table), CHUNK):
            part = table.iloc[start : start + CHUNK]
            part = part.assign(score=part["score"].round(6))
            yield from zip(
                *(_plain(part.iloc[:, i], texts, with_times[i]) for i, texts in enumerate(unread)),
                strict=True,
            )

    def strangest(self, count: int) -> NDArray[np.intp]:
        """The positions of the highest scores, highest first."""
        return np.argsort(-np.nan_to_num(self.scores, nan=-np.inf), kind="stable")[:count]

    def _headings(self) -> list[Any]:
        return [f"{c} (input)" if c in ADDED else c for c in self.source.columns] + ADDED

    def __repr__(self) -> str:
        return "\n".join(self.summary)

    def _repr_html_(self) -> str:
        def row(cells: Any, tag: str = "td", style: str = "") -> str:
            texts = ["" if x is None else html.escape(str(x)[:300]) for x in cells]
            texts = [*texts[-3:], *texts[:-3]]  # The verdict first, or a wide table would hide it.
            return f"<tr style='{style}'>{''.join(f'<{tag}>{x}</{tag}>' for x in texts)}</tr>"

        long = len(self.scores) > SHOWN
        cells = self.cells(self.strangest(SHOWN) if long else None)
        flagged = "font-weight: bold; background: #d55e0026"
        body = "".join(row(x, style=flagged * (x[-3] == "anomalous")) for x in cells)
        lines = self.summary + [f"The {SHOWN} highest scores are shown."] * long
        return (
            "<div class='ak-result mathjax_ignore tex2jax_ignore'>"
            f"<p>{'<br>'.join(map(html.escape, lines))}</p>"
            "<div style='max-height: 24em; overflow: auto' tabindex='0'>"
            f"<table>{row(self._headings(), 'th')}{body}</table></div></div>"
        )


def _call(table: pd.DataFrame) -> str:
    return str(table.attrs["origin"].call) if "origin" in table.attrs else "...  # Your table."


def _has_times(column: pd.Series) -> bool:
    return (
        is_datetime64_any_dtype(column)
        and (column.dropna() != column.dropna().dt.normalize()).any()
    )


def _plain(column: pd.Series, unread: dict[Any, str], with_times: bool) -> list[Any]:
    if is_datetime64_any_dtype(column):
        column = column.dt.tz_localize(None) if with_times else column.dt.date
    elif column.dtype.kind not in "biuf" and infer_dtype(column) != "string":
        # A spreadsheet cannot hold a list or a period.
        column = column.astype(object).map(_simple, na_action="ignore")
    values = column.tolist()
    if column.dtype == float:
        numbers = column.to_numpy()
        for i in np.flatnonzero(numbers == np.round(numbers)).tolist():
            values[i] = int(values[i]) if abs(values[i]) < 1e15 else values[i]
        for i in np.flatnonzero(np.isinf(numbers)).tolist():
            values[i] = str(values[i])  # Excel has no infinity.
    for i in np.flatnonzero(column.isna()).tolist():
        values[i] = unread.get(column.index[i])
    return list(values)


def _simple(value: Any) -> Any:
    return value if isinstance(value, str | int | float) else str(value)


def _is_same_file(one: Path, other: Path) -> bool:
    try:
        return one.samefile(other)
    except OSError:
        return False
