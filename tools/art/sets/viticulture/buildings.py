"""The village: one building for each action, and the structures of an estate. All stand on the origin."""

from random import Random

from tools.art import paint
from tools.art.sets.viticulture import ink, scenery
from tools.art.sets.viticulture.ink import RED_GRAPE, WHITE_GRAPE, box, disc, oval, pole, shadow, shape
from tools.art.sets.viticulture.masonry import (
    CREAM,
    OCHRE,
    PINK,
    STONE,
    arch,
    awning,
    chimney,
    door,
    footing,
    gable,
    house,
    roof,
    wall,
    window,
)
from tools.art.sets.viticulture.scenery import barrel, basket, bush, cask, crate, lantern, pot
from tools.art.svg import around, circle, line, path, place, rect

_WINE_SHUTTERS = "#7d2a3c"


def nursery() -> str:
    pane = paint.linear("#e2f4ee", "#8fc4bc")
    glass_roof = "M-82-44l12-44h80l12 44z"
    plants = "".join(place(bush(), x, -8, 1.1) for x in (-64, -42, -18, 6))
    plants += "".join(place(bush(), x, -50, 0.9) for x in (-56, -30, -4))
    bars = "".join(f"M{-78 + bar * 16.3} -8v-36L{-70 + bar * 13.3}-88" for bar in range(7))
    return (
        footing(-78, 140)
        + house(18, 48, 46, OCHRE, hip=8)
        + door(44)
        + box(-78, -44, 98, 44, pane)
        + shape(glass_roof, pane)
        + plants
        + path(glass_roof, "#e8fbf6", opacity=0.45)
        + line(bars + "M-81-44h102M-76-66h92M-70-88h80", "#fffdf2", 2.2)
        + box(-78, -10, 98, 10, "#c4704a")
        + pot(-92, 2)
        + pot(-104, -10)
        + pot(78, 2)
    )


def villa() -> str:
    random = Random(2)
    blossom = "".join(
        circle(
            random.uniform(-82, -72),
            random.uniform(-44, -2),
            3.2,
            random.choice(["#c8407a", "#e070a0", "#4f7c30"]),
        )
        for _ in range(26)
    )
    tower = wall(34, 42, 90, OCHRE) + roof(34, 42, 90, 24, hip=22) + window(55, -50) + door(55)
    tower += arch(47, 9, 16, y=-66) + arch(63, 9, 16, y=-66)
    front = "".join(window(x, -51) + arch(x, 17, 25) for x in (-62, -35, -8, 19))
    return footing(-78, 150) + house(-78, 116, 60, CREAM) + chimney(-52, -82) + tower + front + blossom


def building_site() -> str:
    rafters = path("M-26-46v-36h52v36z", "#6a4a30", opacity=0.55)
    rafters += pole("M-18-46v-38M-4-46v-38M10-46v-38M24-46v-38M-30-84h58M-26-64h54", "#dcae6a", 2.6)
    scaffold = line("M4 2v-52M36 2v-52M4-24l32-22M4 0l32-22", ink.DARK_TIMBER, 2.6) + box(
        0, -27, 42, 4, "#dcae6a"
    )
    crane = pole("M58 2V-104M44-86L96-110M58-62L82-103", width=3.6) + line("M92-108v46", ink.OUTLINE, 1.2)
    blocks = "".join(box(x, y, 17, 11, "#e8dcc0") for x, y in [(64, -9), (81, -9), (72, -20), (83, -62)])
    logs = "".join(disc(x, y, 5, "#e0b678") for x, y in [(-100, -3), (-90, -3), (-95, -12)])
    shell = wall(-76, 104, 48, STONE) + roof(-76, 46, 48, 38, hip=6) + rafters + door(-52) + window(-14, -34)
    return footing(-76, 120) + shell + scaffold + crane + blocks + logs


def shed() -> str:
    tools = line("M-25 0l3-30M24 0l-2-28", ink.DARK_TIMBER, 2) + shape("M-29 2l1-11h7v11z", ink.STEEL)
    hut = gable(-34, 68, 42, 40, PINK) + door(0, 24, 30) + disc(0, -46, 4.5, "#3a2a28")
    return footing(-34, 62) + hut + tools + place(scenery.wheelbarrow(), 66, 2) + pot(-48, 2) + pot(-62, 0)


def parasol(colour: str) -> str:
    table = oval(0, -10, 13, 5, "#fff8e6") + box(-19, -8, 6, 8, "#8a5a2a") + box(13, -8, 6, 8, "#8a5a2a")
    canopy = shape("M-26-30Q-18-50 0-52Q18-50 26-30Q0-22-26-30z", colour)
    canopy += path("M0-52Q-10-44-10-26.5Q0-25 10-26.5Q10-44 0-52", "#fff4dc")
    return shadow(5, 22, 5) + line("M0 0v-36", "#5e3a1c", 2) + table + canopy


