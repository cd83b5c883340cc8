"""Simulated payments with two features."""

import numpy as np


def timed_payments() -> list[list[float]]:
    """Sixty simulated daytime payments, then one odd one. Each is [rupees, hour of the day].

    >>> timed_payments()[-1]
    [720, 3.2]
    """
    # NumPy promises that RandomState, unlike its newer generators, never changes its numbers.
    ordinary = np.random.RandomState(5).normal([300, 15], [90, 2.6], size=(60, 2))
    return [[round(amount), round(hour, 1)] for amount, hour in ordinary.tolist()] + [[720, 3.2]]
