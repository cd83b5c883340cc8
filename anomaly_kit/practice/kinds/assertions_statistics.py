"""Assertions and reasons on dispersion, quartiles and z."""

from anomaly_kit.practice.chapters import EXAM_METHODS
from anomaly_kit.practice.dice import Dice
from anomaly_kit.practice.kinds.assertions import FORM, Idea, assertion_reason
from anomaly_kit.practice.questions import Question, require
from anomaly_kit.practice.registry import kind
from anomaly_kit.practice.stories import STORIES, listed, tidy_values
from anomaly_kit.steps.numbers import tex


def _shifting(dice: Dice) -> Idea:
    variance, extra = dice.between(9, 64), dice.between(2, 8)
    return Idea(
        "shifting",
        f"Some marks have variance {variance}. If {extra} is added to every mark, the new "
        "variance is ___.",
        right=variance,
        wrong=variance + extra,
        check=rf"(x + {extra}) - (\bar x + {extra}) = x - \bar x, \quad \sigma^2 = {variance}",
        rule="Adding the same number to every value leaves the variance unchanged.",
        false_rule="Adding the same number to every value adds that number to the variance.",
        chapter=EXAM_METHODS,
        section="Shifting and scaling",
    )


def _scaling(dice: Dice) -> Idea:
    variance, k = dice.between(3, 15), dice.between(2, 5)
    return Idea(
        "scaling",
        f"Some values have variance {variance}. If every value is multiplied by {k}, the new "
        "variance is ___.",
        right=k * k * variance,
        wrong=k * variance,
        check=rf"{k}^2 \times {variance} = {k * k * variance}",
        rule="Multiplying every value by any number $k$ multiplies the variance by $k^2$.",
        false_rule="Multiplying every value by any number $k$ multiplies the variance by $k$.",
        chapter=EXAM_METHODS,
        section="Shifting and scaling",
    )


def _sums(dice: Dice) -> Idea:
    n, mean, variance = dice.pick([5, 10, 20]), dice.between(3, 9), dice.between(2, 16)
    squares = n * (variance + mean**2)
    return Idea(
        "variance from sums",
        rf"For {n} values, $\sum x = {n * mean}$ and $\sum x^2 = {squares}$. Their variance, "
        "dividing by $n$, is ___.",
        right=variance,
        wrong=variance + mean**2,
        check=rf"\frac{{{squares}}}{{{n}}} - \left(\frac{{{n * mean}}}{{{n}}}\right)^2"
        f" = {variance}",
        rule="The variance is the mean of the squares minus the square of the mean.",
        false_rule="The variance is the mean of the squares minus the mean.",
        chapter=EXAM_METHODS,
        section="Variance from sums",
    )


