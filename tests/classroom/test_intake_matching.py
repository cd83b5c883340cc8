"""Whose is each file, and which of a student's files is graded?"""

import random

import pytest

from anomaly_kit.classroom.arrivals.choosing import choose
from anomaly_kit.classroom.arrivals.inbox import Item, Reading
from anomaly_kit.classroom.arrivals.matching import Assignment, Sorting
from anomaly_kit.classroom.folder import Student
from tests.classroom.desk import Desk, moodle, zipped

PDF = b"%PDF-1.7 invented"


@pytest.fixture
def desk(school):
    return Desk(school)


@pytest.mark.parametrize(
    ("path", "lms_ids"),
    [
        ("Asha Rao_412_assignsubmission_file/ps1.ipynb", ["moodle:412"]),
        ("Asha Rao_412_assignsubmission_file_/sub/ps1.ipynb", ["moodle:412"]),
        ("RAO, asha_412_assignsubmission_file_ps1.ipynb", ["moodle:412"]),
        ("Participant_412_assignsubmission_file/ps1.ipynb", ["moodle:412"]),
        ("raoasha_9931_55012_ps1.ipynb", ["canvas:9931"]),
        ("raoasha_LATE_9931_55012_ps1.ipynb", ["canvas:9931"]),
        ("LATE_anon_aB3dE_55012_ps1.ipynb", ["canvas:anon_aB3dE"]),
        ("Classroom/Week 2/Copy of ps1.ipynb", []),
        ("Untitled", []),
    ],
)
def test_plain_work_is_placed_without_comment(desk, path, lms_ids):
    work = desk.work("1")
    assert desk.download({path: work}).strays == []
    assert desk.state == {"001": work}
    assert desk.claim("001").lms_ids == lms_ids
    assert desk.notes("001") == "" or path == "Untitled"


@pytest.mark.parametrize("path", [moodle("राव आशा", 7), "रावआशा_7_8_काम.ipynb"])
def test_a_name_in_devanagari(desk, path):
    desk.enrol("6", "आशा राव")
    desk.enrol("7", "आशु रवि")
    desk.download({path: desk.work("")})
    assert desk.state == {"6": desk.work("")}


@pytest.mark.parametrize(("roll", "said"), [("", "ROLL is empty"), ("99", "99, is not on")])
def test_a_clear_name_needs_no_roll_but_a_pen_drive_does(desk, roll, said):
    work = desk.work(roll)
    files = {moodle("Asha Rao", 1): work, "Bilal Khan/x.ipynb": work, "3.ipynb": work, "x": work}
    ((stray, cause),) = desk.download(files).strays
    assert desk.state == {"001": work, "2": "check", "3": "check"}
    assert stray.endswith("/x")
    assert all(said in text for text in [cause, desk.notes("001"), desk.doubt("2")])


@pytest.mark.parametrize("path", [moodle("Bilal Khan", 2), "Bilal Khan/ps1.ipynb", "2.ipynb"])
@pytest.mark.parametrize("mark", ["", "different"])
def test_another_students_roll_stops_both(desk, path, mark):
    own, chitra = desk.work("1"), desk.work("3")
    desk.download({moodle("Asha Rao", 1): own, path: desk.work("1", mark=mark), "c": chitra})
    assert desk.state == {"001": "check", "2": "check", "3": chitra}
    assert path in desk.doubt("001") and path in desk.doubt("2")
    desk.obey("2")
    assert desk.state == {"001": own, "2": desk.work("1", mark=mark), "3": chitra}
    assert desk.claim("2").pinned and not desk.claim("001").pinned


def test_two_pieces_of_work_with_one_roll(desk):
    first, second = desk.work("1"), desk.work("001", answers=2)
    desk.drive({"a.ipynb": first, "b.ipynb": second})
    assert desk.state == {"001": "check"}
    ((stray, _),) = desk.pin(first, "001").strays
    assert stray.endswith("b.ipynb")
    assert desk.pin(second, "2").strays == []
    assert desk.state == {"001": first, "2": second}


def test_an_lms_file_and_other_work_on_a_pen_drive(desk):
    desk.download({moodle("Asha Rao", 1): desk.work("1"), moodle("Bilal Khan", 2): desk.work("2")})
    desk.drive({"a.ipynb": desk.work("1", mark="other"), "b.ipynb": desk.work("2")})
    assert desk.state == {"001": "check", "2": desk.work("2")}


