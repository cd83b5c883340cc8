"""Quartiles, the IQR and Tukey's fences."""

from anomaly_kit import steps
from anomaly_kit.practice.dice import Dice
from anomaly_kit.practice.mistakes import Mistake
from anomaly_kit.practice.questions import Question
from anomaly_kit.practice.registry import kind
from anomaly_kit.practice.stories import STORIES
from anomaly_kit.stats.order import fences, iqr, median, positions, quartiles

NOT_SORTED = Mistake("Did not sort the values", "Put them in order before you count along.", 3)
OTHER_CONVENTION = Mistake(
    "Used another quartile convention",
    "Books and programs place the quartiles differently. Follow the rule that the question gives.",
    3,
)
POSITION = Mistake(
    "Gave the position for the value",
    "The position says where to look. Read off the value there.",
    3,
)
OTHER_QUARTILE = Mistake(
    "Gave the other quartile", "Q1 belongs to the lower half and Q3 to the upper half.", 3
)
RANGE = Mistake(
    "Used the range", "The IQR runs from Q1 to Q3, not from the smallest value to the largest.", 3
)
HALF_IQR = Mistake(
    "Halved the IQR", "That is the quartile deviation. The IQR is all of Q3 − Q1.", 3
)
FROM_THE_MEDIAN = Mistake(
    "Measured from the median", "The lower fence starts from Q1, and the upper fence from Q3.", 3
)
ONE_IQR = Mistake("Left out the multiplier", "A fence stands 1.5 IQRs from its quartile, not 1.", 3)
OTHER_FENCE = Mistake("Gave the other fence", "The lower is below Q1; the upper is above Q3.", 3)

TOPIC = "Quartiles and fences"
HALVES = (
    "Take each quartile as the median of one half of the sorted values, "
    "leaving the middle value out of both halves if there is one."
)


def told_values(dice: Dice, count: int) -> tuple[str, list[int]]:
    """A story, and its values: all different, and not in order."""
    story = dice.pick(STORIES)
    centre = dice.between(story.low, story.high)
    values = dice.sample(range(centre - 25, centre + 26), count)
    return story.tell(values), values


def unsorted_middle(values: list[int]) -> float:
    """What is taken for the median by someone who forgets to sort."""
    return (values[(len(values) - 1) // 2] + values[len(values) // 2]) / 2


def _unsorted_quartiles(values: list[int]) -> tuple[float, float]:
    half = len(values) // 2
    return unsorted_middle(values[:half]), unsorted_middle(values[-half:])


@kind("quartile", topic=TOPIC, chapter=3, exams="ap-stats", difficulty=1)
def quartile(dice: Dice) -> Question:
    story, values = told_values(dice, dice.between(7, 12))
    which = dice.pick([1, 3])
    *first, lower, upper = steps.quartiles(values).steps
    return Question(
        f"{story} Find $Q_{which}$. {HALVES}",
        answer=quartiles(values)[which - 1],
        mistakes=[
            (quartiles(values, "numpy")[which - 1], OTHER_CONVENTION),
            (_unsorted_quartiles(values)[which // 2], NOT_SORTED),
            (positions(len(values))[which - 1], POSITION),
            (quartiles(values)[3 - which], OTHER_QUARTILE),
        ],
        working=[*first, lower] if which == 1 else [*first, lower, upper],
        data={"values": values, "which": which},
    )


@kind("iqr", topic=TOPIC, chapter=3, exams="ap-stats", difficulty=2)
def interquartile_range(dice: Dice) -> Question:
    story, values = told_values(dice, dice.between(7, 12))
    working = steps.iqr(values)
    low, high = _unsorted_quartiles(values)
    return Question(
        f"{story} Find their interquartile range (IQR). {HALVES}",
        answer=working.result,
        mistakes=[
            (iqr(values, "numpy"), OTHER_CONVENTION),
            (abs(high - low), NOT_SORTED),
            (max(values) - min(values), RANGE),
            (working.result / 2, HALF_IQR),
        ],
        working=working.steps,
        data={"values": values},
    )


@kind("fence", topic=TOPIC, chapter=3, exams="ap-stats", difficulty=2)
def fence(dice: Dice) -> Question:
    story, values = told_values(dice, dice.between(7, 12))
    upper = dice.pick([False, True])
    *first, low_step, high_step, _ = steps.fences(values).steps
    return Question(
        f"{story} Find the {'upper' if upper else 'lower'} fence, by the 1.5 × IQR rule. {HALVES}",
        answer=fences(values)[upper],
        mistakes=[
            (median(values) + (1.5 if upper else -1.5) * iqr(values), FROM_THE_MEDIAN),
            (fences(values, k=1)[upper], ONE_IQR),
            (fences(values, method="numpy")[upper], OTHER_CONVENTION),
            (fences(values)[not upper], OTHER_FENCE),
        ],
        working=[*first, high_step if upper else low_step],
        data={"values": values, "upper": upper},
    )
