"""Find the places in a notebook where somebody may have left their name."""

import json
import re
from collections.abc import Iterator
from typing import Any, Literal, NamedTuple

from anomaly_kit.classroom.master import Master

MOST, LONGEST = 200, 120  # Signatures in a notebook, and characters in one.
LABEL = re.compile(
    r"""(?ix) (?:^|[,;|]) [\W_]* (?:
        (?:(?:my|your|full|students?|student's|मेरा|छात्रा?\ का)[ _]?)*
        (?:name|authors?|student|नाम) (?:\ of\ (?:the\ )?student)? [*_ ]* (?:[:=–-]|\ is\ )
      | (?:submitted|done|made|written|prepared|solved)[ _]by
    ) (.+)"""
)
SET_TO_TEXT = re.compile(r"""\w+ *= *["']""")


class Signature(NamedTuple):
    """A "name" is labelled as one. A "line" is any short line that the student added.

    An "account" is the one that ran it in Colab. A "title" is what the file was once called.
    """

    kind: Literal["name", "line", "account", "title"]
    text: str


def signatures(content: bytes, master: Master) -> tuple[Signature, ...]:
    """Those in a readable notebook, but for any that the teacher's own copy has."""
    notebook = json.loads(content)
    released = [cell.released for cell in master.cells]
    given = {line for c in master.cells for line in f"{c.text}\n{c.released.source}".splitlines()}
    found = dict.fromkeys([*_in_metadata(notebook), *_in_cells(notebook["cells"], given)])
    for signature in _in_metadata({"metadata": master.metadata, "cells": released}):
        found.pop(signature, None)
    return tuple(sorted(found, key=lambda signature: signature.kind == "line")[:MOST])


def _in_metadata(notebook: Any) -> Iterator[Signature]:
    about = notebook.get("metadata")
    for key in ("author", "authors"):
        authors = _at(about, key)
        for author in authors if isinstance(authors, list) else [authors]:
            if isinstance(name := _at(author, "name") or author, str):
                yield Signature("name", name[:LONGEST])
    for title in (_at(about, "title"), _at(about, "colab", "name")):
        if isinstance(title, str):
            yield Signature("title", title[:LONGEST])
    for cell in notebook["cells"]:
        if isinstance(name := _at(cell, "metadata", "executionInfo", "user", "displayName"), str):
            yield Signature("account", name[:LONGEST])


def _in_cells(cells: list[Any], given: set[str]) -> Iterator[Signature]:
    for cell in cells:
        is_code = cell["cell_type"] == "code"
        # A written answer may be just a name: that of the odd one out in a table.
        is_essay = not is_code and _at(cell, "metadata", "nbgrader", "solution")
        for line in "".join(cell.get("source") or "").splitlines():
            if line in given:
                continue
            code, _, words = line.partition("#") if is_code else ("", "", line)
            code, words = code[:LONGEST].removeprefix("print("), words.strip()[:LONGEST]
            if (SET_TO_TEXT.match(code) or code[:1] in "\"'") and (found := LABEL.match(code)):
                yield Signature("name", found[1])
            if found := LABEL.search(words):
                yield Signature("name", found[1])
            if 0 < len(words.split()) <= 10 and not is_essay:
                yield Signature("line", words)


def _at(value: Any, *keys: str) -> Any:
    """Metadata may have any shape at all."""
    for key in keys:
        value = value.get(key) if isinstance(value, dict) else None
    return value
