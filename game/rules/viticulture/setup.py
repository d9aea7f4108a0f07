"""Dealing a game of Viticulture, from the box or from a position."""

from itertools import cycle

from game.core.deck import Deck
from game.core.position import read_position, require
from game.core.rules import Start
from game.core.words import listed
from game.rules.viticulture import estate, family, terms, year
from game.rules.viticulture.cards import Content
from game.rules.viticulture.kinds import ALL_DECKS
from game.rules.viticulture.position import PlayerPosition as PlayerPosition
from game.rules.viticulture.position import Position as Position
from game.rules.viticulture.state import Player, Rival, State, Tokens
from game.rules.viticulture.terms import Season
from game.rules.viticulture.tuscany import draft, extras
from game.rules.viticulture.tuscany.layouts import board_for
from game.rules.viticulture.view import PlayerView, View

_MOST_VP = 1_000_000
"""What a position may give in an edition with no cap."""


def deal(content: Content, start: Start) -> State:
    position = read_position(start.position or {}, Position, View, PlayerView)
    count, edition = len(start.names), start.options["edition"]
    require(len(position.players) <= count, f"it lists more than {count} players")
    require(position.year >= 1, "the first year is 1")
    seats = (position.first_player, position.turn, start.random.below(count))
    for seat in (*seats, position.temporary_worker, position.grape):
        require(seat is None or seat < count, f"there is no seat {seat}")

    modules = extras.modules_of(start.options)
    board, faces = board_for(edition, modules), list(content.cards.values())
    if modules:
        faces = [extras.reworded(card, modules) for card in faces] + extras.structure_faces(modules)
    cards = {
        card.id: card
        for card in faces
        if edition in (card.editions or (edition,)) and (card.solo or count > 1)
    }
    piles = {
        deck: [c.id for c in cards.values() if c.deck == deck for _ in range(c.copies)]
        for deck in (ALL_DECKS if board.mat else terms.DECKS)
    }
    state = State(
        names=start.names,
        seed=start.seed,
        random=start.random,
        box=Content(cards),
        edition=terms.EDITIONS[edition],
        friendly=start.options["friendly"],
        players=[],
        decks={deck: Deck(start.random.shuffled(pile)) for deck, pile in piles.items()},
        free=year.empty_board(count, board),
        first_player=next(seat for seat in seats if seat is not None),
        year=position.year,
        modules=modules,
    )
    extras.pick_specials(state, position)
    if count == 1:
        levels = terms.FOUR_SEASON_LEVELS if board.own_pace else terms.SOLO_LEVELS
        state.rival = _rival(state, content, levels[start.options["solo_level"]], position)
    require(state.rival or not position.rival_deck, "only a solo game has a rival")
    given = position.players + [PlayerPosition()] * (count - len(position.players))
    hirers = (seat for seat, each in enumerate(given) if _has_hired(state, each, position.season))
    state.temporary_worker = next(hirers, None)
    if position.temporary_worker is not None:
        state.temporary_worker = position.temporary_worker
    state.players = [_player(state, seat, each, position.season) for seat, each in enumerate(given)]
    for deck, pile in position.discards.items():
        require(deck in state.decks, f"this game has no {deck} deck")
        state.decks[deck].discards = [_take(state, card, deck) for card in pile]
    _deal_hands(state, given)
    extras.set_pace(state, position)
    if start.position is None and state.edition.family_cards:
        _name_first_player(state)
        if state.specials:
            kinds = listed(board.workers[kind].name for kind in state.specials)
            state.say("note", None, f"This game’s special workers are {kinds}.")
        state.push(year.OpenSpring(state.first_player))
        if board.mat and "structure" not in board.decks:
            state.push(draft.DealPackets(state.first_player))
        family.deal(state, content.family, year.clockwise(state, state.first_player))
    else:
        _begin(state, position)
    return state


def _has_hired(state: State, given: PlayerPosition, season: Season) -> bool:
    """Whether a player's row has brought them the temporary worker, and they still have it."""
    if given.wake != terms.TEMPORARY_ROW or not state.game_board.own_pace:
        return given.wake == terms.TEMPORARY_ROW
    return {"spring": given.passed, "winter": not given.passed}.get(season, True)


def _name_first_player(state: State) -> None:
    if not state.rival:
        state.say("note", state.first_player, f"{state.names[state.first_player]} is the first player.")


def _rival(state: State, content: Content, level: terms.SoloLevel, position: Position) -> Rival:
    require(position.year <= level.years, f"this solo game lasts {level.years} years")
    deck = content.four_season_rival if state.game_board.own_pace else content.rival
    cards = {card.number: card for card in state.random.shuffled(deck)}
    coming = []
    for number in reversed(position.rival_deck):
        require(number in cards, f"the rival has no card {number}, or not that many copies of it")
        coming.append(cards.pop(number))
    return Rival(level, Deck([*cards.values(), *coming]))


