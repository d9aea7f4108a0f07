"""The structures where wine is made, aged and packed."""

from tools.art import paint
from tools.art.sets.viticulture import buildings, ink, pieces
from tools.art.sets.viticulture.ink import (
    BRASS,
    CRIMSON,
    DARK_TIMBER,
    IRON,
    PAPER,
    RED_GRAPE,
    STEEL,
    TIMBER,
    box,
    disc,
    oval,
    pole,
    shape,
    solid,
)
from tools.art.sets.viticulture.masonry import (
    arch,
    wall,
)
from tools.art.sets.viticulture.props import PROPS
from tools.art.sets.viticulture.scenery import (
    basket,
    bush,
    flask,
    little_bunch,
)
from tools.art.sets.viticulture.structures.fittings import (
    BOTTLE_GREEN,
    GLOOM,
    GREY_STONE,
    RED,
    ROSE,
    WHITE,
    planks,
)
from tools.art.svg import circle, line, path, place


def old_barrel() -> str:
    side = solid("M-22-78Q20-84 44-72Q62-42 44-12Q20-2-22-6z", "#8a5a2e")
    side += line("M8-80Q32-42 8-5M28-78Q50-42 28-7", IRON, 3.4)
    end = disc(-22, -42, 37, IRON) + disc(-22, -42, 33, "#c8985a")
    end += line("M-42-68v52M-29-74v64M-15-74v64M-2-68v52", DARK_TIMBER, 1.1)
    web = line(
        "M-22-76L-72-70L-58-42M-72-70L-44-62M-62-71q3 4-6 7M-50-73q0 12-14 18M-36-74q-4 20-25 26", "#fff", 1.2
    )
    cradle = box(-52, -9, 62, 10, DARK_TIMBER, 2) + box(22, -9, 28, 10, DARK_TIMBER, 2)
    tap = pole("M-22-30v9M-28-32h12", BRASS, 4) + shape("M-22-17q6 9 0 10q-6-1 0-10z", RED)
    moss = shape("M-8-78q6-8 14-3q9-4 14 1q8-1 10 5q-9 5-14 0q-6 7-12 0q-7 3-12-3z", "#7aa840")
    candle = (
        circle(66, -26, 14, ink.LAMP)
        + box(62, -20, 8, 20, PAPER)
        + shape("M66-32q7 10 0 11q-7-1 0-11z", BRASS)
    )
    return side + end + cradle + moss + web + pole("M-73 0v-78", DARK_TIMBER, 5) + tap + candle


def ageing_vault() -> str:
    vault = (
        wall(-72, 96, 54, GREY_STONE) + solid("M-77-53L-24-82L29-53z", "#8c8c94") + disc(-24, -64, 5, GLOOM)
    )
    stock = "".join(flask(x, -2, colour, 1.25) for x, colour in ((-38, "#c83050"), (-10, WHITE)))
    bars = line("M-48 0v-36M-24 0v-48M0 0v-36M-52-22h56", STEEL, 2)
    return vault + arch(-24, 58, 49, GLOOM) + stock + bars + place(PROPS["hourglass"], 53, -35, 1.36)


def pressing_shed() -> str:
    shed = pole("M-66 0v-70M30 0v-58", DARK_TIMBER, 4) + planks(-64, -64, 92, 62, "#f4e0b0")
    lean_to = solid("M-76-83L42-68l2 12L-76-68z", ink.TILES)
    tub = solid("M36-20h40l-4 21H40z", TIMBER) + oval(56, -20, 20, 5, RED) + line("M38-9h36", IRON, 2)
    juice = pole("M0-24L44-32", TIMBER, 4) + line("M2-26L45-34q9 0 10 13", "#c02850", 3.4)
    return (
        shed + lean_to + place(buildings.wine_press(), -20, 0, 0.72) + tub + juice + basket(-64, 3, RED_GRAPE)
    )


def packing_room() -> str:
    store = wall(-74, 84, 62, "#c88a62") + solid("M-78-61v-9l20-12h52l20 12v9z", "#6a7884")
    shutter = (
        box(-62, -50, 60, 50, GLOOM) + box(-62, -50, 60, 16, STEEL) + line("M-62-45h60M-62-39h60", IRON, 0.8)
    )
    parcels = ""
    for x, y, size in ((-54, -24, 24), (-28, -18, 18), (14, -30, 30), (46, -24, 26), (34, -66, 26)):
        parcels += box(x, y, size, size, "#ecc888", 2)
        parcels += line(f"M{x + size / 2} {y + 1}v{size - 2}M{x + 1} {y + size / 2}h{size - 2}", CRIMSON, 2.6)
    return store + shutter + pole("M6-78H52", DARK_TIMBER) + line("M47-78v12", IRON, 1.6) + parcels


