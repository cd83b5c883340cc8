"""Assertions and reasons on Bayes' theorem and on judging a detector."""

from anomaly_kit.practice.dice import Dice
from anomaly_kit.practice.kinds import confusion, trees
from anomaly_kit.practice.kinds.assertions import FORM, Idea, assertion_reason
from anomaly_kit.practice.questions import Question, require
from anomaly_kit.practice.registry import kind
from anomaly_kit.steps.numbers import full, is_exact

EVENTS = "For any events $E$ and $F$ with $0 < P(F) < 1$,"


def _conditional(dice: Dice) -> Idea:
    f, answer = dice.between(2, 8) / 10, dice.between(2, 9) / 10
    both = full(f * answer)
    return Idea(
        "conditional probability",
        rf"If $P(F) = {f}$ and $P(E \cap F) = {both}$, then $P(E \mid F)$ is ___.",
        right=answer,
        wrong=f * f * answer,
        check=rf"\frac{{{both}}}{{{f}}} = {answer}",
        rule=rf"{EVENTS} $P(E \mid F) = P(E \cap F) \div P(F)$.",
        false_rule=rf"{EVENTS} $P(E \mid F) = P(E \cap F) \times P(F)$.",
        chapter=6,
        section="Conditional probability",
    )


def _total(dice: Dice) -> Idea:
    share, hit, false = dice.between(1, 4) / 10, dice.between(5, 9) / 10, dice.between(1, 3) / 10
    total = share * hit + (1 - share) * false
    return Idea(
        "total probability",
        rf"If $P(F) = {share}$, $P(E \mid F) = {hit}$ and $P(E \mid F') = {false}$, "
        "then $P(E)$ is ___.",
        right=total,
        wrong=(hit + false) / 2,
        check=rf"{share} \times {hit} + {full(1 - share)} \times {false} = {full(total)}",
        rule=rf"{EVENTS} $P(E) = P(F) P(E \mid F) + P(F') P(E \mid F')$.",
        false_rule=rf"{EVENTS} $P(E) = P(E \mid F) + P(E \mid F')$.",
        chapter=6,
        section="Total probability",
    )


def _bayes(dice: Dice) -> Idea:
    share, hit, total = dice.between(1, 3) / 10, dice.between(6, 9) / 10, dice.pick([0.4, 0.5])
    answer = share * hit / total
    return Idea(
        "Bayes' theorem",
        rf"If $P(F) = {share}$, $P(E \mid F) = {hit}$ and $P(E) = {total}$, "
        r"then $P(F \mid E)$ is ___.",
        right=answer,
        wrong=hit,
        check=rf"\frac{{{share} \times {hit}}}{{{total}}} = {full(answer)}",
        rule=r"For any events $E$ and $F$ of non-zero probability, "
        r"$P(F \mid E) = P(F) P(E \mid F) \div P(E)$.",
        false_rule=r"For any events $E$ and $F$ of non-zero probability, "
        r"$P(F \mid E) = P(E) P(E \mid F) \div P(F)$.",
        chapter=6,
        section="Bayes' theorem",
    )


def _complement(dice: Dice) -> Idea:
    hit, false = dice.between(80, 97) / 100, dice.between(2, 15) / 100
    return Idea(
        "the chance of a miss",
        f"An alarm rings with probability {hit} when there is a fault, and {false} when there is "
        "none. Given that there is a fault, the probability that it stays silent is ___.",
        right=round(1 - hit, 2),
        wrong=false,
        check=f"1 - {hit} = {full(round(1 - hit, 2))}",
        rule=rf"{EVENTS} $P(E' \mid F) = 1 - P(E \mid F)$.",
        false_rule=rf"{EVENTS} $P(E \mid F') = 1 - P(E \mid F)$.",
        chapter=6,
        section="Conditional probability",
    )


