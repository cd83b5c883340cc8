"""Time our Isolation Forest beside scikit-learn's: 100 trees, subsample 256, one thread.

    python benchmarks/forest_speed.py

Times are CPU time, the best of several turns taken alternately, on Gaussian rows. "Fit and score"
fits the rows and then asks for their scores. Our `fit` scores its rows and remembers the result,
so each library walks them once. "Score new rows" times a fitted forest on rows it has not seen.
"""

import time
import tracemalloc

import numpy as np
from sklearn import ensemble

import anomaly_kit as ak
from anomaly_kit.steps.working import markdown_table

CASES = [(300, 2, 15), (10_000, 10, 9), (500_000, 3, 3)]  # Rows, columns, turns.


def seconds(job, *arguments):
    """CPU time for one call. A quick job is repeated, since some clocks tick only every 16 ms."""
    start, calls = time.process_time(), 0
    while (taken := time.process_time() - start) < 0.1:
        job(*arguments)
        calls += 1
    return taken / calls


def race(ours, theirs, rows, turns):
    times = [(seconds(ours, rows), seconds(theirs, rows)) for _ in range(turns)]
    us, them = np.min(times, axis=0)
    return [f"{us * 1000:,.1f}", f"{them * 1000:,.1f}", f"{them / us:.1f}"]


def fit_ours(rows, n_trees=100):
    return ak.IsolationForest(n_trees, random_state=0).fit(rows)


def fit_theirs(rows):
    return ensemble.IsolationForest(random_state=0).fit(rows)


def peak_megabytes(rows, n_trees):
    tracemalloc.start()
    fit_ours(rows, n_trees).anomaly_score(rows)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return f"{peak / 1e6:.1f}"


def main():
    rng = np.random.default_rng(0)
    table = [["Rows × columns", "Job", "Ours, ms", "scikit-learn, ms", "Times as fast"]]
    for n, columns, turns in CASES:
        rows, new = rng.normal(size=(2, n, columns))
        both = race(
            lambda x: fit_ours(x).anomaly_score(x),
            lambda x: fit_theirs(x).score_samples(x),
            rows,
            turns,
        )
        scoring = race(fit_ours(rows).anomaly_score, fit_theirs(rows).score_samples, new, turns)
        table.append([f"{n:,} × {columns}", "Fit and score", *both])
        table.append([f"{n:,} × {columns}", "Score new rows", *scoring])
    print(markdown_table(table), end="\n\n")

    table = [["Rows × columns", "Trees", "Our peak memory, MB", "A trees × rows table, MB"]]
    for n, n_trees in [(20_000, 100), (200_000, 100), (200_000, 400)]:
        peak = peak_megabytes(rng.normal(size=(n, 3)), n_trees)
        table.append([f"{n:,} × 3", str(n_trees), peak, f"{n * n_trees * 8 / 1e6:.0f}"])
    print(markdown_table(table))


if __name__ == "__main__":
    main()
