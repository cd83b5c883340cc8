"""Where things are in a Moodle grading worksheet and in a Canvas gradebook."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import pairwise

from anomaly_kit.classroom.sheets.headings import words
from anomaly_kit.errors import InputError

Row = list[str]

NUMBER = re.compile(r"-?\d+([.,]\d+)*")
MOODLE_DATE = re.compile(r"-|.{0,40}\d{4}.{0,40}\d\s?[:.h]\s?\d\d.{0,20}")
CANVAS_STUDENT = {"Student", "LastName", "FirstName", "ID", "SIS User ID", "SIS Login ID"}
CANVAS_STUDENT |= {"Integration ID", "Root Account", "Section"}


@dataclass(frozen=True)
class Entry:
    """One student's row. `numbers` may hold their roll, and `mark` is as downloaded.

    `closed` says why the row takes no mark.
    """

    cells: Row = field(compare=False)
    lms_id: str
    name: str
    numbers: tuple[str, ...]
    mark: str
    closed: str = ""


@dataclass(frozen=True)
class Layout:
    """Marks go in `column`, out of `maximum`, which is spelt as the file spells it.

    `translated_date` is Moodle's column "Last modified (grade)", if it is not in English.
    """

    lms: str
    entries: list[Entry]
    column: int
    maximum: str
    notes: tuple[str, ...] = ()
    translated_date: int | None = None


def find_layout(rows: list[Row], assignment: str, total_max: float) -> Layout | None:
    """None if it is neither kind. A Canvas gradebook gains a column if it needs one."""
    if len(rows) < 2 or len(rows[0]) < 4 or any(len(row) != len(rows[0]) for row in rows):
        return None
    if rows[0][:2] == ["Student", "ID"] or rows[0][:3] == ["LastName", "FirstName", "ID"]:
        return _canvas(rows, assignment, total_max)
    return _moodle(rows[0], rows[1:])


def only_our_marks(rows: list[Row], column: int, filled: Iterable[Entry]) -> list[Row]:
    """Cut a Canvas gradebook down, or each old or empty cell in it would undo a newer mark."""
    columns = [i for i, heading in enumerate(rows[0]) if heading in CANVAS_STUDENT] + [column]
    kept = [rows[0], _points_row(rows), *(entry.cells for entry in filled)]
    return [[row[i] for i in columns] for row in rows if row in kept]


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
    if english := headings[0] == "Identifier":
        numbered = [i for i, name in enumerate(headings) if name in ("ID number", "Username")]
    else:
        numbered = [i for i in range(2, column) if _all_differ([row[i] for row in body])]
    anonymous, entries = _is_anonymous(headings, body, column), []
    for row, identifier in zip(body, identifiers, strict=True):
        locked = ("Grade can be changed", "No") in zip(headings, row, strict=True)
        lms_id, name = f"moodle:{int(identifier[2])}", "" if anonymous else row[1]
        numbers = tuple(row[i] for i in numbered)
        closed = "Moodle has locked their grade" if locked else ""
        entries.append(Entry(row, lms_id, name, numbers, row[column].strip(), closed))
    date = None if english else _moodle_date_column(body, column)
    return Layout("moodle", entries, column, body[0][column + 1], translated_date=date)


def _is_anonymous(headings: Row, body: list[Row], grade_column: int) -> bool:
    """Then the status comes second, in place of the name. Unlike names, statuses repeat."""
    if headings[1] == "Status" or (grade_column == 2 and headings[0] != "Identifier"):
        return True
    return 2 * len({row[1].partition(" - ")[0] for row in body}) < len(body)


def _moodle_date_column(body: list[Row], grade_column: int) -> int | None:
    """The work's date comes first, if any was collected, and then the grade's."""
    after = range(grade_column + 2, len(body[0]))
    dated = [i for i in after if all(MOODLE_DATE.fullmatch(row[i]) for row in body)]
    return dated[:2][-1] if dated else None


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
    points = _points_row(rows)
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
            row[column].strip(),
            closed.get(row[column].strip().upper(), ""),
        )
        for row in rows[1:]
        if row is not points and any(row[: id_column + 1])
    ]
    return Layout("canvas", entries, column, points[column], tuple(notes))


def _points_row(rows: list[Row]) -> Row:
    for row in rows:
        if row[0].strip() == "Points Possible":
            return row
    raise InputError("The gradebook has lost its Points Possible row; export it again.")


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
