"""One card of an open hand: the tab above it, and what a click or a drag does with it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.rules.viticulture import spots
from game.rules.viticulture.board import Action, Discount
from game.rules.viticulture.cards import Card
from game.rules.viticulture.estate import price
from game.scenes.viticulture import clips, layout, look, needs, sending
from game.scenes.viticulture.needs import Note
from game.scenes.viticulture.places import PARTING
from game.scenes.viticulture.sight import Sight
from game.ui.canvas import around
from game.ui.hotspot import Drag, Drop
from game.ui.palette import TAG_EDGE
from game.ui.theme import CREAM, GOLD_FILL, GREEN_FILL, INK, NIGHT, PARCHMENT_FILL, Skin, with_alpha

_TAB_HEIGHT, _KEY_ROOM = 24, 30


def is_playable(sight: Sight, card: Card, note: Note) -> bool:
    """A structure card may be within reach only by the discount of the space that a click would take."""
    action = sending.action_for(sight, card) if card.sort and not note.ready else None
    option, shortfalls = (
        action and sending.best_for(sight, action),
        sight.view.players[sight.reader].shortfalls,
    )
    if not (action and option and shortfalls) or shortfalls[card.id].site:
        return note.ready
    bonuses = (action.bonuses[space].does for space in option.value.bonuses)
    return shortfalls[card.id].lira <= sum(each.lira for each in bonuses if isinstance(each, Discount))


def can_be_offered(sight: Sight, card: Card, note: Note) -> bool:
    """Whether a drop or a button may play it. Another card can call for a visitor out of season."""
    return not note.refuses if card.effect else is_playable(sight, card, note)


def who_goes(sight: Sight, action: Action) -> str:
    """The worker whom a card's button would send there, as "the grande"."""
    option = sending.best_for(sight, action)
    return sight.view.game_board.workers[option.value.kind if option else "worker"].name


def toll_note(sight: Sight, action: Action) -> str:
    """What follows an action's name on a button that sends a worker there."""
    option = sending.best_for(sight, action)
    return f" (toll: {option.value.toll} lira)" if option and option.value.toll else ""


def _an_action_would_play(sight: Sight, card: Card) -> bool:
    """A visitor offers actions of another season."""
    actions = sight.view.game_board.actions.values()
    offered = (each for each in actions if sight.is_open(spots.action(each.id)))
    fits = any(needs.deck_played(each.does) == card.deck for each in offered)
    return fits and needs.lacks_nothing(sight.view.players[sight.reader], card)


def _state(sight: Sight, card: Card, note: Note) -> str:
    """While cards are being picked, what picking this one would do."""
    option = sight.best(spots.card(card.id))
    if sight.kind in PARTING and sight.decider == sight.viewer:
        return sight.kind.capitalize() if option and not option.why_not else ""
    if (
        sight.asks == "place"
        and sight.decider == sight.viewer
        and needs.is_due(sight.view, sight.reader, card)
    ):
        return "Action full"  # Otherwise its tab would send a worker.
    if sight.asks == "action" and _an_action_would_play(sight, card):
        return "Ready"
    if option and sight.kind == "build":
        cost = price(*option.value)
        short = cost - sight.view.players[sight.reader].lira
        return f"{short} lira short" if short > 0 else note.tab if option.why_not else f"Build for {cost}"
    return needs.verb(card).capitalize() if option and not option.why_not else note.tab


