"""Ways of training vines, and the ground that they grow in."""

import math
from random import Random

from tools.art.paint import BLACK, INK, WHITE, across, mix, resting
from tools.art.parts.plants import BARK, bunch, leaf
from tools.art.sets.facts.produce import (
    old_vine,
    rose,
    sprig,
)
from tools.art.sets.facts.stage import (
    DAY,
    ball,
    copies,
    dots,
    lit,
    masonry,
    ridge,
    rounded,
    row,
    scatter,
    sky,
    stand,
)
from tools.art.sets.question_things.stage import (
    CANE,
    IRON,
    distant_vines,
    grass,
    hedge,
    in_leaves,
    on_soil,
    outdoors,
    pair,
    shoot,
    thing,
    turned,
)
from tools.art.svg import (
    clip,
    ellipse,
    line,
    path,
    place,
    polar,
    polygon,
    rect,
)


@thing(81)
def roses() -> str:
    bush = line("M0 0V-30M0-6L-16-36M0-6L16-40", "#3c5c28", 2) + scatter(
        place(sprig("#3c6a34"), scale=0.6), (-20, -52, 40, 40), 50, 180
    )
    bush += copies(rose("#d82840"), (-14, -48, 0.6), (10, -58, 0.65), (16, -34, 0.6), (-8, -26, 0.55))
    return outdoors(
        place(hedge(-14, 70), 0, -4, 1.45)
        + rect(-28, -84, 5, 82, rounded("#a88860"))
        + place(bush, -54, 2, 1.15)
    )


@thing(82)
def bush_vine() -> str:
    return outdoors(row(old_vine(), (-66, 68), -16, 0.3) + old_vine(), 1.12, "#c89c64")


@thing(83)
def lyre() -> str:
    frame = line("M0 0V-34M-24-38H24M-20-38L-42-104M20-38L42-104M-33-78H33", "#a88860", 3)
    wall = place(copies(shoot(62), (-3, 0), (3, 0)), 22, -44, 1.05, 19) + place(
        bunch(with_leaf=False), 26, -38, 0.15
    )
    return outdoors(frame + line("M0 0V-22", BARK, 6) + pair(line("M0-22Q2-36 22-43", BARK, 4.5) + wall))


@thing(85)
def heart_on_a_stake() -> str:
    bow = line("M0-62C8-102 52-88 34-56Q22-38 1-28", CANE, 2.6) + copies(
        ellipse(0, 0, 1.8, 2.8, "#a8c050"), (12, -84), (32, -85), (40, -68), (29, -46)
    )
    vine = (
        rect(-2.5, -108, 5, 110, rounded("#b09870"))
        + line("M-4 0Q6-20-3-38Q-4-52 0-62", BARK, 5)
        + pair(bow)
        + line("M-5-29h10M-5-60h10", "#e0c060", 2)
    )
    slope = sky(DAY, None) + ridge(92, "#a4bca0") + path("M0 132V126L216 96V132z", lit("#6c7480"))
    return slope + copies(vine, (44, 122, 0.32), (174, 106, 0.32)) + stand(vine, 108, 120)


