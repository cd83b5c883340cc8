"""The chapters that questions and mistakes belong to."""

from pathlib import Path

from anomaly_kit.data.bundled import chapters_folder, extras_folder

TITLES = {
    "01-what-is-an-anomaly": "What is an anomaly",
    "02-zscore": "The z-score",
    "03-iqr": "The IQR and the box plot",
    "04-masking": "Masking",
    "05-thresholds": "Thresholds",
    "06-how-rare": "How rare is rare?",
    "07-contextual": "Context",
    "08-collective": "Collective anomalies",
    "09-streams": "Streams",
    "10-many-features": "Many features",
    "11-neighbours": "Neighbours",
    "12-isolation-forest": "The Isolation Forest",
    "13-kernels": "Kernels",
    "14-one-class-svm": "The One-Class SVM",
    "15-autoencoders": "Autoencoders",
    "16-choosing": "Choosing a detector",
    "17-capstone": "The fraud desk",
}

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
