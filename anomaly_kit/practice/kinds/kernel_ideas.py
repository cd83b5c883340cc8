"""What kernels measure, and how they differ."""

from anomaly_kit.practice.dice import Dice
from anomaly_kit.practice.kinds.ideas import idea
from anomaly_kit.practice.kinds.kernels import TOPIC
from anomaly_kit.practice.questions import Question
from anomaly_kit.practice.registry import kind

COMPARING = 13, "Two ways to compare points"
LIFT = 13, "Lift the points"
TRICK = 13, "The kernel trick"
POLYNOMIAL = 13, "Linear and polynomial"
RBF = 13, "RBF and sigmoid"
PICTURES = 13, "Kernels as pictures"
GRAM = 13, "Every pair at once"
UNITS = 13, "When the units decide"
NO_LIFT = 13, "A kernel with no lift"

QUESTIONS = (
    idea(
        "What does the kernel trick let you do?",
        "Find dot products of lifted points without lifting",
        {
            "Remove the features that do not help": "Took the trick for dropping features",
            "Give all the features the same mean and spread": "Took the trick for scaling",
            "Compare each point with only the few points nearest it": "Took the trick for a search",
        },
        hint="Square the dot product of (x, y) and (u, v), and open the bracket. What appears?",
        why="A kernel works on the original points, yet gives the dot product of the lifted ones.",
        taught=TRICK,
    ),
    idea(
        "Good points lie within 1 unit of the origin. Bad points lie all round them, 3 units "
        "from the origin. Which new feature lets one flat cut part the two kinds?",
        "$x^2 + y^2$",
        {
            "$x + y$": "Expected a sum of features to bend the cut",
            "$x^2 - y^2$": "Chose a height that differs round the ring",
            "$(x + y)^2$": "Chose a height that follows one direction",
        },
        hint="A good height must separate the two kinds in every direction. Try several bad "
        "points.",
        why="$x^2 + y^2$ is at most 1 for a good point and 9 for a bad one. Each other choice "
        "is 0 both at the origin and at two opposite bad points.",
        taught=LIFT,
    ),
    idea(
        "Each point $(x, y)$ is lifted to the height $x^2 + y^2$. A level sheet cuts the lifted "
        "points at height 4. What is the boundary in the original plane?",
        "A circle of radius 2",
        {
            "A circle of radius 4": "Took the height for the radius",
            "The line $x + y = 4$": "Expected a flat cut to stay straight",
            "The parabola $y = x^2 + 4$": "Gave a side view of the bowl",
        },
        hint="Write the equation of the points whose height equals the sheet's.",
        why="The boundary is $x^2 + y^2 = 4$, which is a circle of radius 2.",
        taught=LIFT,
    ),
    idea(
        "Neither of two points is the origin, and their linear kernel is 0. What does that say "
        "about their arrows from the origin?",
        "They make a right angle",
        {
            "They point in opposite ways": "Confused a zero dot product with a negative one",
            "They end at the same point": "Read a dot product as a distance",
            "They have equal lengths": "Read a dot product as a gap in length",
        },
        hint="The linear kernel is the dot product. Find two simple points that make it 0, and "
        "draw them.",
        why="For example, $(1, 0)$ and $(0, 5)$. A dot product of 0 means a right angle.",
        taught=COMPARING,
    ),
    idea(
        "What is the RBF kernel of a point with itself?",
        "Always 1",
        {
            "Always 0": "Gave the distance for the kernel",
            "Its squared length": "Used the linear kernel for RBF",
            r"The value of $\gamma$": "Put γ outside the power",
        },
        hint="Find the distance from a point to itself, and put it into the formula.",
        why=r"The distance is 0, and $e^0 = 1$ for every $\gamma$.",
        taught=RBF,
    ),
    idea(
        r"Two different points stay still while $\gamma$ grows very large. What happens to their "
        "RBF kernel?",
        "It falls towards 0",
        {
            "It rises towards 1": "Expected a large γ to make points alike",
            "It falls towards −1": "Let the RBF kernel go negative",
            "It grows without limit": "Let the RBF kernel pass 1",
        },
        hint="Take a squared distance of 1, and try a larger and larger γ in the formula.",
        why="The power of $e$ becomes a large negative number, so the value fades towards 0.",
        taught=PICTURES,
    ),
    idea(
        "You slide two points by the same amount in the same direction. Which kernel is sure to "
        "keep its value?",
        "The RBF kernel",
        {
            "The linear kernel": "Thought that a dot product ignores the origin",
            "The polynomial kernel": "Thought that the polynomial kernel uses distance",
            "The sigmoid kernel": "Thought that the sigmoid kernel uses distance",
        },
        hint="Ask what the slide leaves unchanged, and which formula uses only that.",
        why="The distance does not change, but the dot product can. Only RBF is built on distance.",
        taught=PICTURES,
    ),
    idea(
        r"Which settings make the polynomial kernel $(\gamma \langle x, x' \rangle + r)^d$ equal "
        "to the linear kernel?",
        r"$\gamma = 1$, $r = 0$ and $d = 1$",
        {
            r"$\gamma = 1$, $r = 1$ and $d = 1$": "Thought that adding 1 changes nothing",
            r"$\gamma = 0$, $r = 0$ and $d = 1$": "Thought that multiplying by 0 changes nothing",
            r"$\gamma = 1$, $r = 0$ and $d = 0$": "Thought that the power 0 changes nothing",
        },
        hint="The linear kernel is the plain dot product. Try each option on a dot product of 8.",
        why="Multiplying by 1, adding 0 and raising to the power 1 all leave the dot product "
        "alone.",
        taught=POLYNOMIAL,
    ),
    idea(
        "A table has 200 rows and 5 features. How large is its Gram matrix, the table of kernel "
        "values?",
        "200 by 200",
        {
            "5 by 5": "Compared features in place of rows",
            "200 by 5": "Gave the size of the data",
            "200 by 1": "Gave each row one kernel value",
        },
        hint="Ask which two things a kernel compares, and how many such pairs there are.",
        why="There is one value for every pair of rows, however many features they have.",
        taught=GRAM,
    ),
    idea(
        "In an RBF Gram matrix, one row is nearly all 0, apart from its entry on the diagonal. "
        "What does that say about its point?",
        "It is far from all the other points",
        {
            "It is close to all the other points": "Read an RBF value as a distance",
            "It is very close to the origin": "Read an RBF value as a dot product",
            "It is an exact copy of another point": "Took the diagonal for another point",
        },
        hint="When is the RBF kernel of two points nearly 0?",
        why="RBF fades with distance. This point is like nothing but itself.",
        taught=GRAM,
    ),
    idea(
        "Rows hold a yearly income in rupees and an age in years. You use the RBF kernel "
        "without scaling. What decides which rows are most alike?",
        "Income, almost alone",
        {
            "Age, almost alone": "Expected the small numbers to decide",
            "Both, about equally": "Expected the kernel to scale the features",
            r"Only the value of $\gamma$": "Expected γ to change the order",
        },
        hint="Take two ordinary people. How much does each feature add to their squared distance?",
        why="Gaps in income run to thousands, and gaps in age to tens. Scale the features first.",
        taught=UNITS,
    ),
    idea(
        "Which kernel can give values that are not the dot products of any lifted points?",
        "The sigmoid kernel",
        {
            "The RBF kernel": "Took an endless lift for no lift",
            "The linear kernel": "Forgot that a lift may change nothing",
            r"The kernel $\langle x, x' \rangle^2$": "Forgot the lift to squares and products",
        },
        hint="Recall the test in which a squared distance came out negative.",
        why="The sigmoid kernel is not positive semi-definite. The other three always are.",
        taught=NO_LIFT,
    ),
    idea(
        "A kernel gives $K(A, A) = 1$, $K(B, B) = 1$ and $K(A, B) = 3$. What can you conclude?",
        "No lift has these dot products",
        {
            "The lifted points are 2 apart": "Dropped the sign of a squared distance",
            "The lifted points are 3 apart": "Took a kernel value for the lifted distance",
            "The lifted points are one and the same": "Looked only at the diagonal",
        },
        hint="Work out the squared distance between the lifted points from these three values.",
        why=r"The squared distance would be $1 + 1 - 2 \times 3 = -4$, and no square is "
        "negative.",
        taught=NO_LIFT,
    ),
)


@kind("kernel-ideas", topic=TOPIC, chapter=13, exams="gate-da", difficulty=2, form="concept")
def kernel_ideas(dice: Dice) -> Question:
    return dice.pick(QUESTIONS)
