import pytest
from msgspec.structs import replace

from game.bots.viticulture import explain, phrases
from game.bots.viticulture.situation import holding_of
from game.core.random import Random
from game.core.steps import Choice, step_types
from tests.rules.viticulture.probe import GAME
from tests.rules.viticulture.table import LARGE, MEDIUM, Table, holding, tuscany

ESSENTIAL = {"edition": "essential"}
VISITORS = [card.id for card in GAME.content.cards.values() if card.effect and card.id != "notary"]


def hint(table):
    option = GAME.pick(table.match.state, table.decision, "hard")
    return option.id, explain(table.match.view(table.seat), table.decision, option)


def busy_table(card):
    """A table at which any visitor can be played."""
    others = [
        {"hand": ["sangiovese", *cards], "lira": 4, "grapes": {"red": [2]}}
        for cards in ([each for each in VISITORS[start::30] if each != card] for start in (0, 1))
    ]
    return Table(
        GAME.content.cards[card].deck,
        hand=[card, "malvasia", "r2-w2", "b8", *[each for each in VISITORS[5:9] if each != card]],
        options=ESSENTIAL,
        others=others,
        position={"discards": {"vine": ["merlot"], "order": ["s9"]}},
        lira=9,
        vp=4,
        residual=2,
        workers=3,
        structures=[*LARGE, "trellis", "yoke"],
        fields=[["pinot"], ["syrah", "trebbiano"]],
        grapes={"red": [2, 4], "white": [3]},
        wines={"red": [2, 7], "white": [3]},
    )


def check_every_option(state, kinds):
    decision = GAME.rules.decision(state)
    view = GAME.rules.view(state, decision.seat)
    kinds.add(decision.kind)
    for option in decision.legal:
        line = explain(view, decision, option)
        assert line.endswith(".") and not line[0].islower() and 20 < len(line) < 220, line
    assert GAME.pick(state, decision, "medium") in decision.legal


def tuscan_decisions():
    yield tuscany().do("place influence 1")
    yield tuscany(stars={"pisa": 6}).do("place influence 1")
    yield tuscany("summer", lira=3, grapes={"red": [2]}).do("place trade 1")
    yield tuscany("summer").do("place trade 1", "trade give vp")
    yield tuscany("winter", wines={"red": [2]}).do("place sell-wine 1")
    yield tuscany("winter", lira=9, specials=["gleaner"]).do("place train 1")
    yield tuscany(cards=True, lira=5, hand=["tractor"]).do("place build 1", "build tractor")
    yield tuscany(built=["tractor"]).do("place mat")
    yield tuscany(special=["card-sorter"]).do("card-sorter draw-vine 1")
    poacher = {"special": ["guest-poacher"], "lira": 1}
    yield tuscany(hand=["tinker"], others=[poacher]).do("place tour 1", "guest-poacher tour 2")


def test_every_option_of_every_kind_of_decision_has_a_line():
    kinds, random = set(), Random.seeded(1)
    for card in VISITORS:
        for _ in range(2):
            table = busy_table(card)
            if card == "shift-boss":
                table.do("place tour 1", "pass", "pass")
            table.do(f"place {table.view.season}-visitor 1", f"play {card}")
            while table.kind != "place":
                check_every_option(table.match.state, kinds)
                table.do(random.choice(table.legal))
    for action in ("yoke", "sell 1", "summer-visitor 2"):
        check_every_option(busy_table("tinker").do(f"place {action}").match.state, kinds)
    state = GAME.rules.setup(GAME.content, 1, ESSENTIAL, 1)
    while (decision := GAME.rules.decision(state)) and state.year < 4:
        check_every_option(state, kinds)
        GAME.rules.advance(state, GAME.pick(state, decision, "medium"))
    for table in tuscan_decisions():
        check_every_option(table.match.state, kinds)
    drafting = GAME.rules.setup(GAME.content, 2, {**ESSENTIAL, "structure_cards": True}, 1)
    for _ in range(2):
        GAME.rules.apply(drafting, "inherit lira")
    check_every_option(drafting, kinds)
    steps = step_types("game.rules.viticulture")
    assert kinds == {step.kind for step in steps if issubclass(step, Choice) and hasattr(step, "kind")}


def test_a_wine_is_explained_by_its_order():
    table = Table("winter", hand=["b6"], structures=MEDIUM, grapes={"red": [4], "white": [2]}, lira=0)
    assert hint(table.do("place make-wine 1")) == (
        "make blush r4 w2",
        "Blush 6 is good enough for your 3-point order (blush 6) straight away.",
    )


def test_a_pass_names_the_winter_job():
    table = Table(hand=["r6-w6"], structures=MEDIUM, wines={"red": [6], "white": [6]}, workers=0, lira=0)
    assert hint(table) == ("pass", "Save your 1 worker for winter, to fill an order.")


