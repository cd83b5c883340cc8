"""What the judge is given, and what it gives back."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Step:
    """A code cell. `role` is "teacher", "helper", "answer" or "test".

    An answer has the `names` that it must define, and the teacher's own `solution`.
    """

    id: str
    role: str
    code: str
    names: list[str] = field(default_factory=list)
    solution: str = ""
    points: float = 0


@dataclass
class Outcome:
    """What a test gave. `advice` is safe for the student; `detail` may show the hidden test."""

    score: float = 0
    advice: str = ""
    mistake: str = ""
    detail: str = ""
    borrowed: str = ""
    used: list[str] = field(default_factory=list)  # The answers' names that the test looked up.
    offered_nothing: bool = False
    not_plain: bool = False
