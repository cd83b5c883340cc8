"""Time our Isolation Forest beside scikit-learn's and coniferest's, on one thread.

    python benchmarks/forest_speed.py

It needs the ``benchmarks`` extra. Every forest has 100 trees and a subsample of 256. Times are CPU
time, the best of several turns taken alternately, on Gaussian rows. The main job fits a forest and
then scores as many rows that it has not seen. The second job times the scoring alone.
"""

import time
import tracemalloc
from functools import partial

import numpy as np
from coniferest import isoforest
from sklearn import ensemble

import anomaly_kit as ak
from anomaly_kit.steps.working import markdown_table

CASES = [(300, 2, 15), (10_000, 10, 9), (500_000, 3, 3)]  # Rows, columns, turns.
FORESTS = {
    "scikit-learn": partial(ensemble.IsolationForest, random_state=0),
    "Ours": partial(ak.IsolationForest, random_state=0),
    "coniferest": partial(isoforest.IsolationForest, n_jobs=1, random_seed=0),
}


def seconds(job):
    """CPU time for one call. A quick job is repeated, since some clocks tick only every 16 ms."""
    start, calls = time.process_time(), 0
    while (taken := time.process_time() - start) < 0.1:
        job()
        calls += 1
    return taken / calls


def race(jobs, turns):
    """Each job's best time, and how many times as fast as the first the others are."""
    first, *others = np.min([[seconds(job) for job in jobs] for _ in range(turns)], axis=0)
    return [f"{first * 1000:,.1f} ms", *(f"{t * 1000:,.1f} ms ({first / t:.1f}×)" for t in others)]


def fit_then_score(forest, rows, new):
    return forest().fit(rows).score_samples(new)


def peak_megabytes(rows, new, n_trees):
    tracemalloc.start()
    fit_then_score(partial(FORESTS["Ours"], n_trees), rows, new)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return f"{peak / 1e6:.1f}"


def main():
    rng = np.random.default_rng(0)
    whole = [["Fit, then score new rows", *FORESTS]]
    scoring = [["Score new rows", *FORESTS]]
    for n, columns, turns in CASES:
        rows, new = rng.normal(size=(2, n, columns))
        jobs = [partial(fit_then_score, forest, rows, new) for forest in FORESTS.values()]
        whole.append([f"{n:,} × {columns}", *race(jobs, turns)])
        jobs = [partial(forest().fit(rows).score_samples, new) for forest in FORESTS.values()]
        scoring.append([f"{n:,} × {columns}", *race(jobs, turns)])

    memory = [["Rows × columns", "Trees", "Our peak memory, MB", "A trees × rows table, MB"]]
    for n, n_trees in [(20_000, 100), (200_000, 100), (200_000, 400)]:
        peak = peak_megabytes(*rng.normal(size=(2, n, 3)), n_trees)
        memory.append([f"{n:,} × 3", str(n_trees), peak, f"{n * n_trees * 8 / 1e6:.0f}"])
    print(*map(markdown_table, [whole, scoring, memory]), sep="\n\n")


if __name__ == "__main__":
    main()
