"""What Tuscany adds to the village and the estate: five buildings, the piazza and the mat."""

from random import Random

from tools.art import paint
from tools.art.sets.viticulture import ink, scenery
from tools.art.sets.viticulture.ink import BLUE, BRASS, CRIMSON, box, disc, oval, pole, shadow, shape, solid
from tools.art.sets.viticulture.masonry import (
    CREAM,
    OCHRE,
    PINK,
    STONE,
    arch,
    awning,
    battlements,
    chimney,
    door,
    footing,
    gable,
    house,
    roof,
    wall,
    window,
)
from tools.art.sets.viticulture.pieces import lira
from tools.art.sets.viticulture.props import PROPS
from tools.art.sets.viticulture.scenery import barrel, basket, crate, flag, flask, lantern, pot
from tools.art.sets.viticulture.seasons import Season
from tools.art.svg import circle, clip, ellipse, line, path, place, polar, rect, star, stretch


def _banner(x: float, colour: str) -> str:
    cloth = shape("M-9 0h18v30l-9-6l-9 6z", colour) + line("M-11 0h22", ink.OUTLINE, 2)
    return place(cloth + place(path(star(7.5, 3.2), BRASS), 0, 12), x, -58)


def town_hall() -> str:
    brick = "#dc9a68"
    tower = wall(-19, 38, 108, CREAM) + battlements(-24, 48, 104, CREAM)
    tower += disc(0, -83, 15, BLUE) + place(shape(star(13, 5.6), BRASS), 0, -82.5)
    hall = wall(-76, 152, 62, brick) + battlements(-78, 156, 60, brick)
    front = "".join(arch(x, 16, 22) for x in (-58, -31, 31, 58)) + door(0, 24, 32) + window(0, -54)
    banners = "".join(map(_banner, (-58, -31, 31, 58), (CRIMSON, BLUE, ink.GREEN, "#6a2c6a")))
    return footing(-76, 146) + tower + hall + front + banners + flag(-94, 2, 66, CRIMSON) + pot(90, 2)


def exchange() -> str:
    loggia = house(-84, 104, 48, PINK) + "".join(arch(x, 24, 36, "#3a2012") for x in (-64, -32, 0))
    wares = crate(-64, 0, ink.WHITE_GRAPE) + barrel(-32, 0) + place(PROPS["seeds"], 0, -12, 0.5)
    scales = pole("M0 0V-72M-30-64h60", BRASS, 3) + disc(0, -74, 4.5, BRASS) + box(-13, -6, 26, 7, STONE)
    for x, load in ((-26, place(lira(), 0, -8, 0.9)), (26, scenery.little_bunch(0, -11, ink.RED_GRAPE, 2.4))):
        pan = line("M-14 0L0-32L14 0", ink.IRON, 1.1) + load + solid("M-16 0h32q-16 16-32 0z", BRASS)
        scales += place(pan, x, -32)
    scales = place(shadow(6, 30, 5) + scales, 70, 2)
    return footing(-84, 100) + loggia + wares + basket(-98, 3, ink.RED_GRAPE) + scales


def land_office() -> str:
    earth = shape("M-14 2L4-42H96L110 2z", "#c4935a")
    earth += line("M4-2L17-38M26-2L34-38M48-2L51-38M70-2L67-38M92-2L84-38", "#9a6a38", 5)
    fence = "".join(f"M{x} -42v-14" for x in range(6, 100, 15)) + "M2-51h96"
    notice = pole("M62-12v-40") + box(40, -84, 44, 32, ink.PAPER, 3) + place(lira(), 62, -68, 1.15)
    hut = (
        gable(-88, 66, 46, 34, OCHRE) + door(-70, 17, 27) + window(-42, -30) + disc(-55, -50, 4.5, "#3a2a28")
    )
    pegs = flag(-10, 3, 28, CRIMSON, 0.7) + flag(100, 3, 28, CRIMSON, 0.7)
    return footing(-88, 60) + earth + pole(fence, "#f4ead0", 1.6) + notice + hut + pegs + pot(-100, 2)


def gatehouse() -> str:
    """Half is a building site, and half is open to visitors."""
    rising = wall(-80, 62, 44, STONE) + box(-80, -55, 17, 11, STONE) + box(-35, -55, 17, 11, STONE)
    rising += window(-48, -32) + pole("M-88 2V-84M-28 2V-70M-94-62h72M-88-20l24-42", width=2)
    rising += (
        pole("M-96-84h48", width=2.6) + line("M-53-84v10", ink.OUTLINE) + box(-61, -75, 16, 10, "#e8dcc0")
    )
    rising += "".join(box(x, y, 15, 9, "#c4603a") for x, y in [(-112, -7), (-97, -7), (-105, -16)])
    tower = wall(-22, 44, 84, OCHRE) + roof(-22, 44, 84, 26, hip=22) + window(0, -68, True)
    wing = house(18, 62, 46, CREAM, hip=8) + window(38, -32, True) + window(63, -32, True)
    colours = (CRIMSON, ink.PAPER, ink.GREEN, BRASS)
    bunting = line("M22-80Q62-54 102-62", ink.OUTLINE) + "".join(
        place(shape("M-5 0H5L0 11z", colours[n % 4]), 30 + n * 13, -75 + n * 6.4 - n * n * 0.72)
        for n in range(6)
    )
    welcome = arch(0, 26, 40, "#ffcf66") + flag(102, 2, 78, CRIMSON, 0.7) + barrel(86, 4)
    return footing(-80, 156) + rising + wing + tower + bunting + welcome


