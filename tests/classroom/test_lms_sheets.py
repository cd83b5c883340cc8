import os
import time

import pytest

from anomaly_kit import InputError
from anomaly_kit.classroom.folder import ClassFolder, Student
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
FOR_CANVAS = (
    "Student,ID,SIS User ID,SIS Login ID,Section,02-zscore (55)\n"
    "    Points Possible,,,,,10.00\n"
    '"R, Asha",9931,,asha,A,{}\n'
    '"K, Bilal",1,2,bilal,A,{}\n'
    '"नायर, चित्रा",2,,chitra,A,{}\n'
)
BLIND = (
    "ID,Statut,{group}Note,Note maximale,La note peut être modifiée,Dernière modification (travail "
    "remis),Dernière modification (note),Feedback\n"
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
    def run(sheet, results=CLASS, old=("",) * 3, name="02-zscore", output="upload.csv", at=None):
        downloaded = at or time.time()
        (tmp_path / "download.csv").write_bytes(sheet.format(*old).encode())
        os.utime(tmp_path / "download.csv", (downloaded, downloaded))
        folder = ClassFolder(tmp_path / "class")
        notes = fill(results, name, tmp_path / "download.csv", tmp_path / output, folder)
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
    sent = sheet
    if sheet.startswith("Student"):
        sent = FOR_CANVAS.replace("10.00", '"1,000.00"' if "1,000" in sheet else "10.00")
    assert run(sheet) == (sent.format(*marks), "")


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
        ([result("3", "C", 4, "moodle:413", "moodle:414")], "the row with their id is named"),
        ([result(r, "Bilal K", 4, "moodle:413") for r in "34"], "id fits more than one"),
        ([result("7", "Dev Patel", 4, "moodle:413")], "with their id is named Bilal K"),
        ([result("7", "Dev Patel", 4, "moodle:414")], "with their id is named चित्रा"),
        ([result("2", "Dev Patel", 4, "moodle:413")], "is named Bilal K"),
        ([result("2", "Bilal Shah", 4)], "with their roll number is named Bilal K"),
        ([result("3", "चित्रा नायर", 4, "moodle:999")], "no row has the id"),
        ([result("2", "Dev", 4), result("9", "Bilal K", 4, status="check")], "is named Bilal K"),
        ([result("9", "Dev", 4)], "no row has their id, roll number or name"),
        ([result("2", "Bilal Khan", 9)], "over the maximum"),
    ],
)
def test_a_doubtful_row_is_never_filled(run, others, why):
    text, notes = run(MOODLE, [ASHA, *others])
    assert text == MOODLE.format("100.00", "", "")
    assert why in notes


def test_a_groups_id_never_takes_a_mark_to_another_students_row(run):
    asha = result("1", "Asha Rao", 8, "moodle:413")  # From Team A_413_assignsubmission_file.
    sheet = MOODLE.replace("Asha R", "Asha Rao")
    assert run(sheet, [asha, BILAL])[0] == sheet.format("100.00", "15.63", "")


def test_a_row_with_one_students_id_and_just_the_name_of_another_is_nobodys(run):
    text, notes = run(MOODLE, [ASHA, result("9", "Asha R", 4)])
    assert text == MOODLE.format("", "", "")
    assert "their id is named Asha R" in notes and "name fits more than one" in notes


@pytest.mark.parametrize("name, mark", [("बिलाल खान", "50.00"), ("देव पटेल", "")])
def test_a_name_in_another_alphabet_must_agree_too(run, name, mark):
    sheet = MOODLE.replace("Bilal K", "Bilal Khan")
    assert run(sheet, [result("2", name, 4)])[0] == sheet.format("", mark, "")


@pytest.mark.parametrize("group, count", [("", 2), ("Groupe,", 5)])
def test_anonymous_marking_in_another_language(run, group, count):
    sheet = BLIND.format(group=group) + "".join(
        f"Participant{412 + i},{status},{group}{'{}' * (i == 0)},20,Oui,-,-,\n"
        for i, status in enumerate(
            ["Remis - 2 h de retard", "Pas de travail", *["Remis"] * 3][:count]
        )
    )
    assert run(sheet, [ASHA])[0] == sheet.format("20.00")
    twice = [ASHA, result("2", "Bilal Khan", 4, "moodle:412")]
    assert run(sheet, twice)[0] == sheet.format("")
    assert "id fits more" in run(sheet, [result("1", "A", 8, "moodle:412", "moodle:413")])[1]


