"""The grape guide to one rival's wine, with the team's notes, and the guess when one is due."""

from functools import lru_cache

from msgspec import structs

from game.phones.files import art
from game.phones.messages import Jot
from game.phones.screen import Button, Card, Figure, Section
from game.phones.writer import Writer
from game.rules.sommelier import spots
from game.rules.sommelier.cards import Guide
from game.rules.sommelier.entries import Entry, entries
from game.rules.sommelier.guide import as_dealt
from game.rules.sommelier.library import Content, Trait
from game.rules.sommelier.view import View

_ONE_BLUFF = "One clue in five is a bluff, so it takes two clashes to rule a grape out."
_SIGNS = {"fits": "✓", "clashes": "✗", "unsure": "?"}
_WORDS = {"fits": "fits", "clashes": "clashes", "unsure": "is arguable"}


def sections(writer: Writer[View]) -> list[Section]:
    view, me = writer.view, writer.view.players[writer.seat]
    others = [seat for seat in range(len(view.players)) if seat != writer.seat]
    rivals = [seat for seat in others if not view.players[seat].out] or others
    if writer.decision and writer.decision.kind == "guess" and view.target is not None:
        rivals = [view.target]
    rival = max(rivals, key=lambda seat: (str(seat) == writer.setting.page, view.players[seat].clues_shown))
    team = view.players[rival]
    switch = tuple(
        writer.browse(view.players[seat].name, str(seat), seat == rival, _crest(writer, seat))
        for seat in rivals
    )
    said = "\n".join(f"{place}. {clue.text}" for place, clue in enumerate(team.revealed, 1))
    clues = Card(
        text=said or "None is showing yet.", kind=f"{team.name}’s clues", tone="clues", status=_ONE_BLUFF
    )
    content: Content = writer.setting.content
    found = entries(as_dealt(content, view), view, rival, me.guide, (me.crossed_out or ())[rival])
    traits = {clue.id: clue.trait for clue in content.clues}
    asked = tuple(dict.fromkeys(traits.get(clue.id, "") for clue in team.revealed))
    found.sort(key=lambda entry: bool(entry.ruled_out))
    grapes = tuple(_with_buttons(writer, entry, rival, _card(entry, me.guide, asked)) for entry in found)
    return [
        *[Section(switch=switch)] * (len(switch) > 1),
        Section(layout="notes", cards=(clues,)),
        Section("", "list", grapes, search="Find a grape"),
    ]


def _crest(writer: Writer[View], seat: int) -> Figure:
    return structs.replace(writer.crest(seat), label="")


def _said(trait: Trait) -> str:
    return " ".join(filter(None, (trait.text, trait.arguable and f"(maybe {trait.arguable})")))


@lru_cache(maxsize=256)
def _page(name: str, picture: str, traits: tuple[Trait, ...], asked: tuple[str, ...]) -> tuple[Section, ...]:
    """All about a grape, with the traits that the clues turn on first."""
    ordered = sorted(traits, key=lambda each: each.id not in asked)
    cards = tuple(Card(each.label, _said(each), lit=each.id in asked) for each in ordered)
    return Section(layout="poster", cards=(Card(name, picture=picture, tone="secret"),)), Section(
        "", "list", cards
    )


def _card(entry: Entry, level: Guide, asked: tuple[str, ...]) -> Card:
    """How it fits each clue, or else the traits that the clues turn on. A tap brings up the rest."""
    grape = entry.grape
    plain = Card(
        grape.name,
        tone="grape",
        status=entry.ruled_out or "Crossed out" * entry.crossed,
        faded=entry.faded,
        words=" ".join(grape.aliases),
    )
    if level == "names":
        return plain
    picture = art(f"sommelier/grapes/{grape.id}")
    lines = (f"{each.label}: {_said(each)}" for each in grape.traits if each.id in asked)
    return structs.replace(
        plain,
        text="" if entry.verdicts or entry.faded else "\n".join(lines),
        picture=picture,
        figures=tuple(
            Figure(f"Clue {place} {_WORDS[verdict]}", text=f"{place}{_SIGNS[verdict]}", tone=verdict)
            for place, verdict in enumerate(entry.verdicts, 1)
        ),
        sheet=_page(grape.name, picture, grape.traits, asked),
    )


def _with_buttons(writer: Writer[View], entry: Entry, rival: int, card: Card) -> Card:
    grape = entry.grape
    jot = Jot("cross out", grape.id, rival, not entry.crossed)
    buttons = [Button("Bring back" if entry.crossed else "Cross out", jot, tone="quiet")]
    spot = spots.grape(grape.id)
    for option in (each for each in writer.options if each.at == spot):
        sure = option.warning or f"Is {writer.view.players[rival].name}’s wine {grape.name}?"
        guess = writer.button(option, "Guess", warning=sure, tone="main")
        buttons += [guess] * bool(guess.send)
    return structs.replace(card, buttons=tuple(buttons))
