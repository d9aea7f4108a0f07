"""One season's actions: a building and a sign for each, and the workers on them."""

from dataclasses import replace
from functools import partial
from itertools import product

from pygame import FRect, Surface

from game.core.words import counted, listed, possessive
from game.rules.viticulture import effects as op
from game.rules.viticulture import spots, terms
from game.rules.viticulture.board import Action
from game.rules.viticulture.tuscany.postings import ALL_SPACES
from game.rules.viticulture.view import View
from game.scenes.viticulture import layout, look, needs, sending
from game.scenes.viticulture.palette import CARDS_ICON, CLOSED_CHOICE, PICKED, SIGN_EDGE
from game.scenes.viticulture.places import PLACING
from game.scenes.viticulture.sight import Sight
from game.ui import theme
from game.ui.canvas import Canvas, Point, around
from game.ui.theme import CREAM, GREEN, SOFT, Skin, Style, TextSize
from game.ui.widgets.panels import tag

_SHUT_SIGN = Skin(CLOSED_CHOICE, 14, SIGN_EDGE, 2, shadow=5)
_SPACE = 80
_NOTHING_TO: dict[type, str] = {
    op.Sell: "Nothing to sell",
    op.SellField: "No field to sell",
    op.SellWine: "No wine to sell",
    op.Barter: "Nothing to trade",
    op.Make: "No wine to make",
    op.Draw: "No cards left",
}


def draw(sight: Sight) -> None:
    board = sight.view.game_board
    actions = [board.actions[name] for name, season in board.season_of.items() if season == sight.season]
    # A visitor or a special worker can open another season for a moment.
    errand = sight.asks in ("action", *PLACING) and any(sending.best_for(sight, each) for each in actions)
    is_open = errand or (sight.season == sight.phase and sight.asks not in ("action", "book"))
    sight.canvas.region(sight.season, layout.SPOTLIGHT)
    for action in actions:
        plate = layout.sign(sight.view, action.id)
        sight.canvas.place(building(sight.canvas, sight.view, action.id), (plate.centerx, plate.y - 70))
    for number, action in enumerate(actions, 1):
        _action(sight, action, is_open, str(number))


def building(canvas: Canvas, view: View, action: str) -> Surface:
    """Those that are winter's on the two-season board have a picture without snow."""
    autumn = "-fall" * (view.game_board.season_of[action] == "fall")
    return canvas.picture(f"viticulture/village/{action}{autumn}", (300, 175))


def worker(sight: Sight, spot: str, seat: int, kind: str, centre: Point, zoom: float = 1) -> None:
    """A worker on the board, who can be clicked while a visitor is calling workers back."""
    canvas = sight.canvas
    recalls = sight.at(spot) if sight.kind == "recall" else []
    option = next((each for each in recalls if (each.value.seat, each.value.kind) == (seat, kind)), None)
    if option:
        rect = around((centre[0], centre[1] - 10 * zoom), 44, max(62 * zoom, 42))
        canvas.glow(rect, 16)
        canvas.box(rect, look.LIT.rounded(16))
        if all(each.id != f"option {option.id}" for each in canvas.hotspots):
            sight.offer("", option, rect, f"{option.label}.", 16)
    look.worker(canvas, kind, sight.emblems[seat], centre, zoom)
    if any(each.worker.spot == spot and each.worker.seat == seat for each in sight.view.booked):
        canvas.disc((centre[0] + 18, centre[1] + 10), 13, theme.NIGHT, theme.GOLD)
        canvas.icon("hourglass", (centre[0] + 18, centre[1] + 10), 18, theme.GOLD)


def who_stands(sight: Sight, spot: str) -> str:
    """For a tip: the special and the booked workers on a spot."""
    view, told = sight.view, []
    for seat, kind in sight.crowds.get(spot, []):
        whose = possessive(view.players[seat].name)
        told += [
            f"{whose} {each.name.lower()}: {each.text}" for each in view.special_faces if each.id == kind
        ]
    told += ["It is booked, and acts when its season comes." for b in view.booked if b.worker.spot == spot]
    return " ".join(told)


def _toll(sight: Sight, action: Action) -> int:
    """What the player whose turn it is would pay to opponents' toll keepers."""
    view, roles = sight.view, sight.view.game_board.workers
    there = (each for each in view.board if each.action == action.id and each.space)
    return sum(roles[each.kind].toll for each in there if each.seat != view.turn)


def _tour_points(sight: Sight, action: Action) -> str:
    """What the estate whose turn it is would add to this action."""
    tours = sight.view.tour_vp and (
        action.fires == "tour" or any(isinstance(each, op.Tour) for each in op.walk(action.does))
    )
    return counted(sight.view.tour_vp, "point") if tours else ""


