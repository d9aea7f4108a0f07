"""The fixed lines of the hints, and the parts that their sentences are made of."""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Sized
from itertools import chain, pairwise

from game.bots.viticulture.holding import Holding, face_of
from game.core.words import counted, listed
from game.rules.viticulture import effects as op
from game.rules.viticulture import terms
from game.rules.viticulture.cards import Card, Wine
from game.rules.viticulture.wording import describe, wine_list

ROWS = {
    1: "You go first, so nobody can take the space that you need.",
    2: "A new vine gives you more to plant, and more grapes later.",
    3: "Orders earn the most points, and this row gives you one without using a worker.",
    4: "One more lira helps you pay for a structure or a worker.",
    5: "A visitor can often do more than a worker does alone.",
    6: "It is a point that costs you no worker.",
    7: "The temporary worker gets one more job done this year.",
}
STRUCTURES = {
    "trellis": "Most vines need a trellis before you can plant them.",
    "irrigation": "The biggest vines need irrigation, and they grow the best grapes.",
    "yoke": "With a yoke you can harvest every year, even when the harvest spaces are taken.",
    "cottage": "It brings you an extra visitor every autumn.",
    "windmill": "It earns a point in every year that you plant a vine.",
    "tasting-room": "It lets a tour earn you a point every year.",
    "medium-cellar": "Most orders want wine better than quality 3, and that needs this cellar.",
    "large-cellar": "The richest orders want sparkling wine or quality 7 and up, and that needs this cellar.",
}
STOPS = {
    "visitor": "No other visitor would help you now, so keep your cards for later.",
    "plant": "No other vine is worth planting now.",
    "harvest": "Another field would add nothing that you can use.",
    "sell": "Keep your other grapes: they are worth more as wine.",
    "make": "Keep your other grapes: they get better every year, and you can choose their wine later.",
    "offer": "You would give up more than you gain.",
    "recall": "Your other workers are best left where they are.",
    "opponent": "Picking anyone else would cost more than it gains.",
    "star": "No region is worth a star just now.",
    "lift": "Your stars are best left where they are.",
    "trade-give": "You have nothing else that you would be glad to swap.",
    "poach": "Your lira is worth more to you than an unseen visitor.",
    "fill": "Keep the order, and your wine, for a better moment.",
    "deliver": "These are the weakest wines that will do, so you keep your better ones.",
}
GIFTS = {
    "worker": "An extra worker does one more job in every year, starting with this one.",
    "point": "A point is yours for good, and you have enough lira to begin.",
}
PLEDGES = (
    "Keep your visitors: giving them away helps the other player as much as drawing new ones.",
    "Offering visitors that you do not need stops the other player from drawing new ones.",
)
JOBS = {
    "winter-visitor": "play a visitor",
    "draw-order": "draw an order",
    "harvest": "harvest",
    "yoke": "harvest",
    "make-wine": "make wine",
    "train": "train a worker",
    "fill-order": "fill an order",
    "summer-visitor": "play a visitor",
    "plant": "plant",
    "trade": "trade",
    "sell-wine": "sell a wine",
}
LEADS_TO_ORDER = ("harvest", "yoke", "make-wine")
EARNERS = {"tour": "A tour", "sell": "Selling grapes", "cart": "Nothing else helps more, and this"}
FORFEITS = {
    "vp": "Your lira and your cards will earn you more than the point that you lose.",
    "cards": "You will miss your weakest cards less than a point or your lira.",
    "lira": "Lira are easier to earn back than a point or your cards.",
}


def order_name(card: Card) -> str:
    return f"your {card.vp}-point order ({wine_list(card.wines)})"


def crop(red: int, white: int) -> list[Wine]:
    return [each for each in zip(terms.COLOURS, (red, white), strict=True) if each[1]]


def structure_name(structure: str) -> str:
    return terms.BUILDINGS[structure].name.lower()


