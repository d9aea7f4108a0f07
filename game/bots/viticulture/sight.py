"""Reading estates, and the kind of game, from a view."""

from msgspec.structs import replace

from game.bots.viticulture import moves
from game.bots.viticulture.holding import UNSEEN, Face, Holding, crop_of, face_of
from game.bots.viticulture.knowledge import Setting
from game.rules.viticulture import terms
from game.rules.viticulture.tuscany.structure_cards import PLOTS
from game.rules.viticulture.view import PlayerView, View


def setting_of(view: View) -> Setting:
    traits = {
        "solo": view.rival,
        "harsh": view.rival and terms.SOLO_LEVELS[view.rival.level].least_blocked,
        "classic": view.edition == "classic",
        "crowd": view.spaces > 1,
        "tuscany": view.chart,
    }
    return tuple([trait for trait, holds in traits.items() if holds])


def as_last_year_ended(me: Holding) -> Holding:
    """An estate at a year's start, less the ageing and the income: a plan values an estate before them."""
    grapes, wines = (
        tuple([tuple([each - 1 for each in row]) for row in rows]) for rows in (me.grapes, me.wines)
    )
    return replace(me, grapes=grapes, wines=wines, lira=me.lira - me.residual)


def holding_of(view: View, seat: int) -> Holding:
    """A seat's estate. A hand that is out of sight is filled with stand-ins."""
    seen, cards = view.players[seat], view.cards
    fields = tuple([tuple([face_of(cards[vine]) for vine in field]) for field in seen.fields])
    hand = _invented_hand(seen) if seen.hand is None else [face_of(cards[card]) for card in seen.hand]
    return Holding(
        vp=seen.vp,
        lira=seen.lira,
        residual=seen.residual,
        staff=seen.staff,
        tokens=seen.bonus_tokens,
        built=moves.as_good_as(frozenset(seen.structures + (seen.built or ()))),
        used=frozenset(seen.used),
        limit=seen.cellar_limit,
        fields=fields,
        capacities=tuple(
            [-size if field in seen.sold else size for field, size in enumerate(seen.capacities, 1)]
        ),
        crops=tuple(map(crop_of, fields)),
        harvested=frozenset([field - 1 for field in seen.harvested]),
        grapes=tuple([seen.grapes[colour] for colour in terms.COLOURS]),
        wines=tuple([seen.wines[kind] for kind in terms.WINE_KINDS]),
        vines=tuple([card for card in hand if card.deck == "vine"]),
        orders=tuple([card for card in hand if card.deck == "order"]),
        visitors=tuple([card for card in hand if card.deck in terms.VISITOR_DECKS]),
        most_vp=view.most_vp,
        plans=tuple([card for card in hand if card.deck == "structure"]),
        plots=PLOTS - sum([site.plot > 0 for site in seen.sites or ()]),
        stars=tuple([region for region, count in (seen.stars or {}).items() for _ in range(count)]),
        specials=frozenset(seen.special_staff or ()),
    )


def _invented_hand(seen: PlayerView) -> list[Face]:
    if seen.hand_kinds is not None:
        return [UNSEEN[deck] for deck, count in seen.hand_kinds.items() for _ in range(count)]
    usual = ("order", "winter", "summer", "order", "vine")
    return [UNSEEN[usual[index % len(usual)]] for index in range(seen.hand_size)]


def free_workers(player: PlayerView) -> int:
    return player.workers + player.grande + len(player.special or ())
