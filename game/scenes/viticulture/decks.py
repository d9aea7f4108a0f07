"""The vines, orders, visitors, structure cards, family cards and solo rival's cards, for browsing."""

from functools import partial

from pygame import FRect

from game.rules.viticulture import terms
from game.rules.viticulture.board import Board
from game.rules.viticulture.boards import ESSENTIAL
from game.rules.viticulture.cards import Card, Content, FamilyCard, RivalCard
from game.rules.viticulture.tuscany import extras, four_seasons
from game.rules.viticulture.values import Modules
from game.scenes.decks import CardDeck, Face, copies, draw_zoomed
from game.scenes.viticulture import cards, family, rival
from game.ui.canvas import SCREEN, Canvas, Painter, Point, around

STRUCTURE_FACES = extras.structure_faces(Modules("tuscany", structure_cards=True))
_SIZE = (250, 320)
_FOUR_SEASONS = (rival.CARD_SIZE[0], 300)
_LARGE = around((SCREEN.centerx, 500), cards.READING_SIZE[0] * 1.5, cards.READING_SIZE[1] * 1.5)


def decks(content: Content) -> list[CardDeck]:
    played = [
        CardDeck(
            f"{terms.CARD_NOUNS[deck].capitalize()}s",
            _SIZE,
            [_face(card) for card in content.cards.values() if card.deck == deck],
        )
        for deck in ("vine", "order", "summer", "winter")
    ]
    return [
        *played,
        CardDeck("Structures", _SIZE, [_face(card) for card in STRUCTURE_FACES]),
        CardDeck("Family", _SIZE, [_relative(card) for card in content.family]),
        CardDeck(
            "Solo rival",
            rival.CARD_SIZE,
            [_blocks(card, ESSENTIAL, rival.CARD_SIZE) for card in content.rival],
        ),
        CardDeck(
            "Tuscany rival",
            _FOUR_SEASONS,
            [_blocks(card, four_seasons.side(False), _FOUR_SEASONS) for card in content.four_season_rival],
        ),
    ]


def _face(card: Card) -> Face:
    def draw(canvas: Canvas, area: FRect) -> None:
        cards.draw(canvas, card, area)

    editions = "Tuscany" if card.sort else " and ".join(edition.title() for edition in card.editions)
    note = f"{editions} only" if editions else copies(card.copies) if card.copies > 1 else ""
    return Face(card.id, draw, lambda canvas: draw(canvas, _LARGE), note)


def _relative(card: FamilyCard) -> Face:
    return _zooming(card.id, lambda canvas, area: family.draw(canvas, card, area), _SIZE, "Essential only")


def _blocks(card: RivalCard, board: Board, size: Point) -> Face:
    name = f"{'tuscany-' * board.own_pace}rival-{card.number}"
    return _zooming(name, partial(rival.paint_card, board, card, ""), size)


def _zooming(name: str, draw: Painter, size: Point, note: str = "") -> Face:
    """For a card that has only one layout."""
    large = around(_LARGE.center, *size).scale_by(2.4)
    return Face(name, draw, partial(draw_zoomed, draw=draw, size=size, place=large), note)


def pictures(content: Content) -> list[str]:
    return [
        *map(cards.picture_of, (*content.cards.values(), *STRUCTURE_FACES)),
        *map(family.picture_of, content.family),
    ]
