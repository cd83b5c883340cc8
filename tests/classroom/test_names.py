import pytest

from anomaly_kit.classroom.arrivals.lms_names import sender_of
from anomaly_kit.classroom.arrivals.names import Register
from anomaly_kit.classroom.folder import Student


@pytest.mark.parametrize(
    ("roster", "given", "match"),
    [
        ("Asha Rao", "RAO,  Asha", "same"),
        ("K. V. Ram Kumar", "kumarkvram", "same"),
        ("Ramkumar S", "S Ram Kumar", "same"),
        ("José D'Souza", "dsouzajose", "same"),
        ("Rao, Jr", "Rao Jr.", "same"),
        ("ज़ोया ख़ान", "\u0959ान \u095bोया", "same"),
        ("Asha Kumari Rao", "Asha Rao", "alike"),
        ("Asha Kumari Rao", "raoashak", "alike"),
        ("Asha R", "Asha Rao", "alike"),
        ("Asha Rao", "2301 Asha Rao", "alike"),
        ("Amar Sen", "Rama Sen", ""),
        ("Dev Patel", "Devika Patel", ""),
        ("Asha Rao", "A R", ""),
        ("Asha Rao", "Asha K", ""),
        ("कमल राव", "कोमल राव", ""),
        ("", "", ""),
    ],
)
def test_names(roster, given, match):
    register = Register([Student("1", "1", roster)])
    assert ("same" if register.named(given) else "alike" if register.alike(given) else "") == match


@pytest.mark.parametrize(
    ("path", "sender"),
    [
        ("raoasha_7_text.html", ("canvas:7", "raoasha")),
        ("rao--asha_late_7_8_1_2_ps1.ipynb", ("canvas:7", "rao--asha")),
        ("raoasha_7_8_Dev Patel_4_assignsubmission_file_a.ipynb", ("canvas:7", "raoasha")),
        ("Asha Rao_7_assignsubmission_onlinetext/onlinetext.html", ("moodle:7", "Asha Rao")),
        ("asha_7_assignsubmission_file_ps_1_2_final.ipynb", ("moodle:7", "asha")),
        ("asha_2301_7_assignsubmission_file_ps1.ipynb", ("moodle:7", "asha_2301")),
        ("maths_10_2025_a/ps1.ipynb", None),
        ("assignment_02_007_final.ipynb", None),
        ("12_5_2025_work.ipynb", None),
        ("my_work_12_5_final.ipynb", None),
    ],
)
def test_senders(path, sender):
    found = sender_of(path)
    assert (found and (found.id, found.name)) == sender
