"""Hand notebooks to a judge, which is a process of its own: no test can hang the batch."""

from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import asdict
from pathlib import Path
from typing import Any

from traitlets import Bool, Float, Int
from traitlets.config import Configurable

from anomaly_kit.classroom.handed_in import ROLL
from anomaly_kit.classroom.judging.child import Child, Lost, start_python
from anomaly_kit.classroom.judging.confine import can_confine
from anomaly_kit.classroom.judging.job import Step
from anomaly_kit.classroom.master import Master, as_python
from anomaly_kit.classroom.rebuild import Piece
from anomaly_kit.errors import InputError


class Judge(Configurable):
    """Its settings are made in the course's ``nbgrader_config.py``, as ``c.Judge.seconds = 20``."""

    seconds = Float(10, min=0.1, help="Processor time for each cell and test.").tag(config=True)
    megabytes = Int(1000, min=100, help="Memory for a student's code.").tag(config=True)
    trust_submissions = Bool(False, help="Run students' code unconfined.").tag(config=True)

    def __init__(self, root: Path, **settings: Any) -> None:
        super().__init__(**settings)
        if not self.trust_submissions and not can_confine():
            raise InputError(
                "Students' code cannot be confined here. Grade on Linux, or in WSL on Windows,\n"
                "or add --trust-submissions to run their code with the freedom of your own account."
            )
        self.root = root
        self._open = ExitStack()
        self._child: Child | None = None

    def judge(self, master: Master, pieces: Sequence[Piece], roll: str) -> dict[str, Any]:
        """Either a "problem", or the tests' "outcomes" and what each cell has "shown"."""
        if self._child is None or self._child.cause:
            self.close()
            process = self._open.enter_context(start_python("judge"))
            self._child = Child(process.stdout, process.stdin)
            self._open.callback(self._child.close)
            self._child.watch(2 * self.megabytes)
        job = {
            "steps": [asdict(step) for step in _steps(pieces, roll)],
            "release": str(master.release),
            "files": master.files,
            "seconds": self.seconds,
            "megabytes": self.megabytes,
            "secrets": None if self.trust_submissions else [str(self.root)],
        }
        self._child.allow(max(60, 6 * self.seconds), patience=60)
        try:
            return self._child.ask(job)
        except Lost as lost:
            return {"problem": f"A test {lost} on this work."}
        finally:
            self._child.rest()

    def interrupt(self) -> None:
        """From another thread, make `judge` return at once."""
        if self._child:
            self._child.end()

    def close(self) -> None:
        """End the judge's process."""
        self._open.close()


def piece_id(number: int, piece: Piece) -> str:
    """The name by which the judge reports on a cell."""
    return piece.slot.id if piece.slot else f"helper {number}"


def with_roll(code: str, roll: str) -> str:
    """The teacher's cell, with this roll number typed into it."""
    return ROLL.sub(lambda _: f"ROLL = {roll!r}", code)


def _steps(pieces: Sequence[Piece], roll: str) -> list[Step]:
    steps = []
    for number, piece in enumerate(pieces):
        slot, name = piece.slot, piece_id(number, piece)
        if not piece.is_code:
            continue
        if slot is None:
            steps.append(Step(name, "helper", as_python(piece.text)))
        elif slot.role == "answer":
            code, solution = as_python(piece.text), as_python(slot.text)
            steps.append(Step(name, "answer", code, sorted(slot.names), solution))
        elif slot.role == "test":
            steps.append(Step(name, "test", as_python(slot.text), points=slot.points or 0))
        else:
            steps.append(Step(name, "teacher", as_python(with_roll(slot.text, roll))))
    return steps
