"""Tools and machines of the vineyard."""

from tools.art import paint
from tools.art.paint import BLACK, CREAM, GILT, INK, WHITE, glow, linear, resting
from tools.art.parts.plants import BARK, bunch, leaf
from tools.art.sets.facts.produce import old_vine
from tools.art.sets.facts.props import STEEL, flame
from tools.art.sets.facts.stage import DUSK, ball, copies, lit, ridge, rounded, row, scatter, sky
from tools.art.sets.question_things.glassware import clear
from tools.art.sets.question_things.stage import (
    IRON,
    SAGE,
    arrow,
    close_up,
    distant_vines,
    grass,
    hedge,
    on_soil,
    outdoors,
    pair,
    thing,
    turned,
)
from tools.art.svg import around, circle, clip, ellipse, line, mirror, path, place, rect, star, stretch


@thing(97)
def harvester() -> str:
    side = (
        rect(20, -72, 22, 54, lit("#2c68b0"), 2)
        + rect(25, -28, 17, 30, "#28242c", 5)
        + line("M27-22h13M27-15h13M27-8h13", "#58545c", 1.4)
    )
    side += path("M24-72V-94H54L46-66z", STEEL) + line(
        "M20-56l-9 3M20-47l-9 3M20-38l-9 3M20-29l-9 3", CREAM, 2
    )
    cab = (
        rect(-42, -78, 84, 14, lit("#2c68b0"), 3)
        + rect(-18, -106, 36, 30, lit("#bce0ec"), 4, stroke="#24508c", stroke_width=3)
        + pair(circle(32, -71, 3, "#fff0a0"))
    )
    end_on = line("M0 0V-24", BARK, 3.4) + scatter(place(leaf(), scale=0.15), (-5, -54, 10, 30), 16, 180)
    return outdoors(row(end_on, (-70, 0, 70)) + pair(side) + cab, soil="#b89464")


@thing(98)
def wind_machine() -> str:
    blades = place(
        pair(path("M0-2Q20-6 42-3V2Q20 4 0 2z", lit("#f4f0e8"))) + circle(0, 0, 4, IRON), 0, -94, 1, -18
    )
    tower = path(turned("M2-94L3.4 0"), STEEL) + rect(4, -16, 22, 16, lit("#48784c"), 2)
    return outdoors(distant_vines() + tower + blades, air=DUSK)


@thing(99)
def burning_barrow() -> str:
    drum = (
        rect(-42, -56, 78, 32, lit("#7c4830"), 5)
        + line("M-18-56v32M12-56v32", "#482818", 1.6)
        + row(circle(0, 0, 1.8, "#ffb040"), range(-34, 32, 9), -30)
    )
    frame = line("M-52-14L30-22L74-44M26-22L32 0", IRON, 3) + place(
        circle(0, 0, 14, "none", stroke=IRON, stroke_width=2.4) + around(line("M0 0V-14", IRON, 1), 8),
        -52,
        -14,
    )
    smoke = copies(circle(0, 0, 14, glow("#8c8890", 0.7)), (4, -92), (16, -102, 1.3), (34, -108, 1.5))
    land = (
        sky(linear("#a8b4c4", "#ece4d8"), None)
        + ridge(92, "#9c8868", 2)
        + row(old_vine(None), range(28, 200, 26), 100, 0.28)
    )
    return land + place(
        smoke + copies(flame(), (-18, -52, 0.8), (12, -52, 0.7), (-3, -52)) + drum + frame, 104, 122
    )


@thing(100)
def rain_gauge() -> str:
    marks = line("".join(f"M-8 {-y}h{9 if y % 12 == 0 else 5}" for y in range(30, 84, 6)), INK, 0.9)
    tube = turned("M24-108L24-102L10-88L10-24Q10-20 0-20")
    body = (
        rect(10, -70, 9, 72, rounded("#a88860"))
        + clear(tube, "#58a8d8", -46)
        + line(tube, "#54707c", 0.8)
        + marks
        + rect(-11, -34, 30, 3, IRON)
    )
    return outdoors(distant_vines() + body)


