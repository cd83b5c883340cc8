"""Zips and folders as they really come, and the limits on them."""

import io
import os
import stat
import struct
import tracemalloc
import zipfile

import pytest

from anomaly_kit.classroom.arrivals import archives, inbox, intake
from anomaly_kit.errors import InputError
from tests.classroom.desk import Desk, moodle, snapshot, zipped

ASHA, BILAL = moodle("Asha Rao", 1), moodle("Bilal Khan", 2)


@pytest.fixture
def desk(school):
    return Desk(school)


def altered(files, change):
    """A zip whose table of contents `change` has edited."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
        change(archive.infolist())
    return buffer.getvalue()


def take_zip(desk, content):
    return desk.take(desk.write({"class.zip": content}) / "class.zip")


def test_originals_are_untouched_and_a_second_time_changes_nothing(desk):
    source = desk.write({"class.zip": zipped({ASHA: desk.work("1")}), "b": desk.work("2")})
    originals = snapshot(source)
    placement = desk.take(source)
    before = snapshot(desk.folder.root)
    intake.receive(desk.folder, desk.master, source, None)
    assert snapshot(desk.folder.root) == before and snapshot(source) == originals
    assert desk.place() == placement
    assert set(desk.state) == {"001", "2"}


def test_one_file_takes_its_sender_from_its_folder(desk):
    desk.take(desk.write({ASHA: desk.work("")}) / ASHA)
    assert desk.state == {"001": desk.work("")}


def test_a_zip_cannot_write_outside_the_inbox(desk, tmp_path):
    names = ["../up.ipynb", "../../../up.ipynb", f"{tmp_path}/top.ipynb", "..\\..\\up", "C:/up"]
    names += ["CON.ipynb", "a\x1b[2Jb.exe", "x" * 5000]
    source = desk.write({"a.zip": zipped({name: name for name in names})})
    before = snapshot(tmp_path)
    strays = desk.take(source / "a.zip").strays
    assert len(strays) == len(names) and all(file.isprintable() for file, _ in strays)
    changed = {path for path, now in snapshot(tmp_path).items() if now != before.get(path)}
    ours = {desk.folder.root / top / "02-zscore" for top in ["inbox", ".anomaly-kit"]}
    assert {path.parent for path in changed} == ours
    assert {path.suffix for path in changed} == {".ipynb", ".bin", ".json"}


@pytest.mark.parametrize("route", ["drive", "download"])
def test_clutter_is_ignored(desk, route):
    clutter = ["__MACOSX/a.ipynb", ".ipynb_checkpoints/a-checkpoint.ipynb", "x/Thumbs.db"]
    clutter += ["._a.ipynb", ".DS_Store", "x/.venv/lib/a.py", "desktop.ini", "$RECYCLE.BIN/a"]
    files = dict.fromkeys(clutter, desk.work("1", 2)) | {"a.ipynb": desk.work("1")}
    assert getattr(desk, route)(files) == intake.Placement()
    assert desk.state == {"001": desk.work("1")}


@pytest.mark.skipif(os.name == "nt", reason="Links need special rights on Windows.")
def test_links_and_pipes_are_not_followed(desk):
    private = desk.write({"a.ipynb": desk.work("1")})
    source = desk.write({"b.ipynb": desk.work("2")})
    (source / "file.ipynb").symlink_to(private / "a.ipynb")
    (source / "folder").symlink_to(private)
    os.mkfifo(source / "pipe.ipynb")
    assert [cause for _, cause in desk.take(source).strays] == [archives.LINK] * 3
    assert set(desk.state) == {"2"}


def test_the_class_folder_is_never_taken_as_work(desk):
    with pytest.raises(InputError, match="class folder itself"):
        desk.take(desk.folder.root)
    desk.write({"b.ipynb": desk.work("2")})
    assert desk.take(desk.folder.root.parent).strays == []


def test_utf8_names_that_the_zip_does_not_declare(desk):
    desk.enrol("6", "आशा")
    content = zipped({moodle("XXXXXXXXX", 6): desk.work("")})
    take_zip(desk, content.replace(b"XXXXXXXXX", "आशा".encode()))
    assert set(desk.state) == {"6"}


@pytest.mark.parametrize(
    ("field", "value", "cause"),
    [
        ("file_size", 10**10, "over 100 MB"),
        ("file_size", 10, "damaged"),
        ("CRC", 1, "damaged"),
        ("header_offset", 3, "damaged"),
        ("flag_bits", 1, "password"),
        ("compress_type", 9, "unusual method"),
        ("external_attr", stat.S_IFLNK << 16, "link"),
    ],
)
def test_one_bad_member_is_one_students_doubt(desk, field, value, cause):
    files = {ASHA: desk.work("1"), BILAL: desk.work("2")}
    take_zip(desk, altered(files, lambda entries: setattr(entries[0], field, value)))
    assert desk.state == {"001": "check", "2": desk.work("2")}
    assert cause in desk.doubt("001")


def test_an_oversized_file_on_a_pen_drive_is_known_by_its_roll(desk):
    source = desk.write({"x.ipynb": desk.work("3")})
    os.truncate(source / "x.ipynb", 100_000_001)
    desk.take(source)
    assert "over 100 MB" in desk.doubt("3")


@pytest.mark.parametrize("cause", ["damaged", "empty zip", "500 files", "inside 3", ""])
def test_a_students_own_zip(desk, cause):
    good = zipped({"work/ps1.ipynb": desk.work("1")})
    own = {
        "damaged": good[:-30],
        "empty zip": zipped({}),
        "500 files": zipped({str(n): b"" for n in range(501)}),
        "inside 3": zipped({"a.zip": zipped({"b.zip": good})}),
    }.get(cause, good)
    desk.download({moodle("Asha Rao", 1, "work.ZIP"): own, BILAL: desk.work("2")})
    assert desk.state == {"001": "check" if cause else desk.work("1"), "2": desk.work("2")}
    assert cause in desk.doubt("001")


def too_heavy():
    def inflate(entries):
        for entry in entries:
            entry.file_size = 99_000_000

    return altered({f"{n}.ipynb": b"" for n in range(41)}, inflate)


def too_many():
    return zipped({str(n): b"" for n in range(20_001)}, zipfile.ZIP_STORED)


def zips_of_zips():
    inner = zipped({str(n): b"" for n in range(40)})
    middle = zipped({f"{n}.zip": inner for n in range(40)})
    return zipped({f"{n}.zip": middle for n in range(40)})


@pytest.mark.parametrize("make", [too_heavy, too_many, zips_of_zips])
def test_past_the_limits_nothing_is_kept(desk, make):
    before = snapshot(desk.folder.root)
    with pytest.raises(InputError, match="over 20,000 files or 4 GB"):
        take_zip(desk, make())
    assert snapshot(desk.folder.root) == before


def test_a_source_that_is_no_use(desk):
    source = desk.write({"cut.zip": zipped({"a": b"a"})[:-30], "none/.DS_Store": b""})
    for name, cause in [("cut.zip", "damaged"), ("none", "no files"), ("gone", "There is no")]:
        with pytest.raises(InputError, match=cause):
            desk.take(source / name)


@pytest.mark.filterwarnings("ignore:Overlapped entries")  # Newer Pythons remark on it.
def test_no_damage_to_a_zip_gives_a_traceback(desk):
    whole = zipped({"a.zip": zipped({"a": b"some text"}), "é": b"more text"}, zipfile.ZIP_STORED)
    path = desk.write({"a.zip": b""}) / "a.zip"
    refused = 0
    for place in range(len(whole)):
        for byte in [0, 0x21, 0xFF]:
            path.write_bytes(whole[:place] + struct.pack("B", byte) + whole[place + 1 :])
            try:
                for member in archives.members(path, desk.folder.root):
                    member.read()
            except InputError:
                refused += 1
    assert 0 < refused < len(whole)


def test_an_interrupted_delivery_is_finished_by_a_rerun(desk, monkeypatch):
    source = desk.write({ASHA: desk.work("1"), BILAL: desk.work("2")})
    write = inbox.write_whole

    def fill_the_disk(path, content):
        if content == desk.work("2"):
            raise OSError(28, "No space left on device")
        write(path, content)

    with monkeypatch.context() as patch, pytest.raises(InputError, match="No space"):
        patch.setattr(inbox, "write_whole", fill_the_disk)
        desk.take(source)
    assert desk.place() == intake.Placement()
    desk.take(source)
    assert set(desk.state) == {"001", "2"}


def test_only_one_file_is_held_at_a_time(desk):
    size = 2_000_000
    files = {f"{n}.ipynb": desk.work("1", mark=n) + b" " * size for n in range(20)}
    source = desk.write({"a.zip": zipped(files)})
    tracemalloc.start()
    try:
        desk.take(source)
        assert tracemalloc.get_traced_memory()[1] < 6 * size
    finally:
        tracemalloc.stop()
