"""An estate out of doors: its fields and structures."""

from functools import partial

from pygame import FRect

from game.rules.viticulture import spots, terms
from game.rules.viticulture.cards import Card
from game.rules.viticulture.vineyard import Crop
from game.scenes.viticulture import layout, look, workplaces
from game.scenes.viticulture.palette import ESTATE_GREEN, PICKED, PRICE_EDGE, SIGN_EDGE
from game.scenes.viticulture.sight import Sight
from game.scenes.viticulture.tuscany import mat
from game.ui import theme
from game.ui.canvas import Canvas, around
from game.ui.theme import CREAM, GOLD, INK, Skin, Style, TextSize, with_alpha
from game.ui.widgets.panels import tag

SOLD_SIGN = (150, 60)
STRUCTURE = (196, 98)
_WHOLE_FROM = 140
"""A narrower plot, as beside the mat, shrinks its picture."""
_PLATE = Skin(theme.PARCHMENT_FILL, 14, SIGN_EDGE, 1.5)


def draw(sight: Sight, seat: int, labelled: bool) -> None:
    """Grounds that lie behind something have no words or clicks."""
    standing = (*sight.built(seat), *(site.card for site in sight.sites(seat)))
    if not labelled:
        for name in standing:
            plot = layout.structure(sight.view, seat, name)
            look.art(sight.canvas, f"structures/{name}", (plot.centerx, plot.y + 50), *STRUCTURE)
        for number in sight.view.players[seat].sold:
            _sold(sight.canvas, layout.area(f"field {number}"))
        for number, vines in enumerate(sight.view.players[seat].fields, 1):
            for place, vine in enumerate(vines, 1):
                _bushes(
                    sight.canvas,
                    "plants/picked"
                    if number in sight.view.players[seat].harvested
                    else plant_picture(sight.view.cards[vine]),
                    layout.vine(number, place, len(vines)),
                )
        return
    for number in range(1, len(sight.view.players[seat].fields) + 1):
        _field(sight, seat, number)
    for name in dict.fromkeys((*terms.STRUCTURES, *standing)):
        _plot(sight, seat, name, name in standing)
    if sight.view.game_board.mat:
        mat.draw(sight, seat)


def plant_picture(vine: Card) -> str:
    return "plants/both" if vine.red and vine.white else "plants/red" if vine.red else "plants/white"


def draw_sold_sign(canvas: Canvas, rect: FRect) -> None:
    canvas.box(rect, Skin(theme.WINE_FILL, 6, GOLD, 2))
    canvas.text("Sold", rect.center, Style("title", TextSize.PROMPT, CREAM), "centre")


def _sold(canvas: Canvas, plot: FRect) -> None:
    canvas.box(plot.inflate(-8, -8), Skin(with_alpha(INK, 120), 15))
    draw_sold_sign(canvas, around((plot.centerx, plot.centery - 16), *SOLD_SIGN))


def _field(sight: Sight, seat: int, number: int) -> None:
    canvas, player, plot = sight.canvas, sight.view.players[seat], layout.area(f"field {number}")
    spot, vines, capacity = (
        spots.field(seat, number),
        player.fields[number - 1],
        player.capacities[number - 1],
    )
    option, lit = sight.best(spot), sight.is_open(spot)
    if not capacity:
        sight.offer(
            spot, option, plot, f"Field {number}\nWhile a structure stands here, it takes no vines.", 18
        )
        return
    planted = [(at, sight.view.cards[card]) for at, card in enumerate(vines, 1)]
    planted = [(at, vine) for at, vine in planted if not sight.awaits(spots.vine(seat, number, at))]
    totals = sum(vine.red for _, vine in planted), sum(vine.white for _, vine in planted)
    picked = number in player.harvested and not sight.awaits(f"picked {spot}")
    sold, room = sight.shown(f"sold {spot}", number in player.sold) > 0, capacity - sum(totals)
    tip = f"Field {number}\nIts vines may add up to {capacity}. A harvest gives one grape of each colour,"
    tip += " and that colour’s numbers add up to its quality."
    words = "Harvested" if picked else f"Room for {room}" if room > 0 else "Full"
    if sold:
        _sold(canvas, plot)
        barred = "Cannot harvest" if sight.kind in ("harvest", "yoke") else "Cannot plant"
        words = f"Buy back for {capacity}" if option and sight.asks == "sell" else barred
        tip = f"Field {number}\nIt is sold. It can be bought back for {capacity} lira."
    grapes = [(colour, total) for colour, total in zip(terms.COLOURS, totals, strict=True) if total]
    grapes *= not picked  # Beside “Harvested” they would read as the crop, which may have been lower.
    if option and lit and sight.kind == "sell":
        words = (
            f"Sell for {option.value.lira}" if option.value.lira > 0 else f"Buy back for {-option.value.lira}"
        )
    elif lit and sight.kind in ("harvest", "yoke"):
        words = "Harvest"
        if option and isinstance(option.value, Crop) and list(option.value.grapes) != grapes:
            grapes = [(colour, quality) for colour, quality in option.value.grapes if quality]
            words = "Gives only" if grapes else "No room: lost"
            tip += " Each number holds one grape, so one whose number is taken drops to the next free one."
    elif lit and sight.kind == "site":
        words, tip = (
            "Instead of vines",
            f"Field {number}\nIt cannot be planted or sold while the structure stands.",
        )
    if lit:
        canvas.box(plot.inflate(6, 6), PICKED.rounded(20))
    footer = FRect(plot.x + 4, plot.bottom - layout.FIELD_FOOTER - 2, plot.w - 8, layout.FIELD_FOOTER)
    canvas.box(footer, look.LIT.rounded(14) if lit else _PLATE)
    style = Style("bold", TextSize.NOTE)
    left = footer.x + (38 if lit else 12)
    canvas.text(words, (left, footer.centery), style, width=footer.right - left - 6 - 38 * len(grapes))
    for index, (colour, total) in enumerate(reversed(grapes)):
        look.token(canvas, "grape", colour, total, (footer.right - 24 - index * 38, footer.centery), 40)
    sight.offer(spot, option, plot, tip, 18)
    if lit:
        look.give_key(canvas, str(number), (footer.x + 20, footer.centery))
    for place, vine in planted:
        _vine(
            sight,
            spots.vine(seat, number, place),
            vine,
            layout.vine(number, place, len(vines)),
            picked,
            option is None,
        )


