"""A student's result as plain numbers and lists, so that only its value counts, not its type."""

import math
from collections.abc import Iterator, KeysView, Sequence, ValuesView
from decimal import Decimal
from itertools import islice
from numbers import Complex
from typing import Any

import numpy as np

LONGEST = 100_000  # A generator may never end.


class Single(float):
    """A number that was worked out in float32, which keeps only about seven digits."""


def plain(value: Any) -> Any:
    """Built-in numbers and lists, which leave an object's own ``==`` behind. The rest is kept.

    >>> plain((np.True_, Decimal("2.5"), np.array(3), range(2), (x / 2 for x in [1])))
    [True, 2.5, 3, [0, 1], [0.5]]
    """
    if hasattr(type(value), "__array__"):  # NumPy's arrays and numbers, and pandas' columns.
        array = np.asarray(value)
        value = list(array) if array.ndim else array[()]
    if isinstance(value, bool | np.bool_):
        return bool(value)
    if isinstance(value, np.float32):
        return Single(value)
    if isinstance(value, Complex | Decimal):
        return _number(value)
    if isinstance(value, Sequence | Iterator | KeysView | ValuesView):
        is_text = isinstance(value, str | bytes)
        return value if is_text else [plain(item) for item in islice(value, LONGEST)]
    return value


def _number(value: Any) -> float:
    try:
        number = complex(value)
    except (OverflowError, ValueError):
        return math.nan
    if number.imag:
        return math.nan
    if number.real.is_integer():
        return int(number.real)
    # A float32 that was turned into a float still has nothing after its 24th binary digit.
    was_single = (math.frexp(number.real)[0] * 2**24).is_integer()
    return Single(number.real) if was_single else number.real


def is_number(value: Any) -> bool:
    """Whether a plain value is a number. True and False are not."""
    return type(value) in (int, float, Single)


def is_flag(value: Any) -> bool:
    """Whether a plain value is True or False, or the 1 or 0 that stands for it."""
    return (type(value) is bool or is_number(value)) and value in (0, 1)


def close(got: float, wanted: float, error: float) -> bool:
    """Whether two numbers differ by no more than this relative rounding error."""
    if got % 1 == 0 and wanted % 1 == 0:  # No rounding error lies between two counts.
        return math.isclose(got, wanted)
    return math.isclose(got, wanted, rel_tol=error, abs_tol=error / 100)


def same(got: Any, wanted: Any) -> bool:
    """Whether one plain value is a right way to give the other."""
    if isinstance(wanted, bool):
        return is_flag(got) and bool(got) is wanted
    if isinstance(wanted, list):
        return type(got) is list and len(got) == len(wanted) and all(map(same, got, wanted))
    # Even a float may have been a float32 before its last step, such as math.sqrt.
    error = 2e-5 if isinstance(got, Single) else 5e-7
    return is_number(got) and is_number(wanted) and close(got, wanted, error)
