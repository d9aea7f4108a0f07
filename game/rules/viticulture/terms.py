"""The game's fixed names and numbers."""

from collections.abc import Container, Iterable
from typing import TypeVar, get_args

from msgspec import Struct, structs

from game.rules.viticulture.board import Board, Perk
from game.rules.viticulture.board import Structure as Structure
from game.rules.viticulture.boards import BOARDS, CLASSIC
from game.rules.viticulture.boards import CART_LIRA as CART_LIRA
from game.rules.viticulture.boards import STRUCTURES as STRUCTURES
from game.rules.viticulture.boards import TOUR_LIRA as TOUR_LIRA
from game.rules.viticulture.boards import TRAINING_PRICE as TRAINING_PRICE
from game.rules.viticulture.kinds import COLOURS as COLOURS
from game.rules.viticulture.kinds import DECKS as DECKS
from game.rules.viticulture.kinds import VISITOR_DECKS as VISITOR_DECKS
from game.rules.viticulture.kinds import WINE_KINDS as WINE_KINDS
from game.rules.viticulture.kinds import Colour as Colour
from game.rules.viticulture.kinds import DeckId as DeckId
from game.rules.viticulture.kinds import Season as Season
from game.rules.viticulture.kinds import WineKind as WineKind
from game.rules.viticulture.tuscany import four_seasons
from game.rules.viticulture.tuscany.structure_cards import MAT, STRUCTURE_CARDS

Points = TypeVar("Points", int, float)

CARD_NOUNS = {
    "vine": "vine",
    "summer": "summer visitor",
    "order": "order",
    "winter": "winter visitor",
    "structure": "structure card",
}
BUILDINGS = STRUCTURES | STRUCTURE_CARDS
"""All that can be built, in any game."""
PRIVATE_SPACES = frozenset({*BUILDINGS, MAT.id})
_WITH_PERK = {
    perk: frozenset(name for name, each in BUILDINGS.items() if each.perk == perk) for perk in get_args(Perk)
}
SEASON_NAMES: dict[str, str] = {season: plan.name for season, plan in CLASSIC.seasons.items()}

STARTING_LIRA = 3
STARTING_STAFF = 3
STARTING_VINE = "pinot"
MOST_STAFF = 6
HAND_LIMIT = 7
LEAST_VP = -5
GOAL_VP = CLASSIC.goal
MOST_RESIDUAL = 5
BEST_QUALITY = 9
TEMPORARY_ROW = 7
SOLO_YEARS = 7
MOST_BLOCKERS = 6
FINE_QUALITY = 4
"""The least quality of a wine that is made without its cellar."""
RESERVE_QUALITY = 7
"""The least quality of a wine whose making is the deed `fine-wine`."""
LEAST_QUALITY = {"red": 1, "white": 1, "blush": 4, "sparkling": 7}


class Edition(Struct, frozen=True):
    """What differs from one edition to another."""

    id: str
    label: str
    capacities: tuple[int, ...]
    most_vp: int | None
    family_cards: bool = False
    """They replace the starting lira, vine and visitor."""
    field_sales: bool = False
    open_kinds: bool = False
    """Everyone can see which decks the cards in a hand came from."""
    tasting_needs_wine: bool = False
    """Only a record: the rule is the hook on the board’s tasting room."""
    overflow: bool = False
    """Visitors can overfill a field, and make wine that is too good for its cellar."""


EDITIONS = {
    "classic": Edition("classic", "Classic", (6, 6, 6), 25),
    "essential": Edition(
        "essential",
        "Essential",
        (5, 6, 7),
        None,
        family_cards=True,
        field_sales=True,
        open_kinds=True,
        tasting_needs_wine=True,
        overflow=True,
    ),
}


class SoloLevel(Struct, frozen=True):
    id: str
    label: str
    years: int = SOLO_YEARS
    head_start: int = 0
    least_blocked: int = 0
    """The rival draws until it blocks this many of a season's actions."""
    rival_vp: int = GOAL_VP


SOLO_LEVELS = {
    level.id: level
    for level in (
        SoloLevel("normal", "Normal"),
        SoloLevel("hard", "Hard", least_blocked=2),
        SoloLevel("very-hard", "Very hard", least_blocked=2, rival_vp=23),
        SoloLevel("very-easy", "Very easy", years=SOLO_YEARS + 1),
        SoloLevel("easy", "Easy", head_start=3),
    )
}
"""The default comes first, and the rest follow as on a dial."""
FOUR_SEASON_LEVELS = {
    name: structs.replace(
        level,
        least_blocked=min(level.least_blocked, 1),
        rival_vp=30 if name == "very-hard" else four_seasons.GOAL,
    )
    for name, level in SOLO_LEVELS.items()
}


class Action(Struct, frozen=True):
    """The words of a `board.Action`. The tables below list the boards' words for programs."""

    season: Season
    name: str
    text: str
    bonus: str


def _words(board: Board) -> dict[str, Action]:
    return {
        each.id: Action(season, each.name, each.text, next((b.text for b in each.bonuses.values()), ""))
        for season, plan in board.seasons.items()
        for each in plan.actions
    }


BONUS_SPACE = 2
"""Where the table draws its gold space."""
EDITION_ACTIONS = {edition: _words(board) for edition, board in BOARDS.items()}
EDITION_STRUCTURES = {edition: board.structures for edition, board in BOARDS.items()}
ACTIONS = EDITION_ACTIONS["classic"]
SEASON_ACTIONS: dict[str, tuple[str, ...]] = {
    season: tuple(each.id for each in plan.actions)
    for season, plan in CLASSIC.seasons.items()
    if plan.actions
}
WAKE_REWARDS = {number: row.text for number, row in CLASSIC.rows.items()}


def has_perk(built: Iterable[str], perk: Perk) -> bool:
    return not _WITH_PERK[perk].isdisjoint(built)


def cellar_limit(built: Container[str]) -> int:
    """The best quality that an estate's cellars hold."""
    if "medium-cellar" not in built:
        return 3
    return 9 if "large-cellar" in built else 6


def on_the_track(vp: Points, most: int | None) -> Points:
    """A score, stopped at the end of an edition's track."""
    return most if most is not None and vp > most else vp


def spaces_for(players: int) -> int:
    """How many of each action's spaces are open."""
    return (players + 1) // 2


def grape_price(quality: int) -> int:
    return (quality + 2) // 3
