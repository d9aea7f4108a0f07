"""The structures where people eat, drink, sleep and buy keepsakes."""

from tools.art.sets.viticulture import ink, landmarks, scenery
from tools.art.sets.viticulture.ink import (
    BLUE,
    BRASS,
    CRIMSON,
    DARK_TIMBER,
    GREEN,
    IRON,
    OUTLINE,
    PAPER,
    RED_GRAPE,
    WHITE_GRAPE,
    box,
    disc,
    oval,
    pole,
    shape,
    solid,
)
from tools.art.sets.viticulture.masonry import OCHRE, STONE, arch, awning, chimney, door, roof, wall, window
from tools.art.sets.viticulture.scenery import bush, cask, crate, flask, little_bunch
from tools.art.sets.viticulture.structures.fittings import (
    BOTTLE_GREEN,
    GLOOM,
    GREY_STONE,
    LAMPLIGHT,
    RED,
    ROSE,
    WHITE,
    counter,
    goblet,
    planks,
    rope,
)
from tools.art.svg import circle, clip, line, path, place, rect, star


def bunkhouse() -> str:
    cabin = "".join(box(-68, y, 136, 10, "#b07c44", 5) for y in range(-60, 0, 10)) + box(
        -56, -56, 112, 56, "#fbe0a0"
    )
    for x, y, blanket in ((-52, -33, BLUE), (-52, -7, CRIMSON), (4, -33, GREEN), (4, -7, "#8a4aa0")):
        bed = (
            box(1, -7, 14, 7, "#fff", 3)
            + disc(9, -11, 5.5, "#e6b88c")
            + solid("M14 0v-12q18-5 32 2V0z", blanket)
        )
        cabin += place(bed + box(0, 0, 48, 4, DARK_TIMBER), x, y)
    posts = pole("M-53 0v-52M0 0v-52M53 0v-52", DARK_TIMBER, 2)
    return cabin + posts + box(36, -83, 12, 20, GREY_STONE) + solid("M-77-56L0-82L77-56z", "#5f7c48")


def wine_stand() -> str:
    shade = pole("M-2-30v-40", DARK_TIMBER, 2) + solid(
        "M-56-62Q-2-104 52-62" + "q-9 8-18 0" * 6 + "z", "#8d2450"
    )
    shade += path("M-2-83Q-18-76-20-62q9 8 18 0q9 8 18 0Q14-76-2-83z", PAPER)
    stock = "".join(
        flask(x, -30, colour) for x, colour in ((-40, RED), (-28, "#b8c050"), (-16, ROSE), (12, RED))
    )
    barrow = pole("M44-26l28-10M38-14V1", DARK_TIMBER) + planks(-52, -30, 100, 18, "#d8a860")
    wheel = place(circle(0, 0, 11, PAPER) + scenery.wheel(0, 0), -22, -13, 1.2)
    return shade + stock + goblet(32, -30, RED) + barrow + wheel


def dining_hall() -> str:
    hall = wall(-72, 144, 44, OCHRE) + roof(-72, 144, 44, 24) + chimney(-54, -62)
    hall += "".join(arch(x, 14, 28, LAMPLIGHT, -6) for x in (-59, -40, 40, 59))
    porch = solid("M-30 0v-62Q0-102 30-62V0z", "#8d2438") + arch(0, 24, 26, LAMPLIGHT)
    plate = disc(0, -52, 15, "#fff") + circle(0, -52, 10, "none", stroke=BLUE, stroke_width=1.6)
    cutlery = line("M-22-35v-28M-26-63v8q4 5 8 0v-8", "#fff", 2) + path("M20-34v-32q8 8 4 19v13z", "#fff")
    return hall + porch + plate + cutlery


def spare_rooms() -> str:
    house = wall(-66, 80, 66, "#a8c4e4") + roof(-66, 80, 66, 17, hip=10) + door(-26, 18, 26)
    house += "".join(
        window(x, y, True, "#fff6dc") for x, y in [(-50, -57), (-26, -57), (-2, -57), (-50, -27), (-2, -27)]
    )
    bed = (
        box(30, -59, 11, 6, "#fff", 3)
        + path("M42-60h18q7 0 7 8H42z", "#fff")
        + line("M28-65v22M28-49h40v6", "#fff", 3)
    )
    sign = line("M14-78h58M30-78v6M66-78v6", IRON, 2.4) + box(22, -72, 52, 35, "#28487c", 4) + bed
    cases = (
        pole("M34-22v-5h12v5", IRON, 1.4)
        + box(22, -22, 36, 23, "#b0602c", 3)
        + line("M30-21V0M50-21V0", BRASS, 2.6)
    )
    return house + sign + cases + box(57, -15, 19, 16, GREEN, 3)


def juice_stall() -> str:
    straw = pole("M6-60l6-18l20-3", "#fff", 4) + line(
        "M6-60l6-18l20-3", "#e03050", 4, stroke_dasharray="4 5", stroke_linecap="butt"
    )
    cup = solid("M-38-60h76L29 0h-58z", "#9440a8") + box(-42, -66, 84, 8, PAPER, 4)
    hatch = box(-23, -44, 46, 24, GLOOM) + awning(-27, -46, 54, "#f0a020", 8) + box(-28, -21, 56, 5, PAPER)
    beakers = "".join(shape(f"M{x}-33h10l-1.5 12h-7z", "#e070c0") for x in (-17, -5, 7))
    fruit = place(bush(), -56, -30, 1.1) + little_bunch(-57, -32, RED_GRAPE, 3.9)
    return straw + cup + hatch + beakers + fruit + place(crate(0, 0, WHITE_GRAPE), 54, 1, 1.6)