def _mean_deviation(dice: Dice) -> Idea:
    values = tidy_values(dice, dice.pick(STORIES), 5, reach=8)
    gaps = [abs(x - sum(values) // 5) for x in values]
    return Idea(
        "mean deviation",
        f"The mean deviation of {listed(values)} about their mean is ___.",
        right=sum(gaps) / 5,
        wrong=dice.pick([0, sum(gaps)]),
        check=rf"\bar x = {sum(values) // 5}, \quad \frac{{{' + '.join(map(str, gaps))}}}{{5}}"
        f" = {tex(sum(gaps) / 5)}",
        rule=r"Mean deviation about the mean is the average of the distances $|x - \bar x|$.",
        false_rule=r"Mean deviation about the mean is the average of the differences $x - \bar x$.",
        chapter=EXAM_METHODS,
        section="Mean deviation",
    )


def _root(dice: Dice) -> Idea:
    sd = dice.between(4, 16, 2)
    return Idea(
        "the standard deviation",
        f"A batter's scores have variance {sd * sd}. Their standard deviation is ___.",
        right=sd,
        wrong=sd * sd // 2,
        check=rf"\sqrt{{{sd * sd}}} = {sd}",
        rule="The standard deviation is the non-negative square root of the variance.",
        false_rule="The standard deviation is the square of the variance.",
        chapter=2,
        section="The spread",
    )


@kind(
    "assertion-dispersion",
    topic="Variance and standard deviation",
    chapter=2,
    exams="cbse-11",
    difficulty=2,
    form=FORM,
)
def assertion_dispersion(dice: Dice) -> Question:
    return assertion_reason(
        dice,
        {
            _shifting: [_scaling, _root, _mean_deviation],
            _scaling: [_shifting, _mean_deviation],
            _sums: [_shifting, _root, _mean_deviation],
            _mean_deviation: [_scaling, _sums, _root],
            _root: [_shifting, _mean_deviation],
        },
    )


def _median(dice: Dice) -> Idea:
    values = dice.sample(range(20, 70), 7)
    ordered = sorted(values)
    return Idea(
        "the median",
        f"The second quartile, or median, of the marks {listed(values)} is ___.",
        right=ordered[3],
        wrong=values[3],
        check=rf"{listed(ordered)} \to {ordered[3]}",
        rule="The median of an odd number of values is the middle one after they are sorted.",
        false_rule="The median of an odd number of values is the middle one listed, sorted or not.",
        chapter=3,
        section="The middle value",
    )


def _quartile_deviation(dice: Dice) -> Idea:
    low, iqr = dice.between(20, 50), dice.between(8, 30, 2)
    return Idea(
        "quartile deviation",
        f"Some marks have $Q_1 = {low}$ and $Q_3 = {low + iqr}$. Their quartile deviation is ___.",
        right=iqr // 2,
        wrong=iqr,
        check=rf"\frac{{{low + iqr} - {low}}}{{2}} = {iqr // 2}",
        rule="The quartile deviation is half of $Q_3 - Q_1$.",
        false_rule="The quartile deviation is half of $Q_3 + Q_1$.",
        chapter=EXAM_METHODS,
        section="Quartile deviation",
    )


def _robust_iqr(dice: Dice) -> Idea:
    n, iqr, rise = dice.pick([11, 15, 19]), dice.between(20, 60, 5), dice.between(200, 900, 100)
    return Idea(
        "the IQR",
        f"The interquartile range of {n} different bills is ₹{iqr}. If the largest bill rises by "
        f"₹{rise}, the new interquartile range is ₹___.",
        right=iqr,
        wrong=iqr + rise,
        check=rf"Q_1 \text{{ and }} Q_3 \text{{ do not move, so }} Q_3 - Q_1 = {iqr}",
        rule="The interquartile range is $Q_3 - Q_1$, and in a list of ten or more values, raising "
        "the largest moves neither quartile.",
        false_rule="The interquartile range is $Q_3 - Q_1$, and in a list of ten or more values, "
        "raising the largest always raises $Q_3$.",
        chapter=3,
        section="The middle half",
    )


def _z(dice: Dice) -> Idea:
    mean, sd, z = dice.between(50, 65), dice.between(4, 10, 2), dice.between(-5, 5) / 2
    require(z)
    mark = mean + int(z * sd)
    return Idea(
        "the z-score",
        f"In a test with mean {mean} and standard deviation {sd}, the z-score of {mark} is ___.",
        right=z,
        wrong=-z,
        check=rf"\frac{{{mark} - {mean}}}{{{sd}}} = {tex(z)}",
        rule="A z-score is the value minus the mean, all divided by the standard deviation.",
        false_rule="A z-score is the value minus the mean, all divided by the variance.",
        chapter=2,
        section="Counting the steps",
    )


def _bell(dice: Dice) -> Idea:
    mean, sd, k = dice.between(155, 170), dice.between(4, 8), dice.pick([1, 2])
    share, other = (68, 95) if k == 1 else (95, 68)
    within = "In a normal distribution, about {}% of the values lie within {} of the mean."
    distance = "1 standard deviation" if k == 1 else "2 standard deviations"
    return Idea(
        "the bell curve",
        f"Some heights follow a normal distribution with mean {mean} cm and standard deviation "
        f"{sd} cm. About ___% of them lie between {mean - k * sd} cm and {mean + k * sd} cm.",
        right=share,
        wrong=other,
        check=rf"{mean} \pm {k} \times {sd} \text{{ holds about }} {share}\%",
        rule=within.format(share, distance),
        false_rule=within.format(other, distance),
        chapter=2,
        section="How far is too far",
    )


@kind(
    "assertion-quartiles-z",
    topic="Quartiles and fences",
    chapter=3,
    exams="cbse-applied",
    difficulty=2,
    form=FORM,
)
def assertion_quartiles_z(dice: Dice) -> Question:
    return assertion_reason(
        dice,
        {
            _median: [_quartile_deviation, _robust_iqr],
            _quartile_deviation: [_median, _z],
            _robust_iqr: [_z, _bell],
            _z: [_median, _quartile_deviation],
            _bell: [_quartile_deviation, _robust_iqr],
        },
    )
