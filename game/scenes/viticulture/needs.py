"""What a card in an open hand still needs, or that it is ready."""

from typing import NamedTuple

from game.core.words import listed
from game.rules.viticulture import effects as op
from game.rules.viticulture.cards import Card
from game.rules.viticulture.view import PlayerView, View


class Note(NamedTuple):
    text: str = ""
    ready: bool = False
    tab: str = ""
    """A word or two for the top of a visitor, whose own text may leave no room for more."""


def orders(view: View, player: PlayerView) -> list[Card]:
    return [view.cards[card] for card in dict.fromkeys(player.hand or ()) if view.cards[card].wines]


def ready(view: View, player: PlayerView, deck: str) -> int:
    """How many cards of that deck lack nothing; 0 for a closed hand."""
    shortfalls = player.shortfalls or {}
    held = (card for card in player.hand or () if view.cards[card].deck == deck)
    return sum(card in shortfalls and shortfalls[card].is_nothing for card in held)


def structures(names: tuple[str, ...]) -> list[str]:
    return ["a trellis" if name == "trellis" else name for name in names]


def _visitor(view: View, seat: int, card: Card) -> Note:
    player, board = view.players[seat], view.game_board
    if why_not := (player.unplayable or {}).get(card.id):
        return Note(why_not, tab="Not yet")
    seasons = [
        season
        for name, season in board.season_of.items()
        if isinstance(does := board.actions[name].does, op.Visit) and does.deck == card.deck
    ]
    if not seasons or (
        (player.season or view.season) in seasons and not (view.year_end or player.year_ended)
    ):
        return Note(ready=True, tab="Ready")
    return Note(tab=f"In {board.seasons[seasons[0]].name.lower()}")


def neighbour(view: View, seat: int, card: Card) -> str:
    """Names the player whom a card knows only by their chair."""
    demands = isinstance(card.effect, op.Demand)
    return f"{view.players[view.right_of(seat)].name} is on your right." if demands else ""


def note(view: View, seat: int, card: Card) -> Note:
    player = view.players[seat]
    if card.effect:
        found = _visitor(view, seat, card)
        return found._replace(text=f"{found.text} {neighbour(view, seat, card)}".strip())
    shortfall = (player.shortfalls or {}).get(card.id)
    if shortfall is None:
        return Note()
    if card.sort:
        lack = "No free plot" if shortfall.site else f"{shortfall.lira} lira short"
        return Note(ready=True, tab="Ready") if shortfall.is_nothing else Note(tab=lack)
    if shortfall.is_nothing:
        return Note("Ready to fill" if card.wines else "Ready to plant", True)
    wines = [f"{kind}\u00a0{quality}" for kind, quality in shortfall.wines]
    return Note(
        f"Needs {listed([*structures(shortfall.structures), *wines, *['room'] * bool(shortfall.room)])}"
    )
