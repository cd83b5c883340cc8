"""Late work, second attempts, the teacher's own choice, and the submitted folder."""

import json
import shutil
import zipfile

import pytest

from anomaly_kit.errors import InputError
from tests.classroom.desk import Desk, moodle, snapshot

ASHA, BILAL = moodle("Asha Rao", 1), moodle("Bilal Khan", 2)
ROUTES = pytest.mark.parametrize("path", [ASHA, "work/mine.ipynb", "02-zscore.ipynb"])


@pytest.fixture
def desk(school):
    return Desk(school)


@ROUTES
def test_a_later_file_replaces_the_earlier_and_an_old_download_does_not_undo_it(desk, path):
    early, late = desk.work("1"), desk.work("1", 3)
    desk.download({path: early})
    desk.download({path: late, BILAL: desk.work("2")})
    assert "replaces the earlier" in desk.notes("001") and "more answers" in desk.notes("001")
    before = desk.placement, snapshot(desk.folder.root / "submitted")
    assert desk.drive({path: early}) == before[0]
    assert snapshot(desk.folder.root / "submitted") == before[1]
    assert desk.state == {"001": late, "2": desk.work("2")}


def test_downloads_given_out_of_order_do_not_lose_the_newer_work(desk):
    def download(day, content):
        entry = zipfile.ZipInfo(moodle("Bilal Khan", 12), (2025, 7, day, 9, 0, 0))
        return desk.download({entry: content})

    download(8, newer := desk.work(2, mark="corrected"))
    download(4, desk.work(2))
    assert desk.state == {"2": "check"} and "saved later" in desk.doubt("2")
    desk.pin(newer, "2")
    assert desk.state == {"2": newer}


def test_canvas_shows_which_download_is_older(desk):
    desk.download({"raoasha_LATE_7_900_ps1-1.ipynb": desk.work("1", 3)})
    desk.download({"raoasha_7_800_ps1.ipynb": desk.work("1")})
    assert desk.state == {"001": desk.work("1", 3)}


@ROUTES
@pytest.mark.parametrize("kind", ["cut", "empty", "blank"])
def test_a_later_file_that_is_no_use_is_a_doubt(desk, path, kind):
    good = desk.work("1")
    desk.download({path: good})
    desk.download({path: {"cut": good[:3000], "empty": b"", "blank": desk.work("1", 0)}[kind]})
    assert desk.state == {"001": "check"}
    desk.obey("001")
    assert desk.state == {"001": good}


def test_a_later_extra_or_the_wrong_download_leaves_good_work_standing(desk):
    good = desk.work("1")
    desk.download({ASHA: good})
    desk.download({ASHA: good, moodle("Asha Rao", 1, "graph.png"): b"picture"})
    desk.download({moodle("Asha Rao", 77): good.replace(b"02-zscore", b"03-iqr")})
    assert desk.state == {"001": good}
    assert "graph.png" in desk.notes("001") and "another assignment" in desk.notes("001")
    assert desk.claim("001").lms_ids == ["moodle:1"]


@pytest.mark.parametrize("path", [BILAL, "b.ipynb"])
@pytest.mark.parametrize("slip", ["1", "", "99"])
def test_a_corrected_roll_clears_everyone(desk, path, slip):
    desk.download({"a.ipynb": desk.work("1"), path: desk.work(slip, mark="b")})
    assert desk.download({path: desk.work("2", mark="b")}).strays == []
    assert desk.state == {"001": desk.work("1"), "2": desk.work("2", mark="b")}


def test_a_roll_that_was_corrected_earns_its_owner_no_mark(desk):
    desk.drive({"b.ipynb": desk.work("1")})
    desk.drive({"b.ipynb": desk.work("2")})
    assert desk.state == {"001": "check", "2": desk.work("2")}


def test_one_pen_drive_after_another_with_the_released_name(desk):
    work = {roll: desk.work(roll) for roll in ["001", "2", "3"]}
    for content in work.values():
        desk.drive({"02-zscore.ipynb": content})
    assert desk.state == work


def test_the_teachers_choice_wins_until_the_student_sends_more(desk):
    sent = {ASHA: desk.work("1")[:3000]}
    desk.download(sent)
    desk.pin(desk.work(""), "001")
    desk.download(sent | {BILAL: desk.work("1", mark="b")})
    assert desk.state == {"001": desk.work(""), "2": "check"}
    assert desk.claim("001").pinned and desk.claim("001").lms_ids == ["moodle:1"]

    desk.download({ASHA: desk.work("1", 4), BILAL: desk.work("2")})
    assert desk.state["001"] == desk.work("1", 4) and not desk.claim("001").pinned
    desk.pin(desk.work(""), "001")
    assert desk.state["001"] == desk.work("")


