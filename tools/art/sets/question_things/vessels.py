"""Vessels and cellar gear, old and new."""

from tools.art import paint
from tools.art.paint import BLACK, CREAM, INK
from tools.art.parts.cellar import barrel
from tools.art.parts.plants import BARK, bunch
from tools.art.sets.facts.produce import blossom
from tools.art.sets.facts.props import SKIN, STEEL, flame
from tools.art.sets.facts.stage import (
    DAY,
    ball,
    copies,
    lit,
    masonry,
    planted,
    rounded,
    row,
    sky,
    stand,
    water,
)
from tools.art.sets.question_things.stage import (
    BLUE,
    IRON,
    PLUM,
    SAGE,
    SAND,
    TEAL,
    arrow,
    close_up,
    grass,
    in_cellar,
    on_table,
    outdoors,
    pair,
    thing,
    turned,
)
from tools.art.svg import around, circle, clip, ellipse, line, path, place, rect, stretch


@thing(49)
def bota() -> str:
    outline = "M-24-40C-22-14 0-18 26-10C58 2 46 50 4 50C-40 50-50 4-38-40z"
    skin = path(outline, ball("#b8783c")) + place(
        line(outline, "#5c3014", 1, stroke_dasharray="2 2.5"), -1, 2, 0.88
    )
    spout = rect(-40, -47, 18, 9, rounded("#282024"), 2) + path("M-35-47l2-10h4l2 10z", "#c82828")
    return close_up(line("M-24-42C20-70 76-40 44 16", "#c82828", 2.4) + skin + spout, SAGE)


@thing(50)
def kylix() -> str:
    cup = path(turned("M56-56C52-36 24-30 6-28L5-12Q8-4 24-3L24 0"), rounded("#2c2020"))
    band = path("M-54-52H54Q52-46 47-42H-47Q-52-46-54-52z", "#d87c3c") + row(
        line("M0 0v-6h6v4h-3M0 0h9", INK, 1), range(-45, 42, 9), -44
    )
    handles = pair(line("M44-39Q68-40 76-54Q70-58 52-46", "#2c2020", 3))
    return on_table(
        handles
        + cup
        + band
        + ellipse(0, -56, 56, 5, "#403030", stroke="#d87c3c")
        + rect(-24, -2, 48, 2, "#d87c3c"),
        SAND,
        1.08,
    )


@thing(51)
def rhyton() -> str:
    gold = ball("#dca838")
    horn = path("M14-48L58-40C54 14 22 44-24 42L-28 14C0 14 14-8 14-48z", gold) + place(
        ellipse(0, 0, 23, 5, "#7c5414", stroke=paint.GOLD, stroke_width=2), 36, -44, 1, 10
    )
    ribs = line("M13-30Q32-18 55-22M9-14Q26 0 49-2M0 2Q12 20 34 21M-14 12Q-10 32 6 38", "#94681c", 1.2)
    head = (
        path("M-18 12Q-40 2-52 18L-68 36Q-70 46-58 46L-20 43z", gold)
        + circle(-50, 25, 2.2, INK)
        + line("M-67 41h10", "#7c5414", 1.2)
    )
    curl = "M-44 13C-28-4-10 14-22 28C-32 36-42 24-33 19"
    return close_up(
        horn
        + ribs
        + head
        + line(curl, "#8c6018", 8)
        + line(curl, "#f4d070", 5.6, stroke_dasharray="2 1.2", stroke_linecap="butt"),
        PLUM,
    )


@thing(52)
def rabelo() -> str:
    hull = path("M-74-26Q-50-8 0-10Q40-10 58-22Q50 4 20 4H-30Q-60 0-74-26z", lit("#54301c")) + line(
        "M-70-22Q-40-4 0-6Q36-6 55-18", "#e8c060", 1.2
    )
    sail = (
        line("M-10-8V-96", BARK, 2)
        + path("M-38-88H18Q28-60 16-34Q-10-42-38-34Q-28-60-38-88z", lit("#f8ecd0"))
        + line("M-41-88H21", BARK, 2)
    )
    helm = line("M30-10V-32M46-14V-32M26-32H50", BARK, 2) + line("M24-42L84 4", "#7c5028", 2.4)
    casks = row(place(barrel(), scale=0.13, angle=90), (-42, -23, -4, 15), -15)
    banks = sky(DAY, None) + planted("M0 30Q60 26 130 84L216 44V100H0z", "#b8a060", 90, 7)
    return banks + water(94) + stand(sail + casks + helm + hull, 104, 114)


