"""Turns and year ends in words, for the slate and the panels. Each comes in wordings, the fullest first."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import takewhile

from game.core.decision import Event
from game.core.words import counted, listed
from game.match.turns import Turn, missed
from game.rules.viticulture import spots, terms
from game.rules.viticulture.board import Board
from game.rules.viticulture.cards import Card

Phrase = tuple[int, str]
"""How much something matters, and a few words for it that start with their verb or their doer."""
_LEAVING = ("pass", "advance", "year-end")
_VITAL = 7
"""The slate makes room for whatever matters this much."""


@dataclass(frozen=True)
class Entry:
    """A cell of the slate. A year's end has no turn."""

    at: int
    turn: Turn | None
    head: str
    wordings: Sequence[str]
    text: str
    gist: str = ""
    """The shortest wording that leaves out nothing vital."""
    where: str = ""
    """The action that the turn's worker went to."""

    @property
    def is_pass(self) -> bool:
        return self.turn is not None and all(event.kind in ("pass", "advance") for event in self.turn.events)


def _capital(words: str) -> str:
    return words[:1].upper() + words[1:]


def _sentences(phrases: Sequence[Phrase]) -> list[str]:
    """All of them, then ever fewer, and at last each alone."""
    kept, found = list(phrases), []
    while len(kept) > 1:
        found.append(listed(words for _, words in kept))
        kept.remove(min(reversed(kept), key=lambda phrase: phrase[0]))
    found += [words for _, words in sorted(phrases, key=lambda phrase: -phrase[0])]
    return [_capital(words) for words in found]


def _points(amount: int) -> str:
    return f"{'gained' if amount > 0 else 'lost'} {counted(abs(amount), 'point')}"


def goal_reached(log: Sequence[Event], scores: Sequence[int], goal: int) -> tuple[int, int] | None:
    """The line that took the first seat to the goal, and the goal. `scores` are those at the log's end."""
    scores, found = list(scores), None
    for at in reversed(range(len(log))):
        if max(scores) < goal:
            break
        if log[at].kind == "vp":
            scores[log[at].seat or 0] -= log[at].amount
            found = (at, goal) if max(scores) < goal else None
    return found


