"""A learner's progress, in one SQLite file.

Every change is one short transaction, and nothing is kept in memory. So a killed kernel loses
nothing, and two notebooks can share the file.
"""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import count
from pathlib import Path
from typing import NamedTuple

from anomaly_kit.errors import InputError

VERSION = 1
OURS = int.from_bytes(b"AKpr")  # SQLite keeps this in the header, to say whose file it is.
TABLES = """
    CREATE TABLE tries (time REAL, kind TEXT, topic TEXT, correct INT, hints INT,
                        mistake TEXT, advice TEXT);
    CREATE TABLE mocks (id INTEGER PRIMARY KEY, title TEXT, seconds REAL, used REAL,
                        started REAL, seen REAL, finished INT);
    CREATE TABLE mock_items (mock INT, position INT, kind TEXT, topic TEXT, item TEXT,
                             given TEXT, PRIMARY KEY (mock, position));
    CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT)
"""


class Damaged(InputError):
    """The file cannot be trusted, so it is left exactly as it is."""


class Try(NamedTuple):
    """The first answer to a question. `time` is in seconds since 1970."""

    time: float
    kind: str
    topic: str
    correct: bool
    hints: int = 0
    mistake: str = ""
    advice: str = ""


class Progress:
    """Opens the file, or starts one."""

    def __init__(self, path: str | Path) -> None:
        self.path = Path(path).resolve()
        with self.transaction() as db:
            if db.execute("PRAGMA quick_check").fetchone()[0] != "ok":
                raise self._damaged()

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        """All that is done inside is saved together, or not at all."""
        try:
            with closing(sqlite3.connect(self.path, timeout=20)) as db, db:
                db.execute("BEGIN IMMEDIATE")
                self._make_ready(db)
                yield db
        except json.JSONDecodeError as error:
            raise self._damaged() from error
        except sqlite3.DatabaseError as error:
            # Locked, full, read-only or missing: the file itself may be perfectly good.
            code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 255
            if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR):
                raise self._damaged() from error
            raise InputError(
                f"Your progress cannot be saved in {self.path} ({error}); put that right and "
                "try again."
            ) from error

    def record(self, answer: Try) -> None:
        """Add one try."""
        with self.transaction() as db:
            add_try(db, answer)

    def tries(self) -> list[Try]:
        """Every try, oldest first."""
        with self.transaction() as db:
            return [Try(*row) for row in db.execute("SELECT * FROM tries ORDER BY time, rowid")]

    def setting(self, name: str, new: str | None = None) -> str:
        """A remembered choice, changed first if `new` is given."""
        with self.transaction() as db:
            if new is not None:
                db.execute("REPLACE INTO settings VALUES (?, ?)", (name, new))
            row = db.execute("SELECT value FROM settings WHERE name = ?", (name,)).fetchone()
        return row[0] if row else ""

    def _make_ready(self, db: sqlite3.Connection) -> None:
        owner, version = (
            db.execute(f"PRAGMA {name}").fetchone()[0]
            for name in ("application_id", "user_version")
        )
        if not self.path.stat().st_size:
            for table in TABLES.split(";"):
                db.execute(table)
            db.execute(f"PRAGMA application_id = {OURS}")
            db.execute(f"PRAGMA user_version = {VERSION}")
        elif owner != OURS or version < 1:
            raise self._damaged()
        elif version > VERSION:
            raise InputError(f"{self.path} is from a newer Anomaly Kit; upgrade to open it.")

    def _damaged(self) -> Damaged:
        return Damaged(
            f"{self.path} is damaged or is not a progress file, so it has been left untouched; "
            "put back a copy if you have one, or set it aside and start afresh."
        )


def add_try(db: sqlite3.Connection, answer: Try) -> None:
    """Add one try as part of a larger transaction."""
    db.execute("INSERT INTO tries VALUES (?, ?, ?, ?, ?, ?, ?)", answer)


def set_aside(path: Path) -> Path:
    """Give a damaged file a new name, which no other file has."""
    names = (path.with_stem(f"{path.stem}-damaged-{n}") for n in count(1))
    return path.rename(next(name for name in names if not name.exists()))
