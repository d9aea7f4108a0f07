"""The bundled pictures. Files are twice their logical size, for 4K screens."""

from io import BytesIO
from threading import current_thread, main_thread

import pygame

from game.content.errors import ContentError
from game.paths import ASSETS
from game.ui.cache import SurfaceCache
from game.ui.palette import BLACK

ART = ASSETS / "art"
FILE_SCALE = 2
HALF = ".half"
"""Marks a second file at logical size, which large pictures have because it decodes four times as fast."""
_SMALL_FILES = SurfaceCache(16_000_000)
"""Icons and pieces are wanted at many sizes, and decoding costs more than scaling."""
_SMALL = 330 * 330


def load(name: str) -> pygame.Surface:
    """`assets/art/<name>.webp`, in the pixel layout that blits fastest. Do not draw on it."""
    path = ART / f"{name}.webp"
    picture = _SMALL_FILES.peek(path) or _decode(name)
    return _SMALL_FILES.get(path, lambda: picture) if is_shared(picture) else picture


def is_shared(picture: pygame.Surface) -> bool:
    """Whether `load` gives this very surface to whoever asks next."""
    return picture.width * picture.height <= _SMALL


def exists(name: str) -> bool:
    return (ART / f"{name}.webp").exists()


def load_for(name: str, scale: float) -> pygame.Surface:
    """Like `load`, but no larger than a screen at `scale` needs."""
    halved = scale <= 1 and (ART / f"{name}{HALF}.webp").exists()
    return load(name + HALF if halved else name)


def _decode(name: str) -> pygame.Surface:
    try:
        # SDL cannot open a path with letters that the locale lacks, so Python reads the file.
        picture = pygame.image.load(BytesIO((ART / f"{name}.webp").read_bytes()), "webp")
    except (OSError, pygame.error) as error:
        raise ContentError(f"The picture {name}.webp cannot be read: {error}.") from None
    has_alpha = picture.get_flags() & pygame.SRCALPHA
    return picture.convert(pygame.Surface((1, 1), has_alpha, 32))


def unshared(picture: pygame.Surface) -> pygame.Surface:
    """To transform. That locks a picture against the window's blits, so any other thread gets a copy."""
    return picture if current_thread() is main_thread() else picture.copy()


def scaled(picture: pygame.Surface, size: tuple[int, int], fill: bool = False) -> pygame.Surface:
    """The picture at `size`; with `fill`, cropped to that shape instead of stretched."""
    if is_shared(picture):
        picture = unshared(picture)
    if fill:
        picture = picture.subsurface(pygame.Rect((0, 0), size).fit(picture.get_rect()))
    return picture.copy() if picture.size == size else pygame.transform.smoothscale(picture, size)


def tinted(picture: pygame.Surface, colour: str) -> pygame.Surface:
    """The picture's shape in one flat colour."""
    shape = picture.copy()
    shape.fill(BLACK, special_flags=pygame.BLEND_RGB_MULT)
    shape.fill(colour, special_flags=pygame.BLEND_RGB_ADD)
    return shape
