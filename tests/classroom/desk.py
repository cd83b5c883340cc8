"""A teacher's desk for intake's tests: make downloads, take them in, and see what was placed."""

import functools
import io
import json
import re
import shlex
import zipfile

from anomaly_kit.classroom.arrivals import intake
from anomaly_kit.classroom.folder import Student


def moodle(name, number, file="ps1.ipynb"):
    return f"{name}_{number}_assignsubmission_file/{file}"


def zipped(files, method=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def snapshot(root):
    """Every file under `root`, with its content and when it was written."""
    return {p: (p.read_bytes(), p.stat().st_mtime_ns) for p in root.rglob("*") if p.is_file()}


class Desk:
    def __init__(self, school):
        self.school, self.folder, self.master = school, school.folder, school.master
        self.top, self.deliveries = school.root.parent / "desk", 0
        self.placement = intake.Placement()
        self._solved = functools.cache(school.solved)

    def work(self, roll, answers=7, mark=""):
        """A notebook with its first `answers` filled in. `mark` makes it different work."""
        notebook = json.loads(json.dumps(self._solved(roll)))
        slots = [i for i, c in enumerate(self.master.cells) if c.role == "answer"]
        notebook["cells"][slots[0]]["source"] += f"\n# {mark}"
        for i in slots[answers:]:
            notebook["cells"][i]["source"] = self.master.cells[i].released.source
        return json.dumps(notebook, indent=1).encode()

    def enrol(self, roll, name):
        self.folder.save_roster([*self.folder.students(), Student(roll, roll, name)])

    def student(self, roll):
        return next(s for s in self.folder.students() if s.roll == roll)

    def write(self, files):
        """A new folder that holds `files`."""
        self.deliveries += 1
        root = self.top / f"drive-{self.deliveries}"
        for name, content in files.items():
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).write_bytes(content)
        return root

    def take(self, source, roll=None):
        intake.receive(self.folder, self.master, source, roll and self.student(roll))
        return self.place()

    def place(self):
        self.placement = intake.place(self.folder, self.master)
        assert intake.saved_placement(self.folder, self.master.key) == self.placement
        for student in self.folder.students():
            if doubt := self.claim(student.roll, student).doubt:
                assert f"--student {student.roll}" in doubt
                for copy in re.findall(r"inbox/[\w/-]+\.\w+", doubt):
                    assert (self.folder.root / copy).is_file()
        return self.placement

    def download(self, files):
        name = f"download-{self.deliveries}.zip"
        return self.take(self.write({name: zipped(files)}) / name)

    def drive(self, files):
        return self.take(self.write(files))

    def pin(self, content, roll):
        return self.take(self.write({"chosen.ipynb": content}) / "chosen.ipynb", roll)

    def obey(self, roll):
        """Do as this student's doubt says."""
        *_, path, _, said = shlex.split(self.doubt(roll).rpartition("anomaly-kit")[2])
        return self.take(self.folder.root / path, said)

    def claim(self, roll, student=None):
        return self.placement.claims.get((student or self.student(roll)).id, intake.Claim())

    def doubt(self, roll):
        return self.claim(roll).doubt

    def notes(self, roll):
        return " ".join(self.claim(roll).notes)

    def path(self, roll):
        folder = self.folder.work("submitted", self.student(roll).id, self.master.name)
        return folder / f"{self.master.notebook}.ipynb"

    @property
    def state(self):
        """By roll: "check", or the bytes that were placed. The missing are left out."""
        state = {}
        for student in self.folder.students():
            path = self.path(student.roll)
            if self.claim(student.roll, student).doubt:
                assert not path.parent.exists()
                state[student.roll] = "check"
            elif path.exists():
                state[student.roll] = path.read_bytes()
        return state
