"""The board for each mix of Tuscany's modules, and how an effect reads on it."""

from dataclasses import replace
from functools import cache

from msgspec import structs

from game.rules.viticulture import effects as op
from game.rules.viticulture.board import Action, Board, Structure
from game.rules.viticulture.boards import BOARDS, DEAREST, ESSENTIAL
from game.rules.viticulture.effects import Effect
from game.rules.viticulture.kinds import ALL_DECKS, DECKS
from game.rules.viticulture.tuscany import four_seasons
from game.rules.viticulture.tuscany.special_workers import SPECIAL_WORKERS
from game.rules.viticulture.tuscany.structure_cards import A_STAR, MAT, STRUCTURE_CARDS
from game.rules.viticulture.values import Modules

_NO_STARS = "This board has no stars, so it earns only its point."


def board_for(edition: str, modules: Modules | None) -> Board:
    return layout(modules) if modules else BOARDS[edition]


@cache
def adapted(effect: Effect, modules: Modules) -> Effect:
    """An effect that was written for Essential, as it reads with these modules."""
    four_seasons, cards = modules.board == "tuscany", modules.structure_cards

    def change(each: Effect) -> Effect:
        match each:
            case op.Build():
                # A card that is dearer than every fixed structure is beyond what an Essential visitor names.
                return structs.replace(
                    each, cards=cards, point_to=DEAREST if cards and each.point_from else 0
                )
            case op.Draw(decks, either) if decks == DECKS and four_seasons and cards:
                return op.Draw(ALL_DECKS, either)
            case op.Book() | op.Errand() | op.Rewake():
                return type(each)(four_seasons)
        return each

    return op.rewritten(effect, change)


@cache
def layout(modules: Modules) -> Board:
    board = four_seasons.side(modules.structure_cards) if modules.board == "tuscany" else ESSENTIAL
    seasons = {
        season: replace(plan, actions=tuple(_action(each, modules) for each in plan.actions))
        for season, plan in board.seasons.items()
    }
    board = replace(board, seasons=seasons)
    if modules.special_workers:
        roles = {
            kind: structs.replace(role, when_last=role.when_last and adapted(role.when_last, modules))
            for kind, role in SPECIAL_WORKERS.items()
        }
        board = replace(board, workers={**board.workers, **roles})
    if modules.structure_cards:
        cards = {name: each if board.regions else _starless(each) for name, each in STRUCTURE_CARDS.items()}
        board = replace(board, structures={**board.structures, **cards}, mat=MAT)
    return board


def _action(action: Action, modules: Modules) -> Action:
    """A tour becomes an operation, so that a second one sets its structures off again."""
    if action.fires == "tour" and isinstance(action.does, op.Gain):
        return replace(action, does=op.Tour(action.does.lira), fires=None)
    return replace(action, does=adapted(action.does, modules))


def _starless(card: Structure) -> Structure:
    if card.action and A_STAR in card.action.bonuses.values():
        return structs.replace(card, text=card.action.text, action=replace(card.action, bonuses={}))
    if card.perk == "moving-pays" or any(isinstance(hook.does, op.Star) for hook in card.hooks):
        return Structure(card.name, card.cost, _NO_STARS)
    return card
