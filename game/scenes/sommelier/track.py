"""The board on screen: where each space lies, and where pieces stand."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

from pygame import FRect, Surface, Vector2

from game.content.boards import CLASSES, ROUTE, TASTING_ROOM, BoardMap, along
from game.content.maps import Spot
from game.paths import LEVELS
from game.rules.sommelier.board import SPACES
from game.scenes.sommelier.palette import CELLAR, CELLAR_FOOT, DEEP_WINE, PATH, VINEYARD, VINEYARD_FOOT
from game.ui import theme
from game.ui.board import render_map
from game.ui.canvas import Canvas, Point, around
from game.ui.theme import BRASS, CREAM, Skin, Style, TextSize

AREA = FRect(8, 66, 1248, 832)
PAWN = (64, 92)
_PICTURES = {letter: f"sommelier/spaces/{kind}" for kind, letter in CLASSES.items()}
_SIGN = Style("title", TextSize.ROW, CREAM)
_ARROW_ROOM = 6


def space_picture(letter: str) -> str:
    return _PICTURES[letter]


class Track:
    """A track laid out by its map or, without one, in rows on a plain ground."""

    def __init__(self, letters: str, cellar: int, teams: int, board_map: BoardMap | None) -> None:
        self.letters, self._teams, self._map = letters, teams, board_map
        path = board_map and board_map.tile_map.path
        self._look = (path, teams) if path and path.is_relative_to(LEVELS) else self
        """A user's map may have been edited since the last game."""
        self.spaces: list[FRect] = []
        self._signs: list[tuple[str, FRect]] = []
        self._route: list[Point] = []
        if board_map:
            self._follow(board_map)
        else:
            self._lay_out(cellar)

    def _follow(self, board_map: BoardMap) -> None:
        tile_map = board_map.tile_map
        self._zoom = zoom = min(AREA.w / tile_map.size[0], AREA.h / tile_map.size[1])
        self._frame = frame = around(AREA.center, tile_map.size[0] * zoom, tile_map.size[1] * zoom)

        def placed(spot: Spot) -> FRect:
            return FRect(
                frame.x + spot.x * zoom, frame.y + spot.y * zoom, spot.width * zoom, spot.height * zoom
            )

        self.spaces = [placed(space) for space in board_map.spaces]
        self.room = placed(tile_map.spot(TASTING_ROOM))
        self._route = [(frame.x + x * zoom, frame.y + y * zoom) for x, y in tile_map.spot(ROUTE).points]
        signs = (spot for spot in (*tile_map.objects, *tile_map.unnamed) if "label" in spot.properties)
        self._signs = [(str(spot.properties["label"]), placed(spot)) for spot in signs]

    def _lay_out(self, cellar: int) -> None:
        """The Vineyard's rows end at the Cellar's, and the Tasting Room lies under them all."""
        self._frame, field = AREA, FRect(AREA.x + 36, AREA.y + 44, AREA.w - 72, AREA.h - 190)
        columns = max(6, math.ceil(math.sqrt(len(self.letters) * 1.8)))
        rows = [math.ceil(count / columns) for count in (cellar, len(self.letters) - cellar)]
        across, down = field.w / columns, (field.h - 40) / sum(rows)
        size = min(80, across - 12, down - 4)
        skipped = rows[0] * columns - cellar
        for index in range(len(self.letters)):
            row, step = divmod(index + skipped, columns)
            column = columns - 1 - step if row % 2 else step
            centre = (
                field.x + (column + 0.5) * across,
                field.y + (row + 0.5) * down + 40 * (index >= cellar),
            )
            self.spaces.append(around(centre, size if index else size * 1.5, size))
        self._door = field.y + rows[0] * down + 4
        self.room = around((self.spaces[-1].centerx, AREA.bottom - 70), 268, 108).clamp(
            AREA.inflate(-24, -24)
        )
        self._route = [*(space.center for space in self.spaces), (self.spaces[-1].centerx, self.room.centery)]
        self._signs = [
            (name, around((AREA.centerx, y + 22), 200, 40))
            for name, y in (("Vineyard", AREA.y), ("Cellar", self._door))
        ]

    def rect(self, space: int) -> FRect:
        """A space, or the Tasting Room after the last."""
        return self.spaces[space] if space < len(self.spaces) else self.room

    def about(self, space: int) -> tuple[str, str]:
        """What a space is called, and what happens there."""
        if space >= len(self.spaces):
            return "Tasting Room", "The end of the board. Here a team spends its tokens on guesses and clues."
        kind = SPACES[self.letters[space]]
        return kind.title, kind.text

    def _coaster(self, seat: int) -> FRect:
        """A team's own place in the Tasting Room."""
        step = min(64, (self.room.w - 20) / self._teams)
        centre = (self.room.centerx + (seat - (self._teams - 1) / 2) * step, self.room.centery + 19)
        return around(centre, max(1, min(46, step - 5)))

    def stand(self, space: int, seat: int, company: Sequence[int] = ()) -> tuple[Point, float]:
        """The centre and the zoom of a team's pawn. `company` is every team on that space."""
        if space >= len(self.spaces):
            return self._coaster(seat).center, 0.72
        area, crowd, place = self.spaces[space], len(company) or 1, company.index(seat) if company else 0
        zoom = 1.0 if crowd == 1 else 0.84 if crowd == 2 else 0.7
        back = crowd // 2 if crowd > 3 else 0
        count, index, shift = (
            (back, place, -22) if place < back else (crowd - back, place - back, 16 if back else 0)
        )
        x = area.centerx + (index - (count - 1) / 2) * 54 * zoom
        return (x, area.centery - 20 * zoom + shift), zoom

    def draw(self, canvas: Canvas, occupied: Sequence[int]) -> None:
        canvas.paste(
            canvas.cache.get(("track", self._look), lambda: self._picture(canvas)), self._frame.topleft
        )
        for text, area in self._signs:
            canvas.text(text, area.center, _SIGN, "centre", area.w - 20)
        canvas.text(
            "Tasting Room", (self.room.centerx, self.room.y + 24), _SIGN, "centre", max(self.room.w - 20, 180)
        )
        if 0 not in occupied:
            start = self.spaces[0]
            canvas.text(
                "START",
                (start.centerx - 5, start.centery),
                _SIGN.sized(TextSize.LABEL),
                "centre",
                max(start.w - 30, 72),
            )

    def draw_clue_mark(self, canvas: Canvas, space: int, count: int) -> None:
        plate = around((self.rect(space).centerx, self.rect(space).bottom + 8), 124, 28).clamp(AREA)
        canvas.box(plate, Skin(DEEP_WINE, 14, BRASS, 1.5))
        canvas.text(f"Clue {count} due", plate.center, Style("bold", TextSize.SMALLEST, CREAM), "centre")

    def _picture(self, canvas: Canvas) -> Surface:
        """The ground, the spaces and the arrows, drawn in their place and then cut out."""
        canvas.cache.make_room(2 * 4 * canvas.size[0] * canvas.size[1])
        scratch = canvas.over(Surface(canvas.size, 0, 32))
        corner = (canvas.pixels(self._frame.x), canvas.pixels(self._frame.y))
        scratch.surface.fill(theme.NIGHT)
        if self._map:
            scratch.surface.blit(render_map(self._map.tile_map, canvas.scale * self._zoom), corner)
        else:
            self._draw_plain(scratch)
        for centre, angle, size in self._arrows():
            scratch.place(scratch.picture("sommelier/arrow", (size, size)), centre, angle=angle)
        for coaster in map(self._coaster, range(self._teams)):
            scratch.disc(coaster.center, coaster.w / 2, DEEP_WINE, BRASS)
            scratch.icon("sparkle", coaster.center, coaster.w / 2.4, BRASS)
        scratch.box(self._frame, Skin(None, 4, BRASS, 3))
        size_in_pixels = (canvas.pixels(self._frame.w), canvas.pixels(self._frame.h))
        return scratch.surface.subsurface(corner, size_in_pixels).copy()

    def _draw_plain(self, canvas: Canvas) -> None:
        canvas.box(AREA, Skin((VINEYARD, VINEYARD_FOOT), 0, texture="paper"))
        cellar = FRect(AREA.x, self._door, AREA.w, AREA.bottom - self._door)
        canvas.box(cellar, Skin((CELLAR, CELLAR_FOOT), 0, texture="paper"))
        for start, end in pairwise(self._route):
            corner = (min(start[0], end[0]), min(start[1], end[1]))
            leg = FRect(corner, (abs(start[0] - end[0]), abs(start[1] - end[1])))
            canvas.box(leg.inflate(32, 32), Skin(PATH, 16))
        canvas.box(self.room, Skin(theme.WINE_FILL, 28, BRASS, 4))
        for letter, area in zip(self.letters, self.spaces, strict=True):
            canvas.image(space_picture(letter), area)

    def _arrows(self) -> Iterator[tuple[Point, float, float]]:
        """The centre, angle and size of an arrow in each gap between two spaces."""
        for before, after in pairwise(self.spaces):
            leaves = along(self._route, before.center)[1] + before.w * 0.45
            arrives = along(self._route, after.center)[1] - after.w * 0.45
            if arrives - leaves >= _ARROW_ROOM:
                centre, angle = self._on_route((leaves + arrives) / 2)
                yield centre, angle, min(24, (arrives - leaves) * 1.7)

    def _on_route(self, distance: float) -> tuple[Point, float]:
        for start, end in pairwise(self._route):
            leg = Vector2(end) - start
            if distance < leg.length():
                x, y = start + leg.normalize() * distance
                return (x, y), leg.angle_to((1, 0))
            distance -= leg.length()
        return self._route[-1], 0
