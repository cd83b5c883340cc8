"""Check a function that a student wrote, and name the mistake in it."""

import copy
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from numbers import Real
from typing import Any

import numpy as np

from anomaly_kit.errors import InputError
from anomaly_kit.practice.exercises import (  # noqa: F401
    chance,
    choosing,
    collective,
    distances,
    in_context,
    many_features,
    masking,
    one_number,
    rebuilding,
    streams,
    thresholds,
)
from anomaly_kit.practice.exercises.rubric import RUBRICS
from anomaly_kit.practice.mistakes import Mistake, WrongAnswer, builtin_name
from anomaly_kit.stats.inputs import as_choice

NO_RETURN = Mistake(
    "Nothing was returned", "Write the function's body, and end it with return, not print."
)
ROUNDED = Mistake("Rounded the result", "Return it with all its decimals.")


@dataclass(frozen=True)
class _Stopped:
    error: Exception


def check_function(exercise: str, function: Callable[..., Any], cases: Sequence[Any]) -> None:
    """Try `function` on each case: a tuple of arguments, or one argument alone.

    A mistake is named only if it alone accounts for the function's result on every case.
    """
    rubric = RUBRICS[as_choice("exercise", exercise, RUBRICS)]
    calls = [case if isinstance(case, tuple) else (case,) for case in cases]
    if not calls:
        raise InputError("There are no cases to try the function on; give at least one.")
    results = [_outcome(function, call) for call in calls]
    wanted = [rubric.right(*call) for call in calls]
    failed = next((i for i in range(len(calls)) if not _same(results[i], wanted[i])), None)
    if failed is None:
        print("Correct on every case.")
        return

    def explains(wrong: Callable[..., Any]) -> bool:
        return all(map(_same, results, (_outcome(wrong, call) for call in calls)))

    result = results[failed]
    suspects = [mistake for mistake, wrong in rubric.wrong.items() if explains(wrong)]
    mistake = suspects[0] if len(suspects) == 1 else None
    if result is None or result is ...:
        mistake = NO_RETURN
    elif _is_number(wanted[failed]) and any(
        _same(result, round(wanted[failed], places)) for places in range(1, 6)
    ):
        mistake = mistake or ROUNDED

    example = f"{exercise}({', '.join(map(repr, calls[failed]))})"
    if isinstance(result, _Stopped):
        name = builtin_name(result.error)
        example += f" stopped with {name}: {result.error}."
        advice = f"Call your function in a new cell to see which line raises the {name}."
    else:
        example += f" gave {result!r:.200}."
        advice = (
            f"Your function must return {rubric.returns}. Try a small case by hand and compare."
        )
    raise WrongAnswer(str(mistake or advice), mistake, example)


def _outcome(function: Callable[..., Any], call: tuple[Any, ...]) -> Any:
    try:
        return function(*copy.deepcopy(call))
    except Exception as error:
        return _Stopped(error)


def _is_number(value: Any) -> bool:
    return isinstance(value, Real) and not isinstance(value, bool)


def _same(got: Any, wanted: Any) -> bool:
    """Compare by plain value, never with the student's own ``==``."""
    if isinstance(got, np.ndarray | np.generic):
        got = got.tolist()
    if isinstance(wanted, _Stopped):
        return isinstance(got, _Stopped) and type(got.error).__name__ == type(wanted.error).__name__
    if isinstance(wanted, bool):
        return got is wanted
    if isinstance(wanted, list | tuple):
        fits = isinstance(got, list | tuple) and len(got) == len(wanted)
        return fits and all(map(_same, got, wanted))
    return (
        _is_number(got)
        and abs(got) < 1e300
        and math.isclose(got, wanted, rel_tol=1e-7, abs_tol=1e-9)
    )