@thing(53)
def jacketed_tanks() -> str:
    tank = line("M-24-14V0M24-14V0", IRON, 3) + path(turned("M6-110L6-106L31-98L31-14L0-10"), STEEL)
    dimples = "".join(
        row(circle(0, 0, 1, "#5c6874"), range(-27 + step % 2 * 3, 29, 6), -80 + step * 4.5)
        for step in range(7)
    )
    tank += (
        rect(-32.5, -84, 65, 35, STEEL, 1, stroke=IRON, stroke_width=0.6)
        + dimples
        + ellipse(0, -30, 11, 8, "#aab4bc", stroke=IRON)
        + line("M-7-30H7", IRON, 2)
    )
    return in_cellar(
        place(line("M-32-78H-46V-130M-32-55H-54V-130", "#8c949c", 3) + tank + arrow(35, -66, 90), 4)
    )


def _sorter(shirt: str, apron: str, skin: str, hair: str) -> tuple[str, str]:
    """Somebody behind the belt, and the arms that reach over it. `hair` is drawn round the face."""
    legs = pair(line("M6-40V-12", "#34405c", 10) + path("M1-14h10v6q6 1 6 5H1z", "#2c4c30"))
    trunk = path("M-14-40V-76Q-14-86 0-86T14-76V-40z", lit(shirt)) + rect(-3, -90, 6, 7, skin, 2)
    bib = path("M-8-78H8L14-60V-30H-14V-60z", apron) + pair(line("M7-78L5-85", apron, 1.6))
    face = (
        ellipse(0, -96, 8, 9, skin)
        + pair(line("M2-95q1.6 1.4 3.2 0", INK, 0.8))
        + line("M-2-90.6q2 1.4 4 0", "#8c3c2c", 0.8)
    )
    arm = (
        line("M19-68L13-59", skin, 4.6)
        + line("M13-80L19-69", shirt, 6.6)
        + ellipse(11.5, -57, 3.8, 3.2, "#58a8e0")
    )
    return legs + trunk + bib + face + hair, pair(arm)


@thing(54)
def sorting_table() -> str:
    bun = circle(0, -108, 4.4, BARK) + path("M-9-94Q-10-107 0-106T9-94Q6-100 0-102Q-6-100-9-94z", BARK)
    cap = path("M-8.4-99Q-8-108 0-108T8.4-99l5 1.6H-8.4z", "#c8a040")
    left, right = _sorter("#c8483c", "#f4ecd8", SKIN, bun), _sorter("#3c6c94", "#3c5c3c", "#b87c54", cap)
    frame = line("M-66-34V0M42-34V0M-66-12H42", "#8c949c", 3) + path("M-92-60H50L58-42H-92z", "#f0ece0")
    slats = line("".join(f"M{x}-60l{4 + x / 16} 18" for x in range(-86, 50, 9)), "#c4c0b4", 0.8)
    rollers = rect(-100, -43, 163, 13, "#34383c", 6.5) + row(
        circle(0, 0, 4.6, ball("#c4ccd4")) + circle(0, 0, 1.2, IRON), range(-84, 57, 14), -36.5
    )
    spots = [(x, -53 + x % 5, 0.17, x * 7) for x in range(-82, 52, 16)]
    fruit = copies(
        bunch(with_leaf=False), *spots, (69, -38, 0.17, -20), (62, -20, 0.17, 80), (76, -20, 0.17, -70)
    )
    tub = path("M50-20H88L85 2H53z", lit("#c83c30")) + rect(48, -21, 42, 4, "#e05c48", 1)
    people, arms = (place(one, -44) + place(other, 14) for one, other in zip(left, right, strict=True))
    return in_cellar(people + frame + slats + rollers + fruit + tub + arms, base=70)


@thing(55)
def oil_lamp() -> str:
    body = circle(48, -34, 10, "none", stroke="#a85428", stroke_width=5) + path(
        "M-62-32Q-40-34-28-40H40Q48-6 20 0H-8Q-26-6-36-16Q-62-18-62-32z", paint.CLAY
    )
    top = (
        ellipse(6, -38, 37, 13, lit("#d88448"))
        + ellipse(6, -38, 25, 8, "#b05c2c")
        + ellipse(6, -38, 4.5, 2, INK)
    )
    beads = ellipse(6, -38, 31, 10.5, "none", stroke="#8c401c", stroke_width=1.6, stroke_dasharray="0.1 4")
    nozzle = (
        ellipse(-52, -32, 11, 5, "#c87038")
        + ellipse(-52, -32, 6, 2.6, INK)
        + line("M-52-32q-1-5-5-8", CREAM, 2.4)
    )
    return on_table(place(body + top + beads + nozzle, 0, -4), TEAL, 1.25, 50)


