import random
import weakref
from concurrent.futures import ThreadPoolExecutor
from threading import Event, Thread

import pytest
from pygame import FRect, Rect, Surface
from pygame.image import tobytes

from game.ui import strokes
from game.ui.backstage import Backstage
from game.ui.cache import SurfaceCache
from game.ui.canvas import Canvas
from game.ui.easel import Held, Rehearsal, Retoucher
from game.ui.memory import new_surface
from game.ui.prepared import Prepared
from game.ui.theme import Skin, Style
from game.ui.widgets.buttons import Button
from game.ui.widgets.panels import sheet

SIZE, SCALE = (480, 270), 0.25


def piece(chance):
    rect = FRect(*(chance.uniform(-100, 1500) for _ in "xy"), *(chance.uniform(30, 900) for _ in "wh"))
    colour = f"#{chance.randrange(2**24):06x}"
    kinds = [
        lambda canvas: canvas.box(rect, Skin(colour + "80", 20, colour, shadow=8)),
        lambda canvas: canvas.box(rect, Skin(colour, 20, colour, texture="paper")),
        lambda canvas: canvas.box(rect, Skin(None, 8, colour, 6)),
        lambda canvas: canvas.text(colour, rect.topleft, Style("bold", 60, colour)),
        lambda canvas: canvas.image("pieces/coin", (rect.topleft, (90, 90)), alpha=0.5),
        lambda canvas: canvas.line(rect.bottomleft, rect.topright, colour, 8),
        lambda canvas: canvas.fill(colour, rect),
        lambda canvas: canvas.box(rect.inflate(1400, 900), Skin((colour, "#102030"), 60)),
        lambda canvas: canvas.place(canvas.picture("pieces/coin", (400, 400)), rect.center, zoom=6),
        lambda canvas: canvas.polygon([rect.topleft, rect.midright, rect.bottomleft], colour),
        lambda canvas: canvas.paragraph(f"{colour} " * 9, rect, Style("text", 60, colour)),
        lambda canvas: Button(colour, print, "return", icon="cup").draw(canvas, rect),
    ]
    rare = [Canvas.soften, lambda canvas: canvas.surface.fill(colour, (5, 5, 40, 40))]
    return chance.choice(kinds * 4 + rare)


def drawn(target, cache, pieces):
    canvas = Canvas(target, SCALE, cache)
    canvas.fill("#203040")
    for each in pieces:
        each(canvas)
    return canvas.texts


@pytest.mark.parametrize("seed", range(6))
def test_a_retouched_picture_is_the_one_painted_afresh(seed):
    chance, cache, kept = random.Random(seed), SurfaceCache(10**8), Surface(SIZE, 0, 32)
    easel, pieces, shown = Retoucher(kept), [piece(chance) for _ in range(8)], Surface(SIZE, 0, 32)
    for _ in range(60):
        moved = pieces.pop(chance.randrange(len(pieces)))
        pieces.insert(chance.randrange(len(pieces)), chance.choice([moved, piece(chance), *pieces[:1]]))
        easel.begin()
        texts = drawn(easel, cache, pieces)
        for area in easel.finish():
            shown.blit(kept, area, area)
        assert texts == drawn(fresh := Surface(SIZE, 0, 32), cache, pieces)
        assert tobytes(kept, "RGB") == tobytes(shown, "RGB") == tobytes(fresh, "RGB")


@pytest.mark.parametrize("size", [(3840, 2160), (1366, 768)])
def test_a_softened_screen_is_retouched_without_a_seam(size):
    cache, kept = SurfaceCache(10**8), Surface(size, 0, 32)
    easel, fresh = Retoucher(kept), Surface(size, 0, 32)
    for target, left in ((easel, 1701), (easel, 50), (fresh, 50)):
        easel.begin()
        canvas = Canvas(target, size[0] / 1920, cache)
        canvas.fill("#203040")
        canvas.text("Corkboard " * 4, (0, 900), Style("bold", 120, "#ffffff"))
        canvas.soften()
        canvas.fill("#ff0000", FRect(left, 851, 217, 100))
        if target is easel:
            easel.finish()
    assert tobytes(kept, "RGB") == tobytes(fresh, "RGB")


