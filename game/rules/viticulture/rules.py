"""Viticulture behind the shared contract."""

from collections.abc import Sequence

from game.core.decision import Result
from game.core.errors import RuleError
from game.core.options import GameOption
from game.core.rules import Rules, Start
from game.rules.viticulture import scoring
from game.rules.viticulture.cards import Content
from game.rules.viticulture.setup import deal
from game.rules.viticulture.state import State
from game.rules.viticulture.terms import EDITIONS, SOLO_LEVELS
from game.rules.viticulture.tuscany.extras import modules_of
from game.rules.viticulture.view import View, view_of

_ESSENTIAL = ("edition", "essential")
OPTIONS = (
    GameOption(
        "edition",
        "Edition",
        "Essential adds family cards, fields to sell and more visitors. "
        "It opens solo play and the Tuscany expansion.",
        tuple((key, edition.label) for key, edition in EDITIONS.items()),
        solo=False,
    ),
    GameOption(
        "friendly",
        "Friendly game",
        "Nobody may block a bonus space without using its bonus, unless it is the last space left.",
        solo=False,
    ),
    GameOption(
        "solo_level",
        "Solo level",
        "Alone, you play the Essential edition against a rival of this strength.",
        tuple((key, level.label) for key, level in SOLO_LEVELS.items()),
        solo=True,
    ),
    GameOption(
        "board",
        "Tuscany board",
        "Work in all four seasons, trade, and win a map with stars. New to Tuscany? Add only this at first.",
        (("base", "Off"), ("tuscany", "On")),
        only_with=_ESSENTIAL,
    ),
    GameOption(
        "special_workers",
        "Special workers",
        "Two kinds of worker with an ability, for 1 lira more. Best once you know the Tuscany board.",
        only_with=_ESSENTIAL,
    ),
    GameOption(
        "structure_cards",
        "Structure cards",
        "A fifth deck of 36 buildings, each worth a point. Best once you know the Tuscany board.",
        only_with=_ESSENTIAL,
    ),
)


class Viticulture(Rules[Content, State, View]):
    id = "viticulture"
    title = "Viticulture"
    players = range(1, 7)
    state_type = State

    def options(self, content: Content) -> Sequence[GameOption]:
        return OPTIONS

    def deal(self, content: Content, start: Start) -> State:
        if len(start.names) == 1 and start.options["edition"] == "classic":
            raise RuleError("The classic edition takes 2 to 6 players. Solo needs edition=essential.")
        if modules_of(start.options) and start.options["edition"] == "classic":
            raise RuleError("Tuscany’s board, special workers and structure cards need edition=essential.")
        return deal(content, start)

    def view(self, state: State, seat: int | None) -> View:
        return view_of(state, seat)

    def scores(self, state: State) -> list[int]:
        return [player.vp for player in state.players]

    def tally(self, state: State) -> Result:
        return scoring.tally(state)

    def progress(self, state: State) -> str:
        return f"Year {state.year}, {state.game_board.seasons[state.season].name.lower()}"
