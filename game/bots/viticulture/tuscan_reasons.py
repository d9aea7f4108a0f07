"""The hints for the decisions, the actions and the workers that Tuscany adds."""

from game.core.decision import Decision, Option
from game.core.words import counted
from game.rules.viticulture import effects as op
from game.rules.viticulture import terms
from game.rules.viticulture.tuscany import barter
from game.rules.viticulture.tuscany.four_seasons import WINE_POINTS
from game.rules.viticulture.tuscany.outlook import RegionView
from game.rules.viticulture.values import Goods, Placement
from game.rules.viticulture.view import View
from game.rules.viticulture.vineyard import WholeCrop
from game.rules.viticulture.wording import capital, describe, wine_list

_TAKINGS = {
    "lira": "Lira pay for structures and workers, and you need them more than what you give.",
    "vp": "A point counts towards winning, and what you give would do less for you.",
    "cards": "Two new cards, from any decks, may suit your estate better than what you give.",
    "grape": "A grape gets better every year, and can become a wine without a harvest.",
}


def reason(view: View, decision: Decision, option: Option) -> str:
    """Nothing, for an option that Essential has too."""
    value = option.value
    match decision.kind:
        case "wake" if view.chart:
            return _row(view, value)
        case "star":
            return _star(next(each for each in view.regions if each.id == value), decision)
        case "lift":
            name = next(each.name for each in view.regions if each.id == value)
            return f"Your star in {name} is the one that you can spare best, for another region."
        case "trade-give":
            return _giving(value)
        case "trade-take":
            return _TAKINGS[value.what]
        case "sell-wine":
            points = counted(WINE_POINTS[value.kind], "point")
            return f"Your {wine_list([value])} earns {points}, and your orders can best do without it."
        case "train" if value.kind == "worker":
            return "An ordinary worker costs less, and neither ability would repay the extra lira."
        case "train":
            role = view.game_board.workers[value.kind]
            return f"{capital(role.name)} is worth one more lira. {role.text}"
        case "site" if value.plot:
            return "On the mat it leaves all your fields free for vines."
        case "site":
            return f"Field {value.field} is empty, and you will miss its room least."
        case "demolish":
            return f"The {view.cards[value.card].name.lower()} does least for you now, and its points stay."
        case "draft":
            return f"The {view.cards[value].name.lower()} should help you most. {view.cards[value].text}"
        case "build" if value.structure not in terms.STRUCTURES:
            return card(view, value.structure)
        case "sort":
            return f"Another {terms.CARD_NOUNS[value]} costs nothing, and you keep the better ones."
        case "poach":
            return (
                f"One lira is cheap for a {value.deck} visitor, and {view.players[value.seat].name} loses it."
            )
        case "harvest" | "yoke" if isinstance(value, WholeCrop):
            return f"Your tractor brings in all {len(value.fields)} fields with one worker."
    return ""


def card(view: View, structure: str) -> str:
    return f"It earns a point at once. {view.game_board.structures[structure].text}"


def _row(view: View, number: int) -> str:
    cells = view.chart[number - 1].cells
    if not cells:
        return "You go first, so nobody can take the space that you need."
    gifts = ", then ".join(cell.short.lower() for cell in cells.values())
    return f"For its place in the turn order, this row gives you the most: {gifts}."


def _giving(goods: Goods) -> str:
    if goods.what == "cards":
        return "Your two weakest cards are the easiest thing to spare."
    return f"Just now, {barter.name_of(goods)} is the easiest thing to spare."


def _star(region: RegionView, decision: Decision) -> str:
    mine = region.stars[decision.seat] + 1
    best = max(region.rival_stars, 0, *(n for seat, n in enumerate(region.stars) if seat != decision.seat))
    prize = f"{region.name}, worth {counted(region.vp, 'point')} at the end"
    if mine == best:
        standing = f"You draw level in {prize}, so nobody would score it."
    elif mine > best:
        standing = f"You {'take the' if mine == best + 1 else 'widen your'} lead in {prize}."
    else:
        standing = f"You close the gap in {prize}."
    return standing if decision.terms.region else f"{standing} You also {describe(region.reward)}."


def work(does: op.Effect) -> str:
    """Why an action that only Tuscany has is worth a worker."""
    match does:
        case op.Star():
            return "A star brings its region’s reward, and the most stars in a region score at the end."
        case op.Barter():
            return "A trade turns what you can spare into lira, cards, a grape or a point."
        case op.SellWine():
            return "A wine that no order needs still earns points here."
        case op.SellField():
            return "An empty field sells for more lira than any other space gives."
        case op.Mature():
            return "Older wine fills better orders."
        case op.Demolish():
            return "Pulling down a card that has done its job makes room for another, and its points stay."
    return ""


def worker(view: View, placement: Placement) -> str:
    """What a special worker makes of a placement, as a sentence after the reason."""
    board = view.game_board
    role, action = board.workers[placement.kind], board.actions[placement.action]
    who, season = f" Your {role.name.removeprefix('the ')}", board.season_of.get(action.id, view.season)
    if placement.waits:
        return f"{who} holds the space until {board.seasons[season].name.lower()}."
    if season != view.season:
        return f"{who} can still go back to it."
    if placement.ousts:
        return f"{who} can take the space."
    if role.works_twice and placement.space and placement.space not in action.bonuses:
        return f"{who} can do it twice."
    return ""
