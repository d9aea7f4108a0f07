"""What single operations need. Each check gives the reason why not, or nothing if it can be done."""

from collections.abc import Iterable, Sequence

from game.core.words import counted
from game.rules.viticulture import cellar, estate, terms
from game.rules.viticulture import effects as op
from game.rules.viticulture.cards import Card, Wine
from game.rules.viticulture.state import Player, State, Worker
from game.rules.viticulture.tuscany import four_seasons
from game.rules.viticulture.wording import some

NO_GRAPES = "You have no grapes."
_NOTHING_TO_COUNT = {
    "empty-field": "You have no empty field.",
    "planted-field": "You have no vines planted.",
    "card-in-hand": "You have no other card.",
    "structure-of-4": "You have no cottage and no medium cellar.",
    "full-opponent": f"No opponent has {terms.MOST_STAFF} workers.",
    "full-staff": f"You have fewer than {terms.MOST_STAFF} workers.",
}


def times(player: Player, per: op.Measure, staffs: Iterable[int]) -> int:
    """How many times a `Gain` pays, given the staff of each seat."""
    if not per:
        return 1
    bare = player.fields.count(())
    full = sum(staff == terms.MOST_STAFF for seat, staff in enumerate(staffs) if seat != player.seat)
    empty, planted = bare - len(player.sold) - player.capacities.count(0), len(player.fields) - bare
    return estate.Assets(empty, planted, len(player.hand), player.structures, player.staff, full).times(per)


def is_a(card: Card, what: str) -> bool:
    """Whether a card can pay a `Discard` of `what`."""
    return pays_for(card.deck, what)


def pays_for(deck: str, what: str) -> bool:
    return deck in terms.VISITOR_DECKS if what == "visitor" else what in ("card", "hand", deck)


def right_of(state: State, seat: int) -> Player:
    return state.players[seat - 1]


def recallable(state: State, seat: int) -> list[Worker]:
    """A player's workers, except the one that plays the visitor and, on the old board, any beside it."""
    board, workers = state.game_board, [worker for worker in state.board if worker.seat == seat]
    if state.acting in workers:
        workers.remove(state.acting)
    if board.own_pace:
        return workers
    playing = [each.id for each in board.seasons[state.season].actions if each.plays_visitors]
    return [worker for worker in workers if worker.action not in playing]


def why_not_move_to(state: State, row: int) -> str:
    if any(player.wake == row and player.seat not in state.finished for player in state.players):
        return "Somebody already wakes up on this row."
    if row != terms.TEMPORARY_ROW:
        return ""
    if state.grape is not None or any(player.next_wake == 1 for player in state.players):
        return "The first-player grape has already left this row."
    return "In a solo game you cannot move to this row." if state.rival else ""


def licensors(state: State, seat: int) -> list[int]:
    """The opponents who are owed a lira when this seat trains a worker."""
    others = (player for player in state.players if player.sites and player.seat != seat)
    return [player.seat for player in others if terms.has_perk(player.structures, "training-fee")]


def why_not_sell_field(_: State, player: Player) -> str:
    possible = any(not estate.why_not_trade_field(player, field) for field in estate.field_numbers(player))
    return "" if possible else "You have no field to sell or buy back."


def why_not_give(player: Player, what: str) -> str:
    """Why a player cannot pay for a trade with this kind of goods."""
    if what == "cards":
        return f"You have fewer than {four_seasons.TRADE_CARDS} cards." * (
            len(player.hand) < four_seasons.TRADE_CARDS
        )
    if what == "grape":
        return why_not_make(player)
    cost = op.Pay(lira=four_seasons.TRADE_LIRA) if what == "lira" else op.Pay(vp=four_seasons.TRADE_POINTS)
    return estate.why_not_afford(cost, player.lira, player.vp, player.residual)


def why_not_sell(state: State, player: Player) -> str:
    no_grapes = why_not_make(player)
    if not (no_grapes and state.edition.field_sales):
        return no_grapes
    for field in estate.field_numbers(player):
        if not estate.why_not_trade_field(player, field):
            return ""
    return "You have no grapes, and no field to sell or buy back."


