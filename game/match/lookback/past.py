"""A finished game, frame by frame. Nothing here writes to the user's files."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from itertools import groupby, pairwise

from msgspec import structs

from game.core.decision import Decision, Event, Option
from game.core.doubts import PLACED
from game.core.errors import RuleError
from game.core.words import counted, listed
from game.match.attendance import members
from game.match.game import Game
from game.match.lookback.hindsight import Known, Moment, Topic
from game.match.match import Match
from game.match.replay import CannotReplay, replay
from game.storage.errors import StorageError
from game.storage.save import Save, Seat

_NO_OPENING = (
    "An earlier Corkboard saved it without its opening deal, and today’s cards and rules do not deal the "
    "same game again."
)


class CannotLookBack(Exception):
    """Its text says why, in whole sentences."""


class PastGame:
    def __init__(self, games: Mapping[str, Game], save: Save) -> None:
        try:
            found = replay(games, save)
        except CannotReplay:
            raise CannotLookBack(_NO_OPENING) from None
        except StorageError as error:
            raise CannotLookBack(f"Its save does not open: {error}.") from None
        if not found.moves and found.problem:
            raise CannotLookBack("Today’s rules refuse its very first move.")
        self.save, self.game = save, games[save.game]
        self.hindsight, self._frames, self._log = self.game.hindsight, found.frames, found.log
        self.last = len(found.frames) - 1
        self.token = object()
        """It stands for this game in a cache, without keeping it alive."""
        first, last, made = found.frames[0].moves, found.frames[-1].moves, len(save.moves)
        self.last_caveat = ""
        """How the replay's end differs from the game's, if it does."""
        if last < made:
            self.last_caveat = f"The replay stops after move {last} of {made}: today’s rules refuse the next."
        elif not found.matches:
            self.last_caveat = "Under today’s rules these moves do not end quite as your game did."
        late = f"An earlier Corkboard began this game, so the replay starts after move {first}. " * bool(
            first
        )
        self.caveat = (late + self.last_caveat).strip()

    def seats(self, frame: int) -> list[Seat]:
        """Those who had come by then, under the names that they had."""
        names = self._frames[frame].state.names
        return [structs.replace(seat, name=name) for seat, name in zip(self.save.seats, names, strict=False)]

    def match(self, frame: int) -> Match:
        """A game of its own that stands at that frame."""
        save, at = self.save, self._frames[frame]
        seats = self.seats(frame)
        return Match(
            self.game,
            seats,
            dict(save.options),
            at.state,
            save.open_hands,
            save.moves[: at.moves],
            list(self._log[: at.lines]),
            opening=save.opening if save.opening and save.opening.moves <= at.moves else None,
            notes=[made for made in save.notes if made.after < at.moves],
            people={seat for seat in save.people if seat < len(seats)},
            newcomers=save.newcomers[: max(len(seats) - len(save.seats) + len(save.newcomers), 0)],
        )

    def why_not_play_on(self, frame: int) -> str:
        return "" if self._frames[frame].state.stack else "The game is over here. Step back first."

    def play_on(self, frame: int) -> Match:
        """Whoever left a seat to the computer later on has it back."""
        if why_not := self.why_not_play_on(frame):
            raise RuleError(why_not)
        match = self.match(frame)
        for seat, seated in enumerate(match.seats):
            if not seated.human and self.person_played(seat, frame):
                match.hand_over(seat, "human")
        return match

    def progress(self, frame: int) -> str:
        return self.game.rules.progress(self._frames[frame].state)

    def events(self, frame: int) -> Sequence[Event]:
        """What the move that led to a frame caused."""
        return self._frames[frame].state.events

    def decision(self, frame: int) -> Decision | None:
        return self.game.rules.decision(self._frames[frame].state)

    def view(self, frame: int, seat: int | None) -> object:
        return self.game.rules.view(self._frames[frame].state, seat)

    def move(self, frame: int) -> tuple[int, Option] | None:
        """Who moved on from a frame, and how; None at the end, or if the table as a whole did something."""
        decision = self.decision(frame) if 0 <= frame < self.last else None
        option = decision.find(self.save.moves[self._frames[frame].moves]) if decision else None
        return (decision.chooser(option), option) if decision and option else None

    def choices(self, seat: int) -> list[tuple[int, Option]]:
        """Each frame at which a person in that seat had more than one move, with the one that they made."""
        made = ((frame, self.move(frame)) for frame in range(self.last) if self.person_played(seat, frame))
        own = ((frame, move[1]) for frame, move in made if move and move[0] == seat)
        return [(frame, option) for frame, option in own if len(self.known(frame).decision.legal) > 1]

    def known(self, frame: int) -> Known:
        decision = self.decision(frame)
        assert decision
        return Known(self.view(frame, decision.seat), decision, tuple(self._frames[frame].state.stack))

    def caption(self, frame: int) -> tuple[int | None, str]:
        """Whom a frame is about, and what has just happened."""
        mover, option = self.move(frame - 1) or (None, None)
        lines = [event.text for event in self.hindsight.notable(self.events(frame)) if event.text]
        if frame == 0:
            return None, "The replay starts here." if self._frames[0].moves else "The cards are dealt."
        if lines or mover is None or option is None:
            return mover, " ".join(lines)
        name = self._frames[frame].state.names[mover]
        if any(event.kind == PLACED for event in self.events(frame)):
            return mover, f"{name} doubted it" + (f", and backed “{option.value}”." if option.value else ".")
        words = self.hindsight.describe(self.view(frame - 1, mover), mover, option)
        return mover, f"{name} chose “{words}”." if words else f"{name} made a choice."

    @property
    def people(self) -> list[int]:
        """The seats that a person had at any time."""
        return [seat for seat in self._frames[-1].state.seats if members(self.save.seats[seat])]

    def person_played(self, seat: int, frame: int) -> bool:
        """Whether a person sat there, and not a stand-in."""
        made = self._frames[frame].moves
        return any(
            (each.since is not None and each.since <= made) or each.left - each.before <= made < each.left
            for each in members(self.save.seats[seat])
        )

    @cached_property
    def standings(self) -> list[Sequence[int]]:
        """For each frame, a figure for each seat."""
        measure = self.hindsight.standings or self.game.rules.scores
        return [measure(frame.state) for frame in self._frames]

    @cached_property
    def exits(self) -> list[Moment]:
        return list(self.hindsight.exits([frame.state for frame in self._frames]))

    @cached_property
    def turn_starts(self) -> list[int]:
        decisions = enumerate(map(self.decision, range(self.last)))
        return [frame for frame, decision in decisions if decision and self.hindsight.begins(decision)]

    def biggest_scores(self, seat: int) -> list[Moment]:
        """A person's turns that scored, biggest first. Each stands just before its first points."""
        found = []
        for start, end in pairwise([*self.turn_starts, self.last]):
            if not ((move := self.move(start)) and move[0] == seat and self.person_played(seat, start)):
                continue
            events = [event for frame in range(start, end) for event in self.events(frame + 1)]
            sources = self.hindsight.scored(self.view(start, seat), seat, events)
            if (points := sum(sources.values())) > 0:
                won = {source: each for source, each in sources.items() if each > 0}
                gains = [f"{each} from {source}" for source, each in won.items()]
                lost = points - sum(won.values())
                words = listed(gains) + f", less {-lost} given up" * bool(lost)
                detail = f"{words}." if len(sources) > 1 else f"From {listed(won)}."
                scores = [each[seat] for each in self.standings[start : end + 1]]
                frame = start + next(at for at, (was, now) in enumerate(pairwise(scores)) if now > was)
                found.append((points, Moment(frame, seat, f"Scored {counted(points, 'point')}", detail)))
        return [moment for _, moment in sorted(found, key=lambda each: -each[0])]

    def stay(self, seat: int) -> tuple[int, int] | None:
        """The first and last frames that a person played, if a computer had the seat for others."""
        frames = [frame for frame in range(self.last) if self.person_played(seat, frame)]
        return (frames[0], frames[-1]) if 0 < len(frames) < self.last else None

    @cached_property
    def to_beat(self) -> int | None:
        return self.hindsight.to_beat(self._frames[-1].state)

    @cached_property
    def periods(self) -> list[int]:
        """The first frame of each year or round."""
        period_of = self.hindsight.period_of or self.game.rules.progress
        runs = groupby(range(self.last + 1), lambda frame: period_of(self._frames[frame].state))
        return [next(frames) for _, frames in runs]

    def period_name(self, frame: int) -> str:
        if period_of := self.hindsight.period_of:
            return f"{self.hindsight.period.capitalize()} {period_of(self._frames[frame].state)}"
        return self.progress(frame)

    def period_step(self, frame: int, way: int) -> int:
        """The next start of a year or round in that direction, or else the end of the game."""
        if way > 0:
            return next((start for start in self.periods if start > frame), self.last)
        return next((start for start in reversed(self.periods) if start < frame), 0)

    def moments(self, topic: Topic) -> list[Moment]:
        found = sorted(topic.find([frame.state for frame in self._frames]), key=lambda each: each.frame)
        if topic.people_only and self.people:
            return [each for each in found if self.person_played(each.seat, each.frame)]
        return found
