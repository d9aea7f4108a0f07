"""What a team, or the whole table, may see of a game of The Sommelier's Secret."""

from msgspec import Struct

from game.core.quiz import QuizView, quiz_view
from game.rules.sommelier.board import Zone
from game.rules.sommelier.cards import Face, GrapeName, Guide, Level, Token
from game.rules.sommelier.state import State


class RevealedClue(Struct, frozen=True):
    """A clue on the table. Truths and bluffs look alike."""

    id: str
    text: str
    clashes: int = 0
    """The guide's column for this clue, for computer teams: a bit for each grape that it is false of."""


class ClueView(Struct, frozen=True):
    """A line of a card, as its owner sees it."""

    id: str
    text: str
    bluff: bool
    shown: bool
    clashes: int = 0


class FavorView(Struct, frozen=True):
    title: str
    text: str
    flavour: str
    keep: bool


class PlayerView(Struct, frozen=True, omit_defaults=True):
    name: str
    deck: Level
    guide: Guide
    space: int
    zone: Zone
    out: bool
    unmasked_by: int | None
    clues_shown: int
    revealed: tuple[RevealedClue, ...]
    clue_tokens: int
    guess_tokens: int
    favors: tuple[str, ...]
    wrong_guesses: tuple[str, ...]
    suspects: int
    """A bit for each grape that the viewer could take for this wine, before reading any clue."""
    varietal: str | None = None
    clues: tuple[ClueView, ...] | None = None
    crossed_out: tuple[tuple[str, ...], ...] | None = None
    """For each seat, the grapes that this team has crossed out. Never public."""


class View(Struct, frozen=True):
    turn: int
    first_player: int
    round: int
    board: str
    track: str
    cellar: int
    cellar_bonus: bool
    showdown: bool
    last_call: bool
    die: Face | None
    players: tuple[PlayerView, ...]
    question: QuizView | None
    prize: Token | None
    favor: str | None
    favor_cards: dict[str, FavorView]
    """The faces of the Favors that are in sight."""
    target: int | None
    grapes: tuple[GrapeName, ...]
    """The names of the grapes that are in sight: wines that are face up, and wrong guesses."""
    all_grapes: tuple[GrapeName, ...] = ()
    """Every grape of this game, in the order of the bits in `clashes` and `suspects`."""
    clue_spaces: tuple[int, ...] = ()
    """In a quick game, the spaces by which a team must show its first, second and third clue."""
    plays_on: bool = True
    """False at a quick turn's last question, when right Trivia wins a few spaces, and no further roll."""


def view_of(state: State, viewer: int | None) -> View:
    in_sight = [card for team in state.players for card in team.favors]
    favors = [state.favor_cards[card] for card in (*in_sight, state.favor) if card]
    players = tuple(_player_view(state, seat, viewer) for seat in state.seats)
    named = {grape for team in players for grape in (team.varietal, *team.wrong_guesses)}
    return View(
        state.turn,
        state.first_player,
        state.round,
        state.board.name,
        state.board.track,
        state.board.cellar,
        state.cellar_bonus,
        state.showdown,
        state.last_call,
        state.die,
        players,
        quiz_view(state, viewer),
        state.prize,
        state.favor,
        {favor.id: FavorView(favor.title, favor.text, favor.flavour, favor.keep) for favor in favors},
        state.target,
        tuple(grape for grape in state.grapes if grape.id in named),
        state.grapes,
        state.board.clue_spaces if state.quick else (),
        state.plays_on,
    )


def _player_view(state: State, seat: int, viewer: int | None) -> PlayerView:
    team, own = state.players[seat], seat == viewer
    face_up = own or team.out or not state.stack
    card = (
        ClueView(clue.id, clue.text, clue.bluff, place in team.shown, clue.clashes)
        for place, clue in enumerate(team.clues)
    )
    revealed = (team.clues[place] for place in team.shown)
    return PlayerView(
        state.names[seat],
        team.deck,
        team.guide,
        team.space,
        state.zone(seat),
        team.out,
        team.unmasked_by,
        len(team.shown),
        tuple(RevealedClue(clue.id, clue.text, clue.clashes) for clue in revealed),
        team.tokens["clue"],
        team.tokens["guess"],
        tuple(team.favors),
        tuple(team.wrong_guesses),
        _suspects(state, seat, viewer),
        team.varietal if face_up else None,
        tuple(card) if face_up else None,
        tuple(team.crossed_out) if own else None,
    )


def _suspects(state: State, seat: int, viewer: int | None) -> int:
    team = state.players[seat]
    known = (
        state.players[other] for other in state.others(seat) if other == viewer or other in state.departed
    )
    cleared = {*team.wrong_guesses, *(other.varietal for other in known)}
    return sum(
        1 << index
        for index, grape in enumerate(state.grapes)
        if grape.id not in cleared and grape.is_in(team.deck)
    )
