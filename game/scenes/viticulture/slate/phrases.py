"""A turn's events as sentences: one for each visitor, with like deeds summed. None is cut without a mark."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from game.core.decision import Event
from game.core.words import counted, listed
from game.match.turns import FormerNames, after_name
from game.rules.viticulture import spots
from game.rules.viticulture.board import Board
from game.rules.viticulture.cards import Card
from game.rules.viticulture.terms import MOST_RESIDUAL
from game.rules.viticulture.wording import cards_from
from game.scenes.viticulture import slots

GAIN = 4
"""The slate makes room for whatever matters this much. Below it are costs, and what did not happen."""


class Phrase(NamedTuple):
    weight: int
    words: str
    """They start with their verb."""
    short: str = ""
    who: str = ""
    """Empty for the player whose turn it is."""
    sentence: int = 0
    is_sum: bool = False
    """Of points or lira, which follow from some other deed."""


def capital(words: str) -> str:
    return words[:1].upper() + words[1:]


def told(phrases: Sequence[Phrase], short: bool = False, cut: int = 0) -> str:
    """`cut` phrases have been left out."""
    sentences = []
    for sentence in dict.fromkeys(each.sentence for each in phrases):
        deeds: dict[str, list[str]] = {}
        for each in (each for each in phrases if each.sentence == sentence):
            deeds.setdefault(each.who, []).append(each.short if short and each.short else each.words)
        sentences.append(capital("; ".join(f"{who} {listed(did)}".strip() for who, did in deeds.items())))
    return ". ".join(sentences) + (f" (+{cut}\u00a0more)" if cut else ".")


def ever_fewer(phrases: Sequence[Phrase], least: int = 0) -> Iterator[str]:
    """All of them, then in short, then without the slightest. Those that weigh `least` go last of all."""
    kept = list(phrases)
    if kept:
        yield told(kept)
    while kept:
        yield told(kept, True, len(phrases) - len(kept))
        slightest = min(reversed(kept), key=lambda phrase: phrase.weight)
        if least and slightest.weight >= least:
            return
        kept.remove(slightest)


def is_poaching(event: Event) -> bool:
    return event.kind == "give" and event.target == spots.hand(event.seat or 0)


def _deed(event: Event) -> str:
    """Events of one deed are summed in one phrase."""
    source, target = spots.kind_of(event.source), spots.kind_of(event.target)
    match event.kind:
        case "lira" if source == "grape":
            return "sold grapes"
        case "lira" if "field" in (source, target, *map(spots.kind_of, event.spots)):
            return "field"
        case "lira":
            return "gained" if target == "lira" else "paid"
        case "wine":
            return "made" if source == "grape" else "filled" if event.cards else "wine"
        case "card" if source == "hand" and event.target == spots.STAGE:
            return "played"
        case "card" if target == "discard":
            return "discarded"
        case "card" if source in ("deck", "discard"):
            return "turned up" if source == "deck" else "salvaged"
        case "card" if event.source == spots.STAGE and target == "hand":
            return "kept"
        case "give" if is_poaching(event):
            return "poached"
        case "draw" if event.cards:
            return "drew with"
        case "note" if event.text.startswith("The "):
            return "remark"
        case "vine":
            return "planted" if event.source == spots.STAGE else "uprooted" if target == "hand" else "moved"
        case "worker" if source == "supply":
            return "hired"
        case "worker" if target == "workers":
            return "recalled"
    return event.kind


def _without_the_terms_of_trades(events: Sequence[Event]) -> Iterator[Event]:
    """A trade's own line says what changed hands."""
    said: list[str] = []
    for event in events:
        if event.kind == "trade":
            given = "grape" if spots.kind_of(event.source) == "grape" else spots.parse(event.source).name
            said = {"lira": ["paid"], "cards": ["discarded"] * 2}.get(given, [given])
            said.append("gained" if event.item == "lira" else event.item)
        elif _deed(event) in said:
            said.remove(_deed(event))
            continue
        if (event.kind, event.item) != ("vp", "trade"):
            yield event


def _times(words: Sequence[str]) -> str:
    counts = {each: words.count(each) for each in words}
    return listed(each + {1: "", 2: " twice"}.get(count, f" {count} times") for each, count in counts.items())


