"""Nothing that a person made or edited is replaced, whatever happens around a save."""

import hashlib
import shutil
import stat
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from anomaly_kit import saving
from anomaly_kit.errors import InputError
from anomaly_kit.saving import RECEIPTS, adopt, is_ours, save, save_beside, write_whole


@pytest.fixture
def path(tmp_path):
    save(tmp_path / "class" / "marks.csv", b"first")
    return tmp_path / "class" / "marks.csv"


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.name != RECEIPTS}


def test_our_own_file_is_replaced_and_leaves_one_hidden_receipt(path):
    for content in (b"second", b"second", b"", b"third"):
        save(path, content)
        assert contents(path.parent) == {"marks.csv": content}
        assert len(list((path.parent / RECEIPTS).iterdir())) == 1
    if sys.platform == "win32":
        assert (path.parent / RECEIPTS).stat().st_file_attributes & stat.FILE_ATTRIBUTE_HIDDEN


@pytest.mark.parametrize(
    "change",
    [
        lambda path: path.write_bytes(b"First"),
        lambda path: path.chmod(stat.S_IREAD),
        lambda path: shutil.rmtree(path.parent / RECEIPTS),
    ],
    ids=["edited", "made read-only", "receipt lost"],
)
def test_a_persons_file_stays(path, change):
    change(path)
    theirs = path.read_bytes()
    with pytest.raises(InputError, match="marks.csv is already there.*left alone"):
        save(path, b"second")
    assert contents(path.parent) == {"marks.csv": theirs}
    for content in (b"second", b"third"):
        assert save_beside(path, content) == path.with_name("marks-new.csv")
        assert contents(path.parent) == {"marks.csv": theirs, "marks-new.csv": content}


def test_a_copy_that_someone_kept_under_another_name_is_theirs(path):
    kept = Path(shutil.copy(path, path.with_name("term 1.csv")))
    with pytest.raises(InputError, match="left alone"):
        save(kept, b"second")


def test_an_edited_copy_stays_too_and_our_stale_copy_goes(path):
    path.write_bytes(b"mine")
    save_beside(path, b"second").write_bytes(b"mine too")
    assert save_beside(path, b"third").name == "marks-new-2.csv"
    path.unlink()
    assert save_beside(path, b"fourth") == path
    assert contents(path.parent) == {"marks.csv": b"fourth", "marks-new.csv": b"mine too"}


@pytest.mark.parametrize("carry", [shutil.copytree, shutil.move])
def test_receipts_travel_with_their_folder(path, tmp_path, carry):
    carry(path.parent, tmp_path / "pen drive")
    assert is_ours(tmp_path / "pen drive" / "marks.csv")


def test_a_lost_receipt_comes_back_when_the_file_is_what_we_would_write(path):
    shutil.rmtree(path.parent / RECEIPTS)
    save(path, b"first")
    assert is_ours(path)


def test_an_adopted_file_is_ours_until_it_is_edited(tmp_path):
    (path := tmp_path / "page.html").write_bytes(b"old")
    adopt(path)
    assert is_ours(path)
    path.write_bytes(b"edited")
    assert not is_ours(path)


def test_the_receipt_of_the_first_release_is_honoured_and_then_removed(tmp_path):
    (path := tmp_path / "filled.csv").write_bytes(b"edited")
    (tmp_path / ".filled.csv.sha256").write_text(hashlib.sha256(b"old").hexdigest())
    assert not is_ours(path)
    path.write_bytes(b"old")
    save(path, b"new")
    assert contents(tmp_path) == {"filled.csv": b"new"}


@pytest.mark.parametrize("written", [False, True])
def test_a_power_cut_on_either_side_of_the_write_leaves_the_file_ours(path, monkeypatch, written):
    def cut(path, content):
        if written:
            write_whole(path, content)
        raise KeyboardInterrupt

    monkeypatch.setattr(saving, "write_whole", cut)
    with pytest.raises(KeyboardInterrupt):
        save(path, b"second")
    assert path.read_bytes() == (b"second" if written else b"first")
    assert is_ours(path)


def test_saves_at_the_same_time_in_one_folder_lose_no_receipt(tmp_path):
    def work(number):
        for turn in range(5):
            save(tmp_path / f"{number}.csv", b"%d" % turn)

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(work, range(4)))
    assert all(is_ours(tmp_path / f"{number}.csv") for number in range(4))


@pytest.mark.parametrize(
    ("error", "words"),
    [(PermissionError(13, "Denied"), "open in Excel"), (OSError(28, "No space"), "No space")],
)
def test_a_failed_write_is_one_sentence_and_loses_nothing(path, monkeypatch, error, words):
    def refuse(*_):
        raise error

    monkeypatch.setattr(Path, "replace", refuse)
    with pytest.raises(InputError, match=words):
        save(path, b"second")
    assert contents(path.parent) == {"marks.csv": b"first"}
    assert is_ours(path)


def test_a_read_only_record_of_ours_is_replaced_as_windows_needs(path, monkeypatch):
    replace = Path.replace

    def as_on_windows(draft, target):
        if not target.stat().st_mode & stat.S_IWUSR:
            raise PermissionError(13, "Access is denied")
        replace(draft, target)

    path.chmod(stat.S_IREAD)
    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", as_on_windows)
        patch.setattr(sys, "platform", "win32")
        write_whole(path, b"second")
    path.chmod(stat.S_IREAD | stat.S_IWRITE)
    assert path.read_bytes() == b"second"
