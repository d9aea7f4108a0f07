"""What the guide says about each grape, at each level of help."""

import unicodedata
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from typing import Literal

from game.rules.sommelier.cards import Guide
from game.rules.sommelier.guide import marks
from game.rules.sommelier.library import Content, Grape
from game.rules.sommelier.view import View

Verdict = Literal["fits", "clashes", "unsure"]
_SHORTEST_SLIP, _ALIKE = 4, 0.72


@dataclass(frozen=True)
class Entry:
    grape: Grape
    verdicts: tuple[Verdict, ...]
    """One for each revealed clue; none unless the reader has asked for marks."""
    stamp: str
    """A public fact that rules it out, in a word or two."""
    ruled_out: str
    crossed: bool

    @property
    def faded(self) -> bool:
        return bool(self.ruled_out) or self.crossed


def entries(content: Content, view: View, rival: int, level: Guide, crossed: Collection[str]) -> list[Entry]:
    """The grapes of the rival's deck in alphabetical order; reds first, unless only names are given."""
    team, found = view.players[rival], marks(content, view, rival)
    unmasked = {other.varietal for seat, other in enumerate(view.players) if other.out and seat != rival}
    listed = []
    for grape in sorted(
        content.grapes, key=lambda grape: (level != "names" and grape.colour == "white", _plain(grape.name))
    ):
        if grape.id not in found:
            continue
        stamp = (
            "Wrong guess" if grape.id in team.wrong_guesses else "Unmasked" if grape.id in unmasked else ""
        )
        verdicts = tuple(_verdict(grape, clue.id) for clue in team.revealed if level == "marks")
        reason = found[grape.id].ruled_out if stamp or level == "marks" else ""
        listed.append(Entry(grape, verdicts, stamp, reason, grape.id in crossed))
    return listed


def all_entries(content: Content) -> list[Entry]:
    """Every grape, with no game to mark it against: reds first, in alphabetical order."""
    grapes = sorted(content.grapes, key=lambda grape: (grape.colour == "white", _plain(grape.name)))
    return [Entry(grape, (), "", "", crossed=False) for grape in grapes]


def _verdict(grape: Grape, clue: str) -> Verdict:
    return "fits" if clue in grape.true else "clashes" if clue in grape.false else "unsure"


def matches(grape: Grape, query: str) -> bool:
    """Whether its name or an alias holds `query`, whatever the accents, capitals and punctuation."""
    return any(_plain(query) in _plain(name) for name in (grape.name, *grape.aliases))


def search(listed: Sequence[Entry], query: str) -> list[Entry]:
    """Those that match; or, if none does, the nearest, so that "Reisling" and "shardonay" are found."""
    found = [entry for entry in listed if matches(entry.grape, query)]
    if found or len(_plain(query)) < _SHORTEST_SLIP:
        return found
    scores = [_likeness(entry.grape, _plain(query)) for entry in listed]
    least = max(_ALIKE, max(scores, default=0) - 0.05)
    return [entry for entry, score in zip(listed, scores, strict=True) if score >= least]


def _likeness(grape: Grape, typed: str) -> float:
    """How near it comes to the start of any word of any of the grape's names."""
    names = [name.split() for name in (grape.name, *grape.aliases)]
    tails = [_plain("".join(words[first:])) for words in names for first in range(len(words))]
    starts = {tail[: len(typed) + extra] for tail in tails for extra in (0, 1, 2)}
    return max(SequenceMatcher(None, typed, start).ratio() for start in starts)


def _plain(text: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text.casefold())))
