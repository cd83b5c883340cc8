"""Compare our Isolation Forest's AUC with the paper's (Liu, Ting and Zhou, 2008, Table 3).

    python benchmarks/forest_accuracy.py FOLDER

FOLDER holds ``index.csv`` (columns name and paper_auc) and a NAME.csv.gz for each set, whose last
column, ``label``, is 1 for an anomaly. The sets are published by ADBench and PyOD. All rows are
fitted and scored with the default settings. Ours is the mean of seeds 0 to 4; scikit-learn, which
is slower, runs beside it with seed 0. The exit status is 1 if a set is too far from the paper.
"""

import argparse
import sys
from pathlib import Path

import numpy as np
import pandas as pd
from sklearn import ensemble
from sklearn.metrics import roc_auc_score

import anomaly_kit as ak
from anomaly_kit.steps.working import markdown_table

ALLOWED = {"forestcover": 0.05}  # Its AUC varies most from seed to seed. The rest are allowed 0.04.


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    if not (folder / "index.csv").is_file():
        parser.error(f"{folder} has no index.csv; name the folder that holds the data sets.")

    table = [["Set", "Rows × columns", "Paper", "scikit-learn", "Ours", "Ours − paper", "Close"]]
    for entry in pd.read_csv(folder / "index.csv", encoding="utf-8").itertuples():
        data = pd.read_csv(folder / f"{entry.name}.csv.gz", encoding="utf-8")
        labels, rows = data.pop("label"), data.to_numpy(dtype=float)
        forests = (ak.IsolationForest(random_state=seed).fit(rows) for seed in range(5))
        ours = np.mean([roc_auc_score(labels, forest.training_scores_) for forest in forests])
        rival = ensemble.IsolationForest(random_state=0).fit(rows)
        theirs = roc_auc_score(labels, -rival.score_samples(rows))
        gap = ours - entry.paper_auc
        close = "yes" if abs(gap) <= ALLOWED.get(entry.name, 0.04) else "no"
        aucs = f"{entry.paper_auc:.2f}", f"{theirs:.3f}", f"{ours:.3f}", f"{gap:+.3f}"
        table.append([entry.name, f"{len(rows):,} × {rows.shape[1]}", *aucs, close])
    print(markdown_table(table))
    sys.exit(any(line[-1] == "no" for line in table))


if __name__ == "__main__":
    main()