@thing(88)
def fossil_oysters() -> str:
    random = Random(8)
    comma = "M-2-9C6-12 11-4 8 3Q4 12-9 12Q-2 7-3 2C-9 1-8-7-2-9z"
    ribs = line(
        "M-2-4Q5-5 3 3Q1 8-6 11M-2-4Q3-9 6-3Q7 7-6 11M-2-4Q1-1 0 4Q-1 8-6 11M-2-4l-3-2M-2-4l1-4",
        "#847860",
        0.45,
    )
    socket = place(path(comma, "#7c7868"), -0.5, 0.9, 1.1)
    shells = [socket + path(comma, ball(shade)) + ribs for shade in ("#f0e4c8", "#c8b898", "#b4b0a4")]
    face = "M-72-6Q-70-22-60-27L-48-33Q-44-46-30-45L-10-46Q8-56 34-46Q44-34 62-31Q76-16 66 14L52 20"
    face += "Q46 36 30 33L8 33Q-16 43-44 32L-54 18Q-72 18-72-6z"
    side = "M-72-6Q-76 26-58 36Q-48 56-16 57L10 51Q44 58 56 38Q76 32 70-6z"
    edge = path(side, across("#b4b0a0", "#9c988c", "#747064"))
    edge += line(
        "M-54 18l-2 18M-14 39l-2 17M40 34l2 17M52 20l4 17M-68 22L-46 42L-16 48L10 42L40 43L68 22",
        "#646054",
        0.7,
        opacity=0.7,
    )
    grain = dots("#a8a494", 0.6, (-74, -54, 148, 96), 260) + dots(WHITE, 0.7, (-74, -54, 148, 96), 90, 3)
    spots: list[tuple[float, float, float]] = []
    for size in [1.1] * 14 + [0.72] * 120 + [0.45] * 60:
        x, y = random.uniform(-68, 68), random.uniform(-48, 34)
        if all(math.dist((x, y), (u, v)) > 11 * (size + other) for u, v, other in spots):
            spots.append((x, y, size))
    fossils = "".join(
        place(random.choice(shells), x, y, size, random.uniform(0, 360)) for x, y, size in spots
    )
    top = path(face, lit("#d8d6ca")) + clip(path(face, BLACK), grain + fossils) + line(face, "#f4f2e8", 0.9)
    return on_soil(resting(edge + top), "#7c6444")


@thing(90)
def ammonite() -> str:
    coil = ""
    for step in range(84):
        radius = 5 * 1.0245**step
        x, y = polar(radius * 0.94, step * 11)
        coil += place(
            ellipse(0, 0, radius * 0.15, radius * 0.36, ball("#c8a468"), stroke="#74542c", stroke_width=0.5),
            x,
            y,
            1,
            step * 11,
        )
    return on_soil(
        resting(path("M-66-20L-34-56L36-56L68-16L58 44L0 60L-56 44z", lit("#e4d8b8")))
        + place(coil, 2, -4, 1.1),
        "#94704c",
    )


@thing(91)
def dry_stone_wall() -> str:
    random = Random(4)
    stones = rect(-92, -56, 184, 56, "#40342c")
    for level in range(5):
        x = -100.0 + random.uniform(0, 10)
        while x < 92:
            width = random.uniform(14, 30)
            corners = [
                (x + a * (width - 1), -level * 12 - b * 11 + random.uniform(-1.2, 1.2))
                for a, b in ((0, 0.3), (0.1, 1), (0.85, 1), (1, 0.6), (0.92, 0), (0.15, 0))
            ]
            stones += path(polygon(corners), lit(mix("#d8c8a8", "#8c8478", random.random())))
            x += width
    return outdoors(place(distant_vines(), 0, -30, 1.5) + stones + row(grass(), (-60, -8, 54), 2))


@thing(93)
def guard_tubes() -> str:
    guard = (
        line("M10 0V-80", "#a88860", 2.4)
        + place(shoot(24), 0, -54, 1.3)
        + rect(-9, -58, 18, 58, rounded("#9cd0d8"), 2)
        + line("M-9-44h21M-9-16h21", INK, 0.8)
    )
    return outdoors(copies(guard, (-52, -6, 0.9), (54, -6, 0.9), (0, 2, 1.2)), soil="#b89464")


@thing(95)
def molehills() -> str:
    heap = (
        path("M-30 0Q-16-10-10-20Q0-28 10-20Q18-8 30 0Q0 8-30 0z", ball("#64442c"))
        + dots("#94704c", 1.2, (-13, -16, 26, 18), 24)
        + dots("#40281c", 1.2, (-22, -5, 44, 8), 20, 3)
    )
    return outdoors(distant_vines() + copies(heap, (4, -12, 0.6), (42, -3, 0.8), (-28, 2, 1.15)), 1.3)


