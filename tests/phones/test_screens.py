"""What the writers make of a look."""

import json
import random
import re

import msgspec
import pytest
from msgspec import structs

from game.match.games import GAMES
from game.match.match import Match
from game.match.seats import default_seats
from game.match.session import Session
from game.paths import ASSETS
from game.phones import screen, writers
from game.phones.writer import Setting
from game.rules.viticulture.tuscany.special_workers import SPECIAL_WORKERS
from game.rules.viticulture.values import Placement
from game.rules.vitivini.cards import REWARDS
from game.ui.theme import PLAYER_COLOURS
from tools.phones.playing import TABLES
from tools.phones.samples import DEALS, RARE, SEATS, Deal, sessions, tuscan_position
from tools.phones.socket import parts, sends
from tools.seating import nearest_count


def described(game, look, writer=None):
    return _plain(writers.describe(writer or game, look, Setting("t", GAMES[game].content)))


def offered(screen):
    return {each["move"] for each in sends(screen)}


def _plain(described):
    return json.loads(msgspec.json.encode(described))


def effect(option, board):
    """Spaces with no bonus are all alike."""
    value = option.value
    if not isinstance(value, Placement):
        return option.id
    plain = value.space not in board.actions[value.action].bonuses and not value.ousts
    return structs.replace(value, space=0) if plain else value


def check_moves(game, look):
    """Each is on the tab that opens, or at the thumb, where a lone plain one must be."""
    screen, own = described(game, look), look.own
    board = getattr(look.view, "game_board", None)
    tab = next(each for each in screen["tabs"] if each["id"] == screen["focus"])
    moves = offered(tab) | offered(screen.get("buttons"))
    assert {effect(own.find(move), board) for move in moves} == {effect(each, board) for each in own.legal}
    loose = [
        each for section in tab["sections"] if "layout" not in section for each in section.get("buttons", ())
    ]
    assert len(own.legal) > 1 or look.quiz or not offered(loose)
    titles = [each["title"] for each in parts(tab) if "sheet" in each]
    assert len(titles) == len(set(titles))
    assert offered(described(game, look, "unknown")) == {each.id for each in own.legal}


def richest(game):
    """Every switch on, and the last value of every list."""
    options = game.rules.options(game.content)
    return {each.key: each.values[-1][0] for each in options if not each.per_seat}


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("rich", [False, True])
def test_every_move_has_a_button_with_the_games_writer_and_with_the_plain_one(game, rich):
    seats = default_seats(["human"] * nearest_count(GAMES[game], 3))
    session, dice = (
        Session(Match.new(GAMES[game], seats, richest(GAMES[game]) if rich else {}, 5)),
        random.Random(5),
    )
    for _ in range(150 if game == "viticulture" else 60):
        if not (waiting := session.look(None).waiting):
            break
        look = session.look(dice.choice(waiting))
        legal = look.own.legal
        check_moves(game, look)
        session.act(look.seat, dice.choice(legal[:-1] or legal).id)


def test_every_move_of_tuscany_has_a_button():
    kinds, workers = set(), set()
    pairs = [tuple(SPECIAL_WORKERS)[at : at + 2] for at in range(0, len(SPECIAL_WORKERS), 2)]
    deals = [Deal(*TABLES["tuscany"], tuscan_position(each), 80) for each in pairs]
    for deal in (*deals, *RARE, *DEALS["solo"]):
        for session in sessions(deal):
            for look in map(session.look, session.look(None).waiting):
                check_moves("viticulture", look)
                kinds.add(look.own.kind)
                workers |= {each.value.kind for each in look.own.legal if isinstance(each.value, Placement)}
    new = "star lift trade-give trade-take sell-wine train site demolish draft sort poach wake book"
    new += " deliver swap"
    assert kinds >= set(new.split()) and workers >= SPECIAL_WORKERS.keys()


def cards_by_title(tab):
    return {
        card["title"]: card
        for section in tab["sections"]
        for card in section.get("cards", ())
        if "title" in card
    }


def tuscan_session(special, season="spring"):
    position = tuscan_position(special, season)
    return Session(Match.new(GAMES["viticulture"], SEATS, TABLES["tuscany"][1], 1, position))


def test_an_action_says_what_it_gives_who_is_there_and_each_ways_terms():
    session = tuscan_session(("toll-keeper", "queue-jumper"))
    session.act(0, "toll-keeper tour 2")
    tour = cards_by_title(described("viticulture", session.look(1))["tabs"][0])["Give a tour"]
    assert tour["text"] == "Earn 2 lira" and "figures" not in tour
    assert [each["label"] for each in tour["marks"]] == ["A free space", "Kenji’s toll keeper"]
    ways = {(each["title"], each["kind"]): offered(each) for each in tour["sheet"][1]["cards"]}
    assert ways.pop(("Bonus: gain 1 more lira", "Sends Kenji’s toll keeper home")) == {"queue-jumper tour 2"}
    assert ways.pop(("No bonus", "Pays a toll of 1 lira")) >= {"place tour 1", "grande tour 1"} and not ways


def test_a_booking_is_listed_under_its_season_and_then_seen_by_all():
    session = tuscan_session(("early-bird", "gleaner"))
    sections = described("viticulture", session.look(0))["tabs"][0]["sections"]
    autumn = next(each for each in sections if each.get("title") == "In autumn")
    assert {move.split()[0] for move in offered(autumn)} == {"early-bird"} and "Acts in autumn" in str(autumn)
    session.act(0, "early-bird harvest 1")
    table = next(each for each in described("viticulture", session.look(2))["tabs"] if each["id"] == "table")
    assert cards_by_title(table)["Harvest"]["marks"][0]["label"] == "Kenji’s early bird"


