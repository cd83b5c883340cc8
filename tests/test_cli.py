"""The command reads its arguments, and reports bad input in one line."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from anomaly_kit.cli import main


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ([], (Path("~/anomaly-course"), 8888, True)),
        (["my work", "--no-browser", "--port", "9000"], (Path("my work"), 9000, False)),
    ],
)
def test_lab_passes_on_its_arguments(monkeypatch, arguments, expected):
    calls = []
    monkeypatch.setattr(
        "anomaly_kit.course.lab.run_lab",
        lambda folder, port, open_browser, say: calls.append((folder, port, open_browser)),
    )
    assert main(["lab", *arguments]) == 0
    assert calls == [expected]


@pytest.mark.parametrize("port", ["-1", "70000"])
def test_an_impossible_port_is_refused_before_anything_is_written(tmp_path, capsys, port):
    assert main(["lab", str(tmp_path / "course"), "--port", port]) == 2
    assert capsys.readouterr().err.startswith(f"There is no port {port}")
    assert list(tmp_path.iterdir()) == []


def test_no_command_shows_the_usage(capsys):
    with pytest.raises(SystemExit, match="2"):
        main([])
    assert "usage: anomaly-kit" in capsys.readouterr().err


def test_a_file_in_place_of_a_folder_is_one_line_on_a_windows_console(tmp_path):
    file = tmp_path / "पाठ ₹"
    file.write_bytes(b"keep me")
    result = subprocess.run(
        [sys.executable, "-m", "anomaly_kit", "lab", file, "--no-browser", "--port=0"],
        env=os.environ | {"PYTHONIOENCODING": "cp437"},
        capture_output=True,
        timeout=120,
    )
    assert result.returncode == 2
    [line] = result.stderr.splitlines()
    assert line.endswith(b"name another folder.")
    assert file.read_bytes() == b"keep me"