def inn() -> str:
    windows = "".join(
        window(x, y, shutters="#3f6f8a") for x, y in [(-58, -52), (-26, -52), (6, -52), (-58, -24), (6, -24)]
    )
    front = windows + door(-26) + awning(-42, -30, 32, ink.CRIMSON, 7)
    terrace = place(parasol("#e8a828"), 52, -34) + place(parasol("#c8483c"), 76, 2)
    return footing(-76, 100) + house(-76, 100, 62, OCHRE) + chimney(0, -88) + front + terrace


def stall(colour: str) -> str:
    frame = line("M-25 0v-38M25 0v-38", "#5e3a1c", 3) + rect(-24, -36, 48, 22, "#3a2010", opacity=0.45)
    return (
        shadow(6, 34, 5)
        + frame
        + crate(-12, 0, RED_GRAPE)
        + crate(12, 0, WHITE_GRAPE)
        + awning(-30, -36, 60, colour, 24)
    )


def market() -> str:
    hall = (
        footing(-62, 120) + house(-62, 124, 44, CREAM) + "".join(arch(x, 20, 31) for x in (-44, -15, 15, 44))
    )
    return (
        place(hall, 0, -22)
        + place(stall("#8d2450"), -54, 3)
        + place(stall("#4f8a4a"), 46, 3)
        + basket(-4, 2, RED_GRAPE)
    )


def post_office(snowy: bool = True) -> str:
    sign = line("M-70-46h-28", "#33261e", 2) + box(-99, -42, 25, 18, ink.PAPER, 2)
    sign += line("M-99-42l12.5 10 12.5-10", ink.OUTLINE) + circle(-86.5, -32, 3, ink.CRIMSON)
    windows = "".join(window(x, y, True) for x, y in [(-53, -54), (-17, -54), (22, -30), (50, -30)])
    walls = house(-6, 74, 44, CREAM, snowy, 8) + chimney(48, -70, True) + gable(-70, 70, 62, 34, PINK, snowy)
    letterbox = box(74, -24, 13, 25, "#b8303c", 4) + rect(77, -18, 7, 2, "#2a1208")
    return footing(-70, 130) + walls + door(-35, 20, 28) + windows + sign + letterbox


def barn(snowy: bool = True) -> str:
    boards = line("".join(f"M{x} -1v-44" for x in range(-42, 48, 8)), "#6a3e1e", 0.8, opacity=0.5)
    doorway = arch(0, 38, 40, "#4a2812") + circle(0, -16, 22, ink.LAMP) + disc(0, -54, 5, "#ffd970")
    crop = "".join(basket(x, y, RED_GRAPE) for x, y in [(0, 0), (-58, 3), (40, 4)]) + basket(
        -36, 5, WHITE_GRAPE
    )
    return footing(-48, 92) + gable(-48, 96, 48, 40, "#c98f56", snowy) + boards + doorway + crop


def wine_press() -> str:
    frame = box(-31, -78, 7, 78, "#8a5a2a") + box(24, -78, 7, 78, "#8a5a2a") + box(-4, -92, 8, 56, ink.TIMBER)
    frame += line("".join(f"M-4 {y}l8-3" for y in range(-66, -38, 5)), ink.OUTLINE)
    frame += box(-36, -80, 72, 10, "#a8703a", 2) + line("M-17-92h34", "#5e3a1c", 4)
    vat = (
        shape("M-23-34v30q23 10 46 0v-30z", ink.OAK)
        + oval(0, -34, 23, 8, "#6e1838")
        + oval(0, -38, 14, 4.5, ink.TIMBER)
    )
    return shadow(8, 38, 7) + frame + vat + line("M-23-24q23 10 46 0M-23-11q23 10 46 0", ink.IRON, 2.2)


def press_house(snowy: bool = True) -> str:
    front = arch(-34, 32, 38, "#3a2012") + circle(-34, -16, 24, ink.LAMP) + cask(-34, -12, 11)
    front += window(-68, -38, True, _WINE_SHUTTERS) + window(2, -38, True, _WINE_SHUTTERS)
    return (
        footing(-84, 104)
        + house(-84, 104, 54, STONE, snowy)
        + front
        + barrel(-96, 2)
        + place(wine_press(), 58)
    )


