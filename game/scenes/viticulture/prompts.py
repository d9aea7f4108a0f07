"""Where the window words a decision differently from the engine."""

from msgspec import structs

from game.core.decision import Decision, Option
from game.rules.viticulture.view import View


def _ends_the_game(view: View, option: Option | None) -> bool:
    """Only the year's last pass has a warning."""
    return view.last_year and option is not None and option.id == "pass" and bool(option.warning)


def for_a_person(view: View, decision: Decision) -> str:
    """Empty where the decision's own prompt will do."""
    name = view.players[decision.seat].name
    if decision.kind == "make":
        more = f" You may make up to {decision.terms.left}." * (decision.terms.left > 1)
        wine = "another wine, or press Done" if decision.find("done") else "a wine to make"
        return f"{name}, pick {wine}.{more}"
    if decision.kind == "site" and decision.find("site mat"):
        return f"{name}, pick a plot of your mat. An empty field would do too, but could not be planted."
    if _ends_the_game(view, decision.find("pass")):
        return f"{name}, place a worker, or pass to end your game."
    return ""


def warned(view: View, option: Option) -> Option:
    if _ends_the_game(view, option):
        warning = "The game is ending. If you pass, the workers that you have left will never be placed."
        return structs.replace(option, warning=warning)
    return option


def editions(view: View) -> str:
    """The edition and the modules whose pages Help shows."""
    board = view.game_board
    modules = {"tuscany": board.own_pace, "special-workers": view.specials, "structure-cards": board.mat}
    return " ".join([view.edition, *(name for name, played in modules.items() if played)])
