"""Tuscany's board of four seasons. Its second side is for games with structure cards."""

from dataclasses import replace

from game.rules.viticulture import boards
from game.rules.viticulture.board import Action, Board, Bonus, Discount, Region, SeasonPlan, WakeRow
from game.rules.viticulture.boards import A_POINT, ANY_VISITOR, CART_LIRA, ESSENTIAL, TOUR_LIRA
from game.rules.viticulture.effects import (
    Barter,
    Build,
    Choose,
    Draw,
    Effect,
    Gain,
    Hire,
    Lead,
    Ripen,
    SellField,
    SellWine,
    Star,
    Tour,
)
from game.rules.viticulture.kinds import ALL_DECKS, DECKS, Season
from game.rules.viticulture.tuscany.structure_cards import A_STAR

GOAL = 25
STARS = 6
WINE_POINTS = {"red": 1, "white": 1, "blush": 2, "sparkling": 4}
TRADE_LIRA, TRADE_POINTS, TRADE_CARDS = 3, 1, 2

_VINE, _ORDER, _STRUCTURE = Draw(("vine",)), Draw(("order",)), Draw(("structure",))
_SUMMER_VISITOR, _WINTER_VISITOR = Draw(("summer",)), Draw(("winter",))
_A_LIRA = Bonus(Gain(lira=1), "Gain 1 lira", "+1 lira")
_A_LIRA_FIRST = Bonus(Gain(lira=1), "Gain 1 lira first", "+1 lira", first=True)
_A_STRUCTURE = Bonus(_STRUCTURE, "Draw a structure card", "+1 structure card")


def _as_before(action: str, first: Bonus | None = None) -> Action:
    """One of Essential's actions, with its bonus still on space 2, and perhaps another on space 1."""
    old = ESSENTIAL.actions[action]
    return replace(old, bonuses={1: first, **old.bonuses} if first else old.bonuses)


def _bonus_first(action: str, second: Bonus | None = None) -> Action:
    """One of Essential's actions, with its bonus moved to space 1, and perhaps another on space 2."""
    old = ESSENTIAL.actions[action]
    return replace(old, bonuses={1: old.bonuses[2]} | ({2: second} if second else {}))


def _seasons(cards: bool) -> dict[Season, SeasonPlan]:
    influence = Action(
        "influence", "Place a star", "Place a star on the map, or move one once all six are out.",
        short="1 star on the map", does=Star(), bonuses={2: Bonus(Star(), "Place a second one", "+1 star")},
    )  # fmt: skip
    trade = Action(
        "trade", "Trade", "Give 3 lira, 1 point, 2 cards or a grape, and take one of the same four.",
        short="Swap what you have", does=Barter(), bonuses={2: Bonus(Barter(), "Trade again", "+1 trade")},
    )  # fmt: skip
    field = Action(
        "field", "Sell or buy a field", "Sell an empty field, or buy one back.", short="5 to 7 lira",
        does=SellField(), bonuses={1: A_POINT} | ({2: _A_STRUCTURE} if cards else {}),
    )  # fmt: skip
    either = Action(
        "build-or-tour", "Build or give a tour", f"Build a structure, or gain {TOUR_LIRA} lira for a tour.",
        short=f"Build, or earn {TOUR_LIRA}", does=Choose((Build(), Tour(TOUR_LIRA))),
        bonuses={1: Bonus(Discount(1), "Build for 1 lira less, or tour for 1 more", "1 lira bonus")},
    )  # fmt: skip
    sell_wine = Action(
        "sell-wine", "Sell a wine", "Sell a wine: red or white for 1 point, blush for 2, sparkling for 4.",
        short="1, 2 or 4 points", does=SellWine(), bonuses=({1: _A_STRUCTURE} if cards else {}) | {2: A_STAR},
    )  # fmt: skip
    spring = (_bonus_first("draw-vine"), _as_before("tour"), _as_before("build"), influence)
    summer = (_as_before("summer-visitor", first=_A_LIRA_FIRST), _bonus_first("plant"), trade, field)
    fall = (_bonus_first("draw-order"), _bonus_first("harvest", _A_LIRA), _bonus_first("make-wine"), either)
    winter = (
        _as_before("winter-visitor", first=_A_LIRA_FIRST),
        _bonus_first("train"),
        sell_wine,
        _as_before("fill-order"),
    )
    return {
        "spring": SeasonPlan("Spring", spring),
        "summer": SeasonPlan("Summer", summer),
        "fall": SeasonPlan("Autumn", fall),
        "winter": SeasonPlan("Winter", winter),
    }


def _row(*cells: tuple[Effect, str] | None) -> WakeRow:
    """A row, from what it gives on the way into summer, autumn and winter."""
    seasons: tuple[Season, ...] = ("summer", "fall", "winter")
    filled = {season: cell for season, cell in zip(seasons, cells, strict=False) if cell}
    captions = {season: caption for season, (_, caption) in filled.items()}
    text = ", then ".join(captions.values()).capitalize() or "Go first"
    return WakeRow(text, text.partition(",")[0], {at: does for at, (does, _) in filled.items()}, captions)


def _rows(cards: bool) -> dict[int, WakeRow]:
    summer, winter = (_SUMMER_VISITOR, "A summer visitor"), (_WINTER_VISITOR, "A winter visitor")
    any_card = Draw(ALL_DECKS if cards else DECKS, either=True), "Any card"
    return {
        1: _row(),
        2: _row((Gain(lira=1), "1 lira")),
        3: _row((_VINE, "A vine"), summer),
        4: _row((_ORDER, "An order"), summer, (_STRUCTURE, "A structure card") if cards else None),
        5: _row((ANY_VISITOR, "Either visitor"), winter, (Star(optional=True), "A star")),
        6: _row((Gain(vp=1), "1 point"), winter, (Ripen(), "Older grapes")),
        7: _row((Hire(), "Temporary worker"), any_card, (Lead(), "Row 1 next year")),
    }


REGIONS = {
    "pisa": Region("Pisa", Gain(lira=2), 1),
    "grosseto": Region("Grosseto", _VINE, 1),
    "lucca": Region("Lucca", _STRUCTURE, 1),
    "siena": Region("Siena", Gain(lira=1), 2),
    "livorno": Region("Livorno", _SUMMER_VISITOR, 2),
    "firenze": Region("Firenze", _WINTER_VISITOR, 2),
    "arezzo": Region("Arezzo", _ORDER, 2),
}
_SECOND_CART = replace(
    boards.CART,
    name=f"Gain {CART_LIRA} lira or a structure card",
    text=f"Gain {CART_LIRA} lira, or draw a structure card.",
    does=Choose((Gain(lira=CART_LIRA), _STRUCTURE)),
)


def side(cards: bool) -> Board:
    """The board, on the side for a game with or without structure cards."""
    return replace(
        ESSENTIAL,
        seasons=_seasons(cards),
        anytime=(_SECOND_CART if cards else boards.CART,),
        rows=_rows(cards),
        goal=GOAL,
        own_pace=True,
        regions={name: region for name, region in REGIONS.items() if cards or region.reward != _STRUCTURE},
        decks=ALL_DECKS if cards else DECKS,
    )
