"""The one animator: when a line joins the log, and what a stream of coins carries."""

from types import SimpleNamespace

import pytest

from game.core.decision import Event
from game.ui.animator import LOG, Animator
from game.ui.motion import Clip, Timeline
from game.ui.widgets.dice import tumble


class Toy(Animator):
    def play(self, event):
        if event.kind in ("move", "roll"):
            self.add(Clip(1))
        if event.kind == "roll":
            self.tell()
            self.add(Clip(1))
        if event.kind == "pay":
            self.pay(lambda: Clip(0.45), "giver", "taker", event.amount)


def lines_told(kinds, pause=0):
    """How many lines the log shows at 0.5, 1.5, 2.5 and 3.5 seconds."""
    animator = Toy(Timeline())
    animator.pause = pause
    for kind in kinds:
        animator.show(Event(kind, text="?"))
    counts = []
    for seconds in (0.5, 1, 1, 1):
        animator.timeline.advance(seconds)
        counts.append(animator.timeline.shown(LOG, len(kinds)))
    return counts


def test_a_line_is_told_as_its_clip_starts():
    assert lines_told(["move", "move", "move"]) == [1, 2, 3, 3]


def test_a_spoiler_waits_until_it_has_been_shown():
    assert lines_told(["roll", "move"]) == [0, 1, 2, 2]


def test_a_line_without_a_clip_waits_its_turn_and_takes_no_time_unless_the_game_pauses():
    assert lines_told(["note", "move", "note", "note", "move"]) == [2, 5, 5, 5]
    assert lines_told(["note", "move", "note", "note", "move"], pause=1) == [1, 2, 3, 4]


@pytest.mark.parametrize("amount", [0, 1, 8, 9, 30, -2, -30])
def test_a_stream_of_coins_is_short_and_carries_the_whole_sum(amount):
    timeline = Timeline()
    Toy(timeline).show(Event("pay", amount=amount))
    assert len(timeline.clips) == min(abs(amount), Toy.most_coins)
    assert (timeline.shown("giver", 50), timeline.shown("taker", 50)) == (50 + amount, 50 - amount)
    timeline.advance(5)
    assert (timeline.shown("giver", 50), timeline.shown("taker", 50)) == (50, 50)


def test_a_rehearsal_makes_every_face_of_a_tumbling_die():
    timeline, faces, asked = Timeline(), list("abcdef"), set()
    timeline.add(tumble(faces, "a", (0, 0), 10))
    timeline.rehearsal()(
        SimpleNamespace(picture=lambda face, size: asked.add(face), place=lambda *_, **__: None)
    )
    assert asked == set(faces)
