"""Cards at reading size: one that was enlarged, or a discard pile to look through."""

from collections.abc import Sequence

from game.rules.viticulture import spots
from game.rules.viticulture.cards import Card
from game.rules.viticulture.terms import BONUS_SPACE
from game.scenes.dialogs import CORNER, Overlay, draw_close
from game.scenes.viticulture import cards, held_card, needs, sending
from game.scenes.viticulture.needs import Note
from game.scenes.viticulture.sight import Sight
from game.ui.canvas import SCREEN, Canvas, around
from game.ui.stage import Stage
from game.ui.theme import CREAM, DARK, GOLD, Style, TextSize
from game.ui.widgets.buttons import Button, button_row
from game.ui.widgets.cards import spread

_LOOK_AWAY = around((240, 56), 440, 72)


class CardBrowser(Overlay):
    paged = True

    def __init__(
        self,
        stage: Stage,
        faces: Sequence[Card],
        title: str,
        *,
        secret: bool,
        uses: Sequence[Button] = (),
        note: Note = cards.NO_NOTE,
    ) -> None:
        """`uses` are buttons that play the card, and `note` what the hand says of it."""
        super().__init__(stage)
        self.faces, self.title, self.secret = faces, title, secret
        self.uses, self.note = uses, note
        self.page, self.across = 0, 3 if stage.large_text else 4
        self.pages = -(-len(faces) // self.across)

    def scrolled(self, lines: int) -> None:
        self.page = min(max(self.page + lines, 0), self.pages - 1)

    def draw(self, canvas: Canvas) -> None:
        canvas.hotspot("anywhere", SCREEN, self.close)
        faces = self.faces[self.page * self.across : (self.page + 1) * self.across]
        width, height = cards.reading_size(canvas)
        size = (width, height) if self.title else (width * 1.3, height * 1.25)
        for card, rect in zip(
            faces, spread(SCREEN.move(0, 10 if self.title else -70), len(faces), size, 28), strict=True
        ):
            cards.draw(canvas, card, rect, self.note)
        draw_close(canvas, self.close, CORNER, name="close")
        buttons = list(self.uses)
        if self.title:
            canvas.box(around((SCREEN.centerx, 146), 900, 140), DARK)
            canvas.text(self.title, (SCREEN.centerx, 120), Style("title", TextSize.BANNER, GOLD), "centre")
            note = f"The latest comes first. Page {self.page + 1} of {self.pages}."
            canvas.text(note, (SCREEN.centerx, 180), Style("italic", TextSize.LEAD, CREAM), "centre")
        elif self.secret:
            canvas.box(_LOOK_AWAY, DARK)
            canvas.text("Others, look away.", _LOOK_AWAY.center, Style("bold", TextSize.LEAD, GOLD), "centre")
        if self.page:
            buttons.insert(
                0, Button("Later", lambda: self.scrolled(-1), icon="left", id="later", size=TextSize.CONTROL)
            )
        if self.page < self.pages - 1:
            buttons.append(
                Button("Earlier", lambda: self.scrolled(1), icon="right", id="earlier", size=TextSize.CONTROL)
            )
        button_row(canvas, buttons, around((SCREEN.centerx, 940), SCREEN.w, 58), "centre")


def enlarged(stage: Stage, sight: Sight, card: Card, held: bool, secret: bool) -> CardBrowser:
    """A card that is `held` says what it says in the hand, and has a button if it could be played now."""
    if sight.viewer is None or not held:
        return CardBrowser(stage, [card], "", secret=secret)
    note = needs.note(sight.view, sight.viewer, card)
    spot, uses = spots.card(card.id), []

    def offer(label: str, path: Sequence[str], key: str = "s", name: str = "use") -> None:
        def play() -> None:
            stage.pop()
            sight.pursue(path)

        if path and held_card.can_be_offered(sight, card, note):
            uses.append(Button(label, play, key, "green", id=name, size=TextSize.CONTROL))

    if action := sending.action_for(sight, card):
        label = f"Send {held_card.who_goes(sight, action)}: {action.name}{held_card.toll_note(sight, action)}"
        offer(label, [spots.action(action.id), spot])
        if (token := sending.with_token(sight, action)) and not token.why_not:
            label = f"With a token: {action.bonuses[BONUS_SPACE].short.lower()}"
            offer(label, [sending.token_step(action), spot], "t", "use with token")
    else:
        offer(f"Yes, with {card.name}", sending.answer_with(sight, card))
    return CardBrowser(stage, [card], "", secret=secret, uses=uses, note=note)