def _line(sight: Sight, action: Action, full: bool, usable: bool, room: float) -> tuple[str, str]:
    """What a sign says under its name, and in which colour."""
    player = sight.view.players[sight.view.turn]
    if toll := _toll(sight, action):
        return f"Toll: {toll} lira", theme.RED
    if full:
        return "Full: grande only", theme.RED
    if usable and isinstance(action.does, op.Fill) and (ready := needs.ready(sight.view, player, "order")):
        return f"{counted(ready, 'order')} ready", GREEN
    if usable and isinstance(action.does, op.Plant) and (ready := needs.ready(sight.view, player, "vine")):
        return f"{counted(ready, 'vine')} ready", GREEN
    if usable and isinstance(action.does, op.Make) and any(player.grapes.values()):
        return f"{counted(sum(map(len, player.grapes.values())), 'grape')} to press", GREEN
    if usable and (points := _tour_points(sight, action)):
        whole = f"{action.short}, +{points}"
        fits = not isinstance(action.does, op.Choose) and sight.canvas.measure(whole, look.LABEL) <= room
        return whole if fits else f"Tour: +{points}", GREEN
    if usable and isinstance(action.does, op.Sell) and sight.hints and not any(player.grapes.values()):
        empty = any(not vines and at not in player.sold for at, vines in enumerate(player.fields, 1))
        return "Sell a field" if empty else "Buy back a field", SOFT
    if isinstance(action.does, op.Star) and not player.stars_left:
        return "Move one of yours", SOFT
    if isinstance(action.does, op.Star) and sight.hints:
        return "Put one on the map", SOFT
    return action.short if sight.hints else "", SOFT


def _in_short(sight: Sight, action: Action) -> str:
    """Why an action is refused, for a sign that has no room for the whole reason."""
    player = sight.view.players[sight.view.turn]
    if isinstance(action.does, op.Train) and not _toll(sight, action):
        return "Too few lira" if player.staff < terms.MOST_STAFF else "No more to train"
    if isinstance(action.does, op.Build):
        return "Too few lira" if len(player.structures) < len(terms.STRUCTURES) else "Nothing to build"
    if isinstance(action.does, op.Harvest) and not _toll(sight, action):
        planted = {number for number, vines in enumerate(player.fields, 1) if vines}
        if planted <= set(player.harvested):
            return "All harvested" if planted else "No vines planted"
    deck = None if _toll(sight, action) else needs.deck_played(action.does)
    if deck in ("vine", "order", *terms.VISITOR_DECKS) and not needs.ready(sight.view, player, deck or ""):
        return "No card is ready"
    if _toll(sight, action):
        return "Too few lira" * (player.lira < _toll(sight, action))
    return _NOTHING_TO.get(type(action.does), "")


def _refusal(sight: Sight, action: Action, why_not: str, room: float) -> str:
    """The fullest reason that fits. Large text takes a shorter one, if that lets it stay large."""
    reasons = list(filter(None, (why_not, sending.ruled_out(sight, action), _in_short(sight, action))))
    sizes = [TextSize.CONTROL] * sight.canvas.large_text + [TextSize.SMALLEST]
    tries = [*product(sizes, reasons), (TextSize.SMALLEST, "Not now: click for why")]
    fitting = (words for size, words in tries if sight.canvas.measure(words, look.LABEL.sized(size)) <= room)
    return next(fitting, "Not now")


def _paint_sign(
    name: str,
    line: tuple[str, str],
    ink: str,
    skin: Skin,
    room: float,
    large: bool,
    canvas: Canvas,
    plate: FRect,
) -> None:
    canvas.box(plate, skin)
    x, y = plate.x + 16, plate.centery - (18 if large else 15) * bool(line[0])
    head, foot = (TextSize.PROMPT, TextSize.LEAD) if large else (TextSize.LEAD, TextSize.NOTE)
    canvas.text(name, (x, y), Style("bold", head, ink), width=room)
    canvas.text(line[0], (x, y + 32), Style("medium", foot, line[1]), width=room)


