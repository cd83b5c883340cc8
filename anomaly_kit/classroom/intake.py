"""Take in what students handed in, and decide whose each file is."""

from dataclasses import dataclass, field
from pathlib import Path

from anomaly_kit.classroom.folder import ClassFolder, Student
from anomaly_kit.classroom.master import Master


@dataclass
class Claim:
    """What intake knows of one student's work.

    A `doubt` says why it cannot be graded. `pinned` means that the teacher said whose it is.
    `lms_ids` are such as "moodle:412" and "canvas:9931".
    """

    doubt: str = ""
    notes: list[str] = field(default_factory=list)
    pinned: bool = False
    lms_ids: list[str] = field(default_factory=list)


@dataclass
class Placement:
    """`claims` is by student id. `strays` are files that went to nobody, each with the cause."""

    claims: dict[str, Claim] = field(default_factory=dict)
    strays: list[tuple[str, str]] = field(default_factory=list)


def receive(folder: ClassFolder, master: Master, source: Path, student: Student | None) -> None:
    """Keep a copy of each file in a zip, a folder or one notebook."""


def place(folder: ClassFolder, master: Master) -> Placement:
    """Match everything received so far, and put each student's work in ``submitted``."""
    return Placement()


def saved_placement(folder: ClassFolder, name: str) -> Placement:
    """What `place` last decided."""
    return Placement()
