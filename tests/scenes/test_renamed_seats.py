"""A past turn keeps its names, whoever has sat down since."""

import pytest

from game.match.match import Match
from game.match.requests import Regroup
from game.storage.save import Member

NAMES = ["Dot", "Gus", "Kit"]


def play(table, moves):
    for _ in range(moves):
        decision = table.look.decision
        option = table.match.game.pick(table.match.state, table.match.decision, "easy")
        table.session.act(decision.seat_for(option.id), option.id)
        table.refresh()


def rename(table, seat, name):
    table.rearrange(Regroup(seat, tuple(Member(each, "sun") for each in name.split(" & ")), name))


def slate(table):
    """Each turn's name, its text, and its phrases."""
    if table.title.id == "viticulture":
        table._retold = None
        return [(turn.name, turn.text, table._retell()._entry(turn, None).wordings) for turn in table.turns]
    return [
        (turn.name, turn.text, [told[1] for event in turn.events if (told := table.phrase(turn, event))])
        for turn in table.turns
    ]


@pytest.mark.parametrize("game", ["viticulture", "vitivini", "sommelier"])
def test_past_turns_read_the_same_after_each_change_of_name_and_after_a_save(drive, game):
    driver = drive()
    options = {} if game == "viticulture" else {"doubts": True}
    table = driver.start(game, ["human"] * 3, seed=3, options=options, names=NAMES)
    for seat, name in ((0, "Dot & Eli"), (1, "Ivy"), (0, "Eli")):
        play(table, 28)
        before = slate(table)
        rename(table, seat, name)
        assert table.look.seats[seat].name == name and slate(table) == before
    play(table, 28)
    told = slate(table)
    assert {"Dot", "Dot & Eli", "Gus", "Ivy"} <= {name for name, _, _ in told}
    games = {title.id: title.game for title in driver.app.titles.values()}
    assert slate(driver.app.show_table(Match.resume(games, table.match.to_save()), None)) == told


def test_a_turn_in_which_somebody_sits_down_names_its_seat_once(drive):
    table = drive().start("vitivini", ["human"] * 3, seed=3, names=NAMES)
    seat = table.look.decision.seat
    play(table, 1)
    rename(table, seat, f"{NAMES[seat]} & Eli")
    while table.view.turn == seat:
        play(table, 1)
    turn = table.last_turn(seat)
    assert turn.name == NAMES[seat] and any("& Eli" in event.text for event in turn.events)
    assert turn.text.count(NAMES[seat]) == 1
    assert not any("Eli" in (table.phrase(turn, event) or (0, ""))[1] for event in turn.events)