def _take(state: State, card: str, deck: str | None = None) -> str:
    require(card in state.box.cards, f"this edition has no card {card!r}")
    face = state.card(card)
    require(deck in (None, face.deck), f"{card!r} is not a card of the {deck} deck")
    require(
        card in state.decks[face.deck].cards, f"it has more copies of {card!r} than the deck's {face.copies}"
    )
    return state.decks[face.deck].take(card)


def _player(state: State, seat: int, given: PlayerPosition, season: Season) -> Player:
    edition = state.edition
    lira = terms.STARTING_LIRA * (not edition.family_cards) if given.lira is None else given.lira
    vp = (state.rival.level.head_start if state.rival else 0) if given.vp is None else given.vp
    most_vp = edition.most_vp or _MOST_VP
    require(terms.LEAST_VP <= vp <= most_vp, f"vp runs from {terms.LEAST_VP} to {most_vp}")
    require(0 <= given.residual <= terms.MOST_RESIDUAL, f"residual runs from 0 to {terms.MOST_RESIDUAL}")
    require(
        given.wake is None or given.wake in state.game_board.rows, f"there is no wake-up row {given.wake}"
    )
    require(len(given.fields) <= len(edition.capacities), f"an estate has {len(edition.capacities)} fields")
    fields = [tuple(_take(state, vine, "vine") for vine in field) for field in given.fields]
    player = Player(
        seat,
        lira,
        grapes={},
        wines={},
        fields=(*fields, *[()] * (len(edition.capacities) - len(fields))),
        capacities=edition.capacities,
        vp=vp,
        residual=given.residual,
        wake=given.wake,
        passed=given.passed and (season != "spring" or state.game_board.own_pace),
        structures=_structures(given),
        used=tuple(given.used),
        harvested=tuple(given.harvested),
        hand=tuple(_take(state, card) for card in given.hand or ()),
        points={"start": vp},
        sold=tuple(sorted(given.sold)),
    )
    _check_fields(state, player)
    extras.furnish(state, player, given)
    for card in given.built:
        _take(state, card, "structure")
    for structure in given.used:
        is_mat = state.game_board.mat and structure == state.game_board.mat.id
        require(is_mat or structure in player.structures, f"the {structure} is used but not built")
    _solo_tokens(state, player, given, season)
    player.grapes = _tokens(
        "grape", {kind: given.grapes.get(kind, []) for kind in terms.COLOURS}, terms.BEST_QUALITY
    )
    limit = terms.BEST_QUALITY if edition.overflow else player.cellar_limit
    player.wines = _tokens("wine", {kind: given.wines.get(kind, []) for kind in terms.WINE_KINDS}, limit)
    _staff(player, given, season, int(state.temporary_worker == seat))
    return player


def _check_fields(state: State, player: Player) -> None:
    numbers = estate.field_numbers(player)
    for field in numbers:
        fits = state.edition.overflow or estate.room(state, player, field) >= 0
        require(fits, f"field {field} holds more than its capacity")
    for field in player.harvested:
        require(field in numbers, f"there is no field {field} to have harvested")
    for field in player.sold:
        require(state.edition.field_sales, "fields cannot be sold in this edition")
        require(field in numbers, f"there is no field {field} to have sold")
        require(player.sold.count(field) == 1, f"field {field} is sold twice")
        require(not player.fields[field - 1], f"field {field} is sold, but has vines")


def _solo_tokens(state: State, player: Player, given: PlayerPosition, season: Season) -> None:
    rows, tokens = given.used_rows, given.bonus_tokens
    require(state.rival or not (rows or tokens), "only a solo game has bonus tokens and used rows")
    require(tokens <= len(state.game_board.rows), f"there are only {len(state.game_board.rows)} bonus tokens")
    for row in rows:
        require(row in state.game_board.rows, f"there is no wake-up row {row}")
        require(rows.count(row) == 1, f"wake-up row {row} is used twice")
    springs = state.year - (season == "spring" and given.wake is None) + (given.next_wake is not None)
    require(len(rows) <= springs, "more wake-up rows are used than there have been springs")
    if state.rival and given.wake and given.wake not in rows and len(rows) < min(springs, terms.SOLO_YEARS):
        rows = [*rows, given.wake]
    player.used_rows, player.bonus_tokens = tuple(rows), tokens


def _structures(given: PlayerPosition) -> tuple[str, ...]:
    built = given.structures
    for structure in built:
        require(structure in terms.STRUCTURES, f"there is no structure {structure!r}")
        require(built.count(structure) == 1, f"the {structure} is built twice")
    require("large-cellar" not in built or "medium-cellar" in built, "a large-cellar needs a medium-cellar")
    return tuple(built)


def _tokens(what: str, rows: dict[str, list[int]], limit: int) -> Tokens:
    for kind, row in rows.items():
        for quality in row:
            exists = terms.LEAST_QUALITY[kind] <= quality <= terms.BEST_QUALITY
            require(exists, f"there is no slot for a {kind} {what} of quality {quality}")
            require(quality <= limit, f"a {kind} wine of quality {quality} needs a bigger cellar")
            require(row.count(quality) == 1, f"two {kind} {what}s share the slot of quality {quality}")
    return {kind: tuple(sorted(row)) for kind, row in rows.items()}


