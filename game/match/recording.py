"""Keeps the household's records, and its memory of which cards it has met."""

import time
from collections import Counter
from collections.abc import Sequence
from functools import partial

from game.core.decision import Event, Result
from game.core.doubts import SETTLED
from game.core.quiz import QuizState
from game.core.quiz_cards import LATELY
from game.match.attendance import at_home, credited, members, present
from game.match.match import Match
from game.match.own_play import own_log, seat_spans
from game.storage.household import Household
from game.storage.records import Finish, GameRecord, Records
from game.storage.settings import Seen


def record(household: Household, match: Match, events: Sequence[Event]) -> None:
    """Call after each move, and `store` later. A game between computers leaves no trace."""
    seats = match.seats
    if not any(map(members, seats)):
        return
    if isinstance(match.state, QuizState):
        people = (index for index, seat in enumerate(seats) if seat.human)
        _remember(household, [card for seat in people for card in match.state.read_by(seat)])
    for event in events:
        if event.kind == "question" and event.item:
            household.seen.change_unsaved(partial(Seen.add, card=event.item))
        elif event.kind == "verdict" and event.seat is not None:
            for member in present(seats[event.seat]):
                answer = partial(
                    Records.add_answer, name=member.name, category=event.item, right=bool(event.right)
                )
                household.records.change_unsaved(answer)
    if (result := match.result) and (finished := _finished(match, result)).people:
        household.records.change_unsaved(lambda records: records.games.append(finished))


def store(household: Household) -> None:
    household.seen.flush_soon()
    household.records.flush_soon()


def _remember(household: Household, cards: Sequence[str]) -> None:
    """Cards that stay in sight are noted once, and not after every move."""
    lately = set(household.seen.value.cards[-LATELY:])
    fresh = [card for card in cards if card not in lately]

    def add(seen: Seen) -> None:
        for card in fresh:
            seen.add(card)

    if fresh:
        household.seen.change_unsaved(add)


def is_right_doubt(event: Event) -> bool:
    return event.kind == SETTLED and bool(event.right)


def _finished(match: Match, result: Result) -> GameRecord:
    doubts = Counter(event.seat for event in own_log(match) if is_right_doubt(event))
    ranks = result.ranks
    places = [1 + sum(other > rank for other in ranks) if result.winners else 0 for rank in ranks]
    spans = seat_spans(match)
    people = tuple(
        Finish(
            member.name,
            member.emblem,
            result.scores[index],
            index in result.winners,
            doubts[index],
            places[index],
        )
        for index, seat in enumerate(at_home(match.seats))
        for member in credited(seat, spans[index])
    )
    return GameRecord(match.game.rules.id, time.time(), bool(result.lines), people)