def draw_tab(
    sight: Sight, card: Card, note: Note, rect: FRect, index: int, fresh: bool, key: str, unsaid: bool = False
) -> None:
    """That it is new, when it can be played, or a button that sends a worker and plays it.

    `key` is for the card, whose hotspot is the latest. `unsaid` is for a card with no room to say why it
    cannot be played, which only its tip and its enlargement do."""
    canvas, centre = sight.canvas, (rect.centerx, rect.y - 9)
    action = sending.action_for(sight, card) if is_playable(sight, card, note) else None
    state = needs.verb(card).capitalize() if action else _state(sight, card, note)
    words = " · ".join(filter(None, ["New" * fresh, state]))
    cap = _KEY_ROOM * bool(key)
    if canvas.measure(words, look.STRONG) + 18 + cap > rect.w:
        words = "New" if fresh and not (action or sight.is_open(spots.card(card.id))) else state
    if unsaid and state == note.tab and words.endswith(state):
        longer = (f"{words}: {ask}" for ask in ("see why", "why?"))
        words = next((e for e in longer if canvas.measure(e, look.STRONG) + 18 + cap <= rect.w), words)
    if not words:
        return
    centre = centre[0] + cap / 2, centre[1]
    area = around(centre, canvas.measure(words, look.STRONG) + 22, _TAB_HEIGHT)
    fill = GREEN_FILL if action else GOLD_FILL if fresh else PARCHMENT_FILL
    canvas.box(area, Skin(fill, _TAB_HEIGHT / 2, TAG_EDGE, 1.2))
    canvas.text(words, centre, look.STRONG.coloured(CREAM if action else INK), "centre")
    if key:
        look.give_key(canvas, key, (area.x - _KEY_ROOM / 2, area.centery))
    if action:
        play = partial(sight.pursue, [spots.action(action.id), spots.card(card.id)])
        tip = (
            f"Send {who_goes(sight, action)} to “{action.name}”{toll_note(sight, action)}, with {card.name}."
        )
        canvas.hotspot(f"play card {index}", around(centre, max(area.w, 100), 40), play, tip=tip)


def _tip(card: Card, note: Note) -> str:
    if card.sort:
        return f"{note.tab}. It costs {card.cost} lira at any Build, and gives 1 point."
    return note.text if card.effect else ""


def _drops(sight: Sight, card: Card, note: Note) -> list[Drop]:
    """A card goes to the stage, a vine to its field, and while placing, either to its action."""
    view, spot = sight.view, spots.card(card.id)
    if sight.is_open(spot) and sight.kind == "plant" and sight.place.kind == "estate":
        player = view.players[sight.place.seat]
        return [
            Drop(
                layout.area(f"field {number}"),
                partial(sight.pursue, [spot, spots.field(sight.place.seat, number)]),
            )
            for number in range(1, len(player.fields) + 1)
            if number not in player.sold
        ]
    if sight.is_open(spot):
        return [Drop(layout.ROOM, partial(sight.pursue, [spot]))]
    if not can_be_offered(sight, card, note):
        return []
    if answer := sending.answer_with(sight, card):
        return [Drop(layout.ROOM, partial(sight.pursue, answer))]
    action = sending.action_for(sight, card)
    if action is None or sight.place.season != view.season:
        return []
    astray = partial(sight.refuse, f"To {needs.verb(card)} this card, drop it on “{action.name}”.")
    return [
        Drop(layout.STAGE, astray, lit=False),
        *(Drop(room, partial(sight.pursue, [step, spot])) for step, room in sending.landings(sight, action)),
    ]


def offer(
    sight: Sight, card: Card, note: Note, rect: FRect, name: str, copy: bool, picked: Callable[[], object]
) -> None:
    """`picked` is told of a click that makes a move."""
    canvas, option = sight.canvas, sight.best(spots.card(card.id))
    name = f"option {option.id}" if option and not copy else name
    if option and not option.why_not:
        canvas.box(rect, look.OUTLINE.rounded(12))
        canvas.hotspot(name, rect, lambda: (picked(), sight.choose(option)))
    elif any(spots.kind_of(each.at) == "card" for each in sight.options):
        canvas.box(rect, Skin(with_alpha(NIGHT, 40), 12))
        canvas.hotspot(
            name, rect, why_not=option.why_not if option else "This choice is for another kind of card."
        )
    else:
        canvas.hotspot(name, rect, partial(sight.enlarge, card), tip=_tip(card, note))
    # A ring round the card goes round its tab too.
    canvas.hotspots[-1] = replace(canvas.hotspots[-1], rect=rect.union(rect.move(0, 3 - _TAB_HEIGHT)))
    why_not = option.why_not if option else needs.why_not_now(sight.view, sight.reader, card)
    drops = _drops(sight, card, note) or [Drop(layout.STAGE, partial(sight.refuse, why_not), lit=False)]
    if canvas.hotspots[-1].action:
        canvas.hotspots[-1] = replace(
            canvas.hotspots[-1], drag=Drag(partial(clips.face(card), canvas), drops)
        )
