import csv
from pathlib import Path

import openpyxl
import pytest

from anomaly_kit import InputError
from anomaly_kit.classroom.folder import Student
from anomaly_kit.classroom.results import Mark, Result
from anomaly_kit.classroom.sheets.export import export

HEADINGS = [
    "roll",
    "name",
    "status",
    "auto_score",
    "auto_max",
    "total",
    "total_max",
    "note",
    "Mean",
    "Why",
]


def result(roll, name, status, scores=(), note=""):
    marks = ()
    if scores:
        marks = (Mark("a", "Mean", 2, scores[0], scores[0]), Mark("b", "Why", 3, scores[1], None))
    return Result(Student(roll, roll, name), status, 2, 5, note, marks)


CLASS = [
    result("1", "=1+1", "missing"),
    result("007", "Rao, Jr", "graded", (0.1, 0.2)),
    result("3", "आशा", "to mark", (0, None)),
    result("4", "#N/A", "check", note="@a;=1+1\x07\udc80.ipynb is empty."),
]


def test_csv(tmp_path):
    export(CLASS, tmp_path / "marks.csv")
    text = (tmp_path / "marks.csv").read_text(encoding="utf-8")
    assert text[0] == "\ufeff"
    assert list(csv.reader(text[1:].splitlines())) == [
        HEADINGS,
        ["1", "'=1+1", "missing", "", "2", "", "5", "", "", ""],
        ["007", "Rao, Jr", "graded", "0.1", "2", "0.3", "5", "", "0.1", "0.2"],
        ["3", "आशा", "to mark", "0", "2", "", "5", "", "0", ""],
        ["4", "#N/A", "check", "", "2", "", "5", "'@a;'=1+1  .ipynb is empty.", "", ""],
    ]


def test_excel(tmp_path):
    export(CLASS, tmp_path / "marks.XLSX")
    sheet = openpyxl.load_workbook(tmp_path / "marks.XLSX").active
    assert list(map(list, sheet.values))[:4] == [
        HEADINGS,
        ["1", "=1+1", "missing", None, 2, None, 5, None, None, None],
        ["007", "Rao, Jr", "graded", 0.1, 2, 0.3, 5, None, 0.1, 0.2],
        ["3", "आशा", "to mark", 0, 2, None, 5, None, 0, None],
    ]
    assert {cell.data_type for cell in (*sheet["A"], *sheet["B"])} == {"s"}


@pytest.mark.parametrize("name", ["marks.csv", "marks.xlsx"])
def test_only_an_earlier_export_is_replaced(tmp_path, name):
    path = tmp_path / "new folder" / name
    export(CLASS[:1], path)
    first = path.read_bytes()
    export(CLASS, path)
    assert path.read_bytes() != first
    for own in (b"roll,name\n1,Asha\n", b"%PDF-1.7"):
        path.write_bytes(own)
        with pytest.raises(InputError, match="left alone"):
            export(CLASS, path)
        assert path.read_bytes() == own


def test_an_export_with_the_teachers_own_sheet_is_kept(tmp_path):
    path = tmp_path / "marks.xlsx"
    export(CLASS, path)
    book = openpyxl.load_workbook(path)
    book.create_sheet("Attendance").append(["Asha", "present"])
    book.save(path)
    with pytest.raises(InputError, match="left alone"):
        export(CLASS, path)


@pytest.mark.parametrize("name", ["marks.csv", "marks.xlsx"])
@pytest.mark.parametrize("edit", ["a new column", "a changed mark"])
def test_an_export_that_the_teacher_edited_is_kept(tmp_path, name, edit):
    export(CLASS, path := tmp_path / name)
    if name == "marks.csv":
        old, new = (b"Why", b"Why,Viva") if edit == "a new column" else (b"0.3", b"4")
        path.write_bytes(path.read_bytes().replace(old, new))
    else:
        book = openpyxl.load_workbook(path)
        book.active["K1" if edit == "a new column" else "F3"] = 4
        book.save(path)
    edited = path.read_bytes()
    with pytest.raises(InputError, match="left alone"):
        export(CLASS, path)
    assert path.read_bytes() == edited


def test_a_file_that_is_open_in_excel(tmp_path, monkeypatch):
    def refuse_as_windows_does(*_):
        raise PermissionError(13, "Access is denied")

    export(CLASS[:1], tmp_path / "marks.csv")
    monkeypatch.setattr(Path, "replace", refuse_as_windows_does)
    with pytest.raises(InputError, match="open in Excel"):
        export(CLASS, tmp_path / "marks.csv")
    assert [path.name for path in tmp_path.iterdir() if path.is_file()] == ["marks.csv"]


def test_another_format_is_refused(tmp_path):
    with pytest.raises(InputError, match=r"\.csv or \.xlsx"):
        export(CLASS, tmp_path / "marks.xls")
