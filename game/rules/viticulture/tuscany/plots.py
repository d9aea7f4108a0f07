"""Where structure cards can stand, and whether an estate that may have some can build."""

from collections.abc import Collection

from msgspec import structs

from game.rules.viticulture import estate, terms
from game.rules.viticulture.effects import Build
from game.rules.viticulture.state import Player, State, without
from game.rules.viticulture.tuscany.structure_cards import PLOTS
from game.rules.viticulture.values import Site

NO_SITE = "Your mat is full, and you have no empty field."


def discounted(built: Collection[str], build: Build) -> Build:
    """The terms on which an estate builds."""
    if build.cards and terms.has_perk(built, "cheap-building"):
        return structs.replace(build, discount=build.discount + 1)
    return build


def fixed(built: Collection[str]) -> tuple[str, ...]:
    """Those that are not cards."""
    return tuple([each for each in built if each in terms.STRUCTURES])


def cards_held(state: State, player: Player) -> list[str]:
    cards = state.box.cards
    return [card for card in player.hand if cards[card].deck == "structure"]


def free_sites(player: Player, card: str = "") -> list[Site]:
    """The mat's plots first."""
    taken = [site.plot for site in player.sites]
    sites = [Site(card, plot) for plot in range(1, PLOTS + 1) if plot not in taken]
    for field, (vines, capacity) in enumerate(zip(player.fields, player.capacities, strict=True), 1):
        if capacity and not vines and field not in player.sold:
            sites.append(Site(card, field=field))
    return sites


def occupy(player: Player, site: Site) -> None:
    player.sites += (site,)
    player.capacities = tuple(size * (field != site.field) for field, size in enumerate(player.capacities, 1))


def why_not_card(player: Player, card: str, build: Build) -> str:
    reason = estate.why_not_structure(player.structures, player.lira, card, build)
    return reason or ("" if free_sites(player) else NO_SITE)


def why_not_build(state: State, player: Player, build: Build) -> str:
    build, built = discounted(player.structures, build), fixed(player.structures)
    reason = estate.why_not_build(built, player.lira, build)
    if build.only or not reason:
        return reason
    held = cards_held(state, player)
    cards = sum([not estate.why_not_structure(player.structures, player.lira, card, build) for card in held])
    cards = cards and min(cards, len(free_sites(player)))
    return "" if cards and cards + len(terms.STRUCTURES) - len(built) >= build.count else reason


def after_building(player: Player, structure: str, build: Build, site: Site | None = None) -> Player:
    lira = player.lira - estate.price(structure, build)
    after = structs.replace(player, lira=lira, structures=(*player.structures, structure))
    if site:
        occupy(after, site)
        if structure in after.hand:
            after.hand = without(after.hand, structure)
    return after


def idle_cards(state: State, player: Player) -> list[Site]:
    """The built cards that have no worker on them."""
    busy = [worker.action for worker in state.board if worker.seat == player.seat]
    return [site for site in player.sites if site.card not in busy]
