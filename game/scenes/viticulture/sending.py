"""Which of a decision's many placements a click or a drop means."""

from functools import partial

from pygame import FRect

from game.core.decision import Option
from game.rules.viticulture import effects as op
from game.rules.viticulture import spots, terms
from game.rules.viticulture.board import Action
from game.rules.viticulture.cards import Card
from game.rules.viticulture.tuscany.postings import ALL_SPACES
from game.scenes.viticulture import layout, look, needs, places
from game.scenes.viticulture.places import PLACING
from game.scenes.viticulture.sight import Sight, first_legal
from game.ui.hotspot import Drop

_STAR, _OPTION = "token ", "option "
_OWN_SPACES = 560
"""How much of the strip an estate's own spaces may take."""


def preferred(sight: Sight, spot: str, token: bool = False, worker: str = "") -> Option | None:
    """The option for a space that suits the chosen worker, and the wish for its bonus."""
    wish = sight.selection

    def rank(option: Option) -> tuple[bool, ...]:
        how = option.value
        other = how.kind != (worker or sight.going)
        return other, wish.no_bonus and how.bonus, bool(option.why_not), how.bonus_first != wish.bonus_first

    if sight.kind not in PLACING:
        return None
    return min((each for each in sight.at(spot) if each.value.token == token), key=rank, default=None)


def free_spaces(sight: Sight, action: Action) -> list[int]:
    """Those with a bonus come first."""
    numbers = range(1, sight.view.spaces + 1)
    free = (number for number in numbers if not sight.crowds.get(spots.space(action.id, number)))
    return sorted(free, key=lambda number: number not in action.bonuses)


def on_space(sight: Sight, action: Action, number: int, worker: str = "") -> Option | None:
    """What a click on a space means. One that is taken offers nothing, except to a queue jumper."""
    spot = spots.space(action.id, number)
    option = preferred(sight, spot, worker=worker)
    if option and sight.crowds.get(spot):
        return option if option.value.ousts and option.value.kind == (worker or sight.going) else None
    return option


def _spaces(sight: Sight, action: Action, worker: str = "") -> list[int]:
    """Those that are free or offered: the empty ones first, and of those the ones with a bonus."""
    offered = (each for each in range(1, ALL_SPACES + 1) if on_space(sight, action, each, worker))
    return sorted(
        {*free_spaces(sight, action), *offered},
        key=lambda each: (
            bool(sight.crowds.get(spots.space(action.id, each))),
            each not in action.bonuses,
            each,
        ),
    )


def reaches(sight: Sight, season: str) -> bool:
    """Whether the worker who would go next can be sent to a season other than the table's, or a
    visitor offers something there."""
    season_of = sight.view.game_board.season_of
    if sight.asks in ("action", "recall"):
        return any(season_of.get(spots.parse(e.at).name) == season for e in sight.options if not e.why_not)
    placements = (
        each.value for each in sight.options if sight.asks in PLACING and each.value and not each.why_not
    )
    return season != sight.phase and any(
        how.kind == sight.going and season_of.get(how.action) == season for how in placements
    )


def best_for(sight: Sight, action: Action, worker: str = "") -> Option | None:
    """What a click on an action's building means."""
    if sight.kind == "action":
        return sight.best(spots.action(action.id))
    spaces = [spots.space(action.id, number) for number in _spaces(sight, action, worker)]
    options = (preferred(sight, spot, worker=worker) for spot in (*spaces, spots.action(action.id)))
    return first_legal([option for option in options if option])


def with_token(sight: Sight, action: Action, worker: str = "") -> Option | None:
    """What a solo player's star means."""
    spaces = [spots.space(action.id, number) for number in sorted(_spaces(sight, action, worker))]
    options = (preferred(sight, spot, True, worker) for spot in (*spaces, spots.action(action.id)))
    return first_legal([option for option in options if option])


def token_step(action: Action) -> str:
    """The step of a pursuit that takes an action with a solo player's token."""
    return _STAR + action.id