def wine_shop() -> str:
    display = circle(-36, -18, 44, ink.LAMP) + box(-68, -36, 64, 28, "#ffd970")
    colours = ("#7a1029", "#9aa83c", "#e8788c", "#1f4a2c", "#7a1029")
    display += "".join(flask(-60 + n * 12, -9, colour, 0.8) for n, colour in enumerate(colours))
    front = display + box(-71, -9, 70, 4, ink.TIMBER) + door(18, 20, 30) + awning(-74, -40, 76, "#7d2a3c", 12)
    front += window(18, -56, True, "#7d2a3c")
    sign = line("M40-66h46M54-66v6M76-66v6", "#33261e", 2) + disc(65, -44, 20, ink.PAPER)
    sign += flask(58, -29, "#7a1029", 1.05) + shape("M66-50h12q0 12-6 12t-6-12z", "#c23250")
    sign += line("M72-38v7M68-31h8", ink.OUTLINE, 1.4)
    walls = house(-78, 118, 64, "#b8cbb0", True) + chimney(-50, -90, True)
    return footing(-78, 112) + walls + front + sign + barrel(54, 3) + barrel(72, 4, 0.85) + lantern(-94, 2)


def _fountain(frozen: bool) -> str:
    water = "#cfe4f0" if frozen else "#58acd0"
    basin = solid("M-40-14v12q40 18 80 0v-12z", STONE) + oval(0, -14, 40, 12, ink.SNOW if frozen else CREAM)
    basin += oval(0, -14, 34, 9, water) + solid("M-7-13q5-10 3-24h8q-2 14 3 24q-7 4-14 0z", STONE)
    bowl = solid("M-19-42q19 20 38 0z", STONE) + oval(0, -42, 19, 5, water) + box(-2.5, -54, 5, 13, STONE)
    jets = "M-17-40v13M-9-37v9M10-37v12M17-40v8" if frozen else "M-18-42q-8 4-9 26M18-42q8 4 9 26"
    crown = scenery.little_bunch(0, -62, paint.COIN, 1.7)
    return shadow(6, 46, 12) + basin + bowl + line(jets, "#e4f6fc", 2.2) + crown


def piazza(season: Season) -> str:
    """Paved in rings round a fountain, 440 by 300 px around the origin."""
    random = Random(4)
    joint, edge, stones = "#d2b67e", "#b99c68", ["#efdcae", "#e4cb98", "#e9d4a2", "#dfc590"]
    if season.snowy:
        joint, edge, stones = "#8c8088", "#f4f8fa", ["#b0a4a4", "#a2989c", "#bab0b0", "#a89c9c"]
    paving = circle(0, 0, 214, edge) + circle(0, 0, 208, joint)
    for radius in range(36, 208, 18):
        count = radius // 4
        for step in range(count):
            angle, colour = step * 360 / count, random.choice(stones)
            colour = paint.mix(colour, "#b8502c", 0.45) if radius in (108, 198) else colour
            paving += place(rect(-11.4, -7.6, 22.8, 15.2, colour, 5), *polar(radius, angle), angle=angle)
    bench = shadow(3, 26, 4) + pole("M-20 0v-22M20 0v-22", ink.IRON, 1.4)
    bench += box(-24, -23, 48, 6, ink.TIMBER) + box(-26, -13, 52, 6, ink.SNOW if season.snowy else ink.TIMBER)
    seats = "".join(place(bench, x, -72, 1.2) for x in (-104, 104))
    return place(stretch(paving, 1, 0.56), 0, 10) + seats + place(_fountain(season.snowy), 0, 30, 1.8)


def mat(snowy: bool) -> str:
    """A paved yard with two plots pegged out, 388 by 128 px around the origin."""
    random, yard = Random(6), rect(-191, -58, 382, 120, "#000", 16)
    stones = ["#c4bcc0", "#b8b0b8", "#d0c8cc"] if snowy else ["#e6d2a4", "#dcc492", "#ecdcb4"]
    flags = "".join(
        rect(column * 32 - 208 + row % 2 * 16, row * 20 - 57, 30, 18, random.choice(stones), 4)
        for row in range(6)
        for column in range(13)
    )
    body = rect(-191, -58, 382, 120, paint.mix(stones[0], ink.OUTLINE, 0.2), 16) + clip(yard, flags)
    body += rect(-191, -58, 382, 120, "none", 16, stroke="#9a4420", stroke_width=4)
    for x in (-109, 109):
        bed = rect(-72, -44, 144, 82, "#e6edf2" if snowy else "#b9c078", 8)
        bed += ellipse(0, 22, 62, 12, "#c9d6e0" if snowy else "#c4a468")
        bed += rect(-72, -44, 144, 82, "none", 8, stroke="#8a6238", stroke_width=1.4, stroke_dasharray="6 5")
        body += place(
            bed + "".join(path(f"M{u - 2} {v}v-9h4v9z", "#6a4020") for u in (-70, 70) for v in (-40, 38)), x
        )
    return body
