"""What Look back has found in one game, shared by its screens."""

from functools import partial

from game.match.lookback.background import Background
from game.match.lookback.past import PastGame
from game.match.lookback.turning_points import Analysis, TurningPoint
from game.scenes.dialogs import Confirm
from game.scenes.lookback.chart import Mark
from game.scenes.shell import Shell
from game.ui.widgets.buttons import Button

_MOST_SCORES = 6


class Findings:
    def __init__(self, app: Shell, past: PastGame) -> None:
        self.app, self.past, self.title = app, past, app.titles[past.save.game]
        self.moments = {topic.id: past.moments(topic) for topic in past.hindsight.topics}
        self.topic = next(
            (name for name, found in self.moments.items() if found), next(iter(self.moments), "")
        )
        """Whose moments are listed, and marked on the chart."""
        self.scores = {seat: past.biggest_scores(seat)[:_MOST_SCORES] for seat in past.people}
        judge = past.hindsight.judge
        self.analysis = Analysis(past, judge) if judge and past.people else None
        self._work = Background(self.analysis.work() if self.analysis else iter(()))
        self.failed = False
        self._shown = self._progress

    @property
    def _progress(self) -> object:
        """It moves in steps that are worth drawing a whole screen for."""
        analysis = self.analysis
        if not analysis:
            return None
        share = round(sum(analysis.shares.values()) * 25)
        return share, len(self.turning_points), len(analysis.finished), self.failed

    def advance(self) -> bool:
        """Call every frame: the analysis stops when nobody does. Says whether there is news to draw."""
        try:
            self._work.keep_going()
        except Exception as error:
            self.failed = True
            self.app.report(error, "The search for turning points has stopped, but the replay works.")
        before, self._shown = self._shown, self._progress
        return before != self._shown

    def stop(self) -> None:
        self._work.stop()

    @property
    def turning_points(self) -> list[TurningPoint]:
        return [point for found in self.analysis.found.values() for point in found] if self.analysis else []

    @property
    def marks(self) -> list[Mark]:
        listed = self.moments.get(self.topic, ())
        return [(each.frame, each.seat) for each in self.turning_points or listed]

    def play_on_button(self, frame: int, key: str = "", name: str = "play on") -> Button:
        text = (
            f"A new game starts from this moment ({self.past.progress(frame)}), with the same cards to come. "
            "It is saved like any other, and counts for no record."
        )
        text += "".join(f" Try “{each.better_words}”." for each in self.turning_points if each.frame == frame)
        ask = Confirm(self.app.stage, "Play on from here?", text, "Play on", partial(self._play_on, frame))
        push, why_not = partial(self.app.stage.push, ask), self.past.why_not_play_on(frame)
        return Button("Play on from here", push, key, "green", why_not=why_not, id=name)

    def _play_on(self, frame: int) -> None:
        app, match = self.app, self.past.play_on(frame)
        self.stop()  # The computer players share their caches with the analysis.
        app.stage.do_chores()  # Any game that was on the table has its last move saved.
        slot = app.household.saves.new_slot(self.title.id, practice=True)
        slot.write(match.to_save())
        app.show_table(match, slot)
