"""Tell the ordinary words in a file's name from those that may be a person's name.

No list could hold every name, so we list what is not one.
"""

import re
from difflib import get_close_matches
from functools import cache
from importlib.resources import files

from anomaly_kit.classroom.arrivals.names import words

# What students and their devices call a piece of work. These are known run together or misspelt.
SCHOOL = """
    assignment assign homework classwork work worksheet sheet notebook project practical lab task
    exercise problem question answer solution solved submission submit submitted resubmit attempt
    chapter lesson unit week term test exam quiz final new old late latest last copy draft version
    corrected updated edited fixed done complete completed backup untitled file folder download
    document desktop drive pendrive inbox upload attachment zip unzipped temp misc my hw by of
    class section roll number name student group team batch python jupyter colab ipynb code data
    science computer maths math stats informatics anomaly kit detection outlier checkpoint
"""
OTHER = """
    moodle canvas google gmail whatsapp whats app telegram bluetooth onedrive dropbox icloud
    android iphone resubmission resubmitted reupload rework recheck
    samsung redmi xiaomi realme oppo vivo lenovo dell acer asus kingston sandisk toshiba usb sdcard
    laptop mobile email online offline admin anaconda pydroid kaggle github vscode numpy pandas
    matplotlib cbse icse ncert sci comp bio phy chem sec sem num ans assgn asgn asst ass prac soln
    sol ver rev doc docs img pic info intro regrade retry redo redone nbgrader autograded onlinetext
    jan feb mar apr jun jul aug sep sept oct nov dec january february march april june july august
    september october november december monday tuesday wednesday thursday friday saturday sunday
    xii viii vii iii english hindi mera meri kaam karya naya nayi purana sahi wala wali uttar
    grihkarya abhyas kaksha prashn
    मेरा मेरी काम कार्य गृहकार्य गृह होमवर्क असाइनमेंट नया नई पुराना सही अंतिम फाइनल उत्तर हल प्रश्न अभ्यास
    पाठ अध्याय कक्षा वर्ग गणित विज्ञान कंप्यूटर प्रति कॉपी फाइल फ़ाइल फ़ोल्डर डाउनलोड दस्तावेज़ जमा परीक्षा
    सप्ताह छात्र छात्रा नाम रोल नंबर संख्या अनुक्रमांक का की के
"""
# English words that are more often a child's name.
NAMES = "harsh prince sunny ram deep happy lucky honey rose joy hope jack smith grace angel om"
# The name beside one of these is a teacher's or a school's.
TITLES = frozenset(
    words("""
    sir mam maam madam miss mr mrs ms dr prof teacher school college academy public vidyalaya
    सर मैडम जी विद्यालय स्कूल
    """)
)


class Vocabulary:
    """`title` is the assignment's name. Its words, and those of its `text`, are ordinary too."""

    def __init__(self, title: str, text: str) -> None:
        own = [word for word in re.findall(r"[^\W\d_]+", " ".join(words(title))) if len(word) > 1]
        self.title = frozenset([*words(title), *own, *re.findall(r"\d+", title)])
        self.numbers = frozenset(int(word) for word in self.title if word.isdecimal())
        self.school = frozenset([*words(SCHOOL), *own])
        # A word that the assignment always gives a capital may be somebody's name.
        lower = frozenset(re.findall(r"\b[a-z]{3,}\b", text))
        self._known = self.school | frozenset(words(OTHER)) | TITLES | lower | _english()
        ends = "|".join(sorted((w for w in self.school if len(w) > 3), key=len, reverse=True))
        self._start = re.compile(f"(my(?=(?:{ends}))|hw|roll(?=no)|{ends})(.{{2,}})")
        self._end = re.compile(f"(.{{3,}}?)(hw|{ends})")
        self.is_ordinary = cache(self._is_ordinary)

    def apart(self, word: str) -> list[str]:
        """A word with any school words split from its ends.

        >>> Vocabulary("02-zscore", "").apart("zscorenehafinal")
        ['zscore', 'neha', 'final']
        """
        found = self._start.fullmatch(word) or self._end.fullmatch(word)
        if not found or self.is_ordinary(word):
            return [word]
        return [*self.apart(found[1]), *self.apart(found[2])]

    def _is_ordinary(self, word: str) -> bool:
        if word in self._known or (word.isascii() and not re.search("[aeiouy]", word)):
            return True
        if len(word) < 3:
            return word not in NAMES.split() and (word.isascii() or len(word) < 2)
        near = [known for known in self.school if abs(len(known) - len(word)) < 2]
        return len(word) > 4 and bool(get_close_matches(word, near, 1, 0.85))


@cache
def _english() -> frozenset[str]:
    text = files(__package__).joinpath("english.txt").read_text(encoding="utf-8")
    return frozenset(re.sub("#.*", "", text).split()) - set(NAMES.split())
