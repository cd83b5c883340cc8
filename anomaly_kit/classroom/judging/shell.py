"""A stand-in for Jupyter's shell: it runs statements, remembers results and knows a few magics."""

import ast
import codeop
import importlib
import shlex
from pathlib import Path
from typing import Any

RESULTS = ("_", "__", "___")


class OnlyInJupyter(Exception):
    """A magic that may set variables, and that cannot be copied here."""


class Shell:
    """What ``get_ipython()`` gives. ``%pip``, ``!commands`` and the like do nothing."""

    def __init__(self, names: dict[str, Any]) -> None:
        self.names = names
        self._compile: Any = codeop.Compile()  # It remembers each ``from __future__ import``.
        self._results: dict[str, Any] = dict.fromkeys(RESULTS, "")
        names.update(self._results, __name__="__main__", get_ipython=lambda: self)
        names.update(display=lambda *values, **_: print(*values))

    def run(self, statement: ast.stmt) -> Any:
        """Run one statement, and return its value if it has one."""
        if isinstance(statement, ast.Expr):
            code = self._compile(ast.Expression(statement.value), "<cell>", "eval")
        else:
            code = self._compile(ast.Module([statement], []), "<cell>", "exec")
        return eval(code, self.names)

    def remember(self, result: Any) -> None:
        """Keep a cell's result as ``_``, unless the student has taken that name."""
        ours = all(self.names.get(name) is value for name, value in self._results.items())
        if result is not None and ours:
            self._results = dict(zip(RESULTS, (result, *self._results.values()), strict=False))
            self.names.update(self._results)

    def run_line_magic(self, name: str, line: str) -> Any:
        if name == "store":
            raise OnlyInJupyter(f"%{name}")
        if name == "run":
            line = Path(shlex.split(line)[-1]).read_text(encoding="utf-8")
        value = None
        for statement in ast.parse(line).body if name in ("time", "run") else ():
            value = self.run(statement)
        return value

    def run_cell_magic(self, name: str, line: str, cell: str) -> None:
        if name not in ("writefile", "file"):
            raise OnlyInJupyter(f"%%{name}")
        *options, file = shlex.split(line)
        with Path(file).open("a" if options else "w", encoding="utf-8") as opened:
            opened.write(cell)
        importlib.invalidate_caches()

    def __getattr__(self, _: str) -> Any:
        return lambda *_, **__: None
