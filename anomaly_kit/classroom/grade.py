"""Grade a whole class, on every core, and write the feedback and the report."""

import os
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, closing
from pathlib import Path
from queue import SimpleQueue
from typing import Any

from tqdm import tqdm

from anomaly_kit.classroom import exchange, recording
from anomaly_kit.classroom.arrivals import intake
from anomaly_kit.classroom.assign import assign, has_changed
from anomaly_kit.classroom.bench import Judge
from anomaly_kit.classroom.folder import ClassFolder, Student
from anomaly_kit.classroom.master import Master, load_masters, work_file
from anomaly_kit.classroom.publishing import publish, report_path, summary
from anomaly_kit.errors import InputError
from anomaly_kit.practice.worksheet import normal_roll
from anomaly_kit.saving import write_whole


def grade(
    folder: ClassFolder,
    name: str,
    source: Path | None,
    roll: str | None,
    trust_submissions: bool,
    say: Callable[[str], None],
) -> None:
    """Take in `source`, as the work of `roll` if that is given, and grade all that needs it."""
    trust: dict[str, Any] = {"trust_submissions": True} if trust_submissions else {}
    judges = [Judge(folder.root, config=folder.config, **trust) for _ in range(_cores())]
    if has_changed(folder, name):
        say(f"You have edited {name}, so it is released again: {assign(folder, name)}")
    master, students = load_masters(folder, name)[0], folder.students()
    if roll is not None and source is None:
        raise InputError("--student says whose a file is, so name the file too.")
    if source == Path("exchange") and (shared := exchange.exchange_of(folder)):
        for note in exchange.collect(folder, master, shared):
            say(note)
    elif source is not None:
        intake.receive(folder, master, source, None if roll is None else _owner(students, roll))
    placement = intake.place(folder, master)

    due = [s for s in students if _is_due(folder, master, s, placement, judges[0])]
    with folder.gradebook() as book:
        assessed = _assess_all(folder, master, due, students, placement, judges)
        with closing(assessed):
            for student, record, notebook in tqdm(assessed, "Grading", len(due), disable=not due):
                path = work_file(folder, "autograded", master, student.id)
                write_whole(path, recording.notebook_bytes(notebook))
                recording.save(folder, book, master, student.id, record)
    for line in summary(publish(folder, master), placement.strays):
        say(line)
    say(f"The class report is {report_path(folder, name)}")


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _owner(students: list[Student], roll: str) -> Student:
    for student in students:
        if normal_roll(student.roll) == normal_roll(roll):
            return student
    raise InputError(f"Nobody has the roll {roll!r}; add them to the roster and run class init.")


def _is_due(
    folder: ClassFolder, master: Master, student: Student, placement: intake.Placement, judge: Judge
) -> bool:
    path = work_file(folder, "submitted", master, student.id)
    if not path.exists() or placement.claims.get(student.id, intake.Claim()).doubt:
        return False
    record = folder.read(recording.record_name(master, student.id))
    return (
        not record
        or bool(record["problem"])
        or record["limits"] != [judge.seconds, judge.megabytes]
        or record["fingerprint"] != recording.fingerprint(master, path.read_bytes())
        or not work_file(folder, "autograded", master, student.id).exists()
    )


def _assess_all(
    folder: ClassFolder,
    master: Master,
    due: list[Student],
    students: list[Student],
    placement: intake.Placement,
    judges: list[Judge],
) -> Any:
    """Each thread only waits on a judge's process. A short queue keeps memory level."""
    rolls, idle = {normal_roll(student.roll) for student in students}, SimpleQueue[Judge]()

    def one(student: Student) -> tuple[Student, recording.Record, Any]:
        content = work_file(folder, "submitted", master, student.id).read_bytes()
        others = set() if placement.claims.get(student.id, intake.Claim()).pinned else rolls
        judge = idle.get()
        try:
            return student, *recording.assess(judge, master, student, content, others)
        finally:
            idle.put(judge)

    with ExitStack() as stack:
        for judge in judges:
            idle.put(stack.enter_context(closing(judge)))
        pool = ThreadPoolExecutor(len(judges))
        stack.callback(pool.shutdown)
        for judge in judges:
            stack.callback(judge.interrupt)
        stack.callback(pool.shutdown, wait=False, cancel_futures=True)
        waiting: deque[Future[Any]] = deque()
        for student in due:
            waiting.append(pool.submit(one, student))
            if len(waiting) > 40:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()
