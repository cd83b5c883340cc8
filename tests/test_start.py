"""When start.py installs, and what it says when it cannot. A stand-in plays venv and pip."""

import ast
import os
import re
import runpy
import shutil
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from anomaly_kit import cli, program

START = Path(__file__).resolve().parents[1] / "start.py"
LINK = ".venv/Lib/site-packages/_editable_impl_anomaly_kit.pth"


class Computer:
    """Runs a copy of start.py, noting the steps that it takes."""

    def __init__(self, root, monkeypatch):
        self.root, self.steps, self.handed_over = root, [], None
        self.venv_status, self.pip = 0, lambda: 0
        root.mkdir()
        shutil.copy(START, root)
        (root / "pyproject.toml").write_bytes(b"first")
        monkeypatch.chdir(root.parent)
        home = dict.fromkeys(("HOME", "USERPROFILE"), str(root.parent))
        monkeypatch.setattr(os, "environ", dict(os.environ) | home)
        monkeypatch.setattr(subprocess, "run", self._run)
        monkeypatch.setattr(subprocess, "call", self._call)

    def start(self, *arguments):
        self.steps = []
        main = runpy.run_path(str(self.root / "start.py"))["main"]
        main.__globals__["hand_over"] = lambda command: setattr(self, "handed_over", command)
        main(list(arguments))
        return self.steps

    def _run(self, command, **_):
        python = self.root / ".venv/python"
        if "venv" in command:
            self.steps.append("venv")
            if self.venv_status == 0:
                python.touch()
        return SimpleNamespace(returncode=0 if python.exists() else 1)

    def _call(self, command, **_):
        self.steps.append("install " + command[-1] + " offline" * ("--no-index" in command))
        (self.root / LINK).parent.mkdir(parents=True, exist_ok=True)
        (self.root / LINK).write_text(str(self.root), encoding="utf-8")
        return self.pip()


@pytest.fixture
def computer(tmp_path, monkeypatch):
    return Computer(tmp_path / "मेरा kit", monkeypatch)


def press_ctrl_c():
    raise KeyboardInterrupt


def test_it_installs_once_and_test_tools_only_for_tests(computer):
    assert computer.start("my work", "--port", "9000") == ["venv", "install ."]
    assert computer.handed_over[-5:] == ["anomaly_kit", "lab", "my work", "--port", "9000"]
    assert computer.start() == []
    assert computer.start("test", "-x") == ["install .[test]"]
    assert computer.handed_over[-4:] == ["pytest", "-n", "2", "-x"]
    assert computer.start("test") == []
    assert computer.start() == []


@pytest.mark.parametrize(
    "words", ["detect a.csv", "paper cuet -o p", "class assign x", "lab book", "--help"]
)
def test_a_command_runs_in_the_users_own_folder(computer, words):
    computer.start(*words.split())
    assert computer.handed_over[1:] == ["-P", "-m", "anomaly_kit", *words.split()]
    assert Path.cwd() == computer.root.parent


@pytest.mark.parametrize(("name", "words"), [("COMMANDS", []), ("CLASS_STEPS", ["class"])])
def test_it_knows_every_command(capsys, name, words):
    with pytest.raises(SystemExit):
        cli.main([*words, "--help"])
    listed = re.findall(r"^    (\w+)  ", capsys.readouterr().out, re.MULTILINE)
    assert listed == [word for word in runpy.run_path(str(START))[name] if word != "test"]


def test_the_book_installs_its_own_libraries_once(computer):
    computer.start("test")
    assert computer.start("book", "-o", "b") == ["install .[book]"]
    assert computer.start("book", "-o", "b") == computer.start("test") == computer.start() == []


@pytest.mark.parametrize(
    ("word", "meant"),
    [("detcet", "detect"), ("Class", "class"), ("papers", "paper"), ("lba", "lab")]
    + [("tests", "test"), ("grade", "class grade"), ("help", "--help")],
)
def test_a_mistyped_command_makes_no_folder(computer, word, meant):
    with pytest.raises(SystemExit, match=f'Did you mean: .*start.py"? {meant}\n.* lab {word}$'):
        computer.start(word)
    assert computer.steps == [] and computer.handed_over is None


