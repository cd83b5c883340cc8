"""Two features that move together: Mahalanobis distance, and what PCA cannot rebuild."""

import math
from fractions import Fraction

from anomaly_kit.practice.dice import Dice
from anomaly_kit.practice.mistakes import Mistake
from anomaly_kit.practice.questions import Question, require
from anomaly_kit.practice.registry import kind
from anomaly_kit.steps.numbers import bracket, equals, tex
from anomaly_kit.steps.working import Step

EUCLIDEAN = Mistake(
    "Used the Euclidean distance",
    "That ignores the shape of the data. The inverse of the covariance matrix must come in.",
    10,
    "Distance that knows the pattern",
)
NO_COVARIANCE = Mistake(
    "Ignored the covariance",
    "Adding squared z-scores is right only when the entries off the diagonal are zero.",
    10,
    "Distance that knows the pattern",
)
INVERSE_SIGN = Mistake(
    "Kept the signs in the inverse",
    "The two entries off the diagonal change their sign.",
    10,
    "The same formula as a matrix",
)
INVERSE_ORDER = Mistake(
    "Did not swap the diagonal",
    "In the inverse, the two variances change places.",
    10,
    "The same formula as a matrix",
)
NOT_CENTRED = Mistake(
    "Projected without subtracting the mean",
    "The line passes through the mean, so measure the point from there.",
    15,
    "Rebuilding by hand",
)
NOT_UNIT = Mistake(
    "Treated the direction as one unit long",
    "Divide the dot product by the direction's squared length.",
    15,
    "Rebuilding by hand",
)
KEPT_PART = Mistake(
    "Gave the part that is kept",
    "The error is what is lost: the part across the line.",
    15,
    "Rebuilding by hand",
)
ROOT_OF_ERROR = Mistake(
    "Took the root of the squared error",
    "The question asks for a squared distance.",
    15,
    "Rebuilding by hand",
)
DROPPED_A_FEATURE = Mistake(
    "Dropped a feature, not a component",
    "The best line is slanted, so it loses less than dropping either feature would.",
    15,
    "The best line",
)
PER_FEATURE = Mistake(
    "Averaged the error over the features",
    "A squared distance adds the features' squared errors, and does not divide by their number.",
    15,
    "Rebuilding by hand",
)
EQUAL_SHARES = Mistake(
    "Shared the variance equally between the components",
    "The first component is chosen to hold as much of the variance as it can.",
    15,
    "The best line",
)

TOPIC = "Distances"


def _matrix(first: int, off: int, second: int) -> str:
    return rf"\begin{{pmatrix}} {first} & {off} \\ {off} & {second} \end{{pmatrix}}"


def _pair(x: Fraction | int, y: Fraction | int) -> str:
    return f"({tex(x)}, {tex(y)})"


def _times(*factors: Fraction | int) -> str:
    return r" \times ".join(bracket(tex(factor)) for factor in factors)


def _centring(mean: tuple[int, int], x: int, y: int) -> tuple[tuple[int, int], Step]:
    """The point that is (x, y) from the mean, and the step that gets back to (x, y)."""
    point = mean[0] + x, mean[1] + y
    return point, Step("Subtract the mean from the point.", f"{point} - {mean} = {(x, y)}")


@kind("mahalanobis", topic=TOPIC, chapter=10, difficulty=3)
def mahalanobis(dice: Dice) -> Question:
    a, c = dice.sample(range(2, 10), 2)
    b, x, y = (dice.pick([-4, -3, -2, -1, 1, 2, 3, 4]) for _ in range(3))
    determinant = a * c - b * b
    require(determinant > 1)
    mean = dice.between(10, 30), dice.between(10, 30)
    point, centring = _centring(mean, x, y)
    top = c * x * x - 2 * b * x * y + a * y * y
    squared = Fraction(top, determinant)
    return Question(
        rf"Readings from two sensors on a pump have the mean $\mu = {mean}$ and the covariance "
        f"matrix $S = {_matrix(a, b, c)}$. Find the **squared** Mahalanobis distance, "
        rf"$(x - \mu)^T S^{{-1}} (x - \mu)$, of the reading $x = {point}$.",
        answer=squared,
        mistakes=[
            (x * x + y * y, EUCLIDEAN),
            (Fraction(x * x, a) + Fraction(y * y, c), NO_COVARIANCE),
            (Fraction(top + 4 * b * x * y, determinant), INVERSE_SIGN),
            (Fraction(a * x * x - 2 * b * x * y + c * y * y, determinant), INVERSE_ORDER),
        ],
        working=[
            centring,
            Step(
                "Find the determinant of $S$.", f"{_times(a, c)} - {_times(b, b)} = {determinant}"
            ),
            Step(
                "To invert $S$, swap the diagonal, change the other two signs, and divide by the "
                "determinant.",
                rf"S^{{-1}} = \frac{{1}}{{{determinant}}} {_matrix(c, -b, a)}",
            ),
            Step(
                "Leave the fraction for later. Multiply each entry by the gap for its row and the "
                "gap for its column, and add. The two equal entries give the middle term.",
                f"{_times(c, x, x)} + {_times(2, -b, x, y)} + {_times(a, y, y)} = {top}",
            ),
            Step(
                "Divide by the determinant.",
                rf"\frac{{{top}}}{{{determinant}}} {equals(squared, 2)}",
            ),
        ],
        places=2,
        data={"point": list(point), "mean": list(mean), "covariance": [[a, b], [b, c]]},
    )


