"""Where Viticulture keeps its cards and its secrets, for the contract suite.

`python -m tests.rules.viticulture.probe 2000 essential` plays that many checked games of that edition, and
fails unless every option of every visitor was played.
"""

import sys
from functools import partial
from itertools import product
from multiprocessing import Pool

from game.bots.viticulture import choose
from game.content.viticulture import load
from game.match.game import Game
from game.rules.viticulture import Viticulture, effects, terms
from game.rules.viticulture.tuscany.structure_cards import STRUCTURE_CARDS
from tests.contract import Probe, play_checked

GAME = Game(Viticulture(), load, choose)
MIXES = [
    {"board": board, "special_workers": workers, "structure_cards": cards}
    for board, workers, cards in product(("base", "tuscany"), (False, True), (False, True))
][1:]


def census(state):
    cards = [*state.stage, *state.revealed]
    for deck in state.decks.values():
        cards += deck.cards + deck.discards
    for player in state.players:
        cards += sum(player.fields, player.hand + player.packet)
        cards += [site.card for site in player.sites]
    if state.rival:
        cards += [f"rival {card.number}" for card in state.rival.deck.cards + state.rival.deck.discards]
    return sorted(cards)


def scramble(state, viewer, random):
    """Hidden hands keep only their size, and the kinds of their cards where those are public."""
    others = [player for player in state.players if player.seat != viewer]
    hidden = random.shuffled([card for player in others for card in player.hand])
    for deck in state.decks.values():
        random.shuffle(deck.cards)
    for index, card in enumerate(hidden):
        if pile := state.decks[state.card(card).deck].cards:
            other = random.below(len(pile))
            hidden[index], pile[other] = pile[other], card
    for player in others:
        hand = []
        for card in random.shuffled(player.hand):
            alike = (each for each in hidden if state.card(each).deck == state.card(card).deck)
            hand.append(next(alike) if state.edition.open_kinds else hidden[-1])
            hidden.remove(hand[-1])
        player.hand = tuple(hand)
        if player.packet:
            pile = state.decks["structure"].cards
            player.packet, pile[0] = (pile[0], *player.packet[1:]), player.packet[0]
    if state.rival:
        random.shuffle(state.rival.deck.cards)
    state.random.below(2)


def unseen(state):
    return [deck.cards for deck in state.decks.values()] + [state.rival and state.rival.deck.cards]


def invariants(state):
    cards, classic = state.box.cards, state.edition.id == "classic"
    for player in state.players:
        assert player.lira >= 0 and player.vp >= -5 and 0 <= player.residual <= 5
        assert player.vp == sum(player.points.values())
        placed = sum(worker.seat == player.seat for worker in state.board)
        hired = state.temporary_worker == player.seat
        at_home = player.workers + player.grande + len(player.special)
        assert at_home + player.trainees + placed == player.staff + hired
        out = [each.kind for each in state.board if each.seat == player.seat and each.kind in state.specials]
        assert sorted([*player.special, *player.special_trainees, *out]) == sorted(set(player.special_staff))
        busy = [each.action for each in state.board if each.seat == player.seat]
        assert all(
            busy.count(each) <= (each in player.used) for each in terms.PRIVATE_SPACES.intersection(busy)
        )
        assert len(player.stars) <= 6 and not (placed and player.seat in state.finished)
        assert len({(site.plot, site.field) for site in player.sites}) == len(player.sites)
        for field in (site.field for site in player.sites if site.field):
            assert not player.fields[field - 1] and field not in player.sold
        assert player.staff <= 6 and player.workers >= 0
        assert len(set(player.structures)) == len(player.structures)
        if classic:
            assert player.vp <= 25 and not player.sold and hired == (player.wake == terms.TEMPORARY_ROW)
            assert all(sum(cards[vine].size for vine in field) <= 6 for field in player.fields)
        assert not any(player.fields[field - 1] for field in player.sold)
        assert 0 <= player.bonus_tokens <= len(player.used_rows) == len(set(player.used_rows))
        for tokens, limit in ((player.grapes, 9), (player.wines, player.cellar_limit if classic else 9)):
            for kind, row in tokens.items():
                if row:
                    assert list(row) == sorted(set(row))
                    assert terms.LEAST_QUALITY[kind] <= row[0] and row[-1] <= limit
    spaces = [(worker.action, worker.space) for worker in state.board if worker.space]
    if state.rival:
        assert len(state.rival.blocked) <= 6
        spaces += [(action, 1) for action in state.rival.blocked]
    assert all(booking.worker in state.board for booking in state.booked)
    assert len(set(spaces)) == len(spaces)
    assert sum(space <= len(state.free[action]) for action, space in spaces) == sum(
        row.count(False) for row in state.free.values()
    )


