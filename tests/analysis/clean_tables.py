"""Simulated tables with nothing wrong in them, in the shapes that real ones have."""

import numpy as np
import pandas as pd

DRAWS = {
    "bell": lambda dice, size: dice.normal(60, 12, size),
    "skewed": lambda dice, size: dice.lognormal(6, 1, size).round(2),
    "very skewed": lambda dice, size: dice.lognormal(5, 1.6, size).round(),
    "waits": lambda dice, size: dice.exponential(30, size),
    "heavy-tailed": lambda dice, size: 50 + 5 * dice.standard_t(3, size),
    "rounded": lambda dice, size: dice.normal(5, 0.5, size).round(),
    "to tens": lambda dice, size: dice.normal(100, 6, size).round(-1),
    "counts": lambda dice, size: dice.poisson(1.2, size).astype(float),
    "zero-heavy": lambda dice, size: (dice.gamma(0.8, 12, size) * (dice.random(size) < 0.25)).round(
        1
    ),
}


def table(shape, rows, columns, seed):
    values = DRAWS[shape](np.random.default_rng(seed), (rows, columns))
    return pd.DataFrame(values).add_prefix("x")


def _weekly(t, dice):
    return np.where(t.day_of_week > 4, 40, 120) + dice.normal(0, 6, len(t)).round()


def _yearly(t, dice):
    return (
        25 - 10 * np.cos(2 * np.pi * (t.day_of_year - 15) / 365) + dice.normal(0, 2, len(t))
    ).round(1)


def _daily(t, dice):
    return (28 + 5 * np.sin(2 * np.pi * t.hour / 24) + dice.normal(0, 0.8, len(t))).round(1)


def _growing(t, dice):
    return 100 * np.exp(np.linspace(0, 3, len(t)) + dice.normal(0, 0.1, len(t)))


def _monsoon(t, dice):
    wet = dice.random(len(t)) < np.where(t.month.isin([6, 7, 8, 9]), 0.7, 0.03)
    return (wet * dice.gamma(0.8, 20, len(t))).round(1)


def _wandering(t, dice):
    return 100 + np.cumsum(dice.normal(0, 1, len(t)))


# Each has its step of time, and its values.
SERIES = {
    "trending": ("D", lambda t, dice: np.linspace(100, 400, len(t)) + dice.normal(0, 5, len(t))),
    "growing": ("D", _growing),
    "weekly": ("D", _weekly),
    "yearly": ("D", _yearly),
    "daily": ("h", _daily),
    "monsoon": ("D", _monsoon),
    "wandering": ("D", _wandering),
    "payments": (None, lambda t, dice: dice.lognormal(6, 1, len(t)).round(2)),
}


def series(shape, rows, seed):
    """Payments come at random times, in the daytime."""
    dice, (step, values) = np.random.default_rng(seed), SERIES[shape]
    if step:
        times = pd.date_range("2024-01-01", periods=rows, freq=step)
    else:
        minutes = 1440 * dice.integers(rows // 2, size=rows) + dice.integers(480, 1320, size=rows)
        times = pd.Timestamp("2024-01-01") + pd.to_timedelta(np.sort(minutes), unit="min")
    return pd.DataFrame({"Date": times, "Value": np.asarray(values(times, dice), dtype=float)})
