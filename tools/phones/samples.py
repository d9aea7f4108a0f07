"""Seeded games that come to each kind of phone screen."""

import random
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import msgspec

from game.core.decision import Option
from game.match.games import GAMES
from game.match.look import Look
from game.match.match import Match
from game.match.seats import EMBLEMS
from game.match.session import Session
from game.phones import lobby
from game.phones.files import Files
from game.phones.guests import guests_at
from game.phones.screen import Screen
from game.phones.writer import Setting
from game.phones.writers import describe
from game.rules.viticulture.values import Placement
from game.storage.save import Seat
from tools.phones.playing import NAMES, TABLES

SEATS = [Seat(name, "human", emblem) for name, emblem in zip(NAMES, EMBLEMS, strict=False)]
_RICH = {"lira": 14, "grapes": {"red": [2, 4], "white": [3]}, "wines": {"red": [2, 3], "white": [1]}}
_SPECIAL = [("gleaner", "early-bird"), ("queue-jumper", "toll-keeper")]
_STARS = [{"pisa": 2, "siena": 3, "arezzo": 1}, {"pisa": 2, "lucca": 1}, {"siena": 1}, {}]
_HANDS = [
    ["tractor", "pinot", "r5"],
    ["lookout", "r3-w1", "cooper"],
    ["post-box", "tutor"],
    ["wine-stand", "carter"],
]
_BUILT = [["barter-stall", "ticket-booth"], ["old-barrel"], ["jumble-shed"], []]


class Deal(NamedTuple):
    game: str
    options: Mapping[str, Any]
    position: Mapping[str, Any] | None
    length: int
    """How many moves to make."""
    opening: Sequence[str] = ()
    """The first of them. The rest are random."""


def tuscan_position(special: tuple[str, ...], season: str = "spring") -> dict[str, Any]:
    """Four estates that can afford all that Tuscany adds."""
    players = [
        _RICH
        | {"stars": stars, "hand": hand, "built": built, "special": special[max(seat - 1, 0) :], "workers": 2}
        for seat, (stars, hand, built) in enumerate(zip(_STARS, _HANDS, _BUILT, strict=True))
    ]
    return {"season": season, "turn": 0, "players": players}


def _leading_to(season: str, opening: str, **player: Any) -> Deal:
    """A few moves that come to one of the rarer decisions."""
    position = tuscan_position(("guest-poacher", "card-sorter"), season)
    position["players"][0] |= player
    moves = opening.split(", ")
    return Deal(*TABLES["tuscany"], position, len(moves) + 2, moves)


RARE = [
    _leading_to("spring", "place influence 1"),
    _leading_to("spring", "place build 1, build tractor"),
    _leading_to("spring", "place mat"),
    _leading_to("spring", "card-sorter draw-vine 2"),
    _leading_to("spring", "place tour 1, guest-poacher tour 2", hand=["appraiser"]),
    _leading_to("summer", "place trade 1, trade give r4"),
    _leading_to("summer", "place summer-visitor 1, play almanac-writer", hand=["almanac-writer"]),
    _leading_to(
        "winter", "place fill-order 1, fill r2-w2", hand=["r2-w2"], wines={"red": [2, 3], "white": [3]}
    ),
    _leading_to(
        "summer",
        "place summer-visitor 1, play hedge-layer, choose hedge-layer 2, swap 1.1",
        hand=["hedge-layer"],
        fields=[["pinot"], ["syrah"], []],
    ),
    _leading_to("winter", "place train 1", special=[]),
    _leading_to("winter", "place sell-wine 1"),
    _leading_to("winter", "pass"),
    Deal("viticulture", {"edition": "essential", "structure_cards": True}, None, 14),
]
DEALS = {
    "vitivini": [Deal(*TABLES["vitivini"], None, 250)],
    "sommelier": [Deal(*TABLES["sommelier"], None, 400)],
    "viticulture": [Deal(*TABLES["viticulture"], None, 500)],
    "tuscany": [*RARE, *(Deal(*TABLES["tuscany"], tuscan_position(each), 200) for each in _SPECIAL)],
    "solo": [Deal(*TABLES["tuscany"], {"players": [_RICH | {"bonus_tokens": 2}]}, 40)],
}


def sessions(deal: Deal, seed: int = 3) -> Iterator[Session]:
    """Before each move of a game that tries what it has tried least, and after the last."""
    game, options, position, length, opening = deal
    seats = SEATS[: len(position["players"])] if position else SEATS
    session, dice = Session(Match.new(GAMES[game], seats, options, seed, position)), random.Random(seed)
    made = Counter[str]()
    for index in range(length):
        yield session
        if not (waiting := session.look(None).waiting):
            return
        seat = dice.choice(waiting)
        own = session.look(seat).own
        assert own
        fewest = min(made[_sort_of(each)] for each in own.legal)
        move = dice.choice([each for each in own.legal if made[_sort_of(each)] == fewest])
        made[_sort_of(move)] += 1 + 3 * (move.id == "pass")
        session.act(seat, opening[index] if index < len(opening) else move.id)


def _sort_of(option: Option) -> str:
    return option.value.action if isinstance(option.value, Placement) else option.id


def _kind(look: Look, reads: bool) -> str:
    if look.own and look.own.kind in ("guess", "turn") and look.seat is not None:
        return f"{look.own.kind}-by-{look.view.players[look.seat].guide}"
    if not (quiz := look.quiz):
        return look.own.kind if look.own else "waiting" if look.decision else "over"
    role = "reader" if reads else "asked" if quiz.seat == look.seat else "other"
    stage = "shown" if quiz.answer else "doubt" if quiz.doubting else "open"
    form = "picture" if quiz.picture else "choice" if quiz.choices else "spoken"
    return f"{form}-{stage}-{role}"


def screens(files: Files) -> dict[str, Screen]:
    """The fullest of each kind that the deals come to, and each tab."""
    guests = guests_at(SEATS)
    found = {
        "lobby-choosing": lobby.choosing(guests, NAMES[:1]),
        "lobby-knocking": lobby.knocking(NAMES[0]),
        "lobby-resting": lobby.resting(NAMES[0], guests, NAMES[:1]),
    }
    for name, deals in DEALS.items():
        fullest: dict[str, tuple[int, Look, str]] = {}
        for session in (each for deal in deals for each in sessions(deal)):
            table = session.look(None)
            for seat in range(len(table.seats)) if table.quiz or table.result else {*table.waiting, 0}:
                look, answer = session.look(seat), session.answer_to_read(seat)
                size = len(look.own.legal) if look.own else 0
                size += len("".join((look.quiz.text, *look.quiz.choices))) if look.quiz else 0
                kind = _kind(look, bool(answer))
                if size >= fullest.get(kind, (0,))[0]:
                    fullest[kind] = size, look, answer
        game = GAMES[deals[0].game]
        for kind, (_, look, answer) in sorted(fullest.items()):
            setting = Setting(
                "t", game.content, read=max(len(look.log) - 3, 0), lend=files.lend, answer=answer
            )
            found[f"{name}-{kind}"] = screen = describe(game.rules.id, look, setting)
            for tab in screen.tabs[1:] if kind in ("place", "trade", "turn-by-traits") else ():
                found[f"{name}-tab-{tab.id}"] = msgspec.structs.replace(screen, focus=tab.id)
    return found
