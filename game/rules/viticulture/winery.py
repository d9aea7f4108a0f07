"""Work indoors: pressing grapes, ageing wine and filling orders.

A step with a `rest` is one part of a visitor, and allows only what leaves the other part possible.
"""

from collections.abc import Iterator
from functools import cache, lru_cache

from msgspec import structs

from game.core.decision import Event, Option
from game.core.steps import DONE, Choice
from game.core.words import counted, listed
from game.rules.viticulture import cellar, checks, needs, spots
from game.rules.viticulture.cards import Wine
from game.rules.viticulture.cellar import Blend, Recipe, code
from game.rules.viticulture.effects import Effect, Make, Show, Spend
from game.rules.viticulture.state import Player, State, Tokens
from game.rules.viticulture.terms import COLOURS, LEAST_QUALITY, RESERVE_QUALITY, STRUCTURES, WineKind
from game.rules.viticulture.values import Outlay, Terms, Token
from game.rules.viticulture.wording import wine_list

PLAIN_MAKING = Make()


def token_spot(what: str, seat: int, token: tuple[str, int]) -> str:
    return spots.token(what, seat, *token)


def token_name(what: str, token: Wine) -> str:
    return f"a {token[0]} {what} of quality {token[1]}"


def _row(player: Player, what: str) -> Tokens:
    return player.grapes if what == "grape" else player.wines


def remove_token(
    state: State, seat: int, what: str, token: Wine, target: str, text: str = "", cards: tuple[str, ...] = ()
) -> None:
    tokens, (kind, quality) = _row(state.players[seat], what), token
    tokens[kind] = cellar.removed(tokens[kind], quality)
    state.say(
        what,
        seat,
        text,
        source=token_spot(what, seat, token),
        target=target,
        item=kind,
        amount=quality,
        number=quality,
        cards=cards,
    )


def raise_tokens(state: State, seat: int, what: str, kind: str, qualities: list[int]) -> None:
    tokens = _row(state.players[seat], what)
    tokens[kind] = tuple([quality + (quality in qualities) for quality in tokens[kind]])
    for quality in qualities:
        state.events.append(_rising(what, seat, kind, quality))


@cache
def _rising(what: str, seat: int, kind: str, quality: int) -> Event:
    source, target = (spots.token(what, seat, kind, slot) for slot in (quality, quality + 1))
    return Event(what, seat, "", source, target, kind, quality + 1, number=quality + 1)


def age_all(state: State, seat: int, what: str, limit: int) -> int:
    """Age a player's grapes or wines by a year, and count those that moved."""
    moved = 0
    for kind, row in _row(state.players[seat], what).items():
        if row and (moving := cellar.ageing(row, limit)):
            raise_tokens(state, seat, what, kind, moving)
            moved += len(moving)
    return moved


def age_cellar(state: State, seat: int, years: int) -> None:
    player = state.players[seat]
    before = cellar.every(player.wines)
    for _ in range(years):
        age_all(state, seat, "wine", player.cellar_limit)
    stopped = [
        now for then, now in zip(before, cellar.every(player.wines), strict=True) if now[1] < then[1] + years
    ]
    text = f"{state.names[seat]} aged their wines by {counted(years, 'year')}."
    state.events.append(Event("note", seat, text, spots=tuple([spots.wine(seat, *each) for each in stopped])))


def take_grape(state: State, seat: int, colour: str) -> None:
    player = state.players[seat]
    player.grapes = cellar.plus(player.grapes, colour, 1)
    text = f"{state.names[seat]} took a {colour} grape of quality 1."
    state.say(
        "grape",
        seat,
        text,
        source=spots.SUPPLY,
        target=spots.grape(seat, colour, 1),
        item=colour,
        amount=1,
        number=1,
    )


def take_both_grapes(state: State, seat: int) -> None:
    for colour in COLOURS:
        take_grape(state, seat, colour)


