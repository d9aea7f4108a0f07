"""The real page in Chromium, beside the real window."""

from itertools import chain

import pytest

from game.match.games import GAMES
from game.match.match import Match
from tools.phones.browser import LISTEN, SMALL, Handset, chromium, find_chromium
from tools.phones.gallery import stand
from tools.phones.playing import NAMES, TABLES, frame_of, play_out, seat_everybody
from tools.phones.samples import SEATS

pytestmark = pytest.mark.skipif(not find_chromium(), reason="the phones' page needs Chromium on the PATH")
LAST_MOVES = 8
LOADED = "performance.getEntries().reduce((sum, each) => sum + (each.transferSize ?? 0), 0)"
_LAST_YEAR = {"vp": 25, "workers": 1, "grande": False}
_TUSCAN = {"lira": 9, "wines": {"red": [2]}, "stars": {"pisa": 1}, "special": ["gleaner"]}
POSITIONS = {
    "viticulture": {"season": "winter", "players": [_LAST_YEAR] * 4},
    "tuscany": {"season": "spring", "players": [_LAST_YEAR | _TUSCAN | {"workers": 0}] * 4},
}


@pytest.fixture(scope="module")
def browser():
    with chromium() as started:
        yield started


@pytest.fixture(autouse=True)
def _close_pages(browser):
    yield
    for context in browser.contexts:
        context.close()


def nearly_over(table):
    """A game of medium computers, played to a few moves from its end, or to its last chance to doubt."""
    game, options = GAMES[TABLES[table][0]], TABLES[table][1]
    whole, late = (Match.new(game, SEATS, options, 3, POSITIONS.get(table)) for _ in range(2))
    open_to_doubt = []
    while decision := whole.decision:
        if decision.seats[2:]:
            open_to_doubt.append(len(whole.moves))
        whole.act(game.pick(whole.state, decision.of(decision.seat), "medium").id)
    start = 0 if table == "tuscany" else min([len(whole.moves) - LAST_MOVES, *open_to_doubt[-1:]])
    for move in list(whole.moves)[: max(start, 0)]:
        late.act(move)
    return late


@pytest.mark.parametrize("table", TABLES)
def test_four_phones_finish_a_game_by_taps(browser, drive, table):
    driver, match = drive((640, 360)), nearly_over(table)
    driver.app.show_table(match, driver.app.saves.new_slot(TABLES[table][0]))
    made, faults = play_out(driver.table.session, seat_everybody(browser, driver))
    assert match.result and made.total() >= 3 and not faults
    assert bool(made["doubter"]) == bool(TABLES[table][1].get("doubts"))
    assert table != "tuscany" or any(move.startswith("gleaner") for move in match.moves)


def test_a_phone_keeps_its_place_through_all_that_breaks_at_home(browser, drive):
    driver, name = drive((640, 360)), "<img src=x>"
    position = {
        "turn": 0,
        "step": "wild",
        "players": [{"hand": ["challenge", "money"]}, {"hand": ["skip"] * 2}],
    }
    driver.start("vitivini", ["human"] * 2, position=position, names=[name, "Ben"])
    (phone,) = seat_everybody(browser, driver, [name])
    page, hub = phone.page, driver.app.phones.hub
    assert not page.evaluate("isSecureContext")
    assert page.inner_text("h1") == name and not page.locator("img[src=x]").count()
    assert 50_000 < page.evaluate(LOADED) < 1_000_000

    phone.move("play challenge")
    phone.until(lambda: "play money" not in phone.moves())
    offered = phone.moves()
    page.reload()
    phone.until(lambda: phone.moves() == offered)

    def reconnects(cause):
        (line,) = hub._callers
        cause(line)
        phone.until(
            lambda: len(hub._callers) == 1 and line not in hub._callers and page.is_hidden("#trouble")
        )

    reconnects(lambda line: line._loop.call_soon_threadsafe(line._connection.transport.abort))
    reconnects(lambda line: page.evaluate("document.dispatchEvent(new Event('visibilitychange'))"))
    reconnects(
        lambda line: page.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', {persisted: true}))")
    )

    other = Handset(browser, page.url, frame_of(driver), SMALL)  # Another browser, with no storage.
    other.until(lambda: other.moves() == offered)
    phone.press("Use it here")
    other.see("another window")
    page.goto("about:blank")
    page.goto(driver.app.phones.url())  # The evening's code again, in the same browser.
    phone.until(lambda: phone.moves() == offered)

    driver.close()
    phone.see("not answering")
    driver = drive((640, 360))
    driver.app.resume(driver.app.unfinished()[0])
    driver.app.phones.listen, phone._frame = LISTEN, frame_of(driver)
    driver.app.phones.switch_on()
    phone.until(lambda: driver.table.viewer.phones and page.is_hidden("#trouble"))
    phone.until(lambda: driver.app.phones.hub.hands._name in page.content())
    made = len(driver.match.moves)
    page.evaluate(
        """() => { const one = document.querySelector("[data-send*=move]"); one.click(); one.click(); }"""
    )
    phone.until(lambda: phone.moves() != offered)
    assert len(driver.match.moves) == made + 1 and page.is_hidden("#refusal") and not phone.faults()


