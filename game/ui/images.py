"""The bundled pictures. Files are twice their logical size, for 4K screens."""

from collections.abc import Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import lru_cache
from io import BytesIO
from threading import current_thread, main_thread

import pygame

from game.content.errors import ContentError
from game.paths import ASSETS
from game.ui.cache import SurfaceCache
from game.ui.memory import opaque_copy
from game.ui.palette import BLACK

ART = ASSETS / "art"
FILE_SCALE = 2
HALF = ".half"
"""Marks a second file at logical size, which large pictures have because it decodes four times as fast."""
_SMALL_FILES = SurfaceCache(12_000_000)
"""Icons and pieces are wanted at many sizes, and decoding costs more than scaling."""
_SMALL = 330 * 330
_HUGE = 3840 * 2160
"""Pixels. Such a picture stays at three bytes for each, which saves a copy and a quarter of its memory."""
_AHEAD: dict[str, Future[pygame.Surface]] = {}


def load(name: str) -> pygame.Surface:
    """`assets/art/<name>.webp`, in the pixel layout that blits fastest. Do not draw on it."""
    path, ahead = ART / f"{name}.webp", _AHEAD.pop(name, None)
    picture = _SMALL_FILES.peek(path) or (ahead.result() if ahead else _decode(name))
    return _SMALL_FILES.get(path, lambda: picture) if is_shared(picture) else picture


def is_shared(picture: pygame.Surface) -> bool:
    """Whether `load` gives this very surface to whoever asks next."""
    return picture.width * picture.height <= _SMALL


def exists(name: str) -> bool:
    return (ART / f"{name}.webp").exists()


def named(pattern: str) -> list[str]:
    """The pictures that match, such as "menu/box-*"."""
    names = (path.relative_to(ART).with_suffix("").as_posix() for path in ART.glob(f"{pattern}.webp"))
    return [name for name in names if not name.endswith(HALF)]


def load_for(name: str, scale: float) -> pygame.Surface:
    """Like `load`, but no larger than a screen at `scale` needs."""
    return load(_file_for(name, scale))


def _file_for(name: str, scale: float) -> str:
    return name + HALF if scale <= 1 and exists(name + HALF) else name


def decode_ahead(names: Iterable[str], scale: float) -> None:
    """Start on another thread, for the next `load_for` of each."""
    decoder = ThreadPoolExecutor(1, "pictures")
    for name in (_file_for(each, scale) for each in names):
        _AHEAD[name] = decoder.submit(_decode, name)
    decoder.shutdown(wait=False)


def _decode(name: str) -> pygame.Surface:
    try:
        # SDL cannot open a path with letters that the locale lacks, so Python reads the file.
        picture = pygame.image.load(BytesIO((ART / f"{name}.webp").read_bytes()), "webp")
    except (OSError, pygame.error) as error:
        raise ContentError(f"The picture {name}.webp cannot be read: {error}.") from None
    if picture.get_flags() & pygame.SRCALPHA:
        return picture.convert(pygame.Surface((1, 1), pygame.SRCALPHA, 32))
    return picture if picture.width * picture.height >= _HUGE else opaque_copy(picture)


def unshared(picture: pygame.Surface) -> pygame.Surface:
    """To transform. That locks a picture against the window's blits, so any other thread gets a copy."""
    return picture if current_thread() is main_thread() else picture.copy()


def scaled(picture: pygame.Surface, size: tuple[int, int], fill: bool = False) -> pygame.Surface:
    """The picture at `size`; with `fill`, cropped to that shape instead of stretched. It may be the
    same surface, unless `load` shares that."""
    if is_shared(picture):
        picture = unshared(picture)
    elif picture.size == size:
        return picture
    elif picture.get_bytesize() == 3:
        picture = opaque_copy(picture)
    if fill:
        picture = picture.subsurface(pygame.Rect((0, 0), size).fit(picture.get_rect()))
    return picture.copy() if picture.size == size else pygame.transform.smoothscale(picture, size)


@lru_cache(maxsize=4)
def texture(name: str, side: int) -> pygame.Surface:
    """Kept apart from a canvas's cache, which could drop it between two boxes. Do not draw on it."""
    return scaled(load(f"textures/{name}"), (side, side))


def tinted(picture: pygame.Surface, colour: str) -> pygame.Surface:
    """The picture's shape in one flat colour."""
    shape = picture.copy()
    shape.fill(BLACK, special_flags=pygame.BLEND_RGB_MULT)
    shape.fill(colour, special_flags=pygame.BLEND_RGB_ADD)
    return shape