def browsed(content):
    return {
        *content.cards,
        *STRUCTURE_CARDS,
        *(card.id for card in content.family),
        *(f"rival-{card.number}" for card in content.rival),
        *(f"tuscany-rival-{card.number}" for card in content.four_season_rival),
    }


def probe():
    return Probe(GAME, census, scramble, unseen, invariants, browsed=browsed)


def head_start(state, short_of_goal):
    """Give everybody points, lira, special workers and cards, so that a few years of random play use them."""
    for player in state.players:
        start = state.game_board.goal - short_of_goal
        player.vp, player.lira = player.vp + start, player.lira + 8
        player.points["start"] += start
        player.special = player.special_staff = state.specials
        player.staff += len(state.specials)
        player.grapes = {"red": (2, 4), "white": (3,)}
        player.wines = {**player.wines, "red": (2,), "white": (1,)}
        if "structure" in state.game_board.decks:
            state.draw(player.seat, ["structure"] * 3)


def visitor_options(card):
    """Every `(decision kind, action)` that a visitor offers."""
    wanted = {("visitor", f"play {card.id}")}
    parts = effects.alternatives(card.effect)
    wanted |= {("choose", f"choose {card.id} {number}") for number in range(1, len(parts) + 1)}
    for effect in effects.walk(card.effect):
        if isinstance(effect, effects.May | effects.Repeat | effects.Everyone):
            wanted |= {("offer", f"accept {card.id}"), ("offer", f"decline {card.id}")}
        if isinstance(effect, effects.Demand):
            wanted |= {("forfeit", f"forfeit {way}") for way in ("vp", "cards", "lira")}
        if isinstance(effect, effects.Toll):
            wanted |= {("pledge", f"pledge {count}") for count in range(effect.visitors + 1)}
    return wanted


def in_edition(edition):
    return [card for card in GAME.content.cards.values() if edition in (card.editions or [edition])]


def unplayed(played, edition="classic"):
    """The visitors' options that are not among `played`."""
    visitors = [card for card in in_edition(edition) if card.effect]
    return sorted(set().union(*map(visitor_options, visitors)) - played)


def _moves_of_one_game(edition, seed):
    players = 2 + seed % 5 if edition == "classic" else 1 + seed // 4 % 6
    solo_level = list(terms.SOLO_LEVELS)[seed % 5]
    options = {"edition": edition, "friendly": seed % 4 == 0, "solo_level": solo_level}
    checked, level = probe(), {0: "easy", 1: "medium"}.get(seed % 17, "random")
    play_checked(checked, players, seed, options, level, thorough_every=100)
    return checked.played


def soak(games, edition="classic"):
    """Play checked games on every core, and return the visitors' options that none of them played."""
    with Pool() as pool:
        moves = pool.map(partial(_moves_of_one_game, edition), range(games), chunksize=20)
    return unplayed(set().union(*moves), edition)


if __name__ == "__main__":
    games, edition = int(sys.argv[1]), (*sys.argv[2:], "classic")[0]
    missed = soak(games, edition)
    print(f"Of {len(unplayed(set(), edition))} visitor options, not played: {missed or 'none'}")
    sys.exit(bool(missed))
