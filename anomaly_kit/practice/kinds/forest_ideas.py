"""How the Isolation Forest works, and where it fails."""

from anomaly_kit.practice.dice import Dice
from anomaly_kit.practice.kinds.forests import TOPIC
from anomaly_kit.practice.kinds.ideas import idea
from anomaly_kit.practice.questions import Question
from anomaly_kit.practice.registry import kind

BY_HAND = 12, "A tree by hand"
PYTHON = 12, "The same in plain Python"
FEATURES = 12, "Two features"
SCORE = 12, "From path length to score"
SETTINGS = 12, "The library's forest"
LINE = 12, "Where to draw the line"
FAILURES = 12, "Where the forest goes wrong"
SIGNS = 12, "A trap in other people's code"

QUESTIONS = (
    idea(
        "Four rows have these average path lengths in one Isolation Forest: P has 7, Q has 2, R "
        "has 13 and S has 8. Which row is the most anomalous?",
        "Row Q",
        {
            "Row R": "Took a long path for a strange row",
            "Row P": "Chose a path of middle length",
            "They are all equally anomalous": "Thought that path length says nothing",
        },
        hint="Picture one row far from the crowd. How hard is it to cut it off?",
        why="A row that is far from the rest is isolated early, so the shortest path is the "
        "strangest.",
        taught=PYTHON,
    ),
    idea(
        "How does an isolation tree choose a cut?",
        "It picks a feature and a place at random",
        {
            "It splits the widest feature at its median": "Expected a cut at the median",
            "It finds the largest gap in any feature": "Expected the tree to search for gaps",
            "It finds the cut that best fits the labels": "Expected the tree to use labels",
        },
        hint="Recall why two trees grown on the same rows come out different.",
        why="Both choices are random. A wide gap is cut often only because it is easy to hit.",
        taught=FEATURES,
    ),
    idea(
        "Why does an Isolation Forest grow many trees, and not just one?",
        "An average of many paths is steadier",
        {
            "Each tree corrects the errors of the last": "Thought that trees learn from each other",
            "Each anomaly needs its own tree": "Gave each anomaly its own tree",
            "Each tree can use only one feature": "Gave each tree only one feature",
        },
        hint="Isolate the same value several times. Do you always need the same number of cuts?",
        why="One tree's path depends on luck. Averaging over many trees evens the luck out.",
        taught=PYTHON,
    ),
    idea(
        "A row's average path length is exactly $c(n)$. What does its Isolation Forest score say?",
        "It is 0.5, so the row does not stand out",
        {
            "It is 0, so the row is perfectly normal": "Expected ordinary rows to score 0",
            "It is 1, so the row is surely an anomaly": "Gave the ratio as the score",
            "It is 2, so the row is off the scale": "Let a score rise above 1",
        },
        hint="Find the ratio of the path length to c(n), and put it into the formula for the "
        "score.",
        why="The ratio is 1, so the score is $2^{-1} = 0.5$. A path of the usual length is "
        "ordinary.",
        taught=SCORE,
    ),
    idea(
        "An Isolation Forest gives a payment the score 0.8. What can you conclude?",
        "Its paths are shorter than usual",
        {
            "It has an 80% chance of being fraud": "Read a score as a probability",
            "It was flagged by 80% of the trees": "Read a score as a vote",
            "It is larger than 80% of payments": "Read a score as a percentile",
        },
        hint="Look at the formula for the score. What goes into it?",
        why="A score above 0.5 means that the average path is below $c(n)$. It is not a share "
        "of anything.",
        taught=SCORE,
    ),
    idea(
        "Why does the Isolation Forest's score divide the path length by $c(n)$?",
        "Paths are longer in trees with more rows",
        {
            "The paths of all the trees were added up": "Took c(n) for the number of trees",
            "The features may have different units": "Took c(n) for a change of units",
            "Some of the rows are known to be anomalies": "Took c(n) for a count of anomalies",
        },
        hint="Ask what the n in c(n) counts.",
        why="$c(n)$ is the usual path length among $n$ rows. A path is short only compared with "
        "that.",
        taught=SCORE,
    ),
    idea(
        "An isolation tree stops at a depth limit, before every row is alone. Why does that "
        "lose little?",
        "Rows that get so deep are ordinary anyway",
        {
            "Rows that get so deep are all flagged anyway": "Flagged the rows at the depth limit",
            "The next tree carries on from that depth": "Thought that one tree continues another",
            "Rows in one leaf always have equal values": "Thought that a leaf's rows are equal",
        },
        hint="Which paths does the detector care about?",
        why="Anomalies have short paths. For a long path, adding $c(m)$ is a good enough estimate.",
        taught=SETTINGS,
    ),
    idea(
        "You fit an Isolation Forest twice on the same rows, and the scores differ a little. "
        "What will make them exactly the same?",
        "Using the same seed both times",
        {
            "Using twice as many trees": "Expected more trees to remove all chance",
            "Using a fixed threshold both times": "Expected the threshold to change scores",
            "Sorting the rows before fitting": "Blamed the order of the rows",
        },
        hint="Ask where the difference between the two runs comes from.",
        why="The seed fixes every random choice. More trees only make the difference smaller.",
        taught=SETTINGS,
    ),
    idea(
        "Which threshold rule is sure to flag some rows, even when all are innocent? No two "
        "scores are equal.",
        "Flag the top 5% of scores, rounding up",
        {
            "Flag any score that is over 0.65": "Expected a fixed score always to flag",
            "Flag any score over the mean plus 3 sd": "Expected the sd rule always to flag",
            "None of these is sure to flag a row": "Trusted every rule on clean data",
        },
        hint="Imagine that all the scores lie evenly between 0.44 and 0.46. Try each rule.",
        why="Every list has a top 5%. The other two lines can lie above all the scores.",
        taught=LINE,
    ),
    idea(
        "A table holds one odd payment. You add 30 exact copies of it, and fit the Isolation "
        "Forest again. What is likely to happen to its score?",
        "It falls, as no cut can part the copies",
        {
            "It rises, as there is more evidence": "Expected copies to stand out more",
            "It stays, as the payment has not changed": "Thought that a score ignores other rows",
            "It becomes 1, as the copies share a leaf": "Took a crowded leaf for a short path",
        },
        hint="Think about the size of the leaf where the payment ends, and what that adds to "
        "its path.",
        why="The copies stay in one leaf, so the path grows and the score falls. This is masking.",
        taught=FAILURES,
    ),
    idea(
        "An Isolation Forest, as first published, is fitted on amounts from ₹50 to ₹90. How "
        "does it score new payments of ₹100 and ₹10,000?",
        "It gives the two exactly the same score",
        {
            "It gives ₹10,000 a much higher score": "Expected the forest to measure distance",
            "It gives ₹100 a slightly higher score": "Expected the nearer value to be stranger",
            "It cannot give a score to either": "Thought that new values get no score",
        },
        hint="Where can the cuts lie? Follow each payment down one tree.",
        why="Every cut lies between ₹50 and ₹90, so both go right at every cut and share one path.",
        taught=FAILURES,
    ),
    idea(
        "You change one feature from rupees to paise, and fit an Isolation Forest again with "
        "the same seed. What happens to the scores?",
        "They stay the same",
        {
            "They grow 100 times larger": "Thought that a score has a unit",
            "They follow that feature more": "Expected large numbers to be cut more often",
            "They all move close to 1": "Expected wide gaps to shorten every path",
        },
        hint="How is the feature for a cut picked? Between which two numbers does the cut fall?",
        why="The cuts stretch along with the values, so every cut splits the rows just as before.",
        taught=FEATURES,
    ),
    idea(
        "In scikit-learn, an Isolation Forest's `predict` gives −1 for a row. What does that mean?",
        "The row is flagged as an anomaly",
        {
            "The row is passed as normal": "Read the signs of predict backwards",
            "The row is below the mean": "Read the result of predict as a z-score",
            "The row could not be given a score": "Read the result of predict as an error",
        },
        hint="This method gives one of only two verdicts. Recall the trap in its signs.",
        why="`predict` gives −1 for an anomaly and +1 for a normal row.",
        taught=SIGNS,
    ),
)


@kind("forest-ideas", topic=TOPIC, chapter=12, difficulty=1, form="concept")
def forest_ideas(dice: Dice) -> Question:
    return dice.pick(QUESTIONS)
