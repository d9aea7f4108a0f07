"""Writes the computer players' data files."""

import json

from msgspec import structs

from game.bots.viticulture import levels, network, race, turn
from game.bots.viticulture.holding import face_of
from game.bots.viticulture.knowledge import FILE, Weights, knowledge
from game.content.viticulture import load


def _layout(data: object, indent: str = "") -> str:
    """JSON with a line for each key."""
    if not isinstance(data, dict):
        return json.dumps(data)
    lines = [f'{indent}  "{name}": {_layout(each, indent + "  ")}' for name, each in data.items()]
    return "{\n" + ",\n".join(lines) + f"\n{indent}}}"


def decks() -> dict[str, object]:
    """What the order and vine decks hold today."""
    cards = load().cards.values()
    return {
        "vines": [[card.size, card.needs, card.copies] for card in cards if card.deck == "vine"],
        "orders": {card.id: [face_of(card).wants, card.vp] for card in cards if card.wines},
    }


def save(weights: dict[str, Weights], learned: network.Learned) -> None:
    """Write the files, and make this process play by them."""
    rounded = {
        title: {name: [round(each, 3) for each in row] for name, row in table.items()}
        for title, table in weights.items()
    }
    FILE.write_text(_layout({"weights": rounded, **decks()}) + "\n", encoding="utf-8")
    network.FILE.write_text(_layout(structs.asdict(learned)) + "\n", encoding="utf-8")
    for remembered in (knowledge, network.learned, levels.appraiser_for, turn.imagination_for, race.forecast):
        remembered.cache_clear()
