"""Make a class folder, or bring its roster up to date."""

import os
import sysconfig
from dataclasses import replace
from pathlib import Path

from anomaly_kit.classroom.folder import ClassFolder
from anomaly_kit.classroom.sheets.roster import read_roster
from anomaly_kit.data import bundled
from anomaly_kit.data.files import write_whole
from anomaly_kit.errors import InputError
from anomaly_kit.practice.worksheet import normal_roll


def make_class(root: Path) -> ClassFolder:
    """Copy in the settings and the assignments. Nothing that is already there is overwritten."""
    folder = ClassFolder(root.expanduser().resolve())
    settings, originals = folder.root / "nbgrader_config.py", bundled.assignments_folder()
    if settings.exists() and b"anomaly_kit.classroom.hooks" not in settings.read_bytes():
        raise InputError(f"{root} holds another nbgrader course; name a new folder.")
    ours = Path(__file__).with_name("class_config.txt").read_bytes()
    files = {settings: (originals / settings.name).read_bytes() + ours}
    for path in originals.glob("source/*/*.*"):
        if path.is_file():
            files[folder.root / path.relative_to(originals)] = path.read_bytes()
    try:
        for path, content in files.items():
            if not path.exists():
                write_whole(path, content)
    except OSError as error:
        raise InputError(f"{root} cannot be written ({error.strerror}); name another.") from None

    # To make a gradebook, nbgrader runs alembic, which is installed beside this Python.
    os.environ["PATH"] = sysconfig.get_path("scripts") + os.pathsep + os.environ.get("PATH", "")
    return folder


def init_class(root: Path, roster: Path) -> list[str]:
    """Make the folder if need be, and add the roster. Returns what to tell the teacher."""
    students, folder = read_roster(roster), make_class(root)
    before = {normal_roll(student.roll): student for student in folder.students()}
    notes = []
    for i, student in enumerate(students):
        if old := before.pop(normal_roll(student.roll), None):
            students[i] = replace(student, id=old.id)  # Their marks are filed under it.
            if old.name not in ("", student.name):
                notes.append(f"Roll {student.roll} was {old.name}, and is now {student.name}.")
    if before:
        notes.append(
            f"Kept, though not in this roster: {', '.join(s.roll for s in before.values())}."
        )
    with folder.gradebook() as book:
        for student in students:
            book.update_or_create_student(
                student.id, first_name=student.name, last_name=student.roll
            )
    folder.save_roster([*students, *before.values()])
    return [f"{folder.root} has {len(students) + len(before)} students.", *notes]
