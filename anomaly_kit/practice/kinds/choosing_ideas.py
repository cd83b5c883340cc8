"""Choosing a detector, and testing it honestly."""

from anomaly_kit.practice.dice import Dice
from anomaly_kit.practice.kinds.ideas import idea
from anomaly_kit.practice.questions import Question
from anomaly_kit.practice.registry import kind

SHAPES = 16, "Every detector on every shape"
LEAKS = 16, "Four ways to fool yourself"
HONEST = 16, "An honest test"

QUESTIONS = (
    idea(
        "Normal rows form a thin, slanting stripe. Anomalies lie beside it, though each of their "
        "features is ordinary alone. Which of these suits the data?",
        "Mahalanobis distance",
        {
            "A z-score on each feature": "Expected one feature to show a broken pattern",
            "Fences on each feature": "Expected quartiles to show a broken pattern",
            "A modified z on each feature": "Expected robustness to show a broken pattern",
        },
        hint="Ask which of them looks at two features together.",
        why="Only Mahalanobis distance uses the way that the features move together.",
        taught=SHAPES,
    ),
    idea(
        "Normal rows form a ring, and the anomalies lie in its empty middle. Which of these will "
        "give them high scores?",
        "Distance to the nearest neighbours",
        {
            "Distance from the mean, in sds": "Forgot that a ring's mean is in its middle",
            "Mahalanobis distance": "Expected an ellipse to have a hole",
            "Distance from the median, in MADs": "Forgot that a ring's median is in its middle",
        },
        hint="Mark the centre of the data on a sketch of the ring.",
        why="The middle is at the centre of the data, but far from every actual row.",
        taught=SHAPES,
    ),
    idea(
        "Normal rows form one tight crowd and one loose crowd. You must catch strays just outside "
        "the tight crowd, and leave the loose crowd alone. Which of these is built for that?",
        "LOF",
        {
            "KNN": "Used one distance for crowds of different density",
            "DBSCAN": "Used one radius for crowds of different density",
            "Mahalanobis": "Fitted one ellipse to two crowds",
        },
        hint="The same gap is large in one crowd and small in the other.",
        why="LOF compares each row's density with that of its own neighbours.",
        taught=SHAPES,
    ),
    idea(
        "Of 200 baseline rows, 25 are nearly equal frauds, far from the rest. Another such fraud "
        "arrives. Which of these is most likely to flag it?",
        "The modified z-score",
        {
            "The plain z-score": "Forgot that many frauds stretch the sd",
            "KNN with 5 neighbours": "Forgot that the frauds are each other's neighbours",
            "DBSCAN with min_points = 5": "Forgot that the frauds form a cluster",
        },
        hint="Ask which idea of normal the 25 rows can hardly move.",
        why="The median and the MAD are set by the honest majority.",
        taught=SHAPES,
    ),
    idea(
        "On fresh rows, a detector has an AUC of 1 but flags none of the anomalies. What should "
        "you change first?",
        "The threshold",
        {
            "The features": "Blamed the features for a perfect order",
            "The detector": "Gave up a detector whose order is perfect",
            "The labels": "Took a high AUC with no flags to be impossible",
        },
        hint="Recall what an AUC judges, and what it leaves out.",
        why="Every anomaly outscores every normal row, so a lower line can part them.",
        taught=SHAPES,
    ),
    idea(
        "A detector must judge each payment at the moment when it is made. Which feature would be "
        "a leak?",
        "Whether it was later refunded",
        {
            "The hour at which it was made": "Took the time of a payment for a leak",
            "How many payments came in the hour before": "Took the past for a leak",
            "Whether the shop is new to the payer": "Took the payer's history for a leak",
        },
        hint="Stand at the moment of payment, and ask what can be known.",
        why="A refund comes afterwards, so the working detector could never see it.",
        taught=LEAKS,
    ),
    idea(
        "You have twelve months of payments, and prices keep rising. Which test best shows how a "
        "detector will do next month?",
        "Fit on the early months, test on the last",
        {
            "Shuffle, then fit on half and test on half": "Let shuffling bring in the future",
            "Fit on the late months, test on the first": "Learnt from the future",
            "Fit on every month, test on the last": "Tested on fitted rows",
        },
        hint="In real use, which rows can the detector have seen?",
        why="A working detector knows only the past, so the test must be the same.",
        taught=LEAKS,
    ),
    idea(
        "Ravi tries 200 settings on one small test set, and reports the best AUC. What should he "
        "expect from that setting on fresh rows?",
        "Probably a lower AUC",
        {
            "Probably a higher AUC": "Expected luck to grow",
            "Exactly the same AUC": "Took the best of many tries for a fair measure",
            "An AUC of exactly 0": "Took a lucky winner to be always wrong",
        },
        hint="Part of any result on a few rows is luck. Which tries does he keep?",
        why="The winner was picked partly for its luck, and luck does not come along.",
        taught=LEAKS,
    ),
    idea(
        "You will turn each feature into z-scores before fitting. Which rows should give the means "
        "and the sds?",
        "The baseline rows",
        {
            "The test rows": "Learnt the scaling from the test",
            "All the rows together": "Let test rows into the scaling",
            "The anomalous rows": "Scaled by the anomalies",
        },
        hint="A mean and an sd are things that the detector learns.",
        why="Scaling is part of fitting, so it may use only the rows that are fitted.",
        taught=LEAKS,
    ),
    idea(
        "KNN with k = 1 is fitted on 500 rows. The same rows are then passed in as if they were "
        "new, and none is flagged. What does that say about false alarms on fresh rows?",
        "It says nothing about them",
        {
            "There will be none at all": "Trusted a test on fitted rows",
            "There will be at most 1 in 500": "Read a rate from fitted rows",
            "Every row will be flagged": "Took a useless test for a bad result",
        },
        hint="Find the nearest fitted row to a row that was itself fitted.",
        why="Each row found itself, at a distance of 0. That would happen with any data at all.",
        taught=LEAKS,
    ),
    idea(
        "Your rows are split into a baseline, a validation set and a test set. Where should you "
        "compare five detectors to pick one?",
        "On the validation set",
        {
            "On the test set": "Spent the test set on choosing",
            "On the baseline": "Chose on fitted rows",
            "On all three together": "Mixed the three parts",
        },
        hint="One part is for learning, and one must stay unseen until the choice is made.",
        why="The validation set is for choosing. The test set then measures the winner once.",
        taught=HONEST,
    ),
    idea(
        "Meena sees her test result, changes the threshold to improve it, and tests again on the "
        "same rows. What does she now need for an honest figure?",
        "Rows that she has not used yet",
        {
            "The mean of her two results": "Expected averaging to undo a leak",
            "The same rows in a new order": "Expected shuffling to undo a leak",
            "Nothing, since she did not refit": "Forgot that a threshold is a choice too",
        },
        hint="Ask whether the test rows had any part in a decision.",
        why="Those rows chose the threshold, so they have become a validation set.",
        taught=HONEST,
    ),
)


@kind("choosing-ideas", topic="Kinds of learning", chapter=16, difficulty=2, form="concept")
def choosing_ideas(dice: Dice) -> Question:
    return dice.pick(QUESTIONS)