def _why_less(events: Sequence[Event]) -> str:
    return f" ({why})" if (why := slots.why_less(events)) else ""


class Phrasing:
    def __init__(
        self, names: Sequence[str], board: Board, faces: Mapping[str, Card], others: FormerNames = ()
    ) -> None:
        """`others` are the other names by which the log may call a seat."""
        self._names, self._board, self._faces, self._others = names, board, faces, others
        self.specials: dict[str, str] = {kind: role.name for kind, role in board.workers.items() if role.text}

    def of(self, events: Sequence[Event], seat: int, reader: int | None = None) -> list[Phrase]:
        """`seat` has the turn. What `reader` did in it is no news to them."""
        sentences: list[list[Event]] = [[]]
        for event in _without_the_terms_of_trades(events):
            if _deed(event) == "played" and any(_deed(each) == "played" for each in sentences[-1]):
                sentences.append([])
            sentences[-1].append(event)
        return [
            phrase._replace(sentence=index)
            for index, each in enumerate(sentences)
            for phrase in (*self._by(each, seat), *self._replies(each, seat, reader))
        ]

    def played(self, events: Sequence[Event], seat: int) -> list[str]:
        """The names of the visitors that a seat played."""
        cards = (self._faces.get(e.item) for e in events if e.seat == seat and _deed(e) == "played")
        return [card.name for card in cards if card and card.effect]

    def _by(self, events: Sequence[Event], seat: int) -> list[Phrase]:
        deeds: dict[str, list[Event]] = {}
        for event in events:
            if event.seat == seat:
                deeds.setdefault(_deed(event), []).append(event)
        return [phrase for deed, alike in deeds.items() if (phrase := self._phrase(deed, alike))]

    def _replies(self, events: Sequence[Event], seat: int, reader: int | None) -> list[Phrase]:
        """What the others did or gained. Those who did alike are named together."""
        doers: dict[Phrase, list[int]] = {}
        for other in dict.fromkeys(each.seat for each in events if each.seat not in (seat, None)):
            for phrase in self._by(events, other or 0):
                doers.setdefault(phrase, []).append(other or 0)
        return [
            phrase._replace(
                weight=1 if seats == [reader] and phrase.weight < 8 else phrase.weight,
                who=listed(self._names[each] for each in seats) + " each" * (len(seats) > 1),
            )
            for phrase, seats in doers.items()
        ]

    def _phrase(self, deed: str, events: Sequence[Event]) -> Phrase | None:
        first, count, total = events[0], len(events), sum(event.amount for event in events)
        names = [self._names[first.seat or 0], *(name for seat, name in self._others if seat == first.seat)]
        said = [after_name(event.text, names).removesuffix(".") for event in events]
        cards = _times(
            [self._faces[each.item].name if each.item in self._faces else "a card" for each in events]
        )
        match deed:
            case "advance" | "year-end":
                return None
            case "pass":
                return None if self._board.own_pace else Phrase(1, "passed")
            case "vp":
                points = f"{'gained' if total > 0 else 'lost'} {counted(abs(total), 'point')}"
                causes = {spots.parse(e.source).name if e.item == "structures" else e.item for e in events}
                source = self._board.structures.get(causes.pop()) if len(causes) == 1 else None
                whole = f"{points} from the {source.name.lower()}" if source else points
                return Phrase(8, whole, points, is_sum=True) if total else None
            case "residual" if not total:
                return Phrase(3, f"stayed at the top income of {MOST_RESIDUAL}")
            case "residual":
                return Phrase(GAIN, f"{'gained' if total > 0 else 'gave up'} {abs(total)} yearly income")
            case "gained":
                payers = listed(dict.fromkeys(self._names[e.other] for e in events if e.other is not None))
                taken = all(each.other is not None for each in events)
                gain = f"gained {total} lira"
                return Phrase(4, f"got {total} lira from {payers}" if taken else gain, gain, is_sum=True)
            case "paid":
                return Phrase(1, f"paid {total} lira")
            case "sold grapes":
                return Phrase(6, f"sold {counted(count, 'grape')} for {total} lira")
            case "made":
                wines = listed(f"{each.item}\u00a0{each.number}" for each in events if each.number)
                whole = f"made {wines}" * all(each.number for each in events)
                return Phrase(6, whole or f"made {counted(count, 'wine')}", f"made {counted(count, 'wine')}")
            case "filled":
                orders = listed(
                    self._faces[each].name for e in events for each in e.cards if each in self._faces
                )
                some = "filled an order" if count == 1 else f"filled {count} orders"
                return Phrase(9, f"filled the {orders} order" if orders and count == 1 else some, some)
            case "played":
                return Phrase(9, f"played {cards}")
            case "discarded" | "turned up":
                some = f"{deed} {counted(count, 'card')}"
                return Phrase(2, some if count > 2 else f"{deed} {cards}", some)
            case "planted" | "uprooted" | "moved":
                return Phrase(6, f"{deed} {cards}", f"{deed} {count} vines" * (count > 1))
            case "draw":
                return self._drawn(events, said)
            case "drew with":
                return Phrase(7, listed(said))
            case "give":
                gift = f"gave {self._names[first.other or 0]} {counted(count, 'card')}"
                return Phrase(6, gift)
            case "poached":
                victim = self._names[first.other or 0]
                return Phrase(9, f"poached a {first.item} visitor from {victim}", f"poached from {victim}")
            case "harvest":
                landed = [spots.parse(at) for e in events for at in e.spots if spots.kind_of(at) == "grape"]
                crop = (
                    " + ".join(f"{grape.name}\u00a0{grape.number}" for grape in landed)
                    or "in vain, having no room"
                )
                short = f"harvested {len(landed)} grapes" if len(landed) > 2 else f"harvested {crop}"
                return Phrase(7, f"harvested {crop}" + _why_less(events) * bool(landed), short)
            case "build" if all(each.item in self._board.structures for each in events):
                built = listed(f"the {self._board.structures[each.item].name.lower()}" for each in events)
                return Phrase(
                    6,
                    f"built {built}" + f" for {total} lira" * bool(total),
                    f"built {count} structures" if count > 1 else f"built {built}",
                )
            case "train":
                return Phrase(6, f"trained {_times([self.specials.get(e.item, 'a worker') for e in events])}")
            case "recalled":
                return Phrase(6, f"got {'a worker' if count == 1 else f'{count} workers'} back")
            case "hired":
                return Phrase(GAIN, "took the temporary worker")
            case "wake":
                return Phrase(9, f"woke on row {events[-1].number}")
            case "next-wake":
                return Phrase(
                    7, f"will wake on row {first.number} next year", f"will wake on row {first.number}"
                )
            case "salvaged":
                return Phrase(6, f"took {cards} from the discards", f"took {counted(count, 'discard')}")
            case "remark":
                return Phrase(2, _times([f"t{each[1:]}" for each in said]), who=" ")
            case "note":
                words = "said no" if first.cards else _times(said)
                return Phrase(2, words + _why_less(events), words)
            case "kept":
                return Phrase(6, f"kept {cards}", f"kept {counted(count, 'card')}")
            case "field":
                return Phrase(
                    8,
                    _times(said),
                    "sold a field" if first.source.startswith("field") else "bought a field back",
                )
            case "star" if count > 1 and all(spots.kind_of(each.source) == "stars" for each in events):
                regions = _times([self._board.regions[each.item].name for each in events])
                return Phrase(6, f"placed stars in {regions}", f"placed {count} stars")
            case "star":
                return Phrase(6, _times(said), f"used {count} stars" * (count > 1))
            case "trade":
                swaps = [each.removeprefix("traded ") for each in said]
                whole = ", then ".join(swaps) if len(set(swaps)) > 1 else _times(swaps)
                return Phrase(8, f"traded {whole}", _times(["traded"] * count))
        return Phrase(6 if deed in ("demolish", "card") else GAIN, _times(said))

    def _drawn(self, events: Sequence[Event], said: Sequence[str]) -> Phrase:
        """A line that draws several cards holds only its last deck."""
        if all(
            words.removeprefix("drew ") == cards_from([e.item]) for e, words in zip(events, said, strict=True)
        ):
            drawn = cards_from(sorted(each.item for each in events))
            return Phrase(5, f"drew {drawn}", f"drew {len(events)} cards" * (len(events) > 1))
        return Phrase(
            5, "drew " + ", then ".join(words.removeprefix("drew ") for words in said), "drew cards"
        )
