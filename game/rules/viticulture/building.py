"""Building structures, and pulling structure cards down."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from msgspec import structs

from game.core.decision import Option
from game.core.steps import Choice
from game.rules.viticulture import checks, estate, spots
from game.rules.viticulture.effects import Build, Effect
from game.rules.viticulture.state import State, without
from game.rules.viticulture.terms import BUILDINGS, STRUCTURES
from game.rules.viticulture.tuscany import plots
from game.rules.viticulture.tuscany.structure_cards import POINTS_FOR_BUILDING
from game.rules.viticulture.values import Building, Site, Terms


def build(state: State, seat: int, structure: str, terms: Build, site: Site | None = None) -> None:
    """A structure card comes from the stage, and has a `site`."""
    player, price, target = (
        state.players[seat],
        estate.price(structure, terms),
        spots.structure(seat, structure),
    )
    state.pay_lira(seat, price)
    text = f"{state.names[seat]} built the {BUILDINGS[structure].name.lower()}"
    text += f" on field {site.field}" if site and site.field else ""
    text += f" for {price} lira." if price else "."
    if site:
        plots.occupy(player, site)
        cards, field = (state.unstage(),), site.field or None
        state.say(
            "build", seat, text, source=spots.STAGE, target=target, item=structure, amount=price,
            number=field, cards=cards,
        )  # fmt: skip
        state.score(seat, POINTS_FOR_BUILDING, structure, target)
    else:
        state.say("build", seat, text, source=spots.SUPPLY, target=target, item=structure, amount=price)
    if player.sites:
        state.reward(seat, "build")  # Before it is listed, so that it does not pay for itself.
    player.structures += (structure,)
    for prize in estate.building_prizes(terms, structure, len(player.structures)):
        state.score(seat, prize, "visitors")


def build_only(state: State, seat: int, terms: Build) -> None:
    built = state.players[seat].structures
    build(state, seat, estate.only_structure(built, terms), plots.discounted(built, terms))


def offer_with_cards(state: State, seat: int, terms: Build, rest: Effect | None) -> None:
    from_hand = state.may_hold(state.players[seat], "structure")
    state.push(*[PickStructure(seat, terms, rest, from_hand)] * terms.count)


class PickStructure(Choice[State], frozen=True):
    kind = "build"
    terms: Build
    rest: Effect | None = None
    """The other part of a visitor, which the structure must leave possible."""
    from_hand: bool = False
    """The player holds a structure card."""

    @property
    def secret(self) -> bool:  # type: ignore[override]
        return self.from_hand or (self.rest is not None and checks.needs_hand(self.rest))

    def stated_terms(self) -> Terms:
        return Terms(self.terms)

    def prompt(self, state: State) -> str:
        deal = f", for {self.terms.discount} lira less" if self.terms.discount else ""
        return (
            f"{state.names[self.seat]}, pick a structure to build{', for free' if self.terms.free else deal}."
        )

    def options(self, state: State) -> Iterable[Option]:
        player = state.players[self.seat]
        built, lira = frozenset(player.structures), min(player.lira, estate.DEAREST)
        terms = plots.discounted(built, self.terms)
        options = _build_options(self.seat, built, lira, terms)
        if self.from_hand:
            options += tuple(
                _option(card, terms, spots.card(card), plots.why_not_card(player, card, terms), private=True)
                for card in plots.cards_held(state, player)
            )
        if self.rest is None:
            return options
        return [each if each.why_not else self._narrowed(state, each, self.rest) for each in options]

    def _narrowed(self, state: State, option: Option, rest: Effect) -> Option:
        structure, terms = option.value
        leads = checks.building_leads_to(state, state.players[self.seat], structure, terms, rest)
        return structs.replace(option, why_not="" if leads else checks.NO_SECOND_PART, private=self.secret)

    def choose(self, state: State, option: Option) -> None:
        structure, terms = option.value
        if structure in STRUCTURES:
            build(state, self.seat, structure, terms)
            return
        state.show(self.seat, structure)
        step = PickSite(self.seat, terms, self.rest)
        first, *others = step.sites(state)
        if others:
            state.push(step)
        else:
            build(state, self.seat, structure, terms, first)


@lru_cache(maxsize=4096)
def _option(structure: str, terms: Build, spot: str, why_not: str, private: bool = False) -> Option:
    label = f"Build for {price} lira" if (price := estate.price(structure, terms)) else "Build for free"
    return Option(
        f"build {structure}", label, spot, why_not, value=Building(structure, terms), private=private
    )


@lru_cache(maxsize=4096)
def _build_options(seat: int, built: frozenset[str], lira: int, terms: Build) -> tuple[Option, ...]:
    return tuple(
        _option(each, terms, spots.structure(seat, each), estate.why_not_structure(built, lira, each, terms))
        for each in STRUCTURES
    )


class PickSite(Choice[State], frozen=True):
    """Where the structure card on the stage goes."""

    kind = "site"
    terms: Build
    rest: Effect | None = None

    @property
    def secret(self) -> bool:  # type: ignore[override]
        return self.rest is not None and checks.needs_hand(self.rest)

    def sites(self, state: State) -> list[Site]:
        """One plot is as good as the other."""
        first, *others = plots.free_sites(state.players[self.seat], state.stage[-1])
        return [first, *(site for site in others if site.field)]

    def stated_terms(self) -> Terms:
        return Terms(self.terms)

    def prompt(self, state: State) -> str:
        return f"{state.names[self.seat]}, pick a place for {state.title(state.stage[-1])}."

    def options(self, state: State) -> Iterator[Option]:
        for site in self.sites(state):
            after = plots.after_building(state.players[self.seat], site.card, self.terms, site)
            stuck = self.rest is not None and checks.why_not(state, after, self.rest)
            yield Option(
                f"site field {site.field}" if site.field else "site mat",
                "Build here, and plant nothing on this field" if site.field else "Build on the mat",
                site.spot(self.seat),
                checks.NO_SECOND_PART if stuck else "",
                value=site,
                private=self.secret,
            )

    def choose(self, state: State, option: Option) -> None:
        build(state, self.seat, option.value.card, self.terms, option.value)


class PickRuin(Choice[State], frozen=True):
    """Which structure card to pull down."""

    kind = "demolish"

    def prompt(self, state: State) -> str:
        return f"{state.names[self.seat]}, pick a structure card to pull down. You keep its points."

    def options(self, state: State) -> Iterator[Option]:
        player = state.players[self.seat]
        idle = plots.idle_cards(state, player)
        for site in player.sites:
            why_not, spot = "A worker is on it." * (site not in idle), spots.structure(self.seat, site.card)
            yield Option(f"demolish {site.card}", "Pull down", spot, why_not, value=site)

    def choose(self, state: State, option: Option) -> None:
        seat, player, card = self.seat, state.players[self.seat], option.value.card
        kept = [site for site in player.sites if site.card != card]
        player.structures = without(player.structures, card)
        player.used = tuple([each for each in player.used if each != card])
        player.sites, player.capacities = (), state.edition.capacities
        for site in kept:
            plots.occupy(player, site)
        text, site = f"{state.names[seat]} pulled down {state.title(card)}.", option.value
        state.say(
            "demolish", seat, text, source=site.spot(seat), target=spots.STAGE, item=card, cards=(card,)
        )
        state.put_on_discards(seat, card, spots.STAGE)