class PickGrape(Choice[State], frozen=True):
    kind = "grape"

    def prompt(self, state: State) -> str:
        return f"{state.names[self.seat]}, take a red or a white grape of quality 1."

    def options(self, state: State) -> Iterator[Option]:
        for colour in COLOURS:
            why_not = "That slot is full." if 1 in state.players[self.seat].grapes[colour] else ""
            spot = token_spot("grape", self.seat, (colour, 1))
            yield Option(f"take {code((colour, 1))}", f"Take a {colour} grape", spot, why_not, value=colour)

    def choose(self, state: State, option: Option) -> None:
        take_grape(state, self.seat, option.value)


class PickToken(Choice[State], frozen=True):
    """Give up a grape or a wine to a visitor."""

    kind = "spend"
    spend: Spend

    def stated_terms(self) -> Terms:
        return Terms(self.spend)

    def prompt(self, state: State) -> str:
        noun = "grape or a wine" if self.spend.what == "either" else self.spend.what
        return f"{state.names[self.seat]}, pick a {noun} to give up."

    def options(self, state: State) -> Iterator[Option]:
        least = self.spend.least
        for what, token in needs.spendable(state.players[self.seat], self.spend):
            why_not = f"It must be of quality {least} or more." if token[1] < least else ""
            spot = token_spot(what, self.seat, token)
            yield Option(
                f"spend {what} {code(token)}", "Give up", spot, why_not, value=Outlay(what, Token(*token))
            )

    def choose(self, state: State, option: Option) -> None:
        what, token = option.value
        text = f"{state.names[self.seat]} gave up {token_name(what, token)}."
        remove_token(state, self.seat, what, token, spots.SUPPLY, text)


class ShowWine(PickToken, frozen=True):
    """Give up a wine to be judged against all the others."""

    show: Show

    def stated_terms(self) -> Terms:
        return Terms(self.show)

    def choose(self, state: State, option: Option) -> None:
        super().choose(state, option)
        state.gain_lira(self.seat, self.show.lira)
        others = (other for player in state.players for _, other in cellar.every(player.wines))
        if cellar.wins_show(option.value.token.quality, others):
            state.score(self.seat, self.show.vp, "visitors")


