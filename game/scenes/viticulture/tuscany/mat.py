"""An estate's mat: its empty plots, and the space that pulls a structure card down."""

from functools import partial

from game.rules.viticulture import spots
from game.rules.viticulture.tuscany.structure_cards import MAT, PLOTS
from game.scenes.viticulture import layout, look, workplaces
from game.scenes.viticulture.sight import Sight
from game.ui.canvas import around

_PLOT_TIP = "Your mat\nA structure card from your hand can be built here, at any Build. Each gives 1 point."


def draw(sight: Sight, seat: int) -> None:
    canvas, taken = sight.canvas, [site.plot for site in sight.sites(seat)]
    site = next((each for each in sight.options if spots.kind_of(each.at) == "plot"), None)
    lit = site is not None and not site.why_not
    for number in (each for each in range(1, PLOTS + 1) if each not in taken):
        spot, plot = spots.plot(seat, number), layout.area(f"plot {number}")
        plate = around((plot.centerx, plot.bottom - 16), 136, 30)
        if lit:
            canvas.glow(plot.inflate(-8, -8), 18)
            canvas.box(plot, look.LIT.rounded(18))
        look.art(canvas, "decks/back-structure", (plot.centerx, plot.y + 52), 49, 70, 1 if lit else 0.45)
        canvas.box(plate, (look.LIT if lit else look.CLOSED).rounded(15))
        canvas.text("Build here" if lit else "Free plot", plate.center, look.STRONG, "centre")
        if site and site.at != spot:  # One plot is as good as the other.
            canvas.hotspot(spot, plot, partial(sight.choose, site), why_not=site.why_not, radius=18)
        else:
            sight.offer(spot, site, plot, "" if site else _PLOT_TIP, 18)
    spot, space = spots.structure(seat, MAT.id), layout.area("mat space")
    option = workplaces.option_at(sight, spot)
    if option and not option.why_not:
        canvas.glow(space.inflate(-14, -14), 17)
    look.art(canvas, "tokens/demolish", space.center, space.w, alpha=1 if sight.sites(seat) else 0.4)
    for _, kind in sight.crowds.get(spot, []):
        look.worker(canvas, kind, sight.emblems[seat], (space.centerx, space.centery + 8))
    sight.offer(spot, option, space, f"{MAT.name}\nSend a worker here, in any season. {MAT.text}", 25)
