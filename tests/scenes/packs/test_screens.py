from threading import Event

import pygame
import pytest

from game.content.packs import read_pack
from game.content.packs.text import ENCODINGS
from game.core.quiz import OWN
from game.scenes.packs import browser, import_file, waiting, with_packs
from game.scenes.packs.games import packs_in
from game.scenes.packs.preview import PreviewScene
from game.storage.packs import Pack, PackChoice
from tests.content.packs.files import CARDS, ROWS, card, table

FLASHCARDS = [card(f"Aloud {number}?") for number in range(3)]


@pytest.fixture
def documents(tmp_path, monkeypatch):
    folder = tmp_path / "Documents"
    (folder / "Wine").mkdir(parents=True)
    monkeypatch.setattr(browser, "places", lambda: [("Documents", folder)])
    return folder


@pytest.fixture
def driver(drive, documents):
    return drive((960, 540))


@pytest.fixture
def packs(driver):
    return packs_in(driver.app.folder)


@pytest.fixture(params=["click", "activate"])
def use(request, driver):
    """Works through controls by mouse, or by keyboard alone, and checks each screen on the way."""
    return lambda *names: walk(driver, getattr(driver, request.param), names)


def walk(driver, act, names):
    for name in names:
        driver.wait()
        act(name)
        assert not driver.faults()


def click(driver, *names):
    walk(driver, driver.click, names)


def says(driver, words):
    driver.wait()
    return words in " ".join(driver.texts)


def bring(driver, path, contents):
    path.write_bytes(contents.encode() if isinstance(contents, str) else contents)
    import_file(driver.app, path)
    driver.wait()


def test_pick_preview_add_export_and_remove(driver, packs, documents, use):
    (documents / "Wine" / "Quiz.csv").write_text(table([*ROWS, ["Unanswered?"]]), encoding="utf-8")
    (documents / "Wine" / "photo.png").touch()
    click(driver, "Question packs")
    use("Add from a file", "entry Wine")
    assert not says(driver, "photo")
    use("entry Quiz.csv")
    assert says(driver, "Line 6 There is no answer.") and not packs.all()
    use("show False")
    assert says(driver, "Which grape makes Cornas?")
    use("add pack", "Close", "export Quiz", "format .tsv", "Save here", "Close")
    assert read_pack(documents / "Wine" / "Quiz.tsv").cards == packs.find("Quiz").cards == CARDS
    use("export Quiz", "format .csv", "Save here")
    assert says(driver, "Replace the file?")
    use("Go back", "Close", "remove Quiz", "confirm")
    assert not packs.all()


def test_write_change_and_delete_cards(driver, packs, use):
    click(driver, "Question packs")
    use("Write a new pack")
    driver.type("Family")
    use("Save", "Add a question")
    driver.type("Whose dog is Rex?")
    use("Save")
    assert says(driver, "There is no answer.")
    for text in ("Gran’s", "007"):
        driver.press("tab")
        driver.type(text)
    use("level 3", "Save", "Add a statement")
    driver.type("Rex is a cat.")
    use("truth False", "Save")
    assert packs.find("Family").cards == [
        card("Whose dog is Rex?", "Gran’s", "007", level=3),
        card("Rex is a cat.", "false"),
    ]
    use("change 0")
    for key in ("left", "backspace", "left", "left", "delete", "delete"):
        driver.press(key)
    driver.type("Bo")
    use("Save", "delete 1", "confirm")
    assert packs.find("Family").cards == [card("Whose dog is Bo?", "Gran’s", "007", level=3)]


def test_the_form_refuses_a_repeat_or_a_long_text_and_asks_before_dropping_it(driver, packs):
    packs.save(Pack.of("Quiz", [card("Same.", "true")]))
    click(driver, "Question packs")
    click(driver, "edit Quiz", "Add a statement")
    driver.type("Same.")
    click(driver, "Save")
    assert says(driver, "already has this card")
    driver.type(" and so on" * 90)
    click(driver, "Save")
    assert says(driver, "too long for a card")
    click(driver, "Close")
    assert says(driver, "Leave without saving?") and len(packs.find("Quiz").cards) == 1


def test_a_click_places_the_caret_and_search_narrows_the_list(driver, packs):
    packs.save(Pack.of("Quiz", CARDS))
    click(driver, "Question packs")
    click(driver, "edit Quiz", "search")
    driver.type("dão")
    click(driver, "change 0")
    box = driver.hotspots["Right answer"].rect
    driver.click_at((round(box.x / 2) + 6, round(box.y / 2) + 14))
    driver.type("A ")
    driver.press("return")
    assert packs.find("Quiz").cards[2].answer == "A Vinho Verde" and "change 1" not in driver.hotspots