def _action(sight: Sight, action: Action, is_open: bool, key: str) -> None:
    canvas, view, name = sight.canvas, sight.view, action.id
    whole, plate = layout.lot(view, name), layout.sign(view, name)
    free, best = sending.free_spaces(sight, action), sending.best_for(sight, action)
    unseen = is_open and best is None and sending.needs_hand_opened(sight, action, sight.season)
    usable, acting = bool(best and not best.why_not), sight.asks in (*PLACING, "action") and is_open
    if usable:
        canvas.glow(plate, 14)
    skin = look.SIGN if is_open and (usable or unseen or not sight.asks) else _SHUT_SIGN
    full = not free and sight.kind != "action"
    room = layout.space(view, name, 1).x - plate.x - 24
    line = _line(sight, action, full, usable, room)
    if full and best and usable and best.value.space:
        line = "Send one home" if best.value.ousts else "An extra space", GREEN
    refusal = best.why_not if best else sending.ruled_out(sight, action) if acting else ""
    if refusal and (free or "grande" in sight.at_home(view.turn)):
        line = _refusal(sight, action, refusal, room), SOFT
    token = sending.with_token(sight, action) if view.rival and refusal else None
    if token and not token.why_not:
        line = "Grande and a token" if token.value.grande else "Only with a token", GREEN
    looks = action.name, line, look.SEASON_INKS[sight.season], skin, room, canvas.large_text
    canvas.stamp(looks, plate, partial(_paint_sign, *looks), margin=14)

    tip, has_token = f"{action.name}\n{action.text}", view.rival and terms.BONUS_SPACE in action.bonuses
    if usable and (points := _tour_points(sight, action)):
        tip += f" Your tasting room adds {points} to a tour."
    if isinstance(action.does, op.Train) and view.specials:
        kinds = listed((view.game_board.workers[kind].name for kind in view.specials), "or")
        tip += f" For 1 lira more, it can be {kinds}."
    gifts = [each.text.lower() for number, each in action.bonuses.items() if number <= view.spaces]
    bonus_tip = f"{tip} Bonus on {'a' if len(gifts) > 1 else 'the'} gold space: {listed(gifts, 'or')}."
    bonus_tip = bonus_tip if gifts else tip
    if gifts and not free:
        bonus_tip += " A grande that joins gets no bonus"
        bonus_tip += "." if not view.rival else " without a token." if has_token else ", even with a token."
    if best and sight.kind == "action":
        if usable:
            canvas.box(plate, PICKED)
        sight.offer("", best, whole, tip)
    elif best:
        canvas.hotspot(
            f"action {name}", whole, partial(sight.send, best), tip=bonus_tip, why_not=best.why_not
        )
    elif unseen:
        go = partial(sight.pursue, [spots.action(name)])
        canvas.hotspot(f"action {name}", whole, go, tip=f"{bonus_tip} It needs your hand open.")
    else:
        why_not = "Every space is taken. Only a grande can join a full action." if acting and not free else ""
        if acting and not why_not:
            why_not = sending.ruled_out(sight, action)
        if sight.season != sight.phase and not is_open:
            why_not = (
                f"It is open only in {view.game_board.seasons[view.game_board.season_of[name]].name.lower()}."
            )
        canvas.hotspot(f"action {name}", whole, tip=bonus_tip, why_not=why_not)
    if usable or unseen:
        look.give_key(canvas, key, (plate.x + 26, plate.bottom + 4))

    first_part = len(canvas.hotspots)
    for index, (seat, kind) in enumerate(sight.crowds.get(spots.action(name), [])):
        worker(sight, spots.action(name), seat, kind, layout.beside(view, name, index), 0.9)
    _spaces(sight, action, free, unseen, tip)
    _ribbons(sight, action)
    _name_extra_spaces(sight, action)
    if has_token:
        _token(sight, action)
    join = sending.preferred(sight, spots.action(name))
    if join and not join.why_not:
        rect = layout.joining(view, name)
        look.art(canvas, "spaces/open", rect.center, _SPACE)
        if join.value.grande and sight.hints:
            tag(canvas, "Grande", (rect.centerx, rect.y - 12))
        who = "your grande may" if join.value.grande else "the toll lets you"
        sight.offer("", join, rect, f"{tip} It is full, but {who} join it, with no bonus.", 25)
    elif unseen and not free:
        rect = layout.joining(view, name)
        look.art(canvas, "spaces/empty", rect.center, _SPACE)
        canvas.icon("cards", rect.center, 28, CARDS_ICON)
    if sight.kind != "recall":
        canvas.hotspots[first_part:] = [replace(each, minor=True) for each in canvas.hotspots[first_part:]]


