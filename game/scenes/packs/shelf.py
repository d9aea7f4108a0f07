"""The menu's "Question packs": every pack that the host has."""

from functools import partial

from pygame import FRect

from game.content.packs.cards import make_card
from game.content.packs.model import BadLine, Draft
from game.core.words import listed
from game.packs.summary import contents, describe
from game.scenes.dialogs import Confirm
from game.scenes.packs import parts
from game.scenes.packs.browser import ExportScene, OpenScene
from game.scenes.packs.editor import EditorScene
from game.scenes.packs.form import NameForm
from game.scenes.packs.games import NEEDS, packs_in
from game.scenes.packs.parts import HINT, ListScene, excerpt
from game.scenes.shell import Shell
from game.storage.packs import Pack
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.palette import FIELD_PAPER, PAPER_EDGE, TABLE_LINE
from game.ui.theme import CREAM, GOLD, SAND, SOFT, WINE, Skin, Style, TextSize
from game.ui.widgets.buttons import Button, button_row
from game.ui.widgets.panels import sheet

EXAMPLE = (
    Draft(text="Which tree gives us cork?", answer="Oak", wrong=["Pine", "Beech", "Willow"], level="1"),
    Draft(text="What is a barrel maker called?", answer="A cooper", level="2"),
    Draft(text="Raisins are dried grapes.", answer="True"),
)
_COLUMNS = {"question": 430, "answer": 160, "wrong 1": 140, "wrong 2": 140, "wrong 3": 140, "level": 90}
_MEANINGS = ("Multiple choice", "Answered aloud", "True or false")


class PacksScene(ListScene):
    def __init__(self, app: Shell) -> None:
        super().__init__(app.stage, 5 if app.stage.large_text else 6)
        self.app, self.packs = app, packs_in(app.household.folder)

    def draw(self, canvas: Canvas) -> None:
        page, packs = sheet(canvas, parts.SHEET, "Question packs"), self.packs.all()
        area = FRect(page.x, page.y, page.w, 690)
        for index, row in self.rows(canvas, area, len(packs)):
            self._draw_pack(canvas, row, packs[index])
        if not packs:
            _draw_welcome(canvas, area)
        words = f"Drop a file on this window at any time: {parts.FORMATS}."
        canvas.text(words, (page.centerx, area.bottom + 42), canvas.grown(HINT), "centre", page.w)
        foot, push = parts.foot_of(page), self.stage.push
        self.close_button(canvas, page)
        example = "A spreadsheet with the right columns, to fill in."
        buttons = [
            Button(
                "Save an example file",
                self._save_example,
                kind="light",
                icon="list",
                tip=example,
                size=TextSize.CONTROL,
                id="Save an example file",
            ),
            Button(
                "Write a new pack",
                lambda: push(NameForm(self.stage, self._create)),
                "",
                "light",
                "pencil",
                size=TextSize.CONTROL,
                id="Write a new pack",
            ),
            Button(
                "Add from a file",
                lambda: push(OpenScene(self.app)),
                "return",
                "wine",
                "folder",
                size=TextSize.CONTROL,
                id="Add from a file",
            ),
        ]
        button_row(canvas, [each.grown(canvas) for each in buttons], foot)

    def _draw_pack(self, canvas: Canvas, row: FRect, pack: Pack) -> None:
        canvas.box(row, theme.DARK)
        canvas.icon("cards", (row.x + 52, row.centery), 54, GOLD)
        export = partial(self._export, pack)
        buttons = [
            Button("Edit", partial(self._edit, pack), kind="main", icon="pencil", id=f"edit {pack.name}"),
            Button("Export", export, icon="folder", id=f"export {pack.name}"),
            Button("Remove", partial(self._ask_remove, pack), icon="trash", id=f"remove {pack.name}"),
        ]
        buttons, scale = [each.grown(canvas) for each in buttons], canvas.text_scale
        room = button_row(canvas, buttons, row.inflate(-36, 54 - row.h)).x - row.x - 120
        games = [
            title.name
            for title in self.app.titles.values()
            if title.id in NEEDS and pack.name in self.packs.choice(title.id).packs
        ]
        size = TextSize.CONTROL if canvas.large_text else TextSize.FINE
        state = f"On for {listed(games)}" if games else "Switch it on at a game’s set-up"
        style, y = Style("italic", size, GOLD if games else SAND), row.centery - 19 * scale
        name = excerpt(
            canvas,
            pack.name,
            (row.x + 100, y),
            canvas.grown(Style("bold", TextSize.SUBHEADING, CREAM)),
            room - canvas.measure(state, style) - 24,
        )
        canvas.text(state, (name.right + 24, y + 3), style)
        canvas.text(
            describe(pack.cards),
            (row.x + 100, row.centery + 21 * scale),
            canvas.grown(Style("text", TextSize.NOTE, SAND)),
            width=room,
        )

    def _create(self, name: str) -> None:
        if self.packs.is_taken(name):
            raise BadLine("You already have a pack of this name.")
        pack = Pack.of(name, [])
        if not self.packs.save(pack):
            raise BadLine("The pack could not be stored.")
        self.stage.pop()
        self._edit(pack)

    def _edit(self, pack: Pack) -> None:
        self.stage.push(EditorScene(self.stage, self.packs, pack))

    def _export(self, pack: Pack) -> None:
        self.stage.push(ExportScene(self.app, pack.name, pack.cards, pack.pictures))

    def _save_example(self) -> None:
        self._export(Pack.of("My questions", map(make_card, EXAMPLE)))

    def _ask_remove(self, pack: Pack) -> None:
        text = f"“{pack.name}”, with {contents(pack.cards)}, will be gone for good. Saved games play on."
        self.stage.push(
            Confirm(self.stage, "Remove this pack?", text, "Remove", partial(self.packs.remove, pack))
        )


