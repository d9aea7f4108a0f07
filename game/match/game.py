"""A game's rules, cards and computer players, bundled."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from game.bots.player import Bot, pick, pick_at_table
from game.core.decision import Decision, Option
from game.core.rules import Rules
from game.core.state import GameState
from game.match.lookback.hindsight import Hindsight
from game.match.presets import Preset


@dataclass(frozen=True)
class Game:
    rules: Rules[Any, Any, Any]
    load_content: Callable[[], Any]
    bot: Bot
    explain: Callable[[Any, Decision, Option], str] = lambda view, decision, option: ""
    """One line on why the bot picked an option, from the same view."""
    minutes: Callable[[int, Mapping[str, Any]], int] = lambda players, options: 0
    """Roughly how long that many seats take with those options; 0 if nobody knows."""
    presets: Sequence[Preset] = ()
    """The first is the one to propose."""
    hindsight: Hindsight = field(default_factory=Hindsight)
    """What Look back says of it."""

    @cached_property
    def content(self) -> Any:
        """The built-in content, read on first use."""
        return self.load_content()

    def pick(self, state: GameState, decision: Decision, level: str) -> Option:
        return pick(self.rules, self.bot, state, decision, level)

    def pick_at_table(self, state: GameState, decision: Decision, levels: Sequence[str]) -> Option:
        return pick_at_table(self.rules, self.bot, state, decision, levels)
