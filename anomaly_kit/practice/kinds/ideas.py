"""How a question about an idea, with no numbers to draw, is written down."""

from anomaly_kit.practice.mistakes import Mistake
from anomaly_kit.practice.questions import Question
from anomaly_kit.steps.working import Step


def idea(
    statement: str, answer: str, wrong: dict[str, str], hint: str, why: str, taught: tuple[int, str]
) -> Question:
    """`wrong` names the mistake behind each wrong option. `taught` is a chapter and a section."""
    mistakes = [(option, Mistake(name, hint, *taught)) for option, name in wrong.items()]
    return Question(statement, answer, mistakes, working=[Step(hint), Step(why)])
