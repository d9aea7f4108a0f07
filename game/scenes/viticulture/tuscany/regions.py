"""The map of Tuscany: each region's reward, points and stars, and who leads it."""

from pygame import FRect

from game.core.words import counted, listed
from game.rules.viticulture import spots
from game.rules.viticulture.tuscany import influence
from game.rules.viticulture.tuscany.four_seasons import REGIONS
from game.rules.viticulture.tuscany.outlook import RegionView
from game.scenes.viticulture import icons, layout, look
from game.scenes.viticulture.palette import PICK_RING, RIVAL_GREY
from game.scenes.viticulture.sight import Sight
from game.ui import theme
from game.ui.theme import CREAM, GOLD, INK, SOFT, WINE, Skin, Style, TextSize
from game.ui.widgets.panels import crest, tag

_HEAD = 36


def draw(sight: Sight) -> None:
    sight.canvas.region("map", layout.SPOTLIGHT)
    for index, region in enumerate(sight.view.regions, 1):
        _region(sight, region, str(index))
    for name in sorted(REGIONS.keys() - {each.id for each in sight.view.regions}):
        plate = layout.area(f"plate {name}").inflate(0, -30)
        sight.canvas.box(plate, look.CLOSED)
        words = f"{REGIONS[name].name} is played only with structure cards."
        sight.canvas.paragraph(words, plate.inflate(-20, -4), look.LABEL, "centre", middle=True)
    _legend(sight)


def _stars(sight: Sight, region: RegionView) -> list[int]:
    """By seat and then the rival's, as far as the animations have come."""
    counts = [sight.shown(spots.star(seat, region.id), count) for seat, count in enumerate(region.stars)]
    return [*counts, region.rival_stars]


def _region(sight: Sight, region: RegionView, key: str) -> None:
    canvas, view, plate = sight.canvas, sight.view, layout.area(f"plate {region.id}")
    option = sight.best(spots.region(region.id)) or sight.best(spots.star(sight.decider or 0, region.id))
    lit, stars = bool(option and not option.why_not), _stars(sight, region)
    leader, names = influence.leader(stars), [*(each.name for each in view.players), "The rival"]
    if lit:
        canvas.glow(plate, 14)
    canvas.box(
        plate, look.LIT.rounded(14) if lit else look.CLOSED if sight.asks in ("star", "lift") else look.SIGN
    )
    _head(sight, region, leader, FRect(plate.x + 4, plate.y + 4, plate.w - 8, _HEAD))
    y = plate.y + _HEAD + 22
    if option and lit and (sight.kind == "lift" or option.label == region.name):  # It names no reward.
        words = "Move one from here" if sight.kind == "lift" else "Move it here"
        canvas.text(words, (plate.x + 14, y), look.STRONG)
    else:
        icons.gift(canvas, region.reward, (plate.x + 24, y), 0.38)
        canvas.text(region.text, (plate.x + 44, y), look.LABEL, width=plate.w - 48)
    _row_of_stars(sight, region, stars, FRect(plate.x + 8, plate.bottom - 42, plate.w - 16, 38))
    held = listed(f"{names[seat]} {count}" for seat, count in enumerate(stars) if count)
    lead = f"{names[leader]} leads." if leader is not None else "A tie pays nobody." if held else ""
    tip = (
        f"{region.name}\nPlacing a star: {region.text.lower()}. Moving one gives nothing. "
        f"Most stars at the end: {counted(region.vp, 'point')}. {f'Stars: {held}. ' * bool(held)}{lead}"
    )
    sight.offer(spots.region(region.id), option, layout.area(f"region {region.id}"), tip, 18)
    if lit:
        look.give_key(canvas, key, (plate.right - 22, plate.bottom + 2))


def _head(sight: Sight, region: RegionView, leader: int | None, head: FRect) -> None:
    """It takes the leader's colour and crest."""
    canvas, x = sight.canvas, head.x + 10
    if leader is not None:
        emblem = sight.emblems[leader] if leader < len(sight.view.players) else ""
        canvas.box(head, Skin(theme.PLAYER_COLOURS.get(emblem, RIVAL_GREY), 10))
        if emblem:
            crest(canvas, emblem, (head.x + 19, head.centery), 32)
        else:
            look.art(canvas, "stars/rival", (head.x + 19, head.centery), 30)
        x += 30
    ink = WINE if leader is None else CREAM
    canvas.text(region.name, (x, head.centery), Style("title", TextSize.BODY, ink))
    if leader is None and any(_stars(sight, region)):
        tag(canvas, "Tied: nobody scores", (head.centerx, head.y - 10), theme.PARCHMENT_FILL)
    look.art(canvas, "tokens/points", (head.right - 44, head.centery), 30)
    canvas.text(str(region.vp), (head.right - 25, head.centery), Style("bold", TextSize.CONTROL, ink))


def _row_of_stars(sight: Sight, region: RegionView, stars: list[int], room: FRect) -> None:
    """Every star while there is room, and otherwise one for each player, with their number."""
    canvas, emblems = sight.canvas, [*sight.emblems, "rival"]
    held = sorted((seat for seat, count in enumerate(stars) if count), key=lambda seat: -stars[seat])
    if not held:
        canvas.text("No stars yet", (room.x + 4, room.centery), Style("italic", TextSize.SMALLEST, SOFT))
    x, each_one = room.x, sum(stars) * 26 + len(held) * 14 <= room.w
    for seat in held:
        if spots.star(seat, region.id) in sight.view.picked:
            canvas.disc((x + 17, room.centery), 20, PICK_RING, WINE)
        for at in range(stars[seat] if each_one else 1):
            look.art(
                canvas, f"stars/{emblems[seat]}", (x + 17 + at * 26, room.centery), 38 if each_one else 32
            )
        if not each_one:
            canvas.text(str(stars[seat]), (x + 32, room.centery + 2), look.STRONG.coloured(INK))
        x += stars[seat] * 26 + 14 if each_one else min(room.w / len(held), 56)


def _legend(sight: Sight) -> None:
    """What the map would pay each player now, and the stars that they have left."""
    canvas, view, room = sight.canvas, sight.view, layout.area("legend")
    leaders = [(influence.leader(_stars(sight, region)), region.vp) for region in view.regions]
    count, columns = len(view.players), 1 if len(view.players) <= 3 else 2
    canvas.box(room, look.PANEL)
    canvas.text("Stars left, points", (room.centerx, room.y + 19), look.STRONG.coloured(GOLD), "centre")
    for seat, player in enumerate(view.players):
        row, column = divmod(seat, columns)
        x = room.centerx + (column - columns / 2) * room.w / 2
        y = room.y + 36 + (row + 0.5) * (room.h - 42) / -(-count // columns)
        look.art(canvas, f"stars/{sight.emblems[seat]}", (x + 20, y), 32)
        canvas.text(str(sight.shown(spots.stars(seat), player.stars_left or 0)), (x + 38, y), look.LIGHT)
        look.art(canvas, "tokens/points", (x + 71, y), 24)
        canvas.text(str(sum(vp for leader, vp in leaders if leader == seat)), (x + 86, y), look.LIGHT)
    tip = "The map\nEach player’s stars still to place, and what their regions would pay at the end. "
    tip += "Once all 6 are out, they can be moved."
    canvas.hotspot("legend", room, tip=tip)