def blending_room() -> str:
    room = (
        wall(-40, 80, 46, "#f4d0cc") + solid("M-44-45Q-42-78 0-78T44-45z", "#4fa89c") + disc(0, -80, 3, BRASS)
    )
    bowl = solid("M-24-28h48Q22-8 4-6v4h8v3h-24v-3h8v-4Q-22-8-24-28z", "#eef8f8") + oval(0, -28, 24, 5, ROSE)
    bowl += path("M-21-22h42Q16-9 0-9T-21-22z", ROSE)
    streams = pole("M-22-50Q-9-48-7-29", "#c02848") + pole("M22-50Q9-48 7-29", WHITE)
    bottles = place(flask(0, 0, RED, 1.9), -72, -68, 1, 110) + place(
        flask(0, 0, "#b8c050", 1.9), 72, -68, 1, -110
    )
    return room + arch(0, 58, 44, GLOOM) + pole("M-58 0v-54M58 0v-54", DARK_TIMBER) + bowl + streams + bottles


def field_vat() -> str:
    vat = solid("M-42-52L-38-2Q0 8 38-2L42-52z", ink.OAK)
    vat += line("M-28-46l2 46M-14-44V2M0-44V3M14-44V2M28-46l-2 46", DARK_TIMBER, 0.8)
    vat += (
        line("M-41-38Q0-26 41-38M-39-12Q0 0 39-12", IRON, 3.4)
        + oval(0, -52, 42, 11, TIMBER)
        + oval(0, -52, 37, 8, RED)
    )
    fruit = "".join(
        disc(x, y, 6, RED_GRAPE)
        for x, y in [(-8, -64), (3, -66), (-19, -57), (12, -59), (-8, -55), (2, -55), (21, -54)]
    )
    ladder = pole("M-68 2L-48-66M-54 3L-35-64M-64-12h14M-60-26h14M-56-40h14M-52-54h14", "#e8c488", 2)
    return place(bush(grape=RED_GRAPE), 56, 0, 1.7) + pole("M16-54L36-80", width=3) + vat + fruit + ladder


def pressure_tank() -> str:
    steel = paint.across("#8c9aa4", "#f4f8fa", "#b4c0c8", "#6c7a84")
    tank = pole("M-32 0v-12M12 0v-12", IRON, 4) + box(-42, -76, 64, 68, steel, 20)
    tank += line("M-41-58h62M-41-24h62", "#5c6a74", 1.6) + box(-17, -82, 14, 7, BRASS)
    gauge = disc(-10, -42, 15, BRASS) + disc(-10, -42, 11.5, "#fff") + line("M-10-42l7-6", "#d02020", 2.4)
    pipes = pole("M22-50h24v10", "#d8844a", 5) + pole("M-42-30h-20V0", "#d8844a", 5)
    valve = circle(-62, -32, 9, "none", stroke="#d02840", stroke_width=3.4) + line(
        "M-70-32h16M-62-40v16", "#d02840", 2
    )
    fizz = [(58, -50, 5), (68, -62, 4), (52, -68, 6), (66, -77, 3), (38, -76, 3)]
    return (
        pipes
        + tank
        + gauge
        + valve
        + flask(46, 0, BOTTLE_GREEN, 1.3)
        + "".join(disc(*each, "#fff8c8") for each in fizz)
    )


def drying_loft() -> str:
    frame = pole("M-54 0v-60M54 0v-60M-54-2l16-16M54-2L38-18", DARK_TIMBER, 4) + box(-54, -60, 108, 42, GLOOM)
    thatch = solid("M-70-56L-46-82H46L70-56z", "#e8c45e")
    thatch += line("".join(f"M{x * 0.7} -80L{x}-58" for x in range(-56, 57, 14)), "#a8802c")
    raisins = paint.radial("#fff0c0", "#e8a840", "#9a5a20")
    crop = "".join(
        line(f"M{x}-56v10", PAPER) + little_bunch(x, -42, raisins if n % 2 else ink.RED_GRAPE, 2.2)
        for n, x in enumerate((-39, -13, 13, 39))
    )
    ladder = pole("M-7 2v-18M7 2v-18M-7-3H7M-7-10H7", width=1.6)
    return frame + crop + thatch + box(-60, -21, 120, 6, TIMBER) + ladder


def cool_store() -> str:
    dome = solid("M-60 0Q-62-74 0-76Q62-74 60 0z", "#a8d0e8")
    dome += line("M-59-18H59M-55-36H55M-40 0v-18M40 0v-18M-46-18v-18M46-18v-18", "#5f90b4", 1.1)
    cap = shape("M-48-52Q-32-80 0-80T48-52l-5 10l-4-11l-6 8l-5-10H-24l-5 14l-5-12l-7 9z", ink.SNOW)
    flake = disc(0, -58, 14, "#2b5078") + place(pieces.deck_sign("winter"), 0, -58, 1.1)
    ice = "".join(box(x, y, 17, 15, "#e0f6ff", 3) for x, y in [(42, -13), (60, -13), (52, -28), (-76, -13)])
    return (
        dome + cap + flake + arch(0, 42, 40, "#1c3450") + flask(-8, -1, "#c83050") + flask(8, -1, WHITE) + ice
    )


DRAWINGS = {
    "old-barrel": old_barrel,
    "ageing-vault": ageing_vault,
    "pressing-shed": pressing_shed,
    "packing-room": packing_room,
    "blending-room": blending_room,
    "field-vat": field_vat,
    "pressure-tank": pressure_tank,
    "drying-loft": drying_loft,
    "cool-store": cool_store,
}
