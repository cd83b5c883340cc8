"""The quiz and the practice page, driven by the messages that the browser sends."""

import pytest

import anomaly_kit as ak
from anomaly_kit.explore.study import Study
from anomaly_kit.practice import mocks


def press(page, action, turn=None, **values):
    message = {"action": action, "values": values, "turn": turn or page.form.turn}
    page.form._handle_custom_msg(message, [])
    return page.form.html


@pytest.fixture
def study(tmp_path):
    page = Study(tmp_path / "progress.sqlite")
    page.do()
    press(page, "goal", goal="cbse-11")
    return page


def test_hints_come_one_at_a_time_and_stop_short_of_the_answer():
    quiz = ak.explore.quiz("variance")
    problem = quiz.card.problem
    for count in range(1, len(problem.hints) + 1):
        page = press(quiz, "hint")
        assert page.count("<li>") == count and "Answer:" not in page
    assert "value='hint'" not in page
    assert f"Answer: {problem.key}" in press(quiz, "reveal")


def test_what_was_typed_stays_text():
    page = press(ak.explore.quiz("variance"), "check", answer="'><img src=x>")
    assert "<img" not in page and "could not be read" in page


def test_a_quiz_goes_on_with_new_numbers_and_ignores_a_double_click():
    quiz = ak.explore.quiz("variance", "anomaly-type")
    quiz.do()
    first, turn = quiz.card.problem.statement, quiz.form.turn
    press(quiz, "next", turn)
    assert "question 2 of 2" in press(quiz, "next", turn)
    assert "Choose one" in press(quiz, "check")
    assert "More practice" in press(quiz, "next") and quiz.card.problem.statement != first
    assert quiz.still().count("<details") == 2


def test_only_the_first_readable_answer_counts(study):
    problem = study.cards[0].problem
    wrong, mistake = problem.question.mistakes[0]
    for answer in ("what?", str(float(wrong)), problem.key):
        press(study, "check", answer=answer)
    assert [(t.correct, t.mistake) for t in study.progress.tries()] == [(False, mistake.name)]
    page = press(study, "progress")
    assert mistake.name in page and "Bar chart of mastery" in page


def test_every_goal_can_be_drilled(study):
    for goal in study.goals:
        asked = set()
        press(study, "goal", goal=goal)
        for _ in range(4):
            asked.add(study.cards[0].problem.kind)
            press(study, "next")
        assert asked <= {kind.name for kind in study._kinds()}
    assert study.progress.tries() == []


def test_a_second_notebook_joins_the_mock_and_erases_nothing(study):
    press(study, "mock")
    press(study, "start")
    other = Study(study.file)
    other.do()
    item = mocks.read(study.progress, study.mock, study.clock()).items[0]
    press(study, "save", item=f"{study.mock} 0", answer=str(item.problem.right_option))
    assert "1 ✓" in press(other, "go 1", item=f"{study.mock} 0")
    assert "no answer" in press(other, "end")
    assert "1 out of 25" in press(other, "finish")
    assert "1 out of 25" in press(study, "tick")


def test_an_unreadable_answer_in_a_mock_is_asked_for_again(study):
    press(study, "start")
    press(study, "go 7")
    press(study, "save", item=f"{study.mock} 7", answer="12,5")
    assert "cannot be read" in press(study, "go 8") and study.place == 7


def test_a_damaged_file_can_be_set_aside(tmp_path):
    (tmp_path / "progress.sqlite").write_bytes(b"not a database")
    page = Study(tmp_path / "progress.sqlite")
    page.do()
    assert "is damaged" in page.form.html
    assert "Choose an exam" in press(page, "afresh")
    assert (tmp_path / "progress-damaged-1.sqlite").read_bytes() == b"not a database"
