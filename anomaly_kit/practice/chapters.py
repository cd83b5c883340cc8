"""The chapters that questions and mistakes belong to."""

from anomaly_kit.data.bundled import chapters_folder

TITLES = {
    "01-what-is-an-anomaly": "What is an anomaly?",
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
}


def stem(chapter: int) -> str:
    """The name of a chapter's notebook, without ``.ipynb``."""
    return {int(name[:2]): name for name in TITLES}[chapter]


def title(chapter: int) -> str:
    """A chapter's title."""
    return TITLES[stem(chapter)]


def exists(chapter: int) -> bool:
    """Whether the course has this chapter, so that a reader can be sent to it."""
    return (chapters_folder() / f"{stem(chapter)}.ipynb").is_file()