@thing(96)
def hoof_prints() -> str:
    slot = pair(
        path("M2-18C12-10 15 8 10 15Q3 19 2 12Q4 0 2-18", "#48301c", stroke="#d0ac7c", stroke_width=0.8)
    )
    return on_soil(
        copies(slot, (-56, 34, 1.1, 55), (-26, -10, 1.1, 50), (24, 8, 1.1, 60), (54, -36, 1.1, 52))
        + place(leaf(), 68, 46, 0.3, 40)
    )


@thing(84)
def drip_line() -> str:
    drop = path("M0-6C5 2 4 5 0 5C-4 5-5 2 0-6", "#58b8f0", stroke=WHITE, stroke_width=0.5)
    emitter = (
        ellipse(0, 1, 18, 4, "#74502c")
        + rect(-3, -30, 6, 7, "#c82828", 1)
        + copies(drop, (0, -17, 0.8), (0, -5, 0.7))
    )
    vine = line("M0 0Q5-30 0-58M-34-58H34", BARK, 4.5) + row(shoot(28), (-24, 0, 24), -59)
    return outdoors(
        row(vine, (-38, 38)) + line("M-90-31H90", "#18181c", 3.6) + row(emitter, (-58, 0, 58)), soil="#dcb880"
    )


@thing(87)
def stone_hut() -> str:
    outline = turned("M0-88Q22-80 42-48L48-46L44-42L46 0")
    walls = clip(
        path(outline, BLACK),
        masonry((-50, -90, 100, 90), "#d8c8a4", 5)
        + rect(-50, -90, 100, 90, across("#2a120600", "#2a120600", "#2a120666")),
    )
    door = (
        rect(-11, -32, 22, 32, "#281c14")
        + rect(-17, -38, 34, 7, lit("#c8b890"), 1)
        + line("M-47-45H47", "#84745c", 2.4)
    )
    return outdoors(distant_vines() + walls + door + ellipse(0, -88, 6, 3, "#b8a884"), 1.1)


@thing(94)
def delta_trap() -> str:
    moth = path("M0-2L-3 2H3z", "#54381c")
    tent = path("M-20-26L34-34L66 20L14 34z", lit("#e05038")) + path(
        "M-20-26L14 34H-54z", "#601c14", stroke="#f07858", stroke_width=2.4
    )
    floor = (
        path("M-50 32L-36 18H3L11 32z", "#f4ecd0")
        + scatter(moth, (-38, 21, 38, 8), 7, 180)
        + rect(-19, 15, 4, 8, "#d8a040", 1)
    )
    return in_leaves(line("M-90-54H90", "#6c7078", 1.6) + line("M8-54V-30", IRON, 1.4) + tent + floor, 1.1)


@thing(89)
def flint() -> str:
    outline = "M-42 8Q-50-14-28-20Q-22-38 0-28Q18-38 28-20Q50-16 42 6Q44 28 18 26Q0 38-16 27Q-38 32-42 8z"
    face = (
        path(outline, ball("#4c4c58"))
        + path("M-26-18Q-4-14 4 2Q10-16 26-19Q14-34 0-27Q-20-34-26-18", "#747484")
        + path("M4 2Q2 18-12 27Q2 35 18 25Q42 26 41 4Q22 10 4 2", "#30303a")
    )
    ripples = line("M-8-2q2 8-6 14M-17-6q2 12-8 20M-27-9q1 12-8 19", "#9898a4", 0.8) + line(
        "M-26-18Q-4-14 4 2Q22 10 41 4", WHITE, 0.8, opacity=0.7
    )
    stone = path(outline, ball("#ece0c4")) + place(face + ripples, -1, -1, 0.87)
    return on_soil(resting(copies(stone, (-14, -4, 1.35), (60, 38, 0.5, 100), (62, -40, 0.4, 200))))
