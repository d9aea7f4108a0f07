"""The structures of the farmyard and the garden."""

from tools.art import paint
from tools.art.sets.viticulture import scenery
from tools.art.sets.viticulture.ink import (
    BLUE,
    BRASS,
    CRIMSON,
    DARK_TIMBER,
    IRON,
    PAPER,
    RED_GRAPE,
    STEEL,
    TIMBER,
    WHITE_GRAPE,
    box,
    disc,
    oval,
    pole,
    shape,
    solid,
)
from tools.art.sets.viticulture.masonry import (
    STONE,
    roof,
    wall,
)
from tools.art.sets.viticulture.props import PROPS
from tools.art.sets.viticulture.scenery import (
    bush,
)
from tools.art.sets.viticulture.structures.fittings import (
    GLOOM,
    LAMPLIGHT,
    planks,
)
from tools.art.svg import around, circle, line, path, place, rect, star


def greenhouse() -> str:
    pane = paint.linear("#e8f8f2", "#8fd0c4")
    outline = "M-72 0v-32q2-18 24-18h18Q-30-76 0-78Q30-76 30-50h18q22 0 24 18V0z"
    plants = "".join(
        place(bush(grape=grape), x, -6, 1.5) for x, grape in ((-50, RED_GRAPE), (50, WHITE_GRAPE))
    )
    plants += place(bush(grape=RED_GRAPE), 0, -6, 2.4)
    bars = "M-72-32H72M-30 0v-50H30V0M-51 0v-50M51 0v-50M-11 0v-50q0-20 11-28q11 8 11 28V0"
    frame = line(bars + outline, "#fff", 2.2) + box(-74, -7, 148, 8, "#c4704a") + disc(0, -80, 3, BRASS)
    return line(outline, "#2f5a50", 4.6) + path(outline, pane) + plants + frame


def jumble_shed() -> str:
    shed = planks(-38, -56, 72, 58, "#8a9c9c") + box(-28, -40, 26, 42, GLOOM) + box(8, -42, 18, 16, "#d8a040")
    shed += line("M6-18l22 10M6-8l22-10", TIMBER, 4) + pole("M20-62v-9l7-4", IRON, 4)
    shed += solid("M-48-52L-8-78L44-56l-3 6L-8-68L-44-46z", "#b8583c") + shape(
        "M-36-54L-8-69L34-54z", "#6c8080"
    )
    junk = place(scenery.wheel(0, 0), -60, -16, 1.3) + pole("M-46-6l-14-52", width=2)
    junk += shape("M-66-56l10-3l0-17l-18 5z", "#e8c45e") + place(PROPS["kettle"], -16, -14, 0.6)
    junk += place(PROPS["chest"], 56, -19, 0.8) + place(PROPS["drum"], 56, -46, 0.7, 14)
    return place(shed, 0, -2, 1, -5) + junk


def lookout() -> str:
    legs = pole("M-30 0L-20-38M26 0L16-38M-27-6L17-34M23-6L-21-34", DARK_TIMBER, 3)
    cabin = (
        pole("M-26-46v-24M22-46v-24", width=2.4)
        + planks(-32, -50, 60, 15)
        + solid("M-38-68L-2-83L34-68z", CRIMSON)
    )
    glass = (
        box(-20, -3, 22, 6, IRON)
        + box(0, -5, 26, 10, BRASS)
        + box(24, -7.5, 26, 15, BRASS)
        + oval(50, 0, 3, 7.5, "#bfe8f8")
    )
    ladder = pole("M-62 0L-42-44M-51 0L-32-42M-57-10h10M-53-20h10M-48-30h10", "#e8c488", 1.4)
    sighted = place(shape(star(12, 5.4), "#ffe060"), 62, -28)
    return legs + ladder + cabin + place(glass, 18, -58, 1, -12) + sighted


def timber_yard() -> str:
    log = disc(0, 0, 12, "#7a4c26") + circle(0, 0, 9.5, "#f0cc8c") + circle(0, 0, 5, "none", stroke="#b8884c")
    pile = "".join(
        place(log, -64 + row * 12 + n * 24, -11 - row * 21) for row in range(3) for n in range(3 - row)
    )
    blade = place(shape(star(28, 22, 16), "#dfe6ea") + disc(0, 0, 5, IRON), 38, -36)
    bench = (
        pole("M10 0l6-22M66 0l-6-22", DARK_TIMBER, 4)
        + box(2, -28, 74, 8, TIMBER)
        + box(48, -37, 29, 9, "#f0cc8c")
    )
    axe = pole("M-36-64L-12-80", width=2.6) + shape("M-40-74l9-3l5 15l-15 1z", STEEL)
    return axe + pile + blade + bench


