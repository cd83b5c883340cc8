"""Time the default ``anomaly-kit detect`` beside a bare pandas and scikit-learn script.

    python benchmarks/detect_speed.py

Both read a CSV of ten Gaussian columns and write it back with a prediction, a score and a reason.
Each is timed whole, by the wall clock, and the better of two turns counts.
"""

import sys
import tempfile
from pathlib import Path

import numpy as np
import pandas as pd
from measuring import measure

BARE = """
import numpy as np, pandas as pd
from sklearn.ensemble import IsolationForest
table = pd.read_csv("in.csv")
score = -IsolationForest(random_state=0).fit(table).score_samples(table)
table["prediction"] = np.where(score > 0.65, "anomalous", "normal")
table["score"] = score.round(6)
table["reason"] = np.where(score > 0.65, "Its score is over the threshold of 0.65.",
                           "Its score is not over the threshold of 0.65.")
table.to_csv("bare.csv", index=False)
"""
OURS = ["-m", "anomaly_kit", "detect", "in.csv", "-o", "ours.csv"]


def main():
    print("| Rows | Bare script | `detect` | Ratio | Bare, memory | `detect`, memory |")
    print("|--:|--:|--:|--:|--:|--:|")
    for rows in (50_000, 500_000):
        with tempfile.TemporaryDirectory() as folder:
            values = np.random.default_rng(0).normal(100, 15, size=(rows, 10)).round(4)
            pd.DataFrame(values).add_prefix("x").to_csv(Path(folder, "in.csv"), index=False)
            turns = [(measure(folder, "-c", BARE), measure(folder, *OURS)) for _ in range(2)]
            (bare, bare_mb), (ours, our_mb) = np.min(turns, axis=0)
            if len(pd.read_csv(Path(folder, "ours.csv"))) != rows:
                sys.exit("Rows were lost.")
        times = f"{bare:.1f} s | {ours:.1f} s | {ours / bare:.2f}"
        print(f"| {rows:,} | {times} | {bare_mb:.0f} MB | {our_mb:.0f} MB |")


if __name__ == "__main__":
    main()
