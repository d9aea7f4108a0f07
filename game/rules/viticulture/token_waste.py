"""Where a solo player would waste a bonus token, by spending it or by keeping it."""

from collections.abc import Sequence

from game.core.decision import Option
from game.rules.viticulture import effects as op
from game.rules.viticulture.terms import BONUS_SPACE
from game.rules.viticulture.values import Placement
from game.rules.viticulture.view import View


def too_few(view: View, how: Placement) -> str:
    """What a solo player has too few of, if the token would buy only one more of the same."""
    player, action = view.players[view.turn], view.game_board.actions[how.action]
    bonuses = [action.bonuses[space].does for space in how.bonuses or (action.bonus_space(how.space),)]
    does, held = action.does, player.hand_kinds or {}
    if how.waits or any(type(each) is not type(does) for each in bonuses):
        return ""
    if isinstance(does, op.Harvest):
        return "unharvested fields" * (len(player.ripe_fields) <= does.most)
    if isinstance(does, op.Make):
        return "grapes" * (sum(map(len, player.grapes.values())) <= does.most)
    if isinstance(does, op.Plant):
        return "vines" * (held.get("vine", 0) <= does.most)
    return "visitors" * (isinstance(does, op.Visit) and held.get(does.deck, 0) <= does.most)


def points_forgone(view: View, how: Placement, legal: Sequence[Option]) -> int:
    """What a token would score here, if the workers who are left could not spend them all."""
    player, placements = view.players[view.turn], (each.value for each in legal if each.value)
    if not view.last_year or player.bonus_tokens < player.workers + player.grande + len(player.special or ()):
        return 0
    if not any(each.token and (each.action, each.kind) == (how.action, how.kind) for each in placements):
        return 0
    bonus = view.game_board.actions[how.action].bonuses[BONUS_SPACE].does
    return bonus.vp if isinstance(bonus, op.Gain) else 0
