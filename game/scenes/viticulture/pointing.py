"""The clicks that make a move, for a hint or a lesson to point at."""

from collections.abc import Collection

from game.core.decision import Decision, Option
from game.rules.viticulture import spots
from game.scenes.viticulture.places import CHOICES, PLACING, Place
from game.scenes.viticulture.sight import Sight


def clicks_for(
    sight: Sight, decision: Decision | None, option: Option, resting: Place, held: Collection[str]
) -> list[str]:
    """`resting` is where the choice is, and `held` are the cards of the hand that are on show."""
    view, clicks = sight.view, [f"option {option.id}"]
    if decision is None or not (option.at or decision.kind in (*CHOICES, "keep")):
        return clicks
    if decision.kind in PLACING:
        alike = (each for each in decision.options if each.at == option.at)
        clicks = [f"option {each.id}" for each in alike if each.value.token == option.value.token]
        if view.players[decision.seat].workers and option.value.kind != sight.selection.worker:
            clicks.append(f"send {option.value.kind}")
        gold = option.value.space in view.game_board.actions[option.value.action].bonuses
        if gold and option.value.bonus == sight.selection.no_bonus:
            clicks.append("bonus")
    elif spots.kind_of(option.at) == "card":
        return clicks + ["more cards"] * (spots.parse(option.at).name not in held)
    elif decision.kind == "make" and all(spot.id != clicks[0] for spot in sight.canvas.hotspots):
        clicks.append("more wines")
    season = view.game_board.season_of.get(spots.parse(option.at).name)
    if season and sight.place.kind == "village" and sight.place.season != season:
        return [*clicks, f"season {season}"]
    return clicks + ["back"] * (sight.place != resting)
