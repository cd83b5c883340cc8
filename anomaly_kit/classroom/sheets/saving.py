"""Save marks without ever replacing one of the teacher's own files."""

from collections.abc import Callable
from pathlib import Path

from anomaly_kit.data.files import write_whole
from anomaly_kit.data.grids import read_bytes
from anomaly_kit.errors import InputError


def save(path: Path, content: bytes, is_ours: Callable[[bytes], bool] = lambda old: True) -> None:
    """Write `content`, unless a file is there already and `is_ours` does not know it."""
    try:
        if path.exists() and (old := read_bytes(path)) not in (b"", content) and not is_ours(old):
            raise InputError(
                f"{path} is already there and is not an earlier export, so it was left alone; "
                "choose another name."
            )
        write_whole(path, content)
    except PermissionError:
        raise InputError(
            f"{path} is open in Excel, or is read-only; close it or choose another name."
        ) from None
    except OSError as error:
        raise InputError(f"{path} cannot be written ({error.strerror}); name another.") from None
