"""Viticulture's part in the finale."""

from dataclasses import replace
from functools import partial

from game.core.decision import Event
from game.core.words import counted, listed, possessive
from game.match.look import Look
from game.rules.viticulture import spots
from game.rules.viticulture.terms import BUILDINGS, SOLO_LEVELS
from game.rules.viticulture.view import View
from game.scenes.finale.honours import count_of, tally
from game.scenes.finale.story import Exhibit, Measure, NextGame, Rival, Showcase, Story
from game.scenes.viticulture import ties
from game.scenes.viticulture.cards import picture_of
from game.scenes.viticulture.solo_levels import RANKED
from game.ui import images


def story(look: Look) -> Story:
    view: View = look.view
    rival = Rival("The rival", "viticulture/workers/rival", view.rival.target - 1) if view.rival else None
    if rival and view.rival and view.regions:
        regions = rival.score - view.rival.vp
        rival = replace(
            rival, remark=f"{view.rival.vp} points, and {regions} for its regions. It wins a tie."
        )
    lines = look.result.lines if look.result else ()
    count = sorted(lines, key=lambda line: min(line.points) >= 0)  # Losses first, so no column overshoots.
    topped = any(player.vp == view.most_vp for player in view.players)
    return Story(
        partial(_estate, look),
        _measures(look),
        count,
        rival,
        next_game=_next_level(look),
        footnote=f"Scores stop at {view.most_vp}: no more are counted." * topped,
        note=ties.how_it_was_broken(look),
    )


def _next_level(look: Look) -> NextGame | None:
    """After a solo win."""
    if not (look.view.rival and look.result and look.result.winners):
        return None
    harder = RANKED[RANKED.index(SOLO_LEVELS[look.view.rival.level]) + 1 :]
    return NextGame(f"Next level: {harder[0].label}", {"solo_level": harder[0].id}) if harder else None


def _orders(look: Look) -> list[int]:
    return tally(look, lambda event: event.kind == "vp" and event.item == "orders")


def _estate(look: Look, seat: int) -> Showcase:
    view: View = look.view
    player = view.players[seat]
    vines = [vine for field in player.fields for vine in field]
    buildings = [*(player.built or ()), *player.structures]
    led = [region for region in view.regions if region.leader == seat]
    named = (
        each.cards for each in look.log if (each.kind, each.seat, each.target) == ("wine", seat, spots.STAGE)
    )
    filled = [view.cards[card] for cards in named for card in cards if card in view.cards]
    exhibits = [
        *(Exhibit(picture_of(card), card.name) for card in filled if card.wines),
        *(Exhibit(f"viticulture/regions/{each.id}", each.name) for each in led),
        *(Exhibit(f"viticulture/structures/{each}", BUILDINGS[each].name) for each in buildings),
        *(Exhibit(f"viticulture/vines/{vine}", view.cards[vine].name) for vine in dict.fromkeys(vines)),
    ]
    counts = {"vine": len(vines), "structure": len(buildings), "region": len(led)}
    holdings = listed(counted(count, noun) for noun, count in counts.items() if count)
    orders = _orders(look)[seat]
    feat = f"{counted(orders, 'order')} filled" if orders else counted(player.vp, "point")
    level = f", at {SOLO_LEVELS[view.rival.level].label} level" if view.rival else ""
    return Showcase(
        f"From {possessive(look.seats[seat].name)} estate",
        [replace(each, caption=each.name) for each in exhibits if images.exists(each.picture)],
        f"{feat} in {counted(view.year, 'year')}{level}" + f", with {holdings}" * bool(holdings),
    )


def _is_wine_made(event: Event) -> bool:
    """A wine that leaves the cellar has an event of the same kind, at the quality that it has aged to."""
    if event.kind != "wine" or event.seat is None:
        return False
    return event.target == spots.wine(event.seat, event.item, event.number or 0)


def _times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count} times")


def _measures(look: Look) -> list[Measure]:
    view: View = look.view
    players = view.players
    wines = [event for event in look.log if _is_wine_made(event)]
    finest = [
        max((event.number or 0 for event in wines if event.seat == seat), default=0)
        for seat in range(len(players))
    ]
    guests = tally(look, lambda event: event.amount * (event.kind == "vp" and event.item == "visitors"))
    early = tally(look, lambda event: event.kind in ("wake", "next-wake") and event.number == 1)
    return [
        count_of("Merchant of the valley", _orders(look), "filled {}", "order", 1.4),
        Measure("A great vintage", finest, lambda seat: f"made a wine of quality {finest[seat]}", 1.3),
        count_of(
            "Green fingers",
            tally(look, lambda event: event.kind == "harvest"),
            "brought in {}",
            "harvest",
            1.1,
        ),
        count_of(
            "Bricks and mortar",
            [len(each.structures) + len(each.built or ()) for each in players],
            "ended with {}",
            "structure",
            1.2,
        ),
        count_of(
            "The talk of Tuscany", [each.map_vp or 0 for each in players], "won {} on the map", "point", 1.3
        ),
        count_of("A born trader", tally(look, lambda event: event.kind == "trade"), "made {}", "trade", 0.8),
        count_of("Open house", guests, "won {} from visitors", "point"),
        Measure("Up with the lark", early, lambda seat: f"woke on row 1 {_times(early[seat])}", 0.9),
        Measure(
            "Money in the bank",
            [each.lira for each in players],
            lambda seat: f"ended with {players[seat].lira} lira",
            0.7,
        ),
        count_of("A full table", [each.staff for each in players], "ended with {}", "worker", 0.3),
    ]
