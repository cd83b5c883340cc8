"""Put final marks into a downloaded Moodle worksheet or Canvas gradebook, ready to upload."""

import codecs
import csv
import io
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable
from decimal import ROUND_HALF_UP, Decimal
from pathlib import Path

from anomaly_kit.classroom.results import Result
from anomaly_kit.classroom.sheets.headings import words
from anomaly_kit.classroom.sheets.lms_layouts import Entry, Layout, Row, find_layout, read_number
from anomaly_kit.data import grids
from anomaly_kit.errors import InputError
from anomaly_kit.practice.worksheet import normal_roll
from anomaly_kit.saving import save

NOT_FINAL = {
    "to mark": "an answer still waits for your mark",
    "check": "their work needs your check",
    "missing": "no work came in",
}


def fill(results: list[Result], assignment: str, worksheet: Path, path: Path) -> list[str]:
    """Copy `worksheet` to `path` with the marks in. Returns who was not filled, and why."""
    worksheet, path = worksheet.expanduser(), path.expanduser()
    content = grids.read_bytes(worksheet)
    if path.exists() and path.samefile(worksheet):
        raise InputError(f"{path} is the file that you downloaded; give the filled one a new name.")
    if path.suffix.lower() != ".csv":
        raise InputError(f"Moodle and Canvas cannot take {path.name}; end the name with .csv.")
    unknown = InputError(
        f"{worksheet.name} is not a Moodle grading worksheet with a maximum grade, or a Canvas "
        "gradebook; use the CSV file just as you downloaded it."
    )
    if content.startswith((grids.ZIP, grids.OLD_OFFICE)):
        raise unknown
    text = grids.decode(content, worksheet.name)
    separator = grids.find_separator(text)
    rows = grids.split(text, separator, worksheet.name)
    total_max = max((result.total_max for result in results), default=0)
    layout = find_layout([row for row in rows if any(row)], assignment, total_max)
    if layout is None:
        raise unknown
    if not read_number(layout.maximum) or not total_max:
        raise InputError(
            f"{assignment} is worth no points, here or in {worksheet.name}; set its points and "
            "download the file again."
        )
    notes = _put_marks(results, layout)
    filled = _as_csv(rows, separator, "\r\n" if "\r\n" in text else "\n")
    save(path, filled.encode("utf-8-sig" if content.startswith(codecs.BOM_UTF8) else "utf-8"))
    return ["".join(c if c.isprintable() else " " for c in note) for note in notes]


def _put_marks(results: list[Result], layout: Layout) -> list[str]:
    matched, doubts = _match(results, layout)
    notes = list(layout.notes)
    if _has_other_ids(results, layout):
        notes.append(
            "No id in this file is one that came with the work, so rows were matched by roll "
            "number or name. Make sure that it is the file for this assignment."
        )
    for result in results:
        who, entry = f"{result.student.name} (roll {result.student.roll})", matched.get(result)
        old = entry.cells[layout.column].strip() if entry else ""
        if result.total is None:
            why = NOT_FINAL[result.status]
        elif entry is None:
            why = doubts.get(result, "no row has their id, roll number or name")
        elif layout.lms == "moodle" and round(result.total, 6) > round(result.total_max, 6):
            why = f"Moodle takes nothing over the maximum, and they have {result.total:g}"
        elif not (why := entry.closed):
            new = _scaled(result.total / result.total_max, layout.maximum)
            if read_number(old) != read_number(new):
                entry.cells[layout.column] = new
                notes += [f"Changed: {who}, from {old} to {new}."] if old else []
            if _only_the_roll_fits(result, entry):
                notes.append(f"Check before you upload: {who} has the row named {entry.name}.")
            continue
        kept = f" The file keeps its {old}." if read_number(old) is not None else ""
        notes.append(f"Not filled: {who}, as {why}.{kept}")
    used = set(matched.values())
    if spare := [entry.name or entry.cells[0] for entry in layout.entries if entry not in used]:
        notes.append(f"These rows were matched to nobody, and are unchanged: {'; '.join(spare)}.")
    return notes


def _match(results: list[Result], layout: Layout) -> tuple[dict[Result, Entry], dict[Result, str]]:
    """Use the surest evidence first. Whoever is left in doubt is not tried on weaker evidence."""
    matched: dict[Result, Entry] = {}
    doubts: dict[Result, str] = {}
    taken: set[Entry] = set()

    def match_by(
        clue: str,
        of_result: Callable[[Result], Iterable[Hashable]],
        of_entry: Callable[[Entry], Iterable[Hashable]],
    ) -> None:
        having = defaultdict(set)
        for entry in layout.entries:
            for key in filter(None, of_entry(entry)):
                having[key].add(entry)
        fits = {r: set().union(*(having[key] for key in of_result(r))) for r in results}
        wanted = Counter(entry for entries in fits.values() for entry in entries)
        for result, entries in fits.items():
            if not entries or result in matched or result in doubts:
                continue
            entry = next(iter(entries))
            if len(entries) > 1 or wanted[entry] > 1 or entry in taken:
                doubts[result] = f"their {clue} fits more than one row or student"
            else:
                matched[result] = entry
        taken.update(wanted)

    match_by("id", lambda r: r.lms_ids, lambda e: [e.lms_id])
    if matched:
        # The file may hold one group only, and a namesake of someone in another.
        absent = [r for r in results if _ids(r, layout) and r not in matched and r not in doubts]
        doubts |= dict.fromkeys(absent, "no row has the id that came with their work")
    by_id = set(matched)
    match_by(
        "roll number",
        lambda r: [normal_roll(r.student.roll)],
        lambda e: map(normal_roll, e.numbers),
    )
    # An ID number can equal a roll by chance, and then the name gives it away.
    names = {_name(result.student.name) for result in results} - {()}
    for result in set(matched) - by_id:
        if _name(matched[result].name) in names - {_name(result.student.name)}:
            doubts[result] = f"the row with their roll number is named {matched.pop(result).name}"
    match_by("name", lambda r: [_name(r.student.name)], lambda e: [_name(e.name)])
    return matched, doubts


def _only_the_roll_fits(result: Result, entry: Entry) -> bool:
    """Another section's file may have the same roll numbers."""
    unlike = set(words(result.student.name)).isdisjoint(words(entry.name))
    return unlike and bool(entry.name) and entry.lms_id not in result.lms_ids


def _ids(result: Result, layout: Layout) -> set[str]:
    return {lms_id for lms_id in result.lms_ids if lms_id.startswith(f"{layout.lms}:")}


def _has_other_ids(results: list[Result], layout: Layout) -> bool:
    ids = set().union(*(_ids(result, layout) for result in results))
    return bool(ids) and ids.isdisjoint(entry.lms_id for entry in layout.entries)


def _name(name: str) -> tuple[str, ...]:
    """The same for "Rao, Asha" and "ASHA RAO"."""
    return tuple(sorted(words(name)))


def _scaled(share: float, maximum: str) -> str:
    """To two places, with a half rounded up, and with the decimal sign that the file uses."""
    mark = Decimal(f"{share * (read_number(maximum) or 0):.8f}")
    text = str(mark.quantize(Decimal("0.01"), ROUND_HALF_UP))
    return text.replace(".", ",") if re.search(r",\d+$", maximum) else text


def _as_csv(rows: list[Row], separator: str, line_end: str) -> str:
    text = io.StringIO(newline="")
    csv.writer(text, delimiter=separator, lineterminator=line_end).writerows(rows)
    return text.getvalue()