def test_a_silent_socket_is_replaced_and_text_follows_the_phones_size(browser, drive):
    driver = drive((640, 360))
    driver.start("viticulture", ["human"] * 2, position={"season": "summer", "turn": 0}, names=NAMES)
    (phone,) = seat_everybody(browser, driver, NAMES[:1])
    page, hub = phone.page, driver.app.phones.hub
    page.clock.install()
    page.reload()
    phone.until(phone.moves)
    (line,) = hub._callers
    line.send = lambda message: None
    page.clock.run_for(10_000)
    phone.until(lambda: len(hub._callers) == 1 and line not in hub._callers)
    size = "parseFloat(getComputedStyle(document.querySelector('.text')).fontSize)"
    before = page.evaluate(size)
    phone.set_text_size(24)
    phone.until(lambda: page.evaluate(size) == before * 1.5)
    assert not phone.faults()


def test_a_worker_is_placed_in_two_taps_and_a_double_tap_is_one(browser, drive):
    driver = drive((640, 360))
    driver.start("viticulture", ["human"] * 3, position={"season": "summer", "turn": 0}, names=NAMES)
    (phone,) = seat_everybody(browser, driver, NAMES[:1])
    phone.until(lambda: phone.moves() and not phone.page.locator("body.busy").count())
    phone.page.evaluate(
        """() => { for (const each of ["[data-opens='Give a tour']", ".sheet[open] [data-send]"])
          document.querySelector(each).click(); }"""
    )
    phone.press("Go back")
    assert phone.page.evaluate(LOADED) < 1_000_000
    assert not driver.match.moves
    phone.press("Give a tour")
    phone.press("Worker")
    phone.until(lambda: driver.match.moves)
    assert list(driver.match.moves) == ["place tour 2"] and not phone.page.locator("dialog[open]").count()


def test_every_kind_of_screen_fits_or_says_what_lies_below(browser):
    below = """(selector) => [...document.querySelectorAll(selector)].filter((each) =>
      each.getBoundingClientRect().bottom >
      document.querySelector("footer").getBoundingClientRect().top + 6).length"""
    with stand(browser) as (shown, found):
        page, faults = shown.page, {}
        for view in ("small", "large-text"):
            shown.look_as(view)
            for name in chain(shown.tour(found), shown.mishaps(found["vitivini-choice-open-asked"])):
                faults[view, name] = shown.phone.faults()
                if view != "large-text" and not name.startswith("banner"):
                    assert not page.evaluate(below, ".page:has(.asked) .choices .button, .clues .status"), (
                        name
                    )
        assert len(faults) > 200 and not {key: each for key, each in faults.items() if each}

        shown.look_as("small")
        shown.show(found["sommelier-guess-by-names"])
        cue = page.locator("footer .cue")
        assert cue.inner_text() == f"{page.evaluate(below, 'main [data-warning]')} more choices"
        for _ in range(20):
            if cue.is_visible():
                cue.tap()
                shown.settle()
        assert cue.is_hidden() and not page.evaluate(below, "main .card")