def test_only_what_differs_is_painted():
    cache, easel, changed = SurfaceCache(10**7), Retoucher(Surface(SIZE, 0, 32)), []
    for left in (0, 0, 400):
        easel.begin()
        drawn(easel, cache, [lambda canvas, left=left: canvas.rule((left, 0, 40, 40), "#ffffff")])
        changed.append(sorted(easel.finish(), key=tuple))
    assert changed == [[Rect((0, 0), SIZE)], [], [Rect(0, 0, 10, 10), Rect(100, 0, 10, 10)]]


def test_after_a_rehearsal_backstage_nothing_is_left_to_make():
    chance, cache, backstage, done = random.Random(1), SurfaceCache(10**8), Backstage(), Event()
    pieces = [piece(chance) for _ in range(20)]
    with backstage.working():
        backstage.add("fails", lambda: 1 / 0)
        backstage.add("draws", lambda: drawn(Rehearsal(SIZE, backstage.give_way, Held()), cache, pieces))
        backstage.add("ends", done.set)
        assert done.wait(60)
    cache.get = lambda key, make: cache.peek(key) or pytest.fail(f"{key} was not prepared")
    drawn(Surface(SIZE, 0, 32), cache, pieces)


def test_a_prepared_picture_is_held_until_released_though_its_canvas_lives_on():
    backstage, done, canvases, pictures = Backstage(), Event(), [], []
    prepared = Prepared(backstage)

    def draw(canvas):
        picture = Surface(SIZE, 0, 32)
        canvas.paste(picture, (0, 0))
        canvases.append(canvas)
        pictures.append(weakref.ref(picture))

    with backstage.working():
        prepared.add("map", draw, Canvas(Surface(SIZE, 0, 32), SCALE, SurfaceCache(1)), False, True)
        backstage.add("ends", done.set)
        assert done.wait(60)
    prepared.release()
    assert pictures[0]() is not None
    prepared.picture_drawn()
    assert pictures[0]() is None


def test_a_job_is_dropped_while_nobody_works_backstage():
    backstage = Backstage()
    backstage.add("job", pytest.fail)
    assert not backstage.busy


def test_two_threads_that_want_one_picture_make_it_once():
    cache, begun, asked, made = SurfaceCache(10**6), Event(), Event(), []

    def make():
        begun.set()
        asked.wait(60)
        made.append(Surface((2, 2)))
        return made[-1]

    other = Thread(target=cache.get, args=("key", make))
    other.start()
    begun.wait(60)
    asked.set()
    assert [cache.get("key", make)] == made
    other.join()


def test_a_picture_that_failed_is_tried_again():
    cache = SurfaceCache(10**6)
    with pytest.raises(ZeroDivisionError):
        cache.get("key", lambda: 1 / 0)
    assert cache.get("key", lambda: Surface((2, 2))).size == (2, 2)


def test_only_a_backdrop_of_the_same_name_is_softened_without_being_drawn():
    cache, easel, drew = SurfaceCache(10**7), Retoucher(Surface(SIZE, 0, 32)), []
    turns = [("a", False), ("a", True), ("a", True), ("b", True), (None, True), (None, True), ("b", True)]
    for turn, (name, soft) in enumerate(turns):
        easel.begin()
        Canvas(easel, SCALE, cache).backdrop(name, lambda canvas, turn=turn: drew.append(turn), soft=soft)
        easel.finish()
    assert drew == [0, 3, 4, 5, 6]


def test_a_large_picture_in_use_keeps_its_place_in_a_full_cache():
    cache = SurfaceCache(9_000_000)
    in_use = cache.get("in use", lambda: Surface((1000, 1000), 0, 32))
    for key in ("older", "newer"):
        cache.get(key, lambda: Surface((1000, 1000), 0, 32))
    assert cache.peek("in use") is in_use and cache.peek("newer") and not cache.peek("older")


def test_a_job_between_frames_follows_its_frame_or_is_dropped():
    backstage, done, ran = Backstage(), Event(), []
    with backstage.working():
        with backstage.frame:
            backstage.between_frames(lambda: ran.append("too late"))
            backstage.frame_began()
            backstage.between_frames(lambda: 1 / 0)
            backstage.between_frames(lambda: (ran.append("job"), done.set()))
            ran.append("frame")
        assert done.wait(60)
    assert ran == ["frame", "job"]