def test_the_table_says_who_leads_each_region_and_who_is_in_which_season():
    def table(session):
        tabs = described("viticulture", session.look(0))["tabs"]
        return cards_by_title(next(each for each in tabs if each["id"] == "table"))

    session = tuscan_session(("gleaner", "haggler"))
    session.act(0, "pass")
    cards = table(session)
    assert (cards["Kenji"]["kind"], cards["Marta"]["kind"]) == ("In summer", "In spring")
    regions = ("Pisa · 1 point", "Siena · 2 points", "Lucca · 1 point")
    assert [cards[each]["status"] for each in regions] == ["Tied", "You lead", "Marta leads"]
    session = tuscan_session(("gleaner", "haggler"), "winter")
    session.act(0, "pass")
    session.act(0, "wake 5")
    cards = table(session)
    assert (
        cards["Kenji"]["kind"] == "Year over, row 5 next" and cards["Row 5"]["marks"][0]["label"] == "Kenji"
    )


@pytest.mark.parametrize("game", ["vitivini", "sommelier"])
def test_a_doubter_is_told_that_waiting_means_no_doubt(game):
    told = 0
    for session in sessions(Deal(*TABLES[game], None, 60)):
        for seat in session.look(None).waiting[1:]:
            screen = described(game, session.look(seat))
            assert screen["prompt"].endswith("or just wait.") and "Waiting means no doubt." in str(screen)
            assert not any(each.get("tone") == "main" for each in parts(screen))
            told += 1
    assert told > 3


def test_each_level_says_what_it_pays_this_seat():
    session = next(sessions(Deal("vitivini", {"knowledge": "child"}, {"turn": 0, "players": [{}] * 4}, 1)))
    look = session.look(0)
    reward, easiest = (
        look.view.reward(0, 1),
        described("vitivini", look)["tabs"][0]["sections"][0]["buttons"][0],
    )
    assert reward != REWARDS[1]
    assert re.findall(r"\d+", easiest["detail"]) == [str(reward.cards), str(reward.coins)]


def test_a_hand_says_what_each_card_still_needs(host):
    hands = {"hand": ["r5", "b6", "cabernet-sauvignon", "sangiovese"], "structures": ["medium-cellar"]}
    position = {"season": "summer", "turn": 1, "players": [hands | {"wines": {"red": [5]}}, {}]}
    ana = host().deal("viticulture", 2, position=position).seat_all()[0]
    assert {
        each["id"]: each["status"] for each in parts(ana.screen["tabs"][0]["sections"]) if "id" in each
    } == {
        "r5 1": "Ready to fill",
        "b6 1": "Needs blush 6",
        "cabernet-sauvignon 1": "Needs trellis and irrigation",
        "sangiovese 1": "Ready to plant",
    }
    assert ana.screen["prompt"] == "Ben is playing. You are next."


def test_a_visitor_says_why_it_cannot_be_played_and_the_last_pass_what_it_ends():
    position = {"season": "winter", "turn": 0, "players": [{"hand": ["carter"], "lira": 0, "vp": 20}, {}]}
    match = Match.new(GAMES["viticulture"], SEATS[:2], {"edition": "essential"}, 1, position)
    look = Session(match).look(0)
    screen = described("viticulture", look)
    assert cards_by_title(screen["tabs"][1])["Carter"]["status"] == look.view.players[0].unplayable["carter"]
    assert screen["buttons"][0]["warning"].startswith("The game is ending.")


def test_a_visitor_says_why_its_player_could_not_take_up_its_offer():
    position = {"season": "winter", "turn": 0, "players": [{"hand": ["guild-master"], "lira": 0}, {}]}
    match = Match.new(GAMES["viticulture"], SEATS[:2], {"edition": "essential"}, 1, position)
    screen = described("viticulture", Session(match).look(0))
    assert "lira" in cards_by_title(screen["tabs"][1])["Guild Master"]["status"]


def test_if_a_games_writer_fails_the_plain_one_takes_over(laptop, monkeypatch):
    reported = []
    laptop.hub.hands._report = reported.append
    monkeypatch.setattr(writers.WRITERS["vitivini"], "tabs", lambda self: 1 / 0)
    assert len(sends(laptop.seat_all()[0].screen)) == 3 and len(reported) == 1


def test_the_page_has_the_screens_fields_and_the_players_colours():
    types = (ASSETS / "phones/types.js").read_text(encoding="utf-8")
    for shape in (screen.Figure, screen.Button, screen.Card, screen.Section, screen.Tab, screen.Screen):
        block = types.partition(f"{{object}} {shape.__name__}\n")[2].partition("*/")[0]
        names = set(re.findall(r"\} \[?(\w+)\]?\n", block)) - {"type"}
        assert names == {field.name for field in structs.fields(shape)}
    style = (ASSETS / "phones/frame.css").read_text(encoding="utf-8")
    assert dict(re.findall(r'"(\w+)"\] \{\s*--seat: (#\w+)', style)) == PLAYER_COLOURS


def test_each_favor_that_could_be_discarded_has_its_text():
    game, held = GAMES["sommelier"], ["wax-seal", "bubble-wrap"]
    space = game.content.boards["short"].track.index("F")
    position = {"turn": 0, "players": [{"space": space - 1, "favors": held}, {}]}
    position |= {"next_favors": ["somms-nod"], "dice": [1]}
    match = Match.new(game, default_seats(["human"] * 2), {"board": "short"}, 1, position)
    for _ in range(2):
        match.act(match.decision.legal[0].id)
    look = Session(match).look(0)
    cards = [each for each in parts(described("sommelier", look)) if "title" in each and "text" in each]
    assert {move: each["text"] for each in cards for move in offered(each)} == {
        f"discard {card}": look.view.favor_cards[card].text for card in (*held, "somms-nod")
    }
