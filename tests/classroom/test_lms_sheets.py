import pytest

from anomaly_kit import InputError
from anomaly_kit.classroom.folder import Student
from anomaly_kit.classroom.results import Mark, Result
from anomaly_kit.classroom.sheets.lms_layouts import find_layout
from anomaly_kit.classroom.sheets.lms_sheets import fill

MOODLE = (
    "\ufeffIdentifier,Full name,ID number,Status,Grade,Maximum grade,Grade can be changed,"
    "Last modified (grade),Feedback comments\r\n"
    'Participant 412,Asha R,,Submitted,{},100.00,Yes,-,"Good,\nkeep going"\r\n'
    "Participant 413,Bilal K,002,Submitted,{},100.00,Yes,-,\r\n"
    "Participant 414,चित्रा नायर,,No submission,{},100.00,Yes,-,\r\n"
)
GERMAN = (
    "ID;Vollständiger Name;Matrikelnummer;Klasse;Status;Bewertung;Bestwertung;"
    "Bewertung kann geändert werden;Zuletzt geändert (Bewertung)\n"
    "Teilnehmer/in412;Asha R;;1;Abgegeben;{};20,00;Ja;-\n"
    "Teilnehmer/in413;Bilal K;2;1;Abgegeben;{};20,00;Ja;-\n"
    "Teilnehmer/in414;चित्रा नायर;;1;Abgegeben;{};20,00;Ja;-\n"
)
CANVAS = (
    "Student,ID,SIS User ID,SIS Login ID,Section,Quiz (7),02-zscore (55),02-zscore Final Score\n"
    ",,,,,,Manual Posting,\n"
    "    Points Possible,,,,,5.00,10.00,(read only)\n"
    '"R, Asha",9931,,asha,A,EX,{},\n'
    '"K, Bilal",1,2,bilal,A,4.00,{},\n'
    '"नायर, चित्रा",2,,chitra,A,,{},\n'
)


def result(roll, name, total, *lms_ids, status="graded"):
    marks = (Mark("a", "Mean", 8, total, total),)
    return Result(Student(roll, roll, name), status, 8, 8, "Private note.", marks, lms_ids)


ASHA = result("1", "Asha Rao", 8, "moodle:412", "canvas:9931")
BILAL = result("2", "Bilal Khan", 1.25)
CHITRA = result("3", "चित्रा नायर", 0)
CLASS = [ASHA, BILAL, CHITRA]


@pytest.fixture
def run(tmp_path):
    def run(sheet, results=CLASS, old=("", "", ""), name="02-zscore", output="upload.csv"):
        (tmp_path / "download.csv").write_bytes(sheet.format(*old).encode())
        notes = fill(results, name, tmp_path / "download.csv", tmp_path / output)
        return (tmp_path / output).read_bytes().decode(), " ".join(notes)

    return run


@pytest.mark.parametrize(
    "sheet, marks",
    [
        (MOODLE, ("100.00", "15.63", "0.00")),
        (GERMAN, ("20,00", "3,13", "0,00")),
        (CANVAS, ("10.00", "1.56", "0.00")),
        (CANVAS.replace("10.00", '"1,000.00"'), ("1000.00", "156.25", "0.00")),
    ],
    ids=["moodle", "translated", "canvas", "thousands"],
)
def test_rows_are_matched_by_id_roll_or_name_and_only_marks_change(run, sheet, marks):
    assert run(sheet) == (sheet.format(*marks), "")


@pytest.mark.parametrize("status", ["to mark", "check", "missing"])
def test_only_final_totals_are_filled(run, status):
    waiting = [result(r.student.roll, r.student.name, 3, status=status) for r in CLASS[1:]]
    text, notes = run(MOODLE, [ASHA, *waiting], old=("5.00", "", "40.00"))
    assert text == MOODLE.format("100.00", "", "40.00")
    assert "Not filled: Bilal Khan (roll 2)" in notes and "keeps its 40.00" in notes
    assert "Changed: Asha Rao (roll 1), from 5.00 to 100.00" in notes


