"""Making a team reveal a clue."""

from collections.abc import Container, Iterator, Sequence

from game.core.decision import Option
from game.core.steps import Choice, Step
from game.rules.sommelier import spots
from game.rules.sommelier.state import State


def can_ask(state: State, seat: int) -> bool:
    return any(not state.why_not_clue(seat, rival) for rival in state.rivals(seat))


def demand_clue(state: State, seat: int) -> None:
    """`seat` picks an eligible rival, who reveals a clue."""
    if can_ask(state, seat):
        pick_rival(state, seat, tuple(state.why_not_clue(seat, other) for other in state.seats))
    else:
        ahead = any(state.players[rival].hidden for rival in state.rivals(seat))
        why = "a rival in a zone ahead of yours is safe" if ahead else "no rival has one left to reveal"
        state.say("nothing", seat, f"No clue for {state.names[seat]}: {why}.")


class Ask(Choice[State], frozen=True):
    """Which rival must reveal a clue?"""

    kind = "ask"
    why_not: tuple[str, ...]
    """For each seat, why it cannot be picked."""

    def prompt(self, state: State) -> str:
        return f"{state.names[self.seat]}, choose the team that must reveal a clue."

    def options(self, state: State) -> Iterator[Option]:
        for rival in state.others(self.seat):
            yield Option(
                f"ask {rival}", state.names[rival], spots.team(rival), self.why_not[rival], value=rival
            )

    def choose(self, state: State, option: Option) -> None:
        _ask(state, self.seat, option.value)


def pick_rival(state: State, seat: int, why_not: tuple[str, ...]) -> None:
    """Have a clue from one of the rivals against whom `why_not` holds no reason."""
    eligible = [rival for rival in state.others(seat) if not why_not[rival]]
    if len(eligible) == 1:
        _ask(state, seat, eligible[0])
    else:
        state.push(Ask(seat, why_not))


def _ask(state: State, seat: int, rival: int) -> None:
    text = f"{state.names[seat]} asked {state.names[rival]} for a clue."
    state.say("ask", seat, text, source=spots.team(seat), target=spots.team(rival), other=rival)
    state.push(OweClue(rival))


class OweClue(Step[State], frozen=True):
    def run(self, state: State) -> None:
        hidden = state.players[self.seat].hidden
        if not hidden:
            state.say("nothing", self.seat, f"{state.names[self.seat]} had no clue left to reveal.")
        elif state.use_kept(self.seat, "cancel_reveal", "and revealed nothing"):
            return
        elif len(hidden) == 1:
            _show(state, self.seat, hidden[0])
        else:
            state.push(Reveal(self.seat))


class ClueDue(Step[State], frozen=True):
    """A quick game's clue. No Favor cancels it, or a team could win with fewer than three on show."""

    def run(self, state: State) -> None:
        if state.clues_owed(self.seat):
            halfway = state.zone(self.seat) == "vineyard"
            place = "halfway through the Vineyard" if halfway else "at the Cellar’s door"
            text = f"{state.names[self.seat]} must reveal a clue {place}{despite_seal(state, self.seat)}."
            state.say("clue_due", self.seat, text)
            state.push(Reveal(self.seat), self)


def despite_seal(state: State, seat: int) -> str:
    """The end of a sentence about a clue that no Favor cancels, for a team that holds such a Favor."""
    seal = state.kept(seat, "cancel_reveal")
    return f": no {seal.title} stops that" if seal else ""


def show_owed(state: State, seat: int) -> None:
    """As a team walks in to win."""
    show_unasked(state, seat, state.clues_owed(seat))


def show_openings(state: State, seats: Sequence[int]) -> None:
    """No two teams open with the same clue. Whoever plays later has the earlier claim to one."""
    for seat in sorted(seats, key=lambda seat: (state.first_player - 1 - seat) % len(state.players)):
        taken = {team.clues[place].id for team in state.players for place in team.shown}
        show_unasked(state, seat, state.clues_owed(seat), taken)


def show_unasked(state: State, seat: int, count: int, avoid: Container[str] = ()) -> None:
    """The broadest come first, so that no clue that a team did not pick gives its wine away."""
    team = state.players[seat]
    deck = sum(1 << index for index, grape in enumerate(state.grapes) if grape.is_in(team.deck))
    broadest = sorted(team.hidden, key=lambda place: (team.clues[place].clashes & deck).bit_count())
    for place in sorted(broadest, key=lambda place: team.clues[place].id in avoid)[:count]:
        _show(state, seat, place)


class Reveal(Choice[State], frozen=True):
    kind = "reveal"
    secret = True

    def prompt(self, state: State) -> str:
        return f"{state.names[self.seat]}, choose a clue to reveal."

    def options(self, state: State) -> Iterator[Option]:
        team = state.players[self.seat]
        for place, clue in enumerate(team.clues):
            why_not = "That clue is already on the table." if place in team.shown else ""
            yield Option(f"reveal {place}", clue.text, spots.clue(place), why_not, value=place, private=True)

    def choose(self, state: State, option: Option) -> None:
        _show(state, self.seat, option.value)


def _show(state: State, seat: int, place: int) -> None:
    team = state.players[seat]
    clue, index = team.clues[place], len(team.shown)
    team.shown.append(place)
    state.reveal()
    text = f"{state.names[seat]} revealed: “{clue.text}”"
    state.say(
        "clue",
        seat,
        text,
        source=spots.team(seat),
        target=spots.revealed(seat, index),
        item=clue.id,
        amount=index,
        number=index,
    )
