"""A quicker way to the same mean path lengths, for a long table and shallow trees.

``trees.py`` takes each row down its own path, looking up a cut at every step. With enough rows it
is quicker to compare a whole column with every cut, needed or not, because a processor compares
many small whole numbers at a stroke.
"""

import numpy as np
from numpy.typing import NDArray

from anomaly_kit.detectors.trees import Ints, Trees
from anomaly_kit.stats.inputs import Floats

CHUNK = 100_000  # Rows at a time.


def suits(trees: Trees, rows: Floats) -> bool:
    """Whether to sweep. Eight levels make at most 256 leaves, whose numbers fit in a byte."""
    return len(rows) >= 20_000 and rows.shape[1] <= 16 and trees.depth[-1] <= 8


def mean_paths(trees: Trees, rows: Floats) -> Floats:
    """Each row's path length, averaged over the trees."""
    # Only order matters, so swap each value, and each cut, for the count of cuts below it.
    cuts, cut_rank = [], np.zeros(len(trees.cut), dtype=np.intp)
    for column in range(rows.shape[1]):
        here = (trees.column == column) & np.isfinite(trees.cut)
        ordered, cut_rank[here] = np.unique(trees.cut[here], return_inverse=True)
        cuts.append(ordered)
    small = np.min_scalar_type(max(map(len, cuts)))

    total, pieces = np.zeros(len(rows)), 1 + len(rows) // CHUNK
    for chunk, sums in zip(
        np.array_split(rows, pieces), np.array_split(total, pieces), strict=True
    ):
        ranks = [
            c.searchsorted(values).astype(small) for c, values in zip(cuts, chunk.T, strict=True)
        ]
        for root in range(len(trees.samples)):
            leaves: list[int] = []
            reached = _leaf_numbers(trees, root, ranks, cut_rank, leaves)
            sums += trees.length[leaves].take(reached)
    return total / len(trees.samples)


def _leaf_numbers(
    trees: Trees, node: int, ranks: list[Ints], cut_rank: Ints, leaves: list[int]
) -> NDArray[np.uint8] | np.uint8:
    """Where each row would end if it began at `node`, as a place in the growing list `leaves`."""
    left = trees.left.item(node)
    if left == node:
        leaves.append(node)
        return np.uint8(len(leaves) - 1)
    if_left = _leaf_numbers(trees, left, ranks, cut_rank, leaves)
    if_right = _leaf_numbers(trees, left + 1, ranks, cut_rank, leaves)
    over = ranks[trees.column[node]] > cut_rank.item(node)
    # This is np.where(over, if_right, if_left), many times as fast.
    return if_left + (if_right - if_left) * over.view(np.uint8)
