"""Where the window words a decision differently from the engine."""

from msgspec import structs

from game.core.decision import Decision, Option
from game.core.words import counted, listed
from game.rules.viticulture import effects as op
from game.rules.viticulture import spots
from game.rules.viticulture.selling import FieldDeal
from game.rules.viticulture.terms import SOLO_YEARS
from game.rules.viticulture.values import Placement
from game.rules.viticulture.view import View
from game.rules.viticulture.vineyard import Crop
from game.rules.viticulture.wording import describe
from game.scenes.viticulture import bonus_tokens, slots, ties
from game.scenes.viticulture.places import PARTING

_PICKS = {"visitor": "a visitor to play", "plant": "a vine to plant", "fill": "an order to fill"}
_NO_MORE = {
    "visitor": "second visitor that you can play",
    "plant": "other vine that you can plant",
    "fill": "new order that you can fill",
}
_CURTAINS = {
    "visitor": "Play a visitor from your hand, if you can.",
    "draft": "You must choose a structure card to keep.",
    "build": "You may build a structure card from your hand.",
    "plant": "You may plant a vine from your hand.",
}


def _ends_the_game(view: View, option: Option | None) -> bool:
    """Only the year's last pass has a warning."""
    return view.last_year and option is not None and option.id == "pass" and bool(option.warning)


def _after_harvest(view: View, decision: Decision) -> str:
    """Names the built card that offers a wine to a worker who came to harvest."""
    board, offer = view.game_board, op.May(decision.terms.effect)
    if view.stage or not (view.acting and isinstance(board.actions[view.acting.action].does, op.Harvest)):
        return ""
    built = (board.structures[card] for card in view.players[decision.seat].built or ())
    return next((f"{card.name}: " for card in built if any(each.does == offer for each in card.rewards)), "")


def _late_draws(view: View, decision: Decision) -> list[str]:
    """The built cards that draw at the year end, after the hand limit."""
    built = (view.game_board.structures[card] for card in view.players[decision.seat].built or ())
    return [
        card.name.lower()
        for card in built
        if any(hook.on == "year-end" and isinstance(hook.does, op.Draw) for hook in card.hooks)
    ]


def _for_sale(decision: Decision) -> str:
    """Only what there is to pick."""
    deals = [each.value.lira for each in decision.legal if isinstance(each.value, FieldDeal)]
    goods = ["a grape"] * (len(deals) < len(decision.legal)) + ["an empty field"] * any(
        lira > 0 for lira in deals
    )
    tasks = [f"{' or '.join(goods)} to sell"] * bool(goods)
    return ", or ".join(tasks + ["a field to buy back"] * any(lira < 0 for lira in deals))


def for_a_person(view: View, decision: Decision, worker: str, brief: bool = False) -> str:
    """Empty where the decision's own prompt will do. `worker` is the kind that has been picked to go, and
    `brief` is for a line that is short of room."""
    name = view.players[decision.seat].name
    hand_is_open = view.players[decision.seat].hand is not None
    if decision.secret and hand_is_open and (words := _nothing_left(name, decision)):
        return words
    if decision.kind == "make":
        left = decision.terms.left
        more = (f" Up to {left} more." if decision.terms.made else f" You may make up to {left}.") * (
            left > 1
        )
        wine = "another wine" if decision.terms.made else "a wine to make"
        lead = _after_harvest(view, decision)
        return f"{lead}{name}, pick {wine}{', or press Done' * bool(decision.find('done'))}.{more}"
    special = next((each for each in view.special_faces if each.id == worker), None)
    if (
        special and decision.kind == "place" and not view.chart
    ):  # The four-season village has a notice for it.
        return f"{special.name}: {special.text}"
    paying = view.acting and not (view.stage or view.year_end or view.players[decision.seat].year_ended)
    if decision.kind == "discard" and view.acting and paying:
        cards, action = counted(decision.terms.left, "card"), view.game_board.actions[view.acting.action]
        return f"{name}, pick {cards} to discard, to pay for “{action.name}”."
    if (
        decision.kind == "discard"
        and not (paying or view.stage or brief)
        and (late := _late_draws(view, decision))
    ):
        return f"{decision.prompt} Your {listed(late)} will draw after that."
    if not brief and slots.any_lowered(view, decision):
        return f"{decision.prompt} A grape drops lower if you already have one of its number."
    opens_the_year = view.season == "spring" and not (view.stage or view.players[decision.seat].year_ended)
    if decision.kind == "wake" and opens_the_year and view.rival and view.year <= SOLO_YEARS and not brief:
        return f"{name}, pick a wake-up row. Each can be had once, and its token buys an action’s bonus."
    if decision.kind == "sell" and not decision.find("done"):
        return f"{name}, pick {_for_sale(decision)}."
    if decision.kind == "yoke" and not view.players[decision.seat].ripe_fields:
        return f"{name}, no field is left to harvest. Pick a vine to uproot."
    if decision.kind == "keep":
        return f"{decision.prompt} Everybody is told which."
    if decision.kind == "discard" and hand_is_open and not (view.rival or brief):
        return f"{decision.prompt} Discards lie face up."
    if decision.kind == "give":
        return f"{decision.prompt} A card that is given cannot be taken back."
    if decision.kind == "site" and decision.find("site mat"):
        return f"{name}, pick a plot of your mat. An empty field would do too, but could not be planted."
    ends = _ends_the_game(view, decision.find("pass"))
    if decision.kind == "place" and view.last_year and ties.lead_is_shared(view):
        return f"{name}, place or pass{' to finish' * (ends and not brief)}. {ties.BRIEFLY}"
    if ends:
        return f"{name}, place a worker, or pass to end your game."
    return f"{name}, place a worker or pass." if brief and decision.kind == "place" else ""


