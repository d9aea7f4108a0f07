"""How Viticulture's cards, tokens and places look on a phone."""

from typing import Literal

from msgspec import structs

from game.core.words import counted, listed
from game.phones.files import art
from game.phones.screen import Card, Figure
from game.rules.viticulture import cards, terms
from game.rules.viticulture.kinds import WorkerKind
from game.rules.viticulture.spots import Spot
from game.rules.viticulture.view import PlayerView, Shortfall, View

_SORTS = {"action": "takes a worker", "enhancement": "always on", "residual": "every year"}


def picture(*names: str) -> str:
    return art(*(f"viticulture/{name}" for name in names))


def token(what: str, kind: str, quality: int, behind: str = "") -> Figure:
    """A `grape` or a `wine`."""
    ink: Literal["light", "dark"] = "light" if kind == "red" else "dark"
    return Figure(f"{kind} {what} {quality}", picture(f"tokens/{what}-{kind}"), str(quality), ink, behind)


def amount(name: str, text: str, label: str) -> Figure:
    return Figure(label, picture(f"tokens/{name}"), text)


def worker_name(kind: str) -> str:
    return kind.replace("-", " ").capitalize()


def worker_picture(kind: str, emblem: str) -> str:
    return picture(f"workers/{kind}-{emblem}", f"workers/worker-{emblem}")


def recruit(view: View, kind: WorkerKind, emblem: str) -> Card:
    text = view.game_board.workers[kind].text or "An ordinary one."
    return Card(worker_name(kind), text, worker_picture(kind, emblem))


def is_from_a_deck(card: Card) -> bool:
    return card.tone in terms.CARD_NOUNS


def _grapes(red: int, white: int) -> tuple[Figure, ...]:
    return tuple(token("grape", colour, value) for colour, value in (("red", red), ("white", white)) if value)


def is_tile(card: cards.Card) -> bool:
    """Its picture says it all, so two fit side by side."""
    return bool(card.wines or card.size)


def face(card: cards.Card) -> Card:
    folders = ("visitors", f"{card.deck}s", f"{card.deck}-cards")
    shown = picture(*(f"{folder}/{card.id}" for folder in folders), f"decks/back-{card.deck}", "decks/back")
    plain = Card(card.name, picture=shown, tone=card.deck, kind=terms.CARD_NOUNS.get(card.deck, card.deck))
    if card.wines:
        wines = tuple(token("wine", kind, value, picture(f"bottles/{kind}")) for kind, value in card.wines)
        reward = (
            amount("points", str(card.vp), counted(card.vp, "point")),
            amount("residual", f"+{card.residual}", f"{card.residual} more income"),
        )
        return structs.replace(plain, tokens=wines, figures=reward)
    if card.size:
        return structs.replace(plain, tokens=_grapes(card.red, card.white))
    if card.cost:
        price = amount("lira", str(card.cost), f"Costs {card.cost} lira")
        return structs.replace(plain, text=card.text, kind=_SORTS[card.sort], marks=(price,))
    return structs.replace(plain, text=card.text)


def needs(view: View, card: cards.Card, shortfall: Shortfall) -> str:
    if shortfall.is_nothing:
        return "Ready to fill" if card.wines else "Ready to plant"
    structures = view.game_board.structures
    lacking = [structures[name].name.lower() for name in shortfall.structures]
    lacking += [f"{kind} {quality}" for kind, quality in shortfall.wines]
    lacking += [f"{shortfall.room} more room"] * bool(shortfall.room)
    return f"Needs {listed(lacking)}"


def field(view: View, player: PlayerView, number: int) -> Card:
    vines, (red, white) = player.fields[number - 1], player.yields[number - 1]
    plants = "both" if red and white else "red" if red else "white"
    if site := next((each for each in player.sites or () if each.field == number), None):
        built = face(view.cards[site.card])
        return Card(f"Field {number}", f"Built on: {built.title}", built.picture)
    sold, picked = number in player.sold, number in player.harvested
    return Card(
        f"Field {number}",
        listed(view.cards[vine].name for vine in vines) or ("Sold" if sold else "Nothing planted"),
        picture(f"plants/{'picked' if picked else plants}") if vines else "",
        marks=_grapes(red, white),
        status=""
        if sold
        else f"{red + white} of {player.capacities[number - 1]} used{', harvested' * picked}",
        faded=sold,
    )


def structure(view: View, name: str) -> Card:
    """As it stands on an estate, card or not."""
    known = view.game_board.structures[name]
    return Card(known.name, known.text, picture(f"structures/{name}", "tokens/structure"))


def thing(view: View, spot: Spot) -> Card | None:
    """What an option points at; None where its label has to do."""
    match spot.kind:
        case "card" | "offered" if spot.name in view.cards:
            return face(view.cards[spot.name])
        case "plot":
            built = [view.cards[each.card].name for each in view.players[spot.seat].sites or () if each.plot]
            return Card(
                "Your mat",
                f"Beside {listed(built)}" if built else "Both plots are free",
                picture("structures/mat"),
            )
        case "visitors":
            player, noun = view.players[spot.seat], terms.CARD_NOUNS[spot.name]
            held = counted((player.hand_kinds or {}).get(spot.name, 0), noun)
            return Card(player.name, f"Holds {held}", picture(f"decks/back-{spot.name}"))
        case "structure" if spot.name in view.game_board.structures:
            return structure(view, spot.name)
        case "field" if 0 < spot.number <= len(view.players[spot.seat].fields):
            return field(view, view.players[spot.seat], spot.number)
        case "vine":
            vine = view.cards[view.players[spot.seat].fields[spot.number - 1][spot.place - 1]]
            return structs.replace(
                face(vine),
                text=f"On field {spot.number}",
                kind="",
                tone="",
                tokens=(),
                marks=_grapes(vine.red, vine.white),
            )
        case "grape" | "wine":
            figure = token(spot.kind, spot.name, spot.number)
            return Card(f"{spot.name.capitalize()} {spot.kind}", tokens=(figure,))
        case "discard" if pile := view.discards.get(spot.name):
            return face(view.cards[pile[-1]])
        case "deck":
            left = counted(view.deck_sizes.get(spot.name, 0), "card")
            title = terms.CARD_NOUNS.get(spot.name, spot.name).capitalize()
            return Card(title, f"{left} in the deck", picture(f"decks/back-{spot.name}", "decks/back"))
    return None
