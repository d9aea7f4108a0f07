"""What a seat, or the whole table, may see of a game of Viticulture."""

from msgspec import Struct, structs

from game.rules.viticulture import cellar, checks, estate, leaving, terms
from game.rules.viticulture.board import Board
from game.rules.viticulture.cards import Card, FamilyCard, RivalCard, Wine
from game.rules.viticulture.effects import Build, Everyone, Gain, walk
from game.rules.viticulture.kinds import WorkerKind
from game.rules.viticulture.perform import PickVisitor
from game.rules.viticulture.state import Booking, Player, Rival, State, Tokens, Worker
from game.rules.viticulture.terms import Season
from game.rules.viticulture.tuscany import influence, outlook, plots
from game.rules.viticulture.tuscany.four_seasons import STARS
from game.rules.viticulture.tuscany.layouts import board_for
from game.rules.viticulture.tuscany.outlook import RegionView, RowView, SpecialView
from game.rules.viticulture.values import Modules, Site


class Shortfall(Struct, frozen=True, omit_defaults=True, gc=False):
    """What a vine, an order or a structure card in the hand still needs."""

    structures: tuple[str, ...] = ()
    room: int = 0
    """How much more the roomiest field would have to hold."""
    wines: tuple[Wine, ...] = ()
    lira: int = 0
    """How much more a structure card would take, with no discount but the estate's own."""
    site: bool = False
    """The mat is full, and no field is empty."""

    @property
    def is_nothing(self) -> bool:
        return not (self.structures or self.room or self.wines or self.lira or self.site)


class PlayerView(Struct, frozen=True, omit_defaults=True):
    name: str
    lira: int
    vp: int
    residual: int
    wake: int | None
    passed: bool
    workers: int
    grande: bool
    temporary: bool
    staff: int
    trainees: int
    structures: tuple[str, ...]
    used: tuple[str, ...]
    fields: tuple[tuple[str, ...], ...]
    capacities: tuple[int, ...]
    yields: tuple[tuple[int, int], ...]
    """The red and white totals of each field. Their sum is how much of its capacity is taken."""
    harvested: tuple[int, ...]
    grapes: Tokens
    wines: Tokens
    cellar_limit: int
    hand_size: int
    sold: tuple[int, ...]
    family: tuple[FamilyCard, ...]
    bonus_tokens: int
    used_rows: tuple[int, ...]
    hand_kinds: dict[str, int] | None = None
    """How many cards of each deck are in the hand, in an edition where that is public."""
    hand: tuple[str, ...] | None = None
    shortfalls: dict[str, Shortfall] | None = None
    """For each vine, order and structure card of an open hand."""
    season: Season | None = None
    """The player's own. This field and those below it are only set with one of Tuscany's modules."""
    year_ended: bool | None = None
    next_wake: int | None = None
    stars: dict[str, int] | None = None
    """For each region that has any."""
    stars_left: int | None = None
    map_vp: int | None = None
    """What the map would pay now."""
    built: tuple[str, ...] | None = None
    """Structure cards, which `structures` leaves out."""
    sites: tuple[Site, ...] | None = None
    special: tuple[WorkerKind, ...] | None = None
    """Special workers not yet placed, which `workers` leaves out."""
    special_staff: tuple[WorkerKind, ...] | None = None
    special_trainees: tuple[WorkerKind, ...] | None = None
    packet: tuple[str, ...] | None = None
    """With `hand`, the cards on offer in the draft."""
    unplayable: dict[str, str] | None = None
    """With `hand`, in any game: why each visitor that could not be played now, in its season, could not."""
    left_out: dict[str, str] | None = None
    """With `hand`: for each visitor who makes everybody an offer, why this player could not take it up."""

    @property
    def ripe_fields(self) -> list[int]:
        return [at for at, vines in enumerate(self.fields, 1) if vines and at not in self.harvested]

    @property
    def vp_if_counted(self) -> int:
        """While the game goes on, the score with what the map would pay now."""
        return self.vp + (self.map_vp or 0)

    def loses_income(self, card: Card) -> bool:
        """Whether an order, or a visitor at its most generous, gives more yearly income than would fit."""
        parts = walk(card.effect) if card.effect else ()
        most = max((each.residual for each in parts if isinstance(each, Gain)), default=card.residual)
        return self.residual + most > terms.MOST_RESIDUAL


class RivalView(Struct, frozen=True):
    level: str
    vp: int
    target: int
    """The least score that wins."""
    years: int
    cards: tuple[RivalCard, ...]
    blocked: tuple[str, ...]
    deck_size: int
    discards: tuple[RivalCard, ...] = ()


