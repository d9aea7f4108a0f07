"""What is still possible, going only by what the whole table can see."""

from game.rules.vitivini.cards import MONEY_WILD_COINS, REWARDS
from game.rules.vitivini.scoring import SET_BONUS, set_bonuses
from game.rules.vitivini.view import View


def can_buy(view: View, coins: int, cards: int) -> bool:
    """Whether some hand of that many cards could be bought from, with those coins."""
    return cards > 0 and coins >= view.costs[0]


def is_spent(view: View) -> bool:
    """Whatever their hand holds, the player on turn can neither play a Wild nor buy."""
    player = view.players[view.turn]
    may_play = view.step == "wild" and not view.wild_played and player.hand_size > 0
    return not (may_play or can_buy(view, player.coins, player.hand_size))


def best_score(view: View, seat: int) -> int:
    """Before a question of the last turns: no play of that seat's own turns scores more. Doubts are extra."""
    player = view.players[seat]
    turns = player.turns_owed + (seat == view.turn)
    reward = max(view.reward(seat, level).coins for level in REWARDS)
    gain = player.turns_owed + turns * (reward + max(MONEY_WILD_COINS, view.costs[1]))
    held = sum(set_bonuses(view.facts[card].category for card in player.portfolio))
    return player.score + gain + (2 * SET_BONUS - held) * (turns > 0)


def runaway(view: View) -> int | None:
    """The leader, if nobody's last turns can match their score."""
    seats = range(len(view.players))
    leader = max(seats, key=lambda seat: view.players[seat].score)
    chase = max(best_score(view, seat) for seat in seats if seat != leader)
    return leader if view.closing and chase < view.players[leader].score else None
