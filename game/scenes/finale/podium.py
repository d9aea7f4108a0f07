"""The count, in which everybody's column grows, and the podium that it ends on."""

import math
from collections.abc import Callable, Sequence
from functools import cache
from typing import TypeVar

import pygame
from pygame import FRect

from game.core.decision import ScoreLine
from game.core.random import Random
from game.core.words import listed
from game.scenes.finale.palette import CHIP, DUSK, PLINTH, RAY, WINNING_PLINTH
from game.scenes.finale.ranking import Finisher, ordinal, signed
from game.scenes.finale.story import Showcase
from game.ui import images, theme
from game.ui.canvas import SCREEN, Canvas, Point, around
from game.ui.motion import between, ease
from game.ui.palette import GOLD_CONFETTI, PURPLE_CONFETTI
from game.ui.theme import CREAM, GOLD, SAND, Style, TextSize
from game.ui.widgets.panels import crest, draw_label, tag

T = TypeVar("T")
_FLOOR, _LOWEST, _TALLEST = 960, 100, 480
"""Of the count's columns."""
_MOST_ON_THE_PODIUM, _NARROWEST_EXHIBIT, _NARROWEST_CAPTION = 5, 92, 140
_STEPS, _PLATE = (1, 0.8, 0.62, 0.48, 0.37), (290, 70)
_RAYS = 13


def draw_dusk(canvas: Canvas, light: Point | None = None) -> None:
    canvas.image("menu/backdrop", SCREEN)
    canvas.rule(SCREEN, DUSK)
    if light:
        canvas.place(canvas.sprite("rays", (2400, 2 * light[1]), _paint_rays), light)


def _paint_rays(canvas: Canvas, area: FRect) -> None:
    middle = pygame.Vector2(area.center) * canvas.scale
    reach = pygame.Vector2(-area.w * canvas.scale, 0)
    for ray in range(_RAYS):
        edges = (reach.rotate(12 + 156 * (ray + side) / (_RAYS - 0.5)) for side in (0, 0.5))
        pygame.draw.polygon(canvas.surface, RAY, [middle, *(middle + edge for edge in edges)])


def _draw_badge(canvas: Canvas, who: Finisher, foot: Point, size: float) -> None:
    width = size * (0.7 if who.seat is None else 1)
    canvas.image(who.picture, around((foot[0], foot[1] - size / 2), width, size))
    if who.stand_in:
        corner = (foot[0] + size * 0.32, foot[1] - size * 0.75)
        canvas.disc(corner, size * 0.2, theme.NIGHT, GOLD)
        canvas.icon("computer", corner, size * 0.28, CREAM)


def draw_count(
    canvas: Canvas, everybody: Sequence[Finisher], lines: Sequence[ScoreLine], step: int, t: float
) -> None:
    """The columns as `lines[step]` is added. Their order is the seats', which gives nothing away."""

    def total(who: Finisher, steps: int) -> int:
        return who.score if who.seat is None else sum(line.points[who.seat] for line in lines[:steps])

    most = max(total(who, steps) for who in everybody for steps in range(len(lines) + 1))
    grown, pitch = ease(between(t, 0.15, 0.7)), min(330, 1840 / len(everybody))
    style = canvas.grown(Style("bold", TextSize.HEADLINE, CREAM))
    canvas.text(lines[step].label, (SCREEN.centerx, 190), style, "centre", 1800)
    in_seats = sorted(everybody, key=lambda who: math.inf if who.seat is None else who.seat)
    for index, who in enumerate(in_seats):
        before, after = total(who, step), total(who, step + 1)
        score = before + (after - before) * grown
        x = SCREEN.centerx + (index - (len(everybody) - 1) / 2) * pitch
        top = _FLOOR - _LOWEST - (_TALLEST - _LOWEST) * max(score, 0) / max(most, 1)
        canvas.surface.set_clip((0, 0, canvas.surface.width, canvas.pixels(_FLOOR)))
        canvas.box((x - pitch / 2 + 12, top, pitch - 24, _TALLEST + 20), PLINTH)
        canvas.surface.set_clip(None)
        canvas.text(signed(round(score)), (x, top + 50), Style("bold", TextSize.HERO, GOLD), "centre")
        _draw_badge(canvas, who, (x, top - 6), 130)
        canvas.text(who.name, (x, _FLOOR + 40), Style("bold", TextSize.PROMPT, CREAM), "centre", pitch - 16)
        if gain := after - before:
            words = f"+{gain}" if gain > 0 else signed(gain)
            canvas.text(words, (x, top - 176), Style("bold", TextSize.HEADLINE, GOLD), "centre")
    canvas.rule((40, _FLOOR, SCREEN.w - 80, 4), theme.BRASS)


def from_the_middle(ranked: Sequence[T]) -> list[T]:
    """From left to right, as they stand on a podium."""
    return [*ranked[1::2][::-1], *ranked[::2]]


