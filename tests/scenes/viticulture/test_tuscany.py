"""Tuscany at the real table: every option has a target, every event a clip, and nothing overlaps."""

from itertools import product
from random import Random

import pytest

from game.rules.viticulture import spots
from game.rules.viticulture.tuscany.structure_cards import ACTION_CARDS
from game.scenes.viticulture import finale, layout, sending
from game.scenes.viticulture.sight import Selection
from tests.scenes.viticulture.clicks import play_on, route

SIZE = (1366, 768)
ALL = {"edition": "essential", "board": "tuscany", "special_workers": True, "structure_cards": True}
MIXES = [
    {"edition": "essential", "board": board, "special_workers": workers, "structure_cards": cards}
    for board, workers, cards in product(("base", "tuscany"), (False, True), (False, True))
][1:]
GLEANING = ["gleaner", "guest-poacher"]
RICH = {
    "lira": 20,
    "structures": ["trellis", "yoke", "medium-cellar"],
    "fields": [["sangiovese"], ["malvasia"], []],
    "grapes": {"red": [2, 4], "white": [3]},
    "wines": {"red": [2, 5], "blush": [4]},
}


def start(driver, season, *players, options=ALL, open_hands=True, **table):
    players = [{"wake": row, **player} for row, player in enumerate(players, 2)]
    position = {"season": season, "turn": 0, "players": players, **table}
    table = driver.start("viticulture", ["human"] * len(players), 1, options, position, open_hands=open_hands)
    table.slot = None
    return table


def shape(view, kind, option):
    """What sets one option's clicks apart from another's."""
    how = option.value
    if kind not in ("place", "book") or not how:
        return kind, spots.kind_of(option.at), type(how).__name__
    season = view.game_board.season_of.get(how.action)
    where = spots.kind_of(option.at), how.space > view.spaces, season == view.season, how.action == "mat"
    bonus = how.bonus, how.bonuses == (how.space,), how.bonus_first, how.token
    return kind, how.kind if how.kind in view.specials else "", *where, *bonus, how.ousts, bool(how.toll)


def check_target(driver, option):
    """Click all the way to an option, as a hint points, and catch the move instead of making it."""
    table, made = driver.table, []
    table.selection, table.choose = Selection(), made.append
    driver.stage.redraw()
    driver.wait(0)
    for name in route(table, option):
        if name != "confirm":
            assert name in table.spots_for(option), (option.id, name)
            driver.click_at(driver.point_on(name))
            assert driver.faults() == [], (option.id, name)
    del table.choose
    assert [each.id for each in made] == [option.id]


def explore(driver, moves, seen):
    """Play at random, and try at the table whatever is of a new shape. Such options are played first."""
    table, match, random = driver.table, driver.match, Random(moves)
    for _ in range(moves):
        if (decision := match.decision) is None:
            return
        view = match.game.rules.view(match.state, decision.seat)
        shapes = {shape(view, decision.kind, each): each for each in decision.legal}
        new = [option for key, option in shapes.items() if key not in seen]
        if new or (view.season, decision.kind == "place") not in seen:
            seen.update([*shapes, (view.season, decision.kind == "place")])
            table.viewer.follow()
            table.refresh()
            table.changed()
            driver.wait()
            assert driver.faults() + driver.faint_text() == [], decision.kind
            for option in new:
                check_target(driver, option)
        busy = [each for each in decision.legal if each.id != "pass" and (decision.kind, each.at) not in seen]
        option = random.choice(busy if busy and random.random() < 0.6 else decision.legal)
        seen.add((decision.kind, option.at))
        match.act(option.id)


@pytest.mark.parametrize("options, players", [*zip(MIXES, (2, 1, 6, 6, 1, 3, 2), strict=True)])
def test_every_option_of_every_mix_has_a_target(drive, options, players):
    driver, seen = drive(SIZE), set()
    driver.app.change_settings(large_text=players == 2)
    driver.start("viticulture", ["human"] * players, 2, options, open_hands=True).slot = None
    explore(driver, 160, seen)
    kinds = {each[0] for each in seen}
    assert ("draft" in kinds) == (options["structure_cards"] and options["board"] == "base")
    assert ({"star", "trade-give", "trade-take"} <= kinds) == (options["board"] == "tuscany")


