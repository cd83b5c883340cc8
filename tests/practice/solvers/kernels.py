"""Kernels and the One-Class SVM."""

import numpy as np
from sklearn.metrics.pairwise import pairwise_kernels

from . import grab, solves
from .forests import judge

SETTINGS = {"gamma": r"\\gamma = ([-\d.]+)", "coef0": r"\$r = ([-\d.]+)", "degree": r"\$d = (\d+)"}


def kernel(text, name, *settings):
    x, other = np.array(grab(r"x = \((.*?)\).*x' = \((.*?)\)", text), dtype=float).reshape(2, 1, -1)
    values = {setting: float(*grab(SETTINGS[setting], text)) for setting in settings}
    return pairwise_kernels(x, other, metric=name, **values).item()


@solves("linear-kernel")
def linear_kernel(text):
    return kernel(text, "linear")


@solves("polynomial-kernel")
def polynomial_kernel(text):
    return kernel(text, "polynomial", "gamma", "coef0", "degree")


@solves("rbf-kernel")
def rbf_kernel(text):
    return kernel(text, "rbf", "gamma")


@solves("sigmoid-kernel")
def sigmoid_kernel(text):
    value = kernel(text, "sigmoid", "gamma", "coef0")
    assert f"| {abs(value):.3f} |" in text
    return value


@solves("nu-bound")
def nu_bound(text):
    rows, nu = grab(r"on ([\d,]+) points with \$\\nu = ([\d.]+)", text)
    # The multipliers add up to 1. None is over the cap, and a point outside is at the cap.
    cap, counts = 1 / (nu * rows), range(int(rows) + 1)
    if "support vectors" in text:
        return min(count for count in counts if count * cap >= 1)
    return max(count for count in counts if count * cap <= 1)


@solves("svm-decision")
def svm_decision(text):
    *rest, rho = grab(r"multipliers (.*?) Find", text)
    multipliers, similarities = rest[:3], rest[3:]
    assert sum(multipliers) == 1
    return sum(a * (k - rho) for a, k in zip(multipliers, similarities, strict=True))


KERNEL_VERDICTS = {
    "one row is nearly all 0": "far from all",
    "200 rows and 5 features": "200 by 200",  # one value for each pair of rows
    "not the dot products": "sigmoid",  # with a negative r, even K(x, x) can be negative
    "slide two points": "RBF",  # the only one that depends on x - x' alone
    "equal to the linear kernel": r"$\gamma = 1$, $r = 0$ and $d = 1$",
    "at height 4": "radius 2",
    "K(A, B) = 3": "No lift",  # the squared distance would be 1 + 1 - 6
    "linear kernel is 0": "right angle",
    "all round them": "x^2 + y^2",  # each of the others is 0 at some good and some bad points
    "without scaling": "Income",
    "kernel trick": "without lifting",
    "grows very large": "towards 0",
    "with itself": "Always 1",
}

SVM_VERDICTS = {
    "puts a cap": r"\nu",
    "best tell whether": "kept out of the fit",
    "Nearly every baseline row": r"smaller $\gamma$",  # each row has an island of its own
    "really faulty": "Very little",
    "two clusters": r"Raising $\gamma$",
    r"make $\gamma$ very large": "Tiny islands",
    "from 0.05 to 0.5": "shrinks, and more",
    "One of 50 baseline rows": "On the boundary",  # at most half a row can be outside
    "promise been broken": "only the baseline",
    "promised about the baseline rows": "at most 10%",
    "promised about its support vectors": f"at least {0.2 * 500:.0f}",
    "1,000 innocent rows": f"About {0.5 * 1000:.0f}",
}


@solves("kernel-ideas")
def kernel_ideas(text, options):
    return judge(KERNEL_VERDICTS, text, options)


@solves("nu-and-gamma")
def nu_and_gamma(text, options):
    return judge(SVM_VERDICTS, text, options)
