"""Turn the gradebook into feedback pages, the class report and exported marks."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from anomaly_kit.classroom.arrivals import intake
from anomaly_kit.classroom.assign import has_changed
from anomaly_kit.classroom.exchange import return_feedback
from anomaly_kit.classroom.folder import ClassFolder
from anomaly_kit.classroom.master import Master, load_masters, work_file
from anomaly_kit.classroom.pages.feedback import feedback_page
from anomaly_kit.classroom.pages.report import report_page
from anomaly_kit.classroom.results import STATUSES, Result, results
from anomaly_kit.saving import write_whole


def publish(folder: ClassFolder, master: Master) -> list[Result]:
    """Write each student's feedback and the class report, from the gradebook as it stands."""
    everyone = list(results(folder, master))
    for result in everyone:
        path = work_file(folder, "feedback", master, result.student.id)
        if result.status != "missing" or path.exists():
            write_whole(path, feedback_page(master.name, result).encode())
    strays = intake.saved_placement(folder, master.name).strays
    write_whole(
        report_path(folder, master.name), report_page(master.name, everyone, strays).encode()
    )
    return everyone


def report_path(folder: ClassFolder, name: str) -> Path:
    """Where the teacher's page is kept."""
    return folder.root / "reports" / f"{name}.html"


def summary(everyone: list[Result], strays: list[tuple[str, str]]) -> Iterator[str]:
    """A few lines for the terminal, with no control characters from students' file names."""
    counts = Counter(result.status for result in everyone)
    yield ", ".join(f"{counts[status]} {status}" for status in STATUSES) + "."
    lines = [
        f"Check {r.student.roll}, {r.student.name}: {r.note}"
        for r in everyone
        if r.status == "check"
    ]
    for line in lines + [f"Not used: {file}. {cause}" for file, cause in strays]:
        yield "".join(c for c in line if c.isprintable())
    if counts["to mark"]:
        yield "To mark the written answers, run anomaly-kit class mark."


def export_marks(folder: ClassFolder, name: str, output: Path, worksheet: Path | None) -> list[str]:
    """Write the marks, and bring the pages up to date with whatever was marked by hand."""
    # Grading does not need these, and they are slow to load.
    from anomaly_kit.classroom.sheets.export import export
    from anomaly_kit.classroom.sheets.lms_sheets import fill

    master = load_masters(folder, name)[0]
    everyone = publish(folder, master)
    notes = []
    if worksheet:
        notes = fill(everyone, name, worksheet, output)
    else:
        export(everyone, output)
    notes += return_feedback(folder, master)
    if has_changed(folder, name):
        notes.append(f"These marks are from before you edited {name}; run class grade to regrade.")
    return [*summary(everyone, []), *notes, f"The marks are in {output}"]
