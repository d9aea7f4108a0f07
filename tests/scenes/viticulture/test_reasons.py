"""A sign, a banner or a question says all of what it is about, and hides nothing that is being read."""

import pytest

from game.scenes.viticulture import layout, needs
from game.scenes.viticulture.animation import moments
from game.ui.theme import TextSize
from tests.scenes.viticulture import test_tuscany
from tests.scenes.viticulture.test_at_a_glance import BOARD, SIZE
from tests.scenes.viticulture.test_choosing import within
from tests.scenes.viticulture.test_clarity import words
from tests.scenes.viticulture.test_essential import start

PLANTED = [["sangiovese"], ["sangiovese"], ["sangiovese"]]


def sign(driver, action):
    return within(driver, layout.sign(driver.table.view, action).inflate(0, -16))


def spy(monkeypatch, name):
    """What each call of one of the `moments` was given."""
    calls, real = [], getattr(moments, name)
    monkeypatch.setattr(moments, name, lambda *a, **k: calls.append((*a, *k.values())) or real(*a, **k))
    return calls


@pytest.mark.parametrize("held", [[], [2]])
def test_a_lowered_harvest_says_why_before_and_after(drive, held):
    driver = drive(SIZE, speed="normal")
    fields = [["sangiovese", "sangiovese"], ["malvasia"], []]
    table = start(driver, "winter", {"fields": fields, "grapes": {"red": held}}, {})
    table.play("place harvest 1")
    driver.settle()
    assert (
        ("Gives only" in words(driver)) == ("already have one of its number" in words(driver)) == bool(held)
    )
    assert driver.faults() == []
    table.play("harvest 1")
    driver.wait(0.1)
    assert ("Red 2 was already taken." in words(driver)) == bool(held) and driver.faults() == []
    driver.settle()
    assert ("red 1 (red 2 was already taken)" in words(driver)) == bool(held) and driver.faults() == []
    driver.press("l")
    assert ("quality 1. Red 2 was already taken." in words(driver)) == bool(held)


@pytest.mark.parametrize(
    "reds, stopped", [([1], ""), ([2], "red 3"), ([1, 3], "red 2 and red 3")], ids=["free", "cellar", "queue"]
)
def test_a_visitors_ageing_names_the_wines_that_stopped_short(drive, reds, stopped):
    driver = drive(SIZE)
    table = start(driver, "winter", {"hand": ["cooper"], "wines": {"red": reds}, "lira": 0}, {})
    table.play("place winter-visitor 1")
    table.play("play cooper")
    driver.wait()
    ending = f" ({stopped} could go no higher)." if stopped else "."
    assert f"by 2 years{ending}" in words(driver) and driver.faults() == []


@pytest.mark.parametrize(
    "player, task",
    [
        ({}, "an empty field to sell"),
        ({"grapes": {"red": [1]}}, "a grape or an empty field to sell"),
        ({"grapes": {"red": [1, 2]}, "fields": PLANTED}, "a grape to sell"),
        ({"sold": [1], "lira": 0}, "an empty field to sell"),
        ({"sold": [1], "lira": 5}, "an empty field to sell, or a field to buy back"),
    ],
)
def test_the_prompt_to_sell_names_only_what_can_be_picked(drive, player, task):
    driver = drive(SIZE)
    start(driver, "summer", player, {}).play("place sell 1")
    driver.wait()
    assert f", pick {task}." in words(driver)


@pytest.mark.parametrize("built", [[], ["trellis", "irrigation"]])
def test_a_turned_up_vine_asks_only_for_what_is_not_built(drive, built):
    driver = drive(SIZE)
    player = {"hand": ["fortune-teller"], "structures": built}
    table = start(driver, "winter", player, {})
    table.play("place winter-visitor 1")
    table.play("play fortune-teller")
    driver.wait()
    vine, other = (table.view.cards[card] for card in table.view.revealed[:2])
    assert vine.needs
    said = words(driver)
    assert ("Needs" in said, " built" in said) == (not built, bool(built)) and driver.faults() == []
    table.play(f"keep {vine.id}")
    table.play(f"keep {other.id}")
    driver.wait()
    assert f"kept {vine.name} and {other.name}" in words(driver)


