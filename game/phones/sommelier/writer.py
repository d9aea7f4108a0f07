"""The secret wine, the guide, and the choice of the moment."""

from game.core.quiz import QuizView
from game.core.words import counted, listed
from game.phones.files import art
from game.phones.quiz import QuizWriter
from game.phones.screen import Button, Card, Figure, Section, Tab
from game.phones.sommelier import guide
from game.rules.sommelier import spots
from game.rules.sommelier.board import DOUBT_SPACES, LAST_TRIVIA_SPACES
from game.rules.sommelier.view import ClueView, PlayerView, View

WINE, GUIDE = "wine", "guide"
_ZONES = {"vineyard": "Vineyard", "cellar": "Cellar", "tasting": "Tasting Room"}
_FOCUS = {"reveal": WINE, "guess": GUIDE}


def _tokens(team: PlayerView) -> tuple[Figure, ...]:
    return tuple(
        Figure(counted(count, f"{kind} token"), art(f"sommelier/token-{kind.lower()}"), str(count))
        for kind, count in (("Clue", team.clue_tokens), ("Guess", team.guess_tokens))
    )


class SommelierWriter(QuizWriter[View]):
    @property
    def me(self) -> PlayerView:
        return self.view.players[self.seat]

    def summary(self) -> str:
        return "Unmasked" if self.me.out else _ZONES[self.me.zone]

    def stakes(self, quiz: QuizView) -> str:
        wins = [f"a {self.view.prize.title()} token"] if self.view.prize else []
        wins += ["another roll" if self.view.plays_on else f"{LAST_TRIVIA_SPACES} spaces"] * (
            quiz.kind == "trivia"
        )
        return f"Right wins {listed(wins)}." if wins else ""

    def doubt_stakes(self) -> str:
        if self.me.out or self.me.zone == "tasting":
            return "Your doubt counts for the evening’s tally."
        return f"Right: forward {DOUBT_SPACES}. Wrong: back {DOUBT_SPACES}, or reveal a clue if you cannot."

    def tabs(self) -> list[Tab]:
        self.focus = _FOCUS.get(self.decision.kind, "") if self.decision else ""
        quiz = self.look.quiz
        if quiz and not quiz.answer:
            pages = [Section(note="The guide stays closed while a question is open.")]
        else:
            pages = guide.sections(self)
        return [self._wine(), Tab(GUIDE, "Guide", tuple(pages))]

    def _wine(self) -> Tab:
        me = self.me
        name = next(grape.name for grape in self.view.all_grapes if grape.id == me.varietal)
        secret = Card(name, picture=art(f"sommelier/grapes/{me.varietal}"), tone="secret")
        clues = tuple(self._clue(place, clue) for place, clue in enumerate(me.clues or ()))
        sections = [Section(layout="poster", cards=(secret,)), Section(layout="notes", cards=clues)]
        if me.favors:
            sections.append(Section("Your Favors", cards=tuple(map(self._favor, me.favors))))
        sections.append(Section("The teams", "people", tuple(map(self._team, range(len(self.view.players))))))
        return Tab(WINE, "Wine", tuple(sections))

    def _clue(self, place: int, clue: ClueView) -> Card:
        kind, spot = "Bluff" if clue.bluff else "Truth", spots.clue(place)
        sure = f"The whole table will read: “{clue.text}”"
        buttons = [
            self.button(each, "Reveal", warning=sure, tone="main") for each in self.options if each.at == spot
        ]
        return Card(
            text=clue.text,
            kind=f"Revealed · {kind}" if clue.shown else kind,
            tone=kind.lower(),
            faded=clue.shown,
            buttons=tuple(each for each in buttons if each.send),
        )

    def _favor(self, card: str, *buttons: Button) -> Card:
        favor, picture = self.view.favor_cards[card], art(f"sommelier/favors/{card}")
        return Card(favor.title, favor.text, picture, tone="favor", kind="Favor", buttons=buttons)

    def _team(self, seat: int) -> Card:
        team = self.view.players[seat]
        place = _ZONES[team.zone] + (
            "" if team.zone == "tasting" or not team.space else f", space {team.space}"
        )
        text = "Unmasked" if team.out else f"{place}\n{counted(team.clues_shown, 'clue')} revealed"
        return Card(team.name, text, self.crest(seat).picture, figures=_tokens(team), faded=team.out)

    def between_questions(self) -> list[Section]:
        if not self.decision or self.focus:
            return []
        if self.decision.kind == "discard":
            held = (
                self._favor(each.value, self.button(each, "Discard", tone="main")) for each in self.options
            )
            return [Section(cards=tuple(held))]
        sections = [Section(cards=(self._favor(self.view.favor),))] if self.view.favor else []
        teams = [each for each in self.unplaced if each.at and spots.parse(each.at).kind == "team"]
        buttons = tuple(
            self.button(
                each,
                detail=f"{counted(self.view.players[each.value].clues_shown, 'clue')} revealed",
                crests=(Figure("", self.crest(each.value).picture),),
            )
            for each in teams
        )
        if buttons:
            return [*sections, Section(layout="people", buttons=buttons)]
        return sections or [Section(layout="people", cards=(self._team(self.seat),))]