@pytest.mark.parametrize(
    "specials, players, season",
    [
        (("gleaner", "latecomer"), 1, "winter"),
        (("queue-jumper", "toll-keeper"), 2, "spring"),
        (("guest-poacher", "relief-hand"), 6, "summer"),
        (("early-bird", "card-sorter"), 3, "spring"),
        (("haggler", "double-shifter"), 4, "fall"),
        (("straggler", "gleaner"), 2, "fall"),
    ],
)
def test_every_special_worker_can_be_sent_wherever_it_may_go(drive, specials, players, season):
    driver, seen, cards = drive(SIZE), set(), list(ACTION_CARDS)
    estates = [
        {
            **RICH,
            "fields": RICH["fields"] if seat < 3 else [],
            "special": specials,
            "stars": {"pisa": 3, "siena": 2 + seat % 2},
            "built": [cards[2 * seat + 1], cards[2 * seat]][: 1 + seat % 2],
            "hand_kinds": {"structure": 2, "summer": 2},
        }
        for seat in range(players)
    ]
    start(driver, season, *estates, specials=specials)
    explore(driver, 12 * players, seen)
    assert set(specials) <= {each[1] for each in seen}


NEW_DECISIONS = [
    ("lift", "spring", "haggler", ["place influence 1"]),
    ("star", "spring", "haggler", ["place influence 1", "lift pisa"]),
    ("build", "spring", "haggler", ["place build 1"]),
    ("site", "spring", "haggler", ["place build 1", "build tractor"]),
    ("demolish", "spring", "haggler", ["place mat"]),
    ("choose", "spring", "haggler", ["place cart"]),
    ("offer", "spring", "haggler", ["haggler draw-vine 1"]),
    ("sort", "spring", "card-sorter", ["card-sorter draw-vine 1"]),
    ("recall", "spring", "relief-hand", ["place tour 1", "pass", "relief-hand draw-vine 1"]),
    ("place", "spring", "queue-jumper", ["place cart", "choose cart 1", "place tour 1"]),
    ("place", "spring", "toll-keeper", ["toll-keeper tour 1"]),
    ("trade-give", "summer", "haggler", ["place trade 1"]),
    ("trade-take", "summer", "haggler", ["place trade 1", "trade give r2"]),
    ("offer", "summer", "haggler", ["pass"]),
    ("sell-wine", "winter", "haggler", ["place sell-wine 1"]),
    ("train", "winter", "haggler", ["place train 1"]),
    ("wake", "winter", "haggler", ["pass"]),
]


def test_every_option_of_each_new_decision_has_a_target(drive):
    driver = drive(SIZE)
    for kind, season, special, moves in NEW_DECISIONS:
        estate = {"special": [special], "stars": {"pisa": 3, "siena": 3}, "built": ["jumble-shed"]}
        estate |= RICH | {"hand": ["tractor", "r5"]}
        start(driver, season, estate, {"lira": 3}, specials=[special, "gleaner"])
        for move in moves:
            driver.table.play(move)
        driver.wait()
        assert driver.match.decision.kind == kind
        assert driver.faults() + driver.faint_text() == [], kind
        for option in driver.match.decision.legal:
            check_target(driver, option)


def test_a_year_is_played_by_clicks_behind_curtains(drive):
    driver = drive((640, 360))
    driver.start("viticulture", ["human", "human", "easy"], 4, ALL)
    play_on(driver, driver.click, until=lambda: driver.match.state.year > 1)
    assert driver.table.view.year == 2


def test_the_tractor_and_the_guest_poacher_have_targets(drive):
    driver = drive(SIZE)
    poacher = RICH | {"special": ["guest-poacher"], "built": ["tractor"]}
    start(driver, "fall", RICH | {"hand_kinds": {"winter": 1}}, poacher, {})
    for name in ("place harvest 2", "harvest 1"):
        driver.click(f"option {name}")
    driver.press("g")
    driver.press("g")
    for name in ("guest-poacher harvest 1", "poach 0 winter", "harvest all"):
        driver.click(f"option {name}")
        assert driver.faults() == []
    assert driver.table.view.players[1].harvested == (1, 2)


