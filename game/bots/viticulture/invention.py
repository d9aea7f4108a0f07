"""Inventing a whole game that looks, from one seat, just like the real one."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from typing import Any

from msgspec import structs

from game.bots.viticulture.knowledge import content
from game.core.decision import Decision
from game.core.deck import Deck
from game.core.random import Random
from game.rules.viticulture import Viticulture, terms, waking, year
from game.rules.viticulture.cards import Content
from game.rules.viticulture.placing import Place
from game.rules.viticulture.state import Player, Rival, State
from game.rules.viticulture.values import Modules
from game.rules.viticulture.view import PlayerView, View

RULES = Viticulture()
Steps = Sequence[Any]
"""A state's `stack`: the unfinished part of a move, which the whole table has watched."""
_AS_SEEN = (
    "vp", "residual", "wake", "passed", "workers", "grande", "temporary", "staff", "trainees", "used",
    "harvested", "sold", "family", "bonus_tokens", "used_rows", "next_wake",
)  # fmt: skip
_ON_THE_TABLE = (
    "turn", "friendly", "first_player", "year", "season", "year_end", "order", "board", "stage",
    "temporary_worker", "booked", "revealed", "modules", "specials", "grape", "finished", "acting",
)  # fmt: skip


def can_invent(view: View, decision: Decision) -> bool:
    """Whether a view is enough. It does not show what is left of an action that is under way."""
    return bool(_steps(view, decision))


def invent(view: View, decision: Decision, random: Random, pending: Steps = ()) -> State:
    """A state in which the other hands and the decks are dealt from the cards that are out of sight."""
    return Inventor(view, decision, pending).deal(random)


def _steps(view: View, decision: Decision) -> list[Any]:
    seat, count = decision.seat, len(view.players)
    if decision.kind == "place":
        return [year.NextTurn(view.order[(view.order.index(seat) + 1) % count]), Place(seat)]
    if decision.kind != "wake" or view.players[seat].wake or view.season != "spring":
        return []
    later = [each % count for each in range(seat + 1, seat + count) if not view.players[each % count].wake]
    return [year.StartPlacing(view.first_player), *map(waking.Wake, reversed(later)), waking.PickRow(seat)]


@cache
def fresh_box(edition: str, modules: Modules | None, solo_level: str | None) -> State:
    """A new game of a kind, for its cards and its rival. It must not be changed."""
    options = {"edition": edition} | (structs.asdict(modules) if modules else {})
    if solo_level:
        return RULES.setup(content(), 1, options | {"solo_level": solo_level})
    return RULES.setup(content(), 2, options)


def _player(seat: int, seen: PlayerView, view: View) -> Player:
    return Player(
        seat,
        seen.lira,
        dict(seen.grapes),
        dict(seen.wines),
        seen.fields,
        seen.capacities,
        structures=seen.structures + (seen.built or ()),
        hand=seen.hand or (),
        points={"start": seen.vp},
        special=seen.special or (),
        special_staff=seen.special_staff or (),
        special_trainees=seen.special_trainees or (),
        stars=tuple([region for region, count in (seen.stars or {}).items() for _ in range(count)]),
        sites=seen.sites or (),
        packet=seen.packet or (),
        moved_on=bool(view.modules and seen.passed and not (view.acting and view.acting.seat == seat)),
        **{name: getattr(seen, name) for name in _AS_SEEN},
    )


class Inventor:
    """Deals many states for one view."""

    def __init__(self, view: View, decision: Decision, pending: Steps = ()) -> None:
        stack = list(pending) or _steps(view, decision)
        if not stack:
            raise ValueError(f"A {decision.kind} decision cannot be invented without its pending steps.")
        self._view, self._seat = view, decision.seat
        fresh = fresh_box(view.edition, view.modules, view.rival and view.rival.level)
        self._state = state = State(
            names=tuple([player.name for player in view.players]),
            seed=0,
            random=Random(0),
            stack=stack,
            decision_id=decision.id,
            box=Content(fresh.box.cards | view.cards),
            edition=fresh.edition,
            players=[_player(seat, seen, view) for seat, seen in enumerate(view.players)],
            decks={deck: Deck([], list(pile)) for deck, pile in view.discards.items()},
            free=year.empty_board(len(view.players), view.game_board),
            sorting=bool(view.acting and view.game_board.workers[view.acting.kind].sorts),
            **{name: getattr(view, name) for name in _ON_THE_TABLE},
        )
        for worker in view.board:
            if worker.space:
                state.set_free(worker.action, worker.space, False)
        if view.rival and fresh.rival:
            drawn, deck = {card.number for card in view.rival.discards}, fresh.rival.deck
            left = [card for card in deck.cards + deck.discards if card.number not in drawn]
            left.sort(key=lambda card: card.number)
            piles = Deck(left, list(view.rival.discards))
            state.rival = Rival(fresh.rival.level, piles, view.rival.cards, view.rival.blocked)
            for action in view.rival.blocked:
                state.set_free(action, 1, False)
        self._unseen = self._out_of_sight(fresh.box)

    def _out_of_sight(self, box: Content) -> dict[str, list[str]]:
        view, unseen = self._view, {deck: list[str]() for deck in self._state.decks}
        groups = [view.stage, view.revealed, *view.discards.values()]
        for player in view.players:
            groups += [*player.fields, player.hand or (), player.packet or (), player.built or ()]
        seen = Counter(card for group in groups for card in group)
        for card in box.cards.values():
            if card.deck in unseen:
                unseen[card.deck] += [card.id] * (card.copies - seen[card.id])
        return unseen

    def deal(self, random: Random) -> State:
        view, state = self._view, self._state.copy()
        piles = {deck: random.shuffled(cards) for deck, cards in self._unseen.items()}

        def take(deck: str, count: int) -> list[str]:
            """A saved game may have been dealt from a box with more cards than today's."""
            pile = piles[deck]
            while len(pile) < count:
                pile.append(
                    random.choice([each.id for each in state.box.cards.values() if each.deck == deck])
                )
            return [pile.pop() for _ in range(count)]

        for deck, size in view.deck_sizes.items():
            state.decks[deck].cards = take(deck, size)
        mine = view.players[self._seat]
        drafted = len(mine.packet) + (mine.hand_kinds or {})["structure"] if mine.packet else 0
        for player, seen in zip(state.players, view.players, strict=True):
            if seen.hand is not None:
                continue
            kinds = seen.hand_kinds
            if kinds is None:
                spare = random.shuffled([deck for deck, pile in piles.items() for _ in pile])
                kinds = Counter([*spare, *terms.DECKS * seen.hand_size][: seen.hand_size])
            player.hand = tuple([card for deck, count in kinds.items() for card in take(deck, count)])
            if drafted:
                player.packet = tuple(take("structure", drafted - kinds["structure"]))
        if state.rival:
            random.shuffle(state.rival.deck.cards)
        state.random = Random(random.below(2**64))
        return state