@pytest.mark.parametrize("scale", [0.711, 1])
def test_a_sheet_s_frame_looks_as_a_whole_box_would(monkeypatch, scale):
    pieced, whole, box = Surface((900, 700), 0, 32), Surface((900, 700), 0, 32), Canvas.box
    sheet(Canvas(pieced, scale, SurfaceCache(10**8)), (21.4, 30.5, 830, 640), "Title")
    monkeypatch.setattr(Canvas, "box", lambda canvas, rect, skin, rim=0: box(canvas, rect, skin))
    sheet(Canvas(whole, scale, SurfaceCache(10**8)), (21.4, 30.5, 830, 640), "Title")
    assert tobytes(pieced, "RGB") == tobytes(whole, "RGB")


@pytest.mark.parametrize("scale", [0.711, 1, 2])
@pytest.mark.parametrize(
    "skin",
    [
        Skin(("#fdf5df", "#806040"), 16, "#c8a05a", 2.5, texture="paper"),
        Skin("#10203080", 90, "#ffffff", 7),
        Skin("#8a5a30", 0, texture="wood"),
    ],
)
def test_a_wide_box_is_kept_narrow_and_looks_as_a_whole_one_would(monkeypatch, scale, skin):
    size, cache = (round(1920 * scale), round(200 * scale)), SurfaceCache(10**8)
    widened, whole, area = Surface(size, 0, 32), Surface(size, 0, 32), (-10.4, 12.5, 1871.3, 170)
    Canvas(widened, scale, cache).box(area, skin)
    assert max(each.width for each in cache._surfaces.values()) < size[0] / 2
    monkeypatch.setattr("game.ui.canvas._LARGE_PIECE", 10**9)
    Canvas(whole, scale, cache).box(area, skin)
    assert tobytes(widened, "RGB") == tobytes(whole, "RGB")


@pytest.mark.parametrize("alpha", [False, True])
def test_a_large_surface_is_the_same_from_any_thread(alpha, monkeypatch):
    def described():
        surface = new_surface((1201, 803), alpha=alpha)
        looks = surface.size, surface.get_masks(), surface.get_flags(), surface.get_alpha()
        return looks, hash(surface.get_buffer().raw)

    plain = described()
    monkeypatch.setattr("game.ui.memory.Surface", lambda *_: pytest.fail("it was not loaded"))
    with ThreadPoolExecutor(1) as other:
        assert other.submit(described).result() == plain


@pytest.mark.parametrize("room", [10_100_000, 13_900_000])
def test_a_pinned_picture_takes_half_its_room_and_stays_until_it_is_unpinned(room):
    cache, made = SurfaceCache(room), []

    def get(*keys):
        for key in keys:
            surface = cache.get(key, lambda key=key: made.append(key) or Surface((1000, 1000), 0, 32))
        return surface

    cache.pin(get("pinned"))
    get("a", "b", "c", "pinned")
    assert [key for key in "abc" if cache.peek(key)] == ["b", "c"]
    cache.unpin()
    get("pinned", "d", "e", "f", "pinned")
    assert made == ["pinned", "a", "b", "c", "d", "e", "f", "pinned"]


@pytest.mark.parametrize("seed", range(8))
def test_a_solid_card_is_stretched_as_any_other_picture_is(seed):
    chance, cache = random.Random(seed), SurfaceCache(10**8)
    card = Canvas(Surface(SIZE), 1, cache).sprite(
        "card", (200, 240), lambda canvas, area: canvas.box(area, Skin(("#ff8000", "#0040ff"), 10, "#ffffff"))
    )
    area = (*(chance.randrange(-30, 60) for _ in "xy"), chance.randrange(150, 500), chance.randrange(90, 400))
    quick, plain = Surface(SIZE, 0, 32), Surface(SIZE, 0, 32)
    easel, stroke = Retoucher(quick), strokes.stretched(card, area)
    easel.begin()
    easel.add(strokes.block((0, 0, *SIZE), "#208020"))
    easel.add(stroke)
    easel.finish()
    plain.fill("#208020")
    stroke[1](plain, card, area, None)
    assert strokes.hidden_by(stroke) and tobytes(quick, "RGB") == tobytes(plain, "RGB")
