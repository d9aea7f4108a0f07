"""What a card in an open hand still needs, or that it is ready."""

from typing import NamedTuple

from game.core.words import listed
from game.rules.viticulture import effects as op
from game.rules.viticulture import terms
from game.rules.viticulture.cards import Card
from game.rules.viticulture.view import PlayerView, View

TOO_LATE = "Too late"
INCOME_CAP = f"Income stops at\u00a0{terms.MOST_RESIDUAL}"


class Note(NamedTuple):
    text: str = ""
    ready: bool = False
    tab: str = ""
    """A word or two for the top of a visitor, whose own text may leave no room for more."""
    refuses: bool = False
    """The text says why a visitor cannot be played."""


def orders(view: View, player: PlayerView) -> list[Card]:
    return [view.cards[card] for card in dict.fromkeys(player.hand or ()) if view.cards[card].wines]


def lacks_nothing(player: PlayerView, card: Card) -> bool:
    """For a card of an open hand, whatever the season."""
    if card.effect:
        return card.id not in (player.unplayable or {})
    shortfall = (player.shortfalls or {}).get(card.id)
    return shortfall is not None and shortfall.is_nothing


def ready(view: View, player: PlayerView, deck: str) -> int:
    """How many cards of that deck lack nothing; 0 for a closed hand."""
    held = (view.cards[card] for card in player.hand or ())
    return sum(card.deck == deck and lacks_nothing(player, card) for card in held)


def structures(names: tuple[str, ...]) -> list[str]:
    return ["a trellis" if name == "trellis" else name for name in names]


def deck_played(does: object) -> terms.DeckId | None:
    if isinstance(does, op.Visit):
        return does.deck
    if isinstance(does, op.Choose):
        return next(filter(None, map(deck_played, does.parts)), None)
    if isinstance(does, op.Build) and does.reads_hand:
        return "structure"
    return "vine" if isinstance(does, op.Plant) else "order" if isinstance(does, op.Fill) else None


def verb(card: Card) -> str:
    return "play" if card.effect else "build" if card.sort else "fill" if card.wines else "plant"


def _later(view: View, seat: int, card: Card) -> str:
    """When an action next plays a card, as "In summer", unless that is its owner's season now."""
    player, board = view.players[seat], view.game_board
    seasons = [
        when for name, when in board.season_of.items() if deck_played(board.actions[name].does) == card.deck
    ]
    now = (player.season or view.season) in seasons and not (view.year_end or player.year_ended)
    passed = now and player.passed and not board.own_pace
    if (now and not passed) or not seasons:
        return ""
    coming = [each for each in board.after[player.season or view.season] if each in seasons]
    if view.last_year and not coming:
        return TOO_LATE
    if passed and not coming:
        return "Next year"
    return f"In {board.seasons[(coming or seasons)[0]].name.lower()}"


def is_due(view: View, seat: int, card: Card) -> bool:
    """It lacks nothing, and this is its season."""
    return note(view, seat, card).ready and not _later(view, seat, card)


def why_not_now(view: View, seat: int, card: Card) -> str:
    """For a card that was dragged to the stage, and that no move would take."""
    found = note(view, seat, card)
    when = _later(view, seat, card)
    if when == TOO_LATE:
        return f"This is the last year, and the season to {verb(card)} this card is over."
    if when:
        return f"You can {verb(card)} this card {when.lower()}."
    if (lack := (view.players[seat].shortfalls or {}).get(card.id)) and lack.room and not lack.structures:
        return f"No field has room for {card.name}."
    if not found.ready:
        return (found.text or found.tab).removesuffix(".") + "."
    return f"To {verb(card)} this card, send a worker to its action on your turn."


def _visitor(view: View, seat: int, card: Card) -> Note:
    when = _later(view, seat, card)
    if when and isinstance(card.effect, op.Book):
        return Note(tab=when)  # Why it could not book a space now says nothing about its own season.
    if when != TOO_LATE and (why_not := (view.players[seat].unplayable or {}).get(card.id)):
        # Two parts of a card can lack one thing, in the singular and the plural.
        reasons = {each.removesuffix("s"): each for each in why_not.removesuffix(".").split(". ")}
        return Note(f"{'. '.join(reasons.values())}.", tab="Not yet", refuses=True)
    if not when and (why_not := (view.players[seat].left_out or {}).get(card.id)):
        return Note(why_not, tab="No use yet", refuses=True) if view.rival else Note(why_not, True, "Ready")
    return Note(tab=when) if when else Note(ready=True, tab="Ready")


def neighbour(view: View, seat: int, card: Card) -> str:
    """Names the player whom a card knows only by their chair, or says that it has nobody to ask."""
    if view.rival and isinstance(card.effect, op.Everyone):
        return "The rival never does."
    parts = op.walk(card.effect) if view.rival and card.effect else ()
    if any(isinstance(each, op.Gain) and each.per == "full-opponent" for each in parts):
        return "The rival does not count."
    demands = isinstance(card.effect, op.Demand)
    return f"On the right: {view.players[view.right_of(seat)].name}." if demands else ""


def caveat(view: View, seat: int, card: Card) -> str:
    """What a visitor's own text cannot know: who its neighbour is, or that its income would not all fit."""
    return f"{INCOME_CAP}." if view.players[seat].loses_income(card) else neighbour(view, seat, card)


def note(view: View, seat: int, card: Card) -> Note:
    player = view.players[seat]
    if card.effect:
        found = _visitor(view, seat, card)
        if isinstance(card.effect, op.Salvage) and not found.text:
            return found._replace(text="Click a deck to see its pile.")
        if card.id in (player.left_out or {}) and found.text:
            return found
        return found._replace(text=f"{found.text} {caveat(view, seat, card)}".strip())
    shortfall = (player.shortfalls or {}).get(card.id)
    if shortfall is None:
        return Note()
    when = _later(view, seat, card)
    if card.sort:
        lack = "No free plot" if shortfall.site else f"{shortfall.lira} lira short"
        lack = when if when == TOO_LATE else lack
        return Note(ready=True, tab=when or "Ready") if shortfall.is_nothing else Note(tab=lack)
    if shortfall.is_nothing and when == TOO_LATE:
        return Note("Its season is over", True, when)
    if shortfall.is_nothing:
        capped = player.loses_income(card)
        return Note(f"Ready. {INCOME_CAP}" if capped else f"Ready to {verb(card)}", True, when)
    wines = [f"{kind}\u00a0{quality}" for kind, quality in shortfall.wines]
    lacks = [*structures(shortfall.structures), *wines, *["room"] * bool(shortfall.room)]
    return Note(f"{'Still needs' if len(wines) < len(card.wines) else 'Needs'} {listed(lacks)}")
