"""Named sets of options, which set-up offers at one click."""

from collections.abc import Mapping
from dataclasses import dataclass

from game.core.options import Value


@dataclass(frozen=True)
class Preset:
    id: str
    label: str
    help: str
    options: Mapping[str, Value]
    """An option that is set per seat has one value for all. Those that are left out are not its business."""


def _quiz_presets(quick: str, family: Mapping[str, Value], box: Mapping[str, Value]) -> tuple[Preset, ...]:
    return (
        Preset(
            "family",
            "Family night",
            f"Everybody may doubt every answer, and {quick}.",
            {"doubts": True, "quick": True, **family},
        ),
        Preset(
            "box",
            "As in the box",
            "The rulebook’s game, with no house rules.",
            {"doubts": False, "quick": False, **box},
        ),
    )


VITIVINI = _quiz_presets("five cards start the last turns", {}, {"gentle": False})
SOMMELIER = _quiz_presets("clues come sooner on a short board", {"guide": "marks"}, {"guide": "traits"})