class MakeWine(Choice[State], frozen=True):
    """Make from `least` to `most` wines."""

    kind = "make"
    most: int
    least: int = 1
    rest: Effect | None = None
    how: Make = PLAIN_MAKING
    made: tuple[WineKind, ...] = ()

    @property
    def done(self) -> int:
        return len(self.made)

    @property
    def secret(self) -> bool:  # type: ignore[override]
        return self.rest is not None and checks.needs_hand(self.rest)

    def is_due(self, state: State) -> bool:
        if self.how.one_each_of:
            return cellar.can_blend(state.players[self.seat], self.how, self.made)
        grapes = state.players[self.seat].grapes
        can_make = cellar.can_make_fine(grapes) if self.how.ignore_cellars else any(grapes.values())
        if not can_make or self.done >= self.most:
            return False
        if self.least or self.rest is None or self.secret:
            return True
        return any(each.value and not each.why_not for each in self.options(state))

    def stated_terms(self) -> Terms:
        return Terms(self.how, self.most - self.done, made=self.made)

    def prompt(self, state: State) -> str:
        if not self.least:
            return f"{state.names[self.seat]}, pick the grapes for a wine if you like."
        count = f" (wine {self.done + 1} of up to {self.most})"
        return f"{state.names[self.seat]}, pick the grapes for {'another' if self.done else 'a'} wine{count}."

    def options(self, state: State) -> Iterator[Option]:
        player = state.players[self.seat]
        bound = self.rest is not None or self.done + 1 < self.least
        fine = self.how.ignore_cellars
        for blend in cellar.blends_for(player, self.how, self.made):
            option = _make_option(self.seat, blend, fine)
            if bound and not option.why_not:
                why_not = self._why_not_finish(state, cellar.after_making(player, blend), self.done + 1)
                option = structs.replace(option, why_not=why_not, private=self.secret)
            yield option
        for kind, structure in cellar.CELLAR_FOR.items():
            if structure not in player.structures and not fine:
                yield _no_cellar_option(self.seat, kind)
        if self.done >= self.least:
            stuck = self.least and self.rest is not None and checks.why_not(state, player, self.rest)
            yield structs.replace(DONE, why_not=checks.NO_SECOND_PART if stuck else "", private=self.secret)

    def _why_not_finish(self, state: State, player: Player, done: int) -> str:
        if sum(map(len, player.grapes.values())) < self.least - done:
            return f"You took the bonus space, so you must make {self.least} wines."
        if self.rest and not checks.making_leads_to(state, player, self.most - done, self.rest):
            return checks.NO_SECOND_PART
        return ""

    def choose(self, state: State, option: Option) -> None:
        if not (recipe := option.value):
            return
        seat, kind, quality = self.seat, recipe.kind, recipe.quality
        for grape in recipe.grapes[1:]:
            remove_token(state, seat, "grape", grape, option.at)
        player = state.players[seat]
        player.grapes = cellar.less(player.grapes, recipe.grapes[:1])
        player.wines = cellar.plus(player.wines, kind, quality)
        text = f"{state.names[seat]} made a {kind} wine"
        text += f" of quality {quality}." if quality else ", and lost it: the cellar had no room."
        state.say(
            "wine",
            seat,
            text,
            source=recipe.spots[0],
            target=option.at,
            item=kind,
            amount=quality,
            number=quality,
        )
        if points := cellar.making_points(self.how, kind, self.made):
            state.score(seat, points, "visitors")
        if player.sites and kind in cellar.CELLAR_FOR:
            state.reward(seat, "blend")
        if player.sites and quality >= RESERVE_QUALITY:
            state.reward(seat, "fine-wine")
        state.push(structs.replace(self, made=(*self.made, kind)))


@lru_cache(maxsize=16384)
def _make_option(seat: int, blend: Blend, fine: bool) -> Option:
    kind, grapes, quality = blend
    why_not = warning = ""
    if sum(each for _, each in grapes) < (least := cellar.least_sum(kind, fine)):
        why_not = f"The grapes for a {kind} wine must add up to {least} or more."
    elif not quality:
        warning = f"Your cellar has no free slot for this {kind} wine, so it would be lost."
    return Option(
        f"make {kind} {' '.join(map(code, grapes))}",
        f"Make {kind} wine" + f" of quality {quality}" * bool(quality),
        token_spot("wine", seat, (kind, quality)) if quality else spots.SUPPLY,
        why_not,
        warning,
        Recipe(kind, grapes, quality, tuple(token_spot("grape", seat, grape) for grape in grapes)),
    )


@cache
def _no_cellar_option(seat: int, kind: WineKind) -> Option:
    why_not = f"{kind.title()} wine needs the {STRUCTURES[cellar.CELLAR_FOR[kind]].name.lower()}."
    return Option(
        f"make {kind}", f"Make {kind} wine", token_spot("wine", seat, (kind, LEAST_QUALITY[kind])), why_not
    )


class AgeOne(Choice[State], frozen=True):
    kind = "age"
    rest: Effect | None = None

    @property
    def secret(self) -> bool:  # type: ignore[override]
        return self.rest is not None and checks.needs_hand(self.rest)

    def prompt(self, state: State) -> str:
        return f"{state.names[self.seat]}, pick a wine to age by a year."

    def options(self, state: State) -> Iterator[Option]:
        player = state.players[self.seat]
        for wine in cellar.every(player.wines):
            why_not = ""
            if not cellar.can_age(player.wines, wine, player.cellar_limit):
                why_not = "There is no free slot above this wine."
            elif self.rest and not checks.ageing_leads_to(state, player, wine, self.rest):
                why_not = checks.NO_SECOND_PART
            spot = token_spot("wine", self.seat, wine)
            yield Option(f"age {code(wine)}", "Age", spot, why_not, value=Token(*wine), private=self.secret)

    def choose(self, state: State, option: Option) -> None:
        kind, quality = option.value
        raise_tokens(state, self.seat, "wine", kind, [quality])
        state.say("note", self.seat, f"{state.names[self.seat]} aged a {kind} wine to quality {quality + 1}.")


