"""One run through a notebook: the student's cells over there, and the tests here."""

import traceback
from contextlib import closing, redirect_stdout
from numbers import Real
from pathlib import Path
from typing import Any

from anomaly_kit.classroom.judging.borrowing import routines_for
from anomaly_kit.classroom.judging.child import Lost
from anomaly_kit.classroom.judging.job import Outcome, Step
from anomaly_kit.classroom.judging.runner import (
    MOST_OUTPUT,
    Output,
    execute,
    notebook_names,
    reseed,
)
from anomaly_kit.classroom.judging.student import Limits, Student, error_in
from anomaly_kit.classroom.judging.wire import NotPlain
from anomaly_kit.practice.mistakes import WrongAnswer, builtin_name

SPARE_LIVES = 5  # Beyond one for each question.


class Names(dict[str, Any]):
    """The tests' variables. One that an answer should define is fetched from the student."""

    def __init__(self, sitting: "Sitting") -> None:
        super().__init__(notebook_names())
        self.sitting, self.answers, self.fetched = sitting, set[str](), set[str]()

    def __missing__(self, name: str) -> Any:
        if name not in self.answers:
            raise KeyError(name)
        self.fetched.add(name)
        try:
            self[name] = self.sitting.student().fetch(name)
        except KeyError as error:  # From here, Python would take it to mean "try the builtins".
            raise NameError(name) from error
        return self[name]

    def forget(self, names: set[str]) -> None:
        for name in names:
            self.pop(name, None)


class Sitting:
    """One run through the notebook. When a cell kills the process, the rest go on in a new one."""

    def __init__(
        self, steps: list[Step], limits: Limits, poisoned: set[str], failed: set[str]
    ) -> None:
        self.steps, self.limits, self.poisoned, self.failed = steps, limits, poisoned, failed
        self.names = Names(self)
        self.shown: dict[str, dict[str, Any]] = {}
        self.outcomes: dict[str, Outcome] = {}
        self.touched: set[str] = set()
        self._lives = SPARE_LIVES + sum(step.role == "test" for step in steps)
        self._survived: list[Step] = []
        self._trouble: dict[str, str] = {}  # For each name, what happened to the cell that has it.
        self._student: Student | None = None

    def run(self) -> "Sitting":
        """Run every step."""
        with closing(self):
            for step in self.steps:
                if step.role != "test":
                    self._run_for_student(step)
                if step.role in ("teacher", "test"):
                    self._run_here(step)
        return self

    def student(self) -> Student:
        """The student's process, brought back to this point in the notebook if it was lost."""
        while self._student is None or self._student.child.cause:
            self.close()
            if not self._lives:
                raise RuntimeError("Its code crashed or ran out of time too often.")
            self._lives -= 1
            code = "\n".join(step.code for step in self.steps if step.role != "test")
            watched = {r for step in self.steps for n in step.names for r in routines_for(n)}
            self._student = Student(self.limits, Path.cwd(), code, watched, self.poisoned)
            for step in list(self._survived):
                try:
                    self._send(self._student, step)
                except Lost:
                    self._survived.remove(step)
                    break
        return self._student

    def close(self) -> None:
        """End the student's process."""
        if self._student:
            self.touched |= self._student.touched
            self._student.close()

    def _send(self, student: Student, step: Step) -> dict[str, Any]:
        # Under poison, an honest "assert mine == the library's" must not stop its cell.
        keep_going = bool(self.poisoned) and step.id not in self.failed
        return student.run(step.code, step.role == "teacher", keep_going)

    def _run_for_student(self, step: Step) -> None:
        self.names.answers.update(step.names)
        self.names.forget(set(step.names))
        trouble = ""
        try:
            reply = self._send(self.student(), step)
            self._survived.append(step)
            if error := error_in(reply):
                trouble = f"stopped with {builtin_name(error)}"
        except Lost as lost:
            reply, trouble = {"message": f"This cell {lost}."}, str(lost)
        self._trouble |= dict.fromkeys(step.names, trouble)
        if step.role != "teacher":
            text = f"{reply.get('output', '')!s:.{MOST_OUTPUT}}{reply.get('message', '')!s:.400}"
            pictures = reply.get("pictures")
            self.shown[step.id] = {"text": text, "pictures": pictures, "failed": bool(trouble)}

    def _run_here(self, step: Step) -> None:
        student, outcome = self.student(), Outcome()
        student.offered_nothing = False
        student.child.allow(self.limits.seconds)
        reseed()
        with Output() as output, redirect_stdout(output):
            try:
                value = execute(step.code, self.names)
                if student.child.cause:  # The test caught even that.
                    raise Lost(student.child.cause)
                outcome.score = _credit(value, step.points)
            except (Exception, Lost, NotPlain) as error:
                value = None
                _explain(error, outcome)
            shown = {"text": output.getvalue() + outcome.detail}
        student.child.rest()
        outcome.used, outcome.offered_nothing = sorted(self.names.fetched), student.offered_nothing
        self.names.forget(self.names.fetched)
        self.names.fetched.clear()
        if step.role == "teacher" and not outcome.used and hasattr(value, "statement"):
            shown["markdown"] = value.statement
        troubles = [self._trouble[name] for name in outcome.used if self._trouble.get(name)]
        if troubles and outcome.advice and not outcome.mistake:
            outcome.advice = f"Your answer's cell {troubles[0]}."
        self.shown[step.id], self.outcomes[step.id] = shown, outcome


def _credit(value: Any, points: float) -> float:
    """As in nbgrader, a test whose last line is a number gives that many marks."""
    if isinstance(value, bool) or not isinstance(value, Real) or not points:
        return points
    if not 0 <= float(value) <= points:
        raise ValueError(f"The test's last line is {value}, which is not from 0 to {points:g}.")
    return float(value)


def _explain(error: BaseException, outcome: Outcome) -> None:
    """An error's own message could carry a hidden input, so the student is never shown it."""
    outcome.detail = "".join(traceback.format_exception_only(error))[:2000]
    if isinstance(error, WrongAnswer):
        outcome.advice, outcome.mistake = error.advice, error.mistake.name if error.mistake else ""
    elif isinstance(error, Lost):
        outcome.advice = f"Your code {error}."
    elif isinstance(error, NotPlain):
        outcome.advice = "Your answer must be a plain value, such as a number, a list or an array."
        outcome.not_plain = True
    elif isinstance(error, AssertionError):
        outcome.advice = "Your answer failed a check. Try it on other inputs, and on edge cases."
    else:
        outcome.advice = f"Checking your answer stopped with {builtin_name(error)}."
