"""What ν and γ do to a One-Class SVM."""

from anomaly_kit.practice.dice import Dice
from anomaly_kit.practice.kinds.ideas import idea
from anomaly_kit.practice.kinds.svms import TOPIC
from anomaly_kit.practice.questions import Question
from anomaly_kit.practice.registry import kind

NU = 14, "Letting some points go"
SHAPE = 14, "Shaping the boundary"
REAL = 14, "Real data"
BREAK = 14, "Break it"

QUESTIONS = (
    idea(
        r"A One-Class SVM is fitted with $\nu = 0.1$. What is promised about the baseline rows "
        "that lie outside its boundary?",
        "They are at most 10% of the rows",
        {
            "They are at least 10% of the rows": "Took ν as a floor for the rows outside",
            "They are exactly 10% of the rows": "Took ν as the exact share outside",
            "They are at least 90% of the rows": "Took ν as the share inside",
        },
        hint="A row outside has its multiplier at the cap. How many can be there, if all add up "
        "to 1?",
        why=r"The cap is $1/(\nu n)$, so at most $\nu n$ rows can reach it.",
        taught=NU,
    ),
    idea(
        r"A One-Class SVM is fitted on 500 rows with $\nu = 0.2$. What is promised about its "
        "support vectors?",
        "There are at least 100",
        {
            "There are at most 100": "Took ν as a ceiling for support vectors",
            "There are exactly 100": "Took ν as the exact share of support vectors",
            "There are at least 400": "Counted support vectors with 1 − ν",
        },
        hint="Find the cap on one multiplier. The multipliers must add up to 1.",
        why="No multiplier is over 1/100, so it takes at least 100 of them to make 1.",
        taught=NU,
    ),
    idea(
        r"You raise $\nu$ from 0.05 to 0.5 in a One-Class SVM with the RBF kernel. What usually "
        "happens to the normal region?",
        "It shrinks, and more rows are flagged",
        {
            "It grows, and fewer rows are flagged": "Expected a larger ν to accept more",
            "It shrinks, and fewer rows are flagged": "Expected a smaller region to flag less",
            "It stays, but the fit takes longer": "Took ν for a setting of the solver",
        },
        hint="Recall which share of the baseline ν puts a limit on.",
        why=r"A larger $\nu$ lets more of the baseline go, so the boundary draws in.",
        taught=SHAPE,
    ),
    idea(
        r"A One-Class SVM with $\nu = 0.5$ and the RBF kernel is fitted on 1,000 innocent rows. "
        "About how many of them will it usually flag?",
        "About 500",
        {
            "None of them": "Expected the SVM to know innocent rows",
            "About 5": "Read ν as a percentage",
            "Nearly all 1,000": "Took ν for a threshold on the score",
        },
        hint="The SVM sees no labels. What does ν tell it to do?",
        why=r"It leaves nearly a share $\nu$ outside, innocent or not. So choose a small $\nu$.",
        taught=NU,
    ),
    idea(
        r"A One-Class SVM with $\nu = 0.05$ flags 19 of its 400 baseline rows. What does this "
        "tell you about how many are really faulty?",
        "Very little, since you chose that share",
        {
            "About 5% of the rows must be faulty": "Took ν for a finding about the data",
            "At least 19 of the rows must be faulty": "Took every flag for a fault",
            "At most 20 of the rows can be faulty": "Took ν for a limit on real faults",
        },
        hint="Ask what the same SVM would do with 400 perfect rows.",
        why=r"The count comes from $\nu$. All the rows may be innocent, or faults may lie "
        "inside.",
        taught=NU,
    ),
    idea(
        "In a One-Class SVM, the multipliers add up to 1. Which setting puts a cap on each of "
        "them?",
        r"The share $\nu$",
        {
            "The cost `C`": "Looked for a C in the One-Class SVM",
            r"The kernel's $\gamma$": "Expected γ to cap the multipliers",
            "The tolerance `tol`": "Expected the tolerance to cap the multipliers",
        },
        hint="The cap is what allows a stray point to be left outside.",
        why=r"The cap is $1/(\nu n)$. The One-Class SVM has no `C`.",
        taught=NU,
    ),
    idea(
        r"A One-Class SVM with $\nu = 0.05$ flags 9% of some fresh innocent rows. Has its "
        "promise been broken?",
        "No: the promise covers only the baseline",
        {
            "Yes: at most 5% of any rows may be flagged": "Stretched the promise of ν to new rows",
            "No: it promises to flag at least 5%": "Expected ν to promise some flags",
            "Yes: the solver must have stopped early": "Blamed the solver for false alarms",
        },
        hint="Which rows did the SVM see when it drew its boundary?",
        why=r"$\nu$ limits the share of the fitted rows outside. New rows can be flagged more "
        "often.",
        taught=REAL,
    ),
    idea(
        r"You make $\gamma$ very large in a One-Class SVM with the RBF kernel. What does the "
        "normal region become?",
        "Tiny islands round the baseline's points",
        {
            "One smooth oval round the whole baseline": "Expected a large γ to smooth the boundary",
            "Everything on one side of a straight line": "Expected a large γ to give a line",
            "The whole plane, with nothing left outside": "Expected a large γ to reach further",
        },
        hint="Each support vector makes a hill. What does γ do to the width of that hill?",
        why="The hills become so narrow that only places very near a baseline point are high "
        "enough.",
        taught=SHAPE,
    ),
    idea(
        r"An RBF One-Class SVM has $\nu = 0.01$. Nearly every baseline row is a support vector, "
        "and most fresh innocent rows are flagged. What should you try first?",
        r"A smaller $\gamma$",
        {
            r"A larger $\gamma$": "Tried to cure overfitting with a larger γ",
            r"A larger $\nu$": "Tried to cure overfitting with a larger ν",
            "A larger cache": "Expected the cache to change the boundary",
        },
        hint="The SVM has memorised its baseline. What sets how closely the boundary follows "
        "the points?",
        why=r"This is overfitting. A smaller $\gamma$ widens each hill, so the gaps between rows "
        "fill in.",
        taught=SHAPE,
    ),
    idea(
        "A baseline has two clusters. An RBF One-Class SVM draws one outline round both, and "
        "so calls the empty gap between them normal. What is most likely to split the outline?",
        r"Raising $\gamma$",
        {
            r"Lowering $\gamma$": "Expected a small γ to show more detail",
            r"Lowering $\nu$": "Expected a small ν to tighten the boundary",
            "Raising the cache size": "Expected a larger cache to show more detail",
        },
        hint="The gap counts as normal because the hills from both clusters reach it.",
        why=r"A larger $\gamma$ narrows the hills, so the level in the gap drops below $\rho$.",
        taught=SHAPE,
    ),
    idea(
        r"You have only innocent rows. How can you best tell whether a One-Class SVM's $\gamma$ "
        "is too large?",
        "Count its flags on rows kept out of the fit",
        {
            "Count its flags on the rows used for the fit": "Tested only on the baseline",
            "Check whether its multipliers add up to 1": "Tested something that is always true",
            r"Check whether $\gamma$ is larger than $\nu$": "Compared γ with ν",
        },
        hint="Think of a student who has memorised last year's paper. How would you find out?",
        why="An overfitted SVM looks fine on its baseline. Only fresh rows show its false alarms.",
        taught=SHAPE,
    ),
    idea(
        "One of 50 baseline rows is a fraud, far from all the others. An RBF One-Class SVM is "
        r"fitted with $\nu = 0.01$. Where does the fraud end up?",
        "On the boundary, as a support vector",
        {
            "Outside the boundary, as an anomaly": "Expected a tiny ν to leave a stray outside",
            "Deep inside, with a multiplier of 0": "Expected a far point to have no pull",
            "Nowhere, as the solver deletes it": "Expected the solver to clean the baseline",
        },
        hint="Work out how many rows this ν allows to lie outside.",
        why=r"$\nu n = 0.5$, so no row may be outside. The boundary must stretch out to the "
        "fraud.",
        taught=BREAK,
    ),
)


@kind("nu-and-gamma", topic=TOPIC, chapter=14, difficulty=2, form="concept")
def nu_and_gamma(dice: Dice) -> Question:
    return dice.pick(QUESTIONS)
