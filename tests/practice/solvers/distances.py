"""Scores that are distances: to the mean, to a line or to a neighbour."""

import re

import numpy as np
from sklearn.cluster import DBSCAN
from sklearn.decomposition import PCA
from sklearn.neighbors import NearestNeighbors

from . import grab, only, solves


def pairs(text):
    """Every (x, y) in the text, one to a row."""
    return np.array(re.findall(r"\((-?\d+), (-?\d+)\)", text), dtype=float)


def covariance_root(text):
    """The matrix that turns uncorrelated features of sd 1 into features like those in the text."""
    entries = grab(r"begin\{pmatrix\}(.*?)end", text)
    return np.linalg.cholesky(np.array(entries, dtype=float).reshape(2, 2))


def rebuilding_errors(baseline, rows):
    pca = PCA(1).fit(baseline)
    return ((rows - pca.inverse_transform(pca.transform(rows))) ** 2).sum(axis=1)


@solves("mahalanobis")
def mahalanobis(text):
    centre, reading = pairs(text)
    return (np.linalg.solve(covariance_root(text), reading - centre) ** 2).sum()


@solves("reconstruction-error")
def reconstruction_error(text):
    centre, direction, point = pairs(text)
    return only(rebuilding_errors([centre - direction, centre + direction], [point]))


@solves("pca-mean-error")
def pca_mean_error(text):
    rows = np.array([[1, 1], [1, -1], [-1, 1], [-1, -1]]) @ covariance_root(text).T
    return rebuilding_errors(rows, rows).mean()


@solves("kth-neighbour")
def kth_neighbour(text):
    k = ["second", "third", "fourth"].index(re.search(r"its (\w+) nearest", text)[1]) + 2
    distances, _ = NearestNeighbors(n_neighbors=k).fit(pairs(text)).kneighbors()
    return distances[0, -1]


@solves("dbscan-point")
def dbscan_point(text, options):
    *values, radius, least = map(int, grab(r"values (.*?) A core.*at least (\d+)", text))
    # scikit-learn always counts the point itself.
    model = DBSCAN(radius, min_samples=least + ("not counting" in text)).fit(np.c_[values])

    def verdict(value):
        row = values.index(value)
        if row in model.core_sample_indices_:
            return f"{value} is a core point"
        return f"{value} is {'noise' if model.labels_[row] == -1 else 'a border point'}"

    return ", and ".join(verdict(value) for value in grab(r"point are (.*)\?", text))
