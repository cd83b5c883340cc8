"""Find a student's written answers, wherever in the notebook they were typed."""

import ast
import re
from collections.abc import Sequence

from anomaly_kit.classroom.master import as_python
from anomaly_kit.classroom.rebuild import Piece, is_blank

PROSE = re.compile(r"(?:[^\s=]+[ \t]+){4}[^\s=]")  # Five words in a row.


def gather_essays(pieces: Sequence[Piece]) -> tuple[list[Piece], list[str]]:
    """Make the words typed near a written answer part of it. A blank one takes any that there are.

    Also returns the words that no answer took.
    """
    result = list(pieces)
    words = {i: text for i, piece in enumerate(pieces) if (text := _words(piece))}
    essays = [i for i, piece in enumerate(pieces) if _is_essay(piece)]
    taken: set[int] = set()
    for i in essays:
        near = [n for n in nearby(pieces, i) if n in words and n not in taken]
        result[i] = _joined(pieces[i], [pieces[n] for n in near])
        taken.update(near)
    spare = {n: text for n, text in words.items() if n not in taken}
    for i in essays:
        if (slot := result[i].slot) and is_blank(slot, result[i].text):
            others = [pieces[n]._replace(text=text) for n, text in spare.items()]
            code = [pieces[n] for n in nearby(pieces, i) if n not in words]
            result[i] = _joined(result[i], others + code)
            taken.update(spare)
    # Code stays where it is too, since it may have to run.
    result = [piece for n, piece in enumerate(result) if piece.is_code or n not in taken]
    return result, [text for n, text in spare.items() if n not in taken and not pieces[n].is_code]


def nearby(pieces: Sequence[Piece], answer: int) -> list[int]:
    """The places of the student's own cells in one question. The last question runs to the end."""
    ours = [i for i, piece in enumerate(pieces) if piece.slot]
    marked = [i for i, piece in enumerate(pieces) if piece.slot and piece.slot.points is not None]
    start = max((i for i in marked if i < answer), default=0)
    end = min(i for i in ours if i > answer) if answer < marked[-1] else len(pieces)
    return [i for i in range(start, end) if pieces[i].slot is None]


def _is_essay(piece: Piece) -> bool:
    slot = piece.slot
    return bool(slot and slot.role == "answer" and slot.points is not None and not slot.is_code)


def _joined(essay: Piece, others: list[Piece]) -> Piece:
    if not others or not essay.slot:
        return essay
    texts = [essay.text] * (not is_blank(essay.slot, essay.text))
    texts += [f"[From another cell]\n{piece.text}" for piece in others]
    pictures = tuple(picture for piece in (essay, *others) for picture in piece.pictures)
    return essay._replace(text="\n\n".join(texts), pictures=pictures)


def _words(piece: Piece) -> str:
    """The student's sentences in a cell: bare, printed, in quotes or in comments."""
    if piece.slot is None and not piece.is_code:
        return piece.text
    if not piece.is_code or (piece.slot and piece.slot.role != "answer"):
        return ""
    try:
        nodes = ast.walk(ast.parse(as_python(piece.text)))
        quoted = [x.value for x in nodes if isinstance(x, ast.Constant) and type(x.value) is str]
        texts = [*quoted, *re.findall("#(.*)", piece.text)]
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        texts = [piece.text]
    given = f"{piece.slot.released.source} {piece.slot.text}" if piece.slot else ""
    return "\n".join(text for text in texts if PROSE.search(text) and text not in given)
