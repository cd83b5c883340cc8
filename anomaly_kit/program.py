"""Spell a command the way this user starts the program, so that advice can be typed as it is."""

import os

VARIABLE = "ANOMALY_KIT_PROGRAM"  # start.py sets it.


def command(words: str) -> str:
    """Such as ``python start.py class mark``, or ``anomaly-kit class mark`` after a pip install."""
    return f"{os.environ.get(VARIABLE, 'anomaly-kit')} {words}"
