"""The kinds of question, one topic to a file. A new file here is found by itself."""

import importlib
import pkgutil
import secrets
from difflib import get_close_matches

from anomaly_kit.errors import InputError
from anomaly_kit.practice.problems import Problem
from anomaly_kit.practice.registry import KINDS

for _module in pkgutil.iter_modules(__path__):
    importlib.import_module(f"{__name__}.{_module.name}")


def problem(kind: str, seed: int | str | None = None) -> Problem:
    """A problem of this kind. The same seed always gives the same one; no seed gives a new one."""
    if not isinstance(kind, str) or kind not in KINDS:
        nearest = get_close_matches(str(kind), KINDS, n=1, cutoff=0)[0]
        raise InputError(
            f"There is no kind {kind!r}; try {nearest!r}, or look in ak.practice.KINDS."
        )
    return KINDS[kind].problem(secrets.randbelow(10**9) if seed is None else seed)
