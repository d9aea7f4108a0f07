"""A few words for each thing that can happen in a turn, with how much it matters."""

from collections.abc import Sequence
from itertools import pairwise

from game.core.decision import Decision, Event
from game.core.words import counted, possessive
from game.match.turns import Turn
from game.rules.sommelier import moves, spots
from game.rules.sommelier.board import DOUBT_SPACES
from game.rules.sommelier.cards import CLUES_ON_A_CARD
from game.rules.sommelier.library import Content
from game.rules.sommelier.view import View
from game.scenes.table import quiz_phrases


def phrase(view: View, turn: Turn, event: Event) -> tuple[int, str] | None:
    weight, words = _words(view, turn, event)
    return (weight, words) if words else None


def doubt_stakes(view: View, seat: int) -> str:
    """What a doubt would come to, from where that team stands."""
    team = view.players[seat]
    if team.out or team.zone == "tasting":
        return "Your doubt moves nothing now. A right one counts in the evening’s tally."
    cost, gain = _stakes(view, seat, "you reveal a clue")
    return f"A right doubt: {gain}. A wrong one: {cost}."


def _stakes(view: View, seat: int, forfeit: str = "a clue revealed") -> tuple[str, str]:
    """What a wrong and a right doubt come to."""
    team = view.players[seat]
    if team.out or team.zone == "tasting":
        return "no move", "no move"
    ahead = min(DOUBT_SPACES, len(view.track) - 1 - team.space)
    back = min(DOUBT_SPACES, team.space - view.cellar * (team.zone == "cellar"))
    clue = back < DOUBT_SPACES and team.clues_shown < CLUES_ON_A_CARD
    cost = " and ".join([f"back {back}"] * bool(back) + [forfeit] * clue)
    return cost or "no move", f"forward {ahead}" if ahead else "no move"


def doubt_outcomes(view: View) -> tuple[str, str]:
    """What the open question's wrong doubts and its right ones come to."""
    doubts = view.question.doubts if view.question else ()
    wrong, right = (
        " or ".join(dict.fromkeys(_stakes(view, each.seat)[side] for each in doubts if each.right is side))
        for side in (False, True)
    )
    return wrong, right


def warning(view: View, content: Content, decision: Decision) -> str:
    """A prompt for a move that could come to less than it seems; otherwise empty."""
    name, guess = view.players[decision.seat].name, decision.find(moves.GUESS)
    if decision.kind == "turn" and guess and not guess.why_not:
        return f"{name}, roll or guess. Spend tokens before a rival unmasks you."
    takes = any(each.id == view.favor and each.effect == "take_token" for each in content.favors)
    rivals = (team for seat, team in enumerate(view.players) if seat != decision.seat)
    if (
        decision.kind == "favor"
        and takes
        and not any(team.clue_tokens + team.guess_tokens for team in rivals)
    ):
        return f"{name}, no rival has a token to take, so this Favor does nothing."
    return ""


def head_start(view: View, log: Sequence[Event], seat: int) -> str:
    """Why some teams begin with more: told at the game's first turn, and at each such team's own."""
    if view.round > 1:
        return ""
    begun = {event.seat for event in log if event.kind in ("roll", "ask")}
    gifts = {event.seat: event.text for event in log if event.kind == "head_start"}
    if seat in gifts and seat not in begun:
        return " You" + gifts[seat].removeprefix(view.players[seat].name)
    if begun or not gifts:
        return ""
    return f" {gifts.popitem()[1]}" if len(gifts) == 1 else " Each team with a child got a head start."


def idle_space(view: View, log: Sequence[Event]) -> str:
    """Why the space that an answer, a doubt or a Favor has just won did nothing; otherwise empty."""
    for event in reversed(log):
        ahead = event.kind in ("move", "doubt") and event.amount > 0
        if ahead and (event.kind == "doubt" or (not event.item and event.number != len(view.track))):
            return " A prize move does not use its space."
        if event.kind in ("move", "roll", "verdict", "token", "wrong_guess", "unmasked"):
            break
    return ""


def why_reveal(view: View, log: Sequence[Event], seat: int) -> str:
    """What makes that team reveal a clue now. A clue that has just come out is not the reason."""
    cause = next((each for each in reversed(log) if each.kind != "clue"), None)
    own = [(each.kind, each.seat) == ("clue", seat) for each in log[-2:]]
    if cause is None or not own[-1]:
        again = "That clue is out, and one more is due. " * any(own)
        asker = log[-1].seat if log and log[-1].kind == "ask" else None
        if asker is not None and (why := why_ask(log[:-1], asker)):
            again = "That clue is out. " * any(own)
            return f"{again}{view.players[asker].name} earned {'another' if again else 'a clue'} {why}."
        return again + cause.text + _candle_follows(view, log, seat, cause) if cause else ""
    space = view.players[seat].space
    if cause.kind == "clue_due" and view.track[space : space + 1] == "C":
        return "That clue was for coming this far. The Candle costs one more."
    return "That clue is out, and one more is due."


