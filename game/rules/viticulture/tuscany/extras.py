"""What Tuscany's modules add to a deal, from the box or from a position."""

from collections.abc import Mapping
from typing import Any

from msgspec import structs

from game.core.position import require
from game.rules.viticulture import terms, wording
from game.rules.viticulture.cards import Card
from game.rules.viticulture.kinds import WorkerKind
from game.rules.viticulture.position import PlayerPosition, Position
from game.rules.viticulture.state import Player, State
from game.rules.viticulture.tuscany import layouts, plots
from game.rules.viticulture.tuscany.four_seasons import STARS
from game.rules.viticulture.tuscany.special_workers import KINDS_IN_A_GAME, SPECIAL_WORKERS
from game.rules.viticulture.tuscany.structure_cards import FOR_SEVERAL, SORTS, STRUCTURE_CARDS
from game.rules.viticulture.values import Modules


def modules_of(options: Mapping[str, Any]) -> Modules | None:
    modules = Modules(**{name: options[name] for name in Modules.__struct_fields__ if name in options})
    return None if modules == Modules() else modules


def structure_faces(modules: Modules) -> list[Card]:
    """The structure cards, as they read on a board."""
    structures = layouts.layout(modules).structures
    return [
        Card(name, "structure", each.name, each.text, solo=name not in FOR_SEVERAL, cost=each.cost, sort=sort)
        for sort, cards in SORTS.items()
        for name in cards
        if (each := structures.get(name))
    ]


def reworded(card: Card, modules: Modules) -> Card:
    """A visitor as it reads with these modules."""
    effect = card.effect and layouts.adapted(card.effect, modules)
    if effect is None or effect == card.effect:
        return card
    return structs.replace(
        card, effect=effect, text=wording.card_text(effect), lines=wording.card_lines(effect)
    )


def pick_specials(state: State, position: Position) -> None:
    """The kinds that a position names or gives to a player, and others at random."""
    owned = (kind for player in position.players for kind in special_staff(player))
    named = list(dict.fromkeys([*position.specials, *owned]))
    if not (state.modules and state.modules.special_workers):
        require(not named, "special workers need special_workers=true")
        return
    for kind in named:
        require(kind in SPECIAL_WORKERS, f"{kind!r} is not a special worker")
    require(len(named) <= KINDS_IN_A_GAME, f"a game has only {KINDS_IN_A_GAME} kinds of special worker")
    others = [
        kind
        for kind, role in SPECIAL_WORKERS.items()
        if kind not in named and role.least_players <= len(state.names)
    ]
    state.specials = (*named, *state.random.shuffled(others))[:KINDS_IN_A_GAME]


def special_staff(given: PlayerPosition) -> tuple[WorkerKind, ...]:
    return tuple(dict.fromkeys([*given.special_staff, *given.special, *given.special_trainees]))


def furnish(state: State, player: Player, given: PlayerPosition) -> None:
    """Give a player the stars, the built cards and the row for next year that a position lists."""
    board = state.game_board
    for region in given.stars:
        require(region in board.regions, f"this board has no region {region!r}")
    require(sum(given.stars.values()) <= STARS, f"a player has only {STARS} stars")
    player.stars = tuple(region for region, count in given.stars.items() for _ in range(count))
    placed = {site.card: site for site in given.sites}
    require(placed.keys() <= set(given.built), "a card has a site but is not built")
    for card in sorted(given.built, key=lambda card: card not in placed):
        require(card in STRUCTURE_CARDS, f"there is no structure card {card!r}")
        free = plots.free_sites(player, card)
        require(placed[card] in free if card in placed else free, f"there is no free place for the {card}")
        plots.occupy(player, placed.get(card) or free[0])
    player.sites = tuple(sorted(player.sites, key=lambda site: given.built.index(site.card)))
    player.structures += tuple(given.built)
    player.moved_on = player.passed and state.modules is not None
    require(
        given.next_wake is None or given.next_wake in board.rows, f"there is no wake-up row {given.next_wake}"
    )
    player.next_wake = given.next_wake


def set_pace(state: State, position: Position) -> None:
    """Say whose year has ended, and who holds the grape."""
    is_winter = state.game_board.own_pace and position.season == state.game_board.last_season
    if is_winter:
        for player in state.players if position.year_end else ():
            player.passed = player.moved_on = True
        ended = [player.seat for player in state.players if player.passed]
        state.finished = tuple(
            dict.fromkeys([*(seat for seat in position.finished if seat in ended), *ended])
        )
    rows = [player.next_wake for player in state.players if player.next_wake]
    require(len(set(rows)) == len(rows), "two players share a wake-up row next year")
    for player in state.players:
        require(
            not player.next_wake or player.seat in state.finished, "next_wake needs a year that has ended"
        )
        has_row = player.wake == terms.TEMPORARY_ROW and not player.next_wake and 1 not in rows
        if (
            has_row
            and state.game_board.own_pace
            and (is_winter or (position.season, player.passed) == ("fall", True))
        ):
            state.grape = player.seat
    if position.grape is not None:
        require(state.game_board.own_pace and 1 not in rows, "nobody can hold the first-player grape here")
        state.grape = position.grape
