"""`python -m tests.rules.viticulture.soak_tuscany 5000` plays that many checked games, of every mix
at 1 to 6 players. It fails unless every special worker's ability and every structure card was used.
"""

import sys
import time
from dataclasses import replace

from game.core.errors import RuleError
from game.rules.viticulture import Viticulture, terms
from game.rules.viticulture.hand import SortDraw
from game.rules.viticulture.perform import Offer
from game.rules.viticulture.state import without
from game.rules.viticulture.tuscany.arrivals import PickPoached, PickRelieved
from game.rules.viticulture.tuscany.special_workers import SPECIAL_WORKERS
from game.rules.viticulture.tuscany.structure_cards import ACTION_CARDS, STRUCTURE_CARDS
from game.rules.viticulture.values import Placement
from tests.contract import play_checked
from tests.rules.viticulture.probe import GAME, MIXES, head_start, probe
from tests.rules.viticulture.table import LARGE

_ABILITY_OF = {PickPoached: "guest-poacher", PickRelieved: "relief-hand", SortDraw: "card-sorter"}
_COUNTERS = {"roofer", "town-planner"}
"""The visitors to which any card makes a difference."""


def _abilities(state, option):
    """The abilities and the action cards that a move uses."""
    step, value = state.stack[-1], option.value
    if isinstance(value, Placement):
        season = state.game_board.season_of.get(value.action, state.season)
        found = {
            value.action: value.action in ACTION_CARDS,
            "gleaner": not value.token and value.space and set(value.bonuses) - {value.space},
            "queue-jumper": value.ousts,
            "toll-keeper": value.toll,
            "latecomer": season != state.season and not value.waits,
            "early-bird": value.waits and step.kind == "place",
        }
        return {name for name, is_used in found.items() if is_used}
    if not value:
        return set()
    return (
        {step.cause.name} & SPECIAL_WORKERS.keys()
        if isinstance(step, Offer)
        else {_ABILITY_OF.get(type(step))}
    )


def _outcome(state, move):
    try:
        events = GAME.rules.apply(state, move)
    except RuleError:
        return None
    return events, state.stack and state.stack[-1].kind


def _matters(state, option, seat, card):
    """Whether a move would be refused, do something else or lead to another question without a built card."""
    if state.stack[-1].kind == "demolish" or _COUNTERS & {*state.stage, *option.id.split()}:
        return False
    bare = state.copy()
    bare.players[seat].structures = without(bare.players[seat].structures, card)
    return _outcome(bare, option.id) != _outcome(state.copy(), option.id)


class Watching(Viticulture):
    """The rules, crossing off what each move uses."""

    def __init__(self):
        self.unused = {*SPECIAL_WORKERS, *STRUCTURE_CARDS}

    def advance(self, state, option):
        if self.unused:
            self.unused -= _abilities(state, option)
            for player in state.players:
                for card in self.unused.intersection(player.structures) - ACTION_CARDS.keys():
                    if _matters(state, option, player.seat, card):
                        self.unused.remove(card)
        return super().advance(state, option)


def _opening(state):
    """A head start. Random play seldom gets to cellars and orders, so half of them have those too."""
    head_start(state, 3)
    for player in state.players if state.random.below(2) else ():
        if player.family[-1].gift in LARGE:
            continue  # That gift is still to be taken.
        player.structures += tuple(LARGE)
        player.grapes = {"red": (2, 4, 6), "white": (3, 5, 7)}
        player.wines = {"red": (5, 8), "white": (5, 8), "blush": (7,), "sparkling": (8,)}
        state.draw(player.seat, ["order"] * 2)


def play(game, seed):
    """`easy` plays every 25th game from the box; the rest are random, from a head start."""
    whole = seed % 25 == 0
    checked = replace(probe(), game=game, opening=lambda state: whole or _opening(state))
    options = {"edition": "essential", "friendly": seed % 11 == 0, **MIXES[seed % 7]}
    options["solo_level"] = list(terms.SOLO_LEVELS)[seed % 5]
    play_checked(checked, 1 + seed % 6, seed, options, "easy" if whole else "random", thorough_every=300)


if __name__ == "__main__":
    watching, last = Watching(), int(sys.argv[1])
    game = replace(GAME, rules=watching)
    for games in range(1, last + 1):
        play(game, games)
        if games % 20 == 0 or games == last:
            unused = sorted(watching.unused) or "none"
            print(f"{games} games, {time.process_time():.0f} s; not used: {unused}", flush=True)
    sys.exit(bool(watching.unused))
