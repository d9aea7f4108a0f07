import pytest

from game.catalogue import TITLES
from game.match.match import Match
from game.ui.theme import Style
from tools.gallery import walks


def screens_due(driver, part):
    """What a walk must have shown. A game is played again, to learn which decisions came up in it."""
    if part == "menu":
        each_game = {f"{game} {screen}" for game in TITLES for screen in ("set-up", "learn", "learn rules")}
        return each_game | {"menu", "saved games", "Records", "Settings", "pack preview", "packs"}
    played = driver.match
    match = Match.new(played.game, played.seats, played.options, played.state.seed)
    due = {"last move", "table Log", "table Help", "results", "tonight"}
    for move in played.moves:
        kind = match.decision.kind
        closed = f"{kind} closed" if kind in driver.table.quiet_kinds else "curtain"
        if kind == "place" and played.options.get("board") == "tuscany":
            kind = f"place {match.view(None).season}"
        due |= {kind, *[closed] * (match.decision.secret and len(played.seats) > 1)}
        match.act(move)
    return due


@pytest.mark.parametrize("large_text", [False, True])
@pytest.mark.parametrize("part", [part for part in walks() if not part.endswith("-two")])
def test_no_screen_has_clipped_overlapping_or_faint_text(drive, part, large_text):
    driver = drive()
    driver.app.change_settings(large_text=large_text)
    screens = [(name, driver.faults() + driver.faint_text()) for name in walks()[part](driver)]
    assert {name for name, _ in screens} >= screens_due(driver, part)
    assert [(name, faults) for name, faults in screens if faults] == []


def test_each_kind_of_fault_is_found(drive):
    driver = drive()
    canvas = driver.stage.canvas
    canvas.rule((0, 0, 500, 300), "#ffffff")
    canvas.text("Far too long for its box", (10, 30), Style("text", 20), width=80)
    canvas.text("Tiny", (10, 80), Style("text", 12))
    canvas.text("Under", (10, 130), Style("text", 30))
    canvas.text("Over", (20, 135), Style("text", 30))
    canvas.text("Pale", (10, 200), Style("text", 30, "#999999"))
    assert [fault.split(":")[0] for fault in driver.faults()] == ["clipped", "too small", "overlap"]
    assert driver.faint_text() == ["contrast 2.8: Pale"]
