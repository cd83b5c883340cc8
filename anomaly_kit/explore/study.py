"""The practice notebook's page: drill, mocks and progress."""

import secrets
import time
from collections.abc import Callable
from pathlib import Path

from anomaly_kit.errors import InputError
from anomaly_kit.explore import mock_pages
from anomaly_kit.explore.form import Page, Values, button, note
from anomaly_kit.explore.quizzes import Card
from anomaly_kit.plots.mastery import mastery
from anomaly_kit.practice import chapters, exams, mocks, revision
from anomaly_kit.practice.kinds import KINDS
from anomaly_kit.practice.markup import plain
from anomaly_kit.practice.problems import Verdict
from anomaly_kit.practice.progress import Damaged, Progress, set_aside
from anomaly_kit.practice.registry import Kind

TABS = {"drill": "Drill", "mock": "Mock exam", "progress": "My progress"}


class Study(Page):
    """`view` is a tab, or "sitting", "ending" or "review" for the stages of a mock."""

    def __init__(self, file: str | Path, clock: Callable[[], float] = time.time) -> None:
        self.file, self.clock = Path(file).resolve(), clock
        self.goals = {name: exams.load(name).title for name in exams.PATTERNS} | {
            str(n): f"Chapter {n}: {chapters.title(n)}"
            for n in sorted({kind.chapter for kind in KINDS.values()})
        }
        self.view, self.goal, self.mock, self.place = "drill", "", 0, 0
        self.cards: list[Card] = []
        self.skipped: list[Kind] = []
        self.heading = ""
        self.progress: Progress | None = None
        super().__init__()

    def html(self) -> str:
        progress = self._open()
        if self.view in ("sitting", "ending", "review"):
            mock = mocks.read(progress, self.mock, self.clock())
            self.form.seconds = mock.seconds_left
            if mock.finished:
                self.view = "review"
                return self._header() + mock_pages.review(mock)
            page = mock_pages.question if self.view == "sitting" else mock_pages.confirm
            return page(mock, self.place)
        if not self.goal:
            return self._header() + note("Choose an exam or a chapter to begin.")
        pages = {"drill": self._drill, "mock": self._mock_rules, "progress": self._standing}
        return self._header() + pages[self.view](progress)

    def act(self, action: str, values: Values) -> bool:
        verb, _, number = action.partition(" ")
        if verb == "afresh":
            self.progress = None
            try:
                self._open()  # Another notebook may have dealt with it already.
            except Damaged:
                set_aside(self.file)
            self.view = "drill"
        elif verb == "goal":
            self.goal, self.cards = self._open().setting("goal", values["goal"]), []
        elif verb in TABS:
            self.view = verb
        elif verb == "next":
            self._next_card()
        elif verb in ("check", "hint", "reveal"):
            self.cards[0].act(verb, values)
        elif verb != "retry":
            return self._act_on_mock(verb, int(number or 0), values)
        return True

    def still(self) -> str:
        return note("Run this cell in JupyterLab to drill, sit a mock or see your progress.")

    def trouble(self, error: InputError) -> str:
        afresh = button("afresh", "Keep it under another name, and start afresh")
        return super().trouble(error) + afresh * isinstance(error, Damaged)

    def _open(self) -> Progress:
        if self.progress is None:
            self.progress = Progress(self.file)
            goal = self.progress.setting("goal")
            self.goal = goal if goal in self.goals else ""
            if mock := mocks.running(self.progress):
                self.view, self.mock = "sitting", mock
        return self.progress

    def _header(self) -> str:
        choices = ({} if self.goal else {"": "Choose…"}) | self.goals
        options = "".join(
            f"<option value='{goal}' {'selected' * (goal == self.goal)}>{plain(title)}</option>"
            for goal, title in choices.items()
        )
        tabs = (button(tab, TABS[tab], "aria-current='true'" * (tab == self.view)) for tab in TABS)
        return (
            f"<p><label>I am studying for <select name='goal' data-send='goal'>{options}</select>"
            f"</label></p><p>{''.join(tabs)}</p><hr>"
        )

    def _kinds(self) -> list[Kind]:
        return [k for k in KINDS.values() if self.goal in (str(k.chapter), *k.exams)]

    def _drill(self, progress: Progress) -> str:
        if not self.cards:
            tries = progress.tries()
            kind, standing = revision.next_kind(self._kinds(), tries, self.clock(), self.skipped)

            def record(verdict: Verdict, hints: int) -> None:
                answer = revision.first_try(self.clock(), kind.name, kind.topic, verdict, hints)
                progress.record(answer)

            self.cards = [Card(p, record) for p in kind.problem(secrets.randbelow(10**9)).parts]
            self.heading = note(f"{kind.topic} ({standing.reason}). Level {kind.difficulty} of 3.")
        return self.heading + self.cards[0].html()

    def _next_card(self) -> None:
        card = self.cards.pop(0)
        self.skipped = [*self.skipped, KINDS[card.problem.kind]] if card.on_first else []

    def _mock_rules(self, progress: Progress) -> str:
        page = note("For a mock, choose an exam instead of a chapter.")
        if self.goal in exams.PATTERNS:
            page = mock_pages.rules(exams.load(self.goal))
        return page + mock_pages.history(mocks.finished(progress))

    def _act_on_mock(self, verb: str, number: int, values: Values) -> bool:
        progress, now = self._open(), self.clock()
        if verb == "save":
            mock_id, place = map(int, values["item"].split())
            mocks.answer(progress, mock_id, place, values.get("answer", ""), now)
            return False
        if verb == "start":
            self.mock = mocks.start(progress, exams.load(self.goal), secrets.randbelow(10**9), now)
            self.view, self.place = "sitting", 0
        elif verb == "review":
            self.view, self.mock = "review", number
        elif verb == "clear":
            mocks.answer(progress, self.mock, self.place, "", now)
        elif verb == "finish":
            mocks.finish(progress, self.mock, now)
        else:
            mock = mocks.read(progress, self.mock, now)
            if verb == "tick":
                self.form.seconds = mock.seconds_left
                return mock.finished
            if mock_pages.is_unreadable(mock.items[self.place], mock.given[self.place]):
                self.view = "sitting"  # Stay here, and ask for it again.
            elif verb == "go":
                self.view, self.place = "sitting", number
            else:
                self.view = "ending"
        return True

    def _standing(self, progress: Progress) -> str:
        tries = progress.tries()
        topics = revision.standings(self._kinds(), tries, self.clock())
        notes = [f"{s.reason} ({s.recent} tried)" if s.recent else "not tried yet" for s in topics]
        ax = mastery([s.topic for s in topics], [s.mastery for s in topics], notes, revision.WEAK)
        page = ax._repr_mimebundle_()["text/html"]  # type: ignore[attr-defined]
        page += note("A right answer after a hint counts as half.")
        mine = [t for t in tries if t.topic in {s.topic for s in topics}]
        slips = "".join(
            f"<li><b>{plain(name)}</b> ({'once' if times == 1 else f'{times} times'}). "
            f"{plain(advice)}</li>"
            for name, advice, times in revision.frequent_mistakes(mine)
        )
        return page + f"<h3>Your most frequent mistakes</h3><ol>{slips}</ol>" * bool(slips)


def practice(file: str | Path = "progress.sqlite") -> Study:
    """Drill, sit mocks and see your progress, which is kept in `file`."""
    return Study(file)
