"""The student's process. It is trusted with nothing: all it can do is offer values."""

import ast
import base64
import io
import json
import os
import random
import sys
import tempfile
import threading
import types
import warnings
from contextlib import redirect_stderr, redirect_stdout
from typing import Any

import numpy as np
import psutil

from anomaly_kit.classroom.judging import wire
from anomaly_kit.classroom.judging.borrowing import Tripwires
from anomaly_kit.classroom.judging.child import MOST_DISK, own_pipes, send
from anomaly_kit.classroom.judging.confine import confine

MOST_OUTPUT, MOST_PICTURES = 10_000, 3


class Output(io.StringIO):
    """Keeps only the start of what is printed."""

    def write(self, text: str) -> int:
        super().write(text[: max(0, MOST_OUTPUT - self.tell())])
        return len(text)


class Shell:
    """Stands in for Jupyter's ``get_ipython()``. ``%pip`` and ``!commands`` do nothing."""

    def __init__(self, names: dict[str, Any]) -> None:
        self.names = names

    def run_line_magic(self, name: str, line: str) -> Any:
        return execute(line, self.names) if name == "time" else None

    def __getattr__(self, _: str) -> Any:
        return lambda *_, **__: None


def notebook_names() -> dict[str, Any]:
    """What a notebook has before its first cell is run."""
    names: dict[str, Any] = {"__name__": "__main__", "display": lambda *x, **_: print(*x)}
    return names | {"get_ipython": lambda: Shell(sys.modules["__main__"].__dict__)}


def reseed() -> None:
    """Both processes do this before a teacher's cell, so both draw the same random numbers."""
    random.seed(0)
    np.random.seed(0)  # noqa: NPY002


def execute(code: str, names: dict[str, Any], keep_going: bool = False) -> Any:
    """Run a cell as Jupyter does, and return the value of its last line."""
    value = None
    for statement in ast.parse(code, "<cell>").body:
        try:
            if isinstance(statement, ast.Expr):
                value = eval(compile(ast.Expression(statement.value), "<cell>", "eval"), names)
            else:
                value = None
                exec(compile(ast.Module([statement], []), "<cell>", "exec"), names)
        except Exception:
            if not keep_going:
                raise
    return value


class Runner:
    """Each public method answers one kind of message."""

    def __init__(self, tripwires: Tripwires) -> None:
        self.tripwires = tripwires
        self.module = sys.modules["__main__"] = types.ModuleType("__main__")
        self.names = vars(self.module)
        self.names.update(notebook_names())
        reseed()

    def run(self, code: str, teachers: bool, keep_going: bool) -> dict[str, Any]:
        if teachers:
            reseed()
        with self.tripwires.switched_off(teachers):
            value = execute(code, self.names, keep_going)
            if teachers:
                return {}
            pictures = _pictures(value)
            if value is not None and not pictures:
                print(repr(value))
        return {"pictures": pictures}

    def get(self, name: str) -> dict[str, Any]:
        value = eval(name, self.names)
        return {"function": True} if callable(value) else {"value": wire.pack(value)}

    def call(self, name: str, arguments: Any) -> dict[str, Any]:
        args, kwargs = wire.unpack(arguments)
        result = self.names[name](*args, **kwargs)
        return {"value": wire.pack(result), "arguments": wire.pack([*args, *kwargs.values()])}

    def answer(self, message: dict[str, Any]) -> dict[str, Any]:
        """A reply to any message, whatever the student's code raises."""
        with Output() as output, redirect_stdout(output), redirect_stderr(output):
            try:
                reply = getattr(self, message.pop("do"))(**message)
            except wire.NotPlain as error:
                reply = {"not_plain": str(error)}
            except BaseException as error:
                kinds = [kind.__name__ for kind in type(error).__mro__]
                reply = {"error": kinds, "message": f"{kinds[0]}: {error!s:.300}"}
            return reply | {"output": output.getvalue(), "touched": sorted(self.tripwires.touched)}


def _pictures(value: Any) -> list[str]:
    """The cell's figures, for the teacher to see."""
    pyplot, figures = sys.modules.get("matplotlib.pyplot"), []
    if pyplot and pyplot.get_fignums():
        figures = [pyplot.figure(number) for number in pyplot.get_fignums()[:MOST_PICTURES]]
        pyplot.close("all")
    elif hasattr(getattr(value, "figure", None), "savefig"):
        figures = [value.figure]
    pngs = [io.BytesIO() for _ in figures]
    for figure, png in zip(figures, pngs, strict=True):
        figure.savefig(png, format="png", dpi=72)
    return [base64.b64encode(png.getvalue()).decode() for png in pngs]


def _settle_in(scratch: str, megabytes: int, readable: list[str] | None) -> None:
    os.chdir(scratch)
    sys.path.append(scratch)
    os.environ.update(dict.fromkeys(["HOME", "TMPDIR", "PIP_TARGET"], scratch))
    tempfile.tempdir, sys.dont_write_bytecode = scratch, True
    warnings.simplefilter("ignore")
    if readable is None:  # No launcher will take this process with it when the judge ends.
        judge = psutil.Process().parent()
        threading.Thread(target=lambda: (judge.wait(), os._exit(0)), daemon=True).start()
    if sys.platform == "linux":
        import resource

        memory = psutil.Process().memory_info().vms + megabytes * 10**6
        limits = {"AS": memory, "FSIZE": MOST_DISK // 4, "NOFILE": 32, "CORE": 0}
        for name, limit in limits.items():
            resource.setrlimit(getattr(resource, f"RLIMIT_{name}"), (limit, limit))
    if readable is not None:
        confine(readable, scratch)
    os.dup2(1, 2)  # Errors now go nowhere too, and not to the teacher's terminal.


def serve() -> None:
    """Lock the doors as the first message says, then answer until the judge hangs up."""
    reader, writer = own_pipes()
    send(writer, os.getpid())
    setup = json.loads(reader.readline())
    tripwires = Tripwires(**setup.pop("tripwires"))
    _settle_in(**setup)
    runner = Runner(tripwires)
    send(writer, {})
    for line in reader:
        send(writer, runner.answer(json.loads(line)))


if __name__ == "__main__":
    # The student's code replaces __main__, so ours must not live there.
    from anomaly_kit.classroom.judging import runner

    runner.serve()
