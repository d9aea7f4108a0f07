"""The parts of a vine, and what ails them."""

from tools.art import paint
from tools.art.paint import BLACK, WHITE, glow, linear
from tools.art.parts.plants import BARK, bunch, leaf
from tools.art.sets.facts.produce import BLUE_GRAPE, old_vine
from tools.art.sets.facts.stage import (
    ball,
    copies,
    dots,
    lit,
    ridge,
    rounded,
    row,
    sky,
    stand,
)
from tools.art.sets.question_things.stage import (
    BLUE,
    CANE,
    PLUM,
    SAGE,
    SAND,
    TEAL,
    arrow,
    close_up,
    in_leaves,
    outdoors,
    pair,
    shoot,
    thing,
    turned,
)
from tools.art.svg import circle, clip, ellipse, line, mirror, path, place, rect


def _stalked(blade: str) -> str:
    return place(line("M0 20Q0 42 5 56", "#94843c", 2.6) + blade, 0, 5)


@thing(68)
def petiolar_sinus() -> str:
    return close_up(place(leaf() + arrow(0, 29, 180), 0, 4), PLUM)


@thing(71)
def oil_spots() -> str:
    spot = circle(0, 0, 10, glow("#e8d858", 1, 0, 0.6)) + circle(0, 0, 4, glow("#b89430", 0.7))
    spots = copies(spot, (-16, -12), (14, -18, 0.9), (30, 6, 1.1), (-30, 24), (-2, -40, 0.8), (18, 30, 0.7))
    down = copies(
        circle(0, 0, 9, glow(WHITE, 1, 0, 0.5)) + dots(WHITE, 1.2, (-8, -8, 16, 16), 24),
        (16, -12),
        (-14, -18),
        (-30, 6, 1.1),
        (30, 24),
    )
    return close_up(
        place(_stalked(leaf(paint.DARK_LEAF) + spots), -40, -8, 0.82)
        + place(_stalked(leaf(lit("#88a868")) + down), 46, 16, 0.68),
        PLUM,
    )


@thing(72)
def rachis() -> str:
    stalks = line("M0-58V44", "#7c9438", 4)
    for step, reach in enumerate((40, 34, 27, 19, 11)):
        y = step * 17 - 36
        twigs = f"M0 {y}l{reach} 10m0 0l6-4m-6 4l3 7M{reach / 2} {y + 5}l1 8m-1-8l5-6"
        stalks += pair(
            line(twigs, "#8ca440", 2)
            + copies(
                circle(0, 0, 1.8, "#a87848"), (reach + 6, y + 6), (reach + 3, y + 17), (reach / 2 + 1, y + 13)
            )
        )
    return close_up(stalks + copies(circle(0, 0, 8, paint.RED_GRAPE), (-60, 48), (-44, 52), (52, 50)))


@thing(73)
def winged_bunch() -> str:
    side = line("M-21-46Q20-58 38-36", "#7c8434", 3) + clip(
        rect(0, -41, 90, 90, BLACK), place(bunch(BLUE_GRAPE, False, 2, (2, 3, 2, 1)), 38, -4, 0.72)
    )
    return in_leaves(
        line("M-90-60Q0-50 90-64", BARK, 5)
        + side
        + place(bunch(BLUE_GRAPE, False, 3, (3, 4, 4, 4, 3, 3, 2, 1)), -24, -2, 0.76)
        + arrow(56, 0, 130)
    )


@thing(74)
def flower_cap() -> str:
    base = line("M0 60V26", "#7c9c3c", 5) + ellipse(0, 25, 12, 5, "#a8b840")
    cap = path("M-14 0C-20-34 20-34 14 0l-3 4l-4-6l-7 7l-7-7l-4 6z", ball("#94a83c")) + line(
        "M-6-2Q-8-16 0-25Q8-16 6-2", "#5c7424", 0.8
    )
    stamens = "".join(
        place(line("M0 0V-32", "#f8f8d8", 1.4) + ellipse(0, -34, 3.6, 2.6, "#f8d848"), 0, 22, 1, angle)
        for angle in (-48, -22, 4, 24, 48)
    )
    ovary = path(turned("M3 0L3 6C14 12 12 24 0 24"), ball("#6ca038"))
    return close_up(
        place(base + place(cap, 0, 21), -46, 8)
        + place(base + stamens + ovary + place(cap, 6, -26, 1, 18), 16, 6, 1.1)
        + arrow(44, -36, 90),
        TEAL,
    )


