from functools import cache

from game.match.games import GAMES
from game.match.match import Match
from game.match.seats import default_seats
from game.storage.save import decode_save, encode_save

OPTIONS = {
    "viticulture": {"edition": "essential"},
    "vitivini": {"doubts": True},
    "sommelier": {"doubts": True, "quick": True},
}
TUSCANY = {"board": "tuscany", "special_workers": True, "structure_cards": True}


def play(match, moves=10**6):
    while match.decision and moves:
        match.act(match.game.pick_at_table(match.state, match.decision, ["easy"] * len(match.seats)).id)
        moves -= 1
    return match


def begin(game, kinds=("human", "human", "easy")):
    if game == "tuscany":
        return Match.new(GAMES["viticulture"], default_seats(kinds[1:]), OPTIONS["viticulture"] | TUSCANY, 4)
    return Match.new(GAMES[game], default_seats(kinds), OPTIONS[game], 4)


@cache
def _finished(game):
    return encode_save(play(begin(game)).to_save())


def finished(game):
    return decode_save(_finished(game))
