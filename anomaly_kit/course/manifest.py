"""The record of what was put in a learner's folder, which tells our files from their work."""

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path

from ..data.files import write_whole

VERSION = 1


@dataclass
class Manifest:
    """Fingerprints of files, by their path inside the learner's folder."""

    sources: dict[str, str] = field(default_factory=dict)  # what each notebook was made from
    latest: dict[str, str] = field(default_factory=dict)  # its newest version handed over
    written: dict[str, str] = field(default_factory=dict)  # each file as we left it

    @classmethod
    def load(cls, path: Path) -> "Manifest":
        """Read the record. A lost, damaged or unknown one counts as empty.

        That is safe: with no record, every file that differs from ours is the learner's work.
        """
        try:
            saved = json.loads(path.read_text(encoding="utf-8"))
            if saved["version"] == VERSION:
                return cls(dict(saved["sources"]), dict(saved["latest"]), dict(saved["written"]))
        except (OSError, ValueError, KeyError, TypeError):
            pass
        return cls()

    def save(self, path: Path) -> None:
        text = json.dumps({"version": VERSION, **asdict(self)}, indent=1)
        write_whole(path, text.encode("utf-8"))
