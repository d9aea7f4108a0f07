"""The icon guide: what each space and token does."""

from pygame import FRect

from game.rules.sommelier.board import BROKEN_BOTTLE_SETBACK, SPACES
from game.scenes.dialogs import Overlay
from game.scenes.sommelier.palette import DOCK_BOX
from game.scenes.sommelier.teams import TOKEN_TIPS
from game.scenes.sommelier.track import space_picture
from game.ui.canvas import Canvas, around
from game.ui.hotspot import Action
from game.ui.theme import CREAM, GOLD, SOFT, WINE, Style, TextSize
from game.ui.widgets.panels import sheet

GOAL = "Keep your own wine secret, unmask every rival, and finish in the Tasting Room."
_IN_BRIEF = {
    "T": "Answer a question",
    "W": "True or false?",
    "F": "Draw a Favor",
    "G": "Any of those three",
    "K": "A rival reveals a clue",
    "C": "You reveal a clue",
    "Q": "Guess a wine",
    "B": f"Go back {BROKEN_BOTTLE_SETBACK}",
}


def draw_legend(canvas: Canvas, area: FRect, open_guide: Action) -> None:
    """The spaces in a few words, for a table that has the room."""
    canvas.box(area, DOCK_BOX)
    step = (area.h - 16) / 4
    for index, (letter, words) in enumerate(_IN_BRIEF.items()):
        column, row = divmod(index, 4)
        x, y = area.x + 44 + column * area.w / 2, area.y + 8 + (row + 0.5) * step
        canvas.image(space_picture(letter), around((x, y), step - 4))
        canvas.text(SPACES[letter].title, (x + 38, y - 13), Style("bold", TextSize.NOTE, GOLD))
        canvas.text(words, (x + 38, y + 13), Style("medium", TextSize.NOTE, CREAM), width=area.w / 2 - 90)
    canvas.hotspot("legend", area, open_guide, radius=12)


class IconGuide(Overlay):
    def draw(self, canvas: Canvas) -> None:
        page = sheet(canvas, (170, 50, 1580, 980), "Icon guide")
        canvas.text(GOAL, (page.centerx, page.y + 14), Style("italic", TextSize.LEAD, SOFT), "centre", page.w)
        rows = [
            (space_picture(letter), space.title, space.text)
            for letter, space in SPACES.items()
            if letter != "S"
        ]
        rows += [
            (f"sommelier/token-{kind}", f"{kind.title()} token", tip) for kind, tip in TOKEN_TIPS.items()
        ]
        rows += [
            ("sommelier/die/ss", "Somm’s Choice", "Move to any of the next six spaces."),
            ("sommelier/seal", "Hidden clue", "Each wine has five clues. Four are true, and one is a bluff."),
        ]
        for index, (picture, title, text) in enumerate(rows):
            column, row = divmod(index, 6)
            cell = FRect(page.x + column * (page.w / 2 + 10), page.y + 52 + row * 116, page.w / 2 - 20, 110)
            canvas.image(picture, around((cell.x + 48, cell.centery), 92))
            canvas.text(title, (cell.x + 112, cell.y + 22), Style("bold", TextSize.LEAD, WINE))
            canvas.paragraph(
                text, (cell.x + 112, cell.y + 42, cell.w - 112, 64), Style("text", TextSize.BODY)
            )
        self.close_button(canvas, page.move(0, 12))
