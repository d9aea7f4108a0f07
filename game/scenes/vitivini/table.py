"""VitiVini's table: a mat for each player round a runner with the decks, the bank and the die."""

from functools import partial

from pygame import FRect

from game.core.decision import Decision, Event, Option
from game.core.doubts import SETTLED
from game.core.quiz import BY_LEVEL, QuizView
from game.core.words import counted, possessive
from game.match.match import Match
from game.match.turns import Turn
from game.rules.vitivini import spots
from game.rules.vitivini.cards import DOUBT_STAKE, GOAL_WORDS, STARTING_CARDS, WILDS
from game.rules.vitivini.scoring import ENDING_BONUS
from game.rules.vitivini.view import FactView, View
from game.scenes.shell import Shell
from game.scenes.table import quiz_phrases
from game.scenes.table.bars import draw_steps
from game.scenes.table.story import draw_story
from game.scenes.table.whose import WhoseSecrets
from game.scenes.title import Title
from game.scenes.vitivini import choices, hand, last_turns
from game.scenes.vitivini.base import BESIDE_THE_SLATE
from game.scenes.vitivini.cards import Card
from game.scenes.vitivini.mat import Mat
from game.scenes.vitivini.motion import make_room, moving
from game.scenes.vitivini.trading import Trading, is_unasked_win
from game.storage.saves import Slot
from game.ui import theme
from game.ui.canvas import Canvas, Point, around
from game.ui.hotspot import Action
from game.ui.theme import CREAM, GLOW, INK, Skin, Style, TextSize, with_alpha
from game.ui.widgets.buttons import Button
from game.ui.widgets.panels import tag

_STEPS = {"question": 1, "wild": 2, "buy": 3, "discard": 4}
_WEIGHTS = {"fact": 4, "wild": 3, "skipped": 3}
_BONUSES = "Bonuses\nThree of one kind score 2. So does one of each kind. Whoever ends the game scores 3."


def _turn_tag(view: View, seat: int) -> str:
    owed = view.players[seat].turns_owed
    if seat == view.turn:
        if view.closing:
            return f"Playing · {owed} more after this" if owed else "Playing · last turn"
        if view.final_turn:
            return "Playing · last turn"
        return "Playing · last round" if view.last_round else "Playing"
    if view.final_turn or (view.closing and not owed):
        return "Finished"
    words = ["Next"] * (seat == view.next_player) + [f"{counted(owed, 'turn')} left"] * view.closing
    return " · ".join(words)


