"""How well ``detect`` does on labelled tables, beside three of PyOD's detectors.

    pip install -e ".[benchmarks]"
    python benchmarks/detect_tables.py FOLDER [SEED]

FOLDER holds NAME.csv.gz files, each ending in a column `label` that is 1 for an anomaly. At most
8,000 rows of each are sampled. Everything runs with its default settings. PyOD's detectors and
scikit-learn's One-Class SVM are given standardised columns.
"""

import sys
from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.metrics import roc_auc_score
from sklearn.preprocessing import scale
from sklearn.svm import OneClassSVM

import anomaly_kit as ak

MOST_ROWS = 8000


def ours(method):
    def run(table):
        result = ak.detect(table, method)
        return np.nan_to_num(result.scores), result.flags

    return run


def pyod(name, **settings):
    def run(table):
        module = __import__(f"pyod.models.{name.lower()}", fromlist=[name])
        model = getattr(module, name)(**settings).fit(scale(table))
        return model.decision_scores_, model.labels_ == 1

    return run


def scikit_svm(table):
    scores = -OneClassSVM().fit(scale(table)).decision_function(scale(table))
    return scores, scores > 0


METHODS = {
    "`auto`": ours("auto"),
    "PyOD's IForest": pyod("IForest", random_state=0),
    "PyOD's ECOD": pyod("ECOD"),
    "PyOD's KNN": pyod("KNN"),
    "`ocsvm`": ours("ocsvm"),
    "scikit-learn's OneClassSVM": scikit_svm,
}


def tables(folder, seed):
    for path in sorted(Path(folder).glob("*.csv.gz")):
        table = pd.read_csv(path)
        table = table.sample(min(len(table), MOST_ROWS), random_state=seed)
        yield table.drop(columns="label").astype(float), table["label"].to_numpy() == 1


def figures(method, table, truth):
    scores, flags = method(table)
    return roc_auc_score(truth, scores), flags[~truth].mean(), flags[truth].mean()


def main(folder, seed=0):
    sets = list(tables(folder, int(seed)))
    print(f"| On {len(sets)} tables | Mean AUC | Normal rows flagged: mean | Worst | Caught |")
    print("|:--|--:|--:|--:|--:|")
    for name, method in METHODS.items():
        auc, false, caught = np.transpose([figures(method, *one) for one in sets])
        shares = f"{false.mean():.1%} | {false.max():.1%} | {caught.mean():.0%}"
        print(f"| {name} | {auc.mean():.3f} | {shares} |")


if __name__ == "__main__":
    main(*sys.argv[1:])