def test_work_from_nobody_known_does_not_overrule_the_teacher(desk):
    desk.pin(desk.work("1"), "001")
    desk.drive({"x.ipynb": desk.work("1", mark="whose?")})
    assert desk.state == {"001": "check"}


def test_the_teacher_can_think_again(desk):
    work = desk.work("")
    desk.download({BILAL: work})
    desk.pin(work, "3")
    desk.pin(work, "4")
    assert desk.state == {"4": work}
    assert "Dev Patel" in desk.notes("2") and desk.claim("4").lms_ids == []


def test_a_copy_of_the_chosen_file_is_still_a_doubt_for_its_sender(desk):
    work = desk.work("1")
    desk.download({ASHA: work, BILAL: work})
    desk.obey("001")
    assert desk.state == {"001": work, "2": "check"}
    desk.obey("2")
    assert desk.state == {"001": work, "2": work}


def test_a_corrected_copy_settles_both_students(desk):
    desk.download({ASHA: desk.work("1"), BILAL: desk.work("1", mark="b")})
    desk.pin(desk.work("2", mark="b"), "2")
    assert desk.state == {"001": desk.work("1"), "2": desk.work("2", mark="b")}


def test_the_teacher_must_name_one_file(desk):
    with pytest.raises(InputError, match="several files"):
        desk.take(desk.write({"a": b"1", "b": b"2"}), "2")


def test_a_file_edited_by_hand_stays_and_is_kept_when_new_work_comes(desk):
    desk.download({ASHA: desk.work("1")})
    edited = desk.work("1", mark="typo mended")
    desk.path("001").write_bytes(edited)
    desk.place()
    assert desk.state == {"001": edited} and "by hand" in desk.notes("001")
    desk.download({ASHA: desk.work("1", 2)})
    assert desk.state == {"001": desk.work("1", 2)}
    (kept,) = (desk.folder.root / desk.claim("001").notes[-1].split()[-1][:-1]).iterdir()
    assert kept.read_bytes() == edited


def test_a_file_that_intake_did_not_write_is_not_removed(desk):
    desk.path("001").parent.mkdir(parents=True)
    desk.path("001").write_bytes(b"collected")
    desk.download({ASHA: b""})
    assert desk.doubt("001") and desk.path("001").read_bytes() == b"collected"


def test_deleting_the_inbox_loses_no_work(desk):
    desk.download({"a.ipynb": desk.work("1"), BILAL: desk.work("2")})
    before = desk.state
    shutil.rmtree(desk.folder.root / "inbox")
    desk.place()
    assert desk.state == before


def test_a_doubt_is_settled_through_the_real_command(desk):
    source = desk.write({ASHA: desk.work("1"), BILAL: desk.work("1", mark="b")})
    assert desk.school.run("grade", "02-zscore", source) == 0
    desk.place()
    assert desk.school.run(*desk.doubt("2").rpartition("anomaly-kit class")[2].split()) == 0
    graded = (desk.folder.root / "autograded").iterdir()
    assert {path.name for path in graded} == {desk.student(roll).id for roll in ["001", "2"]}


def test_a_blank_file_does_not_bring_back_the_teachers_old_choice(desk):
    desk.pin(desk.work("1", 1), "001")
    desk.download({ASHA: desk.work("1")})
    desk.download({ASHA: desk.work("1", 0)})
    assert desk.state == {"001": "check"}


def test_a_later_file_with_only_a_helper_cell_does_not_erase_answers(desk):
    notebook = json.loads(desk.work("1", 0))
    notebook["cells"].append({"cell_type": "code", "source": "%pip install anomaly-kit"})
    desk.download({ASHA: desk.work("1")})
    desk.download({ASHA: json.dumps(notebook).encode()})
    assert desk.state == {"001": "check"}


@pytest.mark.parametrize("roll", ["1", ""])
def test_more_work_under_an_unknown_name_is_asked_about_again(desk, roll):
    path = moodle("Tiger", 9)
    desk.download({path: desk.work(roll, 2), BILAL: desk.work("2")})  # So Tiger is no group.
    desk.pin(desk.work(roll, 2), "001")
    assert desk.claim("001").lms_ids == ["moodle:9"]
    desk.download({path: desk.work(roll)})
    assert desk.state == {"001": "check", "2": desk.work("2")}
    desk.obey("001")
    assert desk.state == {"001": desk.work(roll), "2": desk.work("2")}
    assert desk.claim("001").lms_ids == ["moodle:9"]