def _draw_welcome(canvas: Canvas, area: FRect) -> None:
    """What a pack is, with a spreadsheet to copy."""
    canvas.text(
        "Play with your own questions",
        (area.centerx, area.y + 90),
        Style("title", TextSize.LARGE_BANNER, WINE),
        "centre",
    )
    for side, flip in ((-1, False), (1, True)):
        canvas.image("pieces/sprig", (area.centerx + side * 530 - 65, area.y + 30, 130, 130), flip=flip)
    words = "About wine, the family, or anything at all. Write them here, or in a spreadsheet like this one."
    canvas.text(
        words, (area.centerx, area.y + 200), Style("text", TextSize.SUBHEADING, SOFT), "centre", area.w
    )
    table = FRect(area.x + 90, area.y + 290, sum(_COLUMNS.values()), 4 * 76)
    canvas.box(table, Skin(FIELD_PAPER, 12, PAPER_EDGE, 2, shadow=5))
    canvas.box((table.x, table.y, table.w, 76), Skin(theme.WINE_FILL, 12))
    rows = [[each.text, each.answer, *(each.wrong or [""] * 3), each.level] for each in EXAMPLE]
    for place, cells in enumerate([list(_COLUMNS), *rows]):
        x, y = table.x, table.y + 38 + place * 76
        for cell, width in zip(cells, _COLUMNS.values(), strict=True):
            canvas.text(
                cell,
                (x + 16, y),
                Style("medium", TextSize.ROW) if place else Style("bold", TextSize.ROW, CREAM),
            )
            if place and x > table.x:
                canvas.rule((x, y - 38, 1.5, 75), TABLE_LINE)
            x += width
        if place:
            canvas.rule((table.x + 2, y - 38, table.w - 4, 1.5), TABLE_LINE)
            canvas.icon("left", (table.right + 36, y), 24, WINE)
            canvas.text(_MEANINGS[place - 1], (table.right + 60, y), Style("italic", TextSize.NAME, WINE))
