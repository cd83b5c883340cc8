"""For each file received: who sent it, whom it points to, and whether a later one replaces it."""

import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field

from anomaly_kit.classroom.arrivals.inbox import Item, Reading
from anomaly_kit.classroom.arrivals.lms_names import Sender, sender_of
from anomaly_kit.classroom.arrivals.names import Register
from anomaly_kit.classroom.folder import Student

CROWD = 3  # A folder with this many rolls in it is the class's, even if it is called "2".


@dataclass(eq=False)
class File:
    """`rolled` is the student whose roll is inside. `named` are those whose name is outside.

    `owner` is the one student that it surely came from. `arrived` is the delivery that first
    brought this content from them.
    """

    item: Item
    reading: Reading
    rolled: Student | None = None
    sender: Sender | None = None
    named: list[Student] = field(default_factory=list)
    owner: Student | None = None
    arrived: int = 0
    replaced: bool = False
    overwritten: bool = False  # By a file with another student's roll.
    origin: "File | None" = None  # For a file that the teacher named: how it first came.

    def __str__(self) -> str:
        return str(self.origin or self.item.path.lstrip("/"))

    @property
    def lms_id(self) -> str:
        return self.sender.id if self.sender else ""

    @property
    def is_other_assignment(self) -> bool:
        return bool(re.search("(another|not the) assignment", self.reading.problem))

    @property
    def is_damaged(self) -> bool:
        """Whether it may be work that we cannot read, rather than an extra such as a picture."""
        meant = re.search(r"(?i)\.(ipynb[^/]*|zip|rar|7z)$", self.item.path)
        return bool(meant and self.reading.problem and not self.is_other_assignment)


def gather(readings: list[tuple[Item, Reading]], register: Register) -> list[File]:
    """What the names and the roll of each file say."""
    files = [File(item, reading, register.with_roll(reading.roll)) for item, reading in readings]
    rolls_under: dict[str, set[Student]] = defaultdict(set)
    for file in files:
        for label in _labels(file):
            rolls_under[label].update(filter(None, [file.rolled]))
    for file in files:
        file.sender = sender_of(file.item.path)
        if file.sender and file.sender.upload and not register.named(file.sender.name):
            file.sender = sender_of(file.item.inner)  # Not the teacher's "class_9_2025_work.zip".
        if file.sender:
            file.named = register.named(file.sender.name)
        else:
            labels = [label for label in _labels(file) if len(rolls_under[label]) < CROWD]
            by_name = [named for label in labels if (named := register.named(label))]
            by_roll = [[student] for label in labels if (student := register.with_roll(label))]
            file.named = [*by_name, *by_roll, []][0]
    return files


def trace(files: list[File], register: Register, notebook: str) -> None:
    """Set each file's owner, and mark those that are out of date."""
    for sent in grouped((f for f in files if f.sender), lambda file: file.lms_id):
        _mark_replaced(sent)
        owner = _lms_owner(sent, register)
        for file in sent:
            file.owner = owner
    for versions in grouped((f for f in files if not f.sender), lambda f: f.item.inner):
        # Every student starts with this name, so two such files need not be from one person.
        common = re.fullmatch(rf"{re.escape(notebook)}[ (\d)]*\.ipynb.*", versions[0].item.inner)
        _trace_path(sorted(versions, key=lambda file: file.item.last), bool(common))
    for copies in grouped(files, lambda file: (file.owner, file.reading.checksum)):
        for file in copies:
            file.arrived = min(copy.item.first for copy in copies)


def grouped(files: Iterable[File], key: Callable[[File], Hashable]) -> list[list[File]]:
    """The files, in one list for each key."""
    groups = defaultdict(list)
    for file in files:
        groups[key(file)].append(file)
    return list(groups.values())


def _labels(file: File) -> list[str]:
    """The names of the file and of the folders around it, innermost first, without endings."""
    parts = reversed(file.item.path.split("/"))
    return [re.sub(r"(?i)(\.(ipynb|txt|json|pdf|html|py|docx|zip|rar|7z))+$", "", p) for p in parts]


def _lms_owner(sent: list[File], register: Register) -> Student | None:
    newest = max(sent, key=lambda file: file.item.last)
    if len(newest.named) == 1:
        return newest.named[0]
    rolled = {f.rolled for f in sent if f.rolled and not f.replaced}
    rolled = rolled or {f.rolled for f in sent if f.rolled}
    if len(rolled) != 1 or not newest.sender:
        return None
    (student,), name = rolled, newest.sender.name
    if newest.named:
        return student if student in newest.named else None
    return student if not name or register.alike(name) == [student] else None


def _trace_path(versions: list[File], is_common: bool) -> None:
    """Files that have had one path on a pen drive, oldest first."""
    before = None
    for file in versions:
        if file.named:
            agreed = file.rolled if file.rolled in file.named else None
            file.owner = file.named[0] if len(file.named) == 1 else agreed
        else:
            file.owner = file.rolled or before
        before = file.owner
    newest = versions[-1]
    for file in versions:
        if file.item.last == newest.item.last or file.named or file.owner == newest.owner:
            continue
        if file.owner:
            file.overwritten = not is_common
        elif not is_common or file.reading.work == newest.reading.work:
            file.owner = newest.owner
    for sent in grouped((file for file in versions if file.owner), lambda file: file.owner):
        _mark_replaced(sent)


def _mark_replaced(sent: list[File]) -> None:
    """A sender's latest delivery replaces the others. Canvas can tell us if it is an old one."""
    ours = [file for file in sent if not file.is_other_assignment]
    if ours:
        latest = max(ours, key=lambda f: (f.sender.upload if f.sender else 0, f.item.last))
        for file in ours:
            file.replaced = file.item.last != latest.item.last
