"""Every name and roll on a file or in it counts, and any disagreement stops all whom it touches."""

import json
import random

import pytest

from anomaly_kit.classroom.arrivals import inbox
from anomaly_kit.classroom.arrivals.matching import Assignment, Sorting
from anomaly_kit.classroom.arrivals.signatures import Signature
from anomaly_kit.classroom.folder import Student
from tests.classroom import handed_in_paths as paths
from tests.classroom.desk import Desk, moodle
from tests.classroom.handed_in_paths import arrival, outcome
from tests.classroom.school import ROSTER

NAMES = {"1": "Neha Singh", "2": "Bilal Khan", "3": "Nita Roy", "11": "Om Das", "17": "Pooja Rao"}
CLASS = [Student(roll, roll, name) for roll, name in NAMES.items()]


@pytest.fixture
def desk(school):
    return Desk(school)


def by_roll(*arrivals, students=CLASS):
    return {student.roll: state for student, state in outcome(list(arrivals), students).items()}


@pytest.mark.parametrize(
    "path",
    [
        "02-zscore - Neha Singh.ipynb",
        "SINGH_NEHA_hw2.ipynb",
        "nehasingh2009.ipynb",
        "02zscoreNehaSingh(1).ipynb",
        "zscorenehasinghfinal.ipynb",
        "Singh, Neha 11A/Downloads/x.ipynb",
        "Neha%20Singh.ipynb",
        "work of neha.singh.zip/x.ipynb",
        "गृहकार्य नेहा सिंह.ipynb",
        "নেহা সিংহ.ipynb",
        "Neha's homework.ipynb",
        "02-zscore-roll-1.ipynb",
        "Roll No. 001/x.ipynb",
        "रोल नंबर १.ipynb",
        "1_02-zscore.ipynb",
    ],
)
def test_a_path_that_points_to_one_student_with_the_roll_of_another(path):
    assert by_roll(arrival(f"drive/{path}", "2", "w")) == {"1": "check", "2": "check"}
    assert by_roll(arrival(f"drive/{path}", "1", "w")) == {"1": "w"}


@pytest.mark.parametrize(
    "path",
    [
        "drive/02-zscore - Rohit Verma.ipynb",
        "drive/rohitverma.ipynb",
        "drive/Tanmay/02-zscore.ipynb",
        "drive/रोहित वर्मा.ipynb",
        "drive/Sneha Singh.ipynb",
        "drive/Neha Sen.ipynb",
        "drive/R. Singh.ipynb",
        "drive/Neha K.ipynb",
        "drive/02-zscore-roll-1 Rohit.ipynb",
        "drive/02-zscore-roll-44.ipynb",
        "Rohit Verma/02-zscore.ipynb",
        f"drive/{moodle('Neha Singh', 7, 'Rohit Verma.ipynb')}",
    ],
)
def test_somebody_from_another_section_with_the_same_roll(path):
    assert by_roll(arrival(path, "1", "w")) == {"1": "check"}


@pytest.mark.parametrize(
    "path",
    [
        "Downloads/homework final (2).ipynb",
        "02/02-zscore.ipynb",
        "drive/02.ipynb",
        "11A/Class 11 A/02-zscore (3).ipynb",
        "drive/zscore 11-03-2026 at 11.02.ipynb",
        "drive/3 March/assignmnet 2 v3.ipynb",
        "drive/02-zscore-roll-17-1.ipynb",
        "KINGSTON/Singh sir/week 11/Untitled3.ipynb",
        "drive/Puja Rao asdf.ipynb",
        "tmpa1_xoqu/x.ipynb",
        "drive/Pooja Rao/2.ipynb",
        "drive/Pooja Z score/Pooja V2.ipynb",
        f"Kavita Menon-Homework-3.zip/3/{moodle('Pooja Rao', 5, '2.ipynb')}",
    ],
)
def test_what_is_neither_a_name_nor_a_roll(path):
    assert by_roll(arrival(path, "17", "w")) == {"17": "w"}


def test_a_number_after_the_name_of_the_work_is_a_roll():
    for name in ["02-zscore_17", "homework 17"]:
        assert by_roll(arrival(f"d/{name}.ipynb", "1", "w")) == {"1": "check", "17": "check"}


def test_what_a_class_shares_is_nobodys_name_but_its_way_of_numbering_counts():
    shared = [arrival(f"d/Navodaya Bhopal {s.roll}.ipynb", s.roll, s.roll) for s in CLASS]
    assert by_roll(*shared) == {roll: roll for roll in NAMES}
    alike = [arrival(f"d/{s.name}/11/1.ipynb", s.roll, s.roll) for s in CLASS]
    assert by_roll(*alike) == {roll: roll for roll in NAMES}
    shared[-1] = arrival("d/Navodaya Bhopal 3.ipynb", "17", "w")
    assert by_roll(*shared) == {"1": "1", "2": "2", "3": "check", "11": "11", "17": "check"}


