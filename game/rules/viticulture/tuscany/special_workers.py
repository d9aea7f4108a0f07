"""Tuscany's eleven special workers."""

from typing import Any

from game.rules.viticulture.board import WorkerRole
from game.rules.viticulture.effects import Draw, May, Poach, Relieve
from game.rules.viticulture.kinds import DECKS, WorkerKind

KINDS_IN_A_GAME = 2
SURCHARGE = 1
"""What training one costs on top of any other price."""


def _role(kind: WorkerKind, name: str, text: str, **ability: Any) -> tuple[WorkerKind, WorkerRole]:
    return kind, WorkerRole(f"the {name}", verb=kind, tag=f" ({name})", text=text, **ability)


SPECIAL_WORKERS = dict((
    _role(
        "gleaner", "gleaner", "On any space of an action, takes whichever one of its bonuses you like.",
        any_bonus=True,
    ),
    _role(
        "double-shifter", "double shifter", "On a space with no bonus of its own, may take the action twice.",
        works_twice=True,
    ),
    _role(
        "queue-jumper", "queue jumper",
        "May take a space from an opponent’s worker, which goes home and can work again.",
        ousts=True, least_players=2,
    ),
    _role(
        "guest-poacher", "guest poacher",
        "May pay 1 lira to an opponent at the same action, to take one of their visitors at random.",
        on_placing=Poach(1), least_players=3,
    ),
    _role(
        "relief-hand", "relief hand",
        "When placed, may send one of your ordinary workers home from a space of this season, to work again.",
        on_placing=Relieve(),
    ),
    _role(
        "toll-keeper", "toll keeper",
        "Opponents pay you 1 lira to use its action, and may join that action even when it is full.",
        toll=1, least_players=2,
    ),
    _role(
        "haggler", "haggler", "After a gold space’s own bonus, may pay 1 lira to take that bonus again.",
        bonus_again=1,
    ),
    _role(
        "card-sorter", "card sorter",
        "Once a turn, when it draws, may draw one more card of the same deck and discard one of them.",
        sorts=True,
    ),
    _role(
        "straggler", "straggler",
        "If every opponent has left the season, may draw a card from any deck after its action on the board.",
        when_last=May(Draw(DECKS, either=True)), least_players=2,
    ),
    _role(
        "latecomer", "latecomer",
        "May take any empty space of an earlier season, even one that is closed in this game.",
        reach="earlier",
    ),
    _role(
        "early-bird", "early bird",
        "May take a free space of a later season. It acts as your first turn of that season.",
        reach="later",
    ),
))  # fmt: skip