def _bushes(canvas: Canvas, picture: str, patch: FRect) -> None:
    count = max(int(patch.w // 46), 1)
    for index in range(count):
        look.art(canvas, picture, (patch.x + (index + 0.5) * patch.w / count, patch.centery - 2), 56)


def _vine(sight: Sight, spot: str, vine: Card, patch: FRect, picked: bool, explains: bool) -> None:
    canvas = sight.canvas
    yoked = sight.kind == "yoke" and sight.is_open(spot)
    if spot in sight.view.picked or (sight.is_open(spot) and not yoked):
        canvas.box(patch.inflate(-2, -2), look.CHOSEN if spot in sight.view.picked else look.LIT)
    _bushes(canvas, "plants/picked" if picked else plant_picture(vine), patch)
    values = [(colour, value) for colour, value in (("white", vine.white), ("red", vine.red)) if value]
    for index, (colour, value) in enumerate(values):
        look.token(canvas, "grape", colour, value, (patch.right - 15 - 27 * index, patch.bottom - 16), 31)
    if yoked:  # The rest of the field harvests.
        button = FRect(patch.x, patch.y, canvas.measure("Uproot", look.LABEL) + 16, patch.h)
        canvas.box(button.inflate(-2, -12), look.LIT)
        canvas.text("Uproot", button.center, look.LABEL, "centre")
        sight.offer(spot, sight.best(spot), button, f"Uproot {vine.name}\nIt goes back to your hand.", 15)
    elif sight.at(spot) or explains:
        choice = sight.best(spot)
        sight.offer(spot, choice, patch, f"{f'{choice.label} ' if choice else ''}{vine.name}\n{vine.text}")


def _paint_plot(name: str, built: bool, lit: bool, canvas: Canvas, plot: FRect) -> None:
    structure, zoom = terms.BUILDINGS[name], min(plot.w / _WHOLE_FROM, 1)
    look.art(
        canvas,
        f"structures/{name}",
        (plot.centerx, plot.y + 50),
        STRUCTURE[0] * zoom,
        STRUCTURE[1] * zoom,
        1 if built else 0.85 if lit else 0.3,
    )
    width = canvas.measure(structure.name, look.STRONG) + (18 if built else 41)
    plate = around((plot.centerx, plot.bottom - 16), width, 30)
    canvas.box(plate, look.LIT.rounded(15) if lit else Skin(ESTATE_GREEN, 15, GOLD, 1.2) if built else _PLATE)
    canvas.text(
        structure.name,
        (plate.x + 8, plate.centery),
        look.STRONG.coloured(CREAM if built and not lit else INK),
    )
    if built:
        return
    coin = plate.right - 14, plate.centery
    canvas.disc(coin, 14, theme.GOLD_FILL, PRICE_EDGE)
    canvas.text(str(structure.cost), coin, look.STRONG, "centre")


def _plot(sight: Sight, seat: int, name: str, built: bool) -> None:
    canvas, player, structure = sight.canvas, sight.view.players[seat], sight.view.game_board.structures[name]
    plot, spot = layout.structure(sight.view, seat, name), spots.structure(seat, name)
    option = workplaces.option_at(sight, spot)
    lit = option is not None and not option.why_not
    if lit:
        canvas.box(plot, Skin(with_alpha(theme.GLOW, 110), 18, theme.GLOW, 3))
    canvas.stamp((name, built, lit), plot, partial(_paint_plot, name, built, lit), margin=20)
    if option and lit and sight.kind in ("harvest", "yoke", "demolish"):
        tag(canvas, "Pull down" if sight.kind == "demolish" else "Harvest all", (plot.centerx, plot.y + 8))
    elif built and name in player.used and not structure.action:
        tag(canvas, "used", (plot.right - 36, plot.y + 70))
    if built and structure.action and name not in terms.STRUCTURES and sight.kind != "demolish":
        look.art(canvas, f"spaces/{'open' if lit else 'empty'}", (plot.right - 26, plot.centery), 60)
    for _, kind in sight.crowds.get(spot, []):
        look.worker(canvas, kind, sight.emblems[seat], (plot.right - 30, plot.centery + 10))
    state = (
        f"{option.label}."
        if option and lit
        else "Built."
        if built
        else f"Costs {structure.cost} lira to build."
    )
    workplaces.offer(sight, spot, spot, option, plot, f"{structure.name}\n{structure.text} {state}")
