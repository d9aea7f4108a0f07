"""The clicks that make a move, for a hint or a lesson to point at."""

from collections.abc import Collection

from game.core.decision import Decision, Option
from game.rules.viticulture import spots
from game.rules.viticulture.values import Placement
from game.scenes.viticulture import recall
from game.scenes.viticulture.places import CHOICES, PLACING, Place
from game.scenes.viticulture.sight import Sight


def _shares_a_target(one: Placement, other: Placement) -> bool:
    """An action has one token for all its spaces."""
    return (one.action, one.token) == (other.action, other.token) and (one.token or one.space == other.space)


def clicks_for(
    sight: Sight, decision: Decision | None, option: Option, resting: Place, held: Collection[str]
) -> list[str]:
    """`resting` is where the choice is, and `held` are the cards of the hand that are on show."""
    view, clicks = sight.view, [f"option {option.id}"]
    if decision is None or not (option.at or decision.kind in (*CHOICES, "keep")):
        return clicks
    if decision.kind in PLACING:
        how = option.value
        alike = [each for each in decision.options if each.value and _shares_a_target(each.value, how)]
        clicks = [f"option {each.id}" for each in alike]
        clicks += [f"send {how.kind}"] * (how.kind != sight.going)
        own, wish = [each.value for each in alike if each.value.kind == how.kind], sight.selection
        skips = len({each.bonus for each in own}) > 1 and how.bonus == wish.no_bonus
        reorders = any(each.bonus_first for each in own) and how.bonus_first != wish.bonus_first
        clicks += ["bonus"] * (skips or reorders)
    elif spots.kind_of(option.at) == "card":
        return clicks + ["more cards"] * (spots.parse(option.at).name not in held)
    elif decision.kind == "make" and all(spot.id != clicks[0] for spot in sight.canvas.hotspots):
        clicks.append("more wines")
    elif recall.is_due(sight, decision.kind):
        return clicks
    season = view.game_board.season_of.get(spots.parse(option.at).name)
    if season and sight.place.kind == "village" and sight.place.season != season:
        return [*clicks, f"season {season}"]
    return clicks + ["back"] * (sight.place != resting)
