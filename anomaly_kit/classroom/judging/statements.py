"""Which names each statement of a cell reads and sets, found without running it."""

import ast
import dis
from collections.abc import Iterator, Mapping, Set
from dataclasses import dataclass
from functools import lru_cache
from types import CodeType

READING = ("LOAD_NAME", "LOAD_GLOBAL", "DELETE_NAME", "LOAD_FROM_DICT_OR_GLOBALS")


@dataclass(frozen=True)
class Statement:
    """`reads_later` is for the functions in it. `defines` is True of a def, class or import."""

    tree: ast.stmt
    reads: frozenset[str]
    reads_later: frozenset[str]
    sets: frozenset[str]

    @property
    def mentions(self) -> frozenset[str]:
        return self.reads | self.reads_later | self.sets

    @property
    def defines(self) -> bool:
        return isinstance(self.tree, ast.FunctionDef | ast.ClassDef | ast.Import | ast.ImportFrom)

    @property
    def may_set_anything(self) -> bool:
        """Such as ``from mine import *`` or ``%run mine.py``."""
        star = any(isinstance(x, ast.alias) and x.name == "*" for x in ast.walk(self.tree))
        return star or bool(self.reads & {"get_ipython", "exec"})


@lru_cache(maxsize=256)
def statements(code: str) -> tuple[Statement, ...]:
    """None at all if the cell is not Python."""
    try:
        return tuple(map(_statement, ast.parse(code).body))
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return ()


def reach(names: Set[str], uses: Mapping[str, Set[str]]) -> set[str]:
    """These names, those that they use, and so on."""
    reached: set[str] = set()
    while new := names - reached:
        reached |= new
        names = {used for name in new for used in uses.get(name, ())}
    return reached


def _statement(tree: ast.stmt) -> Statement:
    try:
        outer = compile(ast.Module([tree], []), "<cell>", "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT)
    except SyntaxError:  # Such as a stray return. The statements around it still run.
        outer = compile("", "<cell>", "exec")
    inner = list(_functions(outer))
    sets = _names([outer], "STORE_NAME") | _names([outer, *inner], "STORE_GLOBAL")
    return Statement(tree, _names([outer], *READING), _names(inner, *READING), sets)


def _functions(code: CodeType) -> Iterator[CodeType]:
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield constant
            yield from _functions(constant)


def _names(codes: list[CodeType], *operations: str) -> frozenset[str]:
    return frozenset(
        x.argval for code in codes for x in dis.get_instructions(code) if x.opname in operations
    )
