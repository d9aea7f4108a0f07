"""Every choice but placing and the hand: each option beside the thing that it points at."""

from msgspec import structs

from game.core.decision import Option
from game.core.words import listed
from game.phones.screen import Button, Card, Figure, Section
from game.phones.viticulture import board, estate, faces
from game.phones.writer import Writer
from game.rules.viticulture import spots
from game.rules.viticulture.cellar import Recipe
from game.rules.viticulture.terms import has_perk
from game.rules.viticulture.values import Goods, Recruit, Site, Terms
from game.rules.viticulture.view import View

_VERBS = {
    **dict.fromkeys(("draw", "sort"), "Draw"),
    **dict.fromkeys(("grape", "poach", "salvage"), "Take"),
    **dict.fromkeys(("draft", "keep"), "Keep"),
    **{"wake": "Pick", "star": "Place", "lift": "Move", "make": "Make", "site": "Build", "train": "Train"},
}
"""For the kinds of decision whose rows say all that the options' labels do."""
_GOODS = {"lira": "tokens/lira", "vp": "tokens/points", "cards": "decks/back"}


def sections(writer: Writer[View]) -> list[Section]:
    found: dict[tuple[Card, str], list[Button]] = {}
    goods = []
    for option in writer.unplaced:
        if isinstance(option.value, Goods):
            goods.append(writer.button(option, crests=(_goods(option.value),)))
        elif subject := _subject(writer, option):
            found.setdefault((subject, option.at), []).append(
                writer.button(option, _verb(writer, option), tone="main")
            )
    offered, closed = list[Card](), list[Card]()
    for (card, _), buttons in found.items():
        if legal := tuple(each for each in buttons if each.send):
            offered.append(structs.replace(card, buttons=legal))
        else:
            closed.append(structs.replace(card, status=buttons[0].why_not, ready=False, faded=True))
    on_map = writer.decision and writer.decision.kind in ("star", "lift")
    whole = [
        Section(layout="people", buttons=tuple(sorted(goods, key=lambda each: not each.send))),
        Section(cards=tuple(card for card in offered if faces.is_from_a_deck(card))),
        Section(
            layout="list",
            cards=tuple(card for card in offered if not faces.is_from_a_deck(card)),
            note=estate.map_note(writer) if on_map else "",
        ),
        Section("Not possible now", "list", tuple(closed), folded=bool(offered)),
    ]
    return [each for each in whole if each.cards or each.buttons]


def _verb(writer: Writer[View], option: Option) -> str:
    if isinstance(option.value, Recruit) and option.value.lira:
        return f"Train for {option.value.lira} lira"
    return _VERBS.get(writer.decision.kind, "") if writer.decision else ""


def _goods(goods: Goods) -> Figure:
    figure = (
        faces.token("grape", *goods.grape) if goods.grape else Figure("", faces.picture(_GOODS[goods.what]))
    )
    return structs.replace(figure, label="")


def _subject(writer: Writer[View], option: Option) -> Card | None:
    view, spot, value = writer.view, spots.parse(option.at), option.value
    if isinstance(value, Recipe):
        made = f"{value.kind.capitalize()} wine" + f" {value.quality}" * bool(value.quality)
        grapes = listed(f"{colour} {quality}" for colour, quality in value.grapes)
        token = (faces.token("wine", value.kind, value.quality),) if value.quality else ()
        return Card(made, f"From {grapes}", tokens=token)
    if isinstance(value, Site) and spot.kind == "field":
        room = view.players[spot.seat].capacities[spot.number - 1]
        return Card(f"Field {spot.number}", f"Holds {room}, but then takes no vines")
    match spot.kind:
        case "" if isinstance(value, str) and value in view.cards:
            return faces.face(view.cards[value])
        case "wake" | "next-wake":
            return board.wake_row(writer, spot.number, spot.kind == "next-wake")
        case "region" | "star":
            region = next(each for each in view.regions if each.id == spot.name)
            return board.region_row(writer, region, spot.kind == "region" and _stars_pay(writer))
        case "recruit":
            return faces.recruit(view, value.kind, writer.look.seats[writer.seat].emblem)
        case "action" | "space":
            return structs.replace(board.action_row(writer, view.game_board.actions[spot.name]), figures=())
    return faces.thing(view, spot)


def _stars_pay(writer: Writer[View]) -> bool:
    terms = writer.decision and writer.decision.terms
    moved = isinstance(terms, Terms) and terms.region
    return not moved or has_perk(writer.view.players[writer.seat].built or (), "moving-pays")
