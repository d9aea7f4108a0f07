"""Measuring and rendering any text safely, in real pixels."""

import unicodedata
from functools import cache, lru_cache
from io import BytesIO
from itertools import groupby
from threading import RLock

import pygame
import pygame.freetype

from game.paths import ASSETS
from game.ui.theme import Face

FACES: dict[Face, str] = {
    "text": "Lora_500Medium",
    "medium": "Lora_600SemiBold",
    "bold": "Lora_700Bold",
    "italic": "Lora_500Medium_Italic",
    "title": "Cinzel_700Bold",
    "display": "Cinzel_900Black",
}
FALLBACKS = ("NotoEmoji_600SemiBold", "DejaVuSans", "DroidSansFallback")
_UNKNOWN = "\N{REPLACEMENT CHARACTER}"
_FREETYPE = RLock()
"""It serves one thread at a time."""


@cache
def _font_bytes(name: str) -> bytes:
    # SDL cannot open a path with letters that the locale lacks, so Python reads the file.
    return (ASSETS / "fonts" / f"{name}.ttf").read_bytes()


@lru_cache(maxsize=160)
def load(name: str, pixels: int) -> pygame.Font:
    pygame.font.init()
    with _FREETYPE:
        return pygame.Font(BytesIO(_font_bytes(name)), pixels)


@cache
def _coverage(name: str) -> pygame.freetype.Font:
    pygame.freetype.init()
    return pygame.freetype.Font(BytesIO(_font_bytes(name)), 12)


@lru_cache(maxsize=8192)
def _font_for(letter: str, first_choice: str) -> str | None:
    with _FREETYPE:
        return next(
            (name for name in (first_choice, *FALLBACKS) if _coverage(name).get_metrics(letter)[0]), None
        )


def printable(text: str) -> str:
    """`text` on one line, without control characters and those that take no room."""
    if text.isascii() and text.isprintable():
        return text
    letters = (" " if each.isspace() else each for each in unicodedata.normalize("NFC", text))
    return "".join(
        each for each in letters if unicodedata.category(each)[0] != "C" and not _is_selector(each)
    )


def _is_selector(letter: str) -> bool:
    return "\ufe00" <= letter <= "\ufe0f"


def can_draw(letter: str) -> bool:
    return _font_for(letter, FACES["text"]) is not None


def _runs(text: str, face: Face) -> list[tuple[str, str]]:
    """The text in pieces, each with a font that has its letters."""
    name = FACES[face]
    text = printable(text).replace(" 1", "\u00a01")  # Lora kerns a plain space into a following 1.
    if text.isascii():
        return [(name, text)]
    known = (letter if _font_for(letter, name) else _UNKNOWN for letter in text)
    return [(font or name, "".join(run)) for font, run in groupby(known, lambda each: _font_for(each, name))]


@lru_cache(maxsize=16384)
def width(text: str, face: Face, pixels: int) -> int:
    with _FREETYPE:
        return sum(load(name, pixels).size(run)[0] for name, run in _runs(text, face))


@lru_cache(maxsize=1024)
def ascent(face: Face, pixels: int) -> int:
    return load(FACES[face], pixels).get_ascent()


def render(text: str, face: Face, pixels: int, colour: str) -> pygame.Surface:
    """One line of text, whose baseline is `ascent` below its top."""
    size = (max(width(text, face, pixels), 1), load(FACES[face], pixels).get_height())
    line, x = pygame.Surface(size, pygame.SRCALPHA), 0
    for name, run in _runs(text, face):
        font = load(name, pixels)
        with _FREETYPE:
            piece = font.render(run, True, colour) if font.size(run)[0] else None
        if piece:
            line.blit(piece, (x, ascent(face, pixels) - font.get_ascent()))
            x += piece.width
    return line


@lru_cache(maxsize=2048)
def wrap(text: str, face: Face, pixels: int, most: int) -> tuple[str, ...]:
    """Lines of at most `most` pixels. A word that is longer than a line is broken."""
    lines: list[str] = []
    for paragraph in text.split("\n"):
        line = ""
        for word in paragraph.split(" "):
            longer = f"{line} {word}" if line else word
            if width(longer, face, pixels) <= most:
                line = longer
                continue
            if line:
                lines.append(line)
            line = word
            while (cut := max(_letters_that_fit(line, "", face, pixels, most), 1)) < len(line):
                lines.append(line[:cut])
                line = line[cut:]
        lines.append(line)
    return tuple(lines)


def shorten(text: str, face: Face, pixels: int, most: int) -> str:
    """As much of `text` as fits, ending in an ellipsis."""
    return text[: _letters_that_fit(text, "…", face, pixels, most)].rstrip() + "…"


def _letters_that_fit(text: str, ending: str, face: Face, pixels: int, most: int) -> int:
    low, high = 0, min(len(text), 4 * most // pixels + 1)  # No letter is under a quarter of its height.
    if width(text[:high] + ending, face, pixels) <= most:
        return high
    while low < high:
        middle = (low + high + 1) // 2
        low, high = (
            (middle, high) if width(text[:middle] + ending, face, pixels) <= most else (low, middle - 1)
        )
    return low