@pytest.mark.parametrize("rivals", [[], [{}]], ids=["solo", "two"])
@pytest.mark.parametrize("lira", [0, 1])
def test_an_offer_to_everybody_says_if_its_own_player_cannot_take_it_up(drive, rivals, lira):
    driver = drive(SIZE)
    table = start(driver, "winter", {"hand": ["guild-master"], "lira": lira}, *rivals)
    why = (table.view.players[0].left_out or {}).get("guild-master", "")
    assert bool(why) == (not lira) and why in words(driver) and driver.faults() == []
    useless = not (lira or rivals)
    assert ("play card 0" in driver.hotspots) != useless
    table.play("place winter-visitor 1")
    driver.wait()
    driver.click("option play guild-master")
    assert ("This visitor would do nothing." in words(driver)) == useless


@pytest.mark.parametrize("harvested, use", [([], "harvest"), ([1, 2, 3], "uproot")])
def test_the_yoke_says_what_it_can_still_do(drive, harvested, use):
    driver = drive(SIZE)
    table = start(driver, "winter", {"structures": ["yoke"], "fields": PLANTED, "harvested": harvested}, {})
    assert f"Yoke: {use}" in driver.texts
    table.play("place yoke")
    driver.wait()
    assert ("no field is left to harvest" in words(driver)) == bool(harvested) and driver.faults() == []
    assert "Yoke: used" in driver.texts


@pytest.mark.parametrize(
    "player, tab", [({}, "Ready"), ({"passed": True}, "Next year"), ({"passed": True, "vp": 20}, "Too late")]
)
def test_a_visitor_is_not_ready_once_its_player_has_passed_its_season(drive, player, tab):
    view = start(drive(SIZE), "summer", {}, {"hand": ["financier"], **player}).match.view(1)
    assert needs.note(view, 1, view.cards["financier"]).tab == tab


def test_a_visitor_stays_its_players_guest_while_anothers_answer_is_shown(drive):
    driver = drive(SIZE, speed="normal")
    table = start(driver, "winter", {"hand": ["magistrate"]}, {"hand": ["financier", "hotelier"]})
    for move in ("place winter-visitor 1", "play magistrate"):
        table.play(move)
    while table.match.decision.seat == 0:
        table.play(table.match.decision.legal[0].id)
    assert table.match.decision.kind == "give"
    driver.settle()
    table.play(table.match.decision.legal[0].id)
    hosts = set()
    while table.timeline.busy:
        driver.stage.frame(0.05)
        hosts |= {each.name for each in table.look.seats if f"{each.name} welcomes" in words(driver)}
    assert hosts == {table.look.seats[0].name}


def test_a_sold_field_has_no_price_once_a_grape_has_been_sold(drive):
    driver = drive(SIZE)
    table = start(driver, "summer", {"sold": [1], "grapes": {"red": [1, 2]}}, {})
    table.play("place sell 1")
    driver.wait()
    assert "Buy back for 5" in driver.texts
    table.play("sell r1")
    driver.wait()
    assert table.match.decision.kind == "sell" and "Buy back for 5" not in driver.texts


@pytest.mark.parametrize("space, bonus", [(1, 0), (2, 1)])
def test_a_delivery_shows_the_bonus_point(drive, monkeypatch, space, bonus):
    driver, shown = drive(SIZE), spy(monkeypatch, "delivery")
    table = start(
        driver, "winter", {"hand": ["w6"], "wines": {"white": [6]}, "structures": ["medium-cellar"]}, {}, {}
    )
    for move in (f"place fill-order {space}", "fill w6"):
        table.play(move)
    ((_, points, extra),) = shown
    assert extra == bonus and points + extra == table.view.players[0].vp


