"""What a phone shows when it holds no hand, and what it shows about the phone itself."""

from collections.abc import Collection, Sequence

from msgspec import structs

from game.phones.files import art
from game.phones.guests import Guest
from game.phones.messages import Admit, Leave, Sit
from game.phones.screen import Button, Card, Figure, Screen, Section, Tab

_APP = "Corkboard"
_LEAVE = "This phone gives up its hand. The seat can still be played on the laptop."


def _screen(name: str, prompt: str, *sections: Section, emblem: str = "") -> Screen:
    return Screen(name, prompt, (Tab("lobby", "", sections),), emblem, focus="lobby", moment=prompt)


def _welcome(text: str) -> Section:
    return Section(layout="poster", cards=(Card(text=text, picture="/icon.webp", tone="welcome"),))


def _people(guests: Sequence[Guest], taken: Collection[str]) -> Section:
    def detail(guest: Guest) -> str:
        return " · ".join(filter(None, (guest.team, "Has a phone" * (guest.name in taken))))

    buttons = tuple(
        Button(
            guest.name,
            Sit(guest.name),
            detail(guest),
            tone="quiet" if guest.name in taken else "",
            crests=(Figure("", art(f"crests/{guest.emblem}")),),
        )
        for guest in guests
    )
    return Section(layout="people", buttons=buttons)


def choosing(guests: Sequence[Guest], taken: Collection[str]) -> Screen:
    if not guests:
        return _screen(
            _APP, "Nobody is seated yet.", _welcome("Set up a game on the laptop, with your name.")
        )
    note = Section(note="Your cards stay on this phone, and the laptop is the table.")
    return _screen(_APP, "Who are you?", _people(guests, taken), note)


def knocking(person: str) -> Screen:
    text = f"{person} already has a phone. Let this one in from there, or under Phones on the laptop."
    back = Button("Go back", Leave())
    return structs.replace(_screen(_APP, "Waiting to be let in…", _welcome(text)), buttons=(back,))


def resting(person: str, guests: Sequence[Guest], taken: Collection[str]) -> Screen:
    """Between games, or in one that this person sits out."""
    if guest := next((each for each in guests if each.name == person), None):
        text = "Keep this page open. Your hand appears here when a game starts on the laptop."
        return _screen(person, "You have joined.", _welcome(text), leaving(person), emblem=guest.emblem)
    note = Section(note="Wait for the next game, or take one of these seats." if guests else "")
    return _screen(person, "You have no seat just now.", note, _people(guests, taken), leaving(person))


def leaving(person: str) -> Section:
    return Section(buttons=(Button(f"Not {person}? Leave", Leave(), warning=_LEAVE, tone="quiet"),))


def knock(caller: int) -> Card:
    buttons = (Button("Let it in", Admit(caller, True), tone="main"), Button("No", Admit(caller, False)))
    return Card("Another phone", "It asks to see and play your hand too.", tone="place", buttons=buttons)
