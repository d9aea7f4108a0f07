"""Viticulture's vines, orders, visitors, family cards and rival’s cards."""

import re
from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.content.errors import ContentError
from game.content.files import read_json
from game.content.questions import require_unique
from game.paths import ASSETS
from game.rules.viticulture import wording
from game.rules.viticulture.board import Board
from game.rules.viticulture.boards import CLASSIC
from game.rules.viticulture.cards import Card, Content, FamilyCard, RivalCard, Wine
from game.rules.viticulture.effects import Effect
from game.rules.viticulture.terms import LEAST_QUALITY, STRUCTURES, WINE_KINDS, DeckId
from game.rules.viticulture.tuscany import four_seasons
from game.rules.viticulture.tuscany.structure_cards import STRUCTURE_CARDS

FOLDER = ASSETS / "cards" / "viticulture"
Amount = Annotated[int, Meta(ge=0, le=9)]


class _Vine(Struct, forbid_unknown_fields=True):
    id: str
    name: str
    copies: Annotated[int, Meta(ge=1, le=9)]
    red: Amount = 0
    white: Amount = 0
    needs: tuple[Literal["trellis", "irrigation"], ...] = ()


class _Order(Struct, forbid_unknown_fields=True):
    id: str
    """What it asks for, such as `r4-b4`."""
    name: str
    vp: Amount
    residual: Amount


class _Visitor(Struct, forbid_unknown_fields=True):
    id: str
    name: str
    effect: Effect
    editions: tuple[str, ...] = ()
    solo: bool = True


class _Relative(Struct, forbid_unknown_fields=True):
    id: str
    name: str
    cards: tuple[DeckId, ...] = ()
    lira: Amount = 0
    gift: str = ""
    instead: Amount = 0


def load(folder: Path = FOLDER) -> Content:
    cards = [
        *map(_vine, read_json(folder / "vines.json", list[_Vine])),
        *(_visitor(each, "summer") for each in read_json(folder / "summer.json", list[_Visitor])),
        *map(_order, read_json(folder / "orders.json", list[_Order])),
        *(_visitor(each, "winter") for each in read_json(folder / "winter.json", list[_Visitor])),
    ]
    family = tuple(map(_relative, read_json(folder / "family.json", list[_Relative])))
    require_unique([*(card.id for card in cards), *(card.id for card in family), *STRUCTURE_CARDS])
    rivals = (
        _rival(folder / "rival.json", CLASSIC),
        _rival(folder / "rival-tuscany.json", four_seasons.side(False)),
    )
    return Content({card.id: card for card in cards}, family, *rivals)


def _relative(card: _Relative) -> FamilyCard:
    if card.gift not in ("", "worker", "point", *STRUCTURES):
        raise ContentError(f"The family card {card.id} gives {card.gift!r}, which is not a gift.")
    if bool(card.cards) == bool(card.gift):
        raise ContentError(f"The family card {card.id} must give either cards or a gift.")
    text = wording.family_text(card.cards, card.lira, card.gift, card.instead)
    return FamilyCard(card.id, card.name, text, card.cards, card.lira, card.gift, card.instead)


def _rival(file: Path, board: Board) -> tuple[RivalCard, ...]:
    cards = read_json(file, list[RivalCard])
    for card in cards:
        for season in board.seasons:
            for action in card.blocks(season):
                if board.season_of.get(action) != season:
                    raise ContentError(f"The rival’s card {card.number} blocks {action!r} in {season}.")
    require_unique([f"rival {card.number}" for card in cards])
    return tuple(cards)


def _vine(vine: _Vine) -> Card:
    if not (vine.red or vine.white):
        raise ContentError(f"The vine {vine.id} grows no grapes.")
    text = wording.vine_text(vine.red, vine.white, vine.needs)
    return Card(vine.id, "vine", vine.name, text, vine.copies, vine.red, vine.white, vine.needs)


def _order(order: _Order) -> Card:
    wines = tuple(_wine(order.id, code) for code in order.id.split("-"))
    text = wording.order_text(wines, order.vp, order.residual)
    return Card(order.id, "order", order.name, text, wines=wines, vp=order.vp, residual=order.residual)


def _wine(order: str, code: str) -> Wine:
    for kind in WINE_KINDS:
        if re.fullmatch(f"{kind[0]}[{LEAST_QUALITY[kind]}-9]", code):
            return kind, int(code[1])
    raise ContentError(f"The order {order} asks for {code!r}, which is not a wine.")


def _visitor(visitor: _Visitor, deck: DeckId) -> Card:
    effect = visitor.effect
    return Card(
        visitor.id,
        deck,
        visitor.name,
        wording.card_text(effect),
        effect=effect,
        lines=wording.card_lines(effect),
        editions=visitor.editions,
        solo=visitor.solo,
    )
