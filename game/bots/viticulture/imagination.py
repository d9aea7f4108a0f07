"""The best few estates that an action or a visitor could lead to."""

from collections.abc import Callable, Iterable, Iterator
from functools import reduce
from operator import itemgetter
from typing import NamedTuple, assert_never

from msgspec.structs import replace

from game.bots.viticulture import dealing, moves
from game.bots.viticulture.appraisal import Appraiser
from game.bots.viticulture.dealing import Dealer
from game.bots.viticulture.farming import remember
from game.bots.viticulture.holding import UNSEEN, Face, Holding
from game.bots.viticulture.knowledge import Setting
from game.bots.viticulture.prospects import Contest
from game.rules.viticulture import cellar, checks, estate, terms
from game.rules.viticulture import effects as op
from game.rules.viticulture.board import Trigger
from game.rules.viticulture.effects import Effect
from game.rules.viticulture.tuscany.layouts import board_for
from game.rules.viticulture.tuscany.special_workers import SURCHARGE
from game.rules.viticulture.values import Modules

WORKER = 1.0
"""What one more placement this year is worth."""
_UNSEEN_VISITOR = (0.9, 1.4)
"""What playing an unseen visitor gains, in the last year and before it."""
_TAKERS = 0.4
"""The share of opponents who accept an offer."""
_FIRST_ROW = -0.5
"""The first-player grape ties its holder to a row that gives nothing."""
_BETTER_CARD = 0.3
_WAYS = 2
Method = Callable[[Holding], Iterable[Holding]]
"""The estates that one effect can lead to."""
_BRANCHING = (op.Build, op.Make, op.Visit, op.Sell)
"""The operations whose second-best use is worth planning on too."""


class Table(NamedTuple):
    """All that an imagined move needs to know about the game around the estate."""

    edition: str
    opponents: int
    full_opponents: int
    """Those with every worker trained."""
    workers_out: int
    """Those that a visitor in hand could call back."""
    modules: Modules | None = None
    specials: tuple[str, ...] = ()
    contests: tuple[Contest, ...] = ()
    training_fee: int = 0
    setting: Setting = ()
    grande_out: bool = True
    """Whether a visitor in hand could call the grande back."""
    piles: int = len(terms.DECKS)
    """The discard piles that a visitor in hand could take from."""


