"""When start.py installs, and what it says when it cannot. A stand-in plays venv and pip."""

import ast
import runpy
import shutil
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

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
        self.steps.append("install " + command[-1])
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
