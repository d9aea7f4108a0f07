"""The solo levels as set-up shows them: the easiest first, and with the goal of the one that is chosen."""

from collections.abc import Mapping
from typing import Any

from msgspec import structs

from game.core.options import GameOption
from game.rules.viticulture import terms
from game.rules.viticulture.tuscany.four_seasons import side

RANKED = sorted(
    terms.SOLO_LEVELS.values(),
    key=lambda each: (-each.years, -each.head_start, each.least_blocked, each.rival_vp),
)
_ON_MAP = {cards: sum(region.vp for region in side(cards).regions.values()) for cards in (False, True)}
"""What the regions pay together, without and with structure cards."""


def worded(option: GameOption, chosen: Mapping[str, Any]) -> GameOption:
    if option.key != "solo_level":
        return option
    four_seasons = chosen.get("board") == "tuscany"
    levels = terms.FOUR_SEASON_LEVELS if four_seasons else terms.SOLO_LEVELS
    level = levels[chosen.get(option.key, option.default)]
    on_map = _ON_MAP[bool(chosen.get("structure_cards"))] * four_seasons
    share = f" ({on_map} from the map)" * four_seasons
    goal = f"Beat the rival’s {level.rival_vp + on_map} points{share} in {level.years} years."
    goal += f" You start on {level.head_start}." * bool(level.head_start)
    goal += " It blocks more actions." * bool(level.least_blocked)
    return structs.replace(option, help=goal, values=tuple((each.id, each.label) for each in RANKED))