def test_a_taken_name_keeps_both_unless_the_host_confirms(driver, packs, documents):
    packs.save(Pack.of("Quiz", FLASHCARDS))
    bring(driver, documents / "quiz.csv", table())
    driver.press("return")
    assert {pack.name: pack.cards for pack in packs.all()} == {"Quiz": FLASHCARDS, "quiz (2)": CARDS}
    bring(driver, documents / "quiz.csv", table())
    click(driver, "Replace it", "confirm")
    assert packs.find("Quiz").cards == CARDS


def test_the_preview_offers_other_encodings_and_levels(driver, packs, documents):
    bring(driver, documents / "Cards.txt", "Pink?\tRosé\nRed?\tRouge\n".encode("cp1252"))
    assert says(driver, "Rosé")
    assert says(driver, f"The text was read as {ENCODINGS[driver.scene.encoding]}")
    click(driver, "encoding", "encoding mac-roman", "levels", "levels (1, 2, 3)", "add pack")
    assert [(each.answer, each.level) for each in packs.find("Cards").cards] == [("RosÈ", 1), ("Rouge", 2)]


def test_a_bad_file_is_explained(driver, documents):
    bring(driver, documents / "empty.csv", "")
    assert says(driver, "empty.csv cannot be read: it is empty.") and not driver.faults()


def finish_reading(driver):
    while isinstance(driver.scene, waiting.Waiting):
        driver.scene.thread.join()
        driver.wait()


LARGE = table([ROWS[0], *([f"Which is bottle number {number}?", "This", "That"] for number in range(3000))])


def test_a_large_file_shows_progress_over_many_frames(driver, documents, monkeypatch):
    monkeypatch.setattr(waiting, "_SLICE", 0.0002)
    bring(driver, documents / "large.csv", LARGE)
    scene, shown = driver.scene, set()
    scene.thread.join()
    assert says(driver, "Reading the questions…") and not driver.faults()
    while driver.scene is scene:
        shown.add(scene.shown)
        driver.wait()
    assert len(shown) > 3 and isinstance(driver.scene, PreviewScene) and says(driver, "Read: 3,000")


def test_reading_can_be_cancelled_and_its_thread_stops(driver, documents, monkeypatch):
    gate, menu, read_drafts = Event(), driver.scene, waiting.read_drafts
    monkeypatch.setattr(waiting, "read_drafts", lambda *given: gate.wait(30) and read_drafts(*given))
    bring(driver, documents / "large.csv", LARGE)
    scene = driver.scene
    click(driver, "Close")
    gate.set()
    scene.thread.join()
    driver.wait()
    assert driver.scene is menu and "cancelled" in str(scene.drafts.exception())


def test_a_large_file_can_be_refused_or_asked_about(driver, documents):
    bring(driver, documents / "large.csv", "\n" * 200_000)
    finish_reading(driver)
    assert says(driver, "it is empty")
    bring(driver, documents / "large.csv", LARGE.partition("\n")[2])
    finish_reading(driver)
    click(driver, "Read it this way")
    finish_reading(driver)
    assert says(driver, "Read: 3,000")


def test_the_host_says_whether_numbers_count_from_0(driver, packs, documents, use):
    bring(driver, documents / "Quiz.csv", "question,A,B,C,answer\nPink?,Tinto,Rosado,Blanco,1\n")
    assert says(driver, "could count from 0 or from 1") and says(driver, "Rosado")
    assert "what a number means" in driver.hotspots["Read it this way"].why_not
    use("numbers 1", "Read it this way")
    assert driver.scene.reading.cards[0].answer == "Tinto"
    use("Columns", "numbers 0", "Read it this way", "add pack")
    assert packs.find("Quiz").cards == [card("Pink?", "Rosado", "Tinto", "Blanco")]


def test_the_host_says_which_column_is_what(driver, packs, documents):
    rows = ["kysymys,väärä,oikea,x,x,x,x,x,taso", "Pink?,Tinto,Rosado,,,,,,2", "Red?,Blanco,Tinto,,,,,,3"]
    bring(driver, documents / "Quiz.csv", "\n".join(rows))

    def give(column, role):
        click(driver, f"column {column}", f"column {column} {role}")

    click(driver, "first row True")
    give(2, "wrong")
    give(3, "skip")
    click(driver, "more columns")
    give(9, "level")
    assert says(driver, "No column is chosen as the answer.")
    click(driver, "more columns")
    give(3, "answer")
    click(driver, "Read it this way", "add pack")
    assert packs.find("Quiz").cards == [
        card("Pink?", "Rosado", "Tinto", level=2),
        card("Red?", "Tinto", "Blanco", level=3),
    ]