def with_the_hand_closed(decision: Decision) -> str:
    """What the prompt of a secret decision adds."""
    if decision.kind in ("offer", "choose") and decision.options:  # Its first row says so.
        return ""
    return " Open your hand, or press Done." if decision.find("done") else " Open your hand to choose."


def _nothing_left(name: str, decision: Decision) -> str:
    """For an open hand that has no card for the choice."""
    if decision.kind == "offer" and (offer := decision.options[0]).why_not:
        return f"{name}, you cannot {describe(offer.value)}. {offer.why_not}"
    cards = [each for each in decision.options if each.private and spots.kind_of(each.at) == "card"]
    if decision.kind in _NO_MORE and all(each.why_not for each in cards):
        return f"{name}, you have no {_NO_MORE[decision.kind]}. Press Done."
    return ""


def card_wanted(decision: Decision) -> str:
    """In a few words, what a card of the hand is being picked for."""
    if decision.kind in PARTING:
        return f"Pick {counted(decision.terms.left, 'card')} to {decision.kind}"
    if not any(each.at for each in decision.legal):
        return "No card can be used"
    return f"Pick {_PICKS.get(decision.kind, 'a glowing card')}"


def why_curtain(view: View, decision: Decision) -> str:
    """Empty where there is no more to say than that a hand is needed."""
    visitors = [view.cards[each].name for each in view.stage if view.cards[each].effect]
    cause = f"{view.players[view.turn].name} played the {visitors[-1]}. " if visitors else ""
    task = decision.prompt if decision.kind in PARTING else _CURTAINS.get(decision.kind, "")
    return f"{cause}{task}".strip()


def warned(view: View, decision: Decision, option: Option) -> Option:
    how = option.value
    if isinstance(how, Placement) and (warning := bonus_tokens.warning(view, how, decision.legal)):
        return structs.replace(option, warning=option.warning or warning)
    trains = isinstance(how, Placement) and isinstance(view.game_board.actions[how.action].does, op.Train)
    if trains and view.last_year:
        warning = "This is the last year, and a worker who is trained now would only start next year."
        return structs.replace(option, warning=option.warning or warning)
    left_out = view.players[decision.seat].left_out or {}
    if decision.kind == "visitor" and view.rival and (why := left_out.get(spots.parse(option.at).name)):
        return structs.replace(option, warning=f"This visitor would do nothing. {why}")
    if _ends_the_game(view, option):
        warning = "The game is ending. If you pass, the workers that you have left will never be placed."
        return structs.replace(option, warning=warning)
    if isinstance(option.value, Crop) and option.warning:
        lost = listed(colour for colour, quality in option.value.grapes if not quality)
        warning = (
            f"The {lost} harvest would be lost. Each number holds one grape, and you "
            "already have this field’s number and every lower one."
        )
        return structs.replace(option, warning=warning)
    return option


def naming_who_passes(option: Option, name: str) -> Option:
    """The question about a pass says whose it is, since the click may have been the last player's."""
    if not (name and option.id == "pass" and option.warning):
        return option
    warning = f"{name}, {option.warning[0].lower()}{option.warning[1:]}"
    return structs.replace(option, label=f"{name}: pass", warning=warning)


def editions(view: View) -> str:
    """The edition and the modules whose pages Help shows."""
    board = view.game_board
    modules = {"tuscany": board.own_pace, "special-workers": view.specials, "structure-cards": board.mat}
    return " ".join([view.edition, *(name for name, played in modules.items() if played)])