@pytest.mark.parametrize(
    "others, why",
    [
        ([CHITRA, result("4", "चित्रा नायर", 4)], "name fits more than one"),
        ([result("3", "C", 4, "moodle:413", "moodle:414")], "id fits more than one"),
        ([result("3", "C", 4, "moodle:414"), result("4", "D", 4, "moodle:414")], "id fits more"),
        ([result("3", "चित्रा नायर", 4, "moodle:999")], "no row has the id"),
        ([result("2", "Dev", 4), result("9", "Bilal K", 4)], "is named Bilal K"),
        ([result("9", "Dev", 4)], "no row has their id, roll number or name"),
        ([result("9", "Asha R", 4)], "name fits more than one"),
        ([result("2", "Bilal Khan", 9)], "over the maximum"),
    ],
)
def test_a_doubtful_row_is_never_filled(run, others, why):
    text, notes = run(MOODLE, [ASHA, *others])
    assert text == MOODLE.format("100.00", "", "")
    assert why in notes


def test_two_rows_with_one_name(run):
    sheet = MOODLE.replace("Bilal K", "चित्रा नायर")
    assert run(sheet, [CHITRA])[0] == sheet.format("", "", "")


def test_signs_of_the_wrong_file_are_pointed_out(run):
    assert "the file for this assignment" in run(MOODLE.replace(" 41", " 51"))[1]
    assert "has the row named Zoya" in run(MOODLE.replace("Bilal K", "Zoya"))[1]
    assert "unchanged: Bilal K; चित्रा नायर." in run(MOODLE, [ASHA])[1]


def test_locked_and_excused_students_are_left_alone(run):
    text, notes = run(CANVAS, old=("EX", "N/A", ""))
    assert text == CANVAS.format("EX", "N/A", "0.00") and "excused" in notes
    locked = MOODLE.replace("Yes", "No", 1)
    text, notes = run(locked)
    assert text == locked.format("", "15.63", "0.00") and "locked" in notes


def test_canvas_gains_a_column_if_it_needs_one(run):
    text, notes = run(CANVAS, name="03-iqr")
    added = ["03-iqr", "", "8.00", "8.00", "1.25", "0.00"]
    lines = CANVAS.format("", "", "").splitlines()
    assert text.splitlines() == [f"{old},{new}" for old, new in zip(lines, added, strict=True)]
    assert "one was added" in notes


def test_a_longer_canvas_title_is_used_and_named(run):
    sheet = CANVAS.replace("02-zscore (55)", "Homework: 02 Zscore (55)")
    text, notes = run(sheet)
    assert text == sheet.format("10.00", "1.56", "0.00") and "Homework" in notes


@pytest.mark.parametrize(
    "sheet, cause",
    [
        ("roll,name\n1,Asha\n", "not a Moodle"),
        ("", "not a Moodle"),
        (MOODLE.replace("Maximum grade", "Scale"), "scale of words"),
        (CANVAS.replace("10.00", "0.00"), "no points"),
        (CANVAS.replace("Points Possible", "x"), "Points Possible"),
        (CANVAS.replace("Quiz", "02-zscore"), "Both"),
    ],
    ids=lambda value: value[:12],
)
def test_a_file_that_cannot_be_filled(run, tmp_path, sheet, cause):
    with pytest.raises(InputError, match=cause):
        run(sheet)
    assert not (tmp_path / "upload.csv").exists()


def test_only_an_earlier_filled_file_is_replaced(run, tmp_path):
    run(MOODLE, [ASHA])
    assert "15.63" in run(MOODLE)[0]
    by_hand = MOODLE.format("1", "2", "3").encode()
    (tmp_path / "upload.csv").write_bytes(by_hand)
    with pytest.raises(InputError, match="left alone"):
        run(MOODLE)
    assert (tmp_path / "upload.csv").read_bytes() == by_hand
    with pytest.raises(InputError, match="that you downloaded"):
        run(MOODLE, output="download.csv")


def test_through_the_command(school, tmp_path, capsys):
    download, upload = tmp_path / "download.csv", tmp_path / "upload.csv"
    download.write_bytes(MOODLE.format("", "", "").encode())
    assert school.run("export", school.name, "-o", upload, "--fill", download) == 0
    assert upload.read_bytes() == download.read_bytes()
    assert "Not filled: Bilal Khan (roll 2), as no work came in." in capsys.readouterr().out
    assert school.marks()["001"]["total"] == ""


def test_a_worksheet_that_has_lost_its_last_columns():
    rows = [["Identifier", "Full name", "Grade", "Maximum Grade"], ["Participant 4", "A", "", "10"]]
    layout = find_layout(rows, "02-zscore", 14)
    assert (layout.column, layout.maximum, layout.entries[0].lms_id) == (2, "10", "moodle:4")
