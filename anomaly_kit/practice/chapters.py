# Not a chapter, but it teaches what exams ask and detectors do not need.
EXAM_METHODS = "exam-methods"


def stem(chapter: int) -> str:
    """The name of a chapter's notebook, without ``.ipynb``."""
    return {int(name[:2]): name for name in TITLES}[chapter]


def title(chapter: int) -> str:
    """A chapter's title."""
    return TITLES[stem(chapter)]


def notebook(place: int | str) -> Path:
    """The file of a chapter, or of EXAM_METHODS."""
    if isinstance(place, str):
        return extras_folder() / f"{place}.ipynb"
    return chapters_folder() / f"{stem(place)}.ipynb"


def name(place: int | str) -> str:
    """How a sentence refers to it."""
    if isinstance(place, str):
        return f"the notebook {place}"
    return f"chapter {place} ({title(place)})"
