"""The Hint button's one line on why a move is good, in terms of what the seat can see."""

from collections.abc import Iterable, Iterator
from itertools import product
from typing import NamedTuple

from game.bots.viticulture import moves, phrases, tuscan_reasons
from game.bots.viticulture.levels import STYLES
from game.bots.viticulture.player import best_visit, plan_after
from game.bots.viticulture.situation import Situation, holding_of
from game.core.decision import Decision, Option
from game.core.words import counted, listed
from game.rules.viticulture import cellar, terms
from game.rules.viticulture import effects as op
from game.rules.viticulture.cards import Card, Wine
from game.rules.viticulture.selling import FieldDeal
from game.rules.viticulture.values import Placement, VinePlace
from game.rules.viticulture.view import View
from game.rules.viticulture.wording import describe, wine_list


def explain(view: View, decision: Decision, option: Option) -> str:
    """Why `option` is a good answer to `decision`."""
    return _Adviser(view, decision).reason(option)


class _Aim(NamedTuple):
    wine: Wine
    order: Card
    ageing: range
    """The qualities that the wine must rise from."""
    rest: list[Wine]
    """What else the order lacks."""


class _Adviser:
    def __init__(self, view: View, decision: Decision) -> None:
        self.view, self.decision, self.me = view, decision, view.players[decision.seat]
        self.hand = [view.cards[card] for card in self.me.hand or ()]
        self.board = view.game_board
        self.estate = holding_of(view, decision.seat)
        self.orders = sorted(self._held("order"), key=lambda card: -card.vp)

    def _held(self, deck: str) -> list[Card]:
        return [card for card in self.hand if card.deck == deck]

    def reason(self, option: Option) -> str:
        kind, value = self.decision.kind, option.value
        if kind == "place":
            return self._place(value) if value else self._pass()
        if value is None:
            return phrases.STOPS.get(kind, "Nothing more here would help you.")
        if self.view.modules and (line := tuscan_reasons.reason(self.view, self.decision, option)):
            return line
        match kind:
            case "wake":
                if value == 1 and self.view.rival:
                    return "You still get a token, and the other rows will help more later."
                return phrases.ROWS[value]
            case "draw":
                return self._draw(value)
            case "visitor":
                return self._visitor(self.view.cards[value])
            case "inherit":
                return self._gift(value)
            case "action":
                return self._action(value)
            case "book":
                return f"Nobody can take this space from you now. {self._action(value.action)}"
            case "recall":
                return "It has done its job, and once home it can do a second one this year."
            case "keep":
                return f"Of the cards turned up, {self.view.cards[value].name} is the most use to you."
            case "opponent":
                return self._opponent(value)
            case "pledge":
                return phrases.PLEDGES[value > 0]
            case "choose":
                return self._effect(value.part)
            case "offer":
                return self._effect(value)
            case "forfeit":
                return phrases.FORFEITS[value]
            case "discard" | "give":
                return self._part_with(self.view.cards[value])
            case "salvage":
                card = self.view.cards[self.view.discards[value][-1]]
                return f"Of the cards on top of the piles, {card.name} is the most use to you."
            case "build":
                return self._build(value.structure)
            case "plant":
                return self._vine(self.view.cards[value])
            case "field":
                return self._field(value)
            case "fill":
                card = self.view.cards[value]
                return f"You have the wine for it, and it earns {counted(card.vp, 'point')}."
            case "harvest" | "yoke" | "uproot" if isinstance(value, VinePlace):
                return f"You will miss {self._vine_at(value).name} on field {value.field} least."
            case "harvest" | "yoke":
                return f"Field {value.field} gives {wine_list(value.grapes)}{self._for(value.grapes)}."
            case "swap":
                return f"Moving {self._vine_at(value).name} gives your fields their best mix of grapes."
            case "sell" if isinstance(value, FieldDeal):
                if value.lira < 0:
                    return f"Field {value.field} gives you room for more vines."
                return f"Field {value.field} is empty, and {value.lira} lira will help more than it does."
            case "sell":
                price = terms.grape_price(value.quality)
                return f"Your {wine_list([value])} grape is the easiest to spare, and sells for {price} lira."
            case "grape":
                return f"A {value} grape gets better every year{self._for([(value, 1)])}."
            case "spend":
                return f"Your {wine_list([value.token])} {value.what} is the one that your orders need least."
            case "make":
                return self._wine((value.kind, value.quality))
            case "age":
                return self._older(value)
            case "deliver":
                return f"Using {wine_list([value])} leaves you better wine for your other orders."
        return "Of these choices, this one helps your vineyard most."

    def _vine_at(self, vine: VinePlace) -> Card:
        return self.view.cards[self.me.fields[vine.field - 1][vine.place - 1]]

    def _lacking(self, order: Card) -> list[Wine]:
        return cellar.missing(self.me.wines, order.wines)

    def _for(self, tokens: Iterable[Wine]) -> str:
        """The end of a sentence, naming an order that these grapes or wines bring nearer."""
        kinds = {kind for kind, _ in tokens}
        if kinds >= set(terms.COLOURS):
            kinds |= set(cellar.CELLAR_FOR)
        for order in self.orders:
            if any(kind in kinds for kind, _ in self._lacking(order)):
                return f", which helps with {phrases.order_name(order)}"
        return ""

    def _pass(self) -> str:
        if self.view.season == "winter":
            return "Nothing is left that would help you this year."
        jobs = dict.fromkeys(
            phrases.JOBS[action]
            for action, _ in plan_after(self.view, self.decision, None)
            if action in phrases.JOBS
        )
        workers = counted(self.me.workers + self.me.grande + len(self.me.special or ()), "worker")
        when = "later seasons" if self.view.chart and self.view.season != "fall" else "winter"
        return f"Save your {workers} for {when}{', to ' * bool(jobs)}{listed(list(jobs)[:3])}."

    def _ready_order(self) -> Card | None:
        return next((order for order in self.orders if not self._lacking(order)), None)

    def _place(self, placement: Placement) -> str:
        reason = self._planned(placement) or self._action(placement.action)
        reason += tuscan_reasons.worker(self.view, placement)
        reason += f" The toll is {placement.toll} lira." * bool(placement.toll)
        if placement.bonus:
            action = self.board.actions[placement.action]
            space = placement.bonuses[-1] if placement.bonuses else action.bonus_space(placement.space)
            source = "This space’s" if space == (placement.space or 1) else "Its"
            source, bonus = "Your token’s" if placement.token else source, action.bonuses[space]
            deck = "vine" if isinstance(bonus.does, op.Plant) else None
            deck = bonus.does.deck if isinstance(bonus.does, op.Visit) else deck
            if deck and len(self._held(deck)) < 2:
                return reason
            return f"{reason} {source} bonus: {bonus.text.lower()}."
        if placement.grande and not placement.space and placement.action in self.board.season_of:
            return f"{reason} Only your grande can get in."
        return reason

    def _planned(self, placement: Placement) -> str:
        """A reason that comes from what the placement leads to in the plan, if there is one."""
        steps, before = plan_after(self.view, self.decision, placement), self.estate
        if not steps:
            return ""
        action, after = steps[0]
        does = self.board.actions[action].does
        if isinstance(does, op.Visit):
            if self.view.season == "summer" and not self.view.chart:
                before = moves.draw(before, ["winter"])  # The plan counts on autumn's card.
            played = [each for each in self.estate.visitors if each not in after.visitors]
            cards = [self.view.cards[each.id] for each in played if each.deck == does.deck]
            return phrases.visit(cards, before, after) if 0 < len(cards) <= 1 + placement.bonus else ""
        if new := after.built - before.built:
            structure = max(sorted(new), key=lambda each: each not in terms.STRUCTURES)
            return f"Build the {phrases.structure_name(structure)}. {self._build(structure)}"
        if tuscan_reasons.work(does) and not isinstance(does, op.SellField):
            return ""
        if after.lira > before.lira and action not in phrases.JOBS:
            deed = (
                "Selling a field"
                if after.capacities != before.capacities
                else phrases.EARNERS.get(action, "This")
            )
            point = " Your tasting room adds a point." * ("tasting-room" in after.used - before.used)
            return f"{deed} brings you to {after.lira} lira{phrases.purchase(steps, before.lira)}.{point}"
        if after.capacities != before.capacities:
            return "Buying your field back gives you room for more vines."
        fills_later = any(isinstance(self.board.actions[each].does, op.Fill) for each, _ in steps[1:])
        if action in phrases.LEADS_TO_ORDER and fills_later and not self._ready_order():
            return f"If you {phrases.JOBS[action]} now, you can still fill an order this year."
        if isinstance(does, op.Make):
            made = [each for each in moves.tokens(after.wines) if each not in moves.tokens(before.wines)]
            wines = [(terms.WINE_KINDS[kind], quality) for kind, quality in made]
            made_text = f"Your grapes can become wine ({wine_list(wines)})"
            use = self._use(wines)
            return f"{made_text}. {use}" if use else f"{made_text}, ready for an order or a visitor."
        return ""

    def _visitor(self, card: Card) -> str:
        return phrases.visit([card], self.estate, best_visit(self.view, self.decision, card) or self.estate)

    def _gift(self, gift: int | str) -> str:
        if isinstance(gift, int):
            return f"{gift} more lira let you buy what your first cards need, instead of this gift."
        return phrases.GIFTS.get(gift) or self._build(gift)

    def _opponent(self, seat: int) -> str:
        other = self.view.players[seat]
        if self.decision.terms and isinstance(self.decision.terms.effect, op.Treat):
            return f"It buys you a point, and {other.name} has only {counted(other.vp, 'point')}."
        if (other.hand_kinds or {}).get("summer"):
            return f"{other.name} holds a summer visitor, and must give you one."
        return f"{other.name} has no summer visitor, so you gain a point."

    def _action(self, action: str) -> str:
        taken = self.board.actions[action]
        return (
            "No open space helps you more than a lira does."
            if taken in self.board.anytime
            else self._work(taken.does)
        )

    def _work(self, does: op.Effect) -> str:
        me = self.me
        match does:
            case op.Visit(deck):
                names = [f"the {card.name}" for card in self._held(deck)]
                who = names[0] if len(names) == 1 else "one of your visitors"
                return f"Playing {who} does more for you than any other space."
            case op.Draw(("vine",)):
                return "A new vine gives you more to plant, and more vines mean better grapes."
            case op.Gain(lira=lira) | op.Tour(lira) if lira:
                return f"You have {me.lira} lira, and structures and workers cost money."
            case op.Build():
                return self._why_build()
            case op.Sell():
                return "Selling what you can spare brings in lira for structures and workers."
            case op.Plant():
                point = "windmill" in me.structures and "windmill" not in me.used
                return f"A vine gives grapes once it is planted{', and your windmill adds a point' * point}."
            case op.Draw(("order",)) if self.orders:
                return "Orders earn the most points, and a new one may suit your grapes and wine."
            case op.Draw(("order",)):
                return "Orders earn the most points, and you have none in your hand."
            case op.Harvest() | op.Tend():
                crops = [each for red, white in me.yields for each in phrases.crop(red, white)]
                return f"A harvest gives you grapes to make into wine{self._for(crops)}."
            case op.Make():
                return "Your grapes must become wine before they can fill an order."
            case op.Train():
                return "A new worker does one more job for you in every year that is left."
            case op.Fill() if order := self._ready_order():
                return f"You have the wine for {phrases.order_name(order)}."
            case op.Fill():
                return "Filling an order earns the most points, once you have its wine."
        return tuscan_reasons.work(does) or self._effect(does)

    def _why_build(self) -> str:
        for vine in self._held("vine"):
            if lacking := [need for need in vine.needs if need not in self.me.structures]:
                return f"Structures open new choices: {vine.name} needs the {listed(lacking)}, for one."
        if order := self._too_good_for(self.me.cellar_limit):
            return f"Structures open new choices: {phrases.order_name(order)} needs a bigger cellar, for one."
        return f"Your {self.me.lira} lira can buy a structure that helps for the rest of the game."

    def _too_good_for(self, limit: int) -> Card | None:
        return next((order for order in self.orders if any(least > limit for _, least in order.wines)), None)

    def _build(self, structure: str) -> str:
        if structure not in terms.STRUCTURES:
            return tuscan_reasons.card(self.view, structure)
        for vine in self._held("vine"):
            if structure in vine.needs:
                return f"{vine.name} in your hand cannot be planted without it."
        if structure in cellar.CELLAR_FOR.values() and (order := self._too_good_for(self.me.cellar_limit)):
            return f"You need a bigger cellar for {phrases.order_name(order)}."
        return phrases.STRUCTURES[structure]

    def _vine(self, vine: Card) -> str:
        crop = phrases.crop(vine.red, vine.white)
        return f"{vine.name} adds {wine_list(crop)} to every harvest of its field{self._for(crop)}."

    def _field(self, field: int) -> str:
        vine, (red, white) = self.view.cards[self.view.stage[-1]], self.me.yields[field - 1]
        crop = phrases.crop(red + vine.red, white + vine.white)
        return f"One harvest of field {field} will then give you {wine_list(crop)}."

    def _aims(self, wines: list[Wine]) -> Iterator[_Aim]:
        """Each use that the orders have for one of these new wines, in the years left."""
        years = Situation(self.view, self.decision.seat, STYLES["hard"]).years
        for wine, order in product(wines, self.orders):
            lacking = self._lacking(order)
            beside: dict[str, tuple[int, ...]] = {
                kind: tuple(sorted(each[1] for each in wines if each[0] == kind and each != wine))
                for kind in terms.WINE_KINDS
            }
            for at, (kind, least) in enumerate(lacking):
                if kind == wine[0] and least <= wine[1] + years:
                    rest = cellar.missing(beside, (*lacking[:at], *lacking[at + 1 :]))
                    yield _Aim(wine, order, range(wine[1], least), rest)

    def _use(self, wines: list[Wine]) -> str:
        """The order that one of them brings nearest, with all that it still takes. Nothing, if none."""
        aim = min(self._aims(wines), key=lambda each: (len(each.rest), len(each.ageing)), default=None)
        if aim is None:
            return ""
        when = f"after ageing for {counted(len(aim.ageing), 'year')}" if aim.ageing else "straight away"
        if not all(cellar.below_ceiling(quality, self.me.cellar_limit) for quality in aim.ageing):
            when += " in a bigger cellar"
        if aim.rest:
            when += f", but you still need {wine_list(aim.rest)}"
        return (
            f"{wine_list([aim.wine]).capitalize()} is good enough for {phrases.order_name(aim.order)} {when}."
        )

    def _wine(self, wine: Wine) -> str:
        name = wine_list([wine]).capitalize()
        return (
            self._use([wine])
            or f"{name} will wait in your cellar, ready for an order or a visitor that wants it."
        )

    def _older(self, wine: Wine) -> str:
        effect = self.decision.terms.effect if self.decision.terms else None
        row, quality = self.me.wines[wine[0]], wine[1]
        for _ in range(effect.years if isinstance(effect, op.Mature) else 1):
            quality += cellar.can_rise(row, quality, self.me.cellar_limit)
        return f"It becomes {wine_list([(wine[0], quality)])}. {self._wine((wine[0], quality))}"

    def _draw(self, deck: str) -> str:
        if deck not in terms.VISITOR_DECKS:
            return f"Another {terms.CARD_NOUNS[deck]} is what your hand needs most."
        if (deck == "summer") == (self.view.season in ("spring", "summer")):
            return f"{deck.title()} comes next, so you can play this visitor soon."
        return f"A {deck} visitor gives a worker something good to do next {deck}."

    def _part_with(self, card: Card) -> str:
        if card.deck == "order":
            return f"The order for {wine_list(card.wines)} is the card that you are least likely to use."
        return f"{'The ' * (card.deck != 'vine')}{card.name} is the card that you are least likely to use."

    def _effect(self, effect: op.Effect) -> str:
        for part in op.walk(effect):
            match part:
                case op.Fill() if order := self._ready_order():
                    return f"You have the wine for {phrases.order_name(order)}."
                case op.Gain(vp=vp) if vp:
                    return "It earns points, and now they are worth more to you than the other choice."
                case op.Train() | op.Make() | op.Harvest() | op.Plant() | op.Build():
                    return self._work(part)
                case op.Gain(lira=lira) if lira:
                    return self._purse()
        return f"What helps you most just now is to {describe(effect)}."

    def _purse(self) -> str:
        return f"You have {self.me.lira} lira, and more will help you pay for what comes next."
