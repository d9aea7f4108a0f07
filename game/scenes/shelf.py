"""The games' boxes side by side, each with what it would be for the people who are here."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from pygame import FRect

from game.core.words import counted
from game.scenes.seating import level_of
from game.scenes.setup.lineup import Lineup
from game.scenes.shell import Shell
from game.scenes.title import Title
from game.storage.people import Choices, Person
from game.ui import theme
from game.ui.canvas import SCREEN, Canvas, around
from game.ui.hotspot import Action
from game.ui.palette import TAG_EDGE
from game.ui.theme import BRASS, INK, Skin, Style, TextSize
from game.ui.widgets.buttons import Button
from game.ui.widgets.panels import draw_label

_BOX_STEP = 548


@dataclass(frozen=True)
class Offer:
    title: Title
    minutes: int
    advice: str
    """Why it suits those who are here; empty if it is not the best for them."""


def offers(app: Shell, table: Sequence[Person]) -> list[Offer]:
    choices = app.household.people.value.choices
    people = [person for person in table if person.kind == "human"]
    children = any(level_of(person) == "child" for person in people)
    found = []
    for title in app.titles.values():
        rules = title.game.rules
        options = title.options(title.game.content) if title.plain_options is None else title.plain_options
        lineup = Lineup(title, options, table, choices.get(title.id, Choices()))
        suits = len(people) in (title.best_for or rules.players) and (title.for_children or not children)
        who = "one" if len(people) == 1 else f"the {len(people)} of you"
        advice = f"Good for {who}" + f", in {counted(lineup.team_count, 'team')}" * lineup.in_teams
        found.append(Offer(title, lineup.minutes(), advice * suits))
    return found


def draw_shelf(
    canvas: Canvas,
    shelf: Sequence[Offer],
    play: Callable[[Title], Action],
    others: Callable[[Title], list[Button]] = lambda title: [],
) -> None:
    """`others` gives the buttons that go beside Play."""
    step = min(_BOX_STEP, (SCREEN.w - 40) / len(shelf))
    for index, offer in enumerate(shelf):
        middle, title = 950 + (index - (len(shelf) - 1) / 2) * step, offer.title
        _draw_box(canvas, offer, middle, step / _BOX_STEP, play(title), others(title))


def _draw_box(
    canvas: Canvas, offer: Offer, middle: float, zoom: float, play: Action, others: list[Button]
) -> None:
    title, front = offer.title, FRect(0, 0, 460 * zoom, 400 * zoom).move_to(midbottom=(middle, 738))
    title.draw_box(canvas, front)
    card = FRect(front.x - 8, 764, 500 * zoom, 200)
    canvas.box(card, theme.PARCHMENT)
    canvas.box(card.inflate(-14, -14), Skin(None, 9, BRASS, 1.5))
    counts = title.game.rules.players
    who = (f"{counts[0]}–" if len(counts) > 1 else "") + counted(counts[-1], title.seat_noun)
    facts = [("people", who), *[("hourglass", f"{offer.minutes} min")] * bool(offer.minutes)]
    for place, (icon, words) in enumerate(facts):
        x = card.centerx + 18 + (place - (len(facts) - 1) / 2) * card.w * 0.44
        style = Style("bold", TextSize.CONTROL, title.colour)
        line = canvas.text(words, (x, card.y + 42), style, "centre", card.w * 0.44 - 30)
        canvas.icon(icon, (line.x - 22, line.centery), 30, title.colour)
    draw_label(
        canvas,
        title.pitch,
        around((card.centerx, card.y + 83), card.w - 36, 52),
        Style("text", TextSize.BODY),
    )
    row = FRect(card.x + 22, card.y + 118, card.w - 44, 60)
    width = (166 if len(others) == 1 else 122) * zoom
    main = Button("Play", play, kind="wine", icon="play", id=f"play {title.id}", size=TextSize.SUBHEADING)
    main.draw(canvas, (row.x, row.y, row.w - (width + 10) * len(others), row.h))
    for place, button in enumerate(others):
        button.draw(canvas, (row.right - (width + 10) * (len(others) - place) + 10, row.y, width, row.h))
    canvas.hotspot(f"box {title.id}", front, play, radius=4)
    if offer.advice:
        style = Style("bold", TextSize.LABEL, INK)
        ribbon = around((card.centerx, card.y - 6), min(canvas.measure(offer.advice, style) + 76, card.w), 42)
        canvas.box(ribbon, Skin(theme.GOLD_FILL, 21, TAG_EDGE, 1.5, shadow=3))
        canvas.icon("star", (ribbon.x + 27, ribbon.centery), 26, theme.WINE)
        canvas.text(offer.advice, (ribbon.x + 50, ribbon.centery), style, width=ribbon.w - 58)
