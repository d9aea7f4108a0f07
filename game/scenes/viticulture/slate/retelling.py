"""Turns and year ends in words, for the slate and the panels. Each comes in wordings, the fullest first."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from functools import cached_property, partial
from itertools import takewhile

from game.core.decision import Event
from game.core.words import counted, listed
from game.match.turns import FormerNames, Turn, set_up
from game.rules.viticulture import spots, terms
from game.rules.viticulture.board import Board
from game.rules.viticulture.cards import Card
from game.rules.viticulture.effects import Demolish
from game.scenes.viticulture.slate.phrases import GAIN, Phrase, Phrasing, capital, ever_fewer

_LEAVING = ("pass", "advance", "year-end")


class Interest(IntEnum):
    """Where room is short, the least makes way first."""

    PASS = 0
    IN_SIGHT = 1
    """The table shows it anyway, as it does a wake-up row."""
    SLIGHT = 2
    """Only lira or cards were gained."""
    USUAL = 3
    HIGH = 4
    """A visitor, a delivery, a trade, a star or points."""


@dataclass(frozen=True)
class Entry:
    """A cell of the slate. What is nobody's, such as a year's end, has no seat."""

    at: int
    seat: int | None
    name: str
    wordings: Sequence[str]
    """The first is complete, and any that is not says so."""
    text: str
    interest: Interest = Interest.IN_SIGHT
    gist: str = ""
    """The shortest wording that leaves out no gain."""
    where: str = ""
    """The action that the turn's worker went to."""
    cards: Sequence[str] = ()

    @property
    def head(self) -> str:
        return f"{self.name}: {self.where}" if self.where else self.name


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
        earlier: "Retelling | None" = None,
        last_year: int | None = None,
        former: FormerNames = (),
    ) -> None:
        """`goal` is from `goal_reached`. What `earlier` has worded is not worded again."""
        self._log, self._turns, self._names, self._board, self._goal = log, turns, names, board, goal
        self._last_year = last_year
        self._phrasing_for = partial(Phrasing, board=board, faces=faces, others=(*enumerate(names), *former))
        self._phrasing = self._phrasing_for(names)
        self._year_ends = [
            at for at, event in enumerate(log) if event.kind == "season" and event.item == "year-end"
        ]
        self._news: dict[tuple[int | None, bool], list[Entry]] = {}
        same = earlier is not None and earlier._names == names
        self._worded: dict[int, tuple[Turn, list[str]]] = earlier._worded if earlier and same else {}

    def news(self, reader: int | None, shared: bool = False) -> list[Entry]:
        """What that person has missed, or else the latest turns, with whatever else happened among them.
        On a `shared` screen, other people read it too."""
        if (reader, shared) not in self._news:
            turns = ([] if reader is None else self._unread(reader, shared)) or self._turns[-3:]
            since = max((turn.at for turn in self._turns if turn.at < turns[0].at), default=-1)
            entries = [
                *(self._inheritances() if since < 0 else ()),
                *(self._entry(turn, reader) for turn in turns),
                *(self._year_end(at) for at in self._year_ends if at > since),
                *(
                    Entry(at, None, "The rival", [capital(each.text.removeprefix("The rival "))], each.text)
                    for at, each in enumerate(self._log[since + 1 :], since + 1)
                    if each.kind == "rival"
                ),
            ]
            if len(self._names) == 1:  # All of it has been seen, so the oldest makes way first.
                entries = [replace(each, interest=Interest.USUAL) for each in entries]
            self._news[reader, shared] = sorted(entries, key=lambda entry: entry.at)
        return self._news[reader, shared]

    def goes_again(self, seat: int) -> bool:
        """That seat sent the last worker too, and has had the time to read what came before."""
        last = self._turns[-1] if self._turns else None
        return last is not None and last.seat == seat and bool(self._where(last))

    def _unread(self, reader: int, shared: bool) -> list[Turn]:
        """The others' turns since the reader's last, and their own that drew others in or went unasked.
        On a shared screen, also their own finished turns that nobody has moved after, since the others may
        have looked away."""

        def unasked(turn: Turn) -> bool:
            return turn.events[0].kind in ("advance", "year-end")

        def drew_in(event: Event) -> bool:
            return event.seat != reader or (event.kind == "lira" and event.other not in (None, reader))

        if len(self._names) == 1:
            return []
        end = max((at for at, turn in enumerate(self._turns) if turn.seat != reader), default=0)
        own = [at for at, turn in enumerate(self._turns[:end]) if turn.seat == reader and not unasked(turn)]
        closed = next((at for at in reversed(range(len(self._log))) if self._log[at].kind == "season"), -1)
        latest = self._turns[-1].at if self._turns else 0

        def only_just_seen(turn: Turn) -> bool:
            return shared and turn.at > self._turns[end].at and turn.at < max(closed, latest)

        return [
            turn
            for turn in self._turns[max(own, default=0) :]
            if turn.seat != reader or unasked(turn) or only_just_seen(turn) or any(map(drew_in, turn.events))
        ]

    @cached_property
    def last_moves(self) -> list[list[str]]:
        """What each seat last did this year. On the four-season board a sign says who has passed."""
        since, unsaid = max(self._year_ends, default=-1), _LEAVING * self._board.own_pace
        latest = {
            turn.seat: turn for turn in self._turns if turn.at > since and turn.events[0].kind not in unsaid
        }
        known = self._worded
        self._worded = {
            seat: known[seat] if seat in known and known[seat][0] == turn else (turn, self._last_move(turn))
            for seat, turn in latest.items()
        }
        return [self._worded[seat][1] if seat in latest else [] for seat in range(len(self._names))]

    def _last_move(self, turn: Turn) -> list[str]:
        """One line has no room to count what it leaves out."""
        phrases = [each for each in self._phrases(turn, None) if not each.who]
        whole = [words.removesuffix(".") for words in ever_fewer(phrases, least=1)]
        deeds = sorted((each for each in phrases if each.weight >= GAIN), key=lambda each: each.is_sum)
        firsts = [words for each in deeds for words in (each.words, each.short) if words]
        played = self._phrasing.played(turn.events, turn.seat)
        several = [f"played {listed(played)}", f"played {len(played)} visitors"] * (len(played) > 1)
        scored = sum(each.amount for each in turn.events if (each.kind, each.seat) == ("vp", turn.seat))
        leads = [each.short or each.words for each in deeds if not (each.is_sum and each.weight > GAIN)][:1]
        leads, firsts = several or leads, several or firsts
        points = [
            f"{capital(lead)}, +{counted(scored, 'point')}{'…' * (len(phrases) > 2 or lead not in leads)}"
            for lead in (*leads, self._where(turn))
            if lead and scored > 0
        ]
        first = turn.events[0]
        row = self._board.rows.get(first.number or 0) if first.kind == "wake" else None
        gift = [f"Row {first.number}: {row.short.lower()}"] if row and not self._board.own_pace else []
        return [*whole, *points, *gift, *(f"{capital(words)}…" for words in firsts), self._where(turn)]

    def _where(self, turn: Turn) -> str:
        """The action that the turn's worker went to, if it sent one."""
        first = turn.events[0]
        spot = {"worker": first.target, "note": first.source}.get(first.kind, "")
        action = self._board.actions.get(spots.parse(spot).name)
        called = action and not isinstance(action.does, Demolish) and action.called
        return (called or action.name).capitalize() if action else ""

    def _phrases(self, turn: Turn, reader: int | None) -> list[Phrase]:
        events = turn.events[1:] if self._where(turn) else turn.events
        return self._phrasing_for(turn.names).of(events, turn.seat, reader)

    def _entry(self, turn: Turn, reader: int | None) -> Entry:
        where, phrases = self._where(turn), self._phrases(turn, reader)
        if lead := self._moved_on(turn) or self._special(turn):
            phrases.insert(0, Phrase(3 if where else 7, lead))
        phrases += self._goal_phrase(turn)
        interest = Interest.HIGH if any(each.weight > 7 for each in phrases) else Interest.USUAL
        if all(each.weight <= 5 for each in phrases):
            interest = Interest.SLIGHT
        if any(event.kind == "star" for event in turn.events):
            interest = Interest.HIGH
        elif all(event.kind in ("pass", "advance") for event in turn.events):
            interest = Interest.PASS
        elif not where and not any(each.weight > 9 for each in phrases):
            interest = Interest.IN_SIGHT
        wordings, gist = list(ever_fewer(phrases)), ["", *ever_fewer(phrases, GAIN)][-1]
        return Entry(turn.at, turn.seat, turn.name, wordings, turn.text, interest, gist, where, turn.cards)

    def _moved_on(self, turn: Turn) -> str:
        """Where a pass led, on the four-season board."""
        for event in turn.events:
            if event.kind in ("advance", "year-end"):
                season = terms.SEASON_NAMES.get(event.item, "")
                return f"went on to {season.lower()}" if event.kind == "advance" else "ended the year"
        return ""

    def _special(self, turn: Turn) -> str:
        first, specials = turn.events[0], self._phrasing.specials
        if first.kind == "note" and self._where(turn):
            return "used a booked worker"
        return f"sent {specials[first.item]}" if first.kind == "worker" and first.item in specials else ""

    def _goal_phrase(self, turn: Turn) -> list[Phrase]:
        if self._goal is None or self._goal[0] >= len(self._log):
            return []
        event, words = self._log[self._goal[0]], f"reached the goal of {self._goal[1]}"
        reached = any(each is event for each in turn.events)
        return [Phrase(10, words, who=self._names[event.seat or 0], sentence=-1)] * reached

    def _inheritances(self) -> Iterator[Entry]:
        """What each player starts with, apart from cards."""
        lines = self._log[: set_up("viticulture", self._log)]
        for seat in dict.fromkeys(each.seat or 0 for each in lines if each.kind == "family"):
            own = [each for each in lines if each.seat == seat]
            lira = sum(each.amount for each in own if each.kind == "lira")
            gifts = [f"{lira} lira"] * bool(lira)
            gifts += [counted(each.amount, "point") for each in own if each.kind == "vp"]
            gifts += ["an extra worker" for each in own if each.kind == "train"]
            gifts += [f"the {self._board.structures[e.item].name.lower()}" for e in own if e.kind == "build"]
            text = " ".join(each.text for each in own)
            if gifts:
                yield Entry(0, seat, self._names[seat], [f"Inherited {listed(gifts)}."], text)

    def _sat_out(self, at: int) -> list[Phrase]:
        """Who had no turn in the winter before that year end, which would otherwise go by unexplained."""
        winter = list(takewhile(lambda event: event.kind != "season", reversed(self._log[:at])))
        idle = {each.seat or 0 for each in winter if (each.kind, each.number) == ("pass", 0)}
        idle -= {each.seat for each in winter if each.kind == "worker"}
        if not idle or self._board.own_pace:
            return []
        who = listed(self._names[seat] for seat in sorted(idle))
        return [Phrase(2, "had no worker left for winter", "sat out winter", who, sentence=-1)]

    def _year_end(self, at: int) -> Entry:
        lines = list(takewhile(lambda event: event.kind != "season", self._log[at + 1 :]))
        discards = Counter(each.seat for each in lines if spots.kind_of(each.target) == "discard")
        shed = [
            Phrase(
                1,
                f"shed {counted(count, 'card')} for the limit of {terms.HAND_LIMIT}",
                f"shed {counted(count, 'card')}",
                who=self._names[seat],
                sentence=1,
            )
            for seat, count in discards.items()
            if seat is not None and self._log[at].number != self._last_year
        ]
        drawn = [
            Phrase(3, words, who=self._names[each.seat or 0], sentence=2)
            for each in lines
            if each.kind == "draw" and each.cards
            for _, words, *_ in self._phrasing.of([each], each.seat or 0)
        ]
        paid = "; income was paid" * any(spots.kind_of(each.source) == "residual" for each in lines)
        usual = "all have passed" if self._board.own_pace else f"grapes and wines aged if they had room{paid}"
        text = " ".join(event.text for event in (self._log[at], *lines))
        wordings = list(ever_fewer([*self._sat_out(at), Phrase(2, usual), *shed, *drawn]))
        return Entry(
            at, None, f"Year {self._log[at].number} ended", wordings, text, Interest.SLIGHT, wordings[-1]
        )
