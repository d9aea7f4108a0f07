"""Which things on the table a player uses to make a move."""

from game.rules.viticulture import spots
from game.scenes.dialogs import Confirm


def _on_show(table):
    return [spot.id for spot in table.app.stage.pointer.hotspots]


def _ways(table, option):
    """The placements that one click stands for."""

    def click(how):
        return how.action, how.kind, how.bonus, how.bonus_first, how.token, None if how.token else how.space

    return [
        each for each in table.match.decision.legal if each.value and click(each.value) == click(option.value)
    ]


def _way_in(table, option):
    names = [f"option {each.id}" for each in _ways(table, option)]
    return next((name for name in names if name in _on_show(table)), f"option {option.id}")


def _wishes(table, option):
    """Pick the worker, and set the bonus switch."""
    how, options = option.value, table.match.decision.options
    kinds = [each.value.kind for each in options if each.value]
    if how.kind != next((kind for kind in kinds if kind != "grande"), "grande"):
        yield f"send {how.kind}"
    alike = [each.value for each in options if each.at == option.at and each.value.kind == how.kind]
    declined = not how.bonus and any(each.bonus and not each.token for each in alike)
    for _ in range(2):
        if (table.selection.no_bonus, table.selection.bonus_first) != (declined, how.bonus_first):
            yield "bonus"


def route(table, option):
    """Yields the hotspots to use, one at a time, looking at the table again after each."""
    kind = table.match.decision.kind
    if table.viewer.needs_curtain:
        yield "lift"
    if option.private and table.viewer.seat is None:
        yield "secrets"
        if isinstance(table.app.stage.top, Confirm):
            yield "confirm"
    placing = kind in ("place", "book") and option.value
    if placing:
        yield from _wishes(table, option)
    season = table.view.game_board.season_of.get(spots.parse(option.at).name)
    if season and season != table.place.season and kind != "recall":
        yield f"season {season}"
    if placing and _way_in(table, option) != f"option {option.id}":
        yield _way_in(table, option)
    for _ in range(20):
        if f"option {option.id}" not in _on_show(table):
            yield "more wines" if kind == "make" else "more cards"
    if placing and not table.selection.ways and len(_ways(table, option)) > 1:
        yield f"option {option.id}"
    yield f"option {option.id}"
    if option.warning or isinstance(table.app.stage.top, Confirm):
        yield "confirm"


def make_move(driver, option, use):
    """Make a move through the screen, and check that a hint would have pointed at every step of it."""
    table, made = driver.table, len(driver.match.moves)
    for name in route(table, option):
        if len(driver.match.moves) > made:
            break  # Opening the hand showed that there was nothing else to choose.
        assert name in (*table.spots_for(option), "lift", "secrets", "confirm"), (option.id, name)
        use(name)
    assert driver.match.moves[made] == option.id


def play_on(driver, use, until=lambda: False):
    match = driver.match
    while match.decision and not until():
        if driver.table.computer_decides or driver.stage.pointer.guard:
            driver.wait()
        else:
            make_move(driver, match.game.pick(match.state, match.decision, "medium"), use)
