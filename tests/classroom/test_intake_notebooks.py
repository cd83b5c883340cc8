"""A teacher's own assignment, with no ROLL cell and two notebooks: nbgrader's example."""

import shutil
from importlib.resources import files
from pathlib import Path

import pytest

from anomaly_kit.classroom.arrivals import intake
from anomaly_kit.classroom.folder import Student
from anomaly_kit.classroom.master import load_masters, work_file
from anomaly_kit.errors import InputError
from tests.classroom.school import School

GUIDE = Path(str(files("nbgrader"))) / "docs/source/user_guide"
ROSTER = {"bitdiddle": "Ben Bitdiddle", "hacker": "Alyssa Hacker", "7": "Asha Rao", "8": "Om Das"}
BEN = GUIDE / "submitted/bitdiddle/ps1"


@pytest.fixture(scope="module")
def first_course(first_school, tmp_path_factory):
    root = shutil.copytree(first_school.root, tmp_path_factory.mktemp("own") / "class")
    shutil.copytree(GUIDE / "source/ps1", root / "source/ps1")
    school = School(root, "ps1")
    school.folder.save_roster([Student(roll, roll, name) for roll, name in ROSTER.items()])
    assert school.run("assign", "ps1") == 0
    return root


@pytest.fixture
def folder(first_course, tmp_path):
    return School(shutil.copytree(first_course, tmp_path / "class")).folder


def take(folder, source=None, roll=None):
    """What was placed, or "check", by student and notebook. There must be no strays."""
    masters, found = load_masters(folder, "ps1"), {}
    if source:
        intake.receive(folder, masters[0], source, roll and Student(roll, roll, ROSTER[roll]))
    for master in masters:
        placement = intake.place(folder, master)
        assert placement.strays == [] and intake.saved_placement(folder, master.key) == placement
        for student in ROSTER:
            path = work_file(folder, "submitted", master, student)
            if placement.claims.get(student, intake.Claim()).doubt:
                found[student, master.notebook] = "check"
            elif path.exists():
                found[student, master.notebook] = path.read_bytes()
    return found


def work_in(place, student):
    return {(student, path.stem): path.read_bytes() for path in place.glob("*.ipynb")}


def unsigned(place):
    shutil.copytree(BEN, place)
    for path in place.glob("*.ipynb"):
        path.write_bytes(path.read_bytes().replace(b"Ben Bitdiddle", b""))
    return place


@pytest.mark.parametrize("route", ["folder", "zip", "by hand"])
def test_nbgraders_own_students(folder, route):
    if route == "by hand":
        shutil.copytree(GUIDE / "submitted", folder.root / "submitted")
    sources = {"folder": "submitted", "zip": "downloaded/ps1/archive/notebooks.zip"}
    found = take(folder, GUIDE / sources[route] if route in sources else None)
    expected = work_in(BEN, "bitdiddle") | work_in(GUIDE / "submitted/hacker/ps1", "hacker")
    assert found.keys() == expected.keys() and "check" not in found.values()
    assert found == expected or route == "zip"


def test_folders_named_by_roll_are_enough_unless_the_name_inside_disagrees(folder, tmp_path):
    own = unsigned(tmp_path / "drive/07")
    shutil.copytree(BEN, tmp_path / "drive/8")
    stopped = {(x, n): "check" for x in ["8", "bitdiddle"] for n in ["problem1", "problem2"]}
    assert take(folder, own.parent) == work_in(own, "7") | stopped


def test_a_damaged_notebook_is_a_doubt_for_that_notebook_alone(folder, tmp_path):
    own = unsigned(tmp_path / "drive/7")
    (own / "problem2.ipynb").write_bytes(b"")
    assert take(folder, own.parent) == work_in(own, "7") | {("7", "problem2"): "check"}


def test_the_teacher_can_give_one_students_folder_but_not_the_classs(folder):
    with pytest.raises(InputError, match="several files"):
        take(folder, GUIDE / "submitted", "7")
    assert take(folder, BEN, "7") == work_in(BEN, "7")
    shutil.rmtree(folder.root / "inbox")
    assert take(folder) == work_in(BEN, "7")