def test_a_correction_is_never_put_in_a_worksheet_from_before_the_upload(run, tmp_path):
    yesterday, corrected = time.time() - 86400, [ASHA, result("2", "Bilal Khan", 4)]
    run(MOODLE, [BILAL], at=yesterday)
    sent, _ = run(MOODLE, [ASHA, BILAL], at=yesterday)  # More marks are no correction.
    with pytest.raises(InputError, match="download it again"):
        run(MOODLE, corrected, at=yesterday)
    with pytest.raises(InputError, match="fill a new download"):
        fill(
            corrected,
            "02-zscore",
            tmp_path / "upload.csv",
            tmp_path / "second.csv",
            ClassFolder(tmp_path / "other"),
        )
    assert (tmp_path / "upload.csv").read_bytes().decode() == sent

    text, notes = run(MOODLE, corrected, old=("100.00", "15.63", ""))
    assert text == MOODLE.format("100.00", "50.00", "") and "download" not in notes
    text, notes = run(MOODLE, [ASHA, BILAL])  # A new download, and nothing was ever uploaded.
    assert text == sent and "If you uploaded those" in notes


def test_a_translated_date_becomes_one_that_moodle_can_read(run):
    date = '"lundi 3 mars 2025, 10:05"'
    sheet = BLIND.format(group="") + (
        f"Participant412,Remis,{{}},20,Oui,{date},{{}},\nParticipant413,Remis,7,20,Oui,-,{date},\n"
    )
    text, _ = run(sheet, [ASHA], old=("5", date), at=1741082400)
    assert text == sheet.format("20.00", "2025-03-04 10:00 UTC")


def test_canvas_is_sent_no_cell_but_our_own_marks(run):
    sheet = CANVAS.replace("Section,", "Section,Notes,").replace(",A,", ",A,old note,")
    sheet = sheet.replace(",,,,,", ",,,,,,")
    text, notes = run(sheet, [ASHA, result("2", "Bilal Khan", 3, status="check")], ("", "4", ""))
    assert text.splitlines() == FOR_CANVAS.format("10.00", "", "").splitlines()[:3]
    assert "Canvas keeps its 4." in notes


def test_a_line_of_spaces_is_left_out(run):
    assert run(MOODLE + "  \r\n") == run(MOODLE)


def test_two_rows_with_one_name(run):
    sheet = MOODLE.replace("Bilal K", "चित्रा नायर")
    assert run(sheet, [CHITRA])[0] == sheet.format("", "", "")


def test_signs_of_the_wrong_file_are_pointed_out(run):
    assert "the file for this assignment" in run(MOODLE.replace(" 41", " 51"))[1]
    assert "their roll number is named Zoya" in run(MOODLE.replace("Bilal K", "Zoya"))[1]
    assert "unchanged: Bilal K; चित्रा नायर." in run(MOODLE, [ASHA])[1]


def test_locked_and_excused_students_are_left_alone(run):
    text, notes = run(CANVAS, old=("EX", "N/A", ""))
    assert text.splitlines()[2:] == ['"नायर, चित्रा",2,,chitra,A,0.00'] and "excused" in notes
    locked = MOODLE.replace("Yes", "No", 1)
    text, notes = run(locked)
    assert text == locked.format("", "15.63", "0.00") and "locked" in notes


def test_canvas_gains_a_column_if_it_needs_one(run):
    text, notes = run(CANVAS, name="03-iqr")
    expected = FOR_CANVAS.replace("02-zscore (55)", "03-iqr").replace("10.00", "8.00")
    assert text == expected.format("8.00", "1.25", "0.00")
    assert "one was added" in notes


def test_a_longer_canvas_title_is_used_and_named(run):
    sheet = CANVAS.replace("02-zscore (55)", "Homework: 02 Zscore (55)")
    text, notes = run(sheet)
    expected = FOR_CANVAS.replace("02-zscore", "Homework: 02 Zscore")
    assert text == expected.format("10.00", "1.56", "0.00") and "Homework" in notes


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
    assert school.folder.read(f"{school.name}/moodle") == {"filled": {}}  # For later corrections.


def test_a_worksheet_that_has_lost_its_last_columns():
    rows = [["Identifier", "Full name", "Grade", "Maximum Grade"], ["Participant 4", "A", "", "10"]]
    layout = find_layout(rows, "02-zscore", 14)
    assert (layout.column, layout.maximum, layout.entries[0].lms_id) == (2, "10", "moodle:4")
