"""Rubrics for windows, splits and events."""

from collections.abc import Callable, Iterable
from typing import Any

from anomaly_kit.practice.exercises.rubric import RUBRICS, Rubric
from anomaly_kit.practice.kinds import collective
from anomaly_kit.practice.kinds.collective import squares
from anomaly_kit.practice.mistakes import Mistake
from anomaly_kit.stats.spread import mean

WINDOWS = "Counting in a window"
LOOKED_AHEAD = Mistake(
    "Counted times that had not come yet", "Leave out every time after the end.", 8, WINDOWS
)
TOO_OLD = Mistake(
    "Kept a time exactly one width old", "That time has just left the window.", 8, WINDOWS
)
END_LEFT_OUT = Mistake(
    "Left out the window's end", "A time exactly at the end is inside the window.", 8, WINDOWS
)


def _counter(inside: Callable[[float, float], bool]) -> Callable[..., int]:
    """Count the times that `inside(age, width)` accepts."""
    return lambda times, end, width: sum(inside(end - time, width) for time in times)


RUBRICS["recent_count"] = Rubric(
    "a count of times",
    _counter(lambda age, width: 0 <= age < width),
    {
        LOOKED_AHEAD: _counter(lambda age, width: age < width),
        TOO_OLD: _counter(lambda age, width: 0 <= age <= width),
        END_LEFT_OUT: _counter(lambda age, width: 0 < age < width),
    },
    routines="window_counts",
)


def _leftover(values: list[float], split: int) -> float:
    return squares(values[:split]) + squares(values[split:])


def _unsquared(values: list[float], split: int) -> float:
    return sum(abs(x - mean(side)) for side in (values[:split], values[split:]) for x in side)


RUBRICS["split_leftover"] = Rubric(
    "the total of the squared residuals",
    _leftover,
    {
        collective.ONE_MEAN: lambda values, split: squares(values),
        collective.UNSQUARED: _unsquared,
        collective.AVERAGED: lambda values, split: _leftover(values, split) / len(values),
        collective.FIRST_SIDE: lambda values, split: squares(values[:split]),
    },
)


def _catcher(judge: Callable[[Iterable[bool]], Any], past: int = 1) -> Callable[..., int]:
    """Add up what `judge` makes of each event's flags."""
    return lambda events, flagged: sum(
        judge(row in flagged for row in range(first, last + past)) for first, last in events
    )


RUBRICS["events_caught"] = Rubric(
    "a count of events",
    _catcher(any),
    {
        collective.BY_ROW: _catcher(sum),
        collective.WHOLE_EVENT: _catcher(all),
        Mistake(
            "Left out an event's last row",
            "Both ends belong to the event, but range stops just before its second number.",
            8,
            collective.EVENTS,
        ): _catcher(any, past=0),
    },
    routines="score_events",
)
