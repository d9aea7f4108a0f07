"""Nothing is clipped, overlapping or too small, and every picture exists."""

import re
from random import Random

import pytest
from pygame import SRCALPHA, FRect, Surface

from game.scenes.viticulture import TITLE, cards, family, hand, layout
from game.scenes.viticulture.decks import STRUCTURE_FACES
from game.scenes.viticulture.needs import Note
from game.ui import images

FACES = [*TITLE.game.content.cards.values(), *STRUCTURE_FACES]
CROWDED = {
    "lira": 104,
    "vp": -5,
    "residual": 5,
    "staff": 6,
    "structures": ["trellis", "yoke", "irrigation", "cottage", "medium-cellar", "windmill", "large-cellar"],
    "fields": [["sangiovese"] * 3 + ["malvasia"] * 3, ["pinot"] * 3, ["chardonnay", "syrah"]],
    "grapes": {"red": list(range(1, 10)), "white": [1, 9]},
    "wines": {"red": [1, 2], "white": [3], "blush": [4, 9], "sparkling": [7, 8, 9]},
}


def crowded(driver, cards_held, season="winter"):
    held = [card.id for card in FACES if card.deck != "vine" and not (card.editions or card.sort)][::3][
        :cards_held
    ]
    players = [{**CROWDED, "hand": held}, *({"vp": vp, "hand": []} for vp in (-5, -5, 19, 19, 25))]
    position = {"season": season, "turn": 0, "players": players}
    return driver.start("viticulture", ["human"] * 6, position=position, open_hands=True)


@pytest.mark.parametrize("players, large", [(6, True), (1, False)])
def test_long_names_fit_in_every_kind_of_decision(drive, players, large):
    driver = drive((1366, 768))
    driver.app.change_settings(large_text=large)
    table = driver.start("viticulture", ["human"] * players, 1, {"edition": "essential"}, open_hands=True)
    match, seen, table.slot = table.match, set(), None
    random = Random(1)
    while (decision := match.decision) and match.state.year <= 7:
        moment = (match.state.season, decision.kind)
        if moment not in seen:
            seen.add(moment)
            table.viewer.follow()
            table.refresh()
            table.changed()
            driver.wait()
            assert driver.faults() + driver.faint_text() == [], moment
        match.act(random.choice(decision.legal).id)
    assert len({kind for _, kind in seen}) >= 10


@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080)])
def test_a_crowded_table_with_a_hand_of_14_fits(drive, size):
    driver = drive(size)
    crowded(driver, 14)
    held = set()
    for key in ("n", "a", "e", "v"):
        held |= {name for name in driver.hotspots if name.startswith("card ")}
        assert driver.faults() + driver.faint_text() == []
        driver.press(key)
    assert len(held) == 14
    driver.click("action make-wine")
    for spot in ("red 8", "red 9", "white 9"):
        driver.click(f"pick grape 0 {spot}")
        assert driver.faults() == []


def test_a_hand_too_big_for_the_table_has_pages(drive):
    driver = drive()
    crowded(driver, 17)
    first = set(driver.texts)
    driver.click("more cards")
    names = [driver.table.view.cards[card].name for card in driver.table.view.players[0].hand]
    words = {word for text in first | set(driver.texts) for word in text.split()}
    assert all(set(name.split()) <= words for name in names)
    assert not all(name.split()[0] in " ".join(first) for name in names)


def letters(text):
    return re.sub(r"\W", "", text).lower()


def wordiest_note(card):
    wines = " and ".join(f"{kind}\u00a0{quality}" for kind, quality in card.wines)
    return Note() if cards.has_rules(card) else Note(f"Needs {wines or 'a trellis, irrigation and room'}")


@pytest.mark.parametrize(
    "size, count, large", [((1366, 768), 10, False), ((1920, 1080), 10, False), ((1366, 768), 5, True)]
)
def test_every_card_is_drawn_whole_in_a_hand_of_ten(drive, monkeypatch, size, count, large):
    """Each is laid among the widest cards that there are, and every mark is held against every other."""
    driver = drive(size)
    monkeypatch.setattr(images, "load", lambda name: Surface((8, 8), SRCALPHA))
    canvas, faces = driver.stage.canvas, [(card, wordiest_note(card)) for card in FACES]
    canvas.large_text = large
    widest = sorted(faces, key=lambda face: hand.least_width(canvas, *face))[1 - count :]
    assert {edition for card in FACES for edition in card.editions} >= {"classic", "essential"}
    for card, note in faces:
        [page] = hand.pages(canvas, [(card, note), *widest])
        assert all(
            layout.HAND.contains(rect) and rect.collidelistall(page) == [at] for at, rect in enumerate(page)
        )
        canvas.cover()
        cards.draw(canvas, card, page[0], note, 20 * canvas.text_scale)
        words = note.text or "or".join(card.lines) or card.text
        assert driver.faults() == [], card.id
        assert all(page[0].contains(mark.rect) for mark in canvas.texts), card.id
        assert letters(card.name) in letters("".join(driver.texts)), card.id
        assert letters(words) in letters("".join(driver.texts)), card.id
        assert all(mark.style.size >= 30 for mark in canvas.texts if large and not mark.text.isdigit()), (
            card.id
        )


def test_every_card_fits_at_reading_size(drive, monkeypatch):
    driver = drive()
    monkeypatch.setattr(images, "load", lambda name: Surface((8, 8), SRCALPHA))
    rect = FRect((100, 100), cards.READING_SIZE)
    for card in FACES:
        driver.stage.canvas.cover()
        cards.draw(driver.stage.canvas, card, rect)
        assert driver.faults() == [], card.id
        assert all(rect.contains(mark.rect) for mark in driver.stage.canvas.texts), card.id


def test_no_two_cards_share_a_picture():
    names = [*map(cards.picture_of, FACES), *map(family.picture_of, TITLE.game.content.family)]
    assert len({(images.ART / f"{name}.webp").read_bytes() for name in names}) == len(FACES) + 36
