"""What a phone shows, as sections of cards and buttons. `assets/phones/types.js` mirrors it."""

from typing import Literal

from msgspec import Struct

from game.phones.messages import Ask

Layout = Literal["rows", "tiles", "notes", "log", "poster", "people", "list", "pairs"]


class _Part(Struct, frozen=True, omit_defaults=True):
    pass


class Figure(_Part, frozen=True):
    """A small picture with a number or a word."""

    label: str
    """All of it in words, for a screen reader."""
    picture: str = ""
    text: str = ""
    stamped: Literal["", "dark", "light"] = ""
    """The text is printed on the picture, in this ink."""
    behind: str = ""
    """A larger picture that it stands in front of."""
    tone: str = ""


class Button(_Part, frozen=True):
    label: str
    send: Ask | None = None
    """What a tap sends back. Without it, the button only shows something."""
    detail: str = ""
    why_not: str = ""
    warning: str = ""
    tone: Literal["", "main", "quiet", "chosen", "right", "wrong"] = ""
    crests: tuple[Figure, ...] = ()


class Card(_Part, frozen=True):
    title: str = ""
    text: str = ""
    picture: str = ""
    description: str = ""
    """The picture in words, where it matters."""
    tone: str = ""
    """A colour that the style sheet may know."""
    kind: str = ""
    tokens: tuple[Figure, ...] = ()
    """On the picture."""
    figures: tuple[Figure, ...] = ()
    status: str = ""
    ready: bool = False
    """The status is good news."""
    lit: bool = False
    faded: bool = False
    details: tuple[tuple[str, str], ...] = ()
    """Terms and what they come to, folded away."""
    buttons: tuple[Button, ...] = ()
    id: str = ""
    """Given for a card in the hand, so that the page can mark a new one."""
    words: str = ""
    """More that a search finds it by."""
    marks: tuple[Figure, ...] = ()
    """Beside the title."""
    sheet: tuple["Section", ...] = ()
    """What a tap on the card brings up. Its title must be the only one of its tab."""


class Section(_Part, frozen=True):
    title: str = ""
    layout: Layout = "rows"
    cards: tuple[Card, ...] = ()
    figures: tuple[Figure, ...] = ()
    buttons: tuple[Button, ...] = ()
    switch: tuple[Button, ...] = ()
    """Side by side, with one of them chosen."""
    note: str = ""
    folded: bool = False
    search: str = ""
    """The label of a box that filters the cards."""


class Tab(_Part, frozen=True):
    id: str
    label: str
    sections: tuple[Section, ...]


class Screen(_Part, frozen=True, tag="screen"):
    name: str
    prompt: str
    tabs: tuple[Tab, ...]
    emblem: str = ""
    summary: str = ""
    call: str = ""
    """A word or two that say that this phone is wanted now."""
    buttons: tuple[Button, ...] = ()
    """Always in reach of the thumb."""
    focus: str = ""
    """The tab to turn to whenever `moment` changes."""
    moment: str = ""
    alerts: tuple[Card, ...] = ()
    """Above whichever tab is open."""
    game: str = ""
    """Changes from one game to the next."""
