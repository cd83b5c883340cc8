import shutil

import pytest

from tests.classroom.school import School


@pytest.fixture(scope="session")
def first_school(tmp_path_factory):
    return School.found(tmp_path_factory.mktemp("school") / "class")


@pytest.fixture
def school(first_school, tmp_path):
    return School(shutil.copytree(first_school.root, tmp_path / "class"))
