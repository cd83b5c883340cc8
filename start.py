"""Install the course into .venv, if that is needed, and open it.

    python start.py [FOLDER] [--no-browser] [--port N]    open the course in JupyterLab
    python start.py test [ARGS]                           run the tests

This file keeps to syntax that even Python 2 can read, so that an old Python is told what to do.
"""

import sys

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(
        "This course needs Python 3.11 or newer but this is Python "
        + sys.version.split()[0]
        + ", so install a newer one from python.org and run start.py with that."
    )

import compileall
import hashlib
import os
import shutil
import signal
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = str(VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))
STAMP = VENV / "anomaly-kit-install.txt"  # what the last finished install covered
UNFINISHED = "unfinished"


def main(arguments):
    # type: (list[str]) -> int
    testing = arguments[:1] == ["test"]
    try:
        set_up(testing)
    except KeyboardInterrupt:
        sys.exit("\nThe install was stopped, so run this command again to finish it.")
    except OSError as error:
        sys.exit(
            "The install could not use its folder ("
            + str(error)
            + "), so close any open copy of the course, or move it to a folder of your own."
        )
    if testing:
        os.chdir(ROOT)
        return hand_over([PYTHON, "-m", "pytest", "-n", "2"] + arguments[1:])
    # -P: a student's own random.py in the current folder must not replace Python's.
    return hand_over([PYTHON, "-P", "-m", "anomaly_kit", "lab"] + arguments)


def set_up(testing):
    # type: (bool) -> None
    """Install what is missing. When nothing is, this is quick and needs no network."""
    if not (ROOT / "pyproject.toml").exists():
        sys.exit("The rest of the course is missing, so unzip all of it and run start.py there.")
    version = hashlib.sha256((ROOT / "pyproject.toml").read_bytes()).hexdigest()
    wanted = [version, "test"] if testing else [version]
    done = STAMP.read_text(encoding="utf-8", errors="replace").split() if STAMP.exists() else []

    if UNFINISHED in done or not succeeds([PYTHON, "-P", "-c", "import pip"]):
        make_environment()
    elif set(wanted) <= set(done):
        return
    install(".[test]" if testing else ".")
    STAMP.write_text("\n".join(wanted), encoding="utf-8")


def make_environment():
    # type: () -> None
    if VENV.exists():
        shutil.rmtree(VENV)
    VENV.mkdir()
    STAMP.write_text(UNFINISHED, encoding="utf-8")
    if not succeeds([sys.executable, "-m", "venv", str(VENV)]):
        sys.exit(
            "This Python could not make an environment with its venv module, so install that "
            "(on Ubuntu or Debian: sudo apt install python3-venv) and run this command again."
        )


def install(target):
    # type: (str) -> None
    print("Installing the course. This needs the internet and can take several minutes.")
    sys.stdout.flush()
    # Compiling now saves a long wait at every start where Python may not do it later.
    options = ["--compile", "--prefer-binary", "--disable-pip-version-check"]
    command = [PYTHON, "-m", "pip", "install"] + options + ["--editable", target]
    if subprocess.call(command, cwd=ROOT) != 0:
        sys.exit(
            "\nThe install failed for the reason above, so check your internet connection and "
            "that 1 GB of disk is free, then run this command again."
        )
    compileall.compile_dir(ROOT / "anomaly_kit", quiet=2)
    # pip records this folder's full path. A relative one survives a move, and cannot contain
    # letters such as Devanagari, which stop Python 3.11 from starting on Windows.
    for link in VENV.rglob("*anomaly_kit.pth"):
        link.write_text(os.path.relpath(ROOT, link.parent), encoding="ascii")


def succeeds(command):
    # type: (list[str]) -> bool
    try:
        return subprocess.run(command, capture_output=True).returncode == 0
    except OSError:
        return False


def hand_over(command):
    # type: (list[str]) -> int
    """Run the command in our place, so that Ctrl+C is its business alone."""
    if os.name != "nt":
        os.execv(command[0], command)
    signal.signal(signal.SIGINT, lambda *_: None)  # Windows cannot replace a process
    return subprocess.call(command)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