def why_ask(log: Sequence[Event], seat: int) -> str:
    """What earned that team a clue, where one move can earn two."""
    if log and log[-1].kind == "cellar":
        return "for being first into the Cellar"
    causes = (each for each in reversed(log) if each.seat == seat and each.kind in ("move", "token", "favor"))
    cause = next(causes, None)
    return "for landing on a Key" if cause and (cause.kind, cause.item) == ("move", "K") else ""


def _candle_follows(view: View, log: Sequence[Event], seat: int, cause: Event) -> str:
    """Said before the first of two clues."""
    move = next((each for each in reversed(log) if (each.kind, each.seat) == ("move", seat)), None)
    landed = move is not None and (move.item, move.number) == ("C", view.players[seat].space)
    return " Then the Candle asks for a second." * (landed and cause.kind == "clue_due")


def _is_forfeit(turn: Turn, clue: Event) -> bool:
    """It follows a wrong doubt that had no room to go back."""
    told = [each for each in turn.events if each.kind != "move"]
    return any(
        after is clue
        and (doubt.kind, doubt.seat) == ("doubt", clue.seat)
        and not doubt.right
        and doubt.amount > -DOUBT_SPACES
        for doubt, after in pairwise(told)
    )


def _all_forfeit(turn: Turn, doubt: Event) -> bool:
    """It is wrong, and each wrong doubt of the turn is told by the clue that it cost."""
    wrong = sum(each.kind == "doubt" and not each.right for each in turn.events)
    forfeits = sum(each.kind == "clue" and _is_forfeit(turn, each) for each in turn.events)
    return not doubt.right and wrong == forfeits


def _was_due(turn: Turn, clue: Event) -> bool:
    return any(after is clue and each.kind == "clue_due" for each, after in pairwise(turn.events))


def _came_to_nothing(turn: Turn, favor: Event) -> bool:
    return any(each is favor and after.kind == "nothing" for each, after in pairwise(turn.events))


def _words(view: View, turn: Turn, event: Event) -> tuple[int, str]:
    own, names = event.seat == turn.seat, turn.names
    who = names[turn.seat if event.seat is None else event.seat]
    rival = "" if event.other is None else names[event.other]
    match event.kind:
        case "clue" if _is_forfeit(turn, event):
            return 5, f"A wrong doubt cost {who} a clue."
        case "clue" if not own and _was_due(turn, event):
            return 5, f"A clue fell due for {who}."
        case "clue":
            return 5, "revealed a clue" if own else f"got a clue from {who}"
        case "unmasked":  # Its seat is the team that went out, and `other` the one that guessed.
            return 7, f"went out, unmasked by {rival or 'a rival'}" if own else f"unmasked {who}"
        case "doubt" if _all_forfeit(turn, event):
            return 0, ""
        case "doubt":
            return 1, quiz_phrases.doubts(turn, event)
        case "favor_used" if not own and event.item in view.favor_cards:
            return 5, f"{who} used {view.favor_cards[event.item].title}."
        case _ if not own:
            return 0, ""
        case "wrong_guess":
            return 6, f"misnamed {possessive(rival)} wine"
        case "arrive":
            return 4, "reached the Tasting Room"
        case "cellar":
            return 4, "reached the Cellar first"
        case "favor" if _came_to_nothing(turn, event):
            return 3, "drew a Favor that had no effect"
        case "favor" | "favor_used" if event.item in view.favor_cards:
            return 3, f"{'drew' if event.kind == 'favor' else 'used'} {view.favor_cards[event.item].title}"
        case "favor" | "favor_used":
            return 3, f"{'drew' if event.kind == 'favor' else 'used'} a Favor"
        case "verdict":
            return 2, quiz_phrases.answers(turn, event)
        case "token" if event.target != spots.BANK:
            token = f"a {event.item.title()} token"
            return 1, f"took {token} from {rival}" if rival else f"won {token}"
        case "move":
            return 0, _progress(turn, event)
        case "nothing" if event.item == moves.GUESS:
            return 5, "had no guess: a rival in a zone ahead is safe"
        case "start":
            return 0, "went first"
        case "head_start":
            return 4, "began with a child’s extras"
        case "win":
            return 8, "won"
    return 0, ""


def _progress(turn: Turn, event: Event) -> str:
    """All of a turn's moves, told at the first."""
    hops = [each for each in turn.events if (each.kind, each.seat) == ("move", turn.seat)]
    spaces = sum(each.amount for each in hops)
    if event is not hops[0]:
        return ""
    if not spaces:
        return "gained no ground"
    if len({each.amount > 0 for each in hops}) > 1:
        return f"ended {counted(abs(spaces), 'space')} {'ahead' if spaces > 0 else 'back'}"
    return f"{'moved' if spaces > 0 else 'fell back'} {counted(abs(spaces), 'space')}"
