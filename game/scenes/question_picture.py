"""A question's picture, built in or from a pack."""

from io import BytesIO

import pygame
from pygame import FRect, Surface

from game.content.errors import ContentError
from game.content.questions import PICTURES
from game.core.quiz import OWN
from game.scenes.packs.games import packs_in
from game.storage.folder import Folder
from game.ui import images, theme
from game.ui.canvas import Canvas
from game.ui.question_card import DESCRIPTION, DESCRIPTION_STYLE, PICTURE
from game.ui.theme import BRASS, Skin


def draw_picture(canvas: Canvas, folder: Folder, name: str, description: str) -> None:
    """A save outlives its pictures, so the description stands in for one that has gone."""
    try:
        picture = canvas.cache.get(("question", name, canvas.scale), lambda: _fitted(canvas, folder, name))
    except ContentError:
        canvas.box(PICTURE, theme.INSET)
        canvas.paragraph(description, DESCRIPTION, canvas.grown(DESCRIPTION_STYLE), "centre", middle=True)
        return
    area = FRect(0, 0, picture.width / canvas.scale, picture.height / canvas.scale).move_to(
        center=PICTURE.center
    )
    canvas.place(picture, area.center)
    canvas.box(area.inflate(6, 6), Skin(None, 6, BRASS, 4))
    canvas.hotspot("picture", area, tip=description)


def _fitted(canvas: Canvas, folder: Folder, name: str) -> Surface:
    canvas.cache.make_room(2 * 4 * canvas.pixels(PICTURE.w) * canvas.pixels(PICTURE.h))
    picture = _from_a_pack(folder, name) if name.startswith(OWN) else images.load(f"{PICTURES}/{name}")
    area = FRect(picture.get_rect()).fit(PICTURE)
    return images.scaled(picture, (canvas.pixels(area.w) or 1, canvas.pixels(area.h) or 1))


def _from_a_pack(folder: Folder, name: str) -> Surface:
    try:
        return pygame.image.load(BytesIO(packs_in(folder).picture(name) or b"")).convert(
            Surface((1, 1), 0, 32)
        )
    except pygame.error as error:
        raise ContentError(f"No pack has a readable picture {name}: {error}.") from None