class Retelling:
    def __init__(
        self,
        log: Sequence[Event],
        turns: Sequence[Turn],
        names: Sequence[str],
        board: Board,
        faces: Mapping[str, Card],
        goal: tuple[int, int] | None = None,
    ) -> None:
        """`goal` is from `goal_reached`."""
        self._goal = goal
        self._worker_names: dict[str, str] = {
            kind: role.name for kind, role in board.workers.items() if role.text
        }
        """Of the special workers."""
        self._log, self._turns, self._names, self._board, self._faces = log, turns, names, board, faces
        self._year_ends = [
            at for at, event in enumerate(log) if event.kind == "season" and event.item == "year-end"
        ]
        self._news: dict[int | None, list[Entry]] = {}

    def news(self, reader: int | None) -> list[Entry]:
        """What that person has missed, or else the latest turns, with any year's end among them."""
        if reader not in self._news:
            turns = ([] if reader is None else missed(self._turns, reader)) or self._turns[-3:]
            since = max((turn.at for turn in self._turns if turn.at < turns[0].at), default=-1)
            entries = [
                *map(self._entry, turns),
                *(self._year_end(at) for at in self._year_ends if at > since),
            ]
            self._news[reader] = sorted(entries, key=lambda entry: entry.at)
        return self._news[reader]

    @cached_property
    def last_moves(self) -> list[list[str]]:
        """What each seat last did this year."""
        since = max(self._year_ends, default=-1)
        latest = {
            turn.seat: turn for turn in self._turns if turn.at > since and turn.events[0].kind not in _LEAVING
        }
        return [self._last_move(latest[seat]) if seat in latest else [] for seat in range(len(self._names))]

    def _last_move(self, turn: Turn) -> list[str]:
        own = replace(turn, events=tuple(event for event in turn.events if event.seat == turn.seat))
        return [*_sentences(self._phrases(own)), self._where(turn)]

    def _where(self, turn: Turn) -> str:
        """The action that the turn's worker went to, if it sent one."""
        first = turn.events[0]
        spot = {"worker": first.target, "note": first.source}.get(first.kind, "")
        action = self._board.actions.get(spots.parse(spot).name)
        return (action.called or action.name).capitalize() if action else ""

    def _entry(self, turn: Turn) -> Entry:
        where = self._where(turn)
        rest = replace(turn, events=turn.events[1:]) if where else turn
        lead = self._moved_on(turn) or self._special(turn)
        rest = replace(
            rest, events=tuple(each for each in rest.events if not lead or each.kind not in _LEAVING)
        )
        whole = [_capital(rest.text.removeprefix(f"{turn.name} "))] if rest.events else []
        phrases = self._phrases(turn)
        if lead:
            runs_on = [each for each in whole if rest.events[0].seat == turn.seat]
            whole = [f"{_capital(lead)}; {each[0].lower()}{each[1:]}" for each in runs_on]
            phrases = [(5 if where else _VITAL, lead), *phrases]
        if goal := self._goal_phrase(turn):
            whole, phrases = [], [*phrases, goal]
        wordings = [*whole, *(f"{words}." for words in _sentences(phrases))]
        vital = listed(words for weight, words in phrases if weight >= _VITAL)
        head = f"{turn.name}: {where}" if where else turn.name
        return Entry(turn.at, turn, head, wordings, turn.text, f"{_capital(vital)}." if vital else "", where)

    def _moved_on(self, turn: Turn) -> str:
        """Where a pass led, on the four-season board."""
        for event in turn.events:
            if event.kind in ("advance", "year-end"):
                season = terms.SEASON_NAMES.get(event.item, "")
                return f"on to {season.lower()}" if event.kind == "advance" else "ended the year"
        return ""

    def _special(self, turn: Turn) -> str:
        first = turn.events[0]
        if first.kind == "note" and self._where(turn):
            return "used a booked worker"
        return (
            f"sent {self._worker_names[first.item]}"
            if first.kind == "worker" and first.item in self._worker_names
            else ""
        )

    def _goal_phrase(self, turn: Turn) -> Phrase | None:
        if self._goal is None or self._goal[0] >= len(self._log):
            return None
        event, goal = self._log[self._goal[0]], self._goal[1]
        if not any(each is event for each in turn.events):
            return None
        return 10, f"{self._names[event.seat or 0]} reached the goal of {goal}"

    def _year_end(self, at: int) -> Entry:
        lines = list(takewhile(lambda event: event.kind != "season", self._log[at + 1 :]))
        discards = Counter(each.seat for each in lines if spots.kind_of(each.target) == "discard")
        shed = [
            f"{self._names[seat]} discarded {count}" for seat, count in discards.items() if seat is not None
        ]
        usual = "All have passed." if self._board.own_pace else "Wines aged, income paid."
        text = " ".join(event.text for event in (self._log[at], *lines))
        wordings = [f"{usual} {listed(shed)}.", usual] if shed else [usual]
        return Entry(at, None, f"Year {self._log[at].number} ended", wordings, text)

    def _phrases(self, turn: Turn) -> list[Phrase]:
        events = turn.events[1:] if self._where(turn) else turn.events
        own = [event for event in events if event.seat == turn.seat]
        phrases = [phrase for event in own if (phrase := self._phrase(event))]
        others = self._replies([event for event in events if event.seat != turn.seat])
        return list(dict.fromkeys([*phrases, *self._totals(own, turn.seat), *others]))

    def _totals(self, own: Sequence[Event], seat: int) -> Iterator[Phrase]:
        if wines := sum(event.kind == "wine" and spots.kind_of(event.source) == "grape" for event in own):
            yield 6, f"made {counted(wines, 'wine')}"
        if points := sum(event.amount for event in own if event.kind == "vp"):
            yield 8, _points(points)
        gains = [event for event in own if event.kind == "lira" and event.target == spots.lira(seat)]
        if lira := sum(event.amount for event in gains):
            payers = listed(
                dict.fromkeys(self._names[each.other] for each in gains if each.other is not None)
            )
            paid_by_all = all(each.other is not None for each in gains)
            yield 4, f"took {lira} lira from {payers}" if paid_by_all else f"gained {lira} lira"

    def _phrase(self, event: Event) -> Phrase | None:
        name = self._faces[event.item].name if event.item in self._faces else "a card"
        source, target = spots.kind_of(event.source), spots.kind_of(event.target)
        words = event.text.removeprefix(f"{self._names[event.seat or 0]} ").removesuffix(".")
        match event.kind:
            case "vp" | "residual" | "advance" | "year-end":
                return None
            case "pass" if self._board.own_pace:
                return None
            case "star" | "trade" | "demolish":
                return 6, words
            case "next-wake":
                return _VITAL, f"took row {event.number} for next year"
            case "lira" if target == "lira":
                return None
            case "wine" if source == "grape":
                return None
            case "wine" if event.cards:
                return 9, "filled an order"
            case "card" if source == "hand" and event.target == spots.STAGE:
                return 7, f"played {name}"
            case "card" if target == "discard":
                return 2, f"discarded {name}"
            case "vine":
                verb = (
                    "planted" if event.source == spots.STAGE else "uprooted" if target == "hand" else "moved"
                )
                return 6, f"{verb} {name}"
            case "harvest":
                landed = (spots.parse(spot) for spot in event.spots if spots.kind_of(spot) == "grape")
                crop = " + ".join(f"{grape.name}\u00a0{grape.number}" for grape in landed)
                return _VITAL, f"harvested {crop or f'field {event.number}'}"
            case "build" if event.item in self._board.structures:
                return 6, f"built the {self._board.structures[event.item].name.lower()}"
            case "train":
                return 6, f"trained {self._worker_names.get(event.item, 'a worker')}"
            case "wake":
                return 9, f"woke on row {event.number}"
        return 3 if event.kind == "draw" else 1, words

    def _replies(self, events: Sequence[Event]) -> list[Phrase]:
        """What the others did or gained in a turn. Those who did alike are named together."""
        doers: dict[Phrase, list[str]] = {}
        for seat in dict.fromkeys(event.seat or 0 for event in events):
            theirs = [event for event in events if event.seat == seat]
            for phrase in dict.fromkeys(
                filter(None, [*map(self._reply, theirs), *self._totals(theirs, seat)])
            ):
                doers.setdefault(phrase, []).append(self._names[seat])
        return [
            (weight if weight >= _VITAL else weight - 1, f"{listed(names)} {words}")
            for (weight, words), names in doers.items()
        ]

    def _reply(self, event: Event) -> Phrase | None:
        phrase = self._phrase(event)
        if event.kind == "note" and phrase:
            return _VITAL, "said no" if event.cards else phrase[1]
        if event.kind == "worker" and spots.kind_of(event.source) == "space":
            return _VITAL, "got a worker back"
        if event.kind == "give":
            return 6, "gave cards"
        # The lesser steps, such as paying for a structure, go without saying.
        return phrase if phrase and phrase[0] > 2 and event.kind != "card" else None
