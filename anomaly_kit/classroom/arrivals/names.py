"""Find students on the roster by a name that someone else has spelt."""

import re
import unicodedata
from collections import defaultdict

from anomaly_kit.classroom.folder import Student
from anomaly_kit.practice.worksheet import normal_roll

Words = tuple[str, ...]


class Register:
    """The roster, ready to be looked up."""

    def __init__(self, students: list[Student]) -> None:
        self._words = {student: words(student.name) for student in students}
        self._rolls = {normal_roll(student.roll): student for student in students}
        self._by_letters: dict[str, list[Student]] = defaultdict(list)
        for student, parts in self._words.items():
            self._by_letters[_letters(parts)].append(student)

    def with_roll(self, roll: str) -> Student | None:
        """The student whose roll this is."""
        return self._rolls.get(normal_roll(roll))

    def named(self, name: str) -> list[Student]:
        """Everyone with just this name, in any order of its parts, run together or apart."""
        given = words(name)
        return [
            student
            for student in self._by_letters.get(_letters(given), [])
            if given and _same(given, self._words[student])
        ]

    def alike(self, name: str) -> list[Student]:
        """Everyone whose name is this one with parts added, left out or cut to an initial."""
        given = words(name)
        return [student for student, own in self._words.items() if _overlap(given, own)]


def words(name: str) -> Words:
    """A name without case, accents or punctuation. Devanagari keeps its vowel signs.

    >>> words("D'Souza,  José"), words("आशा राव")
    (('dsouza', 'jose'), ('आशा', 'राव'))
    """
    text = unicodedata.normalize("NFKD", name).casefold()
    text = re.sub("['’\u0300-\u036f\u200c\u200d]", "", text)
    return tuple("".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in text).split())


def _letters(parts: Words) -> str:
    return "".join(sorted("".join(parts)))


def _same(a: Words, b: Words) -> bool:
    return _made_of("".join(a), b) or _made_of("".join(b), a)


def _made_of(text: str, parts: Words) -> bool:
    """Whether some of `parts`, each used once, spell `text`."""
    return not text or any(
        _made_of(text[len(part) :], _without(parts, part))
        for part in set(parts)
        if text.startswith(part)
    )


def _overlap(given: Words, own: Words) -> bool:
    whole = [part for part in own if len(part) > 2]
    if len(given) == 1:  # Canvas runs the parts together.
        text, initials = given[0], tuple(part[0] for part in own)
        has_all = len(whole) > 1 and all(part in text for part in whole)
        return has_all or (any(part in text for part in whole) and _made_of(text, own + initials))
    return any(part in given for part in whole) and (_within(given, own) or _within(own, given))


def _within(short: Words, long: Words) -> bool:
    """Whether each part of one name has a partner in the other: itself, or an initial."""
    for part in sorted(short, key=lambda part: part not in long):
        partners = [part] if part in long else [x for x in long if x == part[0] or x[0] == part]
        if not partners:
            return False
        long = _without(long, partners[0])
    return True


def _without(parts: Words, part: str) -> Words:
    place = parts.index(part)
    return parts[:place] + parts[place + 1 :]
