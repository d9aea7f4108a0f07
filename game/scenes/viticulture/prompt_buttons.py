"""The buttons of the prompt line, for a decision."""

from dataclasses import replace
from functools import partial

from game.core.decision import Decision
from game.scenes.viticulture.places import CHOICES, PLACING
from game.scenes.viticulture.sight import Selection
from game.ui.widgets.buttons import Button

_TIP = "A worker on a gold space gets the bonus on its ribbon. Turn it off to go there without it."


def arranged(
    buttons: list[Button], decision: Decision, selection: Selection, name: str, hand_open: bool
) -> list[Button]:
    """A choice that is on the stage is not repeated. `name` is who would pass, among several people."""
    on_the_table = {
        f"option {option.id}"
        for option in decision.options
        if decision.kind in (*CHOICES, "keep") or (decision.kind == "opponent" and option.value is not None)
    }
    buttons = [button for button in buttons if button.id not in on_the_table]
    if decision.kind == "place":
        buttons[-1] = as_pass(buttons[-1], name)
    else:
        # Nor is Done, while it would give up something, or might for all that the table knows.
        idle = (hand_open or not decision.secret) and len(decision.legal) == 1
        buttons = [_as_done(each, idle) if each.id == "option done" else each for each in buttons]
    if decision.kind in PLACING and (switch := _bonus_switch(decision, selection)):
        buttons.insert(len(buttons) - (decision.kind == "place"), switch)
    return sorted(buttons, key=lambda each: each.id.startswith("option "))


def as_pass(button: Button, name: str) -> Button:
    """Passing ends a season, so it is not on Enter."""
    return replace(button, label=f"{name}: pass" if name else button.label, key="p", kind="wine")


def _as_done(button: Button, idle: bool) -> Button:
    return replace(button, key="d", also="return") if idle else replace(button, key="d", kind="wine")


def _bonus_switch(decision: Decision, selection: Selection) -> Button | None:
    """Each click goes on to the next wish that makes a difference to some space on offer."""
    ways = [(each.at, each.value) for each in decision.legal if each.value and not each.value.token]
    wishes = {(False, False): "on"}
    if {at for at, way in ways if way.bonus} & {at for at, way in ways if not way.bonus}:
        wishes[True, False] = "off"
    if any(way.bonus_first for _, way in ways):
        wishes[False, True] = "first"
    now, order = (selection.no_bonus, selection.bonus_first), list(wishes)
    if len(order) == 1 or now not in wishes:
        return None
    no_bonus, first = order[(order.index(now) + 1) % len(order)]
    switch = partial(vars(selection).update, no_bonus=no_bonus, bonus_first=first, ways=())
    tip = _TIP + " A star or a card can also come before the action." * ((False, True) in wishes)
    tip += " It spends no bonus token." * any(each.value and each.value.token for each in decision.options)
    return Button(f"Gold space bonus: {wishes[now]}", switch, tip=tip, id="bonus")
