"""Training a worker, ordinary or special."""

from collections.abc import Iterator

from game.core.decision import Option
from game.core.steps import Choice
from game.rules.viticulture import estate, needs, spots
from game.rules.viticulture.effects import Pay, Train
from game.rules.viticulture.kinds import WorkerKind
from game.rules.viticulture.state import State
from game.rules.viticulture.tuscany.special_workers import SURCHARGE
from game.rules.viticulture.values import Recruit, Terms


def train(
    state: State, seat: int, at_once: bool = False, price: int = 0, kind: WorkerKind = "worker"
) -> None:
    state.pay(seat, Pay(price))
    for licensor in needs.licensors(state, seat):
        state.hand_lira(seat, licensor, 1)
    player, special = state.players[seat], (kind,) * (kind != "worker")
    player.staff += 1
    player.special_staff += special
    if at_once or seat in state.finished:
        player.take_in(kind)
    else:
        player.trainees += 1
        player.special_trainees += special
    who = state.game_board.workers[kind].name
    text = f"{state.names[seat]} trained {who}, who starts {'at once' if at_once else 'next year'}."
    state.say(
        "train",
        seat,
        text,
        source=spots.recruit(kind) if special else spots.SUPPLY,
        target=spots.workers(seat),
        item=kind,
        amount=at_once,
        number=int(at_once),
    )


def begin(state: State, seat: int, how: Train) -> None:
    """Train a worker, after asking which kind if the player could have a special one."""
    if state.specials:
        step = PickRecruit(seat, how)
        if sum(not option.why_not for option in step.options(state)) > 1:
            state.push(step)
            return
    train(state, seat, how.at_once, how.price)


class PickRecruit(Choice[State], frozen=True):
    kind = "train"
    how: Train

    def _price(self, kind: WorkerKind) -> int:
        return self.how.price + SURCHARGE * (kind != "worker")

    def stated_terms(self) -> Terms:
        return Terms(self.how)

    def prompt(self, state: State) -> str:
        return f"{state.names[self.seat]}, pick a worker to train. A special one costs {SURCHARGE} lira more."

    def options(self, state: State) -> Iterator[Option]:
        player, fees = state.players[self.seat], len(needs.licensors(state, self.seat))
        kinds: tuple[WorkerKind, ...] = ("worker", *state.specials)
        for kind in kinds:
            who, lira = state.game_board.workers[kind].name, self._price(kind) + fees
            why_not = f"You already have {who}." * (kind in player.special_staff)
            yield Option(
                f"train {kind}",
                f"Train {who}" + f" for {lira} lira" * bool(lira),
                spots.recruit(kind),
                why_not or estate.why_not_pay(player, lira),
                value=Recruit(kind, lira),
            )

    def choose(self, state: State, option: Option) -> None:
        train(state, self.seat, self.how.at_once, self._price(option.value.kind), option.value.kind)
