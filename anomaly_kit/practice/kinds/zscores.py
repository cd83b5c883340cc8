"""From a value to its z-score, and back."""

from anomaly_kit import steps
from anomaly_kit.practice.dice import Dice
from anomaly_kit.practice.kinds.spread import N_MINUS_1
from anomaly_kit.practice.mistakes import Mistake
from anomaly_kit.practice.questions import Question
from anomaly_kit.practice.registry import kind
from anomaly_kit.practice.stories import STORIES, tidy_values
from anomaly_kit.stats.spread import mean, variance, zscore
from anomaly_kit.steps.numbers import bracket, equals, number, tex
from anomaly_kit.steps.working import Step

REVERSED_SIGN = Mistake(
    "Reversed the sign",
    "z is the value minus the mean, over the sd. It is negative only below the mean.",
    2,
)
BY_THE_VARIANCE = Mistake(
    "Used the variance in place of the standard deviation",
    "z counts standard deviations, and the standard deviation is the square root of the variance.",
    2,
)
NO_SCALING = Mistake(
    "Left out the standard deviation", "z measures the gap from the mean in standard deviations.", 2
)
IN_ITS_BASELINE = Mistake(
    "Put the new value in its own baseline",
    "It then drags the mean and the spread towards itself. Use the earlier values only.",
    2,
)
NO_MEAN = Mistake(
    "Left out the mean", "z times the sd is only the gap. Add that gap to the mean.", 2
)

TOPIC = "z-scores"
EXAMS = "cbse-applied cuet ap-stats"
# What is measured, with believable means and sds.
MEASURES = (
    ("The marks in a test", (50, 65), (4, 9)),
    ("The heights, in cm, of the students in a college", (158, 170), (5, 9)),
    ("A family's daily water use, in litres,", (420, 640), (20, 45)),
    ("The lives, in hours, of a make of torch battery", (90, 160), (6, 15)),
)


def _measure(dice: Dice) -> tuple[str, int, int]:
    subject, means, sds = dice.pick(MEASURES)
    centre, spread = dice.between(*means), dice.between(*sds)
    verb = "has" if subject.startswith("A ") else "have"
    return f"{subject} {verb} mean {centre} and standard deviation {spread}.", centre, spread


@kind("z-score", topic=TOPIC, chapter=2, exams=EXAMS, difficulty=1)
def z_score(dice: Dice) -> Question:
    story, centre, spread = _measure(dice)
    gap = dice.pick([-1, 1]) * dice.between(3, 3 * spread + 4)
    return Question(
        f"{story} Find the z-score of the value {centre + gap}.",
        answer=gap / spread,
        mistakes=[
            (-gap / spread, REVERSED_SIGN),
            (gap / spread**2, BY_THE_VARIANCE),
            (gap, NO_SCALING),
        ],
        working=[
            Step("Subtract the mean from the value.", f"{centre + gap} - {centre} = {gap}"),
            Step(
                "Divide by the standard deviation.",
                rf"z = \frac{{{gap}}}{{{spread}}} {equals(gap / spread, 2)}",
            ),
        ],
        places=2,
    )


@kind("z-from-baseline", topic=TOPIC, chapter=2, exams="cbse-applied cuet", difficulty=2)
def z_from_baseline(dice: Dice) -> Question:
    story = dice.pick(STORIES)
    values = tidy_values(dice, story, dice.between(5, 6), reach=10)
    gap = dice.pick([-1, 1]) * dice.between(12, 29)
    new = int(mean(values)) + gap
    working = steps.zscore(values, new)
    return Question(
        f"{story.tell(values)} These are the baseline. A new value is {new}. Find its z-score, "
        "with its sign, taking the mean and standard deviation from the baseline and dividing "
        "by $n$.",
        answer=working.result,
        mistakes=[
            (-working.result, REVERSED_SIGN),
            (gap / variance(values), BY_THE_VARIANCE),
            (zscore(values, new, ddof=1), N_MINUS_1),
            (zscore([*values, new], new), IN_ITS_BASELINE),
        ],
        working=working.steps,
        places=2,
        data={"values": values, "new": new},
    )


@kind("value-from-z", topic=TOPIC, chapter=2, exams=EXAMS, difficulty=1)
def value_from_z(dice: Dice) -> Question:
    story, centre, spread = _measure(dice)
    z = dice.pick([-1, 1]) * dice.between(4, 32, 2) / 10
    gap = z * spread
    return Question(
        f"{story} Which value has a z-score of {number(z)}?",
        answer=centre + gap,
        mistakes=[(centre - gap, REVERSED_SIGN), (centre + z, NO_SCALING), (gap, NO_MEAN)],
        working=[
            Step(
                "Multiply z by the standard deviation, to get the gap from the mean.",
                rf"{tex(z)} \times {spread} = {tex(gap)}",
            ),
            Step(
                "Add the gap to the mean.", f"{centre} + {bracket(tex(gap))} = {tex(centre + gap)}"
            ),
        ],
        data={"mean": centre, "sd": spread, "z": z},
    )