@thing(75)
def bud() -> str:
    cane = (
        line("M-95 40L95 4", "#6c401c", 20)
        + line("M-95 37L95 1", CANE, 12)
        + place(ellipse(0, 0, 15, 13, ball(CANE)), 0, 22, 1, -10)
    )
    scales = path("M-12 14C-20-8-6-22 4-28C16-16 20 0 12 12z", ball("#d8b888")) + path(
        "M-12 14Q-18 0-12-10Q0-2 2 14zM12 12Q18 0 14-10Q2 0 0 14z", lit("#84481c")
    )
    return in_leaves(cane + scales + path("M-3-21L4-29L10-20Q4-16-3-21", "#98b850") + arrow(18, -18, 60), 1.2)


@thing(76)
def cut_grape() -> str:
    skin = ellipse(5, 4, 43, 49, paint.RED_GRAPE) + ellipse(0, 0, 41, 48, "#5c1c60")
    flesh = ellipse(0, 0, 39, 46, "#d8b0b0") + ellipse(
        0, 0, 37, 44, paint.radial("#fbfbd8", "#e0e8a4", "#c4d084")
    )
    cells = "".join(
        place(ellipse(0, -reach, 2.2, 6, WHITE, opacity=0.3), angle=angle + reach * 3)
        for reach in (22, 31)
        for angle in range(0, 360, 24)
    )
    pip = path("M0-13C2-6 7-2 7 5C7 14-7 14-7 5C-7-2-2-6 0-13", ball("#94642c")) + line(
        "M0-4V7", "#5c3814", 0.7
    )
    pips = copies(pip, (-14, 2, 0.85, 16), (-1, 7, 0.95, -12))
    wet = line("M-30-16Q-26-32-12-38", WHITE, 2.6, opacity=0.8) + line("M0-44Q-4-26-6-10", "#b4bc74", 1.2)
    drop = path("M0-7C6 2 5 7 0 7C-5 7-6 2 0-7", ball("#eef0c0")) + ellipse(-1.5, 2, 0.9, 1.8, WHITE)
    half = line("M0-46q0-8 6-12", "#7c8434", 4) + skin + flesh + cells + wet + pips + place(drop, 20, 50)
    return close_up(place(bunch(), -52, 2, 0.66, 8) + place(half, 26, 1, 1, 8) + arrow(44, -6, 52), SAND)


@thing(77)
def bleeding_cane() -> str:
    cane = line("M-100 20Q-40-20 20-26", "#6c401c", 17, stroke_linecap="butt") + line(
        "M-100 17Q-40-23 20-29", CANE, 9, stroke_linecap="butt"
    )
    drop = path(
        "M0-12C10 4 8 11 0 11C-8 11-10 4 0-12", ball("#c8e8f4"), stroke=WHITE, stroke_width=0.6
    ) + ellipse(-2.4, 4, 1.2, 2.4, WHITE)
    return close_up(
        cane
        + ellipse(20, -26, 4.5, 8.6, "#e8dca0")
        + ellipse(-30, -25, 5, 7, ball("#b88850"))
        + copies(drop, (22, -9), (22, 28, 0.8)),
        TEAL,
        1.25,
    )


def _grafted_canes() -> str:
    """The joint is at the origin, where the bark is pared to show the wood."""
    joint = "M-9 3H-3C-11-11 11-11 3 3H9"
    scion = path("M-9 3V-34Q-12-40-9-46V-58H9V-46Q12-40 9-34V3z", rounded("#b87838")) + ellipse(
        0, -58, 9, 2.4, "#e8d8a0"
    )
    stock = path("M-9 3V38Q-12 44-9 50V76H9V50Q12 44 9 38V3z", rounded("#7c6044"))
    bark = line(
        "M-6-54v12M-1-52v16M5-55v10M-5-34v18M0-30v14M6-34v22M-6 16v20M-1 20v18M5 14v20M-4 50v22M3 52v20",
        "#4c2c14",
        0.5,
        opacity=0.6,
    )
    pared = "M-9-9Q0-20 9-9V9Q0 20-9 9z"
    wood = path(pared, "#f4e0a8") + clip(path(pared, BLACK), path(joint + "V20H-9z", "#d4b478"))
    wood += clip(
        path(pared, BLACK), line("M-7-20v40M-4-20v40M-1-20v40M2-20v40M5-20v40M7.5-20v40", "#a88448", 0.25)
    )
    bud = path("M9-36Q20-40 18-52Q9-50 9-44z", ball("#94602e")) + line(
        "M-10-40Q0-37 10-40M-10 44Q0 47 10 44", "#4c2c14", 0.7
    )
    return scion + stock + bark + bud + wood + line(joint, "#4c2c14", 0.7, stroke_linecap="butt")


