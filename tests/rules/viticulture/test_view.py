"""What the view and the events tell a screen, so that it need know no rule."""

from tests.rules.viticulture.table import Table, essential, solo, tuscany


def test_a_hand_s_owner_alone_is_told_why_a_visitor_cannot_be_played():
    table = essential(hand=["hotelier", "engineer", "riddler", "pinot"])
    assert table.me.unplayable == {
        "engineer": "It costs 8 lira and you have 0.",
        "riddler": "You have no grapes.",
    }
    assert table.view.players[0].unplayable is None and table.match.view(1).players[0].unplayable is None


def test_the_worker_who_plays_a_visitor_is_counted_once():
    assert "almanac-writer" in essential(hand=["almanac-writer"], workers=0).me.unplayable
    table = essential(hand=["almanac-writer"], workers=1)
    assert table.me.unplayable == {} and table.do("place summer-visitor 1").me.unplayable == {}


def test_the_seat_on_the_right_is_the_one_that_the_duchess_asks():
    table = Table("winter", hand=["duchess"]).do("place winter-visitor 1", "play duchess")
    assert table.seat == table.view.right_of(0) == 2 and table.view.right_of(2) == 1


def test_the_last_year_is_known():
    assert [essential(vp=vp).view.last_year for vp in (19, 20)] == [False, True]
    assert [tuscany(vp=vp).view.last_year for vp in (24, 25)] == [False, True]
    assert [solo(year=year).view.last_year for year in (6, 7)] == [False, True]


def test_those_who_will_place_no_more_workers_this_year_are_known():
    spent = [{"workers": 0, "grande": False}, {"workers": 0}]
    assert Table("summer", others=spent).do("pass").view.done_placing == (1,)
    assert Table("winter", others=spent).do("pass").view.done_placing == (0, 1)
    assert tuscany("fall", others=spent).do("pass").view.done_placing == ()
    assert tuscany("winter").do("pass").view.done_placing == (0,)


def test_a_tour_s_point_is_known_beforehand():
    room, alone = ["tasting-room"], [{"workers": 0, "grande": False}] * 2
    table = Table(structures=room, others=alone)
    assert table.view.tour_vp == 1 and Table().view.tour_vp == 0
    assert table.do("place tour 1").me.vp == 1 and (table.view.turn, table.view.tour_vp) == (0, 0)
    assert essential(structures=room).view.tour_vp == 0
    assert essential(structures=room, wines={"red": [1]}).view.tour_vp == 1


def test_a_harvest_says_where_its_grapes_landed():
    table = Table("winter", fields=[["pinot"]]).do("place harvest 1", "harvest 1")
    (harvest,) = (event for event in table.events if event.kind == "harvest")
    assert harvest.spots == ("grape 0 red 1", "grape 0 white 1")


def test_an_ousted_worker_leaves_after_the_queue_jumper_has_come():
    table = tuscany(players=2, others=[{"special": ["queue-jumper"]}]).do("place tour 1")
    came, left = table.match.act("queue-jumper tour 1")[:2]
    assert (came.seat, came.target, left.seat, left.source) == (1, "space tour 1", 0, "space tour 1")


def test_a_booked_worker_s_turn_opens_at_its_space():
    table = tuscany(players=2, special=["early-bird"]).do("early-bird field 1", "pass", "pass")
    assert (table.events[-1].kind, table.events[-1].source) == ("note", "space field 1")


def test_a_structure_card_in_the_hand_says_what_it_still_needs():
    needs = tuscany(lira=2, hand=["tractor", "clock-tower"], built=["timber-yard"]).me.shortfalls
    assert needs["tractor"].is_nothing and (needs["clock-tower"].lira, needs["clock-tower"].site) == (
        6,
        False,
    )
    full = tuscany(lira=2, hand=["tractor"], built=["lookout", "post-box"], sold=[1, 2, 3]).me.shortfalls[
        "tractor"
    ]
    assert (full.lira, full.site, full.is_nothing) == (0, True, False)
