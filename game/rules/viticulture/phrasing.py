"""How each operation is put into words."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import assert_never

from game.core.words import counted, listed
from game.rules.viticulture import effects as op
from game.rules.viticulture.effects import Effect
from game.rules.viticulture.kinds import ALL_DECKS
from game.rules.viticulture.terms import CARD_NOUNS, DECKS, FINE_QUALITY, MOST_STAFF

_PLANTINGS = {
    "size-4": "the vine’s value is 4",
    "six-vines": "you then have 6 or more vines planted",
    "three-varieties": "that field then has 3 or more varieties",
}
_POINTS_PER = {"sparkling": "sparkling wine made", "kind": "kind of wine made"}
_NUMBERS = {2: "two", 3: "three"}


def some(number: int, noun: str) -> str:
    """`a vine`, `an order`, `2 vines`."""
    if number != 1:
        return counted(number, noun)
    return f"{'an' if noun[0] in 'aeiou' else 'a'} {noun}"


def up_to(most: int, noun: str) -> str:
    return some(1, noun) if most == 1 else f"up to {counted(most, noun)}"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


class Phrasing:
    """An effect in full. A small card overrides the first few words and methods, to put icons for them."""

    also = "and"
    for_each = "for each"
    for_each_of_your_empty_fields = "for each of your empty fields"

    def lira(self, number: int) -> str:
        return f"{number} lira"

    def points(self, number: int, extra: bool = False) -> str:
        return counted(number, "extra point" if extra else "point")

    def from_deck(self, number: int, deck: str) -> str:
        return some(number, CARD_NOUNS[deck])

    def quality(self, least: int) -> str:
        return f"of quality {least} or more"

    def gain(self, what: str) -> str:
        return f"gain {what}"

    def in_return(self, reward: Effect) -> str:
        return f"to {self.describe(reward)}"

    def build_any(self, at_list_price: bool) -> str:
        return "build a structure" + " at its usual price" * at_list_price

    def all_of(self, items: Iterable[str]) -> str:
        return listed(items, self.also)

    def cards(self, decks: Sequence[str]) -> str:
        """`a vine and 2 orders`."""
        return self.all_of(self.from_deck(number, deck) for deck, number in Counter(decks).items())

    def lines(self, effect: Effect) -> tuple[str, ...]:
        """The alternatives of a card, each as a sentence."""
        parts = effect.parts if isinstance(effect, op.Choose) and effect.count == 1 else (effect,)
        *others, last = parts
        lines = [f"{self._label(part)}." for part in parts]
        match last:
            case op.Trade(cost, op.Each(both) | op.Choose(both)) if list(both) == others:
                lines[-1] = f"{self._label(cost)} to do both."
        return tuple(lines)

    def describe(self, effect: Effect) -> str:
        """An instruction, with no capital and no full stop."""
        say = self.describe
        match effect:
            case op.Gain(lira, vp, residual, per):
                gains = [self.lira(lira)] * bool(lira) + [self.points(vp)] * bool(vp)
                gains += [f"{residual} more lira every year"] * bool(residual)
                return f"{self.gain(self.all_of(gains))} {self._measure(per)}".strip()
            case op.Pay(lira, vp, residual):
                costs = [f"pay {self.lira(lira)}"] * bool(lira) + [f"lose {self.points(vp)}"] * bool(vp)
                return self.all_of(
                    costs + [f"give up {self.lira(residual)} of yearly income"] * bool(residual)
                )
            case op.Draw(decks, either) if decks in (DECKS, ALL_DECKS):
                return f"draw a card from {'any' if either else 'each'} deck"
            case op.Draw(decks, True):
                return f"draw {listed((self.from_deck(1, deck) for deck in decks), 'or')}"
            case op.Draw(decks):
                return f"draw {self.cards(decks)}"
            case op.Discard(what, count):
                return "discard your whole hand" if what == "hand" else f"discard {some(count, what)}"
            case op.Salvage(count):
                return f"take the top card from {count} different discard piles"
            case op.Foresee(keep):
                return f"turn up the top card of every deck. Keep {keep} {self.also} discard the rest"
            case op.Visit(deck, most):
                return f"play {'up to ' * (most > 1)}{self.from_deck(most, deck)}"
            case op.Spend(what, least, count):
                token = "a grape or a wine" if what == "either" else some(count, what)
                return f"give up {token}" + f" {self.quality(least)}" * (least > 1)
            case op.Grape(both):
                return f"take a red {f'{self.also} a' if both else 'or'} white grape of quality 1"
            case op.Sell():
                return "sell grapes"
            case op.Plant(most, ignore_structures, ignore_capacity, vp, when):
                text = f"plant {up_to(most, 'vine')}" + " without the structures it needs" * ignore_structures
                text += ", even if its field has no room" * ignore_capacity
                return f"{text}. {self._prize(vp)} if {_PLANTINGS[when]}" if when else text
            case op.Uproot(count):
                return f"uproot {some(count, 'vine')}"
            case op.Swap():
                return "swap 2 vines between your fields"
            case op.Build():
                return self._build(effect)
            case op.Train(at_once, price):
                text = "train a worker" + " who can work this year" * at_once
                return f"pay {self.lira(price)} to {text}" if price else text
            case op.Hire():
                return "take the temporary worker"
            case op.Harvest(most, vp):
                prize = f". {self._prize(vp)} if you harvest all {most}"
                return f"harvest {up_to(most, 'field')}" + prize * bool(vp)
            case op.Tend():
                return "harvest a field or uproot a vine"
            case op.Make(one_each_of=kinds) if kinds:
                return f"make {self.all_of(f'up to one {kind} wine' for kind in kinds)}"
            case op.Make(most, per_wine, ignore_cellars):
                text = f"make {up_to(most, 'wine')}"
                text += f" {self.quality(FINE_QUALITY)}, even without the cellars" * ignore_cellars
                return (
                    f"{text}. {self._prize(1)} {self.for_each} {_POINTS_PER[per_wine]}" if per_wine else text
                )
            case op.Age(times, one):
                return f"age {'one wine' if one else 'all your wines'} by {counted(times, 'year')}"
            case op.Fill(extra_vp):
                return self.all_of(
                    ["fill an order"] + [self.gain(self.points(extra_vp, True))] * bool(extra_vp)
                )
            case op.Show(lira, vp):
                prize = f"{self._prize(vp)} if it was better than every other wine at the table"
                return f"give up a wine {self.in_return(op.Gain(lira))}. {prize}"
            case op.Book(True):
                return "put another worker on a later season’s space now. It acts as that season opens"
            case op.Book():
                return "put another worker on a winter space now. It acts as winter opens, if it can"
            case op.Recall(most):
                return f"take back {up_to(most, 'worker')} from other actions, to use again"
            case op.Grande():
                return "take back your grande"
            case op.Rewake(True):
                return f"move to an empty wake-up row {self.also} take its gift for this season. Then pass"
            case op.Rewake():
                return f"move to an empty wake-up row {self.also} take its reward. Then pass for this season"
            case op.Errand(four_seasons):
                seasons = "spring, summer or autumn" if four_seasons else "summer"
                return f"take any {seasons} action, even a full one, with no worker {self.also} no bonus"
            case op.Tour(lira):
                return f"give a tour for {self.lira(lira)}"
            case op.Star(most):
                return f"place or move {up_to(most, 'star')}"
            case op.Barter(most):
                return f"make {up_to(most, 'trade')}"
            case op.SellField():
                return "sell an empty field or buy one back"
            case op.SellWine():
                return "sell a wine for points"
            case op.Ripen():
                return "age all your grapes by a year"
            case op.Mature(most, years):
                return f"age {up_to(most, 'wine')} by {counted(years, 'year')}"
            case op.Lead():
                return "take the first-player grape, for row 1 next year"
            case op.Demolish():
                return "pull down one of your structure cards"
            case op.FillDrawn():
                return "fill an order that you have just drawn"
            case op.Sort():
                return f"draw one more card {self.also} discard one of those drawn"
            case op.Poach(lira):
                return f"pay an opponent at this action {self.lira(lira)} for one of their visitors"
            case op.Relieve():
                return "take back an ordinary worker from a space of this season"
            case op.Demand(vp, cards, lira):
                ways = (
                    f"lose {self.points(vp)}, give you {counted(cards, 'card')} or pay you {self.lira(lira)}"
                )
                return f"the player on your right must choose: {ways}"
            case op.Tip(lira):
                return f"pay {self.lira(lira)}"
            case op.Treat(most, lira, vp):
                return (
                    f"pay {up_to(most, 'opponent')} {self.lira(lira)} each. {self._prize(vp)} {self.for_each}"
                )
            case op.Summon(most, vp):
                task = f"pick {up_to(most, 'opponent')} to give you {self.from_deck(1, 'summer')} each"
                return f"{task}. {self._prize(vp)} for each who has none"
            case op.Toll(visitors, otherwise):
                return f"{say(otherwise)}, unless your opponents give you {visitors} visitors between them"
            case op.Everyone():
                return self._everyone(effect)
            case op.Each():
                return self._each(effect)
            case op.Choose():
                return self._choose(effect)
            case op.Trade(cost, reward):
                return f"{say(cost)} {self.in_return(reward)}"
            case op.Repeat(inner, most):
                return f"{say(inner)}. You may do this up to {most} times"
            case op.May(inner):
                return f"{say(inner)} if you like"
            case op.Behind(inner, otherwise):
                return f"if you are below {self.points(0)}, {say(inner)}. If not, {say(otherwise)}"
            case _:
                assert_never(effect)

    def _label(self, effect: Effect) -> str:
        return capital(self.describe(effect))

    def _prize(self, vp: int) -> str:
        return capital(self.gain(self.points(vp)))

    def _measure(self, per: op.Measure) -> str:
        match per:
            case "":
                return ""
            case "empty-field":
                return self.for_each_of_your_empty_fields
            case "planted-field":
                return f"{self.for_each} field you have planted"
            case "card-in-hand":
                return f"{self.for_each} card left in your hand"
            case "structure-of-4":
                return f"{self.for_each} 4-lira structure you own"
            case "full-opponent":
                return f"{self.for_each} opponent who has {MOST_STAFF} workers"
            case "full-staff":
                return f"if you have {MOST_STAFF} workers"
            case _:
                assert_never(per)

    def _build(self, build: op.Build) -> str:
        at_list_price = not (build.discount or build.free)
        usual = " at its usual price" * at_list_price
        if build.only:
            text = ("upgrade your cellar" if build.only == "cellar" else "build a yoke") + usual
        elif build.count > 1:
            text = f"build any {counted(build.count, 'structure')}{usual}"
        elif build.dearest:
            text = f"build a structure worth up to {self.lira(build.dearest)}{usual}"
        else:
            text = "build any structure" if build.free else self.build_any(at_list_price)
        if build.discount:
            text += f" for {self.lira(build.discount)} less"
        elif build.free and not build.only:
            text += " for free"
        if build.point_from:
            costs = f"{self.lira(build.point_from)} or more"
            if build.point_to:
                joint = "or" if build.point_to == build.point_from + 1 else "to"
                costs = f"{build.point_from} {joint} {self.lira(build.point_to)}"
            text += f". {self._prize(1)} if it usually costs {costs}"
        if build.vp_at_six:
            text += f". {self._prize(build.vp_at_six)} if you then have 6 or more structures"
        return text

    def _everyone(self, everyone: op.Everyone) -> str:
        who = "each opponent" if everyone.opponents_only else "everyone"
        match everyone.effect:
            case op.Grande():
                text = f"{who} who has not passed may take back their grande"
            case op.Tip(lira):
                text = f"{who} may pay you {self.lira(lira)}"
            case inner:
                text = f"{who} may {self.describe(inner)}"
        if everyone.reward:
            text += f". {self._label(everyone.reward)} {self.for_each} opponent who does"
        if everyone.otherwise:
            text += f". {self._label(everyone.otherwise)} for each who does not"
        return text

    def _each(self, each: op.Each) -> str:
        texts = map(self.describe, each.parts)
        if isinstance(each.parts[-1], op.May):
            return ", then ".join(texts)
        if isinstance(each.parts[-1], op.Choose | op.Everyone):
            return ". Then ".join(texts)
        return self.all_of(texts)

    def _choose(self, choose: op.Choose) -> str:
        texts = [self.describe(part) for part in choose.parts]
        if choose.count == 1:
            return f"either {listed(texts, 'or')}"
        if choose.count == len(texts):
            tasks, stop, prize = self.all_of(texts).partition(". ")
            return f"{tasks} (either can come first){stop}{prize}"
        return f"do {_NUMBERS[choose.count]} of these: {', '.join(texts)}"