def draw_podium(
    canvas: Canvas, area: FRect, everybody: Sequence[Finisher], in_words: Callable[[int], str]
) -> None:
    """The best in the middle. With no room for all, those after third place are listed at the side."""
    crowded = len(everybody) > _MOST_ON_THE_PODIUM
    placed = [who for who in everybody if who.place <= 3 or not crowded][: _MOST_ON_THE_PODIUM - crowded]
    others = everybody[len(placed) :]
    room = FRect(area.topleft, (area.w - (_PLATE[0] + 8) * crowded, area.h))
    pitch, levels = min(330, room.w / len(placed)), sorted({who.place for who in placed})
    for index, who in enumerate(from_the_middle(placed)):
        height = (area.h - 230) * _STEPS[levels.index(who.place)]
        x = room.centerx + (index - (len(placed) - 1) / 2) * pitch
        block = FRect(x - pitch / 2 + 8, area.bottom - height, pitch - 16, height)
        _draw_plinth(canvas, block, who, in_words(who.score))
    for index, who in enumerate(others):
        top = area.bottom + 8 - (len(others) - index) * (_PLATE[1] + 8)
        _draw_plate(canvas, FRect((area.right - _PLATE[0], top), _PLATE), who, in_words(who.score))


def _draw_plate(canvas: Canvas, plate: FRect, who: Finisher, score: str) -> None:
    canvas.box(plate, CHIP)
    _draw_badge(canvas, who, (plate.x + 31, plate.bottom - 11), 48)
    x, width = plate.x + 60, plate.w - 68
    canvas.text(who.name, (x, plate.y + 22), Style("bold", TextSize.CONTROL, CREAM), width=width)
    words = f"{ordinal(who.place)}: {score}"
    canvas.text(words, (x, plate.y + 50), Style("medium", TextSize.NOTE, GOLD), width=width)
    _say_who(canvas, plate, who)


def _draw_plinth(canvas: Canvas, block: FRect, who: Finisher, score: str) -> None:
    first, x = who.place == 1, block.centerx
    canvas.box(block, WINNING_PLINTH if first else PLINTH)
    _draw_badge(canvas, who, (x, block.y - 54), 170 if first else 124)
    name = Style("bold", TextSize.CARD_TITLE, CREAM)
    canvas.text(who.name, (x, block.y - 28), name, "centre", block.w + 4)
    canvas.text(ordinal(who.place), (x, block.y + 38), Style("bold", TextSize.POSTER, GOLD), "centre")
    canvas.text(score, (x, block.y + 88), Style("bold", TextSize.SUBHEADING, CREAM), "centre", block.w - 16)
    if first and block.h > 200:
        canvas.icon("cup", (x, (block.y + 116 + block.bottom) / 2), min(block.h - 140, 96), GOLD)
    if who.stand_in:
        tag(canvas, "Stand-in", (x, block.y - 76))
    _say_who(canvas, block, who)


def _say_who(canvas: Canvas, area: FRect, who: Finisher) -> None:
    if who.stand_in:
        tip = f"The computer finished for {who.name}. It counts for whoever played half the game."
        canvas.hotspot(f"team {who.seat}", area, tip=tip)
    elif who.unsung:
        canvas.hotspot(f"team {who.seat}", area, tip=listed(who.unsung))


@cache
def _shape(picture: str) -> tuple[int, int]:
    return images.load(picture).size


def draw_showcase(canvas: Canvas, area: FRect, showcase: Showcase) -> None:
    """In a case of its own, under its label, so that no exhibit seems to belong to the plinth above it."""
    canvas.box(area, CHIP)
    head, area = area.y + 23, area.inflate(-16, 0)
    captions = 50 * any(each.caption for each in showcase.exhibits)
    exhibits = showcase.exhibits[: int(area.w // (_NARROWEST_CAPTION if captions else _NARROWEST_EXHIBIT))]
    width, more = min(230, area.w / len(exhibits)), len(showcase.exhibits) - len(exhibits)
    for index, exhibit in enumerate(exhibits):
        x = area.centerx + (index - len(exhibits) / 2) * width
        card = FRect(x + 4, area.y + 46, width - 8, area.h - 54)
        canvas.box(card, theme.PARCHMENT)
        frame = FRect(card.x + 7, card.y + 7, card.w - 14, card.h - 14 - captions)
        canvas.image(exhibit.picture, FRect((0, 0), _shape(exhibit.picture)).fit(frame), radius=8)
        if exhibit.emblem:
            crest(canvas, exhibit.emblem, (card.x + 28, card.y + 30), 48)
        if exhibit.caption:
            room = FRect(card.x + 6, card.bottom - 55, card.w - 12, 52)
            draw_label(canvas, exhibit.caption, room, Style("bold", TextSize.NOTE))
        canvas.hotspot(f"exhibit {card.x:.0f}", card, tip=exhibit.name)
    label = showcase.label + f": {len(exhibits)} of {len(showcase.exhibits)} shown" * bool(more)
    style = canvas.grown(Style("italic", TextSize.CONTROL, SAND))
    canvas.text(label, (area.centerx, head), style, "centre", area.w)


def draw_confetti(canvas: Canvas, t: float) -> None:
    random = Random.seeded(1)
    for index in range(70):
        x, delay, sway = random.fraction() * SCREEN.w, random.fraction() * 0.35, random.fraction() * 6
        fallen = between(t, delay, delay + 0.65)
        at = (x + 40 * math.sin(sway + fallen * 9), -40 + fallen * (SCREEN.h + 80))
        canvas.icon(
            ("sparkle", "star", "grapes")[index % 3],
            at,
            24 + index % 4 * 6,
            (GOLD, GOLD_CONFETTI, PURPLE_CONFETTI)[index % 3],
        )
