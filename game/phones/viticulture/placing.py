"""Placing a worker in two taps: the action, and then on its sheet the space and who goes."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import structs

from game.core.decision import Option
from game.core.words import listed
from game.phones.screen import Button, Card, Figure, Section
from game.phones.viticulture import board
from game.phones.viticulture.faces import picture, worker_name, worker_picture
from game.phones.writer import Writer
from game.rules.viticulture.board import Action
from game.rules.viticulture.values import Placement
from game.rules.viticulture.view import View


class _Way(NamedTuple):
    """One way to take an action, whoever goes. Spaces with no bonus are all alike."""

    unusual: bool
    title: str
    terms: str


def sections(writer: Writer[View]) -> list[Section]:
    """This season's actions first, then any other's that a worker can reach, then what is closed."""
    options = [option for option in writer.unplaced if isinstance(option.value, Placement)]
    writer.take(options)
    view, by_action = writer.view, dict[str, list[Option]]()
    for option in options:
        by_action.setdefault(option.value.action, []).append(option)
    seasons: dict[str, list[Card]] = {"": []}
    closed = []
    for name, each in by_action.items():
        card = _action(writer, view.game_board.actions[name], each)
        season = view.game_board.season_of.get(name, view.season)
        if card.sheet:
            title = "" if season == view.season else f"In {view.game_board.seasons[season].name.lower()}"
            seasons.setdefault(title, []).append(card)
        elif season == view.season:
            closed.append(card)
    groups = [*seasons.items(), ("Not possible now", closed)]
    return [Section(title, "list", tuple(cards)) for title, cards in groups if cards]


def _action(writer: Writer[View], action: Action, options: Sequence[Option]) -> Card:
    row = board.action_row(writer, action)
    legal = [option for option in options if not option.why_not]
    if not legal:
        taken = {each.space for each in board.workers_at(writer, action)} - {0}
        reasons = (each.why_not for each in options[::-1] if each.value.space not in taken)
        return structs.replace(row, text="", figures=(), status=next(reasons, "It is full."), faded=True)
    kinds = {option.value.kind for option in legal}
    others_free = any(option.value.kind not in kinds for option in writer.options if option.value)
    only = f"{worker_name(*kinds)} only" if len(kinds) == 1 and others_free else ""
    figures = row.figures
    if not figures and any(option.value.token for option in legal):
        figures = (Figure("Its bonus can be had for a token", picture("tokens/bonus")),)
    return structs.replace(row, figures=figures, status=only, sheet=_sheet(writer, action, row, legal))


def _sheet(writer: Writer[View], action: Action, row: Card, legal: Sequence[Option]) -> tuple[Section, ...]:
    ways: dict[_Way, dict[str, Button]] = {}
    for option in sorted(legal, key=lambda each: (each.value.token, each.value.ousts, not each.value.bonus)):
        buttons = ways.setdefault(_way(writer, action, option.value), {})
        buttons.setdefault(option.value.kind, _button(writer, option))
    usual, unusual = list[Card](), list[Card]()
    for way, buttons in ways.items():
        card = Card(way.title, kind=way.terms, tone="way", buttons=tuple(buttons.values()))
        (unusual if way.unusual else usual).append(card)
    there = [board.whose(writer, each) for each in board.workers_at(writer, action)]
    there += ["The rival"] * board.is_blocked(writer.view, action)
    top = structs.replace(row, text=action.text, figures=(), status=f"Here: {listed(there)}" * bool(there))
    parts = (
        Section("", "list", (top,)),
        Section(cards=tuple(usual or unusual)),
        Section("Other ways", cards=tuple(unusual if usual else ()), folded=True),
    )
    kinds = {option.value.kind for option in legal}
    abilities = (f"{each.name}: {each.text}" for each in writer.view.special_faces if each.id in kinds)
    return *(each for each in parts if each.cards), *(Section(note=each) for each in abilities)


def _way(writer: Writer[View], action: Action, placement: Placement) -> _Way:
    view, space = writer.view, placement.space
    taken = placement.bonuses or (action.bonus_space(space),) * placement.bonus
    gains = [action.bonuses[each].text for each in taken if each in action.bonuses]
    displaced = space in action.bonuses and space not in taken
    terms = []
    if displaced:
        terms.append(f"Blocks the “{action.bonuses[space].short}” space")
    elif taken and space and space not in taken:
        terms.append("On a plain space")
    elif not space and action.id in view.game_board.season_of:
        terms.append("Joins the full action")
    terms += ["Spends a bonus token"] * placement.token + ["The bonus comes first"] * placement.bonus_first
    terms += ["The bonus must be used"] * placement.bound
    terms += [f"Pays a toll of {placement.toll} lira"] * bool(placement.toll)
    if placement.ousts:
        ousted = next(each for each in board.workers_at(writer, action) if each.space == space)
        terms.append(f"Sends {board.whose(writer, ousted)} home")
    if (season := view.game_board.season_of.get(action.id)) in view.game_board.after[view.season]:
        terms.append(f"Acts in {view.game_board.seasons[season].name.lower()}")
    title = f"Bonus: {listed(gains).lower()}" if gains else "No bonus" if action.bonuses else "Who goes?"
    waived = bool(action.bonuses and not gains and action in view.game_board.private)
    unusual = displaced or waived or placement.bonus_first
    return _Way(unusual, title, ". ".join(terms))


def _button(writer: Writer[View], option: Option) -> Button:
    kind, emblem = option.value.kind, writer.look.seats[writer.seat].emblem
    figure = Figure("", worker_picture(kind, emblem))
    return writer.button(
        option, worker_name(kind), crests=(figure,), tone="main" if option.value.bonus else ""
    )
