"""Find a reason why a test that failed here may have passed in the student's own Jupyter."""

import builtins
import re
from collections.abc import Set

from anomaly_kit.classroom.judging.job import Outcome, Step
from anomaly_kit.classroom.judging.statements import Statement, reach, statements

HISTORY = re.compile(r"_{1,3}|_i*\d*|In|Out|_[io]h")


def doubt(test: Step, outcome: Outcome, steps: list[Step], gaps: dict[str, dict[int, str]]) -> str:
    """The cause, or nothing if the failure is surely the student's.

    `gaps` has, by cell and statement, whatever could not be run here.
    """
    if outcome.gap:
        return outcome.gap
    if outcome.not_plain:
        return f"gives a {outcome.not_plain}, which the judge cannot read"
    place, used = steps.index(test), set(outcome.used)
    trail = _Trail(steps)
    for step in steps[:place]:
        trail.follow(step, gaps.get(step.id, {}))
    if outcome.offered_nothing and trail.unknown:
        return trail.unknown
    for step in steps[place:]:
        if step.is_students and (again := _set_by([step]) & used - set(step.names)):
            return f"sets {min(again)} again, below its check"
    tests = [step for step in steps if step.role == "test"]
    asked = {name for x in statements(test.code) for name in x.reads | x.reads_later}
    if not _set_by([step for step in steps[:place] if step.is_students]) & (used | asked):
        return ""  # Nothing was written, so no computer could have passed it.
    if cause := trail.cause(used | asked - _set_by(tests)):
        return cause
    if test.passed and outcome.visible:
        return f"shows as passed in the student's notebook, but fails here ({outcome.advice})"
    return ""


class _Trail:
    """Follows the notebook down, keeping a cause for each name that may differ in Jupyter."""

    def __init__(self, steps: list[Step]) -> None:
        theirs = _set_by([step for step in steps if step.is_students]) - set(dir(builtins))
        self.causes = {name: f"uses {name}, which is set further down" for name in theirs}
        self.unknown = ""  # A cause that could have touched any name.
        self._answers = {name for step in steps for name in step.names}
        self._calls: dict[str, frozenset[str]] = {}
        self._variables: set[str] = set()

    def follow(self, step: Step, gaps: dict[int, str]) -> None:
        code = step.visible if step.role == "test" else step.code
        for number, statement in enumerate(statements(code)):
            cause = gaps.get(number) or self.cause(statement.reads)
            if step.changed:
                cause = "was answered on a copy whose data differs from your release"
            elif step.role == "test" and statement.reads & self._answers:
                self._set(statement.sets - self._answers, "uses a variable that a check sets")
                continue
            elif cause and step.is_students:
                # It may have been meant to fill a list, or to call a function that does.
                self._set(reach(statement.reads, self._calls) & self._variables, cause)
                self.unknown = cause if statement.may_set_anything else self.unknown
            self._note(step, statement, cause)

    def cause(self, names: Set[str]) -> str:
        """Of any of these names, or of a name that their functions use."""
        for name in sorted(reach(names, self._calls)):
            if name in self.causes:
                return self.causes[name]
            if HISTORY.fullmatch(name) and name not in self._calls:
                return f"uses {name}, which depends on the order in which cells were run"
        return ""

    def _note(self, step: Step, statement: Statement, cause: str) -> None:
        self._set(statement.sets, cause)
        # After ``f = wrap(g)``, f may call whatever g does.
        calls = statement.reads_later.union(*(self._calls.get(x, ()) for x in statement.reads))
        self._calls |= dict.fromkeys(statement.sets, calls)
        self._variables -= statement.sets
        if step.is_students and not statement.defines and not statement.reads_later:
            self._variables |= statement.sets

    def _set(self, names: Set[str], cause: str) -> None:
        for name in names:
            self.causes.pop(name, None)
        self.causes |= dict.fromkeys(names if cause else (), cause)


def _set_by(steps: list[Step]) -> set[str]:
    return {name for step in steps for x in statements(step.code) for name in x.sets}