def meant(sight: Sight, step: str) -> Option | None:
    """What the first step of a pursuit means: a spot, an action's star, or an option by its id."""
    actions = sight.view.game_board.actions
    if step.startswith(_STAR):
        return with_token(sight, actions[step.removeprefix(_STAR)])
    if step.startswith(_OPTION):
        return next((each for each in sight.options if each.id == step.removeprefix(_OPTION)), None)
    if spots.kind_of(step) == "action":
        return best_for(sight, actions[spots.parse(step).name])
    return preferred(sight, step) or sight.best(step)


def towards(sight: Sight, pursuit: list[str]) -> Option | None:
    """The next move of a pursuit, which uses a step up. Choosing the part that plays its card does not."""
    card = sight.view.cards.get(spots.parse(pursuit[0]).name)
    for option in sight.options if sight.kind == "choose" and card else ():
        if card and needs.deck_played(option.value.part) == card.deck:
            return option
    return sight.best(pursuit.pop(0))


def ruled_out(sight: Sight, action: Action) -> str:
    """Why everybody can see that an action which needs a card cannot be taken."""
    player, does = sight.view.players[sight.view.turn], action.does
    deck = needs.deck_played(does)
    if deck is None or deck == "structure":
        return ""
    if not (player.hand_size if player.hand_kinds is None else player.hand_kinds[deck]):
        return f"You have no {terms.CARD_NOUNS[deck]}."
    return "You have no wine." if isinstance(does, op.Fill) and not any(player.wines.values()) else ""


def needs_hand_opened(sight: Sight, action: Action, open_season: str) -> bool:
    """An open action that offers nothing in public is one whose options depend on the hand."""
    if sight.viewer is not None or sight.asks not in (*PLACING, "action") or not action.needs_hand:
        return False
    if ruled_out(sight, action):
        return False
    view, roles = sight.view, sight.view.game_board.workers
    mine = [role for kind, role in roles.items() if kind in sight.at_home(view.turn)]
    if sight.kind == "place" and open_season != view.season:
        return open_season not in view.game_board.after[view.season] and any(
            r.reach == "earlier" for r in mine
        )
    tolled = any(roles[each.kind].toll for each in view.board if each.action == action.id and each.space)
    barges_in = tolled or any(role.joins_full or role.ousts for role in mine)
    reachable = free_spaces(sight, action) or sight.kind == "action" or barges_in
    return bool(reachable) and view.game_board.season_of[action.id] == open_season


def is_in_the_hand(sight: Sight, spot: str) -> bool:
    """Whether a spot is the decider's own space, and a closed hand hides if a worker can go there."""
    view, thing = sight.view, spots.parse(spot)
    action, player = view.game_board.actions.get(thing.name), view.players[view.turn]
    if sight.viewer is not None or sight.asks != "place" or thing.seat != view.turn or action is None:
        return False
    return action.needs_hand and thing.name in (player.built or ()) and thing.name not in player.used


def answer_with(sight: Sight, card: Card) -> list[str]:
    """The steps that say yes to a visitor's offer by playing this card, if it can be."""
    for option in sight.options if sight.asks == "offer" else ():
        if not option.why_not and needs.deck_played(option.value) == card.deck:
            return [_OPTION + option.id, spots.card(card.id)]
    return []


def action_for(sight: Sight, card: Card) -> Action | None:
    """The action of this season that would play a card, if a worker can go there now."""
    actions = sight.view.game_board.seasons[sight.view.season].actions if sight.asks == "place" else ()
    action = next((each for each in actions if needs.deck_played(each.does) == card.deck), None)
    option = action and best_for(sight, action)
    return action if option and not option.why_not else None