def scaled(point):
    return point[0] * SIZE[0] / 1920, point[1] * SIZE[1] / 1080


def test_a_gleaner_that_is_dropped_on_an_action_with_two_bonuses_asks_which(drive):
    driver = drive(SIZE)
    table = start(driver, "fall", RICH | {"special": ["gleaner"]}, {})
    driver.drag(driver.point_on("send gleaner"), scaled(layout.space(table.view, "harvest", 1).center))
    driver.wait()
    assert driver.match.moves == [] and {"Harvest a second one", "Gain 1 lira"} <= set(driver.texts)
    driver.press("2")
    assert driver.match.moves == ["gleaner harvest 1 bonus-2"]


def test_a_built_card_is_used_by_a_click_on_the_estate_even_with_the_hand_closed(drive):
    driver = drive(SIZE)
    start(driver, "spring", RICH | {"built": ["sales-counter"], "hand": ["r5"]}, {}, open_hands=False)
    driver.press("e")
    driver.click("structure 0 sales-counter")
    driver.click("confirm")
    assert driver.match.moves == ["place sales-counter"]


@pytest.mark.parametrize("season", ["spring", "fall"])
def test_a_structure_card_says_what_it_lacks_and_is_built_in_one_press(drive, season):
    driver = drive(SIZE)
    start(driver, season, {"lira": 5, "hand": ["clock-tower", "tractor"]}, {})
    assert "4 lira short" in driver.texts
    driver.click("play card 1")
    assert driver.match.moves[-1] == "build tractor" and driver.match.decision.kind == "site"
    driver.click("plot 0 2")
    assert driver.match.moves[-1] == "site mat"


def test_the_panels_and_the_top_bar_say_who_has_gone_ahead(drive):
    driver = drive(SIZE)
    start(driver, "summer", {}, {}, {})
    driver.press("p")
    assert driver.texts.count("Waiting in autumn") == 1
    assert "Here now: Grandma Betty." in driver.hotspots["step fall"].tip
    start(driver, "winter", {}, {}, {})
    driver.press("p")
    driver.click("confirm")
    driver.press("6")
    assert "Year over; row 6 next" in driver.texts
    assert "Here now: Grandma Betty." in driver.hotspots["step year-end"].tip


@pytest.mark.parametrize(
    "season, moves, told",
    [
        ("spring", ["place influence 1", "star siena"], "star in Siena"),
        ("spring", ["place build 1", "build tractor", "site field 3"], "built the tractor"),
        ("spring", ["place mat", "demolish post-box"], "pulled down"),
        ("spring", ["pass"], "On to summer"),
        ("summer", ["place trade 1", "trade give r2", "trade take vp"], "traded"),
        ("winter", ["place sell-wine 1", "sell wine b4"], "sold a blush"),
        ("winter", ["place train 1", "train haggler"], "haggler"),
        ("winter", ["pass", "wake 4"], "row 4"),
    ],
)
def test_a_move_is_played_out_and_told_on_the_slate(drive, season, moves, told):
    driver = drive((640, 360), speed="normal")
    table = start(
        driver, season, RICH | {"hand": ["tractor"], "built": ["post-box"]}, {}, specials=["haggler"]
    )
    for move in moves:
        driver.settle()
        table.play(move)
    assert table.timeline.busy
    while table.timeline.busy:
        driver.wait(0.25)
    slate = [mark.text for mark in driver.stage.canvas.texts if layout.CHRONICLE.contains(mark.rect)]
    assert told.lower() in " ".join(slate).lower()


def test_the_map_is_counted_on_the_stage_and_in_the_finale(drive):
    driver = drive((640, 360), speed="normal")
    table = start(driver, "winter", {"vp": 25, "stars": {"siena": 1}}, {"passed": True}, finished=[1])
    driver.settle()
    table.play("pass")
    places = set()
    while table.timeline.busy:
        places.add(table.place.kind)
        assert table.progress() == "Year 1"
        driver.wait(0.25)
    assert "map" in places
    assert [line.points for line in table.look.result.lines if line.label == "Regions of the map"] == [(2, 0)]
    showcase = table.title.finale(table.look).showcase(0)
    assert "Siena" in [each.name for each in showcase.exhibits]