class VitiViniTable(Trading):
    doubt_stakes = "A right doubt wins a coin. A wrong one loses a coin."
    doubt_outcomes = ("−1 coin", "+1 coin")
    quiet_kinds = ("trade",)
    curtain_reason = "You hold too many cards, and must choose which to discard."

    def __init__(self, app: Shell, title: Title, match: Match, slot: Slot | None) -> None:
        super().__init__(app, title, match, slot)
        if self.look.log and self.look.log[-1].kind == "joined":
            make_room(self)

    def prompt(self, decision: Decision) -> str:
        if self.view.closing and decision.kind in ("level", "roll") and not self.computer_decides:
            task = "pick a question" if decision.kind == "level" else "roll the die"
            return f"{self.view.players[decision.seat].name}, {task}. {last_turns.stake(self.view)}"
        return super().prompt(decision)

    def buttons(self) -> list[Button]:
        return last_turns.count_buttons(self) + super().buttons()

    def top_buttons(self) -> list[Button]:
        buttons = super().top_buttons()
        if sum(seat.human for seat in self.look.seats) > 1:
            ask, tip = partial(self.app.stage.push, WhoseSecrets(self)), "Look at your own hand, at any time."
            buttons.insert(0, Button("Hands", ask, "w", tip=tip, id="whose", size=TextSize.FINE))
        return buttons

    def about_time_up(self) -> tuple[str, str]:
        if self.view.closing:
            return "The scores are counted now, with no more turns.", "Count now"
        return super().about_time_up()

    def newcomer_terms(self) -> str:
        floor = f" (at least {DOUBT_STAKE})" * bool(self.look.game_options.get("doubts"))
        return (
            f"They start with {STARTING_CARDS} cards and as many coins as the poorest player{floor}. "
            "Turns that they have missed are not made up."
        )

    def phrase(self, turn: Turn, event: Event) -> tuple[int, str] | None:
        if event.kind == "verdict":
            return (3, words) if (words := quiz_phrases.answers(turn, event)) else None
        if event.kind == SETTLED:
            words = quiz_phrases.doubts(turn, event, "lost a coin on a doubt", "won a coin on a doubt")
            return (1, words) if words else None
        if event.kind == "start":
            return 0, "went first"
        if event.kind == "joined" and event.seat is not None:
            return 4, f"{turn.names[event.seat]} joined."
        if event.other is not None and is_unasked_win(turn.events, event):
            return 5, f"got a Wild from {turn.names[event.other]} with no question"
        if event.kind == "goal":
            return 6, f"reached {GOAL_WORDS[self.view.goal][0]} cards"
        if event.kind == "fact" and event.other is None:
            return (4, words) if (words := self._purchases(turn, event)) else None
        if event.kind in ("late", "overruled", "reversed"):
            return None
        if event.kind == "kept":
            return 3, "won no card"
        if event.kind == "fact" and event.target == spots.DECK and event.other is not None:
            return 5, f"sent back a card of {possessive(turn.names[event.other])}"
        phrase = super().phrase(turn, event)
        weight = 5 if event.other is not None else _WEIGHTS.get(event.kind)
        return (weight, phrase[1]) if phrase and weight else phrase

    def _purchases(self, turn: Turn, event: Event) -> str:
        """All of a turn's purchases, told at the first."""
        bought = [each for each in turn.events if each.kind == "fact" and each.other is None]
        if event is not bought[0]:
            return ""
        named = self.named_card(event.item)
        return f"bought {named[0] if named and len(bought) == 1 else counted(len(bought), 'card')}"

    def named_card(self, card: str) -> tuple[str, Action] | None:
        fact = self.view.facts.get(card) or next(
            (
                FactView(each.category, each.cost, each.title, each.line, each.text)
                for each in self.title.game.content.facts
                if each.id == card
            ),
            None,
        )
        if fact is None and card not in WILDS:
            return None
        face = Card.of(card, fact)
        return face.title, partial(self.enlarge, face)

    def question_deck(self) -> Point:
        return self.layout.questions.center

    @property
    def _may_play_wild(self) -> bool:
        """Or is in the middle of one."""
        decision = self.look.decision
        return not decision or decision.kind != "trade" or any(card in WILDS for card in self.open_hand)

    def draw_progress(self, canvas: Canvas, area: FRect) -> None:
        step = _STEPS[self.view.step] if self.look.decision else 5
        if self.view.step == "wild" and self.viewer.seat == self.view.turn and not self._may_play_wild:
            step = _STEPS["buy"]
        draw_steps(canvas, area, ("Draw", "Question", "Wild", "Buy", "End"), step)

    def draw_stakes(self, canvas: Canvas, area: FRect, quiz: QuizView) -> None:
        if quiz.kind == BY_LEVEL:
            choices.draw_reward(
                canvas, area.midleft, self.view.reward(quiz.seat, quiz.level), TextSize.CARD_TITLE
            )
        else:
            canvas.image("pieces/back-small", around((area.x + 22, area.centery), 42, 60))
            canvas.text(
                self.view.prize,
                (area.x + 58, area.centery),
                Style("bold", TextSize.CARD_TITLE),
                width=area.w - 58,
            )

    def draw_table(self, canvas: Canvas) -> None:
        canvas.board(self.layout.map)
        self._draw_runner(canvas)
        kind = self.decision.kind if self.decision else ""
        if kind == "level":
            choices.draw_levels(canvas, self)
        elif kind == "pick":
            choices.draw_backs(canvas, self)
        elif self._unlooked:
            choices.draw_look(canvas, self, self.unseen_purchase())
        for seat in range(len(self.view.players)):
            if not self.timeline.awaits(moving(seat)):
                self._draw_mat(canvas, seat)
        canvas.region("mat", self.layout.mats[0].area)
        canvas.region("rival", self.layout.mats[1].area)
        looking = self.viewer.seat
        canvas.region("hand", self.layout.closed if looking is None else self.layout.hand.inflate(-244, 0))
        if looking is None or len(self.open_hand) <= BESIDE_THE_SLATE:
            draw_story(canvas, self, self.layout.story if looking is None else self.layout.log)
        if len(self.open_hand) <= 5:
            hand.draw_legend(canvas, self, self.view.turn if looking is None else looking)
        if looking is not None:
            hand.draw_open_hand(canvas, self, looking)
        else:
            seat = self.view.turn if self.viewer.owner is None else self.viewer.owner
            hand.draw_closed_hand(canvas, self, seat)

    def _draw_runner(self, canvas: Canvas) -> None:
        view, layout = self.view, self.layout
        way = "Clockwise" if view.direction == 1 else "Anticlockwise"
        gentle = " This gentle game has no Confiscate or Return." * bool(self.look.game_options.get("gentle"))
        pieces = [
            ("direction", layout.direction, way, "The order of play. A Reverse turns it round."),
            (
                "deck-fact",
                layout.facts,
                f"Fact deck: {view.deck_size}",
                "Fact Cards and Wilds. You draw one each turn." + gentle,
            ),
            ("bank", layout.bank, "Bank", "You take a coin each turn, and more for a right answer."),
            ("deck-question", layout.questions, "Questions", "One question a turn, at level 1, 2 or 3."),
        ]
        if any(player.advanced for player in view.players):
            caption = f"Die: level {view.die}" if view.die and not self.timeline.awaits("die") else "Die"
            pieces.append(
                (
                    f"die-{view.die or 1}",
                    layout.die,
                    caption,
                    "It picks the level for those who play By the die.",
                )
            )
        else:
            pieces.append(("sprig", layout.die, "", ""))
        for name, area, caption, tip in pieces:
            if not self.timeline.awaits("die" if area is layout.die else name):
                canvas.image(f"pieces/{name}", area, flip=name == "direction" and view.direction < 0)
            if caption:
                canvas.text(caption, (area.centerx, 435), Style("medium", TextSize.NOTE, CREAM), "centre")
                canvas.hotspot(name, area, tip=tip)

    def _draw_mat(self, canvas: Canvas, seat: int) -> None:
        view, mat, timeline = self.view, self.layout.mats[seat], self.timeline
        player, playing = view.players[seat], self.look.decision is not None
        bought = [name for name in player.portfolio if not timeline.awaits(spots.fact(name))]
        cards = [self.card(name) for name in bought]
        held, coins = (
            timeline.shown(spots.hand(seat), player.hand_size),
            timeline.shown(spots.coins(seat), player.coins),
        )
        active = playing and seat == view.turn
        Mat(mat.area, view.goal, not view.closing).stamp(
            canvas, self.look.seats[seat], player.score, held, coins, cards, active
        )
        whole = self._offer_mat(canvas, seat, mat)
        if playing and (words := _turn_tag(view, seat)):
            fill = theme.GOLD_FILL if active else theme.PARCHMENT_FILL
            tag(canvas, words, (mat.area.centerx, mat.area.y - 8), fill)
        if view.closing and any(each.kind == "goal" and each.seat == seat for each in self.told):
            tag(canvas, f"First to {view.goal}: +{ENDING_BONUS}", (mat.area.centerx, mat.area.bottom + 9))
        if whole:
            return
        canvas.hotspot(f"bonuses {seat}", mat.bonuses, tip=_BONUSES)
        if not self._target_part(canvas, spots.hand(seat), mat.hand):
            held_tip = f"{possessive(player.name)} hand: {counted(player.hand_size, 'card')}."
            canvas.hotspot(spots.hand(seat), mat.hand, self._peek(seat), tip=held_tip)
        if not self._target_part(canvas, spots.coins(seat), mat.coins):
            canvas.hotspot(
                spots.coins(seat), mat.coins, tip="Each coin scores a point, but a rival can confiscate them."
            )
        for index, (name, card) in enumerate(zip(bought, cards, strict=True)):
            slot = mat.slot(index, len(cards))
            if not self._target_part(canvas, spots.fact(name), slot):
                canvas.hotspot(
                    spots.fact(name),
                    slot,
                    partial(self.enlarge, card),
                    tip=f"{card.title}\n{card.line}",
                    radius=6,
                )

    def _target_part(self, canvas: Canvas, at: str, area: FRect) -> Option | None:
        """As `target`, with a ring slim enough for things that lie side by side on a mat."""
        if option := self.option_at(at):
            if not option.why_not:
                canvas.box(area.inflate(3, 3), Skin(with_alpha(GLOW, 60), 8, GLOW, 4))
                canvas.box(area.inflate(4, 4), Skin(None, 8, INK, 1))
            self.offer(canvas, option, area, radius=8, tip=option.label)
        return option

    def _peek(self, seat: int) -> Action | None:
        if not self.look.seats[seat].human or seat == self.viewer.seat:
            return None
        return partial(self.ask_to_show, "This opens your hand.", seat=seat)

    def _offer_mat(self, canvas: Canvas, seat: int, mat: Mat) -> bool:
        """The whole mat stands for its player. Says whether that leaves its parts nothing to offer."""
        player = self.view.players[seat]
        parts = {spots.hand(seat), spots.coins(seat), *map(spots.fact, player.portfolio)}
        aimed = [option for option in self.options if option.at in parts]
        if len(aimed) == 1 and aimed[0].at == spots.hand(seat):
            self.target(canvas, spots.hand(seat), mat.area, radius=12)
            return True
        if len(legal := [option for option in aimed if not option.why_not]) == 1:
            canvas.hotspot(f"mat {seat}", mat.area, partial(self.choose, legal[0]), tip=legal[0].label)
        elif self.decision and self.decision.kind == "aim":
            why_not = (
                "Pick one of the glowing things on this mat." if legal else "There is nothing to take here."
            )
            canvas.hotspot(f"mat {seat}", mat.area, lambda: None, why_not=why_not)
        elif peek := self._peek(seat):
            canvas.hotspot(f"mat {seat}", mat.area, peek, tip=f"{player.name} only: look at your hand.")
        return False