@kind("reconstruction-error", topic=TOPIC, chapter=15, exams="gate-da", difficulty=2)
def reconstruction_error(dice: Dice) -> Question:
    u, v = dice.pick([(1, 1), (1, -1), (1, 2), (2, 1), (2, -1), (1, -2), (1, 3), (3, 1), (3, -1)])
    x, y = dice.between(-6, 7), dice.between(-6, 7)
    mean = dice.between(1, 6), dice.between(1, 6)
    point, centring = _centring(mean, x, y)
    dot, length = u * x + v * y, u * u + v * v
    along = Fraction(dot, length)

    def lost(p: int, q: int, steps: Fraction | int) -> Fraction | int:
        return (p - steps * u) ** 2 + (q - steps * v) ** 2

    error = lost(x, y, along)
    require(error > 0)
    gaps = (f"({gap} - {bracket(tex(along * part))})^2" for gap, part in [(x, u), (y, v)])
    return Question(
        f"Some data has the mean ${mean}$. Its first principal component lies along the direction "
        f"${(u, v)}$. PCA rebuilds a point by projecting it on the line through the mean in that "
        f"direction. Find the reconstruction error of the point ${point}$: the **squared** "
        "distance between the point and its rebuilt copy.",
        answer=error,
        mistakes=[
            (lost(*point, Fraction(u * point[0] + v * point[1], length)), NOT_CENTRED),
            (lost(x, y, dot), NOT_UNIT),
            (along * dot, KEPT_PART),
            (math.sqrt(error), ROOT_OF_ERROR),
        ],
        working=[
            centring,
            Step(
                "Take its dot product with the direction, and divide by the direction's squared "
                "length.",
                rf"\frac{{{_times(x, u)} + {_times(y, v)}}}{{{u * u} + {v * v}}} = {tex(along)}",
            ),
            Step(
                "Multiply the direction by that. This is the rebuilt copy, measured from the mean.",
                rf"{tex(along)} \times {(u, v)} = {_pair(along * u, along * v)}",
            ),
            Step(
                "Find the squared distance between the two, both measured from the mean.",
                f"{' + '.join(gaps)} = {tex(error)}",
            ),
        ],
        data={"point": list(point), "mean": list(mean), "direction": [u, v]},
    )


@kind("pca-mean-error", topic=TOPIC, chapter=15, exams="gate-da", difficulty=3)
def pca_mean_error(dice: Dice) -> Question:
    # The eigenvalues differ by the long side of a right triangle, so these keep them whole.
    gap, off = dice.pick([(3, 2), (6, 4), (8, 3), (5, 6), (9, 6), (15, 4), (16, 6)])
    apart, small = math.isqrt(gap**2 + 4 * off**2), dice.between(2, 12)
    large, lower = small + apart, small + (apart - gap) // 2
    a, c = dice.shuffled([lower, lower + gap])
    b = dice.pick([-off, off])
    return Question(
        f"A table with two features has the covariance matrix ${_matrix(a, b, c)}$, found by "
        "dividing by the number of rows. PCA centres the rows, and rebuilds each one from the "
        "first principal component alone. A row's error is its **squared** distance from its "
        "rebuilt copy. Find the mean error of the rows.",
        answer=small,
        mistakes=[
            (large, KEPT_PART),
            (lower, DROPPED_A_FEATURE),
            (Fraction(a + c, 2), EQUAL_SHARES),
            (Fraction(small, 2), PER_FEATURE),
            (math.sqrt(small), ROOT_OF_ERROR),
        ],
        working=[
            Step(
                r"The variances along the two components are the matrix's eigenvalues, $\lambda$. "
                "Write the equation for them.",
                rf"({a} - \lambda)({c} - \lambda) - {_times(b, b)} = 0",
            ),
            Step(
                "Open the brackets, and factorise.",
                rf"\lambda^2 - {a + c}\lambda + {a * c - b * b} = "
                rf"(\lambda - {large})(\lambda - {small}) = 0",
            ),
            Step(
                "The first component keeps the larger variance. The mean error is the variance "
                "that is left.",
                rf"\lambda = {small}",
            ),
        ],
        data={"covariance": [[a, b], [b, c]]},
    )
