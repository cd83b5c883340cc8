"""The ``anomaly-kit`` command. Each subcommand parses, calls one function and prints.

A subcommand imports its function only when it runs, so ``--help`` is instant.
"""

import argparse
import io
import sys
from collections.abc import Sequence
from pathlib import Path

from .errors import InputError


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command and return its exit status: 2 for input that the user can put right."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows' older encodings have no ₹ or Devanagari, and printing must not fail.
            stream.reconfigure(errors="backslashreplace", line_buffering=True)
    arguments = _parser().parse_args(argv)
    try:
        arguments.run(arguments)
    except InputError as error:
        print(error, file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="anomaly-kit", description="A course on anomaly detection."
    )
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)

    lab = commands.add_parser(
        "lab",
        help="open the course in JupyterLab",
        description="Put the chapters and assignments in your folder and open JupyterLab there. "
        "Notebooks that you have changed are never overwritten.",
    )
    lab.add_argument(
        "folder",
        metavar="FOLDER",
        nargs="?",
        type=Path,
        default="~/anomaly-course",
        help="where your copy is kept (default: anomaly-course in your home folder)",
    )
    lab.add_argument("--no-browser", action="store_true", help="only print the address")
    lab.add_argument(
        "--port",
        metavar="N",
        type=int,
        default=8888,
        help="the port to use; if it is taken, a free one is found (default: %(default)s)",
    )
    lab.set_defaults(run=_lab)
    return parser


def _lab(arguments: argparse.Namespace) -> None:
    from .course.lab import run_lab

    run_lab(arguments.folder, arguments.port, open_browser=not arguments.no_browser, say=print)