class View(Struct, frozen=True):
    edition: str
    year: int
    season: Season
    year_end: bool
    turn: int
    first_player: int
    order: tuple[int, ...]
    friendly: bool
    spaces: int
    goal: int
    most_vp: int | None
    temporary_worker: int | None
    board: tuple[Worker, ...]
    deck_sizes: dict[str, int]
    discards: dict[str, tuple[str, ...]]
    stage: tuple[str, ...]
    revealed: tuple[str, ...]
    booked: tuple[Booking, ...]
    rival: RivalView | None
    picked: tuple[str, ...]
    """The spots that the open decision has already set aside."""
    players: tuple[PlayerView, ...]
    cards: dict[str, Card]
    """The faces of the cards that are in sight."""
    mentioned: dict[str, Card] = {}
    """The faces of those that the last move showed, wherever they are now."""
    modules: Modules | None = None
    specials: tuple[WorkerKind, ...] = ()
    special_faces: tuple[SpecialView, ...] = ()
    regions: tuple[RegionView, ...] = ()
    chart: tuple[RowView, ...] = ()
    """Tuscany's wake-up chart."""
    grape: int | None = None
    """The seat that holds the first-player grape."""
    finished: tuple[int, ...] = ()
    """The seats whose own year has ended, the earliest first."""
    acting: Worker | None = None
    """With one of Tuscany's modules, the worker whose action is under way."""
    last_year: bool = False
    """As things stand, the game ends with this year."""
    done_placing: tuple[int, ...] = ()
    """The seats that, as things stand, will place no more workers this year. On Tuscany's board, where the
    chart can still give a player something, those whose own year has ended."""
    tour_vp: int = 0
    """The points that a tour would now bring the player whose turn it is."""

    @property
    def game_board(self) -> Board:
        return board_for(self.edition, self.modules)

    def right_of(self, seat: int) -> int:
        """The seat that a `Demand` falls on."""
        return (seat - 1) % len(self.players)


def view_of(state: State, viewer: int | None) -> View:
    discards = {deck: tuple(pile.discards) for deck, pile in state.decks.items()}
    groups = [state.stage, state.revealed, *discards.values()]
    groups += [field for player in state.players for field in player.fields]
    if viewer is not None:
        groups.append(state.players[viewer].hand)
    cards = state.box.cards
    picked = getattr(state.stack[-1], "picked", None) if state.stack else None
    view = View(
        edition=state.edition.id,
        year=state.year,
        season=state.season,
        year_end=state.year_end,
        turn=state.turn,
        first_player=state.first_player,
        order=state.order,
        friendly=state.friendly,
        spaces=terms.spaces_for(len(state.players)),
        goal=state.rival.level.rival_vp if state.rival else state.game_board.goal,
        most_vp=state.edition.most_vp,
        temporary_worker=state.temporary_worker,
        board=state.board,
        deck_sizes={deck: len(pile.cards) for deck, pile in state.decks.items()},
        discards=discards,
        stage=state.stage,
        revealed=state.revealed,
        booked=state.booked,
        rival=_rival_view(state.rival) if state.rival else None,
        picked=picked(state) if picked else (),
        players=tuple(_player_view(state, player, player.seat == viewer) for player in state.players),
        cards={card: cards[card] for group in groups for card in group},
        mentioned={card: cards[card] for event in state.events for card in event.cards if card in cards},
        last_year=bool(leaving.ending(state)),
        done_placing=_done_placing(state),
        tour_vp=_tour_vp(state, state.players[state.turn]),
    )
    return _with_modules(state, view, viewer) if state.modules else view


def _done_placing(state: State) -> tuple[int, ...]:
    board = state.game_board
    if board.own_pace:
        return tuple(sorted(state.finished))
    last = state.season == board.last_season
    return tuple([each.seat for each in state.players if (last and each.passed) or not each.kinds_at_home])


def _tour_vp(state: State, player: Player) -> int:
    hooks = state.game_board.hooks("tour", player.structures, player.used, any(player.wines.values()))
    return sum([hook.does.vp for _, hook in hooks if isinstance(hook.does, Gain)])