@pytest.mark.parametrize(
    ("table", "action", "words"),
    [
        (lambda: Table(hand=["syrah"], lira=2), "place build 1", "Syrah in your hand cannot be planted"),
        (lambda: Table(lira=2, workers=1), "place tour 1", "4 lira, towards a new worker"),
        (
            lambda: holding("columnist", structures=MEDIUM, wines={"red": [4]}, others=[{"vp": 20}]),
            "place winter-visitor 1",
            "With the Columnist you can gain 3 points.",
        ),
    ],
)
def test_a_placement_is_explained_by_what_it_leads_to(table, action, words):
    table = table()
    assert words in explain(table.match.view(0), table.decision, table.option(action))


@pytest.mark.parametrize(("had", "aim"), [(3, ", towards a new worker this winter"), (4, "")])
def test_lira_are_only_said_to_be_for_what_could_not_be_bought_without_them(had, aim):
    sold = holding_of(Table(lira=had + 7).match.view(0), 0)
    trained = replace(sold, lira=sold.lira - 4, staff=sold.staff + 1)
    assert phrases.purchase([("sell", sold), ("train", trained)], had) == aim


def test_wine_that_is_too_young_for_its_order_says_how_long_it_must_age():
    table = Table("winter", hand=["r6"], structures=MEDIUM, grapes={"red": [4]}, lira=0, workers=0)
    line = explain(table.match.view(0), table.decision, table.option("grande make-wine 1"))
    assert "Red 4 is good enough for your 3-point order (red 6) after ageing for 2 years." in line


def test_wine_that_cannot_age_far_enough_says_that_it_needs_a_bigger_cellar():
    table = Table("winter", hand=["r5"], grapes={"red": [3]}, lira=0).do("place make-wine 1")
    line = explain(table.match.view(0), table.decision, table.option("make red r3"))
    assert line.endswith("(red 5) after ageing for 2 years in a bigger cellar.")


def test_wine_that_is_aged_says_what_it_becomes_and_how_long_it_still_needs():
    table = tuscany(built=["old-barrel"], hand=["r6"], structures=MEDIUM, wines={"red": [3], "white": [1]})
    table.do("place old-barrel")
    assert explain(table.match.view(0), table.decision, table.option("age r3")) == (
        "It becomes red 5. Red 5 is good enough for your 3-point order (red 6) after ageing for 1 year."
    )


def test_wine_is_explained_by_the_order_that_it_completes_or_says_what_else_is_needed():
    estate = {"structures": MEDIUM, "grapes": {"red": [4], "white": [2]}, "lira": 0, "workers": 0}
    table = Table("winter", hand=["r3-w5", "r4-w2"], **estate)
    line = explain(table.match.view(0), table.decision, table.option("grande make-wine 1"))
    assert "(red 4 and white 2) straight away." in line
    table = Table("winter", hand=["r3-w5"], **estate).do("grande make-wine 1")
    line = explain(table.match.view(0), table.decision, table.option("make red r4"))
    assert line.endswith("(red 3 and white 5) straight away, but you still need white 5.")


@pytest.mark.parametrize(
    "card, player, cost",
    [
        ("impresario", {"wines": {"red": [1]}, "hand": ["engineer", "recruiter", "cooper"]},
         "3 points. That costs 1 wine and 3 other visitors."),
        ("financier", {"lira": 30}, "3 points. That costs 9 lira."),
        ("master-builder", {"vp": 3}, "tasting room. That costs 2 points."),
        ("pawnbroker", {"hand": ["merlot", "merlot"]}, "4 lira. That costs 2 cards."),
        ("greengrocer", {"grapes": {"red": [1]}}, "2 lira. That costs 1 grape."),
        ("grafter", {"fields": [["sangiovese"]]}, "2 points. That costs 1 planted vine."),
        ("annuity-clerk", {"residual": 2}, "2 points. That costs 2 yearly income."),
        ("carter", {"hand": ["r2-w2"], "wines": {"red": [2], "white": [2]}}, "every year."),
    ],
)  # fmt: skip
def test_a_visitors_hint_names_what_it_costs(card, player, cost):
    deck, hand = GAME.content.cards[card].deck, [card, *player.get("hand", ())]
    table = Table(deck, options=ESSENTIAL, **{"lira": 0, **player, "hand": hand}).do(
        f"place {deck}-visitor 1"
    )
    line = explain(table.match.view(0), table.decision, table.decision.find(f"play {card}"))
    assert line.endswith(cost) and ("That costs" in line) == (card != "carter"), line


@pytest.mark.parametrize("hand, promised", [(["stallholder"], False), (["stallholder", "hotelier"], True)])
def test_a_hint_promises_a_second_visitor_only_to_a_hand_that_has_one(hand, promised):
    table = Table("summer", options=ESSENTIAL, hand=hand, others=[{}, {}])
    line = explain(table.match.view(0), table.decision, table.decision.find("place summer-visitor 2"))
    assert ("second one" in line) == promised
