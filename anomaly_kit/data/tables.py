"""Find the table in a file that a person saved: past its title, its gaps and its cover sheet."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise, zip_longest
from typing import NamedTuple

from anomaly_kit.data.dates import is_date
from anomaly_kit.data.footers import not_data
from anomaly_kit.data.grids import MAX_CELLS, Grid
from anomaly_kit.errors import InputError

Row = list[str]
LOOKED_AT = 2000  # Rows enough to show the shape of the table.

# A number, an amount, a date or a time: something that no heading looks like.
VALUE = re.compile(r"(Rs\.?|INR)?[\W_]*\d[\d\W]*(Dr|Cr|e[-+]?\d+)?", re.IGNORECASE)
YEAR = re.compile(r"(19|20)\d\d(-\d\d)?")


class Table(NamedTuple):
    """Cells as text. `rows` has each row's number in the file, and `set_aside` all other rows."""

    columns: dict[str, Sequence[str]]
    rows: list[int]
    set_aside: list[tuple[int, str, Row]]


def find_table(grid: Grid) -> Table:
    """The table in one sheet. A column with no heading is called "Column 3", by its place."""
    rows = grid.rows
    kept = [i for i, row in enumerate(rows) if not is_blank(row)]
    top = kept[:LOOKED_AT]
    start = _heading_row([rows[i] for i in top], [b > a + 1 for a, b in pairwise(top)] + [False])
    headings, body = ([], kept) if start is None else (rows[kept[start]], kept[start + 1 :])
    aside = dict.fromkeys(kept[: start or 0], "a title")
    aside |= {i: "the headings again" for i in body if rows[i] == headings}
    after_gap = {b for a, b in pairwise(body) if b > a + 1}
    aside |= {i: "blank" for a, b in pairwise(body) if b > a + 1 for i in range(a + 1, b)}
    body = [i for i in body if i not in aside]
    if max((len(rows[i]) for i in body), default=0) * len(body) > MAX_CELLS:
        raise InputError(f"{grid.file} is over the limit of {MAX_CELLS:,} cells; save a part.")

    def columns() -> list[Sequence[str]]:
        return list(zip_longest(*(rows[i] for i in body), fillvalue=""))

    cells = columns()
    if extra := not_data(cells, {place for place, i in enumerate(body) if i in after_gap}):
        aside |= {body[place]: reason for place, reason in extra.items()}
        body = [i for i in body if i not in aside]
        cells = columns()
    cells += [[""] * len(body)] * (len(headings) - len(cells))
    used = [i for i, column in enumerate(cells) if cell_at(headings, i) or any(column)]
    names = distinct([" ".join(cell_at(headings, i).split()) or f"Column {i + 1}" for i in used])
    return Table(
        {name: cells[i] for name, i in zip(names, used, strict=True)},
        [i + 1 for i in body],
        [(i + 1, reason, rows[i]) for i, reason in sorted(aside.items())],
    )


def is_blank(row: Row) -> bool:
    """Whether a row is empty, or only a ruled line such as ``-----`` or ``*****``."""
    if "".join(row).strip("-=*_~+"):
        return False
    return all(len(cell) != 1 and len(cell) != 2 for cell in row)  # A lone dash is a missing value.


def cell_at(row: Row, column: int) -> str:
    """A cell, or "" if the row stops short of it."""
    return row[column] if column < len(row) else ""


def distinct(names: list[str]) -> list[str]:
    """Number the names that are repeated.

    >>> distinct(["Marks", "Name", "Marks"])
    ['Marks', 'Name', 'Marks (2)']
    """
    taken: dict[str, None] = {}
    seen: Counter[str] = Counter()
    for name in names:
        new = name
        while new in taken:
            seen[name] += 1
            new = f"{name} ({seen[name] + 1})"
        taken[new] = None
    return list(taken)


def _filled(row: Row) -> set[int]:
    return {i for i, cell in enumerate(row) if cell}


def _heading_row(rows: list[Row], gaps: list[bool]) -> int | None:
    """The first row of words that spans the table, if any. `gaps` says where blank rows follow."""
    wide = [row for row in rows if len(_filled(row)) > 1]
    # One stray remark does not turn a single column into two.
    sample = wide if len(wide) > 1 and len(wide) * 4 >= len(rows) else rows
    counts = Counter(i for row in sample for i in _filled(row))
    busy = {i for i, count in counts.items() if count * 2 > len(sample)} or set(counts)
    # The corner above the rows' own labels is often empty.
    corner = {min(busy)} if len(busy) > 1 else set()
    data_rows = 0
    for i, row in enumerate(rows):
        cells = [cell for cell in row if cell]
        if not busy - corner <= _filled(row) or cells[0].endswith(":"):
            continue
        if not _are_headings(cells):
            data_rows += 1
        elif len(busy) == 1 and gaps[i] and _are_headings(rows[i + 1]):
            continue  # Over one column, only the gap tells a title from the heading.
        elif data_rows < len(rows) - i - 1 or not data_rows:
            return i
        if data_rows == 3:
            break
    return None


def _are_headings(cells: Row) -> bool:
    values = [cell for cell in cells if VALUE.fullmatch(cell) or is_date(cell)]
    return not values or (1 < len(values) < len(cells) and all(map(YEAR.fullmatch, values)))
