"""Say in a few sentences what ``auto`` did, and which chapter teaches each step."""

from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

from anomaly_kit.analysis.auto.judging import Judgement
from anomaly_kit.analysis.auto.measures import Measure

MOST_NAMED = 3


def account(judgement: Judgement, names: list[Any], context: Any, time: Any) -> Iterator[str]:
    """Only the steps that this table needed."""

    def those(needs: Callable[[Measure], Any]) -> str:
        return _listed([names[x.column] for x in judgement.measures if needs(x)])

    if context is not None:
        yield f"Each {context} is compared only with itself (chapter 7)."
    if found := those(lambda x: x.side):
        yield f"In {found}, money in and money out are judged apart (chapter 7)."
    if found := those(lambda x: x.mostly_zero):
        yield f"Most values of {found} are 0, so the rest are judged among themselves (chapter 4)."
    if found := those(lambda x: x.scale.knee):
        yield f"Large values trail off in {found}, so a log scale is used (chapter 6)."
    if found := those(lambda x: x.has_trend):
        yield f"The level of {found} changes slowly, so that is taken out first (chapter 7)."
    for name in dict.fromkeys(p.name for x in judgement.measures for p in x.patterns):
        found = those(lambda x, name=name: any(p.name == name for p in x.patterns))  # type: ignore[misc]
        yield f"The {name} pattern in {found} is taken out first (chapter 7)."
    if found := those(lambda x: x.has_regulars):
        yield f"An amount that comes again at even steps in {found} is expected (chapter 7)."
    yield "Each value is compared with a band that wild values cannot widen (chapter 4)."
    if judgement.was_raised:
        yield "Many values lay just outside it, so it was widened to save false alarms (chapter 5)."
    if not np.isnan(judgement.together).all():
        yield (
            "Whole rows are scored too, by Mahalanobis distance, neighbours and a forest "
            "(chapters 10 to 12)."
        )
    if time is not None:
        yield f"In order of {time}, it looked for a burst, a stuck value or a shift (chapter 8)."


def _listed(names: list[Any]) -> str:
    """Such as "Rain", "Rain and Heat", or "a, b, c and 7 more"."""
    words = list(dict.fromkeys(map(str, names)))
    if len(words) > MOST_NAMED + 1:
        words[MOST_NAMED:] = [f"{len(words) - MOST_NAMED} more"]
    return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))
