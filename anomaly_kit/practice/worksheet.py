"""An assignment's questions, on numbers that belong to one student."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from anomaly_kit.errors import InputError
from anomaly_kit.practice import kinds
from anomaly_kit.practice.mistakes import WrongAnswer
from anomaly_kit.practice.problems import Problem


def normal_roll(roll: object) -> str:
    """One spelling for each student, for drawing numbers and for matching work to a roster.

    >>> [normal_roll(roll) for roll in ["007", 7, " 7", "७", 7.0, "24 cs 01"]]
    ['7', '7', '7', '7', '7', '24cs01']
    """
    text = "" if roll is None else unicodedata.normalize("NFKC", str(roll)).casefold()
    text = "".join(
        str(unicodedata.decimal(c, c))
        for c in text
        if not c.isspace() and unicodedata.category(c) != "Cf"
    )
    whole = re.fullmatch(r"0*([0-9]+)(\.0)?", text)
    return whole[1] if whole else text


@dataclass(frozen=True)
class Task:
    """A statement and its numbers. The key is not here: `check` works it out afresh."""

    statement: str = field(repr=False)
    data: Mapping[str, Any]
    _drawn_from: tuple[str, str] = field(repr=False)

    def check(self, answer: Any) -> None:
        """Say that the answer is right, or raise an error that names the mistake."""
        if answer is None or answer is ...:
            raise WrongAnswer("Not answered yet. Replace the three dots, and run that cell first.")
        if isinstance(answer, tuple):
            raise WrongAnswer("Python reads a comma as two values. Write 1500, not 1,500.")
        verdict = self._problem().check(answer)
        if not verdict.correct:
            raise WrongAnswer(verdict.message, verdict.mistake)
        print("Correct.")

    def _problem(self) -> Problem:
        return kinds.problem(*self._drawn_from)

    def _repr_markdown_(self) -> str:
        return self._problem()._repr_markdown_()


class Worksheet:
    """Draws questions from the assignment's name and the student's roll number."""

    def __init__(self, assignment: str, roll: object) -> None:
        if not normal_roll(roll):
            raise InputError(
                'Type your roll number between the quotes in the first cell, like ROLL = "17" '
                "(any nickname will do if you study alone), run that cell, then run this one again."
            )
        self.assignment, self.roll = assignment, normal_roll(roll)
        self._seed = f"{assignment}/{self.roll}"

    def question(self, kind: str, number: int = 1) -> Task:
        """This student's question of that kind. For a second one, pass ``number=2``."""
        seed = f"{self._seed}/{number}"
        problem = kinds.problem(kind, seed)
        return Task(problem.statement, problem.question.data, (kind, seed))