class Imagination(Dealer):
    def __init__(self, appraiser: Appraiser, table: Table) -> None:
        super().__init__(appraiser, board_for(table.edition, table.modules))
        self.table, self.edition = table, terms.EDITIONS[table.edition]
        self._methods: dict[Effect, Method] = {}
        self._acts: dict[tuple[Holding, str, bool], list[tuple[float, Holding]]] = {}

    def act(self, me: Holding, action: str, bonus: bool) -> list[tuple[float, Holding]]:
        """The best uses of a worker on an action, with or without its bonus, each with its worth."""
        found = self._acts.get((me, action, bonus))
        if found is None:
            found = remember(self._acts, (me, action, bonus), self._act(me, action, bonus))
        return found

    def _act(self, me: Holding, action: str, bonus: bool) -> list[tuple[float, Holding]]:
        if bonus and me.tokens:
            me = replace(me, tokens=me.tokens - 1)
        ranked = [(self.worth(each), each) for each in self.uses(me, action, bonus)]
        if len(ranked) < 2:
            return ranked
        ranked.sort(key=itemgetter(0), reverse=True)
        return ranked[: _WAYS if isinstance(self.board.actions[action].does, _BRANCHING) else 1]

    def uses(self, me: Holding, action: str, bonus: bool) -> Iterable[Holding]:
        taken = self.board.actions[action]
        if taken in self.board.private:
            if action not in me.built or action in me.used:
                return ()
            me = moves.use(me, action)
        found = self.ways(me, taken.effect(bonus))
        return self.hooked(found, me, taken.fires) if taken.fires else found

    def hooked(self, found: Iterable[Holding], me: Holding, trigger: Trigger) -> Iterable[Holding]:
        """`found`, after what the structures of `me` do at a trigger."""
        for structure, hook in self.board.hooks(trigger, me.built, me.used, any(me.wines)):
            found = self.then(
                [moves.use(each, structure) for each in found] if hook.yearly else found, hook.does
            )
        return found

    def visits(self, me: Holding, deck: str) -> list[Holding]:
        held = [card for card in dict.fromkeys(me.visitors) if card.deck == deck]
        return [after for card in held for after in self.plays(me, card)]

    def plays(self, me: Holding, visitor: Face) -> Iterable[Holding]:
        """`visit`, unless the card might do nothing for its player. The others may all decline an offer."""
        effect = visitor.effect
        if isinstance(effect, op.Book):
            return ()
        if isinstance(effect, op.Everyone) and not effect.opponents_only:
            best = max(map(self.worth, self.ways(me, effect.effect)), default=None)
            if best is None or best <= self.worth(me):
                return ()
        return self.visit(me, visitor)

    def visit(self, me: Holding, visitor: Face) -> Iterable[Holding]:
        me = moves.drop(me, visitor)
        if visitor.effect is None:
            return [moves.gain(me, vp=_UNSEEN_VISITOR[self.years > 0])]
        return self.ways(me, visitor.effect)

    def then(self, estates: Iterable[Holding], effect: Effect | None) -> Iterable[Holding]:
        """The ways to follow the best of `estates` with an effect."""
        if effect is None:
            return estates
        return [after for me in self.best(estates, _WAYS) for after in self.ways(me, effect)]

    def ways(self, me: Holding, effect: Effect) -> Iterable[Holding]:
        """The sensible ways to do an effect; none if it seems impossible."""
        return self._method(effect)(me)

    def _method(self, effect: Effect) -> Method:
        method = self._methods.get(effect)
        if method is None:
            method = self._methods[effect] = self._find_method(effect)
        return method

    def _find_method(self, effect: Effect) -> Method:
        """What turns on the board or on other players gets its usual outcome."""
        opponents = self.table.opponents
        match effect:
            case op.Gain():
                return lambda me: self._gain(me, effect)
            case op.Pay():
                return lambda me: self._pay(me, effect)
            case op.Draw():
                return lambda me: self._draw(me, effect)
            case op.Discard():
                return lambda me: self._discard(me, effect)
            case op.Visit():
                return lambda me: self._welcome(me, effect)
            case op.Train():
                return lambda me: self._train(me, effect)
            case op.Build():
                return lambda me: self.build(me, effect)
            case op.Plant():
                return lambda me: self.plant(me, effect)
            case op.Uproot():
                return lambda me: self.uproot(me, effect)
            case op.Swap():
                return lambda me: self.swap(me, effect)
            case op.Harvest():
                return lambda me: self.harvest(me, effect)
            case op.Tend():
                return lambda me: self.harvest(me, op.Harvest()) or self.uproot(me, op.Uproot())
            case op.Sell():
                return lambda me: self.sell(me, self.edition.field_sales)
            case op.Grape():
                return lambda me: self.grape(me, effect)
            case op.Spend(what, least, count) if count > 1:
                return self._method(op.Each((op.Spend(what, least),) * count))
            case op.Spend():
                return lambda me: self.spend(me, effect)
            case op.Make():
                return lambda me: self.make(me, effect)
            case op.Age():
                return lambda me: self.age(me, effect)
            case op.Fill():
                return lambda me: self.fill(me, effect)
            case op.Choose():
                return lambda me: self._choose(me, effect)
            case op.Each():
                return lambda me: reduce(self.then, effect.parts[1:], self.ways(me, effect.parts[0]))
            case op.Trade(cost, reward):
                return lambda me: self.then(self.best(self.ways(me, cost)), reward)
            case op.Repeat(inner, most):
                return lambda me: self.up_to(me, most, self._method(inner))
            case op.May(inner):
                return lambda me: [me, *self.ways(me, inner)]
            case op.Behind(behind, otherwise):
                return lambda me: self.ways(me, behind if me.vp < 0 else otherwise)
            case op.Errand():
                return lambda me: [
                    each for action in self.board.errands for each in self.uses(me, action.id, False)
                ]
            case op.Everyone():
                return lambda me: self._everyone(me, effect)
            case op.Show():
                return lambda me: self._show(me, effect)
            case op.Treat():
                return lambda me: self._treat(me, effect)
            case op.Tip(lira):
                return self._method(op.Pay(lira))
            case op.Toll(_, otherwise):
                return self._method(otherwise)
            case op.Demand(lira=lira):
                return self._method(op.Gain(lira - 1))
            case op.Salvage(count) if count > self.table.piles:
                return lambda me: []
            case op.Salvage(count) | op.Foresee(count):
                return lambda me: [moves.draw(me, ("winter", "order", "summer")[:count])]
            case op.Summon(most, vp):
                return _worth(0.8 * vp * min(most, opponents))
            case op.Recall(most):
                out = min(most, self.table.workers_out)
                return _worth(WORKER * out) if out else lambda me: []
            case op.Hire():
                return _worth(WORKER)
            case op.Grande():
                return _worth(WORKER) if self.table.grande_out else lambda me: []
            case op.Rewake():
                return _worth(0.9)
            case op.Tour(lira):
                return lambda me: self.hooked([moves.gain(me, lira)], me, "tour")
            case op.Star():
                return lambda me: self.star(me, effect)
            case op.Barter():
                return lambda me: self.barter(me, effect)
            case op.SellField():
                return self.sell_field
            case op.SellWine():
                return lambda me: [dealing.sold(me, *wine) for wine in moves.tokens(me.wines)]
            case op.Ripen():
                return lambda me: [dealing.ripened(me)]
            case op.Mature():
                return lambda me: self.mature(me, effect)
            case op.Demolish():
                return self.demolish
            case op.Lead():
                return _worth(_FIRST_ROW)
            case op.FillDrawn() | op.Sort() | op.Poach():
                return _worth(_BETTER_CARD)
            case op.Relieve():
                return _worth(WORKER)
            case op.Book():
                return _worth(0)
            case _:
                assert_never(effect)

    def _gain(self, me: Holding, gain: op.Gain) -> list[Holding]:
        times = self._assets(me).times(gain.per) if gain.per else 1
        return [moves.gain(me, gain.lira * times, gain.vp * times, gain.residual * times)] if times else []

    def _assets(self, me: Holding) -> estate.Assets:
        empty = sum(size > 0 and not vines for vines, size in zip(me.fields, me.capacities, strict=True))
        planted = len(me.fields) - me.fields.count(())
        return estate.Assets(empty, planted, len(me.hand), me.built, me.staff, self.table.full_opponents)

    def _pay(self, me: Holding, pay: op.Pay) -> list[Holding]:
        if estate.why_not_afford(pay, me.lira, me.vp, me.residual):
            return []
        return [moves.pay(me, pay.lira, pay.vp, pay.residual)]

    def _welcome(self, me: Holding, visit: op.Visit) -> list[Holding]:
        found = self.visits(me, visit.deck)
        for _ in range(visit.most - 1):
            found = self.best(found, _WAYS)
            found = [after for each in found for after in self.visits(each, visit.deck)] or found
        return found

    def _show(self, me: Holding, show: op.Show) -> Iterator[Holding]:
        for kind, quality in moves.tokens(me.wines):
            after = moves.spend_wine(me, kind, quality)
            best = cellar.wins_show(quality, (other for row in after.wines for other in row))
            yield moves.gain(after, show.lira, best * show.vp / (1 + self.table.opponents))

    def _treat(self, me: Holding, treat: op.Treat) -> list[Holding]:
        counts = range(1, min(treat.most, self.table.opponents, me.lira // treat.lira) + 1)
        return [moves.gain(me, -treat.lira * count, treat.vp * count) for count in counts]

    def _draw(self, me: Holding, draw: op.Draw) -> list[Holding]:
        if draw.either:
            return [moves.keep(me, UNSEEN[deck]) for deck in draw.decks]
        return [moves.draw(me, draw.decks)]

    def _discard(self, me: Holding, discard: op.Discard) -> list[Holding]:
        if discard.what == "hand":
            return [replace(me, vines=(), orders=(), visitors=(), plans=())] if me.hand else []

        pile = {"vine": me.vines, "visitor": me.visitors}.get(discard.what, me.hand)
        return self.shed(me, pile, discard.count)

    def _train(self, me: Holding, train: op.Train) -> list[Holding]:
        price = train.price + self.table.training_fee
        if me.staff >= terms.MOST_STAFF or me.lira < price:
            return []
        me = moves.gain(replace(me, staff=me.staff + 1), -price, WORKER * train.at_once)
        kinds = [kind for kind in self.table.specials if kind not in me.specials and me.lira >= SURCHARGE]
        return [me, *(replace(me, lira=me.lira - SURCHARGE, specials=me.specials | {kind}) for kind in kinds)]

    def _choose(self, me: Holding, choose: op.Choose) -> Iterator[Holding]:
        for index, part in enumerate(choose.parts):
            firsts, rest = list(self.ways(me, part)), checks.rest_of(choose, index)
            found = list(self.then(firsts, rest))
            if firsts and not found:  # Only a weaker way to do the first part may leave the rest possible.
                if isinstance(part, op.Fill):
                    firsts = [each for order in me.orders for each in moves.fills(me, order, part.extra_vp)]
                found = [after for first in firsts for after in self.then([first], rest)]
            yield from found

    def _everyone(self, me: Holding, everyone: op.Everyone) -> list[Holding]:
        for reward in (everyone.reward, everyone.otherwise):
            if reward and self.table.opponents:
                gain = max(map(self.worth, self.ways(me, reward))) - self.worth(me)
                me = moves.gain(me, vp=gain * _TAKERS * self.table.opponents)
        return [me] if everyone.opponents_only else [me, *self.ways(me, everyone.effect)]


def _worth(points: float) -> Method:
    """For an effect that the estate does not show."""
    return lambda me: [moves.gain(me, vp=points)]
