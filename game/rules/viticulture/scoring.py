"""The final count and its tie-breaks."""

from typing import TYPE_CHECKING

from game.core.decision import Result, ScoreLine
from game.core.words import counted
from game.rules.viticulture.state import Player, Rival, State
from game.rules.viticulture.tuscany import influence

if TYPE_CHECKING:
    from game.rules.viticulture.view import PlayerView

REASONS = {
    "start": "Points at the start",
    "family": "Family gift",
    "orders": "Orders filled",
    "visitors": "Visitors",
    "bonus": "Bonus spaces",
    "wake": "Waking late",
    "windmill": "Windmill",
    "tasting-room": "Tasting room",
    "spent": "Points given up",
    "wine": "Wine sold",
    "trade": "Trading",
    "structures": "Structure cards",
    "map": "Regions of the map",
}
TIE_BREAKS = ("the most lira", "the best wine in the cellar", "the best grapes on the crush pad")


def rank(player: "Player | PlayerView") -> tuple[int, ...]:
    """Points, and then each tie-break's figure."""
    return player.vp, player.lira, sum(map(sum, player.wines.values())), sum(map(sum, player.grapes.values()))


def _note(state: State, ranks: list[tuple[int, ...]]) -> str:
    best, second = sorted(ranks, reverse=True)[:2]
    note = f"The game ended in year {state.year}, when {state.game_board.goal} points were reached."
    if best[0] != second[0]:
        return note
    for index, tie_break in enumerate(TIE_BREAKS, 1):
        if best[index] != second[index]:
            return f"{note} The tie goes to {tie_break}."
    return f"{note} Lira, wine and grapes are tied too, so the win is shared."


def _solo_note(state: State, rival: Rival) -> str:
    vp, rival_vp = state.players[0].vp, influence.rival_total(state)
    level = f"the {rival.level.label.lower()} level"
    if vp > rival_vp:
        return f"{state.names[0]} beat the rival’s {rival_vp} points at {level}."
    return f"The rival wins at {level}: it takes {rival_vp + 1} points to beat its {rival_vp}."


def tally(state: State) -> Result:
    players = state.players
    ranks = [rank(player) for player in players]
    lost = state.rival is not None and players[0].vp <= influence.rival_total(state)
    lines = (
        ScoreLine(label, tuple(player.points.get(reason, 0) for player in players))
        for reason, label in REASONS.items()
    )
    return Result(
        winners=tuple(seat for seat in state.seats if ranks[seat] == max(ranks) and not lost),
        scores=tuple(player.vp for player in players),
        rounds=state.year,
        lines=tuple(line for line in lines if any(line.points)),
        race=tuple(ScoreLine(f"Year {year}", scores) for year, scores in state.race),
        remarks=tuple(f"{player.lira} lira, {counted(player.staff, 'worker')}" for player in players),
        note=_solo_note(state, state.rival) if state.rival else _note(state, ranks),
        tie_breaks=tuple(each[1:] for each in ranks),
    )
