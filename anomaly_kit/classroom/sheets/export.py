"""Write a class's marks as CSV or Excel."""

import csv
import io
import re
from pathlib import Path

from openpyxl import Workbook
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.styles import Font

from anomaly_kit.classroom.results import Result
from anomaly_kit.classroom.sheets.saving import save
from anomaly_kit.data.grids import read_grids
from anomaly_kit.data.tables import distinct
from anomaly_kit.errors import InputError

COLUMNS = ["roll", "name", "status", "auto_score", "auto_max", "total", "total_max", "note"]

# Where Excel expects semicolons or tabs, a cell can also start in the middle of one of ours.
FORMULA_START = re.compile(r"""(^|[;\t\r\n])(?=[ "]*[=+\-@＝＋－＠])""")

Cell = str | float | None


def export(results: list[Result], path: Path) -> None:
    """One row for each student. A mark that does not exist yet is an empty cell, never 0."""
    path = path.expanduser()
    writer = {".csv": _as_csv, ".xlsx": _as_xlsx}.get(path.suffix.lower())
    if writer is None:
        raise InputError(f"Marks cannot be saved as {path.name}; end the name with .csv or .xlsx.")
    save(path, writer(_rows(results)), lambda old: _is_an_export(path))


def _rows(results: list[Result]) -> list[list[Cell]]:
    titles = {mark.id: mark.title for result in results for mark in result.marks}
    rows: list[list[Cell]] = [[*distinct([*COLUMNS, *titles.values()])]]
    for result in results:
        scores = {mark.id: mark.score for mark in result.marks}
        rows.append(
            [
                *(result.student.roll, result.student.name, result.status),
                *(result.auto_score, result.auto_max, result.total, result.total_max),
                result.note,
                *map(scores.get, titles),
            ]
        )
    return [[_clean(cell) for cell in row] for row in rows]


def _clean(cell: Cell) -> Cell:
    if isinstance(cell, str):
        # A note may quote a student's file name, which can hold what no spreadsheet can.
        text = re.sub("[\ud800-\udfff\ufffe\uffff]", "\ufffd", cell)
        return ILLEGAL_CHARACTERS_RE.sub(" ", text) or None
    return None if cell is None else round(cell, 6)


def _as_csv(rows: list[list[Cell]]) -> bytes:
    text = io.StringIO(newline="")
    csv.writer(text).writerows(map(_csv_cell, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")  # Without the mark, Excel garbles Devanagari.


def _csv_cell(cell: Cell) -> str:
    if isinstance(cell, str):
        return FORMULA_START.sub(r"\1'", cell)
    return "" if cell is None else f"{cell:.15g}"


def _as_xlsx(rows: list[list[Cell]]) -> bytes:
    book = Workbook()
    sheet = book.active
    sheet.title, sheet.freeze_panes = "Marks", "C2"
    for row in rows:
        sheet.append(row)
    for column in sheet.columns:
        for cell in column:
            if isinstance(cell.value, str):
                # The Text format keeps it so even after the teacher edits the cell.
                cell.data_type, cell.number_format = "s", "@"
        column[0].font = Font(bold=True)
        longest = max(len(str(cell.value or "")) for cell in column)
        sheet.column_dimensions[column[0].column_letter].width = min(longest + 3, 40)
    content = io.BytesIO()
    book.save(content)
    return content.getvalue()


def _is_an_export(path: Path) -> bool:
    try:
        grids = read_grids(path)
    except InputError:
        return False
    # A second sheet would be the teacher's own work.
    return [row[: len(COLUMNS)] for grid in grids for row in grid.rows[:1]] == [COLUMNS]
