"""Plain values as JSON. Unlike a pickle, reading one can run no code and make no strange object."""

from decimal import Decimal
from fractions import Fraction
from typing import Any

import numpy as np

ARRAY_KINDS = {"b": bool, "i": np.int64, "u": np.uint64, "f": float, "c": complex, "U": str}
COLLECTIONS = {kind.__name__: kind for kind in (list, tuple, set, frozenset)}


class NotPlain(BaseException):
    """A value that cannot cross. A test must not mistake this for the error that it expects."""


def pack(value: Any) -> Any:
    """A subclass crosses as its plain value, and leaves its own ``==`` behind."""
    if isinstance(value, np.ndarray | np.generic):
        array = np.asarray(value)
        if array.dtype.kind in ARRAY_KINDS:
            shape = array.shape if isinstance(value, np.ndarray) else None
            return ["numpy", array.dtype.kind, shape, pack(array.ravel().tolist())]
    elif value is None or isinstance(value, bool | int | float | str):
        return value
    elif value is ...:
        return ["..."]
    elif isinstance(value, complex):
        return ["complex", value.real, value.imag]
    elif isinstance(value, Fraction):
        return ["fraction", value.numerator, value.denominator]
    elif isinstance(value, Decimal):
        return ["decimal", str(value)]
    elif isinstance(value, dict):
        return ["dict", *([pack(key), pack(item)] for key, item in value.items())]
    for name, kind in COLLECTIONS.items():
        if isinstance(value, kind):
            return [name, *map(pack, value)]
    raise NotPlain(type(value).__name__)


def unpack(packed: Any) -> Any:
    """The value that `pack` was given. Anything else raises an error."""
    match packed:
        case None | bool() | int() | float() | str():
            return packed
        case ["..."]:
            return ...
        case ["complex", float(real), float(imaginary)]:
            return complex(real, imaginary)
        case ["fraction", int(above), int(below)]:
            return Fraction(above, below)
        case ["decimal", str(digits)] if abs(Decimal(digits).adjusted()) < 5000:
            return Decimal(digits)
        case ["dict", *pairs]:
            return {unpack(key): unpack(item) for key, item in pairs}
        case ["numpy", kind, shape, items]:
            array: Any = np.array(unpack(items), dtype=ARRAY_KINDS[kind])
            return array[0] if shape is None else array.reshape(shape)
        case [str(name), *items]:
            return COLLECTIONS[name](map(unpack, items))
    raise ValueError("This is not a packed value.")
