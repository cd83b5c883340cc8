"""Moodle skips, without a word, any row whose grade it has changed since the worksheet's date.

That protects marks given in Moodle itself. But our own upload changes a grade too, so a
correction that is filled into the same download would never arrive.
"""

import time
from datetime import UTC, datetime
from pathlib import Path

from anomaly_kit.classroom.folder import ClassFolder
from anomaly_kit.classroom.sheets.lms_layouts import Entry, Layout, read_number
from anomaly_kit.errors import InputError

Marks = dict[Entry, str]


def check_corrections(folder: ClassFolder, name: str, worksheet: Path, marks: Marks) -> list[str]:
    """Refuse a worksheet that is older than a mark which it would correct."""
    earlier, notes = _filled(folder, name), []
    for entry, new in marks.items():
        sent, when = earlier.get(entry.lms_id, (new, 0))
        if read_number(sent) in (read_number(new), read_number(entry.mark)):
            continue
        if worksheet.stat().st_mtime < when <= time.time():
            raise InputError(
                f"Marks have changed since {worksheet.name} was downloaded and filled, and Moodle "
                "skips corrections in an old worksheet; download it again and fill the new one."
            )
        notes = [
            "This worksheet does not show the marks that were filled before. If you uploaded "
            "those, download it again now and fill that one, or Moodle will skip the corrections."
        ]
    return notes


def remember(folder: ClassFolder, name: str, marks: Marks) -> None:
    """Record the marks that may now be uploaded."""
    now = {entry.lms_id: (mark, time.time()) for entry, mark in marks.items()}
    folder.write(f"{name}/moodle", {"filled": _filled(folder, name) | now})


def make_dates_readable(layout: Layout, worksheet: Path, marks: Marks) -> None:
    """Moodle cannot read back a date that it wrote in another language, and skips that row.

    The time of the download says the same: whatever was changed after it must be kept.
    """
    downloaded = datetime.fromtimestamp(worksheet.stat().st_mtime, UTC)
    if (column := layout.translated_date) is not None:
        for entry in marks:
            if entry.cells[column] != "-":
                entry.cells[column] = f"{downloaded:%Y-%m-%d %H:%M} UTC"


def _filled(folder: ClassFolder, name: str) -> dict[str, tuple[str, float]]:
    return dict((folder.read(f"{name}/moodle") or {}).get("filled", {}))