@pytest.mark.parametrize("folder", ["asha", "Mark Dsouza", "class-11a", "./papers/mine", "papers"])
def test_any_other_word_and_a_folder_already_in_use_are_the_learners(computer, folder):
    Path("papers/.anomaly-kit").mkdir(parents=True)
    Path("papers/.anomaly-kit/manifest.json").touch()
    computer.start(folder)
    assert computer.handed_over[-2:] == ["lab", folder]


def test_advice_names_start_py_so_that_it_is_found(computer, monkeypatch):
    monkeypatch.setattr(sys, "argv", [str(computer.root / "start.py")])
    computer.start()
    assert program.command("book").endswith(f' "{computer.root / "start.py"}" book')
    monkeypatch.chdir(computer.root)
    computer.start()
    assert program.command("book").endswith(" start.py book")


def test_wheels_from_a_pen_drive_come_before_the_internet(computer):
    (computer.root / "wheels").mkdir()
    assert computer.start() == ["venv", "install . offline"]
    computer.pip = [0, 1].pop
    assert computer.start("book") == ["install .[book] offline", "install .[book]"]


def test_new_requirements_are_installed(computer):
    computer.start()
    (computer.root / "pyproject.toml").write_bytes(b"second")
    assert computer.start() == ["install ."]


def test_the_install_works_in_any_folder_and_after_a_move(computer):
    computer.start()
    computer.root = computer.root.rename(computer.root.with_name("moved"))
    assert computer.start() == []
    link = computer.root / LINK
    assert (link.parent / link.read_text(encoding="ascii")).samefile(computer.root)


def test_an_environment_whose_python_has_gone_is_made_again(computer):
    computer.start()
    (computer.root / ".venv/python").unlink()
    assert computer.start() == ["venv", "install ."]


def test_an_environment_made_by_hand_is_kept(computer):
    (computer.root / ".venv").mkdir()
    (computer.root / ".venv/python").touch()
    assert computer.start() == ["install ."]


@pytest.mark.parametrize(("pip", "message"), [(press_ctrl_c, "stopped"), (lambda: 1, "internet")])
def test_an_unfinished_install_is_explained_and_redone(computer, pip, message):
    computer.pip = pip
    with pytest.raises(SystemExit, match=message):
        computer.start()
    assert computer.handed_over is None
    (computer.root / ".venv/half-written").touch()
    computer.pip = lambda: 0
    assert computer.start() == ["venv", "install ."]
    assert not (computer.root / ".venv/half-written").exists()


def test_failing_to_fetch_test_tools_leaves_the_course_working(computer):
    computer.start()
    computer.pip = lambda: 1
    with pytest.raises(SystemExit, match="internet"):
        computer.start("test")
    assert computer.start() == []


def test_a_python_without_venv_is_told_what_to_install(computer):
    computer.venv_status = 1
    with pytest.raises(SystemExit, match="python3-venv"):
        computer.start()


def test_start_py_taken_alone_from_the_zip_says_so(computer):
    (computer.root / "pyproject.toml").unlink()
    with pytest.raises(SystemExit, match="unzip"):
        computer.start()


def test_an_old_python_can_read_it_and_is_told_to_upgrade(monkeypatch):
    tree = ast.parse(START.read_text(encoding="ascii"), feature_version=(3, 4))
    for node in ast.walk(tree):
        assert not isinstance(node, ast.JoinedStr)
        assert not getattr(node, "annotation", None)
        assert not getattr(node, "returns", None)
    with monkeypatch.context() as patch, pytest.raises(SystemExit, match="3.11 or newer"):
        patch.setattr(sys, "version_info", (3, 10, 0))
        runpy.run_path(str(START))
