"""The judge's handle on a student's process: run a cell, fetch a value, call a function."""

import atexit
import builtins
import re
import shutil
import socket
import sys
import tempfile
from contextlib import ExitStack
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from typing import Any

import numpy as np

from anomaly_kit.classroom.judging import wire
from anomaly_kit.classroom.judging.child import Child, Lost, start_python
from anomaly_kit.classroom.judging.confine import readable_paths
from anomaly_kit.data.bundled import PACKAGE

DETECTORS = [f"anomaly_kit.detectors.{p.stem}" for p in sorted(PACKAGE.glob("detectors/[a-z]*.py"))]
# What to import before the doors are locked, if the notebook looks as if it needs it.
SLOW_IMPORTS = {
    r"plot|plt\b|explore": ["matplotlib.pyplot"],
    r"pandas|ak\.data": ["pandas"],
    r"sklearn|detectors|\.fit(_predict)?\(": DETECTORS,
}


@dataclass(frozen=True)
class Limits:
    """`seconds` is for each cell and each test. `secrets` is None if the code runs unconfined."""

    seconds: float
    megabytes: int
    secrets: tuple[str, ...] | None


class Student:
    """One life of the student's process. `data` is a folder of files to start it with."""

    def __init__(
        self, limits: Limits, data: Path, code: str, watched: set[str], poisoned: set[str]
    ) -> None:
        self.limits, self.touched = limits, set[str]()
        self.offered_nothing = False  # An error or a blank came back, in place of a value.
        self._open = ExitStack()
        folder = tempfile.TemporaryDirectory(prefix="anomaly-kit-", ignore_cleanup_errors=True)
        scratch = Path(self._open.enter_context(folder))
        shutil.copytree(data, scratch, dirs_exist_ok=True)
        modules = [m for hint, slow in SLOW_IMPORTS.items() if re.search(hint, code) for m in slow]
        self.child = self._spawn() if limits.secrets is None else self._fork(modules)
        self.child.alone = limits.secrets is not None
        self._open.callback(self.child.close)
        tripwires = {"watched": [*watched], "poisoned": [*poisoned], "modules": modules}
        readable = None if limits.secrets is None else _readable(limits.secrets)
        setup = {"scratch": str(scratch), "megabytes": limits.megabytes, "readable": readable}
        try:
            self.child.ask(setup | {"tripwires": tripwires})
        except Lost:
            self.close()
            raise RuntimeError("The process for the student's code could not be set up.") from None
        self.child.watch(limits.megabytes, scratch)

    def close(self) -> None:
        """End the process and remove its files."""
        self._open.close()

    def run(self, code: str, teachers: bool = False, keep_going: bool = False) -> dict[str, Any]:
        """Run a cell. The reply is the student's word, and is fit only for display."""
        self.child.allow(self.limits.seconds)
        return self._ask(do="run", code=code, teachers=teachers, keep_going=keep_going)

    def fetch(self, name: str) -> Any:
        """A variable's value, or a stand-in that calls the student's function."""
        reply = self._ask(do="get", name=name)
        return partial(self._call, name) if reply.get("function") else self._value(reply)

    def _call(self, name: str, /, *args: Any, **kwargs: Any) -> Any:
        reply = self._ask(do="call", name=name, arguments=wire.pack((args, kwargs)))
        value = self._value(reply)
        # A test must see it if the function changed the list that it was given.
        after = self._unpack(reply.get("arguments"))
        for ours, theirs in zip([*args, *kwargs.values()], after, strict=True):
            if wire.pack(ours) != wire.pack(theirs):
                _overwrite(ours, theirs)
        return value

    def _ask(self, **message: Any) -> dict[str, Any]:
        reply = self.child.ask(message)
        self.touched.update(_texts(reply.get("touched")))
        return reply

    def _value(self, reply: dict[str, Any]) -> Any:
        value = self._unpack(reply.get("value"))
        self.offered_nothing |= value is None or value is ...
        if "not_plain" in reply:
            raise wire.NotPlain(str(reply["not_plain"])[:60])
        if error := error_in(reply):
            raise error
        return value

    def _unpack(self, packed: Any) -> Any:
        try:
            return wire.unpack(packed)
        except Exception:
            self.child.end("gave a value that could not be read")
            raise Lost(self.child.cause) from None

    def _spawn(self) -> Child:
        process = self._open.enter_context(start_python("runner"))
        return Child(process.stdout, process.stdin)

    def _fork(self, modules: list[str]) -> Child:
        assert sys.platform == "linux"
        ours, theirs = socket.socketpair()
        with ours, theirs:
            socket.send_fds(launcher(), [f"{' '.join(modules)} ".encode()], [theirs.fileno()])
            theirs.close()
            return Child(ours.makefile("rb"), ours.makefile("wb"))


@cache
def launcher() -> socket.socket:
    """The line to this judge's launcher, which ends when the line is closed."""
    ours, theirs = socket.socketpair()
    with theirs:
        process = start_python("launcher", stdin=theirs)
    atexit.register(process.communicate)
    atexit.register(ours.close)
    return ours


@cache
def _readable(secrets: tuple[str, ...]) -> list[str]:
    return readable_paths(map(Path, secrets))


def _texts(items: Any) -> list[str]:
    return (
        [item[:60] for item in items[:50] if isinstance(item, str)] if type(items) is list else []
    )


def error_in(reply: dict[str, Any]) -> Exception | None:
    """An error with the same name and the same built-in ancestor as the student's, if any."""
    if "error" not in reply:
        return None
    names, message = _texts(reply["error"]), str(reply.get("message"))[:300].partition(": ")[2]
    kinds = (getattr(builtins, name, None) for name in names)
    base = next((k for k in kinds if isinstance(k, type) and issubclass(k, Exception)), Exception)
    if issubclass(base, StopIteration):  # It would quietly end a test's all(map(...)) as a pass.
        base = RuntimeError
    try:
        same = not names or names[0] == base.__name__
        return (base if same else type(names[0], (base,), {}))(message)
    except (TypeError, ValueError):
        return RuntimeError(message)


def _overwrite(ours: Any, theirs: Any) -> None:
    if isinstance(ours, list | np.ndarray):
        ours[:] = theirs
    elif isinstance(ours, dict | set):
        ours.clear()
        ours.update(theirs)