@thing(101)
def weather_vane() -> str:
    cock = path(
        "M-4 0L-3-8Q-18-10-17-26L-23-28L-17-31Q-19-39-12-37Q-8-36-8-28Q-4-18 6-22"
        "Q8-42 24-36Q32-30 28-18Q25-30 19-28Q26-22 21-12Q19-22 14-20Q12-10 3-8L4 0z",
        "#302828",
    )
    pointer = line("M-40 0H40", "#302828", 2.4) + path("M-52 0l14-6v12zM30 0l8-7h14l-8 7l8 7h-14z", "#302828")
    arms = line("M0 0V-72M-26-42H26M-13-36L13-48", "#302828", 2.2) + copies(
        circle(0, 0, 3, GILT), (-26, -42), (26, -42), (-13, -36), (13, -48), (0, -56)
    )
    return outdoors(arms + place(pointer + cock, 0, -70) + path("M-66 14L0-24L66 14z", paint.ROOF))


@thing(102)
def anemometer() -> str:
    cup = path("M0-12C22-12 22 12 0 12z", ball("#38343c")) + ellipse(0, 0, 4.5, 12, "#74707c")
    arms = line("M0-82L-44-86M0-82L42-92M0-82L12-66", "#70787c", 2.4)
    mast = rect(-2.5, -80, 5, 82, STEEL) + rect(-6, -86, 12, 24, rounded("#f0ece4"), 3)
    return outdoors(
        distant_vines()
        + mast
        + arms
        + place(mirror(cup), -44, -86)
        + place(cup, 42, -92, 0.9)
        + circle(14, -64, 13, ball("#38343c"))
    )


@thing(104)
def hoe() -> str:
    blade = path(
        "M38-32L50-30Q62-6 60 20L28 24Q30-6 38-32z", lit("#8c949c"), stroke=IRON, stroke_width=0.8
    ) + line("M29 22L59 18", "#f0f4f4", 2.4)
    return on_soil(
        resting(
            line("M-82-6L50-34", "#74481c", 7)
            + line("M-82-7L50-35", "#d8a860", 4)
            + blade
            + rect(36, -40, 14, 14, IRON, 3)
        )
        + row(grass(14), (-40, -6), 46),
        "#94704c",
    )


@thing(105)
def plough() -> str:
    wood = line("M-70-46Q-20-54 22-26M10-12L62-70l12-2M2-14L46-74l12-3M39-64L52-58", "#8c5428", 5)
    share = path("M-36 0Q-10-10-6-30Q14-24 34-34Q26-14 30 0z", STEEL, stroke=IRON, stroke_width=0.8) + line(
        "M-28-46L-36-14", IRON, 3
    )
    wheel = circle(0, 0, 13, "none", stroke=IRON, stroke_width=2.6) + around(line("M0 0V-13", IRON, 1.2), 8)
    return outdoors(wood + share + line("M-58-48V-13", IRON, 3) + place(wheel, -58, -13), 1.12, "#b89464")


@thing(106)
def pruning_hook() -> str:
    blade = path(
        "M-7 6V-22C-7-38-22-42-40-30C-32-60 10-62 11-24L7 6z", lit("#8c949c"), stroke=IRON, stroke_width=0.7
    ) + line("M-6 0V-22C-6-39-22-43-37-33", "#f0f4f4", 1.8)
    return close_up(
        blade + rect(-8, 8, 16, 48, rounded("#9c6030"), 6) + rect(-8.5, 4, 17, 8, GILT, 1), SAGE, 1.1, 35
    )


@thing(107)
def watering_can() -> str:
    can = line("M40-56C72-58 68-14 42-12M-10-60C-8-92 34-92 36-60", "#2c6858", 4.5) + path(
        "M-14-10L-56-62L-51-66L-14-28z", lit("#3c8c74")
    )
    can += rect(-16, -62, 60, 62, rounded("#3c8c74"), 4) + line("M-16-50h60M-16-10h60", "#2c6858", 1.4)
    holes = circle(0, 0, 13, GILT) + around(circle(0, -9, 1, INK), 10) + around(circle(0, -4, 1, INK), 5)
    head = path("M-3 14L-13 0H13L3 14z", "#a87c2c") + stretch(holes, 1, 0.6)
    return outdoors(place(can + place(head, -60, -74, 1.1, -38) + arrow(-47, -87, 60), 6))


