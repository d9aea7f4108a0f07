"""A second opinion on an estate at a year's end: a plan for the whole of the next year.

The appraisal knows what such estates usually earn. A plan finds what these very cards and wines allow.
"""

from msgspec.structs import replace

from game.bots.viticulture.holding import Holding
from game.bots.viticulture.judgement import discards
from game.bots.viticulture.race import Outlook
from game.bots.viticulture.turn import Turn
from game.rules.viticulture import cellar, terms

_WIDTH = 2


class NextYear:
    def __init__(self, turn: Turn) -> None:
        view = turn.view
        rested = (
            replace(
                each, passed=False, workers=each.staff - 1, grande=True, special=(), wake=None, harvested=()
            )
            for each in view.players
        )
        view = replace(
            view,
            year=view.year + 1,
            season=next(season for season, plan in view.game_board.seasons.items() if plan.actions),
            board=(),
            players=tuple(rested),
            rival=view.rival and replace(view.rival, blocked=()),
        )
        self._turn = Turn(
            view, turn.seat, turn.style, Outlook(turn.situation.years - 1, True, 1000.0), _WIDTH
        )
        self._known: dict[Holding, float] = {}

    def worth(self, me: Holding) -> float:
        if me not in self._known:
            self._known[me] = self._planned(me) - discards(me)
        return self._known[me]

    def _planned(self, me: Holding) -> float:
        turn = self._turn
        spring = replace(
            me,
            vp=0,
            lira=me.lira + me.residual,
            tokens=me.tokens + bool(turn.view.rival),
            used=frozenset(),
            harvested=frozenset(),
            grapes=tuple([cellar.aged(row, terms.BEST_QUALITY) for row in me.grapes]),
            wines=tuple([cellar.aged(row, me.limit) for row in me.wines]),
        )
        line = turn.planner.begin(0, turn.with_autumn_cards(spring))
        return me.vp + turn.planner.scores([replace(line, workers=me.staff)])[0]
