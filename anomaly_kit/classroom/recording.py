"""Assess one submission, and put its marks in the gradebook. Every way of grading comes here."""

import hashlib
import json
from dataclasses import dataclass, field
from typing import Any

from nbformat import NotebookNode
from nbformat.v4 import new_markdown_cell, new_notebook
from nbgrader.api import Gradebook

from anomaly_kit.classroom.bench import Judge
from anomaly_kit.classroom.folder import ClassFolder, Student
from anomaly_kit.classroom.marked import as_text, marked_notebook
from anomaly_kit.classroom.master import Master
from anomaly_kit.classroom.rebuild import is_blank, read_work
from anomaly_kit.practice.worksheet import normal_roll


@dataclass
class Record:
    """What the gradebook has no room for. `answers` has each answer that is not blank."""

    fingerprint: str
    limits: list[float]
    problem: str = ""
    notes: list[str] = field(default_factory=list)
    outcomes: dict[str, dict[str, Any]] = field(default_factory=dict)
    answers: dict[str, str] = field(default_factory=dict)


def record_name(master: Master, student_id: str) -> str:
    """The name of a student's record in the class folder."""
    return f"{master.name}/marks/{student_id}"


def fingerprint(master: Master, content: bytes) -> str:
    """Changes when the work or the assignment does, so that no stale mark is ever shown."""
    return hashlib.sha256(master.fingerprint.encode() + content).hexdigest()


def assess(
    judge: Judge, master: Master, student: Student, content: bytes, others: set[str]
) -> tuple[Record, NotebookNode]:
    """Judge a file. `others` are the rolls that it must not be using."""
    record = Record(fingerprint(master, content), [judge.seconds, judge.megabytes])
    work = read_work(content, master)
    roll = work.roll or student.roll
    record.problem = work.problem
    if normal_roll(roll) in others - {normal_roll(student.roll)} and not work.problem:
        record.problem = f"The notebook has the roll number {roll}, which is another student's."
    if not record.problem:
        report = judge.judge(master, work.pieces, roll)
        record.problem = report.get("problem", "")
    if record.problem:
        return record, new_notebook(cells=[new_markdown_cell(as_text(record.problem))])

    record.notes = list(work.notes)
    kept = ("score", "advice", "mistake", "borrowed")
    record.outcomes = {id: {k: x[k] for k in kept} for id, x in report["outcomes"].items()}
    record.answers = {
        piece.slot.id: piece.text
        for piece in work.pieces
        if piece.slot and piece.slot.role == "answer" and not is_blank(piece.slot, piece.text)
    }
    # Words typed into a cell of the student's own may be an answer, so a person must look.
    if any(piece.slot is None and not piece.is_code for piece in work.pieces):
        for cell in master.cells:
            if cell.role == "answer" and not cell.is_code:
                record.answers.setdefault(cell.id, "")
    return record, marked_notebook(master, work.pieces, roll, report["shown"])


def save(
    folder: ClassFolder, book: Gradebook, master: Master, student_id: str, record: Record
) -> None:
    """Set the automatic marks. The teacher's own marks and comments are never touched.

    The record is written last. Until it is there, the student counts as not graded.
    """
    before = (folder.read(record_name(master, student_id)) or {}).get("answers")
    with book.db.no_autoflush:  # Or nbgrader makes SQLAlchemy print warnings.
        book.update_or_create_submission(master.name, student_id)
    notebook = book.find_submission_notebook(master.notebook, master.name, student_id)
    grades = {grade.name: grade for grade in notebook.grades}
    answers: list[str] = []
    for cell in master.cells:
        answers += [cell.id] * (cell.role == "answer")
        if cell.points is None:
            continue
        grade, outcome = grades[cell.id], record.outcomes.get(cell.id, {})
        by_hand = cell.role == "task" or (cell.role == "answer" and cell.id in record.answers)
        undecided = bool(record.problem or by_hand or outcome.get("borrowed"))
        grade.auto_score = None if undecided else outcome.get("score", 0)
        if grade.manual_score is None:
            grade.needs_manual_grade = undecided
        elif before is not None and any(before.get(x) != record.answers.get(x) for x in answers):
            grade.needs_manual_grade = True  # The mark was given to other work.
        answers = []
    notebook.flagged = notebook.flagged or bool(record.problem)
    book.db.commit()
    folder.write(record_name(master, student_id), vars(record))


def notebook_bytes(notebook: NotebookNode) -> bytes:
    """As ``nbformat.writes`` gives, without its slow check of what we have just built."""
    return json.dumps(notebook, indent=1).encode()