def test_the_host_says_what_parts_the_cells(driver, packs, documents):
    bring(driver, documents / "Quiz.txt", "Lees - yeast, once dead\nMust - juice, with skins\n")
    click(driver, "Read it this way")
    assert driver.scene.reading.cards[0].answer == "once dead"
    click(driver, "Columns", "separator", "separator  - ", "Read it this way", "add pack")
    assert packs.find("Quiz").cards == [card("Lees", "yeast, once dead"), card("Must", "juice, with skins")]


def test_long_names_and_full_lists_leave_no_fault(driver, packs, documents):
    name, long = "W" * 80, "Wide words " * 6
    rows = [
        [f"{long * 3}{number}", f"A {long}", f"B {long}", f"C {long}", "", "", "", long]
        for number in range(9)
    ]
    for number in range(8):
        packs.save(Pack.of(f"X {number}", FLASHCARDS))
    bring(driver, documents / f"{name}.csv", table([ROWS[0], *rows, ["Too long?", "Yes", long * 9]]))
    click(driver, "show True", "show False", "scroll down", "add pack", "Close")
    for game in ("vitivini", "sommelier"):
        packs.choose(game, PackChoice((name,)))
        click(driver, f"play {game}", "questions", "scroll down", "Close", "Close")
    click(driver, "Question packs")
    click(driver, f"edit {name}", "change 0", "Close", "delete 0", "Go back", "Close")
    click(driver, f"export {name}", "Save here", "Close", f"remove {name}", "Go back", "Add from a file")
    driver.type("w")
    driver.type("w")
    assert driver.stage.pointer.focus_id == f"entry {name}.csv"


def test_the_example_file_imports_with_each_kind_of_card(driver, documents):
    click(driver, "Question packs")
    click(driver, "Save an example file", "Save here")
    cards = read_pack(documents / "My questions.xlsx").cards
    assert [len(each.wrong) if hasattr(each, "wrong") else each.true for each in cards] == [3, 0, True]


def test_set_up_switches_packs_on_says_what_is_filled_in_and_offers_answering_aloud(driver, packs, use):
    packs.save(Pack.of("Cards", FLASHCARDS))
    click(driver, "play vitivini")
    assert "answer aloud" not in driver.hotspots
    use("questions", "pack Cards", "built-in", "Close")
    assert says(driver, "Built-in questions fill in for level 2 and level 3.")
    use("answer aloud", "Start")
    driver.skip_introduction()
    state = driver.match.state
    assert state.answering == ("aloud", "aloud", "choice")
    assert {each for each in state.questions[0].cards if not each.stand_in} == set(FLASHCARDS)


def test_a_choice_is_remembered_for_its_own_game_and_a_save_outlives_its_pack(drive, driver, packs):
    packs.save(Pack.of("Quiz", CARDS))
    click(driver, "play vitivini", "questions", "pack Quiz", "built-in", "Close", "remove 2", "Start")
    driver.skip_introduction()
    later = drive((960, 540))
    for title in later.app.titles.values():
        changed = with_packs(later.app, title, title.game.content) is not title.game.content
        assert changed == (title.id == "vitivini")
    packs.remove(packs.find("Quiz"))
    later.app.resume(later.app.unfinished()[0])
    later.match.act("level 3")
    assert later.match.state.quiz.question == CARDS[0]


def test_built_in_cards_fill_in_for_a_flagged_one(driver, packs):
    packs.save(Pack.of("Quiz", CARDS))
    packs.choose("vitivini", PackChoice(("Quiz",), False))
    driver.app.seen.value.flagged = [CARDS[0].id]
    driver.app.seen.save()
    questions = driver.app.content_for(driver.app.titles["vitivini"]).questions
    assert {(each.level, each.id.startswith(OWN)) for each in questions} == {(1, True), (2, True), (3, False)}


def test_a_file_dropped_during_a_game_leaves_the_game_as_it_was(driver, documents):
    scene = driver.start("vitivini", ["human", "easy"])
    (documents / "Quiz.csv").write_text(table(), encoding="utf-8")
    driver.send(pygame.DROPFILE, file=str(documents / "Quiz.csv"))
    click(driver, "add pack", "Close")
    assert driver.scene is scene


@pytest.mark.parametrize(
    ("name", "stem"),
    [
        ("CON", "CON pack"),
        ("nul.2", "nul pack.2"),
        ("Com1", "Com1 pack"),
        ("Contest", "Contest"),
        ("...", "Questions"),
        (".Red/white?", "Red-white-"),
        ("酒" * 80, "酒" * 66),
    ],
    ids=range(7),
)
def test_any_pack_is_exported_under_a_name_that_every_system_accepts(driver, documents, name, stem):
    driver.stage.push(browser.ExportScene(driver.app, name, CARDS))
    click(driver, "format .csv", "Save here")
    assert read_pack(documents / f"{stem}.csv").cards == CARDS
