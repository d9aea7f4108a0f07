"""The sensible ways to do what Tuscany adds: stars, trades, sales and structure cards."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from game.bots.viticulture import farming, moves
from game.bots.viticulture.farming import Farmer
from game.bots.viticulture.holding import KINDS, UNSEEN, Face, Holding, less, put
from game.rules.viticulture import cellar, estate, terms
from game.rules.viticulture import effects as op
from game.rules.viticulture.tuscany import plots
from game.rules.viticulture.tuscany.barter import PLAIN_GOODS
from game.rules.viticulture.tuscany.four_seasons import (
    STARS,
    TRADE_CARDS,
    TRADE_LIRA,
    TRADE_POINTS,
    WINE_POINTS,
)
from game.rules.viticulture.tuscany.structure_cards import POINTS_FOR_BUILDING, STRUCTURE_CARDS
from game.rules.viticulture.values import Goods, Token

_TAKINGS = (*PLAIN_GOODS, *(Goods("grape", Token(colour, 1)) for colour in terms.COLOURS))


def sold(me: Holding, kind: int, quality: int) -> Holding:
    return moves.gain(moves.spend_wine(me, kind, quality), vp=WINE_POINTS[terms.WINE_KINDS[kind]])


def matured(me: Holding, kind: int, quality: int, years: int) -> Holding:
    for _ in range(years):
        if cellar.can_rise(me.wines[kind], quality, me.limit):
            me, quality = moves.age_one(me, kind, quality), quality + 1
    return me


def ripened(me: Holding) -> Holding:
    return replace(me, grapes=tuple([cellar.aged(row, terms.BEST_QUALITY) for row in me.grapes]))


def sited(me: Holding, field: int | None) -> Holding:
    """With a plot of the mat taken, or else a field."""
    if field is None:
        return replace(me, plots=me.plots - 1)
    return replace(me, capacities=put(me.capacities, field, 0))


def without_card(me: Holding, card: str) -> Holding:
    return replace(me, built=me.built - {card}, plots=me.plots + 1)


class Dealer(Farmer):
    def erect(self, me: Holding, structure: str, deal: op.Build) -> Holding:
        """Build something whose site is settled."""
        me = farming.built(moves.rewarded(me, "build", self.board), structure, deal)
        return moves.gain(me, vp=POINTS_FOR_BUILDING) if structure in STRUCTURE_CARDS else me

    def build_card(self, me: Holding, plan: Face, deal: op.Build) -> list[Holding]:
        if plan.unseen or estate.why_not_structure(me.built, me.lira, plan.id, deal):
            return []
        empty = [field for field, size in enumerate(me.capacities) if size > 0 and not me.fields[field]]
        sites: list[int | None] = [None] if me.plots else [*empty[:1]]
        return [self.erect(sited(moves.drop(me, plan), site), plan.id, deal) for site in sites]

    def build(self, me: Holding, deal: op.Build) -> list[Holding]:
        if not deal.cards:
            return super().build(me, deal)

        def once(each: Holding) -> list[Holding]:
            offer = plots.discounted(each.built, deal)
            found = [
                self.erect(each, name, offer) for name, _ in farming.offers(each.built, each.lira, offer)
            ]
            plans = () if deal.only else each.plans
            return found + [after for plan in plans for after in self.build_card(each, plan, offer)]

        return once(me) if deal.count == 1 else self.up_to(me, deal.count, once)[deal.count - 1 :]

    def demolish(self, me: Holding) -> list[Holding]:
        """Only to make room for a card in the hand."""
        if me.plots or all(plan.unseen for plan in me.plans):
            return []
        return [without_card(me, card) for card in STRUCTURE_CARDS if card in me.built - me.used]

    def starred(self, me: Holding, region: str, origin: str = "") -> Holding:
        stars = less(me.stars, origin) if origin else me.stars
        me, reward = replace(me, stars=tuple(sorted((*stars, region)))), self.board.regions[region].reward
        if origin and not terms.has_perk(me.built, "moving-pays"):
            return me
        if isinstance(reward, op.Draw):
            return moves.draw(me, reward.decks)
        return moves.gain(me, reward.lira, reward.vp) if isinstance(reward, op.Gain) else me

    def moved(self, me: Holding, origin: str) -> list[Holding]:
        return [self.starred(me, region, origin) for region in self.board.regions if region != origin]

    def star(self, me: Holding, how: op.Star) -> list[Holding]:
        def once(each: Holding) -> list[Holding]:
            if len(each.stars) < STARS:
                return [self.starred(each, region) for region in self.board.regions]
            return [after for origin in dict.fromkeys(each.stars) for after in self.moved(each, origin)]

        return self.up_to(me, how.most, once) + [me] * how.optional

    def shed(self, me: Holding, cards: Iterable[Face], count: int) -> list[Holding]:
        """Without the `count` of these cards that it would miss least."""
        ranked = sorted(cards, key=lambda card: -self.worth(moves.drop(me, card)))
        if len(ranked) < count:
            return []
        for card in ranked[:count]:
            me = moves.drop(me, card)
        return [me]

    def give(self, me: Holding, goods: Goods) -> list[Holding]:
        if goods.grape:
            return [moves.spend_grape(me, KINDS[goods.grape.kind], goods.grape.quality)]
        if goods.what == "cards":
            return self.shed(me, me.hand, TRADE_CARDS)
        if goods.what == "lira":
            return [moves.gain(me, -TRADE_LIRA)] * (me.lira >= TRADE_LIRA)
        return [moves.pay(me, vp=TRADE_POINTS)] * (me.vp - TRADE_POINTS >= terms.LEAST_VP)

    def take(self, me: Holding, goods: Goods) -> Holding:
        if goods.grape:
            return moves.add_grapes(me, (goods.grape.kind == "red", goods.grape.kind == "white"))
        if goods.what != "cards":
            return moves.gain(me, TRADE_LIRA) if goods.what == "lira" else moves.gain(me, vp=TRADE_POINTS)
        for _ in range(TRADE_CARDS):
            me = max((moves.keep(me, UNSEEN[deck]) for deck in self.board.decks), key=self.worth)
        return me

    def trades(self, me: Holding, given: Goods) -> list[Holding]:
        return [self.take(paid, goods) for paid in self.give(me, given) for goods in _TAKINGS]

    def barter(self, me: Holding, how: op.Barter) -> list[Holding]:
        def once(each: Holding) -> list[Holding]:
            grapes = (
                Goods("grape", Token(colour, row[0]))
                for colour, row in zip(terms.COLOURS, each.grapes, strict=True)
                if row
            )
            paid = self.best([after for goods in (*PLAIN_GOODS, *grapes) for after in self.give(each, goods)])
            return [self.take(after, goods) for after in paid for goods in _TAKINGS]

        return self.up_to(me, how.most, once)

    def sell_field(self, me: Holding) -> Iterator[Holding]:
        for field, price in enumerate(me.capacities):
            if price and not me.fields[field] and me.lira + price >= 0:
                yield moves.trade_field(me, field)

    def mature(self, me: Holding, how: op.Mature) -> list[Holding]:
        def once(each: Holding) -> list[Holding]:
            found = (matured(each, kind, quality, how.years) for kind, quality in moves.tokens(each.wines))
            return [after for after in found if after.wines != each.wines]

        return self.up_to(me, how.most, once)