def school() -> str:
    tower = wall(-21, 42, 100, CREAM) + roof(-21, 42, 100, 24, True, 22) + arch(0, 18, 23, "#3a2a28", -70)
    tower += path("M-6-75q2-3 2-8a4 4 0 0 1 8 0q0 5 2 8z", ink.BRASS)
    tower += disc(0, -52, 9, "#fffaf0") + line("M0-58v6h5", "#33261e", 1.3) + door(0, 20, 28)
    windows = "".join(window(x, -31, True) for x in (-58, -35, 35, 58))
    return footing(-74, 140) + house(-74, 148, 46, OCHRE, True) + tower + windows


def lodge() -> str:
    spots = [(-56, -52), (-20, -52), (-56, -25), (-20, -25), (38, -52)]
    front = "".join(window(x, y, True, _WINE_SHUTTERS) for x, y in spots)
    front += arch(38, 20, 28, "#ffcf66") + circle(38, -8, 26, ink.LAMP)
    walls = house(-74, 92, 62, CREAM, True) + chimney(-48, -88, True) + gable(8, 60, 50, 36, OCHRE, True)
    return footing(-74, 136) + walls + front + lantern(-90, 2) + lantern(82, 2)


def depot() -> str:
    front = door(-52, 32, 38) + arch(4, 32, 38, "#3a2012") + circle(4, -16, 22, ink.LAMP) + crate(4, 0)
    quay = box(40, -26, 50, 24, "#b9884e") + line(
        "".join(f"M{x}-26v24" for x in range(47, 90, 7)), "#6a3e1e", 0.8
    )
    goods = cask(-104, -8) + cask(-84, -8) + cask(-94, -25) + crate(54, -8) + barrel(76, -8, 0.9)
    return footing(-84, 120) + house(-84, 124, 52, "#d89a72", True, 8) + front + quay + goods


def trellis() -> str:
    frame = pole("M-26 0v-42M26 0v-42M0 0v-42M-32-37h64M-32-20h64", "#a8703a", 2.2)
    vines = place(bush(grape=RED_GRAPE), -13, -6, 1.4) + place(bush(grape=WHITE_GRAPE), 14, -14, 1.4)
    return shadow(2, 32, 4) + frame + vines


def yoke() -> str:
    bows = pole("M-20-30v16a8 8 0 0 0 16 0v-16M4-30v16a8 8 0 0 0 16 0v-16", "#8a6238", 2.2)
    return (
        shadow(0, 26, 3)
        + bows
        + ink.solid("M-29-33q14-12 29-4q14-8 29 4v8q-14-9-29-2q-14-7-29 2z", "#d09a52")
    )


def windmill() -> str:
    sails = around(box(0, -22, 8, 17, "#fffaf0", 0) + line("M0 0v-22", ink.OUTLINE, 1.8), 4)
    tower = (
        ink.solid("M-13 0l4-30h18l4 30z", CREAM) + shape("M-12-29l12-11 12 11z", ink.TILES) + door(0, 7, 10)
    )
    return shadow(4, 20, 3) + tower + place(sails, 0, -28, angle=45)


def _cottage() -> str:
    front = door(-14, 16, 26) + window(16, -28, True) + chimney(20, -58, True)
    return shadow(3, 28, 3) + place(wall(-36, 72, 40, PINK) + roof(-36, 72, 40, 28) + front, scale=0.58)


def _tasting_room() -> str:
    front = "".join(arch(x, 20, 28, "#ffcf66") for x in (-32, 0, 32)) + awning(-52, -34, 104, ink.CRIMSON, 10)
    return shadow(3, 38, 3) + place(
        wall(-50, 100, 52, OCHRE) + roof(-50, 100, 52, 26) + front + barrel(62, 2, 1.2), scale=0.6
    )


def _cellar(vaults: tuple[int, ...]) -> str:
    reach = max(vaults) + 30
    mound = ink.solid(f"M{-reach - 6} 0Q{-reach} -46 0-46Q{reach} -46 {reach + 6} 0z", "#6f9a40")
    front = "".join(
        place(
            ink.solid("M-19 0v-20a19 17 0 0 1 38 0V0z", STONE) + arch(0, 25, 29, "#2c1a15") + cask(0, -10, 9),
            x,
        )
        for x in vaults
    )
    return shadow(3, reach + 6, 3) + mound + front


def structures() -> dict[str, str]:
    """Each structure by its id, at most 110 by 50 px."""
    return {
        "trellis": trellis(),
        "yoke": yoke(),
        "irrigation": path("M8-4q16-8 26 0q-8 8-26 4z", "#5aa6c8", stroke="#2f6a8a")
        + place(scenery.well(), -4, -1, 1.08),
        "cottage": _cottage(),
        "medium-cellar": _cellar((0,)),
        "windmill": windmill(),
        "tasting-room": _tasting_room(),
        "large-cellar": _cellar((-18, 18)),
    }