@pytest.mark.parametrize(
    ("rolls", "checked"),
    [
        (["1", "6"], []),
        (["1", ""], ["6"]),
        (["", "99"], ["001", "6"]),
        (["1", "1"], ["001", "6"]),
        (["1", "2"], ["2", "6"]),
    ],
)
def test_namesakes(desk, rolls, checked):
    desk.enrol("6", "Asha Rao")
    desk.download({moodle("Asha Rao", 10 + i): desk.work(roll) for i, roll in enumerate(rolls)})
    placed = {"001": desk.work("1"), "6": desk.work("6")}
    assert desk.state == placed | dict.fromkeys(checked, "check")


def test_saying_which_namesake_records_the_lms_id(desk):
    desk.enrol("6", "Asha Rao")
    desk.download({moodle("Asha Rao", 10): desk.work("1"), moodle("Asha Rao", 11): desk.work("")})
    desk.obey("6")
    assert [desk.claim(roll).lms_ids for roll in ["001", "6"]] == [["moodle:10"], ["moodle:11"]]


@pytest.mark.parametrize("own_first", [True, False])
def test_a_namesake_who_typed_the_others_roll_keeps_their_own_lms_id(desk, own_first):
    desk.enrol("6", "Asha Rao")
    own, slip = desk.work("1"), desk.work("1", mark="slip")
    desk.download({moodle("Asha Rao", 10): own, moodle("Asha Rao", 11): slip})
    assert desk.claim("001").lms_ids == []
    if own_first:
        desk.pin(own, "001")
        assert desk.state == {"001": own, "6": "check"}
        assert desk.claim("001").lms_ids == ["moodle:10"]
    desk.pin(slip, "6")
    assert desk.state == {"001": own, "6": slip}
    assert [desk.claim(roll).lms_ids for roll in ["001", "6"]] == [["moodle:10"], ["moodle:11"]]


@pytest.mark.parametrize(
    ("path", "accepted"),
    [
        (moodle("Asha K. Rao", 1), True),
        (moodle("Rao A", 1), True),
        ("raoashakumari_1_2_ps1.ipynb", True),
        (moodle("Asha Verma", 1), False),
        (moodle("Asha", 1), False),
        (moodle("Group 4", 1), False),
    ],
)
def test_a_name_that_is_not_on_the_roster(desk, path, accepted):
    desk.enrol("6", "Asha Iyer")
    desk.download({path: desk.work("1")})
    assert desk.state["001"] == (desk.work("1") if accepted else "check")
    assert ("Matched by the roll" in desk.notes("001")) == accepted


def test_work_finds_a_student_who_joins_the_roster_later(desk):
    ((_, cause),) = desk.download({moodle("Farah Ali", 9): desk.work("6")}).strays
    assert "no such name" in cause and desk.state == {}
    desk.enrol("6", "Farah Ali")
    assert desk.place().strays == []
    assert desk.state == {"6": desk.work("6")}


@pytest.mark.parametrize("folder", [moodle("Asha Rao", 1, ""), "Asha Rao/", "anything/"])
@pytest.mark.parametrize("name", ["ps1 (1).ipynb", "ps1.ipynb.txt"])
def test_the_solved_file_is_picked_from_a_heap(desk, folder, name):
    solved = b"\xef\xbb\xbf" + desk.work("1")
    heap = {"ps1.ipynb": desk.work("1", 0), "blank.ipynb": desk.work("", 0), "ps1.pdf": PDF}
    heap |= {name: solved, "z copy.ipynb.txt": solved, "cut.ipynb": solved[:3000]}
    desk.drive({folder + file: content for file, content in heap.items()})
    assert desk.state == {"001": solved}
    assert f"{name}." in desk.claim("001").notes[0]


def test_blank_work_is_graded_unless_the_real_work_may_be_beside_it(desk):
    blank = desk.work("", 0)
    files = {moodle("Asha Rao", 1): blank, moodle("Bilal Khan", 2): blank}
    desk.download(files | {moodle("Bilal Khan", 2, "solved.ipynb"): desk.work("2")[:3000]})
    assert desk.state == {"001": blank, "2": "check"}