def why_not_fill(state: State, player: Player) -> str:
    reason, cards, wines = "You have no order in your hand.", state.box.cards, player.wines
    for card in player.hand:
        if asked := cards[card].wines:
            if wines[asked[0][0]] and not cellar.missing(wines, asked):
                return ""
            reason = "You do not have the wine for any of your orders."
    return reason


def why_not_make(player: Player) -> str:
    return "" if player.grapes["red"] or player.grapes["white"] else NO_GRAPES


def why_not_draw(state: State, decks: Sequence[str]) -> str:
    for deck in decks:
        if state.decks[deck].cards or state.decks[deck].discards:
            return ""
    return "There is no card left to draw."


def forfeits(player: Player, demand: op.Demand) -> dict[str, str]:
    """Each way to meet a demand, with the reason why this player cannot."""
    return {
        "vp": estate.why_not_afford(op.Pay(vp=demand.vp), player.lira, player.vp, player.residual),
        "cards": f"You have fewer than {demand.cards} cards." * (len(player.hand) < demand.cards),
        "lira": estate.why_not_pay(player, demand.lira),
    }


def spendable(player: Player, spend: op.Spend) -> list[tuple[str, Wine]]:
    """The grapes or wines that a `Spend` asks about, good enough or not."""
    rows = (("grape", player.grapes), ("wine", player.wines))
    return [
        (what, each) for what, row in rows if spend.what in (what, "either") for each in cellar.every(row)
    ]


def why_not_rewake(state: State, _: Player) -> str:
    return "No row is empty." if all(why_not_move_to(state, row) for row in state.game_board.rows) else ""


def why_not_barter(_: State, player: Player) -> str:
    stuck = all(why_not_give(player, what) for what in ("vp", "lira", "cards", "grape"))
    return "You have nothing to trade." if stuck else ""


def why_not_gain(gain: op.Gain, state: State, player: Player) -> str:
    return "" if times(player, gain.per, state.staffs) else _NOTHING_TO_COUNT[gain.per]


def why_not_discard(discard: op.Discard, state: State, player: Player) -> str:
    if sum(is_a(state.card(card), discard.what) for card in player.hand) >= discard.count:
        return ""
    return f"You need {some(discard.count, 'card' if discard.what == 'hand' else discard.what)} to discard."


def why_not_salvage(salvage: op.Salvage, state: State, _: Player) -> str:
    enough = sum(bool(deck.discards) for deck in state.decks.values()) >= salvage.count
    return "" if enough else f"Fewer than {salvage.count} discard piles have a card."


def why_not_foresee(foresee: op.Foresee, state: State, _: Player) -> str:
    decks = sum(bool(state.decks[deck]) for deck in state.game_board.decks)
    return "" if decks >= foresee.keep else "Too few cards are left to draw."


def why_not_swap(state: State, player: Player) -> str:
    possible = any(estate.can_swap(state, player, first) for first, _ in estate.planted(player))
    return "" if possible else "You have no two vines that can change fields."


def why_not_make_fine(_: State, player: Player) -> str:
    if cellar.can_make_fine(player.grapes):
        return ""
    return f"You have no grapes for a wine of quality {terms.FINE_QUALITY} or more."


def why_not_age(_: State, player: Player) -> str:
    limit = player.cellar_limit
    possible = any(cellar.can_age(player.wines, wine, limit) for wine in cellar.every(player.wines))
    return "" if possible else "You have no wine that can age."


def why_not_spend(spend: op.Spend, _: State, player: Player) -> str:
    if sum([token[1] >= spend.least for _what, token in spendable(player, spend)]) >= spend.count:
        return ""
    if spend.count > 1:
        return f"You have fewer than {counted(spend.count, spend.what)}."
    noun = "grape or wine" if spend.what == "either" else spend.what
    return f"You have no {noun}{f' of quality {spend.least} or more' * (spend.least > 1)}."


def why_not_book(state: State, player: Player) -> str:
    later = state.game_board.actions_after(state.season)
    if not later:
        return "Winter has already begun."
    if state.modules and not any(True in state.free[action.id] for action in later):
        return "No later space is free."
    return "" if player.kinds_at_home else "You have no other worker to place."


def why_not_demand(demand: op.Demand, state: State, player: Player) -> str:
    neighbour = right_of(state, player.seat)
    stuck = all(forfeits(neighbour, demand).values())
    return f"{state.names[neighbour.seat]} has nothing to give up." if stuck else ""
