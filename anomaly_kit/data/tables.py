"""Find the table in a file that a person saved: past its title, its gaps and its cover sheet."""

import re
from collections import Counter
from itertools import pairwise
from pathlib import Path

import pandas as pd

from anomaly_kit.data.grids import MAX_CELLS, Grid, read_grids
from anomaly_kit.errors import InputError

Row = list[str]

# A number, an amount, a date or a time: something that no heading looks like.
VALUE = re.compile(r"(Rs\.?|INR)?[\W_]*\d[\d\W]*(Dr|Cr|e[-+]?\d+)?", re.IGNORECASE)
YEAR = re.compile(r"(19|20)\d\d(-\d\d)?")


def read_table(path: str | Path, sheet: str | None = None) -> pd.DataFrame:
    """Read a CSV, TSV, .xls, .xlsx or .ods file. Every cell is text, and an empty one is "".

    Titles above the headings, blank rows and columns, ruled lines and repeated headings are left
    out. Every other row is kept, even a total. A column with no heading is called "Column 3", by
    its place. In a workbook the largest table is read, unless you name a `sheet`.

    The limits are 20 MB (100 MB once a workbook is unpacked) and 2 million cells.
    """
    path = Path(path).expanduser()
    grids = read_grids(path)
    if sheet is not None:
        names = ", ".join(repr(grid.sheet) for grid in grids if grid.sheet)
        grids = [grid for grid in grids if grid.sheet == sheet]
        if not grids:
            fix = f"choose from {names}" if names else "leave the sheet out"
            raise InputError(f"{path.name} has no sheet {sheet!r}; {fix}.")
    tables = [table for table in map(find_table, grids) if len(table.columns)]
    if not tables:
        raise InputError(f"{path.name} is empty; check that you saved it.")
    return max(tables, key=lambda table: table.size)


def find_table(grid: Grid) -> pd.DataFrame:
    """The table in one sheet."""
    kept = [i for i, row in enumerate(grid.rows) if not is_blank(row)]
    rows = [grid.rows[i] for i in kept]
    start = _heading_row(rows, gaps=[b > a + 1 for a, b in pairwise(kept)] + [False])
    headings = [] if start is None else rows[start]
    body = rows if start is None else [row for row in rows[start + 1 :] if row != headings]
    used = sorted(set().union(*map(_filled, [headings, *body])))
    if len(used) * len(body) > MAX_CELLS:
        raise InputError(f"{grid.file} is over the limit of {MAX_CELLS:,} cells; save a part.")
    names = [" ".join(cell_at(headings, i).split()) or f"Column {i + 1}" for i in used]
    cells = [[cell_at(row, i) for i in used] for row in body]
    return pd.DataFrame(cells, columns=distinct(names), dtype=str)


def is_blank(row: Row) -> bool:
    """Whether a row is empty, or only a ruled line such as ``-----`` or ``*****``."""
    return all(re.fullmatch(r"([-=*_~+]{3,})?", cell) for cell in row)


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
    values = [cell for cell in cells if VALUE.fullmatch(cell)]
    return not values or (1 < len(values) < len(cells) and all(map(YEAR.fullmatch, values)))
