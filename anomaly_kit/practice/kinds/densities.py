"""The local outlier factor, from reaches that are already known."""

from fractions import Fraction

from anomaly_kit.practice.dice import Dice
from anomaly_kit.practice.kinds.neighbours import TOPIC
from anomaly_kit.practice.mistakes import Mistake
from anomaly_kit.practice.questions import Question
from anomaly_kit.practice.registry import kind
from anomaly_kit.practice.stories import listed
from anomaly_kit.steps.numbers import equals, tex
from anomaly_kit.steps.working import Step

SECTION = "Compare it with its neighbours"
FACTOR_UPSIDE_DOWN = Mistake(
    "Turned the LOF upside down", "The neighbours' density goes on top.", 11, SECTION
)
SUMMED_DENSITIES = Mistake(
    "Added the neighbours' densities", "Take their mean, not their total.", 11, SECTION
)
STOPPED_AT_DENSITY = Mistake(
    "Stopped at the neighbours' mean density", "Compare it with the point's own.", 11, SECTION
)
MEAN_REACH_FIRST = Mistake(
    "Averaged the neighbours' reaches",
    "Turn each reach into a density first, and then take the mean.",
    11,
    SECTION,
)


@kind("local-outlier-factor", topic=TOPIC, chapter=11, difficulty=2)
def local_outlier_factor(dice: Dice) -> Question:
    k, own = dice.between(2, 3), dice.between(11, 40)
    reaches = dice.sample([4, 5, 8, 10], k)
    densities = [Fraction(1, reach) for reach in reaches]
    total = sum(densities, Fraction())
    answer = total / k * own
    return Question(
        f"With $k = {k}$, a point has a reach of {own}. Its neighbours have the reaches "
        f"{listed(reaches)}. A point's density is 1 divided by its reach. Find this point's local "
        "outlier factor (LOF).",
        answer=answer,
        mistakes=[
            (1 / answer, FACTOR_UPSIDE_DOWN),
            (answer * k, SUMMED_DENSITIES),
            (Fraction(own * k, sum(reaches)), MEAN_REACH_FIRST),
            (total / k, STOPPED_AT_DENSITY),
        ],
        working=[
            Step(
                "Turn each neighbour's reach into a density, and add them.",
                f"{' + '.join(tex(density, 3) for density in densities)} = {tex(total, 3)}",
            ),
            Step(
                "Divide by $k$ for their mean, and then by the point's own density.",
                rf"\frac{{{tex(total, 3)}}}{{{k}}} \div \frac{{1}}{{{own}}} {equals(answer, 2)}",
            ),
        ],
        places=2,
        data={"reach": own, "reaches": reaches},
    )
