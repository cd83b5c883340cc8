"""Our student versions are the ones that nbgrader itself would hand out."""

import json
import shutil
import subprocess
import sys

from anomaly_kit.classroom.release import student_version
from anomaly_kit.data.bundled import assignments_folder


def test_every_assignment_matches_nbgraders_release(tmp_path):
    course = shutil.copytree(assignments_folder(), tmp_path / "course")
    command = [sys.executable, "-m", "nbgrader", "generate_assignment", "*", "--no-db", "--force"]
    subprocess.run(command, cwd=course, check=True)
    sources = list(course.glob("source/*/*.ipynb"))
    assert sources
    for source in sources:
        theirs = course / "release" / source.relative_to(course / "source")
        ours = student_version(source, course / "nbgrader_config.py")
        assert json.loads(ours) == json.loads(theirs.read_bytes())
