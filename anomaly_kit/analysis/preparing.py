"""Make a working copy of a table, in which the cells say what they mean."""

from dataclasses import dataclass, field
from typing import Any

import pandas as pd


@dataclass(frozen=True)
class Prepared:
    """`table` has the rows and the index of the original. `notes` says what was changed."""

    table: pd.DataFrame
    notes: list[str] = field(default_factory=list)
    not_measures: list[Any] = field(default_factory=list)  # Such as YEAR, MO and DY.
    time: Any = None  # The column of dates that was made or completed.
    signed: list[Any] = field(default_factory=list)  # Money in is positive, and money out negative.
    context: Any = None  # The column that names each row's station.


def prepare(table: pd.DataFrame) -> Prepared:
    """The table as it should be judged. The original is left as it is."""
    return Prepared(table.copy(deep=False))
