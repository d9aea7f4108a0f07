"""The estates that each option leads to, for the decisions in the middle of an action or a visitor."""

from collections.abc import Iterable
from functools import reduce
from typing import Any, TypeVar

from msgspec.structs import replace

from game.bots.viticulture import dealing, farming, moves, prospects
from game.bots.viticulture.holding import KINDS, UNSEEN, Face, Holding, add, face_of, take
from game.bots.viticulture.imagination import WORKER, Imagination
from game.bots.viticulture.tuscan_mind import TuscanMind
from game.core.decision import Decision, Option
from game.core.steps import DONE
from game.rules.viticulture import cellar, terms
from game.rules.viticulture import effects as op
from game.rules.viticulture.cellar import Recipe
from game.rules.viticulture.selling import FieldDeal
from game.rules.viticulture.values import Outlay, Terms, VinePlace
from game.rules.viticulture.view import View
from game.rules.viticulture.vineyard import WholeCrop

Work = TypeVar("Work", bound=op.Operation)
_OPPONENTS_GAIN = 0.6
"""What it costs to let the card's player have a reward."""
_CARE_FOR_THE_MAP = 0.5


def _position(vine: VinePlace) -> moves.Position:
    return vine.field - 1, vine.place - 1


class Answers:
    def __init__(self, view: View, decision: Decision, mind: Imagination, me: Holding) -> None:
        self.view, self.decision, self.mind, self.me = view, decision, mind, me
        self._stated: Terms = decision.terms or Terms()

    @property
    def first(self) -> bool:
        """Whether this is the first of several things that a step lets the player do."""
        return self.decision.find(DONE.id) is None

    @property
    def visitor(self) -> op.Effect | None:
        """The effect of the visitor that is being played."""
        return next(filter(None, (self.view.cards[card].effect for card in reversed(self.view.stage))), None)

    @property
    def bonus(self) -> bool:
        """Whether the worker just placed may have its action's bonus."""
        on_bonus = any(
            each.space in self.view.game_board.actions[each.action].bonuses for each in self.view.board[-1:]
        )
        return self.visitor is None and (on_bonus or bool(self.view.rival))

    def _face(self, card: str) -> Face:
        return face_of(self.view.cards[card])

    def _terms(self, plain: Work) -> Work:
        """The operation that the decision is part of, if it is of the same kind as `plain`."""
        return self._stated.effect if isinstance(self._stated.effect, type(plain)) else plain

    def _or_more(self, estates: Iterable[Holding], work: op.Plant | op.Harvest | op.Make) -> list[Holding]:
        """`estates`, and those after whatever else the step is sure to allow."""
        found, more = list(estates), self._stated.left - 1
        if more:
            found += self.mind.then(found, replace(work, most=more))
        return found

    def outcomes(self, option: Option) -> Iterable[Holding]:
        """None means that the option looks pointless. Done, Deliver and No leave the estate as it is."""
        mind, me, value = self.mind, self.me, option.value
        if self.decision.kind == "offer":
            return self._offer(value)
        if value is None:
            return [me]
        if self.view.modules and (estates := self._in_tuscany(value)) is not None:
            return estates
        match self.decision.kind:
            case "visitor":
                card = self._face(value)
                found = list(mind.plays(me, card))
                if self._stated.left > 1:
                    found += [each for first in mind.best(found) for each in mind.visits(first, card.deck)]
                return found
            case "choose":
                return mind.then(mind.ways(me, value.part), value.rest)
            case "action":
                return mind.uses(me, value, False)
            case "book":
                return [
                    moves.gain(each, vp=-0.1 * value.grande)
                    for _, each in mind.act(me, value.action, value.bonus)
                ]
            case "draw":
                return [self._draw(value)]
            case "discard" | "give":
                return [moves.drop(me, self._face(value))]
            case "salvage":
                return [moves.keep(me, self._face(self.view.discards[value][-1]))]
            case "keep":
                return [moves.keep(me, self._face(value))]
            case "inherit":
                return [self._inherit(value)]
            case "recall":
                return [moves.gain(me, vp=WORKER + 0.2 * (value.kind == "grande"))]
            case "forfeit" | "pledge" | "opponent":
                return self._bargain(value)
            case "build":
                return [farming.built(me, *value)]
            case "plant":
                how = self._terms(op.Plant())
                return self._or_more(mind.plant_vine(me, self._face(value), how), how)
            case "field":
                return [
                    farming.planted(
                        me, self._face(self.view.stage[-1]), value - 1, self._terms(op.Plant()), mind.board
                    )
                ]
            case "harvest" | "yoke" | "uproot" if isinstance(value, VinePlace):
                return [moves.uproot(me, _position(value))]
            case "harvest" | "yoke":
                left = self._stated.left
                prize = self._terms(op.Harvest()).vp_for_all * (len(moves.ripe_fields(me)) >= left)
                return [moves.gain(moves.harvest(me, value.field - 1), vp=prize / left)]
            case "swap":
                first, swaps = self._stated.vine, moves.swaps(me, _position(value))
                return [each for other, each in swaps if first is None or other == _position(first)]
            case "sell" if isinstance(value, FieldDeal):
                return [moves.trade_field(me, value.field - 1)]
            case "sell":
                return [
                    moves.spend_grape(me, KINDS[value.kind], value.quality, terms.grape_price(value.quality))
                ]
            case "grape":
                return [moves.add_grapes(me, (value == "red", value == "white"))]
            case "spend":
                return [self._spend(value)]
            case "make":
                making = self._terms(op.Make())
                return self._or_more([self._make(value, making)], making)
            case "age":
                return [moves.age_one(me, KINDS[value.kind], value.quality)]
            case "fill":
                return filter(None, [moves.fill(me, self._face(value))])
        return ()

    def _in_tuscany(self, value: Any) -> Iterable[Holding] | None:
        """None, for an option that is judged as in Essential."""
        mind, me, stated = self.mind, self.me, self._stated
        match self.decision.kind:
            case "star":
                return [self._minding_the_map(mind.starred(me, value, stated.region))]
            case "lift":
                return [self._minding_the_map(each) for each in mind.moved(me, value)]
            case "trade-give":
                return mind.trades(me, value)
            case "trade-take" if stated.given:
                return [mind.take(paid, value) for paid in mind.give(me, stated.given)]
            case "sell-wine":
                return [dealing.sold(me, KINDS[value.kind], value.quality)]
            case "train":
                specials = me.specials | ({value.kind} - {"worker"})
                return [replace(me, staff=me.staff + 1, lira=me.lira - value.lira, specials=specials)]
            case "build" if value.structure in terms.STRUCTURES:
                return [mind.erect(me, *value)]
            case "build":
                return mind.build_card(me, self._face(value.structure), value.terms)
            case "site":
                return [dealing.sited(me, value.field - 1 if value.field else None)]
            case "demolish":
                return [dealing.without_card(me, value.card)]
            case "draft":
                return [moves.keep(me, self._face(value))]
            case "sort":
                return mind.ways(me, op.Sort())
            case "poach":
                lead = 0.01 * self.view.players[value.seat].vp
                return [moves.gain(moves.keep(me, UNSEEN[value.deck]), -self._terms(op.Poach(1)).lira, lead)]
            case "age" if isinstance(stated.effect, op.Mature):
                return [dealing.matured(me, KINDS[value.kind], value.quality, stated.effect.years)]
            case "harvest" | "yoke" if isinstance(value, WholeCrop):
                prize = self._terms(op.Harvest()).vp_for_all * (len(value.fields) >= stated.left)
                return [moves.gain(reduce(moves.harvest, moves.ripe_fields(me), me), vp=prize + 0.01)]
        return None

    def _minding_the_map(self, after: Holding) -> Holding:
        """Devotion swells a region's reward. With a star in its hand, a player cares for the map as well."""
        mind, table = self.mind, self.mind.table
        before, now = (
            prospects.map_worth(each.stars, table.contests, mind.years, not table.opponents)
            for each in (self.me, after)
        )
        return moves.gain(after, vp=_CARE_FOR_THE_MAP * mind.appraiser.devotion * (now - before))

    def _make(self, recipe: Recipe, how: op.Make) -> Holding:
        me = self.me
        grapes, wines = me.grapes, add(me.wines, KINDS[recipe.kind], recipe.quality)
        for colour, quality in recipe.grapes:
            grapes = take(grapes, KINDS[colour], quality)
        points = cellar.making_points(how, recipe.kind, self._stated.made)
        after = moves.gain(replace(me, grapes=grapes, wines=wines), vp=points)
        return self.mind.paid_for_wine(me, after) if isinstance(self.mind, TuscanMind) else after

    def _spend(self, outlay: Outlay) -> Holding:
        kind, quality = KINDS[outlay.token.kind], outlay.token.quality
        if outlay.what == "grape":
            return moves.spend_grape(self.me, kind, quality)
        wines = [each for player in self.view.players for row in player.wines.values() for each in row]
        wines.remove(quality)
        prize = self._terms(op.Show(0, 0)).vp * cellar.wins_show(quality, wines)
        return moves.gain(moves.spend_wine(self.me, kind, quality), vp=prize)

    def _draw(self, deck: str) -> Holding:
        """A visitor is worth a little more if its season comes next."""
        soonest = "summer" if self.view.season == "spring" else "winter"
        late = deck != soonest and deck in terms.VISITOR_DECKS and self.view.season == "fall"
        lean = (0.1 * (deck == soonest)) - 1.0 * (late and not self.mind.years)
        return moves.gain(moves.keep(moves.draw(self.me, self._stated.decks), UNSEEN[deck]), vp=lean)

    def _inherit(self, gift: int | str) -> Holding:
        me = self.me
        if isinstance(gift, int):
            return moves.gain(me, gift)
        if gift == "worker":
            return moves.gain(replace(me, staff=me.staff + 1), vp=WORKER)
        return moves.gain(me, vp=1) if gift == "point" else moves.build(me, gift, 0)

    def _offer(self, effect: op.Effect | None) -> Iterable[Holding]:
        me, card = self.me, self._terms(op.Everyone(op.Gain()))
        is_mine = self.view.turn == self.decision.seat and not self._stated.source
        if effect is None and is_mine and isinstance(self.visitor, op.Everyone):
            return ()  # It played the card for this.
        if card.otherwise if effect is None else card.reward:
            me = moves.gain(me, vp=-_OPPONENTS_GAIN)
        if isinstance(effect, op.Grande):
            return [moves.gain(me, vp=WORKER)]
        return [me] if effect is None else self.mind.ways(me, effect)

    def _bargain(self, value: Any) -> Iterable[Holding]:
        me, effect = self.me, self._terms(op.Demand(0, 0, 0))
        match self.decision.kind:
            case "forfeit":
                costs: dict[str, op.Effect] = {
                    "vp": op.Pay(vp=effect.vp),
                    "cards": op.Discard("card", effect.cards),
                    "lira": op.Pay(lira=effect.lira),
                }
                return self.mind.ways(me, costs[value])
            case "pledge":
                return [] if value else [me]
        opponent, treat = self.view.players[value], self._terms(op.Treat(0, 0, 0))
        if treat.vp:
            return [moves.gain(me, -treat.lira, treat.vp - 0.01 * opponent.vp)]
        has_none = not (opponent.hand_kinds or {}).get("summer")
        return [moves.gain(me, vp=(1.0 if has_none else 0.6) + 0.01 * opponent.vp)]
