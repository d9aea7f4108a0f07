"""The button that says what to do with a gold space's bonus."""

from functools import partial

from game.core.decision import Decision
from game.scenes.viticulture.sight import Selection
from game.ui.widgets.buttons import Button

_TIP = "The first worker on a gold space gets the bonus on its ribbon, unless you would rather not."


def button(decision: Decision, selection: Selection) -> Button | None:
    """Each click goes on to the next wish that makes a difference to some space on offer."""
    ways = [(each.at, each.value) for each in decision.legal if each.value and not each.value.token]
    wishes = {(False, False): "take bonus"}
    if {at for at, way in ways if way.bonus} & {at for at, way in ways if not way.bonus}:
        wishes[True, False] = "skip bonus"
    if any(way.bonus_first for _, way in ways):
        wishes[False, True] = "bonus first"
    now, order = (selection.no_bonus, selection.bonus_first), list(wishes)
    if len(order) == 1 or now not in wishes:
        return None
    no_bonus, first = order[(order.index(now) + 1) % len(order)]
    switch = partial(vars(selection).update, no_bonus=no_bonus, bonus_first=first, ways=())
    tip = _TIP + " A star or a card can also come before the action." * ((False, True) in wishes)
    return Button(f"Gold spaces: {wishes[now]}", switch, tip=tip, id="bonus")
