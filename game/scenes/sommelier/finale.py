"""The Sommelier's Secret's part in the finale."""

from functools import partial

from game.core.decision import ScoreLine
from game.core.words import counted, possessive
from game.match.look import Look
from game.rules.sommelier.view import View
from game.scenes.finale.honours import count_of, tally
from game.scenes.finale.story import Exhibit, Measure, Showcase, Story
from game.ui import images


def story(look: Look) -> Story:
    return Story(
        partial(_cellar, look),
        _measures(look),
        _unmaskings(look),
        score_in_words=lambda score: f"outlasted {counted(score, 'rival')}" if score else "unmasked first",
        compliment=lambda seat: ("A generous host", f"brought the {_wine(look.view, seat)}"),
    )


def _wine(view: View, seat: int) -> str:
    return next(grape.name for grape in view.grapes if grape.id == view.players[seat].varietal)


def _exhibit(look: Look, seat: int, fate: str) -> Exhibit:
    picture, wine = f"sommelier/grapes/{look.view.players[seat].varietal}", _wine(look.view, seat)
    tip = f"{wine}\n{possessive(look.seats[seat].name)} wine, {fate}."
    return Exhibit(
        picture if images.exists(picture) else "sommelier/seal", tip, wine, look.seats[seat].emblem
    )


def _cellar(look: Look, seat: int) -> Showcase:
    view: View = look.view
    beaten = [rival for rival, team in enumerate(view.players) if team.unmasked_by == seat]
    clues = counted(view.players[seat].clues_shown, "clue")
    return Showcase(
        f"{possessive(look.seats[seat].name)} secret"
        + f", and {counted(len(beaten), 'wine')} unmasked" * bool(beaten),
        [_exhibit(look, seat, "never guessed"), *(_exhibit(look, rival, "unmasked") for rival in beaten)],
        f"It was {_wine(view, seat)}: {counted(view.round, 'round')}, {clues} revealed, and never guessed",
    )


def _unmaskings(look: Look) -> list[ScoreLine]:
    """Each team that falls is a point to all that outlast it."""
    assert look.result
    scores = look.result.scores
    fallen = sorted((seat for seat, team in enumerate(look.view.players) if team.out), key=scores.__getitem__)
    return [
        ScoreLine(
            f"{possessive(look.seats[seat].name)} {_wine(look.view, seat)} is unmasked: "
            "a point to all who are still in",
            tuple(int(score > scores[seat]) for score in scores),
        )
        for seat in fallen
    ]


def _measures(look: Look) -> list[Measure]:
    view: View = look.view
    teams = view.players
    unmasked = [sum(team.unmasked_by == seat for team in teams) for seat in range(len(teams))]
    bluffs = [sum(clue.bluff and clue.shown for clue in team.clues or ()) for team in teams]
    missed = [len(team.wrong_guesses) for team in teams]
    return [
        count_of("Master detective", unmasked, "unmasked {}", "wine", 2),
        count_of("Poker face", bluffs, "slipped {} among the clues", "bluff", 1.1),
        count_of("Hard to read", missed, "survived {}", "false accusation", 1.4),
        count_of(
            "Nothing ventured",
            tally(look, lambda it: it.kind == "wrong_guess"),
            "risked {}",
            "long shot",
            0.6,
        ),
        count_of(
            "Friends in high places", tally(look, lambda it: it.kind == "favor"), "drew {}", "Favor", 0.8
        ),
        count_of("Inquiring mind", tally(look, lambda it: it.kind == "ask"), "demanded {}", "clue", 0.9),
        count_of(
            "Trailblazer",
            [team.space * (team.space > 3) for team in teams],
            "got {} round the board",
            "space",
            0.4,
        ),
    ]
