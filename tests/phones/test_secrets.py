"""Whole games from the phones, with all that each is sent held against the laptop's own state."""

import json
from collections import defaultdict

import pytest

from tools.phones.socket import parts, sends

SEED = 918_273_645
TUSCANY = {"edition": "essential", "special_workers": True, "structure_cards": True}
TABLES = [
    ("viticulture", 2, {"edition": "essential"}),
    ("viticulture", 2, TUSCANY),  # Essential's board, where structure cards are drafted.
    ("viticulture", 3, TUSCANY | {"board": "tuscany"}),
    ("vitivini", 3, {"doubts": True, "quick": True, "answering": ["aloud", "choice", "choice"]}),
    ("sommelier", 3, {"doubts": True, "quick": True, "answering": "aloud", "guide": "names"}),
]


def names(state, cards):
    faces = (state.card(card).name for card in cards if hasattr(state, "box"))
    return {*map(state.title, cards), *faces, *(f"{card}.webp" for card in cards)}


def held(game, state, seat):
    """The strings that would give a seat's secrets away."""
    player = state.players[seat]
    if game == "sommelier":
        return {clue.text for clue in player.clues}
    if game == "viticulture":
        return names(state, [*player.hand, *player.packet])
    return names(state, [card for card in player.hand if card in state.facts])


def face_up(game, state):
    if game == "sommelier":
        return {team.clues[place].text for team in state.players for place in team.shown}
    if game == "vitivini":
        cards = [card for player in state.players for card in player.portfolio]
    else:
        cards = [
            *state.stage,
            *state.revealed,
            *(card for pile in state.decks.values() for card in pile.discards),
        ]
        cards += [vine for player in state.players for field in player.fields for vine in field]
        cards += [site.card for player in state.players for site in player.sites]
    return names(state, cards)


def strings(messages):
    found = {value for part in parts(messages) for value in part.values() if isinstance(value, str)}
    return found | {value.rpartition("/")[2] for value in found if value.startswith("/")}


def check_question(quiz, seat, reader, messages):
    said = strings(messages)
    assert not quiz.question.why or quiz.question.why not in said
    assert not {quiz.question.id, f"{quiz.question.picture}.webp"} & said
    assert not {"right", "wrong"} & {part.get("tone") for part in parts(messages)}
    cards = [part for part in parts(messages) if part.get("tone") == "truth"]
    assert seat == reader or all(card.get("title") != quiz.question.answer for card in cards)
    for button in (part for part in parts(messages) if part.get("label") in quiz.choices):
        assert len(button.get("crests", ())) <= 1


@pytest.mark.parametrize(
    ("game", "players", "options"), TABLES, ids=["essential", "draft", "tuscany", "vitivini", "sommelier"]
)
def test_no_phone_is_sent_another_seats_secret_an_early_answer_or_the_seed(host, game, players, options):
    laptop = host().deal(game, players, options, SEED)
    phones, match, session = laptop.seat_all(), laptop.match, laptop.session
    known, own_seen, hidden_from = defaultdict(set), set(), 0
    while True:
        state, look = match.state, session.look(None)
        for seat, phone in enumerate(phones):
            messages, phone.heard = phone.heard, []
            known[seat] |= held(game, state, seat) | face_up(game, state)
            secrets = set().union(*(held(game, state, other) for other in range(players))) - known[seat]
            quiz = getattr(state, "quiz", None)
            said, text = strings(messages), json.dumps(messages)
            assert not said & (secrets - {*(quiz.choices if quiz else ()), quiz and quiz.question.answer})
            assert str(SEED) not in text and (state.decision_id < 10**6 or str(state.decision_id) not in text)
            assert not any(other.token in text for other in phones if other is not phone)
            if quiz and not quiz.shown:
                check_question(quiz, seat, look.quiz.reader, messages)
            wines = {part["title"] for part in parts(messages) if part.get("tone") == "secret"}
            assert not wines or wines == {state.grape_name(state.players[seat].varietal)}
            own_seen |= said & held(game, state, seat)
            hidden_from += bool(secrets)
        if look.decision is None:
            break
        doubters = [each for each in look.waiting[1:] if sends(phones[each].screen)]
        seat = doubters[0] if doubters and session.version % 2 else look.decision.seat
        own, offered = session.look(seat).own, {each["move"]: each for each in sends(phones[seat].screen)}
        assert own.kind in ("place", "book") or offered.keys() == {each.id for each in own.legal}
        wanted = "" if own.kind in ("mark", "doubt") else match.game.pick(state, own, "easy").id
        alike = [move for move in offered if move.split()[1:2] == wanted.split()[1:2]]
        move = offered.get(wanted) or offered[(alike or list(offered))[0]]
        assert phones[seat].ask(move)["type"] == "screen"
        laptop.settle()
    assert len(own_seen) > 8 and hidden_from > 50
