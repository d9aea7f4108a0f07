"""The plan for a game with Tuscany's modules: any number of seasons, private spaces and special workers."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.bots.viticulture.holding import Holding
from game.bots.viticulture.plan import GRANDE_COVER, GRANDE_RESERVE, HASTE, Line, Planner
from game.bots.viticulture.situation import Situation
from game.bots.viticulture.tuscan_mind import TuscanMind
from game.rules.viticulture import effects as op
from game.rules.viticulture.tuscany.postings import TOKEN_SPACE
from game.rules.viticulture.tuscany.shifts import worth_buying
from game.rules.viticulture.values import Placement

_SPECIAL_RESERVE = 0.08
"""What it is worth to keep a special worker for a space that suits it."""
_OUSTING = 0.4
"""What it costs to give an opponent a worker back."""
_SMALL_GAIN = 0.3
"""A sorted draw, a straggler's card, a poached visitor or a likely toll."""
_SAFE_TO_BOOK = (op.Draw, op.Harvest, op.Make, op.Fill, op.Tour)
"""What a later turn is unlikely to make impossible."""


class SeasonPlanner(Planner):
    def __init__(self, mind: TuscanMind, situation: Situation, width: int) -> None:
        super().__init__(mind, situation, width)
        self._shift, board, view = mind.shift, mind.board, situation.view
        plans = (board.seasons[each] for each in (view.season, *board.after[view.season]))
        self._seasons = [[each.id for each in plan.actions] for plan in plans if plan.actions]
        self._own = [each.id for each in board.private if each is not board.mat]
        self._anytime = [each.id for each in board.anytime]
        self._bits = {action: 4**index for index, action in enumerate(board.actions)}
        taken = {(worker.action, worker.space) for worker in view.board}
        taken |= {(action, 1) for action in (view.rival.blocked if view.rival else ())}
        self._bonus_spaces = {
            name: [space for space in action.bonuses if space <= view.spaces and (name, space) not in taken]
            for name, action in board.actions.items()
        }
        row = board.rows[view.players[situation.seat].wake or 1]
        self._workers = situation.workers + sum(
            isinstance(row.cells.get(season), op.Hire) for season in board.after[view.season]
        )

    def begin(self, option: int, me: Holding, passing: bool = False) -> Line:
        line = super().begin(option, me, passing)
        return replace(line, workers=self._workers, season=int(passing))

    def place(self, option: int, me: Holding, placement: Placement) -> list[Line]:
        now, action = self.situation, self.mind.board.actions[placement.action]
        if placement.waits and not isinstance(action.does, _SAFE_TO_BOOK):
            return []
        me = replace(me, lira=me.lira - placement.toll, tokens=me.tokens - placement.token)
        workers, home = self._workers - 1, now.grande and not placement.grande
        is_special, can_wait = placement.kind in now.view.specials, action.id in self._anytime
        haste = (isinstance(action.does, op.Draw) and now.years > 0) - (can_wait and len(self._seasons) > 1)
        cost = (GRANDE_RESERVE * placement.grande + _SPECIAL_RESERVE * is_special - HASTE * haste) * (
            workers > 0
        )
        cost += _OUSTING * placement.ousts - now.leaning(action.id)
        extra = None
        if is_special:
            extra, workers = self._encore(placement), workers + self._relieves(placement)
            cost -= _SMALL_GAIN * self._has_small_gain(placement)
        visits = self._bits[action.id]
        return [
            Line(worth - cost, cost, after, option, workers, home, False, 1, visits, way, action.id)
            for way, (worth, after) in enumerate(self._shift(me, action.id, placement.bonuses, extra))
        ]

    def _encore(self, placement: Placement) -> op.Effect | None:
        """What a special worker may do after its action."""
        role, action = self.mind.board.workers[placement.kind], self.mind.board.actions[placement.action]
        bonus = action.bonuses.get(placement.space)
        if role.works_twice and placement.space and not bonus:
            return action.does
        again = bonus and role.bonus_again and worth_buying(bonus.does)
        return op.Trade(op.Pay(lira=role.bonus_again), again) if again else None

    def _relieves(self, placement: Placement) -> bool:
        now = self.situation
        return isinstance(self.mind.board.workers[placement.kind].on_placing, op.Relieve) and any(
            each.seat == now.seat
            and each.kind in ("worker", "temporary")
            and each.space
            and each.action in self._seasons[0]
            for each in now.view.board
        )

    def _has_small_gain(self, placement: Placement) -> bool:
        now, role = self.situation, self.mind.board.workers[placement.kind]
        action, playing = self.mind.board.actions[placement.action], [p for p in now.others if not p.passed]
        if role.sorts:
            return any(isinstance(each, op.Draw) for each in op.walk(action.effect(placement.bonus)))
        if action.id in self._own:
            return False
        if isinstance(role.on_placing, op.Poach):
            here = [
                each.seat for each in now.view.board if each.action == action.id and each.seat != now.seat
            ]
            hands = [now.view.players[seat].hand_kinds or {} for seat in here]
            return now.me.lira > 0 and any(hand["summer"] or hand["winter"] for hand in hands)
        return bool((role.when_last and not playing) or (role.toll and placement.space and len(playing) > 1))

    def following(self, line: Line) -> Iterator[Line]:
        for season in range(line.season, len(self._seasons)):
            wait = line.wait if season == line.season else self.situation.winter_wait
            for action in self._seasons[season]:
                yield from self._sent(line, action, season, wait)
        for action in (*(each for each in self._own if each in line.me.built), *self._anytime):
            yield from self._sent(line, action, line.season, line.wait)

    def _season_of(self, line: Line) -> int:
        return line.season

    def _sent(self, line: Line, action: str, season: int, wait: int) -> Iterator[Line]:
        now, earlier, workers = self.situation, line.visits // self._bits[action] % 4, line.workers - 1
        has_space = now.free[action] > earlier
        if not (has_space or line.grande) or earlier == 3:
            return
        home, visits = line.grande and has_space, line.visits + self._bits[action]
        risk, toll = now.danger(action, wait, later=season > 0), line.cost - now.leaning(action)
        if home:
            risk *= GRANDE_COVER
        elif line.grande:
            risk, toll = 0.0, toll + GRANDE_RESERVE * (workers > 0 or season > 0)
        before = line.score + line.cost
        for me, bonuses in self._bonuses(line.me, action, earlier, wait, has_space):
            for way, (worth, after) in enumerate(self._shift(me, action, bonuses), line.variant):
                cost = toll + risk * max(0.0, worth - before)
                yield Line(
                    worth - cost, cost, after, line.option, workers, home, False, wait + 1, visits, way,
                    action, line, season,
                )  # fmt: skip

    def _bonuses(
        self, me: Holding, action: str, earlier: int, wait: int, has_space: bool
    ) -> Iterator[tuple[Holding, tuple[int, ...]]]:
        """The bonuses that a later step can count on, and those with a token."""
        is_sure = has_space and (wait <= 1 or action in self._own or self.situation.view.rival is not None)
        own = tuple(self._bonus_spaces[action][earlier : earlier + 1]) if is_sure else ()
        yield me, own
        if me.tokens and TOKEN_SPACE in self.mind.board.actions[action].bonuses:
            yield replace(me, tokens=me.tokens - 1), (*own, TOKEN_SPACE)
