"""Sort the files into one pile for each student, and never guess between two students."""

from collections import defaultdict
from dataclasses import dataclass, field

from anomaly_kit.classroom.evidence import File, gather, grouped, trace
from anomaly_kit.classroom.folder import Student
from anomaly_kit.classroom.inbox import Item, Reading
from anomaly_kit.classroom.names import Register


@dataclass
class Pile:
    """All that bears on one student. Each dictionary gives a cause for each file.

    `usable` files are theirs and can be graded; `unusable` ones are theirs and cannot. `disputed`
    files stop their grading. `possible` ones matter only if they have no work of their own.
    """

    pin: File | None = None
    usable: list[File] = field(default_factory=list)
    unusable: dict[File, str] = field(default_factory=dict)
    disputed: dict[File, str] = field(default_factory=dict)
    possible: dict[File, str] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    lms_ids: list[str] = field(default_factory=list)


class Sorting:
    """`piles` is by student. `loose` has the files that are not surely anyone's, with the cause."""

    def __init__(
        self, readings: list[tuple[Item, Reading]], students: list[Student], notebook: str
    ) -> None:
        self.register = Register(students)
        self.piles: dict[Student, Pile] = defaultdict(Pile)
        self.loose: dict[File, str] = {}
        files = gather(readings, self.register)
        sent = [file for file in files if not file.item.pin]
        trace(sent, self.register, notebook)
        for file in sent:
            if file.sender and file.owner and not file.is_other_assignment:
                self.piles[file.owner].lms_ids.append(file.sender.id)

        by_id = {student.id: student for student in students}
        pins = [(by_id[file.item.pin], file) for file in files if file.item.pin in by_id]
        for file in self._apply(pins, sent):
            if not self._is_settled(file):
                self._sort(file)

    def _apply(self, pins: list[tuple[Student, File]], sent: list[File]) -> list[File]:
        """Give out the files that the teacher has spoken for, and return the others."""
        copies = {same[0].reading.checksum: same for same in grouped(sent, _content)}
        for student, pin in pins:
            pin.owner, pin.arrived = student, pin.item.first
            senders = {file.owner for file in copies.get(_content(pin), []) if file.named}
            for other, pile in self.piles.items():
                both_sent_it = {student, other} <= senders
                if pile.pin and _content(pile.pin) == _content(pin) and not both_sent_it:
                    pile.pin = None  # The teacher has thought again.
            self.piles[student].pin = pin

        taken = set()
        for student, pile in list(self.piles.items()):
            same = copies.get(_content(pile.pin), []) if pile.pin else []
            # If two students each sent these very bytes, the other one's file is still theirs.
            for file in [f for f in same if f.named and f.owner == student] or same:
                taken.add(file)
                if file.owner and file.owner != student:
                    self.piles[file.owner].notes.append(f"You gave {file} to {_who(student)}.")
                elif file.sender and not file.owner and len(same) == 1 and not pile.lms_ids:
                    pile.lms_ids.append(file.sender.id)
                    for sibling in sent:
                        if sibling.sender and sibling.sender.id == file.sender.id:
                            sibling.owner = student
                if pile.pin:
                    pile.pin.named, pile.pin.sender = file.named, file.sender
                    pile.pin.origin = file.item.inner
        return [file for file in sent if file not in taken]

    def _is_settled(self, file: File) -> bool:
        """Whether the teacher has since chosen another file for its owner."""
        pin = self.piles[file.owner].pin if file.owner else None
        if not pin or (file.arrived > pin.arrived and not file.replaced):
            return False
        if file.replaced or file.reading.problem or not file.reading.answered:
            return True
        if file.rolled and file.rolled != file.owner:
            self.piles[file.rolled].notes.append(f"{file} has this roll too, and was set aside.")
        elif len(file.named) != 1 and file.reading.work != pin.reading.work:
            self.loose[file] = f"You chose another file for {_who(pin.owner)}."
        return True

    def _sort(self, file: File) -> None:
        owner, rolled, problem = file.owner, file.rolled, file.reading.problem
        if owner is None:
            if not file.replaced:
                self._sort_unowned(file)
        elif file.overwritten:
            cause = "A later file in the same place has another student's roll."
            self.piles[owner].possible[file] = cause
        elif problem or not (rolled or file.sender):
            self.piles[owner].unusable[file] = problem or no_roll(file)
            if rolled and rolled != owner and not file.sender:
                self.piles[rolled].possible[file] = problem
        elif rolled in (owner, None):
            self.piles[owner].usable.append(file)
            # If two namesakes typed one roll, one of these files is the other's.
            rivals = {f.sender.id for f in self.piles[owner].usable if f.sender and not f.replaced}
            for namesake in file.named if len(rivals) > 1 else []:
                cause = f"Two students of this name sent work with the roll {owner.roll}."
                for rival in self.piles[owner].usable if namesake != owner else []:
                    self.piles[namesake].possible[rival] = cause
        elif file.replaced:
            self.piles[owner].unusable[file] = f"It has the roll of {_who(rolled)}."
        elif rolled:
            cause = f"It came from {_who(owner)}, but has the roll of {_who(rolled)}."
            self.piles[owner].disputed[file] = self.piles[rolled].disputed[file] = cause

    def _sort_unowned(self, file: File) -> None:
        name = file.sender.name if file.sender else ""
        causes = [file.reading.problem]
        if len(file.named) > 1:
            causes.append(f"{len(file.named)} students are called {file.named[0].name}.")
        elif name:
            causes.append(f"It came from {name}, and the roster has no such name.")
        if file.rolled:
            causes.append(f"It has the roll of {_who(file.rolled)}.")
        elif not file.reading.problem:
            causes.append(no_roll(file))
        if file.rolled and file.sender and not name:
            causes.append("Its sender's files have more than one roll.")
        cause = self.loose[file] = " ".join(filter(None, causes))
        for student in file.named or self.register.alike(name):
            self.piles[student].possible[file] = cause
        if file.rolled:
            pile = self.piles[file.rolled]
            (pile.possible if file.reading.problem else pile.disputed)[file] = cause


def no_roll(file: File) -> str:
    """Why the roll in a notebook points to nobody."""
    roll = "".join(c for c in file.reading.roll if c.isprintable())
    return f"Its roll, {roll}, is not on the roster." if roll else "Its ROLL is empty."


def _content(file: File) -> str:
    return file.reading.checksum


def _who(student: Student | None) -> str:
    return f"{student.name} ({student.roll})" if student else ""
