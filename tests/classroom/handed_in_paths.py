"""Simulated classes, and the paths under which their work might arrive."""

from anomaly_kit.classroom.arrivals.choosing import choose
from anomaly_kit.classroom.arrivals.inbox import Item, Reading
from anomaly_kit.classroom.arrivals.matching import Assignment, Sorting
from anomaly_kit.classroom.folder import Student


def _names(text):
    return dict(pair.split(":") for pair in text.split())


GIVEN = _names("""
    Aarav:आरव Aditi:अदिति Aditya:आदित्य Akash:आकाश Amit:अमित Ananya:अनन्या Anil:अनिल Anjali:अंजलि
    Arjun:अर्जुन Bhavna:भावना Deepak:दीपक Divya:दिव्या Farhan:फ़रहान Fatima:फ़ातिमा Gaurav:गौरव
    Geeta:गीता Gurpreet:गुरप्रीत Harsh:हर्ष Imran:इमरान Ishita:इशिता John:जॉन Jyoti:ज्योति Karan:करण
    Kavya:काव्या Kiran:किरण Krishna:कृष्ण Lakshmi:लक्ष्मी Manoj:मनोज Meena:मीना Mohit:मोहित Neha:नेहा
    Nikhil:निखिल Nita:नीता Om:ओम Pooja:पूजा Prince:प्रिंस Priya:प्रिया Rahul:राहुल Ram:राम Ravi:रवि
    Riya:रिया Rohit:रोहित Sakshi:साक्षी Sanjay:संजय Shreya:श्रेया Simran:सिमरन Sneha:स्नेहा Sunny:सनी
    Suresh:सुरेश Tanmay:तन्मय Uma:उमा Varun:वरुण Vijay:विजय Vikram:विक्रम Yash:यश Zoya:ज़ोया
""")
FAMILY = _names("""
    Agarwal:अग्रवाल Ali:अली Ansari:अंसारी Banerjee:बनर्जी Chauhan:चौहान Das:दास Gupta:गुप्ता Iyer:अय्यर
    Jain:जैन Joshi:जोशी Kaur:कौर Khan:ख़ान Kumar:कुमार Mehta:मेहता Mishra:मिश्रा Nair:नायर Pandey:पांडे
    Patel:पटेल Rao:राव Reddy:रेड्डी Roy:रॉय Sen:सेन Shah:शाह Sharma:शर्मा Singh:सिंह Thomas:थॉमस
    Tiwari:तिवारी Verma:वर्मा Yadav:यादव
""")

UNNAMED = """
    02-zscore|02-zscore (1)|02-zscore(3)|02-zscore-1|02-zscore 2|02_zscore|Copy of 02-zscore
    02-zscore - Copy (2)|02-zscore-Copy1|02-zscore-roll-{roll}|02-zscore-roll-{roll} (1)|{roll}
    Downloads/homework final (2)|Untitled|Untitled{n}|z score assignment|Assignment 2|hw2|HW-02
    assignmnet 2|homwork|finalfinal|myhomework|zscore_solved_v{n}|FINAL submission|ZScoreAnswers
    WhatsApp Documents/DOC-20260914-WA00{n}|Colab Notebooks/02-zscore|New folder ({n})/02-zscore
    11A/02-zscore|Class 11 A/roll no {roll}|XI-A_{roll}_zscore|zscore 14-09-2026|2026-09-14 work
    zscore {n} Sept|{n}th Oct homework|week {n}/02-zscore|Sharma sir homework|Meena maam class work
    AI project|ip practical|cs hw|mera kaam|गृहकार्य|गणित का काम 2|standard deviation|please check
    corrected one|zscore try {n}|OneDrive/Desktop/school/02-zscore|{roll}_02-zscore|02-zscore_{roll}
    late submission sorry|anomaly-kit/assignments/02-zscore|variance and outliers|chapter2_answers
    Bluetooth/02-zscore|KV No 2/02-zscore|zscore_completed|my notebook|statistics worksheet
    asdf|zscore pls chk|holiday hw|Pydroid3/02-zscore|zscore redone|devoir|dsa zscore|resubmission
"""
NAMED = """
    02-zscore - {first} {last}|{first} {last}|{first} {last}/02-zscore|{last}, {first} - homework
    {lower_first}_{lower_last}_hw2|{first}{last}_zscore|{lower_first}{lower_last}|{upper} 11A
    {roll}_{first}_{last}|{first} {last} {roll}|{lower_first}{lower_last}2009|{first}|{lower_first}
    {first}'s homework|{first}/02-zscore (1)|zscore{lower_first}|{first} {last[0]} assignment 2
    {hindi}|02-zscore {hindi}|{last}-{first}-final (2)|{lower_first}.{lower_last}/Downloads/work
    02-zscore-roll-{roll} - {first} {last}|Copy of 02-zscore by {first} {last}|{first}_{roll}_11A
"""
UNNAMED, NAMED = (
    [form for line in text.strip().splitlines() for form in line.strip().split("|")]
    for text in (UNNAMED, NAMED)
)


def roster(rng, size):
    names = rng.sample([f"{first} {last}" for first in GIVEN for last in FAMILY], size)
    return [Student(str(roll), str(roll), name) for roll, name in enumerate(names, 1)]


def outsider(rng, students, student):
    """The name of a child in another section, whose first name is not this student's."""
    taken = {s.name for s in students}
    while True:
        first, last = rng.choice(list(GIVEN)), rng.choice(list(FAMILY))
        if f"{first} {last}" not in taken and first not in student.name.split():
            return f"{first} {last}"


def spell(rng, form, name, roll):
    first, last = name.split()
    spellings = {"lower_first": first.lower(), "lower_last": last.lower(), "upper": name.upper()}
    spellings |= {"hindi": f"{GIVEN[first]} {FAMILY[last]}", "n": rng.randint(1, 28)}
    return form.format(first=first, last=last, roll=roll, **spellings) + ".ipynb"


def arrival(path, roll, work, delivery=1, signatures=()):
    item = Item(path, work, "copy", delivery, delivery)
    return item, Reading(work, roll, "", 5, work, signatures=tuple(signatures))


def outcome(arrivals, students):
    """By student: the work that is graded, or "check". The missing are left out."""
    piles = Sorting(arrivals, students, Assignment("02-zscore", "02-zscore")).piles
    choices = {student: choose(pile) for student, pile in piles.items()}
    return {
        student: choice.file.reading.work if choice.file else "check"
        for student, choice in choices.items()
        if choice.file or choice.doubts
    }


def errors(rng, classes):
    """In classes of 40 with 8 outsiders: the honest paths held up, and the outsiders' let in."""
    held_up, let_in = [], []
    for _ in range(classes):
        students = roster(rng, 40)
        forms = {student: rng.choice(rng.choice([UNNAMED, NAMED])) for student in students}
        paths = {s: spell(rng, form, s.name, s.roll) for s, form in forms.items()}
        honest = outcome([arrival(f"drive/{p}", s.roll, s.id) for s, p in paths.items()], students)
        held_up += [path for student, path in paths.items() if honest[student] != student.id]
        others = rng.sample(students, 8)
        paths |= {
            s: spell(rng, rng.choice(NAMED), outsider(rng, students, s), s.roll) for s in others
        }
        mixed = outcome([arrival(f"drive/{p}", s.roll, s.id) for s, p in paths.items()], students)
        let_in += [paths[student] for student in others if mixed[student] != "check"]
    return held_up, let_in
