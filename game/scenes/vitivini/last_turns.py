"""What a quick game's last turns are played for, and the way straight to the count."""

from game.core.words import counted
from game.rules.vitivini import outlook
from game.rules.vitivini.view import View
from game.scenes.dialogs import Confirm
from game.scenes.vitivini.base import VitiViniBase
from game.ui.widgets.buttons import Button

_PLACES = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh")


def stake(view: View) -> str:
    """For the player on turn, before their question: the best place that they could still take."""
    seat, own = view.turn, view.players[view.turn].score
    others = sorted((each.score for at, each in enumerate(view.players) if at != seat), reverse=True)
    if own > others[0]:
        return f"You lead by {own - others[0]}."
    best = outlook.best_score(view, seat)
    for place, score in zip(_PLACES, others, strict=False):
        if own <= score < best:
            return f"{counted(score - own + 1, 'more point')} would put you {place}."
    return "Nobody ahead is within reach."


def count_buttons(table: VitiViniBase) -> list[Button]:
    leader = outlook.runaway(table.view) if table.decision and table.look.can_call_time else None
    if leader is None:
        return []
    why = f"No last turn can catch {table.view.players[leader].name}."
    text = f"{why} Count now, and the other places stand as they are, with no more turns or doubts."
    stage = table.app.stage

    def ask() -> None:
        stage.push(Confirm(stage, "Does everybody agree?", text, "Count now", table.call_time))

    return [Button("Go to the count", ask, "c", icon="flag", tip=why, id="count now")]
