"""The error raised for input that the user can put right."""


class PlainError(Exception):
    """An error whose message says everything, so a notebook shows no traceback with it."""

    def _render_traceback_(self) -> list[str]:
        return [str(self)]


class InputError(PlainError, ValueError):
    """Bad input. The message is one sentence with the cause and the fix."""
