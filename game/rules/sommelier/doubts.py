"""A doubt moves a team along the track, and the space that it reaches does nothing."""

from game.core.doubts import Doubt, report_doubt
from game.core.quiz import Quiz
from game.core.words import counted
from game.rules.sommelier.board import DOUBT_SPACES
from game.rules.sommelier.clues import despite_seal, show_unasked
from game.rules.sommelier.movement import floor_of, hop, pass_marks
from game.rules.sommelier.state import State


def settle_doubts(state: State, quiz: Quiz) -> None:
    """Call last, so that any clue that a move brings comes before the asked team plays on."""
    for doubt in quiz.judged_doubts:
        space = _destination(state, doubt)
        gain = space - state.players[doubt.seat].space
        outcome = f"went {'forward' if gain > 0 else 'back'} {counted(abs(gain), 'space')}" if gain else ""
        if forfeit := _falls_short(state, doubt, gain):
            outcome = f"had to reveal a clue, with no room to go back {DOUBT_SPACES}"
            outcome += despite_seal(state, doubt.seat)
        report_doubt(state, doubt, quiz.seat, gain, outcome)
        if gain:
            hop(state, doubt.seat, space, "")
        if gain > 0:
            pass_marks(state, doubt.seat)
        if forfeit:
            show_unasked(state, doubt.seat, 1)


def _falls_short(state: State, doubt: Doubt, gain: int) -> bool:
    """Without a forfeit, a team at Start or at the Cellar's door would doubt for free."""
    team = state.players[doubt.seat]
    on_the_track = not team.out and state.zone(doubt.seat) != "tasting"
    return on_the_track and not doubt.right and -gain < DOUBT_SPACES and bool(team.hidden)


def _destination(state: State, doubt: Doubt) -> int:
    team = state.players[doubt.seat]
    if team.out or state.zone(doubt.seat) == "tasting":
        return team.space
    if doubt.right:
        return min(team.space + DOUBT_SPACES, state.board.tasting_room - 1)
    return max(team.space - DOUBT_SPACES, floor_of(state, doubt.seat))
