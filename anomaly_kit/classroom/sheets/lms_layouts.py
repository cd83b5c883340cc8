"""Where things are in a Moodle grading worksheet and in a Canvas gradebook."""

import re
from dataclasses import dataclass, field
from itertools import pairwise

from anomaly_kit.classroom.sheets.headings import words
from anomaly_kit.errors import InputError

Row = list[str]

NUMBER = re.compile(r"-?\d+([.,]\d+)*")


@dataclass(frozen=True)
class Entry:
    """One student's row. `numbers` may hold their roll. `closed` says why it takes no mark."""

    cells: Row = field(compare=False)
    lms_id: str
    name: str
    numbers: tuple[str, ...]
    closed: str = ""


@dataclass(frozen=True)
class Layout:
    """Marks go in `column`, out of `maximum`, which is spelt as the file spells it."""

    lms: str
    entries: list[Entry]
    column: int
    maximum: str
    notes: tuple[str, ...] = ()


def find_layout(rows: list[Row], assignment: str, total_max: float) -> Layout | None:
    """None if it is neither kind. A Canvas gradebook gains a column if it needs one."""
    if len(rows) < 2 or len(rows[0]) < 4 or any(len(row) != len(rows[0]) for row in rows):
        return None
    if rows[0][:2] == ["Student", "ID"] or rows[0][:3] == ["LastName", "FirstName", "ID"]:
        return _canvas(rows, assignment, total_max)
    return _moodle(rows[0], rows[1:])


def read_number(text: str) -> float | None:
    """The last point or comma is the decimal one, as it is for Canvas.

    >>> read_number("12,50"), read_number("1,000.00"), read_number("EX")
    (12.5, 1000.0, None)
    """
    if not NUMBER.fullmatch(text.strip()):
        return None
    return float(re.sub(r"[.,](?=.*[.,])", "", text).replace(",", "."))


def _moodle(headings: Row, body: list[Row]) -> Layout | None:
    # "Participant 412", in the teacher's language.
    identifiers = [m for row in body if (m := re.fullmatch(r"(\D+)(\d+)", row[0].strip()))]
    if len(identifiers) < len(body) or len({match[1] for match in identifiers}) > 1:
        return None
    if "Scale" in headings:
        raise InputError(
            "This Moodle assignment is graded on a scale of words; set its grade type to Point "
            "and download the worksheet again."
        )
    column = _moodle_grade_column(headings, body)
    if column is None:
        return None
    if headings[0] == "Identifier":
        numbered = [i for i, name in enumerate(headings) if name in ("ID number", "Username")]
    else:
        numbered = [i for i in range(2, column) if _all_differ([row[i] for row in body])]
    entries = []
    for row, identifier in zip(body, identifiers, strict=True):
        locked = ("Grade can be changed", "No") in zip(headings, row, strict=True)
        # When marking is anonymous there are no names, and the status comes second.
        name = "" if headings[1] == "Status" else row[1]
        numbers = tuple(row[i] for i in numbered)
        closed = "Moodle has locked their grade" if locked else ""
        entries.append(Entry(row, f"moodle:{int(identifier[2])}", name, numbers, closed))
    return Layout("moodle", entries, column, body[0][column + 1])


def _moodle_grade_column(headings: Row, body: list[Row]) -> int | None:
    """Headings may be translated, but the order is fixed: a grade, one maximum, then words."""
    pairs = list(pairwise(heading.casefold() for heading in headings))
    if ("grade", "maximum grade") in pairs:
        column = pairs.index(("grade", "maximum grade"))
        return column if read_number(body[0][column + 1]) else None
    for i in reversed(range(2, len(headings) - 3)):
        if all(
            (not row[i].strip() or read_number(row[i]) is not None)
            and row[i + 1] == body[0][i + 1]
            and read_number(row[i + 1]) is not None
            and row[i + 2][:1].isalpha()
            for row in body
        ):
            return i
    return None


def _all_differ(cells: list[str]) -> bool:
    filled = list(filter(None, cells))
    return len(set(filled)) == len(filled)


def _canvas(rows: list[Row], assignment: str, total_max: float) -> Layout:
    headings, id_column = rows[0], rows[0].index("ID")
    points = next((row for row in rows if row[0].strip() == "Points Possible"), None)
    if points is None:
        raise InputError("The gradebook has lost its Points Possible row; export it again.")
    column, notes = _canvas_column(headings, points, assignment), []
    if column is None:
        column = len(headings)
        for row in rows:
            row.append("")
        headings[column], points[column] = assignment, f"{total_max:.2f}"
        notes.append(
            f"No column was named {assignment}, so one was added. When you import the file, "
            "Canvas asks whether it is a new assignment or one that you have already."
        )
    elif _title(headings[column]) != words(assignment):
        notes.append(f"The marks are in the column {headings[column]!r}.")
    # Canvas's own ID is never a roll number, even when the two are equal.
    numbered = [i for i, name in enumerate(headings) if name in ("SIS User ID", "SIS Login ID")]
    closed = {"EX": "Canvas has excused them", "N/A": "Canvas takes no mark for them (N/A)"}
    entries = [
        Entry(
            row,
            f"canvas:{row[id_column].strip()}",
            ", ".join(row[:id_column]),
            tuple(row[i] for i in numbered),
            closed.get(row[column].strip().upper(), ""),
        )
        for row in rows[1:]
        if row is not points and any(row[: id_column + 1])
    ]
    return Layout("canvas", entries, column, points[column], tuple(notes))


def _canvas_column(headings: Row, points: Row, assignment: str) -> int | None:
    """The column with this title, or else the one whose title holds it."""
    titles = {i: _title(name) for i, name in enumerate(headings) if "read only" not in points[i]}
    wanted = words(assignment)
    columns = [i for i, title in titles.items() if title == wanted] or [
        i for i, title in titles.items() if f" {' '.join(wanted)} " in f" {' '.join(title)} "
    ]
    if len(columns) > 1:
        raise InputError(
            f"Both {headings[columns[0]]!r} and {headings[columns[1]]!r} could be {assignment}; "
            "delete the wrong column from the downloaded file."
        )
    return columns[0] if columns else None


def _title(heading: str) -> list[str]:
    """Canvas adds its own number to a title, as in "02-zscore (5512)"."""
    return words(re.sub(r"\(\d+\)\s*$", "", heading))