def _independent(dice: Dice) -> Idea:
    first, second = (x / 100 for x in dice.sample(range(5, 35, 5), 2))
    return Idea(
        "independent alarms",
        f"Two alarms ring independently, with probabilities {first} and {second}. The probability "
        "that both ring is ___.",
        right=first * second,
        wrong=first + second,
        check=rf"{first} \times {second} = {full(first * second)}",
        rule=r"For any independent events $E$ and $F$, $P(E \cap F) = P(E) P(F)$.",
        false_rule=r"For any independent events $E$ and $F$, $P(E \cap F) = P(E) + P(F)$.",
        chapter=6,
        section="Many tests",
    )


@kind("assertion-bayes", topic=trees.TOPIC, chapter=6, exams="cbse-12", difficulty=2, form=FORM)
def assertion_bayes(dice: Dice) -> Question:
    # Most of these rules help to prove one another, so few pairs are clearly unrelated.
    return assertion_reason(
        dice,
        {
            _conditional: [_complement, _total],
            _total: [_independent],
            _bayes: [_complement, _independent],
            _complement: [_independent],
            _independent: [_complement, _total, _bayes],
        },
    )


def _share_of_positives(dice: Dice, name: str, error: str, other: str) -> Idea:
    """Precision or recall: they differ only in which error joins the true positives."""
    tp = dice.pick([12, 24, 36, 48, 60, 72])
    # Both shares must be whole percentages, so that the wrong one looks as likely as the right.
    counted, ignored = dice.sample([x for x in range(2, 2 * tp) if 100 * tp % (tp + x) == 0], 2)
    counts = {error: counted, other: ignored}
    share = "{} is the number of true positives divided by the sum of true positives and {}."
    return Idea(
        name,
        f"A detector gives {tp} true positives, {counts['false positives']} false positives and "
        f"{counts['false negatives']} false negatives. Its {name} is ___%.",
        right=100 * tp // (tp + counted),
        wrong=100 * tp // (tp + ignored),
        check=rf"\frac{{{tp}}}{{{tp} + {counted}}} \times 100 = {100 * tp // (tp + counted)}",
        rule=share.format(name.capitalize(), error),
        false_rule=share.format(name.capitalize(), other),
        chapter=5,
        section="Precision and recall",
    )


def _precision(dice: Dice) -> Idea:
    return _share_of_positives(dice, "precision", "false positives", "false negatives")


def _recall(dice: Dice) -> Idea:
    return _share_of_positives(dice, "recall", "false negatives", "false positives")


def _accuracy(dice: Dice) -> Idea:
    total, frauds = dice.pick([500, 1000, 2000]), dice.between(10, 40, 10)
    share = 100 * (total - frauds) / total
    return Idea(
        "accuracy",
        f"Of {total:,} payments, {frauds} are frauds. A detector that calls every payment honest "
        "has an accuracy of ___%.",
        right=share,
        wrong=0,
        check=rf"\frac{{{total} - {frauds}}}{{{total}}} \times 100 = {full(share)}",
        rule="Accuracy is the share of all predictions, positive or negative, that are right.",
        false_rule="Accuracy is the share of the actual positives that are predicted positive.",
        chapter=5,
        section="Accuracy and its trap",
    )


def _f1(dice: Dice) -> Idea:
    p, r = (x / 10 for x in dice.sample(range(1, 10), 2))
    f1 = 2 * p * r / (p + r)
    require(is_exact(f1, 3))
    return Idea(
        "the F1 score",
        f"A detector has precision {p} and recall {r}. Its F1 score is ___.",
        right=f1,
        wrong=(p + r) / 2,
        check=rf"\frac{{2 \times {p} \times {r}}}{{{p} + {r}}} = {full(f1)}",
        rule="The F1 score is twice the product of precision and recall, divided by their sum.",
        false_rule="The F1 score is always the sum of precision and recall, divided by two.",
        chapter=5,
        section="The F1 score",
    )


@kind(
    "assertion-metrics", topic=confusion.TOPIC, chapter=5, exams="cbse-ai", difficulty=2, form=FORM
)
def assertion_metrics(dice: Dice) -> Question:
    return assertion_reason(
        dice,
        {
            _precision: [_recall, _accuracy, _f1],
            _recall: [_precision, _accuracy, _f1],
            _accuracy: [_precision, _f1],
            _f1: [_accuracy],
        },
    )