def purchase(steps: list[tuple[str, Holding]], had: int = 0) -> str:
    """The end of a sentence, naming the first thing that a plan could not buy with the lira that it `had`."""
    for (_, before), (_, after) in pairwise(steps):
        if after.lira >= steps[0][1].lira - had:
            continue
        if after.lira < before.lira and after.staff > before.staff:
            return ", towards a new worker this winter"
        if after.lira < before.lira and after.built != before.built:
            return f", towards the {structure_name(min(after.built - before.built))}"
    return ""


def visit(cards: list[Card], before: Holding, after: Holding) -> str:
    """What playing these visitors comes to, and what it costs."""
    gains, who = _changes(before, after), listed(f"the {card.name}" for card in cards)
    if not gains:
        return f"With {who} you can {describe(cards[0].effect or op.Gain())}."
    costs = listed(_costs(cards, before, after))
    return f"With {who} you can {gains}." + f" That costs {costs}." * bool(costs)


def _costs(cards: list[Card], before: Holding, after: Holding) -> list[str]:
    """What is given up between two estates. Delivered wine and pressed grapes are no cost."""
    parts = [part for card in cards if card.effect for part in op.walk(card.effect)]
    spent = {part.what for part in parts if isinstance(part, op.Spend)}
    spent |= {"wine" for part in parts if isinstance(part, op.Show)}
    gone = Counter(before.hand) - Counter(after.hand) - Counter(map(face_of, cards))
    wines, grapes = _size(before.wines) - _size(after.wines), _size(before.grapes) - _size(after.grapes)
    planted = Counter(chain(*after.fields)) - Counter(chain(*before.fields))
    gone -= planted + Counter(each for each in before.plans if each.id in after.built)
    if after.delivered > before.delivered and any(isinstance(part, op.Fill) for part in parts):
        filled = Counter([each for each in gone if each.wants][:1])
        gone, wines = gone - filled, wines - sum(len(each.wants) for each in filled)
    visitors = all(each.deck in terms.VISITOR_DECKS for each in gone)
    amounts = {
        "point": math.ceil(before.vp - after.vp),
        "wine": wines * bool(spent & {"wine", "either"}),
        "grape": grapes * (bool(spent & {"grape", "either"}) and wines >= 0),
        "planted vine": _size(before.fields) - _size(after.fields),
        "other visitor" if visitors else "card": gone.total(),
    }
    lira, income = before.lira - after.lira, before.residual - after.residual
    return [
        *[f"{lira} lira"] * (lira > 0),
        *[f"{income} yearly income"] * (income > 0),
        *(counted(amount, noun) for noun, amount in amounts.items() if amount > 0),
    ]


def _size(rows: Iterable[Sized]) -> int:
    return sum(map(len, rows))


def _changes(before: Holding, after: Holding) -> str:
    """The two best things that happen between two estates, as an instruction."""

    def more(pile: Callable[[Holding], Iterable[Sized]]) -> int:
        return _size(pile(after)) - _size(pile(before))

    points, lira = after.vp - before.vp, after.lira - before.lira
    new_cards = sum(each.unseen for each in after.hand) - sum(each.unseen for each in before.hand)
    found = {
        f"gain {counted(int(points), 'point')}": points > 0 and points % 1 == 0,  # A fraction is a guess.
        "train a worker": after.staff > before.staff,
        f"build the {listed(map(structure_name, sorted(after.built - before.built)))}": after.built
        != before.built,
        "plant": more(lambda each: each.fields) > 0,
        "harvest": after.harvested != before.harvested,
        "make wine": more(lambda each: each.wines) > 0,
        "age your wine": not more(lambda each: each.wines) and after.wines != before.wines,
        f"gain {lira} lira": lira > 0,
        "earn more lira every year": after.residual > before.residual,
        "get new cards": new_cards > 0,
        "take grapes": more(lambda each: each.grapes) > 0 and after.harvested == before.harvested,
    }
    return listed([text for text, happens in found.items() if happens][:2])