def _with_modules(state: State, view: View, viewer: int | None) -> View:
    players = tuple(
        structs.replace(
            seen,
            structures=plots.fixed(player.structures),
            season=outlook.season_of(state, player),
            year_ended=player.seat in state.finished,
            next_wake=player.next_wake,
            stars={region: player.stars.count(region) for region in sorted(player.stars)},
            stars_left=STARS - len(player.stars) if state.game_board.regions else 0,
            map_vp=influence.points(state, player.seat),
            built=tuple([site.card for site in player.sites]),
            sites=player.sites,
            special=player.special,
            special_staff=player.special_staff,
            special_trainees=player.special_trainees,
            packet=player.packet if player.seat == viewer else None,
        )
        for seen, player in zip(view.players, state.players, strict=True)
    )
    shown = [card for player in players for card in (*(player.built or ()), *(player.packet or ()))]
    return structs.replace(
        view,
        players=players,
        cards=view.cards | {card: state.card(card) for card in shown},
        rival=view.rival and structs.replace(view.rival, target=influence.rival_total(state) + 1),
        modules=state.modules,
        specials=state.specials,
        special_faces=outlook.specials(state),
        regions=outlook.regions(state),
        chart=outlook.chart(state),
        grape=state.grape,
        finished=state.finished,
        acting=state.acting,
    )


def _rival_view(rival: Rival) -> RivalView:
    level = rival.level
    return RivalView(
        level=level.id,
        vp=level.rival_vp,
        target=level.rival_vp + 1,
        years=level.years,
        cards=rival.cards,
        blocked=rival.blocked,
        deck_size=len(rival.deck.cards),
        discards=tuple(rival.deck.discards),
    )


def _hand_kinds(state: State, player: Player) -> dict[str, int]:
    kinds: dict[str, int] = dict.fromkeys(state.decks, 0)
    for card in player.hand:
        kinds[state.box.cards[card].deck] += 1
    return kinds


def _shortfalls(state: State, player: Player) -> dict[str, Shortfall]:
    room = estate.most_room(state, player)
    found, cards = {}, state.box.cards
    for name in player.hand:
        card = cards[name]
        if card.wines:
            found[name] = Shortfall(wines=tuple(cellar.missing(player.wines, card.wines)))
        elif card.deck == "vine":
            needs = () if terms.has_perk(player.structures, "any-vine") else card.needs
            lacking = tuple([need for need in needs if need not in player.structures])
            found[name] = Shortfall(lacking, max(0, card.size - room))
        elif card.deck == "structure":
            price = estate.price(name, plots.discounted(player.structures, Build(cards=True)))
            found[name] = Shortfall(lira=max(0, price - player.lira), site=not plots.free_sites(player))
    return found


def _takes_a_worker(state: State, player: Player) -> bool:
    """To play a visitor."""
    step = state.stack[-1] if state.stack else None
    return not (isinstance(step, PickVisitor) and step.seat == player.seat)


def _left_out(state: State, player: Player) -> dict[str, str]:
    found = {}
    for card in player.hand:
        effect = state.box.cards[card].effect
        if isinstance(effect, Everyone) and not effect.opponents_only:
            after = checks.after_playing(player, card, _takes_a_worker(state, player))
            if why_not := checks.why_not(state, after, effect.effect):
                found[card] = why_not
    return found


def _unplayable(state: State, player: Player) -> dict[str, str]:
    cards, worker = state.box.cards, _takes_a_worker(state, player)
    return {
        card: why_not
        for card in player.hand
        if cards[card].effect and (why_not := checks.why_not_visitor(state, player, card, worker))
    }


def _player_view(state: State, player: Player, own: bool) -> PlayerView:
    yields = tuple([estate.yield_of(state, field) if field else (0, 0) for field in player.fields])
    return PlayerView(
        name=state.names[player.seat],
        lira=player.lira,
        vp=player.vp,
        residual=player.residual,
        wake=player.wake,
        passed=player.passed,
        workers=player.workers,
        grande=player.grande,
        temporary=player.temporary,
        staff=player.staff,
        trainees=player.trainees,
        structures=player.structures,
        used=player.used,
        fields=player.fields,
        capacities=player.capacities,
        yields=yields,
        harvested=player.harvested,
        grapes=dict(player.grapes),
        wines=dict(player.wines),
        cellar_limit=player.cellar_limit,
        hand_size=len(player.hand),
        sold=player.sold,
        family=player.family,
        bonus_tokens=player.bonus_tokens,
        used_rows=player.used_rows,
        hand_kinds=_hand_kinds(state, player) if state.edition.open_kinds else None,
        hand=player.hand if own else None,
        shortfalls=_shortfalls(state, player) if own else None,
        unplayable=_unplayable(state, player) if own else None,
        left_out=_left_out(state, player) or None if own else None,
    )
