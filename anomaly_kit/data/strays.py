"""Two small sets of real measurements, each with a value far from the rest."""

from __future__ import annotations

from typing import TYPE_CHECKING

from anomaly_kit.data.real import TABLES, _read

if TYPE_CHECKING:
    import pandas as pd


def copper() -> list[float]:
    """Twenty-four measurements of the copper in wholemeal flour, in parts per million.

    Source: Analytical Methods Committee (1989), "Robust statistics - how not to reject
    outliers", The Analyst 114, 1693-1702.

    >>> len(copper()), sorted(copper())[-3:]
    (24, [3.77, 5.28, 28.95])
    """
    _, *values = (TABLES / "copper.csv").read_text(encoding="utf-8").split()
    return [float(value) for value in values]


def statecrime() -> pd.DataFrame:
    """Murders in 2009 in the 50 states of the USA and in its capital district.

    Columns: ``place`` and ``murder_rate``, for every 100,000 people.

    Source: Statistical Abstract of the United States, by way of statsmodels. Public domain.

    >>> statecrime().shape, statecrime().iloc[0].tolist()[0]
    ((51, 2), 'Alabama')
    """
    return _read("statecrime.csv")
