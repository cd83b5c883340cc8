"""Summaries that resist an outlier, the MAD and the modified z-score."""

from anomaly_kit import steps
from anomaly_kit.practice.dice import Dice
from anomaly_kit.practice.kinds.quartiles import NOT_SORTED, told_values, unsorted_middle
from anomaly_kit.practice.kinds.zscores import IN_ITS_BASELINE, REVERSED_SIGN
from anomaly_kit.practice.mistakes import Mistake
from anomaly_kit.practice.questions import Question, require
from anomaly_kit.practice.registry import kind
from anomaly_kit.practice.stories import STORIES, listed
from anomaly_kit.stats.order import median
from anomaly_kit.stats.spread import mean
from anomaly_kit.steps.numbers import equals, full
from anomaly_kit.steps.working import Step

MEAN_FOR_MEDIAN = Mistake(
    "Used the mean as the centre",
    "A wild value drags the mean. Measure from the median, which it hardly moves.",
    4,
    "A ruler that does not stretch",
)
MEAN_DISTANCE = Mistake(
    "Took the mean of the distances",
    "That is the mean deviation. The MAD is the median of the distances.",
    4,
    "A ruler that does not stretch",
)
SIGNED_DISTANCES = Mistake(
    "Kept the signs in the MAD",
    "A distance is never negative. Drop each minus sign first.",
    4,
    "A ruler that does not stretch",
)
FIRST_MEDIAN = Mistake(
    "Stopped at the first median",
    "That is the centre. Now find each value's distance from it.",
    4,
    "A ruler that does not stretch",
)
NO_CONSTANT = Mistake(
    "Left out 0.6745",
    "That factor puts the score on the same scale as an ordinary z.",
    4,
    "The modified z-score",
)


def _picked(summary: str, advice: str, section: str) -> tuple[str, Mistake]:
    return summary, Mistake(f"Picked the {summary}", advice, 3, section)


_SQUARES = "It is built from squared deviations, and a wild value's square is huge."
_ORDER = "It is read from places inside the sorted list. Did the values there change?"
FRAGILE = dict(
    [
        _picked("mean", "It adds up every value, so a wild one drags it.", "The middle value"),
        _picked("range", "It uses only the two ends, where wild values sit.", "The middle half"),
        _picked("standard deviation", _SQUARES, "The middle half"),
        _picked("variance", _SQUARES, "The middle half"),
    ]
)
ROBUST = dict(
    [
        _picked("median", _ORDER, "The middle value"),
        _picked("lower quartile", _ORDER, "The middle half"),
        _picked("upper quartile", _ORDER, "The middle half"),
        _picked("interquartile range", _ORDER, "The middle half"),
    ]
)
WILD_CASES = (
    "Twenty workers in a mill earn about ₹15,000 a month each, and its owner earns ₹9 lakh.",
    "A bus took about 40 minutes on each of 25 days. On the day of a flood it took 7 hours.",
    "Thirty UPI payments at a tea stall are all under ₹100. One more, for a wedding, is ₹18,000.",
    "A sensor read close to 30 °C for 23 hours. In the next hour it failed, and gave −999 °C.",
    "Fifteen flats in a lane sold for about ₹40 lakh each, and one mansion for ₹30 crore.",
    "A shop sold about 50 lamps in each of 51 weeks, and 4,000 in the week of Diwali.",
)

TOPIC = "Robust scores"
CONSTANT = 0.6745  # On a bell curve the MAD is this many sds.


def _least_moved(dice: Dice) -> Question:
    """A wild value in a story, and the pair of summaries to report."""
    steady = dice.pick(["interquartile range", "IQR"])
    shaky = dice.pick(["standard deviation", "variance", "range"])
    return Question(
        f"{dice.pick(WILD_CASES)} You must report one centre and one spread for all these values. "
        "In which pair do both summaries resist the wild value?",
        answer=f"The median and the {steady}",
        mistakes=[
            (f"The mean and the {steady}", FRAGILE["mean"]),
            (f"The median and the {shaky}", FRAGILE[shaky]),
            (f"The mean and the {shaky}", FRAGILE["mean"]),
        ],
        working=[
            Step("Ask of each summary: does it use the size of the most extreme value?"),
            Step("The mean, variance, sd and range all do. The median and the quartiles do not."),
        ],
    )