def test_a_long_roll_is_known_however_it_is_punctuated():
    students = [Student(f"id{n}", f"24/CS/0{n}", name) for n, name in enumerate(NAMES.values())]
    for name in ["02-zscore-roll-24-cs-01", "24CS01 homework"]:
        found = by_roll(arrival(f"d/{name}.ipynb", "24/CS/02", "w"), students=students)
        assert found == {"24/CS/01": "check", "24/CS/02": "check"}
        found = by_roll(arrival(f"d/{name}.ipynb", "24/CS/01", "w"), students=students)
        assert found == {"24/CS/01": "w"}


def test_another_sections_folder():
    name = "02-zscore-roll-1.ipynb"
    ours, theirs = arrival(f"XI A.zip/{name}", "1", "a"), arrival(f"11b.zip/{name}", "1", "b", 2)
    assert by_roll(ours, theirs) == {"1": "check"}
    assignment = Assignment("02-zscore", "02-zscore", section="class-11a")
    assert not Sorting([ours], CLASS, assignment).piles[CLASS[0]].disputed
    assert Sorting([theirs], CLASS, assignment).piles[CLASS[0]].disputed


def test_the_fuller_of_two_files_is_not_taken_on_the_roll_alone(desk):
    name = "02-zscore-roll-1.ipynb"
    desk.drive({f"a/{name}": desk.work("1"), f"b/{name}": desk.work("1", 2)})
    assert desk.state == {"001": "check"}


def signed(work, markdown="", code="", metadata=None, account=""):
    notebook = json.loads(work)
    notebook["cells"].insert(0, {"cell_type": "markdown", "source": markdown})
    about = {"executionInfo": {"user": {"displayName": account}}}
    notebook["cells"].insert(0, {"cell_type": "code", "source": code, "metadata": about})
    notebook["metadata"] |= metadata or {}
    return json.dumps(notebook).encode()


def alone(desk, content, path="x.ipynb"):
    """What becomes of each roll if this is the only file."""
    (desk.folder.root / "copy").write_bytes(content)
    item = inbox.Item(f"drive/{path}", "", "copy", 1, 1)
    students = [Student(roll, roll, name) for roll, name in ROSTER.items()]
    found = outcome([(item, inbox.read(desk.folder, desk.master, item))], students)
    return {int(s.roll): "check" if x == "check" else "graded" for s, x in found.items()}


def test_a_name_inside_the_notebook(desk):
    ways = [
        lambda name: {"markdown": f"**Name:** {name}  \nClass: 11 A"},
        lambda name: {"markdown": f"# {name}, 11A"},
        lambda name: {"markdown": f"Class 11 | Submitted by {name}"},
        lambda name: {"code": f'NAME = "{name}"\nCOLLABORATORS = "Dev Patel"'},
        lambda name: {"code": f"# नाम: {name.lower()}"},
        lambda name: {"code": f'print("My name is {name}")'},
        lambda name: {"metadata": {"authors": [{"name": name}]}},
        lambda name: {"metadata": {"colab": {"name": f"02-zscore {name}.ipynb"}}},
        lambda name: {"account": name},
    ]
    for way in ways:
        for name, stopped in [("Asha Rao", []), ("Bilal Khan", [1, 2]), ("Rohit Verma", [1])]:
            states = alone(desk, signed(desk.work("1"), **way(name)))
            assert states == (dict.fromkeys(stopped, "check") or {1: "graded"}), way(name)


def test_other_words_inside_the_notebook_are_nobodys_name(desk):
    markdown = "Thanks to Bilal Khan for helping.\nTeacher's name: Meena Joshi\n## Rough Work\n2"
    code = 'name = "temperature"\nfor name in []:\n    name = "Ravi"\n# use Bessel correction'
    odd = {"authors": [7, None, {"name": []}], "colab": "x", "title": {}}
    assert alone(desk, signed(desk.work("1"), markdown, code, odd)) == {1: "graded"}
    on_a_parents_phone = signed(desk.work("1"), account="Mahesh Rao")
    assert alone(desk, on_a_parents_phone, moodle("Asha Rao", 4)) == {1: "graded"}


def test_the_teacher_is_told_what_disagrees_and_can_settle_it(desk):
    slip, stranger = desk.work("2"), desk.work("3")
    desk.drive({"02-zscore - Asha Rao.ipynb": slip, "02-zscore - Rohit Verma.ipynb": stranger})
    assert desk.state == {"001": "check", "2": "check", "3": "check"}
    assert "named for Asha Rao (001), but has the roll of Bilal Khan (2)" in desk.doubt("2")
    assert '"Rohit Verma" (as a name, that fits nobody on the roster' in desk.doubt("3")
    desk.obey("001")
    desk.pin(own := desk.work("3", mark="her own"), "3")
    assert desk.state == {"001": slip, "3": own}


