"""Single grapes and wines: taking them, ageing them and giving them up."""

from collections.abc import Iterator
from functools import cache

from game.core.decision import Event, Option
from game.core.steps import Choice
from game.core.words import counted
from game.rules.viticulture import cellar, checks, needs, spots
from game.rules.viticulture.cards import Wine
from game.rules.viticulture.cellar import code
from game.rules.viticulture.effects import Effect, Show, Spend
from game.rules.viticulture.state import Player, State, Tokens
from game.rules.viticulture.terms import COLOURS
from game.rules.viticulture.values import Outlay, Terms, Token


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


class AgeOne(Choice[State], frozen=True):
    """With a `rest`, it allows only what leaves that other part of the visitor possible."""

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