class PickOrder(Choice[State], frozen=True):
    kind = "fill"
    secret = True
    rest: Effect | None = None

    def prompt(self, state: State) -> str:
        return f"{state.names[self.seat]}, pick an order to fill."

    def options(self, state: State) -> Iterator[Option]:
        player = state.players[self.seat]
        for card in player.hand:
            if asked := state.card(card).wines:
                why_not = ""
                if lacking := cellar.missing(player.wines, asked):
                    why_not = f"You still need {listed(token_name('wine', wine) + '+' for wine in lacking)}."
                elif self.rest and not checks.fits_leading_to(state, player, card, self.rest):
                    why_not = checks.NO_SECOND_PART
                yield Option(f"fill {card}", "Fill", spots.card(card), why_not, value=card, private=True)

    def choose(self, state: State, option: Option) -> None:
        state.show(self.seat, option.value)
        Deliver(self.seat, self.rest).carry_on(state)


class Deliver(Choice[State], frozen=True):
    """Which wines go to the order on the stage: the cheapest fit that has all of `kept`."""

    kind = "deliver"
    rest: Effect | None = None
    kept: tuple[Wine, ...] = ()

    def _fits(self, state: State) -> list[tuple[Wine, ...]]:
        rest = None if self.rest is None or checks.needs_hand(self.rest) else self.rest
        fits = checks.fits_leading_to(state, state.players[self.seat], state.stage[-1], rest)
        return [fit for fit in fits if all(wine in fit for wine in self.kept)]

    def carry_on(self, state: State) -> None:
        fits = self._fits(state)
        if len(fits) == 1 and not self.kept:
            self._deliver(state, fits[0])
        else:
            state.push(self)

    def picked(self, state: State) -> tuple[str, ...]:
        return tuple(token_spot("wine", self.seat, wine) for wine in self._fits(state)[0])

    def prompt(self, state: State) -> str:
        fits = self._fits(state)
        change = ", or pick another wine to use" if len(fits) > 1 else ""
        return f"{state.names[self.seat]}, deliver {wine_list(fits[0])}{change}."

    def options(self, state: State) -> Iterator[Option]:
        fits = self._fits(state)
        yield Option("deliver", "Deliver")
        for wine in cellar.every(state.players[self.seat].wines):
            if wine not in fits[0]:
                why_not = (
                    "" if any(wine in fit for fit in fits) else "This wine cannot take a place in the order."
                )
                yield Option(
                    f"use {code(wine)}",
                    "Use this",
                    token_spot("wine", self.seat, wine),
                    why_not,
                    value=Token(*wine),
                )

    def choose(self, state: State, option: Option) -> None:
        if option.value:
            state.push(structs.replace(self, kept=(*self.kept, option.value)))
        else:
            self._deliver(state, self._fits(state)[0])

    def _deliver(self, state: State, fit: tuple[Wine, ...]) -> None:
        seat, order = self.seat, state.card(state.stage[-1])
        text = f"{state.names[seat]} filled {state.title(order.id)} with {counted(len(fit), 'wine')}"
        for wine in fit:
            line, named = (f"{text}: {wine_list(fit)}.", (order.id,)) if wine == fit[-1] else ("", ())
            remove_token(state, seat, "wine", wine, spots.STAGE, line, named)
        state.score(seat, order.vp, "orders")
        state.raise_residual(seat, order.residual)
        if state.modules:
            state.reward(seat, "fill")
        state.put_on_discards(seat, state.unstage(), spots.STAGE)