def _spaces(sight: Sight, action: Action, free: list[int], unseen: bool, about: str) -> None:
    """A space that is closed at this many players shows only while it can be taken, or is."""
    canvas = sight.canvas
    for number in range(1, ALL_SPACES + 1):
        spot, rect = spots.space(action.id, number), layout.space(sight.view, action.id, number)
        option, bonus = sending.on_space(sight, action, number), action.bonuses.get(number)
        crowd = sight.crowds.get(spot, [])
        if number > sight.view.spaces and not (crowd or (option and not option.why_not)):
            continue
        face = "empty" if option is None else "barred" if option.why_not else "open"
        look.art(canvas, f"spaces/{face}", rect.center, _SPACE)
        if bonus:
            look.art(canvas, "spaces/bonus", rect.center, _SPACE)
        tip = f"{about} Bonus on this space: {bonus.text.lower()}." if bonus else about
        if option:
            if crowd and not option.why_not:
                canvas.box(rect.inflate(6, 6), PICKED.rounded(28))
            special = option.value.kind in sight.view.specials or option.value.toll
            sight.offer(spot, option, rect, tip + f" {option.label}." * bool(special), 25)
        elif unseen and number in free:
            canvas.icon("cards", rect.center, 28, CARDS_ICON)
            tip = f"{tip} It needs your hand open."
            canvas.hotspot(spot, rect, partial(sight.pursue, [spot]), tip=tip, radius=25)
        elif sight.kind != "action" and (who := who_stands(sight, spot)):
            canvas.hotspot(spot, rect, tip=who, radius=25)
        for seat, kind in crowd:
            worker(sight, spot, seat, kind, (rect.centerx, rect.centery + 8), 1.05)


def _name_extra_spaces(sight: Sight, action: Action) -> None:
    """Those that are closed at this many players, but not to the worker who is about to go."""
    offered = {
        each: sending.on_space(sight, action, each) for each in range(sight.view.spaces + 1, ALL_SPACES + 1)
    }
    extra = {number: option for number, option in offered.items() if option and not option.why_not}
    if extra:
        first = layout.space(sight.view, action.id, min(extra))
        name = next(each.name for each in sight.view.special_faces if each.id == extra[min(extra)].value.kind)
        words = ": ".join(
            [name, *(action.bonuses[each].short for each in extra if each in action.bonuses)][:2]
        )
        half = sight.canvas.measure(words, look.STRONG) / 2 + 12
        tag(sight.canvas, words, (layout.sign(sight.view, action.id).right - half, first.y - 14))


def _gleaned(sight: Sight, action: Action) -> set[int]:
    """The spaces, even closed ones, whose bonus the picked special worker could take from an open one."""
    if sight.asks not in PLACING or sight.going not in sight.view.specials:
        return set()
    return {
        space
        for number in range(1, sight.view.spaces + 1)
        for each in sight.at(spots.space(action.id, number))
        if each.value.kind == sight.going and not each.why_not
        for space in each.value.bonuses
    }


def _ribbons(sight: Sight, action: Action) -> None:
    """The first bonus hangs under its space. A second stands over its own. One out of reach is grey."""
    view, plate = sight.view, layout.sign(sight.view, action.id)
    gleaned = _gleaned(sight, action)
    shown = {*range(ALL_SPACES + 1 if view.rival else view.spaces + 1), *gleaned}
    bonuses = [each for each in action.bonuses.items() if each[0] in shown]
    for index, (number, bonus) in enumerate(bonuses if sight.hints else ()):
        x = (
            layout.token(view, action.id)
            if view.rival and number > view.spaces
            else layout.space(view, action.id, min(number, view.spaces))
        ).centerx
        y, way = (plate.y - 8, 1) if index else (plate.bottom + 4, -1)
        words = "Play 2" if isinstance(bonus.does, op.Visit) else bonus.short
        half = sight.canvas.measure(words, look.STRONG) / 2 + 12
        taken = sight.crowds.get(spots.space(action.id, number)) and number not in gleaned
        gone = taken and not sending.on_space(sight, action, number)
        fill, ink = (CLOSED_CHOICE, theme.INK) if gone else (theme.WINE_FILL, CREAM)
        tag(sight.canvas, words, (min(x, plate.right + 10 - half), y), fill, ink)
        if view.chart:
            sight.canvas.polygon(
                [(x - 8, y + 12 * way), (x + 8, y + 12 * way), (x, y + 21 * way)],
                CLOSED_CHOICE if gone else theme.WINE,
            )


def _token(sight: Sight, action: Action) -> None:
    """Where a solo player clicks to take an action and spend a token on its bonus."""
    name, bonus = action.id, action.bonuses[terms.BONUS_SPACE]
    rect, option = (
        layout.token(sight.view, name),
        sending.with_token(sight, action),
    )
    usable = option is not None and not option.why_not
    if usable:
        sight.canvas.glow(rect.inflate(-14, -14), 17)
    look.art(sight.canvas, "tokens/bonus", rect.center, 52, alpha=1 if usable else 0.35)
    tip = f"Spend a bonus token\nTake this action with its bonus: {bonus.text.lower()}."
    if option and usable and option.value.grande:
        tip += " It sends your grande."
    if option and sight.view.game_board.workers[option.value.kind].bonus_again:
        tip += " A token’s bonus cannot be taken again."
    if not sight.view.players[0].bonus_tokens:
        tip += " You have no token now; each wake-up row gives one."
    sight.offer(f"token {name}", option, rect, tip, 22)