@thing(78)
def omega_graft() -> str:
    roots = line("M-4 74q-10 8-22 8M0 76q-2 10-10 16M5 74q8 8 18 10M2 76q4 8 2 18", "#e8d4a8", 1.8)
    whole = place(roots + _grafted_canes(), -54, -12, 0.74) + circle(
        -54, -12, 14, "none", stroke=paint.CREAM, stroke_width=1.4
    )
    lens = circle(26, 0, 52, "#dce4b8")
    enlarged = (
        lens
        + clip(lens, place(_grafted_canes(), 26, 2, 2.9))
        + circle(26, 0, 52, "none", stroke=paint.CREAM, stroke_width=2.4)
    )
    return close_up(whole + line("M-58-25.5L10-49.5M-60 .5L2 46", paint.CREAM, 0.9) + enlarged, SAGE)


@thing(79)
def winter_vines() -> str:
    canes = line(
        "M-35-60Q-46-74-42-92M-33-60Q-26-78-28-96M-2-64Q-10-82-8-100"
        "M0-64Q10-80 10-98M34-60Q28-78 32-94M35-60Q48-72 50-88",
        CANE,
        1.8,
    )
    bare = canes + old_vine(None)
    land = sky(linear("#a8b4c4", "#ece4d8"), None) + ridge(84, "#b0b0a8", 5) + ridge(98, "#9c8868", 2, 2)
    return land + row(bare, (36, 60, 158, 182), 104, 0.26) + stand(bare, 108, 122, 1.1)


@thing(80)
def layering() -> str:
    earth = rect(-110, -24, 220, 40, lit("#84583c"))
    cane = line("M-34-66C0-84-4-10 24-10Q44-10 46-40", CANE, 3) + line(
        "M20-9l-6 12M26-9l1 14M32-11l7 11M23 0l-4 6", "#f0dcb0", 1
    )
    roots = line("M-50-24l-12 22M-50-24l2 30M-48-22l14 18", "#d8bc88", 2)
    return outdoors(earth + roots + cane + place(old_vine(), -50, -23, 0.7) + place(shoot(30), 46, -38, 1.3))


@thing(69)
def blistered_leaf() -> str:
    blister = ellipse(1, 1.5, 6.4, 5.4, "#24441c", opacity=0.6) + path(
        "M-6 1Q-7-5-1-5Q6-7 6 0Q7 5 0 5Q-5 6-6 1z", ball("#98a840")
    )
    spots = [
        (-12, -10),
        (11, -6, 1.2, 40),
        (-8, -36, 0.9),
        (9, -30, 0.8, 90),
        (32, 6, 1.1),
        (-30, 6, 1.2, 70),
        (-20, 30),
        (22, 30, 0.9),
        (36, -16, 0.8),
        (-24, -18, 0.8),
    ]
    felt = copies(ellipse(0, 0, 6.4, 5.4, "#f4ecd4", stroke="#6c8448", stroke_width=1.2), *spots)
    return close_up(
        place(_stalked(leaf() + copies(blister, *spots)), -38, -8, 0.86)
        + place(_stalked(mirror(leaf(lit("#88a868")) + felt)), 50, 18, 0.62),
        BLUE,
    )


@thing(67)
def fig_leaf() -> str:
    outline = turned(
        "M0-60C20-54 20-30 10-14Q10-6 18-12C28-34 50-38 55-28C58-10 44 2 28 8"
        "Q26 13 34 13C52 14 52 32 34 36Q14 40 0 28"
    )
    ribs = line("M0 58V-52", "#d8e4a0", 2.4) + pair(
        line("M0 26Q24 2 48-26M0 26L40 25M0-18l9-14M0-34l8-11M28-3l15-3", "#d8e4a0", 1.4)
    )
    return close_up(path(outline, paint.DARK_LEAF) + ribs)
