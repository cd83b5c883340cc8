"""How well ``detect`` does on labelled series, beside a plain modified z-score.

    python benchmarks/detect_series.py FOLDER

FOLDER holds series of the Numenta Anomaly Benchmark as NAME.csv.gz, and windows.json, which gives
each one's labelled windows. A window is caught if any row in it is flagged. A flagged row outside
every window is false, and is counted as a share of the rows outside. False rows within 12 rows of
one another are one false run.
"""

import json
import sys
from pathlib import Path

import numpy as np
import pandas as pd

import anomaly_kit as ak

METHODS = ["auto", "running-z", "ewma", "cusum", "mad"]
NEAR = 12


def series(folder):
    for name, windows in json.loads(Path(folder, "windows.json").read_bytes()).items():
        table = pd.read_csv(Path(folder, name), parse_dates=["timestamp"])
        yield table, [table["timestamp"].between(*window).to_numpy() for window in windows]


def figures(flags, windows):
    inside = np.any([np.zeros(len(flags), dtype=bool), *windows], axis=0)
    false = np.flatnonzero(flags & ~inside)
    runs = (np.diff(false, prepend=-np.inf) > NEAR).sum()
    return sum(flags[window].any() for window in windows), len(false) / (~inside).sum(), runs


def main(folder):
    every = list(series(folder))
    count = sum(len(windows) for _, windows in every)
    print(f"| On {len(every)} series | Caught, of {count} | False rows: mean | Worst ", end="")
    print("| False runs: mean | Worst |\n|:--|--:|--:|--:|--:|--:|")
    for method in METHODS:
        results = [figures(ak.detect(table, method).flags, windows) for table, windows in every]
        caught, false, runs = np.transpose(results)
        print(
            f"| `{method}` | {caught.sum():.0f} ({caught.sum() / count:.0%}) | {false.mean():.2%} "
            f"| {false.max():.2%} | {runs.mean():.1f} | {runs.max():.0f} |"
        )


if __name__ == "__main__":
    main(*sys.argv[1:])
