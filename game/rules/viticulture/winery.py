"""Making wine from the grapes on the crush pad.

A step with a `rest` is one part of a visitor, and allows only what leaves the other part possible.
"""

from collections.abc import Iterator
from functools import cache, lru_cache

from msgspec import structs

from game.core.decision import Option
from game.core.steps import DONE, Choice
from game.rules.viticulture import cellar, checks, spots
from game.rules.viticulture.cellar import Blend, Recipe, code
from game.rules.viticulture.effects import Effect, Make
from game.rules.viticulture.orders import Deliver as Deliver
from game.rules.viticulture.orders import PickOrder as PickOrder
from game.rules.viticulture.state import Player, State
from game.rules.viticulture.terms import LEAST_QUALITY, RESERVE_QUALITY, STRUCTURES, WineKind
from game.rules.viticulture.tokens import AgeOne as AgeOne
from game.rules.viticulture.tokens import PickGrape as PickGrape
from game.rules.viticulture.tokens import PickToken as PickToken
from game.rules.viticulture.tokens import ShowWine as ShowWine
from game.rules.viticulture.tokens import age_all as age_all
from game.rules.viticulture.tokens import remove_token as remove_token
from game.rules.viticulture.tokens import take_grape as take_grape
from game.rules.viticulture.tokens import token_name as token_name
from game.rules.viticulture.tokens import token_spot as token_spot
from game.rules.viticulture.values import Terms

PLAIN_MAKING = Make()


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
    least = cellar.least_sum(kind, fine)
    if short_of := least * (sum(each for _, each in grapes) < least):
        why_not = f"The grapes for a {kind} wine must add up to {least} or more."
    elif not quality:
        warning = f"Your cellar has no free slot for this {kind} wine, so it would be lost."
    return Option(
        f"make {kind} {' '.join(map(code, grapes))}",
        f"Make {kind} wine" + f" of quality {quality}" * bool(quality),
        token_spot("wine", seat, (kind, quality)) if quality else spots.SUPPLY,
        why_not,
        warning,
        Recipe(kind, grapes, quality, tuple(token_spot("grape", seat, grape) for grape in grapes), short_of),
    )


@cache
def _no_cellar_option(seat: int, kind: WineKind) -> Option:
    why_not = f"{kind.title()} wine needs the {STRUCTURES[cellar.CELLAR_FOR[kind]].name.lower()}."
    return Option(
        f"make {kind}", f"Make {kind} wine", token_spot("wine", seat, (kind, LEAST_QUALITY[kind])), why_not
    )