def test_of_two_attempts_the_fuller_is_used_and_a_tie_is_a_doubt(desk):
    desk.download(
        {
            moodle("Asha Rao", 1, "a.ipynb"): desk.work("1", 5),
            moodle("Asha Rao", 1, "b.ipynb"): desk.work("1", 2),
            moodle("Bilal Khan", 2, "a.ipynb"): desk.work("2"),
            moodle("Bilal Khan", 2, "b.ipynb"): desk.work("2", mark="again"),
        }
    )
    assert desk.state == {"001": desk.work("1", 5), "2": "check"}
    assert "most answers" in desk.notes("001")


@pytest.mark.parametrize("path", [moodle("Asha Rao", 1), "rao_asha.ipynb", "001/work.ipynb"])
@pytest.mark.parametrize("cause", ["cut short", "empty", "PDF", "another assignment"])
def test_a_bad_file_from_a_known_sender_is_a_doubt(desk, path, cause):
    other = desk.work("").replace(b"02-zscore", b"03-iqr")
    content = {"cut short": desk.work("")[:3000], "empty": b"", "PDF": PDF}.get(cause, other)
    ((stray, why),) = desk.drive({path: content, "nobody.ipynb": content}).strays
    assert desk.state == {"001": "check"}
    assert cause in desk.doubt("001") and path in desk.doubt("001")
    assert stray.endswith("nobody.ipynb") and cause in why


def test_the_roll_is_read_from_a_truncated_file(desk):
    assert desk.drive({"x.ipynb": desk.work("4")[:3000]}).strays == []
    assert desk.state == {"4": "check"}


def test_the_name_of_the_whole_classs_folder_or_zip_is_nobodys(desk):
    work = {roll: desk.work(roll) for roll in ["001", "3", "4"]}
    files = {f"2/work of {roll}.ipynb": content for roll, content in work.items()}
    desk.take(desk.write({"class_9_2025_a.zip": zipped(files)}) / "class_9_2025_a.zip")
    assert desk.state == work


def test_a_student_cannot_send_work_under_anothers_name(desk):
    inner = zipped({moodle("Asha Rao", 1): desk.work("")})
    desk.download({"khanbilal_2_20_work.zip": inner})
    assert desk.state == {"2": desk.work("")}


NAMES = {"1": "Asha Rao", "2": "Bilal Khan", "3": "Dev Patel", "4": "Dev Patel"}
SENDERS = ["Asha Rao", "Bilal Khan", "Dev Patel", "Dev Patel", "Asha K Rao", "Nobody Known"]
PATHS = [moodle(name, n, file) for n, name in enumerate(SENDERS) for file in ["a.ipynb", "b.ipynb"]]
PATHS += ["Asha Rao/a.ipynb", "Dev Patel/a.ipynb", "x.ipynb", "y.ipynb", "ps1.ipynb"]


def random_history(rng):
    history = []
    for delivery in range(1, rng.randint(2, 5)):
        pin = rng.choice(list(NAMES)) if rng.random() < 0.2 else ""
        for path in ["chosen.ipynb"] if pin else rng.sample(PATHS, rng.randint(1, 3)):
            roll, answered = rng.choice([*NAMES, "", "9"]), rng.choice([None, 0, 1, 2, 2])
            work = f"{answered} {answered and rng.randrange(2)}"
            problem = "Cut short." * (answered is None)
            item = Item(f"top/{path}", roll + work, "copy", delivery, delivery, pin)
            history.append((item, Reading(item.checksum, roll, problem, answered or 0, work)))
    return history


def test_in_any_history_nobody_gets_anothers_work_and_no_work_vanishes():
    students = [Student(roll, roll, name) for roll, name in NAMES.items()]
    for seed in range(3000):
        history = random_history(random.Random(seed))
        sorting = Sorting(history, students, Assignment("ps1", "ps1"))
        seen = list(sorting.loose)
        for student, pile in sorting.piles.items():
            choice = choose(pile)
            seen += [*choice.doubts, *pile.usable, *pile.unusable]
            assert choice.file or choice.doubts or not (pile.usable or pile.unusable), seed
            if file := choice.file:
                assert not file.reading.problem and not file.replaced, seed
            if file and file.item.pin != student.id:
                assert file.reading.roll == student.roll or file.rolled is None, seed
                assert file.rolled or (file.sender and student.name[:4] in file.sender.name), seed
                assert student in file.named or not file.named, seed
        if not any(item.pin for item, _ in history):
            newest = {item.path for item, _ in history if item.last == history[-1][0].last}
            assert newest <= {file.item.path for file in seen}, seed