def landings(sight: Sight, action: Action, worker: str = "") -> list[tuple[str, FRect]]:
    """An action's building, and on top of it each free space and star, which means itself and no other."""
    view, name = sight.view, action.id
    found = [(spots.action(name), layout.lot(view, name))]
    found += [
        (spots.space(name, each), layout.space(view, name, each)) for each in _spaces(sight, action, worker)
    ]
    if with_token(sight, action, worker):
        found.append((token_step(action), layout.token(view, name)))
    return found


def drops(sight: Sight, worker: str) -> list[Drop]:
    """Where a worker of that kind can be let go. A space lies on top of its building."""
    if worker not in sight.drops:
        sight.drops[worker] = _drops(sight, worker)
    return sight.drops[worker]


def _why_not_there(sight: Sight, action: Action, worker: str) -> str:
    best = best_for(sight, action, worker)
    if best and not best.why_not:
        who = sight.view.game_board.workers[best.value.kind].name
        return f"Only {who} can go to “{action.name}” now. Click its sign to send {who}."
    return (
        best.why_not if best else ruled_out(sight, action) or f"“{action.name}” cannot take this worker now."
    )


def _drops(sight: Sight, worker: str) -> list[Drop]:
    view, found = sight.view, []

    def send(spot: str) -> None:
        sight.selection.worker = worker
        sight.pursue([spot])

    def fits(option: Option | None) -> bool:
        return option is not None and not option.why_not and option.value.kind == worker

    for action in (each for each in view.game_board.actions.values() if each.id in view.game_board.season_of):
        if view.game_board.season_of[action.id] != sight.place.season:
            continue
        if fits(best_for(sight, action, worker)) or needs_hand_opened(sight, action, sight.season):
            found += [Drop(room, partial(send, step)) for step, room in landings(sight, action, worker)]
            continue
        why_not = _why_not_there(sight, action, worker)
        found.append(Drop(layout.lot(view, action.id), partial(sight.refuse, why_not), lit=False))
        if fits(with_token(sight, action, worker)):
            step, room = landings(sight, action, worker)[-1]
            found.append(Drop(room, partial(send, step)))
    own = strip_spaces(sight)
    if sight.place == places.estate(view.turn):
        own += [(spot, layout.structure(view, view.turn, spots.parse(spot).name)) for spot, _ in own[1:]]
    for spot, room in own:
        if fits(preferred(sight, spot, worker=worker)) or is_in_the_hand(sight, spot):
            found.append(Drop(room, partial(send, spot)))
    return found


def own_space_name(sight: Sight, name: str) -> str:
    structure = sight.view.game_board.structures.get(name)
    return structure.name if structure else "Demolish"


def chip_label(sight: Sight, name: str, taken: bool = False) -> str:
    """On the strip. The yoke says what it is for, unless structure cards may need the room."""
    board, words = sight.view.game_board, own_space_name(sight, name)
    player = sight.view.players[sight.view.turn]
    use = "used" if taken else "uproot" if any(player.fields) and not player.ripe_fields else "harvest"
    return f"{words}: {use}" if name == "yoke" and "structure" not in board.decks else words


def strip_spaces(sight: Sight) -> list[tuple[str, FRect]]:
    """The actions of any season, and those of the estate whose turn it is, from the right of the strip."""
    board, seat, cart = sight.view.game_board, sight.view.turn, layout.CART
    if "structure" in board.decks:
        cart = cart.union(cart.move(-40, 0))
    cards = [site.card for site in sight.sites(seat)]
    own = [
        each.id
        for each in board.private
        if each.id in (*sight.built(seat), *cards) or (each is board.mat and cards)
    ]
    widths = [sight.canvas.measure(chip_label(sight, each), look.STRONG) + 70 for each in own]
    if sum(widths) > _OWN_SPACES:
        widths = [min(_OWN_SPACES / len(own), 104)] * len(own)
    found = [(spots.action(each.id), cart) for each in board.anytime]
    for name, width in zip(own, widths, strict=True):
        found.append((spots.structure(seat, name), FRect(found[-1][1].x - width, cart.y, width - 6, cart.h)))
    return found