@thing(108)
def hawk_kite() -> str:
    wing = path("M0-8Q20-22 46-12l-6 3l4 3l-7 1l3 4l-8 0Q18 4 5 6L10 22H0z", lit("#5c3c24")) + line(
        "M10-6l2 8M18-9l2 9M26-10l2 8", "#c8a068", 1
    )
    kite = pair(wing) + ellipse(0, -4, 5, 14, "#48301c") + path("M-2-17L0-22L2-17z", "#f0c030")
    pole = line("M-60 0Q-60-80-36-108", IRON, 1.6) + line("M-36-108Q-10-92 22-90", WHITE, 0.9)
    return outdoors(pole + place(hedge(-120, 120), 0, 2, 0.7) + place(kite, 28, -80, 1.05, -22))


@thing(109)
def insect_hotel() -> str:
    cane = circle(0, 0, 4, "#e8cc88") + circle(0, 0, 2.4, INK)
    log = circle(0, 0, 10, "#d8ac6c", stroke=BARK) + around(circle(0, -5, 1.5, INK), 5)
    rooms = path("M-42-14V-74L0-102L42-74V-14z", "#40281c") + "".join(
        row(cane, range(-35, 0, 8), y) for y in (-68, -60, -52)
    )
    rooms += row(log, (-30, -10, 10, 30), -30) + clip(
        rect(3, -72, 38, 26, BLACK), scatter(line("M-8 0H8", "#e0c060", 1), (4, -72, 36, 26), 70, 60)
    )
    rooms += copies(
        circle(0, 0, 6, ball("#8c5c30")) + path(star(6, 2.5, 8), "#54341c"), (-13, -82), (0, -88), (13, -82)
    )
    frame = line("M-42 0V-74H42V0M-42-16H42M-42-45H42M0-45V-74", "#b88850", 4) + line(
        "M-52-70L0-105L52-70", "#a3452a", 6
    )
    return outdoors(rooms + frame + row(grass(14), (-54, 56)))


@thing(70)
def klopotec() -> str:
    sails = around(path("M-1.5 0L-6-40H6L1.5 0z", lit("#c89858"), stroke=BARK, stroke_width=0.6), 6) + circle(
        0, 0, 4, BARK
    )
    broom = line("".join(f"M30-70L76 {y - 76}" for y in range(-14, 16, 3)), "#64442c", 0.9)
    hammers = row(line("M0 0V-12", BARK, 1.4) + rect(-2.5, -16, 5, 6, "#8c5c30"), (-2, 14), -70) + row(
        line("M0 0V9", BARK, 1.4) + rect(-2.5, 7, 5, 6, "#8c5c30"), (6, 22), -70
    )
    frame = (
        line("M8 0V-54M-34-70H34", "#74502c", 4)
        + rect(-8, -56, 38, 7, lit("#d8b078"))
        + line("M-8-70v16M30-70v16", "#74502c", 2)
    )
    return outdoors(distant_vines() + broom + frame + hammers + place(stretch(sails, 0.6, 1), -34, -70))


@thing(103)
def steelyard() -> str:
    bronze = "#84601c"
    beam = line("M-56-30H74", bronze, 4) + line("".join(f"M{x} -32v4" for x in range(-20, 72, 7)), CREAM, 0.9)
    hook = line("M-34-30V-48c-12-2-10-16 0-14", bronze, 2.6)
    chains = line(
        "M-52-30V-16M-52-16L-74 34M-52-16L-30 34M-52-16V36", bronze, 1.8, stroke_dasharray="2.4 2.4"
    )
    pan = path("M-77 34H-27Q-52 54-77 34z", ball("#b88c34")) + place(
        bunch(with_leaf=False), -52, 27, 0.25, -80
    )
    slider = line("M44-34V-10", bronze, 1.8) + path(
        "M44-12C62 6 58 20 44 20C30 20 26 6 44-12", ball("#b88c34")
    )
    return close_up(place(hook + chains + beam + pan + slider, 2, 6), "#d8c8a8")