def tractor() -> str:
    paintwork = "#d8342c"
    body = (
        pole("M34-46v-22", IRON, 4)
        + circle(38, -76, 5, "#fff", opacity=0.8)
        + circle(49, -79, 3.6, "#fff", opacity=0.6)
    )
    body += (
        pole("M-4-46l-8-14m-6 3l12-6", IRON, 2) + pole("M-46-70v16h20", IRON, 5) + box(-30, -28, 80, 13, IRON)
    )
    body += solid("M-30-24v-14h22v-11h60q10 0 10 10v15z", paintwork) + line(
        "M34-42v12M41-42v12M48-42v12", "#7a1410", 2
    )
    body += disc(62, -41, 4, LAMPLIGHT) + pole("M-66-30a31 31 0 0 1 58-12", paintwork, 5)
    for x, radius in ((-36, 26), (44, 15)):
        tyre = around(rect(-3, -27.5, 6, 6, "#2c282c", 1), 14) + circle(0, 0, 24, "#2c282c")
        body += place(tyre + disc(0, 0, 14, BRASS) + disc(0, 0, 4.5, paintwork), x, 1 - radius, radius / 26)
    return body


def coach_house() -> str:
    house = wall(-70, 140, 60, STONE) + roof(-70, 140, 60, 20, hip=26)
    house += pole("M-58 0v-34q0-22 24-22h68q24 0 24 22V0", PAPER, 2) + path(
        "M-58 0v-34q0-22 24-22h68q24 0 24 22V0z", GLOOM
    )
    coach = solid("M-34-50h56q4 34-16 36h-24q-20-2-16-36z", "#f4c030") + box(-38, -54, 64, 5, CRIMSON, 2)
    coach += (
        box(-27, -45, 17, 14, "#bfe4f8", 3)
        + box(-3, -45, 17, 14, "#bfe4f8", 3)
        + place(path(star(6.5, 2.8), BLUE), -6, -22)
    )
    coach += pole("M22-32h14v8M30-14l44-6", CRIMSON, 2.6)
    wheel = circle(0, 0, 13, "none", stroke=PAPER, stroke_width=3) + around(line("M0 0v-13", PAPER, 1.4), 8)
    return house + coach + place(wheel, -34, -13) + place(wheel, 26, -10, 0.8)


def cuttings_bed() -> str:
    bed = (
        shape("M-74-16l8-12H66l8 12z", "#5a3a1e")
        + box(-74, -17, 148, 18, "#c8964e")
        + line("M-74-8H74", DARK_TIMBER)
    )
    bed += box(-76, -20, 7, 22, DARK_TIMBER) + box(69, -20, 7, 22, DARK_TIMBER)
    young = pole("M0 0v-22", "#8cc050", 1.4) + "".join(
        place(shape("M0 0Q-9-8 0-18Q9-8 0 0z", "#3f9a38") + line("M0-2v-11", "#c8ec90"), 0, y, 1, angle)
        for y, angle in ((-9, -62), (-14, 58), (-20, -8))
    )
    shoots = "".join(
        place(young, x, -21, size) for x, size in ((-50, 1.45), (-12, 1.1), (18, 0.7), (44, 0.55))
    )
    can = (
        pole("M12-8q20-2 8 18", STEEL, 2)
        + pole("M-10 8L-26-8", STEEL)
        + solid("M-12-12h24l2 26h-28z", "#4f9ab0")
    )
    drops = line("M20-54l-5 9M26-50l-2 9M15-59l-8 5", "#4aa8e8", 2.4)
    return bed + shoots + place(can + oval(-27, -9, 3, 6, BRASS), 53, -61, 0.95, -24) + drops


DRAWINGS = {
    "greenhouse": greenhouse,
    "jumble-shed": jumble_shed,
    "lookout": lookout,
    "timber-yard": timber_yard,
    "tractor": tractor,
    "coach-house": coach_house,
    "cuttings-bed": cuttings_bed,
}
