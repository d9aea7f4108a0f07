"""The face of a card, at any size. Its words come first, and its picture takes the room that they leave."""

from collections.abc import Mapping
from functools import partial

from pygame import FRect, Surface

from game.core.words import listed
from game.rules.viticulture import terms
from game.rules.viticulture.cards import Card, Content
from game.rules.viticulture.tuscany import extras
from game.rules.viticulture.view import View
from game.scenes.viticulture import look, needs
from game.scenes.viticulture.needs import TOO_LATE, Note
from game.scenes.viticulture.palette import CARD_EDGE, PRICE_EDGE, SKY
from game.ui import images, shapes, theme
from game.ui.cache import SurfaceCache
from game.ui.canvas import Canvas, Point
from game.ui.theme import CREAM, GREEN, INK, SOFT, WINE, Skin, Style, TextSize

READING_SIZE = (380, 560)
NO_NOTE = Note()
_THUMBNAIL = (250, 188)
_HEAD = FRect(0.2, 0, 0.42, 0.76)
"""Where every portrait has its head and hat, in shares of the picture."""
_THUMBNAILS = SurfaceCache(24_000_000)
"""Apart from the canvas's cache, where a whole deck of them would push out the maps."""
_PRICE = 44
_TEXT_BOX = Skin(theme.PARCHMENT_FILL, 6)
_MARGIN, _LEADING, _REWARD, _LEAST_PICTURE, _LEAST_TOKENS = 5, 1.1, 30, 26, 70


def faces(content: Content, view: View) -> Mapping[str, Card]:
    """Every card, as it reads in this game."""
    if view.modules is None:
        return content.cards
    reworded = [extras.reworded(card, view.modules) for card in content.cards.values()]
    return {card.id: card for card in (*reworded, *extras.structure_faces(view.modules))}


def has_rules(card: Card) -> bool:
    """A visitor or a structure card, whose face is mostly words."""
    return bool(card.effect or card.sort)


def reading_size(canvas: Canvas) -> tuple[float, float]:
    """Its text grows with its width."""
    return READING_SIZE[0] * canvas.text_scale, 660 if canvas.large_text else READING_SIZE[1]


def tip(card: Card) -> str:
    return f"{card.name} ({terms.CARD_NOUNS[card.deck]})\n{card.text}"


def rules(card: Card) -> str:
    """A visitor's text, with its alternatives set apart, or a structure card's."""
    if card.sort == "action":
        return f"Worker: {card.text[0].lower()}{card.text[1:]}"
    first, *others = card.lines or (card.text,)
    return "\n".join([first, *(f"OR {line[0].lower()}{line[1:]}" for line in others)])


def _words(card: Card, note: Note) -> str:
    if has_rules(card):
        return f"{rules(card)}\n{note.text}".strip()
    if note.text or card.wines:
        return note.text
    if card.deck == "vine":
        return f"Needs {listed(needs.structures(card.needs))}" if card.needs else "Needs no structure"
    return rules(card)


def _heading(canvas: Canvas, card: Card, width: float, least: float) -> tuple[tuple[str, ...], Style]:
    size = max(least, min(round(width / 11), TextSize.CARD_TITLE))
    style = Style("bold", size, INK if card.deck == "summer" else CREAM)
    return canvas.wrap(card.name, style, width), style


def _padding(height: float) -> float:
    """Beside a card's words, both sides together. A card in the hand has little to spare."""
    return 8 if height < 400 else height // 16


def _text_height(canvas: Canvas, card: Card, note: Note, frame: Point, size: float) -> float:
    words, padding = _words(card, note), _padding(frame[1])
    lines = len(canvas.wrap(words, Style("medium", size), frame[0] - 2 * _MARGIN - padding)) if words else 0
    return lines * size * _LEADING + padding + 2 + _REWARD * bool(card.wines) * max(size / TextSize.NOTE, 1)