@kind(
    "resistant-summary",
    topic=TOPIC,
    chapter=3,
    exams="cbse-applied ap-stats",
    difficulty=1,
    form="concept",
)
def resistant_summary(dice: Dice) -> Question:
    if dice.between(1, 3) == 1:
        return _least_moved(dice)
    story, values = told_values(dice, dice.between(8, 10))
    end, old, new = dice.pick(
        [("largest", max(values), max(values) * 10), ("smallest", min(values), min(values) // 10)]
    )
    asked, rights, wrongs = dice.pick(
        [("stay the same", ROBUST, FRAGILE), ("change", FRAGILE, ROBUST)]
    )
    return Question(
        f"{story} By mistake, {old} is typed as {new}. Which one of these will {asked}?",
        answer=f"The {dice.pick(rights)}",
        mistakes=[(f"The {name}", wrongs[name]) for name in dice.sample(wrongs, 3)],
        working=[
            Step(f"Think of the sorted list. {old} was the {end} value, and now {new} is."),
            Step(
                "No other value moves, so the median, the quartiles and the IQR stay the same. "
                "The mean, variance, sd and range use the size of that value, so they change."
            ),
        ],
        data={"values": values, "old": old, "new": new},
    )


def _with_a_stray(dice: Dice) -> tuple[str, list[int]]:
    """Values close together and one far above, with a whole-number mean and median."""
    story, count = dice.pick(STORIES), dice.between(6, 9)
    centre = dice.between((story.low + story.high) // 2, story.high)
    values = [*dice.sample(range(centre - 10, centre + 11), count - 1), centre + 29]
    values[-1] -= sum(values) % count
    require(median(values) % 1 == 0)
    values = dice.shuffled(values)
    return story.tell(values), values


def _distances(values: list[int], centre: float) -> list[int]:
    return [abs(x - round(centre)) for x in values]


def _mad(values: list[int]) -> float:
    return median([abs(x - median(values)) for x in values])


def _mad_steps(values: list[int]) -> list[Step]:
    distances = _distances(sorted(values), median(values))
    return [
        *steps.median(values).steps,
        Step(f"Find each value's distance from the median: {listed(distances)}."),
        Step(
            f"Sort these distances: {listed(sorted(distances))}. Their median is the MAD.",
            rf"\text{{MAD}} = {full(_mad(values))}",
        ),
    ]


@kind("mad", topic=TOPIC, chapter=4, difficulty=1)
def median_absolute_deviation(dice: Dice) -> Question:
    story, values = _with_a_stray(dice)
    centre = median(values)
    distances = _distances(values, centre)
    return Question(
        f"{story} Find their median absolute deviation (MAD). Do not multiply it by any constant.",
        answer=_mad(values),
        mistakes=[
            (median(_distances(values, mean(values))), MEAN_FOR_MEDIAN),
            (mean(distances), MEAN_DISTANCE),
            (unsorted_middle(distances), NOT_SORTED),
            (median([x - centre for x in values]), SIGNED_DISTANCES),
            (centre, FIRST_MEDIAN),
        ],
        working=_mad_steps(values),
        data={"values": values},
    )


@kind("modified-z", topic=TOPIC, chapter=4, difficulty=2)
def modified_z(dice: Dice) -> Question:
    story, values = _with_a_stray(dice)
    centre, mad = median(values), _mad(values)
    new = int(centre) + dice.pick([-1, 1]) * dice.between(12, 22)
    require(new not in values)
    answer, joined = CONSTANT * (new - centre) / mad, [*values, new]
    score = Step(
        "Divide the new value's gap from the median by the MAD, and multiply by the constant.",
        rf"{CONSTANT} \times \frac{{{new} - {full(centre)}}}{{{full(mad)}}} {equals(answer, 2)}",
    )
    return Question(
        f"{story} These are the baseline. A new value is $x = {new}$. Find its modified z-score, "
        rf"${CONSTANT} \times (x - \text{{median}}) / \text{{MAD}}$, with its sign. Take the "
        "median and the median absolute deviation (MAD) from the baseline alone.",
        answer=answer,
        mistakes=[
            (CONSTANT * (new - mean(values)) / mad, MEAN_FOR_MEDIAN),
            (CONSTANT * (new - median(joined)) / _mad(joined), IN_ITS_BASELINE),
            ((new - centre) / mad, NO_CONSTANT),
            (-answer, REVERSED_SIGN),
        ],
        working=[*_mad_steps(values), score],
        places=2,
        data={"values": values, "new": new},
    )