def blush_garden() -> str:
    bower = pole("M-34 0v-40a34 34 0 0 1 68 0V0", "#4f8a3a", 11)
    hedges = "".join(disc(x, -11, 13, "#4f8a3a") for x in (-64, -50, 64, 50))
    spots = [(34, -18), (35, -38), (28, -59), (11, -73), (52, -18), (66, -10)]
    rose = disc(0, 0, 7, "#f890b0") + line("M-3 1a3 3 0 1 1 4 2", "#c03868", 1.3)
    roses = "".join(place(rose, x * side, y) for x, y in spots for side in (-1, 1))
    return hedges + bower + roses + box(-17, -7, 34, 8, STONE) + goblet(0, -7, ROSE, 2.1)


def ticket_booth() -> str:
    booth = box(-62, -54, 56, 54, PAPER) + "".join(
        rect(x, -53, 7, 52.5, "#d83840") for x in range(-58, -10, 14)
    )
    booth += arch(-34, 30, 28, GLOOM, -20) + disc(-34, -31, 7, "#e6b88c") + box(-54, -22, 40, 5, BRASS)
    top = solid("M-70-52Q-44-60-34-80Q-24-60 2-52z", BLUE) + disc(-34, -80, 3, BRASS)
    ticket = shape("M-32-17h64v11a6 6 0 0 0 0 12v11h-64V6a6 6 0 0 0 0-12z", "#ffc030")
    ticket += line("M14-14v28", OUTLINE, 1.4, stroke_dasharray="2 4") + place(
        path(star(11, 4.6), CRIMSON), -7, 1
    )
    return booth + top + place(ticket, 40, -54, 1, -14) + rope(10, 68)


def welcome_bar() -> str:
    frame = pole("M-68 0v-80M68 0v-80", DARK_TIMBER) + line("M-68-80Q0-58 68-80", IRON, 1.4)
    colours = (LAMPLIGHT, "#ff8870", "#a0e8a0")
    for n in range(-3, 4):
        x, y = n * 18, -64 - n * n * 0.8
        frame += circle(x, y, 12, ink.LAMP) + disc(x, y, 4.6, colours[n % 3])
    toast = place(goblet(0, 0, RED, 1.15), -13, -32, 1, 10) + place(
        goblet(0, 0, WHITE, 1.15), 13, -32, 1, -10
    )
    stools = "".join(
        pole(f"M{x - 6} 2l3-16M{x + 6} 2l-3-16", BRASS, 1.6) + box(x - 10, -19, 20, 7, "#d83840", 3)
        for x in (-38, 0, 38)
    )
    return (
        frame
        + cask(-44, -44, 12)
        + flask(44, -32, BOTTLE_GREEN)
        + counter(-58, 116, 27, "#7a4624")
        + toast
        + stools
    )


def picnic_lawn() -> str:
    cloth = "M-20-26H52L74 2H-44z"
    checks = line(
        "M-13-26L-33 2M7-26L0 2M26-26L32 2M45-26L64 2M-40-21H70M-46-6H76",
        "#e03040",
        8,
        opacity=0.62,
        stroke_linecap="butt",
    )
    rug = shape(cloth, "#fff") + clip(path(cloth, "#000"), checks)
    hamper = pole("M18-36q16-36 32 0", "#d2a35a", 2.6) + flask(42, -26, BOTTLE_GREEN, 1.1)
    hamper += solid("M12-38h44l-5 24H17z", "#d2a35a") + line(
        "M14-30h40M16-22h36M26-38v24M42-38v24", "#8a5a26"
    )
    lunch = oval(-10, -12, 16, 7, "#fff") + little_bunch(-10, -20, RED_GRAPE, 1.8)
    return oval(0, -12, 78, 18, "#7cb84c") + place(scenery.tree(), -42, -14, 1.2) + rug + hamper + lunch


def souvenir_stand() -> str:
    rack = pole("M-56 0v-80M-68 1h24", IRON, 2)
    colours = ("#58acd0", "#f0a040", "#7cb84c", "#e87890")
    for n in range(6):
        x, y = -76 + n % 2 * 21, -76 + n // 2 * 20
        rack += box(x, y, 19, 16, "#fff") + rect(x + 2.4, y + 2.4, 14.2, 11.2, colours[(n + n // 2) % 4])
    balloons = "".join(
        line(f"M{x} {y}L62-22", OUTLINE) + oval(x, y, 10, 12, colour)
        for x, y, colour in ((48, -68, "#e03848"), (67, -66, "#f8c830"), (58, -50, "#3f90d8"))
    )
    table = shape("M-28-24h94V0" + "q-7.8 5-15.6 0" * 6 + "z", "#e87828") + box(-31, -27, 100, 5, PAPER)
    globe = disc(30, -40, 10, "#c8ecf8") + path("M25-33l5-12l5 12z", GREEN) + box(21, -33, 18, 6, DARK_TIMBER)
    return rack + balloons + table + place(landmarks.leaning_tower(), -6, -28, 0.46) + globe


DRAWINGS = {
    "bunkhouse": bunkhouse,
    "wine-stand": wine_stand,
    "dining-hall": dining_hall,
    "spare-rooms": spare_rooms,
    "juice-stall": juice_stall,
    "blush-garden": blush_garden,
    "ticket-booth": ticket_booth,
    "welcome-bar": welcome_bar,
    "picnic-lawn": picnic_lawn,
    "souvenir-stand": souvenir_stand,
}
