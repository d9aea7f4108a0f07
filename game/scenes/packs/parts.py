"""What the pack screens share: a sheet with a long list, its rows, and a message."""

from collections.abc import Iterator

from pygame import FRect

from game.content.packs.model import Card
from game.core.quiz import Question, Statement
from game.scenes.dialogs import Overlay, ScrollingOverlay
from game.ui import fonts
from game.ui.canvas import SCREEN, Canvas, Point, around
from game.ui.palette import EMPTY_ICON, ROW_BOX, TITLE_INK
from game.ui.stage import Stage
from game.ui.theme import GREEN, NAVY, RED, SOFT, WINE, Skin, Style, TextSize
from game.ui.widgets.panels import sheet
from game.ui.widgets.scroll import Scroll

SHEET = FRect(110, 40, 1700, 1000)
ROW = ROW_BOX
HEADING = Style("bold", TextSize.NOTE, SOFT)
HINT = Style("text", TextSize.NOTE, SOFT)
ROW_GAP = 10
FORMATS = "CSV, TSV, Excel, Kahoot, Quizlet, Anki, Moodle or JSON"
_LONGEST_EXCERPT = 240


class ListScene(ScrollingOverlay):
    """A sheet whose list follows the wheel, Page Up and Page Down."""

    def __init__(self, stage: Stage, visible: int) -> None:
        super().__init__(stage)
        self.scroll = Scroll(visible)

    def rows(self, canvas: Canvas, area: FRect, total: int) -> Iterator[tuple[int, FRect]]:
        """Each index that is in sight, with its place. The scroll bar is drawn after the last."""
        step = (area.h + ROW_GAP) / self.scroll.visible
        width = area.w - 58 * (total > self.scroll.visible)
        for place, index in enumerate(self.scroll.rows(total)):
            yield index, FRect(area.x, area.y + place * step, width, step - ROW_GAP)
        self.scroll.draw(canvas, (area.right - 44, area.y, 44, area.h), total)


class Message(Overlay):
    def __init__(self, stage: Stage, title: str, text: str, icon: str = "warning") -> None:
        super().__init__(stage)
        self.title, self.text, self.icon = title, text, icon

    def draw(self, canvas: Canvas) -> None:
        page = sheet(canvas, around(SCREEN.center, 1200, 420), self.title)
        room = FRect(page.x + 150, page.y, page.w - 170, page.h)
        canvas.icon(self.icon, (page.x + 64, room.centery), 96, GREEN if self.icon == "tick" else WINE)
        canvas.paragraph(self.text, room, canvas.grown(Style("medium", TextSize.HEADING)), middle=True)
        self.close_button(canvas, page)

    def pressed(self, key: str) -> bool:
        if key == "return" and not self.stage.pointer.guard:
            self.close()
            return True
        return False


def foot_of(page: FRect) -> FRect:
    return FRect(page.x, page.bottom - 60, page.w, 60)


def abridged(canvas: Canvas, text: str, style: Style, width: float) -> str:
    """The start of a name or a text in a list, where the whole of it is a tip or a click away."""
    text = text[:_LONGEST_EXCERPT]
    if canvas.measure(text, style) <= width:
        return text
    text = fonts.shorten(text, style.face, round(style.size), round(width))
    while len(text) > 1 and canvas.measure(text, style) > width:
        text = text[:-2].rstrip() + "…"
    return text


def excerpt(canvas: Canvas, text: str, at: Point, style: Style, width: float) -> FRect:
    return canvas.text(abridged(canvas, text, style, width), at, style)


def draw_blank(canvas: Canvas, area: FRect, icon: str, text: str) -> None:
    """In place of a list that is empty."""
    canvas.icon(icon, (area.centerx, area.centery - 60), 110, EMPTY_ICON)
    canvas.text(
        text, (area.centerx, area.centery + 40), Style("italic", TextSize.SUBHEADING, SOFT), "centre", area.w
    )


def draw_card(canvas: Canvas, row: FRect, card: Card, spare: float = 0) -> None:
    """A card in a list: its kind, its text and its answers. `spare` is kept free on the right."""
    canvas.box(row, ROW)
    scale = min(canvas.text_scale, max(row.h / 80, 1))

    def grown(style: Style) -> Style:
        return style.sized(int(style.size * scale))

    badge = FRect(row.x + 12, row.y + 12, 104, row.h - 24)
    if isinstance(card, Statement):
        kind, colour, answer, rest = "True?", WINE, card.as_question().answer, card.why
    else:
        kind, colour, answer = f"Level {card.level}", NAVY, card.answer
        rest = "  ·  ".join(card.wrong)
    canvas.box(badge, Skin(colour, 9))
    canvas.text(kind, badge.center, Style("bold", TextSize.NOTE, TITLE_INK), "centre")
    left, right, second = badge.right + 20, row.right - 20 - spare, row.centery + 17 * scale
    if isinstance(card, Question) and card.picture:
        right -= canvas.text("With a picture", (right, row.centery), HINT, "right").w + 20
    excerpt(
        canvas, card.text, (left, row.centery - 15 * scale), grown(Style("bold", TextSize.ROW)), right - left
    )
    canvas.icon("tick", (left + 10, second), 20, GREEN)
    room = (right - left) * (0.5 if rest else 0.7)
    x = (
        excerpt(canvas, answer, (left + 28, second), grown(Style("bold", TextSize.NOTE, GREEN)), room).right
        + 36
    )
    if isinstance(card, Statement):
        excerpt(canvas, rest, (x - 10, second), grown(Style("italic", TextSize.NOTE, SOFT)), right - x)
    else:
        canvas.icon("cross" if rest else "talk", (x, second), 18 if rest else 24, RED if rest else NAVY)
        style = HINT if rest else Style("italic", TextSize.NOTE, NAVY)
        excerpt(canvas, rest or "answered aloud", (x + 20, second), grown(style), right - x - 20)


def in_full(card: Card) -> str:
    """A card as a tip."""
    question = card.as_question() if isinstance(card, Statement) else card
    wrong = f"Wrong: {'; '.join(question.wrong)}" if question.wrong else ""
    picture = f"Picture: {question.description}" if question.picture else ""
    return "\n".join(
        filter(None, [question.text, picture, f"Answer: {question.answer}", wrong, question.why])
    )