@thing(56)
def skep() -> str:
    straw = ""
    for step, half in enumerate((42, 42, 41, 39, 36, 31, 24, 13)):
        straw += rect(
            -half, -24 - step * 10, half * 2, 11, lit("#dcb050"), 5.5, stroke="#94681c", stroke_width=0.6
        )
        straw += row(line("M0 0l1.5 9", "#94681c", 0.9), range(6 - half, half - 3, 10), -23 - step * 10)
    bench = line("M-36-10V0M36-10V0", BARK, 6) + rect(-52, -14, 104, 6, lit("#8c5c30"))
    return outdoors(straw + path("M-8-14a8 9 0 0 1 16 0z", INK) + bench + row(grass(14), (-64, 60, 72)), 1.12)


@thing(57)
def hod() -> str:
    outline = turned("M36-96L20-4Q20 0 12 0")
    weave = "".join(
        line(f"M{-44 + step % 2 * 5} {-step * 5}h90", "#ecc482", 3.4, stroke_dasharray="5 5")
        for step in range(20)
    )
    heap = copies(bunch(with_leaf=False), (-14, -97, 0.26, 80), (14, -98, 0.26, -70))
    straps = pair(
        line("M10-78C44-76 42-26 14-12", "#54280c", 6)
        + rect(29, -50, 9, 7, "none", 1, stroke=paint.GOLD, stroke_width=1.4)
    )
    return outdoors(
        heap
        + path(outline, "#8c5a28")
        + clip(path(outline, BLACK), weave)
        + line("M-36-95H36", "#b98040", 5)
        + straps
    )


@thing(23)
def pot_still() -> str:
    copper = ball("#d07038")
    onion = path(turned("M2-30C4-20 17-20 17-9Q16 0 6 0"), copper)
    boiler = (
        path("M-72-38Q-48-62-24-38z", copper)
        + place(onion, -48, -48)
        + masonry((-76, -40, 56, 40), "#b85c3c", 5)
        + rect(-57, -20, 18, 16, INK, 2)
    )
    pipe = line("M-48-76C-48-112-24-108-6-84M8-72H54V-56", "#d07c44", 3)
    warmer = rect(4, -46, 12, 46, rounded("#a85434")) + place(onion, 10, -44, 1.6)
    cooler = rect(42, -62, 34, 62, rounded("#d07038"), 2) + line("M42-56h34M42-8h34", "#8c401c", 1.2)
    return on_table(
        pipe + line("M-6-84L6-68", "#d07c44", 3) + boiler + place(flame(), -48, -6, 0.28) + warmer + cooler,
        BLUE,
        base=0,
    )


@thing(48)
def puzzle_jug() -> str:
    handle = line("M18-88C62-96 58-40 32-32", "#e8e4d8", 7)
    spouts = line("M-18-90L-30-97M0-90V-101M14-90l6-10", "#e8e4d8", 5) + copies(
        circle(0, 0, 1.3, INK), (-30, -97), (0, -101), (20, -100)
    )
    body = path(turned("M19-90L19-58C44-50 44-12 20-5L23 0"), rounded("#f0ece0")) + line(
        "M-19-89H19M-19-57H19M-20-5H20", "#2c5c94", 3
    )
    holes = (
        row(around(ellipse(0, -3.8, 1.5, 2.6, "#40283c"), 4), (-12, 0, 12), -73)
        + row(circle(0, 0, 1.7, "#40283c"), (-6, 6), -82)
        + row(circle(0, 0, 1.7, "#40283c"), (-6, 6), -64)
    )
    flowers = copies(blossom("#2c5c94", CREAM), (0, -31, 1.3), (-23, -31, 0.7), (23, -31, 0.7))
    return on_table(handle + spouts + body + holes + flowers, PLUM, 1.06, 32)


@thing(86)
def banded_barrel() -> str:
    band = path("M-51-17Q0-3 51-17Q53 0 51 17Q0 32-51 17z", "#741430", opacity=0.88)
    cask = place(stretch(barrel() + band, 0.9, 1), 0, -54, 1, -90) + rect(
        -5, -107, 10, 8, rounded("#f0e4c8"), 2
    )
    return in_cellar(rect(-70, -9, 140, 9, lit("#54341c")) + cask, base=60)
