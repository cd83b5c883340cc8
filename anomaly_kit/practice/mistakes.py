"""A mistake that people really make, and the reply that it earns."""

from dataclasses import dataclass

from anomaly_kit.errors import PlainError
from anomaly_kit.practice import chapters


@dataclass(frozen=True)
class Mistake:
    """A short name, advice that never gives the answer away, and where the idea is taught.

    All of it is plain text. `chapter` is a number or EXAM_METHODS, and `section` a heading there.
    """

    name: str
    advice: str
    chapter: int | str | None = None
    section: str = ""

    @property
    def reread(self) -> str:
        """Where to look, in words; empty if the course has nowhere."""
        if self.chapter is None:
            return ""
        section = f', section "{self.section}"' if self.section else ""
        return f"Reread {chapters.name(self.chapter)}{section}."

    @property
    def link(self) -> tuple[str, str] | None:
        """The notebook's path in the learner's folder, and the anchor of the section."""
        if self.chapter is None:
            return None
        folder = "chapters/" if isinstance(self.chapter, int) else ""
        return folder + chapters.notebook(self.chapter).name, "#" + self.section.replace(" ", "-")

    def __str__(self) -> str:
        return f"{self.name}. {self.advice} {self.reread}".strip()


ROUNDING = Mistake(
    "Close, but not rounded as asked",
    "Keep all the decimals while you work. Round once, at the end, to the places asked for.",
)


class WrongAnswer(PlainError, AssertionError):
    """A failed check. `advice` leaves out the inputs, so it can be shown for a hidden test too."""

    def __init__(self, advice: str, mistake: Mistake | None = None, example: str = "") -> None:
        super().__init__(f"{example} {advice}".strip())
        self.advice = advice
        self.mistake = mistake


def builtin_name(error: BaseException) -> str:
    """An error's nearest built-in kind. A made-up name could spell out a hidden test."""
    return next(kind.__name__ for kind in type(error).__mro__ if kind.__module__ == "builtins")