def picture_height(canvas: Canvas, card: Card, note: Note, size: tuple[float, float], text: float) -> float:
    """What a card of that size, with words of that size, has to spare. Below 0, it is not whole."""
    width, padding = size[0] - 2 * _MARGIN, _padding(size[1])
    lines, style = _heading(canvas, card, width, text)
    words = [(word, style) for word in card.name.split()]
    words += [(word, Style("medium", text)) for word in _words(card, note).replace("\n", " ").split(" ")]
    if any(canvas.measure(word, face) > width - padding * (face is not style) - 1 for word, face in words):
        return -1
    taken = len(lines) * style.size * _LEADING + 4 + _text_height(canvas, card, note, size, text)
    return size[1] - 2 * _MARGIN - taken - (0 if card.effect else _PRICE if card.sort else _LEAST_TOKENS)


def draw(
    canvas: Canvas, card: Card, rect: FRect, note: Note = NO_NOTE, least: float = TextSize.SMALLEST
) -> None:
    """`least` is the smallest that its words may be."""
    canvas.stamp((card.id, card.text, note, least), rect, partial(_paint, card, note, least))


def _paint(card: Card, note: Note, least: float, canvas: Canvas, rect: FRect) -> None:
    canvas.box(rect, Skin(look.DECK_COLOURS[card.deck], 12, CARD_EDGE, 1.5))
    body = rect.inflate(-2 * _MARGIN, -2 * _MARGIN)
    lines, heading = _heading(canvas, card, body.w, least)
    for index, line in enumerate(lines):
        canvas.text(
            line, (body.centerx, body.y + 1 + (index + 0.5) * heading.size * _LEADING), heading, "centre"
        )
    top = body.y + len(lines) * heading.size * _LEADING + 4
    size = max(least, min(round(rect.w / 10.5), round(rect.h / 12), TextSize.PROMPT))
    while size > least and picture_height(canvas, card, note, rect.size, size) < rect.h * 0.3 * has_rules(
        card
    ):
        size -= 1
    height = max(
        _text_height(canvas, card, note, rect.size, size), rect.h * (0.42 if has_rules(card) else 0.27)
    )
    if body.bottom - height - top < _LEAST_PICTURE:
        height = body.bottom - top
    else:
        _picture(canvas, card, FRect(body.x, top, body.w, body.bottom - height - top - 3))
    box = FRect(body.x, body.bottom - height, body.w, height)
    canvas.box(box, _TEXT_BOX)
    words = box.inflate(-_padding(rect.h), -4)
    if card.wines:
        reward = _REWARD * max(size / TextSize.NOTE, 1) if note.text else words.h
        _reward(canvas, card, FRect(words.x, words.y + 2, words.w, reward), size)
        words.update(words.x, words.y + reward, words.w, words.h - reward)
    if has_rules(card) and note.text:
        style = Style("medium", size, WINE if note.refuses else SOFT)
        foot = len(canvas.wrap(note.text, style, words.w)) * size * _LEADING
        words.h -= foot
        canvas.paragraph(note.text, (words.x, words.bottom, words.w, foot), style, "centre", leading=_LEADING)
    note = NO_NOTE if has_rules(card) else note
    colour = GREEN if note.ready and note.tab != TOO_LATE else SOFT if note.text else INK
    canvas.paragraph(
        _words(card, note), words, Style("medium", size, colour), "centre", middle=True, leading=_LEADING
    )


def _reward(canvas: Canvas, card: Card, room: FRect, size: float) -> None:
    style = Style("bold", size + 2)
    for share, token, words in ((0.16, "points", str(card.vp)), (0.58, "residual", f"+{card.residual}")):
        x = room.x + room.w * share
        look.art(canvas, f"tokens/{token}", (x, room.centery), size + 6)
        canvas.text(words, (x + size * 0.5 + 6, room.centery), style)


def picture_of(card: Card) -> str:
    folder = "visitors" if card.effect else "structure-cards" if card.sort else f"{card.deck}s"
    return f"viticulture/{folder}/{card.id}"


def thumbnail(canvas: Canvas, card: Card) -> Surface:
    """Every small face is cut from this, so a hand that changes size decodes no file again."""
    name, size = picture_of(card), _thumbnail_size(canvas)

    def make() -> Surface:
        small = Surface(size, 0, 24)
        small.blit(images.scaled(images.load_for(name, canvas.scale), size, fill=True))
        return small

    return _THUMBNAILS.get((name, size), make)


