"""What a seat can tell about the table: the estates, the open spaces and the years left."""

from game.bots.viticulture import prospects
from game.bots.viticulture.holding import Holding
from game.bots.viticulture.levels import Style
from game.bots.viticulture.race import Outlook, Race
from game.bots.viticulture.sight import free_workers, setting_of
from game.bots.viticulture.sight import holding_of as holding_of
from game.rules.viticulture import effects as op
from game.rules.viticulture import terms
from game.rules.viticulture.boards import CLASSIC
from game.rules.viticulture.view import PlayerView, View

SUMMER = terms.SEASON_ACTIONS["summer"]
WINTER = (*terms.SEASON_ACTIONS["winter"], *(each.id for each in (*CLASSIC.private, *CLASSIC.anytime)))
_FINISH = 3.0
"""What it is worth to end the game ahead, and what it costs to end it behind."""
_ENCORE = 0.4
"""The chance that a year that looks like the last is not."""
_BLOCKED = (0.25, 0.38)
"""The chance that the solo rival blocks an action of a later season: at the gentler levels, and the harsh."""
_TAKEN = 0.3
"""The chance that an opponent who can use an action goes there on one turn."""


def _could_use(player: PlayerView, does: op.Effect) -> float:
    """How much an opponent seems to want an action, from 0 to 1."""
    match does:
        case op.Harvest():
            return len(player.harvested) < len(player.fields) - player.fields.count(())
        case op.Make():
            return 1.0 if any(player.grapes.values()) else 0.5 * any(player.fields)
        case op.Fill() | op.SellWine():
            return 0.8 * any(player.wines.values())
        case op.Train(price=price):
            return player.lira >= price and player.staff < terms.MOST_STAFF - 1
        case op.Build():
            return 0.7 * (player.lira >= 2)
    return 0.5


class Situation:
    def __init__(self, view: View, seat: int, style: Style, outlook: Outlook | None = None) -> None:
        self.view, self.style, self.seat = view, style, seat
        self.contests = prospects.contests(view, seat)
        self.me, mine = holding_of(view, seat), view.players[seat]
        self.winter = view.season == "winter" or (view.season == "fall" and not view.chart)
        self.workers, self.grande = free_workers(mine), mine.grande
        self.others = [player for player in view.players if player is not mine]
        self.winter_wait = int(any((other.wake or 0) < (mine.wake or 0) for other in self.others))
        self.outlook = outlook or Race(view, seat).outlook()
        self.years, self._ends, self._to_beat = self.outlook
        self._blocked = _BLOCKED[bool(view.rival and terms.SOLO_LEVELS[view.rival.level].least_blocked)]
        self._devotion = style.devotion_in(setting_of(view))
        self._habits = dict(style.habits) if self.years else {}
        if self.me.vines:
            self._habits.pop("draw-vine", None)
        self._board = board = view.game_board
        self.free = dict.fromkeys(board.season_of, view.spaces)
        self.free |= {each.id: 1 for each in board.private}
        self.free |= {each.id: terms.MOST_STAFF for each in board.anytime}
        self._bonus_free = {
            each.id for each in board.actions.values() if 0 < each.bonus_space() <= view.spaces
        }
        for worker in view.board:
            if 0 < worker.space <= view.spaces:
                self.free[worker.action] -= 1
            if worker.space == board.actions[worker.action].bonus_space():
                self._bonus_free.discard(worker.action)
        for action in view.rival.blocked if view.rival else ():
            self.free[action] = 0
        self._risks: dict[tuple[str, int], float] = {}

    def final(self, me: Holding, worth: float) -> float:
        """How good it is to end the year with an estate."""
        points = me.vp
        if me.stars:
            points += prospects.map_worth(me.stars, self.contests, 0, self.view.rival is not None)
        ahead, points = points >= self._to_beat, points + self._devotion * me.delivered
        if self._ends and not self.years:
            return points + 0.01 * me.lira
        if me.vp >= self.view.goal and not self.view.rival:
            return (worth if self.years else points + 0.01 * me.lira) + (_FINISH if ahead else -_FINISH)
        return worth if self.years else points + _ENCORE * (worth - points) + 0.01 * me.lira

    def leaning(self, action: str) -> float:
        return self._habits.get(action, 0.0)

    def bonuses(self, action: str, me: Holding, wait: int, has_space: bool) -> tuple[bool, ...]:
        """Whether a later step can count on an action's bonus; both answers if it costs a token."""
        if me.tokens and self._board.actions[action].bonuses:
            return False, True
        return (has_space and wait <= 1 and action in self._bonus_free,)

    def risk(self, action: str, wait: int, winter: bool) -> float:
        """The chance that an action is full after the others have had `wait` turns."""
        later = winter and self.view.season != "winter" if self.view.rival else winter != self.winter
        return self.danger(action, wait, later)

    def danger(self, action: str, wait: int, later: bool) -> float:
        """`risk`, for an action of the open season or of a `later` one."""
        if self.view.rival:
            unknown = later and action in self._board.season_of
            return self._blocked * unknown + 0.01 * wait
        if not self.style.wary:
            return 0.05 * wait
        if (action, wait) not in self._risks:
            comers = sum(
                _TAKEN * _could_use(other, self._board.actions[action].does) * min(wait, free_workers(other))
                for other in self.others
                if action in self._board.season_of and (not other.passed or later)
            )
            self._risks[action, wait] = min(0.8, comers / max(1, self.free[action]) ** 1.5) + 0.01 * wait
        return self._risks[action, wait]
