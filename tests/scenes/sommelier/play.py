"""Opening a table of The Sommelier's Secret, and playing at it as a person would."""

from game.bots.sommelier_hints import UNPOINTED
from game.catalogue import GAMES
from game.scenes.sommelier.guide.scene import GuideScene

CONTENT = GAMES["sommelier"].content
SPACE = {"key": 3, "candle": 6, "cluster": 9, "question": 12}
"""Places on the middle board."""


def sit(driver, kinds, *players, options=None, open_hands=False, **position):
    """A game on the middle board with seat 0 to play, once the first look at the wines is over."""
    position = {"turn": 0, "players": list(players), **position}
    options = {"board": "middle", **(options or {})}
    table = driver.start("sommelier", kinds, options=options, position=position, open_hands=open_hands)
    while driver.scene is not table:
        driver.press("escape")
    return table


def enlarge_text(driver):
    driver.stage.large_text = True
    driver.stage.redraw()
    driver.wait()


def about_to_land(driver, space, kinds, *rivals, own=None, **settings):
    return sit(driver, kinds, {"space": SPACE[space] - 1, **(own or {})}, *rivals, dice=[1], **settings)


def ask_hint(driver):
    """Press F2, check that the hint shows and that any move of its is on screen, and return its option."""
    driver.press("f2")
    option, why = driver.table.hint.advice
    assert why in " ".join(driver.texts)
    assert option in UNPOINTED.values() or set(driver.table.spots_for(option)) & set(driver.hotspots)
    assert driver.faults() == []
    return option


def make_move(driver, use, hints=False):
    """Do what a good computer player would, with `use` to work each hotspot. Returns the decision's kind."""
    match = driver.match
    decision = match.decision
    if driver.table.computer_decides or driver.stage.pointer.guard:
        driver.wait()
        return ""
    if "lift" in driver.hotspots:
        use("lift")
    hinted = hints and not driver.table.quiz
    option = ask_hint(driver) if hinted else None
    if option is None or option in UNPOINTED.values():
        if option:
            driver.press("f2")
        option = match.game.pick(match.state, decision, "hard")
    if decision.kind == "guess" and option.at:
        assert isinstance(driver.scene, GuideScene)
        use(option.at)
        use("guess")
    else:
        use(f"option {option.id}")
    if "clue read" in driver.hotspots:
        use("clue read")
    return decision.kind
