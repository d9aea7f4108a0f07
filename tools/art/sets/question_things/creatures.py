"""The vineyard's pests and helpers."""

from random import Random

from tools.art import paint
from tools.art.paint import BLACK, CREAM, INK, WHITE, glow, linear, resting
from tools.art.parts.plants import BARK, leaf
from tools.art.sets.facts.stage import (
    DUSK,
    NIGHT,
    ball,
    copies,
    dots,
    lit,
    ridge,
    row,
    sky,
)
from tools.art.sets.question_things.stage import (
    CANE,
    IRON,
    SAGE,
    close_up,
    distant_vines,
    in_leaves,
    on_soil,
    outdoors,
    pair,
    thing,
)
from tools.art.svg import (
    around,
    circle,
    clip,
    cut,
    ellipse,
    group,
    line,
    path,
    place,
    polar,
    polygon,
    polyline,
    star,
)


def _on_leaf(body: str, scale: float = 1, angle: float = 0) -> str:
    return close_up(place(leaf(lit("#94b858")), 0, 16, 1.75) + resting(place(body, 0, 0, scale, angle)), SAGE)


def _eye(x: float, y: float, radius: float = 2) -> str:
    return circle(x, y, radius, BLACK) + circle(x - radius / 3, y - radius / 3, radius / 3, WHITE)


@thing(110)
def ladybird_larva() -> str:
    body = pair(line("M8-24l12-6l5-9M9-16l15 0l7-6M9-8l13 6l4 10", "#20202c", 2.2)) + circle(
        0, -34, 6, ball("#20202c")
    )
    for step, half in enumerate((9, 11, 12, 12, 11.5, 10.5, 9, 7.5, 5.5, 3.5)):
        y, tone = step * 7.5 - 25, "#f89020" if step in (3, 6) else "#20202c"
        body += ellipse(0, y, half, 5, ball("#4c5468")) + pair(
            circle(half - 2, y, 2.8 - step / 9, tone) + line(f"M{half} {y}l3 1M3 {y}v1", "#20202c", 1.4)
        )
    return _on_leaf(body, 1.3, 60)


@thing(111)
def lacewing() -> str:
    outline = "M-26-2C0-34 52-36 62-12C64 10 10 12-26-2z"
    net = "".join(f"M-26-2Q20 {y} 64 {y + 4}" for y in (-30, -20, -10, 0)) + "".join(
        f"M{x} -36l8 48" for x in range(-20, 64, 6)
    )
    wing = (
        path(outline, "#e4f8e4", opacity=0.5)
        + clip(path(outline, BLACK), line(net, "#58a048", 0.6))
        + line(outline, "#78c058", 1)
    )
    body = line("M-36 0L26 2", "#8cd048", 7) + line(
        "M-32 2l-8 10l-3 9M-24 3l-2 10l3 8M-16 3l8 9l4 9M-44-3Q-56-36-74-42M-44-3Q-62-22-80-22",
        "#a8dc68",
        1.2,
    )
    return close_up(
        line("M-90 24H90", CANE, 6)
        + body
        + wing
        + circle(-41, -1, 5, "#8cd048")
        + circle(-42, -2, 3, paint.COIN),
        "#3c5450",
        1.1,
    )


@thing(112)
def mantis() -> str:
    green = "#68a830"
    legs = line("M2 10L-14 24L-20 46M8 12L14 28L6 46M14 14L44 20L56 46", "#4c8424", 2.2)
    body = (
        path("M0 2Q40 0 68 28Q30 32-2 12z", ball(green))
        + line("M2 6Q36 10 64 26", "#3c7020", 0.8)
        + line("M2 8L-24-30", green, 6)
    )
    arm = (
        line("M-20-22L-28-2", green, 4)
        + line("M-28-2L-46-20", green, 6)
        + line("M-46-20L-50-4l-3 5", green, 2.6)
        + line("M-33-4l-3 3M-38-9l-3 3M-42-13l-3 3", "#3c7020", 1)
    )
    head = (
        line("M-30-42q-4-12-12-16M-26-42q2-12 8-17", "#4c8424", 0.8)
        + path("M-39-41H-17L-30-26z", ball(green))
        + copies(circle(0, 0, 4, ball("#b8d858")) + circle(0, 0, 1.2, INK), (-38, -40), (-19, -40))
    )
    return close_up(line("M-90 48H90", CANE, 6) + legs + place(arm, -4, 5, 0.95) + body + arm + head)