def test_help_has_the_pages_of_the_modules_in_play_and_not_those_that_they_replace(drive):
    driver = drive((640, 360))
    start(driver, "spring", {}, {}, options=ALL | {"special_workers": False})
    driver.press("f1")
    pages = [page.id for page in driver.scene.pages]
    assert pages[driver.scene.index] == "tuscany-year"
    assert "structure-cards" in pages and not {"special-workers", "spring", "summer"} & set(pages)


def test_the_grande_goes_after_a_special_worker_unless_it_is_picked(drive):
    for clicks, kind in (([], "gleaner"), (["send grande"], "grande")):
        driver = drive((640, 360))
        table = start(driver, "spring", {"workers": 0, "special": ["gleaner"]}, {}, specials=GLEANING)
        for name in (*clicks, "action tour"):
            driver.click(name)
        assert [each.kind for each in table.view.board] == [kind]


@pytest.mark.parametrize("others", [1, 2])
def test_a_picked_gleaner_shows_the_bonuses_of_closed_spaces(drive, others):
    driver = drive(SIZE)
    player = {**RICH, "special": ["gleaner"]}
    start(driver, "spring", player, *[{}] * others, specials=GLEANING)
    assert ("Save 1" in driver.texts) == (others > 1)
    driver.click("send gleaner")
    assert "Save 1" in driver.texts and driver.faults() == []


def test_every_season_that_the_steward_offers_is_lit(drive):
    driver = drive((640, 360))
    table = start(driver, "winter", {**RICH, "hand": ["steward"]}, {})
    driver.click("play card 0")
    sight = table._sight(driver.stage.canvas)
    assert table.decision.kind == "action"
    assert [sending.reaches(sight, each) for each in ("summer", "fall", "winter")] == [True, True, False]


def test_a_solo_score_keeps_its_map_points_while_the_last_move_plays_out(drive):
    driver = drive((640, 360), speed="normal")
    player = {"workers": 1, "grande": False, "vp": 10, "stars": {"firenze": 6}}
    table = start(driver, "winter", player, year=7)
    table.results_due = False
    driver.settle()
    mapped, totals = table.view.players[0].map_vp, set()
    while table.look.decision:
        table.play("pass" if table.look.decision.find("pass") else table.look.decision.legal[0].id)
    while table.timeline.busy:
        driver.stage.frame(0.1)
        sight = table._sight(driver.stage.canvas)
        totals.add(sight.shown(spots.vp(0), table.view.players[0].vp) + sight.map_to_come(0))
    assert mapped and totals == {10 + mapped}


def test_an_enlarged_card_that_a_discount_brings_within_reach_can_be_built(drive):
    driver = drive((640, 360))
    start(driver, "spring", {"hand": ["blush-garden"], "lira": 2}, {}, {})
    for name in ("card 0", "use"):
        driver.click(name)
    assert driver.match.moves[0].startswith("place build") and "blush-garden" in driver.match.moves[1]


def test_the_tip_of_the_workers_on_a_panel_is_no_wider_than_they_are(drive):
    driver = drive((640, 360))
    few = {**RICH, "workers": 0, "grande": False, "special": ["gleaner"]}
    start(driver, "spring", {"special": ["gleaner"]}, few, specials=GLEANING)
    assert driver.hotspots["crew 1"].rect.w < 50 < driver.hotspots["crew 0"].rect.w
    assert driver.hotspots["built 1"].rect.right == driver.hotspots["crew 1"].rect.x


def test_no_honour_has_the_name_of_a_special_worker(drive):
    table = start(drive((640, 360)), "spring", {}, {}, specials=["early-bird", "gleaner"])
    names = {each.name for each in table.view.special_faces}
    assert "Early bird" in names and names.isdisjoint(each.title for each in finale._measures(table.look))
