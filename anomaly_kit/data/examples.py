"""Small invented examples."""

import numpy as np


def payments() -> list[int]:
    """The running example: nine everyday payments, in rupees. They are invented.

    >>> payments()
    [60, 80, 70, 90, 50, 75, 65, 85, 55]
    """
    return [60, 80, 70, 90, 50, 75, 65, 85, 55]


def timed_payments() -> list[list[float]]:
    """Sixty simulated daytime payments, then one odd one. Each is [rupees, hour of the day].

    >>> timed_payments()[-1]
    [720, 3.2]
    """
    # NumPy promises that RandomState, unlike its newer generators, never changes its numbers.
    ordinary = np.random.RandomState(5).normal([300, 15], [90, 2.6], size=(60, 2))
    return [[round(amount), round(hour, 1)] for amount, hour in ordinary.tolist()] + [[720, 3.2]]