@pytest.mark.parametrize("first_roll", ["3", "2", ""])
def test_a_corrected_file_in_another_folder_replaces_the_first(desk, first_roll):
    first, corrected = {"Hw/x - Chitra Nair.ipynb": desk.work(first_roll)}, desk.work("3", 5)
    desk.download(first)
    desk.drive({"late/x - Chitra Nair.ipynb": corrected})
    desk.download(first | {"Hw/x - Dev Patel.ipynb": desk.work("4")})
    assert desk.state == {"3": corrected, "4": desk.work("4")}
    assert "replaces the earlier" in desk.notes("3")


def test_a_later_file_with_only_the_roll_does_not_replace_one_with_the_name():
    late = arrival("late/02-zscore-roll-3.ipynb", "3", "new", 2)
    assert by_roll(arrival("d/Hw/02-zscore-roll-3.ipynb", "3", "old"), late) == {"3": "new"}
    early = arrival("d/Hw/nita.ipynb", "3", "old")
    assert by_roll(early, arrival("late/nita 2.ipynb", "3", "new", 2)) == {"3": "new"}
    assert by_roll(arrival("d/Hw/Nita Roy.ipynb", "3", "old"), late) == {"3": "check"}


def test_one_file_given_from_two_students_folders_counts_twice(desk):
    for name in ["Asha Rao", "Bilal Khan"]:
        desk.take(desk.write({f"{name}/x.ipynb": desk.work("1")}) / name)
    assert desk.state == {"001": "check", "2": "check"}


@pytest.mark.parametrize("group", ["Team A", "Red Dragons", "Team Asha Rao"])
def test_a_groups_number_never_becomes_a_students_id(desk, group):
    desk.download({moodle(group, 3): desk.work("1"), moodle("Comets", 4): desk.work("2")})
    desk.pin(desk.work("1"), "001")
    assert desk.state == {"001": desk.work("1"), "2": "check"}
    assert desk.claim("001").lms_ids == []


@pytest.mark.parametrize(
    ("word", "count"), [("Teilnehmerin", 1), ("प्रतिभागी", 1), ("Người tham gia", 2), ("Dalyvis", 3)]
)
def test_blind_marking_in_any_language(word, count):
    sent = [arrival(f"d/{moodle(word, 12 + i)}", s.roll, s.roll) for i, s in enumerate(CLASS)]
    assert by_roll(*sent[:count]) == {s.roll: s.roll for s in CLASS[:count]}
    piles = Sorting(sent[:count], CLASS, Assignment("ps1", "ps1")).piles
    assert piles[CLASS[0]].lms_ids == ["moodle:12"]


def test_both_errors_are_rare_on_simulated_paths():
    held_up, let_in = paths.errors(random.Random(1), classes=20)
    assert len(held_up) <= 0.04 * 20 * 40
    assert let_in == []


def test_no_file_is_credited_to_a_student_when_anything_points_to_another():
    whole = [form for form in paths.NAMED if "{roll}" not in form and "last}" in form]
    credited = 0
    for seed in range(300):
        rng = random.Random(seed)
        students = paths.roster(rng, 6)
        arrivals, pointed = [], {}
        for number in range(rng.randint(1, 6)):
            author = rng.choice(students)
            stranger = Student("", "77", paths.outsider(rng, students, author))
            a, b, c, d = rng.choices([author, *students, stranger], [40, *[1] * 7], k=4)
            rolled = rng.choice([author] * 8 + students)
            name, people = "02-zscore.ipynb", {rolled}
            if rng.random() < 0.5:
                name, people = paths.spell(rng, rng.choice(whole), a.name, ""), people | {a}
            if rng.random() < 0.3:
                name, people = f"roll {b.roll}/{name}", people | {b}
            if rng.random() < 0.3:
                name, people = moodle(c.name, c.roll, name), people | {c}
            typed = [Signature("name", d.name)] * (rng.random() < 0.3)
            work = str(number)
            pointed[work] = people | ({d} if typed else set())
            arrivals.append(arrival(f"d/{name}", rolled.roll, work, 1 + number // 2, typed))
        found = outcome(arrivals, students)
        for student, work in found.items():
            credited += work != "check"
            assert work == "check" or pointed[work] == {student}, seed
        newest = [reading.work for item, reading in arrivals if item.last == arrivals[-1][0].last]
        for work in newest:
            assert pointed[work] & set(students) <= set(found), seed
    assert credited > 300