def forget_thumbnails() -> None:
    _THUMBNAILS.make_room(_THUMBNAILS.most_bytes)


def _thumbnail_size(canvas: Canvas) -> tuple[int, int]:
    return canvas.pixels(_THUMBNAIL[0]), canvas.pixels(_THUMBNAIL[1])


def portrait_crop(picture: FRect, room: FRect) -> FRect:
    """The part of a visitor's picture to show. It is never so shallow that it cuts the head."""
    height = min(max(picture.w * room.h / room.w, picture.h * _HEAD.bottom), picture.h)
    width = min(picture.w, height * room.w / room.h)
    left = min(max(picture.w * _HEAD.centerx - width / 2, 0), picture.w - width)
    return FRect(left, 0, width, height)


def _portrait(canvas: Canvas, card: Card, rect: FRect) -> None:
    small = rect.w <= _THUMBNAIL[0] and rect.h <= _THUMBNAIL[1]
    source = thumbnail(canvas, card) if small else images.load_for(picture_of(card), canvas.scale)
    crop = portrait_crop(source.get_frect(), rect)
    width = min(rect.w, rect.h * crop.w / crop.h)
    size = (max(canvas.pixels(width), 1), max(canvas.pixels(rect.h), 1))
    picture = shapes.blank(size)
    picture.blit(images.scaled(source.subsurface(crop), size))
    canvas.place(shapes.round_corners(picture, canvas.pixels(6)), rect.center)


def _price(canvas: Canvas, card: Card, rect: FRect) -> None:
    """What a structure card costs, and the point that it gives."""
    size = min(max(rect.h * 0.3, 38), 60)
    left, right = ((x, rect.y + size / 2 + 2) for x in (rect.x + size / 2 + 2, rect.right - size * 0.4 - 2))
    canvas.disc(left, size / 2, theme.GOLD_FILL, PRICE_EDGE)
    canvas.text(str(card.cost), left, Style("bold", round(size * 0.68)), "centre")
    look.art(canvas, "tokens/points", right, size * 0.8)


def _picture(canvas: Canvas, card: Card, rect: FRect) -> None:
    if card.effect:
        _portrait(canvas, card, rect)
    elif card.sort and rect.h < rect.w * 0.55:  # Too shallow for its backdrop.
        canvas.box(rect, Skin(SKY, 6))
        height = min(rect.h, rect.w / 2)
        look.art(canvas, f"structures/{card.id}", rect.center, height * 2, height)
    elif rect.w <= _THUMBNAIL[0] and rect.h <= _THUMBNAIL[1]:
        size_in_pixels = (max(canvas.pixels(rect.w), 1), max(canvas.pixels(rect.h), 1))
        picture = shapes.blank(size_in_pixels)
        picture.blit(images.scaled(thumbnail(canvas, card), size_in_pixels, fill=True))
        canvas.place(shapes.round_corners(picture, canvas.pixels(6)), rect.center)
    else:
        canvas.image(picture_of(card), rect, radius=6)
    if card.effect:  # The season must not be told by colour alone.
        corner = (rect.x + 15, rect.y + min(15, rect.h / 2))
        canvas.disc(corner, 13, look.DECK_COLOURS[card.deck], CREAM)
        look.art(canvas, f"decks/sign-{card.deck}", corner, 20)
    if card.sort:
        _price(canvas, card, rect)
    size = min(max(rect.h * 0.34, 44), 72, rect.w / max(len(card.wines), 1.6))
    values = [(colour, value) for colour, value in (("white", card.white), ("red", card.red)) if value]
    for index, (colour, value) in enumerate(values):
        centre = rect.right - size * (0.55 + index * 0.85), rect.bottom - size * 0.52
        look.token(canvas, "grape", colour, value, centre, size)
    step = min(rect.w / max(len(card.wines), 1), size * 1.35)
    for index, (kind, quality) in enumerate(card.wines):
        x, height = rect.centerx + (index - (len(card.wines) - 1) / 2) * step, rect.h * 0.94
        look.art(canvas, f"bottles/{kind}", (x, rect.centery), height * 0.35, height)
        look.token(canvas, "wine", kind, quality, (x, rect.bottom - max(rect.h * 0.3, size / 2)), size)