def _staff(player: Player, given: PlayerPosition, season: Season, hired: int) -> None:
    player.special_staff, player.special = extras.special_staff(given), tuple(given.special)
    player.special_trainees = tuple(given.special_trainees)
    named = (*player.special, *player.special_trainees)
    require(len(set(named)) == len(named), "a player has only one special worker of each kind")
    require(len(player.special_trainees) <= given.trainees, "trainees must count the special trainees")
    others = 1 + given.trainees + len(player.special_staff) - len(player.special_trainees)
    usual = terms.STARTING_STAFF + len(player.special_staff) * (given.workers is None)
    needed = (given.workers or 0) - hired + others
    player.staff = max(usual, needed) if given.staff is None else given.staff
    require(1 <= player.staff <= terms.MOST_STAFF, f"staff runs from 1 to {terms.MOST_STAFF} workers")
    own = player.staff - others
    require(own >= 0, f"it has more {'special workers and ' * bool(player.special_staff)}trainees than staff")
    if given.workers is not None:
        player.workers = given.workers
    else:
        player.workers = own + hired if season == "spring" else min(own, terms.STARTING_STAFF - 1)
    require(
        player.workers <= own + hired,
        f"a staff of {player.staff} has too few for {player.workers} free workers",
    )
    require(not given.temporary or (hired and player.workers), "only row 7 has the temporary worker")
    player.grande, player.trainees = given.grande, given.trainees
    player.temporary = given.temporary or player.workers > own


def _deal_hands(state: State, positions: list[PlayerPosition]) -> None:
    """Deal each hand that is not given: by its kinds, or as at set-up and then up to its size."""
    waiting = []
    for player, given in zip(state.players, positions, strict=True):
        if given.hand is None and given.hand_kinds is not None:
            for deck, count in given.hand_kinds.items():
                require(deck in state.decks, f"this game has no {deck} deck")
                require(count <= len(state.decks[deck].cards), "the decks have too few cards for the hands")
                player.hand += tuple(state.decks[deck].cards.pop() for _ in range(count))
        if given.hand is not None or given.hand_kinds is not None:
            require(given.hand_size in (None, len(player.hand)), "a hand and its hand_size disagree")
            for deck, count in (given.hand_kinds or {}).items():
                require(state.held(player, deck) == count, "a hand and its hand_kinds disagree")
            continue
        waiting.append((player, given.hand_size))
        if state.edition.family_cards:
            continue
        if given.hand_size != 0 and terms.STARTING_VINE in state.decks["vine"].cards:
            player.hand += (_take(state, terms.STARTING_VINE),)
        if (given.hand_size is None or len(player.hand) < given.hand_size) and state.decks["summer"].cards:
            player.hand += (state.decks["summer"].cards.pop(),)
    piles = [deck.cards for deck in state.decks.values()]
    next_pile = cycle(piles)
    for player, size in waiting:
        while size is not None and len(player.hand) < size:
            require(any(piles), "the decks have too few cards for the hands")
            if pile := next(next_pile):
                player.hand += (pile.pop(),)


def _begin(state: State, position: Position) -> None:
    rows = [player.wake for player in state.players if player.wake is not None]
    busy = [player.wake for player in state.players if player.wake and player.seat not in state.finished]
    require(len(set(busy)) == len(busy), "two players share a wake-up row")
    own_pace = state.game_board.own_pace
    state.turn = state.first_player if position.turn is None else position.turn
    require(position.season == "winter" or not position.year_end, "the year end follows winter")
    if position.year_end and not own_pace:
        state.season, state.order = "winter", tuple(year.clockwise(state, state.turn))
        year.close_year(state)
        return
    if position.season == "spring" and not own_pace:
        _name_first_player(state)
        year.open_spring(state, state.turn)
        return

    rows += state.players[0].used_rows[: terms.SOLO_YEARS - 1]
    chart = sorted(state.game_board.rows, key=lambda row: bool(own_pace and state.rival) and row == 1)
    spare = (row for row in chart if row not in rows)
    unplaced = [seat for seat in year.clockwise(state, state.first_player) if not state.players[seat].wake]
    for seat in unplaced:
        state.players[seat].wake = row = next(spare)
        if state.rival:
            state.players[seat].used_rows += (row,)
    state.sort_by_wake()
    index = 0 if position.turn is None else state.order.index(position.turn)
    if not state.game_board.seasons[position.season].actions:
        # Only a row that the position gave can say that a player has drawn already.
        early = tuple(seat for seat in state.order[:index] if seat in unplaced)
        year.open_season(state, position.season, state.order[index:] + early)
    else:
        year.announce(state, position.season)
        state.push(year.NextTurn(state.order[index]))
