from pygame import FRect, Surface
from pygame.image import tobytes

from game.ui.cache import SurfaceCache
from game.ui.canvas import SCREEN, Canvas
from game.ui.theme import CREAM, Style
from game.ui.widgets.arrow import Arrow


def test_the_arrow_keeps_off_the_neighbouring_answers():
    answers = [FRect(300 + 660 * column, 460 + 130 * row, 640, 110) for row in (0, 1) for column in (0, 1)]
    for answer in answers:
        area = Arrow.clear_of(answer, answers).area
        assert area.collidelist(answers) < 0
        assert area.colliderect(answer.inflate(30, 30))


def test_the_arrow_stays_on_screen_in_a_crowded_corner():
    corner, neighbours = FRect(0, 0, 100, 100), [FRect(100, 0, 100, 100), FRect(0, 100, 100, 100)]
    assert SCREEN.contains(Arrow.clear_of(corner, neighbours).area)


def test_a_ring_passes_behind_words_and_the_arrow_steps_aside():
    canvas = Canvas(Surface((600, 400)), 1, SurfaceCache(10**6))
    target = FRect(150, 150, 300, 100)
    words = [
        canvas.text("Words", at, Style("bold", 40, CREAM), "centre")
        for at in ((300, 135), (300, 265), (110, 200), (490, 200))
    ]
    before = canvas.surface.copy()
    Arrow.clear_of(target, [], words).draw(canvas)
    assert tobytes(canvas.surface, "RGB") != tobytes(before, "RGB")
    for rect in words:
        assert tobytes(canvas.surface.subsurface(rect), "RGB") == tobytes(before.subsurface(rect), "RGB")