@thing(113)
def hedgehog() -> str:
    spine = path("M-2 0L0-12L2 0z", linear("#ecd8b0", "#54381c", "#54381c"))
    spines = ""
    for radius in (38, 31, 24, 17, 9):
        for angle in range(-80, 95, 300 // radius):
            x, y = polar(radius + angle % 3, angle)
            spines += place(spine, x * 1.25 + 6, y - 9, 1, angle * 0.4 + 40)
    body = row(ellipse(0, -2, 7, 3.4, "#54382c"), (-22, 32)) + path("M-42-6C-44-62 60-62 58-6z", "#74502c")
    face = (
        path("M-30-36Q-44-30-52-20L-66-13Q-52-2-22-5Q-16-22-30-36z", ball("#dcbc8c"))
        + circle(-66, -14, 3.6, INK)
        + _eye(-45, -21, 2.4)
        + circle(-29, -31, 4.4, "#b8906c")
    )
    return outdoors(distant_vines() + body + spines + face, 1.15)


@thing(114)
def silver_trail() -> str:
    random = Random(3)
    holes = "".join(
        polygon(
            (x + u * 1.25, y + v)
            for u, v in (polar(size * random.uniform(0.6, 1.1), turn) for turn in range(0, 360, 24))
        )
        for x, y, size in ((27, -13, 10), (-11, -31, 6), (42, -24, 6), (9, -36, 4.5), (30, 8, 4))
    )
    veins = line(
        "M0-2L-12-16M0-2L11-17M-18 0l-3-16M-18 0l-17-2M18 0l17-2M-16 18l-10 14M16 18l10 14",
        "#dbe6a0",
        0.7,
        opacity=0.6,
    )
    blade = line("M0 20Q2 44 12 60", "#8c9440", 3) + leaf(lit("#5c9838")) + veins
    eaten = cut(
        blade + clip(path("M-50-50H50V40H-50z", BLACK), line(holes, "#b8a050", 1.4)), path(holes, BLACK)
    )
    trail = "M-96 44C-76 58-72 28-54 34S-30 40-27 20S-4 14-10 2S4-12 14-10"
    sheen = paint.across("#e8f0f8", "#c8d0e4", WHITE, "#d8cce8", "#f4fcff", "#c4dce4", WHITE)
    smear = copies(line(trail, sheen, 4.4), (0, 0), (1.6, 1.4), (-1.8, 0.4, 0.985))
    slime = group(smear, opacity=0.62, filter=paint.blur(0.5, 0.2, 0.3))
    slime += place(line(trail, WHITE, 0.9, stroke_dasharray="13 9 4 12", opacity=0.9), -0.6, -1)
    glints = copies(path(star(4.5, 0.7, 4), WHITE), (-70, 39), (-41, 37, 0.7), (-24, 13), (-6, -7, 0.8))
    return on_soil(resting(place(eaten, 8, 6, 1.1)) + place(slime + glints, 8, 6, 1.1), "#6c5038")


@thing(115)
def web() -> str:
    spokes = around(line("M0 0V-110", WHITE, 0.6), 12)
    spiral = line(polyline(polar(5 + step * 0.68, step * 30) for step in range(80)), WHITE, 0.6)
    dew = "".join(circle(*polar(5 + step * 0.68, step * 30), 1.2, WHITE) for step in range(10, 80, 5))
    return close_up(
        spokes + spiral + dew + copies(leaf(), (-78, -48, 0.5, 130), (78, 48, 0.5, -40)), "#3c5450"
    )


@thing(116)
def hoopoe() -> str:
    crest = "".join(
        place(
            path("M0 0Q-5-14 0-27Q5-14 0 0", "#e89850") + ellipse(0, -24, 2.2, 3.6, INK), -24, -28, 1, angle
        )
        for angle in range(-35, 80, 16)
    )
    body = path("M-34-26C-32-40-12-38-12-22Q-8-10 16-4L44 20Q0 40-22 14Q-32 0-30-18z", ball("#e8a468"))
    wing = "M-10-4Q22-14 50 22Q10 32-10-4z"
    bars = path(wing, INK) + clip(path(wing, BLACK), line("M10-12L0 20M22-8L13 28M34 0L26 30", WHITE, 4))
    tail = path("M40 14L74 30L70 38L36 24z", INK) + line("M57 24l-3 6", WHITE, 3.4)
    bill = path("M-33-29Q-54-28-68-14Q-52-23-32-23z", "#40342c") + _eye(-26, -28)
    return in_leaves(
        line("M-90 46H90", BARK, 7)
        + line("M-2 24l-3 19h-6M8 26v17h-6", IRON, 2)
        + crest
        + tail
        + body
        + bars
        + bill
    )


@thing(117)
def murmuration() -> str:
    random = Random(2)
    flock = ""
    for _ in range(430):
        along = random.uniform(-1, 1)
        spread = (1 - along**2) ** 0.5 * (9 + 17 * abs(along + 0.15))
        x, y = along * 72, -76 + 34 * along**3 - 30 * along + random.triangular(-1, 1) * spread * 1.5
        flock += f"M{x:.1f} {y:.1f}l1.3 1l1.3-1"
    return outdoors(line(flock, "#201828", 0.7) + distant_vines(), soil="#74744c", air=DUSK)


@thing(118)
def bat() -> str:
    wing = path("M4-6L26-26L68-12Q54-6 54 8Q42 0 34 14Q22 6 14 20L0 24z", lit("#54404c")) + line(
        "M4-6L26-26L54 8M26-26L34 14M26-26l1-5", "#281c24", 1.2
    )
    body = (
        ellipse(0, 4, 9, 16, ball("#84603c"))
        + pair(path("M2-18L10-30L10-14z", "#64442c"))
        + circle(0, -13, 9, ball("#84603c"))
        + pair(_eye(3.6, -14, 1.5))
        + circle(0, -10, 1.4, INK)
    )
    night = (
        sky(NIGHT, None)
        + dots(CREAM, 0.6, (20, 0, 176, 90), 30)
        + circle(108, 54, 44, "#f8ecc0")
        + ridge(112, "#283450")
    )
    return night + place(pair(wing) + body, 108, 58, 1.1, -8) + place(distant_vines(), 108, 146)


@thing(119)
def badger() -> str:
    legs = row(path("M-7-22H8L6 0H-11Q-11-4-6-5z", "#28242c"), (-20, -6, 34, 48))
    body = path("M56-34l16 8l-16 4z", "#b8b4b0") + path(
        "M-36-44C-10-66 58-68 60-28Q58-12 40-14H-20Q-38-18-36-44z", ball("#88868c")
    )
    outline = "M-28-50Q-50-52-76-22Q-74-15-62-17Q-40-16-26-26z"
    head = path(outline, "#f8f4ec") + clip(
        path(outline, BLACK), path("M-72-22L-34-48L-22-46V-32Q-50-30-72-22z", "#201c24")
    )
    head += (
        circle(-75, -21, 3.4, BLACK)
        + circle(-33, -49, 5, "#201c24", stroke=WHITE, stroke_width=1.4)
        + circle(-53, -31, 1.6, "#a89078")
    )
    return outdoors(distant_vines() + place(legs + body + head, 2), 1.08, air=DUSK)


@thing(120)
def basking_lizard() -> str:
    green = "#6c9434"
    legs = line("M-24-2l-4-13l-9-4M-24 2l2 13l-9 6M10-2l8-13l-6-7M10 2l10 12l-4 9", green, 3.6)
    toes = copies(around(line("M0 0V-4.5", green, 1.2), 5), (-37, -19), (-31, 21), (12, -22), (16, 23))
    body = path(
        "M-56 0Q-48-10-34-6Q-6-13 18-5C44-2 66 4 62 24"
        "Q58 38 40 38Q58 32 56 20C54 8 36 7 18 6Q-6 13-34 6Q-48 10-56 0z",
        lit(green),
    )
    marks = dots("#304818", 1, (-30, -5, 48, 10), 26) + _eye(-46, -4.4, 1.5) + _eye(-46, 4.4, 1.5)
    return on_soil(
        resting(path("M-80-20L-50-54L44-52L82-14L72 48L-4 58L-70 42z", lit("#e8d8b4")))
        + circle(-20, -20, 70, glow("#fff4b0", 0.6))
        + resting(place(legs + toes + body + marks, 0, -4, 1.1, -8))
    )
