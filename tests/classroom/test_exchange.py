"""Collecting from nbgrader's exchange. tests/delivery/test_hub.py does it with real accounts."""

import os
import sys
from dataclasses import replace

import nbformat
import pytest
from nbgrader.utils import notebook_hash

from anomaly_kit.classroom import exchange
from anomaly_kit.classroom.folder import Student
from anomaly_kit.classroom.master import work_file
from anomaly_kit.errors import InputError
from anomaly_kit.saving import write_whole
from tests.classroom.school import NAME

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="A school server runs on Linux.")


@pytest.fixture
def shared(school, tmp_path, monkeypatch):
    """An exchange in which every file is roll 2's."""
    course = tmp_path / "11a/exchange" / exchange.COURSE
    (course / "inbound").mkdir(parents=True)
    exchange.join(school.folder, course.parent)
    monkeypatch.setattr(exchange, "_account", lambda uid: "11a-2")
    return course


def submit(shared, notebook, secret="first", account="11a-2", year=2026):
    place = shared / "inbound" / f"{account}+{NAME}+{year}-01-01 00:00:00 UTC+{secret}"
    before = max((path.stat().st_ctime_ns for path in place.parent.iterdir()), default=0)
    place.mkdir()
    nbformat.write(notebook, place / f"{NAME}.ipynb")
    (place / "submission_secret.txt").write_text(secret)
    while place.stat().st_ctime_ns <= before:  # The disk's clock ticks slowly.
        place.touch()
    return place / f"{NAME}.ipynb"


def collect(school, shared):
    return " ".join(exchange.collect(school.folder, school.master, shared.parent))


def test_the_last_to_arrive_is_graded_and_answered_whatever_date_it_claims(school, shared):
    submit(shared, school.solved("2"), year=2099)
    submit(shared, school.blank("2"), "second")
    assert school.run("grade", NAME, "exchange") == 0
    assert float(school.marks()["2"]["total"]) == 0
    (page,) = (shared / "feedback").iterdir()
    assert page.stem == notebook_hash(secret="second", notebook_id=NAME)


def test_a_copy_of_a_friends_notebook_earns_nothing(school, shared):
    submit(shared, school.solved("3"))
    assert school.run("grade", NAME, "exchange") == 0
    marks = school.marks()
    assert (marks["2"]["status"], marks["3"]["status"]) == ("check", "missing")


def test_work_under_anothers_name_goes_to_nobody(school, shared):
    submit(shared, school.solved("3"), account="11a-3")
    assert "from 11a-2. It was sent under another's name" in collect(school, shared)
    assert not (school.root / "submitted").exists()


@pytest.mark.parametrize("kind", ["link", "linked folder", "pipe", "folder", "huge", "absent"])
def test_only_a_plain_file_of_a_sensible_size_is_collected(school, shared, kind):
    path = submit(shared, school.blank("2"))
    if kind == "huge":
        os.truncate(path, exchange.MOST_BYTES + 1)
    elif kind == "linked folder":
        path.parent.symlink_to(path.parent.rename(shared / "elsewhere"))
    else:
        path.unlink()
        makers = {"link": lambda p: p.symlink_to(school.source), "pipe": os.mkfifo}
        (makers | {"folder": os.mkdir, "absent": str})[kind](path)
    assert "Not used" in collect(school, shared)
    assert not (school.root / "submitted").exists()


def test_collecting_again_keeps_the_teachers_repair(school, shared):
    submit(shared, school.blank("2"))
    assert collect(school, shared) == ""
    path = school.root / "submitted/2" / NAME / f"{NAME}.ipynb"
    path.write_text("repaired")
    collect(school, shared)
    assert path.read_text() == "repaired"
    submit(shared, school.solved("2"), "second")
    collect(school, shared)
    assert [kept.read_text() for kept in school.root.glob("kept/**/*.ipynb")] == ["repaired"]


def test_earlier_work_is_not_final_while_the_latest_cannot_be_used(school, shared):
    submit(shared, school.blank("2"))
    os.truncate(submit(shared, school.solved("2"), "second"), exchange.MOST_BYTES + 1)
    assert school.run("grade", NAME, "exchange") == 0
    assert school.marks()["2"]["status"] == "check" and "100 MB" in school.marks()["2"]["note"]
    submit(shared, school.solved("2"), "third")
    assert school.run("grade", NAME, "exchange", "--student", "2") == 0
    assert school.marks()["2"]["status"] == "to mark"


def test_only_one_students_work_is_collected_if_the_teacher_says_so(school, shared):
    submit(shared, school.blank("2"))
    _, bilal, chitra, *_ = school.folder.students()
    (note,) = exchange.collect(school.folder, school.master, shared.parent, only=chitra)
    assert "nothing from roll 3" in note and not (school.root / "submitted").exists()
    assert exchange.collect(school.folder, school.master, shared.parent, only=bilal) == []
    assert (school.root / "submitted/2" / NAME / f"{NAME}.ipynb").is_file()


def test_each_notebook_of_several_is_collected_and_answered(school, shared):
    path = submit(shared, school.blank("2"))
    path.with_name("more.ipynb").write_text("the second")
    both = [school.master, replace(school.master, notebook="more")]
    for one, other in [both, both[::-1]]:
        master = replace(one, siblings=(other,))
        assert exchange.collect(school.folder, master, shared.parent) == []
        assert work_file(school.folder, "submitted", master, "2").is_file()
        write_whole(work_file(school.folder, "feedback", master, "2"), one.notebook.encode())
        exchange.return_feedback(school.folder, master)
    pages = {page.stem: page.read_text() for page in (shared / "feedback").iterdir()}
    assert pages == {notebook_hash(secret="first", notebook_id=x): x for x in [NAME, "more"]}


def test_an_account_is_matched_to_one_roll_or_to_none():
    students = [Student(roll, roll, "") for roll in ("007", "24/CS/01", "24EE02", "5/1", "5.1")]
    for account, roll in {"a-7": "007", "a-24-cs-01": "24/CS/01", "24ee02": "24EE02"}.items():
        assert exchange.student_of(account, "a", students).roll == roll
    for account in ("a-70", "b-7", "a-5-1"):
        with pytest.raises(InputError, match="That account matches"):
            exchange.student_of(account, "a", students)