def test_only_a_banner_over_all_the_estates_is_slim_and_it_covers_none(drive, monkeypatch):
    driver, shown = drive(SIZE), spy(monkeypatch, "banner")
    table = start(driver, "winter", *[{"hand": []}] * 6)
    for _ in range(6):
        table.play("pass")
    assert [(each[0], each[-1]) for each in shown[-2:]] == [
        ("Year 1 ends", True),
        ("Spring of year 2", False),
    ]
    assert not layout.SLIM_BANNER.colliderect(layout.ROOM)


@pytest.mark.parametrize("players", [2, 6])
def test_a_sign_with_no_room_for_its_reason_gives_a_short_one(drive, players):
    driver = drive(SIZE)
    start(driver, "summer", {"fields": PLANTED, "hand": []}, *[{"hand": []}] * (players - 1))
    assert "Nothing to sell" in sign(driver, "sell") and "Not now" not in words(driver)


@pytest.mark.parametrize("vp", [0, 20])
def test_the_question_about_a_last_pass_names_who_passes(drive, vp):
    driver = drive(SIZE)
    table = start(driver, "winter", {"vp": vp}, {})
    driver.click("option pass")
    name = table.look.seats[0].name
    assert f"{name}, {'the game is ending' if vp else 'you still have'}" in words(driver)
    assert f"{name}: pass" in words(driver) and driver.faults() == []


@pytest.mark.parametrize("wines", [[], [1]])
def test_a_tour_s_sign_counts_the_tasting_room(drive, wines):
    driver, estate = drive(SIZE), {"structures": ["tasting-room"], "wines": {"red": wines}}
    start(driver, "summer", estate, {})
    assert ("Earn 2 lira, +1 point" in sign(driver, "tour")) == bool(wines)
    test_tuscany.start(driver, "fall", estate, {}, options=BOARD)
    assert ("Tour: +1 point" in sign(driver, "build-or-tour")) == bool(wines)


def test_an_earlier_turn_keeps_the_name_of_its_action(drive):
    driver = drive(SIZE)
    table = start(driver, "summer", *[{"hand": [], "lira": 9}] * 6)
    for move in ("cart", "tour 1", "draw-vine 2", "tour 2", "draw-vine 1", "tour 3"):
        table.play(f"place {move}")
    driver.wait()
    earlier = within(driver, layout.HAND)
    assert "Before that" in earlier and f"{table.look.seats[1].name}: Give a tour." in earlier


def test_a_notice_leaves_the_stage_clear(drive):
    driver = drive(SIZE)
    start(driver, "summer", {"lira": 9}, {}).play("place build 1")
    driver.wait()
    room = [round(each * SIZE[0] / 1920) for each in layout.ROOM.move(0, 6)]
    before = driver.stage.window.surface.subsurface(room).copy()
    for text in ("One line.", "A notice that is long enough to need two lines. " * 3):
        driver.stage.notices.waiting[:] = [text]
        driver.wait(0)
        assert driver.stage.window.surface.subsurface(room).copy().get_buffer().raw == before.get_buffer().raw


@pytest.mark.parametrize("players", [2, 6])
@pytest.mark.parametrize("season", ["summer", "winter"])
def test_large_text_reaches_the_signs(drive, players, season):
    driver = drive(SIZE)
    start(driver, season, *[{"hand": []}] * players)
    board, sizes = driver.table.view.game_board, []
    for large in (False, True):
        driver.app.change_settings(large_text=large)
        driver.wait()
        plates = [layout.sign(driver.table.view, each.id) for each in board.seasons[season].actions]
        marks = [each for each in driver.stage.canvas.texts if any(p.contains(each.rect) for p in plates)]
        sizes.append([each.style.size for each in marks])
        assert driver.faults() == []
    assert max(sizes[1]) == TextSize.PROMPT and sum(sizes[1]) > 1.15 * sum(sizes[0])
    assert min(sizes[1]) > TextSize.NOTE
